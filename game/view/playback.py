"""A replay as it is shown, in the window or in a video. The run waits while a text or a scene is told."""

from collections import deque

from pygame import FRect

from game.playtest.scenes import is_overheard, just_before, lead_in
from game.rules.text import Page, from_pages
from game.sim import events as ev
from game.storage.replay import Replay
from game.view.app import App
from game.view.hud.bag import Bag
from game.view.hud.narrator import UNHURRIED, Passage, paged, reading_seconds
from game.view.run_view import RunView
from game.view.screenshots import Screenshots
from game.view.timestep import Timestep
from game.view.ui.canvas import Canvas, Click
from game.view.ui.widgets import MARGIN

_SKIMMING = 4
"""The most seconds that a page stays for somebody who knows the story."""


class Playback:
    """Steps a replay and tells its events."""

    def __init__(self, app: App, replay: Replay, shots: Screenshots, *, blind: bool, in_full: bool) -> None:
        """`in_full` leaves time to read, and adds the opening, the player's replies and the last words."""
        self.view = RunView(app, replay.run, shots, UNHURRIED if in_full else _SKIMMING, blind=blind)
        self._replay, self._in_full = replay, in_full
        self._bag, self._timestep = Bag(None), Timestep()
        self._waiting: deque[ev.Event] = deque()
        self._remarks: set[str] = set()
        self._held = 0.0
        """The seconds for which the run waits, while words that do not stop play are read."""
        self._begin()

    @property
    def over(self) -> bool:
        return self._replay.ended and not (
            self._in_full and (self.view.busy or self.view.ending or self._held)
        )

    def _begin(self) -> None:
        run = self._replay.run
        resumed = self._in_full and bool(run.ticks or run.can_undo)
        if self._in_full and not resumed:
            self._tell(Passage(run.pack.title, run.opening))
        self._react([ev.AreaEntered(run.area.id, "" if resumed else run.intro, resumed)])

    def _tell(self, passage: Passage) -> None:
        for page in paged(self.view.shown, passage):
            self.view.narrator.tell(page)

    def seek(self, tick: int) -> None:
        self._replay.seek(tick)
        self.view.cut()
        self.view.ending, self._held = "", 0
        self._remarks.clear()
        self._waiting.clear()
        if self._in_full and not tick:
            self._begin()

    def update(self, dt: float, speed: float = 1, *, playing: bool = True) -> None:
        replay, view = self._replay, self.view
        for _ in range(self._timestep.ticks(dt, speed)):
            if not playing or view.busy or self._held or replay.ended:
                break
            self._react(replay.step())
        view.update(dt * max(1, speed), telling=playing)
        if self._waiting and not view.busy:
            self._react([])
        if playing and not view.busy:
            self._held = max(0, self._held - dt * max(1, speed))
        if self._in_full and view.ending and not view.busy:
            self._tell(Passage("The end", view.ending))
            view.ending = ""
        self._bag.update(dt, replay.run)

    def _react(self, events: list[ev.Event]) -> None:
        """A whole conversation may be in one tick, so a reply waits until what it answers has been read."""
        run, view, waiting = self._replay.run, self.view, self._waiting
        if not self._in_full or any(isinstance(event, ev.WentBack) for event in events):
            view.react(events)
            return
        waiting += events
        while waiting:
            event = waiting[0]
            if isinstance(event, ev.Acted) and (lines := lead_in(run, event)):
                if view.busy:
                    return
                view.shown = just_before(run, event)
                pages = (Page(line.words, line.who, line.show) for line in lines)
                self._tell(Passage(event.label, from_pages(run.pack, pages)))
            if words := self._in_passing(event):
                self._held = max(self._held, reading_seconds(words))
            view.react([waiting.popleft()])

    def _in_passing(self, event: ev.Event) -> str:
        """The words of a character's new remark, or of a stretch of the endless journey."""
        run = self._replay.run
        match event:
            case ev.Behaved(text=words) if words not in self._remarks and is_overheard(run, event):
                self._remarks.add(words)
                return words
            case ev.AreaEntered(text=words) | ev.AreaLeft(text=words) if run.progression.seamless:
                return words
        return ""

    def draw_over_world(self, canvas: Canvas, bar: FRect, journey: Click) -> None:
        """The panels, the texts and the bubbles, all above `bar`."""
        view, bottom = self.view, bar.top - 10
        covered = view.draw_panels(canvas, bottom, journey)
        if not view.telling:
            room = FRect(MARGIN, 0, canvas.rect.width - 2 * MARGIN, bottom)
            covered.append(self._bag.draw(canvas, view.shown, view.sprites, room, None))
        view.draw_pointers(canvas, [bar, *covered], self._bag.places)
