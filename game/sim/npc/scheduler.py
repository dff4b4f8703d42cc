"""The part of a run that lets its characters take their turns."""

from __future__ import annotations

from collections.abc import Iterator

from game.pack.model import Pack
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.actions import RefusalError
from game.sim.clock import TICKS_PER_SECOND
from game.sim.director.attention import Watched
from game.sim.history import Snapshot
from game.sim.npc import behaviour
from game.sim.npc.behaviour import NpcBehaviour, NpcChoice

_TURN_EVERY = TICKS_PER_SECOND // 2


class Peopled(Watched):
    def __init__(self, pack: Pack, snapshot: Snapshot) -> None:
        super().__init__(pack, snapshot)
        self._conduct: NpcBehaviour | None = None

    def _turns(self) -> Iterator[tuple[str, NpcChoice]]:
        """Turns are spread over the ticks, so that a crowd never thinks all at once."""
        if self._conduct is None or self._conduct.story is not self.history:
            self._conduct = NpcBehaviour(self)
        for key in self._conduct.actors[self.ticks % _TURN_EVERY :: _TURN_EVERY]:
            if turn := self._conduct.turn(key, self._wanted(key)):
                yield key, turn
                if turn.step:
                    return

    def _wanted(self, key: str) -> bool:
        """The player is walking up to them, or faces them and has not just dealt with them from there."""
        if self.destination is not None:
            return key == self._walker.motion().aim
        if key not in self.positions or not self._walker.reaches(key) or key != self.focus:
            return False
        last = self.chapter.deeds[-1:]
        return not any(turn.at == self.position and turn.step and key in turn.step.inputs for turn in last)

    def _behave(self, command: cmd.Behave) -> list[ev.Event]:
        key, task, last = command.actor, command.errand, self.errands.get(command.actor)
        if not self._holds(key, task) or not self.situation.things.keys() >= set(task.inputs):
            raise RefusalError(f"{self.name(key)} cannot do that here.")
        self._set_errands({**self.errands, key: task})
        if task.stage != "done" or (last and (last.chosen, last.stage) == (task.chosen, task.stage)):
            return []
        text = behaviour.telling(self, task)
        return [ev.Behaved(key, task.rule, task.goal, text, self.positions[key])]
