"""How the characters feel at any tick of a story.

Feelings are worked out from the beats and never stored, so Undo, saves, replays and scoring again need no
care. What has been worked out is kept, so that in play each update is made once.
"""

from __future__ import annotations

from typing import NamedTuple

from game.minds import company, mood
from game.minds.company import Minds, Scene
from game.minds.mood import Mind, Setting
from game.pack.minds.tables import UPDATES_PER_SECOND, weighed
from game.pack.model import Pack
from game.sim import clock
from game.sim.story import Beat, Chapter, Story
from game.sim.words import item_of

TICKS_PER_UPDATE = clock.TICKS_PER_SECOND // UPDATES_PER_SECOND
_LONGEST_WAIT = 3600 * UPDATES_PER_SECOND
"""Minds stand still this long after the last beat, which bounds the work of opening a save."""


class _Moment(NamedTuple):
    """The minds at an update, which is at or after the beat."""

    chapter: Chapter
    beat: Beat
    update: int
    minds: Minds
    """Of everyone met so far. Those who are not present stay as they were last seen."""


class Feelings:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._moments: list[_Moment] = []
        """One for each beat of the story last asked about."""
        self._story: Story = ()
        self._latest: _Moment | None = None
        self._settings: tuple[Beat, object, dict[str, Setting]] | None = None

    def at(self, story: Story, tick: int) -> Minds:
        """`tick` is at or after the story's last beat."""
        if story is not self._story:
            self._follow(story)
        self._latest = self._waited(self._moments[-1], tick)
        return self._latest.minds

    def on_leaving(self, story: Story, tick: int) -> list[Minds]:
        """The minds at the end of each chapter. Arriving in the next changes none of them."""
        present = self.at(story, tick)
        return [*(moment.minds for moment in self._moments[1:] if moment.beat.deed is None), present]

    def _follow(self, story: Story) -> None:
        beats = [(chapter, beat) for chapter in story for beat in chapter.beats]
        for index, (chapter, beat) in enumerate(beats):
            if index >= len(self._moments) or self._moments[index].beat is not beat:
                del self._moments[index:]
                self._moments.append(self._next(chapter, beat))
        del self._moments[len(beats) :]
        self._story = story

    def _next(self, chapter: Chapter, beat: Beat) -> _Moment:
        pack, update = self.pack, beat.tick // TICKS_PER_UPDATE
        last = self._waited(self._moments[-1], beat.tick) if self._moments else None
        minds = dict(last.minds) if last else {}
        settings = self._settings_at(chapter, beat, update)
        for key, setting in settings.items():
            if key not in minds:
                minds[key] = company.met(setting, self._remembered(minds, key))
        if last and beat.step and beat.step.rule in pack.rules:
            before = Scene(last.beat.situation.things, {**last.beat.places, **beat.places}, beat.at)
            if all(key in before.things for key in beat.step.inputs):  # else it was of an item that is gone
                minds = company.after_step(pack, minds, beat.step, before, beat.situation.things)
        return _Moment(chapter, beat, update, minds)

    def _remembered(self, minds: Minds, key: str) -> int:
        """A unique character who is met again is the same person."""
        item = item_of(key)
        earlier = [mind for other, mind in minds.items() if item_of(other) == item]
        return earlier[-1].memory if earlier and self.pack.items[item].unique else 0

    def _waited(self, start: _Moment, tick: int) -> _Moment:
        until = min(tick // TICKS_PER_UPDATE, start.update + _LONGEST_WAIT)
        latest = self._latest
        moment = latest if latest and latest.beat is start.beat and latest.update <= until else start
        if moment.update >= until or not moment.minds:
            return moment
        minds, tables = dict(moment.minds), self.pack.minds
        settings: dict[str, Setting] | None = None
        restless: list[str] = []
        for update in range(moment.update, until):
            if (present := self._settings_at(start.chapter, start.beat, update)) is not settings:
                settings, restless = present, list(present)
            stepped: dict[str, Mind] = {
                key: mood.updated(tables, minds[key], present[key]) for key in restless
            }
            restless = [key for key in restless if stepped[key] != minds[key]]
            minds.update(stepped)
        return moment._replace(update=until, minds=minds)

    def _settings_at(self, chapter: Chapter, beat: Beat, update: int) -> dict[str, Setting]:
        """The same object for as long as the beat, the weather and the hour are the same."""
        pack, tick = self.pack, max(beat.tick, update * TICKS_PER_UPDATE)
        area, time = pack.areas[chapter.area], clock.time_of_day(pack, tick)
        weather, hour = clock.weather(area, chapter, tick), time[0] if time else None
        if self._settings is None or self._settings[0] is not beat or self._settings[1] != (weather, hour):
            hours = pack.minds.hours
            of_the_hour = {} if hour is None else hours[max(start for start in hours if start <= hour)]
            around = weighed(area.influences), pack.minds.weather[weather], of_the_hour
            scene = Scene(beat.situation.things, beat.places, beat.at)
            present = company.characters(pack, scene.things)
            settings = {thing.id: company.setting(pack, scene, thing, around) for thing in present}
            self._settings = beat, (weather, hour), settings
        return self._settings[2]
