"""The affect and the hour, as the light and the air take them."""

from __future__ import annotations

import math
from typing import NamedTuple

from game.sim.state import RunState

_FULL = 0.68
"""This far from the centre of the plane, a quadrant's look is all that is seen."""


class Shares(NamedTuple):
    """How much of each quadrant's look is seen. What they leave of 1 is the plain night's."""

    glad: float
    calm: float
    sad: float
    tense: float


class Ambience(NamedTuple):
    """The player's affect as the world has caught up with it, each from -1 to 1."""

    valence: float
    arousal: float

    def shares(self) -> Shares:
        """A diagonal has one look, and an axis half each of the two beside it."""
        longer = max(abs(self.valence), abs(self.arousal), 1e-9)
        strength = math.sin(min(1.0, math.hypot(*self) / _FULL) * math.pi / 2) ** 1.5
        good, high = (0.5 + 0.5 * math.sin(part / longer * math.pi / 2) for part in self)
        return Shares(
            strength * good * high,
            strength * good * (1 - high),
            strength * (1 - good) * (1 - high),
            strength * (1 - good) * high,
        )


def dawn_of(run: RunState) -> float:
    """From 0 at night to 1. A story's last areas lead into the dawn, and a clock's daytime keeps it up."""
    day = 0.0
    if run.time_of_day:
        hour, minute = run.time_of_day
        day = min(1.0, max(0.0, 0.3 - math.cos((hour + minute / 60 - 0.5) / 24 * math.tau)))
    return max(day, run.progression.fraction_done(run.pack, run.chapter) ** 6)
