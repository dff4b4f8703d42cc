"""Ground that people built: paving stones and planks."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.pack.tiles import Tile
from game.streams import stream
from game.view.pictures import COLOURS, mix
from game.view.stage.land import CHUNK, Land, spans
from game.world.grid import Cell

_STONES = 8
"""Flagstones along the side of a chunk."""
_TONES = (
    mix("stone", "sand", 0.38),
    mix("stone", "sand", 0.5),
    mix("stone", "silver", 0.55),
    mix("stone", "tan", 0.25),
)
_BOARDS = 4
_OVERHANG = 0.08


class _Flagstones(NamedTuple):
    """A pattern of flagstones that repeats with every chunk."""

    middles: list[tuple[int, int, float, float]]
    """Each stone's column and row, and where it is in tiles."""
    stone: NDArray[np.intp]
    """For each pixel, by [y, x], the index of its stone."""
    relief: pygame.Surface
    """Light and shade to multiply by, and clear in the joints."""


def pave(image: pygame.Surface, land: Land, chunk: Cell, tile: int) -> None:
    """Lay every stone whose middle is on paving, which leaves a ragged edge."""
    pattern = _flagstones(tile)
    colours = np.zeros((len(pattern.middles), 4), np.uint8)
    for index, (column, row, x, y) in enumerate(pattern.middles):
        if land.floor(chunk[0] * CHUNK + math.floor(x), chunk[1] * CHUNK + math.floor(y)) is Tile.PAVING:
            own = land.chance(chunk[0] * _STONES + column, chunk[1] * _STONES + row)
            colour = _TONES[0].lerp(_TONES[int(own * 100) % len(_TONES)], own)
            colours[index] = colour.b, colour.g, colour.r, 255
    stones = pygame.image.frombuffer(colours.view(np.uint32).take(pattern.stone).data, image.size, "BGRA")
    stones.blit(pattern.relief, (0, 0), None, pygame.BLEND_RGBA_MULT)
    image.blit(stones, (0, 0))


