"""Choosing among the puzzles that hit.

Puzzles are drawn at random until one has no flaw, or the draws run out and the least flawed is taken.
Each concern is waived now and then, the graver ones more rarely, so every puzzle that hits can come up.
Waiving, unlike a weight on each puzzle, does not let many flawed puzzles crowd out a few good ones.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from game.affect.paths import FOLLOWS, path_fit
from game.affect.plane import UNIT
from game.puzzle.backtracking import ANYWHERE, DepthFirstSearch, SearchSpace
from game.puzzle.jobs import Work
from game.puzzle.linearize import ends
from game.puzzle.problem import Candidate, Problem
from game.puzzle.restarts import RestartSearch, first_into, rank_randomly
from game.puzzle.solvability import way_to_goal
from game.rules.apply import holds
from game.streams import stream

_DRAWS = 32
_REPEATS = 7  # draws in a row that bring nothing new
_PATIENCE = 5_000  # nodes spent on choosing, once there is a hit
_BATCH = 1_200  # over the number of rules: how many puzzles to compare, as large grammars cost more to judge
_AREAS_AHEAD = 2
_GLANCE = 600  # nodes for each look at a later area, or at other orders
_PEEK = 150  # nodes for each look for a shortcut
_STRONG = UNIT // 4  # the valence of a strong kindness or cruelty


class _Future(NamedTuple):
    """How soon a later area has no puzzle at all, and how soon one misses. 0 is never."""

    strands: int = 0
    misses: int = 0


class _Flaws(NamedTuple):
    """Of the puzzle itself, gravest first; 0 is none. All are less grave than a bad future."""

    shortcut: int
    order_matters: int
    off_path: int
    mixed: int
    familiar: int


_FUTURE_WAIVED = 0.08  # stranding never is
_WAIVED = (0.12, 0.16, 0.2, 0.3, 0.1)


def choose(
    space: SearchSpace, hunt: RestartSearch, first: Candidate, rng: Random, budget: int
) -> Work[Candidate]:
    """It outlasts its share of `budget` only while every puzzle so far would strand the player."""
    judged: list[tuple[_Future, _Flaws, Candidate]] = []
    spent, patience = 0, min(_PATIENCE, budget // 5)

    def hurried() -> bool:
        return spent > patience

    for cost in _judge(space, hunt, first, judged, rng, hurried):
        yield cost
        spent += cost
        if hurried() and any(not future.strands for future, _, _ in judged):
            break
    return min(judged, key=lambda entry: entry[:2])[2]


def _judge(
    space: SearchSpace,
    hunt: RestartSearch,
    first: Candidate,
    judged: list[tuple[_Future, _Flaws, Candidate]],
    rng: Random,
    hurried: Callable[[], bool],
) -> Work[None]:
    """Draw puzzles in batches. Looking ahead costs most, so it comes last, best of the batch first."""
    minds_future = rng.random() >= _FUTURE_WAIVED
    minded = _Flaws(*(rng.random() >= chance for chance in _WAIVED))
    size = _DRAWS // 2 if space.problem.area.path else max(2, _BATCH // max(120, len(space.grammar.rules)))
    batch: list[tuple[_Flaws, Candidate]] = []
    seen, repeats = set(), 0
    for draw in range(1, _DRAWS + 1):
        found = first if draw == 1 else (yield from hunt.draw(_PATIENCE // 4))
        repeats += 1
        if found is not None and found.steps not in seen:
            seen.add(found.steps)
            repeats = 0
            batch.append(((yield from _flaws(space, found, minded)), found))
        last = found is None or draw == _DRAWS or repeats == _REPEATS
        if last or hurried() or len(batch) >= size or (batch and not any(batch[-1][0])):
            for flaws, candidate in sorted(batch, key=lambda entry: entry[0]):
                future = yield from _ahead(space.problem, candidate, rng)
                judged.append((future if minds_future else _Future(future.strands), flaws, candidate))
                if not any(judged[-1][0]):
                    return
            batch.clear()
        if last:
            return


def _flaws(space: SearchSpace, found: Candidate, minded: _Flaws) -> Work[_Flaws]:
    problem = space.problem
    valences = [problem.pack.rules[name].affect.valence for name in found.rules]
    fit = 1.0 if problem.area.path is None else path_fit(problem.area.path, found.trace)
    return _Flaws(
        minded.shortcut and (yield from has_shortcut(problem, found, space)),
        minded.order_matters and (yield from _order_matters(problem, found)),
        minded.off_path and max(0, math.ceil((FOLLOWS - fit) * 5)),
        minded.mixed and max(valences) >= _STRONG and min(valences) <= -_STRONG,
        minded.familiar and 3 * len(problem.avoid.intersection(found.rules)) // (len(found.steps) + 1),
    )


def _ahead(problem: Problem, found: Candidate, rng: Random) -> Work[_Future]:
    """Play on through the next areas, with the first hit found in each."""
    pack, misses = problem.pack, 0
    for soon, area in zip(range(_AREAS_AHEAD, 0, -1), pack.areas_from(problem.area.id)[1:], strict=False):
        problem = problem.following(found, replace(area, path=None))  # only where it can end matters
        if holds(pack, problem.situation.things, area.goals):
            found = Candidate((), (), (), (problem.situation.affect,))
        else:
            space = SearchSpace(problem)
            yield 2 * space.cost
            hit = yield from RestartSearch(space, rng, area.tolerance**2).draw(_GLANCE)
            legal = RestartSearch(space, rng, ANYWHERE, rank_randomly)
            drawn = hit or (yield from legal.draw(_GLANCE))
            if drawn is None:
                return _Future(soon * legal.exhausted, misses or soon)
            found = drawn
        if not problem.hits(found.trace[-1]):
            misses = misses or soon
    return _Future(0, misses)


def has_shortcut(problem: Problem, found: Candidate, space: SearchSpace | None = None) -> Work[bool]:
    """Whether the rules on offer reach the goal in fewer steps, as far as a glance shows.

    Shorter trees are quick to find backward. Only shared or repeated steps allow a way that is no tree.
    """
    space, rng = space or SearchSpace(problem), stream(0, "shortcut")
    shorter = space.shorter(found)
    trees: list[Candidate] = []
    yield from DepthFirstSearch(shorter, rank_randomly(problem, rng), rng, ANYWHERE, admissible=False).search(
        _PEEK, first_into(trees)
    )
    rules = space.grammar.rules
    if trees or len(rules) > 2 * _PEEK:  # a peek forward would not get past the first step
        return bool(trees)
    if not any(space.grammar.shareable) and not any(rule.repeatable for rule in rules):
        return False
    way = yield from way_to_goal(
        problem.pack, problem.area, shorter.problem.situation, found.rules, most=shorter.most, budget=_PEEK
    )
    return way.answer == "yes"


def _order_matters(problem: Problem, found: Candidate) -> Work[bool]:
    """Whether some order of the branches misses. The last step stays last."""
    before = [sum(1 << step for step in earlier) for earlier in found.needs]
    before[-1] = (1 << len(before) - 1) - 1
    deltas = [problem.pack.rules[name].affect for name in found.rules]
    for end in islice(ends(problem, deltas, before, range(len(before))), _GLANCE):
        yield 1
        if end is not None and not problem.hits(end[1]):
            return True
    return False
