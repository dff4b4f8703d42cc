"""Prose as it is written in a pack."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.pack import field_types, json_schema, term_types
from game.pack.diagnostics import shown
from game.pack.spec import Spec
from game.pack.syntax import NEEDS_QUOTES
from game.pack.terms import Line


class ConditionSpec(Spec):
    """When a line of prose or a cue applies. All that is given must hold."""

    when: term_types.Tests = Field(default_factory=list)
    """Terms that must all match."""
    arc: field_types.WordedArcs = Field(default_factory=list)
    """The story follows one of these arcs."""
    after: field_types.Happenings = Field(default_factory=list)
    """Any one of these has happened: a rule, a rule/outcome, or a look at or a word with an item."""
    before: field_types.Happenings = Field(default_factory=list)
    """None of these has happened."""


class PageSpec(ConditionSpec):
    """One wording of a page."""

    say: field_types.Text
    """The words. {fawn} is the name of the fawn involved, and {fawn.mood} one of its properties."""
    who: Annotated[field_types.ItemId, field_types.form("text", json_schema.TEXT)] | None = None
    """The item that speaks. Its name and portrait are shown."""
    show: term_types.Things = Field(default_factory=list)
    """Terms for what is pictured with the words."""


def _as_line(raw: object) -> object:
    if not isinstance(raw, dict):
        return {"say": raw}
    if len(raw) == 1 and not raw.keys() & LineSpec.model_fields.keys():
        key = shown(next(iter(raw)))
        raise ValueError(f"'{key}' is neither `when` nor `say`; {NEEDS_QUOTES}")
    return raw


def _line(spec: PageSpec) -> Line:
    pages = tuple(map(tuple, getattr(spec, "pages", ())))
    arc, after, before = tuple(spec.arc), tuple(spec.after), tuple(spec.before)
    return Line(spec.say, tuple(spec.when), arc, after, before, spec.who, tuple(spec.show), pages)


_Page = Annotated[
    list[Annotated[PageSpec, BeforeValidator(_as_line), AfterValidator(_line)]],
    BeforeValidator(field_types.listed),
]
Pages = Annotated[
    list[Annotated[_Page, AfterValidator(tuple)]],
    BeforeValidator(field_types.listed),
    field_types.form("pages", json_schema.PAGES),
]


class LineSpec(PageSpec):
    """One wording of a text."""

    @model_validator(mode="before")
    @classmethod
    def _pages_will_do(cls, raw: Any) -> Any:
        return raw | {"say": ""} if isinstance(raw, dict) and raw.get("pages") and not raw.get("say") else raw

    pages: Pages = Field(default_factory=list)
    """Pages that follow, or that stand in for `say`. Each is prose, and is left out if no line applies."""


Prose = Annotated[
    list[Annotated[LineSpec, BeforeValidator(_as_line), AfterValidator(_line)]],
    BeforeValidator(field_types.listed),
    field_types.form("prose", json_schema.PROSE),
]
Guesses = Annotated[
    dict[field_types.ItemId, Annotated[Prose, AfterValidator(tuple)]],
    field_types.form("table", json_schema.mapping(json_schema.PROSE)),
]
