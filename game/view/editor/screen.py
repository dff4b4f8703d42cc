"""The editor's screen: where its panels go, its keys, and the way to and from play."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.files import BadInputError
from game.pack.draft import Draft
from game.view.app import Screen
from game.view.editor import bars, changes, parts
from game.view.editor.browser import Browser
from game.view.editor.entries import Ref
from game.view.editor.form import Form
from game.view.editor.keeping import Keeper
from game.view.editor.link import Link
from game.view.editor.outcome import Outcome
from game.view.editor.painter import Painter
from game.view.editor.parts import GAP
from game.view.editor.studio import Studio
from game.view.palette import MIST, NIGHT
from game.view.ui import controls, widgets
from game.view.ui.canvas import Canvas, Click
from game.view.ui.controls import Action
from game.view.ui.menu import Scroll

if TYPE_CHECKING:
    from game.view.flow import Flow

_STEPS = {Action.UP: -1, Action.DOWN: 1, Action.PAGE_UP: -15, Action.PAGE_DOWN: 15}
_ANY_TIME = (Action.EDIT, Action.REGENERATE)
_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def _shortcut(event: pygame.Event) -> str:
    """The letter pressed with Ctrl or Command; on a layout with no Latin letters, the one of that place."""
    if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) or event.mod & pygame.KMOD_ALT:
        return ""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    place = event.scancode - pygame.KSCAN_A
    return chr(pygame.K_a + place) if 0 <= place < 26 else ""


class EditorScreen(Screen):
    """It outlives its time on the stack, so that the draft and its undo last through play."""

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow.app)
        pack = flow.session.pack
        if pack.path is None:
            raise BadInputError("This pack came out of a recording, so it has no files to edit.")
        self._flow = flow
        self.studio = studio = Studio(flow.app, pack.path, pack, flow.seed)
        self.keeper, self.link = Keeper(studio), Link(flow, studio, self)
        self._browser, self._form = Browser(studio), Form(studio)
        self._outcome, self._painter = Outcome(studio), Painter(studio)
        self._scale = 1.0
        self._scrolls: list[tuple[FRect, Scroll]] = []
        self._tabbed: tuple[object, int] | None = None
        self.app.guard = self.keeper.before_leaving

    def open(self) -> None:
        studio = self.studio
        self.link.arrive()
        if studio.area and studio.chosen.section in ("", "areas"):
            studio.choose(Ref("areas", studio.area.id))
        self.app.push(self)

    def closed(self) -> None:
        self.studio.keyboard.cancel()

    def files_changed(self) -> None:
        self.studio.sprites.clear()
        self.keeper.files_changed()

    def _play(self, *, afresh: bool = False) -> None:
        """After any change that is under way."""
        self.studio.desk.do(lambda _: None, lambda _: self.link.play(afresh=afresh))

    def handle(self, event: pygame.Event) -> bool:
        studio = self.studio
        if event.type in (pygame.MOUSEMOTION, *_BUTTONS):
            before, studio.pointer = studio.pointer, (event.pos[0] / self._scale, event.pos[1] / self._scale)
            if event.type == pygame.MOUSEMOTION and studio.on_map and any(event.buttons[1:]):
                self._painter.pan(pygame.Vector2(studio.pointer) - before)
        if studio.drag:
            self._go_on_dragging(event)
            return True
        if event.type == pygame.KEYDOWN and self._key(event):
            return True
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button != pygame.BUTTON_LEFT:
            return True
        if studio.keyboard.handle(event):
            return True
        return event.type == pygame.MOUSEBUTTONDOWN and not self._ready_for_click(event.pos)

    def _go_on_dragging(self, event: pygame.Event) -> None:
        studio, drag = self.studio, self.studio.drag
        assert drag
        if event.type == pygame.MOUSEMOTION:
            drag.move(studio.pointer)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            studio.drag = None
            drag.drop()
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_ESCAPE:
            studio.drag = None

    def _ready_for_click(self, pixel: tuple[int, int]) -> bool:
        """A click ends the typing. It goes on only if what was drawn still means the same."""
        studio, chosen = self.studio, self.studio.chosen
        if studio.keyboard.offers_at(pixel):
            return True
        return studio.keyboard.finish() and studio.desk.settled and studio.chosen == chosen and self.on_top

    def _key(self, event: pygame.Event) -> bool:
        studio, keyboard = self.studio, self.studio.keyboard
        action, letter = controls.action_of(event.scancode), _shortcut(event)
        shifted = bool(event.mod & pygame.KMOD_SHIFT)
        command = self._commands(shifted).get(letter)
        if command or action in _ANY_TIME:
            if keyboard.finish():
                command() if command else self._play(afresh=action is Action.REGENERATE)
        elif event.scancode == pygame.KSCAN_TAB:
            name = keyboard.field.name if keyboard.field else None
            self._tabbed = (name, -1 if shifted else 1) if keyboard.finish() else None
        elif event.scancode == pygame.KSCAN_DELETE and not keyboard.field and studio.chosen.section:
            changes.delete(studio)
        else:
            return False
        return True

    def _commands(self, shifted: bool) -> dict[str, Click]:
        studio = self.studio
        return {
            "s": self.keeper.copy if shifted else self.keeper.save,
            "z": partial(studio.desk.do, Draft.redo if shifted else Draft.undo),
            "y": partial(studio.desk.do, Draft.redo),
            "f": self._browser.search,
            "n": self._browser.create,
            **({"d": partial(changes.duplicate, studio)} if studio.chosen.section else {}),
        }

    def _wheel(self, notches: int) -> None:
        scroll = next((it for rect, it in self._scrolls if rect.collidepoint(self.studio.pointer)), None)
        if scroll:
            scroll.move(-3 * notches)
        elif self.studio.on_map:
            self._painter.wheel(notches)

    def act(self, action: Action) -> None:
        if action in _STEPS:
            self._browser.step(_STEPS[action])
        elif action is Action.BACK and self.studio.on_map:
            self.studio.on_map = False
        elif action is Action.BACK:
            self.link.close()

    def update(self, dt: float) -> None:
        if self.app.stack[0] is self:  # or else the screen below does
            self._flow.watch(dt)
        self.studio.keyboard.update(dt)
        self.studio.think()

    def draw(self, canvas: Canvas) -> None:
        studio, self._scale = self.studio, canvas.scale
        studio.catch_up()
        canvas.surface.fill(NIGHT)
        whole, foot = canvas.rect.inflate(-2 * GAP, -12), bars.bottom_height(studio, self.keeper)
        body = FRect(whole.x, whole.y + 46, whole.width, whole.height - 50 - foot)
        left = FRect(body.topleft, (max(216, body.width * 0.195), body.height))
        rest = FRect(left.right + GAP, body.y, body.right - left.right - GAP, body.height)
        self._scrolls = [(left, self._browser.scroll)]
        if not (studio.on_map and studio.area):
            rest = self._draw_form(canvas, rest)
        self._browser.draw(canvas, left)
        self._draw_view(canvas, rest)
        top = FRect(whole.x, whole.y + 3, whole.width, 34)
        bars.draw_top(canvas, top, studio, self.keeper, self._play, partial(self._play, afresh=True))
        bottom = FRect(whole.x, whole.bottom - foot, whole.width, foot)
        bars.draw_bottom(canvas, bottom, studio, self.keeper, self._form.column)
        studio.keyboard.draw_offers(canvas)

    def _draw_form(self, canvas: Canvas, room: FRect) -> FRect:
        """Returns the room that is left."""
        rect = FRect(room.topleft, (max(270, room.width * 0.35), room.height))
        widgets.panel(canvas, rect, parts.CARD)
        self._form.draw(canvas, rect)
        self._scrolls.append((rect, self._form.column.scroll))
        # Tab waits for this, as what was typed may have added a field.
        if self._tabbed and self.studio.desk.settled and self.on_top:
            field, self._tabbed = self._form.column.neighbour(*self._tabbed), None
            if field:
                self.studio.keyboard.begin(field)
        return FRect(rect.right + GAP, room.y, room.right - rect.right - GAP, room.height)

    def _draw_view(self, canvas: Canvas, rect: FRect) -> None:
        studio, inner = self.studio, rect.inflate(-24, -20)
        widgets.panel(canvas, rect, parts.CARD)
        if studio.area is None:
            canvas.text(
                "Mend the errors below, and the puzzles appear here.", rect.center, parts.TEXT, MIST, "center"
            )
            return
        top = bars.draw_choices(canvas, FRect(inner.topleft, (inner.width, 30)), studio) + 10
        room = FRect(inner.x, top, inner.width, inner.bottom - top)
        if studio.on_map:
            self._painter.draw(canvas, room, studio.area)
        else:
            self._outcome.draw(canvas, room, studio.area)
            self._scrolls.append((room, self._outcome.scroll))
