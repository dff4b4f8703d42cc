"""Fitting an arc's shape to any number of areas, and comparing shapes."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from game.affect.plane import Point, squared_distance


@lru_cache(maxsize=64)
def fit(shape: tuple[Point, ...], count: int) -> tuple[Point, ...]:
    """`count` targets that keep the shape's ends, peaks and troughs, which even sampling would flatten."""
    if count <= 1 or len(shape) == 1:
        return (shape[-1],) * count
    return _thinned(shape, count) if count < len(shape) else _stretched(shape, count)


def nearest_arc(targets: Sequence[Point], arcs: Mapping[str, Sequence[Point]]) -> str | None:
    """The most alike of those that end on the same side of valence. The end counts for half."""

    def unlikeness(name: str) -> int:
        apart = list(map(squared_distance, targets, fit(tuple(arcs[name]), len(targets))))
        return sum(apart) + apart[-1] * len(apart)

    alike = (name for name, arc in arcs.items() if arc and arc[-1].valence * targets[-1].valence >= 0)
    return min(alike, key=unlikeness, default=None)


def _between(a: Point, b: Point, part: int, whole: int) -> Point:
    return Point(*(start + (end - start) * part // whole for start, end in zip(a, b, strict=True)))


def _stretched(shape: Sequence[Point], count: int) -> tuple[Point, ...]:
    """Every point of the shape, spread evenly, with straight lines between."""
    legs = len(shape) - 1
    slots = [(2 * index * (count - 1) + legs) // (2 * legs) for index in range(len(shape))]
    points = [
        _between(a, b, part, last - first)
        for (a, b), (first, last) in zip(pairwise(shape), pairwise(slots), strict=True)
        for part in range(last - first)
    ]
    return (*points, shape[-1])


def _thinned(shape: Sequence[Point], count: int) -> tuple[Point, ...]:
    """Drop points one at a time: each time, the one best replaced by a line between its kept neighbours."""
    kept = list(range(len(shape)))

    def loss(slot: int) -> int:
        first, last = kept[slot - 1], kept[slot + 1]
        return sum(
            squared_distance(shape[index], _between(shape[first], shape[last], index - first, last - first))
            for index in range(first + 1, last)
        )

    while len(kept) > count:
        del kept[min(range(1, len(kept) - 1), key=loss)]
    return tuple(shape[index] for index in kept)
