"""An area as regions joined by gates, before it has any land."""

from dataclasses import dataclass
from typing import NamedTuple

from game.pack.tiles import Barrier


class Gate(NamedTuple):
    """The one way through a barrier between two regions."""

    near: int
    """The side that it is opened from."""
    far: int
    lock: str
    barrier: Barrier


@dataclass(frozen=True, slots=True)
class RegionGraph:
    """Regions joined by gates. Region 0 has the start.

    The first gate that has a region as its `far` is its entrance, and those gates form a tree. Any other gate
    is a shortcut.
    """

    regions: int = 1
    exit: int = 0
    gates: tuple[Gate, ...] = ()
    nooks: tuple[int, ...] = ()
    """Optional dead-end regions, which need room for only a thing or two."""

    def way_in(self, region: int) -> Gate | None:
        return next((gate for gate in self.gates if gate.far == region), None) if region else None
