"""An area's rules as a graph of subgoals and their achievers, built backward from the goal.

An input is split into a subgoal for the thing itself and one for each property that it must have, because
different steps may achieve each. A test of a counter, and an `unless`, are subgoals too: see `guards`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.pack.conditions import EffectIndex, has, may_meet, satisfies
from game.pack.model import Area, Pack, Rule
from game.pack.terms import PLAYER, Add, Comparison, Goal, Prop, Props, Term
from game.puzzle.counters import before_adding, brings_nearer
from game.puzzle.partial_plan import PartialPlan, PlanObject
from game.rules.apply import Things, at_hand, holds, makeable, matches, new_thing
from game.rules.relaxed_state import touching

_MOST_REMAINDERS = 200  # subgoals for one counter


class Achiever(NamedTuple):
    """A rule, and which of its outputs meets a subgoal."""

    rule: Rule
    output: int
    parts: tuple[int, ...]
    """The subgoals of the rule's inputs, as `Grammar.parts` lists them."""
    slot: int | None
    """The input that is the subgoal's thing, unless the rule makes that."""
    remainder: int | None = None
    """The subgoal that is left to meet before this step, as when it adds one of the three that are needed."""

    @property
    def brings(self) -> tuple[int, ...]:
        return self.parts if self.remainder is None else (self.remainder, *self.parts)


class Subgoal(NamedTuple):
    """A thing to obtain, or one property to give it."""

    term: Term
    prop: Prop | None
    """None if the subgoal is the thing itself."""
    guard: bool = False
    """With a property, it is a test of a counter. With none, the term must not match."""


def _tested(subgoal: Subgoal) -> Term | None:
    """What a guard is about, whichever values it asks for."""
    kind, props = subgoal.term
    return Term(kind, tuple((name, True) for name, _ in props)) if subgoal.guard else None


