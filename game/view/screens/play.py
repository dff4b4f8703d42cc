"""The game itself: the player's input becomes commands, and the run ticks."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.history import History, Turn
from game.sim.run import Run
from game.storage.journal import Journal
from game.storage.session import random_seed
from game.view.app import Screen
from game.view.hud.layout import PlayHud
from game.view.hud.tutorial import Tutorial
from game.view.interaction import Interaction
from game.view.maps.explored import Explored
from game.view.navigator_interface import Navigation
from game.view.rating_prompt import TELLTALES, RatingPrompt
from game.view.run_view import RunView
from game.view.screens.dialog import Dialog
from game.view.screens.journal import JournalScreen
from game.view.screens.journey import JourneyScreen
from game.view.screens.map import MapScreen
from game.view.screens.pause import PauseScreen, pause_entries
from game.view.spare_time import SpareTime
from game.view.steering import Steering
from game.view.timestep import Timestep
from game.view.ui import controls
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.controls import Action
from game.view.ui.menu import Entry

_LATE_SKIP = 1.0
"""The seconds after cues have played in which Back was still meant to skip them."""


class PlayScreen(Screen):
    """The screen on which a run is played."""

    def __init__(
        self, navigator: Navigation, run: Run, *, fresh: bool, retold: Sequence[ev.Event] = ()
    ) -> None:
        """`retold` is what a resumed run tells again, as its player stopped in the middle of it."""
        super().__init__(navigator.app)
        self.run = run
        self.view = RunView(self.app, run, navigator.shots, navigator.options.patience, navigator.rating)
        self._hidden = (*(TELLTALES if navigator.rating else ()), *self.app.hidden)
        self._journal = navigator.session.journal or Journal(run)
        self.view.listeners.append(self._journal.note)
        self._explored = Explored()
        self._navigator = navigator
        self._pace = Timestep()
        self.tutorial = Tutorial(run, wanted=fresh and not navigator.options.unattended)
        if Action.JOURNEY in self._hidden:
            self.tutorial.learnt("journey")
        self._interaction = Interaction(self.app, self.view, self.tutorial, self._journal, self.act)
        self._prompt, self._do = self._interaction.prompt, self._interaction.do
        self._steering = Steering(self.app)
        self._hud = PlayHud(self._interaction, self._press_button, self._hidden)
        self._since_cues = _LATE_SKIP
        self._told_stuck: Turn | None = None
        self._drawn: History = ()
        self._spare = SpareTime(run)
        self.view.react([ev.AreaEntered(run.area.id, run.intro if fresh else "", resumed=not fresh), *retold])

    def handle(self, event: pygame.Event) -> bool:
        overlay, digit = self.view.overlay, controls.digit_of(event)
        if event.type == pygame.KEYDOWN and not self._paused and not controls.is_shortcut(event):
            self._steering.tap(event.scancode)
        if replies := self.view.narrator.replies:
            if digit and digit <= len(replies.entries):
                grave = replies.entries[digit - 1].icon == "warning"
                if not (grave and self.view.narrator.just_appeared):  # else the key was struck twice
                    replies.choose(digit - 1)
            return bool(digit)
        if digit and digit <= len(self._prompt.menu.entries) and not self.view.busy:
            self._prompt.menu.choose(digit - 1)
        elif event.type == pygame.MOUSEWHEEL and not self._prompt.active:
            if overlay.shown:
                overlay.scroll.move(-2 * event.y)
            elif not self.view.busy:
                self._prompt.active = len(self._prompt.menu.entries) > 1
        else:
            return False
        return True

    def act(self, action: Action) -> None:
        match action:
            case _ if action in self._hidden:
                self.app.notices.say("That stays hidden while you are rating.", "look")
            case Action.EDIT:
                self._navigator.edit()
            case Action.OVERLAY:
                self.view.overlay.toggle()
            case Action.PAGE_UP | Action.PAGE_DOWN:
                self.view.overlay.scroll.act(action)
            case Action.JOURNEY:
                self.tutorial.learnt("journey")
                self.app.push(JourneyScreen(self.app, self.view.shown))
            case Action.JOURNAL:
                self.tutorial.learnt("journal")
                self.app.push(JournalScreen(self.app, self.view.shown, self._journal))
            case Action.MAP:
                for mark in self.view.run.quest.on_the_map() if self.view.run.quest else ():
                    self.view.run.do(mark)
                shown = self.view.shown
                self._explored.note(shown)
                self.app.push(MapScreen(self.app, shown, self.view.sprites, self._explored.cells()))
            case Action.HUD:
                self._toggle_hud()
            case Action.UNDO:
                self._do(cmd.Undo())
            case Action.REGENERATE | Action.RESEED:
                self.view.cut()
                self._do(cmd.Regenerate(random_seed() if action is Action.RESEED else None))
            case Action.CONFIRM if self.view.manager.gesture:
                self._steering.press()
            case Action.BACK if self.view.playing:
                self._since_cues = 0
                self.view.skip()
            case Action.BACK if self._since_cues < _LATE_SKIP and not self._prompt.active:
                pass
            case Action.CONFIRM if self.view.playing or self.view.narrator.just_appeared:
                pass  # it was meant for a page
            case Action.CONFIRM | Action.UP | Action.DOWN if replies := self.view.narrator.replies:
                replies.act(action)
            case Action.BACK if self.view.narrator.replies:
                self.view.narrator.advance()
            case Action.BACK if self._prompt.active:
                self._interaction.close_prompt()
            case Action.BACK:
                self._pause()
            case Action.CONFIRM if self.view.narrator.busy:
                self.app.sounds.play("page")
                self.view.narrator.advance()
            case Action.HINT if self.view.shown is self.run and not self.view.manager.scene:
                self._ask_hint()
            case _ if not self.view.busy:
                self._interaction.act(action)

    def _toggle_hud(self) -> None:
        self.app.change(hud=not self.app.settings.hud)
        if not self.app.settings.hud:
            self.app.notices.say(f"The HUD is hidden. {controls.cap(Action.HUD)} brings it back.", "look")

    def _ask_hint(self) -> None:
        self.tutorial.learnt("hint")
        self.view.narrator.clear()
        if self.run.stuck:
            self._told_stuck = None
        else:
            self._do(cmd.AskHint())

    def click(self, pixel: Spot) -> None:
        self._interaction.click(pixel)

    def _press_button(self, action: Action) -> None:
        """A click on Menu is never a late skip."""
        self._since_cues = _LATE_SKIP
        self.act(action)

    def _pause(self) -> None:
        entries = partial(pause_entries, self._navigator, self.act, self._hidden)
        self.app.push(PauseScreen(self.app, entries, self._hidden))

    def _offer_rewind(self, reason: str) -> None:
        def rewind() -> None:
            self.app.pop()
            self._do(cmd.Rewind())

        self._told_stuck = self.run.now
        entries = [
            Entry("Rewind", "undo", rewind, "to the last moment with a way on"),
            Entry("Look around first", "look", self.app.pop),
        ]
        self.app.push(Dialog(self.app, "The story cannot go on", reason, entries))

    @property
    def _question(self) -> RatingPrompt | None:
        rating = self._navigator.rating
        return rating if rating and rating.due else None

    @property
    def _paused(self) -> bool:
        return not self.on_top or self.view.busy or self._prompt.active or self._question is not None

    def update(self, dt: float) -> None:
        run = self.run
        finished = run.finished
        self._navigator.watch(dt, self.view)
        while finished and not run.finished and not self.on_top:  # changed content has undone the ending
            self.app.pop()
        speed = 1 if self._navigator.options.hurried else self.app.settings.speed / 100
        for _ in range(self._pace.ticks(dt, speed)):
            if self._paused or run.finished or self._navigator.options.over(run):
                break
            self.view.react(run.tick(self._commands()))
        if self.app.live and self._drawn and self.view.stage.ready:
            (width, height), zoom = self.view.stage.size, self.app.resolution.zoom
            self._spare.use(self._navigator.sprites, (width // zoom, height // zoom))
        self._since_cues = 0 if self.view.playing else self._since_cues + dt
        self.view.update(dt, telling=self.on_top, hands=self._steering.hands(self.view.stage.size[0]))
        self._explored.note(self.view.shown)
        self._interaction.refresh(dt)
        if self._question and self.on_top and not self.view.telling:
            self._question.ask()
        if not self.on_top or self.view.busy:
            return
        self._interaction.update(dt)
        if run.finished:
            if not self._spare.holds_ending:
                self._navigator.finish(run, self.view.ending)
        elif self._navigator.options.over(run):
            self.app.quit()
        elif run.stuck and run.now is not self._told_stuck and not self._navigator.options.unattended:
            self._offer_rewind(run.stuck)

    def linger(self, dt: float) -> bool:
        """Not once the run has changed, as its scene may have to show first how things were."""
        self.view.linger(dt)
        return self.run.history is self._drawn and self.view.stage.ready

    def closed(self) -> None:
        self.app.sounds.hush(False)

    def _commands(self) -> list[cmd.Command]:
        if bot := self._navigator.options.bot:
            return list(bot.commands(self.run))
        return [self._steering.command()]

    def draw(self, canvas: Canvas) -> None:
        self._drawn = self.run.history
        self.view.draw_world(canvas, framed=self.on_top)
        if not self.view.stage.ready:
            self.view.draw_bars(canvas)
        elif self.on_top:
            self._hud.draw(canvas, self._navigator.errors)
