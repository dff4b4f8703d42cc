"""How well a modelled trace follows what people said."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import NEUTRAL, UNIT, Point, miss
from game.playtest.ratings.rated_run import RatedRun

_STILL = UNIT // 8
"""Half a cell of the grid: a smaller change is one that nobody could have marked."""


class Pair(NamedTuple):
    """One rating beside the model."""

    area: str
    felt: Point
    modelled: Point
    baseline: Point
    """How far from the model this player's rating was before anything happened."""
    changes: tuple[Point, Point] | None
    """Felt and modelled, since the rating before."""


class Agreement(NamedTuple):
    ratings: int
    error: float
    """The mean distance between felt and modelled."""
    adjusted: float
    """The same, once each player's baseline is taken off."""
    of_changes: float | None
    """The mean distance between the felt and the modelled change."""
    direction: tuple[float, float] | None
    """Signed differential agreement, in valence and arousal: +1 where both move the same way, else -1."""
    lean: Point
    """The mean of felt less modelled, baseline taken off."""


def pairs_of(rated: RatedRun, deltas: Mapping[str, Point] | None = None) -> list[Pair]:
    """Each rating but the baseline, beside the model as it was played, or as it is with these deltas."""
    ratings = rated.ratings
    model = [rating.modelled for rating in ratings] if deltas is None else rated.modelled(deltas)
    baseline = ratings[0].felt.minus(model[0]) if rated.has_baseline else NEUTRAL
    steps = pairwise(zip((rating.felt for rating in ratings), model, strict=True))
    changes = [None, *((now[0].minus(was[0]), now[1].minus(was[1])) for was, now in steps)]
    pairs = [Pair(r.area, r.felt, model[i], baseline, changes[i]) for i, r in enumerate(ratings)]
    return pairs[1:] if rated.has_baseline else pairs


def agreement(among: Iterable[Pair]) -> Agreement | None:
    if not (pairs := list(among)):
        return None
    changes = [pair.changes for pair in pairs if pair.changes]
    gaps = [pair.felt.minus(pair.baseline).minus(pair.modelled) for pair in pairs]

    def direction(axis: int) -> float:
        return fmean(1 if _way(felt[axis]) == _way(model[axis]) else -1 for felt, model in changes)

    return Agreement(
        len(pairs),
        fmean(miss(pair.felt, pair.modelled) for pair in pairs),
        fmean(miss(gap, NEUTRAL) for gap in gaps),
        fmean(miss(*both) for both in changes) if changes else None,
        (direction(0), direction(1)) if changes else None,
        Point(*(round(fmean(axis)) for axis in zip(*gaps, strict=True))),
    )


def _way(change: int) -> int:
    return (change >= _STILL) - (change <= -_STILL)
