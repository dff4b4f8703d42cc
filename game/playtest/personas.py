"""Five styles of bot. Each reads all that it needs from the run, so it plays the same after a load."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from game.pack.terms import PLAYER, joined
from game.playtest.bots import Bot, DirectBot, at_hand, toward
from game.puzzle.solvability import solvability
from game.rules.apply import Step, blocking, rule_of, to_fetch
from game.rules.follow import steps_left
from game.rules.state import offered_rules, steps_of
from game.sim.actions import not_in_bag
from game.sim.clock import TICKS_PER_SECOND
from game.sim.commands import Act, Command, Drop, Look, PickUp, WalkTo
from game.sim.exits import aim_of, open_exits
from game.sim.state import RunState
from game.streams import stream
from game.world.grid import centre

_MOST_ACTIONS = 60
"""After this many actions in an area a bot follows the solution, or repeatable rules would never end."""
_BINDINGS = 100
_EXIT_NODES = 600
_WAIT = 5, 30
"""The least and the most seconds that the idle bot waits before each action."""
_STROLL = 5 * TICKS_PER_SECOND


class _Persona(DirectBot):
    def __init__(self, seed: int) -> None:
        self._seed = seed

    def _rng(self, run: RunState, *more: int) -> Random:
        """A random stream that stays the same until the bot's next action."""
        visit = run.chapter
        return stream(self._seed, "persona", visit.id, len(visit.deeds), sum(run.rewinds.values()), *more)

    def _may_stray(self, run: RunState) -> bool:
        """Whether it may leave the solution: not after two rewinds here, one from later, or many actions."""
        played = [visit.id for visit in run.history]
        rewound = run.rewinds.get(played[-1], 0) > 1 or any(area not in played for area in run.rewinds)
        return not rewound and len(run.chapter.deeds) < _MOST_ACTIONS


def _actions(run: RunState, *, fetching: bool = False) -> Iterator[tuple[str, Act]]:
    """Each rule that could be applied now, with the thing to go to, except any that forced a rewind.

    With `fetching`, also those that could be once something has been picked up.
    """
    left_out = {end.cause for end in run.dead_ends if not end.mended}
    things = run.situation.things
    kinds = {kind for thing in things.values() for kind in run.pack.items[thing.item].kinds}
    barred = run.positions.keys() - run.approachable()

    def can_take(step: Step) -> bool:
        missing = not_in_bag(run.pack, run.now, step)
        return (
            barred.isdisjoint((step.inputs[0], *missing))
            and (fetching or not missing)
            and not blocking(run.pack, things, step, run.bag)
        )

    for rule in offered_rules(run.pack, run.area, run.situation, run.chapter.on_offer):
        if rule.id not in left_out and all(term.kind in kinds for term in rule.inputs):
            steps = islice(steps_of(run.pack, rule, run.situation, prefer=run.bag), _BINDINGS)
            if step := next((step for step, _ in steps if can_take(step)), None):
                left_out.add(rule.id)  # its other outcomes are the same deed
                yield step.inputs[0], Act(step)


class _Explorer(_Persona):
    """Goes to see everything, and tries every side action once, before or after the puzzle's steps.

    At a fork it picks an exit first, and does what it takes to open that one.
    """

    def choose(self, run: RunState) -> Command | None:
        if not self._may_stray(run):
            return super().choose(run)
        visited, near = run.attention.visited, run.approachable()
        choices: list[tuple[str, Command]] = [(key, Look(key)) for key in near if key not in visited]
        choices += [(key, act) for key, act in _actions(run) if _is_side_action(run, act)]
        rng = self._rng(run, len(run.attention.visited))
        pick = rng.randrange(len(choices) + len(run.way.steps) or 1)
        if pick < len(choices):
            return at_hand(run, *choices[pick])
        return self._toward_own_exit(run) or super().choose(run)

    def _toward_own_exit(self, run: RunState) -> Command | None:
        area, visit = aim_of(run.pack, run.chapter), run.chapter
        if len(area.exits) < 2:
            return None
        way = stream(self._seed, "persona", visit.id).choice(area.exits)
        found = solvability(run.pack, replace(area, exits=(way,)), run.situation, visit.on_offer, _EXIT_NODES)
        if found.answer != "yes" or found.steps:
            return toward(run, found.steps[0]) if found.steps else None
        if lying := to_fetch(run.pack, run.situation.things, run.bag, joined(way.when, way.wants)):
            return at_hand(run, lying[0], PickUp(lying[0]))
        cells = (cell for cell, it in open_exits(run.pack, visit).items() if it[:3] == way[:3])
        return None if run.to_take or visit.shed else next((WalkTo(centre(cell)) for cell in cells), None)


