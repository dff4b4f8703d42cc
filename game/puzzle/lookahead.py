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


def look_ahead(problem: Problem, found: Candidate, rng: Random) -> Work[Future]:
    """Play on through the next areas, with the first hit found in each."""
    pack, misses = problem.pack, 0
    for soon, area in zip(range(_AREAS_AHEAD, 0, -1), pack.areas_from(problem.area.id)[1:], strict=False):
        problem = problem.following(found, replace(area, path=None))  # only where it can end matters
        if empty := problem.empty_solution():
            found = empty
        else:
            space = SearchSpace(problem)
            yield 2 * space.cost
            hit = yield from RestartSearch(space, rng, area.tolerance**2).draw(_NODES)
            legal = RestartSearch(space, rng, ANYWHERE, rank_randomly)
            drawn = hit or (yield from legal.draw(_NODES))
            if drawn is None:
                return Future(soon * legal.exhausted, misses or soon)
            found = drawn
        if not problem.hits(found.trace[-1]):
            misses = misses or soon
    return Future(0, misses)
