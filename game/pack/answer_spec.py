"""An item's answer as it is written in a pack: what a seed may draw for it."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from game.pack import field_types, json_schema, scalars
from game.pack.diagnostics import shown
from game.pack.limits import MAX_ANSWER, MAX_CHOICES
from game.pack.prose_spec import Prose
from game.pack.spec import Spec

_LARGEST = 9999
_KINDS = ("digits", "sum", "words", "order")


def _length(raw: object) -> int:
    if not 1 <= (count := scalars.whole(raw)) <= MAX_ANSWER:
        raise scalars.expected(f"a whole number from 1 to {MAX_ANSWER}", raw)
    return count


def _range(raw: object) -> tuple[int, int]:
    if not isinstance(raw, list) or len(raw) != 2:
        raise scalars.expected("a range for each part, as in sum: [[3, 9], [10, 20]]", raw)
    low, high = sorted(scalars.number(end, -_LARGEST, _LARGEST) for end in raw)
    if not (low.is_integer() and high.is_integer()):
        raise ValueError("a part of a sum is a whole number; remove the fraction")
    return int(low), int(high)


def _with_clues(raw: object) -> object:
    if isinstance(raw, dict):
        return {key: clue or "" for key, clue in raw.items()}
    return dict.fromkeys(map(scalars.name, field_types.listed(raw)), "")


_Length = Annotated[int, PlainValidator(_length), field_types.form("whole", json_schema.WHOLE)]
_CHOICES = BeforeValidator(_with_clues), field_types.form("yaml", json_schema.CHOICES)


class AnswerSpec(Spec):
    """Something for the player to work out. It has one of `digits`, `sum`, `words` and `order`."""

    digits: _Length | None = None
    """A number with so many digits, each from 1 to 9."""
    sum: Annotated[
        list[Annotated[tuple[int, int], PlainValidator(_range)]], field_types.form("yaml", json_schema.RANGES)
    ] = Field(default_factory=list)
    """A number that is the sum of parts, each drawn from its range, as in [[3, 9], [10, 20]]."""
    words: Annotated[dict[field_types.Name, field_types.Text], *_CHOICES] = Field(default_factory=dict)
    """One of these words. Each may have a clue, as in {gull: It laughs at storms}."""
    order: Annotated[dict[field_types.ItemId, field_types.Text], *_CHOICES] = Field(default_factory=dict)
    """These items in some order. Each may have a clue, as in {owl: the night watchman}."""
    length: _Length | None = None
    """How many of the items are in the order. All if absent."""
    question: Prose = Field(default_factory=list)
    """Shown while the player is asked."""
    wrong: Prose = Field(default_factory=list)
    """Shown after a wrong answer."""

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if len([kind for kind in _KINDS if getattr(self, kind)]) != 1:
            raise ValueError(f"an answer has exactly one of these keys: {', '.join(_KINDS)}")
        if sum(low for low, _ in self.sum) < 0:
            raise ValueError("this sum could be less than 0, which cannot be entered; raise a range")
        if len(self.order) > MAX_CHOICES or len(self.sum) > MAX_CHOICES:
            raise ValueError(f"this is over the limit of {MAX_CHOICES} items or parts; remove some")
        if self.length and self.length > len(self.order):
            raise ValueError("`length` is how many of the items in `order` are used; lower it, or add items")
        for word in (word for word in self.words if len(word) > MAX_ANSWER):
            raise ValueError(f"'{shown(word)}' is over the limit of {MAX_ANSWER} letters; shorten it")
        return self
