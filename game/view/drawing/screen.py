"""The screen on which an arc is drawn. The title and the editor both open it."""

import time
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.affect import strokes
from game.pack.model import Pack
from game.sim.arc_forecast import ArcForecast
from game.view.app import App, Screen
from game.view.backdrop import draw_backdrop
from game.view.drawing.board import Board
from game.view.drawing.places import Standing, draw_places, standings
from game.view.drawing.sketch import Sketch, steps_of
from game.view.palette import GOLD, MIST
from game.view.plane import LIVED, PLANNED, legend
from game.view.sprites import Sprites
from game.view.ui import controls, widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import WALKING, Action
from game.view.ui.menu import Entry, Menu, Scroll
from game.view.ui.text import ASIDE, TITLE
from game.view.ui.widgets import Tip

_PLANNING_SECONDS, _WHILE_DRAGGING = 0.022, 0.008
"""Of each frame."""
_NUDGE = 0.05
_REPEAT_AFTER, _REPEAT_EVERY = 0.3, 0.05
_ROWS = {Action.UP: -1, Action.DOWN: 1, Action.PAGE_UP: -6, Action.PAGE_DOWN: 6}
_SIDEWAYS = {Action.LEFT: Action.UP, Action.RIGHT: Action.DOWN}


class ArcHost(NamedTuple):
    """What the screen needs of the one that opened it. The last three are given the drawn arc."""

    pack: Callable[[], Pack]
    sprites: Callable[[], Sprites]
    seed: int
    keep: Callable[[str], object]
    play: Callable[[str], object]
    save: Callable[[str, Callable[[], object]], object] | None
    """Also given what to call once it is saved."""


