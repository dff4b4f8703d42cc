"""What the search returns."""

from dataclasses import dataclass
from typing import Literal

from game.affect import plane
from game.affect.plane import Point
from game.files import BadInputError
from game.pack.routes import Wants
from game.rules.apply import StoredStep, Thing

Strategy = Literal["search", "greedy", "random"]

Verdict = Literal["hit", "out_of_reach", "best_found"]
"""`out_of_reach` is proved: no legal puzzle hits. `best_found` is not."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """An area's planned steps, the things to spawn for them, and the affect that they should lead to."""

    area: str
    target: Point | None
    tolerance: int
    spawned: tuple[Thing, ...]
    """The things to add to the state that it was planned from."""
    steps: tuple[StoredStep, ...]
    """In an order that works. Empty if the goal holds already."""
    needs: tuple[tuple[int, ...], ...]
    """For each step, the earlier steps whose outputs it uses: the tree."""
    trace: tuple[Point, ...]
    """The affect at the start and after each step."""
    verdict: Verdict
    other_ways: tuple[str, ...] = ()
    """Rules set out beside the steps, to give the player a choice. `spawned` has their things."""
    wants: Wants = ()
    """What it gets for later areas, besides the goal."""

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(step.rule for step in self.steps)

    @property
    def predicted(self) -> Point:
        return self.trace[-1]

    @property
    def miss(self) -> float:
        return plane.miss(self.predicted, self.target)

    @property
    def hit(self) -> bool:
        return plane.hits(self.predicted, self.target, self.tolerance)


class NoPuzzleError(BadInputError):
    """An area has no legal puzzle. The message gives its place, the missing term and what needs it."""
