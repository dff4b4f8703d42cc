"""Bots: sources of a player's commands. A bot's run is a simulation, not evidence of what people feel."""

from typing import Protocol

from game.pack.terms import PLAYER
from game.rules.apply import Step
from game.sim.actions import in_the_way, not_in_bag
from game.sim.clock import TICKS_PER_SECOND
from game.sim.commands import Act, Approach, Command, Drop, PickUp, Rewind, WalkTo
from game.sim.run import Run
from game.sim.state import RunState

PAUSE = TICKS_PER_SECOND * 2 // 3
"""The wait after each action, so that someone watching can follow."""
_PATIENCE = TICKS_PER_SECOND * 60 * 10
"""How long a bot goes on with no action that stands."""
_MOST_REWINDS = 3
"""In one area."""


class Bot(Protocol):
    """Plays a run in place of a person."""

    def commands(self, run: RunState) -> list[Command]:
        """What to do this tick."""

    def done(self, run: RunState) -> bool:
        """The run is finished, or the bot has given up."""


class DirectBot:
    """Takes the known way to each goal. It remembers nothing, so it plays on from a save just the same."""

    def commands(self, run: RunState) -> list[Command]:
        if run.destination is not None or run.ticks < run.now.tick + PAUSE or self.done(run):
            return []
        if run.way.in_doubt:
            return []
        command = Rewind() if run.stuck else self.choose(run)
        return [] if command is None else [command]

    def choose(self, run: RunState) -> Command | None:
        """What to do next, when it stands still and there is a way on."""
        return toward(run, run.way.steps[0]) if run.way.steps else _depart(run)

    def done(self, run: RunState) -> bool:
        if run.finished or (run.way.answer == "no" and run.rewinds.get(run.chapter.id, 0) >= _MOST_REWINDS):
            return True
        # Going back makes the last action older, so each rewind earns more patience.
        return run.ticks - run.now.tick > _PATIENCE * (1 + sum(run.rewinds.values()))


def _depart(run: RunState) -> Command:
    if left := run.to_take:
        return at_hand(run, left[0], PickUp(left[0]))
    if burden := [key for key in run.chapter.shed if key in run.bag]:
        return Drop(burden[0])
    return toward(run, step) if (step := run.opening_ahead) else WalkTo(run.way_out)


def toward(run: RunState, step: Step) -> Command:
    """The next thing to do in order to take a step."""
    if burden := in_the_way(run.pack, run.now, step):
        return Drop(burden[0])
    if missing := not_in_bag(run.pack, run.now, step):
        return at_hand(run, missing[0], PickUp(missing[0]))
    return at_hand(run, step.inputs[0], Act(step))


def at_hand(run: RunState, thing: str, command: Command) -> Command:
    """The command if its thing is at hand, else a walk to the thing."""
    return command if thing == PLAYER or thing in run.bag or run.focus == thing else Approach(thing)


class Wayfarer:
    """A bot on the endless journey, which stops when it has done so many stretches."""

    def __init__(self, bot: Bot, stretches: int) -> None:
        self._bot, self._stretches = bot, stretches

    def commands(self, run: RunState) -> list[Command]:
        return self._bot.commands(run)

    def done(self, run: RunState) -> bool:
        entered = len(run.atlas.visited) if run.atlas else 0
        return entered + run.exit_open > self._stretches or self._bot.done(run)


def play_out(run: Run, bot: Bot, last_tick: int | None = None) -> None:
    """Tick until the bot is done, or until `last_tick`."""
    while not bot.done(run) and (last_tick is None or run.ticks < last_tick):
        run.tick(bot.commands(run))
