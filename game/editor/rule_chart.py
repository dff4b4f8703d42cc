"""The dependency chart of an area's rules: a card for each need, with its ways, from left to right."""

from functools import partial

from pygame import FRect

from game.editor import form_widgets
from game.editor.context import EditorContext
from game.editor.entries import Ref
from game.editor.form_widgets import NOTE, SLOT, TEXT
from game.editor.graph_layout import GraphLayout, GraphViewport, draw_edge, layered
from game.pack.locks.compile import written_as
from game.pack.model import Area
from game.puzzle.dependency_chart import THE_GOAL, ChartNeed, ChartRow, dependency_chart
from game.puzzle.problem import Problem
from game.view.palette import CREAM, EDGE, GOLD, LEAF, MIST, ROSE, SKY, faded
from game.view.ui.canvas import Canvas
from game.view.ui.shapes import Skin

_TITLE = NOTE._replace(bold=True)
_WIDTHS, _BETWEEN = (132, 200), 34
_HEAD, _ROW = 24, 20
_MOST_WAYS = 8


class RuleChart:
    """Draws the chart. A click on a rule opens its form, and the planned ones are numbered."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self.scroll = GraphViewport(context)
        self._charted: tuple[Problem, float] | None = None
        self._needs: dict[int, ChartNeed] = {}
        self._whole = True
        self._layout: GraphLayout[int] = GraphLayout({}, {})

    def _lay_out(self, problem: Problem, room: float) -> None:
        self._needs, self._whole = needs, _ = dependency_chart(problem)
        tallest = max(need.height for need in needs.values())
        layers = {number: tallest - need.height for number, need in needs.items()}
        width = max(_WIDTHS[0], min(_WIDTHS[1], (room - 24 - _BETWEEN * tallest) / (tallest + 1)))
        edges = dict.fromkeys(
            (other, number)
            for number, need in needs.items()
            for way in need.ways
            for other in way.needs
            if other in layers and layers[other] < layers[number]
        )

        def size(number: int) -> tuple[float, float]:
            return width, _HEAD + 6 + _ROW * max(1, min(len(needs[number].ways), _MOST_WAYS + 1))

        self._layout = layered(layers, edges, size, width + _BETWEEN, 0)

    def draw(self, canvas: Canvas, rect: FRect, area: Area) -> None:
        if (problem := self._context.preview.problems.get(area.id)) is None:
            words = "Searching…" if self._context.preview.busy else "No route leads to this area."
            canvas.text(words, rect.center, TEXT, MIST, "center")
            return
        if self._charted is None or self._charted[0] is not problem or self._charted[1] != rect.width:
            self._charted = problem, rect.width
            self._lay_out(problem, rect.width)
        room = FRect(rect.x, rect.y, rect.width, rect.height - 20 * (not self._whole))
        with self.scroll.drawing(canvas, room, self._layout.bounds, area.id) as offset:
            boxes = {number: box.move(offset) for number, box in self._layout.boxes.items()}
            rows = [
                (number, way, FRect(box.x, box.y + _HEAD + index * _ROW, box.width, _ROW))
                for number, box in boxes.items()
                for index, way in enumerate(self._shown(number))
            ]
            for number, way, row in sorted(rows, key=lambda it: self._weight(canvas, *it)):
                colour = (faded(EDGE, 0.9), SKY, GOLD)[weight := self._weight(canvas, number, way, row)]
                for other in (it for it in way.needs if (it, number) in self._layout.bends):
                    bends = ((x + offset.x, y + offset.y) for x, y in self._layout.bends[other, number])
                    start = boxes[other].right, boxes[other].y + _HEAD / 2
                    draw_edge(canvas, room, [start, *bends, row.midleft], 0, colour, 1.2 + 0.4 * weight)
            for number, box in boxes.items():
                if room.colliderect(box):
                    self._draw_card(canvas, number, box)
            for number, way, row in rows:
                if room.colliderect(row):
                    self._draw_way(canvas, number, way, row, room)
        if not self._whole:
            canvas.text("Only the needs nearest the goal are shown.", (rect.x, rect.bottom - 8), NOTE, MIST)

    def _shown(self, number: int) -> list[ChartRow]:
        """A need's ways. If there are too many, the planned and the chosen ones are among those kept."""
        ways = self._needs[number].ways
        if len(ways) <= _MOST_WAYS + 1:
            return list(ways)
        first = sorted(ways, key=lambda way: not (self._step(way) or way.words == self._context.chosen.id))
        return first[:_MOST_WAYS]

    def _step(self, way: ChartRow) -> int:
        planned = self._context.puzzle.rules if self._context.puzzle else ()
        return planned.index(way.words) + 1 if way.words in planned else 0

    def _ref(self, way: ChartRow) -> Ref:
        name = written_as(self._context.pack, way.words)
        return Ref("rules", name) if name else Ref("locks", way.words.rpartition("@")[0])

    def _weight(self, canvas: Canvas, number: int, way: ChartRow, row: FRect) -> int:
        """2 for the way that is pointed at or chosen, 1 for a part of the plan, else 0."""
        pointed = canvas.pointer is not None and row.collidepoint(canvas.pointer)
        if pointed or (number != THE_GOAL and self._ref(way) == self._context.chosen):
            return 2
        return int(number == THE_GOAL or bool(self._step(way)))

    def _draw_card(self, canvas: Canvas, number: int, box: FRect) -> None:
        need = self._needs[number]
        colour = ROSE if not need.ways else GOLD if need.height else LEAF
        canvas.box(box, SLOT._replace(edge=faded(colour, 0.6)))
        canvas.text(need.title, (box.x + 8, box.y + _HEAD / 2 + 1), _TITLE, colour, width=box.width - 14)
        hidden = len(need.ways) - len(self._shown(number))
        if words := f"and {hidden} more" if hidden else "" if need.ways else "Nothing gives this":
            canvas.text(words, (box.x + 8, box.bottom - 6 - _ROW / 2), NOTE, MIST, width=box.width - 14)

    def _draw_way(self, canvas: Canvas, number: int, way: ChartRow, row: FRect, room: FRect) -> None:
        context, is_rule = self._context, number != THE_GOAL
        ref = self._ref(way) if is_rule else Ref("areas", context.area.id if context.area else "")
        if canvas.hotspot(row.clip(room), partial(context.choose, ref)) or (
            is_rule and ref == context.chosen
        ):
            canvas.box(row.inflate(-4, 0), Skin(faded(GOLD, 0.16), None, 6))
        if is_rule and (step := self._step(way)):
            form_widgets.number(canvas, (row.x + 14, row.centery), step, SKY)
        left = 27 if is_rule else 8
        canvas.text(way.words, (row.x + left, row.centery), NOTE, CREAM, width=row.width - left - 4)
