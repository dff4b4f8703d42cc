"""Playing a recording again. Nothing is searched, laid out or placed: the recording holds all that."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from game.affect.plane import Point
from game.pack.load import load_sources
from game.pack.locks.world import compile_for
from game.pack.model import Pack
from game.sim import commands as cmd
from game.sim import rescore, text
from game.sim.actions import RefusalError, acted_event
from game.sim.clock import TICKS_PER_SECOND
from game.sim.decision_records import HistoryRevision, HistoryRewrite
from game.sim.decisions import RecordedDecisions
from game.sim.events import Acted, Event, Refused
from game.sim.former_names import with_present_names
from game.sim.history import History, Snapshot
from game.sim.log import LogEntry
from game.sim.revision import revised
from game.sim.run import Run
from game.storage.consistency import history_flaw
from game.storage.recording import Recording

_KEYFRAME_EVERY = TICKS_PER_SECOND * 5
BLIND_FAILURE = "The recording cannot be followed to its end."
"""In place of `Replay.failure`, which may give the affect away."""


@dataclass(frozen=True, slots=True)
class Mark:
    """A point of interest on a replay's timeline."""

    tick: int
    kind: Literal["area", "action", "back", "reload"]
    label: str


@dataclass(frozen=True, slots=True)
class _Keyframe:
    pack: Pack
    snapshot: Snapshot
    ghost: Mapping[str, tuple[Point, ...]]
    cursor: int


class Replay:
    """Steps and seeks through a recording. Ticks count from its start, even if that was a continued save."""

    def __init__(
        self, recording: Recording, changed: Pack | None = None, watch: Callable[[Run], object] | None = None
    ) -> None:
        """With `changed`, `run` shows the same puzzles and actions scored under that content.

        `watch` is given the recorded run before anything has happened in it.
        """
        self._recording, self._changed = recording, changed
        start, self._decisions = recording.start, RecordedDecisions()
        self.original = Run(recording.pack, seed=start.seed, snapshot=start, decisions=self._decisions)
        """The run as it was recorded."""
        self.run: Run = self.original
        """What to show. It is the same object from start to end."""
        if changed is not None:
            self.run = Run(recording.pack, seed=start.seed, snapshot=start)
        self.length = recording.entries[-1].tick - recording.start.ticks if recording.entries else 0
        self.marks = tuple(_marks(recording))
        self.exact = True
        """False once a sync check has failed, so that only the named actions are sure to be as recorded."""
        self._cursor = 0
        self._stopped: str | None = None
        self._rescored: tuple[History, HistoryRewrite] | None = None
        self._keyframes: list[_Keyframe] = []
        if watch:
            watch(self.original)
        self._catch_up()
        self._show()

    @property
    def tick(self) -> int:
        return self.original.ticks - self._recording.start.ticks

    @property
    def failure(self) -> str | None:
        """Which action could not be followed, and why."""
        return self._stopped or (self._rescored[1].note if self._rescored else None)

    @property
    def ended(self) -> bool:
        return self._stopped is not None or self._cursor == len(self._recording.entries)

    def step(self) -> list[Event]:
        """Play one tick."""
        events = [] if self.ended else self._advance()
        self._show()
        return [] if self._changed and self.failure else self._as_shown(events)

    def seek(self, tick: int) -> None:
        nearest = self._keyframes[max(0, bisect_right(self._keyframes, tick, key=self._tick_of) - 1)]
        if tick < self.tick or self._tick_of(nearest) > self.tick:
            self.original.restore(nearest.pack, nearest.snapshot)
            self.original.ghost, self._cursor, self._stopped = nearest.ghost, nearest.cursor, None
            self._catch_up()
        while self.tick < tick and not self.ended:
            self._advance()
        self._show()

    def so_far(self) -> Recording:
        """The recording up to the present tick, for a run that takes over from here."""
        if self._changed is not None:
            return Recording(self.run.pack, self.run.snapshot())
        entries = self._recording.entries[: self._cursor]
        return replace(self._recording, entries=tuple(replace(entry, end=False) for entry in entries))

    def take_over(self) -> Run:
        """A live run from the present tick. `Session.take_over` gives one that records on."""
        run = Run(self.run.pack, seed=self.run.seed, snapshot=self.run.snapshot())
        run.ghost = self.run.ghost
        return run

    def _tick_of(self, keyframe: _Keyframe) -> int:
        return keyframe.snapshot.ticks - self._recording.start.ticks

    def _advance(self) -> list[Event]:
        if self.original.finished:  # no time passes after the end, so the next entry can never be reached
            self._stopped = "The recording goes on after the story's end."
            return []
        return self.original.tick() + self._catch_up()

    def _catch_up(self) -> list[Event]:
        """Obey the entries of the present tick."""
        run, entries, events = self.original, self._recording.entries, []
        if not self._keyframes or self.tick >= self._tick_of(self._keyframes[-1]) + _KEYFRAME_EVERY:
            self._keyframes.append(_Keyframe(run.pack, run.snapshot(), run.ghost, self._cursor))
        while not self.ended and entries[self._cursor].tick <= run.ticks:
            events += self._obey(entries[self._cursor])
            self._cursor += self._stopped is None
        return events

    def _obey(self, entry: LogEntry) -> list[Event]:
        run, events = self.original, list[Event]()
        if entry.motion is not None and not run.stand(entry.motion):
            self.exact = False
        if entry.command is not None:
            before, area = _Keyframe(run.pack, run.snapshot(), run.ghost, self._cursor), run.area.id
            self._decisions.given = entry.decision
            events = [Refused(flaw)] if (flaw := _revision_flaw(run, entry)) else run.do(entry.command)
            why = next((event.text for event in events if isinstance(event, Refused)), None)
            if why is None and entry.affect not in (None, run.affect):
                why = f"It leads to {run.affect}, where the recording has {entry.affect}."
            if why is not None and not isinstance(entry.command, cmd.Move | cmd.Inquiry):
                run.restore(before.pack, before.snapshot)
                self._stopped = (
                    f"Cannot follow '{_name(entry.command)}' in '{area}' at tick {entry.tick}. {why}"
                )
                return []
        if self.exact and entry.check not in (None, run.state_hash()):
            self.exact = False
        return events

    def _show(self) -> None:
        if self._changed is None:
            return
        old = self.original.snapshot()
        if self._rescored is None or self._rescored[0] is not old.story:
            self._renamed = with_present_names(self._changed, old)
            self._rescored = old.story, self.original.progression.rescore(self._changed, self._renamed)
        old = replace(old, story=self._renamed.story, rewinds=self._renamed.rewinds)
        rewrite = self._rescored[1]
        if rewrite.note is None:
            rewrite = replace(rewrite, at=old.motion.position)
        self.run.restore(self._changed, rescore.resumed(self._changed, old, rewrite))
        self.run.ghost = {visit.id: visit.lived for visit in old.story}

    def _as_shown(self, events: list[Event]) -> list[Event]:
        """Under changed content, a rule's event carries its new text and affect."""
        turns = self.run.chapter.beats
        if self._changed is None or not isinstance(turns[-1].deed, cmd.Act):
            return events
        return [acted_event(self.run.context, *turns[-2:]) if isinstance(e, Acted) else e for e in events]


