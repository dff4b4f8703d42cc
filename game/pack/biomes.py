"""Biomes and landmarks: the built-in ones, and a pack's changes to them."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple

import yaml
from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from game.encoding import folded
from game.files import ASSETS
from game.pack import field_types, json_schema, scalars
from game.pack.diagnostics import Speller, shown
from game.pack.spec import Spec
from game.pack.tiles import DECOR, Tile

GROWTH = {"tree": Tile.TREE, "thicket": Tile.THICKET, "rock": Tile.ROCK}
NO_BARRIER = "none"
_MOST = 100


class Landmark(NamedTuple):
    """A small set piece that generated land may have, as rows of map signs."""

    rows: list[str]
    pictures: Mapping[str, str] = {}
    """The picture that stands on each letter of the rows."""


@cache
def _asset(name: str) -> Any:
    """With every scalar as text, as in a pack."""
    return yaml.load((ASSETS / name).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def landmarks() -> Mapping[str, Landmark]:
    return {name: Landmark(**about) for name, about in _asset("landmarks.yaml").items()}


@cache
def pictures() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "scenery").glob("*.svg"))


def _pictures_of(info: ValidationInfo) -> Collection[str]:
    """The built-in biomes are read without a pack."""
    return field_types.symbols_of(info).ids["picture"] if info.context else pictures()


def _one_of(what: str, name: str, names: Collection[str]) -> str:
    if name not in names:
        advice = f" (or put {shown(name)}.svg or .png in scenery/)" * (what == "picture")
        raise ValueError(Speller().unknown(what, name, sorted(names)) + advice)
    return name


def _weights(raw: object, what: str, names: Collection[str], needed: bool = False) -> dict[str, int]:
    """A list of names gives each the weight 1."""
    pairs = raw.items() if isinstance(raw, dict) else ((name, "1") for name in field_types.listed(raw))
    found = {_one_of(what, scalars.name(name), names): scalars.whole(weight) for name, weight in pairs}
    for name, weight in found.items():
        if not 0 <= weight <= _MOST:
            raise ValueError(f"the number for '{shown(name)}' must be from 0 to {_MOST}")
    if needed and not any(found.values()):
        raise ValueError(f"give at least one {what} a weight above 0, or remove the key")
    return found


_WEIGHTS = field_types.form(
    "props", {"anyOf": [json_schema.mapping(json_schema.WHOLE), json_schema.one_or_many(json_schema.TEXT)]}
)
_Frequency = Annotated[
    float,
    PlainValidator(lambda raw: scalars.number(raw, 0, _MOST)),
    field_types.form("number", json_schema.number(0, _MOST), low=0, high=_MOST),
]
_Weights = dict[str, int]
_Like = Annotated[
    str,
    PlainValidator(lambda raw: _one_of("built-in biome", scalars.name(raw), built_in())),
    field_types.form("text", json_schema.TEXT),
]
_Growth = Annotated[_Weights, PlainValidator(lambda raw: _weights(raw, "growth", GROWTH, True)), _WEIGHTS]
_Plants = Annotated[
    _Weights, PlainValidator(lambda raw, info: _weights(raw, "picture", _pictures_of(info), True)), _WEIGHTS
]
_Props = Annotated[
    _Weights, PlainValidator(lambda raw, info: _weights(raw, "picture", _pictures_of(info))), _WEIGHTS
]
_Landmarks = Annotated[_Weights, PlainValidator(lambda raw: _weights(raw, "landmark", landmarks())), _WEIGHTS]


def _capital(raw: object) -> str:
    if not isinstance(raw, str) or raw not in DECOR:
        raise scalars.expected("one capital letter other than T and W", raw)
    return raw


def _picture(raw: object, info: ValidationInfo) -> str:
    """A file of the pack's may be named in any case, and with its suffix."""
    name, known = scalars.name(raw), _pictures_of(info)
    spellings = name, folded(name), folded(name).rpartition(".")[0]
    return _one_of("picture", next((it for it in spellings if it in known), name), known)


def _surface(raw: object, info: ValidationInfo) -> str:
    return field_types.colour(raw) if str(raw).startswith("#") else _picture(raw, info)


def _barrier(raw: object, info: ValidationInfo) -> str:
    return NO_BARRIER if raw == NO_BARRIER else _picture(raw, info)