@lru_cache(maxsize=2)
def _flagstones(tile: int) -> _Flagstones:
    """Build the pattern as a Voronoi diagram of scattered points, with joints along its edges."""
    chance = stream(0, "flagstones")
    draws = [chance.uniform(0.12, 0.88) for _ in range(2 * _STONES**2)]
    strays = np.array(draws, np.float32).reshape(2, _STONES, -1)
    columns, rows = np.mgrid[-1 : _STONES + 1, -1 : _STONES + 1]
    xs, ys = (
        ((line + stray[columns % _STONES, rows % _STONES]) * CHUNK / _STONES).astype(np.float32).ravel()
        for line, stray in zip((columns, rows), strays, strict=True)
    )
    across = (np.arange(CHUNK * tile, dtype=np.float32) + 0.5) / tile
    home = (across * _STONES / CHUNK).astype(np.intp)
    near = np.array([(home + dx) * (_STONES + 2) + home[:, None] + dy for dx in range(3) for dy in range(3)])
    distances = np.sqrt((xs[near] - across) ** 2 + (1.25 * (ys[near] - across[:, None])) ** 2)
    # Summing over all rivals, rather than taking the closest, rounds the corners.
    crowding = np.exp((distances.min(axis=0) - distances) * 20).sum(axis=0) - 1
    solid = np.clip((0.42 - crowding) * tile / 9, 0, 1)
    light = 0.86 + 0.14 * np.roll(solid, (-tile // 28, -tile // 64), axis=(0, 1))
    relief = (np.stack([light, light, light, solid], axis=2) * 255).astype(np.uint8)
    return _Flagstones(
        list(zip(columns.ravel().tolist(), rows.ravel().tolist(), xs.tolist(), ys.tolist(), strict=True)),
        np.take_along_axis(near, distances.argmin(axis=0)[None], axis=0)[0],
        pygame.image.frombytes(relief.tobytes(), solid.shape, "BGRA"),
    )


def planks(land: Land, chunk: Cell, tile: int) -> pygame.Surface | None:
    """A layer of boardwalk with its posts and shadow, if the chunk has any."""
    xs, ys = spans(chunk, margin=1)
    cells = [(x, y) for y in ys for x in xs if land.tile(x, y) is Tile.PLANKS]  # from north to south
    if not cells:
        return None
    layer = pygame.Surface((CHUNK * tile,) * 2, pygame.SRCALPHA)
    placed = [(cell, cell[0] - chunk[0] * CHUNK, cell[1] - chunk[1] * CHUNK) for cell in cells]
    for _, x, y in placed:
        pygame.draw.rect(layer, (*COLOURS["night"][:3], 90), _box(x + 0.08, y + 0.3, 1, 1, tile))
    for _, x, y in placed:
        pygame.draw.rect(layer, COLOURS["bark"], _box(x, y, 1, 1.14, tile))
    for cell, x, y in placed:
        _boards(layer, land, cell, x, y, tile)
    for cell, x, y in placed:
        for side, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if land.tile(cell[0] + side, cell[1] + down) is Tile.WATER and (cell[0] if down else cell[1]) % 2:
                _post(layer, x + 0.5 + side * 0.52, y + 0.5 + down * 0.55, tile)
    return layer


def _boards(layer: pygame.Surface, land: Land, cell: Cell, x: int, y: int, tile: int) -> None:
    """Draw one cell's boards, across the direction of the boardwalk and with ragged ends where it stops."""
    eastward = _run_length(land, cell, 1, 0) >= _run_length(land, cell, 0, 1)
    along, across = cell if eastward else cell[::-1]
    step = (0, 1) if eastward else (1, 0)
    ends = [land.tile(cell[0] + way * step[0], cell[1] + way * step[1]) is not Tile.PLANKS for way in (-1, 1)]
    for board in range(_BOARDS):
        number = along * _BOARDS + board
        tone = land.chance(number, (across + number % 2) // 2)
        joint = 0.025 if (across + number) % 2 == 0 else 0
        before = _OVERHANG * (0.3 + tone) if ends[0] else -joint
        after = _OVERHANG * (1 - tone) if ends[1] else 0
        offset, breadth, length = board / _BOARDS, 1 / _BOARDS - 0.03, 1 + before + after
        if eastward:
            box = _box(x + offset, y - before, breadth, length, tile)
        else:
            box = _box(x - before, y + offset, length, breadth, tile)
        colour = mix("wood", "tan", 0.3 + 0.45 * tone)
        pygame.draw.rect(layer, colour, box)
        highlight = colour.lerp(COLOURS["sand"], 0.3)
        pygame.draw.line(layer, highlight, box.topleft, box.bottomleft if eastward else box.topright)


def _post(layer: pygame.Surface, x: float, y: float, tile: int) -> None:
    pygame.draw.rect(layer, mix("bark", "wood", 0.4), _box(x - 0.1, y - 0.16, 0.2, 0.42, tile), 0, tile // 14)
    pygame.draw.ellipse(layer, mix("tan", "sand", 0.3), _box(x - 0.1, y - 0.21, 0.2, 0.14, tile))


def _run_length(land: Land, cell: Cell, dx: int, dy: int) -> int:
    """How far the planks run through a cell along one axis, counting walkable land at either end."""
    length = 0
    for way in (-1, 1):
        for distance in range(1, 7):
            tile = land.tile(cell[0] + way * distance * dx, cell[1] + way * distance * dy)
            length += not tile.solid
            if tile is not Tile.PLANKS:
                break
    return length


def _box(x: float, y: float, width: float, height: float, tile: int) -> pygame.Rect:
    left, top = round(x * tile), round(y * tile)
    return pygame.Rect(left, top, round((x + width) * tile) - left, round((y + height) * tile) - top)
