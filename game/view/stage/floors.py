"""Ground that people built: paving stones and planks."""

from __future__ import annotations

import math

import pygame

from game.pack.signs import Tile
from game.view.pictures import COLOURS, mix
from game.view.stage.land import CHUNK, Land
from game.world.grid import Cell

MORTAR = mix("slate", "stone", 0.55).lerp(COLOURS["tan"], 0.15)

_STONE = mix("stone", "silver", 0.35).lerp(COLOURS["sand"], 0.15)
_COURSES = 3
_BOARDS = 4
_OVERHANG = 0.08


def pave(image: pygame.Surface, land: Land, chunk: Cell, tile: int) -> None:
    """Courses of uneven stones, each course shifted by chance so that no joint follows the grid."""
    if not _cells(land, chunk, Tile.PAVING):
        return
    left, top = chunk[0] * CHUNK, chunk[1] * CHUNK
    for course in range(top * _COURSES - 1, (top + CHUNK) * _COURSES + 1):
        y = course / _COURSES
        for stone in range(left * 2 - 3, (left + CHUNK) * 2 + 1):
            start, end = (
                (joint + land.chance(joint, course) * 0.5) / 2 + course % 2 / 4
                for joint in (stone, stone + 1)
            )
            if land.tile(math.floor((start + end) / 2), course // _COURSES) is not Tile.PAVING:
                continue
            tone = land.chance(course, stone)
            colour = _STONE.lerp(COLOURS["sand"] if tone > 0.7 else MORTAR, tone % 0.35)
            box = _box(start - left, y - top, end - start - 0.05, 1 / _COURSES - 0.06, tile)
            radius = tile // 9
            pygame.draw.rect(image, MORTAR.lerp(COLOURS["slate"], 0.5), box.move(0, tile // 32), 0, radius)
            pygame.draw.rect(image, colour, box, 0, radius)


def planks(land: Land, chunk: Cell, tile: int) -> pygame.Surface | None:
    """A layer of boardwalk with its posts and shadow, if the chunk has any."""
    cells = _cells(land, chunk, Tile.PLANKS)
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
    """Boards lie across the way that the walk runs, with ragged ends where it stops."""
    eastward = _run(land, cell, 1, 0) > _run(land, cell, 0, 1)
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
        pygame.draw.line(
            layer,
            colour.lerp(COLOURS["sand"], 0.3),
            box.topleft,
            box.bottomleft if eastward else box.topright,
        )


def _post(layer: pygame.Surface, x: float, y: float, tile: int) -> None:
    pygame.draw.rect(layer, mix("bark", "wood", 0.4), _box(x - 0.1, y - 0.16, 0.2, 0.42, tile), 0, tile // 14)
    pygame.draw.ellipse(layer, mix("tan", "sand", 0.3), _box(x - 0.1, y - 0.21, 0.2, 0.14, tile))


def _run(land: Land, cell: Cell, dx: int, dy: int) -> int:
    """How far the planks go on through a cell, counting land at either end as more of the way."""
    length = 0
    for way in (-1, 1):
        for distance in range(1, 7):
            tile = land.tile(cell[0] + way * distance * dx, cell[1] + way * distance * dy)
            length += not tile.solid
            if tile is not Tile.PLANKS:
                break
    return length


def _cells(land: Land, chunk: Cell, kind: Tile) -> list[Cell]:
    """Those in the chunk or touching it, from north to south."""
    xs, ys = (range(at * CHUNK - 1, (at + 1) * CHUNK + 1) for at in chunk)
    return [(x, y) for y in ys for x in xs if land.tile(x, y) is kind]


def _box(x: float, y: float, width: float, height: float, tile: int) -> pygame.Rect:
    left, top = round(x * tile), round(y * tile)
    return pygame.Rect(left, top, round((x + width) * tile) - left, round((y + height) * tile) - top)
