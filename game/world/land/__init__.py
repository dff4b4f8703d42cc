"""Generated land. See docs/worlds.md for the passes."""

from contextlib import suppress
from random import Random

from game.affect.plane import NEUTRAL, Point
from game.pack.model import Area, Pack
from game.puzzle.jobs import Job, Work
from game.streams import stream
from game.world.grid import Grid
from game.world.land.buffer import PASS, BlockedError
from game.world.land.generate import LandGenerator
from game.world.land.plots import lay_plots
from game.world.land.rooms import RoomGenerator
from game.world.land.shape import LandShape
from game.world.regions import RegionGraph

_THINGS_PER_PLOT = 6
_FEWEST_PLOTS = 3


def generate(
    pack: Pack,
    area: Area,
    graph: RegionGraph | None,
    rng: Random,
    mood: Point,
    things: int = 8,
    shape: LandShape | None = None,
) -> Work[Grid]:
    """Generate land, or rooms, for so many things. Only the graph's gates lead between its regions."""
    graph = graph or RegionGraph()
    while True:
        plan = lay_plots(graph, _sizes(graph, things), rng, shape)
        yield PASS
        if area.indoors:
            return RoomGenerator(area, graph, plan, rng).grid(mood)
        with suppress(BlockedError):
            return (yield from LandGenerator(pack, area, graph, plan, mood, rng, shape).grid())


def lay_out(pack: Pack, area: Area, seed: int, things: int, mood: Point | None) -> Grid:
    """The land of an area that has no locks."""
    return Job(generate(pack, area, None, stream(seed, "layout", area.id), mood or NEUTRAL, things)).outcome()


def _sizes(graph: RegionGraph, things: int) -> list[int]:
    """How many plots each region gets. Extra plots go in turn to the regions that are not nooks."""
    sizes = [1] * graph.regions
    roomy = [region for region in range(graph.regions) if region not in graph.nooks] or [0]
    for turn in range(max(_FEWEST_PLOTS, -(-things // _THINGS_PER_PLOT)) - len(roomy)):
        sizes[roomy[turn % len(roomy)]] += 1
    return sizes
