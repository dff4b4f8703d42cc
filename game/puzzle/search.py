"""The planner's entry points: plan one area's puzzle, or a whole run's."""

from collections.abc import Collection, Iterator
from random import Random

from game.pack.locks.compile import compile_locks
from game.pack.model import Area, Pack
from game.puzzle import ranking, restarts
from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.explain import why_no_puzzle
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle, Strategy, Verdict
from game.puzzle.telling import retold
from game.rules.state import RuleState
from game.streams import stream

BUDGET = 60_000
"""Nodes for one area: a third to find a hit, and the rest to find the closest or prove that none hits."""


class Search(Job[Puzzle]):
    """A search that can be spread over many ticks. `advance` and `result` raise NoPuzzleError.

    `situation` has the area's scene in it, and may be any state of play. If `lenient`, `steps` and `depth`
    give way when nothing else is legal. Without `bag`, the player is taken to have all but the scene.
    """

    def __init__(
        self,
        pack: Pack,
        area: Area,
        situation: RuleState,
        *,
        seed: int,
        arc: str | None = None,
        strategy: Strategy = "search",
        lenient: bool = False,
        bag: Collection[str] | None = None,
        budget: int = BUDGET,
    ) -> None:
        if bag is None:
            scene = {term.kind for term in area.scene}
            bag = [key for key, thing in situation.things.items() if thing.item not in scene]
        problem = Problem(pack, area, situation, frozenset(bag), arc)
        super().__init__(planning(problem, seed, strategy, lenient=lenient, budget=budget))

    def result(self) -> Puzzle:
        return self.outcome()


def plan(
    pack: Pack,
    area: Area,
    situation: RuleState,
    *,
    seed: int,
    arc: str | None = None,
    strategy: Strategy = "search",
    lenient: bool = False,
    bag: Collection[str] | None = None,
) -> Puzzle:
    """Plan one area's puzzle at once. See `Search` for the arguments."""
    return Search(
        pack, area, situation, seed=seed, arc=arc, strategy=strategy, lenient=lenient, bag=bag
    ).result()


def plan_run(
    pack: Pack, *, seed: int, arc: str | None = None, area: str | None = None, strategy: Strategy = "search"
) -> Iterator[tuple[Problem, Puzzle]]:
    """Plan each area from `area` on, for a player who does just what is planned."""
    pack = compile_locks(pack, seed)
    first, *others = pack.areas_from(area)
    problem = Problem.first(pack, first, arc)
    for following in (*others, None):
        puzzle = Job(planning(problem, seed, strategy)).outcome()
        yield problem, puzzle
        if following is not None:
            problem = problem.following(puzzle, following)


def planning(
    problem: Problem, seed: int, strategy: Strategy = "search", *, lenient: bool = False, budget: int = BUDGET
) -> Work[Puzzle]:
    if empty := problem.empty_solution():
        return problem.puzzle(empty, "out_of_reach")
    rng = stream(seed, "puzzle", problem.area.id)
    puzzle, proved = yield from _attempt(problem, strategy, rng, budget)
    if puzzle is None and lenient:
        puzzle, _ = yield from _attempt(problem.unlimited(), strategy, rng, budget)
    if puzzle is None:
        raise NoPuzzleError((yield from why_no_puzzle(problem, rng, proved=proved)))
    return puzzle


def _attempt(
    problem: Problem, strategy: Strategy, rng: Random, budget: int
) -> Work[tuple[Puzzle | None, bool]]:
    """The puzzle, if one was found; if not, whether it is proved that there is none."""
    space = SearchSpace(problem)
    yield 2 * space.cost
    if strategy != "search":
        # Greedy makes the same choices on every restart, so where they lead nowhere, chance takes over.
        greedy = restarts.RestartSearch(space, rng, ANYWHERE, restarts.rank_greedily)
        found = (yield from greedy.draw(budget // 20)) if strategy == "greedy" else None
        first_legal = restarts.RestartSearch(space, rng, ANYWHERE, restarts.rank_randomly)
        found = found or (yield from first_legal.draw(budget))
        return found and problem.puzzle(found), first_legal.exhausted
    hits = restarts.RestartSearch(space, rng, problem.area.tolerance**2)
    found = yield from hits.draw(budget // 3)
    if found is not None:
        return problem.puzzle((yield from ranking.choose(space, hits, found, rng, budget))), False
    found, proved = yield from restarts.closest(space, rng, budget - budget // 3)
    if found is not None and not proved:
        found = yield from retold(problem, found, rng)
    on_a_miss: Verdict = "out_of_reach" if proved or hits.exhausted else "best_found"
    return found and problem.puzzle(found, on_a_miss), proved
