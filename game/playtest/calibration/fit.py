"""Estimating rule deltas from ratings, and cross-validating the changes on held-out players."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.affect.plane import UNIT, Point
from game.playtest.calibration.kalman import KalmanFilter, Spreads
from game.playtest.ratings.agreement import Agreement, agreement, pairs_of
from game.playtest.ratings.rated_run import Jump, RatedRun, Rating, RuleApplied

MIN_PLAYERS = 5
MIN_USES, MIN_RATERS = 5, 3
"""A rule's delta is left alone unless the rule was applied this often, by this many players."""
_FOLDS = 5
_SMALLEST_CHANGE = UNIT // 50
_LARGEST_DELTA = 2
_RATIO, _POWERS = 1.4, range(-5, 6)
"""Each spread is its default times the ratio to one of these powers."""

Deltas = Mapping[str, Point]


class Estimate(NamedTuple):
    """One rule's fitted delta, beside the designer's, and how much data it rests on."""

    rule: str
    met: int
    players: int
    old: Point
    new: Point
    margin: Point
    """The true delta is this near to `new` on each axis, with a chance of 95%."""
    axes: tuple[int, ...] = (0, 1)
    """Those that were fitted. On one that too few people rated, `new` is `old`."""

    @property
    def supported(self) -> bool:
        return _are_enough(self.met, self.players)

    @property
    def proposed(self) -> bool:
        return self.supported and max(map(abs, self.new.minus(self.old))) >= _SMALLEST_CHANGE

    @property
    def clear(self) -> bool:
        """Whether the designer's value lies outside the margin."""
        change = self.new.minus(self.old)
        return any(abs(change[axis]) > self.margin[axis] for axis in self.axes)


class Calibration(NamedTuple):
    """The fitted deltas, and the agreement with the ratings before and after changing them."""

    estimates: list[Estimate]
    spreads: Spreads
    before: Agreement
    after: Agreement
    """Cross-validated: each player is scored by changes that were fitted without them."""

    @property
    def proposals(self) -> list[Estimate]:
        return [estimate for estimate in self.estimates if estimate.proposed]

    @property
    def helps(self) -> bool:
        return (self.after.adjusted or 0) < (self.before.adjusted or 0)


def _are_enough(met: int, players: int) -> bool:
    return met >= MIN_USES and players >= MIN_RATERS


def raters_of(rated_runs: Sequence[RatedRun]) -> list[str]:
    """The players who gave a rating after at least one rule was applied."""
    return sorted({rated.rater for rated in rated_runs if _rules_rated(rated)})


def calibrate(deltas: Deltas, rated_runs: Sequence[RatedRun]) -> Calibration | None:
    """Fit the designer's `deltas` to the ratings, which have a scale. None if there are too few players."""
    raters = raters_of(rated_runs)
    if len(raters) < MIN_PLAYERS:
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


def _rules_rated(rated: RatedRun) -> list[str]:
    """The rules applied before the last rating, with repeats."""
    last = max((i for i, moment in enumerate(rated.moments) if isinstance(moment, Rating)), default=0)
    return [moment.rule for moment in rated.moments[:last] if isinstance(moment, RuleApplied)]


def _priors(deltas: Deltas, rated_runs: Sequence[RatedRun]) -> dict[str, Point]:
    """The prior delta of each rule played. One that the pack has lost is fitted too, but never proposed."""
    played = {rule: delta for rated in rated_runs for rule, delta in rated.deltas.items()}
    return {rule: deltas.get(rule, played[rule]) for rule in sorted(played)}


def _run_filter(priors: Deltas, rated_runs: Sequence[RatedRun], spreads: Spreads, axis: int) -> KalmanFilter:
    index = {rule: number for number, rule in enumerate(priors)}
    kalman = KalmanFilter([delta[axis] / UNIT for delta in priors.values()], spreads)
    for rated in rated_runs:
        kalman.new_player(rated.start[axis] / UNIT)
        for keep, moment in rated.timed():
            if keep < 1:
                kalman.drift(rated.rest[axis] / UNIT, keep)
            if isinstance(moment, RuleApplied):
                kalman.move(index[moment.rule], moment.scale)
            elif isinstance(moment, Jump):
                kalman.jump(moment.to[axis] / UNIT)
            elif (felt := moment.felt[axis]) is not None:
                kalman.rate(felt / UNIT)
    return kalman


def _likeliest_spreads(deltas: Deltas, rated_runs: Sequence[RatedRun]) -> Spreads:
    """Maximise the likelihood one spread at a time. A pack that is about right thus gets a tight prior."""
    priors = _priors(deltas, rated_runs)

    def spreads(powers: tuple[int, ...]) -> Spreads:
        return Spreads(*(usual * _RATIO**power for usual, power in zip(Spreads(), powers, strict=True)))

    @cache
    def score(powers: tuple[int, ...]) -> float:
        # The penalty keeps thin data near the defaults.
        penalty = sum((power * math.log(_RATIO)) ** 2 for power in powers)
        evidence = sum(_run_filter(priors, rated_runs, spreads(powers), axis).evidence for axis in (0, 1))
        return evidence - penalty

    best, last = (0,) * len(Spreads()), None
    while best != last:
        last = best
        for which, step in ((which, step) for which in range(len(best)) for step in (-1, 1)):
            while best[which] + step in _POWERS:
                tried = (*best[:which], best[which] + step, *best[which + 1 :])
                if score(tried) <= score(best):
                    break
                best = tried
    return spreads(best)


def _estimates(deltas: Deltas, rated_runs: Sequence[RatedRun], spreads: Spreads) -> list[Estimate]:
    priors = _priors(deltas, rated_runs)
    filters = [_run_filter(priors, rated_runs, spreads, axis) for axis in (0, 1)]
    means = zip(*(kalman.deltas() for kalman in filters), strict=True)
    deviations = zip(*(kalman.deviations() for kalman in filters), strict=True)
    support = [_support([rated for rated in rated_runs if axis in rated.axes]) for axis in (0, 1)]
    estimates = []
    for (rule, old), mean, deviation in zip(priors.items(), means, deviations, strict=True):
        counts = {axis: support[axis][rule] for axis in (0, 1) if rule in support[axis]}
        counts = {axis: it for axis, it in counts.items() if _are_enough(*it)} or counts
        if rule in deltas and counts:
            fitted = Point.of(*(round(max(-_LARGEST_DELTA, min(_LARGEST_DELTA, it)), 2) for it in mean))
            new = Point(*(fitted[axis] if axis in counts else old[axis] for axis in (0, 1)))
            margin = Point.of(*(1.96 * value for value in deviation))
            estimates.append(Estimate(rule, *max(counts.values()), old, new, margin, tuple(counts)))
    return estimates


def _support(rated_runs: Sequence[RatedRun]) -> dict[str, tuple[int, int]]:
    """How often each rule was met, and by how many players."""
    uses = [(rated.rater, rule) for rated in rated_runs for rule in _rules_rated(rated)]
    met, players = Counter(rule for _, rule in uses), Counter(rule for _, rule in set(uses))
    return {rule: (met[rule], players[rule]) for rule in met}
