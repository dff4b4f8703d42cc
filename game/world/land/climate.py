"""Which biome suits a height, a moisture and a mood."""

from collections.abc import Sequence

import numpy as np

from game.affect.plane import UNIT, Point
from game.pack.biomes import BiomeSpec
from game.world.land.noise import FULL, Numbers

_SLACK = 260**2
"""Added to every squared distance. The larger it is, the more frequency counts against fit."""


def share(fraction: float) -> int:
    return round(fraction * FULL)


def tension_of(mood: Point) -> int:
    """How tense an affect is, from 0 for calm and glad to FULL for dread."""
    return max(0, min(FULL, FULL // 2 + (2 * mood.arousal - 3 * mood.valence) * FULL // (7 * UNIT)))


def gloom_of(tension: int) -> int:
    return max(0, tension - FULL // 2) * 200 // FULL


def fits(biomes: Sequence[BiomeSpec], height: Numbers, moisture: Numbers, tension: int | None) -> Numbers:
    """A score for each biome at each place: higher is better, and 0 is never."""
    scores = []
    for biome in biomes:
        apart = (height - share(biome.height)) ** 2 + (moisture - share(biome.moisture)) ** 2 + _SLACK
        if tension is not None:
            apart += (tension - share(biome.tension)) ** 2 // 2
        scores.append(share(biome.frequency) * FULL**3 // (apart // 256) ** 2)
    return np.array(scores)
