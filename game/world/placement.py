"""Where things stand: each can be walked to, none is on another, and none shuts off the way."""

from __future__ import annotations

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
    apart,
    around,
    beside,
    cell_of,
    centre,
    flood,
    spread,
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
    """With neither this nor `at`, it goes to its legend place, a spawn point, or any free ground."""
    roams: bool = False
    """A follower: it may stay in a cell with something else."""
    region: int | None = None
    """With neither `at` nor `near`: where it belongs, if not with the player."""


def place(
    grid: Grid, wants: Sequence[PlacementRequest], player: Position, rng: Random
) -> tuple[Grid, dict[str, Position]]:
    """Never fails: a map with too little room grows. If a region is too small, the gates go first."""
    if grid.gates:
        if (by_region := _by_region(grid, wants, player, rng)) is not None:
            return grid, {want.id: by_region[want.id] for want in wants}
        grid = replace(grid, gates=(), region_rows=())
    crowded = False
    while (places := _Floor(grid, player, rng, crowded).fill(wants)) is None:
        # A second try on the same map lets nothing shut off even empty ground, which may be room enough.
        grid = _grown(grid, cell_of(player), len(wants)) if crowded else grid
        crowded = True
    return grid, {want.id: places[want.id] for want in wants}


def _by_region(
    grid: Grid, wants: Sequence[PlacementRequest], player: Position, rng: Random
) -> dict[str, Position] | None:
    """Each region is filled as a map of its own, so that it can be walked whichever gates are shut."""
    sides = {cell: gate.near for gate in grid.gates for cell in gate.cells}

    def region_at(position: Position, otherwise: int) -> int:
        region = sides.get(cell_of(position), grid.region(*cell_of(position)))
        return otherwise if region == NO_REGION else region

    here = region_at(player, 0)
    places = {want.id: want.at for want in wants if want.at and cell_of(want.at) in sides}
    shares: dict[int, list[PlacementRequest]] = {}
    for want in wants:
        if want.id not in places:
            anchor = want.at or want.near
            region = region_at(anchor, here) if anchor else here if want.region is None else want.region
            shares.setdefault(region, []).append(want)
    ground = grid.ground().difference(sides)
    for region, share in sorted(shares.items()):
        doorsteps = _doorsteps(grid, region)
        origin = cell_of(player) if grid.region(*cell_of(player)) == region else doorsteps[0]
        room = _Room(origin, ground, doorsteps)
        filled = (_Floor(grid, player, rng, crowded, room).fill(share) for crowded in (False, True))
        if (found := next(filter(None, filled), None)) is None:
            return None
        places |= found
    return places


def _doorsteps(grid: Grid, region: int) -> list[Cell]:
    """For each gate of a region, the region's cell that is nearest to its lock."""
    found = []
    for gate in grid.gates:
        if steps := [near for cell in gate.cells for near in beside(cell) if grid.region(*near) == region]:
            found.append(min((apart(step, gate.post), step) for step in steps if step != grid.exit)[1])
    return found


class _Room(NamedTuple):
    origin: Cell
    ground: set[Cell]
    kept_clear: Sequence[Cell] = ()


def _grown(grid: Grid, player: Cell, things: int) -> Grid:
    grid = widened(grid, player)
    while len(grid.ground()) < _CELLS_PER_THING * things:
        grid = widened(grid, player)
    return grid


