"""Drift: affect decays toward a resting point while nothing happens."""

from typing import NamedTuple

from game.affect.plane import UNIT, Point


class Drift(NamedTuple):
    """The drift over one stretch of time, such as the nominal length of a step."""

    rest: Point
    keep: int
    """How much of the distance from rest is left afterwards, in millionths."""

    def settled(self, affect: Point) -> Point:
        (valence, arousal), keep = self
        return Point(
            valence + ((affect.valence - valence) * keep + UNIT // 2) // UNIT,
            arousal + ((affect.arousal - arousal) * keep + UNIT // 2) // UNIT,
        )
