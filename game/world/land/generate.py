"""The passes that turn a plan of plots into an area's map."""

from random import Random

import numpy as np

from game.affect.plane import Point
from game.pack.model import Area, Pack
from game.pack.tiles import SPAWN, Tile
from game.puzzle.jobs import Work
from game.world.grid import NO_REGION, Cell, Grid, PlacedGate, coded, flood
from game.world.land import borders, decorate
from game.world.land.buffer import PASS, BlockedError
from game.world.land.climate import gloom_of, tension_of
from game.world.land.noise import FULL, Mask, cells_of, grown
from game.world.land.plot_cells import PlotCells
from game.world.land.plots import PlotPlan
from game.world.land.shape import LandShape
from game.world.regions import RegionGraph
from game.world.text_map import read_signs

_YARD = 4, 3
"""The radii of what is kept clear round a hub."""
_SMALL_YARDS = (FULL * 6 // 4, (2, 2)), (FULL * 5 // 4, (3, 2)), (FULL, (3, 3))
"""Those for land that is tighter than any mood makes it, each after the tightness beyond which it is used."""
_NARROW = FULL * 6 // 4
"""Beyond this tightness, roads lose a verge."""


class LandGenerator:
    """One attempt at a map. Each plot gets a clearing, whose middle is its hub, and roads join the hubs."""

    def __init__(
        self,
        pack: Pack,
        area: Area,
        graph: RegionGraph,
        plan: PlotPlan,
        mood: Point,
        rng: Random,
        shape: LandShape | None,
    ) -> None:
        self._area, self._graph, self._plan, self._mood = area, graph, plan, mood
        self._tension = tension_of(mood)
        self._tightness = self._tension + (shape.tighter if shape else 0)
        self._plots = plots = PlotCells(pack, area, plan, self._tension, rng, shape)
        self._land = plots.land
        self._gates = {plan.gates[index]: graph.gates[index] for index in sorted(plan.gates)}
        self._hubs = {
            plot: (x + rng.randint(-1, 1), y + rng.randint(0, 1))
            for plot in plan.regions
            for x, y in [plots.middle(plot)]
        }
        self._marks: dict[Cell, str] = {}

    def grid(self) -> Work[Grid]:
        """Run every pass. Raises BlockedError if the attempt fails."""
        plots, land = self._plots, self._land
        plots.assign_cells({seam: gate.barrier for seam, gate in self._gates.items()})
        yield PASS
        borders.raise_cliffs(plots)
        borders.flood_coast(plots)
        wet = [seam for seam, gate in self._gates.items() if gate.barrier in ("river", "bridge")]
        borders.run_rivers(plots, wet)
        yield PASS
        passages = borders.separate_regions(plots, self._gates)
        yield PASS
        gate, porch, beyond = self._cut_exit()
        self._clear_hubs()
        yield PASS
        yards = land.clear.copy()
        for start, end in self._roads(passages, porch):
            land.road(start, end, plots.region == plots.region[start[1], start[0]])
            yield PASS // 2
        if self._tightness > _NARROW:
            land.clear = yards | _with_one_verge(land.where(Tile.PATH, Tile.PLANKS))
        land.clear &= plots.region != NO_REGION
        decorate.dig_ponds(land, ~land.blank())
        decorate.plant(land, self._wild(), self._tightness)
        yield PASS
        return self._finished(passages, gate, beyond)

    def _cut_exit(self) -> tuple[Cell, Cell, Mask]:
        """Cut the exit between two solid cells. Returns it, the cell before it, and the road beyond it."""
        land, region = self._land, self._plots.region
        (x, y), (dx, dy) = self._hubs[self._plan.last], self._plan.exit_side
        height, width = region.shape
        ray = [(x + dx * step, y + dy * step) for step in range(max(width, height))]
        ray = [(x, y) for x, y in ray if 0 <= x < width and 0 <= y < height]
        out = next(step for step, (x, y) in enumerate(ray) if region[y, x] != self._graph.exit)
        beyond = land.mask(ray[out:])
        if out < 3 or (beyond & (land.fixed | (region != NO_REGION))).any():
            raise BlockedError
        verge = grown(land.mask(ray[out + 1 :] or ray[out:])) & ~land.mask(ray)
        land.paint(verge & ~land.where(Tile.WATER, Tile.CLIFF), Tile.THICKET)
        land.pave(ray[out - 2 :])
        land.fixed |= verge | beyond
        return ray[out], ray[out - 2], beyond

    def _clear_hubs(self) -> None:
        """Clear each hub, and put the set piece or a landmark beside it."""
        land, hubs = self._land, dict(self._hubs)
        if self._area.set_piece:
            plot = min(self._plan.of(0), key=lambda plot: plot == self._plan.first())
            self._hubs[plot] = self._set_piece(self._plots.middle(plot))
            del hubs[plot]
        yards = grown(land.mask(self._hubs.values()))
        land.paint(yards & land.solid(), Tile.GRASS)
        land.clear |= yards
        decorate.add_landmarks(land, list(hubs.values()), self._plots.region != NO_REGION)
        yard = next((radii for beyond, radii in _SMALL_YARDS if self._tightness > beyond), _YARD)
        for plot, hub in self._hubs.items():
            in_nook = self._plan.regions[plot] in self._graph.nooks
            land.clear |= land.oval(hub, *(_YARD if in_nook else yard)) < 100

    def _set_piece(self, middle: Cell) -> Cell:
        """Draw the set piece. Returns the cell below it, where its road ends."""
        land = self._land
        rows, marks = read_signs(self._area.set_piece)
        left, top = middle[0] - len(rows[0]) // 2, middle[1] - len(rows) // 2 - 1
        drawn = land.blank()
        drawn[top : top + len(rows), left : left + len(rows[0])] = True
        if (grown(drawn) & (land.fixed | (self._plots.region != 0))).any():
            raise BlockedError
        land.paint(grown(drawn), Tile.GRASS)
        land.tiles[drawn] = list("".join(rows))
        land.fixed |= drawn
        land.clear |= grown(drawn, 2)
        self._marks = {(left + x, top + y): sign for (x, y), sign in marks.items()}
        land.landmarks += [(picture, (left + x, top + y)) for picture, (x, y) in self._area.decor]
        return middle[0], top + len(rows) + 1

    def _roads(self, passages: list[PlacedGate], porch: Cell) -> list[tuple[Cell, Cell]]:
        hubs = self._hubs
        roads = [(hubs[one], hubs[other]) for one, other in self._plan.links]
        for seam, passage in zip(self._gates, passages, strict=True):
            near, far = borders.road_ends(self._plots, seam, passage)
            roads += [(hubs[seam[0]], near), (hubs[seam[1]], far)]
        return [*roads, (hubs[self._plan.last], porch)]

    def _wild(self) -> Mask:
        """The cells outside the clearings, which shrink with tightness until only the roads join them."""
        plots, land, ease = self._plots, self._land, FULL - self._tightness
        rough = land.noise(3) * 50 // FULL
        middles = [
            (plots.middle(plot), owner in self._graph.nooks) for plot, owner in self._plan.regions.items()
        ]
        if ease > FULL // 2:
            middles += [(plots.crossing(link)[0], True) for link in self._plan.links]
        cleared = land.blank()
        for middle, small in middles:
            reach = 60 + (50 if small else 100) * ease // FULL
            cleared |= land.oval(middle, plots.half, plots.depth // 2) + rough < reach
        wild: Mask = ~cleared | (plots.region == NO_REGION)
        return wild

    def _finished(self, passages: list[PlacedGate], gate: Cell, beyond: Mask) -> Grid:
        plots, land, hubs = self._plots, self._land, self._hubs
        openings = land.mask(cell for passage in passages for cell in passage.cells)
        regions = np.full_like(plots.region, NO_REGION)
        walkable = set(cells_of(~land.solid() & ~openings & ~beyond))
        for number in range(self._graph.regions):
            ground = land.mask(flood(hubs[self._plan.of(number)[0]], walkable))
            if (plots.region[ground] != number).any():
                raise BlockedError
            regions[ground] = number
        ground = regions != NO_REGION
        if not all(ground[y, x] for x, y in self._marks):
            raise BlockedError
        decorate.overgrow(land, ~land.solid() & ~ground)
        start, legend = hubs[self._plan.first()], self._area.legend
        avoided = [start, gate, *self._marks, *(passage.post for passage in passages)]
        spawns = [cell for cell, sign in self._marks.items() if sign == SPAWN]
        spawns += decorate.spawn_points(land, list(hubs.values()), ground, avoided)
        # Small yards may have no room for a spawn point. Things then stand by the roads.
        if self._tightness <= FULL and len({regions[y, x] for x, y in spawns}) < self._graph.regions:
            raise BlockedError
        regions[gate[1], gate[0]] = self._graph.exit
        return Grid(
            land.rows(),
            start,
            gate,
            tuple(spawns),
            tuple((legend[sign], cell) for cell, sign in self._marks.items() if sign in legend),
            tuple(passages),
            coded(regions.tolist()),
            plots.names,
            coded(land.biome.tolist()),
            tuple(land.landmarks),
            gloom_of(self._tension),
            self._mood,
        )


def _with_one_verge(roads: Mask) -> Mask:
    """The roads and the cells east and south of them. What grew to the south would hide them."""
    wide = roads.copy()
    wide[:, 1:] |= roads[:, :-1]
    wide[1:] |= wide[:-1].copy()
    return wide
