"""Short notes that come and go at the top of the window."""

from dataclasses import dataclass

from pygame import FRect

from game.view.palette import GOLD, ROSE
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.motion import fade_in_out
from game.view.ui.text import BODY

_MOST = 3


@dataclass
class _Notice:
    words: str
    icon: str
    age: float = 0

    @property
    def stay(self) -> float:
        return min(12, 2 + len(self.words) / 14)


class Notices:
    """The few latest notices, each shown for long enough to read."""

    def __init__(self) -> None:
        self.room: FRect | None = None
        """The area that notices may use in this frame; None for the whole window."""
        self._shown: list[_Notice] = []

    def say(self, words: str, icon: str) -> None:
        """Show a notice, in place of any earlier one with the same icon."""
        self._shown = [*(old for old in self._shown if old.icon != icon), _Notice(words, icon)][-_MOST:]

    def update(self, dt: float) -> None:
        for notice in self._shown:
            notice.age += dt
        self._shown = [notice for notice in self._shown if notice.age < notice.stay]

    def draw(self, canvas: Canvas) -> None:
        room, self.room = self.room or canvas.rect.inflate(0, -2 * widgets.MARGIN), None
        y = room.y
        for notice in self._shown:
            lines = canvas.wrap(notice.words, BODY, min(520, room.width - 62), 8)
            width = max((canvas.measure(line, BODY) for line in lines), default=0) + 62
            top = (canvas.rect.centerx, y - canvas.slide(10, notice.age / 0.3))
            rect = placed((width, len(lines) * BODY.leading + 18), midtop=top)
            rect.x = rect.clamp(room).x
            with canvas.fading(fade_in_out(notice.age, notice.stay)):
                canvas.box(rect, widgets.PANEL)
                colour = ROSE if notice.icon == "warning" else GOLD
                canvas.icon(notice.icon, (rect.x + 24, rect.y + 20), 19, colour)
                canvas.lines(lines, (rect.x + 44, rect.y + 9), BODY)
            y += rect.height + 8
