"""The director: when it takes stock, and what it proposes. The run records a proposal and carries it out."""

from dataclasses import replace
from typing import NamedTuple

from game.puzzle.jobs import Job
from game.sim import text
from game.sim.clock import TICKS_PER_SECOND, to_ticks
from game.sim.director import attention, player_model, replan
from game.sim.director.forecast import Forecast
from game.sim.director.triggers import EventPicker
from game.sim.history import DirectorNote, Replan, Solution, TriggeredEvent
from game.sim.state import RunState

NODES_PER_TICK = 40
REVIEW_EVERY = 5 * TICKS_PER_SECOND
_GLANCE_EVERY = TICKS_PER_SECOND // 4


class Proposal(NamedTuple):
    """What the director wants to happen, and why."""

    note: DirectorNote
    deed: TriggeredEvent | Replan | None = None
    way: Solution | None = None
    """What has been found out about the way on, when nothing is changed."""
    miss: int = 0
    """The miss to expect if a new plan has to be turned down, in millionths."""


class Director:
    """Re-plans, mends dead ends, and picks events and hints. Its only saved state is `run.attention`."""

    def __init__(self, run: RunState) -> None:
        self._run = run
        self._forecast_anew()

    def _forecast_anew(self) -> None:
        self._forecast = Forecast(self._run.pack, self._run.snapshot())
        self._events = EventPicker(self._forecast)
        self._job: Job[replan.ReplanResult] | None = None

    def watch(self) -> bool:
        """Keep up with the player for one tick. True if it is time to `propose`."""
        run, glancing = self._run, self._run.ticks % _GLANCE_EVERY == 0
        if run.ticks < run.attention.review and not glancing:
            return False
        if self._forecast.story is not run.history or self._forecast.pack is not run.pack:
            self._forecast_anew()
        if run.ticks >= run.attention.review and not run.attention.thinking:
            if replan.is_needed(self._forecast, run.ticks, run.directed):
                run.attention = replace(run.attention, review=run.ticks, thinking=True)
            else:
                self.review_in(REVIEW_EVERY)
        if run.directed and (glancing or run.attention.review == run.ticks) and not run.exit_open:
            attention.look_around(run)
        return run.attention.thinking or (glancing and run.director)

    def propose(self) -> Proposal | None:
        """A new plan if one is being searched for, else an event or a hint if one is due."""
        if self._run.attention.thinking:
            return self._search_on()
        if due := self._events.due(self._run):
            return Proposal(due[1], TriggeredEvent(due[0]))
        return self._hint()

    def review_in(self, ticks: int) -> None:
        """Drop any search under way, and take stock again that much later."""
        self._job = None
        self._run.attention = replace(self._run.attention, review=self._run.ticks + ticks, thinking=False)

    def _search_on(self) -> Proposal | None:
        """Nodes are counted from the search's first tick, so a continued save ends it at the same tick."""
        run, began = self._run, self._run.attention.review
        if self._job is None:
            pack = run.progression.for_planning(run.pack, run.chapter)
            self._job = Job(replan.find_plan(pack, run.snapshot(), began))
        if not self._job.advance((run.ticks - began + 1) * NODES_PER_TICK - self._job.spent):
            return None
        result, self._job = self._job.outcome(), None
        return self._proposal(result)

    def _proposal(self, result: replan.ReplanResult) -> Proposal:
        run, tick = self._run, self._run.ticks
        if result.about == "way":
            return Proposal(DirectorNote(tick, "way", "There is still a way on."), way=result.way)
        if result.about == "miss":
            action, note = replan.better_plan(self._forecast, tick, result.puzzle)
            return Proposal(note, action, miss=self._forecast.miss(tick))
        cause = f"A dead end after {text.fatal_turn(run.chapter).label or 'arriving'}"
        if result.puzzle is None:
            note = DirectorNote(tick, "stuck", f"{cause}, and no rule can mend it.")
            return Proposal(note, way=Solution("no"))
        note = DirectorNote(tick, "mended", f"{cause}; mended by {', '.join(result.puzzle.rules)}.")
        return Proposal(note, replan.adopt(run.chapter, result.puzzle, mend=True))

    def _hint(self) -> Proposal | None:
        """Offer a hint, once for each time that the player stalls."""
        run, visit = self._run, self._run.chapter
        if run.pack.director is None or not run.way.steps:
            return None
        stalled, patience = run.ticks - visit.last_action, to_ticks(run.pack.director.hint_after)
        offered = (note.kind == "hint" and note.tick > visit.last_action for note in visit.notes)
        if 2 * stalled < patience or any(offered):
            return None
        snapshot = run.snapshot()
        struggling = player_model.skill(run.pack, snapshot, run.history) == "struggling"
        if snapshot.hints or (stalled < patience and not struggling):
            return None
        who = "a player who struggles" if struggling else "the player"
        reason = f"No action for {stalled // TICKS_PER_SECOND} s: {who} is offered a hint."
        return Proposal(DirectorNote(run.ticks, "hint", reason))
