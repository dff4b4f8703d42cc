"""Refinements of a partial plan: each meets one open condition."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.pack.conditions import has, has_all, satisfies
from game.pack.model import Rule
from game.pack.terms import PLAYER, Prop
from game.puzzle.grammar import Achiever, Grammar
from game.puzzle.guards import Guard
from game.puzzle.partial_plan import NOBODY, PartialPlan, PlanObject, precede


class OpenCondition(NamedTuple):
    """A subgoal of one input of one step, which the plan has yet to meet."""

    step: int
    slot: int
    """NOBODY for an `unless`."""
    subgoal: int


def open_conditions(
    partial: PartialPlan, step: int, parts: tuple[int, ...], bound: int | None
) -> list[OpenCondition]:
    """The open conditions of a step: each subgoal of `parts`, with the input that it belongs to."""
    slots: list[int] = []
    for slot, term in enumerate(partial.rules[step].inputs):
        slots += [slot] * (len(term.props) + (slot != bound))
    slots += [NOBODY] * len(partial.rules[step].unless)
    return [OpenCondition(step, slot, subgoal) for slot, subgoal in zip(slots, parts, strict=True)]


def without_a_step(
    grammar: Grammar, partial: PartialPlan, condition: OpenCondition, rng: Random
) -> Iterator[PartialPlan]:
    """Meet the condition with what the plan already has, or with a spawned thing."""
    prop = grammar.subgoals[condition.subgoal].prop
    if prop is not None:
        yield from _link_property(grammar, partial, condition, prop)
    elif (condition.step, condition.slot) in partial.slots:
        yield partial
    else:
        yield from _bind_object(grammar, partial, condition, rng)


def _with_rule(
    grammar: Grammar, partial: PartialPlan, rule: Rule, user: int, rng: Random
) -> Iterator[PartialPlan]:
    """Add a step before `user`, once for each pick of its abstract outputs."""
    pack = grammar.pack
    if rule.id in grammar.barred:
        return
    for other in partial.rules:
        if other.id == rule.id and not rule.repeatable:
            return
        if rule.excludes and (other.id in rule.excludes or other.key in rule.excludes):
            return
    if len(picks := grammar.picks(rule)) > 1:
        picks = list(picks)
        rng.shuffle(picks)
    for made in picks:
        child = partial.copy()
        if not child.add_step(pack, rule, user, made):
            return
        if grammar.repairers and rule.key in grammar.repairers:
            child.owed &= ~(1 << len(partial.rules))
        yield child


def with_a_step(
    grammar: Grammar, partial: PartialPlan, condition: OpenCondition, achiever: Achiever, rng: Random
) -> Iterator[PartialPlan]:
    """Meet the condition with a new step."""
    rule, prop = achiever.rule, grammar.subgoals[condition.subgoal].prop
    for child in _with_rule(grammar, partial, rule, condition.step, rng):
        if prop is None:
            obj = len(partial.objects) + rule.made.index(achiever.output)
            if _suits(grammar, child.objects[obj], condition) and child.bind(
                condition.step, condition.slot, obj
            ):
                yield child
        elif _link_to_output(grammar, child, condition, prop, len(partial.rules), achiever.output):
            yield child


def with_a_repair(
    grammar: Grammar, partial: PartialPlan, guard: Guard, achiever: Achiever, rng: Random
) -> Iterator[PartialPlan]:
    """Add a step on the guard's object. Of several with one rule, the latest is added first."""
    rule, slot, step = achiever.rule, achiever.slot, len(partial.rules)
    kind = PLAYER if slot is None else rule.inputs[slot].kind
    if kind not in grammar.pack.items[partial.objects[guard.obj].item].kinds:
        return
    purpose = guard.step, guard.obj, f"{rule.key} {slot}"
    later = dict(partial.repairs).get(purpose, guard.step)
    for child in _with_rule(grammar, partial, rule, guard.step, rng):
        if precede(child.before, step, later) and (slot is None or child.bind(step, slot, guard.obj)):
            child.repairs += ((purpose, step),)
            yield child


def ready_object(grammar: Grammar, partial: PartialPlan, condition: OpenCondition) -> PlanObject | None:
    """An object that meets the condition as it is, so that a new step for it is most likely needless."""
    term, prop, _ = grammar.subgoals[condition.subgoal]
    if prop is not None:
        obj = partial.slots[condition.step, condition.slot]
        about = partial.objects[obj]
        values = [
            e.value
            for e in partial.effects
            if e.obj == obj and e.name == prop[0] and e.step != condition.step
        ]
        ready = all(satisfies(value, prop[1]) for value in values) if values else has(about.props, prop)
        return about if ready else None
    items = grammar.pack.concrete[term.kind]
    for number, about in enumerate(partial.objects):
        if about.id is None:
            break
        if about.item in items and has_all(about.props, term.props) and not partial.is_bound(number):
            return about
    return None


