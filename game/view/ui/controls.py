"""The one table of named actions and their keys. Keys are places on the keyboard, not letters."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache
from itertools import chain

import pygame


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    BAG = auto()
    HINT = auto()
    JOURNEY = auto()
    UNDO = auto()
    OVERLAY = auto()
    EDIT = auto()
    REGENERATE = auto()
    RESEED = auto()
    TAKE_OVER = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    MUTE = auto()


KEYS: dict[Action, tuple[int, ...]] = {
    Action.UP: (pygame.KSCAN_W, pygame.KSCAN_UP),
    Action.LEFT: (pygame.KSCAN_A, pygame.KSCAN_LEFT),
    Action.DOWN: (pygame.KSCAN_S, pygame.KSCAN_DOWN),
    Action.RIGHT: (pygame.KSCAN_D, pygame.KSCAN_RIGHT),
    Action.CONFIRM: (pygame.KSCAN_E, pygame.KSCAN_SPACE, pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER),
    Action.BACK: (pygame.KSCAN_ESCAPE,),
    Action.BAG: (pygame.KSCAN_B, pygame.KSCAN_TAB, pygame.KSCAN_I),
    Action.HINT: (pygame.KSCAN_H,),
    Action.JOURNEY: (pygame.KSCAN_J,),
    Action.UNDO: (pygame.KSCAN_U,),
    Action.OVERLAY: (pygame.KSCAN_F1, pygame.KSCAN_O),
    Action.EDIT: (pygame.KSCAN_F2,),
    Action.REGENERATE: (pygame.KSCAN_F5,),
    Action.RESEED: (pygame.KSCAN_F6,),
    Action.TAKE_OVER: (pygame.KSCAN_T,),
    Action.PAGE_UP: (pygame.KSCAN_PAGEUP,),
    Action.PAGE_DOWN: (pygame.KSCAN_PAGEDOWN,),
    Action.MUTE: (pygame.KSCAN_M,),
}

WALKING = {Action.UP: (0, -1), Action.LEFT: (-1, 0), Action.DOWN: (0, 1), Action.RIGHT: (1, 0)}

_ROW = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)
_PAD = range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1)


def action_of(scancode: int) -> Action | None:
    return next((action for action, keys in KEYS.items() if scancode in keys), None)


def digit_of(event: pygame.Event) -> int | None:
    """The digit on a pressed key, also on layouts that need Shift to type it."""
    if event.type != pygame.KEYDOWN:
        return None
    return next(
        ((keys.index(event.scancode) + 1) % 10 for keys in (_ROW, _PAD) if event.scancode in keys), None
    )


def heading(held: set[int]) -> tuple[int, int]:
    """The way that the held keys point, each part in -1..1."""
    ways = [way for action, way in WALKING.items() if held.intersection(KEYS[action])]
    return sum(x for x, _ in ways), sum(y for _, y in ways)


def cap(action: Action) -> str:
    """What is printed on the action's first key, in the present layout."""
    return _caps().get(KEYS[action][0], "?")


def layout_changed() -> None:
    _caps.cache_clear()


@cache
def _caps() -> dict[int, str]:
    # pygame cannot name a scancode, but this tuple looks a key up by the place that it has in the layout.
    place_of = pygame.key.ScancodeWrapper(range(512))
    caps = {pygame.KSCAN_A + index: chr(ord("A") + index) for index in range(26)}
    caps.update({pygame.KSCAN_F1 + index: f"F{index + 1}" for index in range(12)})
    caps[pygame.KSCAN_ESCAPE] = "Esc"
    for code in chain(range(0x21, 0x7F), range(0xA1, 0x180), range(0x3B1, 0x460)):
        if place := place_of[code]:
            caps[place] = chr(code).upper()
    return caps
