"""How near a pack can come to an arc that is still being drawn, worked out a little at a time."""

from dataclasses import replace
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.locks.compile import compile_locks
from game.pack.model import Pack
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.search import BUDGET, problem_after
from game.sim.director import plans
from game.sim.history import RunOptions

_ROUGH_NODES = 2_000
_AHEAD, _SHORT_STORY = 3, 10
_WORTHWHILE = 0.02
"""A smaller gain is not worth planning the later areas again."""


class AreaForecast(NamedTuple):
    """The plan for one area, from one arrival to one target."""

    arrival: Problem
    target: Point | None
    puzzle: Puzzle | None
    """None if the area has no legal puzzle."""
    rough: bool
    """It comes from a short search, and a full one is still to come."""
    onward: dict[str, Problem]
    """The arrival in each area that can follow."""


class ArcForecast:
    """Plans every area as play does, with drift and memory, for a player who keeps to the plan.

    All areas get a short search first, and then those in doubt a full one. A plan is kept for as long as
    its arrival and its target stay the same.
    """

    def __init__(self, pack: Pack, seed: int, arc: str) -> None:
        self._pack, self._seed, self._arc = compile_locks(pack, seed), seed, arc
        self._first = Problem.first(self._pack, self._pack.areas_from(None)[0])
        self.order = [area.id for area in pack.areas_from(None)]
        self.route = pack.routes.longest_from(self.order[0])
        self.areas: dict[str, AreaForecast] = {}
        """The latest for each area. Those not in `current` are for an earlier arc."""
        self.current: set[str] = set()
        self._job: Job[None] | None = None
        self._hurried = True
        self._look_for_work()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ask(self, arc: str) -> None:
        """A short search is left to finish, or a drag would show no result until it stopped."""
        if arc != self._arc:
            self._arc = arc
            under_way = self._job if self._hurried and self._job and self._job.spent else None
            self._look_for_work()
            self._job, self._hurried = under_way or self._job, self._hurried or bool(under_way)

    def advance(self, nodes: int) -> None:
        if self._job and self._job.advance(nodes):
            self._look_for_work()

    def _look_for_work(self) -> None:
        self.current, self._job, stale = set(), None, []
        for name in self.order:
            if arrival := self._arrival(name):
                known, target = self.areas.get(name), replace(arrival, arc=self._arc).target
                if known and known.arrival is arrival and known.target == target:
                    self.current.add(name)
                else:
                    stale.append(arrival)
        rough = [self.areas[it].arrival for it in self.order if it in self.current and self.areas[it].rough]
        self._hurried = bool(stale)
        if stale or rough:
            self._job = Job(self._plan((stale or rough)[0], self._arc, self._hurried))

    def _arrival(self, name: str) -> Problem | None:
        """None until the area before is planned. Where ways join, that is the one on the longest route."""
        if name == self.order[0]:
            return self._first
        routes = self._pack.routes
        sources = (it for it in routes.previous[name] if it in self.order)
        before = max(sources, key=lambda it: (it in self.route, routes.depth[it]))
        return self.areas[before].onward[name] if before in self.current else None

    def _near_sighted(self, problem: Problem) -> Problem:
        """Without the areas far ahead. Looking to their needs is most of the work in a long story."""
        near = self.order[: self.order.index(problem.area.id) + 1 + _AHEAD]
        if len(near) == len(self.order) or len(self.order) <= _SHORT_STORY:
            return problem
        return replace(problem, pack=replace(problem.pack, areas={it: problem.pack.areas[it] for it in near}))

    def _plan(self, arrival: Problem, arc: str, hurried: bool) -> Work[None]:
        pack, area, budget = self._pack, arrival.area, _ROUGH_NODES if hurried else BUDGET
        problem = plans.problem_for(pack, RunOptions(arc, True, ()), (), area, arrival.situation, arrival.bag)
        yield 1
        asked = self._near_sighted(problem) if hurried else problem
        puzzle = yield from plans.attempt(asked, self._seed, budget, lenient=arrival is not self._first)
        rough = hurried and not (puzzle and puzzle.hit and asked is problem)
        known = self.areas.get(area.id)
        if not hurried and known and not _is_better(puzzle, known.puzzle):
            self.areas[area.id] = known._replace(rough=False)
            return
        played = puzzle or Puzzle(area.id, None, 0, (), (), (), problem.trace(()), "out_of_reach")
        onward = {}
        for following in pack.after(area):
            onward[following.id] = yield from problem_after(problem, played, following, self._seed, budget)
            yield 1
        self.areas[area.id] = AreaForecast(arrival, problem.target, puzzle, rough, onward)


def _is_better(new: Puzzle | None, old: Puzzle | None) -> bool:
    """Nearer to the target, or providing for later areas as the old one did not."""
    if new is None or old is None:
        return new is not None
    return new.wants != old.wants or (not old.hit and (new.hit or new.miss < old.miss - _WORTHWHILE))
