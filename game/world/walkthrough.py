"""Walking a plan over a layout, to see what a player would meet and when."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from game.affect.plane import Point
from game.pack.locks.evaluators import KeyFind, Tour
from game.pack.locks.model import LockGraph
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.rules.apply import Step, holds
from game.rules.state import RuleState
from game.world.grid import Cell, Grid, around, squared_gap
from game.world.land.climate import tension_of
from game.world.land.noise import FULL, Numbers
from game.world.paths import Paths

_SIGHT = 10, 5
"""Half the view, in tiles."""
_GUARD_RANGE = 9
"""A guard within this squared distance of a key, in cells, is guarding it."""
_JUST_NOW = 5
"""Ground becomes old after this many steps."""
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


class Walkthrough:
    """A plan's walk over one map: to each stop and then to the exit. Things are not walked round."""

    def __init__(self, grid: Grid, stops: Sequence[Stop], guards: Collection[str], mood: Point) -> None:
        self.grid, self.stops, self.guards = grid, stops, guards
        self._tension = tension_of(mood) / FULL
        self._paths = paths = Paths(grid)
        self._ring = np.array([[paths.number(near) - paths.number((0, 0))] for near in around((0, 0))])
        xs, ys = np.arange(paths.size) % paths.width - 1, np.arange(paths.size) // paths.width - 1
        posts = (gate.post for gate in grid.gates)
        views = [(abs(xs - x) <= _SIGHT[0]) & (abs(ys - y) <= _SIGHT[1]) for x, y in posts]
        self._views = np.array(views, np.bool_).reshape(len(views), paths.size)
        """For each gate and cell, whether the gate is in view from there."""
        self._shut = [frozenset(range(len(grid.gates)))]
        """The gates that are shut on the way to each stop, and then to the exit."""
        for stop in stops:
            self._shut.append(self._shut[-1].difference(stop.opens))

    def tour(self, cells: Mapping[str, Cell], known_closeness: float | None = None) -> Tour:
        """Measure the walk with the things on those cells. Closeness is slow to measure, so may be given."""
        grid, paths = self.grid, self._paths
        walk, keys = [paths.number(grid.start)], list[KeyFind]()
        for stop, shut in zip(self.stops, self._shut, strict=False):
            walk += paths.between(walk[-1], cells[stop.thing], shut)
            if stop.keys and grid.gates:
                keys += [self._find(stop.thing, gate, walk, cells) for gate in stop.keys]
        walk += paths.between(walk[-1], grid.exit, self._shut[-1])
        close = closeness(grid, [*map(paths.cell, walk)]) if known_closeness is None else known_closeness
        line = np.array(walk)
        return Tour(len(walk), self._retraced(line), self._sightings(line), tuple(keys), close, self._tension)

    def _find(self, thing: str, index: int, walk: Sequence[int], cells: Mapping[str, Cell]) -> KeyFind:
        """The finding of a gate's key at a thing, where the walk so far ends."""
        gates, spot = self.grid.gates, cells[thing]
        guarded = any(key != thing and squared_gap(cells[key], spot) <= _GUARD_RANGE for key in self.guards)
        to_lock = self._paths.between(walk[-1], gates[index].post, frozenset(range(index, len(gates))))
        return KeyFind(gates[index].lock, len(walk) - 1, len(to_lock), guarded)

    def _retraced(self, walk: Numbers) -> int:
        """How many steps come within a tile of where the player was some time before."""
        times, first = np.arange(len(walk)), np.full(self._paths.size, len(walk))
        np.minimum.at(first, walk, times)
        return int(np.count_nonzero(first[walk + self._ring].min(axis=0) <= times - _JUST_NOW))

    def _sightings(self, walk: Numbers) -> tuple[tuple[str, int], ...]:
        seen = self._views.take(walk, axis=1)
        firsts = zip(self.grid.gates, seen.argmax(axis=1).tolist(), seen, strict=True)
        return tuple((gate.lock, at) for gate, at, row in firsts if row[at])


def closeness(grid: Grid, walk: Sequence[Cell]) -> float:
    """How enclosed the walk feels, from 0 to 1: two parts solid ground nearby to one part darkness."""
    ground = grid.ground()
    ring = list(product((-4, -2, 0, 2, 4), repeat=2))
    solid = [(x + dx, y + dy) not in ground for x, y in walk[::3] for dx, dy in ring]
    tight = (sum(solid) / len(solid) - _WALLED[0]) / (_WALLED[1] - _WALLED[0])
    return (2 * min(max(tight, 0), 1) + grid.gloom / 100) / 3
