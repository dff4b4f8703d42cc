"""How near the target a half-built puzzle can still end.

For each want and each exact number of steps, a table holds how far its subtrees can move affect in each
of 16 directions. Tables of wants add up, and the sum outlines a polygon that holds every possible end.

There are two kinds of bounds. *Sure* bounds allow for shared steps, by-products, the border and drift,
so they never cut off a legal puzzle, and proofs rest on them. *Plain* bounds take the puzzle to be a pure
tree that stays off the border. They are much tighter, and so find most hits sooner.
"""

from __future__ import annotations

from functools import cache, cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from game.affect.plane import NEUTRAL, UNIT
from game.puzzle.grammar import Grammar
from game.puzzle.problem import Problem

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
_ACROSS, _UP = DIRECTIONS.T
_SIDES = np.array([np.where(_ACROSS < 0, 0, 2), np.where(_UP < 0, 1, 3)])
"""For each axis and direction, the side of the plane whose border shifts an end that way."""
_SLANTS = np.abs(DIRECTIONS.T)
_MOST_KEPT = 1024
_NEVER = np.float32(-1e6)  # finite, so that scaling it is harmless
IMPOSSIBLE = 1e3
"""A gap above this means that no way of finishing has an allowed number of steps."""


def _project(points: NDArray[np.float32]) -> Table:
    """Not a matrix product, whose rounding differs between machines."""
    return points[..., :1] * DIRECTIONS[:, 0] + points[..., 1:] * DIRECTIONS[:, 1]


@cache
def _lags(size: int) -> NDArray[np.intp]:
    """[n, total] -> total - n, or -1 (a table's padding row) where that is negative."""
    return np.subtract.outer(np.arange(size), np.arange(size)).T.clip(-1).astype(np.intp)


class GrammarArrays:
    """A grammar as arrays. Row `first[want]` is for meeting the want with no new step; its ways follow.

    There is a table for each want, for the empty list of wants, and for what cannot be had. Longer lists
    are built up by pairs, and each distinct pair has a table too.
    """

    def __init__(self, grammar: Grammar) -> None:
        self.first = [0, *accumulate(len(achievers) + 1 for achievers in grammar.achievers)]
        self.empty, self.never = len(grammar.subgoals), len(grammar.subgoals) + 1
        lists: dict[tuple[int, ...], int] = {(): self.empty}
        pairs: list[int] = []

        def table_of(parts: tuple[int, ...]) -> int:
            if len(parts) == 1:
                return parts[0]
            if parts not in lists:
                pairs.extend((table_of(parts[:-1]), parts[-1], len(parts)))
                lists[parts] = self.never + len(pairs) // 3
            return lists[parts]

        rows: list[int] = []
        for achievers in grammar.achievers:
            rows += (self.never, 0, 0, 0)
            for rule, output, parts in achievers:
                rows += (table_of(parts), output, *rule.affect)
        columns = np.array(rows, np.intp).reshape(-1, 4)
        self.sources, self.by_product = columns[:, 0], columns[:, 1] > 0
        self.moves = columns[:, 2:].astype(np.float32) / np.float32(UNIT)
        self.tables = self.never + 1 + len(pairs) // 3
        left, right, lengths = np.array(pairs, np.intp).reshape(-1, 3).T
        layers = [np.flatnonzero(lengths == length) for length in range(2, lengths.max(initial=1) + 1)]
        self.layers = [(left[layer], right[layer], layer + self.never + 1) for layer in layers]


