"""All that a player, a bot or a recording can tell a run. `kind` is the command's name in stored files."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from game.rules.apply import StoredStep
from game.sim.npc.task import NpcTask
from game.world.endless_regions import TilePair
from game.world.grid import Cell, Grid, Position


@dataclass(frozen=True, slots=True)
class Steer:
    """Hold a direction, of any length, until the next Steer. (0, 0) lets go and leaves a click-walk alone."""

    dx: int
    dy: int
    kind: Literal["steer"] = "steer"


@dataclass(frozen=True, slots=True)
class WalkTo:
    """Find a way to a position, or as near to it as can be."""

    position: Position
    kind: Literal["walk_to"] = "walk_to"


@dataclass(frozen=True, slots=True)
class Approach:
    """Walk up to a thing, which is then the focus."""

    thing: str
    kind: Literal["approach"] = "approach"


@dataclass(frozen=True, slots=True)
class Look:
    """Read a thing's description, from any distance."""

    thing: str
    kind: Literal["look"] = "look"


@dataclass(frozen=True, slots=True)
class Talk:
    """Hear what a thing within reach has to say."""

    thing: str
    kind: Literal["talk"] = "talk"


@dataclass(frozen=True, slots=True)
class PickUp:
    """Put a thing within reach into the bag."""

    thing: str
    kind: Literal["pick_up"] = "pick_up"


@dataclass(frozen=True, slots=True)
class Drop:
    """Put a thing from the bag on the ground."""

    thing: str
    kind: Literal["drop"] = "drop"


@dataclass(frozen=True, slots=True)
class Act:
    """Apply a rule. Take it from `Run.offers`. The run decides its outcome, whichever the step names."""

    step: StoredStep
    kind: Literal["act"] = "act"


@dataclass(frozen=True, slots=True)
class GiveAnswer:
    """Offer an answer for a rule that asks for one. The right one becomes an Act, which needs none."""

    step: StoredStep
    given: tuple[str, ...]
    """Digits, letters, or the ids of items."""
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Try:
    """Use a thing from the bag on another, and hear why nothing comes of it. See `prompts.uses` first."""

    thing: str
    target: str
    kind: Literal["try"] = "try"


@dataclass(frozen=True, slots=True)
class AskHint:
    """Ask for a hint. Asking again, with nothing done in between, gives a plainer one."""

    kind: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back the last rule, pick-up, drop or exit."""

    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class Rewind:
    """When stuck, go back to the last moment from which the story can go on."""

    kind: Literal["rewind"] = "rewind"


@dataclass(frozen=True, slots=True)
class Regenerate:
    """Begin the present area again with a fresh puzzle: from its own seed, or from `seed`."""

    seed: int | None = None
    kind: Literal["regenerate"] = "regenerate"


@dataclass(frozen=True, slots=True)
class Leave:
    """Go through the exit. The run gives itself this command when the player steps there."""

    kind: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Direct:
    """Let the director act. The run gives itself this command, so that the decision is recorded."""

    kind: Literal["direct"] = "direct"


@dataclass(frozen=True, slots=True)
class Behave:
    """Give a character a task. The run gives itself this command, so that the choice is recorded."""

    actor: str
    errand: NpcTask
    kind: Literal["behave"] = "behave"


@dataclass(frozen=True, slots=True)
class Grow:
    """Add a tile to the endless world. The run gives itself this command, so that the land is recorded."""

    at: Cell
    grid: Grid
    kind: Literal["grow"] = "grow"


@dataclass(frozen=True, slots=True)
class MarkGate:
    """A gate of the endless world has been seen, or gives way.

    The run gives itself this command, but for `mapped`: a gate that was first seen on the map.
    """

    pair: TilePair
    state: Literal["met", "mapped", "open"]
    kind: Literal["mark"] = "mark"


@dataclass(frozen=True, slots=True)
class Reload:
    """Go on under changed content. `Run.reload` gives this command, so that the content is recorded."""

    sources: Mapping[str, str]
    kind: Literal["reload"] = "reload"
    edits: Mapping[str, tuple[int, int, str] | None] | None = None
    """In a recording's file, in place of `sources`: see `game.storage.source_edits`."""


Move = Steer | WalkTo | Approach
Deed = Act | PickUp | Drop
"""The commands that change things, and that Undo takes back."""

Inquiry = Look | Talk | Try | GiveAnswer
"""The commands that only tell the player something."""
Choice = Deed | Leave | Undo | Rewind | Regenerate
"""The commands by which the player changes the history."""

Command = (
    Move
    | Deed
    | Inquiry
    | AskHint
    | Undo
    | Rewind
    | Regenerate
    | Leave
    | Direct
    | Behave
    | Grow
    | MarkGate
    | Reload
)
