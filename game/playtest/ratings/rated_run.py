"""One person's run, as what moved the model's affect and what they said in between."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.affect.plane import NEUTRAL, UNIT, Point


class RuleApplied(NamedTuple):
    """A rule was applied, by the player or as an event."""

    tick: int
    rule: str
    scale: float
    """What its delta was multiplied by, for repetition and attachment."""


class Jump(NamedTuple):
    """An undo, rewind or reload put the model somewhere else."""

    tick: int
    to: Point


class Rating(NamedTuple):
    tick: int
    area: str
    felt: Point
    modelled: Point
    """As it was in play."""


Moment = RuleApplied | Jump | Rating


@dataclass(frozen=True, slots=True)
class RatedRun:
    name: str
    rater: str
    """Sittings of one person share this."""
    moments: tuple[Moment, ...]
    deltas: Mapping[str, Point]
    """Of each rule that it met, as it was played."""
    start: Point = NEUTRAL
    first_tick: int = 0
    rest: Point = NEUTRAL
    half_life: float | None = None
    """Of the drift toward `rest`, in ticks."""

    @property
    def ratings(self) -> list[Rating]:
        return [moment for moment in self.moments if isinstance(moment, Rating)]

    @property
    def has_baseline(self) -> bool:
        """Whether it was rated before anything happened."""
        return bool(self.moments) and isinstance(self.moments[0], Rating)

    def timed(self) -> Iterator[tuple[float, Moment]]:
        """Each moment, after the share of the distance from rest that drift has left since the last one."""
        tick = self.first_tick
        for moment in self.moments:
            yield 0.5 ** ((moment.tick - tick) / self.half_life) if self.half_life else 1.0, moment
            tick = moment.tick

    def modelled(self, deltas: Mapping[str, Point]) -> list[Point]:
        """The model's affect at each rating, had these rules had these deltas."""
        affect, found = self.start, []
        for keep, moment in self.timed():
            affect = self.rest.moved(_times(affect.minus(self.rest), keep))
            if isinstance(moment, RuleApplied):
                affect = affect.moved(_times(deltas.get(moment.rule, self.deltas[moment.rule]), moment.scale))
            elif isinstance(moment, Jump):
                affect = moment.to
            else:
                found.append(affect)
        return found


def _times(change: Point, factor: float) -> Point:
    return Point.of(change.valence * factor / UNIT, change.arousal * factor / UNIT)
