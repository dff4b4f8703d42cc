"""The world as a history leaves it: which tiles there are, and what stands on each."""

from collections.abc import Iterator
from typing import TypeVar

from game.rules.apply import Thing
from game.sim.endless.chunk_visit import ChunkVisit
from game.sim.history import AreaVisit, History
from game.world.grid import Cell, Grid, Position

_T = TypeVar("_T")


def site_of(visit: AreaVisit) -> ChunkVisit:
    assert visit.site is not None
    return visit.site


class ChunkMap:
    """The tiles of an endless run, and the latest visit to each."""

    def __init__(self, history: History) -> None:
        self.history = history
        sites = [site_of(visit) for visit in history]
        self.here = sites[-1].at
        self.tiles: dict[Cell, Grid] = {at: grid for site in sites for at, grid in site.grown}
        self.visited = {site.at: index for index, site in enumerate(sites)}
        """Each tile that was entered, and its latest visit."""

    def chapter(self, at: Cell) -> AreaVisit:
        return self.history[self.visited[at]]

    def left_on(self, at: Cell) -> Iterator[tuple[Thing, Position]]:
        """What stayed when the player last walked off a tile."""
        if at in self.visited and at != self.here:
            things = self.chapter(at).now.situation.things
            behind = site_of(self.history[self.visited[at] + 1]).behind
            yield from ((things[key], position) for key, position in behind.items() if key in things)
