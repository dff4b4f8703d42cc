"""The ways in which one open need of a draft can be met."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from game.pack.model import PLAYER
from game.puzzle.draft import NOBODY, Draft, Token
from game.puzzle.grammar import Grammar, Prop, Way
from game.puzzle.things import is_new, makeable


class Need(NamedTuple):
    """A want of one input of one step."""

    step: int
    slot: int
    want: int


def needs_of(draft: Draft, step: int, parts: tuple[int, ...], bound: int | None) -> list[Need]:
    """Give each of a way's parts its input."""
    slots: list[int] = []
    for slot, term in enumerate(draft.rules[step].inputs):
        slots += [slot] * (len(term.props) + (slot != bound))
    return [Need(step, slot, want) for slot, want in zip(slots, parts, strict=True)]


def without_a_step(grammar: Grammar, draft: Draft, need: Need, rng: Random) -> Iterator[Draft]:
    """Meet the need with what the draft has, or with a spawned thing."""
    prop = grammar.wants[need.want].prop
    if prop is not None:
        yield from _linked(grammar, draft, need, prop)
    elif (need.step, need.slot) in draft.slots:
        yield draft
    else:
        yield from _bound(grammar, draft, need, rng)


def with_a_step(grammar: Grammar, draft: Draft, need: Need, way: Way, rng: Random) -> Iterator[Draft]:
    """Meet the need with a new step, once for each pick of its abstract outputs."""
    pack, rule, step = grammar.pack, way.rule, len(draft.rules)
    prop = grammar.wants[need.want].prop
    if rule.id in grammar.barred:
        return
    for other in draft.rules:
        if other is rule or other.id in rule.excludes:
            return
    new = [output for output in range(len(rule.outputs)) if is_new(rule, output)]
    picks = list(product(*(makeable(pack, rule.outputs[output].kind) for output in new)))
    if len(picks) > 1:
        rng.shuffle(picks)
    for made in picks:
        child = draft.copy()
        if not child.add_step(pack, rule, need.step, made):
            return
        if prop is None:
            token = len(draft.tokens) + new.index(way.output)
            if _suits(grammar, child.tokens[token], need) and child.bind(need.step, need.slot, token):
                yield child
        elif _rely(grammar, child, need, prop, step, way.output):
            yield child


def ready_token(grammar: Grammar, draft: Draft, need: Need) -> Token | None:
    """A thing that meets the need as it is, so that a step for it would most likely be left out."""
    term, prop = grammar.wants[need.want]
    if prop is not None:
        token = draft.slots[need.step, need.slot]
        written = [
            w.value for w in draft.writes if w.token == token and w.name == prop[0] and w.step != need.step
        ]
        values = written or [draft.tokens[token].props.get(prop[0], False)]
        return draft.tokens[token] if all(value == prop[1] for value in values) else None
    items, taken = grammar.pack.concrete[term.kind], draft.slots.values()
    for number, about in enumerate(draft.tokens):
        if about.id is None:
            break
        fits = about.item in items and all(about.props.get(name, False) == v for name, v in term.props)
        if fits and number not in taken:
            return about
    return None


def is_needless(grammar: Grammar, draft: Draft, need: Need, way: Way, ready: Token, others: int) -> bool:
    """Whether a step would certainly be left out, given a ready token and the `others` still wanted."""
    if way.rule.id not in grammar.single:
        return False
    prop = grammar.wants[need.want].prop
    if prop is None:
        for part in way.parts:
            others |= grammar.below(part)
        # A later step could still set one of the wanted properties on the new thing.
        return not grammar.wants[need.want].term.props and not others & grammar.claims[ready.item]
    if grammar.can_undo(ready.item, prop):
        return False
    token = draft.slots[need.step, need.slot]
    setters = (draft.rules[w.step].id for w in draft.writes if w.token == token and w.name == prop[0])
    return ready.props.get(prop[0], False) == prop[1] or any(name in grammar.single for name in setters)


def _suits(grammar: Grammar, token: Token, need: Need) -> bool:
    term = grammar.wants[need.want].term
    if term.kind not in grammar.pack.items[token.item].kinds:
        return False
    return not term.props or grammar.can_become(token.item, token.props, term)


def _bound(grammar: Grammar, draft: Draft, need: Need, rng: Random) -> Iterator[Draft]:
    pack, taken = grammar.pack, set(draft.slots.values())
    items = pack.concrete[grammar.wants[need.want].term.kind]
    tried: list[tuple[str, object]] = []  # a twin of any of these would give the same puzzles again
    for number, token in enumerate(draft.tokens):
        if token.item not in items or not _suits(grammar, token, need):
            continue
        idle = token.id is not None and number not in taken
        if idle and (token.item, token.props) in tried:
            continue
        child = draft.copy()
        if child.bind(need.step, need.slot, number):
            if idle or (token.maker == NOBODY and token.item not in grammar.altered):
                tried.append((token.item, token.props))
            yield child
    spawns = [Token(item, pack.items[item].props) for item in items if grammar.can_spawn(item)]
    if len(spawns) > 1:
        rng.shuffle(spawns)
    for token in spawns:
        if (token.item, token.props) in tried or not _suits(grammar, token, need):
            continue
        if pack.items[token.item].unique and token in draft.tokens:
            continue
        child = draft.copy()
        child.tokens += (token,)
        if child.bind(need.step, need.slot, len(draft.tokens)):
            yield child


def _linked(grammar: Grammar, draft: Draft, need: Need, prop: Prop) -> Iterator[Draft]:
    token = draft.slots[need.step, need.slot]
    if draft.tokens[token].props.get(prop[0], False) == prop[1]:
        child = draft.copy()
        if child.link(None, need.step, token, prop[0]):
            yield child
    if not grammar.ways[need.want]:
        return
    for step, rule in enumerate(draft.rules):
        for output, term in enumerate(rule.outputs):
            if prop in term.props and step != need.step and not is_new(rule, output):
                child = draft.copy()
                if _rely(grammar, child, need, prop, step, output):
                    yield child


def _rely(grammar: Grammar, draft: Draft, need: Need, prop: Prop, step: int, output: int) -> bool:
    """Have an output of `step` set the wanted property on the need's thing."""
    token, rule = draft.slots[need.step, need.slot], draft.rules[step]
    slot, item = rule.pairs[output], draft.tokens[token].item
    if slot is None:
        if item != PLAYER:
            return False
    elif (step, slot) in draft.slots:
        if draft.slots[step, slot] != token:
            return False
    elif rule.inputs[slot].kind not in grammar.pack.items[item].kinds or not draft.bind(step, slot, token):
        return False
    write = next(w for w in draft.writes if w.step == step and w.output == output and w.name == prop[0])
    return draft.link(write, need.step, token, prop[0])
