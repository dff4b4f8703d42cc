"""Whether the areas after a puzzle would still have puzzles, and could still hit their targets."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.jobs import Work
from game.puzzle.problem import Candidate, Problem
from game.puzzle.restarts import RestartSearch, rank_randomly

_AREAS_AHEAD = 2
_NODES = 600  # for each look at a later area


class Future(NamedTuple):
    """How soon a later area has no puzzle at all, and how soon one misses. Higher is sooner; 0 is never."""

    strands: int = 0
    misses: int = 0


def look_ahead(problem: Problem, found: Candidate, rng: Random, soon: int = _AREAS_AHEAD) -> Work[Future]:
    """Play on through the next areas, with the first hit found in each. The worst open exit counts."""
    worst = Future()
    for area in problem.areas_after(found) if soon else ():
        following = problem.following(found, replace(area, path=None))  # only where it can end matters
        worst = max(worst, (yield from _future(following, rng, soon)))
    return worst


def _future(problem: Problem, rng: Random, soon: int) -> Work[Future]:
    if (found := problem.empty_solution()) is None:
        space = SearchSpace(problem)
        yield 2 * space.cost
        hit = yield from RestartSearch(space, rng, problem.area.tolerance**2).draw(_NODES)
        legal = RestartSearch(space, rng, ANYWHERE, rank_randomly)
        if (found := hit or (yield from legal.draw(_NODES))) is None:
            return Future(soon * legal.exhausted, soon)
    later = yield from look_ahead(problem, found, rng, soon - 1)
    return later if problem.hits(found.trace[-1]) else later._replace(misses=soon)
