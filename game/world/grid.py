"""A map of tiles, and the integer coordinates on it."""

from collections import deque
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.affect.plane import NEUTRAL, Point
from game.pack.tiles import Tile

TILE = 256
"""Positions are in 1/256 of a tile. y grows downward."""

Cell = tuple[int, int]
Position = tuple[int, int]

TILE_SIGNS = {tile.value: tile for tile in Tile}
_WALKABLE = frozenset(tile.value for tile in Tile if not tile.solid)
_FIRST_CODE = ord("A")
NO_REGION = -1


@dataclass(frozen=True, slots=True)
class PlacedGate:
    """A gate of the region graph, with the cells that it takes up on the map."""

    near: int
    far: int
    lock: str
    barrier: str
    cells: tuple[Cell, ...]
    """Open ground in the map's rows, which blocks until the lock is opened."""
    post: Cell
    """Where the lock's thing stands: the one of `cells` that the near region's road leads to."""


@dataclass(frozen=True, slots=True)
class BarredEdge:
    """A side of a tile of the endless world, along which a barrier runs."""

    side: Cell
    lock: str
    barrier: str
    cells: tuple[Cell, ...]
    """The solid cells of this tile that are the barrier itself."""
    gate: PlacedGate | None = None
    """The tiles on both sides list it. It lies on the east or south one, so just off the other's map."""


@dataclass(frozen=True, slots=True)
class Grid:
    """An area's map: its ground, start, exit, gates, regions and biomes."""

    rows: tuple[str, ...]
    """Tile signs only: markers have been replaced by the ground under them."""
    start: Cell
    exit: Cell
    """Solid until it opens."""
    spawns: tuple[Cell, ...] = ()
    legend: tuple[tuple[str, Cell], ...] = ()
    """Where the designer wants a thing of each item or kind."""
    gates: tuple[PlacedGate, ...] = ()
    region_rows: tuple[str, ...] = ()
    """The region of each cell, `coded`. Empty means that all is region 0."""
    biomes: tuple[str, ...] = ()
    biome_rows: tuple[str, ...] = ()
    """Indexes into `biomes`, `coded`. Empty means that all is the area's scenery."""
    landmarks: tuple[tuple[str, Cell], ...] = ()
    """Pictures in `scenery/`, each standing on a solid cell."""
    gloom: int = 0
    """How much darker than usual the place is, from 0 to 100."""
    mood: Point = NEUTRAL
    """The target affect that the land was generated for."""
    more_exits: tuple[Cell, ...] = ()
    edges: tuple[BarredEdge, ...] = ()

    def __post_init__(self) -> None:
        if not self.rows or any(
            len(row) != self.width or row.strip("".join(TILE_SIGNS)) for row in self.rows
        ):
            raise ValueError("a map needs rows of tile signs, all of one length")
        if self.start in self.exits or any(self.tile(*cell).solid for cell in (self.start, *self.exits)):
            raise ValueError("a map needs a start and an exit on open ground")
        if any(not 0 <= ord(code) - _FIRST_CODE < len(self.biomes) for code in set("".join(self.biome_rows))):
            raise ValueError("a map names a biome that it does not list")
        if not all(self.biome_rows) or any(gate.post not in gate.cells for gate in self.gates):
            raise ValueError("a map's biomes and gates must lie on it")

    @property
    def exits(self) -> tuple[Cell, ...]:
        """In the order of the area's `exits`. There may be more, for another area that is played here."""
        return self.exit, *self.more_exits

    @property
    def edge_gates(self) -> dict[Cell, PlacedGate]:
        """The gates in `edges`, by side."""
        return {edge.side: edge.gate for edge in self.edges if edge.gate}

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def tile(self, x: int, y: int) -> Tile:
        """The ground at a cell. Outside the map all is rock."""
        if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]):
            return TILE_SIGNS[self.rows[y][x]]
        return Tile.ROCK

    def region(self, x: int, y: int) -> int:
        """A cell's region: NO_REGION for solid ground and gates, and 0 for ground added by widening."""
        if 0 <= y < len(self.region_rows) and 0 <= x < len(self.region_rows[y]):
            return ord(self.region_rows[y][x]) - _FIRST_CODE
        return NO_REGION if self.tile(x, y).solid else 0

    def biome(self, x: int, y: int) -> str | None:
        """A cell's biome, or None for the area's scenery. Beyond the map it is that of the edge."""
        if not self.biome_rows:
            return None
        row = self.biome_rows[min(max(y, 0), len(self.biome_rows) - 1)]
        return self.biomes[ord(row[min(max(x, 0), len(row) - 1)]) - _FIRST_CODE]

    def ground(self) -> set[Cell]:
        """The cells that can be walked on while the exits are shut and every gate is open."""
        ground = set(open_cells(self.rows))
        ground.difference_update(self.exits)
        return ground


def coded(numbers: Iterable[Iterable[int]]) -> tuple[str, ...]:
    """Rows of small numbers as text, which is compact when stored: A is 0, B is 1, and @ is -1."""
    return tuple("".join([chr(_FIRST_CODE + number) for number in row]) for row in numbers)


@lru_cache(maxsize=8)
def open_cells(rows: tuple[str, ...]) -> frozenset[Cell]:
    return frozenset((x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign in _WALKABLE)


def centre(cell: Cell) -> Position:
    return cell[0] * TILE + TILE // 2, cell[1] * TILE + TILE // 2


def cell_of(position: Position) -> Cell:
    return position[0] // TILE, position[1] // TILE


def squared_gap(a: tuple[int, int], b: tuple[int, int]) -> int:
    """The squared distance between two cells or two positions."""
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy


def beside(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    x, y = cell
    return (x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1)


def around(cell: Cell) -> tuple[Cell, ...]:
    """The eight neighbours, clockwise from the one above, so that even indices are the four sides."""
    x, y = cell
    up, down, left, right = y - 1, y + 1, x - 1, x + 1
    return (x, up), (right, up), (right, y), (right, down), (x, down), (left, down), (left, y), (left, up)


def breadth_first(origin: Cell, within: Container[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Breadth-first search: every reachable cell, nearest first, with the cell that it is reached from."""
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
    return dict(breadth_first(origin, within))


def unwind(cell: Cell, sources: Mapping[Cell, Cell]) -> list[Cell]:
    """The path from a cell back to the origin of a search, which is the cell that is its own source."""
    path = [cell]
    while (source := sources[path[-1]]) != path[-1]:
        path.append(source)
    return path


def shortest_path(start: Cell, goals: Container[Cell], within: Container[Cell]) -> list[Cell]:
    """The path to the nearest goal, with both ends. If none can be reached, it ends at the farthest cell."""
    sources = {}
    for cell, source in breadth_first(start, within):
        sources[cell] = source
        if cell in goals:
            break
    return unwind(cell, sources)[::-1]
