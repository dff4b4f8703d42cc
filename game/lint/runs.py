"""Planned runs: they show what can really arrive in each area, and what is hit from there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.affect.arcs import fit
from game.affect.names import SHAPES
from game.pack.model import Area, Pack
from game.pack.terms import PLAYER, Term
from game.puzzle import search
from game.puzzle.jobs import Job
from game.puzzle.problem import Candidate, Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.rules.apply import makeable
from game.rules.state import spawn

_SEEDS = 4
_MOST_SEEDS = 16  # tried while a later area has yet to be hit
_ALLOWANCE = 150_000  # nodes, after which each arc gets only its first seed
_QUICK_BUDGET = 3_000  # nodes for an area under an arc that is only being looked at


class PlannedVisit(NamedTuple):
    """One area of a planned run: its problem, and its puzzle if it has one."""

    problem: Problem
    seed: int
    puzzle: Puzzle | None
    error: str = ""
    """Why there is no puzzle."""


def own_arcs(pack: Pack) -> list[str]:
    """The arcs that the pack defines, as against the built-in shapes that it leaves unchanged."""

    def built_in(name: str) -> bool:
        shape = fit(SHAPES[name], len(pack.areas))
        return pack.arcs[name] == dict(zip(pack.areas, shape, strict=True))

    return [name for name in pack.arcs if name not in SHAPES or not built_in(name)]


class Runs:
    """Plans whole runs for several seeds and arcs, and collects their visits."""

    def __init__(
        self, pack: Pack, areas: Sequence[Area], arcs: Sequence[str | None], first_seed: int
    ) -> None:
        """`arcs` are those whose targets must be hit; None stands for the areas' own."""
        self._pack, self._areas, self._spent = pack, areas, 0
        self._failures: dict[object, PlannedVisit] = {}
        self.visits: dict[str, list[PlannedVisit]] = defaultdict(list)
        """By area. They are just what `generate` gives for the same seed and arc."""
        hit: dict[str | None, set[str]] = {arc: set() for arc in arcs}
        for extra in range(_MOST_SEEDS if len(areas) > 1 else 1):
            for arc in arcs:
                undecided = any(area.id not in hit[arc] for area in areas[1:])
                if extra and (self._spent > _ALLOWANCE or (extra >= _SEEDS and not undecided)):
                    continue
                for visit in self._run(arc, first_seed + extra, search.BUDGET):
                    self.visits[visit.problem.area.id].append(visit)
                    if visit.puzzle and visit.puzzle.hit:
                        hit[arc].add(visit.problem.area.id)

    def follows(self, arc: str) -> bool:
        """Whether one quick run was found that hits all of an arc's targets."""
        return any(
            all(visit.puzzle and visit.puzzle.hit for visit in self._run(arc, seed, _QUICK_BUDGET))
            for seed in range(1, 3 if len(self._areas) > 1 else 2)
        )

    def _run(self, arc: str | None, seed: int, budget: int) -> Iterator[PlannedVisit]:
        problem, after = Problem.first(self._pack, self._areas[0], arc), ""
        for following in (*self._areas[1:], None):
            visit = self._visit(problem, seed, budget)
            yield visit._replace(error=visit.error + after) if visit.error else visit
            if following is not None and visit.puzzle is not None:
                problem = problem.following(visit.puzzle, following)
            elif following is not None:
                after = f" (This is as if '{problem.area.id}' had given its goal and nothing else.)"
                problem = _skipping(problem, following)

    def _visit(self, problem: Problem, seed: int, budget: int) -> PlannedVisit:
        """Plan one area. Misses and failures are cached, as they cost the whole budget and would recur."""
        now = problem.situation
        things = tuple((thing.id, frozenset(thing.props.items())) for thing in now.things.values())
        key = (problem.area.id, problem.target, now.affect, things, frozenset(now.earlier), budget)
        if key in self._failures:
            return self._failures[key]._replace(problem=problem)
        job = Job(search.planning(problem, seed, budget=budget))
        try:
            visit = PlannedVisit(problem, seed, job.outcome())
        except NoPuzzleError as error:
            visit = PlannedVisit(problem, seed, None, str(error).removeprefix(f"{problem.area.place}: "))
        self._spent += job.spent
        if visit.puzzle is None or not visit.puzzle.hit:
            self._failures[key] = visit
        return visit


def _skipping(problem: Problem, following: Area) -> Problem:
    """Go past an area that has no puzzle, with its goal in hand, so that later areas are checked too."""
    pack, now, goal = problem.pack, problem.situation, problem.area.goals[0]
    if goal.kind == PLAYER:
        player = now.things[PLAYER]
        now = now.with_things([player._replace(props={**player.props, **dict(goal.props)})])
    else:
        now = spawn(pack, now, [Term(item, goal.props) for item in makeable(pack, goal.kind)[:1]])
    gained = now.things.keys() - problem.situation.things.keys()
    done = replace(problem, situation=now, bag=problem.bag | gained)
    return done.following(Candidate((), (), (), (now.affect,)), following)