class Grammar:
    """The subgoals that an area's goals lead to, by number, and the achievers of each."""

    def __init__(
        self,
        pack: Pack,
        rules: Sequence[Rule],
        things: Things,
        area: Area,
        bag: Collection[str] | None = None,
    ) -> None:
        """With no `bag`, an `unless` passes over carryable things, as the player can put them down."""
        self.pack, self.rules, self.goals, self.bag = pack, rules, area.aims, bag
        self.subgoals: list[Subgoal] = []
        self.achievers: list[list[Achiever]] = []
        self.repeats = any(rule.repeatable for rule in rules)
        self._planned_only = {rule.id for rule in rules if rule.offer == "planned"}
        self.barred: Collection[str] = ()
        self._numbers: dict[object, int] = {}
        self._makers: dict[str, list[tuple[Rule, int]]] = defaultdict(list)
        self._setters: EffectIndex[tuple[Rule, int]] = EffectIndex()
        self._remainders: Counter[tuple[str, str]] = Counter()
        self._below: dict[int, int] = {}
        self._picks: dict[str, list[tuple[str, ...]]] = {}
        self._setting: dict[tuple[str, str | None, int], list[int]] = {}
        self._unspawned = [*area.goals, *(term for _, wanted in area.wants for term in wanted)]
        self._goal_kinds = {goal.kind for goal in self._unspawned}
        self._index_outputs()
        self._set_things(things, spawning=True)
        for goal in self.goals:
            self.parts(goal, None)
        self._expand()
        self.repair: int | None = None
        """The subgoal that comes last if there are guards, and whose achievers are all that may mend one."""
        self.repairers: set[str] = set()
        """The keys of the rules that may be needed for a guard, with no causal link to show it."""
        self._add_repair()
        self.given = [self._is_given(subgoal) for subgoal in self.subgoals]
        """Whether each subgoal can be met with no step of its own."""

    def _expand(self) -> None:
        while len(self.achievers) < len(self.subgoals):  # achievers add subgoals of their own
            self.achievers.append(self._achievers(len(self.achievers)))

    def _add_repair(self) -> None:
        seen: set[Term] = set()
        found: dict[tuple[str, int | None], Achiever] = {}
        while terms := [it for it in dict.fromkeys(map(_tested, self.subgoals)) if it and it not in seen]:
            if self.repair is None:
                self.repair = self._add("repair", Subgoal(Term(PLAYER), None))
                self.achievers.append([])
            seen.update(terms)
            for term, rule in product(terms, self.rules):
                for slot in touching(self.pack, rule, term):
                    found[rule.key, slot] = self._achiever(rule, 0, slot, self.repair)
            self._expand()
        if self.repair is not None:
            self.achievers[self.repair] = list(found.values())
            self.repairers = {key for key, _ in found}

    def as_played(self, things: Things, planned: Collection[str]) -> Grammar:
        """The grammar during play: just these things, no spawning, and just the rules on offer."""
        played = copy(self)
        played._set_things(things, spawning=False)
        kinds = {kind for item in played._present for kind in self.pack.items[item].kinds}
        played.given = [
            (it.prop is not None or it.guard or it.term.kind in kinds) and played._is_given(it)
            for it in self.subgoals
        ]
        played.barred = self._planned_only.difference(planned)
        vars(played).pop("possible", None)
        return played

    def _set_things(self, things: Things, *, spawning: bool) -> None:
        self.things, self._spawning = things, spawning
        self._spawns: dict[int, list[PlanObject]] = {}
        self._starts: dict[Goal, PartialPlan] = {}
        self._present: dict[str, list[Props]] = defaultdict(list)
        for thing in things.values():
            self._present[thing.item].append(thing.props)

    def parts(
        self, inputs: Sequence[Term], bound: int | None, unless: Sequence[Term] = ()
    ) -> tuple[int, ...]:
        """The subgoals of some inputs, each thing before its properties. Input `bound` has its thing."""
        numbers, found = self._numbers, []
        for slot, term in enumerate(inputs):
            if slot != bound:
                number = numbers.get(term)
                found.append(self._add(term, Subgoal(term, None)) if number is None else number)
            for prop in term.props:
                found.append(self._property(term.kind, prop))
        for term in unless:
            number = numbers.get(("unless", term, None))
            found.append(
                self._add(("unless", term, None), Subgoal(term, None, True)) if number is None else number
            )
        return tuple(found)

    def _property(self, kind: str, prop: Prop) -> int:
        if (number := self._numbers.get((kind, prop))) is None:
            number = self._add(
                (kind, prop), Subgoal(Term(kind, (prop,)), prop, self.is_counter(kind, prop[0]))
            )
        return number

    def is_counter(self, kind: str, name: str) -> bool:
        counters = self._setters.counters
        return bool(counters) and any((item, name) in counters for item in self.pack.concrete[kind])

    def can_spawn(self, item: str) -> bool:
        """Whether the planner may place one. Not if it would meet the goal, and so need no steps."""
        about = self.pack.items[item]
        if not (self._spawning and about.spawnable) or (about.unique and item in self._present):
            return False
        return self._goal_kinds.isdisjoint(about.kinds) or not any(
            matches(self.pack, new_thing(self.pack, "", item), goal) for goal in self._unspawned
        )

    def start(self, goal: Goal) -> PartialPlan:
        """The plan with nothing but that goal."""
        if goal not in self._starts:
            self._starts[goal] = PartialPlan.start(self.things, goal)
        return self._starts[goal]

    def spawns(self, number: int) -> Sequence[PlanObject]:
        """The things that may be placed for a subgoal."""
        if number not in self._spawns:
            items = filter(self.can_spawn, self.pack.concrete[self.subgoals[number].term.kind])
            self._spawns[number] = [PlanObject(item, self.pack.items[item].props) for item in items]
        return self._spawns[number]

    def picks(self, rule: Rule) -> Sequence[tuple[str, ...]]:
        """Each choice of items for the things that a rule makes."""
        if (key := rule.key) not in self._picks:
            kinds = (rule.outputs[output].kind for output in rule.made)
            self._picks[key] = list(product(*(makeable(self.pack, kind) for kind in kinds)))
        return self._picks[key]

    def outputs_setting(self, rule: Rule, number: int) -> Sequence[int]:
        """The outputs by which a rule gives a subgoal's property to something that was there."""
        if (key := (rule.id, rule.outcome, number)) not in self._setting:
            ((wanted, test),) = self.subgoals[number].term.props
            self._setting[key] = [
                output
                for output, (_, props) in enumerate(rule.outputs)
                if any(name == wanted and satisfies(it, test) for name, it in props)
                and output not in rule.made
            ]
        return self._setting[key]

    def can_become(self, item: str, props: Props, term: Term) -> bool:
        """Whether each property of the term holds already, or some rule can set it."""
        return all(has(props, p) or self._setters.meeting(item, p) for p in term.props)

    def _add(self, key: object, subgoal: Subgoal) -> int:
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
                            self._setters.add(item, prop, (rule, index))
                elif items[kind].abstract:
                    for item in makeable(self.pack, kind):
                        makers[item].append((rule, index))
                else:
                    makers[kind].append((rule, index))

    def _achiever(self, rule: Rule, output: int, slot: int | None, remainder: int | None = None) -> Achiever:
        return Achiever(rule, output, self.parts(rule.inputs, slot, rule.unless), slot, remainder)

    def _achievers(self, number: int) -> list[Achiever]:
        subgoal = self.subgoals[number]
        if subgoal.guard:
            return self._counting(number) if subgoal.prop else self._clearing(subgoal.term)
        term, items = subgoal.term, self.pack.concrete[subgoal.term.kind]
        sources: list[tuple[Rule, int]] = []
        for item in items:
            if subgoal.prop is not None:
                sources += self._setters.meeting(item, subgoal.prop)
            elif term.props:
                makers = self._makers.get(item, ())
                sources += [m for m in makers if self.can_become(item, self._made_props(item, *m), term)]
            else:
                sources += self._makers.get(item, ())
        if len(items) > 1:
            sources = list({(rule.key, index): (rule, index) for rule, index in sources}.values())
        return [self._achiever(rule, index, rule.pairs[index]) for rule, index in sources]

    def _counting(self, number: int) -> list[Achiever]:
        """What sets a counter as it is wanted, and what adds to it, each with the test that is then left."""
        kind, ((name, test),) = self.subgoals[number].term
        items, found = self.pack.concrete[kind], {}
        effects = [entry for item in items for entry in self._setters.on(item, name).items()]
        starts = [props.get(name, 0) for item in items for props in self._first_props(item)]
        starts += [effect for effect, _ in effects if not isinstance(effect, Add | Comparison)]
        undone = any(may_meet(Add(-it.amount), test) for it, _ in effects if isinstance(it, Add))
        for effect, sources in effects:
            remainder: int | None = number
            if not may_meet(effect, test):
                continue
            if not isinstance(effect, Add):
                remainder = None
            elif not any(brings_nearer(start, effect, test) for start in starts):
                sources = sources if undone else []
            elif (kind, left := (name, before_adding(test, effect))) in self._numbers:
                remainder = self._numbers[kind, left]
            elif self._remainders[kind, name] < _MOST_REMAINDERS:
                self._remainders[kind, name] += 1
                remainder = self._property(kind, left)
            for rule, output in sources:
                found[rule.key, output] = self._achiever(rule, output, rule.pairs[output], remainder)
        return list(found.values())

    def _clearing(self, term: Term) -> list[Achiever]:
        return [
            self._achiever(rule, 0, slot) for rule in self.rules for slot in touching(self.pack, rule, term)
        ]

    def _is_given(self, subgoal: Subgoal) -> bool:
        if subgoal.guard and subgoal.prop is None:
            return not holds(self.pack, at_hand(self.pack, self.things, self.bag or ()), [subgoal.term])
        for item in self.pack.concrete[subgoal.term.kind]:
            if subgoal.prop is not None:
                if any(has(props, subgoal.prop) for props in self._first_props(item)):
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

    def _first_props(self, item: str) -> Iterator[Props]:
        yield from self._starting_props(item)
        yield from (self._made_props(item, *maker) for maker in self._makers.get(item, ()))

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
        kinds = {r.inputs[pair].kind for r in self.rules for pair in r.pairs if pair is not None}
        kinds.update(term.kind for goal in self.goals if len(goal) > 1 for term in goal)
        kept = {item for kind in kinds for item in self.pack.concrete[kind]}
        return [
            bool(achievers)
            and (
                subgoal.prop is not None
                or subgoal.guard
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
        return self.guarded.union([PLAYER], (item for kind in kinds for item in self.pack.concrete[kind]))

    @cached_property
    def guarded(self) -> frozenset[str]:
        """The items that a guard is about."""
        return frozenset(
            item for it in self.subgoals if it.guard for item in self.pack.concrete[it.term.kind]
        )

    def can_undo(self, item: str, prop: Prop) -> bool:
        return any(not satisfies(value, prop[1]) for value in self._setters.on(item, prop[0]))

    @cached_property
    def single_effect(self) -> frozenset[str]:
        """The rules that have only one effect which meets any subgoal."""
        effects = defaultdict(set)
        for subgoal, achievers in zip(self.subgoals, self.achievers, strict=True):
            for achiever in achievers:
                effects[achiever.rule.id].add((achiever.output, subgoal.prop))
        return frozenset(name for name, found in effects.items() if len(found) == 1) - {
            rule.id for rule in self.rules if rule.key in self.repairers
        }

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
            for item in (
                self.pack.concrete[subgoal.term.kind] if subgoal.prop is None and not subgoal.guard else ()
            ):
                found[item] |= 1 << number
        return found

    def below(self, number: int) -> int:
        """A subgoal and all the subgoals that meeting it can lead to, as bits."""
        if number not in self._below:
            seen, todo = 1 << number, [number]
            while todo:
                for part in (part for achiever in self.achievers[todo.pop()] for part in achiever.brings):
                    if not seen >> part & 1:
                        seen |= self._below.get(part, 1 << part)
                        if part not in self._below:
                            todo.append(part)
            self._below[number] = seen
        return self._below[number]
