"""One person's run, reduced to the changes of the model's affect and the ratings in between."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.affect.plane import NEUTRAL, UNIT, Point

AXES = ("valence", "arousal")
Felt = tuple[int | None, int | None]
"""A point on the plane, in millionths. An axis that was not rated is None."""


def felt_floats(felt: Felt) -> tuple[float | None, float | None]:
    valence, arousal = (None if value is None else value / UNIT for value in felt)
    return valence, arousal


class RuleApplied(NamedTuple):
    """A rule was applied, by the player or as an event."""

    tick: int
    rule: str
    """Its id, or `id/outcome`."""
    scale: float
    """What its delta was multiplied by, for repetition and attachment."""
    fade: float = 0
    """The share of the distance from rest that was lost just before it."""


class Jump(NamedTuple):
    """An undo, rewind or reload set the model's affect to a new value."""

    tick: int
    to: Point


class Rating(NamedTuple):
    """What a player said that they felt at one moment."""

    tick: int
    area: str
    felt: Felt
    modelled: Point
    """The model's affect at that moment, as it was played."""


class Sample(NamedTuple):
    """One row of a sheet, in its place in the run."""

    rating: Rating
    seconds: float | None
    """The time that the sheet gives."""


Moment = RuleApplied | Jump | Rating


@dataclass(frozen=True, slots=True)
class RatedRun:
    """The rules applied, jumps and ratings of one recording, in order."""

    name: str
    rater: str
    """Who rated. Runs by one person share this."""
    moments: tuple[Moment, ...]
    deltas: Mapping[str, Point]
    """The delta of each rule applied, as it was when played."""
    start: Point = NEUTRAL
    first_tick: int = 0
    rest: Point = NEUTRAL
    half_life: float | None = None
    """Of the drift toward `rest`, in ticks."""
    held: tuple[tuple[int, int], ...] = ()
    """The spans of ticks in which there was no drift."""
    samples: tuple[Sample, ...] = ()
    """Every row of a timed sheet. Of those with nothing done between them, `moments` has only the last."""
    unbounded: bool = False
    """Whether the ratings are on no scale, so that only their changes mean anything."""

    @property
    def as_given(self) -> tuple[Sample, ...]:
        return self.samples or tuple(Sample(rating, None) for rating in self.ratings)

    @property
    def axes(self) -> list[int]:
        """Those that were rated."""
        return [axis for axis in (0, 1) if any(it.felt[axis] is not None for it in self.ratings)]

    @property
    def ratings(self) -> list[Rating]:
        return [moment for moment in self.moments if isinstance(moment, Rating)]

    @property
    def has_baseline(self) -> bool:
        """Whether it was rated before anything happened."""
        return bool(self.moments) and isinstance(self.moments[0], Rating)

    def timed(self) -> Iterator[tuple[float, Moment]]:
        """Each moment, with the share of the distance from rest that has been kept since the last one."""
        tick = self.first_tick
        for moment in self.moments:
            still = sum(max(0, min(end, moment.tick) - max(start, tick)) for start, end in self.held)
            keep = 0.5 ** ((moment.tick - tick - still) / self.half_life) if self.half_life else 1.0
            yield keep * (1 - moment.fade) if isinstance(moment, RuleApplied) else keep, moment
            tick = moment.tick

    def renamed(self, present: Callable[[str], str]) -> "RatedRun":
        """With each rule under its present name."""
        moments = (
            it._replace(rule=present(it.rule)) if isinstance(it, RuleApplied) else it for it in self.moments
        )
        deltas = {present(rule): delta for rule, delta in self.deltas.items()}
        return replace(self, moments=tuple(moments), deltas=deltas)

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
