"""A run as it is seen and heard, in play and in a replay: the world, the feeling, the goal and the texts."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from pygame import FRect

from game.affect.plane import NEUTRAL, Point
from game.pack.cues import Cues
from game.pack.terms import PLAYER
from game.rules.apply import Thing
from game.sim import events as ev
from game.sim.run import Run
from game.sim.text import heading
from game.view.app import App
from game.view.faces.inspector import Inspector
from game.view.faces.speech_bubbles import SpeechBubbles, draw_lines
from game.view.faces.subjects import first_face, portrait_candidates
from game.view.hud import cards
from game.view.hud.affect_panel import AffectPanel
from game.view.hud.flights import Flights
from game.view.hud.markers import Markers
from game.view.hud.narrator import Narrator, Passage, paged
from game.view.hud.overlay import Overlay
from game.view.hud.replies import Replies
from game.view.palette import NIGHT
from game.view.rating_prompt import RatingPrompt, without_affect
from game.view.screenshots import Screenshots
from game.view.sprites import Sprites
from game.view.stage.stage import Stage
from game.view.staging.film_set import Audience
from game.view.staging.gestures import Hands
from game.view.staging.manager import StageManager, cues_of, just_before
from game.view.ui import widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, Click, Spot
from game.view.ui.controls import Action, cap
from game.view.ui.widgets import MARGIN, Tip
from game.world.grid import TILE, Position, cell_of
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
_BARS_SECONDS, _BAR = 0.35, 46
_IDLE = Hands()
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
        """The run, or until a scene or an outro is over, the run as it was before that."""
        self.sprites = Sprites(run.pack)
        self.stage = Stage(self.sprites)
        self.stage.moodless = rating is not None
        self.narrator = Narrator(patience, own_face=rating is None)
        self.manager = StageManager(self.sprites)
        self.replies_to: Callable[[str], Replies | None] = lambda thing: None
        self._attended = patience is None
        self._staged: ev.Event | None = None
        """The event whose scene is playing, until it has been announced."""
        self._pages: deque[Passage] = deque()
        """Those that the scene has not yet come to."""
        self._flights, self._markers = Flights(), Markers(self.stage)
        self._bars = 0.0
        self.overlay = Overlay()
        self.hint: ev.Hinted | None = None
        self._news: list[str] = []
        """What a new plan has just brought, which is pointed out until the player does something."""
        self.ending = ""
        self.listeners: list[Callable[[ev.Event], None]] = []
        """Each hears an event when the player does."""
        self.listeners += [rating.hear] if rating else []
        self._footprint = self._last_position = run.position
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
        return self.telling or bool(self._waiting) or self._shots.pending

    @property
    def telling(self) -> bool:
        """Whether there is a text or a scene."""
        return self.narrator.busy or self.manager.scene is not None

    @property
    def playing(self) -> bool:
        """Whether cues are being played, with no text to read."""
        return self.manager.scene is not None and not self.narrator.busy

    @property
    def _rating_area(self) -> bool:
        return self._rating is not None and self._rating.between_areas

    def react(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.WentBack) or (isinstance(event, ev.Reloaded) and self._staged):
                self.cut()
            self._waiting.append(without_affect(event) if self._rating else event)
        self._tell_waiting()

    def cut(self) -> None:
        """The run has jumped: drop what was being told."""
        self.narrator.clear()
        self._waiting.clear()
        self._remarks.clear()
        self._pages.clear()
        self._flights.clear()
        self.manager.strike()
        self.shown, self.hint, self._staged, self.manager.silence = self.run, None, None, 0

    def skip(self) -> None:
        if self.manager.scene:
            self.manager.scene.skip()
            self._tell_waiting()

    def _tell_waiting(self) -> None:
        """What follows a scene or an area's end is held back until its text has been read."""
        while self._scene_is_over() and not self._rating_area:
            cues = cues_of(self.run, self._waiting[0]) if self._waiting else ()
            if (cues or self.shown is not self.run) and self.narrator.busy:
                return
            if not self.run.finished:  # the last picture stays behind the ending
                self.manager.strike()
            self.shown = self.run
            if not self._waiting:
                return
            event = self._waiting.popleft()
            if isinstance(event, ev.AreaLeft) and (event.text or cues) and not self.run.progression.seamless:
                self.shown = self.run if self.run.finished else _at_last_exit(self.run, self._last_position)
            elif isinstance(event, ev.AreaEntered):
                self.manager.silence = 0
            if cues:
                self._stage(cues, event)
            else:
                self.manager.flourish(self.run, event)
                self._announce(event)

    def _stage(self, cues: Cues, event: ev.Event) -> None:
        after, sounds = self.shown, self._app.sounds
        if isinstance(event, ev.Acted | ev.Happened):
            self.shown = just_before(self.run, event)
        audience = Audience(
            sounds.play, reveal=self._reveal, next_page=self._next_page, reading=lambda: self.narrator.busy
        )
        audience.gestures = self._attended and self._app.settings.gestures
        self._staged, self.hint = event, None
        self._remarks.clear()
        self.manager.begin(cues, event, self.shown, after, audience)
        self.manager.update(0, Hands(), free=False)

    def _reveal(self) -> None:
        if isinstance(self._staged, ev.Acted | ev.Happened):
            self.shown = self.run

    def _next_page(self) -> None:
        if self._staged:
            self._reveal()
            event, self._staged = self._staged, None
            self._announce(event)
        if self._pages:
            self.narrator.tell(self._pages.popleft())

    def _scene_is_over(self) -> bool:
        """A scene's last picture is held while the rest of its text is read."""
        scene = self.manager.scene
        if scene and scene.over and not self.narrator.busy:
            self._next_page()
            self.manager.scene = scene if self.narrator.busy else None
        return self.manager.scene is None

    def _announce(self, event: ev.Event) -> None:
        self.stage.unmarked = self._quiet
        self.stage.react(self.run, [event])
        self._tell(event)
        for listener in self.listeners:
            listener(event)
        if (sound := _SOUNDS.get(type(event))) and not self.manager.silence:
            self._app.sounds.play(sound)

    @property
    def _quiet(self) -> bool:
        """Whether the markers and the panels stay away."""
        return bool(self.manager.scene or self.manager.silence)

    def _narrate(self, passage: Passage) -> None:
        for page in paged(self.shown, passage):
            (self._pages.append if self.manager.scene else self.narrator.tell)(page)

    def _tell(self, event: ev.Event) -> None:
        run, tell, say = self.run, self._narrate, self._app.notices.say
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
            case ev.AreaLeft(area, text):
                tell(Passage(run.pack.areas[area].name, text))
            case ev.Looked(thing, text) | ev.Talked(thing, text):
                spoken = isinstance(event, ev.Talked)
                passage = Passage(heading(run.pack, thing), text, self._picture([thing]), spoken=spoken)
                tell(replace(passage, replies=self.replies_to(thing)) if spoken else passage)
            case ev.Tried(target, text, thing):
                tell(
                    Passage(
                        heading(run.pack, target),
                        text,
                        self._picture([thing or target]),
                        who=first_face(run, self.sprites, [target]),
                    )
                )
            case ev.Acted():
                self._tell_action(event)
            case ev.Happened(step, text, before, after):
                who = first_face(run, self.sprites, [*step.inputs, *step.outputs], event.feeling)
                picture = self._picture(step.inputs)
                change = after.minus(before)
                tell(Passage("Meanwhile", text, picture, change, who, unasked=True, feeling=event.feeling))
                self._chime(change)
                self._shots.ask(run.area.id, step.rule)
            case ev.Behaved(actor, _, goal, text):
                self._remarks.add(actor, goal, text)
            case ev.Mended(text, things):
                tell(Passage("Another way", text, self._picture(things)))
                self._news = list(things[:_MOST_NEWS])
            case ev.HintOffered():
                say(f"Not sure what to try? Press {cap(Action.HINT)} for a hint.", "hint")
            case ev.PickedUp(thing):
                self._gain([thing])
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
        rule = self.run.pack.rules.get(event.step.rule)
        replies = self.replies_to(event.step.inputs[0]) if rule and rule.reply else None
        self._narrate(
            Passage(event.label, event.text, picture, change, who, feeling=event.feeling, replies=replies)
        )
        self._chime(change)
        self._shots.ask(self.run.area.id, event.step.rule)
        self._gain(event.gained)

    def _chime(self, change: Point) -> None:
        if not self.manager.silence:
            self._app.sounds.play_change(change)

    def _gain(self, gained: Sequence[str]) -> None:
        things, pictured = self.run.situation.things, self.manager.tableau(self.shown).puppets
        if gained and not self.manager.silence:
            self._app.notices.say(f"In your bag: {', '.join(map(self.run.name, gained))}", "bag")
            for key in (
                key for key in gained if key in things and not (self.manager.scene and key in pictured)
            ):
                self._flights.add(things[key])

    def _picture(self, among: Sequence[str]) -> Thing:
        things = self.run.situation.things
        return next((things[key] for key in among if key in things), things[PLAYER])

    def update(self, dt: float, *, telling: bool, hands: Hands = _IDLE) -> None:
        self._undrawn += dt
        self._seconds += dt
        self._mood.update(dt, self.shown.affect)
        self.narrator.update(dt, reading=telling)
        self._remarks.update(dt if telling and not self.busy else 0)
        self._inspector.update(dt)
        if telling:
            self.manager.update(dt, hands, free=not self.busy and not self.run.finished)
        self._tell_waiting()
        self._flights.update(dt, held=self.telling)
        self._bars = max(0.0, min(1.0, self._bars + dt / _BARS_SECONDS * (1 if self.manager.scene else -1)))
        self._last_position = self.shown.position
        self._app.sounds.hush(self.manager.silence > 0)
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
        if self.shown.pack is not self.sprites.pack:
            self.sprites.use(self.shown.pack)
        self.stage.tableau, self.stage.unmarked = self.manager.tableau(self.shown), self._quiet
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
        self._draw_scene(canvas, bottom)
        page = self.narrator.draw(
            canvas, run, self.sprites, FRect(MARGIN, 0, canvas.rect.width - 2 * MARGIN, bottom)
        )
        floor = min(bottom - 82, page.top - 10)
        if not ((self._app.settings.hud and not self._quiet) or errors or self.overlay.shown):
            return [page]
        if errors:
            left = cards.draw_errors(canvas, errors, FRect(MARGIN, MARGIN, 400, floor - MARGIN))
        elif self.overlay.shown:
            left = self.overlay.draw(canvas, run, floor, tips)
        else:
            left = cards.draw_goal(canvas, run, self._goal, whole=self._app.settings.plain_prompts)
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

    def _draw_scene(self, canvas: Canvas, bottom: float) -> None:
        """The bars that frame a scene, the way to skip it, and any gesture."""
        if height := canvas.px(_BAR - canvas.slide(_BAR, self._bars)) * (self._bars > 0):
            width, whole = canvas.surface.size
            for top in (0, whole - height):
                canvas.surface.fill(NIGHT, (0, top, width, height))
        if self.playing and self._attended:
            skip = Tip((Action.BACK,), "Skip", self.skip)
            widgets.tips(canvas, [skip], (canvas.rect.right - 24, canvas.rect.bottom - _BAR / 2), "midright")
        if gesture := self.manager.gesture:
            gesture.draw(canvas, bottom)

    def people(self, canvas: Canvas) -> list[FRect]:
        return self._markers.people(canvas)

    def draw_pointers(self, canvas: Canvas, avoid: Sequence[FRect], slots: Mapping[str, FRect]) -> None:
        """All that hangs over the world: bubbles, markers, and things on their way to the bag's `slots`."""
        draw_lines(canvas, self.stage, avoid)
        if not self.telling:
            self._remarks.draw(canvas, self.stage, avoid)
        if not self.manager.scene and self.shown is self.run:
            self._markers.draw(canvas, self.run, self.hint, self._news, avoid, self._seconds)
        self._flights.draw(canvas, self.sprites, self._markers.box(canvas, PLAYER), slots)


def _at_last_exit(run: Run, seen_at: Position) -> Run:
    """The area that was just left, with the player where they were last seen, if that was by its exit."""
    history = run.history[:-1]
    at = run.progression.left_at(run.pack, run.history, len(history) - 1)
    at_exit = Motion(seen_at if math.dist(seen_at, at) < 1.5 * TILE else at, run.facing)
    return Run(run.pack, seed=run.seed, snapshot=replace(run.snapshot(), story=history, motion=at_exit))
