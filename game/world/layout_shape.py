"""What the evaluators' aims ask of the land: where nooks hang, how large regions are, and how tight."""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from game.affect.plane import Point
from game.pack.locks.evaluators import Evaluator, Tour
from game.pack.locks.model import LockGraph
from game.pack.model import Area, Pack
from game.world.land.climate import tension_of
from game.world.land.noise import FULL
from game.world.land.shape import LandShape
from game.world.layout_score import NEAR
from game.world.regions import Gate, RegionGraph
from game.world.walkthrough import Stop

Evaluators = Mapping[str, Evaluator]

_TILES_PER_PLOT, _TILES_PER_ROOM = 14, 9
"""About how much each plot of a region adds to how far apart two things in it can be."""
_MOST_PLOTS = 4
_MOST_LAST_PLOTS = 3
_DILUTED = 0.12
"""The most by which `backtracking` can be too high for new ground at the end to mend it."""
_AS_USUAL = FULL // 5
"""The tension at which usual land is as close as the tension calls for. Above it, usual land is too open."""
_GAIN = 5 * FULL // 2
"""How much tighter land must be made to add 1 to its closeness."""


def aim_of(evaluators: Evaluators, name: str) -> int:
    """An evaluator's aim, rounded up, or 0 if it is off."""
    return max(ceil(evaluators[name].aim), 0) if evaluators[name].weight > 0 else 0


def region_graph(pack: Pack, graph: LockGraph, evaluators: Evaluators, rng: Random) -> RegionGraph:
    """The region graph, with each nook joined to a region that is reached before its lock is first opened.

    The first region gets as many kinds of lock as `early_variety` asks for. The other nooks lean late.
    """
    route, nears = graph.links[: graph.exit], {}
    early = {link.lock for link in route[:1]}
    nooks = [link for link in graph.links if link.far in graph.nooks]
    for link in rng.sample(nooks, len(nooks)):
        last = next((it.near for it in route if it.lock == link.lock), graph.exit)
        wanted = link.lock not in early and len(early) < aim_of(evaluators, "early_variety")
        nears[link] = 0 if wanted else max(rng.randint(0, last), rng.randint(0, last))
        if nears[link] == 0:
            early.add(link.lock)
    gates = (
        Gate(nears.get(link, link.near), link.far, link.lock, pack.locks[link.lock].barrier)
        for link in graph.links
    )
    return RegionGraph(len(graph.regions), graph.exit, tuple(gates), graph.nooks)


def first_shape(area: Area, stops: Sequence[Stop], mood: Point, evaluators: Evaluators) -> LandShape:
    """Room for each key to lie far from its lock and from the start, in land as tight as the mood."""
    graph, each = area.ward, _TILES_PER_ROOM if area.indoors else _TILES_PER_PLOT
    assert graph is not None
    plots, lead_in = [1] * (graph.exit + 1), 0
    keyed = [graph.links[gate].near for stop in stops for gate in stop.keys if gate < graph.exit]
    for region in keyed:
        plots[region] = _plots_for(aim_of(evaluators, "key_distance"), each)
    if keyed[:1] == [0]:
        # Fetching something first makes up part of the delay.
        delay = aim_of(evaluators, "key_delay") * (3 if stops[0].keys else 2) // 3
        lead_in = max(_plots_for(delay, each) - plots[0], 0)
        plots[0] += lead_in
    fit, tighter = evaluators["arc_fit"], 0
    if fit.weight > 0:
        tighter = min((tension_of(mood) - _AS_USUAL) * 5 // 3, FULL * 4 // 5) + round(_GAIN * fit.aim)
        tighter = _limited(tighter)
    # Coming back from each key is over old ground, and tight land has no second way to come.
    if keyed and (area.indoors or tension_of(mood) > _AS_USUAL) and evaluators["backtracking"].weight > 0:
        plots[-1] = 2
    return LandShape(tuple(plots), lead_in, tighter)


def next_shape(shape: LandShape, tour: Tour, evaluators: Evaluators) -> LandShape:
    """The shape for the next map, given the best walk that was found over a map of this one."""
    fit, back = evaluators["arc_fit"], evaluators["backtracking"]
    if fit.weight > 0:
        shape = shape._replace(
            tighter=_limited(shape.tighter + round(_GAIN * (fit.aim - fit.measure(tour)[0])))
        )
    if back.weight > 0 and NEAR < back.measure(tour)[0] - back.aim <= _DILUTED:
        shape = shape._replace(plots=(*shape.plots[:-1], min(shape.plots[-1] + 1, _MOST_LAST_PLOTS)))
    return shape


def _plots_for(tiles: int, each: int) -> int:
    return min(max(-(-tiles // each), 1), _MOST_PLOTS)


def _limited(tighter: int) -> int:
    return min(max(tighter, -FULL), FULL)
