"""The endless world: map tiles side by side, and walking from one onto the next."""

from collections.abc import Collection, Iterator, Mapping
from copy import copy

from game.world.grid import TILE, Cell, Grid, Position, cell_of
from game.world.land.chunks import HEIGHT, WIDTH
from game.world.terrain import Terrain

Tiles = Mapping[Cell, Grid]
"""Maps by their coordinates, counted in tiles. Cells and positions are relative to one tile's corner."""

ORIGIN = 0, 0
_CLICK_REACH = 13, 8
"""How many cells past the edge a route may lead: a little more than is on screen."""


def locate(at: Cell, cell: Cell) -> tuple[Cell, Cell]:
    """Convert a cell relative to tile `at` into the tile that holds it and the cell within that tile."""
    (across, x), (down, y) = divmod(cell[0], WIDTH), divmod(cell[1], HEIGHT)
    return (at[0] + across, at[1] + down), (x, y)


def tile_of(at: Cell, position: Position) -> Cell:
    return locate(at, cell_of(position))[0]


def shifted(position: Position, old: Cell, new: Cell) -> Position:
    """Convert a position relative to tile `old` into one relative to tile `new`."""
    return position[0] + (old[0] - new[0]) * WIDTH * TILE, position[1] + (old[1] - new[1]) * HEIGHT * TILE


def tiles_near(at: Cell, position: Position, reach: Cell) -> Iterator[Cell]:
    """The tiles within `reach` cells of a position, which is relative to tile `at`."""
    x, y = cell_of(position)
    first, last = (locate(at, (x + side * reach[0], y + side * reach[1]))[0] for side in (-1, 1))
    for down in range(first[1], last[1] + 1):
        yield from ((across, down) for across in range(first[0], last[0] + 1))


class _WalkableCells:
    """The walkable cells: one tile's free ground, and what is neither solid nor shut on the others."""

    def __init__(self, tiles: Tiles, at: Cell, ground: Collection[Cell], shut: Collection[Cell]) -> None:
        self._tiles, self._at, self._ground, self._shut = tiles, at, ground, shut

    def __contains__(self, cell: object) -> bool:
        if cell in self._ground:
            return True
        assert isinstance(cell, tuple)
        at, there = locate(self._at, cell)
        return (
            at != self._at
            and at in self._tiles
            and not self._tiles[at].tile(*there).solid
            and cell not in self._shut
        )


class EndlessTerrain(Terrain):
    """Terrain for a tile with no exit and no edge. A route keeps to the tile unless its goal is beyond it."""

    def __init__(self, tiles: Tiles, at: Cell, solids: Collection[Cell]) -> None:
        """`solids` may lie on the tiles around."""
        grid = tiles[at]
        super().__init__(grid, solids)
        self.ground.add(grid.exit)
        self._at = at
        self._free = _WalkableCells(tiles, at, self.ground, solids)

    def route_to(self, start: Position, goal: Position) -> tuple[Position, ...]:
        if tile_of(self._at, goal) == self._at:
            return super().route_to(start, goal)
        xs, ys = (
            range(max(-reach, min(0, to - reach)), min(size + reach, max(size, to + reach)))
            for to, size, reach in zip(cell_of(goal), (WIDTH, HEIGHT), _CLICK_REACH, strict=True)
        )
        wide = copy(self)
        wide.ground = {(x, y) for x in xs for y in ys if (x, y) in self._free}
        wide._flooded = None
        return Terrain.route_to(wide, start, goal)
