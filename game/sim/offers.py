"""All that can be done with a thing. `prompts` says how much of it a player is shown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER
from game.rules.apply import Step, Thing, at_hand, bindings, blocking, matches
from game.rules.follow import on_inputs
from game.rules.state import offered_rules
from game.rules.text import TextContext
from game.sim import text
from game.sim.actions import in_the_way, not_in_bag
from game.sim.commands import Act, Command, Drop, Look, PickUp, Talk
from game.sim.history import AreaVisit, Turn


@dataclass(frozen=True, slots=True)
class Offer:
    """One line of a prompt, and the command that choosing it gives."""

    label: str
    command: Command
    """An Act, Talk, PickUp, Look or Drop."""


@dataclass(frozen=True, slots=True)
class Lack:
    """A rule that would be on offer if the player picked something up, or put something down."""

    label: str
    """Such as "Heal (needs herb)"."""
    things: tuple[str, ...]
    """What is lying about that the rule wants in the bag, or in the bag and in its way."""
    rule: str = ""


def offers(context: TextContext, visit: AreaVisit, thing_id: str) -> tuple[Offer, ...]:
    pack, now = context.pack, visit.now
    if thing_id not in now.situation.things:
        return ()
    ready = _at_hand(pack, now, thing_id)
    steps = [
        step
        for variants in _rules_at(pack, visit, thing_id)
        for step in _distinct_steps(pack, variants, now, ready, thing_id)
        if not blocking(pack, now.situation.things, step, now.bag)
    ]
    listed = [Offer(label, Act(step)) for label, step in zip(_labels(pack, now, steps), steps, strict=True)]
    if thing_id == PLAYER:
        return tuple(listed)
    item = pack.items[now.situation.things[thing_id].item]
    if item.carryable and thing_id not in now.bag:
        listed.append(Offer("Pick up", PickUp(thing_id)))
    moody = item.personality and item.talk  # a mood may yet give them words
    if moody or text.speech(context, now, thing_id) or any(pack.rules[it.rule].reply for it in steps):
        listed.append(Offer("Talk", Talk(thing_id)))
    listed.append(Offer("Look", Look(thing_id)))
    if thing_id in now.bag and not item.kept:
        listed.append(Offer("Drop", Drop(thing_id)))
    return tuple(listed)


def lacks(pack: Pack, visit: AreaVisit, thing_id: str) -> tuple[Lack, ...]:
    now = visit.now
    if thing_id not in now.situation.things:
        return ()
    ready, found = _at_hand(pack, now, thing_id), {}
    for variants in _rules_at(pack, visit, thing_id):
        if step := next(_distinct_steps(pack, variants, now, ready, thing_id), None):
            if burden := tuple(in_the_way(pack, now, step)):
                label = f"{variants[0].action} (not with {text.listing(pack, burden)} in the bag)"
                found[label] = Lack(label, burden, step.rule)
            continue
        among = {**ready, **now.situation.things}  # what is in the bag binds first
        if step := next(_distinct_steps(pack, variants, now, among, thing_id), None):
            wanted = not_in_bag(pack, now, step)
            label = f"{variants[0].action} (needs {text.listing(pack, wanted)})"
            found[label] = Lack(label, wanted, step.rule)
    return tuple(found.values())


def _rules_at(pack: Pack, visit: AreaVisit, thing_id: str) -> list[list[Rule]]:
    """For each rule that acts on the thing, its variants that are on offer."""
    situation = visit.now.situation
    rules = offered_rules(pack, pack.areas[visit.area], situation, visit.on_offer)
    here = (rule for rule in rules if matches(pack, situation.things[thing_id], rule.inputs[0]))
    return [list(variants) for _, variants in groupby(here, lambda rule: rule.id)]


def _at_hand(pack: Pack, now: Turn, first: str) -> dict[str, Thing]:
    return at_hand(pack, now.situation.things, (first, *now.bag))


def likeness(thing: Thing) -> tuple[object, ...]:
    """Equal for things that the player cannot tell apart."""
    return thing.item, *sorted(
        (name, repr(value)) for name, value in thing.props.items() if value is not False
    )


def _distinct_steps(
    pack: Pack, variants: Sequence[Rule], now: Turn, among: dict[str, Thing], first: str
) -> Iterator[Step]:
    """One step for each choice of inputs that differs for the player, the planned one where there is one."""
    rule = pack.rules[variants[0].id]
    planned = [step for step in now.way.steps if step.rule == rule.id]
    preferred = {thing for step in planned[:1] for thing in step.inputs}
    picks = [[item for _, item in step.picked] for step in planned]

    def rank(step: Step) -> tuple[bool, bool, bool]:
        other_inputs = all(step.inputs != p.inputs for p in planned)
        other_picks = [item for _, item in step.picked] not in picks
        return other_inputs, other_picks, all(step.outcome != p.outcome for p in planned)

    seen = set()
    steps = (
        step
        for variant in variants
        for inputs in bindings(pack, variant, among, first, preferred)
        for step, _ in on_inputs(pack, variant, now.situation, inputs)
    )
    for step in sorted(steps, key=rank):
        # Inputs that the rule treats alike may be swapped with no difference.
        roles = (
            (str(term), [str(each.role(index)[1]) for each in variants], likeness(among[key]))
            for index, (term, key) in enumerate(zip(rule.inputs, step.inputs, strict=True))
        )
        choice = tuple(sorted(map(repr, roles)))
        if choice not in seen:
            seen.add(choice)
            yield step


def _labels(pack: Pack, now: Turn, steps: Sequence[Step]) -> list[str]:
    """The shortest wording that tells each step from the others."""
    wordings = [text.wordings(pack, now, step) for step in steps]
    uses = Counter(wording for options in wordings for wording in set(options))
    return [
        next((wording for wording in options if uses[wording] == 1), f"{options[0]} ({number})")
        for number, options in enumerate(wordings, 1)
    ]
