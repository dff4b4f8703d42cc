"""How a mood changes: emotions pull and push it as they fade, and then it returns to rest."""

from collections.abc import Mapping
from typing import NamedTuple

from game.affect.plane import UNIT, to_units
from game.pack.minds.pad import ORIGIN, Pad, bounded
from game.pack.minds.tables import TRAITS, Tables, Weights
from game.pack.model import Personality

_NEUTRAL_RADIUS = UNIT // 8
"""A mood nearer the origin than this is in no octant worth naming."""
_NOTHING: Weights = {}


class MoodState(NamedTuple):
    """A character's mood, emotions and influences. Its mappings are never changed in place."""

    core: Pad
    """The mood before influences."""
    emotions: Weights = _NOTHING
    influences: Weights = _NOTHING
    doses: Weights = _NOTHING
    """The strengths that influences given by rules are still rising to."""
    memory: int = 0
    """What the player's actions have added to the character's regard for them."""


class Baseline(NamedTuple):
    """What a character's mood and influences settle to while nothing happens."""

    rest: Pad
    held: Pad | None = None
    """The mood that a rule has set, which takes the place of rest."""
    ambient: Weights = _NOTHING
    """The influences of the place, the weather and the hour."""


def traits_of(personality: Personality) -> dict[str, int]:
    return {trait: to_units(getattr(personality, trait)) for trait in TRAITS}


def weighted_sum(weights: Weights, signals: Mapping[str, int]) -> int:
    return sum([weight * signals.get(name, 0) for name, weight in weights.items()]) // UNIT


def resting(tables: Tables, personality: Personality) -> Pad:
    traits = traits_of(personality)
    return Pad(*(weighted_sum(tables.resting[axis], traits) for axis in Pad._fields)).clamped()


def mood_name(tables: Tables, mood: Pad) -> str:
    """The name of the mood in the tables whose direction is closest to this one's."""
    if mood.length() < _NEUTRAL_RADIUS:
        return "neutral"
    lengths = {name: length for name, point in tables.moods.items() if (length := point.length())}
    return max(lengths, key=lambda name: mood.dot(tables.moods[name]) // lengths[name], default="neutral")


def mood_of(tables: Tables, mind: MoodState, held: Pad | None = None) -> Pad:
    mood = mind.core
    for name, strength in mind.influences.items():
        mood = mood.plus(tables.influences[name].shift, strength)
    return clamp_to_held(mood.clamped(), held)


def shown(tables: Tables, mind: MoodState, held: Pad | None = None) -> Pad:
    """The mood moved toward the active emotions, by as much as the strength of the strongest."""
    mood = mood_of(tables, mind, held)
    if not mind.emotions:
        return mood
    return mood.plus(_centre(tables, mind.emotions).minus(mood), max(mind.emotions.values()))


def clamp_to_held(mood: Pad, held: Pad | None) -> Pad:
    """Clamp a mood to within half of the `held` one that a rule has set, so that it stays that mood."""
    if held is None:
        return mood
    slack = (max(abs(axis) // 2, _NEUTRAL_RADIUS // 2) for axis in held)
    return Pad(*(bounded(m, h - s, h + s) for m, h, s in zip(mood, held, slack, strict=True))).clamped()


def stirred(mind: MoodState, emotion: str, strength: int) -> MoodState:
    if strength <= 0:
        return mind
    total = min(UNIT, mind.emotions.get(emotion, 0) + strength)
    return mind._replace(emotions={**mind.emotions, emotion: total})


def dosed(mind: MoodState, influence: str, dose: int) -> MoodState:
    """Add a dose of an influence, which rises by that much and then decays. A negative dose acts at once."""
    level = mind.influences.get(influence, 0)
    total = bounded(max(level, mind.doses.get(influence, 0)) + dose, 0)
    return mind._replace(
        influences=_positive({**mind.influences, influence: min(level, total)}),
        doses=_positive({**mind.doses, influence: total}),
    )


def updated(tables: Tables, mind: MoodState, baseline: Baseline) -> MoodState:
    """The state one update later."""
    if mind.emotions:
        core = _swayed(tables, mind.core, mind.emotions)
        fading = -(-UNIT // tables.times["emotion"])
        emotions: Weights = {name: left - fading for name, left in mind.emotions.items() if left > fading}
    else:
        core = _toward(mind.core, baseline.held or baseline.rest, UNIT // tables.times["return"])
        emotions = mind.emotions
    influences = _influences(tables, mind, baseline.ambient)
    doses = {name: dose for name, dose in mind.doses.items() if influences.get(name, 0) < dose}
    return MoodState(clamp_to_held(core, baseline.held), emotions, influences, doses, mind.memory)


def _centre(tables: Tables, emotions: Weights) -> Pad:
    centre, total = ORIGIN, sum(emotions.values())
    for name, strength in emotions.items():
        centre = centre.plus(tables.emotions[name], strength, total)
    return centre


def _swayed(tables: Tables, mood: Pad, emotions: Weights) -> Pad:
    """The mood pulled toward the emotions' centre or, once at or past it in the same octant, pushed deeper.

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
