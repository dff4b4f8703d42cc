"""The land that the player has seen. It is knowledge, not state: undo keeps it."""

from itertools import product

from game.sim.state import RunState
from game.world.grid import Cell, cell_of, flood

_SIGHT = [(x, y) for x, y in product(range(-10, 11), range(-6, 7)) if (x / 10.5) ** 4 + (y / 6.5) ** 4 < 1]


class Explored:
    """The cells of the present area that have been on screen."""

    def __init__(self) -> None:
        self._place: object = None
        self._stood: set[Cell] = set()

    def note(self, run: RunState) -> None:
        """Add what is in view. Call it every frame."""
        place = len(run.history), run.area.id, run.chapter.seed, run.grid.start
        if place != self._place:
            self._place, self._stood = place, _walked(run)
        self._stood.add(cell_of(run.position))

    def cells(self) -> set[Cell]:
        return {(x + dx, y + dy) for x, y in self._stood for dx, dy in _SIGHT}


def _walked(run: RunState) -> set[Cell]:
    """The cells seen before a save. It holds no walk, so take the shortest way to where things were done."""
    grid = run.grid
    shut = (gate.cells for index, gate in enumerate(grid.gates) if index not in run.opened)
    ends = {cell_of(at) for at in (run.position, *(turn.at for turn in run.chapter.beats))} - {grid.start}
    came = flood(grid.start, grid.ground().difference(*shut)) if ends else {}
    walked = {grid.start}
    for cell in sorted(ends):
        while cell not in walked:
            walked.add(cell)
            cell = came.get(cell, grid.start)
    return walked
