"""A scene played by itself, for a designer to look at."""

from collections.abc import Callable

from game.sim.rehearsal import Rehearsal
from game.view.app import App, Screen
from game.view.run_view import RunView
from game.view.screenshots import Screenshots
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.controls import Action
from game.view.ui.widgets import MARGIN, Tip

_READING = 3


class RehearsalScreen(Screen):
    """Plays a moment with its cues and its text. Nothing is saved or recorded."""

    def __init__(self, app: App, rehearse: Callable[[], Rehearsal]) -> None:
        """Raises BadInputError if the moment cannot be set up."""
        super().__init__(app)
        self._rehearse = rehearse
        self._begin()

    def _begin(self) -> None:
        run, events = self._rehearse()
        self.view = RunView(self.app, run, Screenshots(None), _READING)
        self.view.react(events)

    def act(self, action: Action) -> None:
        if action is Action.CONFIRM:
            self._begin()
        elif action in (Action.BACK, Action.EDIT):
            self.app.pop()

    def click(self, pixel: Spot) -> None:
        self.view.narrator.advance()

    def update(self, dt: float) -> None:
        self.view.update(dt, telling=self.on_top)

    def closed(self) -> None:
        self.app.sounds.hush(False)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw_world(canvas)
        covered = self.view.draw_panels(canvas, canvas.rect.bottom - MARGIN, lambda: None)
        self.view.draw_pointers(canvas, covered, {})
        tips = [Tip((Action.CONFIRM,), "Again", self._begin), Tip((Action.BACK,), "Close", self.app.pop)]
        widgets.tip_bar(canvas, tips, (canvas.rect.centerx, 4), "midtop")
