"""One run of a pack: commands in, events out. What can be read from it is in `game.sim.state`."""

import gc
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import product
from typing import TypeVar, assert_never

from game.pack.load import load_sources, with_art
from game.pack.locks.world import compile_for
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.rules.apply import NotApplicableError
from game.sim import actions, drift, guesses, hints, prompts, rescore, rewind, text
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.actions import RefusalError
from game.sim.clock import TICKS_PER_SECOND
from game.sim.decision_records import (
    Decision,
    DirectorDecision,
    HistoryRevision,
    HistoryRewrite,
    PlacementDecision,
)
from game.sim.decisions import DecisionSource, Kinds, LiveDecisions
from game.sim.director import apply, attention, outcomes
from game.sim.director.director import REVIEW_EVERY, Director, Proposal
from game.sim.endless import directions
from game.sim.endless.progression import EndlessProgression
from game.sim.endless.streaming import with_tile
from game.sim.former_names import with_present_names
from game.sim.history import DirectorNote, History, RunOptions, Snapshot, TriggeredEvent, Turn
from game.sim.log import LogEntry, RunObserver
from game.sim.npc.scheduler import NpcScheduler
from game.sim.reloading import Reloading
from game.sim.revision import revised
from game.sim.state import RunState
from game.sim.story import StoryProgression
from game.world.grid import squared_gap
from game.world.walker import Motion

_D = TypeVar("_D", bound=Decision)


