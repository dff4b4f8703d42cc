"""A run as data: a visit for each area, and in it a turn for each thing done.

Nothing here changes in place. The last turn is the present, so undo is dropping a turn, a save is a
`Snapshot`, and scoring a run again is folding its actions over new content. These classes are also the stored
format: see `game.storage.upgrade` before changing a field.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, count, pairwise
from operator import is_not
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.affect import plane
from game.affect.plane import UNIT, Point
from game.pack.locks.world import opens_a_gate
from game.pack.rule import key_of
from game.puzzle.puzzle import Puzzle
from game.rules.apply import Step, StoredStep
from game.rules.state import RuleState
from game.sim.commands import Act, Deed
from game.sim.endless.chunk_visit import ChunkVisit
from game.sim.npc.task import NpcTask
from game.world.grid import Grid, Position
from game.world.walker import Motion

_RECENT_STRETCHES = 8


@dataclass(frozen=True, slots=True)
class Solution:
    """Whether the goal can still be reached, and by which steps."""

    answer: Literal["yes", "no", "unknown", "lost"] = "yes"
    """`lost` is a dead end that may yet be mended, and `no` one that cannot."""
    steps: tuple[StoredStep, ...] = ()

    @property
    def in_doubt(self) -> bool:
        """Whether the director is still looking for a way to the goal."""
        return self.answer in ("unknown", "lost")


@dataclass(frozen=True, slots=True)
class TriggeredEvent:
    """An event: a rule that takes effect without the player."""

    step: StoredStep
    kind: Literal["happen"] = "happen"


@dataclass(frozen=True, slots=True)
class Replan:
    """A new puzzle, from where things stand."""

    puzzle: Puzzle
    withdrawn: tuple[str, ...] = ()
    """Things that it takes away. Only plans in format 1 files have any: a new plan only adds."""
    kept: tuple[str, ...] = ()
    """Rules of the old plan that stay on offer."""
    mend: bool = False
    kind: Literal["recast"] = "recast"


Action = Deed | TriggeredEvent | Replan


@dataclass(frozen=True, slots=True)
class DirectorNote:
    """One of the director's decisions, and why it was made."""

    tick: int
    kind: Literal["way", "mended", "stuck", "replanned", "kept", "event", "hint", "resized"]
    reason: str
    miss: int = 0
    """What a re-planning had to settle for, in millionths."""


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """A moment from which the goal could not be reached."""

    area: str
    tick: int
    cause: str
    """The rule that led to it, or empty if the area was a dead end on arrival."""
    mended: bool


class Departure(NamedTuple):
    """When the player left an area, and their affect then."""

    tick: int
    affect: Point


class AffectChange(NamedTuple):
    """What one rule did to the affect. `scale` is what memory multiplied its delta by, in millionths."""

    tick: int
    rule: str
    event: bool
    before: Point
    after: Point
    scale: int
    outcome: str | None = None

    @property
    def key(self) -> str:
        return key_of(self.rule, self.outcome)

    @property
    def delta(self) -> Point:
        return self.after.minus(self.before)


@dataclass(frozen=True, slots=True)
class Turn:
    """How things stand on arrival, or after an action."""

    situation: RuleState
    bag: tuple[str, ...]
    places: Mapping[str, Position]
    """The position of every thing that is not the player or in the bag."""
    at: Position
    """Where the player stood."""
    tick: int
    exit_open: bool = False
    way: Solution = Solution()
    deed: Annotated[Action, Field(discriminator="kind")] | None = None
    label: str = ""
    """The action in the player's words."""
    drifted: Point | None = None
    """The affect just before a rule, if it had drifted or faded since the last turn."""
    scale: int = UNIT
    hints: int = 0
    """How many were asked for before it. Only a director counts them."""
    held: bool = False
    """Whether the affect stays as it is until the next turn, as it does once the goal is met."""
    lag: int = 0
    """The ticks by which rewinds have set the story's clock back."""

    @property
    def step(self) -> Step | None:
        return self.deed.step if isinstance(self.deed, (Act, TriggeredEvent)) else None


