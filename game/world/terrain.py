"""Collision and pathfinding for a square body on a grid with solid things on it."""

import heapq
from collections.abc import Collection, Container
from math import isqrt

from game.world.grid import (
    TILE,
    Cell,
    Grid,
    Position,
    around,
    beside,
    cell_of,
    centre,
    flood,
    squared_gap,
    unwind,
)

_RADIUS = 72
"""Half the body's width."""
_SAMPLE = 32
_WIDE = _RADIUS + _SAMPLE // 2 + 2
"""If a body this wide fits at every sample of a line, the real one fits all along it."""
_SIDESTEP = 112
"""How far a body that walks into a corner will step aside to get round it."""


def covered(position: Position) -> set[Cell]:
    """The cells that a body there touches."""
    x, y = position
    return {cell_of((x + dx, y + dy)) for dx in (-_RADIUS, _RADIUS) for dy in (-_RADIUS, _RADIUS)}


def nearest_fit(position: Position, ground: Collection[Cell]) -> Position:
    """The position itself if a body fits there, else the middle of the nearest cell of `ground`."""
    if all(cell in ground for cell in covered(position)):
        return position
    return centre(min(ground, key=lambda cell: (squared_gap(centre(cell), position), cell)))


def along(start: Position, end: Position, part: int, whole: int) -> Position:
    return start[0] + (end[0] - start[0]) * part // whole, start[1] + (end[1] - start[1]) * part // whole


def _fits(x: int, y: int, radius: int, free: Container[Cell]) -> bool:
    left, right = (x - radius) // TILE, (x + radius) // TILE
    top, bottom = (y - radius) // TILE, (y + radius) // TILE
    if left == right and top == bottom:
        return (left, top) in free
    return (left, top) in free and (right, top) in free and (left, bottom) in free and (right, bottom) in free


def _fits_between(start: Position, end: Position, spacing: int, radius: int, free: Container[Cell]) -> bool:
    """Whether a body fits at evenly spaced points of a line, not counting its ends."""
    x, y = start
    dx, dy = end[0] - x, end[1] - y
    count = max(abs(dx), abs(dy)) // spacing + 1
    for part in range(count - 1, 0, -1):
        if not _fits(x + dx * part // count, y + dy * part // count, radius, free):
            return False
    return True


class Terrain:
    """The walkable ground of a map, given its solid things. It moves bodies and finds routes."""

    def __init__(self, grid: Grid, solids: Collection[Cell], open_exits: Collection[Cell] = ()) -> None:
        self._exits = open_exits
        self.ground = grid.ground().difference(solids)
        """The walkable cells. The exits are left out, so that no route leaves the area by accident."""
        self._free: Container[Cell] = self.ground.union(open_exits) if open_exits else self.ground
        self._flooded: tuple[Cell, dict[Cell, Cell]] | None = None

    def slide(self, position: Position, dx: int, dy: int) -> Position:
        """Move by less than a body's width: along a wall if it is in the way, or aside round a corner."""
        x, y = position
        if _fits(x + dx, y + dy, _RADIUS, self._free):
            return x + dx, y + dy
        moved = self._push(self._push(position, dx, 0), 0, dy)
        if moved != position or (dx and dy):
            return moved
        speed = abs(dx + dy)
        for offset in range(8, _SIDESTEP + 1, 8):
            for side in (-1, 1):
                ax, ay = (0, side) if dx else (side, 0)
                if _fits(x + dx + ax * offset, y + dy + ay * offset, _RADIUS, self._free):
                    return self._push(position, ax * min(offset, speed), ay * min(offset, speed))
        return position

    def _push(self, position: Position, dx: int, dy: int) -> Position:
        """As much of a move along one axis as fits."""
        length = abs(dx + dy)
        for part in range(length, 0, -1):
            x, y = position[0] + dx * part // length, position[1] + dy * part // length
            if _fits(x, y, _RADIUS, self._free):
                return x, y
        return position

    def route_to(self, start: Position, goal: Position) -> tuple[Position, ...]:
        """The waypoints of a route to a position, or to the nearest that can be reached."""
        reached = self._flood(cell_of(start))
        cell = cell_of(goal)
        if cell in self._exits:
            route = self.route_beside(start, cell)
            return (*route, centre(cell)) if route else ()
        if cell not in reached:
            cell = min(reached, key=lambda near: squared_gap(centre(near), goal))
        return self._smoothed(
            start, self._find_path(cell_of(start), {cell}, cell), self._off_walls(goal, cell)
        )

    def route_beside(self, start: Position, cell: Cell) -> tuple[Position, ...]:
        cells = self._find_path(cell_of(start), set(beside(cell)), cell)
        return self._smoothed(start, cells, centre(cells[-1])) if cells else ()

    def _find_path(self, start: Cell, goals: Container[Cell], toward: Cell) -> list[Cell]:
        """The path to a goal by A*, in eight directions and never across a corner. Empty if there is none."""
        came, cost = {start: start}, {start: 0}
        frontier = [(0, start)]
        while frontier:
            cell = heapq.heappop(frontier)[1]
            if cell in goals:
                return unwind(cell, came)[::-1]
            ring = around(cell)
            free = [near in self.ground for near in ring]
            for index, near in enumerate(ring):
                if not free[index] or (index % 2 and not (free[index - 1] and free[(index + 1) % 8])):
                    continue
                through = cost[cell] + (14 if index % 2 else 10)
                if through < cost.get(near, through + 1):
                    came[near], cost[near] = cell, through
                    heapq.heappush(frontier, (through + isqrt(100 * squared_gap(near, toward)), near))
        return []

    def _smoothed(self, start: Position, cells: list[Cell], end: Position) -> tuple[Position, ...]:
        """Pull the path taut: keep only the corners that a straight line cannot skip."""
        first = self._off_walls(start, cell_of(start))
        corners = [first]
        last = first
        for point in (*map(centre, cells), end):
            if last != corners[-1] and not self._clear(corners[-1], point):
                corners.append(last)
            last = point
        return (*corners[1 if first == start else 0 :], end)

    def _off_walls(self, position: Position, cell: Cell) -> Position:
        """The nearest position in a cell that is clear of walls."""
        if cell_of(position) == cell and _fits(*position, _WIDE, self.ground):
            return position
        (x, y), slack = centre(cell), TILE // 2 - _WIDE - 1
        return max(x - slack, min(x + slack, position[0])), max(y - slack, min(y + slack, position[1]))

    def _clear(self, start: Position, end: Position) -> bool:
        return _fits(*end, _WIDE, self.ground) and _fits_between(start, end, _SAMPLE, _WIDE, self.ground)

    def toward(self, start: Position, goal: Position) -> Position:
        """Where a follower heads: straight there if nothing is between, else the next cell on the way."""
        if _fits_between(start, goal, TILE // 4, _SAMPLE, self._free):
            return goal
        cell = self._flood(cell_of(goal)).get(cell_of(start))
        return goal if cell is None else centre(cell)

    def _flood(self, origin: Cell) -> dict[Cell, Cell]:
        if self._flooded is None or self._flooded[0] != origin:
            self._flooded = origin, flood(origin, self.ground)
        return self._flooded[1]
