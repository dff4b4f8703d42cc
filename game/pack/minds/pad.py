"""Points in the space of pleasure, arousal and dominance. Integers inside, so that every machine agrees."""

from __future__ import annotations

from math import isqrt
from typing import NamedTuple

from game.affect.plane import UNIT, to_units


def part(value: int, share: int, whole: int = UNIT) -> int:
    """That share of a value, rounded toward zero so that what fades does reach nothing."""
    product = value * share
    return product // whole if product >= 0 else -(-product // whole)


def bounded(value: int, low: int = -UNIT, high: int = UNIT) -> int:
    return low if value < low else high if value > high else value


class Pad(NamedTuple):
    """A mood, an emotion or a shift of mood, in millionths."""

    pleasure: int
    arousal: int
    dominance: int

    @classmethod
    def of(cls, pleasure: float, arousal: float, dominance: float) -> Pad:
        return cls(to_units(pleasure), to_units(arousal), to_units(dominance))

    def floats(self) -> tuple[float, float, float]:
        return self.pleasure / UNIT, self.arousal / UNIT, self.dominance / UNIT

    def plus(self, other: Pad, share: int = UNIT, whole: int = UNIT) -> Pad:
        """This point, moved by that share of the other."""
        p, a, d = other
        return Pad(
            self.pleasure + part(p, share, whole),
            self.arousal + part(a, share, whole),
            self.dominance + part(d, share, whole),
        )

    def minus(self, other: Pad) -> Pad:
        return Pad(self[0] - other[0], self[1] - other[1], self[2] - other[2])

    def clamped(self) -> Pad:
        return Pad(bounded(self.pleasure), bounded(self.arousal), bounded(self.dominance))

    def dot(self, other: Pad) -> int:
        return self[0] * other[0] + self[1] * other[1] + self[2] * other[2]

    def length(self) -> int:
        return isqrt(self.dot(self))

    def __str__(self) -> str:
        return "({:.2f}, {:.2f}, {:.2f})".format(*self.floats())


ORIGIN = Pad(0, 0, 0)
