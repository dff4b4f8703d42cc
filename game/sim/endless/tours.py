"""The walk through the endless world as it would go on, for the evaluators to measure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from game.pack.locks.evaluators import KeyFind, Tour
from game.sim.endless.quest import Quest
from game.sim.endless.traveller import Traveller
from game.world.endless_regions import Closure, TilePair, border

HORIZON = 8
"""How many stretches a forecast goes on for."""
NO_WALK = Tour(1, 0, (), (), 0, 0)
_UNKNOWN = Closure("", gated=False)


def to_win(quest: Quest) -> list[str]:
    """The locks whose keys come next: the abilities, and after them those that use their keys up."""
    it = quest.traveller
    lacking = [name for name in quest.locks if name not in (*it.keys, *it.waiting.values())]
    return [name for name in lacking if name not in it.spent] or lacking


def sightings_of(it: Traveller) -> tuple[tuple[str, int], ...]:
    """A door that has been opened is no reason for another key."""
    bars = ((it.bar(pair), pair, at) for pair, at in it.met.items())
    return tuple(
        (bar.lock, at) for bar, pair, at in bars if bar and (bar.lock not in it.spent or it.lock_at(pair))
    )


def known_world(quest: Quest, it: Traveller, bars: Mapping[TilePair, Closure | None]) -> Traveller:
    """The traveller in the world so far, with those edges added. A border yet to be chosen stops them."""

    def bar(pair: TilePair) -> Closure | None:
        if pair in bars:
            return bars[pair]
        return quest.bar(pair) if quest.is_settled(pair) or not border(quest.seed, pair) else _UNKNOWN

    return replace(it, bar=bar)


def forecast(
    it: Traveller, rng: Random, sightings: Sequence[tuple[str, int]], key: KeyFind | None, delay: int
) -> Tour:
    """The walk as it would go on, if the key came after so many stretches, or when no others are left."""
    it = it.copy()
    it.walk_on(delay, rng)
    if key:
        it.win(key.lock)
    it.walk_on(HORIZON - delay, rng)
    return Tour(max(1, it.walked), it.retraced, tuple(sightings), (key,) if key else (), 0, 0)
