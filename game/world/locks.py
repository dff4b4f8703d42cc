"""An area's locks on the ground: which gates are open, and in which region a thing belongs."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from random import Random

from game.pack.locks.map_regions import find_regions
from game.pack.locks.model import LockGraph
from game.pack.model import Area, Pack
from game.rules.apply import Thing, holds, matches
from game.rules.state import RuleState
from game.world.grid import NO_REGION, Cell, Grid, PlacedGate, centre, coded
from game.world.placement import PlacementRequest
from game.world.text_map import read_map


def drawn_grid(pack: Pack, area: Area) -> Grid:
    """A drawn map with its regions and gates."""
    grid = read_map(area)
    if area.ward is None:
        return grid
    found = find_regions(area, pack.locks)
    gates = tuple(
        PlacedGate(link.near, link.far, link.lock, pack.locks[link.lock].barrier, cells, cells[0])
        for link, cells in zip(found.links, found.cells, strict=True)
    )
    regions = ((found.regions.get((x, y), NO_REGION) for x in range(grid.width)) for y in range(grid.height))
    barred = {cell for gate in gates for cell in gate.cells}
    legend = tuple(entry for entry in grid.legend if entry[1] not in barred)
    return replace(grid, gates=gates, region_rows=coded(regions), legend=legend)


def built_for(grid: Grid, ward: LockGraph | None) -> bool:
    """Whether the map's gates are the ward's."""
    links = ward.links if ward else ()
    return [(gate.lock, gate.far) for gate in grid.gates] == [(link.lock, link.far) for link in links]


def open_gates(pack: Pack, area: Area, grid: Grid, situation: RuleState, exit_open: bool) -> frozenset[int]:
    """A gate that has been opened never shuts. One that no rule could open, the pack having changed, is open;
    and so is the way out of an area whose goal held on arrival."""
    ward, things = area.ward, situation.things
    if ward is None or not built_for(grid, ward):
        return frozenset(range(len(grid.gates)))
    way_out = map(ward.way_in, ward.way_to(ward.exit) if exit_open else ())
    return frozenset(way_out).union(
        index
        for index, (thing, rules, opened) in enumerate(ward.openings)
        if set(rules).intersection(situation.done)
        or holds(pack, things, [opened])
        or not holds(pack, things, [thing])
    )


def shut_cells(grid: Grid, opened: Collection[int]) -> list[Cell]:
    return [cell for index, gate in enumerate(grid.gates) if index not in opened for cell in gate.cells]


def homes_of(pack: Pack, ward: LockGraph, grid: Grid, thing: Thing) -> list[int]:
    """The regions where it is safe to put the thing: those with a letter for it, if there are any."""
    allowed = ward.homes.get(thing.item) or [region for region in ward.regions if region not in ward.nooks]
    kinds = pack.items[thing.item].kinds
    lettered = (grid.region(*cell) for kind, cell in grid.legend if kind in kinds)
    return [region for region in lettered if region in allowed] or list(allowed)


def assign_regions(
    pack: Pack,
    area: Area,
    grid: Grid,
    things: Iterable[Thing],
    wants: Sequence[PlacementRequest],
    rng: Random,
) -> list[PlacementRequest]:
    """Those things' wants, with each lock's thing at its gate and a region for each that has no place."""
    ward = area.ward
    if ward is None or not built_for(grid, ward):
        return list(wants)
    posts = {
        opening.thing: centre(gate.post) for opening, gate in zip(ward.openings, grid.gates, strict=True)
    }
    finds = [(term, ward.nooks[index % len(ward.nooks)]) for index, term in enumerate(area.finds)]
    used: list[tuple[str, int]] = []
    found = []
    for thing, want in zip(things, wants, strict=True):
        if term := next((term for term in posts if matches(pack, thing, term)), None):
            want = replace(want, at=posts.pop(term))
        elif want.at is None and want.near is None:
            homes = homes_of(pack, ward, grid, thing)
            find = next((find for find in finds if matches(pack, thing, find[0])), None)
            if find and thing.item not in ward.homes:
                finds.remove(find)
                homes = [find[1]]
            elif area.map and len(spare := _less(homes, (r for item, r in used if item == thing.item))):
                homes = spare
            want = replace(want, region=rng.choice(homes))
            used.append((thing.item, want.region or 0))
        found.append(want)
    return found


def _less(homes: Sequence[int], taken: Iterable[int]) -> list[int]:
    """Twins share out their letters, one each."""
    left = list(homes)
    for region in taken:
        if region in left:
            left.remove(region)
    return left
