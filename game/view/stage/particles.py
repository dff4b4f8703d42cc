"""Bursts of sparks that mark an action."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.streams import stream
from game.view import soft_shapes
from game.view.soft_shapes import blit_centred, rgb
from game.view.stage.camera import Camera, Spot


class Burst(NamedTuple):
    """The look of one kind of burst."""

    colours: tuple[str, ...]
    sparks: int
    speed: float
    fall: float
    """Downward acceleration: joy rises, and sorrow sinks."""
    blobs: float = 0
    """The width in tiles of round drops or puffs, in place of stars."""


GLAD = Burst(("gold", "cream", "rose"), 20, 2.6, -1.4)
SAD = Burst(("mist", "foam", "violet"), 16, 2.0, 2.4)
PLAIN = Burst(("cream", "gold"), 10, 1.9, 0)
SLIGHT = Burst(("cream",), 4, 1.1, -0.8)
DUST = Burst(("sand", "silver"), 8, 1.4, 0.8)

BY_NAME = {
    "sparks": GLAD,
    "splash": Burst(("foam", "cream", "sea"), 26, 2.8, 4.5, 0.2),
    "dust": Burst(("sand", "silver", "tan"), 14, 2.2, 1.2, 0.36),
    "smoke": Burst(("stone", "slate", "silver"), 12, 1.1, -4.5, 0.7),
    "tears": Burst(("foam", "mist"), 6, 0.8, 2.2, 0.14),
    "ring": Burst(("cream",), 0, 9, 0),
}
"""Those that a cue can ask for."""
_LIFE = 0.9


@dataclass(slots=True)
class _LiveBurst:
    spot: Spot
    burst: Burst
    sparks: list[tuple[float, float, str]]
    age: float = 0


class Bursts:
    """The bursts in the air, each a spreading ring and its sparks."""

    def __init__(self) -> None:
        self._chance = stream(0, "bursts")
        self._live: list[_LiveBurst] = []

    def add(self, spot: Spot, burst: Burst) -> None:
        chance, sparks = self._chance, []
        for index in range(burst.sparks):
            angle = (index + chance.random()) / burst.sparks * math.tau
            sparks.append((angle, chance.uniform(0.5, 1), chance.choice(burst.colours)))
        self._live = [*self._live[-7:], _LiveBurst(spot, burst, sparks)]

    def clear(self) -> None:
        self._live = []

    def draw(self, surface: pygame.Surface, camera: Camera, dt: float) -> None:
        for live in self._live:
            live.age += dt
        self._live = [live for live in self._live if live.age < _LIFE]
        for live in self._live:
            (x, y), burst, age = live.spot, live.burst, live.age
            left = 1 - age / _LIFE
            far = burst.speed * (1 - left**3) * 0.5
            ring = soft_shapes.ring(rgb(burst.colours[0]), 8 * round(far * camera.tile / 4))
            blit_centred(surface, soft_shapes.faded(ring, left**2), camera.pixel(x, y))
            for angle, vigour, colour in live.sparks:
                up = 0.45 - math.sin(angle) * far * vigour * 0.8 - burst.fall * age**2 / 2
                shape, width = (soft_shapes.blob, burst.blobs) if burst.blobs else (soft_shapes.star, 0.36)
                spark = shape(rgb(colour), round(camera.tile * width * vigour * math.sqrt(left)))
                blit_centred(surface, spark, camera.pixel(x + math.cos(angle) * far * vigour, y - up))
