"""The keys for what happens in real play: drift, the director, memory and the clock."""

from game.affect.plane import NEUTRAL
from game.pack import field_types
from game.pack.spec import Spec


class DriftSpec(Spec):
    """How feeling mellows while nothing happens."""

    rest: field_types.Feeling = NEUTRAL
    """The resting point: [valence, arousal] or an emotion's name."""
    half_life: field_types.Seconds = 120
    """Seconds of play in which half of the distance to the resting point is lost."""
    step: field_types.Seconds = 10
    """Seconds that plans allow for each step."""
    fade: field_types.Share = 0
    """The share of the distance to the resting point that is lost just before each of the player's rules."""


class DirectorSpec(Spec):
    """How the director keeps the story on course."""

    share: field_types.Share = 0.25
    """The most of an area's movement of affect that the events it chooses may supply."""
    rest: field_types.Seconds = 20
    """Seconds that a strong moment has to land, in which no event goes against it."""
    hint_after: field_types.Seconds = 90
    """Seconds without an action before a hint is offered. Halved for a player who struggles."""


class MemorySpec(Spec):
    """How the past changes what an action does."""

    dulling: field_types.Share = 0.5
    """What is left of a rule's effect each time that it is repeated."""
    staleness: field_types.Share = 0.8
    """What is left each time that one character is used for the same feeling, from the third time on."""


class ClockSpec(Spec):
    """The time of day in the story."""

    start: field_types.Hour = 8
    """The hour at which the story begins, from 0 to 24."""
    stop: field_types.Hour | None = None
    """The hour at which the clock stops, so that one night stays one night. It runs on if absent."""
    seconds_per_hour: field_types.Seconds = 60
    """Seconds of play in one hour of the story."""