def is_needless(
    grammar: Grammar,
    partial: PartialPlan,
    condition: OpenCondition,
    achiever: Achiever,
    ready: PlanObject,
    others: int,
) -> bool:
    """Whether a step could certainly be left out, given a `ready` object and the `others` still open."""
    if achiever.rule.id not in grammar.single_effect or ready.item in grammar.guarded:
        return False
    prop = grammar.subgoals[condition.subgoal].prop
    if prop is None:
        for part in achiever.parts:
            others |= grammar.below(part)
        # A later step could still set one of the required properties on the new thing.
        return (
            not grammar.subgoals[condition.subgoal].term.props
            and not others & grammar.item_subgoals[ready.item]
        )
    if grammar.can_undo(ready.item, prop):
        return False
    obj = partial.slots[condition.step, condition.slot]
    setters = (partial.rules[e.step].id for e in partial.effects if e.obj == obj and e.name == prop[0])
    return has(ready.props, prop) or any(name in grammar.single_effect for name in setters)


def _suits(grammar: Grammar, obj: PlanObject, condition: OpenCondition) -> bool:
    term = grammar.subgoals[condition.subgoal].term
    if term.kind not in grammar.pack.items[obj.item].kinds:
        return False
    return not term.props or grammar.can_become(obj.item, obj.props, term)


def _bind_object(
    grammar: Grammar, partial: PartialPlan, condition: OpenCondition, rng: Random
) -> Iterator[PartialPlan]:
    pack = grammar.pack
    items = pack.concrete[grammar.subgoals[condition.subgoal].term.kind]
    tried: list[tuple[str, object]] = []  # an object just like one of these would give the same puzzles again
    for number, obj in enumerate(partial.objects):
        if obj.item not in items or not _suits(grammar, obj, condition):
            continue
        idle = obj.id is not None and not partial.is_bound(number)
        idle &= obj.item not in grammar.guarded or obj.id not in (grammar.bag or ())
        if idle and (obj.item, obj.props) in tried:
            continue
        child = partial.copy()
        if child.bind(condition.step, condition.slot, number):
            if idle or (obj.maker == NOBODY and obj.item not in grammar.altered):
                tried.append((obj.item, obj.props))
            yield child
    if len(spawns := grammar.spawns(condition.subgoal)) > 1:
        spawns = list(spawns)
        rng.shuffle(spawns)
    for obj in spawns:
        if (obj.item, obj.props) in tried or not _suits(grammar, obj, condition):
            continue
        if pack.items[obj.item].unique and obj in partial.objects:
            continue
        child = partial.copy()
        child.objects += (obj,)
        if child.bind(condition.step, condition.slot, len(partial.objects)):
            yield child


def _link_property(
    grammar: Grammar, partial: PartialPlan, condition: OpenCondition, prop: Prop
) -> Iterator[PartialPlan]:
    obj = partial.slots[condition.step, condition.slot]
    if has(partial.objects[obj].props, prop):
        child = partial.copy()
        if child.link(None, condition.step, obj, prop[0]):
            yield child
    if not grammar.achievers[condition.subgoal]:
        return
    for step, rule in enumerate(partial.rules):
        for output in grammar.outputs_setting(rule, condition.subgoal):
            if step != condition.step:
                child = partial.copy()
                if _link_to_output(grammar, child, condition, prop, step, output):
                    yield child


def _link_to_output(
    grammar: Grammar, partial: PartialPlan, condition: OpenCondition, prop: Prop, step: int, output: int
) -> bool:
    """Link the condition to an output of `step`, which sets the property on the condition's object."""
    obj, rule = partial.slots[condition.step, condition.slot], partial.rules[step]
    slot, item = rule.pairs[output], partial.objects[obj].item
    if slot is None:
        if item != PLAYER:
            return False
    elif (step, slot) in partial.slots:
        if partial.slots[step, slot] != obj:
            return False
    elif rule.inputs[slot].kind not in grammar.pack.items[item].kinds or not partial.bind(step, slot, obj):
        return False
    effect = next(e for e in partial.effects if e.step == step and e.output == output and e.name == prop[0])
    return partial.link(effect, condition.step, obj, prop[0])
