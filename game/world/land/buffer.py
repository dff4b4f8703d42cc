"""A map while it is being generated, and the roads across it."""

import heapq
from collections.abc import Callable, Iterable, Sequence
from random import Random

import numpy as np

from game.pack.biomes import BiomeSpec
from game.pack.tiles import Tile
from game.world.grid import Cell, beside, unwind
from game.world.land.climate import share
from game.world.land.noise import Mask, Numbers, grown, noise, white_noise

PASS = 40
"""The cost of one generation pass, in search nodes."""

_STEP = 10
_FIXED_COST = 200
"""The extra cost of a road through a landmark or a set piece, where it would not show."""
_TILE_COSTS = {Tile.WATER: 60, Tile.CLIFF: 50, Tile.FLOWERS: 6}
_SOLID = [tile.value for tile in Tile if tile.solid]


class BlockedError(Exception):
    """This attempt at generating land leaves no way through."""


class LandBuffer:
    """The tiles and biomes of a map being generated, as arrays that each pass paints on."""

    def __init__(self, width: int, height: int, rng: Random, biomes: Sequence[BiomeSpec]) -> None:
        self.rng, self.biomes = rng, biomes
        self.ys, self.xs = np.indices((height, width), np.int64)
        self.tiles = np.full((height, width), Tile.GRASS.value)
        self.biome = np.zeros((height, width), np.int64)
        self.fixed = self.blank()
        """What no later pass may change."""
        self.clear = self.blank()
        """Where nothing may grow."""
        self.landmarks: list[tuple[str, Cell]] = []
        self._rough = self.noise(4) // 28

    def blank(self) -> Mask:
        return np.zeros(self.tiles.shape, np.bool_)

    def mask(self, cells: Iterable[Cell]) -> Mask:
        mask = self.blank()
        for x, y in cells:
            mask[y, x] = True
        return mask

    def where(self, *tiles: Tile) -> Mask:
        return np.isin(self.tiles, [tile.value for tile in tiles])

    def solid(self) -> Mask:
        return np.isin(self.tiles, _SOLID)

    def noise(self, scale: int) -> Numbers:
        """A new field of noise, with blobs `scale` cells wide."""
        seed = self.rng.getrandbits(31)
        return white_noise(seed, self.xs, self.ys) if scale == 1 else noise(seed, self.xs, self.ys, scale)

    def amount(self, of: Callable[[BiomeSpec], float]) -> Numbers:
        """One biome setting for every cell, scaled so that 1.0 is FULL."""
        return np.array([share(of(biome)) for biome in self.biomes], np.int64)[self.biome]

    def oval(self, middle: Cell, across: int, down: int) -> Numbers:
        """The squared distance from a cell, where 100 is the edge of an oval with those radii."""
        return 100 * (self.xs - middle[0]) ** 2 // across**2 + 100 * (self.ys - middle[1]) ** 2 // down**2

    def paint(self, mask: Mask, tile: Tile) -> None:
        self.tiles[mask & ~self.fixed] = tile.value

    def pave(self, cells: Iterable[Cell]) -> None:
        path = self.mask(cells)
        wet = self.where(Tile.WATER, Tile.PLANKS)
        self.paint(path & ~wet, Tile.PATH)
        self.paint(path & wet, Tile.PLANKS)
        self.clear |= grown(path)

    def road(self, start: Cell, end: Cell, within: Mask) -> None:
        """Lay the cheapest road: it avoids rough ground, joins other roads and crosses water squarely."""
        costs = _STEP + self._rough + sum(self.where(tile) * toll for tile, toll in _TILE_COSTS.items())
        roads = self.where(Tile.PATH, Tile.PLANKS)
        # Beside a road is dear, or two would run side by side.
        costs = np.where(roads, _STEP, costs + 12 * grown(roads) + _FIXED_COST * self.fixed)
        costs[~within | self.fixed & self.solid()] = 0
        self.pave(_cheapest(np.pad(costs, (0, 1)).tolist(), start, end))

    def rows(self) -> tuple[str, ...]:
        return tuple("".join(row) for row in self.tiles.tolist())


def _cheapest(costs: list[list[int]], start: Cell, end: Cell) -> list[Cell]:
    """The cheapest path, by A*. Cost 0 bars a cell. The last row and column, also index -1, are barred."""
    came, spent = {start: start}, {start: 0}
    frontier = [(0, start)]
    while frontier:
        cell = heapq.heappop(frontier)[1]
        if cell == end:
            return unwind(cell, came)
        for near in beside(cell):
            cost = costs[near[1]][near[0]]
            if cost and (through := spent[cell] + cost) < spent.get(near, through + 1):
                came[near], spent[near] = cell, through
                left = abs(near[0] - end[0]) + abs(near[1] - end[1])
                heapq.heappush(frontier, (through + _STEP * left, near))
    raise BlockedError
