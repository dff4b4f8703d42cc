"""Things, and the one function that applies a rule to them."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from typing import Annotated, NamedTuple

from pydantic import PlainSerializer

from game.pack.conditions import changed, has_all
from game.pack.model import Area, Pack, Rule
from game.pack.rule import key_of
from game.pack.terms import PLAYER, Goal, Prop, Props, Term, joined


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


def written_names(step: Step) -> tuple[str, ...]:
    """What a pack may call a step. In an area with locks, its rule may be a copy called `rule@area`."""
    stem = step.rule.rpartition("@")[0] or step.rule
    return step.rule, step.key, stem, key_of(stem, step.outcome)


def new_thing(pack: Pack, thing_id: str, item: str, props: Iterable[Prop] = ()) -> Thing:
    return Thing(thing_id, item, changed(pack.items[item].props, props))


def matches(pack: Pack, thing: Thing, term: Term) -> bool:
    if term.kind not in pack.items[thing.item].kinds:
        return False
    return not term.props or has_all(thing.props, term.props)


def holds(pack: Pack, things: Things, goals: Iterable[Term]) -> bool:
    """Whether any thing matches any of the terms."""
    return any(matches(pack, thing, goal) for goal in goals for thing in things.values())


def shortfall(pack: Pack, things: Things, goal: Goal) -> Term | None:
    """The first of a goal's terms that too few things match."""
    for term in goal:
        missing = goal.count(term)
        for thing in things.values():
            missing -= matches(pack, thing, term)
            if not missing:
                break
        else:
            return term
    return None


def meets(pack: Pack, things: Things, goals: Iterable[Goal]) -> bool:
    """Whether the things meet any one of the goals, in all its parts."""
    return any(shortfall(pack, things, goal) is None for goal in goals)


def for_every_open_exit(pack: Pack, things: Things, area: Area) -> Area:
    """The area, wanting what lies beyond all the exits whose `when` holds, as the player may take any."""
    ways = [way for way in area.exits if not shortfall(pack, things, way.when)] if area.wants else []
    wanted = joined(*(way.wants for way in ways))
    return area.wanting(
        tuple((dict(area.wants) | {it.to: wanted for it in ways if it.to and wanted}).items())
    )


def at_hand(pack: Pack, things: Things, bag: Container[str]) -> dict[str, Thing]:
    """All but the carryable things that are lying about."""
    return {key: it for key, it in things.items() if key in bag or not pack.items[it.item].carryable}


def to_fetch(pack: Pack, things: Things, bag: Collection[str], goal: Goal) -> list[str]:
    """The things lying about that must be picked up, for the goal to be met with what is at hand."""
    near, fetched = at_hand(pack, things, bag), list[str]()
    for term in dict.fromkeys(goal):
        matching = [key for key, thing in things.items() if matches(pack, thing, term)]
        lying = [key for key in matching if key not in near and key not in fetched]
        fetched += lying[: max(0, goal.count(term) - len(matching) + len(lying))]
    return fetched


def blocking(pack: Pack, things: Things, step: Step, bag: Collection[str] | None) -> list[str]:
    """The things for which a step is not on offer, by its rule's `unless`. What it takes is in the bag.

    With no bag, carryable things are passed over, as the player is free to put them down.
    """
    unless = pack.rules[step.rule].unless
    counted = at_hand(pack, things, {*(bag or ()), *step.inputs[1:]}) if unless else {}
    return [key for key, thing in counted.items() if any(matches(pack, thing, term) for term in unless)]


def is_new(rule: Rule, output: int) -> bool:
    """Whether that output makes a new thing, rather than changing one."""
    return output in rule.made


def makeable(pack: Pack, kind: str) -> tuple[str, ...]:
    """The items that a new output of this kind can be."""
    if pack.items[kind].abstract:
        return tuple(item for item in pack.concrete[kind] if item != PLAYER)
    return (kind,)


def bindings(
    pack: Pack, rule: Rule, things: Things, first: str | None = None, prefer: Container[str] = ()
) -> Iterator[tuple[str, ...]]:
    """Each binding of the rule's inputs to different things, optionally with the first one fixed.

    After the first input, bindings that only swap twins, or inputs that the rule treats alike, are left out.
    The things to `prefer` come before their twins.
    """
    fits = []
    for index, term in enumerate(rule.inputs):
        among = [things[first]] if index == 0 and first is not None else things.values()
        kind = term.kind  # it rules out most things, which saves a call for each
        fitting = [t for t in among if kind in pack.items[t.item].kinds and matches(pack, t, term)]
        if not fitting:
            return
        fits.append(sorted(fitting, key=lambda thing: thing.id not in prefer) if prefer else fitting)

    def extend(bound: tuple[str, ...], start: int) -> Iterator[tuple[str, ...]]:
        slot, tried = len(bound), []
        if slot == len(fits):
            yield bound
            return
        alike = 0 < slot < len(fits) - 1 and rule.role(slot) == rule.role(slot + 1)
        for at, thing in enumerate(fits[slot][start:], start + 1):
            if thing.id not in bound and not (slot and thing[1:] in tried):
                tried.append(thing[1:])
                yield from extend((*bound, thing.id), at * alike)

    yield from extend((), 0)


def apply(
    pack: Pack, things: Things, step: Step, bag: Collection[str] | None = None, *, keep_unique: bool = True
) -> dict[str, Thing]:
    """The things after a step. The search, the game, the bots and the dead-end check all use this."""
    rule = rule_of(pack, step)
    if not len(rule.inputs) == len(step.inputs) == len(set(step.inputs)):
        raise NotApplicableError("it needs a different thing for each input")
    if not len(rule.outputs) == len(step.outputs) == len(set(step.outputs)):
        raise NotApplicableError("it needs a different thing for each output")
    for term in rule.when:
        if not holds(pack, things, (term,)):
            raise NotApplicableError(f"it needs {term}")
    if rule.unless and (blockers := blocking(pack, things, step, bag)):
        raise NotApplicableError(f"{pack.items[item_of(blockers[0])].name} is in the way")
    after = dict(things)
    for thing_id, term in zip(step.inputs, rule.inputs, strict=True):
        if thing_id not in things or not matches(pack, things[thing_id], term):
            raise NotApplicableError(f"it needs {term}")
        if thing_id != PLAYER and thing_id not in step.outputs:
            del after[thing_id]
    for index, (thing_id, term) in enumerate(zip(step.outputs, rule.outputs, strict=True)):
        pair = rule.pairs[index]
        if index not in rule.made:
            if thing_id != (PLAYER if pair is None else step.inputs[pair]):
                raise NotApplicableError(f"its output {term.kind} must be the thing that went in")
            old = things[thing_id]
            after[thing_id] = Thing(old.id, old.item, changed(old.props, term.props)) if term.props else old
            continue
        item = dict(step.picked).get(thing_id, term.kind)
        if thing_id in things or item not in makeable(pack, term.kind):
            raise NotApplicableError(f"it cannot make {item} as {thing_id}")
        if keep_unique and pack.items[item].unique and any(thing.item == item for thing in after.values()):
            raise NotApplicableError(f"there is only one {item}")
        after[thing_id] = new_thing(pack, thing_id, item, term.props)
    return after
