"""How a seed parts the endless world's tiles into regions, before any barrier is chosen.

Each tile has a random height and belongs with its highest neighbour, if that is higher. So a region is one
peak and all that climbs to it: five tiles on average, always in one piece, and known without any land.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.streams import stream
from game.world.grid import Cell, beside, flood

TilePair = tuple[Cell, Cell]
"""Two tiles that touch, the west or north one first. It names the edge between them."""


class Closure(NamedTuple):
    """What closes an edge: a lock's barrier, with or without a gate in it."""

    lock: str
    gated: bool


def pair_of(one: Cell, other: Cell) -> TilePair:
    return (one, other) if one < other else (other, one)


def next_to(at: Cell, side: Cell) -> Cell:
    return at[0] + side[0], at[1] + side[1]


def side_of(at: Cell, other: Cell) -> Cell:
    return other[0] - at[0], other[1] - at[1]


@lru_cache(maxsize=4096)
def _height(seed: int, at: Cell) -> float:
    """The first tile is the highest of all, which gives its region room for a key."""
    return 1 if at == (0, 0) else stream(seed, "region", *at).random()


@lru_cache(maxsize=4096)
def region_of(seed: int, at: Cell) -> Cell:
    """A region is named for its peak."""
    highest = max((at, *beside(at)), key=lambda tile: _height(seed, tile))
    return at if highest == at else region_of(seed, highest)


class _Members:
    def __init__(self, seed: int, region: Cell) -> None:
        self._seed, self._region = seed, region

    def __contains__(self, tile: object) -> bool:
        return region_of(self._seed, tile) == self._region


def outline(seed: int, at: Cell) -> Iterator[TilePair]:
    """The edges round a tile's region."""
    region = region_of(seed, at)
    members = flood(region, _Members(seed, region))
    return (pair_of(tile, near) for tile in members for near in beside(tile) if near not in members)


@lru_cache(maxsize=1024)
def border(seed: int, pair: TilePair) -> tuple[TilePair, ...]:
    """All the edges between the regions of two tiles, in order. None if they are of one region."""
    regions = {region_of(seed, tile) for tile in pair}
    edges = outline(seed, pair[0]) if len(regions) == 2 else ()
    return tuple(sorted(edge for edge in edges if {region_of(seed, tile) for tile in edge} == regions))


@lru_cache(maxsize=1024)
def way_outward(seed: int, at: Cell) -> TilePair:
    """The edge of a tile's region that leads farthest from the start. Such edges lead on for ever."""
    return max(outline(seed, region_of(seed, at)), key=lambda pair: max(map(abs, (*pair[0], *pair[1]))))
