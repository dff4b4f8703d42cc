"""Night, lamplight, and how the player's affect colours them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import pygame

from game.view import soft
from game.view.stage.camera import Camera, Spot


class Mood(NamedTuple):
    """The player's affect as the world has caught up with it, each from -1 to 1."""

    valence: float
    arousal: float


class Lamp(NamedTuple):
    spot: Spot
    reach: float
    """The width of its pool, in tiles."""
    flame: bool = True
    """If not, it only lifts a thing out of the dark."""


_SKIES = np.array([(104, 134, 196), (142, 164, 218), (226, 198, 200)])
"""The light away from any lamp at valence -1, 0 and 1. The first is the floor of brightness."""
_HAZE = np.array((24, 27, 33))
_CORNERS = np.array((0.56, 0.62, 0.76))
_LAMPLIGHT = (255, 226, 178)
_MOONLIGHT = (250, 244, 240)


class Light:
    def __init__(self) -> None:
        self._sky: list[int] = []
        self._vignette = self._night = self._map = pygame.Surface((0, 0))
        self._pools: list[pygame.Rect] = []
        """Where the map differs from the night, so that only those parts need mending next frame."""

    def shine(
        self, surface: pygame.Surface, camera: Camera, mood: Mood, lamps: Iterable[Lamp], flicker: float
    ) -> None:
        """Multiply the daylight picture by a map of the light, then add what hangs in the air."""
        # Low arousal trades some of the picture for a grey haze, which drains its colour.
        haze = max(0.0, -mood.arousal)
        sky = [np.interp(mood.valence, (-1, 0, 1), channel) * (1 - 0.14 * haze) for channel in _SKIES.T]
        self._darken(surface.size, [2 * round(channel / 2) for channel in sky])
        lamps = sorted(lamps, key=lambda lamp: lamp.flame)
        for lamp in lamps:
            colour, strength = (_LAMPLIGHT, 1.0) if lamp.flame else (_MOONLIGHT, 0.62)
            pool = soft.pool(colour, round(lamp.reach * camera.tile), strength)
            self._pools.append(self._map.blit(pool, pool.get_rect(center=camera.pixel(*lamp.spot))))
        surface.blit(self._map, (0, 0), None, pygame.BLEND_RGB_MULT)
        if haze > 0.04:
            surface.fill((_HAZE * haze).astype(int).tolist(), None, pygame.BLEND_RGB_ADD)
        core = round(camera.tile * (1.2 + 0.04 * round(flicker * 3)))
        for lamp in lamps:
            if lamp.flame:
                wide = round(lamp.reach * camera.tile * 0.75)
                for glow in (
                    soft.glow((58, 22, 2), wide, wide * 5 // 6),
                    soft.glow((70, 48, 14), core, core),
                ):
                    soft.blit_centred(surface, glow, camera.pixel(*lamp.spot), pygame.BLEND_RGB_ADD)

    def _darken(self, size: tuple[int, int], sky: list[int]) -> None:
        """Make the map plain night again."""
        if self._map.size != size:
            self._vignette, self._night, self._map = (
                _vignette(size),
                pygame.Surface(size),
                pygame.Surface(size),
            )
            self._sky = []
        if sky != self._sky:
            self._sky = sky
            self._night.fill(sky)
            self._night.blit(self._vignette, (0, 0), None, pygame.BLEND_RGB_MULT)
            self._pools = [self._night.get_rect()]
        self._map.blits([(self._night, box, box) for box in self._pools], False)
        self._pools = []


def _vignette(size: tuple[int, int]) -> pygame.Surface:
    across = np.linspace(-1, 1, 64)
    outward = np.clip((np.hypot(across[:, None], across) - 0.45) / 0.95, 0, 1)[..., None] ** 1.5
    image = pygame.Surface((64, 64))
    pygame.surfarray.blit_array(image, (255 * (1 - outward * (1 - _CORNERS))).astype(np.uint8))
    return pygame.transform.smoothscale(image, size)
