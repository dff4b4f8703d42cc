"""The characters of a run at one tick, as faces, prose and reports read them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from game.minds import company, mood
from game.minds.character import Character, Choice, Level, Noticed
from game.minds.company import MOOD, Minds, Scene
from game.minds.thought import Thought, stance_for
from game.pack.minds.tables import Weights
from game.pack.model import PLAYER, Pack, Value
from game.puzzle.things import Thing
from game.sim.cast.errand import Errand
from game.sim.cast.feelings import TICKS_PER_UPDATE, Feelings
from game.sim.story import Beat, Story
from game.streams import stream

_LOOKS_ROUND_EVERY = 4
"""In updates."""


class Cast(Mapping[str, Character]):
    """The characters who are present, by id. Each is worked out when first asked for."""

    def __init__(
        self, pack: Pack, scene: Scene, minds: Minds, errands: Mapping[str, Errand], seed: int, tick: int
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

    def go_on_from(self, earlier: Cast) -> None:
        """Attending costs the most to work out, so at each update only some of the cast look round anew."""
        self._attending = {
            key: earlier._attending[key]
            for index, key in enumerate(self)
            if key in earlier._attending and (index + self._update) % _LOOKS_ROUND_EVERY
        }

    def thought(self, key: str) -> Thought:
        thing = self.scene.things[key]
        by_chance = self._pack.items[thing.item].thinks == "chance"
        chance = stream(self._seed, "thought", key, self._update) if by_chance else None
        return Thought(self._pack, self.scene, thing, self._minds[key], chance)

    def felt(self, beat: Beat) -> Beat:
        """The present beat, for telling: its characters have their feelings as properties."""
        return replace(beat, situation=replace(beat.situation, things=self.things))

    def _character(self, thing: Thing) -> Character:
        pack, mind, errand = self._pack, self._minds[thing.id], self._errands.get(thing.id)
        held = company.held(pack, thing)
        if thing.id not in self._attending:
            self._attending[thing.id] = self.thought(thing.id).noticed
        return Character(
            thing.id,
            company.rest_of(pack, thing),
            mood.mood_of(pack.minds, mind, held),
            mood.shown(pack.minds, mind, held),
            _word(pack, thing, mind),
            _levels(mind.emotions),
            _levels(mind.influences),
            _regard(pack, thing, mind),
            self._attending[thing.id],
            Choice(errand.rule, errand.goal, errand.reason, errand.chosen) if errand else None,
        )


class _FeltThings(Mapping[str, Thing]):
    """A character also has `mood`, `emotion` and `regard`, unless the pack has set them."""

    def __init__(self, pack: Pack, scene: Scene, minds: Minds) -> None:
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


def _word(pack: Pack, thing: Thing, mind: mood.Mind) -> str:
    if company.held(pack, thing):
        return str(thing.props[MOOD])
    return mood.word(pack.minds, mood.mood_of(pack.minds, mind))


def _regard(pack: Pack, thing: Thing, mind: mood.Mind) -> int:
    return company.liking(pack.items[thing.item], mind, pack.items[PLAYER])


def _levels(levels: Weights) -> tuple[Level, ...]:
    return tuple(sorted(map(Level._make, levels.items()), key=lambda level: -level.strength))


def moods_by_area(feelings: Feelings, story: Story, tick: int) -> Iterator[dict[str, object]]:
    """For each chapter, the resting mood of each of its characters, and their mood when last seen in it."""
    pack = feelings.pack
    for chapter, minds in zip(story, feelings.on_leaving(story, tick), strict=True):
        met = {t.id: t for beat in chapter.beats for t in company.characters(pack, beat.situation.things)}
        yield {
            key: {
                "resting": company.rest_of(pack, thing).floats(),
                "mood": mood.mood_of(pack.minds, minds[key], company.held(pack, thing)).floats(),
            }
            for key, thing in met.items()
        }
