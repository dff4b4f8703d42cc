"""What a run decides, as a recording stores it: see `game.storage.upgrade` before changing a field."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.affect.plane import Point
from game.puzzle.puzzle import Verdict
from game.sim.history import AreaVisit, Departure, DirectorNote, History, Replan, Solution, TriggeredEvent
from game.world.grid import Grid, Position


@dataclass(frozen=True, slots=True)
class PlacementDecision:
    """A decision: where things stand after an action, and the way on from there."""

    places: Mapping[str, Position]
    way: Solution
    grid: Grid | None = None
    """Set if the map had to grow."""
    kind: Literal["settled"] = "settled"
    held: bool = False
    """See `Turn.held`. It is decided here because in format 1 recordings the affect went on drifting."""


@dataclass(frozen=True, slots=True)
class HistoryRewrite:
    """A decision: the story keeps its first `keep` visits and goes on with these, the player being `at`."""

    keep: Annotated[int, Field(ge=0)]
    chapters: Annotated[History, Field(min_length=1)]
    at: Position
    note: str | None = None
    kind: Literal["retold"] = "retold"
    arc: str | None = None
    """The run's arc, if changed content had taken it away and has brought it back."""


class Rescored(NamedTuple):
    """A visit that is as it was, but for these."""

    turns: tuple[tuple[Point, Point | None, int], ...]
    """The affect, `drifted` and `scale` of each."""
    plans: tuple[tuple[Point | None, int, tuple[Point, ...], Verdict], ...]
    """The target, tolerance, trace and verdict of each."""
    left: Departure | None


@dataclass(frozen=True, slots=True)
class HistoryRevision:
    """A decision: a `HistoryRewrite` of the whole story, as only what differs from the story before it."""

    length: Annotated[int, Field(ge=1)]
    redone: Mapping[int, AreaVisit]
    rescored: Mapping[int, Rescored]
    at: Position
    note: str | None = None
    arc: str | None = None
    flat: tuple[str, ...] | None = None
    """That of every visit that is not redone, if it has changed."""
    kind: Literal["revised"] = "revised"


@dataclass(frozen=True, slots=True)
class DirectorDecision:
    """A decision of the director: a change and where it leaves things, or only news of the way on."""

    note: DirectorNote
    deed: Annotated[TriggeredEvent | Replan, Field(discriminator="kind")] | None = None
    settled: PlacementDecision | None = None
    way: Solution | None = None
    kind: Literal["directed"] = "directed"


Decision = PlacementDecision | HistoryRewrite | HistoryRevision | DirectorDecision
"""The result of a search, a layout or a placement. A live run works it out; a replay reads it."""
