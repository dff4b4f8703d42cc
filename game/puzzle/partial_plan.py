"""A partial-order plan: steps, the objects bound to them, and which steps must come before which.

A causal link ties each property that a step relies on to the step that set it, and no other step may set that
property in between. So one plan stands for all the orders in which it can be played.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.pack.conditions import changed
from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER, Goal, Props, Term, Written
from game.rules.apply import Things

GOAL = 0
"""The goal is step 0: its parts are its inputs, and it comes after all the others."""
NOBODY = -1


class PlanObject(NamedTuple):
    """A thing in a plan, as it is when it first appears."""

    item: str
    props: Props
    id: str | None = None
    """Set if the thing exists before the puzzle is planned."""
    maker: int = NOBODY
    output: int = 0


class Effect(NamedTuple):
    """One property that an output of a step sets on an object."""

    step: int
    output: int
    obj: int
    name: str
    value: Written


class CausalLink(NamedTuple):
    """A record that step `user` relies on the value that step `source` gave to an object's property."""

    source: int
    """NOBODY if the thing has had the value from the start."""
    user: int
    obj: int
    name: str


def precede(before: list[int], first: int, second: int) -> bool:
    """Require an order in `before`, which holds each step's predecessors as bits. False if it cannot be."""
    if first == second or before[first] >> second & 1:
        return False
    if not before[second] >> first & 1:
        earlier = before[first] | 1 << first
        for step, mask in enumerate(before):
            if step == second or mask >> second & 1:
                before[step] = mask | earlier
    return True


@dataclass(slots=True, eq=False)
class PartialPlan:
    """A puzzle under construction. A method that returns False has left it unusable, so work on a copy."""

    rules: tuple[Rule, ...]
    users: tuple[int, ...]
    """The step that each step was added for."""
    levels: tuple[int, ...]
    """How many steps lie between each step and the goal, at least."""
    before: list[int]
    objects: tuple[PlanObject, ...]
    slots: dict[tuple[int, int], int]
    """The object bound to each (step, input)."""
    consumers: dict[int, int]
    effects: tuple[Effect, ...]
    links: tuple[CausalLink, ...]
    owed: int
    """As bits, the steps added for a by-product whose main output nothing uses yet."""
    repairs: tuple[tuple[tuple[int, int, str], int], ...] = ()
    """For each step added for a guard: the guard's step and object with the rule's key, and the step."""

    @classmethod
    def start(cls, things: Things, goal: Goal) -> PartialPlan:
        rule = Rule("", "", goal, tuple(Term(term.kind) for term in goal), tuple(range(len(goal))))
        others = (thing for thing in things.values() if thing.id != PLAYER)
        objects = tuple(PlanObject(thing.item, thing.props, thing.id) for thing in (things[PLAYER], *others))
        return cls((rule,), (GOAL,), (0,), [0], objects, slots={}, consumers={}, effects=(), links=(), owed=0)

    def copy(self) -> PartialPlan:
        twin = object.__new__(PartialPlan)  # much quicker than `dataclasses.replace`
        twin.rules, twin.levels, twin.objects, twin.owed = self.rules, self.levels, self.objects, self.owed
        twin.users, twin.effects, twin.links, twin.repairs = (
            self.users,
            self.effects,
            self.links,
            self.repairs,
        )
        twin.before, twin.slots, twin.consumers = self.before.copy(), self.slots.copy(), self.consumers.copy()
        return twin

    def add_step(self, pack: Pack, rule: Rule, user: int, made: Sequence[str]) -> bool:
        """Add a step before `user`, with a new object for each of the items `made`."""
        step = len(self.rules)
        self.rules += (rule,)
        self.users += (user,)
        self.levels += (self.levels[user] + 1,)
        self.before.append(0)
        self.owed |= 1 << step
        for other, earlier in enumerate(self.before):
            if other == user or earlier >> user & 1:
                self.before[other] = earlier | 1 << step
        for output, item in zip(rule.made, made, strict=True):
            props = changed(pack.items[item].props, rule.outputs[output].props)
            self.objects += (PlanObject(item, props, None, step, output),)
        for output, pair in enumerate(rule.pairs):
            if pair is None and output not in rule.made and not self._add_effect(step, output, 0):
                return False
        return True

    def bind(self, step: int, slot: int, obj: int) -> bool:
        rule, about = self.rules[step], self.objects[obj]
        users = [key[0] for key, it in self.slots.items() if it == obj] if self.is_bound(obj) else ()
        if step in users and (step != GOAL or self._fills_a_twin(slot, obj)):
            return False
        self.slots[step, slot] = obj
        if about.maker != NOBODY:
            if not precede(self.before, about.maker, step):
                return False
            if about.output == 0:
                self.owed &= ~(1 << about.maker)
        consumer = self.consumers.get(obj)
        if slot in rule.pairs:
            if consumer is not None and not precede(self.before, step, consumer):
                return False
            return self._add_effect(step, rule.pairs.index(slot), obj)
        if about.item == PLAYER:
            return True
        self.consumers[obj] = step
        return consumer is None and (not users or all(precede(self.before, user, step) for user in users))

    def is_bound(self, obj: int) -> bool:
        return obj in self.slots.values()

    def _fills_a_twin(self, slot: int, obj: int) -> bool:
        """One thing may meet several parts of the goal, but counts once toward a part that wants several."""
        parts = self.rules[GOAL].inputs
        return any(
            self.slots.get((GOAL, other)) == obj for other, it in enumerate(parts) if it == parts[slot]
        )

    def link(self, effect: Effect | None, user: int, obj: int, name: str) -> bool:
        """Add a causal link to `user` from an effect or, given None, from the object's first value."""
        if effect is not None:
            if not precede(self.before, effect.step, user):
                return False
            if effect.output == 0:
                self.owed &= ~(1 << effect.step)
        self.links += (CausalLink(NOBODY if effect is None else effect.step, user, obj, name),)
        return self._resolve_forced_threats(obj)

    def threats(self, before: list[int], obj: int | None = None) -> Iterator[list[tuple[int, int]]]:
        """For each effect that might yet break a causal link, the orderings that would prevent it."""
        setters: dict[tuple[int, str], list[int]] = {}
        for step, _, affected, name, _ in self.effects:
            if obj is None or obj == affected:
                setters.setdefault((affected, name), []).append(step)
        for link in self.links if setters else ():
            for step in setters.get(link[2:], ()):
                source, user, _, _ = link
                if step in (source, user) or before[step] >> user & 1:
                    continue
                if source == NOBODY or not before[source] >> step & 1:
                    fixes = [(user, step)] if source == NOBODY else [(user, step), (step, source)]
                    yield [(first, second) for first, second in fixes if not before[first] >> second & 1]

    def _add_effect(self, step: int, output: int, obj: int) -> bool:
        props = self.rules[step].outputs[output].props
        for name, value in props:
            self.effects += (Effect(step, output, obj, name, value),)
        return not props or not self.links or self._resolve_forced_threats(obj)

    def _resolve_forced_threats(self, obj: int) -> bool:
        """Resolve the threats that leave no choice. The others wait until the plan is complete."""
        for fixes in self.threats(self.before, obj):
            if not fixes or (len(fixes) == 1 and not precede(self.before, *fixes[0])):
                return False
        return True
