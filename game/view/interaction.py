"""Dealing with things: which prompt or slot of the bag is open, and what a key or a click does to it."""

from game.pack.terms import PLAYER
from game.sim import commands as cmd
from game.view.app import App
from game.view.choices import Choices
from game.view.hud import bag
from game.view.hud.prompt import Prompt
from game.view.hud.tutorial import Tutorial
from game.view.run_view import RunView
from game.view.ui.canvas import Click, Spot
from game.view.ui.controls import Action
from game.view.ui.menu import Entry
from game.world.grid import TILE, Position, cell_of, squared_gap


class Interaction:
    """Turns the player's choices into commands, and has the view tell what came of them."""

    def __init__(self, app: App, view: RunView, tutorial: Tutorial, journal: Click) -> None:
        self.app, self.view, self.run, self.tutorial = app, view, view.run, tutorial
        self.prompt = Prompt(app.sounds.play)
        self.bag = bag.Bag(self.open_bag)
        self.slot: str | None = None
        """The thing in the bag whose prompt is open."""
        self._choices = Choices(app, view, self._choose, self._ask, journal)
        view.replies_to = self._choices.replies
        view.markers.walk_to = self.walk_to

    def do(self, command: cmd.Command) -> None:
        self.close_prompt()
        self._choices.on_the_way = None
        self.view.react(self.run.do(command))
        self.show_prompt()

    def show_prompt(self) -> None:
        run, choices = self.run, self._choices
        state = (
            run.pack,
            run.now,
            run.attention.examined,
            run.attention.given_away,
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

    def refresh(self) -> None:
        """Keep the prompt in step with the run."""
        if self.prompt.active and self.prompt.thing not in (self.run.focus, *bag.slots(self.run)):
            self.close_prompt()  # a reload took the thing away
        self.show_prompt()
        if self.view.telling:
            self.prompt.put_away()

    def update(self, dt: float) -> None:
        """Let a moment of free play pass."""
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
        stage, run, at = self.view.stage, self.run, (round(pixel[0]), round(pixel[1]))
        thing, position = stage.thing_at(at), stage.to_world(at)
        if thing and thing in run.positions:
            self.walk_to(thing)
        elif squared_gap(position, (run.position[0], run.position[1] - TILE // 3)) < (TILE // 2) ** 2:
            self.open_bag(PLAYER if run.offers(PLAYER) else None)
        elif way_out := next((it for it, _ in run.exits if squared_gap(position, it) < TILE**2), None):
            self.walk_to(way_out)
        elif self._is_out_of_reach(at, position):
            self.app.notices.say("That is only part of the view.", "look")
        else:
            self.walk_to(position)

    def _is_out_of_reach(self, pixel: Spot, position: Position) -> bool:
        """Whether dressing is pictured there, on ground that cannot be walked on."""
        stage = self.view.stage
        shown = (key for key, it in stage.tableau.puppets.items() if it.alpha > 0.5)
        boxes = (stage.box_of(key) for key in shown if key not in (PLAYER, *self.run.positions))
        pictured = any(box and box.collidepoint(pixel) for box in boxes)
        return pictured and self.run.grid.tile(*cell_of(position)).solid

    def walk_to(self, place: str | Position) -> None:
        """Answer a click on a thing or a position."""
        run = self.run
        if self.view.busy:
            self.app.stack[-1].click((0, 0))
        elif not isinstance(place, str):
            self.do(cmd.WalkTo(place))
        else:
            self.do(cmd.Approach(place))
            if place in run.positions and run.destination is None and not run.reaches(place):
                self.app.notices.say("You cannot get to that from here.", "look")
