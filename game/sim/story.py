"""A run as data: a chapter for each area, and in it a beat for each thing done.

Nothing here changes in place. The last beat is the present, so undo is dropping a beat, a save is a
`Snapshot`, and scoring a run again is folding its deeds over new content. These classes are also the stored
format: give a new field a default, so that old files still open.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal

from pydantic import Field

from game.affect import plane
from game.affect.plane import Point
from game.puzzle.puzzle import Puzzle
from game.puzzle.situation import Situation
from game.puzzle.things import Step
from game.sim.commands import Act, Deed
from game.world.grid import Grid, Position
from game.world.walker import Motion


@dataclass(frozen=True, slots=True)
class Way:
    """Whether the goal can still be reached, and by which steps."""

    answer: Literal["yes", "no", "unknown"] = "yes"
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class Beat:
    """How things stand on arrival, or after a deed."""

    situation: Situation
    bag: tuple[str, ...]
    places: Mapping[str, Position]
    """Of every thing that is not the player or in the bag."""
    at: Position
    """Where the player stood."""
    tick: int
    exit_open: bool = False
    way: Way = Way()
    deed: Annotated[Deed, Field(discriminator="kind")] | None = None
    label: str = ""
    """The deed in the player's words."""


@dataclass(frozen=True, slots=True)
class Chapter:
    area: str
    seed: int
    grid: Grid
    puzzle: Puzzle
    """Has no steps if the area had no legal puzzle."""
    beats: Annotated[tuple[Beat, ...], Field(min_length=1)]
    take: tuple[str, ...] = ()
    """Things that a rewind found must be carried on from here."""
    shed: tuple[str, ...] = ()
    """And things that must be left behind."""

    @property
    def now(self) -> Beat:
        return self.beats[-1]

    @property
    def target(self) -> Point | None:
        return self.puzzle.target

    @property
    def tolerance(self) -> int:
        return self.puzzle.tolerance

    @property
    def planned(self) -> tuple[Point, ...]:
        return self.puzzle.trace

    @property
    def lived(self) -> tuple[Point, ...]:
        """The affect on arrival and after each rule."""
        return tuple(b.situation.affect for b in self.beats if b.deed is None or isinstance(b.deed, Act))

    @property
    def reached(self) -> Point:
        return self.now.situation.affect

    @property
    def miss(self) -> float:
        return plane.miss(self.reached, self.target)

    @property
    def rules(self) -> tuple[str, ...]:
        """What was done, in order."""
        return self.now.situation.done

    def until(self, count: int) -> Chapter:
        return replace(self, beats=self.beats[:count])


Story = tuple[Chapter, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The whole simulation, but for its pack."""

    seed: int
    story: Annotated[Story, Field(min_length=1)]
    motion: Motion
    arc: str | None = None
    ticks: Annotated[int, Field(ge=0)] = 0
    finished: bool = False
    rewinds: Mapping[str, int] = field(default_factory=dict)
    hints: Annotated[int, Field(ge=0)] = 0
    """How many were asked for since the last beat."""


@dataclass(frozen=True, slots=True)
class Settled:
    """A decision: where things stand after a deed, and the way on from there."""

    places: Mapping[str, Position]
    way: Way
    grid: Grid | None = None
    """Set if the map had to grow."""
    kind: Literal["settled"] = "settled"


@dataclass(frozen=True, slots=True)
class Retold:
    """A decision: the story keeps its first `keep` chapters and goes on with these, the player being `at`."""

    keep: Annotated[int, Field(ge=0)]
    chapters: Annotated[Story, Field(min_length=1)]
    at: Position
    note: str | None = None
    kind: Literal["retold"] = "retold"


Decision = Settled | Retold
"""What comes of search, layout, placement or outlook. A live run works it out; a replay reads it."""
