"""A region graph laid on plots. Plots lie like bricks, so each has six neighbours and straight borders."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random

from game.world.grid import Cell
from game.world.land.shape import LandShape
from game.world.regions import Gate, RegionGraph

Plot = tuple[int, int]
"""A block of land with room for one clearing: its x in half plots, and its row. Their sum is even."""
Seam = tuple[Plot, Plot]

_TRIES_PER_SIZE = 24
"""How many plans are tried before the regions are given more room."""
_MOST_EXTRA = 40


@dataclass
class PlotPlan:
    """Which plots each region has, and where the roads, the gates and the exit are."""

    regions: dict[Plot, int] = field(default_factory=dict)
    """The region of each plot, in the order laid. Other plots are wild."""
    links: list[Seam] = field(default_factory=list)
    """Roads between plots of one region."""
    gates: dict[int, Seam] = field(default_factory=dict)
    """For each gate's index, its near and its far plot."""
    last: Plot = (0, 0)
    exit_side: Cell = (1, 0)
    start: Plot | None = None
    """None for the first region's plot that is farthest from the exit."""

    def of(self, region: int) -> list[Plot]:
        return [plot for plot, owner in self.regions.items() if owner == region]

    def first(self) -> Plot:
        return self.start or max(self.of(0), key=lambda plot: _apart(plot, self.last))

    def free(self, region: int) -> list[Seam]:
        return [
            (plot, near) for plot in self.of(region) for near in touching(plot) if near not in self.regions
        ]


def touching(plot: Plot) -> list[Plot]:
    x, y = plot
    return [(x + 2, y), (x + 1, y + 1), (x - 1, y + 1), (x - 2, y), (x - 1, y - 1), (x + 1, y - 1)]


def _apart(a: Plot, b: Plot) -> int:
    return (a[0] - b[0]) ** 2 + 3 * (a[1] - b[1]) ** 2


def lay_plots(
    graph: RegionGraph, sizes: Sequence[int], rng: Random, shape: LandShape | None = None
) -> PlotPlan:
    """Lay out at least `sizes` plots for each region. After repeated failures, regions get extra plots.

    With a `shape`, the plan leads the player past the locks.
    """
    sizes = [max(pair) for pair in zip_longest(sizes, shape.plots if shape else (), fillvalue=1)]
    for tries in range(_TRIES_PER_SIZE * _MOST_EXTRA):
        extra = tries // _TRIES_PER_SIZE
        planner = _LockPlanner(graph, rng, extra, shape.lead_in) if shape else _PlotPlanner(graph, rng, extra)
        if plan := planner.plan(sizes):
            return plan
    raise ValueError("these regions cannot be laid flat without their gates crossing")


class _PlotPlanner:
    def __init__(self, graph: RegionGraph, rng: Random, extra: int) -> None:
        self._graph, self._rng, self._extra = graph, rng, extra
        self._plan = PlotPlan({(0, 0): 0})

    def plan(self, sizes: Sequence[int]) -> PlotPlan | None:
        graph, plan = self._graph, self._plan
        self._grow(0, sizes[0])
        for region in _laying_order(graph):
            gate = graph.way_in(region)
            assert gate is not None
            if not (seams := plan.free(gate.near)):
                return None
            seam = plan.gates[graph.gates.index(gate)] = self._best(seams, region)
            plan.regions[seam[1]] = region
            self._grow(region, sizes[region])
            for index, other in enumerate(graph.gates):
                if index not in plan.gates and region in other[:2] and all(map(plan.of, other[:2])):
                    self._shortcut(index, other)
        return plan if len(plan.gates) == len(graph.gates) and self._choose_exit() else None

    def _best(self, seams: list[Seam], region: int) -> Seam:
        """Choose where a region grows: beside those that it shares a gate with, else near the rest."""
        owners = self._plan.regions
        wanted = {end for gate in self._graph.gates if region in gate[:2] for end in gate[:2]} - {region}

        def score(seam: Seam) -> int:
            met = wanted.intersection(owners.get(near) for near in touching(seam[1]))
            sprawl = 0 if self._extra else _apart(seam[1], (0, 0)) * 6 // len(owners)
            return 100 * len(met) - sprawl + self._merit(seam, region) + self._rng.randrange(40)

        return max(seams, key=score)

    def _merit(self, seam: Seam, region: int) -> int:
        return 0

    def _grow(self, region: int, size: int) -> None:
        for _ in range(size - 1 + (0 if region in self._graph.nooks else self._rng.randint(0, self._extra))):
            if seams := self._plan.free(region):
                self._annex(self._best(seams, region))

    def _annex(self, seam: Seam) -> None:
        self._plan.regions[seam[1]] = self._plan.regions[seam[0]]
        self._plan.links.append(seam)

    def _shortcut(self, index: int, gate: Gate) -> None:
        plan = self._plan
        used = {plots for seam in plan.gates.values() for plots in (seam, seam[::-1])}
        options: list[tuple[Seam | None, Plot]] = [(None, plot) for plot in plan.of(gate.near)]
        for annex, plot in options + [(seam, seam[1]) for seam in plan.free(gate.near)]:
            for near in touching(plot):
                if plan.regions.get(near) == gate.far and (plot, near) not in used:
                    if annex:
                        self._annex(annex)
                    plan.gates[index] = plot, near
                    return

    def _choose_exit(self) -> bool:
        """Choose a plot of the exit's region with nothing between it and the edge."""
        plan = self._plan
        exits = [
            (plot, side)
            for plot in plan.of(self._graph.exit)
            for side in ((1, 0), (-1, 0), (0, -1), (0, 1))
            if not any(_ahead(plot, side, other) for other in plan.regions)
        ]
        if not exits:
            return False
        plan.last, plan.exit_side = max(exits, key=lambda it: _apart(it[0], (0, 0)) + self._rng.randrange(6))
        return True


