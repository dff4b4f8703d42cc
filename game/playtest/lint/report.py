"""Checking a whole pack."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.affect.names import SHAPES
from game.pack.model import Area, Pack
from game.pack.problems import Problem
from game.playtest.lint import areas
from game.playtest.lint.braces import brace_warnings
from game.playtest.lint.findings import Finding, not_waived
from game.playtest.lint.items import item_warnings, property_warnings
from game.playtest.lint.mentions import Mentions
from game.playtest.lint.pictures import Pictures
from game.playtest.lint.routes import trace_routes
from game.playtest.lint.rules import Usage, consumption_warnings
from game.playtest.lint.runs import Runs, Visit, own_arcs
from game.playtest.region import region_of


@dataclass
class Report:
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    areas: list[areas.Figures] = field(default_factory=list)
    """Of those that have a puzzle."""
    built_in_arcs: dict[str, bool] = field(default_factory=dict)
    """Whether a run was found that follows each. They draw no warning, as a pack need not serve them."""
    stand_ins: list[str] = field(default_factory=list)
    """The items that have no picture."""


def check(pack: Pack, *, arc: str | None = None, area: str | None = None, seed: int = 1) -> Report:
    """`arc` replaces the pack's own targets and arcs. Runs begin in `area`, and count up from `seed`."""
    report, played, own = Report(), pack.areas_from(area), own_arcs(pack)
    runs = Runs(pack, played, [None, *own] if arc is None else [arc], seed)
    failed = [each.id for each in played if not any(visit.puzzle for visit in runs.visits[each.id])]
    for each in played:
        if each.id in failed:
            report.errors.append(Problem(each.place, runs.visits[each.id][0].error))
        else:
            _check_area(report, each, runs.visits[each.id], first=each is played[0])
    if arc is None and not failed:
        report.built_in_arcs = {name: runs.follows(name) for name in SHAPES if name not in own}

    mentions = Mentions(pack)
    pictures = Pictures(mentions)
    listed = {
        figures.area: {name for puzzle in figures.region.puzzles for name in puzzle.rules}
        for figures in report.areas
        if figures.region.complete
    }
    report.warnings += (
        *Usage(mentions, pictures, trace_routes(pack), listed, failed).warnings(),
        *consumption_warnings(mentions),
        *item_warnings(mentions),
        *property_warnings(mentions),
        *brace_warnings(mentions),
        *pictures.warnings(),
    )
    report.warnings = sorted(not_waived(pack, report.warnings))
    report.stand_ins = [item.id for item in pictures.stand_ins]
    return report


def _check_area(report: Report, area: Area, visits: list[Visit], *, first: bool) -> None:
    planned = [(visit.brief, visit.puzzle) for visit in visits if visit.puzzle is not None]
    brief, puzzle = next((entry for entry in planned if entry[1].steps), planned[0])
    region = region_of(brief, [puzzle])
    report.areas.append(areas.figures(brief, region, visits))
    report.warnings += (*areas.dead_end_warnings(visits), *areas.target_warnings(visits, first=first))
    if area.map:
        report.warnings += areas.spawn_warnings([*planned, *((brief, other) for other in region.puzzles)])
