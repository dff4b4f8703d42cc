"""Choosing the wording of a text for the present state, and filling in its names."""

import re
from collections.abc import Mapping, Sequence

from game.pack.model import Pack
from game.pack.terms import Prose, Term, Value, value_text
from game.rules.apply import Thing, Things, matches

PLACEHOLDER = re.compile(r"\{(\{[^{}]+\}|[^{}]+)\}")
"""A name in braces. With the braces doubled, it stands for itself."""


def render(
    pack: Pack,
    prose: Prose,
    things: Things,
    involved: Sequence[Thing] = (),
    counted: Mapping[tuple[str, str], Value] | None = None,
) -> str:
    """The first line that applies, with its placeholders filled in, or "" if none applies.

    `involved` is the thing looked at, or a rule's inputs and then its outputs. Where a thing is there twice,
    before and after the step, the first counts. `counted` has totals to show instead, by thing and property.
    """
    first: dict[str, Thing] = {}
    for thing in involved:
        first.setdefault(thing.id, thing)

    def referents(kind: str) -> list[Thing]:
        """The involved things of that kind; if there are none, those present."""
        of_kind = Term(kind)
        fitting = [thing for thing in first.values() if matches(pack, thing, of_kind)]
        return fitting or [thing for thing in things.values() if matches(pack, thing, of_kind)]

    def filled(found: re.Match[str]) -> str:
        name = found[1].strip("{}")
        kind, _, prop = (name, "", "") if name in pack.items else name.rpartition(".")
        if kind not in pack.items:
            return found[0]
        if name != found[1]:
            return found[1]
        thing = next(iter(referents(kind)), None)
        item = pack.items[thing.item if thing else kind]
        if not prop:
            return item.name
        value = (thing or item).props.get(prop, False)
        return value_text(counted.get((thing.id, prop), value) if counted and thing else value)

    for line in prose:
        if all(any(matches(pack, thing, term) for thing in referents(term.kind)) for term in line.when):
            return PLACEHOLDER.sub(filled, line.say)
    return ""
