"""How a player finds each offer: on the prompt, as a reply in talk, or by using one thing on another."""

from collections.abc import Collection

from game.pack.model import Rule
from game.pack.terms import PLAYER
from game.rules.apply import item_of
from game.rules.text import Wordings
from game.sim import text
from game.sim.commands import Act, Command
from game.sim.offers import Lack, Offer, likeness
from game.sim.state import RunState


def is_known(run: RunState, rule: Rule) -> bool:
    """Whether the rule was never hidden, or has been found out."""
    if not (rule.hidden or rule.shown_after) or rule.id in run.attention.given_away:
        return True
    return any(it in run.context.past for it in (rule.id, *rule.shown_after))


def _rule_of(run: RunState, offer: Offer) -> Rule | None:
    return run.pack.rules[offer.command.step.rule] if isinstance(offer.command, Act) else None


def on_prompt(run: RunState, thing: str, *, plain: bool) -> list[Offer]:
    """`plain` prompts list everything."""
    rules = ((offer, _rule_of(run, offer)) for offer in run.offers(thing))
    return [offer for offer, rule in rules if plain or not rule or (is_known(run, rule) and not rule.reply)]


def repays_a_look(run: RunState, thing: str) -> bool:
    """Whether examining a thing would bring one of its own deeds to light. Nobody is led to a grave one."""
    rules = (_rule_of(run, offer) for offer in run.offers(thing) if not is_grave(run, offer))
    return any(rule and item_of(thing) in rule.shown_after and not is_known(run, rule) for rule in rules)


def brought_to_light(run: RunState, thing: str, causes: Collection[str]) -> list[Offer]:
    """A thing's deeds that are `shown_after` one of the causes, and have yet to be done."""
    return [
        offer
        for offer in on_prompt(run, thing, plain=False)
        if (rule := _rule_of(run, offer)) and rule.id not in run.context.past
        if any(it in causes for it in rule.shown_after)
    ]


def is_grave(run: RunState, offer: Offer) -> bool:
    """Whether it is a deed that the story would never force."""
    return (rule := _rule_of(run, offer)) is not None and not run.pack.may_force(rule)


def lacking(run: RunState, thing: str, *, plain: bool) -> list[Lack]:
    rules = ((lack, run.pack.rules[lack.rule]) for lack in run.lacks(thing))
    return [lack for lack, rule in rules if plain or (is_known(run, rule) and not rule.reply)]


def replies(run: RunState, thing: str, *, plain: bool) -> list[Offer]:
    """What the player can say to a thing, each labelled with its words."""
    things, found = run.situation.things, []
    for offer in run.offers(thing):
        if (rule := _rule_of(run, offer)) and rule.reply and (plain or is_known(run, rule)):
            assert isinstance(offer.command, Act)
            wordings = Wordings(run.context, things, [things[key] for key in offer.command.step.inputs])
            detail = offer.label.removeprefix(rule.action)  # it tells one binding from another
            found.append(Offer(wordings.filled(rule.reply) + detail, offer.command))
    return found


def replies_at_once(
    run: RunState, thing: str, heard: Collection[str], listed: Collection[Command]
) -> list[Offer]:
    """The replies for the prompt, given the talks `heard` from a thing and the replies `listed` so far.

    A new reply waits until what the thing now says has been heard, unless it asks for an answer.
    """
    if not heard:
        return []
    words = text.speech(run.context, run.now, thing)
    return [
        offer
        for offer in replies(run, thing, plain=False)
        if not words
        or words in heard
        or offer.command in listed
        or ((it := _rule_of(run, offer)) and it.asks)
    ]


def uses(run: RunState, thing: str, target: str) -> list[Offer]:
    """What using a thing from the bag on the target does. If nothing, `Try` says why."""
    turned = _uses(run, target, thing) if target in (PLAYER, *run.bag) else []
    return list(dict.fromkeys((*_uses(run, thing, target), *turned)))


def meant_target(run: RunState, thing: str, target: str) -> str:
    """The target, or something that it `houses` if only that has a use for the thing."""
    items = run.pack.items
    housed = set(items[item_of(target)].houses)
    inside = (key for key in run.positions if not housed.isdisjoint(items[item_of(key)].kinds))
    return next((key for key in (target, *inside) if uses(run, thing, key)), target)


def _uses(run: RunState, tool: str, first: str) -> list[Offer]:
    things, found = run.situation.things, []
    kinds = run.pack.items[things[tool].item].kinds
    for offer in run.offers(first):
        if isinstance(offer.command, Act):
            rule, others = run.pack.rules[offer.command.step.rule], offer.command.step.inputs[1:]
            if tool == PLAYER:  # a thing's own use is its use on oneself
                fits = all(key == PLAYER for key in others)
            else:
                fits = any(likeness(things[key]) == likeness(things[tool]) for key in others)
            if fits or any(kind in rule.tried_with for kind in kinds):
                found.append(offer)
    return found
