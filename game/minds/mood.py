"""How one mind changes: emotions fade, pull and push the mood, and leave it to return to rest."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.affect.plane import UNIT, to_units
from game.pack.minds.pad import ORIGIN, Pad, bounded
from game.pack.minds.tables import TRAITS, Tables, Weights
from game.pack.model import Personality

_NAMELESS = UNIT // 8
"""A mood nearer the origin than this is in no octant worth naming."""
_NOTHING: Weights = {}


class MoodState(NamedTuple):
    """All that changes in a character. Its mappings are never changed in place."""

    core: Pad
    """The mood before influences."""
    emotions: Weights = _NOTHING
    influences: Weights = _NOTHING
    doses: Weights = _NOTHING
    """The strengths that influences given by rules are still rising to."""
    memory: int = 0
    """What the player's deeds have added to their regard."""


class Baseline(NamedTuple):
    """What a mind settles to while nothing happens."""

    rest: Pad
    held: Pad | None = None
    """The mood that a rule has set, which takes the place of rest."""
    ambient: Weights = _NOTHING
    """The influences of the place, the weather and the hour."""


def traits_of(personality: Personality) -> dict[str, int]:
    return {trait: to_units(getattr(personality, trait)) for trait in TRAITS}


def summed(weights: Weights, signals: Mapping[str, int]) -> int:
    return sum([weight * signals.get(name, 0) for name, weight in weights.items()]) // UNIT


def resting(tables: Tables, personality: Personality) -> Pad:
    traits = traits_of(personality)
    return Pad(*(summed(tables.resting[axis], traits) for axis in Pad._fields)).clamped()


def word(tables: Tables, mood: Pad) -> str:
    """The named mood that lies most nearly in its direction."""
    if mood.length() < _NAMELESS:
        return "neutral"
    lengths = {name: length for name, point in tables.moods.items() if (length := point.length())}
    return max(lengths, key=lambda name: mood.dot(tables.moods[name]) // lengths[name], default="neutral")


def mood_of(tables: Tables, mind: MoodState, held: Pad | None = None) -> Pad:
    mood = mind.core
    for name, strength in mind.influences.items():
        mood = mood.plus(tables.influences[name].shift, strength)
    return kept_to(mood.clamped(), held)


def shown(tables: Tables, mind: MoodState, held: Pad | None = None) -> Pad:
    """The mood, overlaid by the active emotions as far as the strongest of them goes."""
    mood = mood_of(tables, mind, held)
    if not mind.emotions:
        return mood
    return mood.plus(_centre(tables, mind.emotions).minus(mood), max(mind.emotions.values()))


def kept_to(mood: Pad, held: Pad | None) -> Pad:
    """A mood that a rule has set may deepen or soften by half, but it stays that mood."""
    if held is None:
        return mood
    slack = (max(abs(axis) // 2, _NAMELESS // 2) for axis in held)
    return Pad(*(bounded(m, h - s, h + s) for m, h, s in zip(mood, held, slack, strict=True))).clamped()


def stirred(mind: MoodState, emotion: str, strength: int) -> MoodState:
    if strength <= 0:
        return mind
    total = min(UNIT, mind.emotions.get(emotion, 0) + strength)
    return mind._replace(emotions={**mind.emotions, emotion: total})


def dosed(mind: MoodState, influence: str, dose: int) -> MoodState:
    """A dose makes an influence rise by that much and then decay. A negative one relieves it at once."""
    level = mind.influences.get(influence, 0)
    total = bounded(max(level, mind.doses.get(influence, 0)) + dose, 0)
    return mind._replace(
        influences=_positive({**mind.influences, influence: min(level, total)}),
        doses=_positive({**mind.doses, influence: total}),
    )


def updated(tables: Tables, mind: MoodState, setting: Baseline) -> MoodState:
    """The mind one update later."""
    if mind.emotions:
        core = _swayed(tables, mind.core, mind.emotions)
        fading = -(-UNIT // tables.times["emotion"])
        emotions: Weights = {name: left - fading for name, left in mind.emotions.items() if left > fading}
    else:
        core = _toward(mind.core, setting.held or setting.rest, UNIT // tables.times["return"])
        emotions = mind.emotions
    influences = _influences(tables, mind, setting.ambient)
    doses = {name: dose for name, dose in mind.doses.items() if influences.get(name, 0) < dose}
    return MoodState(kept_to(core, setting.held), emotions, influences, doses, mind.memory)


def _centre(tables: Tables, emotions: Weights) -> Pad:
    centre, total = ORIGIN, sum(emotions.values())
    for name, strength in emotions.items():
        centre = centre.plus(tables.emotions[name], strength, total)
    return centre


def _swayed(tables: Tables, mood: Pad, emotions: Weights) -> Pad:
    """Pulled toward the emotions' centre; or, once at or past it in the same octant, pushed deeper.

    Without the octant test, a small joy would count as passed by a deep sadness, and deepen it.
    """
    centre, strength = _centre(tables, emotions), max(emotions.values())
    same_octant = all(m * c >= 0 for m, c in zip(mood, centre, strict=True))
    if centre != ORIGIN and same_octant and mood.dot(centre) >= centre.dot(centre):
        return mood.plus(centre, strength // tables.times["push"], centre.length()).clamped()
    return _toward(mood, centre, strength // tables.times["pull"])


def _toward(mood: Pad, goal: Pad, stride: int) -> Pad:
    if mood == goal:
        return goal
    gap = goal.minus(mood)
    length = gap.length()
    return goal if length <= stride else mood.plus(gap, stride, length)


def _influences(tables: Tables, mind: MoodState, ambient: Weights) -> Weights:
    levels = {}
    for name in {**mind.influences, **mind.doses, **ambient}:
        level, influence = mind.influences.get(name, 0), tables.influences[name]
        wanted = max(mind.doses.get(name, 0), ambient.get(name, 0))
        if (level := bounded(wanted, level - UNIT // influence.decay, level + UNIT // influence.rise)) > 0:
            levels[name] = level
    return levels


def _positive(levels: Weights) -> Weights:
    return {name: level for name, level in levels.items() if level > 0}