def _is_side_action(run: RunState, act: Act) -> bool:
    """Whether it is an untried side action: it uses up nothing, and alters nothing that the solution uses."""
    step, rule = act.step, rule_of(run.pack, act.step)
    if rule.id in run.chapter.rules or set(step.inputs) - {PLAYER} != set(step.outputs) - {PLAYER}:
        return False
    handled = {key for ahead in run.way.steps for key in ahead.inputs}
    return not any(
        term.props and key in handled for key, term in zip(step.outputs, rule.outputs, strict=True)
    )


class _Reckless(_Persona):
    """Takes any legal action, all as likely: a rule, a pick-up, dropping something, or an open exit."""

    def choose(self, run: RunState) -> Command | None:
        if not self._may_stray(run):
            return super().choose(run)
        rng, things = self._rng(run), run.situation.things
        choices: list[tuple[str, Command]] = list(_actions(run))
        choices += [
            (key, PickUp(key)) for key in run.approachable() if run.pack.items[things[key].item].carryable
        ]
        if loose := [key for key in run.bag if not run.pack.items[things[key].item].kept]:
            dropped = rng.choice(loose)
            choices.append((dropped, Drop(dropped)))
        pick = rng.randrange(len(choices) + run.exit_open or 1)
        return at_hand(run, *choices[pick]) if pick < len(choices) else super().choose(run)


class _Kind(_Persona):
    """Meets each need by any way that is open, in any order, but by no rule with a `never_forced` tag."""

    def choose(self, run: RunState) -> Command | None:
        if not run.way.steps or not self._may_stray(run):
            return super().choose(run)
        ways = [act.step for _, act in _actions(run, fetching=True) if _is_kind_progress(run, act.step)]
        if not ways:
            return super().choose(run)
        # Picking up does not change its mind.
        rng = stream(self._seed, "persona", run.chapter.id, len(run.chapter.rules), sum(run.rewinds.values()))
        return toward(run, rng.choice(ways))


def _is_kind_progress(run: RunState, step: Step) -> bool:
    pack, rule, way = run.pack, rule_of(run.pack, step), run.way.steps
    if not pack.may_force(rule) or not rule.changes_things:
        return False
    left = steps_left(
        pack, aim_of(pack, run.chapter), run.situation.after(pack, step), run.chapter.on_offer, way, step
    )
    return left is not None and len(left) < len(way)


class _Idle(_Persona):
    """Follows the solution, but strolls and stands about before each action, and before leaving."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._wait: tuple[object, int, int] = (None, 0, 0)

    def choose(self, run: RunState) -> Command | None:
        if self._wait[0] is not run.chapter:
            began = (run.chapter.deeds or run.chapter.beats[:1])[-1].tick
            self._wait = run.chapter, began, began + self._rng(run).randint(*_WAIT) * TICKS_PER_SECOND
        _, began, until = self._wait
        if run.ticks >= until:
            return super().choose(run)
        if (run.ticks - began) % _STROLL:
            return None
        return WalkTo(centre(self._rng(run, run.ticks).choice(sorted(run.grid.ground()))))


PERSONAS: dict[str, Callable[[int], Bot]] = {
    "direct": lambda _seed: DirectBot(),
    "explorer": _Explorer,
    "reckless": _Reckless,
    "idle": _Idle,
    "kind": _Kind,
}
