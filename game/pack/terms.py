"""The small values that a pack is written in: terms, properties, prose and source locations."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

PLAYER = "player"
"""The id of the player's item, and of the one thing that is the player."""

DEAREST = "dearest"
"""The property that the game keeps on whichever thing of a kind the player is most attached to."""

Trigger = Literal["enter", "near", "hour", "weather", "director"]
Sky = Literal["day", "dusk", "night", "dawn"]
Weather = Literal["clear", "wind", "rain", "fog", "storm"]

Value = bool | int | float | str
Props = Mapping[str, Value]
Amounts = Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Comparison:
    """A test that several values pass. Only a number or a flag is within a bound."""

    at_least: int | float | None = None
    at_most: int | float | None = None
    other_than: tuple[Value, ...] = ()

    def __str__(self) -> str:
        others = ", ".join(map(value_text, self.other_than))
        others = f"[{others}]" if len(self.other_than) > 1 else others
        parts = {"at_least": self.at_least, "at_most": self.at_most, "not": others or None}
        return "{" + ", ".join(f"{key}: {it}" for key, it in parts.items() if it is not None) + "}"


@dataclass(frozen=True, slots=True)
class Add:
    """An output's change to a counter."""

    amount: int

    def __str__(self) -> str:
        return f"{{add: {self.amount}}}"


Written = Value | Comparison | Add
"""What a term gives for a property: a test of it, or an effect on it."""
Prop = tuple[str, Written]


class SourceLocation(NamedTuple):
    """Where something is written."""

    file: str = ""
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NOWHERE = SourceLocation()


def value_text(value: Written) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Term(NamedTuple):
    """A kind of thing, with the properties that it must have or is given."""

    kind: str
    props: tuple[Prop, ...] = ()

    def __str__(self) -> str:
        listed = ", ".join(f"{name}: {value_text(value)}" for name, value in self.props)
        return f"{self.kind} {{{listed}}}" if listed else self.kind


Goal = tuple[Term, ...]
"""Terms that must all match. One that is there several times needs that many things."""


def joined(*goals: Goal) -> Goal:
    """The least that meets them all."""
    whole: Counter[Term] = Counter()
    for goal in goals:
        whole |= Counter(goal)
    return tuple(whole.elements())


def goal_text(goal: Goal) -> str:
    return " and ".join(str(term) if n == 1 else f"{n} of {term}" for term, n in Counter(goal).items())


class Line(NamedTuple):
    """One wording of a text, used when `when`, `arc`, `after` and `before` all hold."""

    say: str
    when: tuple[Term, ...] = ()
    arc: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    who: str | None = None
    show: tuple[Term, ...] = ()
    pages: tuple[tuple["Line", ...], ...] = ()


Prose = tuple[Line, ...]
"""A text that may vary with state: the first line that applies is used. Empty means no text."""


def every_line(prose: Prose) -> Prose:
    """With those of its pages."""
    return tuple(each for line in prose for each in (line, *(it for page in line.pages for it in page)))