class Run(RunState):
    """Obeys commands and lets time pass, with a progression, a director, a scheduler for the characters and
    a source of decisions. It writes no file: `Session` gives a run that is recorded and saved.
    """

    def __init__(
        self,
        pack: Pack,
        *,
        seed: int,
        arc: str | None = None,
        area: str | None = None,
        director: bool = True,
        avoid: tuple[str, ...] = (),
        endless: bool = False,
        snapshot: Snapshot | None = None,
        decisions: DecisionSource | None = None,
    ) -> None:
        """Raises NoPuzzleError if the first area has no legal puzzle. With a snapshot, go on from that."""
        if snapshot is None:
            gc.unfreeze()  # whatever was frozen for an earlier run
        pack = pack if snapshot else compile_for(pack, seed, endless=endless)
        progression = EndlessProgression() if endless else StoryProgression()
        super().__init__(
            pack, snapshot or progression.begin(pack, seed, area, RunOptions(arc, director, avoid))
        )
        self._director, self._npcs = Director(self), NpcScheduler(self)
        self._decisions: DecisionSource = decisions or LiveDecisions()
        self.keepers: list[RunObserver] = []
        self.listeners: list[Callable[[ev.Event], None]] = []
        """Each hears a command's events as soon as it has been obeyed."""
        self.warnings: list[str] = []
        self.as_played: Snapshot | None = None
        """The run before changed content took part of it away. It is kept until the player acts."""
        self._warnings_told = 0
        self._planned_after: History | None = None
        self._decision: Decision | None = None
        self._new_pack: Pack | None = None
        self._proposal: Proposal | None = None

    def tick(self, commands: Iterable[cmd.Command] = ()) -> list[ev.Event]:
        """Obey the commands, then let 1/60 s pass."""
        events = [event for command in commands for event in self.do(command)] if commands else []
        if self.finished:
            return events
        self.ticks += 1
        if self._walking:
            self._walk_characters()
        if arrived := self._walker.advance():
            events.append(ev.Arrived(arrived))
        volunteer = self._decisions.volunteer
        if volunteer(self._is_leaving):
            events += self.do(cmd.Leave())
        elif self._director.watch() and (proposal := volunteer(self._director.propose)):
            events += self._submit(proposal)
        if not self.finished:
            events += volunteer(self._advance_world) or ()
            if self.keepers and self.ticks % (TICKS_PER_SECOND * (1 if self.moving else 5)) == 0:
                self._log(None, self.motion)
        return events + self._new_warnings()

    def _advance_world(self) -> list[ev.Event]:
        """Let the characters act and the land grow."""
        events: list[ev.Event] = []
        for key, (task, step) in self._npcs.choices():
            events += self.do(cmd.Behave(key, task))
            if step:
                note = DirectorNote(self.ticks, "event", f"{step.rule}: {task.reason}")
                events += self._submit(Proposal(note, TriggeredEvent(step)))
        change = self.progression.prepare(self.pack, self.snapshot)
        return events + self.do(change) if change else events

    def _submit(self, proposal: Proposal) -> list[ev.Event]:
        self._proposal = proposal
        return self.do(cmd.Direct())

    def do(self, command: cmd.Command) -> list[ev.Event]:
        """Obey one command, with no time passing. One that cannot be obeyed gives `Refused`."""
        if isinstance(command, cmd.Steer) and (command.dx, command.dy) == self._walker.steering:
            return []
        motion, stuck = self.motion, self.stuck
        self._decision = None
        if isinstance(command, cmd.GiveAnswer):
            command = self._decisions.volunteer(partial(guesses.judged, self, command)) or command
        if isinstance(command, cmd.Act):  # it is recorded with its outcome, which a replay takes as given
            command = self._decisions.volunteer(partial(self._turned_out, command)) or command
        try:
            events = self._obey(command)
        except (RefusalError, NotApplicableError) as refusal:
            return [ev.Refused(str(refusal))]
        if isinstance(command, cmd.Choice):
            self.as_played = None
        if self.stuck and not stuck:
            events.append(ev.GotStuck(self.stuck))
        self._log(command, motion)
        for listener, event in product(self.listeners, events):
            listener(event)
        return events + self._new_warnings()

    def _turned_out(self, act: cmd.Act) -> cmd.Act:
        rule = self.pack.rules.get(act.step.rule)
        if rule is None or not rule.outcomes:
            return act
        pack = self.progression.for_planning(self.pack, self.chapter)
        return cmd.Act(outcomes.turn_out(pack, self.snapshot(), act.step))

    def plan_ahead(self, nodes: int) -> bool:
        """Use spare time on the areas beyond the open exits. It changes no result. True if none is left."""
        if self.finished or not self.exit_open or self._planned_after is self.history:
            return True
        history = (*self.history[:-1], drift.departed(self.pack, self.chapter, self.ticks))
        done = self.progression.plan_ahead(self.pack, replace(self.snapshot(), story=history), nodes)
        self._planned_after = self.history if done else None
        return done

    def as_it_was(self, history: History, motion: Motion) -> "Run":
        """Another run, to look at, with an earlier history."""
        run = Run(self.pack, seed=self.seed, snapshot=replace(self.snapshot(), story=history, motion=motion))
        run._moods = self._moods.copy()
        return run

    def reload(self, pack: Pack) -> list[ev.Event]:
        """Go on under changed content, with every action so far scored again."""
        self._new_pack = pack
        return self.do(cmd.Reload(pack.sources))

    def close(self) -> None:
        """End the recording and save for the last time. Closing twice does no harm."""
        self._log(None, self.motion, end=True)
        self.keepers = []

    def warn(self, text: str) -> None:
        """Note trouble outside the story. The next tick or command reports it as `Warned`."""
        self.warnings.append(text)

    def _new_warnings(self) -> list[ev.Event]:
        if self._warnings_told == len(self.warnings):
            return []
        told, self._warnings_told = self._warnings_told, len(self.warnings)
        return [ev.Warned(warning) for warning in self.warnings[told:]]

    def _log(self, command: cmd.Command | None, motion: Motion, end: bool = False) -> None:
        if not self.keepers:
            return
        if isinstance(command, cmd.Move | cmd.Behave):
            entry = LogEntry(self.ticks, command)
        else:
            decision = self._decision if command else None
            entry = LogEntry(self.ticks, command, motion, decision, self.affect, self.state_hash(), end)
        self.warnings += [warning for saver in self.keepers if (warning := saver.keep(self, entry))]

    def _decide(self, kind: Kinds[_D], work_out: Callable[[], _D]) -> _D:
        self._decision = decision = self._decisions.decide(kind, work_out)
        return decision

    def _is_leaving(self) -> bool:
        return self.progression.is_leaving(self.history[-1], self._walker.position)

    def _obey(self, command: cmd.Command) -> list[ev.Event]:
        """Each command in `game.sim.commands` has its case here."""
        if self.finished and not isinstance(command, cmd.Undo | cmd.Reload | cmd.Regenerate | cmd.Steer):
            raise RefusalError("The story is over.")
        match command:
            case cmd.Steer() | cmd.WalkTo() | cmd.Approach():
                return self._move(command)
            case cmd.Look(thing):
                self._require_present(thing)
                return self._examined(
                    thing, ev.Looked(thing, text.look(self.context, self._present(), thing))
                )
            case cmd.Talk(thing):
                self._require_near(thing)
                awaits = bool(prompts.replies(self, thing, plain=True))
                said = text.talk(self.context, self._present(), thing, awaits_reply=awaits)
                return self._examined(thing, ev.Talked(thing, said))
            case cmd.Try(thing, target):
                self._require_near(thing)
                self._require_near(target)
                return self._examined(target, guesses.in_vain(self, self._present(), thing, target))
            case cmd.GiveAnswer(step):
                self._require_near(next(iter(step.inputs), PLAYER))
                return [guesses.wrong_answer(self, step)]
            case cmd.Act() | cmd.PickUp() | cmd.Drop():
                return self._perform(command)
            case cmd.AskHint():
                self._hints += 1
                return [hints.hint(self, self._hints)]
            case cmd.Leave():
                return self._leave()
            case cmd.Grow():
                return self._grow(command)
            case cmd.MarkGate():
                return self._mark(command)
            case cmd.Direct():
                return self._direct()
            case cmd.Behave():
                return self._npcs.obey(command)
            case cmd.Undo():
                return self._undo()
            case cmd.Rewind():
                return self._rewind()
            case cmd.Regenerate(seed):
                return self._regenerate(seed)
            case cmd.Reload():
                return self._reload(command)
            case _:
                assert_never(command)

    def _examined(self, thing_id: str, told: ev.Event) -> list[ev.Event]:
        attention.examine(self, thing_id)
        return [told]

    def _require_present(self, thing_id: str) -> None:
        if thing_id not in self.situation.things:
            raise RefusalError(f"There is no {self.name(thing_id)} here.")

    def _require_near(self, thing_id: str) -> None:
        self._require_present(thing_id)
        if thing_id in self.positions and not self._decisions.confirm(self.reaches(thing_id)):
            raise RefusalError(text.sentence(f"{self.name(thing_id)} is too far away"))

    def _move(self, command: cmd.Move) -> list[ev.Event]:
        if isinstance(command, cmd.Steer):
            self._walker.steer(command.dx, command.dy)
        elif isinstance(command, cmd.WalkTo):
            self._walker.walk_to(command.position)
        elif command.thing in self.positions:
            self._walker.approach(command.thing)
        else:
            raise RefusalError(f"There is no {self.name(command.thing)} to walk to.")
        return []

    def _perform(self, action: cmd.Deed) -> list[ev.Event]:
        subject = next(iter(action.step.inputs), PLAYER) if isinstance(action, cmd.Act) else action.thing
        self._require_near(subject)
        visit, before, context = self.chapter, self._present(), self.context
        turn = actions.perform(self.pack, self.history, action, self.ticks)
        turn = replace(turn, at=self.position, hints=self._hints if self.directed else 0)
        placed = self._decide(PlacementDecision, lambda: actions.place_things(self.pack, visit, before, turn))
        history = (*self.history[:-1], actions.with_turn(visit, turn, placed))
        self._set_history(history, replace(self.motion, route=(), followers={}))
        self._director.review_in(1)

        if isinstance(action, cmd.PickUp):
            return [ev.PickedUp(subject, before.places[subject])]
        if isinstance(action, cmd.Drop):
            return [ev.Dropped(subject, self.positions[subject])]
        acted = actions.acted_event(context, before, turn)
        return [acted, ev.ExitOpened()] if turn.exit_open and not before.exit_open else [acted]

    def _present(self) -> Turn:
        """The last turn, with everyone where they stand and as they feel now."""
        return replace(self.minds.felt(self.now), places=dict(self.positions), at=self.position)

    def _direct(self) -> list[ev.Event]:
        before, proposal, self._proposal = self._present(), self._proposal, None
        decision = self._decide(
            DirectorDecision, lambda: apply.decide(self.pack, self.history, before, proposal)
        )
        visit, events = apply.carry_out(self.context, self.history, before, decision)
        if decision.note.kind in ("mended", "stuck"):
            self._count_dead_end(mended=decision.note.kind == "mended")
        motion, asked = self.motion, self._hints if visit.now.way == before.way else 0
        same_ground = visit.now.places in (before.places, self.now.places) and visit.grid is self.grid
        standing = replace(motion, followers={}) if decision.deed else motion
        self._set_history((*self.history[:-1], visit), standing, asked)
        if motion.route and not same_ground:  # the walk goes on, round whatever has appeared
            aim = motion.aim or ""
            self._move(cmd.Approach(aim) if aim in self.positions else cmd.WalkTo(motion.route[-1]))
        self._director.review_in(1 if self.way.in_doubt else REVIEW_EVERY)
        return events

    def _count_dead_end(self, *, mended: bool) -> None:
        """Each counts once, though changed content makes the director find it again."""
        if (dead_end := apply.dead_end(self.chapter, mended)) not in self.dead_ends:
            self.dead_ends += (dead_end,)

    def _rewrite(self, rewrite: HistoryRewrite) -> None:
        attention.turn_to(self, rewrite.chapters[-1])
        self._director.review_in(1)
        self.finished, self.errands = False, {}
        standing = Motion(rewrite.at, self.facing, self._walker.steering)
        self._set_history(self.history[: rewrite.keep] + rewrite.chapters, standing)

    def _leave(self) -> list[ev.Event]:
        pack, visit, goal, seamless = self.pack, self.chapter, self.destination, self.progression.seamless
        if not (seamless or self.exits) or not self._decisions.confirm(self._is_leaving()):
            raise RefusalError("The way on is not here, or not open yet.")
        solved = not seamless or (self.exit_open and not visit.beats[0].exit_open)
        outro = text.narrate(self.context, self.area.outro, self._present()) if solved else ""
        left = ev.AreaLeft(visit.area, outro)
        history = (*self.history[:-1], drift.departed(pack, visit, self.ticks))
        to = (
            min(self.exits, key=lambda way: squared_gap(way.position, self.position)).to
            if self.exits
            else None
        )
        if to is None and not seamless:
            self.finished = True
            self._set_history(history, replace(self.motion, route=(), moving=False))
            return [left, ev.Finished(text.ending(self.context, self.area, self._present()))]
        run = replace(self.snapshot(), story=history)
        rewrite = self._enter(lambda: self.progression.leave(pack, run, to, self.positions))
        self.history = history
        self._rewrite(rewrite)
        if goal and seamless:  # the walk goes on over the edge
            old, new = self.progression.origin(visit), self.progression.origin(self.chapter)
            self._walker.walk_to((goal[0] + old[0] - new[0], goal[1] + old[1] - new[1]))
        return [left, ev.AreaEntered(self.area.id, "" if self.chapter.is_return else self.intro)]

    def _enter(self, new_visit: Callable[[], HistoryRewrite]) -> HistoryRewrite:
        """Decide on a new visit, in which the clock goes on from where it is."""

        def on_the_clock() -> HistoryRewrite:
            rewrite = new_visit()
            (visit,) = rewrite.chapters
            return replace(rewrite, chapters=(replace(visit, beats=(replace(visit.now, lag=self.now.lag),)),))

        return self._decide(HistoryRewrite, on_the_clock)

    def _regenerate(self, seed: int | None) -> list[ev.Event]:
        run = self.snapshot()
        self._rewrite(self._enter(lambda: self.progression.restart(self.pack, run, seed)))
        return [ev.AreaEntered(self.area.id, self.intro)]

    def _grow(self, tile: cmd.Grow) -> list[ev.Event]:
        if self.atlas is None or tile.at in self.atlas.tiles:
            raise RefusalError("There is land there already.")
        self._set_history(with_tile(self.history, tile), self.motion, self._hints)
        return []

    def _mark(self, mark: cmd.MarkGate) -> list[ev.Event]:
        if self.quest is None or not self.quest.has_gate(mark.pair):
            raise RefusalError("There is no gate there.")
        news = directions.news_of(self.quest, self.context, mark)
        self._set_history(self.quest.with_mark(mark), self.motion, self._hints)
        return [ev.GateMarked(news)]

    def _undo(self) -> list[ev.Event]:
        if not self.can_undo:
            raise RefusalError("There is nothing to undo.")
        rewrite = rewind.undo(self.pack, self.snapshot(), self.progression)
        self._rewrite(rewrite)
        return [ev.WentBack(rewrite.note or "")]

    def _rewind(self) -> list[ev.Event]:
        if not self.stuck:
            raise RefusalError("There is still a way on from here.")
        run = self.snapshot()
        rewrite = self._decide(HistoryRewrite, lambda: rewind.rewind(self.pack, run, self.progression))
        if self.chapter.beats[0].way.answer == "no":
            self._count_dead_end(mended=False)
        self.rewinds = {**self.rewinds, self.chapter.id: self.rewinds.get(self.chapter.id, 0) + 1}
        self._rewrite(rewrite)
        return [ev.WentBack(rewrite.note or "")]

    def _reload(self, command: cmd.Reload) -> list[ev.Event]:
        pack, self._new_pack = self._new_pack or with_art(load_sources(command.sources), self.pack.art), None
        pack = compile_for(pack, self.seed, endless=self.progression.seamless)
        old = with_present_names(pack, self.snapshot())
        reload = Reloading(self.pack, pack, old, self.as_played)
        kinds: Kinds[HistoryRevision | HistoryRewrite] = HistoryRevision, HistoryRewrite  # as before format 7
        decided = self._decide(kinds, lambda: reload.revision(self.progression))
        rewrite = revised(old.story, decided) if isinstance(decided, HistoryRevision) else decided
        self.as_played = reload.to_keep(rewrite)
        self.restore(pack, rescore.resumed(pack, old, rewrite))
        self._director.review_in(1)
        lived = {visit.id: visit.lived for visit in old.story}
        if lived != {visit.id: visit.lived for visit in self.history}:
            self.ghost = lived
        return [ev.Reloaded(rewrite.note)]
