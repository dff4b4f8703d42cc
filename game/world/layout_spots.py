"""Where on generated land a thing may be moved to."""

from random import Random

from game.pack.tiles import Tile
from game.world.grid import Cell, Grid, around

_ROADS = Tile.PATH, Tile.PLANKS
_LEAST_ROOM = 5
"""How many of a spot's eight neighbours must be open ground."""


def spots_by_region(grid: Grid, regions: set[int], rng: Random) -> dict[int, list[Cell]]:
    """Cells of these regions, no two touching: the spawn points, and others off the road and in view."""
    ground = grid.ground()
    kept_clear = [grid.start, grid.exit, *(cell for _, cell in grid.legend)]
    kept_clear += [cell for gate in grid.gates for cell in gate.cells]
    crowded = {far for cell in kept_clear for near in around(cell) for far in around(near)}
    hidden = {(x + dx, y - dy) for _, (x, y) in grid.landmarks for dx in (-1, 0, 1) for dy in (1, 2, 3)}
    spawns = [cell for cell in grid.spawns if grid.region(*cell) in regions]
    others = sorted(cell for cell in ground - crowded - hidden if grid.region(*cell) in regions)
    rng.shuffle(others)
    spots: dict[int, list[Cell]] = {region: [] for region in regions}
    for index, cell in enumerate((*spawns, *others)):
        if cell not in crowded and (index < len(spawns) or _suits(grid, ground, cell)):
            spots[grid.region(*cell)].append(cell)
            crowded.update((cell, *around(cell)))
    return spots


def _suits(grid: Grid, ground: set[Cell], cell: Cell) -> bool:
    """Whether a cell is off the road, has no tree in front of it, and can be walked round."""
    x, y = cell
    if grid.tile(x, y) in _ROADS or Tile.TREE in (grid.tile(x, y + 1), grid.tile(x, y + 2)):
        return False
    ring = [near in ground for near in around(cell)]
    return sum(ring) >= _LEAST_ROOM and sum(ring[at] and not ring[at - 1] for at in range(len(ring))) <= 1
