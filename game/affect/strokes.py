"""From a line drawn by hand to a few targets."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.affect.plane import UNIT, Point

Pair = tuple[float, float]

_SAMPLES_A_LEG = 12
_STIFFNESS = 0.12
"""What it costs a target to leave its even place along the line, against the gain of marking a corner."""


def rounded(valence: float, arousal: float) -> Point:
    """The nearest point of the plane that has two decimals."""
    return Point(*(round(max(-1, min(1, part)) * 100) * (UNIT // 100) for part in (valence, arousal)))


def targets_along(line: Sequence[Pair], count: int) -> tuple[Point, ...]:
    """Targets from one end of a line to the other, about evenly spread, and drawn to its corners."""
    if count == 1:
        return (rounded(*line[-1]),)
    samples = _evenly(line, (count - 1) * _SAMPLES_A_LEG)
    chosen = list(range(0, len(samples), _SAMPLES_A_LEG))

    def cost(slot: int, index: int) -> float:
        before, here, after = (samples[it] for it in (chosen[slot - 1], index, chosen[slot + 1]))
        kept = math.dist(before, here) + math.dist(here, after)
        return _STIFFNESS * math.dist(here, samples[slot * _SAMPLES_A_LEG]) - kept

    for slot in [*range(1, count - 1)] * 2:
        even, reach = slot * _SAMPLES_A_LEG, _SAMPLES_A_LEG // 2
        free = range(
            max(even - reach, chosen[slot - 1] + reach), min(even + reach, chosen[slot + 1] - reach) + 1
        )
        chosen[slot] = min((cost(slot, index), index) for index in free)[1]
    return tuple(rounded(*samples[index]) for index in chosen)


def _evenly(line: Sequence[Pair], legs: int) -> list[Pair]:
    along = list(accumulate((math.dist(*leg) for leg in pairwise(line)), initial=0.0))
    samples = []
    for step in range(legs + 1):
        wanted = along[-1] * step / legs
        end = min(bisect_left(along, wanted), len(line) - 1)
        start = max(0, end - 1)
        part = (wanted - along[start]) / (along[end] - along[start] or 1)
        (x, y), (to_x, to_y) = line[start], line[end]
        samples.append((x + (to_x - x) * part, y + (to_y - y) * part))
    return samples


def heights_along(line: Sequence[Pair]) -> dict[int, float]:
    """A line's height at each whole x that it passes or comes nearest to. The last pass counts."""
    heights = {round(x): y for x, y in sorted(line, key=lambda it: -abs(it[0] - round(it[0])))}
    for (x, y), (to_x, to_y) in pairwise(line):
        for whole in range(math.ceil(min(x, to_x)), math.floor(max(x, to_x)) + 1):
            heights[whole] = y + (to_y - y) * (whole - x) / (to_x - x) if to_x != x else to_y
    return heights
