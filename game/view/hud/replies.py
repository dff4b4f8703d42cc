"""What the player can say or do next, listed whole under the text that leads to it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.view.palette import GOLD, INK, RUST, SEPIA, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action, on_gamepad
from game.view.ui.menu import Entry
from game.view.ui.shapes import Skin
from game.view.ui.text import BODY

_STYLE = BODY._replace(size=19)
_PAD = 10
_CHOSEN = Skin(faded(GOLD, 0.14), RUST, 10)
"""The tint is faint, as a pack's inks are chosen to be read on its page."""
_MARKED = ("spark", "warning")


def _indent(entry: Entry) -> int:
    return 72 if entry.icon in _MARKED else 44


class Replies:
    """A menu whose entries wrap. If they do not all fit, those around the selected one are shown."""

    def __init__(
        self, entries: Sequence[Entry], sound: Callable[[str], None], *, spoken: bool = True
    ) -> None:
        """One with a warning is not selected at first, so that reading on never chooses it."""
        self.entries, self._sound = entries, sound
        self.spoken = spoken
        """Whether somebody is waiting for an answer."""
        self._index = next((n for n, entry in enumerate(entries) if entry.icon != "warning"), 0)

    @property
    def verb(self) -> str:
        """What confirming the selected entry does."""
        return {"talk": "Say it", "": "Go on"}.get(self.entries[self._index].icon, "Do it")

    def act(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self.choose(self._index)
        elif action in (Action.UP, Action.DOWN):
            self._index = (self._index + (1 if action is Action.DOWN else -1)) % len(self.entries)
            self._sound("move")

    def choose(self, index: int) -> None:
        self._sound("choose")
        self.entries[index].choose()

    def _rows(self, canvas: Canvas, width: float, most: float) -> dict[int, tuple[str, ...]]:
        style = canvas.reading(_STYLE)
        rows = {
            n: canvas.wrap(entry.label, style, width - 12 - _indent(entry))
            for n, entry in enumerate(self.entries)
        }
        while len(rows) > 1 and sum(len(lines) * style.leading + _PAD for lines in rows.values()) > most:
            del rows[max(rows, key=lambda index: abs(index - self._index - 0.1))]
        return rows

    def height(self, canvas: Canvas, width: float, most: float) -> float:
        leading = canvas.reading(_STYLE).leading
        return sum(len(lines) * leading + _PAD for lines in self._rows(canvas, width, most).values())

    def draw(self, canvas: Canvas, room: FRect) -> None:
        style, y = canvas.reading(_STYLE), room.y
        for index, lines in self._rows(canvas, room.width, room.height + 1).items():
            row = FRect(room.x, y, room.width, len(lines) * style.leading + _PAD)
            if canvas.hotspot(row, partial(self.choose, index)) and canvas.pointer_moved:
                self._index = index
            if index == self._index:
                canvas.box(row, _CHOSEN)
            first = row.x + 10, row.y + (style.leading + _PAD) / 2
            if index < 9 and not on_gamepad():
                widgets.key_cap(canvas, str(index + 1), first)
            else:
                canvas.icon("right", (first[0] + 11, first[1]), 18, RUST)
            entry = self.entries[index]
            if entry.icon in _MARKED:
                canvas.icon(entry.icon, (row.x + 54, first[1]), 19, RUST)
            colour = INK if entry.icon else SEPIA
            canvas.lines(lines, (row.x + _indent(entry), row.y + _PAD / 2), style, colour)
            y = row.bottom
