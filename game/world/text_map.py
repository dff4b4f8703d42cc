"""Grids from maps that a designer drew, and more room for a map that is too small."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from game.pack import tiles
from game.pack.model import Area
from game.pack.tiles import Tile
from game.world.grid import TILE_SIGNS, Cell, Grid, around, beside, flood, open_cells, shortest_path

_ANNEX = 4


def read_map(area: Area) -> Grid:
    """The grid of a drawn map. The loader has checked that it has a start and a reachable exit."""
    rows, marks = read_signs(area.map)
    (start,), exits = (
        [cell for cell, sign in marks.items() if sign == it] for it in (tiles.START, tiles.EXIT)
    )
    exits = list(area.exit_cells) or exits
    return Grid(
        rows,
        start,
        exits[0],
        tuple(cell for cell, sign in marks.items() if sign == tiles.SPAWN),
        tuple((area.legend[sign], cell) for cell, sign in marks.items() if sign in area.legend),
        landmarks=area.decor,
        more_exits=tuple(exits[1:]),
    )


def read_signs(drawn: tuple[str, ...]) -> tuple[tuple[str, ...], dict[Cell, str]]:
    """Split a drawing into rows of plain tiles and the markers that stood on them."""
    marks = {
        (x, y): sign for y, row in enumerate(drawn) for x, sign in enumerate(row) if sign not in TILE_SIGNS
    }
    rows = tuple(
        "".join(_ground_under(drawn, (x, y)) if (x, y) in marks else sign for x, sign in enumerate(row))
        for y, row in enumerate(drawn)
    )
    return rows, marks


def _ground_under(rows: tuple[str, ...], cell: Cell) -> str:
    """The ground under a marker: the commonest open tile at its sides, or failing that at its corners."""
    for ring in (beside(cell), around(cell)):
        near = (rows[y][x] for x, y in ring if 0 <= y < len(rows) and 0 <= x < len(rows[y]))
        if found := Counter(sign for sign in near if sign in TILE_SIGNS and not TILE_SIGNS[sign].solid):
            return found.most_common(1)[0][0]
    return Tile.GRASS.value


def widened(grid: Grid, origin: Cell) -> Grid:
    """The map with a fenced meadow added below, and a path cut to it. No cell changes its coordinates."""
    width, top = grid.width + _ANNEX, grid.height
    fence, grass = Tile.THICKET.value, Tile.GRASS.value
    meadow = [fence + grass * (width - 2) + fence] * _ANNEX
    rows = (*(row.ljust(width, fence) for row in grid.rows), *meadow, fence * width)
    everywhere = {(x, y) for x in range(width) for y in range(len(rows))} - set(grid.exits)
    path = shortest_path((width // 2, top + 1), flood(origin, grid.ground()), everywhere)
    return replace(grid, rows=paved(rows, set(path) - open_cells(rows)))


def grew_from(grid: Grid, smaller: Grid) -> bool:
    """Whether `grid` could have come from `smaller` by being widened."""
    growth = grid.width - smaller.width
    return (
        growth > 0
        and growth * (_ANNEX + 1) == (grid.height - smaller.height) * _ANNEX
        and replace(grid, rows=smaller.rows) == smaller
        and all(
            new == old or (TILE_SIGNS[old].solid and new in (Tile.PATH.value, Tile.PLANKS.value))
            for new_row, old_row in zip(grid.rows, smaller.rows, strict=False)
            for new, old in zip(new_row, old_row, strict=False)
        )
    )


def paved(rows: tuple[str, ...], cells: Collection[Cell]) -> tuple[str, ...]:
    def paving(sign: str) -> str:
        return Tile.PLANKS.value if sign == Tile.WATER.value else Tile.PATH.value

    return tuple(
        "".join(paving(sign) if (x, y) in cells else sign for x, sign in enumerate(row))
        for y, row in enumerate(rows)
    )
