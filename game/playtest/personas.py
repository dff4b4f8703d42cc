"""Four ways to play. Each bot reads all it needs from the run, so it plays on from a save just the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from game.pack.terms import PLAYER
from game.playtest.bots import Bot, DirectBot, at_hand
from game.rules.apply import Step
from game.rules.state import offered_rules, steps_of
from game.sim.actions import not_in_bag
from game.sim.clock import TICKS_PER_SECOND
from game.sim.commands import Act, Command, Drop, Look, PickUp, WalkTo
from game.sim.state import RunState
from game.streams import stream
from game.world.grid import centre

_WHIMS = 60
"""Deeds in one area, after which a bot has had enough: repeatable rules would keep it there for ever."""
_BINDINGS = 100
_DAWDLE = 5, 30
"""Seconds before each deed."""
_STROLL = 5 * TICKS_PER_SECOND


class _Persona(DirectBot):
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def _dice(self, run: RunState, *more: int) -> Random:
        """The same throws until the bot's next deed."""
        visit = run.chapter
        return stream(self._seed, "persona", visit.id, len(visit.deeds), sum(run.rewinds.values()), *more)

    def _free(self, run: RunState) -> bool:
        """Not once it has been sent back twice, or sent back from a later area."""
        played = [visit.id for visit in run.history]
        chastened = run.rewinds.get(played[-1], 0) > 1 or any(area not in played for area in run.rewinds)
        return not chastened and len(run.chapter.deeds) < _WHIMS


def _actions(run: RunState) -> Iterator[tuple[str, Act]]:
    """Each rule that could be done now, and where; but not one that it has already had to rewind."""
    fatal = [end.cause for end in run.dead_ends if not end.mended]
    things = run.situation.things
    kinds = {kind for thing in things.values() for kind in run.pack.items[thing.item].kinds}
    barred = run.positions.keys() - run.approachable()

    def can_take(step: Step) -> bool:
        return step.inputs[0] not in barred and not not_in_bag(run.pack, run.now, step)

    for rule in offered_rules(run.pack, run.area, run.situation, run.chapter.on_offer):
        if rule.id not in fatal and all(term.kind in kinds for term in rule.inputs):
            steps = islice(steps_of(run.pack, rule, run.situation), _BINDINGS)
            if step := next((step for step, _ in steps if can_take(step)), None):
                yield step.inputs[0], Act(step)


class _Explorer(_Persona):
    """Goes to see everything, and tries every side action once, before or after the puzzle's steps."""

    def choose(self, run: RunState) -> Command | None:
        if not self._free(run):
            return super().choose(run)
        visited, near = run.attention.visited, run.approachable()
        whims: list[tuple[str, Command]] = [(key, Look(key)) for key in near if key not in visited]
        whims += [(key, act) for key, act in _actions(run) if _is_aside(run, act)]
        dice = self._dice(run, len(run.attention.visited))
        turn = dice.randrange(len(whims) + len(run.way.steps) or 1)
        return at_hand(run, *whims[turn]) if turn < len(whims) else super().choose(run)


def _is_aside(run: RunState, act: Act) -> bool:
    """Untried, and it neither uses anything up nor makes or changes what a step of the way handles."""
    step, rule = act.step, run.pack.rules[act.step.rule]
    if rule.id in run.chapter.rules or set(step.inputs) - {PLAYER} != set(step.outputs) - {PLAYER}:
        return False
    handled = {key for ahead in run.way.steps for key in ahead.inputs}
    return not any(
        term.props and key in handled for key, term in zip(step.outputs, rule.outputs, strict=True)
    )


class _Reckless(_Persona):
    """Takes any legal action, all as likely: a rule, a pick-up, dropping something, or an open exit."""

    def choose(self, run: RunState) -> Command | None:
        if not self._free(run):
            return super().choose(run)
        dice, things = self._dice(run), run.situation.things
        whims: list[tuple[str, Command]] = list(_actions(run))
        whims += [
            (key, PickUp(key)) for key in run.approachable() if run.pack.items[things[key].item].carryable
        ]
        if run.bag:
            dropped = dice.choice(run.bag)
            whims.append((dropped, Drop(dropped)))
        turn = dice.randrange(len(whims) + run.exit_open or 1)
        return at_hand(run, *whims[turn]) if turn < len(whims) else super().choose(run)


class _Idle(_Persona):
    """Takes the known way, but strolls and stands about before each deed, and before leaving."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._wait: tuple[object, int, int] = (None, 0, 0)

    def choose(self, run: RunState) -> Command | None:
        if self._wait[0] is not run.chapter:
            began = (run.chapter.deeds or run.chapter.beats[:1])[-1].tick
            self._wait = run.chapter, began, began + self._dice(run).randint(*_DAWDLE) * TICKS_PER_SECOND
        _, began, until = self._wait
        if run.ticks >= until:
            return super().choose(run)
        if (run.ticks - began) % _STROLL:
            return None
        return WalkTo(centre(self._dice(run, run.ticks).choice(sorted(run.grid.ground()))))


PERSONAS: dict[str, Callable[[int], Bot]] = {
    "direct": lambda _seed: DirectBot(),
    "explorer": _Explorer,
    "reckless": _Reckless,
    "idle": _Idle,
}
