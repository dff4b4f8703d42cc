"""The editor's preview of what a pack generates."""

from functools import partial

from pygame import FRect

from game.affect.names import feeling
from game.affect.plane import Point
from game.editor import entry_edits, form_widgets
from game.editor.context import EditorContext
from game.editor.entries import Ref
from game.editor.form_widgets import NOTE, TEXT
from game.editor.plane_chart import PlaneChart
from game.pack.model import Area
from game.puzzle.advice import Fix
from game.puzzle.describe import VERDICTS, branches
from game.puzzle.puzzle import Puzzle
from game.view.arc_chart import curve, draw_strip
from game.view.hud.affect_panel import numbers
from game.view.hud.overlay import VERDICT_COLOURS, draw_verdict
from game.view.palette import CREAM, EDGE, GOLD, LEAF, MIST, ROSE, SKY, faded
from game.view.plane import LIVED, PLANNED, legend
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.menu import Scroll
from game.view.ui.shapes import Skin

_ROW = 26
_ARC_HEIGHT = 132


class PreviewPanel:
    """Draws the affect plane, the area's puzzle with its verdict, and the whole arc."""

    def __init__(self, context: EditorContext) -> None:
        self.scroll = Scroll()
        self._context = context
        self._chart = PlaneChart(context)

    def draw(self, canvas: Canvas, rect: FRect, area: Area) -> None:
        side = round(min(rect.width * 0.6, rect.height - _ARC_HEIGHT - 30))
        top = max(side + 30, rect.height - 1.5 * _ARC_HEIGHT)
        self._draw_puzzle(canvas, FRect(rect.x + side + 14, rect.y, rect.width - side - 14, top - 8), area)
        self._draw_arc(canvas, FRect(rect.x, rect.y + top, rect.width, rect.height - top), area)
        if reach := self._context.preview.reach:
            count = f"{'' if reach.complete else 'at least '}{len(reach.puzzles):,}"
            words = f"Where puzzles can end ({count})"
            canvas.circle((rect.x + 6, rect.y + side + 14), 3, LEAF)
            canvas.text(words, (rect.x + 16, rect.y + side + 13), NOTE, MIST, width=side - 16)
        self._chart.draw(canvas, FRect(rect.x, rect.y, side, side), area)

    def _draw_puzzle(self, canvas: Canvas, rect: FRect, area: Area) -> None:
        context = self._context
        puzzle, failure = context.puzzle, context.preview.failures.get(area.id)
        if puzzle is None:
            words, colour = ("No puzzle", ROSE) if failure else ("Searching…", MIST)
            draw_verdict(canvas, words, colour, topleft=(rect.x, rect.y + 2))
            lines = canvas.wrap(failure or "", TEXT, rect.width, int((rect.height - 36) / TEXT.leading))
            canvas.lines(lines, (rect.x, rect.y + 36), TEXT)
            return
        verdict = VERDICTS[puzzle.verdict].capitalize() if puzzle.target else "No target"
        draw_verdict(canvas, verdict, VERDICT_COLOURS[puzzle.verdict], topleft=(rect.x, rect.y + 2))
        ends = f"Ends {feeling(puzzle.predicted, context.pack.words)} at {numbers(puzzle.predicted)}"
        words = f"{ends}\n{puzzle.miss:.2f} from the target" if puzzle.target else ends
        top = canvas.lines(canvas.wrap(words, NOTE, rect.width), (rect.x, rect.y + 32), NOTE, MIST) + 18
        if (fix := context.preview.fix) and not context.drag:
            top = self._draw_fix(canvas, FRect(rect.x, top - 12, rect.width, 0), fix, area) + 20
        widgets.caption(canvas, "From the goal down", (rect.x, top), GOLD, rect.width)
        self._draw_tree(canvas, FRect(rect.x, top + 12, rect.width, rect.bottom - top - 12), puzzle)

    def _draw_fix(self, canvas: Canvas, rect: FRect, fix: Fix, area: Area) -> float:
        """Say what would mend the miss, over a button that adds it. Returns the bottom edge."""
        like, others = fix.like, [arc or "as written" for arc in fix.arcs[1:]]
        wants = f"{like.id} wants another outcome" if like.outcome else f"{fix.need} wants another way"
        words = f"{wants}, at {numbers(Point.of(*fix.value['affect']))}."
        words += f" That also mends: {', '.join(others)}." * bool(others)
        top = canvas.lines(canvas.wrap(words, NOTE, rect.width, 6), rect.topleft, NOTE, CREAM) + 4
        button = FRect(rect.x, top, rect.width, 28)
        label, make = "Add the outcome" if like.outcome else "Add the rule", entry_edits.make_fix
        form_widgets.button(
            canvas, button, label, partial(make, self._context, fix, area.id), "plus", lit=True
        )
        return button.bottom

    def _draw_tree(self, canvas: Canvas, rect: FRect, puzzle: Puzzle) -> None:
        context, rows = self._context, list(branches(puzzle))
        if not rows:
            lines = canvas.wrap("The goal holds on arrival.", TEXT, rect.width)
            canvas.lines(lines, rect.topleft, TEXT, MIST)
        indent = min(14, rect.width / 4 / max([1, *(branch.level for branch in rows)]))
        marks: dict[int | None, tuple[float, float]] = {}
        for index, row in self.scroll.rows(canvas, rect, len(rows), _ROW):
            branch = rows[index]
            ref = Ref("rules", puzzle.rules[branch.step])
            if canvas.hotspot(row, partial(context.choose, ref)) or ref == context.chosen:
                canvas.box(row.inflate(6, -2), Skin(faded(GOLD, 0.14), None, 8))
            x, y = marks[branch.step] = row.x + 10 + branch.level * indent, row.centery
            if branch.parent is not None:
                above = marks[branch.parent][1] + 9 if branch.parent in marks else rect.y
                canvas.path([(x - indent, above), (x - indent, y), (x, y)], EDGE, 1.4)
            form_widgets.number(canvas, (x, y), branch.step + 1, GOLD if ref == context.chosen else SKY)
            canvas.text(puzzle.steps[branch.step].key, (x + 14, y - 1), TEXT, CREAM, width=row.right - x - 14)

    def _draw_arc(self, canvas: Canvas, rect: FRect, shown: Area) -> None:
        """Chart a route through the area: lines for the planned affect, and rings for the targets."""
        context = self._context
        pack = context.pack
        areas = [pack.areas[name] for name in context.preview.route(pack, shown.id)]
        widgets.caption(canvas, "The whole arc", (rect.x, rect.y + 9), GOLD)
        legend(canvas, [("valence", LIVED), ("arousal", PLANNED)], (rect.right - 250, rect.y + 9))
        canvas.circle((rect.right - 52, rect.y + 9), 4, None, MIST)
        canvas.text("target", (rect.right, rect.y + 9), NOTE._replace(size=14), MIST, "midright")
        inner = draw_strip(canvas, FRect(rect.x, rect.y + 24, rect.width, rect.height - 48))
        planned, targets, width = [(0.0, pack.start)], [], inner.width / len(areas)
        for index, area in enumerate(areas):
            column = FRect(inner.x + index * width, inner.y - 5, width, rect.bottom - inner.y + 5)
            if width >= 8:
                self._draw_column(canvas, column, area, area is shown)
            if puzzle := context.preview.puzzles.get(area.id):
                steps = enumerate(puzzle.trace[1:], 1)
                planned += [((index + step / len(puzzle.steps)) / len(areas), at) for step, at in steps]
            if target := pack.target(area, context.shown_arc):
                targets.append(((index + 1) / len(areas), target))
        for axis, stroke in enumerate((LIVED, PLANNED)):
            stroke.draw(canvas, curve(inner, planned, axis))
            for spot in curve(inner, targets, axis):
                canvas.circle(spot, 4, None, stroke.colour)

    def _draw_column(self, canvas: Canvas, column: FRect, area: Area, shown: bool) -> None:
        context = self._context
        if canvas.hotspot(column, partial(context.look_at, area.id)) or shown:
            canvas.box(column, Skin(faded(MIST, 0.1), None, 8))
        puzzle, y = context.preview.puzzles.get(area.id), column.bottom - 12
        if puzzle or area.id in context.preview.failures:
            icon, colour = ("tick", LEAF) if puzzle and puzzle.hit else ("warning", ROSE)
            canvas.icon(icon, (column.x + min(12, column.width / 2), y), min(14, column.width), colour)
        if column.width > 44:
            canvas.text(area.id, (column.x + 22, y), NOTE, CREAM if shown else MIST, width=column.width - 24)
