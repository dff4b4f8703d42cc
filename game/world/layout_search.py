"""Laying out an area that has locks: several candidates are made, and the evaluators pick one."""

from __future__ import annotations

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
_TO_A_LAND = 2
"""Candidates that share their land, and differ in where things stand."""
_COST = 100
"""What placing and walking one counts as, in the search's nodes."""


class Layout(NamedTuple):
    grid: Grid
    places: dict[str, Position]
    tour: evaluators.Tour


@dataclass(frozen=True, slots=True)
class LayoutRequest:
    """What is to be laid out."""

    pack: Pack
    area: Area
    situation: RuleState
    bag: Collection[str]
    steps: Sequence[Step]
    wants: Sequence[PlacementRequest]
    """One for each thing on the ground. Followers are put by the start."""
    mood: Point


def best_layout(order: LayoutRequest, rng: Random) -> Work[Layout]:
    made = yield from candidates(order, rng)
    specs = _specs(order)
    weights = {name: value for spec in specs for name, value in spec.weights.items()}
    aims = {name: value for spec in specs for name, value in spec.aims.items()}
    return made[evaluators.best([each.tour for each in made], evaluators.tuned(weights, aims))]


def candidates(order: LayoutRequest, rng: Random) -> Work[list[Layout]]:
    """Every one is sound, whatever its score."""
    pack, area, ward = order.pack, order.area, order.area.ward
    assert ward is not None
    count = next((spec.candidates for spec in reversed(_specs(order)) if spec.candidates), _CANDIDATES)
    kinds = {kind for spec in _specs(order) for kind in spec.guards}
    guards = [want.id for want in order.wants if kinds.intersection(want.kinds) and not want.roams]
    stops = itinerary(pack, ward, order.situation, order.bag, order.steps)
    made: list[Layout] = []
    for number in range(count):
        if area.map and not number:
            bare = locks.drawn_grid(pack, area)
        elif not area.map and number % _TO_A_LAND == 0:
            graph = _graph(pack, ward, rng)
            bare = yield from land.generate(pack, area, graph, rng, order.mood, len(order.wants))
        grid, places = _furnished(order, bare, rng)
        if guards and not area.map and number % 2:
            keys = [places[stop.thing] for stop in stops if stop.keys]
            grid, places = _guarded(order, grid, places, guards, keys, rng)
        made.append(Layout(grid, places, tour(grid, places, stops, guards, order.mood)))
        yield _COST
    return [each for each in made if each.grid.gates] or made


def _specs(order: LayoutRequest) -> list[LayoutSpec]:
    return [spec for spec in (order.pack.layout, order.area.layout) if spec]


def _graph(pack: Pack, ward: LockGraph, rng: Random) -> RegionGraph:
    """Each nook hangs from a region that is reached before its lock is first opened on the way."""

    def near(link: LockEdge) -> int:
        if link.far not in ward.nooks:
            return link.near
        return rng.randint(
            0, next((it.near for it in ward.links[: ward.exit] if it.lock == link.lock), ward.exit)
        )

    gates = (Gate(near(link), link.far, link.lock, pack.locks[link.lock].barrier) for link in ward.links)
    return RegionGraph(len(ward.regions), ward.exit, tuple(gates), ward.nooks)


def _furnished(order: LayoutRequest, grid: Grid, rng: Random) -> tuple[Grid, dict[str, Position]]:
    start = centre(grid.start)
    things = [order.situation.things[want.id] for want in order.wants]
    wants = [
        replace(want, near=start) if thing.follows else want
        for thing, want in zip(things, order.wants, strict=True)
    ]
    return place(grid, locks.assign_regions(order.pack, order.area, grid, things, wants, rng), start, rng)


def _guarded(
    order: LayoutRequest,
    grid: Grid,
    places: Mapping[str, Position],
    guards: Sequence[str],
    keys: Sequence[Position],
    rng: Random,
) -> tuple[Grid, dict[str, Position]]:
    """The same, with a guard moved to each key that lies in a region where it may stand."""
    assert order.area.ward is not None
    posted: dict[str, Position] = {}
    for key in keys:
        for guard in guards:
            homes = locks.homes_of(order.pack, order.area.ward, grid, order.situation.things[guard])
            if guard not in posted and places[guard] not in keys and grid.region(*cell_of(key)) in homes:
                posted[guard] = key
                break
    wants = [
        replace(want, near=posted[want.id]) if want.id in posted else replace(want, at=places[want.id])
        for want in order.wants
    ]
    return place(grid, wants, centre(grid.start), rng)
