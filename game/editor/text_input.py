"""Text input. Fields are drawn as plain text; the one being edited is a pygame_gui entry laid over it."""

import re
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from importlib.resources import files
from itertools import islice
from typing import Any, NamedTuple

import pygame
from pygame import FRect
from pygame_gui import UIManager
from pygame_gui.core import utility
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryBox, UITextEntryLine

from game.editor.form_widgets import SLOT, TEXT
from game.encoding import normal
from game.files import BadInputError
from game.view.fonts import font, font_for
from game.view.palette import CREAM, EDGE, GOLD, NIGHT, ON_GOLD
from game.view.ui import pointer, widgets
from game.view.ui.canvas import Canvas
from game.view.ui.shapes import Skin

_LAST_WORD = re.compile(r"[^\s,:{}\[\]]*$")
_MOST_OFFERS = 6
_OFFER_ROW = 26
_ENTER = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
_STEPS = {pygame.KSCAN_UP: -1, pygame.KSCAN_DOWN: 1}
_POINTER = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class TextField(NamedTuple):
    """An editable piece of text, and what to do when it changes."""

    name: object
    """Identifies the field among those on the screen."""
    text: str
    done: Callable[[str], object]
    """Called with the text if it changed. It may refuse it by raising BadInputError."""
    offers: Collection[str] = ()
    """Names to suggest as completions."""
    wraps: bool = False


@contextmanager
def _ignoring_gui_warnings() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="pygame_gui")
        yield


class _Manager(UIManager):
    def _update_mouse_position(self) -> None:
        self.mouse_position = pointer.in_pixels(pygame.mouse.get_pos())


class _Font(GUIFontPygame):
    """SDL refuses to draw text that has no width, such as a soft hyphen alone. A space stands in."""

    def _drawable(self, text: str) -> str:
        try:
            super().get_rect(text)
        except pygame.error:
            return " "
        return text

    def get_rect(self, text: str) -> pygame.Rect:
        return super().get_rect(self._drawable(text))

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        return super().render_premul(self._drawable(text), text_color)

    def render_premul_to(self, text: str, *how: Any, **details: Any) -> pygame.Surface:
        return super().render_premul_to(self._drawable(text), *how, **details)


utility.GUIFontPygame = _Font  # type: ignore[attr-defined]  # pygame_gui has no other way to choose it


@lru_cache(maxsize=4)
def _manager(size: int, path: str) -> UIManager:
    """The pygame_gui manager for a font file at a size in pixels."""
    colours = {
        "dark_bg": NIGHT,
        "normal_text": CREAM,
        "selected_bg": EDGE,
        "selected_text": CREAM,
        "text_cursor": GOLD,
    }
    look = {
        "colours": {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in colours.items()},
        "font": {"name": "game", "size": str(size), "regular_path": path},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "2,0", "line_spacing": "1.0"},
    }
    theme: dict[str, Any] = dict.fromkeys(("text_entry_line", "text_entry_box", "text_box"), look)
    return _Manager((16384, 16384), theme, enable_live_theme_updates=False)


def _typeface(text: str, size: int) -> tuple[int, str]:
    """The size and file of the font for this text: the game's own, or its fallback."""
    face = font_for(text, size)
    system = None if face is font(size, False, False) else pygame.font.match_font(face.name)
    return size, system or str(files("font_source_sans_pro") / "files" / "SourceSansPro-Regular.ttf")


