"""Improving a layout on one generated map, by moving the things that the plan visits."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random

from game.pack.locks.evaluators import Evaluator, KeyFind
from game.world.grid import Cell, centre, squared_gap
from game.world.layout_score import Scorer
from game.world.layout_shape import aim_of
from game.world.layout_spots import spots_by_region
from game.world.placement import PlacementRequest
from game.world.walkthrough import Walkthrough

_APART = 16
"""The least squared distance to which visited things are moved, or what is fetched would lie by its use."""


class LayoutDraft:
    """Where things are to stand on one map, with a guard by each key, and the walk that results."""

    def __init__(
        self,
        walk: Walkthrough,
        cells: Mapping[str, Cell],
        homes: Mapping[str, Collection[int]],
        evaluators: Mapping[str, Evaluator],
        rng: Random,
    ) -> None:
        """`cells` has where each thing begins, and `homes` the regions of those that may be moved."""
        self._walk, self._rng = walk, rng
        self._posts = _posts(walk, cells, homes) if aim_of(evaluators, "guarded_key") else {}
        self._spots = _spots(walk, homes, self._posts, rng)
        self._untried: list[tuple[str, Cell]] = []
        keys = [
            KeyFind(gate.lock, 0, 0, stop.thing in self._posts.values())
            for stop in walk.stops
            for index, gate in enumerate(walk.grid.gates)
            if index in stop.keys
        ]
        self._scorer = Scorer(evaluators, [gate.lock for gate in walk.grid.gates], keys)
        self._cells = self._guarded(cells)
        self.tour = walk.tour(self._cells)
        self.cost = self._scorer.cost(self.tour)

    def improve(self, moves: int) -> None:
        """Try so many moves, or until every aim is reached. Those that do no harm are kept."""
        for _ in range(moves if self._spots else 0):
            if self.cost == 0:
                return
            if not self._untried:
                self._untried = [(thing, spot) for thing, spots in self._spots.items() for spot in spots]
                self._rng.shuffle(self._untried)
            self._try(*self._untried.pop())

    def completed(self, request: PlacementRequest) -> PlacementRequest:
        """A thing's request for its place. One that a moved thing has crowded out goes elsewhere."""
        cell = self._cells[request.id]
        if request.id in self._posts:
            return replace(request, near=centre(cell))
        taken = any(self._cells[thing] == cell for thing in self._spots)
        if taken and request.id not in self._spots and not request.roams:
            return replace(request, region=self._walk.grid.region(*cell))
        return replace(request, at=centre(cell))

    def _try(self, thing: str, spot: Cell) -> None:
        if any(squared_gap(self._cells[other], spot) < _APART for other in self._spots if other != thing):
            return
        cells = self._guarded({**self._cells, thing: spot})
        if self._scorer.cost(self._walk.tour(cells, self.tour.closeness)) <= self.cost:
            tour = self._walk.tour(cells)
            if (cost := self._scorer.cost(tour)) <= self.cost:
                self._cells, self.tour, self.cost = cells, tour, cost

    def _guarded(self, cells: Mapping[str, Cell]) -> dict[str, Cell]:
        """Until they are placed, guards count as standing on their keys."""
        return {**cells, **{guard: cells[key] for guard, key in self._posts.items()}}


def _posts(
    walk: Walkthrough, cells: Mapping[str, Cell], homes: Mapping[str, Collection[int]]
) -> dict[str, str]:
    """For each guard that can have one, the thing that gives the key which it is to stand by."""
    posts: dict[str, str] = {}
    keys = dict.fromkeys(stop.thing for stop in walk.stops if stop.keys)
    for key in keys:
        region = walk.grid.region(*cells[key])
        free = (
            it for it in walk.guards if it not in posts and it not in keys and region in homes.get(it, ())
        )
        if guard := next(free, None):
            posts[guard] = key
    return posts


def _spots(
    walk: Walkthrough, homes: Mapping[str, Collection[int]], posts: Mapping[str, str], rng: Random
) -> dict[str, Sequence[Cell]]:
    """The cells that each visited thing may move to. A key goes only where its guard can follow."""
    regions = {
        it.thing: set(homes[it.thing]) for it in walk.stops if it.thing in homes and it.thing not in posts
    }
    for guard, key in posts.items():
        regions.get(key, set()).intersection_update(homes[guard])
    free = spots_by_region(walk.grid, set().union(*regions.values()), rng)
    spots = {
        thing: [cell for region in sorted(its) for cell in free[region]] for thing, its in regions.items()
    }
    return {thing: cells for thing, cells in spots.items() if cells}
