"""The data for the report's charts, on the plane's own scale. The template only places it."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import Point
from game.playtest.ratings.agreement import mean_point
from game.playtest.ratings.people import Person
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.report.people_tables import all_pairs
from game.playtest.trials.study import Study
from game.playtest.trials.tally import Band, bands, played_by, tally, visits
from game.playtest.trials.trial import INTERVALS, TrialResult

Line = list[tuple[float, Point]]
"""Points, each at a share of the chart's width."""

_NARROWEST = 0.4
"""An area gets at least this much of an even share of the width, so that its name fits."""


class AreaSpan(NamedTuple):
    """An area's part of a chart's time axis. `begins` and `ends` are shares of the width."""

    name: str
    begins: float
    ends: float
    clock: float
    """The seconds played by its end."""
    target: Point | None
    tolerance: int


class PersonaChart(NamedTuple):
    """The chart of one persona's runs: their affect over time, and where they left each area."""

    persona: str
    runs: int
    hit_rate: float
    spans: list[AreaSpan]
    band: Line
    """The band's outline: out along the low edge and back along the high."""
    lived: Line
    undirected: Line
    stops: list[Point]
    """The median at the start, and on leaving each area."""
    hits: list[Point]
    misses: list[Point]


class Gap(NamedTuple):
    """One area's mean rating, baselines taken off, and the model's mean at those moments."""

    area: str
    felt: Point
    modelled: Point


def persona_chart(study: Study, persona: str) -> PersonaChart:
    design, runs = study.design, played_by(study.runs, persona)
    areas = [area for area in design.areas if visits(runs, area.id)]
    lengths = [tally(runs, area.id).seconds or 0 for area in areas]
    widths = [max(length, _NARROWEST * fmean(lengths), 1) for length in lengths]
    spans = [
        AreaSpan(
            area.id,
            sum(widths[:index]) / sum(widths),
            sum(widths[: index + 1]) / sum(widths),
            sum(lengths[: index + 1]),
            design.pack.target(area, design.arc),
            area.tolerance,
        )
        for index, area in enumerate(areas)
    ]

    def spread(group: Sequence[TrialResult]) -> list[tuple[float, Band]]:
        return [
            (span.begins + (span.ends - span.begins) * part / INTERVALS, band)
            for span in spans
            for part, band in enumerate(bands(visits(group, span.name)))
        ]

    lived = spread(runs)
    return PersonaChart(
        persona,
        len(runs),
        tally(runs).hit_rate or 0,
        spans,
        [(at, band.low) for at, band in lived] + [(at, band.high) for at, band in reversed(lived)],
        [(at, band.median) for at, band in lived],
        [(at, band.median) for at, band in spread(played_by(study.undirected, persona))],
        [band.median for _, band in (lived[0], *lived[INTERVALS :: INTERVALS + 1])],
        [visit.reached for visit in visits(runs) if visit.hit],
        [visit.reached for visit in visits(runs) if not visit.hit],
    )


def traces(rated: RatedRun) -> tuple[Line, Line]:
    """The felt and the modelled line, rating by rating."""
    last = max(1, len(rated.ratings) - 1)
    placed = [(index / last, rating) for index, rating in enumerate(rated.ratings)]
    return [(at, rating.felt) for at, rating in placed], [(at, rating.modelled) for at, rating in placed]


def gaps(people: Sequence[Person]) -> list[Gap]:
    pairs = all_pairs(people)
    return [
        Gap(
            area,
            mean_point([pair.felt.minus(pair.baseline) for pair in pairs if pair.area == area]),
            mean_point([pair.modelled for pair in pairs if pair.area == area]),
        )
        for area in dict.fromkeys(pair.area for pair in pairs)
    ]
