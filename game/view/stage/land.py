"""A map extended for drawing: what is beyond its edge, what is under its trees, and smooth fields over it."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.pack.tiles import Tile
from game.streams import stream
from game.view.stage.biome_style import BiomeStyle
from game.world.grid import NO_REGION, Cell, Grid, PlacedGate, around, beside, flood

CHUNK = 4
"""The side, in tiles, of the squares in which the land is painted and planted."""

Field = NDArray[np.floating[Any]]
"""A number for each pixel of a chunk, indexed [x, y]."""

_PAD = 3
_TABLE = 97
_STANDING = (Tile.TREE, Tile.ROCK, Tile.THICKET, Tile.WALL, Tile.CLIFF)
_GROUNDS = (Tile.GRASS, Tile.WATER, Tile.SAND, Tile.PAVING)
_ROADS = (Tile.PATH, Tile.PLANKS, Tile.PAVING)

_CROSSED = {"river": Tile.WATER, "bridge": Tile.WATER, "cliff": Tile.CLIFF}


class Land:
    """A grid's tiles, floors, biome styles and noise, at any cell inside or outside it."""

    def __init__(
        self, grid: Grid, theme: BiomeStyle, name: str, biomes: Mapping[str, BiomeStyle] | None = None
    ) -> None:
        """`theme` is for a map without biomes, and for any biome that `biomes` lacks."""
        self.grid, self.theme, self.name = grid, theme, name
        self._biomes: dict[str | None, BiomeStyle] = {
            name: (biomes or {}).get(name, theme) for name in grid.biomes
        }
        self.themes = tuple(dict.fromkeys(self._biomes.values())) or (theme,)
        self.landmarks = {cell: picture for picture, cell in grid.landmarks if grid.tile(*cell).solid}
        chance = stream(0, "land", name)
        self._table = np.array([chance.random() for _ in range(_TABLE**2)], np.float32).reshape(_TABLE, -1)
        self._tiles = gate_ground(grid.gates)
        self.bands: dict[Cell, str] = {}
        """The cells of long barriers that are flame or darkness, whatever solid tile stands for them."""
        self._floors: dict[Cell, Tile] = {}
        self.ways_out = {cell: _way_out(grid, cell) for cell in grid.exits}
        """The direction in which one walks through each exit."""

    def chance(self, x: int, y: int) -> float:
        """A fixed number from 0 to 1 for each pair."""
        return float(self._table[x % _TABLE, y % _TABLE])

    def theme_at(self, x: int, y: int) -> BiomeStyle:
        return self._biomes.get(self.grid.biome(x, y), self.theme)

    def tile(self, x: int, y: int) -> Tile:
        if (x, y) not in self._tiles:
            self._tiles[x, y] = self._extended(x, y)
        return self._tiles[x, y]

    def floor(self, x: int, y: int) -> Tile:
        """The ground itself: under a rock or a plank it is the neighbours' grass, sand or water."""
        if (x, y) not in self._floors:
            self._floors[x, y] = self._under(x, y)
        return self._floors[x, y]

    def landmark_x(self, x: int, y: int) -> float | None:
        """The x at which to draw a landmark, or None if another of its cells draws it.

        Touching cells of one landmark are one picture, on the middle of their last row.
        """
        block = self._block(x, y)
        last = sorted(cell[0] for cell in block if cell[1] == max(row for _, row in block))
        drawn = (x, y) == (last[len(last) // 2], max(row for _, row in block))
        return (last[0] + last[-1] + 1) / 2 if drawn else None

    def _block(self, x: int, y: int) -> list[Cell]:
        alike = {cell for cell, name in self.landmarks.items() if name == self.landmarks[x, y]}
        return list(flood((x, y), alike))

    def inside(self, x: int, y: int) -> bool:
        return 0 <= x < self.grid.width and 0 <= y < self.grid.height

    def walkable(self, x: int, y: int) -> bool:
        return not self.grid.tile(x, y).solid

    def window(self, chunk: Cell) -> list[list[Cell]]:
        """The cells that bear on a chunk's fields, in columns."""
        xs, ys = spans(chunk, _PAD)
        return [[(x, y) for y in ys] for x in xs]

    def noise(self, chunk: Cell, tile: int, per_tile: int, drop: float = 0) -> Field:
        """Smooth noise about zero, with this many bumps to a tile."""
        xs, ys = np.array(spans(chunk, _PAD, per_tile)) % _TABLE
        return smoothed(self._table[np.ix_(xs, ys)] - 0.5, tile, 0.5 / per_tile, drop)

    def streaks(self, chunk: Cell, tile: int) -> Field:
        """Noise about zero that is long from north to south, for the face of a cliff."""
        xs, ys = np.array(spans(chunk, _PAD, 4))
        return smoothed(self._table[np.ix_(xs % _TABLE, ys // 3 % _TABLE)] - 0.5, tile, 0.1)

    def _extended(self, x: int, y: int) -> Tile:
        grid = self.grid
        edge = min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)
        tile = grid.tile(*edge)
        beyond = max(abs(x - edge[0]), abs(y - edge[1]))
        if beyond == 0 or tile in (Tile.WATER, Tile.CLIFF):
            return tile
        if any((x - dx * beyond, y - dy * beyond) == cell for cell, (dx, dy) in self.ways_out.items()):
            return tile if tile in (*_ROADS, Tile.SAND) else Tile.PATH
        if tile in _ROADS and (x == edge[0] or y == edge[1]):
            return tile
        if tile is Tile.SAND:
            return Tile.ROCK if beyond == 1 or self.chance(x, y) < 0.12 else tile
        if beyond == 1 and not tile.solid:
            return Tile.THICKET  # shows where walking ends
        if tile in _STANDING and tile is not Tile.WALL and self.chance(y, x) < 0.6 / beyond:
            return tile
        wilds = self.theme_at(x, y).wilds
        return Tile(wilds[int(self.chance(x, y) * 0.999 * len(wilds))])

    def _under(self, x: int, y: int) -> Tile:
        tile = self.tile(x, y)
        if tile not in (*_STANDING, Tile.PLANKS):
            return tile
        if (x, y) in self.landmarks:
            ring = [self.tile(*near) for cell in self._block(x, y) for near in beside(cell)]
            return max(_GROUNDS, key=ring.count)
        near = [self.tile(*cell) for cell in around((x, y))]
        water, sand = near.count(Tile.WATER), near.count(Tile.SAND)
        grass = near.count(Tile.GRASS) + near.count(Tile.FLOWERS)
        if tile is Tile.PLANKS:
            afloat = water >= 2 or near.count(Tile.PLANKS) + water == len(near)
        else:
            afloat = tile is not Tile.TREE and water >= 4 and not grass + sand
        if afloat or (tile is Tile.CLIFF and water > grass + sand):
            return Tile.WATER
        if near.count(Tile.PAVING) > grass + sand and tile is Tile.WALL:
            return Tile.PAVING
        return Tile.SAND if sand > grass and tile is not Tile.TREE else Tile.GRASS


def gate_ground(gates: Iterable[PlacedGate]) -> dict[Cell, Tile]:
    """The cells of gates that are open ground in a map's rows, but look like the barrier beside them."""
    return {
        cell: _CROSSED[gate.barrier]
        for gate in gates
        if gate.barrier in _CROSSED
        for cell in (spanned(gate) if gate.barrier == "bridge" else gate.cells)
    }


def spanned(bridge: PlacedGate) -> tuple[Cell, ...]:
    """A bridge's cells over the water. Its thing stands on the bank, if there is a cell to spare."""
    return tuple(cell for cell in bridge.cells if cell != bridge.post) or bridge.cells


def spans(chunk: Cell, margin: int = 0, per_tile: int = 1) -> list[range]:
    """The x and y ranges of a chunk and `margin` tiles around it, with `per_tile` steps to a tile."""
    return [range((at * CHUNK - margin) * per_tile, ((at + 1) * CHUNK + margin) * per_tile) for at in chunk]


def smoothed(values: Field, tile: int, blur: float, drop: float = 0) -> Field:
    """Values over a chunk's window, as pixels under a Gaussian blur, moved down by `drop` tiles.

    A Gaussian is separable, so enlarging and blurring are one small matrix on each side. Chunks meet without
    a seam because each pixel depends only on where it is in the world.
    """
    rows = _product(_weights(len(values), tile, blur, drop), values.T)
    return _product(rows, _weights(len(values), tile, blur, 0).T).T


def _product(left: Field, right: Field) -> Field:
    """A matrix product, in strips: numpy hands a large one to threads, which can take 10 ms when busy."""
    strips = left.reshape(-1, CHUNK, len(right)) @ np.ascontiguousarray(right)
    return strips.reshape(len(left), -1)


@lru_cache(maxsize=32)
def _weights(cells: int, tile: int, blur: float, drop: float) -> Field:
    """How much of each pixel's blur falls on each cell of a row."""
    pixels = (np.arange(CHUNK * tile) + 0.5) / tile - drop
    edges = np.linspace(-_PAD, CHUNK + _PAD, cells + 1)
    # A close fit to the normal distribution, as numpy has no erf.
    z = (edges - pixels[:, None]) / blur
    below = np.tanh(math.sqrt(2 / math.pi) * (z + 0.0447 * z**3)) / 2
    weights = np.diff(below, axis=1).astype(np.float32)
    weights[weights < 1e-6] = 0
    return weights


def _way_out(grid: Grid, cell: Cell) -> Cell:
    x, y = cell
    room = {(1, 0): grid.width - 1 - x, (0, -1): y, (0, 1): grid.height - 1 - y, (-1, 0): x}
    return min(room, key=lambda way: (grid.region(x - way[0], y - way[1]) == NO_REGION, room[way]))
