"""One try at an area's land, pass by pass."""

from __future__ import annotations

from random import Random

import numpy as np

from game.affect.plane import Point
from game.pack.model import Area, Pack
from game.pack.tiles import SPAWN, Tile
from game.puzzle.jobs import Work
from game.world.grid import NO_REGION, Cell, Grid, PlacedGate, coded
from game.world.land import borders, decorate
from game.world.land.buffer import PASS, BlockedError
from game.world.land.climate import gloom_of, tension_of
from game.world.land.noise import FULL, Mask, grown
from game.world.land.plot_cells import PlotCells
from game.world.land.plots import PlotPlan
from game.world.regions import RegionGraph
from game.world.text_map import read_signs


class LandGenerator:
    def __init__(
        self, pack: Pack, area: Area, graph: RegionGraph, plan: PlotPlan, mood: Point, rng: Random
    ) -> None:
        self._area, self._graph, self._plan, self._mood = area, graph, plan, mood
        self._tension = tension_of(mood)
        self._survey = survey = PlotCells(pack, area, plan, self._tension, rng)
        self._canvas = survey.canvas
        self._gates = {plan.gates[index]: graph.gates[index] for index in sorted(plan.gates)}
        self._hubs = {
            plot: (x + rng.randint(-1, 1), y + rng.randint(0, 1))
            for plot in plan.regions
            for x, y in [survey.middle(plot)]
        }
        self._marks: dict[Cell, str] = {}

    def grid(self) -> Work[Grid]:
        """Raises BlockedError."""
        survey, canvas = self._survey, self._canvas
        survey.stake_out({seam: gate.barrier for seam, gate in self._gates.items()})
        yield PASS
        borders.raise_cliffs(survey)
        borders.flood_coast(survey)
        wet = [seam for seam, gate in self._gates.items() if gate.barrier in ("river", "bridge")]
        borders.run_rivers(survey, wet)
        yield PASS
        passages = borders.part_regions(survey, self._gates)
        yield PASS
        gate, porch, beyond = self._way_out()
        self._settle()
        yield PASS
        for start, end in self._roads(passages, porch):
            canvas.road(start, end, survey.region == survey.region[start[1], start[0]])
            yield PASS // 2
        canvas.clear &= survey.region != NO_REGION
        decorate.dig_ponds(canvas, ~canvas.nothing())
        decorate.plant(canvas, self._wild(), self._tension)
        yield PASS
        return self._finished(passages, gate, beyond)

    def _way_out(self) -> tuple[Cell, Cell, Mask]:
        """The exit between two solid cells, the cell before it, and the road that goes on from it."""
        canvas, region = self._canvas, self._survey.region
        (x, y), (dx, dy) = self._hubs[self._plan.last], self._plan.way_out
        height, width = region.shape
        ray = [(x + dx * step, y + dy * step) for step in range(max(width, height))]
        ray = [(x, y) for x, y in ray if 0 <= x < width and 0 <= y < height]
        out = next(step for step, (x, y) in enumerate(ray) if region[y, x] != self._graph.exit)
        beyond = canvas.mask(ray[out:])
        if out < 3 or (beyond & (canvas.fixed | (region != NO_REGION))).any():
            raise BlockedError
        verge = grown(canvas.mask(ray[out + 1 :] or ray[out:])) & ~canvas.mask(ray)
        canvas.paint(verge & ~canvas.where(Tile.WATER, Tile.CLIFF), Tile.THICKET)
        canvas.tread(ray[out - 2 :])
        canvas.fixed |= verge | beyond
        return ray[out], ray[out - 2], beyond

    def _settle(self) -> None:
        """Clear each hub, and put the set piece or a landmark beside it."""
        canvas, hubs = self._canvas, dict(self._hubs)
        if self._area.set_piece:
            plot = min(self._plan.of(0), key=lambda plot: plot == self._plan.first())
            self._hubs[plot] = self._set_piece(self._survey.middle(plot))
            del hubs[plot]
        yards = grown(canvas.mask(self._hubs.values()))
        canvas.paint(yards & canvas.solid(), Tile.GRASS)
        canvas.clear |= yards
        decorate.raise_landmarks(canvas, list(hubs.values()), self._survey.region != NO_REGION)
        for hub in self._hubs.values():
            canvas.clear |= canvas.oval(hub, 4, 3) < 100

    def _set_piece(self, middle: Cell) -> Cell:
        """Returns the cell below it, where its road ends."""
        canvas = self._canvas
        rows, marks = read_signs(self._area.set_piece)
        left, top = middle[0] - len(rows[0]) // 2, middle[1] - len(rows) // 2 - 1
        drawn = canvas.nothing()
        drawn[top : top + len(rows), left : left + len(rows[0])] = True
        if (grown(drawn) & (canvas.fixed | (self._survey.region != 0))).any():
            raise BlockedError
        canvas.paint(grown(drawn), Tile.GRASS)
        canvas.tiles[drawn] = list("".join(rows))
        canvas.fixed |= drawn
        canvas.clear |= grown(drawn, 2)
        self._marks = {(left + x, top + y): sign for (x, y), sign in marks.items()}
        canvas.landmarks += [(picture, (left + x, top + y)) for picture, (x, y) in self._area.decor]
        return middle[0], top + len(rows) + 1

    def _roads(self, passages: list[PlacedGate], porch: Cell) -> list[tuple[Cell, Cell]]:
        hubs = self._hubs
        roads = [(hubs[one], hubs[other]) for one, other in self._plan.links]
        for seam, passage in zip(self._gates, passages, strict=True):
            roads += zip(
                (hubs[plot] for plot in seam), borders.mouths(self._survey, seam, passage), strict=True
            )
        return [*roads, (hubs[self._plan.last], porch)]

    def _wild(self) -> Mask:
        """All but the clearings, which shrink with tension until only the roads join them."""
        survey, canvas, ease = self._survey, self._canvas, FULL - self._tension
        rough = canvas.noise(3) * 50 // FULL
        middles = [
            (survey.middle(plot), owner in self._graph.nooks) for plot, owner in self._plan.regions.items()
        ]
        if ease > FULL // 2:
            middles += [(survey.crossing(link)[0], True) for link in self._plan.links]
        cleared = canvas.nothing()
        for middle, small in middles:
            reach = 60 + (50 if small else 100) * ease // FULL
            cleared |= canvas.oval(middle, survey.half, survey.depth // 2) + rough < reach
        wild: Mask = ~cleared | (survey.region == NO_REGION)
        return wild

    def _finished(self, passages: list[PlacedGate], gate: Cell, beyond: Mask) -> Grid:
        survey, canvas, hubs = self._survey, self._canvas, self._hubs
        openings = canvas.mask(cell for passage in passages for cell in passage.cells)
        regions = np.full_like(survey.region, NO_REGION)
        for number in range(self._graph.regions):
            ground = decorate.reached(canvas, hubs[self._plan.of(number)[0]], openings | beyond)
            if (survey.region[ground] != number).any():
                raise BlockedError
            regions[ground] = number
        ground = regions != NO_REGION
        if not all(ground[y, x] for x, y in self._marks):
            raise BlockedError
        decorate.overgrow(canvas, ~canvas.solid() & ~ground)
        start, legend = hubs[self._plan.first()], self._area.legend
        avoided = [start, gate, *self._marks, *(passage.post for passage in passages)]
        spawns = [cell for cell, sign in self._marks.items() if sign == SPAWN]
        spawns += decorate.spawn_points(canvas, list(hubs.values()), ground, avoided)
        if len({regions[y, x] for x, y in spawns}) < self._graph.regions:
            raise BlockedError
        regions[gate[1], gate[0]] = self._graph.exit
        return Grid(
            canvas.rows(),
            start,
            gate,
            tuple(spawns),
            tuple((legend[sign], cell) for cell, sign in self._marks.items() if sign in legend),
            tuple(passages),
            coded(regions.tolist()),
            survey.names,
            coded(canvas.biome.tolist()),
            tuple(canvas.landmarks),
            gloom_of(self._tension),
            self._mood,
        )
