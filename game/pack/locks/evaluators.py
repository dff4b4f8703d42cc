"""What makes one layout better than another. Each evaluator measures the walk that solves the area.

They are here, and not with the maps, so that a pack's names for them are checked as it loads.
"""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple


class KeyFind(NamedTuple):
    """The moment when the player first has what a lock needs. Distances are in tiles."""

    lock: str
    walked: int
    to_lock: int
    """On foot, from there to the lock."""
    guarded: bool


class Tour(NamedTuple):
    """A layout as seen by a player who walks the plan."""

    length: int
    retraced: int
    """How much of the walk is over ground already covered."""
    sightings: tuple[tuple[str, int], ...]
    """Each gate that comes into view: its lock, and how far the player had walked."""
    keys: tuple[KeyFind, ...]
    closeness: float
    """How tight and dark the way is, from 0 to 1."""
    tension: float
    """Of the area's target, from 0 (relief) to 1."""


Measure = Callable[[Tour], Sequence[float]]


class Evaluator(NamedTuple):
    """A measure of a layout, the value that it aims for, and its weight."""

    measure: Measure
    weight: float
    aim: float
    at_least: bool
    """Whether more than the aim is as good as the aim."""

    def shortfall(self, tour: Tour) -> float:
        gaps = [self.aim - value for value in self.measure(tour)]
        return fmean([max(gap, 0) if self.at_least else abs(gap) for gap in gaps] or [0])


EVALUATORS: dict[str, Evaluator] = {}


def evaluator(*, aim: float, at_least: bool = False, weight: float = 1) -> Callable[[Measure], Measure]:
    """Register a measure under its own name, which packs then use."""

    def register(measure: Measure) -> Measure:
        EVALUATORS[measure.__name__] = Evaluator(measure, weight, aim, at_least)
        return measure

    return register


@evaluator(aim=3, at_least=True, weight=2)
def seen_first(tour: Tour) -> list[float]:
    """For each key, the locks of its kind that were seen before it."""
    return [sum(lock == key.lock and at < key.walked for lock, at in tour.sightings) for key in tour.keys]


@evaluator(aim=3, at_least=True)
def early_variety(tour: Tour) -> list[float]:
    """The kinds of lock seen in the first quarter of the walk."""
    return [len({lock for lock, at in tour.sightings if 4 * at <= tour.length})]


@evaluator(aim=20, at_least=True)
def key_distance(tour: Tour) -> list[float]:
    return [key.to_lock for key in tour.keys]


@evaluator(aim=30, at_least=True)
def key_delay(tour: Tour) -> list[float]:
    """How far the player walks before the first key."""
    return [key.walked for key in tour.keys[:1]]


@evaluator(aim=0.2)
def backtracking(tour: Tour) -> list[float]:
    return [tour.retraced / tour.length]


@evaluator(aim=1, at_least=True)
def guarded_key(tour: Tour) -> list[float]:
    return [key.guarded for key in tour.keys]


@evaluator(aim=0)
def arc_fit(tour: Tour) -> list[float]:
    """How much tighter and darker the land is than the target calls for."""
    return [tour.closeness - tour.tension]


def tuned(weights: Mapping[str, float], aims: Mapping[str, float]) -> dict[str, Evaluator]:
    return {
        name: each._replace(weight=weights.get(name, each.weight), aim=aims.get(name, each.aim))
        for name, each in EVALUATORS.items()
    }


def best(tours: Sequence[Tour], evaluators: Mapping[str, Evaluator]) -> int:
    """The index of the best tour. Each shortfall is scaled to its range, so that weights are comparable."""
    costs = [0.0] * len(tours)
    for each in evaluators.values():
        shortfalls = [each.shortfall(tour) for tour in tours]
        least, span = min(shortfalls), max(shortfalls) - min(shortfalls)
        for index, shortfall in enumerate(shortfalls):
            costs[index] += each.weight * (shortfall - least) / span if span else 0
    return costs.index(min(costs))
