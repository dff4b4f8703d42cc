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


_SKIES = np.array([(118, 130, 196), (158, 162, 218), (240, 204, 198)])
"""The light away from any lamp at valence -1, 0 and 1. The first is the floor of brightness."""
_HAZE = np.array((26, 27, 36))
_CORNERS = np.array((0.56, 0.57, 0.74))
_LAMPLIGHT = (255, 238, 186)
_MOONLIGHT = (250, 240, 236)


class Light:
    def __init__(self) -> None:
        self._map = self._vignette = pygame.Surface((0, 0))

    def shine(
        self, surface: pygame.Surface, camera: Camera, mood: Mood, lamps: Iterable[Lamp], flicker: float
    ) -> None:
        """Multiply the daylight picture by a map of the light, then add what hangs in the air."""
        if self._map.size != surface.size:
            self._map, self._vignette = pygame.Surface(surface.size), _vignette(surface.size)
        sky = np.array([np.interp(mood.valence, (-1, 0, 1), channel) for channel in _SKIES.T])
        # Low arousal trades some of the picture for a grey haze, which drains its colour.
        haze = max(0.0, 0.5 - mood.arousal) / 1.5
        self._map.fill((sky * (1 - 0.16 * haze)).astype(int).tolist())
        self._map.blit(self._vignette, (0, 0), None, pygame.BLEND_RGB_MULT)
        lamps = sorted(lamps, key=lambda lamp: lamp.flame)
        for lamp in lamps:
            colour, strength = (_LAMPLIGHT, 1.0) if lamp.flame else (_MOONLIGHT, 0.6)
            pool = soft.pool(colour, round(lamp.reach * camera.tile), strength)
            soft.blit_centred(self._map, pool, camera.pixel(*lamp.spot))
        surface.blit(self._map, (0, 0), None, pygame.BLEND_RGB_MULT)
        surface.fill((_HAZE * haze + (4, 2, 8)).astype(int).tolist(), None, pygame.BLEND_RGB_ADD)
        for lamp in lamps:
            if lamp.flame:
                wide = round(lamp.reach * camera.tile * 0.8)
                core = round(camera.tile * (1.3 + 0.04 * round(flicker * 3)))
                for glow in (
                    soft.glow((74, 34, 0), wide, wide * 5 // 6),
                    soft.glow((84, 56, 14), core, core),
                ):
                    soft.blit_centred(surface, glow, camera.pixel(*lamp.spot), pygame.BLEND_RGB_ADD)


def _vignette(size: tuple[int, int]) -> pygame.Surface:
    across = np.linspace(-1, 1, 64)
    outward = np.clip((np.hypot(across[:, None], across) - 0.45) / 0.95, 0, 1)[..., None] ** 1.5
    image = pygame.Surface((64, 64))
    pygame.surfarray.blit_array(image, (255 * (1 - outward * (1 - _CORNERS))).astype(np.uint8))
    return pygame.transform.smoothscale(image, size)
