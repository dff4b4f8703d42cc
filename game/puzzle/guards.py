"""Conditions that no one step achieves: a test of a counter, and a rule's `unless`.

A causal link cannot stand for them, so they are judged once a plan has no other open condition. Where the
answer depends on the order of two steps, both orders are tried. Where a guard fails in every order, a legal
puzzle must have one more step before it that touches its thing, so each such step is tried.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.pack.conditions import after_effect, satisfies
from game.pack.terms import PLAYER, Add, Term, Value, Written
from game.puzzle.counters import brings_nearer
from game.puzzle.grammar import Achiever, Grammar
from game.puzzle.partial_plan import NOBODY, Effect, PartialPlan

Pair = tuple[int, int]


class Guard(NamedTuple):
    """A step's test of one object: that a counter passes or, if `unless`, that the term does not match."""

    step: int
    obj: int
    term: Term
    unless: bool


class Prospect(NamedTuple):
    """Whether a guard can pass and can fail. If both, `unordered` has two steps whose order may decide it."""

    may_pass: bool
    may_fail: bool
    unordered: Pair | None = None


def counter_guard(partial: PartialPlan, step: int, slot: int, name: str) -> Guard:
    kind, props = partial.rules[step].inputs[slot]
    return Guard(
        step, partial.slots[step, slot], Term(kind, tuple(it for it in props if it[0] == name)), False
    )


def unless_guards(grammar: Grammar, partial: PartialPlan, step: int, term: Term) -> Iterator[Guard]:
    items = grammar.pack.concrete[term.kind]
    return (Guard(step, obj, term, True) for obj, about in enumerate(partial.objects) if about.item in items)


def first_flaw(grammar: Grammar, partial: PartialPlan) -> tuple[Guard, Prospect] | None:
    """A guard that must fail, or else one that may."""
    doubtful = None
    for guard in _guards(grammar, partial):
        if not (seen := prospect(grammar, partial, guard)).may_pass:
            return guard, seen
        doubtful = doubtful or ((guard, seen) if seen.may_fail else None)
    return doubtful


def _guards(grammar: Grammar, partial: PartialPlan) -> Iterator[Guard]:
    for step, rule in enumerate(partial.rules):
        for slot, (kind, props) in enumerate(rule.inputs):
            yield from (
                counter_guard(partial, step, slot, it) for it, _ in props if grammar.is_counter(kind, it)
            )
        for term in rule.unless:
            yield from unless_guards(grammar, partial, step, term)


def prospect(grammar: Grammar, partial: PartialPlan, guard: Guard) -> Prospect:
    parts = [_of_property(partial, guard, name, test) for name, test in guard.term.props]
    parts += _of_presence(grammar, partial, guard) if guard.unless else []
    matches, differs = all(it.may_pass for it in parts), any(it.may_fail for it in parts)
    unordered = next((it.unordered for it in parts if it.may_pass and it.may_fail), None)
    return Prospect(differs, matches, unordered) if guard.unless else Prospect(matches, differs, unordered)


def _precedes(partial: PartialPlan, first: int, second: int) -> Prospect:
    may, must = (
        first != second and not partial.before[first] >> second & 1,
        partial.before[second] >> first & 1,
    )
    return Prospect(may, not must, (first, second))


def _of_presence(grammar: Grammar, partial: PartialPlan, guard: Guard) -> list[Prospect]:
    """Whether the object has been made, has not been used up, and is in the bag if it is carryable."""
    pack, about, found = grammar.pack, partial.objects[guard.obj], []
    if about.maker != NOBODY:
        found.append(_precedes(partial, about.maker, guard.step))
    if (consumer := partial.consumers.get(guard.obj, guard.step)) != guard.step:
        found.append(_precedes(partial, guard.step, consumer))
    if not pack.items[about.item].carryable:
        return found
    bound = (key for key, obj in partial.slots.items() if obj == guard.obj and key[0])
    uses = [(step, slot) for step, slot in bound if slot < len(pack.rules[partial.rules[step].id].inputs)]
    if any(step == guard.step and slot for step, slot in uses):
        return found
    if grammar.bag is None:
        return [Prospect(False, True)]
    if about.maker == NOBODY and about.id not in grammar.bag:
        earlier = [it for step, _ in uses if (it := _precedes(partial, step, guard.step)).may_pass]
        found.append(min(earlier, key=lambda it: it.may_fail, default=Prospect(False, True)))
    return found


def _effects(partial: PartialPlan, guard: Guard, name: str) -> list[Effect]:
    """The effects on a property of the guard's object that may come before its step, the earliest first."""
    found = (it for it in partial.effects if it.obj == guard.obj and it.name == name)
    earlier = (it for it in found if _precedes(partial, it.step, guard.step).may_pass)
    return sorted(earlier, key=lambda it: partial.before[it.step].bit_count())


def likely_value(partial: PartialPlan, guard: Guard, name: str) -> Value:
    """A property's value if all that may come before the guard's step does."""
    value = partial.objects[guard.obj].props.get(name, False)
    for effect in _effects(partial, guard, name):
        value = after_effect(value, effect.value)
    return value


def _values(partial: PartialPlan, guard: Guard, name: str) -> tuple[set[Value], Pair | None]:
    """The values that a property may have at the guard's step: just one, unless two steps are unordered."""
    effects, before = _effects(partial, guard, name), partial.before
    setters = [it for it in effects if not isinstance(it.value, Add)]
    pairs = [(it.step, guard.step) for it in effects]
    pairs += [(a.step, b.step) for a in setters for b in effects if a is not b]
    unordered = next(((a, b) for a, b in pairs if not (before[a] >> b | before[b] >> a) & 1), None)
    if unordered is None:
        return {likely_value(partial, guard, name)}, None
    first = partial.objects[guard.obj].props.get(name, False)
    values = {first, *(after_effect(first, it.value) for it in setters)}
    for effect in (it for it in effects if it not in setters):
        certain = not setters and before[guard.step] >> effect.step & 1
        values = {after_effect(value, effect.value) for value in values} | (set() if certain else values)
    return values, unordered


def _of_property(partial: PartialPlan, guard: Guard, name: str, test: Written) -> Prospect:
    values, unordered = _values(partial, guard, name)
    passes = {satisfies(value, test) for value in values}
    return Prospect(True in passes, False in passes, unordered)


def may_mend(partial: PartialPlan, guard: Guard, achiever: Achiever) -> bool:
    """Whether a step, with the guard's object as its input `slot`, could help a guard that fails."""
    rule, tests = achiever.rule, guard.term.props
    if achiever.slot is not None and achiever.slot not in rule.pairs:
        return guard.unless
    kept = zip(rule.outputs, rule.pairs, strict=True)
    outputs = (
        term for term, pair in kept if pair == achiever.slot and (pair is not None or term.kind == PLAYER)
    )
    return any(
        guard.unless
        or not isinstance(effect, Add)
        or any(brings_nearer(value, effect, test) for value in _values(partial, guard, name)[0])
        for term in outputs
        for name, effect in term.props
        for tested, test in tests
        if tested == name
    )
