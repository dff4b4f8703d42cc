"""The HUD's view of the player's affect."""

from pygame import FRect

from game.affect.plane import Point, miss
from game.sim.feeling import word_at, word_now
from game.sim.state import RunState
from game.view.palette import CREAM, LILAC, MIST, SKY, faded
from game.view.plane import GHOST, LIVED, PLANNED, Plane, legend
from game.view.ui import widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, Click, placed
from game.view.ui.motion import ease
from game.view.ui.text import HEADING, SMALL, humanise

_GLIDE = 0.9
_CREEP = 0.01
"""A change this small is drift, which the dot follows without a glide."""
_TRAIL = 12


def numbers(point: Point) -> str:
    return "{:+.2f}, {:+.2f}".format(*point.floats()).replace("-", "−")


class AffectPanel:
    """Draws Russell's plane with the player's dot, its trail and the area's target."""

    def __init__(self, affect: Point) -> None:
        self._from = self._to = affect
        self._age = _GLIDE
        self._cache = CachedPanel()

    @property
    def shown(self) -> Point:
        """Where the dot is drawn, as it glides to the latest affect."""
        part = ease(self._age / _GLIDE)
        return Point(*(round(a + (b - a) * part) for a, b in zip(self._from, self._to, strict=True)))

    def update(self, dt: float, affect: Point) -> None:
        if miss(affect, self._to) > _CREEP:
            self._from, self._age = self.shown, 0
        self._to = affect
        self._age += dt

    def draw(self, canvas: Canvas, run: RunState, *, detailed: bool, click: Click | None) -> FRect:
        """Draw the panel. `detailed` is for designers: larger, and with the planned path."""
        word = word_now(run, self.shown)
        key = numbers(self.shown), self._age < _GLIDE, run.history, run.pack, run.ghost, detailed, word
        rect = self._cache.draw(canvas, key, lambda sheet: self._paint(sheet, run, detailed))
        canvas.hotspot(rect, click)
        return rect

    def _paint(self, canvas: Canvas, run: RunState, detailed: bool) -> FRect:
        side = 264 if detailed else 212
        ghost = run.ghost.get(run.chapter.id, ())
        ghost = () if ghost == run.chapter.lived else ghost
        marks = [("lived", LIVED), *[("planned", PLANNED)] * detailed]
        marks += [("before", GHOST)] * bool(ghost)
        height = side + 74 + 22 * (run.chapter.target is not None) + 24 * (len(marks) > 1)
        rect = placed((side + 20, height), topright=(canvas.rect.right - widgets.MARGIN, widgets.MARGIN))
        canvas.box(rect, widgets.PANEL)
        plane = Plane(canvas, FRect(rect.x + 10, rect.y + 10, side, side))
        plane.ground(run.pack.words)
        if run.chapter.target is not None:
            plane.target(run.chapter.target, run.chapter.tolerance)
        if detailed:
            plane.trail(run.chapter.planned, PLANNED)
        if ghost:
            plane.trail(ghost, GHOST)
            canvas.circle(plane.to_spot(ghost[-1]), 5.5, None, LILAC)
        self._draw_path(plane, run)
        self._draw_words(canvas, run, FRect(rect.x + 15, plane.rect.bottom + 6, side - 10, 32))
        if len(marks) > 1:
            legend(canvas, marks, (rect.x + 16, rect.bottom - 22))
        return rect

    def _draw_path(self, plane: Plane, run: RunState) -> None:
        earlier = [point for visit in run.history[-3:-1] for point in visit.lived]
        lived = run.chapter.lived
        plane.trail([*earlier, lived[0]][-_TRAIL:], LIVED.faded(0.3), beads=False)
        moves = run.chapter.moves
        head = self.shown if self._age < _GLIDE else lived[-1]
        plane.trail([*lived[:-1], *(move.before for move in moves[-1:])][-_TRAIL:], LIVED.faded(0.8))
        plane.trail([head, self.shown], LIVED.faded(0.3), beads=False)
        plane.dot(self.shown)
        if moves:
            plane.arrow(moves[-1].before, head, short=8)

    def _draw_words(self, canvas: Canvas, run: RunState, row: FRect) -> None:
        canvas.text(humanise(word_now(run, self.shown)), row.midleft, HEADING, CREAM, width=row.width)
        figures = "valence {}  ·  arousal {}".format(*numbers(self.shown).split(", "))
        canvas.text(figures, (row.x, row.bottom + 7), SMALL, MIST)
        if run.chapter.target is not None:
            y = row.bottom + 29
            canvas.circle((row.x + 6, y), 5, faded(SKY, 0.2), SKY)
            heading = f"heading for {word_at(run.pack, run.chapter.target)}"
            canvas.text(heading, (row.x + 18, y), SMALL, SKY, width=row.width - 18)
