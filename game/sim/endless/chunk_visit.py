"""What a visit of the endless journey holds besides its puzzle. It is stored, like the rest of a history."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.affect.plane import Point
from game.pack.model import Pack
from game.pack.routes import THE_END
from game.world.grid import Cell, Grid, Position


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


def with_only_area(pack: Pack, area: str, target: Point | None) -> Pack:
    """The pack as one stretch sees it: a single area, with the stretch's target under any arc."""
    only = {area: replace(pack.areas[area], target=target, exits=THE_END)}
    return replace(pack, areas=only, shapes={}, follows_arcs=False)
