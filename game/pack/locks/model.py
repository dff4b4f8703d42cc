"""Locks as written, and an area's graph of locks for one seed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.terms import Prose, SourceLocation, Term
from game.pack.tiles import Barrier


@dataclass(frozen=True, slots=True)
class Lock:
    """A kind of barrier and what opens it. `LockSpec` describes the fields."""

    id: str
    barrier: Barrier
    thing: str
    """The item that stands in the barrier."""
    key: tuple[Term, ...]
    uses_up: bool
    action: str
    affect: Point
    text: Prose
    again: Prose
    hint: Prose
    rule: str | None
    """The ordinary rule that opens it, if the pack has written one."""
    place: SourceLocation


class LockEdge(NamedTuple):
    """One lock between two regions."""

    near: int
    far: int
    lock: str
    name: str
    """Unique in the pack, and the same for every seed."""


class Opening(NamedTuple):
    """The thing and the rules that stand for one `LockEdge`."""

    thing: Term
    rules: tuple[str, ...]
    """Any of them opens it."""
    opened: Term
    """What holds from then on."""


@dataclass(frozen=True, slots=True)
class LockGraph:
    """An area's regions, and what may stand in each. Region 0 has the start."""

    links: tuple[LockEdge, ...]
    """The locks. The first to have a region as its `far` is that region's entrance."""
    exit: int
    nooks: tuple[int, ...] = ()
    """Optional regions, which a layout may hang from any other."""
    openings: tuple[Opening, ...] = ()
    """One for each link."""
    homes: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The regions where a thing of an item may be put. An item that is not listed may be anywhere."""

    @property
    def regions(self) -> range:
        return range(1 + max((link.far for link in self.links), default=0))

    def way_to(self, region: int) -> list[int]:
        """The regions that are entered on the way from the start to this one."""
        if region == 0:
            return []
        return [*self.way_to(self.links[self.way_in(region)].near), region]

    def way_in(self, region: int) -> int:
        """The index of the link that is the region's entrance."""
        return next(index for index, link in enumerate(self.links) if link.far == region)

    def is_shortcut(self, link: LockEdge) -> bool:
        return link.far == 0 or self.links[self.way_in(link.far)].near != link.near
