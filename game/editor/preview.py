"""What a pack will lead to, worked out a few milliseconds at a time while the last answers stay on show."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.pack.locks.compile import compile_locks
from game.pack.model import Pack
from game.puzzle.expressive_range import ExpressiveRange, surveying
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.search import planning

_SECONDS_A_FRAME = 0.009
_SURVEY_NODES = 12_000
_WORTH_FINISHING = 3_000


class _Lane:
    """One job at a time. A short job is finished before the next, or a drag would never see an answer."""

    def __init__(self) -> None:
        self._job: Job[None] | None = None
        self._next: Callable[[], Work[None]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._job or self._next)

    def want(self, work: Callable[[], Work[None]]) -> None:
        self._next = work

    def clear(self) -> None:
        self._job = self._next = None

    def advance(self) -> None:
        if self._next and (self._job is None or self._job.spent > _WORTH_FINISHING):
            self._job, self._next = Job(self._next()), None
        if self._job and self._job.advance(10):
            self._job = None


class Preview:
    def __init__(self) -> None:
        self.puzzles: dict[str, Puzzle] = {}
        """By area, for a player who does just what is planned."""
        self.failures: dict[str, str] = {}
        """Why an area has no puzzle."""
        self.reach: ExpressiveRange | None = None
        """Of the area in view."""
        self._briefs: dict[str, Problem] = {}
        self._asked: tuple[Pack, str | None, int] | None = None
        self._area: str | None = None
        self._surveyed: Problem | None = None
        self._near, self._later, self._survey = self._lanes = _Lane(), _Lane(), _Lane()

    @property
    def busy(self) -> bool:
        return any(lane.busy for lane in self._lanes)

    def ask(self, pack: Pack, arc: str | None, seed: int, area: str | None, *, dragging: bool) -> None:
        """During a drag the areas before the one in view are taken to stay as they are."""
        if area != self._area:
            self._area, self._surveyed, self.reach = area, None, None
            self._survey.clear()
            if area in self._briefs:
                self._want_survey(self._briefs[area])
        if area is None or (pack, arc, seed) == self._asked:
            return
        self._asked = pack, arc, seed
        pack = compile_locks(pack, seed)
        if dragging and area in self._briefs:
            first = replace(self._briefs[area], pack=pack, area=pack.areas[area], arc=arc)
        else:
            first = Problem.first(pack, next(iter(pack.areas.values())), arc)
            self._near.clear()
            self._later.clear()
        self._near.want(partial(self._plan, first, seed, area))

    def work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        while self.busy and time.perf_counter() < deadline:
            for lane in self._lanes:
                lane.advance()

    def _plan(self, problem: Problem, seed: int, until: str | None) -> Work[None]:
        """The areas after `until` go to their own lane, so that the one in view keeps up with the pointer."""
        for following in (*problem.pack.areas_from(problem.area.id)[1:], None):
            area = problem.area.id
            self._briefs[area] = problem
            if area == self._area:
                self._want_survey(problem)
            try:
                puzzle = self.puzzles[area] = yield from planning(problem, seed)
                self.failures.pop(area, None)
            except NoPuzzleError as error:
                self.puzzles.pop(area, None)
                self.failures[area] = str(error).removeprefix(f"{problem.area.place}: ")
                puzzle = Puzzle(area, None, 0, (), (), (), (problem.situation.affect,), "out_of_reach")
            yield 1
            if following is not None:
                problem = problem.following(puzzle, following)
                if area == until:
                    self._later.want(partial(self._plan, problem, seed, None))
                    return

    def _want_survey(self, problem: Problem) -> None:
        """Where puzzles can end does not depend on the target, so dragging one needs no new survey."""
        last = self._surveyed
        if not (last and last.pack.rules is problem.pack.rules and last.situation == problem.situation):
            self._surveyed = problem
            self._survey.want(partial(self._surveying, problem))

    def _surveying(self, problem: Problem) -> Work[None]:
        self.reach = yield from surveying(problem, _SURVEY_NODES)
