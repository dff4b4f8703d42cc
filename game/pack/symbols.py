"""The names that a pack defines, against which its references are checked."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.affect.plane import NEUTRAL, Point
from game.pack.diagnostics import Speller, shown

_COUNT = re.compile(r"(?:(?:\d+|two|three|four|five) *[x*]? +|\d+[x*])(.+)|(.+?) *[ x*(]\d+\)?")
_NEGATION = re.compile(r"(?:not|no|without) +(.+)")


class UnknownNameError(ValueError):
    """A reference to a name that the pack does not define."""

    def __init__(self, what: str, name: str, message: str) -> None:
        super().__init__(message)
        self.what = what
        self.name = name


@dataclass
class Symbols:
    """A pack's ids and emotions. Looking up an unknown one raises `UnknownNameError`."""

    ids: Mapping[str, Collection[str]]
    """The ids of each "item", "rule" and "area"."""
    emotions: dict[str, Point]
    excused: Collection[str] = ()
    """Names that a file which could not be parsed may define. Calling them unknown would only be noise."""
    built_in: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Those of the ids that the pack's own text does not show."""
    speller: Speller = field(default_factory=Speller)
    asked: dict[tuple[str, str], bool] = field(default_factory=dict)
    """Whether each name that has been looked up is defined. Validation depends on no other ids."""

    def defines(self, what: str, name: str) -> bool:
        found = self.asked[what, name] = name in self.ids[what]
        return found

    def would_answer(self, asked: Mapping[tuple[str, str], bool]) -> bool:
        return all((name in self.ids[what]) is found for (what, name), found in asked.items())

    def reference(self, what: str, name: str) -> str:
        if not self.defines(what, name) and name not in self.excused:
            raise UnknownNameError(what, name, self._advice(what, name))
        return name

    def _advice(self, what: str, name: str) -> str:
        known = self.ids[what]
        if "," in name and all(part.strip() in known for part in name.split(",")):
            return f"several {what}s go in square brackets, as in [{shown(name)}]"
        if what == "item" and (meant := _counted_or_negated(name, known)):
            return meant
        advice = self.speller.unknown(what, name, known)
        if what in self.built_in:
            advice += f" (built in: {', '.join(self.built_in[what])})"
        return advice

    def emotion(self, name: str) -> Point:
        folded = name.strip().lower()
        if folded not in self.emotions and name not in self.excused:
            raise UnknownNameError("emotion", folded, self.speller.unknown("emotion", name, self.emotions))
        return self.emotions.get(folded, NEUTRAL)


def count_advice(item: str, typed: str) -> str:
    words = {"two": "2", "three": "3", "four": "4", "five": "5"}
    counts = (words.get(it, it) for it in re.findall(r"\d+|two|three|four|five", typed.replace(item, "")))
    return f"to ask for several, write `{shown(item)}: {next(counts, 2)}`"


def negation_advice(item: str) -> str:
    return f"to ask for a thing to be absent, take this out and give the rule `unless: [{shown(item)}]`"


def _counted_or_negated(name: str, items: Collection[str]) -> str | None:
    """Advice for such as `3 coin` and `not cape`, where the nearest name would change the meaning."""
    for pattern, advice in ((_COUNT, partial(count_advice, typed=name)), (_NEGATION, negation_advice)):
        if found := pattern.fullmatch(name[:200]):
            typed = found[found.lastindex or 0]
            if item := next((it for it in (typed, typed.removesuffix("s")) if it in items), None):
                return f"unknown item '{shown(name)}'; {advice(item)}"
    return None
