"""Laying out an area that has locks: candidates are made and improved, and the evaluators pick one."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.locks import evaluators
from game.pack.locks.specs import LayoutSpec
from game.pack.model import Area, Pack
from game.puzzle.jobs import Work
from game.rules.apply import Step
from game.rules.state import RuleState
from game.world import land, layout_shape, locks
from game.world.grid import Cell, Grid, Position, cell_of, centre
from game.world.land.shape import LandShape
from game.world.layout_draft import LayoutDraft
from game.world.placement import PlacementRequest, place
from game.world.walkthrough import Walkthrough, itinerary

_CANDIDATES = 12
_PLOTS = 45
"""How many plots of land may be generated for a hundred candidates of one region."""
_FIRST_MOVES = 15
"""How many moves are tried on each new map, for each region. The best map gets one more per candidate."""
_COST = 100
"""The cost of placing or improving one candidate, in search nodes."""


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
    """The best layout that is found. It is playable, whatever its score."""
    search = _LayoutSearch(request, rng)
    return (yield from search.on_drawn_map() if request.area.map else search.on_generated_land())


def evaluators_for(pack: Pack, area: Area) -> dict[str, evaluators.Evaluator]:
    weights = {name: value for spec in _specs(pack, area) for name, value in spec.weights.items()}
    aims = {name: value for spec in _specs(pack, area) for name, value in spec.aims.items()}
    if area.indoors and not area.map:
        weights = {"arc_fit": 0.0} | weights  # rooms are all about as close
    return evaluators.tuned(weights, aims)


def _specs(pack: Pack, area: Area) -> list[LayoutSpec]:
    return [spec for spec in (pack.layout, area.layout) if spec]


class _LayoutSearch:
    def __init__(self, request: LayoutRequest, rng: Random) -> None:
        pack, area, specs = request.pack, request.area, _specs(request.pack, request.area)
        assert area.ward is not None
        self._request, self._graph, self._rng = request, area.ward, rng
        self._count = next((spec.candidates for spec in reversed(specs) if spec.candidates), _CANDIDATES)
        self._evaluators = evaluators_for(pack, area)
        kinds = {kind for spec in specs for kind in spec.guards}
        self._guards = [it.id for it in request.placements if kinds.intersection(it.kinds) and not it.roams]
        self._stops = itinerary(pack, area.ward, request.state, request.bag, request.steps)

    def on_drawn_map(self) -> Work[Layout]:
        bare, made = locks.drawn_grid(self._request.pack, self._request.area), []
        for _ in range(self._count):
            made.append(self._measured(*self._with_things(bare)))
            yield _COST
        made = [each for each in made if each.grid.gates] or made
        return made[evaluators.best([each.tour for each in made], self._evaluators)]

    def on_generated_land(self) -> Work[Layout]:
        """Make a few maps, each shaped by what the last one missed. Stop at one that reaches every aim."""
        request, rng, regions = self._request, self._rng, len(self._graph.regions)
        shape = layout_shape.first_shape(request.area, self._stops, request.mood, self._evaluators)
        made: list[tuple[LayoutDraft, Grid, dict[str, Position]]] = []
        plots_left = _PLOTS * self._count * regions // 100
        while not made or plots_left >= sum(shape.plots) + len(self._graph.nooks):
            plots_left -= sum(shape.plots) + len(self._graph.nooks)
            grid, places = self._with_things((yield from self._land(shape)))
            draft = LayoutDraft(
                self._walk(grid), _cells(places), self._homes(grid, places), self._evaluators, rng
            )
            draft.improve(min(_FIRST_MOVES, 3 * self._count) * regions)
            made.append((draft, grid, places))
            yield _COST
            if grid.gates and draft.cost == 0:
                break
            shape = layout_shape.next_shape(shape, draft.tour, self._evaluators)
        draft, grid, places = min(made, key=lambda it: (not it[1].gates, it[0].cost))
        draft.improve(self._count * regions)
        yield _COST
        moved = place(grid, [*map(draft.completed, request.placements)], centre(grid.start), rng)
        return self._measured(*moved) if moved[0].gates else self._measured(grid, places)

    def _land(self, shape: LandShape) -> Work[Grid]:
        pack, area, things = self._request.pack, self._request.area, len(self._request.placements)
        graph = layout_shape.region_graph(pack, self._graph, self._evaluators, self._rng)
        return land.generate(pack, area, graph, self._rng, self._request.mood, things, shape)

    def _with_things(self, grid: Grid) -> tuple[Grid, dict[str, Position]]:
        request, start = self._request, centre(grid.start)
        things = [request.state.things[entry.id] for entry in request.placements]
        placements = [
            replace(entry, near=start) if thing.follows else entry
            for thing, entry in zip(things, request.placements, strict=True)
        ]
        placements = locks.assign_regions(request.pack, request.area, grid, things, placements, self._rng)
        return place(grid, placements, start, self._rng)

    def _homes(self, grid: Grid, places: Mapping[str, Position]) -> dict[str, list[int]]:
        """The regions that each thing may be moved to. Locks, followers and what is on its letter stay."""
        fixed = {cell for _, cell in grid.legend} | {gate.post for gate in grid.gates}
        things = self._request.state.things
        return {
            key: locks.homes_of(self._request.pack, self._graph, grid, things[key])
            for key, at in places.items()
            if grid.gates and cell_of(at) not in fixed and not things[key].follows
        }

    def _walk(self, grid: Grid) -> Walkthrough:
        return Walkthrough(grid, self._stops, self._guards, self._request.mood)

    def _measured(self, grid: Grid, places: dict[str, Position]) -> Layout:
        return Layout(grid, places, self._walk(grid).tour(_cells(places)))


def _cells(places: Mapping[str, Position]) -> dict[str, Cell]:
    return {thing: cell_of(at) for thing, at in places.items()}
