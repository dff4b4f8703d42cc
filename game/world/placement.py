"""Placing things on a map: each can be walked to, none is on another, and none blocks the way."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.pack.tiles import Tile
from game.world.grid import (
    NO_REGION,
    Cell,
    Grid,
    Position,
    around,
    beside,
    breadth_first,
    cell_of,
    centre,
    flood,
    squared_gap,
)
from game.world.terrain import covered
from game.world.text_map import widened

_CELLS_PER_THING = 5


@dataclass(frozen=True, slots=True)
class PlacementRequest:
    """A thing that needs a place."""

    id: str
    kinds: tuple[str, ...]
    solid: bool
    at: Position | None = None
    """Where it is now. It stays there unless it cannot."""
    near: Position | None = None
    """A position to be close to. Without it or `at`: its legend place, a spawn point or any free ground."""
    roams: bool = False
    """Whether it is a follower, which may stay in a cell with something else."""
    region: int | None = None
    """The region for a thing with neither `at` nor `near`. None means the player's."""


def place(
    grid: Grid, requests: Sequence[PlacementRequest], player: Position, rng: Random
) -> tuple[Grid, dict[str, Position]]:
    """Place every thing. Never fails: a cramped map loses its gates, and then grows until there is room."""
    posts = {centre(gate.post) for gate in grid.edge_gates.values()}
    if posted := {it.id: it.at for it in requests if it.at in posts and it.solid and it.at}:
        grid, others = place(grid, [it for it in requests if it.id not in posted], player, rng)
        return grid, others | posted
    if grid.gates:
        if (by_region := _by_region(grid, requests, player, rng)) is not None:
            return grid, {request.id: by_region[request.id] for request in requests}
        grid = replace(grid, gates=(), region_rows=())
    crowded = False
    while (places := _Placer(grid, player, rng, crowded).fill(requests)) is None:
        # A second try on the same map lets nothing shut off even empty ground, which may be room enough.
        grid = _grown(grid, cell_of(player), len(requests)) if crowded else grid
        crowded = True
    return grid, {request.id: places[request.id] for request in requests}


def _by_region(
    grid: Grid, requests: Sequence[PlacementRequest], player: Position, rng: Random
) -> dict[str, Position] | None:
    """Fill each region as a map of its own, so that it can be walked whichever gates are shut."""
    sides = {cell: gate.near for gate in grid.gates for cell in gate.cells}

    def region_at(position: Position, otherwise: int) -> int:
        region = sides.get(cell_of(position), grid.region(*cell_of(position)))
        return otherwise if region == NO_REGION else region

    here = region_at(player, 0)
    places = {request.id: request.at for request in requests if request.at and cell_of(request.at) in sides}
    shares: dict[int, list[PlacementRequest]] = {}
    for request in requests:
        if request.id not in places:
            anchor = request.at or request.near
            region = region_at(anchor, here) if anchor else here if request.region is None else request.region
            shares.setdefault(region, []).append(request)
    ground = grid.ground().difference(sides)
    for region, share in sorted(shares.items()):
        doorsteps = _doorsteps(grid, region)
        origin = cell_of(player) if grid.region(*cell_of(player)) == region else doorsteps[0]
        zone = _PlacementZone(origin, ground, doorsteps)
        filled = (_Placer(grid, player, rng, crowded, zone).fill(share) for crowded in (False, True))
        if (found := next(filter(None, filled), None)) is None:
            return None
        places |= found
    return places


def _doorsteps(grid: Grid, region: int) -> list[Cell]:
    """For each gate of a region, the region's cell that is nearest to its lock."""
    found = []
    for gate in grid.gates:
        if steps := [near for cell in gate.cells for near in beside(cell) if grid.region(*near) == region]:
            found.append(
                min((squared_gap(step, gate.post), step) for step in steps if step not in grid.exits)[1]
            )
    return found


class _PlacementZone(NamedTuple):
    origin: Cell
    ground: set[Cell]
    kept_clear: Sequence[Cell] = ()


def _grown(grid: Grid, player: Cell, things: int) -> Grid:
    grid = widened(grid, player)
    while len(grid.ground()) < _CELLS_PER_THING * things:
        grid = widened(grid, player)
    return grid


