"""The larger view of the arc, during a run and at its end."""

from pygame import FRect

from game.sim.state import RunState
from game.view.app import App, Screen
from game.view.arc_chart import arc_label, draw_journey
from game.view.backdrop import draw_backdrop
from game.view.hud.cards import draw_errors_aside
from game.view.navigator_interface import Navigation
from game.view.palette import GOLD, MIST
from game.view.screens.dialog import Sheet
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.menu import Entry, Menu, Scroll
from game.view.ui.text import BODY, TITLE

_LINGER_SECONDS = 2.5
_SIDEWAYS = {Action.LEFT: Action.UP, Action.RIGHT: Action.DOWN, Action.CONFIRM: Action.CONFIRM}


def _size(canvas: Canvas) -> Spot:
    return min(1060, canvas.rect.width - 32), min(620, canvas.rect.height - 32)


class JourneyScreen(Sheet):
    """The arc so far, over the paused game."""

    def __init__(self, app: App, run: RunState) -> None:
        super().__init__(app)
        self._run = run
        self._scroll = Scroll()

    def act(self, action: Action) -> None:
        self._scroll.act(action)
        if action in (Action.JOURNEY, Action.CONFIRM, Action.BACK):
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        draw_journey(
            canvas, self._run, self.draw_sheet(canvas, "The journey so far", _size(canvas)), self._scroll
        )


class EndingScreen(Screen):
    """The whole arc of a finished run, and what to do next."""

    def __init__(self, navigator: Navigation, run: RunState) -> None:
        super().__init__(navigator.app)
        self._navigator, self._run = navigator, run
        self._seen = 0.0
        self._scroll = Scroll()
        self._menu = Menu(self.app.sounds.play)
        self._menu.entries = [
            Entry("Play again", "again", navigator.again, "new seed" * navigator.shows_seed),
            Entry(
                "Choose another arc" if navigator.shows_arc and run.pack.offered_arcs != () else "Title",
                "journey",
                navigator.title,
            ),
            Entry("Quit", "door", self.app.leave),
        ]

    def update(self, dt: float) -> None:
        self._seen += dt * self.on_top
        if self._navigator.options.unattended and self._seen > _LINGER_SECONDS:
            self.app.quit()

    def act(self, action: Action) -> None:
        self._scroll.act(action)
        if action is Action.EDIT:
            self._navigator.edit()
        elif action in _SIDEWAYS and self._seen > 0.5:  # a second press on the last page must not skip this
            self._menu.act(_SIDEWAYS[action])

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        with self.app.resolution.reduced(canvas.surface) as behind:
            draw_backdrop(behind, self._navigator.sprites, self.clock, run)
        if not self._navigator.shows_arc:
            if self.on_top:
                canvas.box(
                    card := placed((700, 150), midbottom=canvas.rect.move(0, -30).midbottom), widgets.PANEL
                )
                canvas.text(
                    run.pack.title, (card.centerx, card.y + 46), TITLE, GOLD, "center", card.width - 40
                )
                self._menu.draw_across(canvas, FRect(card.x + 12, card.bottom - 60, card.width - 14, 48))
            return
        rect = placed(_size(canvas), center=canvas.rect.center)
        canvas.box(rect, widgets.SHEET)
        inner = rect.inflate(-60, -44)
        heading = canvas.text("The way you came", (inner.x, inner.y + 22), TITLE, GOLD)
        telling = arc_label(run.pack, run.arc) + f"  ·  seed {run.seed}" * self._navigator.shows_seed
        canvas.text(
            telling, (inner.right, inner.y + 26), BODY, MIST, "midright", inner.right - heading.right - 30
        )
        draw_journey(canvas, run, FRect(inner.x, inner.y + 58, inner.width, inner.height - 116), self._scroll)
        self._menu.draw_across(canvas, FRect(inner.x, inner.bottom - 48, inner.width + 10, 48))
        draw_errors_aside(canvas, self._navigator.errors)
