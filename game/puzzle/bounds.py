"""How near the target a half-built puzzle can still end.

For each want and each exact number of steps, a table holds how far its subtrees can move affect in each
of 16 directions. Tables of wants add up, and the sum outlines a polygon that holds every possible end.

There are two kinds of bounds. *Sure* bounds allow for shared steps, by-products, the border and drift,
so they never cut off a legal puzzle, and proofs rest on them. *Plain* bounds take the puzzle to be a pure
tree that stays off the border. They are much tighter, and so find most hits sooner.
"""

from __future__ import annotations

from functools import cache
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from game.affect.plane import NEUTRAL, UNIT
from game.puzzle.brief import Brief
from game.puzzle.grammar import Grammar

Table = NDArray[np.float32]

_QUARTER = [(1.0, 0.0), (0.923879, 0.382683), (0.707106, 0.707106), (0.382683, 0.923879)]
DIRECTIONS = np.array(
    _QUARTER
    + [(-y, x) for x, y in _QUARTER]
    + [(-x, -y) for x, y in _QUARTER]
    + [(y, -x) for x, y in _QUARTER],
    np.float32,
)
_COUNT = len(DIRECTIONS)
_NEVER = np.float32(-1e6)  # finite, so that scaling it is harmless
IMPOSSIBLE = 1e3
"""A gap above this means that no way of finishing has an allowed number of steps."""


def _project(points: NDArray[np.float32]) -> Table:
    """Not a matrix product, whose rounding differs between machines."""
    return points[..., :1] * DIRECTIONS[:, 0] + points[..., 1:] * DIRECTIONS[:, 1]


@cache
def _lags(size: int) -> NDArray[np.intp]:
    """[n, total] -> total - n, or -1 (a table's padding row) where that is negative."""
    return np.maximum(np.arange(size) - np.arange(size)[:, None], -1)


