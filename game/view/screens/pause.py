"""The pause menu, with the controls beside it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from game.view.app import App
from game.view.palette import CREAM, GOLD
from game.view.screens.dialog import Sheet
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.controls import WALKING, Action, at_hand
from game.view.ui.menu import Entry, Menu
from game.view.ui.widgets import Tip

_CONTROLS = {
    "Playing": (
        Tip(tuple(WALKING), "Walk, or click", for_pad="Walk, or use the stick"),
        Tip((Action.CONFIRM,), "Choose, and read on"),
        Tip((Action.BAG,), "Bag"),
        Tip((Action.HINT,), "Hint"),
        Tip((Action.JOURNAL,), "Journal"),
        Tip((Action.MAP,), "Map"),
        Tip((Action.JOURNEY,), "The journey so far"),
        Tip((Action.UNDO,), "Undo"),
        Tip((Action.HUD,), "Show or hide the HUD"),
        Tip((Action.MUTE,), "Sound on or off"),
    ),
    "Designing": (
        Tip((Action.OVERLAY,), "Show the puzzle"),
        Tip((Action.EDIT,), "Edit the pack"),
        Tip((Action.REGENERATE,), "This area again, same seed"),
        Tip((Action.RESEED,), "This area again, new seed"),
    ),
}


class PauseScreen(Sheet):
    def __init__(
        self, app: App, entries: Callable[[], Sequence[Entry]], hidden: Sequence[Action] = ()
    ) -> None:
        super().__init__(app)
        self._entries, self._hidden = entries, hidden
        self._menu = Menu(app.sounds.play, 37)
        self._menu.entries = entries()

    def act(self, action: Action) -> None:
        self._menu.act(action)
        super().act(action)

    def draw(self, canvas: Canvas) -> None:
        if not self.on_top:
            return
        room = self.draw_sheet(canvas, "Paused", (740, 586))
        self._menu.entries = self._entries()
        self._menu.draw(canvas, FRect(room.topleft, (320, room.height)))
        well = FRect(room.x + 346, room.y, room.width - 346, room.height)
        canvas.box(well, widgets.WELL)
        y = well.y - 8
        for heading, tips in _CONTROLS.items():
            tips = tuple(tip for tip in tips if tip.actions[0] not in self._hidden)
            if not (tips := tuple(tip for tip in tips if all(map(at_hand, tip.actions)))):
                continue
            y += 33
            widgets.caption(canvas, heading, (well.x + 20, y), GOLD)
            for tip in tips:
                y += 29
                widgets.tips(canvas, [tip], (well.x + 20, y), colour=CREAM)
