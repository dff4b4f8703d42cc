"""A seeded map for an area that has none drawn: a path that winds past clearings and water to the exit."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import isqrt
from random import Random

from game.pack.signs import Tile
from game.world.grid import Cell, Grid, apart, around, flood

_WIDTH, _HEIGHT = 28, 18
_ROOM_FOR = 16
"""How many things a map of that size holds without looking crowded."""

_BORDERS = {"wood": Tile.TREE, "marsh": Tile.THICKET, "coast": Tile.ROCK}
_ACCENTS = {"wood": Tile.THICKET, "marsh": Tile.TREE, "coast": Tile.THICKET}


def lay_out(scenery: str, things: int, rng: Random) -> Grid:
    percent = max(100, isqrt(100 * 100 * things // _ROOM_FOR))
    return _Land(scenery, _WIDTH * percent // 100, _HEIGHT * percent // 100, rng).grid()


def _noise(rng: Random, width: int, height: int, scale: int) -> Callable[[int, int], float]:
    """Smooth values in 0..1, in blobs `scale` cells wide. Only + - * /, on which all machines agree."""
    knots = [[rng.random() for _ in range(width // scale + 2)] for _ in range(height // scale + 2)]
    eased = [(part / scale) * (part / scale) * (3 - 2 * part / scale) for part in range(scale)]

    def value(x: int, y: int) -> float:
        column, across = x // scale, eased[x % scale]
        upper, lower = (
            row[column] + (row[column + 1] - row[column]) * across for row in knots[y // scale :][:2]
        )
        return upper + (lower - upper) * eased[y % scale]

    return value


class _Land:
    def __init__(self, scenery: str, width: int, height: int, rng: Random) -> None:
        self._scenery, self._width, self._height, self._rng = scenery, width, height, rng
        self._tiles = {(x, y): Tile.GRASS for y in range(height) for x in range(width)}
        self._rough = _noise(rng, width, height, 3)
        self._path = self._wind()
        self._verge = {near for cell in self._path for near in around(cell)}
        self._clearings = self._choose_clearings()

    def grid(self) -> Grid:
        self._plant()
        self._fence()
        if self._scenery == "coast":
            self._shore()
        else:
            for _ in range(1 if self._scenery == "wood" else 4 * self._width // _WIDTH):
                self._pond()
        start, gate = self._path[1], self._path[-2]
        self._tread(gate)
        reached = flood(start, {cell for cell, tile in self._tiles.items() if not tile.solid} - {gate})
        for cell, tile in self._tiles.items():
            if not tile.solid and cell not in reached and cell not in self._path:
                self._tiles[cell] = Tile.ROCK if tile is Tile.SAND else Tile.THICKET
        rows = tuple(
            "".join(self._tiles[x, y].value for x in range(self._width)) for y in range(self._height)
        )
        return Grid(rows, start, gate, self._spawn_points(start, gate))

    def _wind(self) -> list[Cell]:
        """From the left to the right edge, swinging to alternate sides of the middle."""
        middle = self._height // 2 - (2 if self._scenery == "coast" else 0)
        side = self._rng.choice((-1, 1))
        y = bend = middle + side * self._rng.randint(0, 2)
        path, turn = [], self._rng.randint(4, 8)
        for x in range(2, self._width):
            path.append((x, y))
            if x == turn:
                side, turn = -side, x + self._rng.randint(5, 10)
                bend = middle + side * self._rng.randint(1, self._height // 6)
            if y != bend and 3 < x < self._width - 4 and self._rng.random() < 0.8:
                y += 1 if bend > y else -1
                path.append((x, y))
        return path

    def _choose_clearings(self) -> list[tuple[Cell, Cell]]:
        """Each clearing's middle, and the cell of the path that its track leaves from."""
        found = []
        for column in range(6, self._width - 5, 7):
            x = column + self._rng.randint(0, 2)
            fork = next(cell for cell in self._path if cell[0] == x)
            above, below = fork[1] - 3, self._height - (8 if self._scenery == "coast" else 5) - fork[1]
            found.append(((x, fork[1] + (-min(above, 4) if above > below else min(below, 4))), fork))
        return found

    def _kept_clear(self, cell: Cell) -> bool:
        return cell in self._verge or any(apart(cell, middle) <= 6 for middle, _ in self._clearings)

    def _plant(self) -> None:
        groves, beds = (_noise(self._rng, self._width, self._height, scale) for scale in (4, 3))
        for cell in self._tiles:
            luck = self._rng.random()
            if not self._kept_clear(cell) and (groves(*cell) + luck / 4 > 0.92 or luck < 0.012):
                self._tiles[cell] = Tile.ROCK if luck < 0.012 else self._growth(luck)
            elif beds(*cell) + luck / 5 > 0.82:
                self._tiles[cell] = Tile.FLOWERS

    def _growth(self, luck: float) -> Tile:
        return (_ACCENTS if luck < 0.2 else _BORDERS)[self._scenery]

    def _fence(self) -> None:
        """Everything outside a rounded, roughened rectangle."""
        for x, y in self._tiles:
            across, down = 2 * x / (self._width - 1) - 1, 2 * y / (self._height - 1) - 1
            out = across * across * across * across + down * down * down * down
            if x in (0, self._width - 1) or y in (0, self._height - 1):
                self._tiles[x, y] = _BORDERS[self._scenery]
            elif out + self._rough(x, y) * 0.6 > 0.9 and not self._kept_clear((x, y)):
                self._tiles[x, y] = self._growth(self._rng.random())

    def _pond(self) -> None:
        """In the roomiest of a few places. In a marsh it may lie across the path, which then needs planks."""
        avoided = [middle for middle, _ in self._clearings] + [self._path[1], self._path[-2]]
        avoided += [cell for cell, tile in self._tiles.items() if tile is Tile.WATER][::4]
        avoided += self._path if self._scenery == "wood" else []
        tries = [
            (self._rng.randint(5, self._width - 6), self._rng.randint(4, self._height - 5)) for _ in range(14)
        ]
        px, py = max(tries, key=lambda cell: min(apart(cell, other) for other in avoided))
        for x, y in self._blot(px, py):
            if (x, y) not in self._verge or self._scenery == "marsh":
                self._tiles[x, y] = Tile.WATER

    def _blot(self, px: int, py: int) -> Iterator[Cell]:
        for y in range(max(1, py - 3), min(self._height - 1, py + 4)):
            for x in range(max(1, px - 4), min(self._width - 4, px + 5)):
                if (x - px) * (x - px) / 9 + (y - py) * (y - py) / 4 < 0.55 + self._rough(x, y) * 0.8:
                    yield x, y

    def _shore(self) -> None:
        """The sea along the bottom, a beach above it, and a jetty."""
        swell = _noise(self._rng, self._width, 0, 6)
        jetty = self._rng.randint(self._width // 3, 2 * self._width // 3)
        for x in range(self._width):
            tide = self._height - 3 - int(swell(x, 0) * 3)
            for y in range(tide - 3, self._height):
                if y >= tide:
                    self._tiles[x, y] = Tile.PLANKS if x == jetty and y < tide + 2 else Tile.WATER
                elif 1 < x < self._width - 2:
                    self._tiles[x, y] = Tile.SAND

    def _tread(self, gate: Cell) -> None:
        for x in (gate[0], gate[0] + 1):
            self._tiles[x, gate[1] - 1] = _BORDERS[self._scenery]
            # A tree below the gate would hide it.
            self._tiles[x, gate[1] + 1] = Tile.ROCK if self._scenery == "coast" else Tile.THICKET
        tracks = [
            (x, y)
            for (x, end), (_, fork) in self._clearings
            for y in range(min(end + 2, fork), max(end - 2, fork) + 1)
        ]
        for cell in self._path + tracks:
            self._tiles[cell] = Tile.PLANKS if self._tiles[cell] in (Tile.WATER, Tile.PLANKS) else Tile.PATH

    def _spawn_points(self, start: Cell, gate: Cell) -> tuple[Cell, ...]:
        """The clearings, then open ground off the path, well apart."""
        cells = list(self._tiles)
        self._rng.shuffle(cells)
        points, crowded = [], {*around(start), *around(gate)}
        for x, y in [middle for middle, _ in self._clearings] + cells:
            if (
                self._tiles[x, y] in (Tile.GRASS, Tile.FLOWERS, Tile.SAND)
                and self._tiles.get((x, y + 2)) is not Tile.TREE
                and not any(self._tiles.get(near, Tile.ROCK).solid for near in around((x, y)))
                and crowded.isdisjoint(around((x, y)))
            ):
                points.append((x, y))
                crowded.update(around((x, y)))
        return tuple(points)
