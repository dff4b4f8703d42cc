"""What a run reports back, for the picture, the sound and the text on screen."""

from dataclasses import dataclass

from game.affect.plane import Point
from game.rules.apply import Step
from game.world.grid import Position


@dataclass(frozen=True, slots=True)
class AreaEntered:
    """The player has entered an area, or it has been regenerated. `text` is its intro, or empty."""

    area: str
    text: str
    resumed: bool = False
    """They were there already, as a save has been opened."""


@dataclass(frozen=True, slots=True)
class AreaLeft:
    """The player has left an area. `text` is its outro, or empty."""

    area: str
    text: str


@dataclass(frozen=True, slots=True)
class Arrived:
    """An Approach has ended, and its thing is the focus."""

    thing: str


@dataclass(frozen=True, slots=True)
class Looked:
    """A thing's description."""

    thing: str
    text: str


@dataclass(frozen=True, slots=True)
class Talked:
    """What a thing said."""

    thing: str
    text: str


@dataclass(frozen=True, slots=True)
class Tried:
    """A guess has come to nothing: a wrong answer at `target`, or `thing` used on it."""

    target: str
    text: str
    thing: str | None = None


@dataclass(frozen=True, slots=True)
class PickedUp:
    """A thing went from that position into the bag."""

    thing: str
    position: Position


@dataclass(frozen=True, slots=True)
class Dropped:
    """A thing went from the bag to that position."""

    thing: str
    position: Position


@dataclass(frozen=True, slots=True)
class Acted:
    """The player has applied a rule, which moved the affect from `before` to `after`."""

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
    feeling: str | None = None
    """The feeling that the rule names."""


@dataclass(frozen=True, slots=True)
class Happened:
    """A rule with a trigger has taken effect."""

    step: Step
    text: str
    before: Point
    after: Point
    position: Position
    feeling: str | None = None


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
    """A dead end was mended. `things` have come for it."""

    text: str
    things: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GateMarked:
    """A gate of the endless world has been seen, or has given way. `text` may be empty."""

    text: str


@dataclass(frozen=True, slots=True)
class HintOffered:
    """The player has stalled, and might like to know that hints exist."""


@dataclass(frozen=True, slots=True)
class ExitOpened:
    """The area's goal has been met."""

    pass


@dataclass(frozen=True, slots=True)
class Hinted:
    """A hint, and what it points at."""

    text: str
    thing: str | None = None
    """What to point at: a thing on the ground or in the bag. None for a nudge, and for the exit."""
    position: Position | None = None
    """Where that thing or the exit is."""


@dataclass(frozen=True, slots=True)
class GotStuck:
    """No way to the goal is left. `text` says why."""

    text: str


@dataclass(frozen=True, slots=True)
class WentBack:
    """Undo or Rewind has taken effect. Anything may have changed, the area too."""

    text: str


@dataclass(frozen=True, slots=True)
class Reloaded:
    """Changed content has been taken up."""

    stopped: str | None
    """Which action no longer applies and why, if one does not."""


@dataclass(frozen=True, slots=True)
class Finished:
    """The story is over. `text` is the pack's ending, or empty."""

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
    | Tried
    | PickedUp
    | Dropped
    | Acted
    | Happened
    | Behaved
    | Mended
    | GateMarked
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
