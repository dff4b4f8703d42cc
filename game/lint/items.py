"""Warnings about items and their properties."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from game.lint.findings import Finding, quoted
from game.lint.references import References, Requirement
from game.pack.diagnostics import shown
from game.pack.locks.compile import GATE
from game.pack.model import Item
from game.pack.terms import DEAREST, PLAYER, Term

_SUGGESTIONS = 50  # a huge pack may have a slip on every line, and each suggestion compares many names


def item_warnings(refs: References) -> Iterator[Finding]:
    pack = refs.pack
    parents = {kind for item in pack.items.values() for kind in item.kinds[1:]}
    scenery = {term.kind for area in pack.areas.values() for term in area.scene}
    handed = {term.kind for term in pack.bag}
    handed.update(term.kind for rule in pack.rules.values() for term in rule.outputs)
    needers: dict[str, list[str]] = defaultdict(list)
    for ask in refs.needs:
        needers[ask.term.kind].append(ask.owner)
    for item in pack.items.values():
        if item.id == PLAYER or item.id in scenery:
            continue
        keepsake = bool(item.description or item.talk) and not handed.isdisjoint(item.kinds)
        wanted = item.id in needers if item.abstract else refs.asks_for(item.id)
        if wanted and not refs.given.has(Term(item.id)):
            owners = [owner for kind in item.kinds for owner in needers.get(kind, ())]
            yield Finding(item.place, "unprovided-item", _unprovided(item, needers.get(item.id) or owners))
        elif not (wanted or keepsake or item.id in parents):
            mend = (
                "use it in a rule, or give it a `description` if it is only there to be looked at"
                if not item.abstract and not handed.isdisjoint(item.kinds)
                else f"give an item `isa: {shown(item.id)}`, or remove it"
                if item.abstract
                else "use it in a rule, put it in a scene, or remove it"
            )
            yield Finding(item.place, "unused-item", f"nothing uses the item {quoted(item.id)}; {mend}")


def _unprovided(item: Item, owners: list[str]) -> str:
    wanted = f", which {quoted(*owners)} would use" if owners else ""
    if item.abstract:
        why = "it is abstract, and no item of that kind can appear"
        mend = f"give a spawnable item `isa: {shown(item.id)}`"
    else:
        why = "it is not spawnable, in no scene or bag, and no rule makes it"
        mend = "put it in a scene, make it a rule's output, or let it spawn"
    return f"nothing provides the item {quoted(item.id)}{wanted}: {why}; {mend}"


def property_warnings(refs: References) -> Iterator[Finding]:
    askers: dict[Term, list[Requirement]] = defaultdict(list)
    for ask in refs.asks:
        for prop in ask.term.props:
            askers[Term(ask.term.kind, (prop,))].append(ask)
    numbers = count()
    for term, asks in askers.items():
        if fault := _never_set(refs, term):
            who = quoted(*(ask.owner for ask in asks))
            guess = _guess(refs, term) if next(numbers) < _SUGGESTIONS else ""
            message = f"{shown(term)} is tested by {who}, but {fault}; {guess}"
            message += "set it in a rule's outputs or the item's `props`, or drop the test"
            yield Finding(asks[0].place, "unset-property", message)


def _never_set(refs: References, term: Term) -> str | None:
    ((name, value),) = term.props
    if not refs.given.has(Term(term.kind)):
        return None  # the item has a warning of its own
    if name == DEAREST and refs.pack.memory:
        return None  # the game sets it
    if name == GATE and any(lock.thing == term.kind for lock in refs.pack.locks.values()):
        return None  # another seed chooses that lock
    if not any(name in refs.values[item] for item in refs.pack.concrete[term.kind]):
        return f"nothing sets {quoted(name)}, so the test {'never holds' if value else 'always holds'}"
    return None if refs.given.has(term) else f"{quoted(name)} is never set to that, so the test never holds"


def _guess(refs: References, term: Term) -> str:
    ((name, value),) = term.props
    tables = [refs.values[item] for item in refs.pack.concrete[term.kind]]
    words = {other for table in tables for other in table.get(name, ()) if isinstance(other, str)}
    typed, known = (str(value), words) if words else (name, {other for table in tables for other in table})
    close = difflib.get_close_matches(typed[:60], sorted(known - {typed}), 1, 0.6)
    return f"did you mean {quoted(*close)}? Otherwise " if close else ""
