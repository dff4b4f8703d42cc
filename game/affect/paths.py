"""The course that affect should take through an area, and how well a trace follows it.

Only arithmetic, square roots and `fsum` are used, which round alike on every machine and in every Python.
"""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal

from game.affect.plane import UNIT, Point, miss
from game.affect.tone import JOLT

Course = Literal["direct", "curve", "zigzag"] | tuple[Point, ...]
"""A named shape, or points to pass through in order."""

FOLLOWS = 0.8
"""The fit from which a trace counts as following its course."""

_BULGE = 0.25  # a full curve stands this share of its chord away from it
_FAR = 0.75  # a point passed at this distance counts for nothing
_SHARP = 0.5  # the cosine of the slightest turn that counts fully in a zig-zag


def path_fit(course: Course, trace: Sequence[Point]) -> float:
    """From 0 to 1: how well the affect at the start and after each step follows the course."""
    if isinstance(course, tuple):
        return _through(course, trace)
    moves = [b.minus(a) for a, b in pairwise(trace) if a != b]
    if course == "direct":
        return miss(trace[0], trace[-1]) / math.fsum(map(_length, moves)) if moves else 1.0
    if len(moves) < 2:
        return 0.0
    return _curve(trace, moves) if course == "curve" else _zigzag(moves)


def reverses(course: Course | None, start: Point, end: Point | None) -> bool:
    """Whether the course asks for valence to go one way and then the other."""
    if not isinstance(course, tuple):
        return course == "zigzag"
    rises = (
        [b.valence - a.valence for a, b in pairwise((start, *course, end or course[-1]))] if course else [0]
    )
    return max(rises) >= JOLT and min(rises) <= -JOLT


def legs(course: Course, start: Point, end: Point) -> list[Point]:
    """The directions in which steps help to follow the course."""
    chord = end.minus(start)
    if isinstance(course, tuple):
        found = [b.minus(a) for a, b in pairwise((start, *course, end))]
    elif course == "direct":
        found = [chord]
    else:
        valence, arousal = chord
        found = [Point(valence - side * arousal, arousal + side * valence) for side in (1, -1)]
    return [leg for leg in found if any(leg)]


def progress(delta: Point, directions: Sequence[Point]) -> float:
    """How far a step goes along its best direction, less half its length: wandering counts against it."""
    along = max((_dot(delta, leg) / _length(leg) for leg in directions), default=0.0)
    return along - _length(delta) / 2


def _length(move: Point) -> float:
    return math.sqrt(_dot(move, move))


def _dot(a: Point, b: Point) -> float:
    return (a.valence * b.valence + a.arousal * b.arousal) / UNIT**2


def _cross(a: Point, b: Point) -> float:
    return (a.valence * b.arousal - a.arousal * b.valence) / UNIT**2


def _through(points: Sequence[Point], trace: Sequence[Point]) -> float:
    """The fit to waypoints: match each, in order, to a point of the trace, and score the furthest pair."""
    worst = [0.0] * len(trace)
    for point in points:
        worst = [
            max(so_far, miss(at, point)) for so_far, at in zip(accumulate(worst, min), trace, strict=True)
        ]
    return max(0.0, 1 - min(worst) / _FAR)


def _curve(trace: Sequence[Point], moves: Sequence[Point]) -> float:
    """The fit to a curve: how far the trace bulges, times the share of its turning that is to one side."""
    chord = trace[-1].minus(trace[0])
    sweep = max(abs(_cross(chord, point.minus(trace[0]))) for point in trace)
    bulge = min(1.0, sweep / _dot(chord, chord) / _BULGE) if any(chord) else 1.0
    turns = [_cross(a, b) for a, b in pairwise(moves)]
    return bulge * abs(math.fsum(turns)) / math.fsum(map(abs, turns)) if any(turns) else 0.0


def _zigzag(moves: Sequence[Point]) -> float:
    """The fit to a zig-zag: the share of turns that are sharp and reverse the last. One is not enough."""
    score, last = 0.0, 0.0
    for a, b in pairwise(moves):
        side = _cross(a, b)
        if side * last <= 0:
            score += min(1.0, (1 - _dot(a, b) / _length(a) / _length(b)) / (1 - _SHARP))
        last = side
    return score / max(2, len(moves) - 1)
