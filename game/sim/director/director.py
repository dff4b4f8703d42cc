"""The director's turn in each tick. It proposes; the run records the proposal and carries it out."""

from __future__ import annotations

from typing import NamedTuple

from game.puzzle.jobs import Job
from game.sim import text
from game.sim.clock import TICKS_PER_SECOND, to_ticks
from game.sim.director import player_model, replan
from game.sim.director.forecast import Forecast
from game.sim.director.triggers import EventPicker
from game.sim.history import DirectorNote, Replan, Solution, TriggeredEvent
from game.sim.state import RunState

NODES_PER_TICK = 40


class Proposal(NamedTuple):
    note: DirectorNote
    deed: TriggeredEvent | Replan | None = None
    way: Solution | None = None
    """What has been found out about the way on, when nothing is changed."""


class Director:
    """It holds nothing that cannot be worked out again from the run, so it is never saved."""

    def __init__(self, run: RunState) -> None:
        self._run = run
        self.forecast = Forecast(run.pack, run.snapshot())
        self._happenings = EventPicker(self.forecast)
        self._job: Job[replan.ReplanResult] | None = None

    def forget(self) -> None:
        self._job = None

    def think(self) -> Proposal | None:
        """Work is owed by the tick, so the answer comes on the same tick in a save that was continued."""
        run, began = self._run, self._run.attention.review
        if self._job is None:
            self._job = Job(replan.think(run.pack, run.snapshot(), began))
        if not self._job.advance((run.ticks - began + 1) * NODES_PER_TICK - self._job.spent):
            return None
        thought, self._job = self._job.outcome(), None
        return self._proposal(thought)

    def _proposal(self, thought: replan.ReplanResult) -> Proposal:
        run, tick = self._run, self._run.ticks
        if thought.about == "way":
            return Proposal(DirectorNote(tick, "way", "There is still a way on."), way=thought.way)
        if thought.about == "miss":
            action, note = replan.weigh(run.pack, run.snapshot(), self.forecast, thought.puzzle)
            return Proposal(note, action)
        cause = f"A dead end after {text.fatal(run.chapter).label or 'arriving'}"
        if thought.puzzle is None:
            return Proposal(
                DirectorNote(tick, "stuck", f"{cause}, and no rule can mend it."), way=Solution("no")
            )
        note = DirectorNote(tick, "mended", f"{cause}; mended by {', '.join(thought.puzzle.rules)}.")
        return Proposal(note, replan.adopt(run.pack, run.snapshot(), thought.puzzle, mend=True))

    def glance(self) -> Proposal | None:
        if due := self._happenings.due(self._run):
            return Proposal(due[1], TriggeredEvent(due[0]))
        return self._hint()

    def _hint(self) -> Proposal | None:
        """Offered once for each time that the player stalls."""
        run, visit = self._run, self._run.chapter
        if run.pack.director is None or not run.way.steps:
            return None
        stalled, patience = run.ticks - visit.last_action, to_ticks(run.pack.director.hint_after)
        if 2 * stalled < patience or any(
            n.kind == "hint" and n.tick > visit.last_action for n in visit.notes
        ):
            return None
        snapshot = run.snapshot()
        struggling = player_model.form(run.pack, snapshot, run.history) == "struggling"
        if snapshot.hints or (stalled < patience and not struggling):
            return None
        who = "a player who struggles" if struggling else "the player"
        return Proposal(
            DirectorNote(
                run.ticks, "hint", f"No action for {stalled // TICKS_PER_SECOND} s: {who} is offered a hint."
            )
        )
