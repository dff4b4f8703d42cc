"""Points on Russell's valence/arousal plane. They are stored as integers, so that every machine agrees."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

UNIT = 1_000_000
"""The integer that stands for 1.0."""


def to_units(value: float) -> int:
    return round(value * UNIT)


class Point(NamedTuple):
    """An affect, or a change of affect, in millionths."""

    valence: int
    arousal: int

    @classmethod
    def of(cls, valence: float, arousal: float) -> Point:
        return cls(to_units(valence), to_units(arousal))

    def floats(self) -> tuple[float, float]:
        return self.valence / UNIT, self.arousal / UNIT

    def moved(self, delta: Point) -> Point:
        """This affect after a change, clamped to the plane."""
        valence, arousal = self.valence + delta.valence, self.arousal + delta.arousal
        if -UNIT <= valence <= UNIT and -UNIT <= arousal <= UNIT:
            return Point(valence, arousal)
        return Point(max(-UNIT, min(UNIT, valence)), max(-UNIT, min(UNIT, arousal)))

    def minus(self, other: Point) -> Point:
        return Point(self.valence - other.valence, self.arousal - other.arousal)

    def __str__(self) -> str:
        return "({:.2f}, {:.2f})".format(*self.floats())


NEUTRAL = Point(0, 0)


def squared_distance(a: Point, b: Point) -> int:
    return (a.valence - b.valence) ** 2 + (a.arousal - b.arousal) ** 2


def miss(end: Point, target: Point | None) -> float:
    """How far `end` is from the target, on the -1..1 scale. With no target, nothing is missed."""
    return 0.0 if target is None else math.sqrt(squared_distance(end, target)) / UNIT


def hits(end: Point, target: Point | None, tolerance: int) -> bool:
    return target is None or squared_distance(end, target) <= tolerance**2


def trace(start: Point, deltas: Iterable[Point]) -> tuple[Point, ...]:
    """The start, then the affect after each change."""
    return tuple(accumulate(deltas, Point.moved, initial=start))
