"""The one table of named actions and their keys. Keys are places on the keyboard, not letters."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from itertools import chain

import pygame


class Action(Enum):
    """Something that the player can ask for with a key or a button."""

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
    JOURNAL = auto()
    MAP = auto()
    HUD = auto()
    FULLSCREEN = auto()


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
    Action.JOURNAL: (pygame.KSCAN_N,),
    Action.MAP: (pygame.KSCAN_Q,),
    Action.HUD: (pygame.KSCAN_V,),
    Action.FULLSCREEN: (pygame.KSCAN_F11,),
}
"""The keys in use, which `bind` changes."""
_DEFAULTS = dict(KEYS)

WALKING = {Action.UP: (0, -1), Action.LEFT: (-1, 0), Action.DOWN: (0, 1), Action.RIGHT: (1, 0)}

_DIGITS = {one + step: (step + 1) % 10 for one in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for step in range(10)}
"""By scancode. On the top row and on the number pad, scancodes run from 1 to 9 and then 0."""
_NAMES = {
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_PAGEUP: "Page Up",
    pygame.KSCAN_PAGEDOWN: "Page Down",
}
_MODIFIERS = {
    pygame.KMOD_LCTRL: pygame.KSCAN_LCTRL,
    pygame.KMOD_RCTRL: pygame.KSCAN_RCTRL,
    pygame.KMOD_LALT: pygame.KSCAN_LALT,
    pygame.KMOD_RALT: pygame.KSCAN_RALT,
    pygame.KMOD_LGUI: pygame.KSCAN_LGUI,
    pygame.KMOD_RGUI: pygame.KSCAN_RGUI,
}
_buttons: dict[Action, str] = {}


def bind(chosen: Mapping[str, int]) -> None:
    """Reset the keys, then make each chosen key its action's first. No key is shared; each action has one."""
    KEYS.update(_DEFAULTS)
    for action in KEYS:
        key = chosen.get(action.name.lower())
        if key is not None and action is not Action.BACK and not reserved(key):
            KEYS.update(_rebound(action, key))


def with_key(action: Action, key: int) -> dict[str, int]:
    """What to `bind` so that an action has this key, and the others keep theirs as far as they can."""
    table = KEYS | _rebound(action, key)
    return {each.name.lower(): keys[0] for each, keys in table.items() if keys[0] != _DEFAULTS[each][0]}


def _rebound(action: Action, key: int) -> dict[Action, tuple[int, ...]]:
    """The bindings that change if `action` takes `key`. A first key is swapped; a spare is just given up."""
    loser, old = action_of(key), KEYS[action][0]
    rows = {action: (key, *(old if spare == key else spare for spare in KEYS[action][1:]))}
    if loser and loser is not action:
        first, *spares = KEYS[loser]
        rows[loser] = (old if first == key else first, *(spare for spare in spares if spare != key))
    return rows


def reserved(key: int) -> bool:
    return key in (pygame.KSCAN_UNKNOWN, pygame.KSCAN_BACKSPACE, *KEYS[Action.BACK], *_DIGITS)


def show_buttons(labels: Mapping[Action, str]) -> None:
    """Make prompts name these gamepad buttons, or the keyboard's keys if there are none."""
    _buttons.clear()
    _buttons.update(labels)


def on_gamepad() -> bool:
    return bool(_buttons)


def at_hand(action: Action) -> bool:
    """Whether the device in use has a button for it. Menus offer the rest."""
    return not _buttons or action in _buttons


def action_of(scancode: int) -> Action | None:
    return next((action for action, keys in KEYS.items() if scancode in keys), None)


def is_shortcut(event: pygame.Event) -> bool:
    """Whether a key was pressed with Ctrl, Alt or Command, unless the player has given that key an action."""
    held = getattr(event, "mod", 0)
    return any(held & modifier and not action_of(key) for modifier, key in _MODIFIERS.items())


def action_for(event: pygame.Event) -> Action | None:
    """The action of a pressed key. Shortcuts are the system's, but for Alt+Enter."""
    if not is_shortcut(event):
        return action_of(event.scancode)
    enter = event.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    return Action.FULLSCREEN if enter and event.mod & pygame.KMOD_ALT else None


def digit_of(event: pygame.Event) -> int | None:
    """The digit on a pressed key, also on layouts that need Shift to type it."""
    return _DIGITS.get(event.scancode) if event.type == pygame.KEYDOWN and not is_shortcut(event) else None


def heading(held: set[int]) -> tuple[int, int]:
    """The direction in which the held keys point, each part in -1..1."""
    directions = [direction for action, direction in WALKING.items() if held.intersection(KEYS[action])]
    return sum(x for x, _ in directions), sum(y for _, y in directions)


def cap(action: Action) -> str:
    """What is printed on the action's button or first key, on the device that was last used."""
    return _buttons.get(action) or key_name(KEYS[action][0])


def key_name(scancode: int) -> str:
    """What is printed on a key in the current keyboard layout."""
    return _caps().get(scancode, f"Key {scancode}")


def layout_changed() -> None:
    _caps.cache_clear()


@cache
def _caps() -> dict[int, str]:
    # pygame cannot name a scancode, but this tuple looks a key up by the place that it has in the layout.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    named = {code: name for name, code in vars(pygame).items() if name.startswith("KSCAN_")}
    caps = {code: name[6:].replace("KP_", "pad ").title() for code, name in named.items()} | _NAMES
    for code in chain(range(0x21, 0x7F), range(0xA1, 0x180), range(0x3B1, 0x460)):
        if place := place_of[code]:
            caps[place] = chr(code).upper()
    return caps
