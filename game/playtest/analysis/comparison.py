"""Two conditions against each other: area by area, overall, and how many more people it would take."""

import math
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from game.playtest.analysis import permutation
from game.playtest.analysis.condition import Condition
from game.playtest.analysis.intervals import (
    ALPHA,
    CELL,
    Floats,
    Interval,
    difference_interval,
    influence,
    mean_over,
    t_quantile,
)

POWER = 0.8
MOST_PEOPLE = 500
"""More than this to a condition is no practical number."""
_LEAST_PEOPLE = 3
"""Fewer say too little of how people differ."""
_DRAWS = 4000

Verdict = Literal["differ", "alike", "open", "too few", "not comparable"]


class Difference(NamedTuple):
    """The first condition less the second, on one axis."""

    area: str | None
    """None for the mean over the areas that both have."""
    axis: int
    interval: Interval


class MorePeople(NamedTuple):
    """What it would take to find a difference of `size` in one area, four times in five."""

    size: float
    more: int | None
    """In each condition. None if no practical number would."""


class Contrast:
    """Only the areas and axes that both have are compared, so a fork's two ways are never mixed."""

    def __init__(self, first: Condition, second: Condition) -> None:
        self.first, self.second = first, second
        self._shared = ~np.isnan(first.felt).all(0) & ~np.isnan(second.felt).all(0)
        self._shared &= first.by_changes == second.by_changes
        self._a, self._b = first.felt[:, self._shared], second.felt[:, self._shared]
        a, b = (~np.isnan(lines).all(1) for lines in (self._a, self._b))
        self.people, self.in_both = (int(np.sum(a)), int(np.sum(b))), int(np.sum(a & b))
        self._axes = np.argwhere(self._shared)[:, 1]
        self.p = None
        if self._shared.any():
            columns, self._weights = permutation.level_and_shape(np.vstack([self._a, self._b]), self._axes)
            self._tested = np.split(columns, 2)
            self.p = permutation.lines_test(self._tested[0], self._tested[1], self._weights)
        self.corrected, self.tests = self.p, 1
        """The p once corrected for the number of pairs tested, and that number. `Analysis` sets them."""

    @cached_property
    def differences(self) -> list[Difference]:
        cells = zip(np.argwhere(self._shared).tolist(), self._a.T, self._b.T, strict=True)
        return [
            Difference(self.first.areas[column], axis, interval)
            for (column, axis), a, b in cells
            if (interval := difference_interval(a, b, self.first.step))
        ]

    @cached_property
    def means(self) -> list[Difference]:
        """Each rating is taken from its area's level first, so that a route or a skip moves nobody's mean."""
        level, axes = (mean_over(self._a) + mean_over(self._b)) / 2, self._axes
        a, b, step = self._a - level, self._b - level, self.first.step / math.sqrt(len(self.first.areas))
        found = (
            difference_interval(mean_over(a[:, axes == axis], 1), mean_over(b[:, axes == axis], 1), step)
            for axis in (0, 1)
        )
        return [Difference(None, axis, interval) for axis, interval in enumerate(found) if interval]

    @property
    def largest(self) -> Difference:
        """The difference that is surely largest: its interval is furthest from 0."""
        return max(self.differences, key=lambda it: abs(it.interval.mean) - (it.interval.margin or 9))

    @cached_property
    def verdict(self) -> Verdict:
        if self.corrected is None:
            return "not comparable"
        if self.corrected < ALPHA:
            return "differ"
        if permutation.least_p(self._a, self._b) >= ALPHA or min(self.people) < _LEAST_PEOPLE:
            return "too few"
        within = (
            it.interval.margin and abs(it.interval.mean) + it.interval.margin < CELL
            for it in self.differences
        )
        return "alike" if all(within) else "open"

    @cached_property
    def more_people(self) -> MorePeople | None:
        """For a square of the grid, or half or a quarter of one if there are enough people for that already.

        The size is fixed beforehand: only the spread between participants is taken from the ratings, and
        never the difference that was seen. None if it is settled, or the spread is unknown.
        """
        if self.p is None or self.verdict == "differ" or min(self.people) < _LEAST_PEOPLE:
            return None
        counts = np.minimum(*(np.sum(~np.isnan(it), 0) for it in self._tested))
        parts = influence(self._tested[0]) - influence(self._tested[1])
        errors = np.maximum(np.linalg.norm(parts, axis=0), CELL / np.sqrt(12 * counts))
        errors[counts < _LEAST_PEOPLE] = np.inf  # too few went there to show the spread
        noise = permutation.chance().standard_normal((_DRAWS, len(parts))) @ parts / errors
        errors *= t_quantile(sum(self.people) - self.in_both - 2) / 1.96  # the spread is itself a guess
        cells = np.eye(len(self._axes))
        shifts = permutation.level_and_shape(np.vstack([cells, -cells]), self._axes)[0][: len(cells)] / errors
        visits = np.minimum(*(np.sum(~np.isnan(it), 0) for it in (self._a, self._b)))
        size, now, root = (
            CELL / 2 if self.verdict == "alike" else CELL,
            min(self.people),
            np.sqrt(self._weights),
        )
        while (needed := self._needed(noise * root, size * shifts * root, visits, now)) == now:
            size /= 2
        return MorePeople(size, needed and needed - now)

    def _needed(self, noise: Floats, shifts: Floats, visits: Floats, now: int) -> int | None:
        """A row of `noise` is a draw of the columns' t, and one of `shifts` what a difference adds."""
        total, count = np.sum(noise**2, 1, keepdims=True), now
        critical = np.quantile(total, 1 - ALPHA / self.tests)
        cross, square = 2 * noise @ shifts.T, np.sum(shifts**2, 1)
        while count <= MOST_PEOPLE:
            found = total + cross * math.sqrt(count / now) + square * count / now > critical
            possible = 2 / math.comb(2 * count, count) < ALPHA / self.tests
            if possible and np.average(found.mean(0), weights=visits) >= POWER:
                return count
            count = math.ceil(count * 1.05)
        return None
