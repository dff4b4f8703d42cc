"""How the characters feel at any tick of a history.

Moods are worked out from the turns and never stored, so Undo, saves, replays and scoring again need no
care. What has been worked out is kept, so that in play each update is made once.
"""

from copy import copy
from typing import NamedTuple

from game.minds import appraisal, mood
from game.minds.appraisal import Minds, Surroundings
from game.minds.mood import Baseline, MoodState
from game.pack.minds.tables import UPDATES_PER_SECOND, to_weights
from game.pack.model import Pack
from game.rules.apply import item_of
from game.sim import clock
from game.sim.history import AreaVisit, History, Turn, shared_start

TICKS_PER_UPDATE = clock.TICKS_PER_SECOND // UPDATES_PER_SECOND
_LONGEST_WAIT = 3600 * UPDATES_PER_SECOND
"""Minds stand still this long after the last turn, which bounds the work of opening a save."""


class _Checkpoint(NamedTuple):
    """The minds at an update, which is at or after the turn."""

    chapter: AreaVisit
    beat: Turn
    update: int
    minds: Minds
    """Of everyone met so far. Those who are not present stay as they were last seen."""


class MoodTimeline:
    """Works out every character's mood from a history, and keeps a checkpoint for each turn."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._moments: list[_Checkpoint] = []
        """One for each turn of the history last asked about."""
        self._story: History = ()
        self._latest: _Checkpoint | None = None
        self._settings: tuple[Turn, object, dict[str, Baseline]] | None = None

    def copy(self) -> "MoodTimeline":
        twin = copy(self)
        twin._moments = self._moments.copy()
        return twin

    def at(self, history: History, tick: int) -> Minds:
        """The moods at a tick, which is at or after the history's last turn."""
        if history is not self._story:
            self._follow(history)
        self._latest = self._waited(self._moments[-1], tick)
        return self._latest.minds

    def on_leaving(self, history: History, tick: int) -> list[Minds]:
        """The minds at the end of each visit. Arriving in the next changes none of them."""
        present = self.at(history, tick)
        return [*(moment.minds for moment in self._moments[1:] if moment.beat.deed is None), present]

    def _follow(self, history: History) -> None:
        old = self._story
        visits = shared_start(old[:-1], history[:-1])
        turns = shared_start(old[visits].beats, history[visits].beats) if old else 0
        del self._moments[sum(len(visit.beats) for visit in history[:visits]) + turns :]
        for visit in history[visits:]:
            for turn in visit.beats[turns:]:
                self._moments.append(self._next(visit, turn))
            turns = 0
        self._story = history

    def _next(self, visit: AreaVisit, turn: Turn) -> _Checkpoint:
        pack, update = self.pack, turn.tick // TICKS_PER_UPDATE
        last = self._waited(self._moments[-1], turn.tick) if self._moments else None
        minds = dict(last.minds) if last else {}
        settings = self._settings_at(visit, turn, update)
        for key, setting in settings.items():
            if key not in minds:
                minds[key] = appraisal.initial_state(setting, self._remembered(minds, key))
        if last and turn.step and turn.step.rule in pack.rules:
            before = Surroundings(last.beat.situation.things, {**last.beat.places, **turn.places}, turn.at)
            if all(key in before.things for key in turn.step.inputs):  # else it was of an item that is gone
                minds = appraisal.after_step(pack, minds, turn.step, before, turn.situation.things)
        return _Checkpoint(visit, turn, update, minds)

    def _remembered(self, minds: Minds, key: str) -> int:
        """What a new character remembers of the player. A unique one who is met again is the same person."""
        item = item_of(key)
        earlier = [mind for other, mind in minds.items() if item_of(other) == item]
        return earlier[-1].memory if earlier and self.pack.items[item].unique else 0

    def _waited(self, start: _Checkpoint, tick: int) -> _Checkpoint:
        until = min(tick // TICKS_PER_UPDATE, start.update + _LONGEST_WAIT)
        latest = self._latest
        moment = latest if latest and latest.beat is start.beat and latest.update <= until else start
        if moment.update >= until or not moment.minds:
            return moment
        minds, tables = dict(moment.minds), self.pack.minds
        settings: dict[str, Baseline] | None = None
        restless: list[str] = []
        for update in range(moment.update, until):
            if (present := self._settings_at(start.chapter, start.beat, update)) is not settings:
                settings, restless = present, list(present)
            stepped: dict[str, MoodState] = {
                key: mood.updated(tables, minds[key], present[key]) for key in restless
            }
            restless = [key for key in restless if stepped[key] != minds[key]]
            minds.update(stepped)
        return moment._replace(update=until, minds=minds)

    def _settings_at(self, visit: AreaVisit, turn: Turn, update: int) -> dict[str, Baseline]:
        """The same object for as long as the turn, the weather and the hour are the same."""
        pack, tick = self.pack, max(turn.tick, update * TICKS_PER_UPDATE)
        area, time = pack.areas[visit.area], clock.time_of_day(pack, max(0, tick - turn.lag))
        weather, hour = clock.weather(area, visit, tick), time[0] if time else None
        if self._settings is None or self._settings[0] is not turn or self._settings[1] != (weather, hour):
            hours = pack.minds.hours
            of_the_hour = {} if hour is None else hours[max(start for start in hours if start <= hour)]
            around = to_weights(area.influences), pack.minds.weather[weather], of_the_hour
            scene = Surroundings(turn.situation.things, turn.places, turn.at)
            present = appraisal.characters(pack, scene.things)
            settings = {thing.id: appraisal.baseline_of(pack, scene, thing, around) for thing in present}
            self._settings = turn, (weather, hour), settings
        return self._settings[2]
