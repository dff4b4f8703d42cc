"""Finding one puzzle by many short depth-first searches.

A search that starts badly can stay in a fruitless subtree for very long, so searches are cut off and
restarted, with lengths from Luby's sequence (1 1 2 1 1 2 4 ...). One with admissible bounds that ends by
itself has seen everything.
"""

from collections.abc import Callable
from random import Random

from game.affect import paths
from game.affect.plane import Point
from game.puzzle.backtracking import ANYWHERE, DepthFirstSearch, Rank, SearchSpace
from game.puzzle.jobs import Work
from game.puzzle.partial_plan import PartialPlan
from game.puzzle.problem import Candidate, Problem

_SHORTEST_SEARCH = 60  # nodes, and some more for each step allowed
_ENOUGH_SLACK = 0.2  # a target this far inside the outline is as safe as any
_FEW_RULES, _MANY_RULES = 60, 300


def rank_by_slack(problem: Problem, rng: Random) -> Rank:
    """Rank at random, favouring steps that keep the target well within reach and follow the path."""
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
    """Rank first the step that gets nearest the target now, whatever it needs in turn."""

    def rank(partial: PartialPlan, delta: Point, _gap: float) -> float:
        deltas = [*(rule.affect for rule in partial.rules[1:]), delta]
        return problem.error(problem.trace(deltas)[-1]) + rng.random()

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
        # Ranking by slack favours a few puzzles, and a handful of rules does not need it.
        few = len(space.grammar.rules) <= _FEW_RULES
        self._random_attempts = (
            2 if few and ranking is rank_by_slack and space.problem.area.path is None else 0
        )
        self.exhausted = False
        """Whether it is proved that there is no such puzzle."""

    def draw(self, budget: int) -> Work[Candidate | None]:
        space, rng, attempts = self._space, self._rng, 0
        while budget > 0 and not self.exhausted:
            attempts += 1
            admissible = self._heuristic_exhausted or rng.random() < self._admissible_share(attempts)
            ranking = rank_randomly if attempts <= self._random_attempts else self._ranking
            rank = ranking(space.problem, rng)
            dfs = DepthFirstSearch(space, rank, rng, self._within, admissible=admissible)
            length = min(budget, (_SHORTEST_SEARCH + 6 * space.most) * _luby(attempts))
            if (yield from dfs.search(length)):
                self.exhausted, self._heuristic_exhausted = admissible, True
            if dfs.last_found:
                return dfs.last_found
            budget -= dfs.spent
        return None

    def _admissible_share(self, attempts: int) -> float:
        """The chance that the next search uses admissible bounds.

        Heuristic bounds misjudge puzzles that share a step or touch the border, and would seldom find them.
        So a small grammar starts with admissible ones. For a large one, they cost more than a search.
        """
        grammar = self._space.grammar
        if len(grammar.rules) > _MANY_RULES:
            return 0.02 if attempts <= 4 else 0.2
        return 0.95 if attempts <= 3 and (len(grammar.rules) <= _FEW_RULES or any(grammar.shareable)) else 0.2


def closest(space: SearchSpace, rng: Random, budget: int) -> Work[tuple[Candidate | None, bool]]:
    """Branch and bound: the nearest puzzle found, and whether it is proved to be the nearest.

    Short heuristic searches find a good one soon, and then an admissible one gets the rest of the budget.
    """
    problem, best, within = space.problem, None, ANYWHERE

    def improve(candidate: Candidate) -> bool:
        nonlocal best, within
        best = candidate
        within = problem.error(candidate.trace[-1]) - 1
        dfs.accept_within(within)
        return problem.hits(candidate.trace[-1])

    length = max(budget // 100, _SHORTEST_SEARCH + 6 * space.most)
    heuristic_attempts = budget // 5 // length + 1
    while True:
        admissible = not heuristic_attempts
        dfs = DepthFirstSearch(space, rank_by_gap(problem, rng), rng, within, admissible=admissible)
        seen_all = yield from dfs.search(budget if admissible else length, improve)
        if admissible or within < problem.area.tolerance**2:
            return best, admissible and seen_all
        budget -= dfs.spent
        heuristic_attempts = 0 if seen_all else heuristic_attempts - 1
