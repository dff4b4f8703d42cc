"""The log of a run, which recordings and the autosave are made from."""

from dataclasses import dataclass
from typing import Annotated, Protocol

from pydantic import Field

from game.affect.plane import Point
from game.sim.commands import Command
from game.sim.decision_records import Decision
from game.sim.state import RunState
from game.world.walker import Motion


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One line of a recording: a command with all that is needed to repeat it, or only a sync check."""

    tick: Annotated[int, Field(ge=0)]
    command: Annotated[Command, Field(discriminator="kind")] | None = None
    motion: Motion | None = None
    """Where everyone stood before the command. Left out for commands that only walk."""
    decision: Annotated[Decision, Field(discriminator="kind")] | None = None
    affect: Point | None = None
    """After the command."""
    check: str | None = None
    """The state hash after the command."""
    end: bool = False
    """The run was closed here, so the recording is whole."""


class RunObserver(Protocol):
    """Is given each entry of a run's log, to store it."""

    def keep(self, run: RunState, entry: LogEntry) -> str | None:
        """Called after each entry has taken effect. Returns a warning if it could not be kept."""
