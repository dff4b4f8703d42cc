"""Painting the ground, a chunk at a time as it comes into view.

Each kind of ground is a blurred mask of its tiles plus noise. A ramp of colours turns that field into a layer
with a crisp, wandering edge at one half, so that no grid shows.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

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
_ROUNDING = 0.36
_BANK = 0.17
_SPARE_CHUNKS = 120


class _Chunk(NamedTuple):
    image: pygame.Surface
    surf: pygame.Surface | None
    """The shallows, each pixel a palette index for its depth. Waves are changes of the palette."""


class Ground:
    def __init__(self, land: Land, scenery: Scenery, tile: int) -> None:
        self._land, self._scenery, self._tile = land, scenery, tile
        self._chunks: dict[Cell, _Chunk] = {}
        theme = land.theme
        shade, grass, patch = theme.grass
        shallow, deep = theme.water
        dim = grass.lerp(shade, 0.14)
        self._grass = _ramp([(0.39, dim), (0.40, grass), (0.56, grass), (0.57, patch)])
        self._shade = _ramp([(0.1, _thin(shade, 0)), (0.5, _thin(shade, 0.45)), (0.95, shade)])
        self._sand = _patch(theme.sand, shade)
        self._path = _patch(theme.path, shade)
        self._paving = _patch(floors.MORTAR, shade)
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
        self._depths = (
            self._water[:: _LEVELS // 256].copy().view(np.uint8).reshape(256, 4)[:, 2::-1].astype(float)
        )

    def draw(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        waves = self._waves(seconds)
        for at in camera.chunks():
            chunk = self._chunk(at)
            corner = camera.pixel(at[0] * CHUNK, at[1] * CHUNK)
            surface.blit(chunk.image, corner)
            if chunk.surf:
                chunk.surf.set_palette(waves)
                surface.blit(chunk.surf, corner)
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

        def mask(kind_at: Callable[[int, int], Tile], *kinds: Tile) -> Field:
            return np.array([[kind_at(x, y) in kinds for x, y in column] for column in window], np.float32)

        image = pygame.Surface((CHUNK * tile,) * 2)
        fine = land.noise(at, tile, 6) * 0.16
        wobble = land.noise(at, tile, 2) * 0.4 + fine
        _lay(image, self._grass, 0.5 + land.noise(at, tile, 1) * 0.6 + fine * 0.6)
        for ramp, cells, blur in (
            (self._shade, mask(land.tile, Tile.TREE) + mask(land.tile, Tile.THICKET, Tile.ROCK) / 2, 0.7),
            (self._sand, self._beach(mask(land.floor, Tile.SAND), mask(land.floor, Tile.WATER)), 0.45),
            (self._path, mask(land.floor, Tile.PATH), _ROUNDING),
            (self._paving, mask(land.floor, Tile.PAVING), 0.25),
        ):
            if cells.any():
                _lay(image, ramp, smoothed(cells, tile, blur) + wobble)
        floors.pave(image, land, at, tile)
        water = mask(land.floor, Tile.WATER)
        depth = self._flood(image, at, water) if water.any() else None
        planks = floors.planks(land, at, tile)
        if planks:
            image.blit(planks, (0, 0))
        self._scenery.settle(image, at)
        return _Chunk(image, None if depth is None else _surf(depth, planks))

    @staticmethod
    def _beach(sand: Field, water: Field) -> Field:
        """Sand runs on under the water beside it, or a strip of grass would show between them."""
        padded = np.pad(sand, 1)
        beside = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).max(axis=(2, 3))
        beach: Field = np.maximum(sand, water * beside)
        return beach

    def _flood(self, image: pygame.Surface, at: Cell, water: Field) -> Field:
        """Paint banks and water, and return the depth: a quarter at the shore, and 1 far out."""
        land, tile = self._land, self._tile
        hollow, lowered = (
            smoothed(water, tile, _ROUNDING, drop) + land.noise(at, tile, 2, drop) * 0.3
            for drop in (0, _BANK)
        )
        _lay(image, self._bank, hollow + 0.03)
        # Seen from the south, the far bank shows its face: the water is the hollow, moved down.
        shore = np.minimum(hollow, lowered)
        depth: Field = shore * 0.5 + smoothed(water, tile, 0.9) * np.clip(shore * 2 - 1, 0, 1) * 0.5
        _lay(image, self._water, depth)
        return depth

    def _waves(self, seconds: float) -> list[list[int]]:
        depth = np.arange(256) / 256
        white = np.zeros(256)
        for wave in range(2):
            age = (seconds / 5 + wave / 2) % 1
            crest = np.clip(1.6 - np.abs(depth - (0.72 - 0.45 * age)) / 0.016, 0, 1)
            white += crest * math.sin(math.pi * age**1.6) * self._land.theme.surf
        colours = (
            self._depths + (np.array(COLOURS["foam"][:3]) - self._depths) * np.minimum(white, 1)[:, None]
        )
        palette: list[list[int]] = colours.astype(int).tolist()
        return palette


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
