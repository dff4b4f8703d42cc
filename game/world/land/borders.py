"""What lies between plots: sea, cliffs, rivers, and the barriers that gates are set in."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from game.pack.tiles import Tile
from game.world.grid import NO_REGION, Cell, PlacedGate
from game.world.land.decorate import overgrow
from game.world.land.noise import FULL, Mask, grown
from game.world.land.plot_cells import PlotCells
from game.world.land.plots import Seam, touching, watercourse
from game.world.regions import Gate

_SET_IN = {"river": Tile.WATER, "wall": Tile.WALL, "door": Tile.WALL, "flame": Tile.CLIFF, "dark": Tile.TREE}
_SET_IN["bridge"] = Tile.WATER
_HIGH = FULL * 6 // 10
_DROP = FULL // 4
"""The difference in height that makes a cliff."""


def raise_cliffs(survey: PlotCells) -> None:
    canvas, heights = survey.canvas, survey.heights
    for plot, nearest in survey.wilds().items():
        # To the north, where their faces show.
        if heights[nearest] > _HIGH - (nearest[1] - plot[1]) * FULL // 8 and canvas.rng.random() < 0.55:
            canvas.paint(survey.mask(plot), Tile.CLIFF)
    for seam in combinations(survey.plan.regions, 2):
        if seam[1] in touching(seam[0]) and abs(heights[seam[0]] - heights[seam[1]]) > _DROP:
            canvas.paint(survey.both_banks(seam), Tile.CLIFF)


def flood_coast(survey: PlotCells) -> None:
    canvas = survey.canvas
    sea = canvas.nothing()
    for plot, nearest in survey.wilds().items():
        if canvas.biomes[survey.biome[nearest]].sea:
            sea |= survey.mask(plot)
    if sea.any():
        # The sea eats the corners of the plots beside it, which leaves bays and headlands.
        rough, dry = canvas.noise(5) * 70 // FULL, canvas.nothing()
        middles = [*map(survey.middle, survey.plan.regions)]
        for middle in middles + [survey.crossing(seam)[0] for seam in survey.plan.gates.values()]:
            dry |= canvas.oval(middle, survey.half, survey.depth // 2) + rough < 150
        sea |= ~dry & grown(sea, 4) & (canvas.amount(lambda biome: biome.sea) > 0)
        sea = grown(~grown(~sea))
        beach = grown(sea, 2) | grown(sea, 3) & (canvas.noise(4) > FULL // 2)
        canvas.paint(beach & (survey.region != NO_REGION) & ~canvas.where(Tile.CLIFF), Tile.SAND)
        canvas.paint(sea, Tile.WATER)


def run_rivers(survey: PlotCells, fords: list[Seam]) -> None:
    """Through every ford. With none, wet land may have a stream for a road to bridge."""
    canvas, plan = survey.canvas, survey.plan
    if not fords and plan.links:
        link = canvas.rng.choice(plan.links)
        fords = [link] if canvas.rng.randrange(FULL) < survey.moistures[link[0]] + FULL // 8 else []
    for ford in fords:
        for seam in watercourse(plan, ford, canvas.rng):
            canvas.paint(survey.both_banks(seam), Tile.WATER)


def part_regions(survey: PlotCells, gates: dict[Seam, Gate]) -> list[PlacedGate]:
    """Make every border between regions solid for good, but for the gates."""
    canvas, region = survey.canvas, survey.region
    for seam, gate in gates.items():
        barrier = _barrier(survey, seam, gate)
        canvas.paint(barrier, _SET_IN[gate.barrier])
        canvas.fixed |= barrier
    border = canvas.nothing()
    for lower in range(int(region.max())):
        border |= grown(region == lower) & (region > lower)
    overgrow(canvas, border & ~canvas.solid())
    canvas.fixed |= border
    return [_passage(survey, seam, gate) for seam, gate in gates.items()]


def _barrier(survey: PlotCells, seam: Seam, gate: Gate) -> Mask:
    if _SET_IN[gate.barrier] is not Tile.WALL:
        return survey.both_banks(seam)
    return survey.bank(seam if gate.near > gate.far else (seam[1], seam[0]))


def _passage(survey: PlotCells, seam: Seam, gate: Gate) -> PlacedGate:
    canvas = survey.canvas
    (x, y), (dx, dy) = survey.crossing(seam)
    depths = (0, 1) if _SET_IN[gate.barrier] is not Tile.WALL else (0,) if gate.near > gate.far else (1,)
    sides = (0,) if gate.barrier in ("door", "bridge") else (0, -1, 1)

    def strip(depth: int, across: tuple[int, ...]) -> list[Cell]:
        return [(x + dx * depth + abs(dy) * side, y + dy * depth + abs(dx) * side) for side in across]

    cells = [cell for depth in depths for cell in strip(depth, sides)]
    opening = canvas.mask(cells)
    canvas.tiles[opening] = (Tile.SAND if gate.barrier == "river" else Tile.GRASS).value
    if gate.barrier != "river":
        canvas.tiles[canvas.mask(cells[:: len(sides)])] = Tile.PATH.value
    for depth in (depths[0] - 1, depths[-1] + 1):
        porch = canvas.mask(strip(depth, (-1, 0, 1)))
        canvas.paint(porch, Tile.SAND if gate.barrier == "river" else Tile.GRASS)
        canvas.clear |= grown(porch)
    survey.region = np.where(opening, NO_REGION, survey.region)
    return PlacedGate(gate.near, gate.far, gate.lock, gate.barrier, tuple(cells), cells[0])


def mouths(survey: PlotCells, seam: Seam, passage: PlacedGate) -> tuple[Cell, Cell]:
    """Where the roads of the near and the far side end."""
    (x, y), (dx, dy) = passage.post, survey.crossing(seam)[1]
    depth = 2 if (x + dx, y + dy) in passage.cells else 1
    return (x - dx, y - dy), (x + dx * depth, y + dy * depth)
