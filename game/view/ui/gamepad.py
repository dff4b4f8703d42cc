"""Gamepads: plugging them in and out, what their buttons do, and what is printed on them."""

import contextlib
import math

import pygame
from pygame._sdl2 import controller

from game.view.ui.controls import WALKING, Action

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.BAG,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.JOURNAL,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.JOURNEY,
    pygame.CONTROLLER_BUTTON_BACK: Action.HUD,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Action.PAGE_UP, Action.PAGE_DOWN),
}
_PRINTED = (Action.CONFIRM, Action.BACK, Action.BAG, Action.HINT, Action.JOURNAL, Action.JOURNEY, Action.HUD)
_XBOX = ("A", "B", "X", "Y", "LB", "RB", "View")
_MAKES = {
    ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"): (
        ("Cross", "Circle", "Square", "Triangle", "L1", "R1", "Share")
    ),
    # SDL names these pads' buttons by their letters, not their places.
    ("nintendo", "switch", "joy-con"): ("A", "B", "X", "Y", "L", "R", "−"),
}
_FULL = 32767
_DEAD_ZONE = 0.3
_PUSHED = 0.6
"""A stick must pass this to count as a press, and come back inside `_DEAD_ZONE` before the next."""


class Gamepads:
    """All connected gamepads, which act as one."""

    def __init__(self) -> None:
        self._pads: dict[int, controller.Controller] = {}
        self._held: set[Action] = set()
        self._axes: dict[int, float] = {}
        self._pushed: dict[int, Action] = {}

    @staticmethod
    def listen() -> None:
        """Start receiving gamepad events. Pads that are already connected are announced as new."""
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def plug(self, index: int) -> bool:
        try:
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
        except pygame.error:  # it has gone again
            return False
        return True

    def unplug(self, instance: int) -> None:
        self._pads.pop(instance, None)
        self.release_all()

    def release_all(self) -> None:
        self._held.clear()
        self._axes.clear()
        self._pushed.clear()

    def action_of(self, event: pygame.Event) -> Action | None:
        """The action that an event presses, if any. Pass it every event, as it also tracks what is held."""
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._tilt(event.axis, event.value / _FULL)
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            self._held.add(_BUTTONS[event.button])
            return _BUTTONS[event.button]
        if event.type == pygame.CONTROLLERBUTTONUP and event.button in _BUTTONS:
            self._held.discard(_BUTTONS[event.button])
        return None

    def _tilt(self, axis: int, tilt: float) -> Action | None:
        self._axes[axis], action = tilt, _AXES[axis][tilt > 0]
        if abs(tilt) < _DEAD_ZONE:
            self._pushed.pop(axis, None)
        elif abs(tilt) > _PUSHED and self._pushed.get(axis) is not action:
            self._pushed[axis] = action
            return action
        return None

    def holds(self, action: Action) -> bool:
        return action in self._held

    def heading(self) -> tuple[int, int]:
        """The direction held, as one of sixteen, so that a trembling thumb does not fill the recording."""
        x = self._axes.get(pygame.CONTROLLER_AXIS_LEFTX, 0)
        y = self._axes.get(pygame.CONTROLLER_AXIS_LEFTY, 0)
        if math.hypot(x, y) > _DEAD_ZONE:
            return round(2 * x / max(abs(x), abs(y))), round(2 * y / max(abs(x), abs(y)))
        directions = [direction for action, direction in WALKING.items() if action in self._held]
        return sum(x for x, _ in directions), sum(y for _, y in directions)

    def labels(self, instance: int) -> dict[Action, str]:
        name = (self._pads[instance].name or "").lower() if instance in self._pads else ""
        matching = (marks for words, marks in _MAKES.items() if any(word in name for word in words))
        arrows = {action: action.name.title() for action in WALKING}
        return dict(zip(_PRINTED, next(matching, _XBOX), strict=True)) | arrows
