"""A map of tiles, and the integer coordinates on it."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Iterator
from dataclasses import dataclass

from game.pack.signs import Tile

TILE = 256
"""Positions are in 1/256 of a tile. y grows downward."""

Cell = tuple[int, int]
Position = tuple[int, int]

_TILES = {tile.value: tile for tile in Tile}
_WALKABLE = frozenset(tile.value for tile in Tile if not tile.solid)


@dataclass(frozen=True, slots=True)
class Grid:
    rows: tuple[str, ...]
    """Tile signs only: markers have been replaced by the ground under them."""
    start: Cell
    exit: Cell
    """A gate: solid until it opens."""
    spawns: tuple[Cell, ...] = ()
    legend: tuple[tuple[str, Cell], ...] = ()
    """Where the designer wants a thing of each item or kind."""

    def __post_init__(self) -> None:
        if not self.rows or any(len(row) != self.width or row.strip("".join(_TILES)) for row in self.rows):
            raise ValueError("a map needs rows of tile signs, all of one length")
        if self.start == self.exit or self.tile(*self.start).solid or self.tile(*self.exit).solid:
            raise ValueError("a map needs a start and an exit on open ground")

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def tile(self, x: int, y: int) -> Tile:
        """Outside the map all is rock."""
        if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]):
            return _TILES[self.rows[y][x]]
        return Tile.ROCK

    def ground(self) -> set[Cell]:
        """The cells that can be walked on while the exit is shut."""
        return open_cells(self.rows) - {self.exit}


def open_cells(rows: tuple[str, ...]) -> set[Cell]:
    return {(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in _WALKABLE}


def centre(cell: Cell) -> Position:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2


def cell_of(position: Position) -> Cell:
    return position[0] // TILE, position[1] // TILE


def apart(a: tuple[int, int], b: tuple[int, int]) -> int:
    """The squared distance between two cells or two positions."""
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    x, y = cell
    return (x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1)


def around(cell: Cell) -> tuple[Cell, ...]:
    """The eight neighbours, clockwise from the one above, so that even indices are the four sides."""
    x, y = cell
    up, down, left, right = y - 1, y + 1, x - 1, x + 1
    return (x, up), (right, up), (right, y), (right, down), (x, down), (left, down), (left, y), (left, up)


def spread(origin: Cell, within: Container[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Every cell that can be walked to, nearest first, with the cell that it is reached from."""
    seen = {origin}
    queue = deque([(origin, origin)])
    while queue:
        cell, source = queue.popleft()
        yield cell, source
        for near in beside(cell):
            if near in within and near not in seen:
                seen.add(near)
                queue.append((near, cell))


def flood(origin: Cell, within: Container[Cell]) -> dict[Cell, Cell]:
    return dict(spread(origin, within))
