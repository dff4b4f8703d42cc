"""What lies between plots: sea, cliffs, rivers, and the barriers that gates are set in."""

from itertools import combinations

import numpy as np

from game.pack.tiles import Tile
from game.world.grid import NO_REGION, Cell, PlacedGate
from game.world.land.decorate import overgrow
from game.world.land.noise import FULL, Mask, grown
from game.world.land.plot_cells import PlotCells
from game.world.land.plots import Seam, touching, watercourse
from game.world.regions import Gate

FILL = {"river": Tile.WATER, "wall": Tile.WALL, "door": Tile.WALL, "flame": Tile.CLIFF, "dark": Tile.TREE}
"""The ground that each kind of barrier is made of."""
FILL |= {"bridge": Tile.WATER, "cliff": Tile.CLIFF}
_HIGH = FULL * 6 // 10
_DROP = FULL // 4
"""The difference in height that makes a cliff."""


def raise_cliffs(plots: PlotCells) -> None:
    land, heights = plots.land, plots.heights
    for plot, nearest in plots.wilds().items():
        # To the north, where their faces show.
        if heights[nearest] > _HIGH - (nearest[1] - plot[1]) * FULL // 8 and land.rng.random() < 0.55:
            land.paint(plots.mask(plot), Tile.CLIFF)
    for seam in combinations(plots.plan.regions, 2):
        if seam[1] in touching(seam[0]) and abs(heights[seam[0]] - heights[seam[1]]) > _DROP:
            land.paint(plots.both_banks(seam), Tile.CLIFF)


def flood_coast(plots: PlotCells) -> None:
    land = plots.land
    sea = land.blank()
    for plot, nearest in plots.wilds().items():
        if land.biomes[plots.biome[nearest]].sea:
            sea |= plots.mask(plot)
    if sea.any():
        # The sea eats the corners of the plots beside it, which leaves bays and headlands.
        rough, dry = land.noise(5) * 70 // FULL, land.blank()
        middles = [*map(plots.middle, plots.plan.regions)]
        for middle in middles + [plots.crossing(seam)[0] for seam in plots.plan.gates.values()]:
            dry |= land.oval(middle, plots.half, plots.depth // 2) + rough < 150
        sea |= ~dry & grown(sea, 4) & (land.amount(lambda biome: biome.sea) > 0)
        sea = grown(~grown(~sea))
        beach = grown(sea, 2) | grown(sea, 3) & (land.noise(4) > FULL // 2)
        land.paint(beach & (plots.region != NO_REGION) & ~land.where(Tile.CLIFF), Tile.SAND)
        land.paint(sea, Tile.WATER)


def run_rivers(plots: PlotCells, fords: list[Seam]) -> None:
    """Paint a river through every ford. With no fords, wet land may get a stream for a road to bridge."""
    land, plan = plots.land, plots.plan
    if not fords and plan.links:
        link = land.rng.choice(plan.links)
        fords = [link] if land.rng.randrange(FULL) < plots.moistures[link[0]] + FULL // 8 else []
    for ford in fords:
        for seam in watercourse(plan, ford, land.rng):
            land.paint(plots.both_banks(seam), Tile.WATER)


def separate_regions(plots: PlotCells, gates: dict[Seam, Gate]) -> list[PlacedGate]:
    """Make every border between regions permanently solid, and cut the gates through them."""
    land, region = plots.land, plots.region
    for seam, gate in gates.items():
        barrier = _barrier(plots, seam, gate)
        land.paint(barrier, FILL[gate.barrier])
        land.fixed |= barrier
    border = land.blank()
    for lower in range(int(region.max())):
        border |= grown(region == lower) & (region > lower)
    overgrow(land, border & ~land.solid())
    land.fixed |= border
    return [_cut_gate(plots, seam, gate) for seam, gate in gates.items()]


def _barrier(plots: PlotCells, seam: Seam, gate: Gate) -> Mask:
    if FILL[gate.barrier] is not Tile.WALL:
        return plots.both_banks(seam)
    return plots.bank(seam if gate.near > gate.far else (seam[1], seam[0]))


def _cut_gate(plots: PlotCells, seam: Seam, gate: Gate) -> PlacedGate:
    land = plots.land
    (x, y), (dx, dy) = plots.crossing(seam)
    depths = (0, 1) if FILL[gate.barrier] is not Tile.WALL else (0,) if gate.near > gate.far else (1,)
    sides = (0,) if gate.barrier in ("door", "bridge") else (0, -1, 1)

    def strip(depth: int, across: tuple[int, ...]) -> list[Cell]:
        return [(x + dx * depth + abs(dy) * side, y + dy * depth + abs(dx) * side) for side in across]

    cells = [cell for depth in depths for cell in strip(depth, sides)]
    opening, floor = land.mask(cells), Tile.SAND if gate.barrier == "river" else Tile.GRASS
    land.tiles[opening] = floor.value
    if gate.barrier != "river":
        land.tiles[land.mask(cells[:: len(sides)])] = Tile.PATH.value
    for depth in (depths[0] - 1, depths[-1] + 1):
        porch = land.mask(strip(depth, (-1, 0, 1)))
        land.paint(porch, floor)
        land.clear |= grown(porch)
    plots.region = np.where(opening, NO_REGION, plots.region)
    return PlacedGate(gate.near, gate.far, gate.lock, gate.barrier, tuple(cells), cells[0])


def road_ends(plots: PlotCells, seam: Seam, passage: PlacedGate) -> tuple[Cell, Cell]:
    """The cells on the near and the far side of a gate where the roads end."""
    (x, y), (dx, dy) = passage.post, plots.crossing(seam)[1]
    depth = 2 if (x + dx, y + dy) in passage.cells else 1
    return (x - dx, y - dy), (x + dx * depth, y + dy * depth)
