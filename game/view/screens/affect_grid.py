"""The Affect Grid, on which players rate how they feel."""

from collections.abc import Callable
from functools import partial
from itertools import product

from pygame import FRect

from game.playtest.ratings.store import CELLS, Cell
from game.view.app import App, Screen
from game.view.palette import CREAM, EDGE, GOLD, MIST, NIGHT, RAISED, faded, themed
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import WALKING, Action
from game.view.ui.shapes import Skin
from game.view.ui.text import ASIDE, BODY, LABEL, TITLE
from game.view.ui.widgets import Tip

_PITCH = 40
_MIDDLE = (CELLS + 1) // 2
_CELL, _AXIS = Skin(RAISED, None, 7), Skin(faded(EDGE, 0.62), None, 7)


class GridScreen(Screen):
    """Asks for one mark on a nine-by-nine grid. It shows nothing of the model, nor the last answer."""

    def __init__(
        self, app: App, words: str, answer: Callable[[Cell | None], object], *, opaque: bool = False
    ) -> None:
        """`answer` gets None if the player skips."""
        super().__init__(app)
        self._words, self._answer, self.opaque = words, answer, opaque
        self._mark: Cell | None = None  # so that a key pressed to read on cannot answer by accident
        self._pointing = False  # a pointer that only rests on a square must not suggest it

    def act(self, action: Action) -> None:
        if action in WALKING:
            (x, y), (across, down) = self._mark or (_MIDDLE, _MIDDLE), WALKING[action]
            self._put((max(1, min(CELLS, x + across)), max(1, min(CELLS, y - down))))
        elif action is Action.CONFIRM and self._mark:
            self._close(self._mark)
        elif action is Action.BACK and not self.is_new:
            self._close(None)

    def _put(self, cell: Cell) -> None:
        self._mark = cell
        self.app.sounds.play("move")

    def _close(self, cell: Cell | None) -> None:
        self.app.sounds.play("page")
        self.app.pop()
        self._answer(cell)

    def draw(self, canvas: Canvas) -> None:
        if self.opaque:
            canvas.surface.fill(themed(NIGHT))
        else:
            canvas.dim(0.6)
        sheet = placed((700, 600), center=canvas.rect.center)
        widgets.panel(canvas, sheet, widgets.SHEET)
        canvas.text("How do you feel right now?", (sheet.centerx, sheet.y + 42), TITLE, GOLD, "center")
        canvas.text(self._words, (sheet.centerx, sheet.y + 80), BODY, MIST, "center", sheet.width - 40)
        grid = placed((CELLS * _PITCH, CELLS * _PITCH), midtop=(sheet.centerx, sheet.y + 138))
        _draw_labels(canvas, grid)
        self._draw_cells(canvas, grid)
        row = [Tip(tuple(WALKING), "Move the mark, or click a square", for_pad="Move the mark")]
        row += [Tip((Action.BACK,), "Skip", partial(self.act, Action.BACK))]
        widgets.tips(canvas, row, (sheet.x + 30, sheet.bottom - 36))
        if self._mark:
            done = Tip((Action.CONFIRM,), "That is how I feel", partial(self.act, Action.CONFIRM))
            widgets.tip_bar(canvas, [done], (sheet.right - 24, sheet.bottom - 36), "midright", bright=True)

    def _draw_cells(self, canvas: Canvas, grid: FRect) -> None:
        self._pointing |= canvas.pointer_moved
        for x, y in product(range(1, CELLS + 1), repeat=2):
            rect = FRect(grid.x + (x - 1) * _PITCH, grid.bottom - y * _PITCH, _PITCH, _PITCH)
            pointed = canvas.hotspot(rect, partial(self._put, (x, y))) and self._pointing
            skin = widgets.POINTED if pointed else _AXIS if _MIDDLE in (x, y) else _CELL
            canvas.box(rect.inflate(-4, -4), skin)
            if (x, y) == self._mark:
                canvas.glow(rect.center, 34, faded(GOLD, 0.7))
                canvas.circle(rect.center, 11, CREAM, GOLD, 3)


def _draw_labels(canvas: Canvas, grid: FRect) -> None:
    rim = grid.inflate(24, 14)
    for words, side, anchor in (
        ("Wide awake", rim.midtop, "midbottom"),
        ("Sleepy", rim.midbottom, "midtop"),
        ("Unpleasant", rim.midleft, "midright"),
        ("Pleasant", rim.midright, "midleft"),
    ):
        canvas.text(words, side, LABEL, CREAM, anchor)
    for words, corner, anchor in (
        ("stressed", rim.topleft, "topright"),
        ("excited", rim.topright, "topleft"),
        ("depressed", rim.bottomleft, "bottomright"),
        ("relaxed", rim.bottomright, "bottomleft"),
    ):
        canvas.text(words, corner, ASIDE, MIST, anchor)
