"""JSON Schema for the spellings that the loader accepts, as a text editor's YAML parser sees them."""

from typing import Any

from game.affect.names import EMOTIONS
from game.pack.points import AXES
from game.pack.scalars import FLAGS, NUMBER

Json = dict[str, Any]
REF = "x-ref"
"""Stands for `$ref` until pydantic is done, as it refuses references to definitions that are not its own."""

TEXT: Json = {"type": ["string", "number", "boolean"]}
_NUMBER_AS_TEXT: Json = {"type": "string", "pattern": f"^{NUMBER}$"}
WHOLE: Json = {"anyOf": [{"type": "integer", "minimum": 0}, _NUMBER_AS_TEXT]}


def choice(words: tuple[str, ...]) -> Json:
    """The words, for completion, and the same in any case."""
    any_case = ("".join(f"[{sign}{sign.upper()}]" for sign in word) for word in words)
    return {"anyOf": [{"enum": list(words)}, {"type": "string", "pattern": f"^({'|'.join(any_case)})$"}]}


def number(low: float, high: float) -> Json:
    return {"anyOf": [{"type": "number", "minimum": low, "maximum": high}, _NUMBER_AS_TEXT]}


def one_or_many(one: Json) -> Json:
    return {"anyOf": [one, {"type": "array", "items": one}]}


def mapping(values: Json) -> Json:
    return {"type": "object", "additionalProperties": values}


def record(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def point(reach: float) -> Json:
    axis = number(-reach, reach)
    pair = {"type": "array", "items": axis, "minItems": 2, "maxItems": 2}
    return {"anyOf": [pair, record(dict.fromkeys(AXES, axis))]}


def span(most: int | None = None) -> Json:
    end = WHOLE | ({"maximum": most} if most else {})
    return {"anyOf": [end, {"type": "array", "items": end, "minItems": 1, "maxItems": 2}]}


def route(shapes: tuple[str, ...]) -> Json:
    return {"anyOf": [{"enum": list(shapes)}, _FEELINGS, record({"through": _FEELINGS})]}


FLAG: Json = {"anyOf": [{"type": "boolean"}, choice(tuple(FLAGS))["anyOf"][1]]}
PROPS = mapping(TEXT)
LEGEND: Json = mapping(TEXT) | {"propertyNames": {"pattern": "^[a-z]$"}}
DECOR: Json = mapping(TEXT) | {"propertyNames": {"pattern": "^[A-SUVX-Z]$"}}
FEELING: Json = {REF: "#/$defs/feeling"}
TERMS: Json = {REF: "#/$defs/terms"}
PROSE: Json = {REF: "#/$defs/prose"}
_FEELINGS = one_or_many(FEELING)
ARC: Json = {"anyOf": [mapping(FEELING), _FEELINGS]}

_AMOUNT: Json = {"anyOf": [{"type": "number"}, _NUMBER_AS_TEXT]}
_OPERATORS = record({"at_least": _AMOUNT, "at_most": _AMOUNT, "not": one_or_many(TEXT), "add": _AMOUNT})
_DETAILS: Json = {"anyOf": [mapping({"anyOf": [TEXT, _OPERATORS]}), WHOLE, {"type": "null"}]}
_ONE_KEY_OR_A_COUNT: Json = {"anyOf": [{"maxProperties": 1}, {"maxProperties": 2, "required": ["count"]}]}
_TERM_WITH_PROPS = mapping(_DETAILS) | {"minProperties": 1} | _ONE_KEY_OR_A_COUNT
GOALS: Json = one_or_many({"anyOf": [TERMS, record({"all": TERMS})]})
EXITS: Json = one_or_many({"anyOf": [TEXT, {REF: "#/$defs/ExitSpec"}]})
PAGES: Json = one_or_many(PROSE)
CUES: Json = one_or_many({"anyOf": [{"const": "reveal"}, {REF: "#/$defs/CueSpec"}]})
PAIR: Json = {"type": "array", "items": _AMOUNT, "minItems": 2, "maxItems": 2}
PLACE: Json = {"anyOf": [TEXT, PAIR]}
RANGES: Json = {"type": "array", "items": PAIR}
CHOICES: Json = {"anyOf": [one_or_many(TEXT), mapping({"anyOf": [TEXT, {"type": "null"}]})]}
SHARED: Json = {
    "feeling": {"anyOf": [point(1), {"type": "string", "examples": list(EMOTIONS)}]},
    "terms": one_or_many({"anyOf": [TEXT, _TERM_WITH_PROPS]}),
    "prose": one_or_many({"anyOf": [TEXT, {REF: "#/$defs/LineSpec"}]}),
}
"""What the references above point at."""