@dataclass(frozen=True, slots=True)
class AreaVisit:
    """One stay in an area: its map, its puzzle, and its turns, which are called `beats`."""

    area: str
    seed: int
    grid: Grid
    puzzle: Puzzle
    """The puzzle that it opened with. It has no steps if the area had no legal one."""
    beats: Annotated[tuple[Turn, ...], Field(min_length=1)]
    take: tuple[str, ...] = ()
    """Things that a rewind found must be carried on from here."""
    shed: tuple[str, ...] = ()
    """Things that a rewind found must be left behind."""
    notes: tuple[DirectorNote, ...] = ()
    left: Departure | None = None
    """Set on leaving, in a pack with drift."""
    site: ChunkVisit | None = None
    """Set on the endless journey."""
    spared: tuple[str, ...] = ()
    """Events that a rewind found to leave no way on, and that do not happen here again."""
    flat: tuple[str, ...] = ()
    """The pack's `flat`, which is kept here because a recording has no pictures to tell it from."""
    shunned: tuple[str, ...] = ()
    """Next areas that a rewind found to lead nowhere."""
    brought: RuleState | None = None
    """What a planned run brought, if this run began here and not at the story's start."""

    @property
    def id(self) -> str:
        """The name of the place. On the endless journey an area comes many times, so it adds the tile."""
        return f"{self.area}@{self.site.at[0]},{self.site.at[1]}" if self.site else self.area

    @property
    def is_return(self) -> bool:
        """Whether the player has been to this place before."""
        return bool(self.site and self.site.again)

    @property
    def plans(self) -> tuple[Puzzle, ...]:
        return self.puzzle, *[turn.deed.puzzle for turn in self.beats if type(turn.deed) is Replan]

    @property
    def plan(self) -> Puzzle:
        """The puzzle that holds now."""
        return replan.puzzle if (replan := self._last_replan) else self.puzzle

    @property
    def _last_replan(self) -> Replan | None:
        for turn in reversed(self.beats):
            if type(turn.deed) is Replan:
                return turn.deed
        return None

    @property
    def on_offer(self) -> tuple[str, ...]:
        """The rules that count as planned."""
        plan, kept = (replan.puzzle, replan.kept) if (replan := self._last_replan) else (self.puzzle, ())
        return plan.rules + plan.other_ways + kept

    @property
    def deeds(self) -> tuple[Turn, ...]:
        """The turns that were the player's own actions."""
        return tuple(turn for turn in self.beats if isinstance(turn.deed, Deed))

    @property
    def last_action(self) -> int:
        """The tick of the player's last rule, or of their arrival."""
        return next((b for b in reversed(self.beats) if isinstance(b.deed, Act)), self.beats[0]).tick

    @property
    def moves(self) -> tuple[AffectChange, ...]:
        return tuple(
            AffectChange(
                b.tick,
                step.rule,
                isinstance(b.deed, TriggeredEvent),
                b.drifted or a.situation.affect,
                b.situation.affect,
                b.scale,
                step.outcome,
            )
            for a, b in pairwise(self.beats)
            if (step := b.step)
        )

    @property
    def valences(self) -> list[int]:
        """The change of valence that each of the player's rules made."""
        return [move.delta.valence for move in self.moves if not move.event]

    @property
    def last_valence(self) -> int:
        return next(reversed(self.valences), 0)

    @property
    def now(self) -> Turn:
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
        return tuple(b.situation.affect for b in self.beats if b.deed is None or b.step)

    @property
    def reached(self) -> Point:
        """The affect on leaving; until then, at the last turn."""
        return self.left.affect if self.left else self.now.situation.affect

    @property
    def miss(self) -> float:
        return plane.miss(self.reached, self.target)

    @property
    def rules(self) -> tuple[str, ...]:
        """What the player did, in order."""
        return tuple(turn.deed.step.rule for turn in self.beats if isinstance(turn.deed, Act))

    def with_way(self, way: Solution) -> AreaVisit:
        return replace(self, beats=(*self.beats[:-1], replace(self.now, way=way)))

    def until(self, count: int) -> AreaVisit:
        return replace(self, beats=self.beats[:count], left=None)


History = tuple[AreaVisit, ...]


def shared_start(old: Sequence[object], new: Sequence[object]) -> int:
    """How many of their first visits, or turns, are the very same."""
    return next(compress(count(), map(is_not, old, new)), min(len(old), len(new)))


def by_place(history: History) -> History:
    """One visit for each place, in the order first entered, with all that was done there in any visit."""
    whole: dict[str, AreaVisit] = {}
    for visit in map(_before_moving_on, history):
        first = whole.setdefault(visit.id, visit)
        if first is not visit and len(visit.beats) > 1:
            whole[visit.id] = replace(first, beats=first.beats + visit.beats, left=visit.left)
    return tuple(whole.values())


def _before_moving_on(visit: AreaVisit) -> AreaVisit:
    """A gate that is opened once a stretch is done belongs to the road, and not to how the stretch ended."""
    while visit.now.exit_open and (step := visit.now.step) and opens_a_gate(step.rule):
        visit = visit.until(len(visit.beats) - 1)
    return visit


def recent(history: History) -> History:
    """The visits that memory and the arc's chart take in: a whole story, or the last of an endless run."""
    return history[-_RECENT_STRETCHES:] if history and history[-1].site else history


@dataclass(frozen=True, slots=True)
class Attention:
    """What the player has noticed in the present area, and when the director next reviews it."""

    seen: tuple[str, ...] = ()
    """Things that have been in view."""
    visited: tuple[str, ...] = ()
    """Things that were looked at or talked to."""
    review: int = 0
    """The tick at which the director next takes stock; while it is thinking, the tick at which it began."""
    thinking: bool = False
    examined: tuple[str, ...] = ()
    """The items that were looked at, talked to or tried, in any area."""
    given_away: tuple[str, ...] = ()
    """The rules that a hint has spelt out, and that are hidden no longer."""


class RunOptions(NamedTuple):
    """What a run is given at its start, besides the seed."""

    arc: str | None
    director: bool
    avoid: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The whole simulation, but for its pack."""

    seed: int
    story: Annotated[History, Field(min_length=1)]
    motion: Motion
    arc: str | None = None
    ticks: Annotated[int, Field(ge=0)] = 0
    finished: bool = False
    rewinds: Mapping[str, int] = field(default_factory=dict)
    hints: Annotated[int, Field(ge=0)] = 0
    """How many were asked for since the last turn."""
    director: bool = True
    """False turns off re-planning, adapting and all events. Dead ends are mended all the same."""
    avoid: tuple[str, ...] = ()
    """Rules that the player met in earlier runs."""
    dead_ends: tuple[DeadEnd, ...] = ()
    attention: Attention = Attention()
    errands: Mapping[str, NpcTask] = field(default_factory=dict)
    """The latest task of each character in the present area."""

    @property
    def endless(self) -> bool:
        return self.story[-1].site is not None
