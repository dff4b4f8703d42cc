"""Planned runs: they show what can really arrive in each area, and what is hit from there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from game.affect.names import SHAPES
from game.pack.conditions import changed, satisfies
from game.pack.model import Pack
from game.pack.terms import PLAYER, Comparison, Term, Written
from game.parallel import Workers
from game.puzzle import search
from game.puzzle.jobs import Job
from game.puzzle.problem import Candidate, Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.rules.apply import makeable
from game.rules.state import spawn

_ROUTES_TRIED = 6  # to an exit that must be opened by earlier deeds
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
    earlier: Puzzle | None = None
    """That of the area before."""
    route: str | None = None
    """The area that the run was steered to, at a fork."""


_Exit = tuple[str, str | None]
_Failures = dict[object, tuple[int, Puzzle | None, str]]


def held_arcs(pack: Pack) -> list[str]:
    """The arcs that the pack defines or lists, as against the built-in shapes that it leaves alone."""
    own = (
        name
        for name, arc in pack.arcs.items()
        if name not in SHAPES or arc != pack.routes.fitted(SHAPES[name])
    )
    return list(dict.fromkeys((*own, *(pack.offered_arcs or ()))))


class Runs:
    """Plans whole runs for several seeds and arcs, and by every exit, and collects their visits."""

    def __init__(self, pack: Pack, first_area: str, arcs: Sequence[str | None], first_seed: int) -> None:
        """`arcs` are those whose targets must be hit; None stands for the areas' own."""
        self._pack, self._areas, self._first_seed = pack, pack.routes.onward(first_area), first_seed
        self._spent = 0
        self._failures: dict[str | None, _Failures] = {arc: {} for arc in arcs}
        self._hit: dict[str | None, set[str]] = {arc: set() for arc in arcs}
        self.visits: dict[str, list[PlannedVisit]] = defaultdict(list)
        """By area. With no `route`, they are just what `generate` gives for the same seed and arc."""
        self.taken: set[_Exit] = set()
        """The exits that some run opened."""

    @property
    def expected(self) -> int:
        """How many runs are usual."""
        return len(self._hit) * (_SEEDS if self._areas[1:] else 1)

    def plan(self, workers: Workers) -> None:
        """Runs are planned in batches, in which none depends on another, so any number of cores agree."""
        last, extra = _MOST_SEEDS if self._areas[1:] else 1, 0
        while extra < last:
            room = extra == 1 and self._spent * _SEEDS <= _ALLOWANCE
            extras = range(extra, _SEEDS if room else extra + 1)
            batch = [(arc, each) for each in extras for arc in self._hit if self._wants_more(arc, each)]
            workers.expect(len(batch) - len(self._hit) * len(extras) * (extra < _SEEDS))
            calls = [partial(self._planner(arc).planned, self._first_seed + each) for arc, each in batch]
            for (arc, _), result in zip(batch, workers.each(calls), strict=True):
                self._take(arc, *result)
            extra = extras.stop

    def _planner(self, arc: str | None) -> _Planner:
        return _Planner(self._pack, self._areas[0], arc, dict(self._failures[arc]), set(self.taken))

    def _wants_more(self, arc: str | None, extra: int) -> bool:
        undecided = any(area in self.visits and area not in self._hit[arc] for area in self._areas[1:])
        return not extra or (self._spent <= _ALLOWANCE and (extra < _SEEDS or undecided))

    def _take(self, arc: str | None, planner: _Planner, visits: Sequence[PlannedVisit]) -> None:
        self._spent += planner.spent
        self._failures[arc] = planner.failures | self._failures[arc]
        self.taken |= planner.taken
        for visit in visits:
            self.visits[visit.problem.area.id].append(visit)
            if visit.puzzle and visit.puzzle.hit:
                self._hit[arc].add(visit.problem.area.id)


def follows(pack: Pack, first_area: str, arc: str, taken: set[_Exit]) -> bool:
    """Whether quick runs were found that hit all of an arc's targets, by every exit."""
    planner = _Planner(pack, first_area, arc, {}, set(taken))
    return any(
        all(visit.puzzle and visit.puzzle.hit for visit in planner.by_every_exit(seed, _QUICK_BUDGET))
        for seed in range(1, 3 if pack.routes.next[first_area] else 2)
    )


