"""A Kalman filter over one axis, whose state is every rule's delta and the present player's feeling.

A player's feeling drifts, is moved by each rule's delta and is clamped; a rating is that feeling, plus the
player's own baseline, plus noise. Fitting the ratings themselves rather than their differences is what allows
for consecutive differences sharing one rating's noise. Clamping, and ratings at the edge of the scale, are
not linear: for those the filter keeps the Gaussian with the right mean and variance.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

_NORMAL = NormalDist()
_EDGE = 0.875
"""A mark in the outermost cell of the grid says only that the feeling is at least this."""
_MOOD, _BASELINE = 0.1, 0.25
"""Standard deviations of a first feeling about the pack's start, and of a player's neutral about 0."""
_AFTER_A_JUMP = 0.5
"""Standard deviation of a feeling about the model's after an undo: people cannot undo what they felt."""

# The state ends with what all players share of mood and baseline, and then this player's own.
_ALL_MOODS, _ALL_BASELINES, _FEELING, _OFFSET = range(-4, 0)


class Spreads(NamedTuple):
    """Standard deviations, on the -1..1 scale."""

    noise: float = 0.2
    """Of one rating."""
    response: float = 0.05
    """Of one player's response to an action, about the rule's true delta."""
    prior: float = 0.15
    """Of the true deltas about the designer's."""


class KalmanFilter:
    """A Gaussian estimate of the deltas and one player's feeling, updated as a run is replayed."""

    def __init__(self, deltas: Sequence[float], spreads: Spreads) -> None:
        self._spreads, self._rules = spreads, len(deltas)
        self._mean = np.array([*deltas, 0.0, 0.0, 0.0, 0.0])
        self._cov = np.diag(np.square([spreads.prior] * len(deltas) + [_MOOD, _BASELINE, 0.0, 0.0]))
        self.evidence = 0.0
        """The log likelihood of the ratings so far."""

    def deltas(self) -> list[float]:
        return [float(value) for value in self._mean[: self._rules]]

    def deviations(self) -> list[float]:
        return [math.sqrt(value) for value in np.diag(self._cov)[: self._rules]]

    def new_player(self, start: float) -> None:
        self._transition(_FEELING, 0, start, _MOOD**2, _ALL_MOODS, 1)
        self._transition(_OFFSET, 0, 0, _BASELINE**2, _ALL_BASELINES, 1)

    def drift(self, rest: float, keep: float) -> None:
        self._transition(_FEELING, keep, rest * (1 - keep), 0)

    def jump(self, to: float) -> None:
        self._transition(_FEELING, 0, to, _AFTER_A_JUMP**2)

    def move(self, rule: int, scale: float) -> None:
        self._transition(_FEELING, 1, 0, (scale * self._spreads.response) ** 2, rule, scale)
        mean, variance = float(self._mean[_FEELING]), float(self._cov[_FEELING, _FEELING])
        inside, clamped, spread = _clamped(mean, math.sqrt(variance))
        self._transition(_FEELING, inside, clamped - inside * mean, max(0.0, spread - inside**2 * variance))

    def rate(self, rating: float) -> None:
        link = self._cov[_FEELING] + self._cov[_OFFSET]
        expected = float(self._mean[_FEELING] + self._mean[_OFFSET])
        deviation = math.sqrt(link[_FEELING] + link[_OFFSET] + self._spreads.noise**2)
        if abs(rating) < 1:
            pull, learnt = (rating - expected) / deviation, 1.0
            self.evidence -= pull**2 / 2 + math.log(deviation)
        else:
            beyond = max(-30.0, (rating * expected - _EDGE) / deviation)
            chance = math.erfc(-beyond / math.sqrt(2)) / 2
            hazard = _NORMAL.pdf(beyond) / chance
            pull, learnt = rating * hazard, hazard * (hazard + beyond)
            self.evidence += math.log(chance)
        link /= deviation
        self._mean += link * pull
        self._cov -= np.outer(link * learnt, link)

    def _transition(
        self, index: int, keep: float, shift: float, variance: float, other: int = 0, share: float = 0
    ) -> None:
        """state[index] becomes keep * itself + share * state[other] + shift + fresh noise."""
        row = keep * self._cov[index] + share * self._cov[other]
        row[index] = keep * row[index] + share * row[other] + variance
        self._cov[index] = self._cov[:, index] = row
        self._mean[index] = keep * self._mean[index] + share * self._mean[other] + shift


def _clamped(mean: float, deviation: float) -> tuple[float, float, float]:
    """For a Gaussian clamped to -1..1: the chance that it was inside, and its mean and variance."""
    deviation = max(deviation, 1e-6)
    low, high = (-1 - mean) / deviation, (1 - mean) / deviation
    under, over = _NORMAL.cdf(low), 1 - _NORMAL.cdf(high)
    inside, at_low, at_high = 1 - under - over, _NORMAL.pdf(low), _NORMAL.pdf(high)
    first = over - under + inside * mean + deviation * (at_low - at_high)
    edges = (mean - 1) * at_low - (mean + 1) * at_high
    second = over + under + inside * (mean**2 + deviation**2) + deviation * edges
    return inside, first, second - first**2
