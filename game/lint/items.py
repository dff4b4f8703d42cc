"""Warnings about items and their properties."""

import difflib
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from game.lint.findings import Finding, quoted
from game.lint.references import References, Requirement
from game.pack.diagnostics import shown
from game.pack.locks.compile import GATE
from game.pack.model import Item
from game.pack.scalars import guessed
from game.pack.terms import DEAREST, PLAYER, Term

_SUGGESTIONS = 50  # a huge pack may have a typo on every line, and each suggestion compares many names


def item_warnings(refs: References) -> Iterator[Finding]:
    pack = refs.pack
    parents = {kind for item in pack.items.values() for kind in item.kinds[1:]}
    scenery = {term.kind for area in pack.areas.values() for term in area.scene}
    obtainable = {term.kind for term in pack.bag}
    obtainable.update(term.kind for rule in pack.variants() for term in rule.outputs)
    tools = {kind for rule in pack.rules.values() for kind in rule.tried_with}
    tools.update(kind for item in pack.items.values() for kind in item.guesses)
    users: dict[str, list[str]] = defaultdict(list)
    for test in refs.requirements:
        users[test.term.kind].append(test.owner)
    for item in pack.items.values():
        if item.id == PLAYER or item.id in scenery:
            continue
        for_show = bool(item.description or item.talk) and not obtainable.isdisjoint(item.kinds)
        wanted = item.id in users if item.abstract else refs.is_tested(item.id)
        for_show |= item.id in refs.pictured or item.id in tools or item.answer is not None
        if wanted and not refs.given.has(Term(item.id)):
            owners = [owner for kind in item.kinds for owner in users.get(kind, ())]
            yield Finding(item.place, "unprovided-item", _unprovided(item, users.get(item.id) or owners))
        elif not (wanted or for_show or item.id in parents):
            fix = (
                "use it in a rule, or give it a `description` if it is only there to be looked at"
                if not item.abstract and not obtainable.isdisjoint(item.kinds)
                else f"give an item `isa: {shown(item.id)}`, or remove it"
                if item.abstract
                else "use it in a rule, put it in a scene, or remove it"
            )
            yield Finding(item.place, "unused-item", f"nothing uses the item {quoted(item.id)}; {fix}")


def _unprovided(item: Item, owners: list[str]) -> str:
    wanted = f", which {quoted(*owners)} would use" if owners else ""
    if item.abstract:
        why = "it is abstract, and no item of that kind can appear"
        fix = f"give a spawnable item `isa: {shown(item.id)}`"
    else:
        why = "it is not spawnable, in no scene or bag, and no rule makes it"
        fix = "put it in a scene, make it a rule's output, or let it spawn"
    return f"nothing provides the item {quoted(item.id)}{wanted}: {why}; {fix}"


def property_warnings(refs: References) -> Iterator[Finding]:
    testers: dict[Term, list[Requirement]] = defaultdict(list)
    for test in refs.tests:
        for prop in test.term.props:
            testers[Term(test.term.kind, (prop,))].append(test)
    numbers = count()
    for term, tests in testers.items():
        if fault := _never_set(refs, term):
            who = quoted(*(test.owner for test in tests))
            guess = _guess(refs, term) if next(numbers) < _SUGGESTIONS else ""
            fix = f"{fault}; {guess}set it in a rule's outputs or the item's `props`, or drop the test"
            message = f"{shown(term)} is tested by {who}, but {_quoted_once(refs, term) or fix}"
            yield Finding(tests[0].place, "unset-property", message)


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


def _quoted_once(refs: References, term: Term) -> str | None:
    """Explain a value that is written alike in two places, but has quotes in only one."""
    ((name, value),) = term.props

    def described(it: object) -> str:
        if isinstance(it, str):
            return f'the word "{shown(it)}"'
        return f"the {'flag' if isinstance(it, bool) else 'number'} {str(it).lower()}"

    for other in (it for item in refs.pack.concrete[term.kind] for it in refs.values[item].get(name, ())):
        word, plain = (value, other) if isinstance(value, str) else (other, value)
        if isinstance(word, str) and not isinstance(plain, str) and guessed(word) == plain:
            return (
                f"it is set to {described(other)}, and the test is for {described(value)}; "
                "quotes make a word, so write both with them or both without"
            )
    return None


def _guess(refs: References, term: Term) -> str:
    ((name, value),) = term.props
    tables = [refs.values[item] for item in refs.pack.concrete[term.kind]]
    words = {other for table in tables for other in table.get(name, ()) if isinstance(other, str)}
    typed, known = (str(value), words) if words else (name, {other for table in tables for other in table})
    close = difflib.get_close_matches(typed[:60], sorted(known - {typed}), 1, 0.6)
    return f"did you mean {quoted(*close)}? Otherwise " if close else ""
