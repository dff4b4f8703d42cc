"""Checking a whole pack."""

from dataclasses import dataclass, field, replace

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
from game.lint.runs import PlannedVisit, Runs, held_arcs
from game.pack.diagnostics import Diagnostic
from game.pack.model import Area, Pack
from game.pack.tiles import Tile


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
                    "puzzles": len(figures.region.puzzles),
                    "complete": figures.region.complete,
                    "cover": round(figures.region.cover, 6),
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
) -> CheckReport:
    """Lint a pack and plan runs of it, from `area` and `seed` on. `arc` replaces its own targets and arcs."""
    branches = Branches()
    report, played, own = CheckReport(), pack.areas_from(area), held_arcs(pack)
    runs = Runs(pack, played, [None, *own] if arc is None else [arc], seed)
    played = [each for each in played if each.id in runs.visits]
    failed = [each.id for each in played if not any(visit.puzzle for visit in runs.visits[each.id])]
    for each in played:
        if each.id in failed:
            report.errors.append(Diagnostic(each.place, runs.visits[each.id][0].error))
        else:
            _check_area(report, each, runs.visits[each.id], first=each is played[0])
            report.warnings += branches.warnings(runs.visits[each.id])
    if arc is None and not failed:
        report.built_in_arcs = {name: runs.follows(name) for name in SHAPES if name not in own}

    refs = References(pack)
    pictures = Pictures(refs)
    wanted = {
        name: [term for it in visits if it.puzzle for _, goal in it.puzzle.wants for term in goal]
        + keys_won_in(pack, name)
        for name, visits in runs.visits.items()
    }
    listed = {
        figures.area: {name for puzzle in figures.region.puzzles for name in puzzle.rules}
        for figures in report.areas
        if figures.region.complete
    }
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
        *pictures.warnings(open_file),
    )
    report.warnings = sorted(set(not_waived(pack, report.warnings)))
    report.stand_ins = [item.id for item in pictures.stand_ins]
    return report


def _check_area(report: CheckReport, area: Area, visits: list[PlannedVisit], *, first: bool) -> None:
    planned = [(visit.problem, visit.puzzle) for visit in visits if visit.puzzle is not None]
    problem, puzzle = next((entry for entry in planned if entry[1].steps), planned[0])
    problem = replace(problem, area=area.wanting(puzzle.wants))
    region, missed = region_of(problem, [puzzle]), areas.misses_of(visits)
    fix = areas.best_fix(missed)
    report.areas.append(areas.figures(problem, region, visits, fix))
    report.warnings += (*areas.dead_end_warnings(visits), *areas.target_warnings(missed, fix, first=first))
    if area.tiled and Tile.WALL.value not in "".join(area.map):
        message = (
            f"nothing in {quoted(area.tiled)} blocks; give its walls the custom property `solid`, set to true"
        )
        report.warnings.append(Finding(area.place, "bad-file", message))
    if area.map:
        report.warnings += place_warnings(visits)
        report.warnings += areas.spawn_warnings([*planned, *((problem, other) for other in region.puzzles)])