class Bounds:
    """Row `first[want]` stands for meeting the want with no new step; its ways follow in order."""

    def __init__(self, grammar: Grammar, brief: Brief, fewest: int, most: int, *, sure: bool) -> None:
        self.sure, self._fewest, self._most, self._brief = sure, fewest, most, brief
        self.first = [0, *accumulate(len(ways) + 1 for ways in grammar.ways)]
        affects = chain.from_iterable([NEUTRAL, *(way.rule.affect for way in ways)] for ways in grammar.ways)
        moves = np.fromiter(chain.from_iterable(affects), np.float32).reshape(-1, 2) / np.float32(UNIT)
        self.deltas = _project(moves)
        if sure:  # four more columns: the rises and the falls of each axis, which bound clamping
            self.deltas = np.hstack([self.deltas, np.maximum(moves, 0), np.maximum(-moves, 0)])
        self.nothing = np.full((most + 2, self.deltas.shape[1]), _NEVER, np.float32)
        self.nothing[0] = 0
        self._fill(grammar)
        self._aim(float(np.sqrt((moves * moves).sum(1).max())))

    def _fill(self, grammar: Grammar) -> None:
        """Fill the tables one step count at a time, which needs no special care for cycles.

        Lists of several wants are built up by pairs, and each distinct pair has a table too.
        """
        wants, width = len(grammar.wants), self.deltas.shape[1]
        empty, barred = wants, wants + 1
        lists: dict[tuple[int, ...], int] = {(): empty}
        pairs: list[tuple[int, int, int]] = []

        def table_of(parts: tuple[int, ...]) -> int:
            if len(parts) == 1:
                return parts[0]
            if parts not in lists:
                pairs.append((table_of(parts[:-1]), parts[-1], len(parts)))
                lists[parts] = barred + len(pairs)
            return lists[parts]

        sources = []
        for ways in grammar.ways:
            sources.append(barred)
            sources += [table_of(way.parts) if self.sure or not way.output else barred for way in ways]
        left, right, lengths = np.array(pairs, np.intp).reshape(-1, 3).T
        layers = [np.flatnonzero(lengths == length) for length in range(2, lengths.max(initial=1) + 1)]
        layers_in = [(left[layer], right[layer], layer + barred + 1) for layer in layers]
        halves = [np.empty((2, self._most, len(layer), width), np.float32) for layer in layers]

        tables = np.full((self._most + 1, barred + 1 + len(pairs), width), _NEVER, np.float32)
        rows = np.empty((self._most + 1, len(sources), width), np.float32)
        free = np.array(grammar.given)
        if self.sure:
            free |= np.array(grammar.shareable) & np.array(grammar.possible)
        tables[0, np.flatnonzero(free)] = tables[0, empty] = 0
        starts, source = np.array(self.first[:-1]), np.array(sources)
        rows[0] = _NEVER
        rows[0, starts] = 0
        for n in range(self._most):
            for (lefts, rights, into), half in zip(layers_in, halves, strict=True):
                half[0, n], half[1, n] = tables[n].take(lefts, 0), tables[n].take(rights, 0)
                tables[n, into] = (half[0, : n + 1] + half[1, n::-1]).max(0)
            np.add(tables[n].take(source, 0), self.deltas, out=rows[n + 1])
            tables[n + 1, :wants] = np.maximum.reduceat(rows[n + 1], starts)
        self._tables, self._rows = tables[:, :wants], rows

    def _aim(self, longest: float) -> None:
        """For each length of puzzle: the move wanted, and how drift scales and blurs the sum of the steps."""
        brief, drift = self._brief, self._brief.drift
        idle = brief.trace([NEUTRAL] * self._most)
        wanted = [(brief.target or NEUTRAL).minus(point).floats() for point in idle]
        self._wanted = _project(np.array(wanted, np.float32))[:, None]
        keep = 1.0 if drift is None else drift.keep / UNIT
        oldest = np.array(
            [1.0, *accumulate([keep] * (self._most - 1), float.__mul__, initial=1.0)], np.float32
        )
        counts = np.arange(len(oldest), dtype=np.float32)
        self._scale = ((1 + oldest) / 2)[:, None, None]
        self._blur = ((1 - oldest) / 2 * longest * (counts if self.sure else np.sqrt(counts) / 3))[:, None]

    def joined(self, want: int, rest: Table, used: int) -> Table:
        """The table of one more want on top of `rest`, for the steps that are left."""
        size = self._most - used + 1
        joined = np.empty((size + 1, rest.shape[1]), np.float32)
        (self._tables[:size, want, None] + rest[_lags(size)]).max(0, out=joined[:size])
        joined[size] = _NEVER
        return joined

    def gaps(self, want: int, rest: Table, used: int, moved: Table, radius: float) -> list[float]:
        """For each row of a want, a least distance from the target; negative if it lies inside the outline.

        `used` steps have `moved` so far, and `rest` is the table of the other open wants.
        """
        size, skip = self._most - used + 1, max(0, self._fewest - used)
        rows = self._rows[:size, None, self.first[want] : self.first[want + 1]]
        totals = (rows + rest[_lags(size)[:, skip:], None]).max(0) + moved
        lengths, drifts = slice(used + skip, None), self._brief.drift is not None
        reach = totals[..., :_COUNT] * self._scale[lengths] if drifts else totals[..., :_COUNT]
        if self.sure:
            reach = reach + self._clamping(totals[..., _COUNT:], radius)
        gaps = (self._wanted[lengths] - reach).max(2)
        found: list[float] = (gaps - self._blur[lengths] if drifts else gaps).min(0).tolist()
        return found

    def _clamping(self, swings: Table, radius: float) -> Table:
        """How much further the border can shift the end in each direction.

        What overshoots a side is lost, which moves the end away from that side. It matters only if the
        steps can also come back from there to within `radius` of the target.
        """
        brief = self._brief
        valence, arousal = brief.situation.affect.floats()
        nearest = np.array([valence, arousal, -valence, -arousal], np.float32)
        if brief.drift is not None:
            valence, arousal = brief.drift.rest.floats()
            nearest = np.maximum(nearest, np.array([valence, arousal, -valence, -arousal], np.float32))
        lost = np.maximum(nearest + swings - 1, 0)
        if not lost.any():
            return lost[..., :1]
        if brief.drift is None and brief.target is not None:
            valence, arousal = brief.target.floats()
            back = np.array([1 - valence, 1 - arousal, 1 + valence, 1 + arousal], np.float32)
            lost *= swings[..., [2, 3, 0, 1]] + np.float32(radius + 1e-4) >= back
        across, up = DIRECTIONS.T
        return np.maximum(lost[..., 0:1] * -across, lost[..., 2:3] * across) + np.maximum(
            lost[..., 1:2] * -up, lost[..., 3:4] * up
        )
