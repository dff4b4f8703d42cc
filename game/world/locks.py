"""An area's locks on its map: which gates are open, and in which region a thing belongs."""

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


def gates_match(grid: Grid, graph: LockGraph | None) -> bool:
    """Whether the map's gates match the links of the lock graph."""
    links = graph.links if graph else ()
    return [(gate.lock, gate.far) for gate in grid.gates] == [(link.lock, link.far) for link in links]


def open_gates(pack: Pack, area: Area, grid: Grid, state: RuleState, exit_open: bool) -> frozenset[int]:
    """The indexes of the open gates. A gate that has been opened never shuts.

    Also open are a gate that no rule could open, because the pack has changed, and the gates on the way to
    the exit of an area whose goal held on arrival.
    """
    graph, things = area.ward, state.things
    if graph is None or not gates_match(grid, graph):
        return frozenset(range(len(grid.gates)))
    way_out = map(graph.way_in, graph.way_to(graph.exit) if exit_open else ())
    return frozenset(way_out).union(
        index
        for index, (thing, rules, opened) in enumerate(graph.openings)
        if set(rules).intersection(state.done)
        or holds(pack, things, [opened])
        or not holds(pack, things, [thing])
    )


def shut_cells(grid: Grid, opened: Collection[int]) -> list[Cell]:
    return [cell for index, gate in enumerate(grid.gates) if index not in opened for cell in gate.cells]


def homes_of(pack: Pack, graph: LockGraph, grid: Grid, thing: Thing) -> list[int]:
    """The regions where the thing may safely be put. If any has a legend letter for it, only those."""
    allowed = graph.homes.get(thing.item) or [region for region in graph.regions if region not in graph.nooks]
    kinds = pack.items[thing.item].kinds
    lettered = (grid.region(*cell) for kind, cell in grid.legend if kind in kinds)
    return [region for region in lettered if region in allowed] or list(allowed)


def assign_regions(
    pack: Pack,
    area: Area,
    grid: Grid,
    things: Iterable[Thing],
    requests: Sequence[PlacementRequest],
    rng: Random,
) -> list[PlacementRequest]:
    """Complete the things' requests: a lock's thing goes to its gate, and any other unplaced to a region."""
    graph = area.ward
    if graph is None or not gates_match(grid, graph):
        return list(requests)
    posts = {
        opening.thing: centre(gate.post) for opening, gate in zip(graph.openings, grid.gates, strict=True)
    }
    finds = [(term, graph.nooks[index % len(graph.nooks)]) for index, term in enumerate(area.finds)]
    used: list[tuple[str, int]] = []
    found = []
    for thing, request in zip(things, requests, strict=True):
        if term := next((term for term in posts if matches(pack, thing, term)), None):
            request = replace(request, at=posts.pop(term))
        elif request.at is None and request.near is None:
            homes = homes_of(pack, graph, grid, thing)
            find = next((find for find in finds if matches(pack, thing, find[0])), None)
            if find and thing.item not in graph.homes:
                finds.remove(find)
                homes = [find[1]]
            elif area.map and (spare := _without(homes, (r for item, r in used if item == thing.item))):
                homes = spare
            request = replace(request, region=rng.choice(homes))
            used.append((thing.item, request.region or 0))
        found.append(request)
    return found


def _without(homes: Sequence[int], taken: Iterable[int]) -> list[int]:
    """`homes` with one entry removed for each of `taken`, so that like things get a legend letter each."""
    left = list(homes)
    for region in taken:
        if region in left:
            left.remove(region)
    return left
