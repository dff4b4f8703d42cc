"""What the analysis keeps of a person's recording: its settings, its areas and all that was read in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.affect.plane import Point
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.study.results import Results
from game.playtest.trials.trial import TrialResult
from game.sim.state import RunState


class Stay(NamedTuple):
    """One visit to an area. Its times are the run's ticks."""

    area: str
    came: int
    last_deed: int
    until: int
    target: Point | None
    finished: bool


@dataclass(frozen=True, slots=True)
class Played:
    """One recording, whoever rated it."""

    name: str
    player: str
    """Their code or `--rater`, or else the recording's path."""
    anonymous: bool
    condition: str
    arc: str | None
    undirected: bool
    """Whether it was played with no director."""
    stays: tuple[Stay, ...]
    targets: Mapping[str, Point] = field(default_factory=dict)
    """What the arc's name meant in the pack as it was recorded."""
    passages: Sequence[Mapping[str, Any]] = ()
    """The `moments` of `story --json`."""
    results: Results | None = None
    """Set if it is a study's."""

    def target_at(self, area: str, tick: int) -> Point | None:
        """An area that was left by a rewind has the target of a later visit, if there is one."""
        stays = [stay for stay in self.stays if stay.area == area]
        return next(
            (stay.target for stay in stays if tick <= stay.until), stays[-1].target if stays else None
        )

    def called(self, rater: str) -> str:
        """A rater as reports name them."""
        return self.name if self.anonymous and rater == self.player else rater


class Person(NamedTuple):
    """One person's ratings of one recording, and the result of that run."""

    rated: RatedRun
    outcome: TrialResult
    played: Played


def recordings_of(people: Sequence[Person]) -> list[Person]:
    """One for each recording, however many rated it."""
    return list({person.played.name: person for person in people}.values())


def stays_of(run: RunState) -> tuple[Stay, ...]:
    ends = [visit.beats[0].tick for visit in run.history[1:]] + [run.ticks]
    return tuple(
        Stay(it.area, it.beats[0].tick, it.last_action, end, it.target, run.finished or it is not run.chapter)
        for it, end in zip(run.history, ends, strict=True)
    )


def targets_of(run: RunState) -> dict[str, Point]:
    own = {name: area.target for name, area in run.pack.areas.items() if area.target}
    return own if run.arc is None else dict(run.pack.arcs.get(run.arc, {}))
