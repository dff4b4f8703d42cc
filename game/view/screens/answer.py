"""Entering a number, a word or an order of things: typed, clicked, or picked from keys on the screen."""

import math
import string
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.pack.limits import MAX_ANSWER
from game.rules.apply import Step
from game.sim import guesses
from game.sim.state import RunState
from game.view.app import App
from game.view.palette import CREAM, GOLD, MIST, ON_GOLD
from game.view.screens.dialog import Sheet
from game.view.sprites import Sprites
from game.view.ui import controls, widgets
from game.view.ui.canvas import Canvas, Click, Spot, placed
from game.view.ui.controls import WALKING, Action
from game.view.ui.text import BODY, HEADING, LABEL, SMALL
from game.view.ui.widgets import Tip

_WIDTH = 700
_ACROSS = 13
_PICTURE = 104


class AnswerScreen(Sheet):
    """Slots to fill, the keys that fill them, and a last row of buttons."""

    def __init__(
        self,
        app: App,
        run: RunState,
        step: Step,
        sprites: Sprites,
        submit: Callable[[tuple[str, ...]], object],
        journal: Click,
    ) -> None:
        super().__init__(app)
        rule, wanted = run.pack.rules[step.rule], guesses.wanted_answer(run, step)
        spec = run.pack.items[rule.asks or ""].answer
        assert wanted is not None and spec is not None
        self._heading, self._question = rule.action, guesses.question(run, step)
        self._names = {item: run.pack.items[item].name for item in spec.order}
        self._kind, self._sprites, self._submit, self._journal = wanted.kind, sprites, submit, journal
        self._slots = min(MAX_ANSWER, len(wanted.entry))
        self._given: list[str] = []
        keys = list(spec.order) or (_letters(list(spec.words)) if spec.words else list("1234567890"))
        self._buttons: dict[str, Click] = {
            "Take back": self._take_back,
            "Journal": journal,
            "Answer": self._answer,
        }
        across = math.ceil(len(keys) / math.ceil(len(keys) / (5 if spec.order else _ACROSS)))
        self._rows = [*(keys[at : at + across] for at in range(0, len(keys), across)), list(self._buttons)]
        self._row = self._column = 0

    def handle(self, event: pygame.Event) -> bool:
        """A letter that could be part of a word is typed, even if it is also the key of an action."""
        if event.type != pygame.KEYDOWN or controls.is_shortcut(event):
            return False
        keys, digit = [key for row in self._rows[:-1] for key in row], controls.digit_of(event)
        typed = getattr(event, "unicode", "").upper() if digit is None else str(digit)
        if event.scancode == pygame.KSCAN_BACKSPACE:
            self._take_back()
        elif self._kind == "order" and digit and digit <= len(keys):
            self._enter(keys[digit - 1])
        elif self._kind != "order" and typed in keys:
            self._enter(typed)
            self._to_answer()
        else:
            return False
        return True

    def act(self, action: Action) -> None:
        if action in WALKING:
            dx, dy = WALKING[action]
            share = (self._column + 0.5) / len(self._rows[self._row])
            self._row = (self._row + dy) % len(self._rows)
            self._column = (int(share * len(self._rows[self._row])) + dx) % len(self._rows[self._row])
            self.app.sounds.play("move")
        elif action is Action.CONFIRM:
            self._press(self._row, self._column)
        elif action is Action.JOURNAL:
            self._journal()
        else:
            super().act(action)

    def click(self, pixel: Spot) -> None:
        """A click beside a key must not throw away what was entered."""

    def _press(self, row: int, column: int) -> None:
        self._row, self._column, key = row, column, self._rows[row][column]
        if row == len(self._rows) - 1:
            self._buttons[key]()
        else:
            self._enter(key)

    def _enter(self, key: str) -> None:
        if len(self._given) < self._slots and not (self._kind == "order" and key in self._given):
            self._given.append(key)
            self.app.sounds.play("choose")
        if len(self._given) == self._slots:
            self._to_answer()

    def _to_answer(self) -> None:
        self._row, self._column = len(self._rows) - 1, len(self._buttons) - 1

    def _take_back(self) -> None:
        del self._given[-1:]
        self.app.sounds.play("move")

    def _answer(self) -> None:
        if self._given:
            self.app.pop()
            self._submit(tuple(self._given))

    def draw(self, canvas: Canvas) -> None:
        if not self.on_top:
            return
        style, pictured = canvas.reading(BODY), self._kind == "order"
        lines = canvas.wrap(self._question, style, _WIDTH - 60, 6) if self._question else ()
        slot, key = (64, _PICTURE - 12) if pictured else (56, 46)
        height = 140 + len(lines) * style.leading + slot + 28 + key * (len(self._rows) - 1) + 52
        room = self.draw_sheet(canvas, self._heading, (_WIDTH, height))
        y = canvas.lines(lines, room.topleft, style, CREAM) + 8
        self._draw_slots(canvas, FRect(room.x, y, room.width, slot))
        y += slot + 18
        for row, keys in enumerate(self._rows):
            last = row == len(self._rows) - 1
            width, tall = (170, 48) if last else (124 if pictured else room.width / _ACROSS, key)
            for column in range(len(keys)):
                x = room.centerx + (column - len(keys) / 2) * width
                self._draw_key(canvas, row, column, FRect(x, y + 6 * last, width, tall).inflate(-6, -6))
            y += tall
        tips = [Tip((Action.CONFIRM,), "Press"), Tip((Action.BACK,), "Not now", self.app.pop)]
        if self._kind == "word" and not controls.on_gamepad():
            canvas.text("Type it, and press Enter", (room.x, room.bottom - 6), SMALL, MIST)
            tips = tips[1:]
        widgets.tips(canvas, tips, (room.right, room.bottom - 6), "midright")

    def _draw_slots(self, canvas: Canvas, room: FRect) -> None:
        side = min(room.height, room.width / self._slots - 6)
        for index in range(self._slots):
            rect = placed(
                (side, side),
                center=(room.centerx + (index - (self._slots - 1) / 2) * (side + 6), room.centery),
            )
            canvas.box(rect, widgets.POINTED if index == len(self._given) else widgets.WELL)
            for given in self._given[index : index + 1]:
                if given in self._names:
                    canvas.image(self._sprites.icon(given, canvas.px(side - 10)), rect.center)
                else:
                    canvas.text(given, rect.center, HEADING, GOLD, "center")

    def _draw_key(self, canvas: Canvas, row: int, column: int, rect: FRect) -> None:
        key, pointed = self._rows[row][column], canvas.hotspot(rect, partial(self._press, row, column))
        lit = (row, column) == (self._row, self._column)
        canvas.box(rect, widgets.LIT if lit else widgets.POINTED if pointed else widgets.WELL)
        colour = ON_GOLD if lit else CREAM
        if row == len(self._rows) - 1 or key not in self._names:
            canvas.text(key, rect.center, LABEL, colour, "center")
            return
        with canvas.fading(0.3 if key in self._given else 1):
            canvas.image(self._sprites.icon(key, canvas.px(52)), (rect.centerx, rect.y + 32))
            canvas.text(
                self._names[key], (rect.centerx, rect.bottom - 14), SMALL, colour, "center", rect.width - 6
            )
        if not controls.on_gamepad():
            widgets.key_cap(canvas, str(list(self._names).index(key) + 1), (rect.x + 5, rect.y + 16))


def _letters(words: list[str]) -> list[str]:
    """Those of all the words, in the whole Latin alphabet if any is from it, so that little is given away."""
    used = {letter if len(letter.upper()) > 1 else letter.upper() for word in words for letter in word}
    latin = set(string.ascii_uppercase)
    return sorted(used | latin if used & latin else used)
