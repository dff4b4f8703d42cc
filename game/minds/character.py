"""Read-only views of a character, for faces, bodies, the overlay and reports."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.pack.minds.pad import Pad

Stance = Literal["friend", "stranger", "foe"]


class Level(NamedTuple):
    """An emotion or an influence, and how strong it is now, in millionths."""

    name: str
    strength: int


class Noticed(NamedTuple):
    """A thing that a character attends to, and what they take it for."""

    thing: str
    interest: int
    """In millionths. About a half for something ordinary, and above one for a threat to the anxious."""
    stance: Stance


class Choice(NamedTuple):
    """What a character last set out to do."""

    rule: str
    goal: str
    reason: str
    """A sentence for the designer."""
    tick: int


@dataclass(frozen=True, slots=True)
class Character:
    """A character's mood, emotions, attention and latest choice at one moment."""

    id: str
    resting: Pad
    """The mood that they return to, set by personality."""
    mood: Pad
    """The present mood, which changes over tens of seconds."""
    shown: Pad
    """The mood with the emotions of the moment on top: what a face shows and what biases thought."""
    word: str
    """The mood's name."""
    emotions: tuple[Level, ...] = ()
    """Strongest first."""
    influences: tuple[Level, ...] = ()
    """Strongest first."""
    regard: int = 0
    """How they feel about the player, from -1 to 1 in millionths."""
    attending: tuple[Noticed, ...] = ()
    """Most interesting first."""
    choice: Choice | None = None
