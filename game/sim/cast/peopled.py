"""The part of a run that lets its characters take their turns."""

from __future__ import annotations

from collections.abc import Iterator

from game.pack.model import Pack
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.cast import conduct
from game.sim.cast.conduct import Conduct, Turn
from game.sim.clock import TICKS_PER_SECOND
from game.sim.deeds import RefusalError
from game.sim.director.watched import Watched
from game.sim.story import Snapshot

_TURN_EVERY = TICKS_PER_SECOND // 2


class Peopled(Watched):
    def __init__(self, pack: Pack, snapshot: Snapshot) -> None:
        super().__init__(pack, snapshot)
        self._conduct: Conduct | None = None

    def _turns(self) -> Iterator[tuple[str, Turn]]:
        """Turns are spread over the ticks, so that a crowd never thinks all at once."""
        if self._conduct is None or self._conduct.story is not self.history:
            self._conduct = Conduct(self)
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
        return not any(beat.at == self.position and beat.step and key in beat.step.inputs for beat in last)

    def _behave(self, command: cmd.Behave) -> list[ev.Event]:
        key, errand, last = command.actor, command.errand, self.errands.get(command.actor)
        if not self._holds(key, errand) or not self.situation.things.keys() >= set(errand.inputs):
            raise RefusalError(f"{self.name(key)} cannot do that here.")
        self._set_errands({**self.errands, key: errand})
        if errand.stage != "done" or (last and (last.chosen, last.stage) == (errand.chosen, errand.stage)):
            return []
        text = conduct.telling(self, errand)
        return [ev.Behaved(key, errand.rule, errand.goal, text, self.positions[key])]
