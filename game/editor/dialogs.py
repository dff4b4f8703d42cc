"""Sheets that ask for a line of text, or for one choice among many."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame
from pygame import FRect

from game.editor import form_widgets
from game.editor.text_input import TextField, TextInput
from game.files import BadInputError
from game.view.app import App
from game.view.palette import MIST, ROSE
from game.view.screens.dialog import Sheet
from game.view.ui.canvas import Canvas, Click
from game.view.ui.controls import Action
from game.view.ui.menu import Entry, Menu
from game.view.ui.text import BODY

_KEYS = {
    pygame.KSCAN_ESCAPE: Action.BACK,
    pygame.KSCAN_RETURN: Action.CONFIRM,
    pygame.KSCAN_KP_ENTER: Action.CONFIRM,
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
}


def closing(app: App, then: Click) -> Click:
    """A callback that closes the top screen and then calls `then`."""

    def both() -> None:
        app.pop()
        then()

    return both


class _TypedSheet(Sheet):
    def __init__(self, app: App, heading: str, text: str = "") -> None:
        super().__init__(app)
        self._heading = heading
        self._keyboard = TextInput()
        self._keyboard.begin(TextField(self, text, str))

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.scancode in _KEYS and not self._keyboard.composing:
            self.act(_KEYS[event.scancode])
            return True
        return self._keyboard.handle(event)

    def update(self, dt: float) -> None:
        self._keyboard.update(dt)

    def closed(self) -> None:
        self._keyboard.cancel()


class TextDialog(_TypedSheet):
    """Asks for one line of text."""

    def __init__(
        self, app: App, heading: str, words: str, text: str, verb: str, accept: Callable[[str], Click]
    ) -> None:
        """`accept` raises BadInputError, or returns what to do once the sheet has closed."""
        super().__init__(app, heading, text)
        self._words, self._verb, self._accept = words, verb, accept

    def act(self, action: Action) -> None:
        if action is not Action.CONFIRM:
            super().act(action)
            return
        try:
            then = self._accept(self._keyboard.text.strip())
        except BadInputError as error:
            self._keyboard.error = str(error)
        else:
            self.app.pop()
            then()

    def draw(self, canvas: Canvas) -> None:
        lines = canvas.wrap(self._words, BODY, 560, 6)
        room = self.draw_sheet(canvas, self._heading, (620, 206 + len(lines) * BODY.leading))
        top = canvas.lines(lines, room.topleft, BODY, MIST) + 12
        self._keyboard.draw(canvas, FRect(room.x, top, room.width, 34))
        error = canvas.wrap(self._keyboard.error, form_widgets.NOTE, room.width - 150, 3)
        canvas.lines(error, (room.x, top + 42), form_widgets.NOTE, ROSE)
        button = FRect(room.right - 136, room.bottom - 38, 136, 38)
        form_widgets.button(canvas, button, self._verb, partial(self.act, Action.CONFIRM), lit=True)


class ChoiceDialog(_TypedSheet):
    """Asks for one choice from a list, which typing filters."""

    def __init__(self, app: App, heading: str, icon: str, choices: Mapping[str, Click]) -> None:
        super().__init__(app, heading)
        self._all = [Entry(label, icon, closing(app, click)) for label, click in choices.items()]
        self._menu = Menu(app.sounds.play, 38)
        self._menu.entries, self._query = self._all, ""

    def handle(self, event: pygame.Event) -> bool:
        used = super().handle(event)
        if (query := self._keyboard.text.casefold()) != self._query:
            self._query, self._menu.index = query, 0
            self._menu.entries = [entry for entry in self._all if query in entry.label.casefold()]
        return used

    def act(self, action: Action) -> None:
        self._menu.act(action)
        super().act(action)

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_sheet(canvas, self._heading, (500, 150 + 38 * min(11, max(1, len(self._all)))))
        self._keyboard.draw(canvas, FRect(room.topleft, (room.width, 34)))
        canvas.icon("search", (room.right - 18, room.y + 17), 16, MIST)
        self._menu.draw(canvas, FRect(room.x, room.y + 46, room.width, room.height - 46))
