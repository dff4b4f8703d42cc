"""The barriers along the edges of the endless world's tiles.

A barrier winds from one side of its edge to the other. Its course depends only on the seed and the edge, so
the two tiles agree on it. What lies between it and the edge is scrub, so the gate is the only way over.
"""

import numpy as np

from game.pack.locks.model import Lock
from game.pack.tiles import Tile
from game.streams import stream
from game.world.endless_regions import next_to, pair_of
from game.world.grid import BarredEdge, Cell, Grid, PlacedGate
from game.world.land.borders import FILL
from game.world.land.buffer import LandBuffer
from game.world.land.noise import FULL, Numbers, cells_of, grown, noise

_SWING = 4, 3
"""How far a barrier strays to the east or west, and to the north or south."""
_BEND = 8
"""The length of one bend, in cells."""
_RUN, _JOG = 4, 2
"""A wall runs straight for at least so many cells, and stands that far off the edge where there is room."""
_NARROW = "flame", "dark"
"""These are two cells wide, as their pictures spread. A wall is one, and the rest are three."""
_VERGE = 2
"""Nothing grows within so many cells, where it would hide the barrier."""


def bar_edge(land: LandBuffer, seed: int, at: Cell, side: Cell, lock: Lock, port: Cell | None) -> BarredEdge:
    """Paint a lock's barrier along one side of a tile, with a gate where the road leaves by `port`."""
    across, along = (land.xs, land.ys) if side[0] else (land.ys, land.xs)
    # The first line of the east or south tile is 0, and the last of the other is -1.
    depth = across if sum(side) < 0 else across - across.max() - 1
    middle, fill = port and port[1 if side[0] else 0], FILL[lock.barrier]
    course = _course(seed, at, side, int(along.max()) + 1, middle, fill)
    low, high = (pick(course[:-1], course[1:])[along] for pick in (np.minimum, np.maximum))
    if fill is not Tile.WALL:
        wide = True if middle is None else abs(along - middle) > 1
        low, high = low - (wide & (lock.barrier not in _NARROW)), high + (wide & (low == high))
    barrier = (low <= depth) & (depth <= high)
    low, high = np.minimum(low, 0), np.maximum(high, -1)
    between = ~barrier & (low <= depth) & (depth <= high)
    verge = (low - _VERGE <= depth) & (depth <= high + _VERGE)
    land.paint(verge & land.where(Tile.WATER, Tile.CLIFF) & ~land.where(fill), Tile.GRASS)
    gate = None
    if port is not None and middle is not None:
        gate = _gate(lock, side, port)
        barrier &= abs(along - middle) > len(gate.cells) // 2
    barrier &= ~land.fixed
    land.paint(barrier, fill)
    land.paint(between, Tile.THICKET)
    land.fixed |= barrier | between
    land.clear |= verge
    if middle is not None:
        porch = (abs(depth) <= 2) & (abs(along - middle) <= 1)
        land.paint(porch, Tile.SAND if fill is Tile.WATER else Tile.GRASS)
        land.clear |= grown(porch, 2)
    return BarredEdge(side, lock.id, lock.barrier, tuple(cells_of(barrier)), gate)


def line_of(seed: int, at: Cell, grid: Grid, edge: BarredEdge) -> list[Cell]:
    """The middle of a barrier from end to end, counted from its tile, whether or not the other exists."""
    axis, size = int(edge.side[0] != 0), (grid.width, grid.height)
    gate = edge.gate.post[axis] if edge.gate else None
    course = _course(seed, at, edge.side, size[axis], gate, FILL[edge.barrier])
    depths = (course + size[1 - axis] * (sum(edge.side) > 0)).tolist()
    return [(depth, step) if axis else (step, depth) for step, depth in enumerate(depths)]


def _course(seed: int, at: Cell, side: Cell, length: int, gate: int | None, fill: Tile) -> Numbers:
    """How far east or south of the edge the barrier is at each step. That is 0 at corners and gates."""
    steps, swing = np.arange(length + 1, dtype=np.int64), _SWING[side[1] != 0]
    first, second = pair_of(at, next_to(at, side))
    own = stream(seed, "course", *first, *second).getrandbits(31)
    free = (noise(own, steps, steps * 0, _BEND) - FULL // 2) * (3 * swing) // FULL
    slack = np.minimum(np.minimum(steps, length - steps) // 2, swing)
    if gate is not None:
        slack = np.minimum(slack, np.maximum(abs(2 * (steps - gate) - 1) // 3 - 1, 0))
    if fill is not Tile.WALL:
        return np.clip(free, -slack, slack)
    slack = slack[:-1].reshape(-1, _RUN).min(axis=1)
    runs = _JOG * np.sign(free[:-1:_RUN]) * (slack > 0)
    # The last step is a buttress, which joins two walls that would meet only at a corner's point.
    return np.append(runs.repeat(_RUN), -1)


def _gate(lock: Lock, side: Cell, port: Cell) -> PlacedGate:
    x, y = post = next_to(port, side) if sum(side) > 0 else port
    spread = (0,) if lock.barrier in ("door", "bridge") else (0, -1, 1)
    cells = tuple((x + abs(side[1]) * step, y + abs(side[0]) * step) for step in spread)
    return PlacedGate(0, 1, lock.id, lock.barrier, cells, post)
