"""Modal screens, which lie over whatever was on the screen."""

from collections.abc import Sequence

from pygame import FRect

from game.view.app import App, Screen
from game.view.palette import GOLD, MIST
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.menu import Entry, Menu
from game.view.ui.text import BODY, TITLE


class Sheet(Screen):
    """A screen that lies over another, and is closed by Back, its cross or a click beside it."""

    opaque = False

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.app.pop()

    def click(self, pixel: Spot) -> None:
        self.app.pop()

    def draw_sheet(self, canvas: Canvas, heading: str, size: Spot) -> FRect:
        """Draw the sheet with its heading and cross, and return the room under the heading."""
        canvas.dim(0.6)
        rect = placed(size, center=canvas.rect.center).move(0, canvas.slide(14, self.age / 0.25))
        widgets.panel(canvas, rect, widgets.SHEET)
        canvas.text(heading, (rect.x + 30, rect.y + 44), TITLE, GOLD, width=rect.width - 100)
        widgets.icon_button(canvas, "close", (rect.right - 36, rect.y + 44), self.app.pop)
        return FRect(rect.x + 30, rect.y + 80, rect.width - 60, rect.height - 104)


class MenuSheet(Sheet):
    """A sheet whose actions go to a menu first."""

    def __init__(self, app: App, entries: Sequence[Entry], row: float = 46) -> None:
        super().__init__(app)
        self._menu = Menu(app.sounds.play, row)
        self._menu.entries = entries

    def act(self, action: Action) -> None:
        self._menu.act(action)
        super().act(action)


class Dialog(MenuSheet):
    """A heading, a few words and a menu."""

    def __init__(self, app: App, heading: str, words: str, entries: Sequence[Entry]) -> None:
        super().__init__(app, entries)
        self._heading, self._words = heading, words

    def draw(self, canvas: Canvas) -> None:
        style = canvas.reading(BODY)
        lines = canvas.wrap(self._words, style, 560, 10)
        prose = len(lines) * style.leading + 14 * bool(lines)
        menu = self._menu.height(canvas.rect.height - 150 - prose)
        room = self.draw_sheet(canvas, self._heading, (620, 104 + prose + menu))
        canvas.lines(lines, room.topleft, style, MIST)
        self._menu.draw(canvas, FRect(room.x, room.y + prose, room.width, menu))
