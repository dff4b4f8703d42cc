"""One condition: its felt line, and how that follows the target and the model. A participant counts once."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.playtest.analysis import series
from game.playtest.analysis.intervals import ALPHA, CELL, Floats, Interval, mean_interval, mean_over
from game.playtest.analysis.permutation import sign_flip_test
from game.playtest.ratings.played import Person

LEAST_TO_BEAT_CHANCE = 6
"""With fewer, even all of them going the same way has a chance of over 5%."""
WORTH_FINDING = 0.3
"""The correlation for which a count of further people is given."""


class Following(NamedTuple):
    """How a condition's ratings follow the target, or the model."""

    distance: Interval | None
    shuffled: float | None
    correlation: Interval | None
    p: float | None
    """That they follow it no more than they run against it. None with too few people."""

    @property
    def beats_chance(self) -> bool:
        return self.p is not None and self.p < ALPHA

    @property
    def more_people(self) -> int | None:
        """How many more would find `WORTH_FINDING` four times in five, at the spread seen."""
        found = self.correlation
        if found is None or found.margin is None or found.people < 3:
            return None
        needed = found.people * (found.margin / 1.96 * 2.8 / WORTH_FINDING) ** 2
        return max(0, max(LEAST_TO_BEAT_CHANCE, math.ceil(needed)) - found.people)


class LinePoint(NamedTuple):
    """One area on one axis."""

    area: str
    axis: int
    felt: Interval
    target: float | None
    model: float


class Condition:
    """Its arrays have a row for each of `raters` and a column for each of `areas`, as all conditions' do."""

    def __init__(
        self, name: str, people: Sequence[Person], raters: Sequence[str], areas: Sequence[str]
    ) -> None:
        self.name, self.people, self.areas = name, people, areas
        self._rated = [person for person in people if person.rated.ratings]
        self._ends = [series.area_ends(person) for person in self._rated]
        self._rows = {rater: row for row, rater in enumerate(raters)}
        self.by_changes = bool(self._rated) and all(person.rated.unbounded for person in self._rated)
        """Whether its line is of the changes over each area, as no rating has a scale."""
        self.felt, self._model, self._target = self._lines()

    @property
    def participants(self) -> int:
        return len({person.rated.rater for person in self.people})

    @property
    def step(self) -> float:
        return 0 if self.by_changes else CELL

    def _lines(self) -> Floats:
        """Someone's several recordings, or visits to an area, are averaged first."""
        columns = {area: column for column, area in enumerate(self.areas)}
        sums, counts = np.zeros((2, 3, len(self._rows), len(columns), 2))
        for person, ends in zip(self._rated, self._ends, strict=True):
            if person.rated.unbounded == self.by_changes:
                values = np.where(np.isnan(ends.felt), np.nan, [ends.felt, ends.model, ends.target])
                for index, area in enumerate(ends.areas):
                    row, column = self._rows[person.rated.rater], columns[area]
                    sums[:, row, column] += np.nan_to_num(values[:, index])
                    counts[:, row, column] += ~np.isnan(values[:, index])
        return np.where(counts > 0, sums / np.maximum(counts, 1), np.nan)

    @cached_property
    def line(self) -> list[LinePoint]:
        model, target = mean_over(self._model), mean_over(self._target)
        return [
            LinePoint(area, axis, felt, _known(target[column, axis]), float(model[column, axis]))
            for column, area in enumerate(self.areas)
            for axis in (0, 1)
            if (felt := mean_interval(self.felt[:, column, axis], self.step))
        ]

    @cached_property
    def target(self) -> Following:
        return self._following(list(map(series.to_target, self._rated, self._ends)))

    @cached_property
    def model(self) -> Following:
        return self._following(list(map(series.to_model, self._rated)))

    def _following(self, found: Sequence[series.Closeness]) -> Following:
        by_rater: dict[str, list[series.Closeness]] = {}
        for person, closeness in zip(self._rated, found, strict=True):
            by_rater.setdefault(person.rated.rater, []).append(closeness)
        means = [mean_over(np.array(by_rater[rater])) for rater in sorted(by_rater)]
        distances, shuffled, scores = np.array(means).reshape(-1, 3).T
        scores = scores[~np.isnan(scores)]
        p = sign_flip_test(scores) if len(scores) >= LEAST_TO_BEAT_CHANCE else None
        return Following(mean_interval(distances), _known(mean_over(shuffled)), mean_interval(scores), p)


def _known(value: Floats) -> float | None:
    return None if np.isnan(value) else float(value)
