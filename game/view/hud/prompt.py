"""The list of what can be done with a thing."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.sim.state import RunState
from game.sim.text import heading
from game.view.hud.covering import hidden_by
from game.view.palette import GOLD, MIST
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.menu import Entry, Menu
from game.view.ui.motion import ease
from game.view.ui.text import ASIDE, LABEL
from game.view.ui.widgets import Tip

_ROW = 36
_WIDEST = 460
_LABEL_ROOM = 116
_REACTION = 0.5
_RESTLESS = 4
"""How much less it must hide for each unit that it moves."""
_MOST_DODGED = 6  # in a crowd there is no clear place to find
_FARTHEST = 40
"""The widest gap between it and its thing, whatever it must then hide."""


class Prompt:
    """The menu beside the thing that the player is near. Once `active`, the walking keys choose from it."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.thing: str | None = None
        self.active = False
        self.menu = Menu(sound, _ROW)
        self._sound = sound
        self._shown: object = None
        self._question: str | None = None
        self._lacks: list[str] = []
        self._age = 0.0
        self._place: FRect | None = None
        self._pointed = False
        """The pointer has moved onto it, so it holds still."""

    @property
    def just_appeared(self) -> bool:
        """Whether it has only just come up unasked, so that a click was meant for what lay there."""
        return not self.active and self._age < _REACTION

    def put_away(self) -> None:
        """It is out of sight, and will appear afresh."""
        self._age, self._place = 0, None

    def show(
        self, thing: str | None, state: object, fill: Callable[[str], tuple[list[Entry], list[str]]]
    ) -> None:
        """`fill` gives a thing's entries and notes. It is asked again when `state` has changed."""
        if (thing, state) != self._shown:
            self.thing, self._shown, self._question = thing, (thing, state), None
            self._list(*(fill(thing) if thing else ([], [])))

    def ask(self, question: str, entries: list[Entry]) -> None:
        """List these instead, until it is closed."""
        self._question, self.active = question, True
        self._list(entries, [])

    def close(self) -> None:
        self.active, self._shown = False, None if self._question else self._shown

    def _list(self, entries: list[Entry], notes: list[str]) -> None:
        self.menu, self._lacks, self._age, self._place = Menu(self._sound, _ROW), notes[:2], 0, None
        self.menu.entries = entries

    def engage(self) -> None:
        if len(self.menu.entries) == 1:
            self.menu.choose(0)
        elif self.menu.entries:
            self.active = True
            self._sound("move")

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(
        self, canvas: Canvas, run: RunState, spots: Sequence[tuple[str, Spot]], avoid: Sequence[FRect]
    ) -> FRect:
        """Draw the prompt at whichever of the (anchor, spot) pairs covers least of `avoid`."""
        if self.thing is None:
            return FRect()
        name = heading(run.pack, self.thing) + (f": {self._question}" if self._question else "")
        widths = [canvas.measure(entry.label, LABEL) + _LABEL_ROOM for entry in self.menu.entries]
        widths += [canvas.measure(words, ASIDE) + 44 for words in (name.upper(), *self._lacks)]
        width = min(_WIDEST, max(236, *widths))
        notes = self._notes(canvas, width - 36)
        menu = self.menu.height(min(9 * _ROW, canvas.rect.height - 330 - len(notes) * ASIDE.leading))
        size = (width, 82 + menu + len(notes) * ASIDE.leading)
        last, pointer = self._place, canvas.pointer
        over = bool(last and pointer and last.collidepoint(pointer))
        self._pointed = over and (self._pointed or canvas.pointer_moved)
        if last and self._pointed and math.dist(last.size, size) < 1:
            rect = last
        else:
            rect = self._place = _best_place(canvas, size, spots, avoid, last.center if last else None)
        with canvas.fading(1 if self.active else ease(self._age / 0.2)):
            widgets.panel(canvas, rect, widgets.PANEL._replace(edge=GOLD) if self.active else widgets.PANEL)
            widgets.caption(canvas, name, (rect.x + 18, rect.y + 22), GOLD, rect.width - 36)
            body = FRect(rect.x + 8, rect.y + 38, rect.width - 16, menu)
            self.menu.draw(canvas, body, active=self.active, numbered=True)
            canvas.lines(notes, (rect.x + 18, body.bottom + 2), ASIDE, MIST)
            widgets.tips(canvas, self._tips(), (rect.x + 18, rect.bottom - 22))
        return rect

    def _notes(self, canvas: Canvas, width: float) -> list[str]:
        """The lines under the menu: the chosen offer in full if it is cut short, then what is lacking."""
        labels = [entry.label for entry in self.menu.entries]
        notes = [line for lack in self._lacks for line in canvas.wrap(lack, ASIDE, width, 2)]
        cut = [label if canvas.measure(label, LABEL) + _LABEL_ROOM > _WIDEST else "" for label in labels]
        whole = [canvas.wrap(label, ASIDE, width, 3) for label in cut]
        room = max(map(len, whole), default=0)
        return [*(*whole[self.menu.index], "", "", "")[:room], *notes] if room else notes

    def _tips(self) -> list[Tip]:
        if self.active:
            return [Tip((Action.UP, Action.DOWN), "Choose"), Tip((Action.CONFIRM,), "Do it")]
        only = len(self.menu.entries) == 1
        return [Tip((Action.CONFIRM,), "Do it" if only else "Choose", self.engage)]


def _best_place(
    canvas: Canvas, size: Spot, spots: Sequence[tuple[str, Spot]], avoid: Sequence[FRect], last: Spot | None
) -> FRect:
    """The rect by `spots` that covers least of `avoid`. It keeps near `last`, so as not to hop about."""
    room = canvas.rect.inflate(-2 * widgets.MARGIN, -2 * widgets.MARGIN)
    rects = [placed(size, **{anchor: spot}).clamp(room) for anchor, spot in spots]
    beside = [rect.center for rect in rects]
    # Slide off a panel that is only partly in the way.
    for rect in list(rects):
        for other in (avoid[at] for at in rect.collidelistall(avoid)[:_MOST_DODGED]):
            rects.append(placed(size, midtop=(rect.centerx, other.bottom + 8)).clamp(room))
            rects.append(placed(size, midbottom=(rect.centerx, other.top - 8)).clamp(room))
            rects.append(placed(size, midleft=(other.right + 8, rect.centery)).clamp(room))
            rects.append(placed(size, midright=(other.left - 8, rect.centery)).clamp(room))
    first, *others = (placed((2 * _FARTHEST, 2 * _FARTHEST), center=spot) for _, spot in spots)
    near = first.unionall(others)
    rects = [rect for rect in rects if rect.colliderect(near)] or rects[: len(spots)]

    def cost(rect: FRect) -> float:
        moved = math.dist(rect.center, last) / 4 if last else 0
        return hidden_by(rect, avoid) + _RESTLESS * (moved + min(math.dist(rect.center, it) for it in beside))

    return min(rects, key=cost)
