"""Night, lamplight, and how the player's affect colours them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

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


_Pool = tuple[pygame.Surface, tuple[int, int]]
"""A picture, and its top left corner in the map of the light."""

_SKIES = np.array([(104, 134, 196), (142, 164, 218), (226, 198, 200)])
"""The light away from any lamp at valence -1, 0 and 1. The first is the floor of brightness."""
_HAZE = (24, 27, 33)
_CORNERS = np.array((0.56, 0.62, 0.76))
_LAMPLIGHT = (255, 226, 178)
_MOONLIGHT = (250, 244, 240)
_BAND = 60
_ROWS = 3
"""The map of the light is so smooth that each of its rows can serve for this many of the picture's."""
_STEPS = 32
"""The sky changes in this many steps for each unit of valence, as each step is painted anew."""


def shine(surface: pygame.Surface, camera: Camera, mood: Mood, lamps: Sequence[Lamp], flicker: float) -> None:
    """Multiply the daylight picture by a map of the light, then add what hangs in the air."""
    # Low arousal trades some of the picture for a grey haze, which drains its colour.
    haze = max(0.0, -mood.arousal)
    size = surface.width, -(-surface.height // _ROWS)
    night = _night(size, round(mood.valence * _STEPS), round(haze * _STEPS / 2))
    grey = [int(channel * haze) for channel in _HAZE]
    view = pygame.FRect(camera.spot((0, 0)), (surface.width / camera.tile, surface.height / camera.tile))
    lamps = [lamp for lamp in lamps if view.inflate(lamp.reach, lamp.reach).collidepoint(lamp.spot)]
    light = _lit(night, tuple(_pool(lamp, camera) for lamp in sorted(lamps, key=lambda lamp: lamp.flame)))
    # A band of the map at a time stays in the processor's cache.
    band = pygame.Surface((surface.width, _BAND), depth=32)
    for top in range(0, surface.height, _BAND):
        strip = band.get_rect(top=top)
        _stretch(light[top // _ROWS : (top + _BAND) // _ROWS], band)
        surface.blit(band, strip, None, pygame.BLEND_RGB_MULT)
        if any(grey):
            surface.fill(grey, strip, pygame.BLEND_RGB_ADD)
    core = round(camera.tile * (1.2 + 0.04 * round(flicker * 3)))
    for lamp in lamps:
        if lamp.flame:
            wide = round(lamp.reach * camera.tile * 0.75)
            for glow in (soft.glow((58, 22, 2), wide, wide * 5 // 6), soft.glow((70, 48, 14), core, core)):
                soft.blit_centred(surface, glow, camera.pixel(*lamp.spot), pygame.BLEND_RGB_ADD)


def _stretch(rows: NDArray[np.uint32], band: pygame.Surface) -> None:
    pygame.surfarray.pixels2d(band).T.reshape(-1, _ROWS, band.width)[: len(rows)] = rows[:, None]


def _pool(lamp: Lamp, camera: Camera) -> _Pool:
    colour, strength = (_LAMPLIGHT, 1.0) if lamp.flame else (_MOONLIGHT, 0.62)
    width, (x, y) = round(lamp.reach * camera.tile), camera.pixel(*lamp.spot)
    pool = soft.pool(colour, width, round(width * 0.84 / _ROWS), strength)
    return pool, pool.get_rect(center=(x, y // _ROWS)).topleft


@lru_cache(maxsize=1)
def _lit(night: pygame.Surface, pools: tuple[_Pool, ...]) -> NDArray[np.uint32]:
    """The map of the light, by rows. It is kept for as long as the view and the lamps stand still."""
    light = night.copy()
    light.fblits(pools)
    return pygame.surfarray.pixels2d(light).T


@lru_cache(maxsize=1)
def _night(size: tuple[int, int], valence: int, haze: int) -> pygame.Surface:
    clear = 1 - 0.28 * haze / _STEPS
    sky = [int(np.interp(valence / _STEPS, (-1, 0, 1), channel) * clear) for channel in _SKIES.T]
    night = _vignette(size).copy()
    night.fill(sky, None, pygame.BLEND_RGB_MULT)
    return night


@lru_cache(maxsize=1)
def _vignette(size: tuple[int, int]) -> pygame.Surface:
    across = np.linspace(-1, 1, 64)
    outward = np.clip((np.hypot(across[:, None], across) - 0.45) / 0.95, 0, 1)[..., None] ** 1.5
    image = pygame.Surface((64, 64), depth=32)
    pygame.surfarray.blit_array(image, (255 * (1 - outward * (1 - _CORNERS))).astype(np.uint8))
    return pygame.transform.smoothscale(image, size)
