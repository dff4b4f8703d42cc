"""Telling a run's events to the player one at a time: as scenes, pages, notices and sounds."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from game.affect.plane import Point
from game.pack.cues import Cues
from game.pack.terms import PLAYER
from game.playtest.scenes import at_last_exit, cues_of, just_before
from game.rules.apply import Thing, item_of
from game.sim import events as ev
from game.sim.run import Run
from game.sim.text import heading
from game.view.app import App
from game.view.faces.speech_bubbles import SpeechBubbles
from game.view.faces.subjects import first_face, portrait_candidates
from game.view.hud.flights import Flights
from game.view.hud.narrator import Narrator, Passage, paged
from game.view.hud.replies import Replies
from game.view.rating_prompt import RatingPrompt, without_affect
from game.view.screenshots import Screenshots
from game.view.sprites import Sprites
from game.view.stage.stage import Stage
from game.view.staging.film_set import Audience
from game.view.staging.gestures import Hands
from game.view.staging.manager import StageManager
from game.view.ui.controls import Action, cap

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


@dataclass(eq=False, repr=False)
class Storyteller:
    """Holds back each event until the one before has been seen and read. `RunView` adds the drawing."""

    app: App
    run: Run
    shots: Screenshots
    patience: float | None
    """As for a `Narrator`."""
    rating: RatingPrompt | None = None
    blind: bool = False
    """Nothing gives the model's affect away: no plane, words, light or music. A `rating` implies it."""

    def __post_init__(self) -> None:
        run, patience, rating = self.run, self.patience, self.rating
        self.blind |= rating is not None
        self.shown = run
        """The run, or until a scene or an outro is over, the run as it was before that."""
        self.sprites = Sprites(run.pack)
        self.stage = Stage(self.sprites)
        self.stage.moodless = self.blind
        self.narrator = Narrator(patience, own_face=not self.blind)
        self.manager = StageManager(self.sprites)
        self.replies_to: Callable[[str, Collection[str], bool], Replies | None] = lambda *_: None
        """Given a thing, the items or rules that may have revealed its deeds, and whether it is in talk."""
        self._attended = patience is None
        self._staged: ev.Event | None = None
        """The event whose scene is playing, until it has been announced."""
        self._pages: deque[Passage] = deque()
        """Those that the scene has not yet come to."""
        self._flights = Flights()
        self.hint: ev.Hinted | None = None
        self._news: list[str] = []
        """What a new plan has just brought, which is pointed out until the player does something."""
        self.ending = ""
        self.listeners: list[Callable[[ev.Event], None]] = []
        """Each hears an event when the player does."""
        self.listeners += [rating.hear] if rating else []
        self._last_position = run.position
        self._remarks = SpeechBubbles()
        self._waiting: deque[ev.Event] = deque()
        self._seconds = self._arrived = 0.0

    @property
    def busy(self) -> bool:
        """Whether the run should wait."""
        return self.telling or bool(self._waiting) or self.shots.pending or not self.stage.ready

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
        return self.rating is not None and self.rating.between_areas

    def react(self, events: Iterable[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.WentBack):
                self.cut()
            elif isinstance(event, ev.Reloaded):
                self._drop_scene()
            self._waiting.append(without_affect(event) if self.blind else event)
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

    def _drop_scene(self) -> None:
        """Changed content may lack its figures. Its words are still told."""
        self.manager.strike()
        while self._staged or self._pages:
            self._next_page()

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
            lingers = isinstance(event, ev.AreaLeft) and (event.text or cues or self.rating)
            if lingers and not self.run.progression.seamless:
                self.shown = self.run if self.run.finished else at_last_exit(self.run, self._last_position)
            elif isinstance(event, ev.AreaEntered):
                self.manager.silence = 0
            if cues:
                self._stage(cues, event)
            else:
                self.manager.flourish(self.run, event)
                self._announce(event)

    def _stage(self, cues: Cues, event: ev.Event) -> None:
        after, sounds = self.shown, self.app.sounds
        if isinstance(event, ev.Acted | ev.Happened):
            self.shown = just_before(self.run, event)
        audience = Audience(
            sounds.play, reveal=self._reveal, next_page=self._next_page, reading=lambda: self.narrator.busy
        )
        audience.gestures = self._attended and self.app.settings.gestures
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
            watching = self.manager.may_skip  # then a press may have come before the words were seen
            self.narrator.tell(replace(self._pages.popleft(), unasked=watching))

    def _scene_is_over(self) -> bool:
        """A scene's last picture is held while the rest of its text is read."""
        scene = self.manager.scene
        if scene and scene.over and not self.narrator.busy:
            self.manager.take_it_hard()
            self._next_page()
            if self.narrator.busy:
                return False
            if self.shown is self.run and not self.run.finished:
                self.manager.close(self.run)
            else:
                self.manager.scene = None
        return self.manager.scene is None

    def _announce(self, event: ev.Event) -> None:
        self.stage.unmarked = self._quiet
        self.stage.react(self.run, [event])
        self._tell(event)
        for listener in self.listeners:
            listener(event)
        if (sound := _SOUNDS.get(type(event))) and not self.manager.silence:
            self.app.sounds.play(sound)

    @property
    def _quiet(self) -> bool:
        """Whether the markers and the panels stay away."""
        return bool(self.manager.scene or self.manager.silence)

    def _narrate(self, passage: Passage) -> None:
        for page in paged(self.shown, passage):
            (self._pages.append if self.manager.scene else self.narrator.tell)(page)

    def _tell(self, event: ev.Event) -> None:
        run, tell, say = self.run, self._narrate, self.app.notices.say
        if isinstance(event, ev.Acted | ev.PickedUp | ev.Mended | ev.AreaEntered | ev.Reloaded):
            self.hint, self._news = None, []
        match event:
            case ev.AreaEntered(_, text):
                self._arrived = self._seconds
                self._remarks.clear()
                self.shots.ask(run.area.id, "start")
                if not run.progression.seamless:
                    tell(Passage(run.area.name, text))
                elif text:  # nothing stops a walk from one stretch into the next
                    say(text, "look")
            case ev.AreaLeft(_, text) if text and run.progression.seamless:
                say(text, "tick")
            case ev.AreaLeft(area, text):
                tell(Passage(self.shown.pack.areas.get(area, run.area).name, text))
            case ev.Looked(thing, text) | ev.Talked(thing, text):
                spoken = isinstance(event, ev.Talked)
                passage = Passage(heading(run.pack, thing), text, self._picture([thing]), spoken=spoken)
                tell(replace(passage, replies=self.replies_to(thing, [item_of(thing)], spoken)))
            case ev.Tried(target, text, thing):
                tell(
                    Passage(
                        heading(run.pack, target),
                        text,
                        self._picture([thing or target]),
                        who=first_face(run, self.sprites, [target]),
                        replies=self.replies_to(target, [item_of(target)], False),
                    )
                )
            case ev.Acted():
                self._tell_action(event)
            case ev.Happened(step, text, before, after):
                who = first_face(run, self.sprites, [*step.inputs, *step.outputs], event.feeling)
                picture = self._picture(step.inputs)
                change = after.minus(before)
                tell(Passage("Meanwhile", text, picture, change, who, unasked=True, feeling=event.feeling))
                self._chime(step.key, change)
                self.shots.ask(run.area.id, step.rule)
            case ev.Behaved(actor, _, goal, text):
                self._remarks.add(actor, goal, text)
            case ev.Mended(text, things):
                tell(Passage("Another way", text, self._picture(things)))
                self._news = list(things[:_MOST_NEWS])
            case ev.GateMarked(text) if text:
                say(text, "map")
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
        first, talking = event.step.inputs[0], bool(rule and rule.reply)
        causes = [event.step.rule, event.step.key, *[item_of(first)] * talking]
        replies = self.replies_to(first, causes, talking)
        self._narrate(
            Passage(event.label, event.text, picture, change, who, feeling=event.feeling, replies=replies)
        )
        self._chime(event.step.key, change)
        self.shots.ask(self.run.area.id, event.step.rule)
        self._gain(event.gained)

    def _chime(self, key: str, change: Point) -> None:
        if (rule := self.run.pack.rule(key)) and rule.sound:
            self.app.sounds.play(rule.sound)
        elif not self.manager.silence:
            self.app.sounds.play_change(change)

    def _gain(self, gained: Sequence[str]) -> None:
        things, pictured = self.run.situation.things, self.manager.tableau(self.shown).puppets
        if gained and not self.manager.silence:
            self.app.notices.say(f"In your bag: {', '.join(map(self.run.name, gained))}", "bag")
            for key in (
                key for key in gained if key in things and not (self.manager.scene and key in pictured)
            ):
                self._flights.add(things[key])

    def _picture(self, among: Sequence[str]) -> Thing:
        things = self.run.situation.things
        return next((things[key] for key in among if key in things), things[PLAYER])

    def _tell_on(self, dt: float, hands: Hands, *, telling: bool) -> None:
        self._seconds += dt
        self.narrator.update(dt, reading=telling)
        self._remarks.update(dt if telling and not self.busy else 0)
        if telling:
            self.manager.update(dt, hands, free=not self.busy and not self.run.finished)
        self._tell_waiting()
        self._flights.update(dt, held=self.telling)
        self._last_position = self.shown.position
        self.app.sounds.hush(self.manager.silence > 0)
