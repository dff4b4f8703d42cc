"""Prose as it is written in a pack."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from game.pack import field_types, json_schema, term_types
from game.pack.diagnostics import shown
from game.pack.spec import Spec
from game.pack.syntax import NEEDS_QUOTES
from game.pack.terms import Line


class LineSpec(Spec):
    """One wording of a text."""

    say: field_types.Text
    """The words. {fawn} is the name of the fawn involved, and {fawn.mood} one of its properties."""
    when: term_types.Tests = Field(default_factory=list)
    """Terms that must all match for these words to be used."""


def _as_line(raw: object) -> object:
    if not isinstance(raw, dict):
        return {"say": raw}
    if len(raw) == 1 and not raw.keys() & LineSpec.model_fields.keys():
        key = shown(next(iter(raw)))
        raise ValueError(f"'{key}' is neither `when` nor `say`; {NEEDS_QUOTES}")
    return raw


def _line(spec: LineSpec) -> Line:
    return Line(spec.say, tuple(spec.when))


Prose = Annotated[
    list[Annotated[LineSpec, BeforeValidator(_as_line), AfterValidator(_line)]],
    BeforeValidator(field_types.listed),
    field_types.form("prose", json_schema.PROSE),
]
