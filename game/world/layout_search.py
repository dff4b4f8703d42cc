"""Laying out an area that has locks: several candidates are made, and the evaluators pick one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.locks import evaluators
from game.pack.locks.model import LockEdge, LockGraph
from game.pack.locks.specs import LayoutSpec
from game.pack.model import Area, Pack
from game.puzzle.jobs import Work
from game.rules.apply import Step
from game.rules.state import RuleState
from game.world import land, locks
from game.world.grid import Grid, Position, cell_of, centre
from game.world.placement import PlacementRequest, place
from game.world.regions import Gate, RegionGraph
from game.world.walkthrough import itinerary, tour

_CANDIDATES = 12
_PER_MAP = 2
"""How many candidates share one generated map, and differ only in where things stand."""
_COST = 100
"""The cost of placing and walking one candidate, in search nodes."""


class Layout(NamedTuple):
    """One candidate: a map, where things stand on it, and the measures of a walk through it."""

    grid: Grid
    places: dict[str, Position]
    tour: evaluators.Tour


@dataclass(frozen=True, slots=True)
class LayoutRequest:
    """An area to lay out, with its state on arrival, its puzzle's steps and its target affect."""

    pack: Pack
    area: Area
    state: RuleState
    bag: Collection[str]
    steps: Sequence[Step]
    placements: Sequence[PlacementRequest]
    """One for each thing on the ground. Followers are put by the start."""
    mood: Point


def best_layout(request: LayoutRequest, rng: Random) -> Work[Layout]:
    made = yield from candidates(request, rng)
    specs = _specs(request)
    weights = {name: value for spec in specs for name, value in spec.weights.items()}
    aims = {name: value for spec in specs for name, value in spec.aims.items()}
    return made[evaluators.best([each.tour for each in made], evaluators.tuned(weights, aims))]


def candidates(request: LayoutRequest, rng: Random) -> Work[list[Layout]]:
    """Make the candidate layouts. Every one is playable, whatever its score."""
    pack, area, lock_graph = request.pack, request.area, request.area.ward
    assert lock_graph is not None
    count = next((spec.candidates for spec in reversed(_specs(request)) if spec.candidates), _CANDIDATES)
    kinds = {kind for spec in _specs(request) for kind in spec.guards}
    guards = [entry.id for entry in request.placements if kinds.intersection(entry.kinds) and not entry.roams]
    stops = itinerary(pack, lock_graph, request.state, request.bag, request.steps)
    made: list[Layout] = []
    for number in range(count):
        if area.map and not number:
            bare = locks.drawn_grid(pack, area)
        elif not area.map and number % _PER_MAP == 0:
            graph = _region_graph(pack, lock_graph, rng)
            bare = yield from land.generate(pack, area, graph, rng, request.mood, len(request.placements))
        grid, places = _with_things(request, bare, rng)
        if guards and not area.map and number % 2:
            keys = [places[stop.thing] for stop in stops if stop.keys]
            grid, places = _with_guards(request, grid, places, guards, keys, rng)
        made.append(Layout(grid, places, tour(grid, places, stops, guards, request.mood)))
        yield _COST
    return [each for each in made if each.grid.gates] or made


def _specs(request: LayoutRequest) -> list[LayoutSpec]:
    return [spec for spec in (request.pack.layout, request.area.layout) if spec]


def _region_graph(pack: Pack, graph: LockGraph, rng: Random) -> RegionGraph:
    """The region graph, with each nook joined to a region that is reached before its lock is first opened."""

    def near(link: LockEdge) -> int:
        if link.far not in graph.nooks:
            return link.near
        last = next((it.near for it in graph.links[: graph.exit] if it.lock == link.lock), graph.exit)
        return rng.randint(0, last)

    gates = (Gate(near(link), link.far, link.lock, pack.locks[link.lock].barrier) for link in graph.links)
    return RegionGraph(len(graph.regions), graph.exit, tuple(gates), graph.nooks)


def _with_things(request: LayoutRequest, grid: Grid, rng: Random) -> tuple[Grid, dict[str, Position]]:
    start = centre(grid.start)
    things = [request.state.things[entry.id] for entry in request.placements]
    placements = [
        replace(entry, near=start) if thing.follows else entry
        for thing, entry in zip(things, request.placements, strict=True)
    ]
    placements = locks.assign_regions(request.pack, request.area, grid, things, placements, rng)
    return place(grid, placements, start, rng)


def _with_guards(
    request: LayoutRequest,
    grid: Grid,
    places: Mapping[str, Position],
    guards: Sequence[str],
    keys: Sequence[Position],
    rng: Random,
) -> tuple[Grid, dict[str, Position]]:
    """Place the things again, with a guard moved to each key that lies in a region where it may stand."""
    assert request.area.ward is not None
    posted: dict[str, Position] = {}
    for key in keys:
        for guard in guards:
            homes = locks.homes_of(request.pack, request.area.ward, grid, request.state.things[guard])
            if guard not in posted and places[guard] not in keys and grid.region(*cell_of(key)) in homes:
                posted[guard] = key
                break
    placements = [
        replace(entry, near=posted[entry.id]) if entry.id in posted else replace(entry, at=places[entry.id])
        for entry in request.placements
    ]
    return place(grid, placements, centre(grid.start), rng)
