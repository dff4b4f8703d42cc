"""Shortest paths over one map, remembered, for walking it many times."""

from array import array
from collections.abc import Iterator, MutableSequence, Sequence

from game.world.grid import Cell, Grid

_UNSEEN, _BARRED = -1, -2
"""In place of a distance."""


class Paths:
    """The paths that `shortest_path` would find. One search from a goal serves every start.

    For speed, cells are numbered row by row, on the map with a solid border round it.
    """

    def __init__(self, grid: Grid) -> None:
        self.width = grid.width + 2
        self.size = self.width * (grid.height + 2)
        self._sides = self.width, -1, 1, -self.width
        self._gates = [[*map(self.number, gate.cells)] for gate in grid.gates]
        self._blank = array("h", [_BARRED]) * self.size
        for cell in grid.ground():
            self._blank[self.number(cell)] = _UNSEEN
        self._searches: dict[tuple[Cell, frozenset[int]], tuple[Sequence[int], Iterator[None]]] = {}
        self._found: dict[tuple[int, Cell, frozenset[int]], Sequence[int]] = {}

    def number(self, cell: Cell) -> int:
        return (cell[1] + 1) * self.width + cell[0] + 1

    def cell(self, number: int) -> Cell:
        return number % self.width - 1, number // self.width - 1

    def between(self, start: int, goal: Cell, shut: frozenset[int]) -> Sequence[int]:
        """The path to a cell beside the goal with those gates shut, without the start. Empty if none."""
        if (known := self._found.get((start, goal, shut))) is not None:
            return known
        steps, here, path = self._steps(start, goal, shut), start, []
        for left in reversed(range(steps[start])):
            for side in self._sides:
                if steps[here + side] == left:
                    path.append(here := here + side)
                    break
        self._found[start, goal, shut] = path
        return path

    def _steps(self, start: int, goal: Cell, shut: frozenset[int]) -> Sequence[int]:
        """How far cells are from the goal, worked out as far as the start."""
        if (goal, shut) not in self._searches:
            blank = self._blank[:]
            for index in shut:
                for number in self._gates[index]:
                    blank[number] = _BARRED
            self._searches[goal, shut] = blank, self._spread(self.number(goal), blank)
        steps, search = self._searches[goal, shut]
        if steps[start] == _UNSEEN:
            for _ in search:
                if steps[start] != _UNSEEN:
                    break
        return steps

    def _spread(self, goal: int, steps: MutableSequence[int]) -> Iterator[None]:
        """Fill in the distances, a step further each time."""
        sides, distance = self._sides, 0
        edge = [goal + side for side in (0, *sides) if steps[goal + side] == _UNSEEN]
        for number in edge:
            steps[number] = 0
        while edge:
            yield
            behind, edge, distance = edge, [], distance + 1
            for number in behind:
                for side in sides:
                    if steps[near := number + side] == _UNSEEN:
                        steps[near] = distance
                        edge.append(near)
