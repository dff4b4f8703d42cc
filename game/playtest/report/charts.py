"""The data for the report's charts, on the plane's own scale. The template only places it."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import Point
from game.playtest.trials.playtest import Playtest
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


class RunsChart(NamedTuple):
    """The chart of one persona's or one arc's runs: their affect over time, and where they left each area."""

    name: str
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


def runs_chart(playtest: Playtest, persona: str | None = None) -> RunsChart:
    """Of one arc's playtest, and of all its personas unless one is named."""
    design = playtest.design
    runs, undirected = (
        played_by(it, persona) if persona else it for it in (playtest.runs, playtest.undirected)
    )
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
    return RunsChart(
        persona or design.arc or "",
        len(runs),
        tally(runs).hit_rate or 0,
        spans,
        [(at, band.low) for at, band in lived] + [(at, band.high) for at, band in reversed(lived)],
        [(at, band.median) for at, band in lived],
        [(at, band.median) for at, band in spread(undirected)],
        [band.median for _, band in (lived[0], *lived[INTERVALS :: INTERVALS + 1])],
        [visit.reached for visit in visits(runs) if visit.hit],
        [visit.reached for visit in visits(runs) if not visit.hit],
    )
