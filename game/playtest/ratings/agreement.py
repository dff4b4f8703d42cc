"""How well a modelled trace follows what people said."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import NEUTRAL, UNIT, Point, miss
from game.playtest.ratings.rated_run import RatedRun

_LEAST_CHANGE = UNIT // 8
"""A smaller change counts as none: it is half a cell of the rating grid, which nobody could mark."""


class Pair(NamedTuple):
    """One rating paired with the model's affect at that moment."""

    area: str
    felt: Point
    modelled: Point
    baseline: Point
    """How far from the model this player's rating was before anything happened."""
    changes: tuple[Point, Point] | None
    """The felt and the modelled change since the rating before."""


class Agreement(NamedTuple):
    """Measures of how closely the model follows a set of ratings."""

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
    """The bias: the mean of felt minus modelled, with the baseline taken off."""


def pairs_of(rated: RatedRun, deltas: Mapping[str, Point] | None = None) -> list[Pair]:
    """Pair each rating but the baseline with the model: as played, or recomputed with these deltas."""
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
        return fmean(
            1 if _direction(felt[axis]) == _direction(model[axis]) else -1 for felt, model in changes
        )

    return Agreement(
        len(pairs),
        fmean(miss(pair.felt, pair.modelled) for pair in pairs),
        fmean(miss(gap, NEUTRAL) for gap in gaps),
        fmean(miss(*both) for both in changes) if changes else None,
        (direction(0), direction(1)) if changes else None,
        mean_point(gaps),
    )


def mean_point(points: Iterable[Point]) -> Point:
    return Point(*(round(fmean(axis)) for axis in zip(*points, strict=True)))


def _direction(change: int) -> int:
    return (change >= _LEAST_CHANGE) - (change <= -_LEAST_CHANGE)
