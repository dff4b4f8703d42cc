"""A half-built puzzle: steps, the things bound to them, and which steps must come before which.

The order stays partial. Each property that a step relies on is *linked* to the step that set it, and no
other step may set that property in between. So a draft stands for all the orders in which it can be played.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.pack.model import PLAYER, Pack, Props, Rule, Term, Value
from game.puzzle.things import Things, is_new, new_thing

GOAL = 0
"""The goal is step 0: it has one input, and comes after all the others."""
NOBODY = -1


class Token(NamedTuple):
    """A thing as it first appears."""

    item: str
    props: Props
    id: str | None = None
    """Set if it is there already."""
    maker: int = NOBODY
    output: int = 0


class Write(NamedTuple):
    step: int
    output: int
    token: int
    name: str
    value: Value


class Link(NamedTuple):
    source: int
    """NOBODY if the thing has had the value from the start."""
    user: int
    token: int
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


class Draft:
    """Methods that return False have left the draft unusable: work on a copy."""

    __slots__ = (
        "before",
        "consumers",
        "levels",
        "links",
        "owed",
        "rules",
        "slots",
        "tokens",
        "users",
        "writes",
    )

    rules: tuple[Rule, ...]
    users: tuple[int, ...]
    """The step that each step was added for."""
    levels: tuple[int, ...]
    """How many steps lie between each step and the goal, at least."""
    before: list[int]
    tokens: tuple[Token, ...]
    slots: dict[tuple[int, int], int]
    """The token bound to an input of a step."""
    consumers: dict[int, int]
    writes: tuple[Write, ...]
    links: tuple[Link, ...]
    owed: int
    """As bits, the steps taken for a by-product whose main output nothing needs yet."""

    @classmethod
    def start(cls, things: Things, goal: Term) -> Draft:
        draft = cls()
        draft.rules = (Rule("", "", (goal,), (Term(goal.kind),), (0,)),)
        draft.users, draft.levels, draft.before, draft.owed = (GOAL,), (0,), [0], 0
        others = (thing for thing in things.values() if thing.id != PLAYER)
        draft.tokens = tuple(Token(thing.item, thing.props, thing.id) for thing in (things[PLAYER], *others))
        draft.slots, draft.consumers, draft.writes, draft.links = {}, {}, (), ()
        return draft

    def copy(self) -> Draft:
        twin = Draft()
        twin.rules, twin.levels, twin.tokens, twin.owed = self.rules, self.levels, self.tokens, self.owed
        twin.users, twin.writes, twin.links = self.users, self.writes, self.links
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
                self.tokens += (Token(thing.item, thing.props, None, step, output),)
            elif rule.pairs[output] is None and not self._write(step, output, 0):
                return False
        return True

    def bind(self, step: int, slot: int, token: int) -> bool:
        rule, about = self.rules[step], self.tokens[token]
        users = [user for (user, _), bound in self.slots.items() if bound == token]
        if step in users:
            return False
        self.slots[step, slot] = token
        if about.maker != NOBODY:
            if not precede(self.before, about.maker, step):
                return False
            if about.output == 0:
                self.owed &= ~(1 << about.maker)
        consumer = self.consumers.get(token)
        if slot in rule.pairs:
            if consumer is not None and not precede(self.before, step, consumer):
                return False
            return self._write(step, rule.pairs.index(slot), token)
        if about.item == PLAYER:
            return True
        self.consumers[token] = step
        return consumer is None and all(precede(self.before, user, step) for user in users)

    def link(self, write: Write | None, user: int, token: int, name: str) -> bool:
        """Have `user` rely on a write, or on the thing's first value."""
        if write is not None:
            if not precede(self.before, write.step, user):
                return False
            if write.output == 0:
                self.owed &= ~(1 << write.step)
        self.links += (Link(NOBODY if write is None else write.step, user, token, name),)
        return self._guard(token)

    def threats(self, before: list[int], token: int | None = None) -> Iterator[list[tuple[int, int]]]:
        """For each write that might yet fall inside a link, the orderings of which one must be chosen."""
        for source, user, linked, name in self.links:
            if token is not None and token != linked:
                continue
            for step, _, written, other, _ in self.writes:
                if written == linked and other == name and step != source and step != user:
                    ways = [(user, step)] if source == NOBODY else [(user, step), (step, source)]
                    if not any(before[second] >> first & 1 for first, second in ways):
                        yield [(first, second) for first, second in ways if not before[first] >> second & 1]

    def _write(self, step: int, output: int, token: int) -> bool:
        props = self.rules[step].outputs[output].props
        for name, value in props:
            self.writes += (Write(step, output, token, name, value),)
        return not props or not self.links or self._guard(token)

    def _guard(self, token: int) -> bool:
        """Settle the threats that leave no choice. The others wait until the draft is whole."""
        for ways in self.threats(self.before, token):
            if not ways or (len(ways) == 1 and not precede(self.before, *ways[0])):
                return False
        return True
