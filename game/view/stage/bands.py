"""Long barriers of flame and of darkness: which of their cells are in view, and how each flickers."""

import math
from collections.abc import Mapping

from game.view.stage.camera import Camera, Spot
from game.view.stage.land import CHUNK
from game.view.stage.light import Lamp
from game.world.grid import Cell

BANDS = "flame", "dark"
"""The barriers that no tile pictures."""

_OVERHANG = 2
"""How many tiles beyond the screen a cell's picture or its light may be, and still show."""
_LEAST_LIT = 4
"""A chunk with fewer flames than this has no lamp of its own."""


class Bands:
    """The cells of such barriers, kept by chunk so that a frame looks only at those near the camera."""

    def __init__(self, cells: Mapping[Cell, str]) -> None:
        self._chunks: dict[tuple[str, Cell], list[Cell]] = {}
        for (x, y), barrier in cells.items():
            self._chunks.setdefault((barrier, (x // CHUNK, y // CHUNK)), []).append((x, y))
        self._in_view: list[Cell] = []
        self.near: dict[str, list[Cell]] = {barrier: [] for barrier in BANDS}

    def update(self, camera: Camera) -> None:
        if self._chunks and (chunks := camera.chunks(_OVERHANG)) != self._in_view:
            self._in_view = chunks
            self.near = {
                barrier: [cell for chunk in chunks for cell in self._chunks.get((barrier, chunk), ())]
                for barrier in BANDS
            }

    def lamps(self) -> list[Lamp]:
        """One for each chunk of flame, as a lamp costs more than many flames."""
        fires = (self._chunks.get(("flame", chunk), ()) for chunk in self._in_view)
        return [
            Lamp((sum(x for x, _ in fire) / len(fire) + 0.5, sum(y for _, y in fire) / len(fire) + 0.3), 7)
            for fire in fires
            if len(fire) >= _LEAST_LIT
        ]

    def watching(self) -> list[Cell]:
        """The cells of darkness that have eyes."""
        return [cell for cell in self.near["dark"] if phase(cell) < 0.22]


def phase(cell: Cell) -> float:
    """A fixed number from 0 to 1, unlike its neighbours'."""
    return (cell[0] * 0.37 + cell[1] * 0.61 + cell[0] * cell[1] * 0.13) % 1


def flame_at(cell: Cell, clock: float) -> tuple[Spot, float]:
    """The foot of a cell's flame, and its share of its full height."""
    own = phase(cell)
    foot = cell[0] + 0.3 + 0.4 * own, cell[1] + 0.75 + 0.18 * (own * 7 % 1)
    return foot, 0.75 + 0.25 * (own * 3 % 1) + 0.13 * math.sin(clock * 6 + own * 40)


def eyes_at(cell: Cell, clock: float) -> Spot | None:
    """Where a cell's eyes are, unless they are shut."""
    x, y = cell
    return (x + 0.5, y + 0.2 + 0.3 * (x % 2)) if math.sin(clock * 0.9 + x * 2.3 + y * 4.1) > -0.6 else None
