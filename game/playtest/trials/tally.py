"""Statistics over the results of runs."""

import math
from collections.abc import Iterable, Sequence
from statistics import correlation, fmean, stdev
from typing import NamedTuple

import numpy as np

from game.affect.plane import Point
from game.playtest.trials.trial import AreaResult, TrialResult


class Tally(NamedTuple):
    """Totals and means over area visits. A mean is None if there were no visits."""

    areas: int
    hits: int
    miss: float | None
    repairs: int
    rewinds: int
    event_share: float | None
    seconds: float | None

    @property
    def hit_rate(self) -> float | None:
        return self.hits / self.areas if self.areas else None


class Band(NamedTuple):
    """The 10th, 50th and 90th percentiles of the runs' affect at one moment, on each axis."""

    low: Point
    median: Point
    high: Point


def mean(values: Iterable[float]) -> float | None:
    return fmean(listed) if (listed := list(values)) else None


def played_by(runs: Iterable[TrialResult], persona: str) -> list[TrialResult]:
    return [run for run in runs if run.persona == persona]


def visits(runs: Iterable[TrialResult], area: str | None = None) -> list[AreaResult]:
    return [visit for run in runs for visit in run.visits if area in (None, visit.area)]


def tally(runs: Sequence[TrialResult], area: str | None = None) -> Tally:
    """Count up one area, or all. An area that a run never reached lowers the hit rate, but has no miss."""
    seen = visits(runs, area)
    return Tally(
        sum(area in (None, due) for run in runs for due in run.areas),
        sum(visit.hit for visit in seen),
        mean(visit.miss for visit in seen),
        sum(visit.repairs for visit in seen),
        sum(visit.rewinds for visit in seen),
        mean(visit.event_share for visit in seen),
        mean(visit.seconds for visit in seen),
    )


class Tone(NamedTuple):
    """How some area visits read. Each figure is None where there is nothing to take it from."""

    jolts: float | None
    """The share that have a jolt."""
    ends_against: float | None
    """Of those with a clearly glad or sad target, the share whose last step goes against it."""
    follows: float | None
    """The correlation of their tone with their target's valence."""
    choices: float | None


def tone_of(seen: Sequence[AreaResult]) -> Tone:
    pairs = [(it.tone, it.target.valence) for it in seen if it.tone is not None and it.target is not None]
    tones, targets = [tone for tone, _ in pairs], [target for _, target in pairs]
    return Tone(
        mean(visit.has_jolt for visit in seen),
        mean(against for visit in seen if (against := visit.ends_against) is not None),
        correlation(tones, targets) if len(set(tones)) > 1 < len(set(targets)) else None,
        mean(visit.choices for visit in seen),
    )


def shares_of_movement(seen: Sequence[AreaResult]) -> Sequence[float | None]:
    """The shares of deeds, events and drift in the distance that the affect moved."""
    totals = [math.fsum(visit.movement[cause] for visit in seen) for cause in range(3)]
    return [total / sum(totals) if any(totals) else None for total in totals]


def spread(seen: Sequence[AreaResult]) -> float | None:
    """How far runs leave an area from where they leave it on average. One run alone shows no spread."""
    distances: list[float] = []
    for area in dict.fromkeys(visit.area for visit in seen):
        ends = np.array([visit.reached.floats() for visit in seen if visit.area == area])
        if len(ends) > 1:
            distances += np.linalg.norm(ends - ends.mean(axis=0), axis=1).tolist()
    return mean(distances)


def change_of_miss(
    before: Sequence[TrialResult], after: Sequence[TrialResult], area: str | None = None
) -> tuple[float | None, float | None]:
    """The mean change of the miss between runs of the same seed, and its 95% margin."""
    pairs = (
        (tally([old], area).miss, tally([new], area).miss) for old, new in zip(before, after, strict=True)
    )
    return with_margin([new - old for old, new in pairs if old is not None and new is not None])


def with_margin(changes: Sequence[float]) -> tuple[float | None, float | None]:
    """The mean, and its 95% margin if there are enough values to give one."""
    if (count := len(changes)) < 3:
        return mean(changes), None
    student = 1.96 + 2.4 / (count - 1) + 4.5 / (count - 1) ** 2  # close to Student's t at 97.5%
    return fmean(changes), student * stdev(changes) / math.sqrt(count)


def bands(seen: Sequence[AreaResult]) -> list[Band]:
    """The band of affect at each sample time in one area, from arrival to leaving."""
    if not seen:
        return []
    levels = np.percentile([visit.course for visit in seen], (10, 50, 90), axis=0).round().astype(int)
    return [Band(*(Point(*point) for point in moment)) for moment in levels.swapaxes(0, 1).tolist()]


def worst(runs: Iterable[TrialResult], count: int) -> list[TrialResult]:
    """The worst runs: unfinished, then rewound, then off target, each group by its largest miss."""

    def badness(run: TrialResult) -> tuple[bool, bool, bool, float]:
        largest = max((not visit.hit, visit.miss) for visit in run.visits)
        return not run.finished, tally([run]).rewinds > 0, *largest

    return sorted(runs, key=badness, reverse=True)[:count]
