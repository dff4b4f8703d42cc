"""The arc that is being drawn: a target for each step of the story."""

from game.affect.arcs import fit
from game.affect.names import SHAPES
from game.affect.plane import Point
from game.pack.drawn_arcs import spelled
from game.pack.limits import MAX_WAYPOINTS
from game.pack.model import Pack

_BLANK = SHAPES["man_in_a_hole"]
"""What a pack with no targets starts from."""


def steps_of(pack: Pack) -> int:
    """How many targets are drawn: one for each area of the longest route, as far as an arc can hold."""
    return min(MAX_WAYPOINTS, len(pack.routes.longest_from(next(iter(pack.areas)))))


class Sketch:
    """The targets, the one that is chosen, and the earlier versions."""

    def __init__(self, pack: Pack, arc: str | None) -> None:
        self.points = self._first = fit(tuple(pack.route_targets(arc)) or _BLANK, steps_of(pack))
        self.chosen = 0
        self._past: list[tuple[Point, ...]] = []

    @property
    def arc(self) -> str:
        return spelled(self.points)

    @property
    def changed(self) -> bool:
        return self.points != self._first

    def remember(self) -> None:
        """Call it before each gesture, which is then undone as one."""
        self._past.append(self.points)

    def undo(self) -> None:
        now = self.points
        while self._past and self.points == now:
            self.points = self._past.pop()

    def move(self, step: int, to: Point) -> None:
        self.points = (*self.points[:step], to, *self.points[step + 1 :])

    def refit(self, count: int) -> None:
        """For a pack that has gained or lost areas."""
        self.points, self._first = fit(self.points, count), fit(self._first, count)
        self._past = [fit(it, count) for it in self._past]
        self.chosen = min(self.chosen, count - 1)
