"""Giving each character its turn to choose, and putting its choice into effect."""

from collections.abc import Iterator
from itertools import islice

from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.actions import RefusalError
from game.sim.clock import TICKS_PER_SECOND
from game.sim.npc.behaviour import NpcBehaviour, NpcChoice, gesture_text
from game.sim.state import RunState

_CHOOSE_EVERY = TICKS_PER_SECOND // 2
_MOST_AT_ONCE = 2
"""About how many choose in one tick. In a larger crowd, each chooses less often."""


class NpcScheduler:
    """Spreads the characters' choices over the ticks, so that a crowd never thinks all at once."""

    def __init__(self, run: RunState) -> None:
        self._run = run
        self._behaviour: NpcBehaviour | None = None

    def choices(self) -> Iterator[tuple[str, NpcChoice]]:
        """This tick's choices, by character. It stops after one that changes the history."""
        if self._behaviour is None or self._behaviour.story is not self._run.history:
            self._behaviour = NpcBehaviour(self._run)
        actors = self._behaviour.actors
        every = max(_CHOOSE_EVERY, len(actors) // _MOST_AT_ONCE)
        for key in actors[self._run.ticks % every :: every]:
            if choice := self._behaviour.choice(key, self._wanted(key)):
                yield key, choice
                if choice.step:
                    return

    def _wanted(self, key: str) -> bool:
        """Whether the player is walking up to them, or faces them and has not just dealt with them."""
        run = self._run
        if run.destination is not None:
            return key == run.motion.aim
        if key not in run.positions or not run.reaches(key) or key != run.focus:
            return False
        last = islice((turn for turn in reversed(run.chapter.beats) if isinstance(turn.deed, cmd.Deed)), 1)
        return not any(turn.at == run.position and turn.step and key in turn.step.inputs for turn in last)

    def obey(self, command: cmd.Behave) -> list[ev.Event]:
        run, key, task = self._run, command.actor, command.errand
        if not run.can_do(key, task) or not run.situation.things.keys() >= set(task.inputs):
            raise RefusalError(f"{run.name(key)} cannot do that here.")
        last = run.errands.get(key)
        run.assign({**run.errands, key: task})
        if task.stage != "done" or (last and (last.chosen, last.stage) == (task.chosen, task.stage)):
            return []
        return [ev.Behaved(key, task.rule, task.goal, gesture_text(run, task), run.positions[key])]
