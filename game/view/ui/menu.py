"""Lists that scroll, and menus for keys and mouse alike."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.view.palette import CREAM, EDGE, GOLD, MIST, ON_GOLD, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Click
from game.view.ui.controls import Action, on_gamepad
from game.view.ui.shapes import Skin
from game.view.ui.text import BODY, LABEL

_STEPS = {Action.UP: -1, Action.DOWN: 1, Action.PAGE_UP: -6, Action.PAGE_DOWN: 6}


class Scroll:
    """Which rows of a long list are in view."""

    def __init__(self) -> None:
        self._first = 0
        self._followed: int | None = None

    def act(self, action: Action) -> None:
        self.move(_STEPS.get(action, 0))

    def move(self, rows: int) -> None:
        self._first += rows

    def window(self, count: int, room: int, follow: int | None = None) -> range:
        """The rows in view. The row to `follow` is brought into view whenever it changes."""
        if follow is not None and follow != self._followed:
            self._first = max(min(self._first, follow), follow - room + 1)
        self._followed = follow
        self._first = max(0, min(self._first, count - room))
        return range(self._first, min(count, self._first + room))

    def rows(
        self, canvas: Canvas, rect: FRect, count: int, height: float, follow: int | None = None
    ) -> list[tuple[int, FRect]]:
        """Each row in view and its place. Draws a scroll bar if there are others."""
        shown = self.window(count, max(1, int(rect.height / height + 0.01)), follow)
        width = rect.width
        if len(shown) < count:
            width -= 16
            track = FRect(rect.right - 7, rect.y + 2, 6, len(shown) * height - 4)
            self._draw_bar(canvas, track, shown, count)
        return [
            (index, FRect(rect.x, rect.y + slot * height, width, height)) for slot, index in enumerate(shown)
        ]

    def _draw_bar(self, canvas: Canvas, track: FRect, shown: range, count: int) -> None:
        unit = track.height / count
        thumb = FRect(track.x, track.y + shown.start * unit, track.width, max(6, len(shown) * unit))
        canvas.box(track, Skin(faded(EDGE, 0.4), None, 3))
        canvas.box(thumb, Skin(MIST, None, 3))
        above = FRect(track.x - 8, track.y, 22, thumb.centery - track.y)
        below = FRect(above.bottomleft, (22, track.bottom - above.bottom))
        canvas.hotspot(above, partial(self.move, -len(shown)))
        canvas.hotspot(below, partial(self.move, len(shown)))


class Entry(NamedTuple):
    """One row of a menu. `choose` is called when it is picked."""

    label: str
    icon: str
    choose: Click
    detail: str = ""
    picture: Callable[[int], Surface] | None = None
    """Draws what stands in place of the icon, at so many pixels."""


class Menu:
    """A scrolling list of entries, one of which is selected."""

    def __init__(self, sound: Callable[[str], None], row: float = 46) -> None:
        self.entries: Sequence[Entry] = ()
        self.index = 0
        self._row = row
        self._sound = sound
        self._scroll = Scroll()

    def act(self, action: Action) -> None:
        if not self.entries:
            return
        if action is Action.CONFIRM:
            self.choose(min(self.index, len(self.entries) - 1))
        elif action in _STEPS:
            self._select((self.index + _STEPS[action]) % len(self.entries))

    def choose(self, index: int) -> None:
        self.index = index
        self._sound("choose")
        self.entries[index].choose()

    def _select(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._sound("move")

    def height(self, most: float) -> float:
        return min(len(self.entries), max(2, int(most // self._row))) * self._row

    def draw(self, canvas: Canvas, rect: FRect, *, active: bool = True, numbered: bool = False) -> None:
        self.index = max(0, min(self.index, len(self.entries) - 1))
        rows = self._scroll.rows(canvas, rect, len(self.entries), self._row, self.index)
        self._draw(canvas, rows, active, numbered)

    def draw_across(self, canvas: Canvas, rect: FRect, *, active: bool = True) -> None:
        """Draw the entries as a row of buttons."""
        width = rect.width / len(self.entries)
        cells = [FRect(rect.x + n * width, rect.y, width - 10, rect.height) for n in range(len(self.entries))]
        for cell in cells:
            canvas.box(cell.inflate(0, -4), widgets.WELL)
        self._draw(canvas, list(enumerate(cells)), active, numbered=False)

    def _draw(self, canvas: Canvas, rows: list[tuple[int, FRect]], active: bool, numbered: bool) -> None:
        for index, row in rows:
            pointed = canvas.hotspot(row, partial(self.choose, index))
            if pointed and canvas.pointer_moved:
                self._select(index)
            lit = index == self.index if active else pointed
            _draw_entry(canvas, self.entries[index], row.inflate(0, -4), lit, index + 1 if numbered else None)


def _draw_entry(canvas: Canvas, entry: Entry, row: FRect, lit: bool, number: int | None) -> None:
    if lit:
        canvas.box(row, widgets.LIT)
    if entry.picture:
        canvas.image(entry.picture(canvas.px(28)), (row.x + 21, row.centery))
    else:
        canvas.icon(entry.icon, (row.x + 21, row.centery), 19, ON_GOLD if lit else GOLD)
    right = row.right - (38 if number else 14)
    if number and number < 10 and not on_gamepad():
        widgets.key_cap(canvas, str(number), (row.right - 29, row.centery))
    x = row.x + 40
    x = (
        canvas.text(entry.label, (x, row.centery), LABEL, ON_GOLD if lit else CREAM, width=right - x).right
        + 14
    )
    if entry.detail and right - x > 40:
        canvas.text(entry.detail, (right, row.centery), BODY, ON_GOLD if lit else MIST, "midright", right - x)
