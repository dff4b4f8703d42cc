"""An area's exits as they are written in a pack."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from game.pack import field_types, json_schema, term_types
from game.pack.limits import MAX_EXITS
from game.pack.routes import AreaExit
from game.pack.spec import Spec


class ExitSpec(Spec):
    """One way out of an area."""

    to: field_types.AreaId | None = None
    """The area that it leads to. If absent, it ends the story."""
    when: term_types.Needs = Field(default_factory=list)
    """Terms that must all match for it to open: in the bag if carryable, else in the area."""
    name: field_types.Text | None = None
    """What its signpost says, where there are several. The name of the area that it leads to if absent."""


def _as_exit(raw: object) -> object:
    return {"to": raw} if isinstance(raw, str) else raw


def _exits(specs: list[ExitSpec]) -> tuple[AreaExit, ...]:
    if len(specs) > MAX_EXITS:
        raise ValueError(f"this is over the limit of {MAX_EXITS} exits; remove some")
    return tuple(AreaExit(spec.to, tuple(spec.when), spec.name) for spec in specs)


Exits = Annotated[
    tuple[AreaExit, ...],
    field_types.read_as(list[Annotated[ExitSpec, BeforeValidator(_as_exit)]]),
    BeforeValidator(field_types.listed),
    AfterValidator(_exits),
    field_types.form("exits", json_schema.EXITS),
]
