"""The state of play as the rules see it: things, affect and what has been done. No map and no clock."""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product

from game.affect.plane import Point
from game.pack.conditions import changed
from game.pack.memo import per_pack, rules_of
from game.pack.model import Area, Pack, Rule
from game.pack.terms import PLAYER, Props, Term
from game.rules.apply import (
    NotApplicableError,
    Step,
    Thing,
    Things,
    apply,
    bindings,
    makeable,
    new_thing,
    rule_of,
)


@dataclass(frozen=True, slots=True)
class RuleState:
    """The things, the affect and the rules applied so far: all that a rule can test or change."""

    things: Things
    """All that is in the area, the player and the bag included."""
    affect: Point
    done: tuple[str, ...] = ()
    """The rules applied in this area, in order."""
    earlier: tuple[str, ...] = ()
    """The rules applied in earlier areas."""
    serials: Mapping[str, int] = field(default_factory=dict)
    """The highest number given to a thing of each item, so that no id is used twice in a run."""
    outcomes: tuple[str, ...] = ()
    """The keys of the outcomes so far that exclude something."""
    passed: int = 0
    """How many areas came before this one. It is counted only in a story that forks."""
    left_behind: Mapping[str, tuple[Thing, ...]] = field(default_factory=dict)
    """What stayed in each place that the story goes back to."""
    remembered: Mapping[str, Props] = field(default_factory=dict)
    """The properties that each item that `remembers` was last left with."""

    def with_things(self, things: Iterable[Thing]) -> RuleState:
        added = {thing.id: thing for thing in things}
        return replace(self, things={**self.things, **added}, serials=_updated_serials(self.serials, added))

    def after(self, pack: Pack, step: Step, bag: Collection[str] | None = None) -> RuleState:
        """Raises NotApplicableError if the step does not fit the things."""
        rule = rule_of(pack, step)
        binding = len(rule.excludes) > len(pack.rules[step.rule].excludes)
        return RuleState(
            apply(pack, self.things, step, bag),
            after_fade(pack, rule, self.affect).moved(rule.affect),
            (*self.done, step.rule),
            self.earlier,
            _updated_serials(self.serials, step.outputs),
            (*self.outcomes, rule.key) if binding and rule.key not in self.outcomes else self.outcomes,
            self.passed,
            self.left_behind,
            self.remembered,
        )


def after_fade(pack: Pack, rule: Rule, affect: Point) -> Point:
    """The affect that a rule adds its own to."""
    fade = pack.fade
    return fade.settled(affect) if fade and rule.by_player else affect


def next_id(serials: dict[str, int], item: str) -> str:
    serials[item] = serials.get(item, 0) + 1
    return f"{item}#{serials[item]}"


def _updated_serials(serials: Mapping[str, int], ids: Iterable[str]) -> dict[str, int]:
    updated = dict(serials)
    for thing_id in ids:
        item, _, number = thing_id.rpartition("#")
        if number.isdecimal():
            updated[item] = max(updated.get(item, 0), int(number))
    return updated


def spawn(pack: Pack, situation: RuleState, terms: Iterable[Term]) -> RuleState:
    """Add a new thing for each term."""
    serials = dict(situation.serials)
    return situation.with_things(new_thing(pack, next_id(serials, t.kind), t.kind, t.props) for t in terms)


def opening(pack: Pack) -> RuleState:
    """The player and their bag, before the first area."""
    return spawn(pack, RuleState({PLAYER: new_thing(pack, PLAYER, PLAYER)}, pack.start), pack.bag)


def enter(pack: Pack, area: Area, arriving: RuleState) -> RuleState:
    """Add what was left in the place, and the scene. A unique thing that is there stands in for its entry."""
    state, scene = arriving, area.scene
    if area.home in arriving.left_behind:
        here = _unique_items(pack, state)
        left = (it for it in arriving.left_behind[area.home] if it.item in pack.items and it.item not in here)
        state = state.with_things(
            it._replace(props=arriving.remembered.get(it.item, it.props)) for it in left
        )
    elif area.returns_to in pack.areas:  # this run has not been there, and it has no gates now
        gates = {lock.thing for lock in pack.locks.values()}
        first = [term for term in pack.areas[area.home].scene if term.kind not in gates]
        scene = (*(it for it in first if all(it.kind != own.kind for own in scene)), *scene)
    here, serials = _unique_items(pack, state), dict(state.serials)
    return state.with_things(
        Thing(
            next_id(serials, kind), kind, changed(state.remembered.get(kind, pack.items[kind].props), props)
        )
        for kind, props in scene
        if kind not in here
    )


