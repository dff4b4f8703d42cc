"""The designer's overlay: the area's puzzle, how far it has got, and how well it meets its target."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import PurePath

from pygame import FRect

from game.affect.plane import UNIT
from game.pack.terms import goal_text
from game.puzzle.describe import VERDICTS, branches
from game.sim.director.pacing import phase
from game.sim.state import RunState
from game.view.arc_chart import arc_label
from game.view.hud.affect_panel import numbers
from game.view.palette import CREAM, EDGE, GOLD, LEAF, LILAC, MIST, NIGHT, ROSE, Colour, faded
from game.view.timestep import format_ticks
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.menu import Scroll
from game.view.ui.shapes import Skin
from game.view.ui.text import BODY, CAPTION, HEADING, SMALL, humanise
from game.view.ui.widgets import MARGIN, Tip

_ROW, _LINE = 27, 19
_NOTES = 3
VERDICT_COLOURS = {"hit": LEAF, "best_found": GOLD, "out_of_reach": ROSE}


class Overlay:
    """The panel with the puzzle's tree of steps and the director's latest decisions."""

    def __init__(self) -> None:
        self.shown = False
        self.scroll = Scroll()

    def toggle(self) -> None:
        self.shown = not self.shown

    def draw(self, canvas: Canvas, run: RunState, bottom: float, tips: Sequence[Tip]) -> FRect:
        done, planned = run.chapter.rules, run.puzzle.rules
        rows = [(planned[branch.step], branch.level) for branch in branches(run.puzzle)]
        rows += [(rule, 0) for rule in dict.fromkeys(done) if rule not in planned]
        facts = _facts(run)
        top, foot = 92 + 21 * len(facts), 44 + 36 * bool(tips)
        log = _log(canvas, run, int((bottom - MARGIN - top - foot - 30 - _ROW * min(4, len(rows))) // _LINE))
        foot += (30 + _LINE * len(log)) * bool(log)
        room = max(1, min(len(rows), (bottom - MARGIN - top - foot) // _ROW)) * _ROW
        rect = FRect(MARGIN, MARGIN, 400, top + room + foot)
        widgets.panel(canvas, rect)
        inner = rect.inflate(-36, 0)
        _draw_head(canvas, run, inner, facts)
        widgets.caption(canvas, "Puzzle, from the goal down", (inner.x, rect.y + top - 16), GOLD)
        canvas.text("affect", (inner.right, rect.y + top - 16), SMALL, MIST, "midright")
        names = [rule for rule, _ in rows]
        follow = next((names.index(rule) for rule in planned if rule not in done), 0)
        indent = min(18, 80 / max([1, *(depth for _, depth in rows)]))
        body = FRect(inner.x, rect.y + top, inner.width, room)
        for index, row in self.scroll.rows(canvas, body, len(rows), _ROW, follow):
            _draw_branches(canvas, rows, index, row, indent)
            _draw_step(canvas, run, names[index], row, row.x + 9 + rows[index][1] * indent)
        if not rows:
            canvas.text("No steps", body.midleft, BODY, MIST)
        canvas.text(_fired(run), (inner.x, body.bottom + 20), SMALL, MIST, width=inner.width)
        if log:
            _draw_log(canvas, run, log, FRect(inner.x, body.bottom + 48, inner.width, 0))
        widgets.tips(canvas, tips, (inner.x, rect.bottom - 26))
        return rect


def _log(canvas: Canvas, run: RunState, room: int) -> list[tuple[str, str]]:
    """The director's latest decisions, newest first, as lines of a time and words."""
    lines: list[tuple[str, str]] = []
    for note in reversed(run.chapter.notes[-_NOTES:]):
        words = canvas.wrap(note.reason, SMALL, 320, 3)
        if len(lines) + len(words) > room:
            break
        lines += zip_longest([format_ticks(note.tick)], words, fillvalue="")
    return lines


def _draw_log(canvas: Canvas, run: RunState, lines: list[tuple[str, str]], row: FRect) -> None:
    widgets.caption(canvas, "Director", row.topleft, GOLD)
    doing = "thinking" if run.attention.thinking else phase(run.pack, run.chapter, run.ticks)
    canvas.text(doing, row.topright, SMALL, MIST, "midright")
    for index, (time, words) in enumerate(lines, 1):
        canvas.text(time, (row.x, row.y + 2 + _LINE * index), SMALL, MIST)
        canvas.text(words, (row.x + 44, row.y + 2 + _LINE * index), SMALL)


