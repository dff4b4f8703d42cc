"""The editor's screen: where its panels go, its keys, and switching to and from play."""

import sys
from functools import partial

import pygame
from pygame import FRect

from game.authoring.document import PackDocument
from game.editor import arc_drawing, bars, entry_edits, form_widgets
from game.editor.browser import Browser
from game.editor.context import Drag, EditorContext
from game.editor.entries import Ref
from game.editor.form import Form
from game.editor.form_widgets import GAP
from game.editor.graph_layout import GraphViewport
from game.editor.map_painter import MapPainter
from game.editor.play_bridge import PlayBridge
from game.editor.preview_panel import PreviewPanel
from game.editor.rule_chart import RuleChart
from game.editor.saving import SaveManager
from game.editor.story_graph import StoryGraph
from game.files import BadInputError
from game.view.app import Screen
from game.view.drawing.screen import DrawScreen
from game.view.navigator_interface import Navigation
from game.view.palette import MIST, NIGHT
from game.view.ui import controls, widgets
from game.view.ui.canvas import Canvas, Click
from game.view.ui.controls import Action
from game.view.ui.menu import Scroll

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
    """The pack editor. It is kept while off the stack, so that edits and undo history survive play."""

    themed = False

    def __init__(self, navigator: Navigation) -> None:
        super().__init__(navigator.app)
        pack = navigator.session.pack
        if pack.path is None:
            raise BadInputError("This pack came out of a recording, so it has no files to edit.")
        self._navigator = navigator
        self.context = context = EditorContext(navigator.app, pack.path, pack, navigator.seed)
        self.saver, self._bridge = SaveManager(context), PlayBridge(navigator, context, self)
        self._browser, self._form = Browser(context), Form(context)
        self._preview, self._painter = PreviewPanel(context), MapPainter(context)
        self._story, self._chart = StoryGraph(context), RuleChart(context)
        self._scale = 1.0
        self._scrolls: list[tuple[FRect, Scroll | GraphViewport]] = []
        self._tabbed: tuple[object, int] | None = None
        self.app.guard = self.saver.before_leaving

    def open(self) -> None:
        context = self.context
        self._bridge.arrive()
        if context.area and context.chosen.section in ("", "areas"):
            context.choose(Ref("areas", context.area.id))
        self.app.push(self)
        self.saver.offer_draft()

    def closed(self) -> None:
        if sys.exception():  # a crash: what is being typed goes into the draft
            self.context.keyboard.finish()
        self.context.keyboard.cancel()

    def follow(self) -> None:
        self._bridge.follow()

    def files_changed(self) -> None:
        self.context.sprites.clear()
        self.saver.files_changed()

    def save_arc(self, arc: str, then: arc_drawing.Named) -> None:
        def saved(name: str) -> None:
            self.follow()
            then(name)

        arc_drawing.save_arc(self.context, self.saver, arc, saved)

    def _play(self, *, afresh: bool = False) -> None:
        """Switch to the game, once pending changes are applied."""
        self.context.worker.do(lambda _: None, lambda _: self._bridge.play(afresh=afresh))

    def handle(self, event: pygame.Event) -> bool:
        context = self.context
        if event.type in (pygame.MOUSEMOTION, *_BUTTONS):
            before = context.pointer
            context.pointer = event.pos[0] / self._scale, event.pos[1] / self._scale
            if event.type == pygame.MOUSEMOTION and context.on_map and any(event.buttons[1:]):
                self._painter.pan(pygame.Vector2(context.pointer) - before)
        if context.drag:
            self._continue_drag(context.drag, event)
            return True
        if event.type == pygame.KEYDOWN and self._key(event):
            return True
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(event.y)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button != pygame.BUTTON_LEFT:
            return True
        if context.keyboard.handle(event):
            return True
        return event.type == pygame.MOUSEBUTTONDOWN and not self._ready_for_click(event.pos)

    def _continue_drag(self, drag: Drag, event: pygame.Event) -> None:
        context = self.context
        if event.type == pygame.MOUSEMOTION:
            drag.move(context.pointer)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            context.drag = None
            drag.drop()
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_ESCAPE:
            context.drag = None

    def _ready_for_click(self, pixel: tuple[int, int]) -> bool:
        """Finish any typing, and say whether what was drawn is still current enough to be clicked."""
        context, keyboard, chosen = self.context, self.context.keyboard, self.context.chosen
        if keyboard.offers_at(pixel):
            return True
        return keyboard.finish() and context.worker.settled and context.chosen == chosen and self.on_top

    def _key(self, event: pygame.Event) -> bool:
        context, keyboard = self.context, self.context.keyboard
        action, letter = controls.action_for(event), _shortcut(event)
        if keyboard.composing:
            return True
        shifted = bool(event.mod & pygame.KMOD_SHIFT)
        command = self._commands(shifted).get(letter)
        if command or action in _ANY_TIME:
            if keyboard.finish():
                command() if command else self._play(afresh=action is Action.REGENERATE)
        elif event.scancode == pygame.KSCAN_TAB and not controls.is_shortcut(event):
            name = keyboard.field.name if keyboard.field else None
            self._tabbed = (name, -1 if shifted else 1) if keyboard.finish() else None
        elif event.scancode == pygame.KSCAN_DELETE and not keyboard.field and context.chosen.section:
            entry_edits.delete(context)
        else:
            return False
        return True

    def _commands(self, shifted: bool) -> dict[str, Click]:
        context = self.context
        return {
            "s": self.saver.copy if shifted else self.saver.save,
            "z": partial(context.worker.do, PackDocument.redo if shifted else PackDocument.undo),
            "y": partial(context.worker.do, PackDocument.redo),
            "f": self._browser.search,
            "n": self._browser.create,
            **({"d": partial(entry_edits.duplicate, context)} if context.chosen.section else {}),
        }

    def _wheel(self, notches: int) -> None:
        scroll = next((it for rect, it in self._scrolls if rect.collidepoint(self.context.pointer)), None)
        if scroll:
            scroll.move(-3 * notches)
        elif self.context.on_map:
            self._painter.wheel(notches)

    def act(self, action: Action) -> None:
        if action in _STEPS:
            self._browser.step(_STEPS[action])
        elif action is Action.BACK and self.context.on_map:
            self.context.on_map = False
        elif action is Action.BACK:
            self._bridge.close()

    def update(self, dt: float) -> None:
        if self.app.stack[0] is self:  # or else the screen below does
            self._navigator.watch(dt)
        self.context.keyboard.update(dt)
        if not isinstance(self.app.stack[-1], DrawScreen):
            self.context.update_preview()

    def draw(self, canvas: Canvas) -> None:
        context, self._scale = self.context, canvas.scale
        context.catch_up()
        canvas.surface.fill(NIGHT)
        whole, foot = canvas.rect.inflate(-2 * GAP, -12), bars.bottom_height(context, self.saver)
        body = FRect(whole.x, whole.y + 46, whole.width, whole.height - 50 - foot)
        left = FRect(body.topleft, (max(216, body.width * 0.195), body.height))
        rest = FRect(left.right + GAP, body.y, body.right - left.right - GAP, body.height)
        self._scrolls = [(left, self._browser.scroll)]
        if not (context.on_map and context.area):
            rest = self._draw_form(canvas, rest)
        self._browser.draw(canvas, left)
        self._draw_view(canvas, rest)
        top = FRect(whole.x, whole.y + 3, whole.width, 34)
        bars.draw_top(canvas, top, context, self.saver, self._play, partial(self._play, afresh=True))
        bottom = FRect(whole.x, whole.bottom - foot, whole.width, foot)
        bars.draw_bottom(canvas, bottom, context, self.saver)
        context.keyboard.draw_offers(canvas)

    def _draw_form(self, canvas: Canvas, room: FRect) -> FRect:
        """Draw the form at the left of `room`, and return the rest of it."""
        rect = FRect(room.topleft, (max(270, room.width * 0.35), room.height))
        widgets.panel(canvas, rect, form_widgets.CARD)
        self._form.draw(canvas, rect)
        self._scrolls.append((rect, self._form.column.scroll))
        # Tab waits for this, as what was typed may have added a field.
        if self._tabbed and self.context.worker.settled and self.on_top:
            field, self._tabbed = self._form.column.neighbour(*self._tabbed), None
            if field:
                self.context.keyboard.begin(field)
        return FRect(rect.right + GAP, room.y, room.right - rect.right - GAP, room.height)

    def _draw_view(self, canvas: Canvas, rect: FRect) -> None:
        context, inner = self.context, rect.inflate(-24, -20)
        widgets.panel(canvas, rect, form_widgets.CARD)
        if context.area is None:
            words = "Mend the errors below, and the puzzles appear here."
            canvas.text(words, rect.center, form_widgets.TEXT, MIST, "center")
            return
        draw_arc = partial(arc_drawing.draw_arc, context, partial(self._play, afresh=True))
        top = bars.draw_choices(canvas, FRect(inner.topleft, (inner.width, 30)), context, draw_arc) + 10
        room = FRect(inner.x, top, inner.width, inner.bottom - top)
        if context.on_map:
            self._painter.draw(canvas, room, context.pack.areas[context.area.home])
        elif context.view == "Story":
            self._story.draw(canvas, room)
            self._scrolls.append((room, self._story.scroll))
        elif context.view == "Chart":
            self._chart.draw(canvas, room, context.area)
            self._scrolls.append((room, self._chart.scroll))
        else:
            self._preview.draw(canvas, room, context.area)
            self._scrolls.append((room, self._preview.scroll))
