"""Things, and the one function that applies a rule to them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple

from pydantic import PlainSerializer

from game.pack.conditions import has_all
from game.pack.model import Pack, Rule
from game.pack.rule import key_of
from game.pack.terms import PLAYER, Props, Term, Value


class Thing(NamedTuple):
    """One instance of an item. Its properties are never changed in place."""

    id: str
    item: str
    props: Props

    @property
    def follows(self) -> bool:
        return bool(self.props.get("follows"))


Things = Mapping[str, Thing]


class Step(NamedTuple):
    """A rule bound to things: one id for each of its inputs and outputs."""

    rule: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    picked: tuple[tuple[str, str], ...] = ()
    """The concrete item of each new thing whose output is abstract, by id."""
    outcome: str | None = None
    """How it turns out, if its rule has outcomes."""

    @property
    def key(self) -> str:
        return key_of(self.rule, self.outcome)


StoredStep = Annotated[Step, PlainSerializer(lambda step: step[: 4 if step.outcome is None else 5])]
"""A step is stored without an outcome that it lacks, as other defaults are left out of the state hash."""


class NotApplicableError(Exception):
    """A step does not fit the things. The message says why."""


def item_of(thing_id: str) -> str:
    return thing_id.rpartition("#")[0] or thing_id


def rule_of(pack: Pack, step: Step) -> Rule:
    """A step's rule, as its outcome has it."""
    return pack.rules[step.rule].variant(step.outcome)


def new_thing(pack: Pack, thing_id: str, item: str, props: Iterable[tuple[str, Value]] = ()) -> Thing:
    return Thing(thing_id, item, {**pack.items[item].props, **dict(props)})


def matches(pack: Pack, thing: Thing, term: Term) -> bool:
    if term.kind not in pack.items[thing.item].kinds:
        return False
    return not term.props or has_all(thing.props, term.props)


def holds(pack: Pack, things: Things, goals: Iterable[Term]) -> bool:
    """Whether any thing matches any of the terms."""
    return any(matches(pack, thing, goal) for goal in goals for thing in things.values())


def is_new(rule: Rule, output: int) -> bool:
    """Whether that output makes a new thing, rather than changing one."""
    return rule.pairs[output] is None and rule.outputs[output].kind != PLAYER


def makeable(pack: Pack, kind: str) -> tuple[str, ...]:
    """The items that a new output of this kind can be."""
    if pack.items[kind].abstract:
        return tuple(item for item in pack.concrete[kind] if item != PLAYER)
    return (kind,)


def bindings(pack: Pack, rule: Rule, things: Things, first: str | None = None) -> Iterator[tuple[str, ...]]:
    """Each binding of the rule's inputs to different things, optionally with the first one fixed."""
    fits = []
    for index, term in enumerate(rule.inputs):
        among = [things[first]] if index == 0 and first is not None else things.values()
        kind = term.kind  # it rules out most things, which saves a call for each
        fitting = [t.id for t in among if kind in pack.items[t.item].kinds and matches(pack, t, term)]
        if not fitting:
            return
        fits.append(fitting)

    def extend(bound: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        if len(bound) == len(fits):
            yield bound
            return
        for thing_id in fits[len(bound)]:
            if thing_id not in bound:
                yield from extend((*bound, thing_id))

    yield from extend(())


def apply(pack: Pack, things: Things, step: Step, *, keep_unique: bool = True) -> dict[str, Thing]:
    """The things after a step. The search, the game, the bots and the dead-end check all use this."""
    rule = rule_of(pack, step)
    if not len(rule.inputs) == len(step.inputs) == len(set(step.inputs)):
        raise NotApplicableError("it needs a different thing for each input")
    if not len(rule.outputs) == len(step.outputs) == len(set(step.outputs)):
        raise NotApplicableError("it needs a different thing for each output")
    for term in rule.when:
        if not holds(pack, things, (term,)):
            raise NotApplicableError(f"it needs {term}")
    after = dict(things)
    for thing_id, term in zip(step.inputs, rule.inputs, strict=True):
        if thing_id not in things or not matches(pack, things[thing_id], term):
            raise NotApplicableError(f"it needs {term}")
        if thing_id != PLAYER and thing_id not in step.outputs:
            del after[thing_id]
    for index, (thing_id, term) in enumerate(zip(step.outputs, rule.outputs, strict=True)):
        pair = rule.pairs[index]
        if not is_new(rule, index):
            if thing_id != (PLAYER if pair is None else step.inputs[pair]):
                raise NotApplicableError(f"its output {term.kind} must be the thing that went in")
            old = things[thing_id]
            after[thing_id] = (
                Thing(old.id, old.item, {**old.props, **dict(term.props)}) if term.props else old
            )
            continue
        item = dict(step.picked).get(thing_id, term.kind)
        if thing_id in things or item not in makeable(pack, term.kind):
            raise NotApplicableError(f"it cannot make {item} as {thing_id}")
        if keep_unique and pack.items[item].unique and any(thing.item == item for thing in after.values()):
            raise NotApplicableError(f"there is only one {item}")
        after[thing_id] = new_thing(pack, thing_id, item, term.props)
    return after
