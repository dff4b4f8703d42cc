"""What a character has set out to do. It is part of the stored format, and it fixes where they are."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from math import isqrt
from typing import Annotated, Literal

from pydantic import Field

from game.world.grid import Position, squared_gap
from game.world.terrain import along


@dataclass(frozen=True, slots=True)
class NpcTask:
    """A rule that a character has chosen, how far they have got with it, and their route."""

    rule: str
    inputs: tuple[str, ...]
    goal: str
    reason: str
    chosen: int
    """The tick at which it was chosen."""
    stage: Literal["going", "done", "dropped"] = "going"
    """A character may walk on after the rule is done, as when fleeing."""
    route: tuple[Position, ...] = ()
    """Where they stood at the tick `since`, then the corners ahead. Empty for someone who does not walk."""
    since: int = 0
    pace: Annotated[int, Field(ge=0)] = 0
    """Per tick."""
    earlier: Mapping[str, int] = field(default_factory=dict)
    """When they last chose each of their other rules."""

    def position(self, tick: int) -> Position:
        left = max(0, tick - self.since) * self.pace
        for start, end in pairwise(self.route):
            length = isqrt(squared_gap(start, end))
            if left < length:
                return along(start, end, left, length)
            left -= length
        return self.route[-1]

    def arrival(self) -> int:
        """The tick from which they stand still."""
        length = sum(isqrt(squared_gap(start, end)) for start, end in pairwise(self.route))
        return self.since - (-length // self.pace if self.pace else 0)
