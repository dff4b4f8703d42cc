"""Bounds on how near the target a partial plan can still end.

For each subgoal and each exact number of steps, a table holds how far its subtrees can move affect in each of
16 directions. The tables of subgoals add up, and the sum outlines a polygon that holds every possible end.

There are two kinds of bounds. *Admissible* bounds allow for shared steps, by-products, the border and drift,
so they never prune a legal puzzle, and proofs rest on them. *Heuristic* bounds assume a pure tree that stays
off the border. They are much tighter, and so find most hits sooner.
"""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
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
"""For each axis and direction, the side of the plane at which clamping shifts an end in that direction."""
_OPPOSITES = np.array([2, 3, 0, 1])
_SLANTS = np.abs(DIRECTIONS.T)
_CACHE_SIZE = 1024
_FEW_ROWS = 3_000  # over all step counts; larger tables are not worth the memory to keep
_most, _least = np.maximum.reduce, np.minimum.reduce  # on small arrays, much quicker than `max` and `min`
_NEVER = np.float32(-1e6)  # finite, so that scaling it is harmless
IMPOSSIBLE = 1e3
"""A gap above this means that the plan cannot be finished in an allowed number of steps."""


def _project(points: NDArray[np.float32]) -> Table:
    """Each point's extent in each direction. Not a matrix product, which rounds differently by machine."""
    return points[..., :1] * DIRECTIONS[:, 0] + points[..., 1:] * DIRECTIONS[:, 1]


@cache
def _lags(count: int, first: int, size: int) -> NDArray[np.intp]:
    """[n, total - first] -> total - n, or -1 (a table's padding row) where that is negative."""
    return np.ascontiguousarray((np.arange(first, size) - np.arange(count)[:, None]).clip(-1), np.intp)


class GrammarArrays:
    """A grammar as arrays. Row `first[subgoal]` meets the subgoal with no new step; its achievers follow.

    There is a table for each subgoal, for the empty list of subgoals, and for what cannot be had. Longer
    lists are built up by pairs, and each distinct pair has a table too.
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
        for subgoal, achievers in enumerate(grammar.achievers):
            rows += (self.never, 0, 0, 0)
            repair = subgoal == grammar.repair  # like a by-product, it is no part of a pure tree
            for achiever in achievers:
                rows += (table_of(achiever.brings), achiever.output or repair, *achiever.rule.affect)
        columns = np.array(rows, np.intp).reshape(-1, 4)
        self.sources, self.by_product = columns[:, 0], columns[:, 1] > 0
        self.moves = columns[:, 2:].astype(np.float32) / np.float32(UNIT)
        self.tables = self.never + 1 + len(pairs) // 3
        left, right, lengths = np.array(pairs, np.intp).reshape(-1, 3).T
        layers = [np.flatnonzero(lengths == length) for length in range(2, lengths.max(initial=1) + 1)]
        self.layers = [(left[layer], right[layer], layer + self.never + 1) for layer in layers]
        self._shape = self.first, pairs, self.sources.tobytes(), self.by_product.tobytes()

    def __eq__(self, other: object) -> bool:
        """Whether the grammars are alike but for their rules' affects."""
        return isinstance(other, GrammarArrays) and self._shape == other._shape

    def __hash__(self) -> int:
        return hash(self._shape[2])


def _filled(
    arrays: GrammarArrays, moves: bytes, given: bytes, most: int, admissible: bool
) -> tuple[Table, Table, list[int]]:
    """The tables of subgoals and of rows, and how many step counts from 0 up each subgoal may have.

    They are filled one step count at a time, which needs no special care for cycles.
    """
    deltas, free = (
        np.frombuffer(moves, np.float32).reshape(len(arrays.sources), -1),
        np.frombuffer(given, bool),
    )
    subgoals, width = len(free), deltas.shape[1]
    sources = arrays.sources if admissible else np.where(arrays.by_product, arrays.never, arrays.sources)
    tables = np.empty((most + 1, arrays.tables, width), np.float32)
    tables[0] = tables[:, arrays.empty : arrays.never + 1] = _NEVER
    tables[0, np.flatnonzero(free)] = tables[0, arrays.empty] = 0
    rows = np.empty((most + 1, len(sources), width), np.float32)
    starts = np.array(arrays.first[:-1])
    rows[0] = _NEVER
    rows[0, starts] = 0
    halves = [np.empty((3, most, len(into), width), np.float32) for _, _, into in arrays.layers]
    for n in range(most):
        for (lefts, rights, into), (left, right, sums) in zip(arrays.layers, halves, strict=True):
            tables[n].take(lefts, 0, left[n], "clip")
            tables[n].take(rights, 0, right[n], "clip")
            tables[n, into] = _most(np.add(left[: n + 1], right[n::-1], sums[: n + 1]))
        tables[n].take(sources, 0, rows[n + 1], "clip")
        rows[n + 1] += deltas
        np.maximum.reduceat(rows[n + 1], starts, out=tables[n + 1, :subgoals])
    possible = tables[:, :subgoals, 0] > -IMPOSSIBLE
    return tables, rows, (1 + _most(possible * np.arange(most + 1)[:, None])).tolist()


_filled_once = lru_cache(maxsize=32)(_filled)
"""Looking ahead comes to the same areas again and again."""