class _Placer:
    def __init__(
        self, grid: Grid, player: Position, rng: Random, crowded: bool, zone: _PlacementZone | None = None
    ) -> None:
        zone = zone or _PlacementZone(cell_of(player), grid.ground())
        self._grid, self._rng, self._crowded = grid, rng, crowded
        self._player, self._underfoot = zone.origin, covered(player)
        self._open = set(flood(self._player, zone.ground))
        """The reachable cells, given the solid things placed so far."""
        self._taken = set(zone.kept_clear)
        self._solids = {cell for cell in grid.exits if not self._open.isdisjoint(beside(cell))}
        self._reserved: set[Cell] = set()
        self._places: dict[str, Position] = {}
        self._spare: list[Cell] = []
        self._unseen = iter(self._spare)

    def fill(self, requests: Sequence[PlacementRequest]) -> dict[str, Position] | None:
        chosen = self._legend_places(requests)
        chosen.update((request.id, request.at) for request in requests if request.at is not None)
        self._reserved = {cell_of(position) for position in chosen.values()} & self._open
        for request in sorted(requests, key=lambda request: (request.roams, request.at is None)):
            if request.id in chosen:
                self._try_exactly(request, chosen[request.id])
        spawns = list(self._grid.spawns)
        self._rng.shuffle(spawns)
        spawns.sort(key=lambda cell: self._behind_tree(cell, 1))
        for request in requests:
            if request.id not in self._places and not self._try_each(request, self._choices(request, spawns)):
                return None
        return self._places

    def _legend_places(self, requests: Sequence[PlacementRequest]) -> dict[str, Position]:
        """Match things to legend letters. A letter for the item itself goes before one for its kind."""
        held = {request.at for request in requests}
        fits = sorted(
            (request.kinds.index(kind), order, spot, request.id, centre(cell))
            for order, request in enumerate(requests)
            if request.at is None and request.near is None
            for spot, (kind, cell) in enumerate(self._grid.legend)
            if kind in request.kinds and cell in self._open
        )
        chosen: dict[str, Position] = {}
        for *_, key, position in fits:
            if key not in chosen and position not in held:
                chosen[key] = position
                held.add(position)
        return chosen

    def _try_exactly(self, request: PlacementRequest, position: Position) -> None:
        cell = cell_of(position)
        if cell not in self._open or (cell in self._taken and not request.roams):
            return
        if not request.solid or self._block(cell, may_cut=not self._crowded):
            self._taken.add(cell)
            self._places[request.id] = position

    def _try_each(self, request: PlacementRequest, cells: Iterable[Cell]) -> bool:
        for cell in cells:
            if cell not in self._open or cell in self._taken or cell == self._player:
                continue
            in_sight = not self._behind_tree(cell, 1) or (cell in self._grid.spawns and not request.near)
            if in_sight and (not request.solid or self._block(cell, may_cut=False)):
                self._taken.add(cell)
                self._places[request.id] = centre(cell)
                return True
        return False

    def _choices(self, request: PlacementRequest, spawns: Sequence[Cell]) -> Iterator[Cell]:
        if (near := request.near or request.at) is not None:
            anchor = cell_of(near)
            if anchor not in self._open:
                anchor = min(self._open, key=lambda cell: (squared_gap(centre(cell), near), cell))
            yield from (cell for cell, _ in breadth_first(anchor, self._open))
            return
        yield from spawns
        if not self._spare:
            self._spare += sorted(self._open)
            self._rng.shuffle(self._spare)
        yield from (cell for cell in self._unseen if self._has_elbow_room(cell))
        yield from self._spare

    def _behind_tree(self, cell: Cell, rows: int) -> bool:
        return any(self._grid.tile(cell[0], cell[1] + down) is Tile.TREE for down in range(1, rows + 1))

    def _has_elbow_room(self, cell: Cell) -> bool:
        return (
            self._taken.isdisjoint(ring := around(cell))
            and self._player not in ring
            and not any(cell in ring for cell in self._grid.exits)
            and self._grid.tile(*cell) not in (Tile.PATH, Tile.PLANKS)
            and not self._behind_tree(cell, 2)
        )

    def _block(self, cell: Cell, may_cut: bool) -> bool:
        """Make a cell solid unless that cuts something off. `may_cut` lets it cut off empty ground."""
        if cell in self._underfoot:
            return False
        self._open.remove(cell)
        left = self._open if self._can_walk_round(cell) else set(flood(self._player, self._open))
        lost = self._open - left if left is not self._open else set()
        at_risk = self._solids if lost else self._solids.intersection(beside(cell))
        if (lost and not (may_cut and lost.isdisjoint(self._taken | self._reserved))) or any(
            left.isdisjoint(beside(solid)) for solid in (*at_risk, cell)
        ):
            self._open.add(cell)
            return False
        self._open = left
        self._solids.add(cell)
        return True

    def _can_walk_round(self, cell: Cell) -> bool:
        """Whether a cell's open sides are joined through its corners. If so, no flood fill is needed."""
        ring = [near in self._open for near in around(cell)]
        sides = sum(ring[::2])
        joins = sum(ring[side] and ring[side + 1] and ring[(side + 2) % 8] for side in range(0, 8, 2))
        return sides - joins <= 1
