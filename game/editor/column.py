"""A scrolling column of labels, notes and fields, laid out from the top down as it is drawn."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

import pygame
from pygame import FRect

from game.editor import form_widgets
from game.editor.form_widgets import NOTE, SLOT, STRONG, TEXT
from game.editor.text_input import TextField, TextInput
from game.view.palette import CREAM, EDGE, MIST, ROSE, Colour, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Click
from game.view.ui.menu import Scroll

_STEP = 24
"""The height of one scrolling step."""
_HINT = (128, 140, 186)
_MOST_LINES = 8


class FormColumn:
    """An immediate-mode layout: within `drawing`, each call adds a row below the last."""

    _canvas: Canvas

    def __init__(self, keyboard: TextInput) -> None:
        self.scroll = Scroll()
        self.sought: str | None = None
        """The name of a `mark` to bring into view."""
        self._keyboard = keyboard
        self._view = FRect()
        self._x = self._y = self._height = 0.0
        self._fields: list[TextField] = []
        self._revealed: object = None

    @contextmanager
    def drawing(self, canvas: Canvas, rect: FRect) -> Iterator[None]:
        """Lay out one frame in `rect`. Hotspots may spill above and below it, so draw what is there later."""
        rows = self.scroll.rows(canvas, rect, max(1, math.ceil(self._height / _STEP)), _STEP)
        self._canvas, self._fields = canvas, []
        self._view = FRect(rect.topleft, (rect.width - 16, rect.height))
        self._x = rect.x
        self._y = top = rect.y - rows[0][0] * _STEP
        with form_widgets.clipped(canvas, rect):
            yield
        self._height = self._y - top + 10
        for y in (rect.top - _STEP * 10, rect.bottom):
            canvas.hotspot(FRect(rect.x, y, rect.width, _STEP * 10))

    @contextmanager
    def indented(self) -> Iterator[None]:
        top = self._y
        self._x += 14
        yield
        self._x -= 14
        ends = [(self._x + 3, max(self._view.top, min(y, self._view.bottom))) for y in (top, self._y)]
        if ends[0] != ends[1]:
            self._canvas.path(ends, EDGE, 1.5)

    def skip(self, height: float) -> None:
        self._y += height

    def _next_row(self, height: float) -> FRect:
        rect = FRect(self._x, self._y, self._view.right - self._x, height)
        self._y += height
        return rect

    def _shows(self, rect: FRect) -> bool:
        return bool(rect.colliderect(self._view))

    def _reveal(self, rect: FRect) -> None:
        if rect.top < self._view.top:
            self.scroll.move(math.floor((rect.top - self._view.top) / _STEP))
        elif rect.bottom > self._view.bottom:
            self.scroll.move(math.ceil((rect.bottom - self._view.bottom) / _STEP))

    def mark(self, name: str) -> None:
        if name == self.sought:
            self.sought = None
            self._reveal(FRect(self._x, self._y - 140, 1, 220))

    def label(self, words: str, clear: Click | None = None, tick: tuple[bool, Click] | None = None) -> None:
        self.skip(8)
        rect, canvas = self._next_row(24), self._canvas
        if not self._shows(rect):
            return
        if tick:
            canvas.hotspot(rect, tick[1])
            form_widgets.tick_box(canvas, rect.midleft, tick[0])
        canvas.text(words, (rect.x + 26 * bool(tick), rect.centery), STRONG, width=rect.width - 60)
        if clear:
            widgets.icon_button(canvas, "undo", (rect.right - 11, rect.centery), clear, small=True)

    def note(self, words: str, colour: Colour = MIST) -> None:
        lines = self._canvas.wrap(words, NOTE, self._view.right - self._x, _MOST_LINES)
        if self._shows(rect := self._next_row(len(lines) * NOTE.leading)):
            self._canvas.lines(lines, rect.topleft, NOTE, colour)

    def choices(self, clicks: Mapping[str, Click], chosen: str) -> None:
        labels = list(clicks)
        for first in range(0, len(labels), 3):
            if self._shows(rect := self._next_row(32)):
                row = {label: clicks[label] for label in labels[first : first + 3]}
                form_widgets.tabs(self._canvas, rect.inflate(0, -4), row, chosen)

    def link(self, words: str, icon: str, click: Click) -> None:
        if self._shows(rect := self._next_row(34)):
            form_widgets.button(self._canvas, rect.inflate(0, -4), words, click, icon)

    def block(self, height: float, draw: Callable[[Canvas, FRect], object]) -> None:
        """Add a row for a widget that draws itself."""
        if self._shows(rect := self._next_row(height)):
            draw(self._canvas, rect)

    def slot(
        self,
        field: TextField,
        hint: str = "",
        *,
        lead: str = "",
        picture: Callable[[int], pygame.Surface] | None = None,
        remove: Click | None = None,
    ) -> None:
        """A text field. `lead` or `picture` stands before it, and a cross to `remove` it after."""
        canvas, keyboard = self._canvas, self._keyboard
        self._fields.append(field)
        typing = keyboard.at(field.name)
        left, right = 38 if lead else 30 if picture else 0, 24 * bool(remove)
        width = self._view.right - self._x - left - right
        lines: tuple[str, ...] = (field.text,)
        if field.wraps and typing:  # with a line to spare, as the entry breaks lines in its own way
            lines = (*canvas.wrap(f".{keyboard.text}.", TEXT, width - 50), "")
        elif field.wraps:
            lines = canvas.wrap(field.text, TEXT, width - 16, _MOST_LINES)
        row = self._next_row(max(1, len(lines)) * TEXT.leading + 13)
        rect = FRect(row.x + left, row.y, width, row.height - 3)
        if typing:
            keyboard.draw(canvas, rect)
            self.note(keyboard.error, ROSE)
            if self._revealed != (field.name, rect.height):
                self._revealed = field.name, rect.height
                self._reveal(rect.inflate(0, 60))
        if not self._shows(row):
            return
        if not typing:
            self._draw_text(field, rect, lines, hint)
        canvas.text(lead, (row.x, rect.centery), NOTE, MIST)
        if picture:
            canvas.image(picture(canvas.px(26)), (row.x + 13, rect.centery))
        if remove:
            widgets.icon_button(canvas, "close", (row.right - 11, row.y + 15), remove, small=True)

    def _draw_text(self, field: TextField, rect: FRect, lines: tuple[str, ...], hint: str) -> None:
        canvas = self._canvas
        pointed = canvas.hotspot(rect.clip(self._view), partial(self._keyboard.begin, field))
        skin = SLOT if field.text else SLOT._replace(fill=faded(SLOT.fill, 0.45), edge=faded(EDGE, 0.4))
        canvas.box(rect, SLOT._replace(edge=MIST) if pointed else skin)
        for index, line in enumerate(lines if field.text else (hint,)):
            at = rect.x + 8, rect.y + 5 + (index + 0.5) * TEXT.leading
            canvas.text(line, at, TEXT, CREAM if field.text else _HINT, width=rect.width - 14)

    def neighbour(self, name: object, step: int) -> TextField | None:
        """The field `step` places after the named one, as last drawn."""
        names = [field.name for field in self._fields]
        if not names:
            return None
        return self._fields[(names.index(name) + step) % len(names) if name in names else 0]
