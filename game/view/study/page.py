"""A study's texts, a page at a time, with buttons under the last."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.view.app import App, Screen
from game.view.palette import CREAM, GOLD, MIST, NIGHT, themed
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action
from game.view.ui.menu import Entry, Menu
from game.view.ui.text import BODY, SMALL, TITLE

_WIDTH, _AROUND = 860, 180
_MOST_HEADING_LINES = 3
_STEPS = {Action.LEFT: -1, Action.UP: -1, Action.RIGHT: 1, Action.DOWN: 1}
_PROSE = BODY._replace(size=19)


class TextPages(Screen):
    """Of several buttons none is selected at first, so that a key pressed to read on decides nothing."""

    def __init__(
        self,
        app: App,
        heading: str,
        words: str,
        buttons: Sequence[Entry],
        back: Callable[[], object] | None = None,
    ) -> None:
        """`back` leads to the text before this one."""
        super().__init__(app)
        self._heading, self._buttons, self._back = heading, buttons, back
        self._words = "\n\n".join(filter(None, map(str.strip, words.splitlines()))).replace("\n\n- ", "\n- ")
        self._menu = Menu(app.sounds.play)
        self._page, self._shown = 0, -1

    def handle(self, event: pygame.Event) -> bool:
        """The second half of a double click must not press a button that was not there for the first."""
        return event.type == pygame.MOUSEBUTTONDOWN and self.is_new

    def act(self, action: Action) -> None:
        menu = self._menu
        if self._shown != self._page:
            return
        if action in _STEPS:
            first = 0 if _STEPS[action] < 0 else len(menu.entries) - 1
            moved = first if menu.index < 0 else menu.index + _STEPS[action]
            menu.index = max(0, min(len(menu.entries) - 1, moved))
            self.app.sounds.play("move")
        elif action is Action.CONFIRM and menu.index >= 0:
            menu.act(action)
        elif action in (Action.BACK, Action.PAGE_UP):
            self._turn(-1)

    def _turn(self, pages: int) -> None:
        self._page, self.age = max(0, self._page + pages), 0

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(themed(NIGHT))
        style = canvas.reading(_PROSE)
        lines = canvas.wrap(self._words, style, _WIDTH - 80)
        heading = canvas.wrap(self._heading, TITLE, _WIDTH - 170, _MOST_HEADING_LINES)
        lower = TITLE.leading * len(heading[1:])
        room = max(2, min(len(lines), int((canvas.rect.height - 40 - _AROUND - lower) // style.leading)))
        pages = max(1, -(-len(lines) // room))
        self._page = min(self._page, pages - 1)
        sheet = placed((_WIDTH, _AROUND + lower + room * style.leading), center=canvas.rect.center)
        widgets.panel(canvas, sheet, widgets.SHEET)
        canvas.lines(heading, (sheet.x + 40, sheet.y + 46 - TITLE.leading / 2), TITLE, GOLD)
        if pages > 1:
            count = f"{self._page + 1} of {pages}"
            canvas.text(count, (sheet.right - 40, sheet.y + 50), SMALL, MIST, "midright")
        canvas.lines(lines[self._page * room :][:room], (sheet.x + 40, sheet.y + 84 + lower), style, CREAM)
        self._draw_buttons(canvas, sheet, last=self._page == pages - 1)

    def _draw_buttons(self, canvas: Canvas, sheet: FRect, *, last: bool) -> None:
        onward = self._buttons if last else [Entry("Read on", "right", partial(self._turn, 1))]
        back = partial(self._turn, -1) if self._page else self._back
        self._menu.entries = [Entry("Back", "left", back), *onward] if back else list(onward)
        if self._shown != self._page or self._menu.index >= len(self._menu.entries):
            self._shown, self._menu.index = (
                self._page,
                len(self._menu.entries) - 1 if len(onward) == 1 else -1,
            )
        width = min(_WIDTH - 70, 270 * len(self._menu.entries))
        self._menu.draw_across(canvas, FRect(sheet.right - 30 - width, sheet.bottom - 76, width, 50))
