"""Ramps of colour, which turn a field into a layer of ground, and their mixtures where biomes meet."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color

from game.view.pictures import COLOURS
from game.view.stage.biome_style import BiomeStyle
from game.view.stage.land import Field, Land, smoothed
from game.world.grid import Cell

Ramp = NDArray[np.uint32]

LEVELS = 1024
_SHADES = 6
"""The steps from one biome's colours to another's, both included."""
_MOST_MIXED = 4


class Brush:
    """Lays ramps on one chunk, each pixel in its own mixture of the biomes around it."""

    def __init__(self, image: pygame.Surface, land: Land, at: Cell, tile: int, wobble: Field) -> None:
        self._image = image
        owners = [[land.theme_at(*cell) for cell in column] for column in land.window(at)]
        near = {theme for column in owners[1:-1] for theme in column[1:-1]}
        self._themes = tuple(theme for theme in land.themes if theme in near)[:_MOST_MIXED]
        self.mixture: NDArray[np.intp] | None = None
        """Each pixel's mixture, by [x, y]: for each theme but the first, a digit for how much it covers."""
        if len(self._themes) > 1:
            self.mixture = np.zeros(wobble.shape, np.intp)
            total: Field | float = 1e-3
            for theme in self._themes:
                own = np.array([[it is theme for it in column] for column in owners], np.float32)
                weight = smoothed(own, tile, 0.8)
                total = total + weight
                if theme is not self._themes[0]:
                    part = weight / total
                    part += wobble * part * (1 - part) * 4
                    digit = (part * _SHADES).astype(np.intp).clip(0, _SHADES - 1)
                    self.mixture = self.mixture * _SHADES + digit
        self._offsets = None if self.mixture is None else np.ascontiguousarray(self.mixture.T) * LEVELS

    def lay(self, layer: str, field: Field) -> None:
        levels = (field.T * LEVELS).astype(np.intp, order="C")
        if self._offsets is not None:
            levels = levels.clip(0, LEVELS - 1) + self._offsets
        pixels = _mixed(self._themes, layer).take(levels, mode="clip")
        self._image.blit(pygame.image.frombuffer(pixels.data, self._image.size, "BGRA"), (0, 0))

    def commonest_mixture(self) -> int:
        return 0 if self.mixture is None else int(np.bincount(self.mixture[::8, ::8].ravel()).argmax())

    def waves(self, steps: int) -> Callable[[int], list[Color]]:
        """A function from each step of the waves to its palette."""
        return partial(_palette, self._themes, self.commonest_mixture(), steps)


@lru_cache(maxsize=96)
def _mixed(themes: tuple[BiomeStyle, ...], layer: str) -> Ramp:
    """A ramp for every mixture, end to end."""
    ramps = [_ramp(_stops(theme)[layer]) for theme in themes]
    parts = np.linspace(0, 1, _SHADES, dtype=np.float32)[:, None, None]
    table = ramps[0][None]
    for ramp in ramps[1:]:
        table = (table[:, None] * (1 - parts) + ramp * parts).reshape(-1, LEVELS, 4)
    return table.round().astype(np.uint8).view(np.uint32).ravel()


@lru_cache(maxsize=240)
def _palette(themes: tuple[BiomeStyle, ...], mixture: int, steps: int, step: int) -> list[Color]:
    return [Color(*rgb) for rgb in _waves(themes, mixture, steps)[step].tolist()]


