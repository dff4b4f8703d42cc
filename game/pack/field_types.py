"""The kinds of value that a key can take: how each is read, and how editors should show it.

Validation needs a `Symbols` as its context, so that references are checked along with everything else.
"""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BeforeValidator,
    GetPydanticSchema,
    PlainValidator,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from game.affect.names import FEELINGS
from game.affect.paths import Course
from game.affect.plane import Point
from game.pack import json_schema, points, scalars, terms
from game.pack.diagnostics import nearest, shown
from game.pack.limits import MAX_STEPS
from game.pack.symbols import Symbols, UnknownNameError
from game.pack.terms import Value

_COURSES = {"direct": "direct", "curve": "curve", "zigzag": "zigzag", "zig-zag": "zigzag"}
_MOST_WAYS = 5


def form(kind: str, accepts: json_schema.Json, **details: Any) -> WithJsonSchema:
    """Mark a type with its JSON Schema and, under `x-form`, the widget that edits it."""
    return WithJsonSchema({"anyOf": [accepts, {"type": "null"}], "x-form": {"kind": kind, **details}})


def listed(raw: object) -> list[Any]:
    """A list as it is, one value as a list of one, and nothing as an empty list."""
    return raw if isinstance(raw, list) else [] if raw is None else [raw]


def read_as(shape: Any) -> GetPydanticSchema:
    """Validate a type as if it were `shape`."""
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(shape))


def symbols_of(info: ValidationInfo) -> Symbols:
    assert isinstance(info.context, Symbols)
    return info.context


def reference(what: str) -> PlainValidator:
    def read(raw: object, info: ValidationInfo) -> str:
        return symbols_of(info).reference(what, scalars.name(raw))

    return PlainValidator(read)


def _plain(reader: Callable[..., Any], *arguments: Any) -> PlainValidator:
    return PlainValidator(lambda raw: reader(raw, *arguments))


def number_between(low: float, high: float) -> tuple[PlainValidator, WithJsonSchema]:
    widget = form("number", json_schema.number(low, high), low=low, high=high)
    return _plain(scalars.number, low, high), widget


def one_of(*choices: str) -> tuple[PlainValidator, WithJsonSchema]:
    def read(raw: object) -> str:
        word = scalars.name(raw).lower()
        if word not in choices:
            guess = f"did you mean '{close}'? It is" if (close := nearest(word, choices)) else "write"
            raise ValueError(f"unknown choice '{shown(word)}'; {guess} one of: {', '.join(choices)}")
        return word

    return PlainValidator(read), form("choice", json_schema.choice(choices), choices=choices)


def id_list(section: str) -> tuple[BeforeValidator, WithJsonSchema]:
    return BeforeValidator(listed), form(section, json_schema.one_or_many(json_schema.TEXT))


def _feeling(raw: object, info: ValidationInfo) -> Point:
    return points.feeling(raw, symbols_of(info).emotion)


