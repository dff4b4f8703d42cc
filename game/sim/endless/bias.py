"""What the player has done, as a bias on the land that grows and on the puzzles in it."""

from random import Random

from game.files import BadInputError
from game.pack.endless import EndlessSpec, LeaningSpec
from game.pack.model import Area, Pack
from game.rules.apply import holds
from game.rules.state import leave
from game.sim.history import History, Turn

_FRESH = 3
"""An area waits this many stretches before it comes again, if the pack has others."""
_DEFAULTS = EndlessSpec()


def settings(pack: Pack) -> EndlessSpec:
    return pack.endless or _DEFAULTS


def _in_force(pack: Pack, now: Turn) -> list[LeaningSpec]:
    things = leave(now.situation, now.bag).things
    leanings = settings(pack).leanings
    return [each for each in leanings if all(holds(pack, things, [term]) for term in each.when)]


def biome_bias(pack: Pack, now: Turn) -> dict[str, int]:
    """Percent of extra weight for each biome."""
    weights: dict[str, int] = {}
    for leaning in _in_force(pack, now):
        for biome in leaning.biomes:
            weights[biome] = weights.get(biome, 1) * leaning.weight
    return {biome: 100 * (weight - 1) for biome, weight in weights.items()}


def latest_stretches(history: History, count: int) -> History:
    """The visits in which the last so many stretches were first entered, latest first."""
    found: History = ()
    for visit in reversed(history):
        if len(found) == count:
            break
        found += (visit,) if visit.site and not visit.site.again else ()
    return found


def areas_to_try(pack: Pack, history: History, rng: Random) -> list[Area]:
    """The areas in the order to try them: drawn by weight, with those met lately last."""
    weights = {name: 1 for name in settings(pack).areas or pack.areas if not pack.areas[name].locks}
    if not weights:
        raise BadInputError(
            f"{pack.areas_from(None)[0].place}: the endless journey has no gates, and every area that it "
            "may use has locks; add an area with none"
        )
    for leaning in _in_force(pack, history[-1].now) if history else ():
        weights.update({name: weights[name] * leaning.weight for name in leaning.areas if name in weights})
    tickets = {
        name: min((rng.random() for _ in range(min(n, 400))), default=1) for name, n in weights.items()
    }
    met = {visit.area: age for age, visit in enumerate(reversed(latest_stretches(history, _FRESH)), 1)}
    return [pack.areas[name] for name in sorted(weights, key=lambda name: (met.get(name, 0), tickets[name]))]