class DrawScreen(Screen):
    """The board, how each place stands, and what can be done with the arc."""

    def __init__(self, app: App, host: ArcHost, arc: str | None) -> None:
        super().__init__(app)
        self.themed = app.stack[-1].themed
        self._host, self._pack = host, host.pack()
        self.sketch = Sketch(self._pack, arc)
        self.forecast = ArcForecast(self._pack, host.seed, self.sketch.arc)
        self._board, self._scroll, self._menu = Board(self.sketch), Scroll(), Menu(app.sounds.play)
        self._row, self._scale = 0, 0.0
        self._on_buttons, self._picked_up = False, self.sketch.points
        self._carried: float | None = None
        """While the keys move the chosen target, the seconds until a held one moves it again."""
        self._menu.entries = [
            Entry("Play it", "play", self._play),
            *[Entry("Save to the pack", "tick", self._save)] * bool(host.save),
            Entry("Pull within reach", "target", self._pull),
            Entry("Undo", "undo", self.sketch.undo),
        ]

    def _places(self) -> list[Standing]:
        """Also keeps the chosen row on the chosen target."""
        places = standings(self._pack, self.forecast, self.sketch.arc, len(self.sketch.points))
        if self._row >= len(places) or places[self._row].step != self.sketch.chosen:
            self._row = next(row for row, it in enumerate(places) if it.step == self.sketch.chosen)
        return places

    def _choose(self, row: int) -> None:
        places = self._places()
        self._row, self._on_buttons = row % len(places), False
        self.sketch.chosen = places[self._row].step
        self.app.sounds.play("move")

    def _play(self) -> None:
        self.app.pop()
        self._host.play(self.sketch.arc)

    def _save(self) -> None:
        assert self._host.save
        self._host.save(self.sketch.arc, self._saved)

    def _saved(self) -> None:
        if self.on_top:
            self.app.pop()

    def _close(self) -> None:
        self.app.pop()
        if self.sketch.changed:
            self._host.keep(self.sketch.arc)

    def _pull(self) -> None:
        """Move each target that is missed to where its plan ends."""
        places = self._places()
        missed = {
            it.step: it.end for it in sorted(places, key=lambda it: not it.aside) if it.misses and it.end
        }
        self.sketch.remember()
        for step, end in missed.items():
            self.sketch.move(step, strokes.rounded(*end.floats()))
        if not missed:
            words = "Still planning." if self.forecast.busy else "There is no target to move."
            self.app.notices.say(words, "target")

    def handle(self, event: pygame.Event) -> bool:
        board, left = self._board, getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left and self._scale:
            self._carried = None
            return board.press((event.pos[0] / self._scale, event.pos[1] / self._scale))
        if event.type == pygame.MOUSEMOTION and board.active:
            board.drag((event.pos[0] / self._scale, event.pos[1] / self._scale))
        elif board.active and (
            event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.MOUSEBUTTONUP and left)
        ):
            board.release()
            self.app.sounds.play("choose")
        elif event.type == pygame.KEYDOWN and controls.is_shortcut(event) and event.key == pygame.K_z:
            self.act(Action.UNDO)
        return False

    def act(self, action: Action) -> None:
        if self._board.active:
            if action is Action.BACK:
                self._board.cancel()
        elif self._carried is not None:
            self._carry(action)
        elif action is Action.BACK:
            self._close()
        elif action is Action.UNDO:
            self.sketch.undo()
        elif action in _ROWS:
            self._choose(self._row + _ROWS[action] * (not self._on_buttons))
        elif action in _SIDEWAYS:
            if self._on_buttons:
                self._menu.act(_SIDEWAYS[action])
            self._on_buttons = True
        elif action is Action.CONFIRM and self._on_buttons:
            self._menu.act(action)
        elif action is Action.CONFIRM:
            self.sketch.remember()
            self._carried, self._picked_up = _REPEAT_AFTER, self.sketch.points
            self.app.sounds.play("choose")

    def _carry(self, action: Action) -> None:
        if action in WALKING:
            self._nudge(*WALKING[action])
            self._carried = _REPEAT_AFTER
        elif action is Action.BACK:
            self.sketch.points, self._carried = self._picked_up, None
        elif action is Action.CONFIRM:
            self._carried, last = None, self.sketch.chosen == len(self.sketch.points) - 1
            self.sketch.chosen += not last
            self._on_buttons = last
            self.app.sounds.play("choose")

    def _nudge(self, right: float, down: float) -> None:
        valence, arousal = self.sketch.points[self.sketch.chosen].floats()
        self.sketch.move(
            self.sketch.chosen, strokes.rounded(valence + right * _NUDGE, arousal - down * _NUDGE)
        )

    def update(self, dt: float) -> None:
        if (pack := self._host.pack()) is not self._pack:
            self._pack, self._carried = pack, None
            self._board.cancel()
            self.sketch.refit(steps_of(pack))
            self.forecast = ArcForecast(pack, self._host.seed, self.sketch.arc)
        if self._carried is not None:
            self._carried -= dt
            if self._carried <= 0:
                right, down = max(controls.heading(self.app.held), self.app.gamepads.heading(), key=any)
                most, self._carried = max(abs(right), abs(down)), _REPEAT_EVERY
                if most:
                    self._nudge(right / most, down / most)
        if self._board.inking or not self.on_top:
            return
        self.forecast.ask(self.sketch.arc)
        deadline = time.perf_counter() + (_WHILE_DRAGGING if self._board.active else _PLANNING_SECONDS)
        while self.forecast.busy and time.perf_counter() < deadline:
            self.forecast.advance(1)

    def draw(self, canvas: Canvas) -> None:
        self._scale, pack = canvas.scale, self._pack
        with self.app.resolution.reduced(canvas.surface) as behind:
            draw_backdrop(behind, self._host.sprites(), 0)
        size = min(1160, canvas.rect.width - 24), min(696, canvas.rect.height - 20)
        canvas.box(sheet := placed(size, center=canvas.rect.center), widgets.SHEET)
        inner = sheet.inflate(-52, -28)
        heading = canvas.text("Draw a feeling", (inner.x, inner.y + 24), TITLE, GOLD)
        at, room = (heading.right + 22, inner.y + 29), inner.right - heading.right - 66
        canvas.text(self._advice(), at, ASIDE, MIST, width=room)
        widgets.icon_button(canvas, "close", (inner.right - 12, inner.y + 24), self._close)

        self.forecast.ask(self.sketch.arc)
        places, body = self._places(), FRect(inner.x, inner.y + 56, inner.width, inner.height - 142)
        plan = {} if self._board.inking else {it.step: it for it in places if not it.aside}
        side = min(body.height, body.width * 0.48)
        tolerance = places[self._row].area.tolerance
        self._board.draw_plane(canvas, FRect(body.topleft, (side, side)), pack, plan, tolerance)
        column = FRect(body.x + side + 24, body.y, body.width - side - 24, body.height)
        strips = FRect(column.topleft, (column.width, max(164, column.height - 280)))
        self._board.draw_strips(canvas, strips, plan)
        rest = FRect(strips.bottomleft, (column.width, column.height - strips.height))
        draw_places(canvas, rest, pack, places, self._row, not self._on_buttons, self._scroll, self._choose)
        self._draw_foot(
            canvas, FRect(inner.x, body.bottom, inner.width, inner.bottom - body.bottom), column.x
        )

    def _advice(self) -> str:
        if controls.on_gamepad():
            return "Choose each place in turn, and move it to how it should feel."
        if len(self.sketch.points) == 1:
            return "Click on the plane where the story should end."
        return "Draw a line on the plane, from the story's start to its end. Then drag any point."

    def _draw_foot(self, canvas: Canvas, foot: FRect, column: float) -> None:
        legend(
            canvas,
            [("as drawn", LIVED), ("as planned; your pace and choices will bend it", PLANNED)],
            (foot.x + 4, foot.y + 18),
        )
        if self._carried is not None:
            tips = [
                Tip(tuple(WALKING), "Move"),
                Tip((Action.CONFIRM,), "Put down"),
                Tip((Action.BACK,), "Put back"),
            ]
        else:
            tips = [
                Tip((Action.UP, Action.DOWN), "Place"),
                Tip((Action.CONFIRM,), "Press" if self._on_buttons else "Move it"),
                Tip((Action.LEFT, Action.RIGHT), "Buttons"),
                Tip((Action.BACK,), "Back", self._close),
            ]
        widgets.tips(canvas, tips, (column, foot.y + 18))
        buttons = FRect(foot.x, foot.bottom - 46, foot.width + 10, 46)
        self._menu.draw_across(canvas, buttons, active=self._on_buttons)
