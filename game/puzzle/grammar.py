"""An area's rules as a graph of subgoals and their achievers, built backward from the goal.

An input is split into a subgoal for the thing itself and one for each property that it must have, because
different steps may achieve each.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple

from game.pack.conditions import has, satisfies
from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER, Prop, Props, Term, Value
from game.rules.apply import Things, makeable, matches, new_thing


class Achiever(NamedTuple):
    """A rule, and which of its outputs meets a subgoal."""

    rule: Rule
    output: int
    parts: tuple[int, ...]
    """The subgoals of the rule's inputs, as `Grammar.parts` lists them."""


class Subgoal(NamedTuple):
    """A thing to obtain, or one property to give it."""

    term: Term
    prop: Prop | None
    """None if the subgoal is the thing itself."""


class Grammar:
    """The subgoals that an area's goals lead to, by number, and the achievers of each."""

    def __init__(self, pack: Pack, rules: Sequence[Rule], things: Things, goals: Sequence[Term]) -> None:
        self.pack, self.rules, self.goals = pack, rules, goals
        self.subgoals: list[Subgoal] = []
        self.achievers: list[list[Achiever]] = []
        self.barred: Collection[str] = ()
        self._numbers: dict[Term | tuple[str, Prop], int] = {}
        self._makers: dict[str, list[tuple[Rule, int]]] = defaultdict(list)
        self._setters: dict[tuple[str, Prop], list[tuple[Rule, int]]] = defaultdict(list)
        self._below: dict[int, int] = {}
        self._goal_kinds = {goal.kind for goal in goals}
        self._index_outputs()
        for goal in goals:
            self.parts((goal,), None)
        for subgoal in self.subgoals:  # grows as achievers add subgoals of their own
            self.achievers.append(self._achievers(subgoal))
        self._set_things(things, spawning=True)

    def as_played(self, things: Things, planned: Collection[str]) -> Grammar:
        """The grammar during play: just these things, no spawning, and just the rules on offer."""
        played = copy(self)
        played._set_things(things, spawning=False)
        played.barred = {rule.id for rule in self.rules if rule.offer == "planned" and rule.id not in planned}
        vars(played).pop("possible", None)
        return played

    def _set_things(self, things: Things, *, spawning: bool) -> None:
        self.things, self._spawning = things, spawning
        self._present: dict[str, list[Props]] = defaultdict(list)
        for thing in things.values():
            self._present[thing.item].append(thing.props)
        self.given = [self._is_given(subgoal) for subgoal in self.subgoals]
        """Whether each subgoal can be met with no step of its own."""

    def parts(self, inputs: Sequence[Term], bound: int | None) -> tuple[int, ...]:
        """The subgoals of some inputs, each thing before its properties. Input `bound` has its thing."""
        numbers, found = self._numbers, []
        for slot, term in enumerate(inputs):
            if slot != bound:
                number = numbers.get(term)
                found.append(self._add(term, Subgoal(term, None)) if number is None else number)
            for prop in term.props:
                number = numbers.get((term.kind, prop))
                subgoal = Subgoal(Term(term.kind, (prop,)), prop)
                found.append(self._add((term.kind, prop), subgoal) if number is None else number)
        return tuple(found)

    def can_spawn(self, item: str) -> bool:
        """Whether the planner may place one. Not if it would meet the goal, and so need no steps."""
        about = self.pack.items[item]
        if not (self._spawning and about.spawnable) or (about.unique and item in self._present):
            return False
        return self._goal_kinds.isdisjoint(about.kinds) or not any(
            matches(self.pack, new_thing(self.pack, "", item), goal) for goal in self.goals
        )

    def can_become(self, item: str, props: Props, term: Term) -> bool:
        """Whether each property of the term holds already, or some rule can set it."""
        return all(has(props, p) or (item, p) in self._setters for p in term.props)

    def _add(self, key: Term | tuple[str, Prop], subgoal: Subgoal) -> int:
        number = self._numbers[key] = len(self.subgoals)
        self.subgoals.append(subgoal)
        return number

    def _index_outputs(self) -> None:
        items, makers = self.pack.items, self._makers
        for rule in self.rules:
            for index, (kind, props) in enumerate(rule.outputs):
                if rule.pairs[index] is not None or kind == PLAYER:
                    for prop in props:
                        for item in self.pack.concrete[kind]:
                            self._setters[item, prop].append((rule, index))
                elif items[kind].abstract:
                    for item in makeable(self.pack, kind):
                        makers[item].append((rule, index))
                else:
                    makers[kind].append((rule, index))

    def _achievers(self, subgoal: Subgoal) -> list[Achiever]:
        term, items = subgoal.term, self.pack.concrete[subgoal.term.kind]
        sources: list[tuple[Rule, int]] = []
        for item in items:
            if subgoal.prop is not None:
                sources += self._setters.get((item, subgoal.prop), ())
            elif term.props:
                makers = self._makers.get(item, ())
                sources += [m for m in makers if self.can_become(item, self._made_props(item, *m), term)]
            else:
                sources += self._makers.get(item, ())
        if len(items) > 1:
            sources = list({(rule.key, index): (rule, index) for rule, index in sources}.values())
        return [Achiever(rule, index, self.parts(rule.inputs, rule.pairs[index])) for rule, index in sources]

    def _is_given(self, subgoal: Subgoal) -> bool:
        for item in self.pack.concrete[subgoal.term.kind]:
            if subgoal.prop is not None:
                made = (self._made_props(item, *maker) for maker in self._makers.get(item, ()))
                if any(has(p, subgoal.prop) for p in (*self._starting_props(item), *made)):
                    return True
            elif not subgoal.term.props:
                if item in self._present or self.can_spawn(item):
                    return True
            elif any(self.can_become(item, props, subgoal.term) for props in self._starting_props(item)):
                return True
        return False

    def _starting_props(self, item: str) -> Iterator[Props]:
        yield from self._present.get(item, ())
        if self.can_spawn(item):
            yield self.pack.items[item].props

    def _made_props(self, item: str, rule: Rule, output: int) -> Props:
        return new_thing(self.pack, "", item, rule.outputs[output].props).props

    # What follows is worked out only for grammars with state, and only when the search meets it.

    @cached_property
    def possible(self) -> list[bool]:
        """Whether each subgoal could be met at all, if nothing were scarce or ever undone."""
        possible = list(self.given)
        waiting: dict[int, list[tuple[int, Achiever]]] = defaultdict(list)
        ready = [
            (number, achiever) for number, achievers in enumerate(self.achievers) for achiever in achievers
        ]
        while ready:
            number, achiever = ready.pop()
            lacking = next((part for part in achiever.parts if not possible[part]), None)
            if lacking is not None:
                waiting[lacking].append((number, achiever))
            elif not possible[number]:
                possible[number] = True
                ready += waiting.pop(number, ())
        return possible

    @cached_property
    def shareable(self) -> list[bool]:
        """Whether each subgoal might be met by a step that is in the puzzle for another reason."""
        kept = {
            item
            for kind in {r.inputs[pair].kind for r in self.rules for pair in r.pairs if pair is not None}
            for item in self.pack.concrete[kind]
        }
        return [
            bool(achievers)
            and (
                subgoal.prop is not None
                or not kept.isdisjoint(self.pack.concrete[subgoal.term.kind])
                or any(len(achiever.rule.outputs) > 1 for achiever in achievers)
            )
            for subgoal, achievers in zip(self.subgoals, self.achievers, strict=True)
        ]

    @cached_property
    def altered(self) -> frozenset[str]:
        """The items that some rule consumes or changes."""
        kinds = {
            term.kind
            for rule in self.rules
            for slot, term in enumerate(rule.inputs)
            if slot not in rule.pairs or rule.outputs[rule.pairs.index(slot)].props
        }
        return frozenset({PLAYER, *(item for kind in kinds for item in self.pack.concrete[kind])})

    def can_undo(self, item: str, prop: Prop) -> bool:
        return any(not satisfies(value, prop[1]) for value in self._values.get((item, prop[0]), ()))

    @cached_property
    def _values(self) -> dict[tuple[str, str], list[Value]]:
        values = defaultdict(list)
        for item, (name, value) in self._setters:
            values[item, name].append(value)
        return values

    @cached_property
    def single_effect(self) -> frozenset[str]:
        """The rules that have only one effect which meets any subgoal."""
        effects = defaultdict(set)
        for subgoal, achievers in zip(self.subgoals, self.achievers, strict=True):
            for achiever in achievers:
                effects[achiever.rule.id].add((achiever.output, subgoal.prop))
        return frozenset(name for name, found in effects.items() if len(found) == 1)

    @cached_property
    def main_output_subgoals(self) -> dict[str, int]:
        """For each rule, the subgoals that its main output can meet, as bits."""
        served: dict[str, int] = defaultdict(int)
        for number, achievers in enumerate(self.achievers):
            for achiever in achievers:
                if achiever.output == 0:
                    served[achiever.rule.id] |= 1 << number
        return served

    @cached_property
    def item_subgoals(self) -> dict[str, int]:
        """For each item, the subgoals that a thing of it can meet, as bits."""
        found: dict[str, int] = defaultdict(int)
        for number, subgoal in enumerate(self.subgoals):
            for item in self.pack.concrete[subgoal.term.kind] if subgoal.prop is None else ():
                found[item] |= 1 << number
        return found

    def below(self, number: int) -> int:
        """A subgoal and all the subgoals that meeting it can lead to, as bits."""
        if number not in self._below:
            seen, todo = 1 << number, [number]
            while todo:
                for part in (part for achiever in self.achievers[todo.pop()] for part in achiever.parts):
                    if not seen >> part & 1:
                        seen |= self._below.get(part, 1 << part)
                        if part not in self._below:
                            todo.append(part)
            self._below[number] = seen
        return self._below[number]
