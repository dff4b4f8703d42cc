"""What a pack will lead to, worked out a few milliseconds at a time while the last answers stay on show."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.pack.locks.deal import dealt
from game.pack.model import Pack
from game.puzzle.brief import Brief
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.reach import Reach, surveying
from game.puzzle.search import planning
from game.puzzle.work import Job, Work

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


class Forecast:
    def __init__(self) -> None:
        self.puzzles: dict[str, Puzzle] = {}
        """By area, for a player who does just what is planned."""
        self.failures: dict[str, str] = {}
        """Why an area has no puzzle."""
        self.reach: Reach | None = None
        """Of the area in view."""
        self._briefs: dict[str, Brief] = {}
        self._asked: tuple[Pack, str | None, int] | None = None
        self._area: str | None = None
        self._surveyed: Brief | None = None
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
        pack = dealt(pack, seed)
        if dragging and area in self._briefs:
            first = replace(self._briefs[area], pack=pack, area=pack.areas[area], arc=arc)
        else:
            first = Brief.first(pack, next(iter(pack.areas.values())), arc)
            self._near.clear()
            self._later.clear()
        self._near.want(partial(self._plan, first, seed, area))

    def work(self) -> None:
        deadline = time.perf_counter() + _SECONDS_A_FRAME
        while self.busy and time.perf_counter() < deadline:
            for lane in self._lanes:
                lane.advance()

    def _plan(self, brief: Brief, seed: int, until: str | None) -> Work[None]:
        """The areas after `until` go to their own lane, so that the one in view keeps up with the pointer."""
        for following in (*brief.pack.areas_from(brief.area.id)[1:], None):
            area = brief.area.id
            self._briefs[area] = brief
            if area == self._area:
                self._want_survey(brief)
            try:
                puzzle = self.puzzles[area] = yield from planning(brief, seed)
                self.failures.pop(area, None)
            except NoPuzzleError as error:
                self.puzzles.pop(area, None)
                self.failures[area] = str(error).removeprefix(f"{brief.area.place}: ")
                puzzle = Puzzle(area, None, 0, (), (), (), (brief.situation.affect,), "out_of_reach")
            yield 1
            if following is not None:
                brief = brief.following(puzzle, following)
                if area == until:
                    self._later.want(partial(self._plan, brief, seed, None))
                    return

    def _want_survey(self, brief: Brief) -> None:
        """Where puzzles can end does not depend on the target, so dragging one needs no new survey."""
        last = self._surveyed
        if not (last and last.pack.rules is brief.pack.rules and last.situation == brief.situation):
            self._surveyed = brief
            self._survey.want(partial(self._surveying, brief))

    def _surveying(self, brief: Brief) -> Work[None]:
        self.reach = yield from surveying(brief, _SURVEY_NODES)
