"""Painting the ground, a chunk at a time as it comes into view.

Each kind of ground is a blurred mask of its tiles plus noise. A ramp of colours turns that field into a layer
with a crisp, wandering edge at one half, so that no grid shows.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color

from game.pack.signs import Tile
from game.view.pictures import COLOURS
from game.view.stage import floors
from game.view.stage.camera import Camera
from game.view.stage.land import CHUNK, Field, Land, smoothed
from game.view.stage.scenery import Scenery
from game.world.grid import Cell

_Ramp = NDArray[np.uint32]

_LEVELS = 1024
_ROUNDING = 0.4
_BANK = 0.17
_WAVE_STEPS = 40
_WAVE_SECONDS = 2.6
_SPARE_CHUNKS = 120


@dataclass(slots=True)
class _Chunk:
    image: pygame.Surface
    surf: pygame.Surface | None
    """The shallows, each pixel a palette index for its depth. Waves are changes of the palette."""
    wave: int = -1
    """The step of the waves that is painted on the image."""


class Ground:
    def __init__(self, land: Land, scenery: Scenery, tile: int) -> None:
        self._land, self._scenery, self._tile = land, scenery, tile
        self._chunks: dict[Cell, _Chunk] = {}
        theme = land.theme
        shade, grass, patch = theme.grass
        shallow, deep = theme.water
        dim = grass.lerp(shade, 0.18)
        self._grass = _ramp([(0.39, dim), (0.40, grass), (0.56, grass), (0.57, patch)])
        self._shade = _ramp([(0.1, _thin(shade, 0)), (0.5, _thin(shade, 0.45)), (0.95, shade)])
        self._sand = _patch(theme.sand, shade)
        self._path = _patch(theme.path, shade)
        earth = theme.path.lerp(COLOURS["slate"], 0.42)
        self._joints = _ramp([(0.45, _thin(earth, 0)), (0.75, earth)])
        self._bank = _ramp(
            [
                (0.25, _thin(theme.bank, 0)),
                (0.44, _thin(theme.bank, 0.2)),
                (0.48, _thin(theme.bank, 0.25)),
                (0.495, theme.bank),
                (0.7, theme.bank.lerp(COLOURS["ink"], 0.25)),
            ]
        )
        foam = shallow.lerp(COLOURS["foam"], 0.45 + theme.surf / 2)
        self._water = _ramp(
            [
                (0.24, _thin(foam, 0)),
                (0.25, foam),
                (0.275, foam),
                (0.29, shallow),
                (0.55, shallow.lerp(deep, 0.3)),
                (0.97, deep),
            ]
        )
        self._waves = _waves(self._water, theme.surf)

    def draw(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        for at in camera.chunks():
            chunk = self._chunk(at)
            # Chunks take their steps at slightly different moments, which spreads the work over frames.
            wave = int(seconds * _WAVE_STEPS / _WAVE_SECONDS + (at[0] + 2 * at[1]) % 4 / 4) % _WAVE_STEPS
            if chunk.surf and chunk.wave != wave:
                chunk.wave = wave
                chunk.surf.set_palette(self._waves[wave].tolist())
                chunk.image.blit(chunk.surf, (0, 0))
            surface.blit(chunk.image, camera.pixel(at[0] * CHUNK, at[1] * CHUNK))
        self._look_ahead(camera)

    def _look_ahead(self, camera: Camera) -> None:
        """Paint one chunk just out of view, so that walking never needs a whole row in one frame."""
        near = camera.chunks(2)
        missing = next((at for at in near if at not in self._chunks), None)
        if missing:
            self._chunk(missing)
        if len(self._chunks) > len(near) + _SPARE_CHUNKS:
            self._chunks = {at: self._chunks[at] for at in near if at in self._chunks}

    def _chunk(self, at: Cell) -> _Chunk:
        if at not in self._chunks:
            self._chunks[at] = self._paint(at)
        return self._chunks[at]

    def _paint(self, at: Cell) -> _Chunk:
        land, tile = self._land, self._tile
        window = land.window(at)
        above = [[land.tile(*cell) for cell in column] for column in window]
        under = [[land.floor(*cell) for cell in column] for column in window]
        image = pygame.Surface((CHUNK * tile,) * 2)
        fine = land.noise(at, tile, 5) * 0.12
        broad = land.noise(at, tile, 1)
        wobble = land.noise(at, tile, 2) * 0.25 + broad * 0.35 + fine
        _lay(image, self._grass, 0.5 + broad * 0.6 + fine * 0.5)
        water, paving = _mask(under, Tile.WATER), _mask(under, Tile.PAVING)
        for ramp, cells, blur in (
            (self._shade, _mask(above, Tile.TREE) + _mask(above, Tile.THICKET, Tile.ROCK) * 0.7, 0.8),
            (self._sand, _run_under(_mask(under, Tile.SAND), water), 0.5),
            (self._path, _run_under(_mask(under, Tile.PATH), paving + _mask(above, Tile.PLANKS)), 0.4),
            (self._joints, paving, 0.4),
        ):
            if cells.any():
                _lay(image, ramp, smoothed(cells, tile, blur) + wobble)
        floors.pave(image, land, at, tile)
        depth = self._flood(image, at, water) if water.any() else None
        planks = floors.planks(land, at, tile)
        if planks:
            image.blit(planks, (0, 0))
        self._scenery.settle(image, at)
        return _Chunk(image, None if depth is None else _surf(depth, planks))

    def _flood(self, image: pygame.Surface, at: Cell, water: Field) -> Field:
        """Paint banks and water, and return the depth: a quarter at the shore, and 1 far out."""
        land, tile = self._land, self._tile
        hollow, lowered = (
            smoothed(water, tile, _ROUNDING, drop) + land.noise(at, tile, 1, drop) * 0.5
            for drop in (0, _BANK)
        )
        _lay(image, self._bank, hollow + 0.03)
        # Seen from the south, the far bank shows its face: the water is the hollow, moved down.
        shore = np.minimum(hollow, lowered)
        depth: Field = shore * 0.5 + smoothed(water, tile, 0.9) * np.clip(shore * 2 - 1, 0, 1) * 0.5
        _lay(image, self._water, depth)
        return depth


def _mask(tiles: list[list[Tile]], *kinds: Tile) -> Field:
    return np.array([[kind in kinds for kind in column] for column in tiles], np.float32)


def _run_under(ground: Field, other: Field) -> Field:
    """Carry a ground one tile on under another, or a strip of grass would show between them."""
    beside = np.lib.stride_tricks.sliding_window_view(np.pad(ground, 1), (3, 3)).max(axis=(2, 3))
    carried: Field = np.maximum(ground, other * beside)
    return carried


def _waves(water: _Ramp, surf: float) -> NDArray[np.uint8]:
    """A palette for each step: the water's colours by depth, with two crests on their way to the shore."""
    still = water[:: _LEVELS // 256].copy().view(np.uint8).reshape(256, 4)[:, 2::-1].astype(float)
    ages = np.arange(2 * _WAVE_STEPS).reshape(2, -1, 1) / (2 * _WAVE_STEPS)
    crests = np.clip(1.6 - np.abs(np.arange(256) / 256 - (0.72 - 0.45 * ages)) / 0.016, 0, 1)
    white = (crests * np.sin(np.pi * ages**1.6)).max(axis=0)[..., None] * surf
    palettes: NDArray[np.uint8] = (still + (COLOURS["foam"][:3] - still) * white).astype(np.uint8)
    return palettes


def _surf(depth: Field, planks: pygame.Surface | None) -> pygame.Surface | None:
    shallows = (depth > 0.28) & (depth < 0.75)
    if planks:
        shallows &= pygame.surfarray.pixels_alpha(planks) == 0
    if not shallows.any():
        return None
    surf = pygame.Surface(depth.shape, depth=8)
    pygame.surfarray.blit_array(surf, (depth * 256 * shallows).astype(np.uint8))
    surf.set_colorkey(0)
    return surf


def _thin(colour: Color, alpha: float) -> Color:
    return Color(colour.r, colour.g, colour.b, round(255 * alpha))


def _patch(colour: Color, shade: Color) -> _Ramp:
    """Bare ground, a little darker where the grass overhangs it."""
    rim = colour.lerp(shade, 0.2)
    return _ramp(
        [
            (0.36, _thin(shade, 0)),
            (0.47, _thin(shade, 0.18)),
            (0.485, rim),
            (0.55, rim),
            (0.57, colour.lerp(shade, 0.07)),
            (1, colour),
        ]
    )


def _ramp(stops: Sequence[tuple[float, Color]]) -> _Ramp:
    levels = np.arange(_LEVELS) / _LEVELS
    places = [place for place, _ in stops]
    channels = [
        np.interp(levels, places, [colour[channel] for _, colour in stops]) for channel in (2, 1, 0, 3)
    ]
    return np.stack(channels, axis=1).round().astype(np.uint8).view(np.uint32).ravel()


def _lay(image: pygame.Surface, ramp: _Ramp, field: Field) -> None:
    pixels = ramp.take((field.T * _LEVELS).astype(np.intp, order="C"), mode="clip")
    image.blit(pygame.image.frombuffer(pixels.data, image.size, "BGRA"), (0, 0))
