"""The characters of a run at one tick, as faces, prose and reports read them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.minds import appraisal, mood
from game.minds.appraisal import MOOD, Minds, Surroundings
from game.minds.character import Character, Choice, Level, Noticed
from game.minds.decision import Deliberation, stance_for
from game.pack.minds.pad import Pad
from game.pack.minds.tables import Weights
from game.pack.model import Pack
from game.pack.terms import PLAYER, Value
from game.rules.apply import Thing
from game.sim.history import History, Turn
from game.sim.npc.moods import TICKS_PER_UPDATE, MoodTimeline
from game.sim.npc.task import NpcTask
from game.streams import stream

_LOOKS_ROUND_EVERY = 4
"""In updates."""


class NpcView(Mapping[str, Character]):
    """The characters who are present, by id. Each is worked out when first asked for."""

    def __init__(
        self,
        pack: Pack,
        scene: Surroundings,
        minds: Minds,
        errands: Mapping[str, NpcTask],
        seed: int,
        tick: int,
    ) -> None:
        self._pack, self.scene, self._minds, self._errands = pack, scene, minds, errands
        self._seed, self._update = seed, tick // TICKS_PER_UPDATE
        self._present = [key for key in scene.things if key in minds]
        self._known: dict[str, Character] = {}
        self._attending: dict[str, tuple[Noticed, ...]] = {}
        self.things = _FeltThings(pack, scene, minds)
        """The things as prose and `when` see them."""

    def __iter__(self) -> Iterator[str]:
        return iter(self._present)

    def __len__(self) -> int:
        return len(self._present)

    def __getitem__(self, key: str) -> Character:
        if key not in self._known:
            if key not in self._minds:
                raise KeyError(key)
            self._known[key] = self._character(self.scene.things[key])
        return self._known[key]

    def shown(self, key: str) -> Pad | None:
        """The mood that a character shows, which costs far less than all of `self[key]`."""
        if key not in self._minds or key not in self.scene.things:
            return None
        held = appraisal.held_mood(self._pack, self.scene.things[key])
        return mood.shown(self._pack.minds, self._minds[key], held)

    def go_on_from(self, earlier: NpcView) -> None:
        """Reuse what most characters were attending to, as that costs the most to work out."""
        self._attending = {
            key: earlier._attending[key]
            for index, key in enumerate(self)
            if key in earlier._attending and (index + self._update) % _LOOKS_ROUND_EVERY
        }

    def thought(self, key: str) -> Deliberation:
        thing = self.scene.things[key]
        by_chance = self._pack.items[thing.item].thinks == "chance"
        chance = stream(self._seed, "thought", key, self._update) if by_chance else None
        return Deliberation(self._pack, self.scene, thing, self._minds[key], chance)

    def felt(self, beat: Turn) -> Turn:
        """The present turn, for telling: its characters have their feelings as properties."""
        return replace(beat, situation=replace(beat.situation, things=self.things))

    def _character(self, thing: Thing) -> Character:
        pack, mind, task = self._pack, self._minds[thing.id], self._errands.get(thing.id)
        held = appraisal.held_mood(pack, thing)
        if thing.id not in self._attending:
            self._attending[thing.id] = self.thought(thing.id).noticed
        return Character(
            thing.id,
            appraisal.rest_of(pack, thing),
            mood.mood_of(pack.minds, mind, held),
            mood.shown(pack.minds, mind, held),
            _word(pack, thing, mind),
            _levels(mind.emotions),
            _levels(mind.influences),
            _regard(pack, thing, mind),
            self._attending[thing.id],
            Choice(task.rule, task.goal, task.reason, task.chosen) if task else None,
        )


class _FeltThings(Mapping[str, Thing]):
    """The things, with `mood`, `emotion` and `regard` on each character unless the pack has set them."""

    def __init__(self, pack: Pack, scene: Surroundings, minds: Minds) -> None:
        self._pack, self._things, self._minds = pack, scene.things, minds

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)

    def __getitem__(self, key: str) -> Thing:
        thing, mind = self._things[key], self._minds.get(key)
        if mind is None:
            return thing
        felt: dict[str, Value] = {
            MOOD: _word(self._pack, thing, mind),
            "emotion": _levels(mind.emotions)[0].name if mind.emotions else False,
            "regard": stance_for(_regard(self._pack, thing, mind)),
        }
        unset = {name: value for name, value in felt.items() if thing.props.get(name, False) is False}
        return thing._replace(props={**thing.props, **unset})


def _word(pack: Pack, thing: Thing, mind: mood.MoodState) -> str:
    if appraisal.held_mood(pack, thing):
        return str(thing.props[MOOD])
    return mood.mood_name(pack.minds, mood.mood_of(pack.minds, mind))


def _regard(pack: Pack, thing: Thing, mind: mood.MoodState) -> int:
    return appraisal.liking(pack.items[thing.item], mind, pack.items[PLAYER])


def _levels(levels: Weights) -> tuple[Level, ...]:
    return tuple(sorted(map(Level._make, levels.items()), key=lambda level: -level.strength))


def moods_by_area(feelings: MoodTimeline, history: History, tick: int) -> Iterator[dict[str, object]]:
    """For each visit, the resting mood of each of its characters, and their mood when last seen in it."""
    pack = feelings.pack
    for visit, minds in zip(history, feelings.on_leaving(history, tick), strict=True):
        met = {t.id: t for turn in visit.beats for t in appraisal.characters(pack, turn.situation.things)}
        yield {
            key: {
                "resting": appraisal.rest_of(pack, thing).floats(),
                "mood": mood.mood_of(pack.minds, minds[key], appraisal.held_mood(pack, thing)).floats(),
            }
            for key, thing in met.items()
        }
