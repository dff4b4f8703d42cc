"""One run of a pack: commands in, events out. What can be read from it is in `game.sim.state`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar, assert_never

from game.pack.load import load_sources
from game.pack.locks.compile import compile_locks
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.rules.apply import NotApplicableError
from game.sim import actions, area_setup, drift, hints, rescore, rewind
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim import text as words
from game.sim.actions import RefusalError
from game.sim.director import apply
from game.sim.director.attention import GLANCE_EVERY, REVIEW_EVERY
from game.sim.director.director import Proposal
from game.sim.endless import crossing, streaming
from game.sim.history import (
    Decision,
    DirectorDecision,
    DirectorNote,
    HistoryRewrite,
    PlacementDecision,
    RunOptions,
    Snapshot,
    TriggeredEvent,
    Turn,
)
from game.sim.log import LogEntry, RunObserver
from game.sim.npc.scheduler import Peopled
from game.sim.state import TICKS_PER_SECOND
from game.world.endless import shifted, tile_of
from game.world.grid import Position, cell_of
from game.world.walker import Motion

_D = TypeVar("_D", PlacementDecision, HistoryRewrite, DirectorDecision)


class Run(Peopled):
    """Use `game.storage.session` for a run that is recorded and saved."""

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
    ) -> None:
        """Raises NoPuzzleError if the first area has no legal puzzle. With a snapshot, go on from that."""
        pack = compile_locks(pack, snapshot.seed if snapshot else seed)
        begin = crossing.begin if endless else area_setup.begin
        super().__init__(pack, snapshot or begin(pack, seed, area, RunOptions(arc, director, avoid)))
        self._horizon = streaming.ChunkStreamer(self)
        self.keepers: list[RunObserver] = []
        self.warnings: list[str] = []
        self._warnings_told = 0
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
        if self._at_exit():
            events += self.do(cmd.Leave())
        elif self.ticks >= self.attention.review or self.ticks % GLANCE_EVERY == 0:
            self._proposal = self._attend()
            events += self.do(cmd.Direct()) if self._proposal else ()
        events += self._let_characters_act()
        if self.atlas and (tile := self._next_tile()):
            events += self.do(tile)
        if (
            self.keepers
            and not self.finished
            and self.ticks % (TICKS_PER_SECOND * (1 if self.moving else 5)) == 0
        ):
            self._log(None, self._walker.motion())
        return events + self._new_warnings()

    def _let_characters_act(self) -> list[ev.Event]:
        events = []
        for key, (errand, step) in () if self.finished else self._turns():
            events += self.do(cmd.Behave(key, errand))
            if step:
                self._proposal = Proposal(
                    DirectorNote(self.ticks, "event", f"{step.rule}: {errand.reason}"), TriggeredEvent(step)
                )
                events += self.do(cmd.Direct())
        return events

    def do(self, command: cmd.Command) -> list[ev.Event]:
        """Obey one command, with no time passing. One that cannot be obeyed gives `Refused`."""
        if isinstance(command, cmd.Steer) and (command.dx, command.dy) == self._walker.steering:
            return []
        motion, stuck = self._walker.motion(), self.stuck
        self._decision = None
        try:
            events = self._obey(command)
        except (RefusalError, NotApplicableError) as refusal:
            return [ev.Refused(str(refusal))]
        if self.stuck and not stuck:
            events.append(ev.GotStuck(self.stuck))
        self._log(command, motion)
        return events + self._new_warnings()

    def reload(self, pack: Pack) -> list[ev.Event]:
        """Go on under changed content, with every action so far scored again."""
        self._new_pack = pack
        return self.do(cmd.Reload(pack.sources))

    def close(self) -> None:
        """End the recording and save for the last time. Closing twice does no harm."""
        self._log(None, self._walker.motion(), end=True)
        self.keepers = []

    def warn(self, text: str) -> None:
        """The next tick or command reports it as `Warned`."""
        self.warnings.append(text)

    def _new_warnings(self) -> list[ev.Event]:
        if self._warnings_told == len(self.warnings):
            return []
        told, self._warnings_told = self._warnings_told, len(self.warnings)
        return [ev.Warned(text) for text in self.warnings[told:]]

    def _log(self, command: cmd.Command | None, motion: Motion, end: bool = False) -> None:
        if not self.keepers:
            return
        if isinstance(command, cmd.Move | cmd.Behave):
            entry = LogEntry(self.ticks, command)
        else:
            decision = self._decision if command else None
            entry = LogEntry(self.ticks, command, motion, decision, self.affect, self.state_hash(), end)
        self.warnings += [warning for saver in self.keepers if (warning := saver.keep(self, entry))]

    # A replay overrides these five, `_propose` and `_turns`: it reads decisions, and is told where it was.

    def _decide(self, kind: type[_D], work_out: Callable[[], _D]) -> _D:
        self._decision = decision = work_out()
        return decision

    def _next_tile(self) -> cmd.Grow | None:
        return self._horizon.tend()

    def _at_exit(self) -> bool:
        if self.atlas:
            return tile_of(self.atlas.here, self.position) != self.atlas.here
        return cell_of(self._walker.position) == self.history[-1].grid.exit

    def _may_leave(self) -> bool:
        return self._at_exit()

    def _within_reach(self, thing_id: str) -> bool:
        return self._walker.reaches(thing_id)

    def _obey(self, command: cmd.Command) -> list[ev.Event]:
        if self.finished and not isinstance(command, cmd.Undo | cmd.Reload | cmd.Regenerate | cmd.Steer):
            raise RefusalError("The story is over.")
        match command:
            case cmd.Steer() | cmd.WalkTo() | cmd.Approach():
                return self._move(command)
            case cmd.Look(thing):
                self._require_present(thing)
                self._visit(thing)
                return [ev.Looked(thing, words.look(self.pack, self._present(), thing))]
            case cmd.Talk(thing):
                self._require_near(thing)
                self._visit(thing)
                return [ev.Talked(thing, words.talk(self.pack, self._present(), thing))]
            case cmd.Act() | cmd.PickUp() | cmd.Drop():
                return self._perform(command)
            case cmd.AskHint():
                self._hints += 1
                self._notice(name for step in self.way.steps[:1] for name in (step.rule, *step.inputs))
                return [hints.hint(self, self._hints)]
            case cmd.Leave():
                return self._cross() if self.atlas else self._leave()
            case cmd.Grow():
                return self._grow(command)
            case cmd.Direct():
                return self._direct()
            case cmd.Behave():
                return self._behave(command)
            case cmd.Undo():
                return self._undo()
            case cmd.Rewind():
                return self._rewind()
            case cmd.Regenerate(seed):
                self._retell(
                    self._decide(HistoryRewrite, lambda: self._again(self.pack, self.snapshot(), seed))
                )
                return [ev.AreaEntered(self.area.id, self.intro)]
            case cmd.Reload():
                return self._reload(command)
            case _:
                assert_never(command)

    def _require_present(self, thing_id: str) -> None:
        if thing_id not in self.situation.things:
            raise RefusalError(f"There is no {self.name(thing_id)} here.")

    def _require_near(self, thing_id: str) -> None:
        self._require_present(thing_id)
        if thing_id in self.positions and not self._within_reach(thing_id):
            raise RefusalError(words.sentence(f"{self.name(thing_id)} is too far away"))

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

    def _perform(self, deed: cmd.Deed) -> list[ev.Event]:
        subject = next(iter(deed.step.inputs), PLAYER) if isinstance(deed, cmd.Act) else deed.thing
        self._require_near(subject)
        chapter, before = self.chapter, self._present()
        beat = actions.perform(self.pack, self.history, deed, self.ticks)
        beat = replace(beat, at=self.position, hints=self._hints if self._directing else 0)
        settled = self._decide(PlacementDecision, lambda: actions.settle(self.pack, chapter, before, beat))
        story = (*self.history[:-1], actions.extended(chapter, beat, settled))
        self._set_story(story, replace(self._walker.motion(), route=(), followers={}))
        self._review_in(1)

        if isinstance(deed, cmd.PickUp):
            return [ev.PickedUp(subject, before.places[subject])]
        if isinstance(deed, cmd.Drop):
            return [ev.Dropped(subject, self.positions[subject])]
        acted = actions.acted(self.pack, before, beat)
        return [acted, ev.ExitOpened()] if beat.exit_open and not before.exit_open else [acted]

    def _present(self) -> Turn:
        """The last beat, with everyone where they stand and as they feel now."""
        return replace(self.minds.felt(self.now), places=dict(self.positions), at=self.position)

    def _direct(self) -> list[ev.Event]:
        before, proposal, self._proposal = self._present(), self._proposal, None

        def decided() -> DirectorDecision:
            if proposal is None:
                raise RefusalError("The director has nothing to do.")
            return apply.decide(self.pack, self.history, before, proposal)

        turn = self._decide(DirectorDecision, decided)
        chapter, events = apply.carry_out(self.pack, self.history, before, turn)
        if turn.note.kind in ("mended", "stuck"):
            self._count(apply.dead_end(self.chapter, mended=turn.note.kind == "mended"))
        motion, asked = self._walker.motion(), self._hints
        same_ground = chapter.now.places in (before.places, self.now.places) and chapter.grid is self.grid
        self._set_story((*self.history[:-1], chapter), replace(motion, followers={}) if turn.deed else motion)
        if chapter.now.way == before.way:
            self._hints = asked
        if motion.route and not same_ground:  # the walk goes on, round whatever has appeared
            aim = motion.aim or ""
            self._move(cmd.Approach(aim) if aim in self.positions else cmd.WalkTo(motion.route[-1]))
        self._notice(key for event in events if isinstance(event, ev.Mended) for key in event.things)
        self._review_in(1 if self.way.in_doubt else REVIEW_EVERY)
        return events

    def _retell(self, retold: HistoryRewrite) -> None:
        self._turn_to(retold.chapters[-1])
        self.finished, self.errands = False, {}
        self._set_story(self.history[: retold.keep] + retold.chapters, self._standing(retold.at))

    def _standing(self, position: Position) -> Motion:
        return Motion(position, self.facing, self._walker.steering)

    def _leave(self) -> list[ev.Event]:
        if not self.exit_open or not self._may_leave():
            raise RefusalError("The way on is not here, or not open yet.")
        left = ev.AreaLeft(self.area.id, words.told(self.pack, self.area.outro, self._present()))
        self.history = (*self.history[:-1], drift.departed(self.pack, self.chapter, self.ticks))
        if area_setup.area_after(self.pack, self.area.id) is None:
            self.finished = True
            self._set_story(self.history, replace(self._walker.motion(), route=(), moving=False))
            return [left, ev.Finished(words.told(self.pack, self.pack.ending, self._present()))]
        self._retell(self._decide(HistoryRewrite, lambda: area_setup.enter_next(self.pack, self.snapshot())))
        return [left, ev.AreaEntered(self.area.id, self.intro)]

    def _again(self, pack: Pack, run: Snapshot, seed: int | None) -> HistoryRewrite:
        return (crossing.again if self.atlas else area_setup.restart)(pack, run, seed)

    def _grow(self, tile: cmd.Grow) -> list[ev.Event]:
        if self.atlas is None or tile.at in self.atlas.tiles:
            raise RefusalError("There is land there already.")
        asked = self._hints
        self._set_story(streaming.with_tile(self.history, tile), self._walker.motion())
        self._hints = asked
        return []

    def _cross(self) -> list[ev.Event]:
        """Nothing stops the player at a tile's edge, and a walk that leads over it goes on."""
        atlas, goal, was = self.atlas, self.destination, self.chapter
        assert atlas is not None
        if not self._may_leave():
            raise RefusalError("The next stretch is not here.")
        solved = self.exit_open and not was.beats[0].exit_open
        left = ev.AreaLeft(was.area, words.told(self.pack, self.area.outro, self.now) if solved else "")
        story = (*self.history[:-1], drift.departed(self.pack, was, self.ticks))
        run = replace(self.snapshot(), story=story)
        retold = self._decide(
            HistoryRewrite, lambda: crossing.cross(self.pack, run, self.positions, self._horizon.selection())
        )
        self.history = story
        self._retell(retold)
        site = self.chapter.site
        if goal and site:
            self._walker.walk_to(shifted(goal, atlas.here, site.at))
        return [left, ev.AreaEntered(self.area.id, "" if site and site.again else self.intro)]

    def _undo(self) -> list[ev.Event]:
        if not self.can_undo:
            raise RefusalError("There is nothing to undo.")
        retold = rewind.undo(self.pack, self.snapshot())
        self._retell(retold)
        return [ev.WentBack(retold.note or "")]

    def _rewind(self) -> list[ev.Event]:
        if not self.stuck:
            raise RefusalError("There is still a way on from here.")
        retold = self._decide(HistoryRewrite, lambda: rewind.rewind(self.pack, self.snapshot(), self._again))
        if self.chapter.beats[0].way.answer == "no":
            self._count(apply.dead_end(self.chapter, mended=False))
        self.rewinds = {**self.rewinds, self.chapter.id: self.rewinds.get(self.chapter.id, 0) + 1}
        self._retell(retold)
        return [ev.WentBack(retold.note or "")]

    def _reload(self, command: cmd.Reload) -> list[ev.Event]:
        pack, self._new_pack = self._new_pack or load_sources(command.sources), None
        pack, old = compile_locks(pack, self.seed), self.snapshot()
        retold = self._decide(HistoryRewrite, lambda: rescore.reloaded(pack, old))
        self.restore(pack, rescore.resumed(pack, old, retold))
        self._review_in(1)
        lived = {chapter.id: chapter.lived for chapter in old.story}
        if lived != {chapter.id: chapter.lived for chapter in self.history}:
            self.ghost = lived
        return [ev.Reloaded(retold.note)]
