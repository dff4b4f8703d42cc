"""What a run reports back, for the picture, the sound and the text on screen."""

from __future__ import annotations

from dataclasses import dataclass

from game.affect.plane import Point
from game.rules.apply import Step
from game.world.grid import Position


@dataclass(frozen=True, slots=True)
class AreaEntered:
    """Also after Regenerate. `text` is the area's intro, or empty."""

    area: str
    text: str


@dataclass(frozen=True, slots=True)
class AreaLeft:
    """`text` is the area's outro, or empty."""

    area: str
    text: str


@dataclass(frozen=True, slots=True)
class Arrived:
    """An Approach has ended, and its thing is the focus."""

    thing: str


@dataclass(frozen=True, slots=True)
class Looked:
    thing: str
    text: str


@dataclass(frozen=True, slots=True)
class Talked:
    thing: str
    text: str


@dataclass(frozen=True, slots=True)
class PickedUp:
    thing: str
    position: Position


@dataclass(frozen=True, slots=True)
class Dropped:
    thing: str
    position: Position


@dataclass(frozen=True, slots=True)
class Acted:
    step: Step
    label: str
    text: str
    """The rule's text, or empty."""
    before: Point
    after: Point
    position: Position
    """Of the thing acted on, or of the player if that was in the bag."""
    gained: tuple[str, ...]
    """The things that are new in the bag."""


@dataclass(frozen=True, slots=True)
class Happened:
    """A rule with a trigger has taken effect."""

    step: Step
    text: str
    before: Point
    after: Point
    position: Position


@dataclass(frozen=True, slots=True)
class Behaved:
    """A character has done a rule. If it changes anything, `text` is empty and `Happened` follows."""

    actor: str
    rule: str
    goal: str
    text: str
    position: Position


@dataclass(frozen=True, slots=True)
class Mended:
    """A dead end was mended, or a new plan has brought something into sight."""

    text: str
    things: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class HintOffered:
    """The player has stalled, and might like to know that hints exist."""


@dataclass(frozen=True, slots=True)
class ExitOpened:
    pass


@dataclass(frozen=True, slots=True)
class Hinted:
    text: str
    thing: str | None = None
    """What to point at: a thing on the ground or in the bag. None for a nudge, and for the exit."""
    position: Position | None = None
    """Where that thing or the exit is."""


@dataclass(frozen=True, slots=True)
class GotStuck:
    text: str


@dataclass(frozen=True, slots=True)
class WentBack:
    """After Undo or Rewind. Anything may have changed, the area too."""

    text: str


@dataclass(frozen=True, slots=True)
class Reloaded:
    stopped: str | None
    """Which action no longer applies and why, if one does not."""


@dataclass(frozen=True, slots=True)
class Finished:
    """`text` is the pack's ending, or empty."""

    text: str


@dataclass(frozen=True, slots=True)
class Refused:
    """A command did nothing, and why."""

    text: str


@dataclass(frozen=True, slots=True)
class Warned:
    """Trouble outside the story, such as a full disk. The game goes on."""

    text: str


Event = (
    AreaEntered
    | AreaLeft
    | Arrived
    | Looked
    | Talked
    | PickedUp
    | Dropped
    | Acted
    | Happened
    | Behaved
    | Mended
    | HintOffered
    | ExitOpened
    | Hinted
    | GotStuck
    | WentBack
    | Reloaded
    | Finished
    | Refused
    | Warned
)
