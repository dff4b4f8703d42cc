"""What the keys, the mouse and the pad are held to: a heading in play, and the hands of a gesture."""

from game.sim import commands as cmd
from game.view.app import App
from game.view.staging.gestures import Hands
from game.view.ui import controls
from game.view.ui.controls import Action


class Steering:
    """Reads held input. A press that is over within one frame still counts once."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._tapped: set[int] = set()
        self._pressed = False

    def tap(self, scancode: int) -> None:
        self._tapped.add(scancode)

    def press(self) -> None:
        self._pressed = True

    def command(self) -> cmd.Steer:
        keys, self._tapped = self._app.held | self._tapped, set()
        tilt = self._app.gamepads.heading()
        return cmd.Steer(*(tilt if any(tilt) else controls.heading(keys)))

    def hands(self, width: int) -> Hands:
        """The mouse leans to its side of a window of that `width`."""
        app, pressed, self._pressed = self._app, self._pressed, False
        held = (
            app.mouse_held
            or app.gamepads.holds(Action.CONFIRM)
            or app.held & {*controls.KEYS[Action.CONFIRM]}
        )
        side = app.mouse_held[0] - width / 2 if app.mouse_held else 0
        lean = app.gamepads.heading()[0] or controls.heading(app.held)[0] or side
        return Hands(pressed, bool(held), max(-1, min(1, lean)))
