"""The affect and the hour, as the light and the air take them."""

import math
from collections.abc import Mapping
from typing import NamedTuple, get_args

from game.pack.theme import Effect, Theme
from game.sim.state import RunState

_SKIES = {"day": (1.0, 0.0), "dusk": (0.35, 0.8), "night": (0.0, 0.0), "dawn": (0.2, 1.0)}
_PLAIN_AIR = 0.22
_FULL = 0.68
"""This far from the centre of the plane, a quadrant's look is all that is seen."""


class Shares(NamedTuple):
    """How much of each quadrant's look is seen. What they leave of 1 is the plain look's."""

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


def daylight(run: RunState, theme: Theme) -> tuple[float, float]:
    """How far it is day, and how far the sun is rising, each from 0 to 1. A pack's clock sets the first."""
    if run.area.sky:
        return _SKIES[run.area.sky]
    day, dawn = _SKIES["night" if theme.sky == "dawn" else theme.sky]
    if run.time_of_day:
        dawn = 0
        hour, minute = run.time_of_day
        day = min(1.0, max(0.0, 0.3 - math.cos((hour + minute / 60 - 0.5) / 24 * math.tau)))
    return day, run.progression.fraction_done(run.pack, run.chapter) ** 6 if theme.sky == "dawn" else dawn


def effects(shares: Shares, theme: Theme) -> Mapping[Effect, float]:
    """How much of each thing is in the air, from 0 to 1. The plain look has only a little."""
    amounts: dict[Effect, float] = dict.fromkeys(get_args(Effect), 0)
    for share, (_, look) in zip((_PLAIN_AIR * (1 - sum(shares)), *shares), theme.feelings, strict=True):
        amounts |= {effect: amounts[effect] + share for effect in look.air}
    return amounts
