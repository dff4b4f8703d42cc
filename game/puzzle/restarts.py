"""Finding one puzzle by many short walks.

A walk that starts badly can stay in a barren subtree for very long, so walks are cut off and begun again,
with lengths from Luby's sequence (1 1 2 1 1 2 4 ...). A sure walk that ends by itself has seen everything.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from game.affect import paths
from game.affect.plane import Point
from game.puzzle.backtracking import ANYWHERE, DepthFirstSearch, Rank, SearchSpace
from game.puzzle.jobs import Work
from game.puzzle.partial_plan import PartialPlan
from game.puzzle.problem import Candidate, Problem

_SHORTEST_WALK = 60  # nodes, and some more for each step allowed
_ENOUGH_SLACK = 0.2  # a target this far inside the outline is as safe as any
_FEW, _SMALL = 60, 300  # rules


def rank_by_slack(problem: Problem, rng: Random) -> Rank:
    """At random, leaning to steps that keep the target well inside what is left, and follow the path."""
    noise = rng.choice((0.1, 0.1, 0.2, 0.2, 0.4, 100.0))
    if problem.target is None:
        return rank_randomly(problem, rng)
    if problem.area.path is None:
        return lambda _partial, _delta, gap: max(gap, -_ENOUGH_SLACK) + noise * rng.random()
    legs = paths.legs(problem.area.path, problem.situation.affect, problem.target)
    return lambda _partial, delta, gap: (
        max(gap, -_ENOUGH_SLACK) - 2 * paths.progress(delta, legs) + noise * rng.random()
    )


def rank_randomly(_problem: Problem, rng: Random) -> Rank:
    return lambda _partial, _delta, _gap: rng.random()


def rank_greedily(problem: Problem, rng: Random) -> Rank:
    """The step that gets nearest right now, whatever it needs in turn."""

    def rank(partial: PartialPlan, delta: Point, _gap: float) -> float:
        return (
            problem.error(problem.trace([*(rule.affect for rule in partial.rules[1:]), delta])[-1])
            + rng.random()
        )

    return rank


def rank_by_gap(_problem: Problem, rng: Random) -> Rank:
    return lambda _partial, _delta, gap: gap + 0.03 * rng.random()


def _luby(index: int) -> int:
    while index & (index + 1):
        index -= (1 << index.bit_length() - 1) - 1
    return (index + 1) // 2


class RestartSearch:
    """Draws puzzles that end within a squared miss of the target."""

    def __init__(
        self,
        space: SearchSpace,
        rng: Random,
        within: int,
        ranking: Callable[[Problem, Random], Rank] = rank_by_slack,
    ) -> None:
        self._space, self._rng, self._within, self._ranking = space, rng, within, ranking
        self._heuristic_exhausted = False
        # Leaning to roomy steps favours a few puzzles, and a handful of rules does not need it.
        few = len(space.grammar.rules) <= _FEW
        self._even_walks = 2 if few and ranking is rank_by_slack and space.problem.area.path is None else 0
        self.exhausted = False
        """Proved: there is no such puzzle."""

    def draw(self, budget: int) -> Work[Candidate | None]:
        space, rng, walks = self._space, self._rng, 0
        found: list[Candidate] = []
        while budget > 0 and not found and not self.exhausted:
            walks += 1
            admissible = self._heuristic_exhausted or rng.random() < self._admissible_share(walks)
            ranking = rank_randomly if walks <= self._even_walks else self._ranking
            walk = DepthFirstSearch(
                space, ranking(space.problem, rng), rng, self._within, admissible=admissible
            )
            length = min(budget, (_SHORTEST_WALK + 6 * space.most) * _luby(walks))
            if (yield from walk.search(length, first_into(found))):
                self.exhausted, self._heuristic_exhausted = admissible, True
            budget -= walk.spent
        return found[0] if found else None

    def _admissible_share(self, walks: int) -> float:
        """Plain bounds misjudge puzzles that share a step or touch the border, and would seldom let them up.

        So a small grammar is given sure walks first. For a large one, sure bounds cost more than a walk.
        """
        grammar = self._space.grammar
        if len(grammar.rules) > _SMALL:
            return 0.02 if walks <= 4 else 0.2
        return 0.95 if walks <= 3 and (len(grammar.rules) <= _FEW or any(grammar.shareable)) else 0.2


def first_into(found: list[Candidate]) -> Callable[[Candidate], bool]:
    """For `DepthFirstSearch.search`: keep the first puzzle and stop."""

    def keep(candidate: Candidate) -> bool:
        found.append(candidate)
        return True

    return keep


def closest(space: SearchSpace, rng: Random, budget: int) -> Work[tuple[Candidate | None, bool]]:
    """Branch and bound: the nearest puzzle found, and whether it is proved to be the nearest.

    Short plain walks find a good one soon, and then a sure walk gets the rest of the budget.
    """
    problem, best, within = space.problem, None, ANYWHERE

    def improve(candidate: Candidate) -> bool:
        nonlocal best, within
        best = candidate
        within = walk.within = problem.error(candidate.trace[-1]) - 1
        return problem.hits(candidate.trace[-1])

    length = max(budget // 100, _SHORTEST_WALK + 6 * space.most)
    heuristic_walks = budget // 5 // length + 1
    while True:
        admissible = not heuristic_walks
        walk = DepthFirstSearch(space, rank_by_gap(problem, rng), rng, within, admissible=admissible)
        seen_all = yield from walk.search(budget if admissible else length, improve)
        if admissible or within < problem.area.tolerance**2:
            return best, admissible and seen_all
        budget -= walk.spent
        heuristic_walks = 0 if seen_all else heuristic_walks - 1
