"""The keys of the endless journey."""

from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from game.pack import field_types, json_schema, scalars, term_types
from game.pack.biomes import BiomeIds
from game.pack.spec import Spec


def _whole(raw: object, most: int) -> int:
    if not 0 <= (number := scalars.whole(raw)) <= most:
        raise ValueError(f"this must be from 0 to {most}")
    return number


_UpTo20 = Annotated[
    int, PlainValidator(lambda raw: _whole(raw, 20)), field_types.form("whole", json_schema.WHOLE)
]
_NAMES = json_schema.one_or_many(json_schema.TEXT)
_LEANING = {"when": json_schema.TERMS, "biomes": _NAMES, "areas": _NAMES, "weight": json_schema.WHOLE}
_LEANINGS = field_types.form("table", json_schema.one_or_many(json_schema.record(_LEANING)))
_LOCK = json_schema.record({"lock": json_schema.TEXT, "won_in": _NAMES, "behind": _NAMES})
_LOCKS = field_types.form("table", json_schema.one_or_many({"anyOf": [json_schema.TEXT, _LOCK]}))


class LeaningSpec(Spec):
    """What grows more often while something holds."""

    when: term_types.Tests = Field(default_factory=list)
    """Terms that must all match the player or something that is with them."""
    biomes: BiomeIds = Field(default_factory=list)
    """The biomes that new land leans to."""
    areas: field_types.AreaIds = Field(default_factory=list)
    """The areas whose puzzles come more often."""
    weight: _UpTo20 = 4
    """How many times as likely they are, from 0 to 20."""


class WorldLockSpec(Spec):
    """A lock that parts the endless world."""

    lock: Annotated[str, field_types.reference("lock"), field_types.form("text", json_schema.TEXT)]
    """One of the pack's `locks`."""
    won_in: field_types.AreaIds = Field(default_factory=list)
    """The areas in which its key is won, and which come for nothing else. Any area if absent."""
    behind: field_types.AreaIds = Field(default_factory=list)
    """The areas that wait behind it for a player who comes back with the key, and come nowhere else."""


def _named_or_whole(raw: object) -> list[object]:
    return [it if isinstance(it, dict) else {"lock": it} for it in field_types.listed(raw)]


class EndlessSpec(Spec):
    """How `play --endless` makes each new stretch."""

    areas: field_types.AreaIds = Field(default_factory=list)
    """The areas that a stretch may be. All if absent."""
    notes: field_types.Route | None = None
    """The points and emotions that targets are chosen from. Eight round the plane if absent."""
    apart: field_types.Distance = 0.35
    """The least distance from one target to the next."""
    carry: _UpTo20 = 4
    """The most things that go on to the next stretch, from 0 to 20. The oldest are left behind."""
    leanings: Annotated[list[LeaningSpec], BeforeValidator(field_types.listed), _LEANINGS] = Field(
        default_factory=list
    )
    """How what the player has done biases what grows."""
    locks: Annotated[list[WorldLockSpec], BeforeValidator(_named_or_whole), _LOCKS] | None = None
    """The locks that part the world into regions. All that have no `rule` if absent, and none if empty."""
