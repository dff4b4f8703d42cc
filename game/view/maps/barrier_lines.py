"""The endless world's barriers on a map: a line for each, told apart by its colour and its pattern."""

import io
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import pygame

from game.pack.tiles import Tile
from game.view.maps.marks import Pixel
from game.view.stage.endless_map import world_cell
from game.world.endless import Tiles
from game.world.endless_regions import next_to, pair_of
from game.world.grid import Cell
from game.world.land.borders import FILL
from game.world.land.edges import line_of

_CASING = "#4a3326"


class _Stroke(NamedTuple):
    colour: str
    width: float
    """In cells."""
    accent: str
    mark: str
    """A path that is repeated along the line, ten units to the line's width."""


_WATER = _Stroke("#4f9cc0", 2.2, "#e4f4f4", "M-3 0q1.5-2.5 3 0t3 0")
_MASONRY = _Stroke("#b4b0b4", 1.3, _CASING, "M-2-2H2V2H-2Z")
_STROKES = {
    "river": _WATER,
    "bridge": _WATER,
    "wall": _MASONRY,
    "door": _MASONRY._replace(colour="#d8bc9c"),
    "flame": _Stroke("#e8603c", 1.8, "#ffe08a", "M0-3Q3.5 2.5 0 2.5Q-3.5 2.5 0-3Z"),
    "dark": _Stroke("#231f45", 2, "#ffca50", "M-2.2 0h.6M1.6 0h.6"),
    "cliff": _Stroke("#96795f", 2, "#f4e6c8", "M-3 2L0-2.5L3 2"),
}


def draw_barriers(
    image: pygame.Surface, seed: int, tiles: Tiles, pixel: Callable[[Pixel], Pixel], side: float
) -> None:
    """Draw the barriers round those tiles. `pixel` places a cell of the world, which is `side` wide."""
    lines: dict[tuple[Cell, Cell], tuple[_Stroke, list[Pixel]]] = {}
    for at, grid in tiles.items():
        for edge in grid.edges:
            if (pair := pair_of(at, next_to(at, edge.side))) not in lines:
                cells = [world_cell(at, cell) for cell in line_of(seed, at, grid, edge)]
                stroke = _STROKES[edge.barrier]
                lines[pair] = (
                    stroke,
                    [*map(pixel, cells if FILL[edge.barrier] is Tile.WALL else _smooth(cells))],
                )
    weight = 1.2 + 0.6 * side  # thicker than life from afar, and thinner from near by
    casings = [_line(points, _CASING, it.width * weight + 2) for it, points in lines.values()]
    bodies = [_line(points, it.colour, it.width * weight) for it, points in lines.values()]
    marks = [
        f'<path transform="translate({x:.1f} {y:.1f}) scale({it.width * weight / 10:.2f})" d="{it.mark}" '
        f'stroke="{it.accent}" stroke-width="1.6"/>'
        for it, points in lines.values()
        for x, y in points[1 :: round(1.5 * it.width * weight / side)]
    ]
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{image.width}" height="{image.height}">'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">{"".join(casings + bodies + marks)}'
        "</g></svg>"
    )
    if lines:
        image.blit(pygame.image.load(io.BytesIO(document.encode()), "barriers.svg"))


def _smooth(cells: Sequence[Cell]) -> list[Pixel]:
    xs, ys = zip(*cells, strict=True)
    inner = [(sum(xs[n : n + 4]) / 4, sum(ys[n : n + 4]) / 4) for n in range(len(cells) - 3)]
    return [cells[0], *inner, cells[-1]]


def _line(points: Iterable[Pixel], colour: str, width: float) -> str:
    written = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{written}" stroke="{colour}" stroke-width="{width:.1f}"/>'
