"""The screens that ask for a mark on a scale, a choice, or typed words."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.encoding import normal
from game.view.app import App, Screen
from game.view.palette import CREAM, GOLD, MIST, NIGHT, ON_GOLD, ROSE, Colour, themed
from game.view.ui import controls, widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import WALKING, Action
from game.view.ui.menu import Scroll
from game.view.ui.text import BODY, HEADING, LABEL, STORY
from game.view.ui.widgets import Tip

Reply = Callable[[int | str | None], object]
"""Gets None if the question is skipped."""

_WIDTH, _MOST_LETTERS = 820, 2000
_ENTER = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER


class _Question(Screen):
    """A question, the room for its answer, and the keys. Nothing is marked at first."""

    def __init__(self, app: App, text: str, reply: Reply) -> None:
        super().__init__(app)
        self._text, self._reply = text, reply

    def _close(self, value: int | str | None) -> None:
        self.app.sounds.play("page")
        self.app.pop()
        self._reply(value)

    def _draw_sheet(self, canvas: Canvas, height: float, tips: Sequence[Tip], done: Tip | None) -> FRect:
        """Returns the room for the answer, which is less than `height` if the window is too low."""
        canvas.surface.fill(themed(NIGHT))
        for style in (canvas.reading(HEADING), BODY):
            if len(lines := canvas.wrap(self._text, style, _WIDTH - 80)) <= 5:
                break
        around = 136 + len(lines) * style.leading
        sheet = placed((_WIDTH, min(around + height, canvas.rect.height - 24)), center=canvas.rect.center)
        widgets.panel(canvas, sheet, widgets.SHEET)
        top = canvas.lines(lines, (sheet.x + 40, sheet.y + 32), style, GOLD) + 24
        widgets.tips(canvas, tips, (sheet.x + 40, sheet.bottom - 40))
        if done:
            widgets.tip_bar(canvas, [done], (sheet.right - 34, sheet.bottom - 40), "midright", bright=True)
        return FRect(sheet.x + 40, top, _WIDTH - 80, sheet.height - around)


class _Picking(_Question):
    def __init__(self, app: App, text: str, reply: Reply, values: Sequence[int | str]) -> None:
        super().__init__(app, text, reply)
        self._values = values
        self._marked: int | None = None
        self._pointing = False

    def act(self, action: Action) -> None:
        if action in WALKING:
            moved = self._first_mark() if self._marked is None else self._marked + sum(WALKING[action])
            self._mark(max(0, min(len(self._values) - 1, moved)))
        elif action is Action.CONFIRM and self._marked is not None:
            self._close(self._values[self._marked])
        elif action is Action.BACK and not self.is_new:
            self._close(None)

    def _first_mark(self) -> int:
        return 0

    def _mark(self, index: int) -> None:
        self._marked = index
        self.app.sounds.play("move")

    def _room(self, canvas: Canvas, height: float, keys: tuple[Action, ...]) -> FRect:
        skip = Tip((Action.BACK,), "Skip", partial(self.act, Action.BACK))
        done = Tip((Action.CONFIRM,), "That is my answer", partial(self.act, Action.CONFIRM))
        tips = [Tip(keys, "Choose, or click", for_pad="Choose"), skip]
        return self._draw_sheet(canvas, height, tips, None if self._marked is None else done)

    def _draw_box(self, canvas: Canvas, index: int, rect: FRect) -> Colour:
        """Returns the colour for its words."""
        self._pointing |= canvas.pointer_moved
        pointed, lit = canvas.hotspot(rect, partial(self._mark, index)), index == self._marked
        canvas.box(
            rect, widgets.LIT if lit else widgets.POINTED if pointed and self._pointing else widgets.WELL
        )
        return ON_GOLD if lit else CREAM


class ScaleScreen(_Picking):
    """Asks for one of a row of numbers, whose ends may have words."""

    def __init__(self, app: App, text: str, reply: Reply, marks: range, ends: Sequence[str]) -> None:
        super().__init__(app, text, reply, marks)
        self._ends = ends

    def handle(self, event: pygame.Event) -> bool:
        if (digit := controls.digit_of(event)) is not None and digit in self._values:
            self._mark(self._values.index(digit))
            return True
        return False

    def _first_mark(self) -> int:
        return (len(self._values) - 1) // 2

    def draw(self, canvas: Canvas) -> None:
        ends = [canvas.wrap(words, BODY, _WIDTH / 2 - 60, 3) for words in self._ends]
        height = 68 + max(map(len, ends), default=0) * BODY.leading
        room = self._room(canvas, height, (Action.LEFT, Action.RIGHT))
        pitch = (room.width + 8) / len(self._values)
        for index, value in enumerate(self._values):
            rect = FRect(room.x + index * pitch, room.y, pitch - 8, 58)
            canvas.text(str(value), rect.center, HEADING, self._draw_box(canvas, index, rect), "center")
        for lines, x, anchor in zip(ends, (room.x, room.right), ("midleft", "midright"), strict=False):
            canvas.lines(lines, (x, room.y + 68), BODY, MIST, anchor)


class ChoiceScreen(_Picking):
    """Asks for one of a list of answers."""

    def __init__(self, app: App, text: str, reply: Reply, choices: Sequence[str]) -> None:
        super().__init__(app, text, reply, choices)
        self._scroll = Scroll()

    def draw(self, canvas: Canvas) -> None:
        labels = [canvas.wrap(str(value), LABEL, _WIDTH - 140, 3) for value in self._values]
        row = 22 + max(map(len, labels)) * LABEL.leading
        room = self._room(canvas, row * len(labels), (Action.UP, Action.DOWN))
        for index, rect in self._scroll.rows(canvas, room, len(labels), row, self._marked):
            colour, lines = self._draw_box(canvas, index, rect.inflate(0, -6)), labels[index]
            canvas.lines(lines, (rect.x + 18, rect.centery - len(lines) * LABEL.leading / 2), LABEL, colour)


class TypingScreen(_Question):
    """Asks for words, in any script. With a `check`, which says what is wrong, they cannot be skipped."""

    def __init__(
        self, app: App, text: str, reply: Reply, rows: int = 5, check: Callable[[str], str] | None = None
    ) -> None:
        super().__init__(app, text, reply)
        self._rows, self._check = rows, check
        self._typed = self._composing = self._error = ""
        pygame.key.start_text_input()

    def closed(self) -> None:
        pygame.key.stop_text_input()  # or an input method would swallow the walking keys
        pygame.key.set_repeat(0)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTEDITING:
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._put(self._typed + event.text)
        elif event.type == pygame.KEYDOWN and not self._composing:
            return self._press(event)
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)

    def _press(self, event: pygame.Event) -> bool:
        if event.scancode == pygame.KSCAN_BACKSPACE:
            self._put(self._typed[:-1])
        elif event.scancode in _ENTER:
            self.act(Action.CONFIRM)
        elif controls.is_shortcut(event) and getattr(event, "key", None) == pygame.K_v:
            self._put(self._typed + " ".join(pygame.scrap.get_text().split()))
        return bool(event.scancode != pygame.KSCAN_ESCAPE)

    def _put(self, text: str) -> None:
        self._typed, self._composing, self._error = text[:_MOST_LETTERS], "", ""
        pygame.key.set_repeat(400, 35)  # only now, so that a key held since the last screen does not repeat

    def act(self, action: Action) -> None:
        if action is Action.CONFIRM and (words := normal(self._typed.strip())):
            self._error = self._check(words) if self._check else ""
            if not self._error:
                self._close(words)
        elif action is Action.BACK and self._typed:
            self._put("")
        elif action is Action.BACK and not (self._check or self.is_new):
            self._close(None)

    def draw(self, canvas: Canvas) -> None:
        style, typed = canvas.reading(STORY), self._typed + self._composing
        back = Tip((Action.BACK,), "Clear" if typed else "Skip", partial(self.act, Action.BACK))
        done = Tip((), "Enter: go on", partial(self.act, Action.CONFIRM), "Go on")
        height = 24 + self._rows * style.leading
        room = self._draw_sheet(
            canvas, height + 30, [back] * bool(typed or not self._check), done if typed.strip() else None
        )
        canvas.box(FRect(room.topleft, (room.width, height)), widgets.POINTED)
        lines = canvas.wrap(f"{typed}|", style, room.width - 32)[-self._rows :]
        canvas.lines(lines, (room.x + 16, room.y + 12), style, CREAM)
        canvas.text(self._error, (room.x, room.y + height + 20), BODY, ROSE, width=room.width)
