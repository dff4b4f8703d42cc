"""Checking a whole pack."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from game.affect.names import SHAPES
from game.lint import areas
from game.lint.areas import AreaStats
from game.lint.branches import Branches
from game.lint.clues import clue_warnings
from game.lint.coverage import region_of
from game.lint.findings import Finding, not_waived, quoted
from game.lint.items import item_warnings, property_warnings
from game.lint.misreadings import misreading_warnings
from game.lint.pack_files import OpenFile, read_picture
from game.lint.pictures import Pictures
from game.lint.placeholders import placeholder_warnings
from game.lint.places import place_warnings
from game.lint.quest import keys_won_in, quest_warnings
from game.lint.reachability import find_reachable
from game.lint.references import References
from game.lint.rules import RuleUsage, consumption_warnings, tag_warnings
from game.lint.runs import PlannedVisit, Runs, follows, held_arcs
from game.pack.diagnostics import Diagnostic
from game.pack.model import Area, Pack
from game.pack.tiles import Tile
from game.parallel import Workers


@dataclass
class CheckReport:
    """All that `check` finds."""

    errors: list[Diagnostic] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    areas: list[AreaStats] = field(default_factory=list)
    """Of those that have a puzzle."""
    built_in_arcs: dict[str, bool] = field(default_factory=dict)
    """Whether a run was found that follows each. They draw no warning, as a pack need not serve them."""
    stand_ins: list[str] = field(default_factory=list)
    """The items that have no picture."""

    def as_json(self) -> dict[str, object]:
        return {
            "errors": [{**place._asdict(), "message": message} for place, message in self.errors],
            "warnings": [
                {**place._asdict(), "kind": kind, "message": message}
                for place, kind, message in self.warnings
            ],
            "areas": [
                {
                    "id": figures.area,
                    "start": figures.start.floats(),
                    "puzzles": figures.puzzles,
                    "complete": figures.complete,
                    "cover": round(figures.cover, 6),
                    "shortcuts": figures.shortcuts._asdict(),
                    "hits": figures.hits,
                    "runs": figures.runs,
                    **({"fix": figures.fix.as_json()} if figures.fix else {}),
                }
                for figures in self.areas
            ],
            "built_in_arcs": self.built_in_arcs,
            "stand_ins": self.stand_ins,
        }


def check(
    pack: Pack,
    *,
    arc: str | None = None,
    area: str | None = None,
    seed: int = 1,
    open_file: OpenFile = read_picture,
    cores: int | None = 1,
) -> CheckReport:
    """Lint a pack and plan runs of it, from `area` and `seed` on. `arc` replaces its own targets and arcs.

    The report is the same for any number of `cores`. None stands for all.
    """
    report, played, own = CheckReport(), pack.areas_from(area), held_arcs(pack)
    built_in = [name for name in SHAPES if name not in own and arc is None]
    runs, first = Runs(pack, played[0].id, [None, *own] if arc is None else [arc], seed), played[0]
    with Workers("part", runs.expected + len(played) + len(built_in) + 1, cores, pack) as workers:
        runs.plan(workers)
        played = [each for each in played if each.id in runs.visits]
        failed = [each.id for each in played if not any(visit.puzzle for visit in runs.visits[each.id])]
        report.errors += (Diagnostic(pack.areas[name].place, runs.visits[name][0].error) for name in failed)
        sound = [(each, runs.visits[each.id]) for each in played if each.id not in failed]
        built_in = [] if failed else built_in
        branches = workers.each([partial(_branch_warnings, [visits for _, visits in sound])])
        checked = workers.each(partial(_check_area, *each, first=each[0] is first) for each in sound)
        followed = workers.each(partial(follows, pack, first.id, name, runs.taken) for name in built_in)
        refs = References(pack)
        pictures = Pictures(refs)
        report.warnings += (*pictures.warnings(open_file), *next(branches))
        for figures, warnings in checked:
            report.areas.append(figures)
            report.warnings += warnings
        report.built_in_arcs = dict(zip(built_in, followed, strict=True))
    wanted = {
        name: [term for it in visits if it.puzzle for _, goal in it.puzzle.wants for term in goal]
        + keys_won_in(pack, name)
        for name, visits in runs.visits.items()
    }
    listed = {figures.area: set(figures.rules) for figures in report.areas if figures.complete}
    report.warnings += (
        *RuleUsage(refs, pictures, find_reachable(pack, wanted), listed, failed).warnings(),
        *areas.route_warnings(pack, runs),
        *consumption_warnings(refs),
        *tag_warnings(pack),
        *quest_warnings(pack, seed),
        *item_warnings(refs),
        *property_warnings(refs),
        *placeholder_warnings(refs),
        *clue_warnings(refs),
        *misreading_warnings(pack),
    )
    report.warnings = sorted(set(not_waived(pack, report.warnings)))
    report.stand_ins = [item.id for item in pictures.stand_ins]
    return report


def _branch_warnings(by_area: Sequence[Sequence[PlannedVisit]]) -> list[Finding]:
    branches = Branches()
    return [warning for visits in by_area for warning in branches.warnings(visits)]


def _check_area(area: Area, visits: list[PlannedVisit], *, first: bool) -> tuple[AreaStats, list[Finding]]:
    planned = [(visit.problem, visit.puzzle) for visit in visits if visit.puzzle is not None]
    problem, puzzle = next((entry for entry in planned if entry[1].steps), planned[0])
    problem = replace(problem, area=area.wanting(puzzle.wants))
    region, missed = region_of(problem, [puzzle]), areas.misses_of(visits)
    fix = areas.best_fix(missed)
    warnings = [*areas.dead_end_warnings(visits), *areas.target_warnings(missed, fix, first=first)]
    if area.tiled and Tile.WALL.value not in "".join(area.map):
        message = (
            f"nothing in {quoted(area.tiled)} blocks; give its walls the custom property `solid`, set to true"
        )
        warnings.append(Finding(area.place, "bad-file", message))
    if area.map:
        warnings += place_warnings(visits)
        warnings += areas.spawn_warnings([*planned, *((problem, other) for other in region.puzzles)])
    return areas.figures(problem, region, visits, fix), warnings
