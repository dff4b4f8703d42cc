"""A run as it is seen and heard, in play and in a replay: the world, the feeling, the goal and the texts."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pygame import FRect

from game.affect.plane import NEUTRAL
from game.pack.terms import PLAYER
from game.rules.apply import Thing
from game.sim import events as ev
from game.sim.director.visibility import Viewport
from game.sim.exits import exits_of, signpost
from game.sim.run import Run
from game.sim.text import heading
from game.view.app import App
from game.view.faces.inspector import Inspector
from game.view.faces.speech_bubbles import SpeechBubbles
from game.view.faces.subjects import first_face, portrait_candidates
from game.view.hud import cards
from game.view.hud.affect_panel import AffectPanel
from game.view.hud.narrator import Narrator, Passage
from game.view.hud.overlay import Overlay
from game.view.hud.pointer import draw_pointer
from game.view.palette import CREAM, GOLD, LEAF, MIST
from game.view.rating_prompt import RatingPrompt, without_affect
from game.view.screenshots import Screenshots
from game.view.sprites import Sprites
from game.view.stage import Stage
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, Click, Spot
from game.view.ui.controls import Action, cap
from game.view.ui.widgets import MARGIN, Tip
from game.world.grid import TILE, Position, cell_of, centre
from game.world.walker import Motion

_SOUNDS: dict[type[ev.Event], str] = {
    ev.PickedUp: "take",
    ev.Dropped: "drop",
    ev.Hinted: "hint",
    ev.HintOffered: "hint",
    ev.Mended: "hint",
    ev.ExitOpened: "open",
    ev.WentBack: "undo",
    ev.Warned: "trouble",
    ev.GotStuck: "trouble",
}
_MOST_NEWS = 2
_STEP = 0.85 * TILE


class RunView:
    """Draws a run, and tells its events to the player one at a time."""

    def __init__(
        self,
        app: App,
        run: Run,
        shots: Screenshots,
        patience: float | None,
        rating: RatingPrompt | None = None,
    ) -> None:
        """With `rating`, nothing gives the model's affect away: no plane, words, light or music."""
        self._rating = rating
        self.run = run
        self.shown = run
        """The run, or while an outro is being read, the area that it has just left."""
        self.sprites = Sprites(run.pack)
        self.stage = Stage(self.sprites)
        self.stage.moodless = rating is not None
        self.narrator = Narrator(patience, own_face=rating is None)
        self.overlay = Overlay()
        self.hint: ev.Hinted | None = None
        self._news: list[str] = []
        """What a new plan has just brought, which is pointed out until the player does something."""
        self.ending = ""
        self.listeners: list[Callable[[ev.Event], None]] = []
        """Each hears an event when the player does."""
        self.listeners += [rating.hear] if rating else []
        self._footprint = run.position
        self._app, self._shots = app, shots
        self._inspector, self._remarks = Inspector(self.sprites), SpeechBubbles()
        self._mood = AffectPanel(run.affect)
        self._goal = CachedPanel()
        self._waiting: deque[ev.Event] = deque()
        self._bad_art: list[str] = []
        self._undrawn = self._seconds = 0.0
        self._arrived = 0.0

    @property
    def busy(self) -> bool:
        """Whether the run should wait."""
        return self.narrator.busy or bool(self._waiting) or self._shots.pending

    @property
    def _rating_area(self) -> bool:
        return self._rating is not None and self._rating.between_areas

    def react(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.WentBack):
                self.cut()
            self._waiting.append(without_affect(event) if self._rating else event)
        self._tell_waiting()

    def cut(self) -> None:
        """The run has jumped: drop what was being told."""
        self.narrator.clear()
        self._waiting.clear()
        self._remarks.clear()
        self.shown, self.hint = self.run, None

    def _tell_waiting(self) -> None:
        """What follows an area's end is held back until the outro has been read."""
        while self._waiting or self.shown is not self.run:
            if self._rating_area or (self.shown is not self.run and self.narrator.busy):
                return
            self.shown = self.run
            if self._waiting:
                event = self._waiting.popleft()
                self.stage.react(self.run, [event])
                self._tell(event)
                for listener in self.listeners:
                    listener(event)
                if sound := _SOUNDS.get(type(event)):
                    self._app.sounds.play(sound)

    def _tell(self, event: ev.Event) -> None:
        run, tell, say = self.run, self.narrator.tell, self._app.notices.say
        if isinstance(event, ev.Acted | ev.PickedUp | ev.Mended | ev.AreaEntered | ev.Reloaded):
            self.hint, self._news = None, []
        match event:
            case ev.AreaEntered(_, text):
                self._arrived = self._seconds
                self._remarks.clear()
                self._shots.ask(run.area.id, "start")
                if not run.progression.seamless:
                    tell(Passage(run.area.name, text))
                elif text:  # nothing stops a walk from one stretch into the next
                    say(text, "look")
            case ev.AreaLeft(_, text) if text and run.progression.seamless:
                say(text, "tick")
            case ev.AreaLeft(area, text) if text:
                tell(Passage(run.pack.areas[area].name, text))
                self.shown = run if run.finished else _at_last_exit(run)
            case ev.Looked(thing, text) | ev.Talked(thing, text):
                spoken = isinstance(event, ev.Talked)
                tell(Passage(heading(run.pack, thing), text, self._picture([thing]), spoken=spoken))
            case ev.Acted():
                self._tell_action(event)
            case ev.Happened(step, text, before, after):
                who = first_face(run, self.sprites, [*step.inputs, *step.outputs], event.feeling)
                picture = self._picture(step.inputs)
                change = after.minus(before)
                tell(Passage("Meanwhile", text, picture, change, who, unasked=True, feeling=event.feeling))
                self._app.sounds.play_change(change)
                self._shots.ask(run.area.id, step.rule)
            case ev.Behaved(actor, _, goal, text):
                self._remarks.add(actor, goal, text)
            case ev.Mended(text, things):
                tell(Passage("Another way", text, self._picture(things)))
                self._news = list(things[:_MOST_NEWS])
            case ev.HintOffered():
                say(f"Not sure what to try? Press {cap(Action.HINT)} for a hint.", "hint")
            case ev.PickedUp(thing):
                say(f"In your bag: {run.name(thing)}", "bag")
            case ev.Hinted(text):
                self.hint = event
                tell(Passage("A hint", text, "hint"))
            case ev.WentBack(text):
                say(text or "Undone", "undo")
            case ev.Reloaded(stopped):
                kept = " Until you act, mending the pack brings everything back."
                say(*((stopped + kept, "warning") if stopped else ("Content reloaded", "again")))
            case ev.Refused(text) | ev.Warned(text):
                say(text, "warning")
            case ev.Finished(text):
                self.ending = text

    def _tell_action(self, event: ev.Acted) -> None:
        change = event.after.minus(event.before)
        picture = self._picture([*event.gained, *event.step.inputs[:1], *event.step.outputs])
        who = first_face(self.run, self.sprites, portrait_candidates(self.run, event.step), event.feeling)
        who = who or (self._picture([PLAYER]) if any(change) or event.feeling else None)
        self.narrator.tell(Passage(event.label, event.text, picture, change, who, feeling=event.feeling))
        self._app.sounds.play_change(change)
        self._shots.ask(self.run.area.id, event.step.rule)
        if event.gained:
            self._app.notices.say(f"In your bag: {', '.join(map(self.run.name, event.gained))}", "bag")

    def _picture(self, among: Sequence[str]) -> Thing:
        things = self.run.situation.things
        return next((things[key] for key in among if key in things), things[PLAYER])

    def update(self, dt: float, *, telling: bool) -> None:
        self._undrawn += dt
        self._seconds += dt
        self._mood.update(dt, self.shown.affect)
        self.narrator.update(dt, reading=telling)
        self._remarks.update(dt if telling and not self.busy else 0)
        self._inspector.update(dt)
        self._tell_waiting()
        self._app.sounds.feel(NEUTRAL if self._rating else self.shown.affect)
        self._tread()

    def _tread(self) -> None:
        run = self.shown
        if (walked := math.dist(run.position, self._footprint)) >= _STEP:
            self._footprint = run.position
            if walked < 2 * _STEP:  # else the run has jumped
                self._app.sounds.step(run.grid.tile(*cell_of(run.position)))

    def spot(self, canvas: Canvas, position: Position, above: float = 0) -> Spot:
        """Where a position of the world is drawn, or the point some tiles above it."""
        return canvas.from_pixel(self.stage.to_screen((position[0], position[1] - round(above * TILE))))

    def figure(self, canvas: Canvas, thing: str) -> FRect:
        """About the room that a thing takes up. Only its picture's width counts, as the height bobs."""
        position = self.run.position if thing == PLAYER else self.run.positions[thing]
        x, y = self.spot(canvas, position)
        tile = y - self.spot(canvas, position, 1)[1]
        left, right = x - 0.8 * tile, x + 0.8 * tile
        if box := self.stage.box_of(thing):
            left = min(left, canvas.from_pixel(box.midleft)[0])
            right = max(right, canvas.from_pixel(box.midright)[0])
        return FRect(left, y - 1.3 * tile, right - left, 1.9 * tile)

    def draw_world(self, canvas: Canvas) -> None:
        self.stage.reduced_motion = self._app.settings.reduced_motion
        self.stage.fixed_camera = self._app.settings.fixed_camera
        self.stage.draw(canvas.surface, self.shown, self._undrawn)
        self._undrawn = 0
        if self._bad_art != self.sprites.resources.problems:
            self._bad_art = list(self.sprites.resources.problems)
            if self._bad_art:
                self._app.notices.say(self._bad_art[-1], "warning")

    def draw_panels(
        self,
        canvas: Canvas,
        bottom: float,
        journey: Click,
        tips: Sequence[Tip] = (),
        errors: Sequence[str] = (),
    ) -> list[FRect]:
        """The goal or the overlay, the feeling and any text, all above `bottom`. Returns what they cover."""
        run = self.shown
        page = self.narrator.draw(
            canvas, run, self.sprites, FRect(MARGIN, 0, canvas.rect.width - 2 * MARGIN, bottom)
        )
        floor = min(bottom - 82, page.top - 10)
        if not (self._app.settings.hud or errors or self.overlay.shown):
            return [page]
        if errors:
            left = cards.draw_errors(canvas, errors, FRect(MARGIN, MARGIN, 400, floor - MARGIN))
        elif self.overlay.shown:
            left = self.overlay.draw(canvas, run, floor, tips)
        else:
            left = cards.draw_goal(canvas, run, self._goal)
        if self._rating or not (self._app.settings.plane or self.overlay.shown):
            right = FRect(canvas.rect.right - left.right, MARGIN, 0, 0)
        else:
            right = self._mood.draw(canvas, run, detailed=self.overlay.shown, click=journey)
        between = FRect(left.right + 10, MARGIN, right.left - left.right - 20, floor - MARGIN)
        covered = [left, right, page]
        if self.overlay.shown and (card := self._inspector.draw(canvas, run, self.stage, between)):
            covered.append(card)
            between.update(between.x, card.bottom + 10, between.width, between.bottom - card.bottom - 10)
        self._app.notices.room = cards.draw_banner(canvas, run, self._seconds - self._arrived, between)
        return covered

    def draw_pointers(self, canvas: Canvas, avoid: Sequence[FRect]) -> None:
        run, hint = self.shown, self.hint
        if not self.narrator.busy:
            self._remarks.draw(canvas, self.stage, avoid)
        if hint and hint.thing and hint.thing in run.positions and hint.thing != run.focus:
            spot = self.spot(canvas, run.positions[hint.thing], 0.8)
            draw_pointer(canvas, spot, heading(run.pack, hint.thing), GOLD, self._seconds, avoid)
        elif run.progression.seamless and not run.exit_open and not run.chapter.deeds and run.way.steps:
            heart = run.positions.get(run.way.steps[-1].inputs[0], run.position)
            if not Viewport(run.position).shows(heart, margin=-TILE):
                draw_pointer(canvas, self.spot(canvas, heart, 0.8), run.area.name, GOLD, self._seconds, avoid)
        for thing in () if hint else self._news:
            if thing in run.positions and thing != run.focus:
                spot = self.spot(canvas, run.positions[thing], 0.8)
                draw_pointer(canvas, spot, heading(run.pack, thing), CREAM, self._seconds, avoid)
        if run is self.run and not run.finished and not run.progression.seamless:
            self._point_to_exits(canvas, avoid)

    def _point_to_exits(self, canvas: Canvas, avoid: Sequence[FRect]) -> None:
        """Name the open exits from afar. At a fork, the others are named as the player comes near."""
        run, exits = self.run, exits_of(self.run.pack, self.run.chapter)
        opened = [position for position, _ in run.exits]
        for cell, way in exits.items():
            position, words = centre(cell), signpost(run.pack, run.chapter, way)
            spot, away = self.spot(canvas, position, 0.3), math.dist(run.position, position) / TILE
            if position in opened and away >= 1.8:
                draw_pointer(canvas, spot, words, LEAF, self._seconds, avoid)
            elif position not in opened and len(exits) > 1 and away < 4:
                draw_pointer(canvas, spot, f"{words} (shut)", MIST, self._seconds, avoid)
        for thing in run.to_take if run.exit_open and not self.hint else ():
            if thing != run.focus:
                spot = self.spot(canvas, run.positions[thing], 0.8)
                draw_pointer(canvas, spot, heading(run.pack, thing), GOLD, self._seconds, avoid)


def _at_last_exit(run: Run) -> Run:
    history = run.history[:-1]
    at_exit = Motion(run.progression.left_at(run.pack, run.history, len(history) - 1), run.facing)
    snapshot = replace(run.snapshot(), story=history, motion=at_exit)
    return Run(run.pack, seed=run.seed, snapshot=snapshot)