class _LockPlanner(_PlotPlanner):
    """Regions are chains of plots that lead past their lock and on, and gates are in view of the way."""

    def __init__(self, graph: RegionGraph, rng: Random, extra: int, lead_in: int) -> None:
        super().__init__(graph, rng, extra)
        self._plan.start, self._lead_in = (0, 0), lead_in

    def _merit(self, seam: Seam, region: int) -> int:
        if self._extra > 1:  # any plan will do
            return 0
        plan, (near, far) = self._plan, seam
        owner = plan.regions[near]
        chain = plan.of(owner)
        if owner == region:
            return 30 * (near == chain[-1]) + 30 * all(far not in touching(plot) for plot in chain[:-1])
        if region in self._graph.nooks:
            return 60 * self._in_view(seam)
        at = 0 if owner else self._lead_in
        clear_of_key = all(far not in touching(plot) for plot in chain[at + 1 :])
        return 60 * (near == chain[at]) + 60 * self._in_view(seam) + 30 * clear_of_key

    def _in_view(self, seam: Seam) -> bool:
        """Whether a gate there would be by the start, or next to where the way crosses between plots."""
        plan, (near, far) = self._plan, seam
        gates = [it for it in plan.gates.values() if plan.regions[it[1]] not in self._graph.nooks]
        ways = [way for way in (*plan.links, *gates) if near in way]
        return near == plan.start or any(all(far in touching(plot) for plot in way) for way in ways)


def _ahead(plot: Plot, side: Cell, other: Plot) -> bool:
    dx, dy = other[0] - plot[0], other[1] - plot[1]
    return dy == 0 and dx * side[0] > 0 if side[0] else abs(dx) <= 1 and dy * side[1] > 0


def _laying_order(graph: RegionGraph) -> list[int]:
    """Every region but 0, each after the one that it is entered from. Nooks come last."""
    order = [0]
    for region in order:
        order += [far for far in range(graph.regions) if (gate := graph.way_in(far)) and gate.near == region]
    return sorted(order[1:], key=lambda region: region in graph.nooks)


def watercourse(plan: PlotPlan, seam: Seam, rng: Random) -> list[Seam]:
    """The seams of a river that flows through this seam and away in both directions, past no gate."""
    gates = {frozenset(gate) for gate in plan.gates.values()}
    course = [seam]
    for ahead in _corners(seam):
        here = seam
        for _ in range(12):
            turns = [(plot, ahead) for plot in here if frozenset((plot, ahead)) not in gates]
            if not turns:
                break
            turn = max(turns, key=lambda it: sum(_apart(a, b) for a in it for b in seam) + rng.randrange(12))
            ahead = next(plot for plot in _corners(turn) if plot not in here)
            course.append(here := turn)
    return course


def _corners(seam: Seam) -> list[Plot]:
    return [plot for plot in touching(seam[0]) if plot in touching(seam[1])]
