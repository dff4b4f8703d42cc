"""The regions of a drawn map, found by flooding it with its locks shut."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.pack.locks.model import Lock, LockEdge
from game.pack.maps import Cell, flood, neighbours
from game.pack.model import Area
from game.pack.tiles import EXIT, START, Tile

_SOLID = frozenset(tile.value for tile in Tile if tile.solid)


class MapRegions(NamedTuple):
    """A drawn map's regions by cell, the region of its exit, and the locks between them."""

    regions: Mapping[Cell, int]
    exit: int
    links: tuple[LockEdge, ...]
    cells: tuple[tuple[Cell, ...], ...]
    """The cells of each link, beginning with one that can be reached from its near side."""


class MapRegionsError(ValueError):
    """A lock is drawn so that it does not divide the map properly."""

    def __init__(self, cell: Cell, fault: str) -> None:
        super().__init__(f"the lock in row {cell[1] + 1}, column {cell[0] + 1} {fault}")


def find_regions(area: Area, locks: Mapping[str, Lock]) -> MapRegions:
    """Divide a map at its gates. Raises `MapRegionsError` unless each gate parts two regions.

    Touching letters of one lock's thing are one gate.
    """
    lock_of = {locks[name].thing: name for name in area.locks}
    letters = tuple((letter, lock_of[item]) for letter, item in area.legend.items() if item in lock_of)
    return _regions(area.id, area.map, letters)


@lru_cache(maxsize=128)
def _regions(area: str, rows: tuple[str, ...], letters: tuple[tuple[str, str], ...]) -> MapRegions:
    signs = {(x, y): s for y, row in enumerate(rows) for x, s in enumerate(row) if s not in _SOLID}
    lock_at = dict(letters)
    barred = {cell: lock_at[sign] for cell, sign in signs.items() if sign in lock_at}
    (start,), exits = ([cell for cell, s in signs.items() if s == marker] for marker in (START, EXIT))
    ground = signs.keys() - barred.keys() - set(exits)
    found = [flood(start, ground)]
    regions = dict.fromkeys(found[0], 0)
    links: list[LockEdge] = []
    gates: list[tuple[Cell, ...]] = []
    for near, cells in enumerate(found):  # grows as gates lead to more
        for touched in sorted(neighbours(cells) & barred.keys()):
            if any(touched in gate for gate in gates):
                continue
            lock = barred[touched]
            gate = flood(touched, {cell for cell, other in barred.items() if other == lock})
            beyond = (neighbours(gate) & ground) - cells
            if not beyond:
                raise MapRegionsError(touched, "shuts nothing off; close the ways round it with ~ T # or %")
            if min(beyond) not in regions:
                found.append(flood(min(beyond), ground))
                regions |= dict.fromkeys(found[-1], len(found) - 1)
            far = regions[min(beyond)]
            if not beyond <= found[far]:
                raise MapRegionsError(touched, "touches more than two regions; draw it as two locks, apart")
            count = sum(link.lock == lock for link in links)
            links.append(LockEdge(near, far, lock, link_name(lock, area, count)))
            fronts = sorted(gate & neighbours(cells))
            post = fronts[len(fronts) // 2]
            gates.append((post, *sorted(gate - {post})))
    doorsteps = [regions[cell] for cell in neighbours(exits) if cell in regions]
    if not doorsteps or len(set(doorsteps)) > 1:
        which, them = ("all the exits", "them") if exits[1:] else ("the exit", "it")
        raise MapRegionsError(
            min(barred), f"must leave {which} in one region, with open ground beside {them}"
        )
    return MapRegions(regions, doorsteps[0], tuple(links), tuple(gates))


def link_name(lock: str, area: str, earlier: int) -> str:
    return f"{lock}@{area}.{earlier + 1}" if earlier else f"{lock}@{area}"