class _Floor:
    def __init__(
        self, grid: Grid, player: Position, rng: Random, crowded: bool, room: _Room | None = None
    ) -> None:
        room = room or _Room(cell_of(player), grid.ground())
        self._grid, self._rng, self._crowded = grid, rng, crowded
        self._player, self._underfoot = room.origin, covered(player)
        self._open = set(flood(self._player, room.ground))
        """What can be walked to, with the solid things placed so far."""
        self._taken = set(room.kept_clear)
        self._solids = set() if self._open.isdisjoint(beside(grid.exit)) else {grid.exit}
        self._promised: set[Cell] = set()
        self._places: dict[str, Position] = {}
        self._spare: list[Cell] = []
        self._unseen = iter(self._spare)

    def fill(self, wants: Sequence[PlacementRequest]) -> dict[str, Position] | None:
        chosen = self._legend_places([want for want in wants if want.at is None and want.near is None], wants)
        chosen.update((want.id, want.at) for want in wants if want.at is not None)
        self._promised = {cell_of(position) for position in chosen.values()} & self._open
        for want in sorted(wants, key=lambda want: (want.roams, want.at is None)):
            if want.id in chosen:
                self._try_exactly(want, chosen[want.id])
        spawns = list(self._grid.spawns)
        self._rng.shuffle(spawns)
        for want in wants:
            if want.id not in self._places and not self._try_each(want, self._choices(want, spawns)):
                return None
        return self._places

    def _legend_places(
        self, homeless: Sequence[PlacementRequest], wants: Sequence[PlacementRequest]
    ) -> dict[str, Position]:
        """A letter for the item itself is filled before a letter for its kind."""
        held = {want.at for want in wants}
        fits = sorted(
            (want.kinds.index(kind), order, spot, want.id, centre(cell))
            for order, want in enumerate(homeless)
            for spot, (kind, cell) in enumerate(self._grid.legend)
            if kind in want.kinds and cell in self._open
        )
        chosen: dict[str, Position] = {}
        for *_, key, position in fits:
            if key not in chosen and position not in held:
                chosen[key] = position
                held.add(position)
        return chosen

    def _try_exactly(self, want: PlacementRequest, position: Position) -> None:
        cell = cell_of(position)
        if cell not in self._open or (cell in self._taken and not want.roams):
            return
        if not want.solid or self._block(cell, may_cut=not self._crowded):
            self._taken.add(cell)
            self._places[want.id] = position

    def _try_each(self, want: PlacementRequest, cells: Iterable[Cell]) -> bool:
        for cell in cells:
            free = cell in self._open and cell not in self._taken and cell != self._player
            if (
                free
                and not self._behind_tree(cell, 1)
                and (not want.solid or self._block(cell, may_cut=False))
            ):
                self._taken.add(cell)
                self._places[want.id] = centre(cell)
                return True
        return False

    def _choices(self, want: PlacementRequest, spawns: Sequence[Cell]) -> Iterator[Cell]:
        if (near := want.near or want.at) is not None:
            anchor = cell_of(near)
            if anchor not in self._open:
                anchor = min(self._open, key=lambda cell: (apart(centre(cell), near), cell))
            yield from (cell for cell, _ in spread(anchor, self._open))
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
            all(
                near not in self._taken and near not in (self._player, self._grid.exit)
                for near in around(cell)
            )
            and self._grid.tile(*cell) not in (Tile.PATH, Tile.PLANKS)
            and not self._behind_tree(cell, 2)
        )

    def _block(self, cell: Cell, may_cut: bool) -> bool:
        """Make a cell solid unless that harms something. `may_cut` allows it to shut off empty ground."""
        if cell in self._underfoot:
            return False
        self._open.remove(cell)
        left = self._open if self._can_walk_round(cell) else set(flood(self._player, self._open))
        lost = self._open - left if left is not self._open else set()
        at_risk = self._solids if lost else self._solids.intersection(beside(cell))
        if (lost and not (may_cut and lost.isdisjoint(self._taken | self._promised))) or any(
            left.isdisjoint(beside(solid)) for solid in (*at_risk, cell)
        ):
            self._open.add(cell)
            return False
        self._open = left
        self._solids.add(cell)
        return True

    def _can_walk_round(self, cell: Cell) -> bool:
        """True if its open sides are joined through its corners, which spares a flood of the whole map."""
        ring = [near in self._open for near in around(cell)]
        sides = sum(ring[::2])
        joins = sum(ring[side] and ring[side + 1] and ring[(side + 2) % 8] for side in range(0, 8, 2))
        return sides - joins <= 1
