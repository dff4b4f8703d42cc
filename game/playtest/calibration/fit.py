"""What to change, how sure that is, and whether it helps with players who were left out of the fit."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.affect.plane import UNIT, Point
from game.playtest.calibration.kalman import KalmanFilter, Spreads
from game.playtest.ratings.agreement import Agreement, agreement, pairs_of
from game.playtest.ratings.rated_run import Jump, RatedRun, Rating, RuleApplied

FEWEST_PLAYERS = 5
FEWEST_MEETINGS, FEWEST_WITNESSES = 5, 3
"""A rule is left alone unless it was met this often, by this many players."""
_FOLDS = 5
_SMALLEST_CHANGE = UNIT // 50
_LARGEST_DELTA = 2
_RUNG, _RUNGS = 1.4, range(-5, 6)
"""Each spread is its default times a power of the rung."""

Deltas = Mapping[str, Point]


class Estimate(NamedTuple):
    rule: str
    met: int
    players: int
    old: Point
    new: Point
    margin: Point
    """The true delta is this near to `new` on each axis, with a chance of 95%."""

    @property
    def supported(self) -> bool:
        return self.met >= FEWEST_MEETINGS and self.players >= FEWEST_WITNESSES

    @property
    def proposed(self) -> bool:
        return self.supported and max(map(abs, self.new.minus(self.old))) >= _SMALLEST_CHANGE

    @property
    def clear(self) -> bool:
        """Whether the designer's value lies outside the margin."""
        return any(
            abs(moved) > most for moved, most in zip(self.new.minus(self.old), self.margin, strict=True)
        )


class Calibration(NamedTuple):
    estimates: list[Estimate]
    spreads: Spreads
    before: Agreement
    after: Agreement
    """Each player is scored by changes that were fitted without them."""

    @property
    def proposals(self) -> list[Estimate]:
        return [estimate for estimate in self.estimates if estimate.proposed]

    @property
    def helps(self) -> bool:
        return self.after.adjusted < self.before.adjusted


def raters_of(rated_runs: Sequence[RatedRun]) -> list[str]:
    """Those who rated something that happened."""
    return sorted({rated.rater for rated in rated_runs if _met(rated)})


def calibrate(deltas: Deltas, rated_runs: Sequence[RatedRun]) -> Calibration | None:
    """`deltas` are the designer's. None if there are too few players to fit to some and test on others."""
    raters = raters_of(rated_runs)
    if len(raters) < FEWEST_PLAYERS:
        return None
    rated_runs = [rated for rated in rated_runs if rated.rater in raters]
    spreads = _likeliest_spreads(deltas, rated_runs)
    before, after = [], []
    for fold in range(_FOLDS):
        left_out = raters[fold::_FOLDS]
        fitted = _estimates(deltas, [each for each in rated_runs if each.rater not in left_out], spreads)
        changed = {**deltas, **{estimate.rule: estimate.new for estimate in fitted if estimate.proposed}}
        for rated in (each for each in rated_runs if each.rater in left_out):
            before += pairs_of(rated, deltas)
            after += pairs_of(rated, changed)
    was, now = agreement(before), agreement(after)
    assert was and now
    return Calibration(_estimates(deltas, rated_runs, spreads), spreads, was, now)


def _met(rated: RatedRun) -> list[str]:
    """The rule of each move that some rating came after."""
    last = max((i for i, moment in enumerate(rated.moments) if isinstance(moment, Rating)), default=0)
    return [moment.rule for moment in rated.moments[:last] if isinstance(moment, RuleApplied)]


def _priors(deltas: Deltas, rated_runs: Sequence[RatedRun]) -> dict[str, Point]:
    """A rule that the pack has lost still moved people, so it is fitted too, but never proposed."""
    played = {rule: delta for rated in rated_runs for rule, delta in rated.deltas.items()}
    return {rule: deltas.get(rule, played[rule]) for rule in sorted(played)}


def _belief(priors: Deltas, rated_runs: Sequence[RatedRun], spreads: Spreads, axis: int) -> KalmanFilter:
    index = {rule: number for number, rule in enumerate(priors)}
    belief = KalmanFilter([delta[axis] / UNIT for delta in priors.values()], spreads)
    for rated in rated_runs:
        belief.new_player(rated.start[axis] / UNIT)
        for keep, moment in rated.timed():
            if keep < 1:
                belief.drift(rated.rest[axis] / UNIT, keep)
            if isinstance(moment, RuleApplied):
                belief.move(index[moment.rule], moment.scale)
            elif isinstance(moment, Jump):
                belief.jump(moment.to[axis] / UNIT)
            else:
                belief.rate(moment.felt[axis] / UNIT)
    return belief


def _likeliest_spreads(deltas: Deltas, rated_runs: Sequence[RatedRun]) -> Spreads:
    """Climb the likelihood, one spread at a time. So a pack that is about right is held to firmly."""
    priors = _priors(deltas, rated_runs)

    def spreads(rungs: tuple[int, ...]) -> Spreads:
        return Spreads(*(usual * _RUNG**rung for usual, rung in zip(Spreads(), rungs, strict=True)))

    @cache
    def score(rungs: tuple[int, ...]) -> float:
        unusual = sum((rung * math.log(_RUNG)) ** 2 for rung in rungs)  # thin data stays near the defaults
        return sum(_belief(priors, rated_runs, spreads(rungs), axis).evidence for axis in (0, 1)) - unusual

    best, last = (0,) * len(Spreads()), None
    while best != last:
        last = best
        for which, step in ((which, step) for which in range(len(best)) for step in (-1, 1)):
            while best[which] + step in _RUNGS:
                tried = (*best[:which], best[which] + step, *best[which + 1 :])
                if score(tried) <= score(best):
                    break
                best = tried
    return spreads(best)


def _estimates(deltas: Deltas, rated_runs: Sequence[RatedRun], spreads: Spreads) -> list[Estimate]:
    priors = _priors(deltas, rated_runs)
    beliefs = [_belief(priors, rated_runs, spreads, axis) for axis in (0, 1)]
    means = zip(*(belief.deltas() for belief in beliefs), strict=True)
    deviations = zip(*(belief.deviations() for belief in beliefs), strict=True)
    meetings = [(rated.rater, rule) for rated in rated_runs for rule in _met(rated)]
    met, players = Counter(rule for _, rule in meetings), Counter(rule for _, rule in set(meetings))
    return [
        Estimate(
            rule,
            met[rule],
            players[rule],
            old,
            Point.of(*(round(max(-_LARGEST_DELTA, min(_LARGEST_DELTA, value)), 2) for value in mean)),
            Point.of(*(1.96 * value for value in deviation)),
        )
        for (rule, old), mean, deviation in zip(priors.items(), means, deviations, strict=True)
        if rule in deltas and met[rule]
    ]
