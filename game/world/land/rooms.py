"""Turning a plan of plots into rooms, with a doorway for each link and gate."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.model import Area
from game.pack.room_styles import ROOM_STYLES
from game.pack.tiles import SPAWN, Tile
from game.world.grid import NO_REGION, Cell, Grid, PlacedGate, around, coded
from game.world.land.plots import Plot, PlotPlan, Seam
from game.world.regions import RegionGraph
from game.world.text_map import read_signs

_HALF, _DEPTH = 6, 8
"""Half a plot's width, and its depth. A wall takes one column of it, and two rows."""
_FLOOR, _RUG = Tile.PAVING.value, Tile.FLOWERS.value


class _Room(NamedTuple):
    xs: range
    ys: range

    @property
    def middle(self) -> Cell:
        return self.xs[len(self.xs) // 2], self.ys[len(self.ys) // 2]


class RoomGenerator:
    """Each plot is a room. Furniture keeps to the back wall, so it never blocks a way."""

    def __init__(self, area: Area, graph: RegionGraph, plan: PlotPlan, rng: Random) -> None:
        self._area, self._graph, self._plan, self._rng = area, graph, plan, rng
        piece = area.set_piece or ("",)
        self._half, self._depth = max(_HALF, len(piece[0]) // 2 + 3), max(_DEPTH, len(piece) + 5)
        self._corner = min(x for x, _ in plan.regions), min(y for _, y in plan.regions)
        self._rooms = {plot: self._room(plot) for plot in plan.regions}
        self._signs: dict[Cell, str] = {}
        self._regions: dict[Cell, int] = {}
        self._doors: set[Cell] = set()
        self._marks: dict[Cell, str] = {}
        self._pictures: list[tuple[str, Cell]] = []

    def grid(self, mood: Point) -> Grid:
        plan, rooms = self._plan, self._rooms
        for plot, room in rooms.items():
            self._open(list(product(*room)), plan.regions[plot])
        for link in plan.links:
            self._doorway(link)
        gates = []
        for index, gate in enumerate(self._graph.gates):
            post = self._doorway(plan.gates[index])
            self._regions[post] = NO_REGION
            gates.append(PlacedGate(*gate, (post,), post))
        way_out, first = self._exit(), rooms[plan.first()]
        spawns = [cell for room in rooms.values() for cell in self._furnish(room, room is first)]
        start = (first.middle[0], first.ys[-1]) if self._area.set_piece else first.middle
        xs = range(max(room.xs.stop for room in rooms.values()) + 1)
        ys = range(max(room.ys.stop for room in rooms.values()) + 1)
        legend = self._area.legend
        return Grid(
            tuple("".join(self._signs.get((x, y), Tile.WALL.value) for x in xs) for y in ys),
            start,
            way_out,
            tuple(cell for cell in spawns if cell != start),
            tuple((legend[sign], cell) for cell, sign in self._marks.items() if sign in legend),
            tuple(gates),
            coded((self._regions.get((x, y), NO_REGION) for x in xs) for y in ys),
            landmarks=tuple(self._pictures),
            mood=mood,
        )

    def _room(self, plot: Plot) -> _Room:
        """A side with no room beside it may be drawn in, so that rooms differ in size."""
        left = 1 + (plot[0] - self._corner[0]) * self._half
        top = 2 + (plot[1] - self._corner[1]) * self._depth
        west, east = (
            0 if (plot[0] + side, plot[1]) in self._plan.regions else self._rng.randint(0, 1)
            for side in (-2, 2)
        )
        return _Room(range(left + west, left + 2 * self._half - 1 - east), range(top, top + self._depth - 2))

    def _open(self, cells: list[Cell], region: int) -> None:
        self._signs |= dict.fromkeys(cells, _FLOOR)
        self._regions |= dict.fromkeys(cells, region)

    def _doorway(self, seam: Seam) -> Cell:
        """Cut through the wall between two rooms. Returns the cell beside the first."""
        near, far = (self._rooms[plot] for plot in seam)
        if near.ys == far.ys:
            cells = [(min(near.xs.stop, far.xs.stop), self._rng.choice(near.ys[2:-1]))]
        else:
            x = self._rng.choice([x for x in near.xs[1:-1] if x in far.xs[1:-1]])
            top = min(near.ys.stop, far.ys.stop)
            cells = [(x, top), (x, top + 1)][:: 1 if near.ys.start < far.ys.start else -1]
        self._open(cells, self._plan.regions[seam[1]])
        self._doors.update(cells)
        return cells[0]

    def _exit(self) -> Cell:
        room, (dx, dy) = self._rooms[self._plan.last], self._plan.exit_side
        x, y = room.middle
        cell = (x, room.xs.stop, room.xs.start - 1)[dx], (y, room.ys.stop, room.ys.start - 1)[dy]
        self._open([cell], self._graph.exit)
        self._doors.add(cell)
        return cell

    def _furnish(self, room: _Room, first: bool) -> Iterator[Cell]:
        """Returns its spawn points."""
        style, rng, back = ROOM_STYLES[self._area.style], self._rng, room.ys[0]
        kinds = rng.sample(style.furniture, 3)
        for count, x in enumerate(room.xs[::2]):
            if self._doors.isdisjoint(around((x, back))):
                if rng.random() < 0.8:
                    self._block(kinds[count % len(kinds)], (x, back))
                if x + 1 in room.xs and (x + 1, back - 1) not in self._doors and count % 2 == 0:
                    self._pictures.append((rng.choice(style.hangings), (x + 1, back - 1)))
        if first and self._area.set_piece:
            yield from self._set_piece(room)
        elif rng.random() < 0.6:
            self._signs |= dict.fromkeys(product(room.xs[2:-2], room.ys[2:-1]), _RUG)
        for cell in product((room.xs[1], room.middle[0], room.xs[-2]), (room.ys[2], room.ys[-1])):
            if self._doors.isdisjoint(around(cell)) and not (first and self._area.set_piece):
                yield cell

    def _block(self, picture: str, cell: Cell) -> None:
        self._signs[cell], self._regions[cell] = Tile.ROCK.value, NO_REGION
        self._pictures.append((picture, cell))

    def _set_piece(self, room: _Room) -> Iterator[Cell]:
        rows, marks = read_signs(self._area.set_piece)
        left, top = room.xs[(len(room.xs) - len(rows[0])) // 2], room.ys[2]
        for y, row in enumerate(rows, top):
            for x, sign in enumerate(row, left):
                self._signs[x, y] = sign
                self._regions[x, y] = NO_REGION if Tile(sign).solid else 0
        self._pictures += [(picture, (left + x, top + y)) for picture, (x, y) in self._area.decor]
        self._marks = {(left + x, top + y): sign for (x, y), sign in marks.items()}
        return (cell for cell, sign in self._marks.items() if sign == SPAWN)
