"""The data for the charts of people's ratings. An axis that was not rated gets no chart."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import Point
from game.playtest.analysis.comparison import Contrast
from game.playtest.analysis.condition import Condition
from game.playtest.analysis.intervals import Interval
from game.playtest.ratings.played import Person
from game.playtest.ratings.rated_run import RatedRun, felt_floats
from game.playtest.report.people_tables import all_pairs


class Curve(NamedTuple):
    """Values by their place along a chart, and the pairs of places that are joined."""

    style: str
    values: Mapping[int, float]
    joins: Sequence[tuple[int, int]] = ()
    margins: Mapping[int, float] = {}
    nudge: float = 0
    """Sideways, in places, so that several curves' intervals do not cover each other."""


class AxisChart(NamedTuple):
    """Curves on one axis, from `-height` to `height`."""

    axis: int
    labels: Sequence[str]
    curves: Sequence[Curve]
    height: int = 1


class Gap(NamedTuple):
    """One area's mean rating, baselines taken off, and the model's mean at those moments."""

    area: str
    felt: Point
    modelled: Point


def _curve(style: str, values: Mapping[str, float], areas: Sequence[str], people: Sequence[Person]) -> Curve:
    """Areas are joined as people went from one to the next, so the two ways of a fork are not."""
    routes = ([areas.index(it.area) for it in one.played.stays if it.area in values] for one in people)
    joins = {pair for route in routes for pair in pairwise(dict.fromkeys(route)) if pair[0] < pair[1]}
    return Curve(style, {areas.index(area): value for area, value in values.items()}, sorted(joins))


def _with_margins(
    style: str, found: Mapping[str, Interval], areas: Sequence[str], people: Sequence[Person]
) -> Curve:
    curve = _curve(style, {area: it.mean for area, it in found.items()}, areas, people)
    return curve._replace(margins={areas.index(area): it.margin for area, it in found.items() if it.margin})


def _chart(axis: int, areas: Sequence[str], curves: Sequence[Curve]) -> list[AxisChart]:
    largest = max((abs(value) for curve in curves for value in curve.values.values()), default=None)
    return [] if largest is None else [AxisChart(axis, areas, curves, 1 + (largest > 1))]


def _rated_areas(conditions: Sequence[Condition]) -> list[str]:
    rated = {point.area for condition in conditions for point in condition.line}
    return [area for area in conditions[0].areas if area in rated] if conditions else []


def of_condition(condition: Condition) -> list[AxisChart]:
    areas, people, charts = _rated_areas([condition]), condition.people, []
    for axis in (0, 1):
        line = [it for it in condition.line if it.axis == axis]
        curves = [
            _curve("target", {it.area: it.target for it in line if it.target is not None}, areas, people),
            _curve("model", {it.area: it.model for it in line}, areas, people),
            _with_margins("felt", {it.area: it.felt for it in line}, areas, people),
        ]
        charts += _chart(axis, areas, curves)
    return charts


def side_by_side(conditions: Sequence[Condition]) -> list[AxisChart]:
    areas, charts, count = _rated_areas(conditions), [], len(conditions)
    for axis in (0, 1):
        curves = [
            _with_margins(
                f"c{at}", {it.area: it.felt for it in one.line if it.axis == axis}, areas, one.people
            )
            for at, one in enumerate(conditions)
        ]
        nudged = [
            it._replace(nudge=(at - (count - 1) / 2) * min(0.12, 0.5 / count)) for at, it in enumerate(curves)
        ]
        charts += _chart(axis, areas, nudged)
    return charts


def of_pair(pair: Contrast) -> list[AxisChart]:
    areas, charts = list(dict.fromkeys(it.area or "" for it in pair.differences)), []
    for axis in (0, 1):
        found = {it.area or "": it.interval for it in pair.differences if it.axis == axis}
        charts += _chart(axis, areas, [_with_margins("felt", found, areas, ())])
    return [it._replace(height=max(other.height for other in charts)) for it in charts]


def of_ratings(rated: RatedRun) -> list[AxisChart]:
    """Rating by rating. An unbounded trace is stretched to the chart's height."""
    charts, joins = [], list(pairwise(range(len(rated.ratings))))
    for axis in rated.axes:
        felt = [felt_floats(it.felt)[axis] or 0 for it in rated.ratings]
        if rated.unbounded:
            low, high = min(felt), max(felt)
            felt = [(2 * it - low - high) / (high - low or 1) for it in felt]
        model = [it.modelled.floats()[axis] for it in rated.ratings]
        curves = [
            Curve(style, dict(enumerate(it)), joins) for style, it in (("model", model), ("felt", felt))
        ]
        charts.append(AxisChart(axis, [""] * len(felt), curves))
    return charts


def gaps(people: Sequence[Person]) -> list[Gap]:
    """Only ratings on both axes have a place on the plane."""
    found: dict[str, list[tuple[int, ...]]] = {}
    for pair in all_pairs(people):
        valence, arousal = pair.adjusted
        if valence is not None and arousal is not None:
            found.setdefault(pair.area, []).append((valence, arousal, *pair.modelled))
    means = {area: [round(fmean(it)) for it in zip(*rows, strict=True)] for area, rows in found.items()}
    return [Gap(area, Point(*it[:2]), Point(*it[2:])) for area, it in means.items()]