class _Planner:
    """Plans runs of one arc."""

    def __init__(
        self, pack: Pack, first_area: str, arc: str | None, failures: _Failures, taken: set[_Exit]
    ) -> None:
        self._pack, self._first_area, self._arc = pack, first_area, arc
        self.failures, self.taken, self.spent = failures, taken, 0

    def planned(self, seed: int) -> tuple[_Planner, list[PlannedVisit]]:
        """Its visits have the whole pack, even past a fork that a run was steered to."""
        visits = self.by_every_exit(seed, search.BUDGET)
        return self, [it._replace(problem=replace(it.problem, pack=self._pack)) for it in visits]

    def by_every_exit(self, seed: int, budget: int) -> Iterator[PlannedVisit]:
        """The seed's own run, and then the rest of a run through each exit that none before it has taken."""
        areas = self._pack.areas_from(self._first_area)
        start = Problem.first(self._pack, areas[0], self._arc)
        forks = ((area.id, way.to) for area in areas if area.exits[1:] for way in area.exits)
        seen: list[PlannedVisit] = []
        for fork in (None, *dict.fromkeys(forks)):
            passed = {(it.earlier.area, it.problem.area.id) for it in seen if it.earlier}
            if fork is None:
                run = self._run(start, seed, budget)
            elif fork not in (passed if fork[1] else self.taken):
                run = self._through(fork, start, seen, seed, budget)
            for visit in run:
                seen.append(visit)
                yield visit

    def _through(
        self, fork: _Exit, start: Problem, seen: Sequence[PlannedVisit], seed: int, budget: int
    ) -> Iterator[PlannedVisit]:
        """A run from an exit on. The choice may be made at the fork, or rest on what was done before it."""
        pack, (area, to) = self._pack, fork
        there = [(it.problem, [area]) for it in seen if it.problem.area.id == area][:1]
        routes = islice(pack.routes.between(start.area.id, area), _ROUTES_TRIED)
        for problem, route in chain(there, ((start, route) for route in routes)):
            narrowed = pack.along([*route, to])
            run = self._run(replace(problem, pack=narrowed, area=narrowed.areas[route[0]]), seed, budget)
            if all(visit.puzzle for visit in islice(run, len(route))):
                return (visit._replace(route=to) for visit in run)
        return iter(())

    def _run(self, problem: Problem | None, seed: int, budget: int) -> Iterator[PlannedVisit]:
        after, earlier = "", None
        while problem is not None:
            visit = self._visit(problem, seed, budget)
            yield visit._replace(error=visit.error and visit.error + after, earlier=earlier)
            if (earlier := visit.puzzle) is not None:
                self.taken.update((problem.area.id, way.to) for way in problem.exits_after(earlier))
                problem = search.next_problem(problem, earlier, seed)
            else:
                after = f" (This is as if '{problem.area.id}' had given its goal and nothing else.)"
                problem = _skipping(problem)

    def _visit(self, problem: Problem, seed: int, budget: int) -> PlannedVisit:
        """Plan one area. Misses and failures are cached, as they cost the whole budget and would recur."""
        now = problem.situation
        things = tuple((thing.id, frozenset(thing.props.items())) for thing in now.things.values())
        key = (
            problem.area.id,
            problem.area.exits,
            problem.target,
            now.affect,
            things,
            frozenset(now.earlier),
            budget,
        )
        if key in self.failures:
            return PlannedVisit(problem, *self.failures[key])
        job = Job(search.planning(problem, seed, budget=budget))
        try:
            visit = PlannedVisit(problem, seed, job.outcome())
        except NoPuzzleError as error:
            visit = PlannedVisit(problem, seed, None, str(error).removeprefix(f"{problem.area.place}: "))
        self.spent += job.spent
        if visit.puzzle is None or not visit.puzzle.hit:
            self.failures[key] = visit.seed, visit.puzzle, visit.error
        return visit


def _skipping(problem: Problem) -> Problem | None:
    """Go past an area that has no puzzle, with its goal in hand, so that later areas are checked too."""
    pack, now = problem.pack, problem.situation
    for kind, props in problem.area.aims[0]:
        passing = tuple((name, _passing(test)) for name, test in props)
        if kind == PLAYER:
            player = now.things[PLAYER]
            now = now.with_things([player._replace(props=changed(player.props, passing))])
        else:
            now = spawn(pack, now, [Term(item, passing) for item in makeable(pack, kind)[:1]])
    gained = now.things.keys() - problem.situation.things.keys()
    done = replace(problem, situation=now, bag=problem.bag | gained)
    following = (
        done.following(Candidate((), (), (), (now.affect,)), area) for area in pack.after(problem.area)
    )
    return next(following, None)


def _passing(test: Written) -> Written:
    if not isinstance(test, Comparison):
        return test
    return next(
        (it for it in (test.at_least, test.at_most, True) if it is not None and satisfies(it, test)), False
    )
