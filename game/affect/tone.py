"""The tone of an area's steps: what a reader feels that a sum of them hides. Each step is its valence."""

from collections.abc import Sequence
from itertools import pairwise

from game.affect.plane import UNIT, Point

JOLT = UNIT * 15 // 100
"""Two adjacent steps of opposite valence are a jolt if each is at least this large."""
CLEAR = UNIT * 30 // 100
"""A target is clearly glad or sad from this valence on."""


def jolts(steps: Sequence[int]) -> int:
    return sum(min(a, b) <= -JOLT and max(a, b) >= JOLT for a, b in pairwise(steps))


def leaning(target: Point | None) -> int:
    """1 for a target that is clearly glad, -1 for one that is clearly sad, and else 0."""
    return 0 if target is None or abs(target.valence) < CLEAR else 1 if target.valence > 0 else -1


def ends_against(steps: Sequence[int], target: Point | None) -> bool:
    return bool(steps) and steps[-1] * leaning(target) < 0
