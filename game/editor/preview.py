"""Plans a pack's puzzles a few milliseconds per frame, while the last results stay on show."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise

from game.lint.runs import held_arcs
from game.pack.locks.compile import compile_locks
from game.pack.model import Pack
from game.puzzle.advice import Fix, Miss, find_fix
from game.puzzle.expressive_range import ExpressiveRange, survey_job
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.search import next_problem, planned_arrival, planning, problem_after

_SECONDS_A_FRAME = 0.009
_SURVEY_NODES = 12_000
_WORTH_FINISHING = 3_000
_OTHER_ARC_NODES = 3_000


class _JobSlot:
    """Runs one job at a time. A short job is not cancelled by the next, or a drag would show no result."""

    def __init__(self) -> None:
        self._job: Job[None] | None = None
        self._next: Callable[[], Work[None]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job or self._next)

    def request(self, work: Callable[[], Work[None]]) -> None:
        self._next = work

    def clear(self) -> None:
        self._job = self._next = None

    def advance(self) -> None:
        if self._next and (self._job is None or self._job.spent > _WORTH_FINISHING):
            self._job, self._next = Job(self._next()), None
        if self._job and self._job.advance(10):
            self._job = None


class Preview:
    """The planned puzzle of every area, and the expressive range of the area in view."""

    def __init__(self) -> None:
        self.puzzles: dict[str, Puzzle] = {}
        """By area, for a player who does just what is planned."""
        self.failures: dict[str, str] = {}
        """Why an area has no puzzle."""
        self.reach: ExpressiveRange | None = None
        """Where the puzzles of the area in view can end."""
        self.fix: Fix | None = None
        """What to add to the area in view, if it misses."""
        self.problems: dict[str, Problem] = {}
        self._taken: dict[str, str] = {}
        """Where a planned run goes from each area."""
        self._asked: tuple[Pack, str | None, int] | None = None
        self._area: str | None = None
        self._surveyed: Problem | None = None
        self._slots = _JobSlot(), _JobSlot(), _JobSlot(), _JobSlot()
        self._near, self._later, self._survey, self._fixing = self._slots

    @property
    def busy(self) -> bool:
        return any(slot.busy for slot in self._slots)

    def ask(self, pack: Pack, arc: str | None, seed: int, area: str | None, *, dragging: bool) -> None:
        """Plan again if the inputs changed. During a drag, areas before the one in view are left alone."""
        if area != self._area:
            self._area, self._surveyed, self.reach = area, None, None
            self._survey.clear()
            if area in self.problems:
                self._request_survey(self.problems[area])
            self._request_fix()
        if area is None or (pack, arc, seed) == self._asked:
            return
        self._asked, self.fix = (pack, arc, seed), None
        self._fixing.clear()
        pack = compile_locks(pack, seed)
        if dragging and area in self.problems:
            first = replace(self.problems[area], pack=pack, area=pack.areas[area], arc=arc)
        else:
            first = Problem.first(pack, next(iter(pack.areas.values())), arc)
            self._near.clear()
            self._later.clear()
            reached = {it.id for it in pack.areas_from(None)}
            for results in (self.problems, self.puzzles, self.failures):
                for name in results.keys() - reached:
                    del results[name]
        self._near.request(partial(self._plan, first, seed, area))

    def route(self, pack: Pack, through: str) -> list[str]:
        """A whole route through an area, which keeps to the planned run's choices where it can."""
        routes, route = pack.routes, [next(iter(pack.areas))]
        while following := routes.towards(route[-1], through, self._taken.get(route[-1])):
            route.append(following)
        route = route if route[-1] == through else [through]
        while choices := routes.next[route[-1]]:
            route.append(taken if (taken := self._taken.get(route[-1], "")) in choices else choices[0])
        return route

    def work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        while self.busy and time.perf_counter() < deadline:
            for slot in self._slots:
                slot.advance()

    def _plan(self, problem: Problem, seed: int, until: str) -> Work[None]:
        """Plan an area and all after it, those on the way to `until` first.

        Those after `until` get their own slot, so that a drag stays responsive.
        """
        routes, arrivals = problem.pack.routes, {problem.area.id: problem}
        left = list(routes.order)
        area: str | None = problem.area.id
        while area is not None:
            yield from self._plan_area(arrivals, area, seed)
            left.remove(area)
            area = routes.towards(area, until, self._taken.get(area))
        self._later.request(partial(self._plan_rest, arrivals, left, seed))

    def _plan_rest(self, arrivals: dict[str, Problem], areas: Sequence[str], seed: int) -> Work[None]:
        for area in areas:
            if area in arrivals:
                yield from self._plan_area(arrivals, area, seed)

    def _plan_area(self, arrivals: dict[str, Problem], area: str, seed: int) -> Work[None]:
        """Plan one area, and note how those after it are arrived at: at a join, by the planned run."""
        problem = self.problems[area] = arrivals[area]
        if area == self._area:
            self._request_survey(problem)
        try:
            puzzle = self.puzzles[area] = yield from planning(problem, seed)
            self.failures.pop(area, None)
        except NoPuzzleError as error:
            self.puzzles.pop(area, None)
            self.failures[area] = str(error).removeprefix(f"{problem.area.place}: ")
            puzzle = Puzzle(area, None, 0, (), (), (), (problem.situation.affect,), "out_of_reach")
        if area == self._area:
            self._request_fix()
        yield 1
        pack, onward = problem.pack, next_problem(problem, puzzle, seed)
        self._taken[area] = onward.area.id if onward else ""
        run = self.route(pack, next(iter(pack.areas)))
        for following in pack.after(problem.area):
            if following.id not in arrivals or (area, following.id) in pairwise(run):
                arrivals[following.id] = yield from problem_after(problem, puzzle, following, seed)

    def _request_fix(self) -> None:
        self.fix, puzzle = None, self.puzzles.get(self._area or "")
        self._fixing.clear()
        if self._asked and puzzle and not puzzle.hit:
            self._fixing.request(
                partial(self._find_fix, Miss(self.problems[puzzle.area], puzzle), self._asked[2])
            )

    def _find_fix(self, miss: Miss, seed: int) -> Work[None]:
        """The addition that mends the miss in view, and as many of the pack's other arcs as it can."""
        pack, area, misses = miss.problem.pack, miss.problem.area, [miss]
        for arc in (it for it in (None, *held_arcs(pack)) if it != miss.problem.arc):
            problem = Problem.first(pack, area, arc, (yield from planned_arrival(pack, area, seed, arc)))
            with suppress(NoPuzzleError):
                if not (puzzle := (yield from planning(problem, seed, budget=_OTHER_ARC_NODES))).hit:
                    misses.append(Miss(problem, puzzle))
        self.fix = yield from find_fix(misses, first=True)

    def _request_survey(self, problem: Problem) -> None:
        """Survey the expressive range if the rules or the state changed. It does not depend on the target."""
        last = self._surveyed
        if not (last and last.pack.rules is problem.pack.rules and last.situation == problem.situation):
            self._surveyed = problem
            self._survey.request(partial(self._surveying, problem))

    def _surveying(self, problem: Problem) -> Work[None]:
        self.reach = yield from survey_job(problem, _SURVEY_NODES)
