"""A half-built puzzle: steps, the things bound to them, and which steps must come before which.

The order stays partial. Each property that a step relies on is *linked* to the step that set it, and no
other step may set that property in between. So a draft stands for all the orders in which it can be played.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER, Props, Term, Value
from game.rules.apply import Things, is_new, new_thing

GOAL = 0
"""The goal is step 0: it has one input, and comes after all the others."""
NOBODY = -1


class PlanObject(NamedTuple):
    """A thing as it first appears."""

    item: str
    props: Props
    id: str | None = None
    """Set if it is there already."""
    maker: int = NOBODY
    output: int = 0


class Effect(NamedTuple):
    step: int
    output: int
    obj: int
    name: str
    value: Value


class CausalLink(NamedTuple):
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


class PartialPlan:
    """Methods that return False have left the draft unusable: work on a copy."""

    __slots__ = (
        "before",
        "consumers",
        "effects",
        "levels",
        "links",
        "objects",
        "owed",
        "rules",
        "slots",
        "users",
    )

    rules: tuple[Rule, ...]
    users: tuple[int, ...]
    """The step that each step was added for."""
    levels: tuple[int, ...]
    """How many steps lie between each step and the goal, at least."""
    before: list[int]
    objects: tuple[PlanObject, ...]
    slots: dict[tuple[int, int], int]
    """The token bound to an input of a step."""
    consumers: dict[int, int]
    effects: tuple[Effect, ...]
    links: tuple[CausalLink, ...]
    owed: int
    """As bits, the steps taken for a by-product whose main output nothing needs yet."""

    @classmethod
    def start(cls, things: Things, goal: Term) -> PartialPlan:
        partial = cls()
        partial.rules = (Rule("", "", (goal,), (Term(goal.kind),), (0,)),)
        partial.users, partial.levels, partial.before, partial.owed = (GOAL,), (0,), [0], 0
        others = (thing for thing in things.values() if thing.id != PLAYER)
        partial.objects = tuple(
            PlanObject(thing.item, thing.props, thing.id) for thing in (things[PLAYER], *others)
        )
        partial.slots, partial.consumers, partial.effects, partial.links = {}, {}, (), ()
        return partial

    def copy(self) -> PartialPlan:
        twin = PartialPlan()
        twin.rules, twin.levels, twin.objects, twin.owed = self.rules, self.levels, self.objects, self.owed
        twin.users, twin.effects, twin.links = self.users, self.effects, self.links
        twin.before, twin.slots, twin.consumers = self.before.copy(), self.slots.copy(), self.consumers.copy()
        return twin

    def add_step(self, pack: Pack, rule: Rule, user: int, made: Sequence[str]) -> bool:
        """Add a step before `user`, with tokens for the items that its new outputs are."""
        step = len(self.rules)
        self.rules += (rule,)
        self.users += (user,)
        self.levels += (self.levels[user] + 1,)
        self.before.append(0)
        self.owed |= 1 << step
        precede(self.before, step, user)
        items = iter(made)
        for output, term in enumerate(rule.outputs):
            if is_new(rule, output):
                thing = new_thing(pack, "", next(items), term.props)
                self.objects += (PlanObject(thing.item, thing.props, None, step, output),)
            elif rule.pairs[output] is None and not self._add_effect(step, output, 0):
                return False
        return True

    def bind(self, step: int, slot: int, obj: int) -> bool:
        rule, about = self.rules[step], self.objects[obj]
        users = [user for (user, _), bound in self.slots.items() if bound == obj]
        if step in users:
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
        return consumer is None and all(precede(self.before, user, step) for user in users)

    def link(self, effect: Effect | None, user: int, obj: int, name: str) -> bool:
        """Have `user` rely on a write, or on the thing's first value."""
        if effect is not None:
            if not precede(self.before, effect.step, user):
                return False
            if effect.output == 0:
                self.owed &= ~(1 << effect.step)
        self.links += (CausalLink(NOBODY if effect is None else effect.step, user, obj, name),)
        return self._guard(obj)

    def threats(self, before: list[int], obj: int | None = None) -> Iterator[list[tuple[int, int]]]:
        """For each write that might yet fall inside a link, the orderings of which one must be chosen."""
        for source, user, linked, name in self.links:
            if obj is not None and obj != linked:
                continue
            for step, _, written, other, _ in self.effects:
                if written == linked and other == name and step != source and step != user:
                    ways = [(user, step)] if source == NOBODY else [(user, step), (step, source)]
                    if not any(before[second] >> first & 1 for first, second in ways):
                        yield [(first, second) for first, second in ways if not before[first] >> second & 1]

    def _add_effect(self, step: int, output: int, obj: int) -> bool:
        props = self.rules[step].outputs[output].props
        for name, value in props:
            self.effects += (Effect(step, output, obj, name, value),)
        return not props or not self.links or self._guard(obj)

    def _guard(self, obj: int) -> bool:
        """Settle the threats that leave no choice. The others wait until the draft is whole."""
        for ways in self.threats(self.before, obj):
            if not ways or (len(ways) == 1 and not precede(self.before, *ways[0])):
                return False
        return True
