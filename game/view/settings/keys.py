"""Choosing a key for each action."""

from functools import partial

import pygame
from pygame import FRect

from game.view.app import App
from game.view.palette import GOLD
from game.view.screens.dialog import MenuSheet
from game.view.ui import controls
from game.view.ui.canvas import Canvas
from game.view.ui.controls import KEYS, Action, cap, key_name
from game.view.ui.menu import Entry
from game.view.ui.text import BODY, humanise

_ROW = 37
_ADVICE = "Choose an action, then press its new key."
LABELS = {
    Action.CONFIRM: ("Choose, and read on", "tick"),
    Action.UP: ("Up", "up"),
    Action.LEFT: ("Left", "left"),
    Action.DOWN: ("Down", "down"),
    Action.RIGHT: ("Right", "right"),
    Action.BAG: ("Bag", "bag"),
    Action.HINT: ("Hint", "hint"),
    Action.JOURNAL: ("Journal", "book"),
    Action.MAP: ("Map", "map"),
    Action.JOURNEY: ("The journey so far", "journey"),
    Action.UNDO: ("Undo", "undo"),
    Action.MUTE: ("Sound on or off", "sound"),
    Action.HUD: ("Show or hide the HUD", "look"),
    Action.FULLSCREEN: ("Fullscreen", "corners"),
    Action.OVERLAY: ("Show the puzzle", "tree"),
    Action.EDIT: ("Edit the pack", "brush"),
    Action.REGENERATE: ("This area again, same seed", "again"),
    Action.RESEED: ("This area again, new seed", "dice"),
    Action.TAKE_OVER: ("Take over a replay", "person"),
}
"""The label and icon of each action. Those not listed here go by their own names."""
LABELS |= {action: (humanise(action.name.lower()), "keys") for action in KEYS if action not in LABELS}


class KeysScreen(MenuSheet):
    """Lists the actions with their keys, and rebinds the chosen one to the next key pressed."""

    def __init__(self, app: App) -> None:
        self._waiting: Action | None = None
        self._note, self._hidden = _ADVICE, app.hidden
        super().__init__(app, self._entries(), _ROW)

    def _entries(self) -> list[Entry]:
        actions = [action for action in LABELS if action not in (Action.BACK, *self._hidden)]
        rows = [Entry(*LABELS[it], partial(self._ask, it), self._keys_of(it)) for it in actions]
        return [Entry("Reset all keys", "again", self._reset), *rows]

    def _keys_of(self, action: Action) -> str:
        return "press a key…" if action is self._waiting else ",  ".join(map(key_name, KEYS[action][:3]))

    def _reset(self) -> None:
        self.app.change(keys={})
        self._note = "The keys are as they were at first."

    def _ask(self, action: Action) -> None:
        self._waiting = action
        self._note = f"Press the key for “{LABELS[action][0]}”. {cap(Action.BACK)} or a click cancels."

    def _cancel(self) -> None:
        self._waiting, self._note = None, _ADVICE

    def handle(self, event: pygame.Event) -> bool:
        if self._waiting is None or event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.MOUSEBUTTONDOWN or event.scancode in KEYS[Action.BACK]:
            self._cancel()
        elif controls.reserved(event.scancode):
            self._note = "That key is kept for prompts and seeds. Press another."
        else:
            self._rebind(self._waiting, event.scancode)
        return True

    def _rebind(self, action: Action, key: int) -> None:
        loser = controls.action_of(key)
        self.app.change(keys=controls.with_key(action, key))
        self._waiting, self._note = None, f"“{LABELS[action][0]}” is now {key_name(key)}."
        if loser and loser is not action:
            self._note += f" “{LABELS[loser][0]}” had that key, and is on {key_name(KEYS[loser][0])}."

    def act(self, action: Action) -> None:
        if self._waiting:  # from a gamepad
            self._cancel()
        else:
            super().act(action)

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_sheet(canvas, "Keys", (620, 170 + _ROW * 11))
        self._menu.entries = self._entries()
        self._menu.draw(canvas, rows := FRect(room.topleft, (room.width, _ROW * 11)))
        lines = canvas.wrap(self._note, BODY, room.width - 24, 2)
        canvas.lines(lines, (room.x + 12, rows.bottom + 14), BODY, GOLD)
