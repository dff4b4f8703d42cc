"""The keys that describe characters. Names that depend on the pack's own tables are checked in `build`."""

from collections.abc import Callable, Collection
from typing import Annotated, Any, get_args

from pydantic import Field, PlainValidator

from game.pack import field_types, json_schema, scalars, term_types
from game.pack.diagnostics import Speller
from game.pack.minds.pad import Pad
from game.pack.minds.tables import BUILT_IN, SIGHT, STANCES, STATES, TRAITS, Move, folded
from game.pack.spec import Spec
from game.pack.terms import Weather

_Reader = Callable[[object], Any]
_INFLUENCE_KINDS = ("physical", "chemical", "psychological")
_MODELS = ("stages", "chance")
_LONGEST = 3600


def _word(raw: object) -> str:
    return folded(scalars.name(raw))


def _one_of(what: str, choices: Collection[str]) -> _Reader:
    def read(raw: object) -> str:
        if (word := _word(raw)) not in choices:
            raise ValueError(Speller().unknown(what, word, choices))
        return word

    return read


def _between(low: float, high: float) -> _Reader:
    return lambda raw: scalars.number(raw, low, high)


def _point(raw: object) -> tuple[float, ...]:
    if not isinstance(raw, list) or len(raw) != len(Pad._fields):
        raise scalars.expected("three numbers, [pleasure, arousal, dominance], with no decimal commas", raw)
    return tuple(scalars.number(axis, -1, 1) for axis in raw)


def _hour(raw: object) -> int:
    if (hour := scalars.whole(raw)) > 23:
        raise scalars.expected("an hour from 0 to 23", raw)
    return hour


def _row(readers: dict[str, _Reader]) -> _Reader:
    key = _one_of("key", readers)

    def read(raw: object) -> dict[str, Any]:
        if not isinstance(raw, dict):
            raise scalars.expected(f"keys with values, such as `{next(iter(readers))}`", raw)
        return {key(name): readers[key(name)](value) for name, value in raw.items()}

    return read


def _weights(*names: str) -> dict[str, _Reader]:
    return dict.fromkeys(names, _between(-10, 10))


def _amounts(low: float) -> _Reader:
    """Reads `joy`, `[joy, pride]` or `{joy: 0.3}`. A bare name is at full strength."""

    def read(raw: object) -> dict[str, float]:
        amounts = {}
        for entry in field_types.listed(raw):
            for name, amount in entry.items() if isinstance(entry, dict) else [(entry, None)]:
                amounts[_word(name)] = 1 if amount is None else scalars.number(amount, low, 1)
        return amounts

    return read


def _yaml_form(accepts: json_schema.Json) -> Any:
    """Mark a type as edited in one line of YAML."""
    return field_types.form("table", accepts)


def _rows(key: _Reader, row: _Reader) -> Any:
    shape = dict[Annotated[Any, PlainValidator(key)], Annotated[Any, PlainValidator(row)]]
    return field_types.read_as(shape), _yaml_form({"type": "object"})


_AMOUNTS = json_schema.one_or_many(
    {"anyOf": [json_schema.TEXT, json_schema.mapping(json_schema.number(-1, 1))]}
)
_Strengths = Annotated[dict[str, float], PlainValidator(_amounts(0))]
_Doses = Annotated[dict[str, float], PlainValidator(_amounts(-1))]
_Word = Annotated[str, PlainValidator(_word), field_types.form("text", json_schema.TEXT)]

Stirs = Annotated[
    dict[field_types.ItemId, _Strengths], field_types.form("stirs", json_schema.mapping(_AMOUNTS))
]
Doses = Annotated[dict[field_types.ItemId, _Doses], _yaml_form(json_schema.mapping(_AMOUNTS))]
Influences = Annotated[_Strengths, _yaml_form(_AMOUNTS)]
Feels = Annotated[dict[field_types.Name, _Strengths], _yaml_form(json_schema.mapping(_AMOUNTS))]
Likes = Annotated[
    dict[field_types.ItemId, field_types.Trait], _yaml_form(json_schema.mapping(json_schema.number(-1, 1)))
]
Model = Annotated[
    str,
    PlainValidator(_one_of("model", _MODELS)),
    field_types.form("choice", json_schema.choice(_MODELS), choices=_MODELS),
]
_Tiles = Annotated[float, *field_types.number_between(1, SIGHT)]


class ActorSpec(Spec):
    """Who does a rule, and what moves them to."""

    who: Annotated[field_types.ItemId, field_types.form("text", json_schema.TEXT)]
    """The kind of character. It is one of the rule's inputs; the first other input is what it concerns."""
    goal: _Word
    """flee, refuse, confront, help, follow, provide, wander, remark, or one of the pack's own."""
    when: term_types.Tests = Field(default_factory=list)
    """Terms that must all match. They may test a character's mood, emotion and regard."""
    risk: field_types.Share = 0
    """How much it might cost them, from 0 to 1. Caution weighs it against the goal's appeal."""
    within: _Tiles = SIGHT
    """How near, in tiles, what it concerns must be."""
    pause: field_types.Seconds = 20
    """Seconds before the same character chooses it again."""


_Table = dict[Any, Any]
_SECONDS = _between(0.25, _LONGEST)
_INFLUENCE = {"kind": _one_of("kind", _INFLUENCE_KINDS), "shift": _point, "rise": _SECONDS, "decay": _SECONDS}
_GOAL = {"move": _one_of("move", get_args(Move)), **_weights("base", *STANCES, *BUILT_IN["thought"])}


def _own_keys(table: str) -> _Reader:
    return _one_of("key", BUILT_IN[table])


class MindsSpec(Spec):
    """Rows that add to the built-in tables behind characters, or override them."""

    resting: Annotated[_Table, *_rows(_own_keys("resting"), _row(_weights(*TRAITS)))] = Field(
        default_factory=dict
    )
    """For pleasure, arousal and dominance, the weight of each trait in the resting mood."""
    moods: Annotated[_Table, *_rows(_word, _point)] = Field(default_factory=dict)
    """Names for moods: [pleasure, arousal, dominance]."""
    emotions: Annotated[_Table, *_rows(_word, _point)] = Field(default_factory=dict)
    """What rules can stir: [pleasure, arousal, dominance]."""
    times: Annotated[_Table, *_rows(_own_keys("times"), _SECONDS)] = Field(default_factory=dict)
    """Seconds: the life of an `emotion`, and how slowly a mood answers to `pull`, `push` and `return`."""
    witness: Annotated[_Table, *_rows(_own_keys("witness"), _word)] = Field(default_factory=dict)
    """The emotion felt on seeing friend_helped, friend_harmed, friend_lost, foe_helped or foe_harmed."""
    influences: Annotated[_Table, *_rows(_word, _row(_INFLUENCE))] = Field(default_factory=dict)
    """For each influence, its kind, its shift of mood, and its rise and decay in seconds."""
    weather: Annotated[_Table, *_rows(_one_of("weather", get_args(Weather)), _amounts(0))] = Field(
        default_factory=dict
    )
    """The influences of each weather."""
    hours: Annotated[_Table, *_rows(_hour, _amounts(0))] = Field(default_factory=dict)
    """The influences from each hour on, in a pack with a clock."""
    thought: Annotated[_Table, *_rows(_own_keys("thought"), _row(_weights("base", *STATES, *TRAITS)))] = (
        Field(default_factory=dict)
    )
    """For each parameter of thought, the weight of each state and trait."""
    goals: Annotated[_Table, *_rows(_word, _row(_GOAL))] = Field(default_factory=dict)
    """For each goal, how it moves a character and the weights of its appeal."""
