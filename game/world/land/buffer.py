"""Land while it is being made, and the roads across it."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Sequence
from random import Random

import numpy as np

from game.pack.biomes import BiomeSpec
from game.pack.tiles import Tile
from game.world.grid import Cell, beside
from game.world.land.climate import share
from game.world.land.noise import Mask, Numbers, grown, noise, speckle

PASS = 40
"""What a pass counts as, in the search's nodes."""

_STEP = 10
_TRESPASS = 200
"""Through a landmark or a set piece, where the road would not show."""
_TOLLS = {Tile.WATER: 60, Tile.CLIFF: 50, Tile.FLOWERS: 6}
_SOLID = [tile.value for tile in Tile if tile.solid]


class BlockedError(Exception):
    """This try at the land leaves no way through."""


class LandBuffer:
    def __init__(self, width: int, height: int, rng: Random, biomes: Sequence[BiomeSpec]) -> None:
        self.rng, self.biomes = rng, biomes
        self.ys, self.xs = np.indices((height, width), np.int64)
        self.tiles = np.full((height, width), Tile.GRASS.value)
        self.biome = np.zeros((height, width), np.int64)
        self.fixed = self.nothing()
        """What no later pass may change."""
        self.clear = self.nothing()
        """Where nothing may grow."""
        self.landmarks: list[tuple[str, Cell]] = []
        self._rough = self.noise(4) // 28

    def nothing(self) -> Mask:
        return np.zeros(self.tiles.shape, np.bool_)

    def mask(self, cells: Iterable[Cell]) -> Mask:
        mask = self.nothing()
        for x, y in cells:
            mask[y, x] = True
        return mask

    def where(self, *tiles: Tile) -> Mask:
        return np.isin(self.tiles, [tile.value for tile in tiles])

    def solid(self) -> Mask:
        return np.isin(self.tiles, _SOLID)

    def noise(self, scale: int) -> Numbers:
        """New each time."""
        seed = self.rng.getrandbits(31)
        return speckle(seed, self.xs, self.ys) if scale == 1 else noise(seed, self.xs, self.ys, scale)

    def amount(self, of: Callable[[BiomeSpec], float]) -> Numbers:
        """A share that each cell's biome sets."""
        return np.array([share(of(biome)) for biome in self.biomes], np.int64)[self.biome]

    def oval(self, middle: Cell, across: int, down: int) -> Numbers:
        """The squared distance from a cell, where 100 is the edge of an oval with those radii."""
        return 100 * (self.xs - middle[0]) ** 2 // across**2 + 100 * (self.ys - middle[1]) ** 2 // down**2

    def paint(self, mask: Mask, tile: Tile) -> None:
        self.tiles[mask & ~self.fixed] = tile.value

    def tread(self, cells: Iterable[Cell]) -> None:
        way = self.mask(cells)
        wet = self.where(Tile.WATER, Tile.PLANKS)
        self.paint(way & ~wet, Tile.PATH)
        self.paint(way & wet, Tile.PLANKS)
        self.clear |= grown(way)

    def road(self, start: Cell, end: Cell, within: Mask) -> None:
        """The cheapest way: it bends round rough ground, joins other roads, and crosses water squarely."""
        costs = _STEP + self._rough + sum(self.where(tile) * toll for tile, toll in _TOLLS.items())
        roads = self.where(Tile.PATH, Tile.PLANKS)
        # Beside a road is dear, or two would run side by side.
        costs = np.where(roads, _STEP, costs + 12 * grown(roads) + _TRESPASS * self.fixed)
        costs[~within | self.fixed & self.solid()] = 0
        self.tread(_cheapest(np.pad(costs, (0, 1)).tolist(), start, end))

    def rows(self) -> tuple[str, ...]:
        return tuple("".join(row) for row in self.tiles.tolist())


def _cheapest(costs: list[list[int]], start: Cell, end: Cell) -> list[Cell]:
    """A*. A cost of 0 bars a cell; the last row and column are barred, and serve for index -1 too."""
    came, spent = {start: start}, {start: 0}
    frontier = [(0, start)]
    while frontier:
        cell = heapq.heappop(frontier)[1]
        if cell == end:
            way = [cell]
            while way[-1] != start:
                way.append(came[way[-1]])
            return way
        for near in beside(cell):
            cost = costs[near[1]][near[0]]
            if cost and (through := spent[cell] + cost) < spent.get(near, through + 1):
                came[near], spent[near] = cell, through
                left = abs(near[0] - end[0]) + abs(near[1] - end[1])
                heapq.heappush(frontier, (through + _STEP * left, near))
    raise BlockedError
