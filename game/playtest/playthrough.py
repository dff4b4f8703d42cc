"""Playing a pack from a script, an action at a time, with the walking done for it."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from game.pack.load import require_known
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.playtest.bots import PAUSE, at_hand
from game.playtest.transcript import Transcript
from game.sim import commands as cmd
from game.sim.actions import in_the_way, not_in_bag
from game.sim.clock import TICKS_PER_SECOND, to_ticks
from game.sim.run import Run

_LONGEST_WALK = 600 * TICKS_PER_SECOND

Moments = list[dict[str, Any]]


@dataclass(frozen=True)
class PlayerAction:
    """Something that a player could walk to and do now."""

    kind: Literal["rule", "take", "drop", "leave", "rewind"]
    label: str
    command: cmd.Command = field(repr=False)
    thing: str | None = None
    """The id of what is acted on, taken or dropped."""
    rule: str | None = None
    tags: tuple[str, ...] = ()
    to: str | None = None
    """The area that a `leave` leads to, or None if it ends the story."""


class Playthrough:
    """A run that a script plays. The director, drift and characters act as they do for a person."""

    def __init__(
        self,
        pack: Pack,
        *,
        seed: int = 1,
        arc: str | None = None,
        area: str | None = None,
        director: bool = True,
    ) -> None:
        """Raises BadInputError for an unknown arc or area, or a first area with no legal puzzle."""
        arc, area = require_known(pack, arc, area)
        self._run = Run(pack, seed=operator.index(seed), arc=arc, area=area, director=director)
        self._transcript = Transcript()
        self._transcript.follow(self._run)

    @property
    def finished(self) -> bool:
        return self._run.finished

    @property
    def area(self) -> str:
        return self._run.area.id

    @property
    def affect(self) -> tuple[float, float]:
        return self._run.affect.floats()

    @property
    def target(self) -> tuple[float, float] | None:
        target = self._run.chapter.target
        return None if target is None else target.floats()

    def story(self) -> dict[str, Any]:
        """The run so far, as `story --json` prints it."""
        return self._transcript.as_json()

    def actions(self) -> list[PlayerAction]:
        """All that a player could walk to and do now. The first is what a hint would lead to."""
        run, found = self._run, []
        if run.finished:
            return []
        for thing in (*run.approachable(), *run.bag, PLAYER):
            for offer in run.offers(thing):
                if isinstance(offer.command, cmd.Act):
                    rule = run.pack.rules[offer.command.step.rule]
                    found.append(PlayerAction("rule", offer.label, offer.command, thing, rule.id, rule.tags))
                elif isinstance(offer.command, cmd.PickUp):
                    found.append(PlayerAction("take", f"Pick up {run.name(thing)}", offer.command, thing))
        for thing in in_the_way(run.pack, run.now, run.way.steps[0]) if run.way.steps else ():
            found.append(PlayerAction("drop", f"Drop {run.name(thing)}", cmd.Drop(thing), thing))
        for position, to in run.exits:
            label = "End the story" if to is None else f"Go on to {run.pack.areas[to].name}"
            found.append(PlayerAction("leave", label, cmd.WalkTo(position), to=to))
        if run.stuck:
            found.append(PlayerAction("rewind", "Rewind", cmd.Rewind()))
        return sorted(found, key=self._detour)

    def _detour(self, action: PlayerAction) -> int:
        """The least for the next thing on the known way, a little more for one that will do as well."""
        run = self._run
        if action.kind in ("rewind", "drop"):
            return -1
        if not run.way.steps:
            if action.kind == "leave":
                return 1 if action.command == cmd.WalkTo(run.way_out) else 2
            return 0 if action.kind == "take" and action.thing in run.to_take else 3
        step = run.way.steps[0]
        if missing := not_in_bag(run.pack, run.now, step):
            return 0 if action.command == cmd.PickUp(missing[0]) else 2
        return 0 if action.command == cmd.Act(step) else 1 if action.rule == step.rule else 2

    def do(self, action: PlayerAction, *, answer: object = None) -> Moments:
        """Walk there, act, and pause as a player would. Returns the moments of that time.

        If something happens on the way that makes the action impossible, it is not done. A rule that asks
        for an answer gets the right one, or else `answer`: a number, a word, or a list of items' ids.
        """
        if action not in self.actions():
            raise ValueError(
                f"'{getattr(action, 'label', action)}' cannot be done now; choose one of actions()"
            )
        if answer is not None and not (action.rule and self._run.pack.rules[action.rule].asks):
            raise ValueError(f"'{action.label}' wants no answer")
        parts = answer if isinstance(answer, list | tuple) else [answer]
        given = None if answer is None else tuple(map(str, parts))
        return self._moments_of(lambda: self._carry_out(action, given), PAUSE)

    def wait(self, seconds: float) -> Moments:
        """Stand still. Returns the moments of that time."""
        return self._moments_of(lambda: None, to_ticks(seconds))

    def _moments_of(self, begin: Callable[[], None], ticks: int) -> Moments:
        """Time goes on while the director looks for a way on, so that `actions` is never empty for that."""
        run, known = self._run, len(self._transcript.moments())
        begin()
        until = run.ticks + ticks
        while not run.finished and (run.ticks < until or run.way.in_doubt):
            run.tick()
        return self._transcript.moments()[known:]

    def _carry_out(self, action: PlayerAction, given: tuple[str, ...] | None) -> None:
        run, command, visits = self._run, action.command, len(self._run.history)
        for key in run.chapter.shed if action.kind == "leave" else ():
            run.do(cmd.Drop(key))
        if action.thing is None:
            run.do(command)
        deadline = run.ticks + _LONGEST_WALK
        while run.ticks < deadline and not run.finished and len(run.history) == visits:
            if run.destination is not None:
                run.tick()
            elif action.thing is None or action.thing not in run.situation.things:
                return
            elif (next_command := at_hand(run, action.thing, command)) is command:
                # By its label, as what a rule makes gets new ids if a plan has spawned more of it meanwhile.
                offered = (
                    it.command
                    for it in self.actions()
                    if (it.thing, it.label) == (action.thing, action.label)
                )
                command = next(offered, command)
                run.do(
                    cmd.GiveAnswer(command.step, given)
                    if given is not None and isinstance(command, cmd.Act)
                    else command
                )
                return
            else:
                run.tick([next_command])
