"""The game itself: the player's input becomes commands, and the run ticks."""

from functools import partial

import pygame
from pygame import FRect

from game.pack.terms import PLAYER
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.history import Turn
from game.sim.run import Run
from game.storage.journal import Journal
from game.storage.session import random_seed
from game.view.app import Screen
from game.view.choices import Choices
from game.view.hud import bag
from game.view.hud.prompt import Prompt
from game.view.hud.tutorial import Tutorial
from game.view.maps.explored import Explored
from game.view.navigator_interface import Navigation
from game.view.rating_prompt import TELLTALES, RatingPrompt
from game.view.run_view import RunView
from game.view.screens.dialog import Dialog
from game.view.screens.journal import JournalScreen
from game.view.screens.journey import JourneyScreen
from game.view.screens.map import MapScreen
from game.view.screens.pause import PauseScreen
from game.view.settings.screen import SettingsScreen
from game.view.staging.gestures import Hands
from game.view.timestep import Timestep
from game.view.ui import controls, widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, Click, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.menu import Entry
from game.view.ui.widgets import MARGIN, Tip
from game.world.grid import TILE, Position, squared_gap

_NEARBY = 7 * TILE
_TIPS = {
    Action.HINT: "Hint",
    Action.MAP: "Map",
    Action.JOURNAL: "Journal",
    Action.JOURNEY: "Feelings",
    Action.BACK: "Menu",
}
_OVERLAY_TIPS = {Action.REGENERATE: "Same seed", Action.RESEED: "New seed", Action.OVERLAY: "Hide"}


