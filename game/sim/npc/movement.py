"""Where each way of moving takes a character. Every route keeps to ground that the player can walk to."""

from collections.abc import Collection
from itertools import islice
from random import Random

from game.pack.minds.tables import Move
from game.world.grid import Cell, Position, breadth_first, cell_of, centre, squared_gap
from game.world.terrain import Terrain

PACES: dict[Move, int] = {"toward": 11, "after": 16, "away": 16, "back": 6, "about": 5, "stay": 0}
"""Distance per tick. All are below the player's, so that anyone can be caught up with."""
_CELLS: dict[Move, int] = {"away": 60, "back": 5, "about": 20}
"""How many of the nearest cells a character picks from."""


def up_to(terrain: Terrain, start: Position, subject: Position) -> tuple[Position, ...]:
    return start, *terrain.route_beside(start, cell_of(subject))


def away(
    terrain: Terrain, start: Position, subject: Position, move: Move, taken: Collection[Cell]
) -> tuple[Position, ...]:
    """A route to the farthest place from the subject that can be had without passing it."""
    gap = squared_gap(start, subject)
    ground = _Beyond(terrain.ground, subject, gap)
    nearby = islice(breadth_first(cell_of(start), ground), _CELLS[move])
    cells = [cell for cell, _ in nearby if cell not in taken]
    best = max(cells, key=lambda cell: squared_gap(centre(cell), subject), default=None)
    return _to(terrain, start, best) if best and squared_gap(centre(best), subject) > gap else (start,)


def about(
    terrain: Terrain, start: Position, home: Position, taken: Collection[Cell], chance: Random
) -> tuple[Position, ...]:
    """A route to somewhere near home, so that a stroll also brings back someone who has run off."""
    nearby = islice(breadth_first(cell_of(home), terrain.ground), _CELLS["about"])
    cells = [cell for cell, _ in nearby if cell not in taken and cell in terrain.ground]
    return _to(terrain, start, chance.choice(cells)) if cells else (start,)


def _to(terrain: Terrain, start: Position, cell: Cell) -> tuple[Position, ...]:
    return start, *terrain.route_to(start, centre(cell))


class _Beyond:
    """The ground that is no nearer to a position than a squared distance, give or take a step."""

    def __init__(self, ground: Collection[Cell], position: Position, gap: int) -> None:
        self._ground, self._position, self._gap = ground, position, gap // 2

    def __contains__(self, cell: object) -> bool:
        return (
            isinstance(cell, tuple)
            and cell in self._ground
            and squared_gap(centre(cell), self._position) >= self._gap
        )