class Bounds:
    def __init__(
        self,
        grammar: Grammar,
        layout: GrammarArrays,
        problem: Problem,
        lengths: tuple[int, int],
        *,
        admissible: bool,
    ) -> None:
        self._fewest, self._most = lengths
        self._admissible, self._problem, self._aimed, self.first = (
            admissible,
            problem,
            problem.target is not None,
            layout.first,
        )
        self._known: dict[tuple[int, bytes, int, bytes, float], list[float]] = {}
        moves = layout.moves
        if not self._aimed:  # one column is enough to tell which lengths are possible
            self.deltas = np.zeros((len(moves), 1), np.float32)
        elif admissible:  # four more columns: the rises and the falls of each axis, which bound clamping
            self.deltas = np.hstack([_project(moves), np.maximum(moves, 0), np.maximum(-moves, 0)])
        else:
            self.deltas = _project(moves)
        self.nothing = np.full((self._most + 2, self.deltas.shape[1]), _NEVER, np.float32)
        self.nothing[0] = 0
        free = np.array(grammar.given)
        if admissible:
            free |= np.array(grammar.shareable) & np.array(grammar.possible)
        self._fill(layout, free)
        if self._aimed:
            self._aim(float(np.sqrt((moves * moves).sum(1).max())))

    def _fill(self, layout: GrammarArrays, free: NDArray[np.bool_]) -> None:
        """Fill the tables one step count at a time, which needs no special care for cycles."""
        subgoals, most, width = len(free), self._most, self.deltas.shape[1]
        sources = (
            layout.sources if self._admissible else np.where(layout.by_product, layout.never, layout.sources)
        )
        tables = np.empty((most + 1, layout.tables, width), np.float32)
        tables[0] = tables[:, layout.empty : layout.never + 1] = _NEVER
        tables[0, np.flatnonzero(free)] = tables[0, layout.empty] = 0
        rows = np.empty((most + 1, len(sources), width), np.float32)
        starts = np.array(layout.first[:-1])
        rows[0] = _NEVER
        rows[0, starts] = 0
        halves = [np.empty((3, most, len(into), width), np.float32) for _, _, into in layout.layers]
        for n in range(most):
            for (lefts, rights, into), (left, right, sums) in zip(layout.layers, halves, strict=True):
                tables[n].take(lefts, 0, left[n], "clip")
                tables[n].take(rights, 0, right[n], "clip")
                tables[n, into] = np.add(left[: n + 1], right[n::-1], out=sums[: n + 1]).max(0)
            tables[n].take(sources, 0, rows[n + 1], "clip")
            rows[n + 1] += self.deltas
            np.maximum.reduceat(rows[n + 1], starts, out=tables[n + 1, :subgoals])
        self._tables, self._rows = tables, rows

    def _aim(self, longest: float) -> None:
        """For each length of puzzle: the move wanted, and how drift scales and blurs the sum of the steps."""
        problem, drift = self._problem, self._problem.drift
        idle = problem.trace([NEUTRAL] * self._most)
        wanted = [(problem.target or NEUTRAL).minus(point).floats() for point in idle]
        self._wanted = _project(np.array(wanted, np.float32))[:, None]
        keep = 1.0 if drift is None else drift.keep / UNIT
        oldest = np.array(
            [1.0, *accumulate([keep] * (self._most - 1), float.__mul__, initial=1.0)], np.float32
        )
        counts = np.arange(len(oldest), dtype=np.float32)
        self._scale = ((1 + oldest) / 2)[:, None, None]
        self._blur = ((1 - oldest) / 2 * longest * (counts if self._admissible else np.sqrt(counts) / 3))[
            :, None
        ]

    def joined(self, subgoal: int, rest: Table, used: int) -> Table:
        """The table of one more want on top of `rest`, for the steps that are left."""
        size = self._most - used + 1
        joined = np.empty((size + 1, rest.shape[1]), np.float32)
        (self._tables[:size, subgoal, None] + rest[_lags(size)]).max(0, out=joined[:size])
        joined[size] = _NEVER
        return joined

    def gaps(self, subgoal: int, rest: Table, used: int, moved: Table, radius: float) -> list[float]:
        """For each row of a want, a least distance from the target; negative if it lies inside the outline.

        `used` steps have `moved` so far, and `rest` is the table of the other open wants. Answers are kept,
        because walks that begin again pass through the same drafts.
        """
        key = subgoal, rest.tobytes(), used, moved.tobytes(), radius
        if key not in self._known:
            if len(self._known) >= _MOST_KEPT:
                self._known.clear()
            self._known[key] = self._gaps(subgoal, rest, used, moved, radius)
        return self._known[key]

    def _gaps(self, subgoal: int, rest: Table, used: int, moved: Table, radius: float) -> list[float]:
        size, skip = self._most - used + 1, max(0, self._fewest - used)
        rows = self._rows[:size, None, self.first[subgoal] : self.first[subgoal + 1]]
        totals = (rows + rest[_lags(size)[:, skip:], None]).max(0) + moved
        if not self._aimed:
            return [-reach for reach in totals[..., 0].max(0).tolist()]
        lengths, drifts = slice(used + skip, None), self._problem.drift is not None
        reach = totals[..., :_COUNT] * self._scale[lengths] if drifts else totals[..., :_COUNT]
        if self._admissible:
            reach = reach + self._clamping(totals[..., _COUNT:], radius)
        gaps = (self._wanted[lengths] - reach).max(2)
        found: list[float] = (gaps - self._blur[lengths] if drifts else gaps).min(0).tolist()
        return found

    def _clamping(self, swings: Table, radius: float) -> Table:
        """How much further the border can shift the end in each direction.

        What overshoots a side is lost, which moves the end away from that side. It matters only if the
        steps can also come back from there to within `radius` of the target.
        """
        problem = self._problem
        lost = np.maximum(self._nearest + swings - 1, 0)
        if not lost.any():
            return lost[..., :1]
        if problem.drift is None and problem.target is not None:
            valence, arousal = problem.target.floats()
            back = np.array([1 - valence, 1 - arousal, 1 + valence, 1 + arousal], np.float32)
            lost *= swings[..., [2, 3, 0, 1]] + np.float32(radius + 1e-4) >= back
        shifts = lost.take(_SIDES, -1) * _SLANTS
        shift: Table = shifts[..., 0, :] + shifts[..., 1, :]
        return shift

    @cached_property
    def _nearest(self) -> Table:
        """How far toward each side of the plane the affect can be before any step."""
        problem = self._problem
        points = [problem.situation.affect, *([problem.drift.rest] if problem.drift else [])]
        starts = np.array([point.floats() for point in points], np.float32)
        nearest: Table = np.hstack([starts, -starts]).max(0)
        return nearest