class TextInput:
    """Edits one TextField at a time, with a list of completions."""

    def __init__(self) -> None:
        self.field: TextField | None = None
        self.error = ""
        """Why the text was refused."""
        self.composing = ""
        """What an input method has so far. Meanwhile the keys are its own."""
        self._entry: UITextEntryLine | UITextEntryBox | None = None
        self._face = _typeface("", round(TEXT.size))
        self._pixels = pygame.Rect(0, 0, 300, 100)
        self._rect = FRect()
        self._list = pygame.Rect()
        self._offered: tuple[str | None, list[str]] = None, []
        self._chosen: int | None = None

    def at(self, name: object) -> bool:
        return self.field is not None and self.field.name == name

    @property
    def text(self) -> str:
        return self._entry.get_text() if self._entry else ""

    def begin(self, field: TextField) -> None:
        """Start editing a field. A one-line value is selected, so that typing replaces it."""
        if self.finish():
            self.field, self._offered = field, (None, [])
            end = len(field.text)
            self._build(field.text, end, [0, 0 if field.wraps else end])
            pygame.key.start_text_input()

    def finish(self) -> bool:
        """Commit the text and stop editing. False if it was refused, in which case editing goes on."""
        field, text = self.field, self.text
        if field is not None and text != field.text:
            self.field = None  # `done` may call `finish` again
            try:
                field.done(normal(text))
            except BadInputError as error:
                self.field, self.error = field, str(error)
                return False
        self.cancel()
        return True

    def cancel(self) -> None:
        if self._entry:
            self._entry.kill()
            pygame.key.stop_text_input()  # or an input method would swallow the other keys
            pygame.key.set_repeat(0)
            self.update(0)  # puts the pointer's shape back
        self.field, self._entry, self.error, self._list = None, None, "", pygame.Rect()
        self.composing = ""

    def _build(self, text: str, caret: int, selection: list[int]) -> None:
        assert self.field
        with _ignoring_gui_warnings():
            if self._entry:
                self._entry.kill()
            manager = _manager(*self._face)
            entry: UITextEntryLine | UITextEntryBox
            if self.field.wraps:
                entry = UITextEntryBox(self._pixels, manager=manager)
                entry.should_html_unescape_input_text = False  # "&amp;" is five characters
            else:
                entry = UITextEntryLine(self._pixels, manager)
            entry.set_text(text)
            entry.edit_position = caret
            manager.set_focus_set(entry)
            entry.select_range = selection
        self._entry = entry

    def handle(self, event: pygame.Event) -> bool:
        """True if the event was used. A click elsewhere is not."""
        if self._entry is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and not self._pixels.collidepoint(event.pos):
            return False
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            self.composing = event.text if event.type == pygame.TEXTEDITING else ""
        if event.type == pygame.KEYDOWN and (self.composing or self._handle_key(event)):
            return True
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, *_POINTER):
            return False
        self._edit(self._entry, event)
        return event.type != pygame.MOUSEBUTTONUP

    def _edit(self, entry: UITextEntryLine | UITextEntryBox, event: pygame.Event) -> None:
        """Apply an event. Each change rebuilds the entry, as pygame_gui miscounts when it patches one."""
        before = self.text
        typed = event.text if event.type == pygame.TEXTINPUT else ""
        if event.type == pygame.KEYDOWN and event.scancode in _ENTER:
            typed = "\n" * isinstance(entry, UITextEntryBox)
        if typed:
            start, end = sorted(entry.select_range)
            if start == end:
                start = end = entry.edit_position
            text, caret = before[:start] + typed + before[end:], start + len(typed)
        else:
            with _ignoring_gui_warnings():
                entry.process_event(event)
            text, caret = self.text, entry.edit_position
        if typed or text != before:
            self._build(text, min(caret, len(text)), [0, 0])
            self.error, self._chosen = "", None

    def offers_at(self, pixel: tuple[int, int]) -> bool:
        return bool(self._list.collidepoint(pixel))

    def _handle_key(self, event: pygame.Event) -> bool:
        offers = self._offers()
        if event.scancode == pygame.KSCAN_ESCAPE:
            self.cancel()
        elif event.scancode in _STEPS and offers:
            step = _STEPS[event.scancode]
            self._chosen = (min(0, step) if self._chosen is None else self._chosen + step) % len(offers)
        elif event.scancode not in _ENTER or event.mod & pygame.KMOD_SHIFT:
            return False
        elif self._chosen is not None and offers:
            self._complete(offers[self._chosen])
        else:
            self.finish()
        return True

    def _offers(self) -> list[str]:
        text = self.text
        if self.field and self._offered[0] != text:
            word = _LAST_WORD.findall(text)[0].casefold()
            in_properties = text.count("{") > text.count("}") or (not word and text.rstrip().endswith("}"))
            names = () if in_properties or text == self.field.text != "" else self.field.offers
            found = sorted(
                (name for name in names if word in name.casefold() != word),
                key=lambda name: not name.casefold().startswith(word),
            )
            self._offered, self._chosen = (text, list(islice(found, _MOST_OFFERS))), None
        return self._offered[1] if self.field else []

    def _complete(self, name: str) -> None:
        text = self.text.removesuffix(_LAST_WORD.findall(self.text)[0]) + name
        self._build(text, len(text), [0, 0])
        self.finish()

    def update(self, dt: float) -> None:
        if self._entry:
            with _ignoring_gui_warnings():
                _manager(*self._face).update(dt)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the field that is being edited, at its place in this frame."""
        assert self._entry
        self._rect = rect
        canvas.box(rect, SLOT._replace(edge=GOLD))
        pixels = pygame.Rect([canvas.px(length) for length in rect.inflate(-12, -8)])
        face = _typeface(self.text, max(1, canvas.px(TEXT.size)))
        with _ignoring_gui_warnings():
            if (pixels.size, face) != (self._pixels.size, self._face):
                self._pixels, self._face = pixels, face
                self._build(self.text, self._entry.edit_position, list(self._entry.select_range))
                _manager(*face).update(0)
            self._pixels = pixels
            self._entry.set_position(pixels.topleft)
            _manager(*face).draw_ui(canvas.surface)
        if self.composing:
            self._draw_composition(canvas, rect)
        pygame.key.set_text_input_rect(pointer.in_points(pixels))

    def _draw_composition(self, canvas: Canvas, field: FRect) -> None:
        """Underlined, over the text at the caret."""
        assert self._entry and self.field
        before = self.text[: self._entry.edit_position]
        *above, line = canvas.wrap(before, TEXT, field.width - 16) or ("",)
        size = min(field.width - 12, canvas.measure(self.composing, TEXT) + 6), TEXT.leading
        corner = field.x + 8 + canvas.measure(line, TEXT), field.y + 4 + len(above) * TEXT.leading
        rect = FRect(corner, size).clamp(field.inflate(-6, -4))
        canvas.box(rect, Skin(EDGE, None, 2))
        canvas.text(self.composing, (rect.x + 3, rect.centery), TEXT, CREAM, width=rect.width - 3)
        canvas.path([rect.bottomleft, rect.bottomright], GOLD, 1.5)

    def draw_offers(self, canvas: Canvas) -> None:
        """Draw the list of completions. Call it last, as it covers other widgets."""
        offers, self._list = self._offers(), pygame.Rect()
        if not offers:
            return
        rect = FRect(self._rect.x, self._rect.bottom + 3, self._rect.width, len(offers) * _OFFER_ROW + 10)
        if rect.bottom > canvas.rect.bottom:
            rect.bottom = self._rect.top - 3
        widgets.panel(canvas, rect, widgets.SHEET._replace(radius=9, shadow=8))
        self._list = pygame.Rect([canvas.px(length) for length in rect])
        for index, name in enumerate(offers):
            row = FRect(rect.x + 5, rect.y + 5 + index * _OFFER_ROW, rect.width - 10, _OFFER_ROW)
            lit = canvas.hotspot(row, partial(self._complete, name)) or index == self._chosen
            if lit:
                canvas.box(row, widgets.LIT._replace(radius=6))
            canvas.text(name, (row.x + 8, row.centery), TEXT, ON_GOLD if lit else CREAM, width=row.width - 16)
