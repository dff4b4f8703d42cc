"""How well a modelled trace follows what people said. An axis that was not rated counts for nothing."""

import math
from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import NEUTRAL, UNIT, Point
from game.playtest.ratings.rated_run import Felt, RatedRun

_LEAST_CHANGE = UNIT // 8
"""A smaller change counts as none: it is half a cell of the rating grid, which nobody could mark."""
_NO_LEVEL: Felt = (None, None)

PerAxis = tuple[float | None, float | None]


class Pair(NamedTuple):
    """One rating paired with the model's affect at that moment."""

    area: str
    felt: Felt
    """An unbounded rating has no level on either axis."""
    modelled: Point
    baseline: Felt
    """How far from the model this player's rating was before anything happened."""
    changes: tuple[Felt, Point] | None
    """The felt and the modelled change since the rating before."""
    least_change: float = _LEAST_CHANGE
    """Of what was felt. In an unbounded trace it is the same share of that trace's range."""

    @property
    def adjusted(self) -> Felt:
        return _less(self.felt, self.baseline)


class Agreement(NamedTuple):
    """Measures of how closely the model follows a set of ratings. Each is None if none of them gives it."""

    ratings: int
    error: float | None
    """The mean distance between felt and modelled."""
    adjusted: float | None
    """The same, once each player's baseline is taken off."""
    of_changes: float | None
    """The mean distance between the felt and the modelled change."""
    direction: PerAxis | None
    """Signed differential agreement, in valence and arousal: +1 where both move the same way, else -1."""
    lean: PerAxis
    """The bias: the mean of felt minus modelled, with the baseline taken off."""


def pairs_of(rated: RatedRun, deltas: Mapping[str, Point] | None = None) -> list[Pair]:
    """Pair each rating but the baseline with the model: as played, or recomputed with these deltas."""
    ratings = rated.ratings
    model = [rating.modelled for rating in ratings] if deltas is None else rated.modelled(deltas)
    baseline = _less(ratings[0].felt, model[0]) if rated.has_baseline else NEUTRAL
    least: float = _LEAST_CHANGE
    if rated.unbounded:
        levels = [value for it in rated.as_given for value in it.rating.felt if value is not None]
        least = max(1, (max(levels) - min(levels)) * _LEAST_CHANGE / (2 * UNIT))
    return [
        Pair(
            it.area,
            _NO_LEVEL if rated.unbounded else it.felt,
            model[i],
            baseline,
            (_less(it.felt, ratings[i - 1].felt), model[i].minus(model[i - 1])) if i else None,
            least,
        )
        for i, it in enumerate(ratings)
        if i or not rated.has_baseline
    ]


def agreement(among: Iterable[Pair]) -> Agreement | None:
    if not (pairs := list(among)):
        return None
    changes = [(*pair.changes, pair) for pair in pairs if pair.changes]
    gaps = [_less(pair.adjusted, pair.modelled) for pair in pairs]

    def direction(axis: int) -> float | None:
        return _mean(
            1 if _direction(change, pair.least_change) == _direction(model[axis], _LEAST_CHANGE) else -1
            for felt, model, pair in changes
            if (change := felt[axis]) is not None
        )

    def lean(axis: int) -> float | None:
        mean = _mean(gap[axis] for gap in gaps)
        return None if mean is None else round(mean) / UNIT

    return Agreement(
        len(pairs),
        _mean(_length(_less(pair.felt, pair.modelled)) for pair in pairs),
        _mean(map(_length, gaps)),
        _mean(_length(_less(felt, model)) for felt, model, pair in changes if pair.felt != _NO_LEVEL),
        (direction(0), direction(1)) if changes else None,
        (lean(0), lean(1)),
    )


def _less(a: Felt, b: Felt) -> Felt:
    valence, arousal = (None if x is None or y is None else x - y for x, y in zip(a, b, strict=True))
    return valence, arousal


def _length(change: Felt) -> float | None:
    squares = [value**2 for value in change if value is not None]
    return math.sqrt(sum(squares)) / UNIT if squares else None


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _direction(change: int, least: float) -> int:
    return (change >= least) - (change <= -least)
