"""How a run gets from area to area: the interface that `story` and `endless.progression` implement."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.pack.model import Area, Pack
from game.sim.commands import Grow, MarkGate
from game.sim.decision_records import HistoryRewrite
from game.sim.endless.quest import Quest
from game.sim.history import AreaVisit, History, RunOptions, Snapshot
from game.world.grid import Cell, Position
from game.world.terrain import Terrain


class Exit(NamedTuple):
    """An open way out of an area. `to` is the next area's id, or None if the story ends there."""

    position: Position
    to: str | None


class Progression(Protocol):
    """The order of a run's areas and the ways between them. It may cache, but holds nothing to be saved."""

    seamless: bool
    """Whether areas adjoin, so that the player walks into the next at will and without a stop."""

    def begin(self, pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
        """A new run. Raises NoPuzzleError if its first area has no legal puzzle."""

    def exits(self, pack: Pack, visit: AreaVisit) -> Sequence[Exit]:
        """The exits that are open. Seamless areas have none."""

    def way_out(self, pack: Pack, history: History, seed: int) -> Position:
        """Where a hint or a bot heads once the goal is met."""

    def is_leaving(self, visit: AreaVisit, position: Position) -> bool:
        """Whether a player who stands there has stepped out of the area."""

    def leave(
        self, pack: Pack, run: Snapshot, to: str | None, places: Mapping[str, Position]
    ) -> HistoryRewrite:
        """Enter the area that an exit leads `to`. `places` is where things stand in the one being left."""

    def plan_ahead(self, pack: Pack, run: Snapshot, nodes: int) -> bool:
        """Do some of the work of `leave`, for a run that leaves now. True if none is left."""

    def left_at(self, pack: Pack, history: History, index: int) -> Position:
        """Where the player stepped out of that visit."""

    def restart(self, pack: Pack, run: Snapshot, seed: int | None) -> HistoryRewrite:
        """Begin the present visit again with a fresh puzzle, from `seed` if one is given."""

    def rescore(
        self, pack: Pack, run: Snapshot, *, salvage: bool = False, before: Pack | None = None
    ) -> HistoryRewrite:
        """The history under changed content. With `salvage`, it never stops short of the present.

        `before` is the pack that it was played under, which may save work.
        """

    def prepare(self, pack: Pack, run: Callable[[], Snapshot]) -> Grow | MarkGate | None:
        """Do one tick's work on what lies ahead. Returns a change to the world when one is due."""

    def quest(self, pack: Pack, history: History, seed: int) -> Quest | None:
        """The land so far and its locks, where areas are chunks of one map."""

    def terrain(self, pack: Pack, history: History, seed: int, solids: Collection[Cell]) -> Terrain:
        """The ground that the player can walk on now."""

    def origin(self, visit: AreaVisit) -> Position:
        """Where the corner of a visit's map lies in the world."""

    def for_planning(self, pack: Pack, visit: AreaVisit) -> Pack:
        """The pack with the visit's target, and only the areas that may follow it."""

    def upcoming(self, pack: Pack, visit: AreaVisit) -> Sequence[Area]:
        """The areas to come after it, by the longest route."""

    def fraction_done(self, pack: Pack, visit: AreaVisit) -> float:
        """How much of the story has been played, from 0 to 1."""

    def caption(self, pack: Pack, visit: AreaVisit) -> str:
        """A visit's place in the run, such as "Place 2 of 6"."""
