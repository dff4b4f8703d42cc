"""Dealing with things: which prompt or slot of the bag is open, and what a key or a click does to it."""

import math
from collections.abc import Callable
from functools import partial

from game.pack.terms import PLAYER
from game.sim import commands as cmd
from game.storage.journal import Journal
from game.view.app import App
from game.view.choices import Choices
from game.view.hud import bag
from game.view.hud.prompt import Prompt
from game.view.hud.tutorial import Tutorial
from game.view.run_view import RunView
from game.view.ui.canvas import Click, Spot
from game.view.ui.controls import Action
from game.view.ui.menu import Entry
from game.world.grid import TILE, Position, cell_of, centre, squared_gap

_KEPT_FOR = 1.5
"""The seconds for which a click that closed a text waits for the scene to clear."""
_SAME_SPOT = 24
"""The pixels within which a click repeats the last."""


class Interaction:
    """Turns the player's choices into commands, and has the view tell what came of them."""

    def __init__(
        self, app: App, view: RunView, tutorial: Tutorial, journal: Journal, press: Callable[[Action], None]
    ) -> None:
        """`press` does what an action's key would."""
        self.app, self.view, self.run, self.tutorial = app, view, view.run, tutorial
        self.prompt = Prompt(app.sounds.play)
        self.bag = bag.Bag(self.open_bag)
        self.slot: str | None = None
        """The thing in the bag whose prompt is open."""
        self._choices = Choices(app, view, self._choose, self._ask, journal, partial(press, Action.JOURNAL))
        self._press = press
        self._meant: Click | None = None
        """What the click that closed a text pointed at, until the player is free to do it."""
        self._waited = 0.0
        self._clicked: Spot | None = None
        view.replies_to = self._choices.replies
        view.markers.walk_to = self.walk_to

    def do(self, command: cmd.Command) -> None:
        self.close_prompt()
        self._choices.on_the_way = self._meant = None
        self.view.react(self.run.do(command))
        self.show_prompt()

    def show_prompt(self) -> None:
        run, choices = self.run, self._choices
        state = (
            run.pack,
            run.now,
            run.attention.examined,
            run.attention.given_away,
            choices.times_told,
            self.app.settings.plain_prompts,
        )
        thing = self.slot or (None if run.destination else run.focus)
        self.prompt.show(thing, state, lambda it: (choices.entries(it), choices.notes(it)))

    def _ask(self, question: str, entries: list[Entry]) -> None:
        self.show_prompt()
        self.prompt.ask(question, entries)

    def _choose(self, command: cmd.Command) -> None:
        self.tutorial.learnt("do")
        self.do(command)

    def close_prompt(self) -> None:
        self.slot = None
        self.prompt.close()

    def refresh(self, dt: float) -> None:
        """Keep the prompt in step with the run."""
        if self.prompt.active and self.prompt.thing not in (self.run.focus, *bag.slots(self.run)):
            self.close_prompt()  # a reload took the thing away
        self.show_prompt()
        if self.view.telling:
            self.prompt.put_away()
        self._waited += dt
        if self.view.narrator.busy or self._waited > _KEPT_FOR:
            self._meant = None

    def update(self, dt: float) -> None:
        """Let a moment of free play pass."""
        if meant := self._meant:
            self._meant = None
            meant()
        self.prompt.update(dt)
        self._choices.update()
        self.bag.plain = self.app.settings.plain_prompts
        self.bag.update(dt, self.run)
        self.tutorial.update(dt, self.run)

    def act(self, action: Action) -> None:
        slots = bag.slots(self.run)
        if action is Action.BAG:
            self.open_bag(None)
        elif action in (Action.LEFT, Action.RIGHT) and self.slot in slots:
            step = 1 if action is Action.RIGHT else -1
            self.open_bag(slots[(slots.index(self.slot) + step) % len(slots)])
        elif self.prompt.active:
            if action in (Action.LEFT, Action.RIGHT):
                self.close_prompt()
            self.prompt.menu.act(action)
        elif action is Action.CONFIRM and self.prompt.thing:
            self.prompt.engage()
        elif action is Action.CONFIRM and PLAYER in slots:
            self.open_bag(PLAYER)

    def open_bag(self, thing: str | None) -> None:
        """Open the bag at a thing, or with None at the likeliest. Asking for what is open closes it."""
        self.tutorial.learnt("bag")
        self.app.sounds.play("move")
        slots, hint = bag.slots(self.run), self.view.hint
        if self.slot and thing in (None, self.slot):
            self.close_prompt()
        elif slots:
            hinted = bag.slot_of(self.run, hint.thing) if hint else None
            self.slot = thing or (hinted if hinted in slots else self.bag.likeliest(self.run))
            self.prompt.close()
            self.show_prompt()
            self.prompt.active = True
        else:
            self.app.notices.say("Your bag is empty.", "bag")

    def click(self, pixel: Spot) -> None:
        self._answer_click(None if self.view.narrator.covers(pixel) else self._meaning(pixel), pixel)

    def walk_to(self, place: str | Position) -> None:
        """Answer a click on a label or a prompt that stands for a thing or a position."""
        self._answer_click(partial(self._go, place), self.app.mouse_held)

    def _answer_click(self, meant: Click | None, pixel: Spot | None) -> None:
        """The view slides under the pointer on the way to an exit, so a repeated click still means that."""
        view, last, self._clicked = self.view, self._clicked, pixel
        if view.busy:
            here = view.narrator.busy and view.shown is self.run and not self.run.finished
            self._read_on()
            self._meant, self._waited = meant if here and not view.narrator.busy else None, 0
        elif meant and not (self._leaving and last and pixel and math.dist(last, pixel) <= _SAME_SPOT):
            meant()

    def _read_on(self) -> None:
        narrator = self.view.narrator
        if not narrator.replies:
            self._press(Action.CONFIRM)
        elif not (narrator.replies.spoken or narrator.just_appeared):  # a reply must be clicked on
            narrator.advance()

    @property
    def _leaving(self) -> bool:
        return any(at == self.run.destination for at, _ in self.run.exits)

    def _meaning(self, pixel: Spot) -> Click:
        """What a click on the world does, by the picture as it is now."""
        stage, run, at = self.view.stage, self.run, (round(pixel[0]), round(pixel[1]))
        thing, position = stage.thing_at(at), stage.to_world(at)
        if thing and thing in run.positions:
            return partial(self._go, thing)
        if squared_gap(position, (run.position[0], run.position[1] - TILE // 3)) < (TILE // 2) ** 2:
            if self._leaving:
                return lambda: None
            return partial(self.open_bag, PLAYER if run.offers(PLAYER) else None)
        if way_out := self._exit_at(position):
            return partial(self._go, way_out)
        if self._is_out_of_reach(at, position):
            return partial(self.app.notices.say, "That is only part of the view.", "look")
        return partial(self._go, position)

    def _exit_at(self, position: Position) -> Position | None:
        """The open exit that is there, or whose gate or road onward is pictured there."""
        grid, gap = self.run.grid, partial(squared_gap, position)
        way = min((at for at, _ in self.run.exits), key=gap, default=None)
        if way is None or gap(way) < TILE**2:
            return way
        if not grid.tile(*cell_of(position)).solid:
            return None
        across, up = abs(position[0] - way[0]) / TILE, (way[1] - position[1]) / TILE
        on_gate = across < 1.2 and -1 < up < 2.2
        onward = min(across, abs(up)) < 1.2 and all(gap(way) < gap(centre(it)) for it in grid.ground())
        return way if on_gate or onward else None

    def _is_out_of_reach(self, pixel: Spot, position: Position) -> bool:
        """Whether dressing is pictured there, on ground that cannot be walked on."""
        stage = self.view.stage
        shown = (key for key, it in stage.tableau.puppets.items() if it.alpha > 0.5)
        boxes = (stage.box_of(key) for key in shown if key not in (PLAYER, *self.run.positions))
        pictured = any(box and box.collidepoint(pixel) for box in boxes)
        return pictured and self.run.grid.tile(*cell_of(position)).solid

    def _go(self, place: str | Position) -> None:
        run = self.run
        if isinstance(place, str):
            self.do(cmd.Approach(place))
            if place in run.positions and run.destination is None and not run.reaches(place):
                self.app.notices.say("You cannot get to that from here.", "look")
        elif place != run.destination:  # setting out afresh may begin with a step back
            self.do(cmd.WalkTo(place))
