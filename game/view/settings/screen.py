"""The settings screen. Each change shows at once, and is saved at once."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.view.app import App
from game.view.palette import CREAM, MIST, ON_GOLD
from game.view.screens.dialog import MenuSheet
from game.view.settings.keys import KeysScreen
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action
from game.view.ui.menu import Entry
from game.view.ui.text import BODY, LABEL
from game.view.ui.widgets import Tip

_ROW = 30
_VOLUMES = tuple(range(0, 101, 10))
_SWITCH = (False, True)


class _Choice(NamedTuple):
    field: str
    label: str
    icon: str
    values: tuple[int, ...]
    help: str


_CHOICES = (
    _Choice("text_size", "Text size", "letter", (100, 115, 130, 150), "Panels grow as far as they fit."),
    _Choice("speed", "Game speed", "play", (50, 75, 100, 125, 150, 200), "Text waits for you at any speed."),
    _Choice("sound", "Sound", "sound", _SWITCH, "Nothing is told by sound alone."),
    _Choice("music", "Music", "note", _VOLUMES, "It follows the feeling."),
    _Choice("effects", "Effects", "spark", _VOLUMES, "The sounds of actions and menus."),
    _Choice("steps", "Footsteps", "person", _VOLUMES, "They sound like the ground."),
    _Choice("reduced_motion", "Reduced motion", "wind", _SWITCH, "Stills wind, weather, camera and panels."),
    _Choice("fixed_camera", "Fixed camera", "target", _SWITCH, "It follows you, and ignores the feeling."),
    _Choice("fullscreen", "Fullscreen", "corners", _SWITCH, "Fills the display."),
    _Choice("full_detail", "Full detail", "spark", _SWITCH, "A large window is sharper, and slower."),
    _Choice("hud", "Show the HUD", "look", _SWITCH, "The goal, plane and bag. Prompts and texts stay."),
    _Choice("plane", "Show the plane", "target", _SWITCH, "Your feeling and its target. The goal stays."),
    _Choice("plain_prompts", "Plain prompts", "hint", _SWITCH, "Lists every deed and the whole goal."),
    _Choice("gestures", "Gestures", "take", _SWITCH, "Holding, keeping time and steadying. Off skips them."),
)  # fmt: skip


class SettingsScreen(MenuSheet):
    """A menu of the settings, with arrows to change each value."""

    def __init__(self, app: App) -> None:
        self._choices = [it for it in _CHOICES if it.field != "plane" or Action.JOURNEY not in app.hidden]
        entries = [Entry(it.label, it.icon, partial(self._cycle, it)) for it in self._choices]
        keys = Entry("Keys", "keys", lambda: app.push(KeysScreen(app)))
        super().__init__(app, [*entries, keys], _ROW)

    @property
    def _chosen(self) -> _Choice | None:
        return (*self._choices, None)[self._menu.index]

    def _value(self, choice: _Choice) -> int:
        value: int = getattr(self.app.settings, choice.field)
        return value

    def _next_value(self, choice: _Choice, step: int) -> int | None:
        """The next value up or down, if there is one. A file edited by hand may hold one in between."""
        further = (value for value in choice.values[::step] if (value - self._value(choice)) * step > 0)
        return next(further, None)

    def _cycle(self, choice: _Choice) -> None:
        value = self._next_value(choice, 1)
        self.app.change(**{choice.field: choice.values[0] if value is None else value})

    def _adjust(self, choice: _Choice, step: int) -> None:
        if choice.values is _SWITCH:
            self._cycle(choice)
        elif (value := self._next_value(choice, step)) is not None:
            self.app.change(**{choice.field: value})
        if choice.field == "steps":
            self.app.sounds.step()
        else:
            self.app.sounds.play("choose")

    def act(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT) and self._chosen:
            self._adjust(self._chosen, 1 if action is Action.RIGHT else -1)
        super().act(action)

    def draw(self, canvas: Canvas) -> None:
        if not self.on_top:
            return
        room = self.draw_sheet(canvas, "Settings", (620, 170 + _ROW * len(self._menu.entries)))
        rows = FRect(room.topleft, (room.width, _ROW * len(self._menu.entries)))
        self._menu.draw(canvas, rows)
        for index, choice in enumerate(self._choices):
            self._draw_value(canvas, choice, rows.right - 84, rows.y + (index + 0.5) * _ROW)
        words = self._chosen.help if self._chosen else "Choose a key for each action."
        canvas.text(words, (room.x + 12, rows.bottom + 20), BODY, MIST, width=room.width - 24)
        tips = [
            Tip((Action.UP, Action.DOWN), "Choose"),
            Tip((Action.LEFT, Action.RIGHT), "Change"),
            Tip((Action.BACK,), "Done", self.app.pop),
        ]
        widgets.tips(canvas, tips, (room.x + 12, room.bottom - 10))

    def _draw_value(self, canvas: Canvas, choice: _Choice, x: float, y: float) -> None:
        value, colour = self._value(choice), ON_GOLD if choice is self._chosen else CREAM
        words = ("Off", "On")[value] if choice.values is _SWITCH else f"{value}%"
        canvas.text(words, (x, y), LABEL, colour, "center")
        for step, icon in ((-1, "left"), (1, "right")):
            more = choice.values is _SWITCH or self._next_value(choice, step) is not None
            with canvas.fading(1 if more else 0.25):
                adjust = partial(self._adjust, choice, step)
                widgets.icon_button(canvas, icon, (x + 54 * step, y), adjust, colour)
