"""What the player has done, as a bias on the land that grows and on the puzzles in it."""

from collections.abc import Iterable, Mapping
from random import Random

from game.pack.endless import EndlessSpec, LeaningSpec
from game.pack.locks.world import world_locks
from game.pack.model import Area, Pack
from game.rules.apply import holds
from game.rules.state import leave
from game.sim.history import History, Turn
from game.streams import stream
from game.world.endless_regions import region_of
from game.world.grid import Cell

_FRESH = 3, 9
"""The fewest and the most stretches that an area waits before it comes again, if the pack has others."""
_OWN_BIOME = 3
"""How many times as likely a region's own biome is."""
_DEFAULTS = EndlessSpec()


def settings(pack: Pack) -> EndlessSpec:
    return pack.endless or _DEFAULTS


def _in_force(pack: Pack, now: Turn) -> list[LeaningSpec]:
    things = leave(now.situation, now.bag).things
    leanings = settings(pack).leanings
    return [each for each in leanings if all(holds(pack, things, [term]) for term in each.when)]


def was_lately(history: History, area: Area) -> bool:
    return any(visit.area == area.id for visit in latest_stretches(history, _FRESH[1]))


def biome_bias(pack: Pack, now: Turn) -> dict[str, int]:
    """Percent of extra weight for each biome."""
    weights: dict[str, int] = {}
    for leaning in _in_force(pack, now):
        for biome in leaning.biomes:
            weights[biome] = weights.get(biome, 1) * leaning.weight
    return {biome: 100 * (weight - 1) for biome, weight in weights.items()}


def with_regions_own(pack: Pack, seed: int, at: Cell, bias: Mapping[str, int]) -> dict[str, int]:
    """Each region leans to a biome as well, so that the land beyond a barrier is another country."""
    likely = [name for name, biome in pack.biomes.items() if biome.frequency > 0] or list(pack.biomes)
    own = stream(seed, "own biome", *region_of(seed, at)).choice(likely)
    return {**bias, own: (100 + bias.get(own, 0)) * _OWN_BIOME - 100}


def latest_stretches(history: History, count: int) -> History:
    """The visits in which the last so many stretches were first entered, latest first."""
    found: History = ()
    for visit in reversed(history):
        if len(found) == count:
            break
        found += (visit,) if visit.site and not visit.site.again else ()
    return found


def areas_to_try(pack: Pack, history: History, rng: Random, among: Iterable[str] | None = None) -> list[Area]:
    """The areas in the order to try them: drawn by weight, with those met lately last.

    They are by default the ordinary ones, which no lock keeps for its key or for what lies behind it.
    """
    if among is None:
        kept = {name for lock in world_locks(pack).values() for name in (*lock.won_in, *lock.behind)}
        among = settings(pack).areas or [name for name in pack.areas if name not in kept] or pack.areas
    weights = dict.fromkeys(among, 1)
    fresh = max(_FRESH[0], min(_FRESH[1], len(weights) - _FRESH[0]))
    for leaning in _in_force(pack, history[-1].now) if history else ():
        weights.update({name: weights[name] * leaning.weight for name in leaning.areas if name in weights})
    tickets = {
        name: min((rng.random() for _ in range(min(n, 400))), default=1) for name, n in weights.items()
    }
    met = {visit.area: age for age, visit in enumerate(reversed(latest_stretches(history, fresh)), 1)}
    return [pack.areas[name] for name in sorted(weights, key=lambda name: (met.get(name, 0), tickets[name]))]