@lru_cache(maxsize=64)
def _waves(themes: tuple[BiomeStyle, ...], mixture: int, steps: int) -> NDArray[np.uint8]:
    """A palette for each step: the water's colours by depth, with two crests on their way to the shore."""
    water = _mixed(themes, "water")[mixture * LEVELS :][: LEVELS : LEVELS // 256]
    still = water.copy().view(np.uint8).reshape(256, 4)[:, 2::-1].astype(float)
    ages = np.arange(2 * steps).reshape(2, -1, 1) / (2 * steps)
    crests = np.clip(1.6 - np.abs(np.arange(256) / 256 - (0.72 - 0.45 * ages)) / 0.016, 0, 1)
    white = (crests * np.sin(np.pi * ages**1.6)).max(axis=0)[..., None] * min(it.surf for it in themes)
    palettes: NDArray[np.uint8] = (still + (COLOURS["foam"][:3] - still) * white).astype(np.uint8)
    return palettes


_Stops = Sequence[tuple[float, Color]]


@lru_cache(maxsize=32)
def _stops(theme: BiomeStyle) -> dict[str, _Stops]:
    shade, grass, patch = theme.grass
    earth = theme.path.lerp(COLOURS["slate"], 0.42)
    return {
        "grass": [(0.39, grass.lerp(shade, 0.18)), (0.40, grass), (0.56, grass), (0.57, patch)],
        "shade": [(0.1, _with_alpha(shade, 0)), (0.5, _with_alpha(shade, 0.45)), (0.95, shade)],
        "sand": _patch(theme.sand, shade),
        "path": _patch(theme.path, shade),
        "joints": [(0.45, _with_alpha(earth, 0)), (0.75, earth)],
        **_shore(theme),
        **_crag(theme),
    }


def _shore(theme: BiomeStyle) -> dict[str, _Stops]:
    (shallow, deep), bank = theme.water, theme.bank
    foam = shallow.lerp(COLOURS["foam"], 0.45 + theme.surf / 2)
    return {
        "bank": [
            (0.25, _with_alpha(bank, 0)),
            (0.44, _with_alpha(bank, 0.2)),
            (0.48, _with_alpha(bank, 0.25)),
            (0.495, bank),
            (0.7, bank.lerp(COLOURS["ink"], 0.25)),
        ],
        "water": [
            (0.24, _with_alpha(foam, 0)),
            (0.25, foam),
            (0.275, foam),
            (0.29, shallow),
            (0.55, shallow.lerp(deep, 0.3)),
            (0.97, deep),
        ],
    }


def _crag(theme: BiomeStyle) -> dict[str, _Stops]:
    night, rock = COLOURS["night"], theme.cliff
    dark, dim, light = rock.lerp(night, 0.5), rock.lerp(night, 0.26), rock.lerp(COLOURS["cream"], 0.3)
    turf = theme.grass[2].lerp(rock, 0.4)
    return {
        "foot": [(0.05, _with_alpha(night, 0)), (0.39, _with_alpha(night, 0.4)), (0.405, dark)],
        "face": [
            (0.0, _with_alpha(dark, 0)),
            (0.05, dark),
            (0.36, dark),
            (0.38, dim),
            (0.58, dim),
            (0.6, rock),
        ],
        "top": [
            (0.6, _with_alpha(light, 0)),
            (0.615, light),
            (0.8, light),
            (0.81, turf.lerp(theme.grass[0], 0.3)),
            (0.85, turf),
            (0.97, turf),
            (0.98, turf.lerp(theme.grass[0], 0.14)),
        ],
    }


def _with_alpha(colour: Color, alpha: float) -> Color:
    return Color(colour.r, colour.g, colour.b, round(255 * alpha))


def _patch(colour: Color, shade: Color) -> _Stops:
    """Bare ground, a little darker where the grass overhangs it."""
    rim = colour.lerp(shade, 0.2)
    return [
        (0.36, _with_alpha(shade, 0)),
        (0.47, _with_alpha(shade, 0.18)),
        (0.485, rim),
        (0.55, rim),
        (0.57, colour.lerp(shade, 0.07)),
        (1, colour),
    ]


def _ramp(stops: _Stops) -> NDArray[np.float32]:
    levels = np.arange(LEVELS) / LEVELS
    places = [place for place, _ in stops]
    bgra = [(colour.b, colour.g, colour.r, colour.a) for _, colour in stops]
    channels = [np.interp(levels, places, channel) for channel in zip(*bgra, strict=True)]
    return np.stack(channels, axis=1).astype(np.float32)
