"""Turning a plan of plots into cells."""

from collections import Counter
from random import Random

import numpy as np

from game.pack.model import Area, Pack
from game.world.grid import NO_REGION, Cell, squared_gap
from game.world.land import climate
from game.world.land.buffer import LandBuffer
from game.world.land.noise import FULL, Mask, Numbers, grown, noise
from game.world.land.plots import Plot, PlotPlan, Seam
from game.world.land.shape import LandShape

_MARGIN = 3
_BUILT = ("wall", "door")


class PlotCells:
    """The cells, height, moisture and biome of each plot, and the buffer that they are painted on."""

    def __init__(
        self, pack: Pack, area: Area, plan: PlotPlan, tension: int, rng: Random, shape: LandShape | None
    ) -> None:
        self.plan = plan
        piece = area.set_piece
        shrunk = 5 * tension // (2 * FULL)
        half, depth = shape.plot_size() if shape else (9 - shrunk, 13 - shrunk)
        self.half = max(half, len(piece[0]) // 2 + 5 if piece else 0)
        """Half a plot's width."""
        self.depth = max(depth, len(piece) + 9 if piece else 0)
        xs, ys = zip(*plan.regions, strict=True)
        self._left, self._top = (min(xs) - 1) * self.half - _MARGIN, min(ys) * self.depth - _MARGIN
        width = (max(xs) + 1) * self.half + _MARGIN - self._left
        height = (max(ys) + 1) * self.depth + _MARGIN - self._top
        self.heights, self.moistures = self._climate(pack, area, rng)
        chosen = self._biomes(pack, area, tension)
        self.names = tuple(dict.fromkeys(chosen.values()))
        self.biome = {plot: self.names.index(name) for plot, name in chosen.items()}
        self.land = LandBuffer(width, height, rng, [pack.biomes[name] for name in self.names])
        self._masks: dict[Plot, Mask] = {}
        self.region = np.full((height, width), NO_REGION, np.int64)

    def middle(self, plot: Plot) -> Cell:
        return plot[0] * self.half - self._left, plot[1] * self.depth + self.depth // 2 - self._top

    def crossing(self, seam: Seam) -> tuple[Cell, Cell]:
        """The first plot's cell at the middle of a seam, and the step that crosses it."""
        (x, y), (far_x, far_y) = map(self.middle, seam)
        if y == far_y:
            return ((x + self.half - 1, y), (1, 0)) if far_x > x else ((x - self.half, y), (-1, 0))
        top, across = y - self.depth // 2, (x + far_x) // 2
        return ((across, top + self.depth - 1), (0, 1)) if far_y > y else ((across, top), (0, -1))

    def mask(self, plot: Plot) -> Mask:
        return self._masks[plot] if plot in self._masks else self.land.blank()

    def bank(self, seam: Seam) -> Mask:
        """The first plot's cells that touch the second."""
        return self.mask(seam[0]) & grown(self.mask(seam[1]))

    def both_banks(self, seam: Seam) -> Mask:
        return self.bank(seam) | self.bank((seam[1], seam[0]))

    def wilds(self) -> dict[Plot, Plot]:
        """For each wild plot on the map, the nearest plot that belongs to a region."""
        return {
            plot: min(self.plan.regions, key=lambda own: squared_gap(self.middle(own), self.middle(plot)))
            for plot in self._masks
            if plot not in self.plan.regions
        }

    def assign_cells(self, barriers: dict[Seam, str]) -> None:
        """Give each cell its plot. Borders wander, but run straight at gates and along walls."""
        land = self.land
        slack = np.full(land.xs.shape, 4)
        for seam, barrier in barriers.items():
            (x, y), (dx, dy) = self.crossing(seam)
            along = 3 if barrier in _BUILT else 0
            away = np.maximum(abs(land.xs - x) - along * abs(dy), abs(land.ys - y) - along * abs(dx))
            slack = np.minimum(slack, np.maximum(away - 2, 0))
        xs = land.xs + self._left + _jitter(land.noise(7), 3 * slack)
        ys = land.ys + self._top + _jitter(land.noise(8), 2 * slack)
        rows = ys // self.depth
        columns = (xs + self.half * (1 - rows % 2)) // (2 * self.half) * 2 + rows % 2
        for plot in sorted(set(zip(columns.ravel().tolist(), rows.ravel().tolist(), strict=True))):
            self._masks[plot] = (columns == plot[0]) & (rows == plot[1])
        for plot, region in self.plan.regions.items():
            self.region[self.mask(plot)] = region
            land.biome[self.mask(plot)] = self.biome[plot]
        for plot, nearest in self.wilds().items():
            land.biome[self.mask(plot)] = self.biome[nearest]
        self.region[[0, -1]] = self.region[:, [0, -1]] = NO_REGION

    def _climate(self, pack: Pack, area: Area, rng: Random) -> tuple[dict[Plot, int], dict[Plot, int]]:
        """Each plot's height and moisture. Unless biomes are listed, the first plot's suit the scenery."""
        plots = list(self.plan.regions)
        xs, ys = (np.array(line) for line in zip(*map(self.middle, plots), strict=True))
        first, scenery = plots.index(self.plan.first()), pack.biomes[area.scenery]
        fields = []
        for wanted in (scenery.height, scenery.moisture):
            field = noise(rng.getrandbits(31), xs + rng.randrange(40), ys + rng.randrange(40), 36)
            if not area.biomes:
                field = np.clip(field - field[first] + climate.share(wanted), 0, FULL)
            fields.append(dict(zip(plots, field.tolist(), strict=True)))
        return fields[0], fields[1]

    def _biomes(self, pack: Pack, area: Area, tension: int) -> dict[Plot, str]:
        """Each plot's biome: the best fit among those under their limit, or else the area's scenery."""
        names = list(area.biomes or (pack.biomes if area.mixed else ()))
        specs = [pack.biomes[name] for name in names]
        chosen = {} if area.biomes else {self.plan.first(): area.scenery}
        used = Counter(chosen.values())
        for plot in self.plan.regions:
            if plot not in chosen:
                height, moisture = np.array(self.heights[plot]), np.array(self.moistures[plot])
                fits = climate.fits(specs, height, moisture, tension)
                allowed = [
                    (fit, name)
                    for fit, name, spec in zip(fits.tolist(), names, specs, strict=True)
                    if (fit or area.biomes) and (spec.limit is None or used[name] < spec.limit)
                ]
                chosen[plot] = max(allowed, default=(0, area.scenery))[1]
                used[chosen[plot]] += 1
        return chosen


def _jitter(field: Numbers, quarters: Numbers) -> Numbers:
    """Turn noise into a rounded offset of up to so many quarters of a cell either way."""
    return ((field - FULL // 2) * quarters + FULL) // (2 * FULL)
