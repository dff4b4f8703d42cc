"""Choosing the wording of a text for the present state, and filling in its names."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.pack.conditions import has_all
from game.pack.cues import StageCue
from game.pack.model import Pack
from game.pack.terms import Line, Props, Prose, Term, Value, value_text
from game.rules.answers import answer_of
from game.rules.apply import Thing, Things

PLACEHOLDER = re.compile(r"\{(\{[^{}]+\}|[^{}]+)\}")
"""A name in braces. With the braces doubled, it stands for itself."""


class TextContext(NamedTuple):
    """What a wording may depend on, besides the things."""

    pack: Pack
    seed: int = 1
    arc: str | None = None
    past: Container[str] = ()
    """The rules and outcomes that have happened, and the items that the player has examined."""


class Page(NamedTuple):
    """Words that are shown together, with their speaker and their pictures."""

    words: str
    who: str | None = None
    show: tuple[Term, ...] = ()


class Wording(str):
    """A text, which also knows its pages."""

    pages: tuple[Page, ...] = ()


def pages_of(text: str) -> tuple[Page, ...]:
    return text.pages if isinstance(text, Wording) else (Page(text),) * bool(text.strip())


def from_pages(pack: Pack, pages: Iterable[Page]) -> Wording:
    kept = tuple(page for page in pages if page.words.strip())
    text = Wording("\n".join(f"{pack.items[it.who].name}: {it.words}" if it.who else it.words for it in kept))
    text.pages = kept
    return text


class Wordings:
    """Tests conditions and fills in names, for one state.

    `involved` is the thing looked at, or a rule's inputs and then its outputs. Where a thing is there twice,
    before and after the step, the first counts. `counted` has totals to show instead, by thing and property.
    `names` are further placeholders.
    """

    def __init__(
        self,
        context: TextContext,
        things: Things,
        involved: Sequence[Thing] = (),
        counted: Mapping[tuple[str, str], Value] | None = None,
        names: Mapping[str, str] | None = None,
    ) -> None:
        self._pack, self._context, self._things = context.pack, context, things
        self._counted, self._names = counted or {}, names or {}
        self._involved: dict[str, Thing] = {}
        for thing in involved:
            self._involved.setdefault(thing.id, thing)

    def of(self, prose: Prose) -> Wording:
        """The first line that applies, with its pages. It is empty if none applies."""
        return from_pages(self._pack, self._pages(prose))

    def _pages(self, prose: Prose) -> list[Page]:
        if (line := next(filter(self.applies, prose), None)) is None:
            return []
        further = (page for each in line.pages for page in self._pages(each))
        return [Page(self.filled(line.say), line.who, line.show), *further]

    def applies(self, line: Line | StageCue) -> bool:
        context = self._context
        return (
            (not line.arc or context.arc in line.arc)
            and (not line.after or any(it in context.past for it in line.after))
            and not any(it in context.past for it in line.before)
            and all(
                any(has_all(self._props(it.item, it.props), term.props) for it in self.referents(term.kind))
                for term in line.when
            )
        )

    def referents(self, kind: str) -> list[Thing]:
        """The involved things of that kind; if there are none, those present."""
        items = self._pack.items
        fitting = [thing for thing in self._involved.values() if kind in items[thing.item].kinds]
        return fitting or [thing for thing in self._things.values() if kind in items[thing.item].kinds]

    def _props(self, item: str, props: Props) -> Props:
        if self._pack.items[item].answer is None:
            return props
        return {**props, **answer_of(self._pack, item, self._context.seed).properties()}

    def filled(self, words: str) -> str:
        return PLACEHOLDER.sub(self._value, words)

    def _value(self, found: re.Match[str]) -> str:
        pack, name = self._pack, found[1].strip("{}")
        kind, _, prop = (name, "", "") if name in pack.items else name.rpartition(".")
        if kind not in pack.items and name not in self._names:
            return found[0]
        if name != found[1]:
            return found[1]
        if name in self._names:
            return self._names[name]
        thing = next(iter(self.referents(kind)), None)
        item = pack.items[thing.item if thing else kind]
        if not prop:
            return item.name
        value = self._props(item.id, (thing or item).props).get(prop, False)
        if item.answer and item.answer.order:
            if prop == "answer":
                return answer_of(pack, item.id, self._context.seed).in_words(pack)
            if prop.startswith("answer_") and isinstance(value, str):
                return pack.items[value].name
        return value_text(self._counted.get((thing.id, prop), value) if thing else value)
