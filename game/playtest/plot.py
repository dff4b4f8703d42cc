"""`generate --plot`: each area's reach, target and chosen puzzle, as one SVG."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.affect.names import feeling
from game.affect.plane import UNIT, Point
from game.lint.coverage import Region, percent, region_of
from game.playtest.markup import render
from game.playtest.report.table import counted
from game.puzzle import describe
from game.puzzle.advice import Miss, advice, fix_for
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.rules.apply import rule_of

_COLUMNS = 72  # characters across the text beside the plane
_DEEPEST = 8  # levels of the tree that are indented
_WORD_ROOM = Point.of(0.34, 0.11)  # what an emotion's name takes up on the plane


class _StepRow(NamedTuple):
    """One step in the drawn tree of a puzzle."""

    number: int
    level: int
    parent_row: int | None
    rule: str
    detail: str
    change: str


class _Card(NamedTuple):
    name: str
    puzzle: Puzzle
    verdict: str
    region: Region
    through: tuple[Point, ...]
    guide: tuple[Point, ...]
    """A sketch of the path asked for."""
    facts: list[tuple[str, list[str]]]
    remedy: list[str]
    rows: list[_StepRow]


def reach_plot(planned: Sequence[tuple[Problem, Puzzle]], seed: int) -> str:
    first = planned[0][0]
    return render(
        "reach.svg",
        title=_cut(first.pack.title, 56),
        run=f"seed {seed}" + (f", arc {_cut(first.arc, 30)}" if first.arc else ""),
        words=spaced_words(first.pack.words),
        cards=[_card(problem, puzzle) for problem, puzzle in planned],
    )


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def spaced_words(emotions: Mapping[str, Point]) -> dict[str, Point]:
    """As many emotion words as fit, clear of each other and of the axes."""
    kept: dict[str, Point] = {}
    for name, point in emotions.items():
        gaps = (point.minus(other) for other in (Point(point.valence, 0), *kept.values()))
        if all(abs(across) > _WORD_ROOM.valence or abs(up) > _WORD_ROOM.arousal for across, up in gaps):
            kept[_cut(name, 14)] = point
    return kept


def _card(problem: Problem, puzzle: Puzzle) -> _Card:
    region, course = region_of(problem, [puzzle]), problem.area.path
    remedy = "" if puzzle.hit else _remedy(problem, puzzle, region)
    facts = _facts(problem, puzzle, region)
    return _Card(
        _cut(problem.area.name, 30),
        puzzle,
        "no target" if puzzle.target is None else describe.VERDICTS[puzzle.verdict],
        region,
        course if isinstance(course, tuple) else (),
        _guide(problem, puzzle),
        [(label, textwrap.wrap(text, _COLUMNS - 10)) for label, text in facts.items()],
        textwrap.wrap(remedy, _COLUMNS),
        _rows(problem, puzzle),
    )


def _remedy(problem: Problem, puzzle: Puzzle, region: Region) -> str:
    if any(map(problem.hits, region.ends)):  # a baseline strategy chose this puzzle
        return "Another puzzle hits this target: --strategy search looks for one."
    miss = Miss(problem, puzzle)
    return f"What would help: {advice(miss, fix_for(miss), brief=True)}."


def _facts(problem: Problem, puzzle: Puzzle, region: Region) -> dict[str, str]:
    def felt(point: Point) -> str:
        return f"{point} {feeling(point, problem.pack.words)}"

    facts = {"Start": felt(puzzle.trace[0]), "End": felt(puzzle.predicted)}
    if puzzle.target is not None:
        facts["Target"] = (
            f"{felt(puzzle.target)}, tolerance {puzzle.tolerance / UNIT:g}; miss {puzzle.miss:.2f}"
        )
    if note := describe.path_note(problem, puzzle):
        facts["Path"] = note.removeprefix("path ")
    count, cover = counted(len(region.puzzles), "puzzle"), f"{percent(region.cover)} of the plane"
    kind, bound = ("complete", "") if region.complete else ("sampled", "at least ")
    facts["Reach"] = f"{kind}: {count}, covering {bound}{cover}"
    return facts


def _guide(problem: Problem, puzzle: Puzzle) -> tuple[Point, ...]:
    course, start, end = problem.area.path, puzzle.trace[0], puzzle.target or puzzle.predicted
    if course is None:
        return ()
    if isinstance(course, tuple):
        return (start, *course, end)
    across, up = end.minus(start)
    leftward = sum(across * p.minus(start).arousal - up * p.minus(start).valence for p in puzzle.trace)
    side = 1 if leftward >= 0 else -1  # either side will do, so sketch the one that was taken
    bends = {
        "direct": [],
        "curve": [(part / 16, part / 16 * (1 - part / 16)) for part in range(1, 16)],
        "zigzag": [(1 / 8, 0.15), (3 / 8, -0.15), (5 / 8, 0.15), (7 / 8, -0.15)],
    }[course]
    moves = (
        Point(round(along * across - side * aside * up), round(along * up + side * aside * across))
        for along, aside in bends
    )
    return (start, *map(start.moved, moves), end)


def _rows(problem: Problem, puzzle: Puzzle) -> list[_StepRow]:
    branches = list(describe.branches(puzzle))
    row_of = {branch.step: row for row, branch in enumerate(branches)}
    rows = []
    for step, parent, level, _ in branches:
        rule, level = rule_of(problem.pack, puzzle.steps[step]), min(level, _DEEPEST)
        detail = f"{', '.join(term.kind for term in rule.inputs)} → {rule.outputs[0]}"
        rows.append(
            _StepRow(
                step + 1,
                level,
                None if parent is None else row_of[parent],
                _cut(rule.key, 40 - 3 * level),
                _cut(detail, _COLUMNS - 4 * level),
                "{:+.2f}  {:+.2f}".format(*rule.affect.floats()).replace("-", "−"),
            )
        )
    return rows
