"""The story's areas as a graph: which can follow which, and how far each is from the start and the end."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from game.affect.arcs import fit
from game.affect.plane import Point
from game.pack.terms import Goal


class AreaExit(NamedTuple):
    """One way out of an area. `to` is None if it ends the story."""

    to: str | None
    when: Goal = ()
    name: str | None = None
    wants: Goal = ()
    """What the areas beyond it need from this one. It is never written: see `game.puzzle.needs`."""


Wants = tuple[tuple[str, Goal], ...]
"""The `wants` of an area's exits, by where they lead."""

THE_END = (AreaExit(None),)


class Routes:
    """The ways through some areas, of which the first is the start."""

    def __init__(self, exits: Mapping[str, Sequence[AreaExit]]) -> None:
        self._exits = exits
        self._onward: dict[str, tuple[str, ...]] = {}
        self.next = {
            area: tuple(dict.fromkeys(way.to for way in ways if way.to in exits and way.to is not None))
            for area, ways in exits.items()
        }

    @cached_property
    def previous(self) -> Mapping[str, list[str]]:
        found: dict[str, list[str]] = {area: [] for area in self.next}
        for area, following in self.next.items():
            for other in following:
                found[other].append(area)
        return found

    @cached_property
    def order(self) -> list[str]:
        """Each area after all that lead to it, and otherwise as written. A loop cuts it short."""
        places = {area: index for index, area in enumerate(self.next)}
        waiting = {area: len(before) for area, before in self.previous.items()}
        heapify(ready := [(places[area], area) for area, count in waiting.items() if not count])
        found = []
        while ready:
            found.append(heappop(ready)[1])
            for other in self.next[found[-1]]:
                waiting[other] -= 1
                if not waiting[other]:
                    heappush(ready, (places[other], other))
        return found

    def loop(self) -> list[str]:
        """The areas of one loop, in the order played. Empty if there is none."""
        sound = set(self.order)
        trail = [area for area in self.next if area not in sound][:1]
        while trail and trail[-1] not in trail[:-1]:
            trail.append(next(area for area in self.previous[trail[-1]] if area not in sound))
        return trail[: trail.index(trail[-1]) : -1] if trail else []

    def onward(self, first: str) -> tuple[str, ...]:
        """An area and all that can come after it, in `order`."""
        if first not in self._onward:
            reached = {first}
            for area in self.order:
                reached.update(self.next[area] if area in reached else ())
            self._onward[first] = tuple(area for area in self.order if area in reached)
        return self._onward[first]

    @cached_property
    def depth(self) -> Mapping[str, int]:
        """The most areas that can be passed before each."""
        found: dict[str, int] = {}
        for area in self.order:
            found[area] = max((found[other] + 1 for other in self.previous[area]), default=0)
        return found

    @cached_property
    def left(self) -> Mapping[str, int]:
        """The most areas that can come after each."""
        found: dict[str, int] = {}
        for area in reversed(self.order):
            found[area] = max((found[other] + 1 for other in self.next[area]), default=0)
        return found

    @cached_property
    def forks(self) -> bool:
        return any(len(ways) > 1 for ways in self._exits.values())

    def fitted(self, shape: tuple[Point, ...]) -> dict[str, Point]:
        """Each area's target in an arc, by its place on the longest route through it."""
        return {area: fit(shape, depth + 1 + self.left[area])[depth] for area, depth in self.depth.items()}

    def longest_from(self, first: str) -> list[str]:
        route = [first]
        while following := self.next[route[-1]]:
            route.append(max(following, key=self.left.__getitem__))
        return route

    def towards(self, area: str, last: str, preferred: str | None) -> str | None:
        """The next area on a route to another: the preferred one, if that leads there."""
        leading = [it for it in self.next[area] if last in self.onward(it)]
        return preferred if preferred in leading else next(iter(leading), None)

    def unavoidable_after(self, first: str) -> list[str]:
        """The areas on every route from one to an ending."""
        found, ahead = [], {first}
        for area in self.onward(first):
            found += [area] if ahead == {area} else []
            if any(way.to not in self._exits for way in self._exits[area]):
                break
            ahead = ahead - {area} | set(self.next[area])
        return found[1:]

    def between(self, first: str, last: str) -> Iterator[list[str]]:
        """Each route from one area to another, with both."""
        leading = {last}
        for area in reversed(self.order):
            leading.update([area] if leading.intersection(self.next[area]) else ())
        todo = [[first]] if first in leading else []
        while todo:
            route = todo.pop()
            if route[-1] == last:
                yield route
            else:
                todo += ([*route, area] for area in reversed(self.next[route[-1]]) if area in leading)