class Bounds:
    """One problem's tables, either admissible or heuristic, and the gaps to the target that they give."""

    def __init__(
        self,
        grammar: Grammar,
        arrays: GrammarArrays,
        problem: Problem,
        lengths: tuple[int, int],
        *,
        admissible: bool,
    ) -> None:
        self._fewest, self._most = lengths
        self._admissible, self._problem, self.first = admissible, problem, arrays.first
        self._aimed = problem.target is not None
        self._cache: dict[tuple[int, bytes, int, bytes, float], dict[int, float]] = {}
        self._joins: dict[tuple[int, bytes, int], Table] = {}
        moves = arrays.moves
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
        fill = _filled if len(moves) * self._most > _FEW_ROWS else _filled_once
        self._tables, self._rows, self._lengths = fill(
            arrays, self.deltas.tobytes(), free.tobytes(), self._most, admissible
        )
        if self._aimed:
            self._aim(float(np.sqrt((moves * moves).sum(1).max())))

    def _aim(self, longest: float) -> None:
        """For each length of puzzle, work out the move to the target, and how drift scales and blurs sums."""
        problem, drift = self._problem, self._problem.drift
        idle = problem.trace([NEUTRAL] * self._most)
        to_target = [(problem.target or NEUTRAL).minus(point).floats() for point in idle]
        self._to_target = _project(np.array(to_target, np.float32))[:, None]
        keep = 1.0 if drift is None else drift.keep / UNIT
        oldest = np.array(
            [1.0, *accumulate([keep] * (self._most - 1), float.__mul__, initial=1.0)], np.float32
        )
        counts = np.arange(len(oldest), dtype=np.float32)
        self._scale = ((1 + oldest) / 2)[:, None, None]
        spread = counts if self._admissible else np.sqrt(counts) / 3
        self._blur = ((1 - oldest) / 2 * longest * spread)[:, None]

    def joined(self, subgoal: int, rest: Table, used: int) -> Table:
        """The table of one more subgoal on top of `rest`, for the steps that are left."""
        if (key := (subgoal, rest.tobytes(), used)) not in self._joins:
            if len(self._joins) >= _CACHE_SIZE:
                self._joins.clear()
            size = self._most - used + 1
            own = self._tables[: min(size, self._lengths[subgoal]), subgoal, None]
            joined = self._joins[key] = np.empty((size + 1, rest.shape[1]), np.float32)
            _most(own + rest.take(_lags(len(own), 0, size), 0), out=joined[:size])
            joined[size] = _NEVER
        return self._joins[key]

    def gaps(self, subgoal: int, rest: Table, used: int, moved: Table, radius: float) -> Mapping[int, float]:
        """A lower bound on the miss for each row of a subgoal that may end within `radius`.

        It is negative if the target is in the polygon. `used` steps have `moved` affect so far, and `rest` is
        the table of the other open conditions. Restarts pass through the same plans, so answers are cached.
        """
        key = subgoal, rest.tobytes(), used, moved.tobytes(), radius
        if (found := self._cache.get(key)) is None:
            if len(self._cache) >= _CACHE_SIZE:
                self._cache.clear()
            gaps = self._gaps(subgoal, rest, used, moved, radius)
            found = self._cache[key] = {row: gap for row, gap in enumerate(gaps) if gap <= radius}
        return found

    def _gaps(self, subgoal: int, rest: Table, used: int, moved: Table, radius: float) -> list[float]:
        size, skip = self._most - used + 1, max(0, self._fewest - used)
        count = min(size, self._lengths[subgoal])
        rows = self._rows[:count, None, self.first[subgoal] : self.first[subgoal + 1]]
        totals = _most(rows + rest.take(_lags(count, skip, size), 0)[:, :, None])
        if not self._aimed:
            return [-reach for reach in _most(totals).ravel().tolist()]
        totals += moved
        lengths, drifts = slice(used + skip, None), self._problem.drift is not None
        reach = totals[..., :_COUNT] if self._admissible else totals
        reach = reach * self._scale[lengths] if drifts else reach
        if self._admissible:
            reach = reach + self._clamping(totals[..., _COUNT:], radius)
        gaps = _most(self._to_target[lengths] - reach, 2)
        found: list[float] = _least(gaps - self._blur[lengths] if drifts else gaps).tolist()
        return found

    def _clamping(self, swings: Table, radius: float) -> Table:
        """How much further the border can shift the end in each direction.

        What overshoots a side is lost, which moves the end away from that side. It matters only if the
        steps can also come back from there to within `radius` of the target.
        """
        problem = self._problem
        lost = np.maximum(self._nearest + swings - 1, 0)
        if not np.count_nonzero(lost):
            return lost[..., :1]
        if problem.drift is None:
            lost *= swings.take(_OPPOSITES, -1) + np.float32(radius + 1e-4) >= self._back
        shifts = lost.take(_SIDES, -1) * _SLANTS
        shift: Table = shifts[..., 0, :] + shifts[..., 1, :]
        return shift

    @cached_property
    def _back(self) -> Table:
        """The distance from each side of the plane to the target."""
        valence, arousal = (self._problem.target or NEUTRAL).floats()
        return np.array([1 - valence, 1 - arousal, 1 + valence, 1 + arousal], np.float32)

    @cached_property
    def _nearest(self) -> Table:
        """How far toward each side of the plane the affect can be before any step."""
        problem = self._problem
        points = [problem.situation.affect, *([problem.drift.rest] if problem.drift else [])]
        starts = np.array([point.floats() for point in points], np.float32)
        nearest: Table = np.hstack([starts, -starts]).max(0)
        return nearest
