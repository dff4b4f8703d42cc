"""Where a run's decisions come from: worked out live, or read from a recording."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from game.sim.actions import RefusalError
from game.sim.decision_records import Decision

_D = TypeVar("_D", bound=Decision)
_T = TypeVar("_T")
Kinds = type[_D] | tuple[type[_D], ...]


class DecisionSource(Protocol):
    """All that a run asks before it searches, places things, or acts of its own accord."""

    def decide(self, kind: Kinds[_D], work_out: Callable[[], _D]) -> _D:
        """The outcome of the command being obeyed."""

    def volunteer(self, propose: Callable[[], _T]) -> _T | None:
        """What the run does unasked: leave, direct, pick outcomes, move characters and grow land."""

    def confirm(self, in_place: bool) -> bool:
        """Whether the player stands where a command needs them to."""


class LiveDecisions:
    """Works everything out as it is needed."""

    def decide(self, kind: Kinds[_D], work_out: Callable[[], _D]) -> _D:
        return work_out()

    def volunteer(self, propose: Callable[[], _T]) -> _T:
        return propose()

    def confirm(self, in_place: bool) -> bool:
        return in_place


class RecordedDecisions:
    """Works nothing out. A replay sets `given` before each command, and gives the run its own commands."""

    given: Decision | None = None

    def decide(self, kind: Kinds[_D], work_out: Callable[[], _D]) -> _D:
        if not isinstance(self.given, kind):
            raise RefusalError("The recording does not say what came of it.")
        return self.given

    def volunteer(self, propose: Callable[[], _T]) -> None:
        return None

    def confirm(self, in_place: bool) -> bool:
        return True
