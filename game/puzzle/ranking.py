"""Choosing among the puzzles that hit.

Puzzles are drawn at random until one has no flaw, or the draws run out and the least flawed is taken.
Each concern is waived now and then, the graver ones more rarely, so every puzzle that hits can come up.
Waiving, unlike a weight on each puzzle, does not let many flawed puzzles crowd out a few good ones.
"""

import math
from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from game.affect.paths import FOLLOWS, path_fit
from game.affect.plane import UNIT, Point
from game.puzzle.backtracking import ANYWHERE, DepthFirstSearch, SearchSpace
from game.puzzle.jobs import Work
from game.puzzle.linearize import ends
from game.puzzle.lookahead import Future, look_ahead
from game.puzzle.problem import Candidate, Problem
from game.puzzle.restarts import RestartSearch, rank_randomly
from game.puzzle.solvability import find_solution
from game.puzzle.telling import retold
from game.rules.apply import rule_of
from game.streams import stream

_DRAWS = 32
_REPEATS = 7  # draws in a row that bring nothing new
_CHOICE_NODES = 5_000  # nodes spent on choosing, once there is a hit
_BATCH = 1_200  # divided by the number of rules, the puzzles to compare: large grammars cost more to judge
_ORDER_NODES = 600  # nodes for each look at other orders
_SHORTCUT_NODES = 150  # nodes for each look for a shortcut
_STRONG = UNIT // 4  # the valence of a strong kindness or cruelty


class _Flaws(NamedTuple):
    """A puzzle's own flaws, gravest first; 0 is none. All are less grave than a bad `Future`."""

    shortcut: int
    order_matters: int
    off_path: int
    tone: int
    mixed: int
    familiar: int


_FUTURE_WAIVED = 0.08  # the chance of ignoring later misses; stranding the player is never ignored
_WAIVED = (0.12, 0.16, 0.2, 0.06, 0.3, 0.1)  # the chance of ignoring each of `_Flaws`


def choose(
    space: SearchSpace, hits: RestartSearch, first: Candidate, rng: Random, budget: int
) -> Work[Candidate]:
    """Pick the least flawed hit. It overruns its share of `budget` only while all would strand the player."""
    judged: list[tuple[Future, _Flaws, Candidate]] = []
    spent, allowance = 0, min(_CHOICE_NODES, budget // 5)

    def over_budget() -> bool:
        return spent > allowance

    for cost in _judge(space, hits, first, judged, rng, over_budget):
        yield cost
        spent += cost
        if over_budget() and any(not future.strands for future, _, _ in judged):
            break
    return min(judged, key=lambda entry: entry[:2])[2]


def _judge(
    space: SearchSpace,
    hits: RestartSearch,
    first: Candidate,
    judged: list[tuple[Future, _Flaws, Candidate]],
    rng: Random,
    over_budget: Callable[[], bool],
) -> Work[None]:
    """Draw puzzles in batches, and score them into `judged`. Looking ahead costs most, so it comes last."""
    counts_future = rng.random() >= _FUTURE_WAIVED
    counted = _Flaws(*(rng.random() >= chance for chance in _WAIVED))
    size = _DRAWS // 2 if space.problem.area.path else max(2, _BATCH // max(120, len(space.grammar.rules)))
    batch: list[tuple[_Flaws, Candidate]] = []
    seen, repeats = set(), 0
    for draw in range(1, _DRAWS + 1):
        found = first if draw == 1 else (yield from hits.draw(_CHOICE_NODES // 4))
        repeats += 1
        if found is not None and found.steps not in seen:
            seen.add(found.steps)
            repeats = 0
            found = yield from retold(space.problem, found, rng)
            batch.append(((yield from _flaws(space, found, counted)), found))
        last = found is None or draw == _DRAWS or repeats == _REPEATS
        if last or over_budget() or len(batch) >= size or (batch and not any(batch[-1][0])):
            for flaws, candidate in sorted(batch, key=lambda entry: entry[0]):
                future = yield from look_ahead(space.problem, candidate, rng)
                judged.append((future if counts_future else Future(future.strands), flaws, candidate))
                if not any(judged[-1][0]):
                    return
            batch.clear()
        if last:
            return


def _flaws(space: SearchSpace, found: Candidate, counted: _Flaws) -> Work[_Flaws]:
    problem = space.problem
    deltas = [rule_of(problem.pack, step).affect for step in found.steps]
    valences = [delta.valence for delta in deltas]
    steered = problem.pack.director is not None and any(step.outcome for step in found.steps)
    fit = 1.0 if problem.area.path is None else path_fit(problem.area.path, found.trace)
    return _Flaws(
        counted.shortcut and (yield from _has_shortcut(space, found)),
        counted.order_matters and not steered and (yield from _order_matters(problem, found, deltas)),
        counted.off_path and max(0, math.ceil((FOLLOWS - fit) * 5)),
        counted.tone and problem.tone_faults(deltas),
        counted.mixed
        and not problem.wants_reversal
        and max(valences) >= _STRONG
        and min(valences) <= -_STRONG,
        counted.familiar and 3 * len(problem.avoid.intersection(found.rules)) // (len(found.steps) + 1),
    )


def _has_shortcut(space: SearchSpace, found: Candidate) -> Work[bool]:
    """Whether a short search finds that the rules on offer reach the goal in fewer steps.

    Shorter trees are quick to find backward. Only shared or repeated steps allow a solution that is no tree.
    """
    problem, shorter, rng = space.problem, space.shorter(found), stream(0, "shortcut")
    dfs = DepthFirstSearch(shorter, rank_randomly(problem, rng), rng, ANYWHERE, admissible=False)
    yield from dfs.search(_SHORTCUT_NODES)
    rules = space.grammar.rules
    if dfs.last_found or len(rules) > 2 * _SHORTCUT_NODES:  # a forward search would not get past one step
        return dfs.last_found is not None
    if not any(space.grammar.shareable) and not space.repeats:
        return False
    solution = yield from find_solution(
        problem.pack,
        problem.area,
        shorter.problem.situation,
        found.rules,
        most=shorter.most,
        budget=_SHORTCUT_NODES,
    )
    return solution.answer == "yes"


def _order_matters(problem: Problem, found: Candidate, deltas: Sequence[Point]) -> Work[bool]:
    """Whether some order of the branches misses. The last step stays last."""
    before = [sum(1 << step for step in earlier) for earlier in found.needs]
    before[-1] = (1 << len(before) - 1) - 1
    for end in islice(ends(problem, deltas, before, range(len(before))), _ORDER_NODES):
        yield 1
        if end is not None and not problem.hits(end[1]):
            return True
    return False
