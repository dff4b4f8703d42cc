"""The tables behind characters: the built-in ones, with a pack's rows on top."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from game.affect.names import EMOTIONS
from game.affect.plane import Point, to_units
from game.pack.minds.pad import Pad

UPDATES_PER_SECOND = 4
SIGHT = 10
"""How far a character sees, in tiles."""

TRAITS = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")
STATES = ("anxiety", "anger", "happiness", "sadness", "arousal")
STANCES = ("friend", "stranger", "foe")

Weights = Mapping[str, int]
"""Names with a number each, in millionths: the terms of a weighted sum, or doses."""

Move = Literal["toward", "after", "away", "back", "about", "stay"]

BUILT_IN: Mapping[str, Mapping[Any, Any]] = yaml.load(
    Path(__file__).with_name("tables.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
)


class Influence(NamedTuple):
    """Something that shifts a character's mood while it lasts, such as an illness."""

    kind: str
    shift: Pad
    rise: int
    """In updates, as is `decay`."""
    decay: int


class Goal(NamedTuple):
    """A motive for a character: how it moves them, and the weights of its appeal."""

    move: Move
    weights: Weights


@dataclass(frozen=True, slots=True, eq=False)
class Tables:
    """The numbers behind characters, as `tables.yaml` explains them. Times are counted in updates."""

    resting: Mapping[str, Weights]
    moods: Mapping[str, Pad]
    emotions: Mapping[str, Pad]
    times: Mapping[str, int]
    witness: Mapping[str, str]
    influences: Mapping[str, Influence]
    weather: Mapping[str, Weights]
    hours: Mapping[int, Weights]
    thought: Mapping[str, Weights]
    goals: Mapping[str, Goal]


def folded(name: str) -> str:
    """A name as the tables spell it, so that `Happy for` is `happy_for`."""
    return "_".join(name.lower().replace("-", " ").split())


def tables(overrides: Mapping[str, Mapping[Any, Any]], plane: Mapping[str, Point] = EMOTIONS) -> Tables:
    """The built-in tables with a pack's overrides. Names in `plane` are emotions too, with no dominance."""
    rows = {name: _overridden(name, table, overrides.get(name, {})) for name, table in BUILT_IN.items()}
    flat = {folded(name): Pad(*point, 0) for name, point in plane.items()}
    return Tables(
        resting=_each_weighed(rows["resting"]),
        moods={name: Pad.of(*point) for name, point in rows["moods"].items()},
        emotions=flat | {name: Pad.of(*point) for name, point in rows["emotions"].items()},
        times={name: _updates(seconds) for name, seconds in rows["times"].items()},
        witness=rows["witness"],
        influences={name: _influence(**row) for name, row in rows["influences"].items()},
        weather=_each_weighed(rows["weather"]),
        hours=_each_weighed(rows["hours"]),
        thought=_each_weighed(rows["thought"]),
        goals={name: _goal(**row) for name, row in rows["goals"].items()},
    )


def _overridden(name: str, table: Mapping[Any, Any], changes: Mapping[Any, Any]) -> dict[Any, Any]:
    """A table with changes. A row of weights or settings is merged key by key; any other is replaced."""
    if name in ("resting", "influences", "thought", "goals"):
        changes = {key: {**table.get(key, {}), **row} for key, row in changes.items()}
    return {**table, **changes}


def to_weights(row: Mapping[str, float]) -> dict[str, int]:
    return {name: to_units(weight) for name, weight in row.items()}


def _each_weighed(table: Mapping[Any, Mapping[str, float]]) -> dict[Any, Weights]:
    return {name: to_weights(row) for name, row in table.items()}


def _updates(seconds: float) -> int:
    return max(1, round(seconds * UPDATES_PER_SECOND))


def _influence(
    kind: str = "psychological", shift: tuple[float, ...] = (0, 0, 0), rise: float = 10, decay: float = 60
) -> Influence:
    return Influence(kind, Pad.of(*shift), _updates(rise), _updates(decay))


def _goal(move: Move = "toward", **weights: float) -> Goal:
    return Goal(move, to_weights(weights))


DEFAULTS = tables({})
