"""A recording played back, with a timeline to scrub and a way to take over."""

from functools import partial

import pygame
from pygame import FRect

from game.sim.clock import TICKS_PER_SECOND
from game.storage.replay import BLIND_FAILURE, Replay
from game.view.app import Screen
from game.view.navigator_interface import Navigation
from game.view.palette import CREAM, EDGE, GOLD, LILAC, MIST, NIGHT, ROSE, SKY
from game.view.playback import Playback
from game.view.rating_prompt import TELLTALES
from game.view.screens.dialog import Dialog
from game.view.screens.journey import JourneyScreen
from game.view.timestep import format_ticks
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.controls import Action
from game.view.ui.menu import Entry
from game.view.ui.shapes import Skin
from game.view.ui.text import LABEL, SMALL
from game.view.ui.widgets import MARGIN, Tip

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_MARKS = {"area": SKY, "action": CREAM}


class ReplayScreen(Screen):
    """Plays a Replay at a chosen speed, with the timeline and its buttons below."""

    def __init__(self, navigator: Navigation, replay: Replay) -> None:
        super().__init__(navigator.app)
        self.paused = False
        self.speed: float = 1
        self._navigator, self._replay = navigator, replay
        self._blind = blind = navigator.options.blind
        self._playback = Playback(self.app, replay, navigator.shots, blind=blind, in_full=blind)
        self._view = self._playback.view
        if blind:  # a game that was taken over would show all
            self.app.hidden |= {*TELLTALES, Action.TAKE_OVER}
        self._marks = [mark for mark in replay.marks if mark.kind == "area" or not blind]
        """A rater must not see the deeds coming."""
        self._track = FRect()
        """The timeline, in pixels."""
        self._dragging = False
        self._seek_to: int | None = None

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging = self._track.inflate(16, 26).collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        if not self._dragging or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            return False
        part = max(0, min(1, (event.pos[0] - self._track.x) / max(1, self._track.width)))
        self._seek_to = round(part * self._replay.length)  # sought once a frame, however many events come
        return True

    def act(self, action: Action) -> None:
        match action:
            case Action.CONFIRM if self._playback.over:
                self._playback.seek(0)
                self.paused = False
            case Action.CONFIRM:
                self.paused = not self.paused
            case Action.UP | Action.DOWN:
                index = _SPEEDS.index(self.speed) + (1 if action is Action.UP else -1)
                self.speed = _SPEEDS[max(0, min(index, len(_SPEEDS) - 1))]
            case Action.LEFT | Action.RIGHT:
                self._skip(forward=action is Action.RIGHT)
            case Action.TAKE_OVER:
                self._navigator.take_over(self._replay)
            case Action.OVERLAY:
                self._view.overlay.toggle()
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self._view.overlay.scroll.act(action)
            case Action.JOURNEY:
                self.app.push(JourneyScreen(self.app, self._view.shown))
            case Action.BACK:
                take_over = Entry("Take over from here", "person", partial(self.act, Action.TAKE_OVER))
                entries = [
                    Entry("Keep watching", "play", self.app.pop),
                    *[take_over] * (not self._blind),
                    Entry("Quit", "door", self.app.quit),
                ]
                self.app.push(Dialog(self.app, "Replay", "", entries))

    def click(self, pixel: Spot) -> None:
        if self._view.playing:
            self._view.skip()
        else:
            self._view.narrator.advance()

    def closed(self) -> None:
        self.app.sounds.hush(False)

    def _faster(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def _skip(self, *, forward: bool) -> None:
        """Seek to the next or previous mark. While playing, one that has only just gone by does not count."""
        replay = self._replay
        ticks = [mark.tick for mark in self._marks]
        if forward:
            self._playback.seek(min((tick for tick in ticks if tick > replay.tick), default=replay.length))
        else:
            before = replay.tick - (0 if self.paused else TICKS_PER_SECOND // 2)
            self._playback.seek(max((tick for tick in ticks if tick < before), default=0))

    def update(self, dt: float) -> None:
        if self._seek_to is not None:
            self._playback.seek(self._seek_to)
            self._seek_to = None
        self._playback.update(dt, self.speed, playing=self.on_top and not self.paused and not self._dragging)

    def draw(self, canvas: Canvas) -> None:
        self._view.draw_world(canvas)
        if not self.on_top:
            return
        bar = FRect(MARGIN, canvas.rect.bottom - MARGIN - 88, canvas.rect.width - 2 * MARGIN, 88)
        self._playback.draw_over_world(canvas, bar, partial(self.act, Action.JOURNEY))
        widgets.panel(canvas, bar)
        self._draw_timeline(canvas, FRect(bar.x + 116, bar.y + 25, bar.width - 232, 6))
        self._draw_buttons(canvas, bar)

    def _draw_timeline(self, canvas: Canvas, track: FRect) -> None:
        replay = self._replay
        self._track = FRect([canvas.px(length) for length in track])

        def x_of(tick: int) -> float:
            return track.x + track.width * tick / max(1, replay.length)

        canvas.box(track, Skin(EDGE, None, 3))
        played = FRect(track.topleft, (max(6, x_of(replay.tick) - track.x), track.height))
        canvas.box(played, Skin(GOLD, None, 3))
        for mark in self._marks:
            radius = 6 if mark.kind == "area" else 3.5
            canvas.circle((x_of(mark.tick), track.centery), radius, _MARKS.get(mark.kind, LILAC), NIGHT, 1.2)
        canvas.circle((x_of(replay.tick), track.centery), 9, CREAM, GOLD, 3)
        times = f"{format_ticks(replay.tick)} / {format_ticks(replay.length)}"
        canvas.text(times, (track.right + 96, track.centery), SMALL, MIST, "midright")

    def _draw_buttons(self, canvas: Canvas, bar: FRect) -> None:
        replay = self._replay
        icon = "again" if self._playback.over else "play" if self.paused else "pause"
        widgets.icon_button(canvas, icon, (bar.x + 32, bar.y + 28), partial(self.act, Action.CONFIRM), GOLD)
        speed = canvas.text(f"{self.speed:g}×", (bar.x + 76, bar.y + 28), LABEL, anchor="center")
        canvas.hotspot(speed.inflate(14, 8), self._faster)
        tips = [
            Tip((Action.CONFIRM,), icon.capitalize(), partial(self.act, Action.CONFIRM)),
            Tip((Action.LEFT, Action.RIGHT), "Skip", partial(self.act, Action.RIGHT)),
            Tip((Action.UP, Action.DOWN), "Speed", self._faster),
            Tip((Action.OVERLAY,), "Puzzle", self._view.overlay.toggle),
            Tip((Action.TAKE_OVER,), "Take over", partial(self.act, Action.TAKE_OVER)),
        ]
        tips = [tip for tip in tips if self.app.hidden.isdisjoint(tip.actions)]
        y = bar.bottom - 25
        widgets.tips(canvas, tips, (bar.right - 20, y), "midright")
        last = next((mark.label for mark in reversed(self._marks) if mark.tick <= replay.tick), "")
        width = bar.width - 60 - widgets.tips_width(canvas, tips)
        failure = replay.failure and (BLIND_FAILURE if self._blind else replay.failure)
        words, colour = (failure, ROSE) if failure else (last, CREAM)
        canvas.text(words, (bar.x + 22, y), SMALL, colour, width=width)