def _read_course(raw: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    if isinstance(raw, str) and raw.lower() in _COURSES:
        return _COURSES[raw.lower()]
    symbols = symbols_of(info)
    if isinstance(raw, str) and raw.lower() not in symbols.emotions and raw not in symbols.excused:
        message = symbols.speller.unknown("path or emotion", raw, [*_COURSES, *symbols.emotions])
        raise UnknownNameError("emotion", raw.lower(), message)
    if isinstance(raw, dict) and not raw.keys() & points.AXES:
        for key in raw:
            if key != "through":
                raise ValueError(symbols.speller.unknown("key", key, ["through"]))
        raw = raw.get("through")
    return tuple(handler(points.waypoints(raw)))


def _read_arc(raw: object, handler: ValidatorFunctionWrapHandler) -> Any:
    """Read targets by area, or a list of them. A list is checked as a mapping from its indexes."""
    if raw is None or isinstance(raw, dict):
        return handler(raw or {})
    return tuple(handler(dict(enumerate(points.waypoints(raw)))).values())


def _area_or_index(raw: object, info: ValidationInfo) -> str | int:
    return raw if isinstance(raw, int) else symbols_of(info).reference("area", scalars.name(raw))


def _worded_arc(raw: object, info: ValidationInfo) -> str:
    symbols = symbols_of(info)
    symbols.defines("wording", name := symbols.reference("arc", scalars.name(raw)))
    return name


def _rule_or_outcome(raw: object, info: ValidationInfo) -> str:
    """A rule's id, or `rule/outcome`. The outcome is checked once the rules are built."""
    name, symbols = scalars.name(raw), symbols_of(info)
    symbols.reference("rule", name if symbols.defines("rule", name) else name.rpartition("/")[0] or name)
    return name


def _happening(raw: object, info: ValidationInfo) -> str:
    """An item's id, a rule's, or `rule/outcome`."""
    name, symbols = scalars.name(raw), symbols_of(info)
    if symbols.defines("item", name):
        return name
    if "/" not in name and not symbols.defines("rule", name) and name not in symbols.excused:
        known = [*symbols.ids["rule"], *symbols.ids["item"]]
        raise UnknownNameError("rule or item", name, symbols.speller.unknown("rule or item", name, known))
    return _rule_or_outcome(raw, info)


def colour(raw: object) -> str:
    if not isinstance(raw, str) or not re.fullmatch("#[0-9a-fA-F]{6}", raw):
        raise scalars.expected('a colour in quotes, such as "#51976a"', raw)
    return raw


def _feeling_name(raw: object, info: ValidationInfo) -> str:
    name = scalars.name(raw).strip().lower()
    if name not in FEELINGS:
        symbols_of(info).emotion(name)
    return name


def _ways(raw: object) -> int:
    if not 1 <= (count := scalars.whole(raw)) <= _MOST_WAYS:
        raise scalars.expected(f"a whole number from 1 to {_MOST_WAYS}", raw)
    return count


def _sprite(raw: object) -> str:
    name = scalars.name(raw)
    if re.search(r"[/\\:]|^\.", name):
        raise ValueError(
            f"'{shown(name)}' is a path, and a pack can name no file outside its folder; "
            "put the picture in sprites/ and give only its name"
        )
    return name


def _rows(raw: object) -> list[str]:
    rows = raw.split("\n") if isinstance(raw, str) else raw
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise scalars.expected("`map: |` with the rows of signs indented below it", raw)
    return [row.rstrip() for row in rows]


def _letter(raw: object) -> str:
    if not isinstance(raw, str) or not re.fullmatch("[a-z]", raw):
        raise scalars.expected("one lower-case letter, a to z", raw)
    return str(raw)


Name = Annotated[str, _plain(scalars.name), WithJsonSchema({"type": "string"})]
Text = Annotated[str, _plain(scalars.text), form("text", json_schema.TEXT)]
Flag = Annotated[bool, _plain(scalars.flag), form("flag", json_schema.FLAG)]
Whole = Annotated[int, _plain(scalars.whole), form("whole", json_schema.WHOLE)]
Trait = Annotated[float, *number_between(-1, 1)]
Distance = Annotated[float, *number_between(0, 3)]
Share = Annotated[float, *number_between(0, 1)]
Hour = Annotated[float, *number_between(0, 24)]
Seconds = Annotated[float, *number_between(1, 86400)]
Trigger = Annotated[terms.Trigger, *one_of(*get_args(terms.Trigger))]
Weather = Annotated[terms.Weather, *one_of(*get_args(terms.Weather))]
Sky = Annotated[terms.Sky, *one_of(*get_args(terms.Sky))]
Sprite = Annotated[str, _plain(_sprite), form("sprite", json_schema.TEXT)]
Offer = Annotated[Literal["always", "planned"], *one_of("always", "planned")]

Spot = Annotated[Point, _plain(points.point), form("point", json_schema.point(1), low=-1, high=1)]
Change = Annotated[Point, _plain(points.point, 2), form("change", json_schema.point(2), low=-2, high=2)]
Feeling = Annotated[Point, PlainValidator(_feeling), form("feeling", json_schema.FEELING, low=-1, high=1)]
Steps = Annotated[
    tuple[int, int], _plain(points.steps), form("range", json_schema.span(MAX_STEPS), low=0, high=MAX_STEPS)
]
Depth = Annotated[
    tuple[int, int], _plain(points.span), form("range", json_schema.span(), low=0, high=MAX_STEPS)
]

BiomeId = Annotated[str, reference("biome")]
ItemId = Annotated[str, reference("item")]
ItemIds = Annotated[list[ItemId], *id_list("items")]
RuleIds = Annotated[list[Annotated[str, PlainValidator(_rule_or_outcome)]], *id_list("rules")]
Happenings = Annotated[list[Annotated[str, PlainValidator(_happening)]], *id_list("words")]
Colour = Annotated[str, PlainValidator(colour), form("text", json_schema.TEXT)]
Words = Annotated[list[Name], *id_list("words")]
FeelingNames = Annotated[list[Annotated[str, PlainValidator(_feeling_name)]], *id_list("words")]
Ways = Annotated[int, _plain(_ways), form("whole", json_schema.WHOLE)]
AreaId = Annotated[str, reference("area"), form("area", json_schema.TEXT)]
AreaIds = Annotated[list[AreaId], *id_list("areas")]
ArcId = Annotated[str, reference("arc")]
ArcIds = Annotated[list[ArcId], *id_list("arcs")]
WordedArcs = Annotated[list[Annotated[str, PlainValidator(_worded_arc)]], *id_list("arcs")]
ArcPairs = Annotated[
    dict[ArcId, ArcId], form("yaml", {"type": "object", "additionalProperties": json_schema.TEXT})
]

Properties = Annotated[
    dict[Name, Annotated[Value, _plain(scalars.property_value)]], form("props", json_schema.PROPS)
]
Map = Annotated[list[str], _plain(_rows), form("map", json_schema.one_or_many({"type": "string"}))]
Piece = Annotated[list[str], _plain(_rows), form("text", json_schema.one_or_many({"type": "string"}))]
Legend = Annotated[dict[Annotated[str, _plain(_letter)], ItemId], form("legend", json_schema.LEGEND)]

# These are checked in the shape that they are written in, so that errors have lines, and then converted.
Route = Annotated[
    Course,
    read_as(list[Feeling]),
    WrapValidator(_read_course),
    form("path", json_schema.route(tuple(_COURSES)), choices=tuple(dict.fromkeys(_COURSES.values()))),
]
Arc = Annotated[
    dict[str, Point] | tuple[Point, ...],
    read_as(dict[Annotated[str | int, PlainValidator(_area_or_index)], Feeling]),
    WrapValidator(_read_arc),
    form("arc", json_schema.ARC),
]
