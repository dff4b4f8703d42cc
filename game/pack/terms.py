"""The small values that a pack is written in: terms, properties, prose and source locations."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

PLAYER = "player"
"""The id of the player's item, and of the one thing that is the player."""

DEAREST = "dearest"
"""The property that the game keeps on whichever thing of a kind the player is most attached to."""

Trigger = Literal["enter", "near", "hour", "weather", "director"]
Weather = Literal["clear", "wind", "rain", "fog", "storm"]

Value = bool | int | float | str
Prop = tuple[str, Value]
Props = Mapping[str, Value]
Amounts = Mapping[str, float]


class SourceLocation(NamedTuple):
    """Where something is written."""

    file: str = ""
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


NOWHERE = SourceLocation()


def value_text(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Term(NamedTuple):
    """A kind of thing, with the properties that it must have or is given."""

    kind: str
    props: tuple[Prop, ...] = ()

    def __str__(self) -> str:
        listed = ", ".join(f"{name}: {value_text(value)}" for name, value in self.props)
        return f"{self.kind} {{{listed}}}" if listed else self.kind


class Line(NamedTuple):
    """One wording of a text, used when every term of `when` matches some thing."""

    say: str
    when: tuple[Term, ...] = ()


Prose = tuple[Line, ...]
"""A text that may vary with state: the first line that applies is used. Empty means no text."""
