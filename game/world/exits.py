"""Cutting more exits in a map that has fewer than its area."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from math import isqrt

from game.pack.tiles import Tile
from game.world.grid import Cell, Grid, beside, flood, shortest_path, squared_gap
from game.world.text_map import paved, widened

_FAR_ENOUGH = 14  # tiles from the start and the other exits
_SIDES = (1, 0), (0, -1), (0, 1), (-1, 0)


def with_exits(grid: Grid, count: int, taken: Collection[Cell]) -> Grid:
    """The map with at least that many exits, all in the region of its first. Things stand on `taken`."""
    while len(grid.exits) < count:
        free = grid.ground().difference(taken, *(gate.cells for gate in grid.gates))
        doorsteps = [cell for cell in beside(grid.exit) if cell in free and grid.region(*cell) >= 0]
        regions = [flood(cell, free) for cell in doorsteps]
        region = next((it for it in regions if grid.start in it), max(regions, key=len, default={}))
        roads = sorted(_roads(grid, region), key=lambda road: _cost(grid, road))
        if road := next((it for it in roads if _cuts_nothing_off(it[0], region, taken)), None):
            cells = [*(cell for cell in road if grid.tile(*cell).solid), *_approach(grid, road[0], region)]
            grid = replace(grid, rows=paved(grid.rows, cells), more_exits=(*grid.more_exits, road[0]))
        else:
            grid = widened(grid, next(iter(region), grid.start))
    return grid


def _roads(grid: Grid, region: Collection[Cell]) -> Iterator[list[Cell]]:
    """Each straight way from the region to the map's edge that touches no other ground. The exit is first."""
    landmarks = {cell for _, cell in grid.landmarks}
    marked = {grid.start, *grid.spawns, *(cell for _, cell in grid.legend)}
    for x, y in sorted(region):
        for dx, dy in _SIDES:
            if not grid.tile(x + dx, y + dy).solid:
                continue
            length = {(1, 0): grid.width - 1 - x, (0, -1): y, (0, 1): grid.height - 1 - y, (-1, 0): x}[dx, dy]
            road = [(x + dx * step, y + dy * step) for step in range(1, length + 1)]
            verges = ((rx + dy * side, ry + dx * side) for rx, ry in road for side in (-1, 0, 1))
            if not road and (x, y) not in marked:
                yield [(x, y)]
            elif road and all(grid.tile(*cell).solid and cell not in landmarks for cell in verges):
                yield road


def _approach(grid: Grid, gate: Cell, region: Collection[Cell]) -> list[Cell]:
    """In generated land, the cells to pave between an exit and the nearest path."""
    paths = {cell for cell in region if grid.tile(*cell) is Tile.PATH}
    way = shortest_path(gate, paths, region) if paths and grid.biome_rows else []
    return [cell for cell in way if grid.tile(*cell) is not Tile.PLANKS]


def _cost(grid: Grid, road: list[Cell]) -> int:
    gap = min(isqrt(squared_gap(road[0], other)) for other in (grid.start, *grid.exits))
    hard = sum(grid.tile(*cell) in (Tile.WATER, Tile.CLIFF) for cell in road)
    return len(road) + 6 * hard - 2 * min(gap, _FAR_ENOUGH)


def _cuts_nothing_off(cell: Cell, region: Collection[Cell], taken: Collection[Cell]) -> bool:
    if cell not in region:
        return True
    rest = set(region) - {cell}
    return (
        bool(rest)
        and len(flood(min(rest), rest)) == len(rest)
        and not any(it in taken for it in beside(cell))
    )
