"""The pause menu, with the controls beside it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.view.app import App
from game.view.navigator_interface import Navigation
from game.view.palette import CREAM, GOLD
from game.view.screens.dialog import MenuSheet
from game.view.settings.keys import LABELS
from game.view.settings.screen import SettingsScreen
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.controls import WALKING, Action, at_hand
from game.view.ui.menu import Entry
from game.view.ui.widgets import Tip


def _tips(*actions: Action) -> tuple[Tip, ...]:
    return tuple(Tip((action,), LABELS[action][0]) for action in actions)


_CONTROLS = {
    "Playing": (
        Tip(tuple(WALKING), "Walk, or click", for_pad="Walk, or use the stick"),
        *_tips(Action.CONFIRM, Action.BAG, Action.HINT, Action.JOURNAL, Action.MAP, Action.JOURNEY),
        *_tips(Action.UNDO, Action.HUD, Action.MUTE),
    ),
    "Designing": _tips(Action.OVERLAY, Action.EDIT, Action.REGENERATE, Action.RESEED),
}


def pause_entries(
    navigator: Navigation, act: Callable[[Action], None], hidden: Sequence[Action]
) -> list[Entry]:
    """An entry that has a key of its own closes the menu, and gives that action to `act`."""
    app = navigator.app

    def close_and_act(action: Action) -> None:
        app.pop()
        act(action)

    def keyed(words: str, icon: str, action: Action) -> list[Entry]:
        return [] if action in hidden else [Entry(words, icon, partial(close_and_act, action))]

    return [
        Entry("Go on", "play", app.pop),
        *keyed("Journal", "book", Action.JOURNAL),
        *keyed("Map", "map", Action.MAP),
        *keyed("Ask for a hint", "hint", Action.HINT),
        *keyed("The journey so far", "journey", Action.JOURNEY),
        Entry("Settings", "sliders", lambda: app.push(SettingsScreen(app))),
        *keyed("Undo the last action", "undo", Action.UNDO),
        *keyed("Restart this place", "again", Action.REGENERATE),
        *keyed("Show or hide the puzzle", "tree", Action.OVERLAY),
        *keyed("Edit the pack", "brush", Action.EDIT),
        *navigator.ways_out(),
    ]


class PauseScreen(MenuSheet):
    """The menu of `entries`, and the controls of the device in use, except the `hidden` ones."""

    def __init__(
        self, app: App, entries: Callable[[], Sequence[Entry]], hidden: Sequence[Action] = ()
    ) -> None:
        super().__init__(app, entries(), 37)
        self._entries, self._hidden = entries, hidden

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