class PlayScreen(Screen):
    """The screen on which a run is played."""

    def __init__(self, navigator: Navigation, run: Run, *, fresh: bool) -> None:
        super().__init__(navigator.app)
        self.run = run
        self.view = RunView(self.app, run, navigator.shots, navigator.options.patience, navigator.rating)
        self._hidden = TELLTALES if navigator.rating else ()
        self._journal = navigator.session.journal or Journal(run)
        self.view.listeners.append(self._journal.note)
        self._explored = Explored()
        self._navigator = navigator
        self._pace = Timestep()
        self._prompt = Prompt(self.app.sounds.play)
        journal = partial(self.act, Action.JOURNAL)
        self._choices = Choices(self.app, self.view, self._choose, self._ask, journal)
        self.view.replies_to = self._choices.replies
        self.view.markers.walk_to = self._walk_to
        self._pressed = False
        self._bag = bag.Bag(self._open_bag)
        self._bar = CachedPanel()
        self.tutorial = Tutorial(run, wanted=fresh and not navigator.options.unattended)
        if navigator.rating:
            self.tutorial.learnt("journey")
        self._slot: str | None = None
        self._tapped: set[int] = set()
        self._told_stuck: Turn | None = None
        self.view.react([ev.AreaEntered(run.area.id, run.intro if fresh else "", resumed=not fresh)])

    def _do(self, command: cmd.Command) -> None:
        self._close_prompt()
        self._choices.on_the_way = None
        self.view.react(self.run.do(command))
        self._show_prompt()

    def _show_prompt(self) -> None:
        run, choices = self.run, self._choices
        state = (
            run.pack,
            run.now,
            run.attention.examined,
            run.attention.given_away,
            self.app.settings.plain_prompts,
        )
        thing = self._slot or (None if run.destination else run.focus)
        self._prompt.show(thing, state, lambda it: (choices.entries(it), choices.notes(it)))

    def _ask(self, question: str, entries: list[Entry]) -> None:
        self._show_prompt()
        self._prompt.ask(question, entries)

    def _choose(self, command: cmd.Command) -> None:
        self.tutorial.learnt("do")
        self._do(command)

    def _close_prompt(self) -> None:
        self._slot = None
        self._prompt.close()

    def handle(self, event: pygame.Event) -> bool:
        overlay, digit = self.view.overlay, controls.digit_of(event)
        if event.type == pygame.KEYDOWN and not self._paused and not controls.is_shortcut(event):
            self._tapped.add(event.scancode)  # a tap within one frame is still a step
        if replies := self.view.narrator.replies:
            if digit and digit <= len(replies.entries):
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
                self._pressed = True
            case Action.BACK if self.view.playing:
                self.view.skip()
            case Action.CONFIRM if self.view.playing:
                if self.view.manager.may_skip:
                    self.view.skip()
            case Action.CONFIRM if self.view.narrator.just_appeared:
                pass
            case Action.CONFIRM | Action.UP | Action.DOWN if replies := self.view.narrator.replies:
                replies.act(action)
            case Action.BACK if self.view.narrator.replies:
                self.view.narrator.advance()
            case Action.BACK if self._prompt.active:
                self._close_prompt()
            case Action.BACK:
                self.app.push(PauseScreen(self.app, self._pause_entries, self._hidden))
            case Action.CONFIRM if self.view.narrator.busy:
                self.app.sounds.play("page")
                self.view.narrator.advance()
            case Action.HINT if self.view.shown is self.run and not self.view.manager.scene:
                self._ask_hint()
            case _ if not self.view.busy:
                self._act_on_things(action)

    def _toggle_hud(self) -> None:
        self.app.change(hud=not self.app.settings.hud)
        if not self.app.settings.hud:
            self.app.notices.say(f"The HUD is hidden. {controls.cap(Action.HUD)} brings it back.", "look")

    def _act_on_things(self, action: Action) -> None:
        slots = bag.slots(self.run)
        if action is Action.BAG:
            self._open_bag(None)
        elif action in (Action.LEFT, Action.RIGHT) and self._slot in slots:
            step = 1 if action is Action.RIGHT else -1
            self._open_bag(slots[(slots.index(self._slot) + step) % len(slots)])
        elif self._prompt.active:
            if action in (Action.LEFT, Action.RIGHT):
                self._close_prompt()
            self._prompt.menu.act(action)
        elif action is Action.CONFIRM and self._prompt.thing:
            self._prompt.engage()
        elif action is Action.CONFIRM and PLAYER in slots:
            self._open_bag(PLAYER)

    def _open_bag(self, thing: str | None) -> None:
        """Open the bag at a thing, or with None at the likeliest. Asking for what is open closes it."""
        self.tutorial.learnt("bag")
        self.app.sounds.play("move")
        slots, hint = bag.slots(self.run), self.view.hint
        if self._slot and thing in (None, self._slot):
            self._close_prompt()
        elif slots:
            hinted = bag.slot_of(self.run, hint.thing) if hint else None
            self._slot = thing or (hinted if hinted in slots else self._bag.likeliest(self.run))
            self._prompt.close()
            self._show_prompt()
            self._prompt.active = True
        else:
            self.app.notices.say("Your bag is empty.", "bag")

    def _ask_hint(self) -> None:
        self.tutorial.learnt("hint")
        self.view.narrator.clear()
        if self.run.stuck:
            self._told_stuck = None
        else:
            self._do(cmd.AskHint())

    def click(self, pixel: Spot) -> None:
        if self.view.busy:
            if not self.view.narrator.replies:  # a reply must be clicked on
                self.act(Action.CONFIRM)
            return
        stage, run, at = self.view.stage, self.run, (round(pixel[0]), round(pixel[1]))
        thing, position = stage.thing_at(at), stage.to_world(at)
        if thing and thing in run.positions:
            self._do(cmd.Approach(thing))
        elif squared_gap(position, (run.position[0], run.position[1] - TILE // 3)) < (TILE // 2) ** 2:
            self._open_bag(PLAYER if run.offers(PLAYER) else None)
        else:
            near = (way_out for way_out, _ in run.exits if squared_gap(position, way_out) < TILE**2)
            self._do(cmd.WalkTo(next(near, position)))

    def _walk_to(self, position: Position) -> None:
        if self.view.busy:
            self.click((0, 0))
        else:
            self._do(cmd.WalkTo(position))

    def _then(self, do: Click) -> Click:
        """Close the menu on top, then do it."""

        def close_and_do() -> None:
            self.app.pop()
            do()

        return close_and_do

    def _pause_entries(self) -> list[Entry]:
        app, navigator = self.app, self._navigator

        def keyed(words: str, icon: str, action: Action) -> list[Entry]:
            return (
                [] if action in self._hidden else [Entry(words, icon, self._then(partial(self.act, action)))]
            )

        return [
            Entry("Go on", "play", app.pop),
            *keyed("Journal", "book", Action.JOURNAL),
            *keyed("Map", "map", Action.MAP),
            *keyed("Ask for a hint", "hint", Action.HINT),
            *keyed("The journey so far", "journey", Action.JOURNEY),
            Entry("Settings", "sliders", lambda: app.push(SettingsScreen(app))),
            *keyed("Undo the last action", "undo", Action.UNDO),
            *keyed("Restart this place", "again", Action.REGENERATE),
            Entry("Restart the story", "book", navigator.confirm_restart),
            *keyed("Show or hide the puzzle", "tree", Action.OVERLAY),
            *keyed("Edit the pack", "brush", Action.EDIT),
            *([] if navigator.rating else [Entry("Save and go to the title", "home", navigator.title)]),
            Entry("Save and quit", "door", app.leave),
        ]

    def _offer_rewind(self, reason: str) -> None:
        self._told_stuck = self.run.now
        rewind = self._then(partial(self._do, cmd.Rewind()))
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
        self.view.update(dt, telling=self.on_top, hands=self._hands())
        self._explored.note(self.view.shown)
        if self._prompt.active and self._prompt.thing not in (run.focus, *bag.slots(run)):
            self._close_prompt()  # a reload took the thing away
        self._show_prompt()
        if self._question and self.on_top and not self.view.telling:
            self._question.ask()
        if not self.on_top or self.view.busy:
            return
        self._prompt.update(dt)
        self._choices.update()
        self._bag.plain = self.app.settings.plain_prompts
        self._bag.update(dt, run)
        self.tutorial.update(dt, run)
        if run.finished:
            self._navigator.finish(run, self.view.ending)
        elif self._navigator.options.over(run):
            self.app.quit()
        elif run.stuck and run.now is not self._told_stuck and not self._navigator.options.unattended:
            self._offer_rewind(run.stuck)

    def _hands(self) -> Hands:
        app, pressed, self._pressed = self.app, self._pressed, False
        held = (
            app.mouse_held
            or app.gamepads.holds(Action.CONFIRM)
            or app.held & {*controls.KEYS[Action.CONFIRM]}
        )
        side = app.mouse_held[0] - self.view.stage.size[0] / 2 if app.mouse_held else 0
        lean = app.gamepads.heading()[0] or controls.heading(app.held)[0] or side
        return Hands(pressed, bool(held), max(-1, min(1, lean)))

    def closed(self) -> None:
        self.app.sounds.hush(False)

    def _commands(self) -> list[cmd.Command]:
        if bot := self._navigator.options.bot:
            return list(bot.commands(self.run))
        keys, self._tapped = self.app.held | self._tapped, set()
        tilt = self.app.gamepads.heading()
        return [cmd.Steer(*(tilt if any(tilt) else controls.heading(keys)))]

    def draw(self, canvas: Canvas) -> None:
        view, bottom = self.view, canvas.rect.bottom - MARGIN
        view.draw_world(canvas)
        if self.on_top:
            tips = self._tips(_OVERLAY_TIPS)
            covered = view.draw_panels(
                canvas, bottom, partial(self.act, Action.JOURNEY), tips, self._navigator.errors
            )
            if not view.telling:
                covered += self._draw_controls(canvas, bottom, covered)
            view.draw_pointers(canvas, covered, self._bag.places)

    def _tips(self, labels: dict[Action, str]) -> list[Tip]:
        return [
            Tip((action,), words, partial(self.act, action))
            for action, words in labels.items()
            if controls.at_hand(action) and action not in self._hidden
        ]

    def _draw_bag_and_tips(self, canvas: Canvas, bottom: float) -> list[FRect]:
        view, run = self.view, self.run
        tips = self._tips(_TIPS)
        corner = canvas.rect.right - MARGIN, bottom
        key = corner, [(tip.said, *map(controls.cap, tip.actions)) for tip in tips]
        bar = self._bar.draw(canvas, key, lambda sheet: widgets.tip_bar(sheet, tips, corner, "bottomright"))
        chosen = self._slot or (bag.slot_of(self.run, view.hint.thing) if view.hint else None)
        chosen = chosen if chosen in bag.slots(run) else None
        mine = [bar, self._bag.draw(canvas, run, view.sprites, FRect(MARGIN, 0, bar.x - 28, bottom), chosen)]
        if not self._slot:
            mine += self.tutorial.draw(canvas, (canvas.rect.centerx, bottom - bag.HEIGHT - 14))
        return mine

    def _draw_controls(self, canvas: Canvas, bottom: float, covered: list[FRect]) -> list[FRect]:
        view, run = self.view, self.run
        mine = self._draw_bag_and_tips(canvas, bottom) if self.app.settings.hud or self._slot else []
        if self._slot in self._bag.places:
            slot, y = self._bag.places[self._slot], mine[1].top - 8
            sides = [("bottomleft", (slot.left - 8, y)), ("bottomright", (slot.right + 8, y))]
            mine.append(self._prompt.draw(canvas, run, sides, [*covered, *mine]))
        elif (thing := self._prompt.thing) and thing in run.positions:
            pair = view.figure(canvas, thing).union(view.figure(canvas, PLAYER))
            sides = [
                ("midleft", pair.midright),
                ("midright", pair.midleft),
                ("midtop", pair.midbottom),
                ("midbottom", pair.midtop),
            ]
            others = [
                view.figure(canvas, key).scale_by(0.4)
                for key, at in run.positions.items()
                if squared_gap(at, run.position) < _NEARBY**2 and not run.situation.things[key].follows
            ]
            others += (placed((150, 130), center=view.spot(canvas, at, 0.5)) for at, _ in run.exits)
            avoid = [*covered, *mine, pair.inflate(-4, -4), *others, *view.people(canvas)]
            mine.append(self._prompt.draw(canvas, run, sides, avoid))
        return mine
