"""Walking a plan over a layout, to see what a player would meet and when."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.locks.evaluators import KeyFind, Tour
from game.pack.locks.model import LockGraph
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.rules.apply import Step, holds
from game.rules.state import RuleState
from game.world.grid import Cell, Grid, Position, around, beside, cell_of, shortest_path, squared_gap
from game.world.land.climate import tension_of
from game.world.land.noise import FULL

_SIGHT = 10, 5
"""Half the view, in tiles."""
_GUARD_RANGE = 9
"""A guard within this squared distance of a key, in cells, is guarding it."""
_WALLED = 0.15, 0.55
"""The share of solid ground around the path in the most open land, and in the tightest."""


class Stop(NamedTuple):
    """A thing that the plan has the player walk to."""

    thing: str
    opens: tuple[int, ...] = ()
    keys: tuple[int, ...] = ()
    """The gates whose key the player first has on leaving it."""


def itinerary(
    pack: Pack, graph: LockGraph, state: RuleState, bag: Collection[str], steps: Sequence[Step]
) -> list[Stop]:
    """The things that a plan visits, in order. A thing made by a step is visited where it was made."""
    held, stops = set(bag), list[Stop]()
    sites = {key: key for key in state.things if key != PLAYER and key not in held}
    rules = {step.rule for step in steps}
    # Each lock's key is found once, for the first gate of its kind that the plan opens.
    awaited: dict[str, int] = {}
    for index, (link, opening) in enumerate(zip(graph.links, graph.openings, strict=True)):
        if rules.intersection(opening.rules):
            awaited.setdefault(link.lock, index)

    def carried(key: str) -> bool:
        return pack.items[state.things[key].item].carryable

    def new_keys() -> Iterator[int]:
        at_hand = {key: thing for key, thing in state.things.items() if key in held or not carried(key)}
        for lock, index in list(awaited.items()):
            rule = pack.rules[next(name for name in graph.openings[index].rules if name in rules)]
            if all(holds(pack, at_hand, [term]) for term in pack.locks[lock].key or rule.inputs):
                yield awaited.pop(lock)

    list(new_keys())  # brought from earlier areas
    for step in steps:
        for key in [key for key in step.inputs[1:] if key not in held and carried(key)]:
            held.add(key)
            stops.append(Stop(sites[key], keys=tuple(new_keys())))
        subject = step.inputs[0]
        site = sites[subject] if subject in sites and subject not in held else None
        state = state.after(pack, step)
        held.update(key for key in step.outputs if carried(key))
        opens = tuple(index for index, opening in enumerate(graph.openings) if step.rule in opening.rules)
        if site := site or (stops[-1].thing if stops else None):
            sites = dict.fromkeys(step.outputs, site) | sites
            stops.append(Stop(site, opens, tuple(new_keys())))
    return stops


def tour(
    grid: Grid, places: Mapping[str, Position], stops: Sequence[Stop], guards: Collection[str], mood: Point
) -> Tour:
    """Walk to each stop and then to the exit, and measure the walk. Things are not walked round."""
    ground = grid.ground().difference(*(gate.cells for gate in grid.gates))
    walk, found = [grid.start], []
    for stop in stops:
        walk += _path(walk[-1], cell_of(places[stop.thing]), ground)
        found += [(stop, gate, len(walk) - 1) for gate in stop.keys]
        ground.update(*(gate.cells for at, gate in enumerate(grid.gates) if at in stop.opens))
    walk += _path(walk[-1], grid.exit, ground)
    keys = []
    for stop, gate, at in found if grid.gates else ():
        spot = cell_of(places[stop.thing])
        guarded = any(
            key != stop.thing and squared_gap(cell_of(places[key]), spot) <= _GUARD_RANGE for key in guards
        )
        before = grid.ground().difference(*(later.cells for later in grid.gates[gate:]))
        to_lock = len(_path(walk[at], grid.gates[gate].post, before))
        keys.append(KeyFind(grid.gates[gate].lock, at, to_lock, guarded))
    tension = tension_of(mood) / FULL
    return Tour(
        len(walk), _retraced(walk), _sightings(grid, walk), tuple(keys), _closeness(grid, walk), tension
    )


def _path(start: Cell, goal: Cell, ground: Collection[Cell]) -> list[Cell]:
    """The path to a cell beside the goal, without the start. Empty if there is none."""
    ends = (goal, *beside(goal))
    path = shortest_path(start, ends, ground)
    return path[1:] if path[-1] in ends else []


def _retraced(walk: Sequence[Cell]) -> int:
    """How many steps come within a tile of where the player was some time before."""
    trodden: set[Cell] = set()
    count = 0
    for earlier, cell in zip(walk, walk[5:], strict=False):
        trodden.update(around(earlier))
        count += cell in trodden
    return count


def _sightings(grid: Grid, walk: Sequence[Cell]) -> tuple[tuple[str, int], ...]:
    found = []
    for gate in grid.gates:
        px, py = gate.post
        near = (at for at, (x, y) in enumerate(walk) if abs(x - px) <= _SIGHT[0] and abs(y - py) <= _SIGHT[1])
        if (at := next(near, None)) is not None:
            found.append((gate.lock, at))
    return tuple(found)


def _closeness(grid: Grid, walk: Sequence[Cell]) -> float:
    """How enclosed the walk feels, from 0 to 1: two parts solid ground nearby to one part darkness."""
    ground = grid.ground()
    ring = list(product((-4, -2, 0, 2, 4), repeat=2))
    solid = [(x + dx, y + dy) not in ground for x, y in walk[::3] for dx, dy in ring]
    tight = (sum(solid) / len(solid) - _WALLED[0]) / (_WALLED[1] - _WALLED[0])
    return (2 * min(max(tight, 0), 1) + grid.gloom / 100) / 3
