"""95% intervals over participants. An array has a value for each participant, or NaN for none."""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

CELL = 0.25
"""The side of one square of the rating grid."""
ALPHA = 0.05


class Interval(NamedTuple):
    """A mean, and how far the truth may be from it."""

    mean: float
    margin: float | None
    """None if the participants are too few, or too alike, to show how people differ."""
    people: int

    @property
    def ends(self) -> tuple[float, float] | tuple[None, None]:
        return (None, None) if self.margin is None else (self.mean - self.margin, self.mean + self.margin)


@cache
def t_quantile(freedom: float) -> float:
    """The 97.5% point of Student's t. Its density over atan(t / sqrt(freedom)) is a power of the cosine."""
    edges = np.linspace(0, math.pi / 2, 4001)
    mass = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(1 - ALPHA, mass / mass[-1], edges[1:]))


def mean_over(values: Floats, axis: int = 0) -> Floats:
    """The mean of what is not NaN, and NaN where nothing is."""
    counts = np.sum(~np.isnan(values), axis)
    return np.where(counts > 0, np.nansum(values, axis) / np.maximum(counts, 1), np.nan)


def influence(values: Floats) -> Floats:
    """Each participant's part in the error of the mean. Its squares add up to the squared standard error."""
    count = np.sum(~np.isnan(values), 0)
    parts = (values - mean_over(values)) / np.sqrt(np.maximum(count * (count - 1), 1))
    return np.where(np.isnan(parts), 0, parts)


def _rounding(step: float, count: int) -> float:
    """People who mark the same step do not feel just the same, so a squared error is at least this."""
    return step**2 / 12 / count


def mean_interval(values: Floats, step: float = 0) -> Interval | None:
    """Student's interval. `step` is that of the scale on which the values were given."""
    if not (count := int(np.sum(~np.isnan(values)))):
        return None
    error = math.sqrt(max(float(np.sum(influence(values) ** 2)), _rounding(step, count)))
    margin = t_quantile(count - 1) * error if count > 1 and error > 1e-9 else None
    return Interval(float(mean_over(values)), margin, count)


def difference_interval(first: Floats, second: Floats, step: float = 0) -> Interval | None:
    """First less second: Welch's interval, or the paired one as far as the same people are in both."""
    present = [~np.isnan(first), ~np.isnan(second)]
    counts = [int(np.sum(it)) for it in present]
    if not min(counts):
        return None
    mean, people = float(mean_over(first) - mean_over(second)), int(np.sum(present[0] | present[1]))
    if min(counts) < 2:
        return Interval(mean, None, people)
    parts, floors = [influence(first), influence(second)], [_rounding(step, it) + 1e-12 for it in counts]
    if people < sum(counts):
        variance, freedom = max(float(np.sum((parts[0] - parts[1]) ** 2)), sum(floors)), min(counts) - 1.0
    else:
        each = [max(float(np.sum(part**2)), floor) for part, floor in zip(parts, floors, strict=True)]
        variance = sum(each)
        freedom = variance**2 / sum(it**2 / (count - 1) for it, count in zip(each, counts, strict=True))
    return Interval(mean, t_quantile(round(freedom, 1)) * math.sqrt(variance), people)
