"""What a visit of the endless journey holds besides its puzzle. It is stored, like the rest of a history."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.affect.plane import Point
from game.pack.model import Pack
from game.pack.routes import THE_END, AreaExit
from game.world.endless_regions import TilePair
from game.world.grid import Cell, Grid, Position


@dataclass(frozen=True, slots=True)
class Leg:
    """What one stay added to the quest."""

    walked: int = 0
    """In cells, straight from each deed to the next, with something more for each gate that was met."""
    opened: tuple[TilePair, ...] = ()
    """The gates that the player opened."""
    won: tuple[str, ...] = ()
    """The locks whose keys they won."""


@dataclass(frozen=True, slots=True)
class ChunkVisit:
    """One stay in a stretch. Coming back to a stretch begins a new visit there."""

    at: Cell
    """The tile's place in the world."""
    number: int
    """Stretches are counted from 1, in the order that they were first entered."""
    again: bool = False
    came: Position = (0, 0)
    """Where the player stepped off the tile before, counted from that tile."""
    behind: Mapping[str, Position] = field(default_factory=dict)
    """What stayed on the tile before, and where."""
    grown: tuple[tuple[Cell, Grid], ...] = ()
    """The tiles that came to be during this stay."""
    key: str | None = None
    """The lock whose key this stretch's puzzle wins. On a return it is set only if that is still to do."""
    met: tuple[TilePair, ...] = ()
    """The gates first seen during this stay."""
    gave_way: tuple[TilePair, ...] = ()
    """The gates that opened of themselves during it, as no other way was left."""
    before: Leg | None = None
    """The stay before, if the world has locks."""


def exits_for(pack: Pack, key: str | None) -> tuple[AreaExit, ...]:
    """A stretch that holds a lock's key is planned as if its exit wanted that key."""
    return (AreaExit(None, pack.locks[key].key),) if key is not None and key in pack.locks else THE_END


def with_only_area(pack: Pack, area: str, target: Point | None, key: str | None) -> Pack:
    """The pack as one stretch sees it: a single area, with the stretch's target under any arc."""
    only = {area: replace(pack.areas[area], target=target, exits=exits_for(pack, key))}
    return replace(pack, areas=only, shapes={}, follows_arcs=False)