Surface = Annotated[str, PlainValidator(_surface), field_types.form("text", json_schema.TEXT)]
ExitPicture = Annotated[str, PlainValidator(_barrier), field_types.form("text", json_schema.TEXT)]
Decor = Annotated[
    dict[Annotated[str, PlainValidator(_capital)], Annotated[str, PlainValidator(_picture)]],
    field_types.form("table", json_schema.DECOR),
]
Scenery = Annotated[
    field_types.BiomeId, field_types.form("choice", json_schema.TEXT, choices=tuple(_asset("biomes.yaml")))
]
BiomeIds = Annotated[
    list[field_types.BiomeId],
    BeforeValidator(field_types.listed),
    field_types.form("biomes", json_schema.one_or_many(json_schema.TEXT)),
]


class BiomeSpec(Spec):
    """A kind of country. Keys left out are those of the built-in biome that it is like."""

    like: _Like | None = None
    """The built-in biome to start from: the one of the same id if absent, or else wood."""
    height: field_types.Share = 0.5
    """The height that it wants, from the sea (0) to the peaks (1)."""
    moisture: field_types.Share = 0.5
    """The moisture that it wants, from dry (0) to wet (1)."""
    tension: field_types.Share = 0.5
    """The targets that it suits, from relief (0) to dread (1)."""
    frequency: _Frequency = 2
    """How often it is chosen, against the others. With 0, only where an area names it."""
    limit: field_types.Whole | None = None
    """The most clearings of one map that it may have."""
    sea: field_types.Flag = False
    """The sea lies beside it."""
    cover: field_types.Share = 0.3
    """How much of the ground is overgrown."""
    bloom: field_types.Share = 0
    """How much of it is in flower."""
    ponds: field_types.Share = 0
    """How much of it is under water."""
    bare: field_types.Share = 0
    """How much of it is sand."""
    props: field_types.Share = 0.3
    """The chance of a small prop on a tile of grass."""
    growth: _Growth = Field(default_factory=dict)
    """Weights of tree, thicket and rock in what is overgrown."""
    shade: field_types.Colour = ""
    """The colour of the ground under trees."""
    grass: field_types.Colour = ""
    """The colour of open ground."""
    patch: field_types.Colour = ""
    """The colour of its lighter patches."""
    path: field_types.Colour = ""
    """The colour of paths."""
    sand: field_types.Colour = ""
    """The colour of sand."""
    bank: field_types.Colour = ""
    """The colour of the water's banks."""
    drop: field_types.Share = 0
    """How high the land stands over the water, from a low bank (0) to a sea cliff (1)."""
    shallows: field_types.Colour = ""
    """The colour of shallow water."""
    depths: field_types.Colour = ""
    """The colour of deep water."""
    cliff: field_types.Colour = ""
    """The colour of cliffs."""
    surf: field_types.Share = 0.3
    """How white the waves are."""
    mist: field_types.Share = 0
    """How misty the air is."""
    trees: _Plants = Field(default_factory=dict)
    """Pictures of trees, with weights, as in {oak: 3, fir: 1}."""
    rocks: _Plants = Field(default_factory=dict)
    """Pictures of rocks, with weights."""
    thickets: _Plants = Field(default_factory=dict)
    """Pictures of thickets, with weights."""
    flowers: _Plants = Field(default_factory=dict)
    """Pictures of flowers, with weights."""
    on_grass: _Props = Field(default_factory=dict)
    """Pictures of small props on grass, with weights."""
    on_sand: _Props = Field(default_factory=dict)
    """Pictures of small props on sand, with weights."""
    in_shallows: _Props = Field(default_factory=dict)
    """Pictures of water plants, with weights."""
    landmarks: _Landmarks = Field(default_factory=dict)
    """Its landmarks, each with the most that one map may have."""


@cache
def built_in() -> Mapping[str, BiomeSpec]:
    return {name: BiomeSpec.model_validate(about) for name, about in _asset("biomes.yaml").items()}


def resolved(own: Mapping[str, BiomeSpec]) -> dict[str, BiomeSpec]:
    """The built-in biomes with a pack's own over them, every key filled in."""
    biomes = dict(built_in())
    for name, spec in own.items():
        base = built_in().get(spec.like or name) or built_in()["wood"]
        biomes[name] = base.model_copy(update={key: getattr(spec, key) for key in spec.model_fields_set})
    return biomes