def _facts(run: RunState) -> list[tuple[str, str]]:
    puzzle = run.puzzle
    within = f"within {puzzle.tolerance / UNIT:g}"
    return [
        ("Goal", " or ".join(map(goal_text, run.area.alternatives))),
        ("Target", "none" if puzzle.target is None else f"{numbers(puzzle.target)}  {within}"),
        ("Planned", f"{numbers(puzzle.predicted)}  misses by {puzzle.miss:.2f}"),
        ("Seed", f"{run.chapter.seed}" + (f"  ·  {arc_label(run.pack, run.arc)}" if run.arc else "")),
    ]


def draw_verdict(canvas: Canvas, words: str, colour: Colour, **anchor: Spot) -> FRect:
    pill = placed((canvas.measure(words, CAPTION) + 24, 24), **anchor)
    canvas.box(pill, Skin(colour, None, 12))
    canvas.text(words, pill.center, CAPTION, NIGHT, "center")
    return pill


def _draw_head(canvas: Canvas, run: RunState, inner: FRect, facts: list[tuple[str, str]]) -> None:
    verdict, colour = humanise(VERDICTS[run.puzzle.verdict]), VERDICT_COLOURS[run.puzzle.verdict]
    pill = draw_verdict(canvas, verdict, colour, topright=(inner.right, inner.y + 18))
    canvas.text(run.area.name, (inner.x, pill.centery), HEADING, width=inner.width - pill.width - 10)
    for index, (name, value) in enumerate(facts):
        y = inner.y + 62 + 21 * index
        canvas.text(name, (inner.x, y), SMALL, MIST)
        canvas.text(value, (inner.x + 66, y), SMALL, width=inner.width - 66)


def _draw_branches(
    canvas: Canvas, rows: list[tuple[str, int]], index: int, row: FRect, indent: float
) -> None:
    """Draw this row's part of the tree: the elbow to its own step, and lines passing down to later ones."""
    depth = rows[index][1]
    if depth:
        x = row.x + 9 + (depth - 1) * indent
        canvas.path([(x, row.top - 4), (x, row.centery), (x + indent / 2, row.centery)], EDGE, 1.4)
    lowest = depth + 1
    for _, later in rows[index + 1 :]:
        if 0 < later < lowest:
            x = row.x + 9 + (later - 1) * indent
            canvas.path([(x, row.top), (x, row.bottom)], EDGE, 1.4)
        lowest = min(lowest, later)


def _draw_step(canvas: Canvas, run: RunState, name: str, row: FRect, x: float) -> None:
    done, planned = run.chapter.rules, name in run.puzzle.rules
    if done[-1:] == (name,):
        canvas.box(row.inflate(14, -2), Skin(faded(GOLD, 0.14), None, 8))
    if name in done:
        canvas.circle((x, row.centery), 8, LEAF if planned else LILAC)
        canvas.icon("tick", (x, row.centery), 13, NIGHT)
    else:
        canvas.circle((x, row.centery), 7, NIGHT, MIST, 1.3)
    steps = (*run.puzzle.steps, *(turn.step for turn in run.chapter.beats if turn.step))
    key = next(step.key for step in reversed(steps) if step.rule == name)  # as it turned out, else as planned
    rule = run.pack.rule(key)
    figures = canvas.text(numbers(rule.affect) if rule else "gone", row.midright, SMALL, MIST, "midright")
    earlier = any(name in plan.rules for plan in run.chapter.plans)
    label = key if planned else f"{key} ({'earlier plan' if earlier else 'unplanned'})"
    canvas.text(label, (x + 15, row.centery - 1), BODY, CREAM if planned else LILAC, width=figures.x - x - 23)


def _fired(run: RunState) -> str:
    fired = [move.key for move in run.chapter.moves if not move.event]
    rule = run.pack.rule(fired[-1]) if fired else None
    if rule is None:
        return "No rule has fired here yet."
    return f"Fired: {rule.key}  ·  {PurePath(rule.place.file).name}:{rule.place.line}"
