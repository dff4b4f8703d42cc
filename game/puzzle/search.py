"""The planner's entry points: plan one area's puzzle, or a whole run's."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

from game.pack.locks.compile import compile_locks
from game.pack.model import Area, Pack
from game.pack.routes import AreaExit
from game.puzzle import needs, ranking, restarts
from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.explain import why_no_puzzle
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Candidate, Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle, Strategy, Verdict
from game.puzzle.telling import retold
from game.rules.apply import Things, shortfall
from game.rules.state import RuleState
from game.streams import stream

BUDGET = 60_000
"""Nodes for one area: a third to find a hit, and the rest to find the closest or prove that none hits."""
_ROUTES_TRIED = 8
_ROUNDS = 3  # of planning for later needs, as a new plan may lose something that the old one gave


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
    problem: Problem | None = Problem.first(pack, pack.areas_from(area)[0], arc)
    while problem is not None:
        puzzle = Job(planning(problem, seed, strategy)).outcome()
        yield problem, puzzle
        problem = next_problem(problem, puzzle, seed)


def planned_arrival(pack: Pack, area: Area, seed: int, arc: str | None) -> Work[RuleState | None]:
    """What a planned run brings to an area. None for the first, and if no run is found that gets there."""
    first = next(iter(pack.areas))
    for route in islice(pack.routes.between(first, area.id), _ROUTES_TRIED) if area.id != first else ():
        narrowed = pack.along(route)
        problem = Problem.first(narrowed, narrowed.areas[first], arc)
        with suppress(NoPuzzleError):
            for name in route[1:]:
                puzzle = yield from planning(problem, seed, lenient=True, budget=BUDGET // 10)
                if name == area.id:
                    return problem.leaving(puzzle, name)
                problem = problem.following(puzzle, narrowed.areas[name])
    return None


def chosen_exit(pack: Pack, things: Things, exits: Sequence[AreaExit], seed: int, area: str) -> AreaExit:
    """The one of the open exits that a planned run takes, and so a hint and the direct bot."""
    provided = [way for way in exits if not shortfall(pack, things, way.wants)]
    return stream(seed, "exit", area).choice(provided or exits)


def next_problem(problem: Problem, puzzle: Puzzle, seed: int) -> Problem | None:
    """None at the end of the story."""
    pack, area = problem.pack, problem.area.wanting(puzzle.wants)
    exits = replace(problem, area=area).exits_after(puzzle) or area.exits
    way = chosen_exit(pack, problem.played(puzzle).things, exits, seed, area.id) if exits[1:] else exits[0]
    return None if way.to is None else problem.following(puzzle, pack.areas[way.to])


def problem_after(
    problem: Problem, puzzle: Puzzle, area: Area, seed: int, budget: int = BUDGET
) -> Work[Problem]:
    """The problem for a next area: after this puzzle, or after one that opens the exit to it."""
    if area not in problem.areas_after(puzzle):
        exits = tuple(way for way in problem.area.exits if way.to == area.id)
        with suppress(NoPuzzleError):
            puzzle = yield from planning(
                replace(problem, area=replace(problem.area, exits=exits)), seed, budget=budget
            )
    return problem.following(puzzle, area)


def planning(
    problem: Problem, seed: int, strategy: Strategy = "search", *, lenient: bool = False, budget: int = BUDGET
) -> Work[Puzzle]:
    """The area's puzzle, which also gets what later areas need from here, where it can."""
    rng = stream(seed, "puzzle", problem.area.id)
    puzzle, proved = yield from _within_limits(problem, strategy, rng, budget, lenient)
    if puzzle is None and problem.area.wants:
        problem = replace(problem, area=problem.area.wanting(()))
        puzzle, proved = yield from _within_limits(problem, strategy, rng, budget, lenient)
    if puzzle is None:
        raise NoPuzzleError((yield from why_no_puzzle(problem, rng, proved=proved)))
    for _ in range(_ROUNDS):
        found = Candidate(puzzle.spawned, puzzle.steps, puzzle.needs, puzzle.trace)
        wants = yield from needs.wants_after(problem, found, stream(seed, "needs", problem.area.id))
        if wants == problem.area.wants:
            break
        # If the needs of two routes cannot both be met, one route is better than none.
        for kept in (wants, *((entry,) for entry in wants if wants[1:])):
            problem = replace(problem, area=problem.area.wanting(kept))
            if fuller := (yield from _within_limits(problem, strategy, rng, budget, lenient))[0]:
                break
        puzzle = fuller or puzzle
        if fuller is None or kept != wants:
            break
    return puzzle


def _within_limits(
    problem: Problem, strategy: Strategy, rng: Random, budget: int, lenient: bool
) -> Work[tuple[Puzzle | None, bool]]:
    """`steps` and `depth` give way to later needs. If `lenient`, they and the bag give way to anything."""
    if empty := problem.empty_solution():
        return problem.puzzle(empty, "out_of_reach"), True
    puzzle, proved = yield from _attempt(problem, strategy, rng, budget)
    if puzzle is None and (lenient or problem.area.wants):
        puzzle, _ = yield from _attempt(replace(problem.unlimited(), may_drop=lenient), strategy, rng, budget)
    return puzzle, proved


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