def _unique_items(pack: Pack, state: RuleState) -> set[str]:
    return {thing.item for thing in state.things.values() if pack.items[thing.item].unique}


def go_on(pack: Pack, area: Area, situation: RuleState, bag: Collection[str]) -> RuleState:
    """`leave`, with a note of all that a story comes back to."""
    going, things = leave(situation, bag), situation.things.values()
    staying = tuple(thing for thing in things if thing.id not in going.things)
    return replace(
        going,
        passed=going.passed + bool(pack.shapes),
        left_behind={**going.left_behind, **({area.home: staying} if area.home in pack.revisited else {})},
        remembered={
            **going.remembered,
            **{it.item: it.props for it in things if pack.items[it.item].remembers},
        },
    )


def leave(situation: RuleState, bag: Collection[str]) -> RuleState:
    """The state that goes on to the next area: the player, the bag and the followers."""
    going = {
        key: thing for key, thing in situation.things.items() if key == PLAYER or key in bag or thing.follows
    }
    return replace(situation, things=going, done=(), earlier=situation.earlier + situation.done)


def open_rules(
    pack: Pack, area: Area, situation: RuleState, *, events: bool = False, only: str | None = None
) -> list[Rule]:
    """The actions (or events) that the area, `excludes` and `repeatable` allow, whatever their `offer`.

    A rule with outcomes comes as its variants. `only` names the one rule to consider.
    """
    here = rules_in(pack, area.id, events)
    rules = [rule for group in here.values() for rule in group] if only is None else here.get(only, ())
    if not rules or not (situation.earlier or situation.done or situation.outcomes):
        return list(rules)
    excluding = _excluding(pack)
    past = excluding.keys() & (*situation.earlier, *situation.done, *situation.outcomes) if excluding else ()
    barred = {name for key in past for name in excluding[key]}
    barred.update(name for name in situation.done if name in pack.rules and not pack.rules[name].repeatable)
    return [rule for rule in rules if rule.id not in barred and rule.key not in barred]


@per_pack
def rules_in(pack: Pack, area: str, events: bool) -> Mapping[str, tuple[Rule, ...]]:
    """The variants of each of an area's actions, or else of its events and its characters' rules."""
    return {rule.id: rule.variants for rule in rules_of(pack, area) if rule.by_player != events}


@per_pack
def _excluding(pack: Pack) -> Mapping[str, tuple[str, ...]]:
    """By key, what each rule and each outcome excludes, if anything."""
    rules = [rule for rule in pack.rules.values() if rule.excludes or rule.outcomes]
    return {each.key: each.excludes for rule in rules for each in (rule, *rule.variants) if each.excludes}


def offered_rules(
    pack: Pack, area: Area, situation: RuleState, planned: Collection[str], only: str | None = None
) -> list[Rule]:
    """The rules on offer in play, should their inputs match. `planned` names those that were set out."""
    return [r for r in open_rules(pack, area, situation, only=only) if r.offer == "always" or r.id in planned]


def steps_of(
    pack: Pack, rule: Rule, situation: RuleState, first: str | None = None, prefer: Container[str] = ()
) -> Iterator[tuple[Step, RuleState]]:
    """Each step that applies the rule now, with its result: every binding and pick of abstract outputs."""
    for inputs in bindings(pack, rule, situation.things, first, prefer):
        for step in bind(pack, rule, inputs, situation.serials):
            try:
                yield step, situation.after(pack, step)
            except NotApplicableError:
                continue


def bind(pack: Pack, rule: Rule, inputs: tuple[str, ...], serials: Mapping[str, int]) -> Iterator[Step]:
    """The rule on these inputs with fresh ids for what it makes, once for each pick of abstract outputs."""
    for items in product(*[makeable(pack, rule.outputs[index].kind) for index in rule.made]):
        numbers = dict(serials)
        outputs = [PLAYER if pair is None else inputs[pair] for pair in rule.pairs]
        picked = []
        for index, item in zip(rule.made, items, strict=True):
            outputs[index] = next_id(numbers, item)
            if item != rule.outputs[index].kind:
                picked.append((outputs[index], item))
        yield Step(rule.id, inputs, tuple(outputs), tuple(picked), rule.outcome)