def _revision_flaw(run: Run, entry: LogEntry) -> str | None:
    """A reload's history can be checked only here, as it is recorded as a change to the one before."""
    if not isinstance(entry.command, cmd.Reload) or not isinstance(entry.decision, HistoryRevision):
        return None
    pack = compile_for(load_sources(entry.command.sources), run.seed, endless=run.progression.seamless)
    try:
        rewrite = revised(with_present_names(pack, run.snapshot()).story, entry.decision)
    except RefusalError as refusal:
        return str(refusal)
    flaw = history_flaw(rewrite.chapters, rewrite.at, pack)
    return flaw and f"The recording is damaged: {flaw}."


def _name(command: cmd.Command) -> str:
    if isinstance(command, cmd.Act):
        return command.step.rule
    kind = command.kind.replace("_", " ")
    return f"{kind} {command.thing}" if isinstance(command, cmd.PickUp | cmd.Drop) else kind


def _marks(recording: Recording) -> Iterator[Mark]:
    pack, first = recording.pack, recording.start.ticks

    def area_name(history: History) -> str:
        return pack.areas[history[-1].area].name if history[-1].area in pack.areas else history[-1].area

    yield Mark(0, "area", area_name(recording.start.story))
    for entry in recording.entries:
        tick, command = entry.tick - first, entry.command
        if isinstance(command, cmd.Act):
            known = command.step.rule in pack.rules and command.step.inputs
            yield Mark(tick, "action", text.title(pack, command.step) if known else command.step.rule)
        elif isinstance(command, cmd.Leave | cmd.Regenerate) and isinstance(entry.decision, HistoryRewrite):
            yield Mark(tick, "area", area_name(entry.decision.chapters))
        elif isinstance(command, cmd.Undo | cmd.Rewind):
            yield Mark(tick, "back", command.kind.capitalize())
        elif isinstance(command, cmd.Reload):
            yield Mark(tick, "reload", "Content changed")
