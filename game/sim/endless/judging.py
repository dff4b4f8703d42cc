"""The choices that shape the quest. Each candidate's walk is forecast, and the pack's evaluators pick one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.pack.locks import evaluators
from game.pack.locks.evaluators import Evaluator, KeyFind, Tour
from game.pack.locks.specs import LayoutSpec
from game.pack.model import Pack
from game.pack.tiles import Tile
from game.puzzle.jobs import Work
from game.sim.endless.quest import Quest
from game.sim.endless.traveller import ACROSS, Traveller
from game.streams import stream
from game.world.endless_regions import Bar, TilePair, border, next_to, outline, pair_of
from game.world.grid import Cell, Grid
from game.world.land.chunks import SIDES
from game.world.land.climate import tension_of
from game.world.land.noise import FULL
from game.world.walkthrough import _closeness as closeness

_CANDIDATES = 12
_HORIZON = 6
"""How many stretches a forecast goes on for."""
_COST = 10
"""Of one forecast, in search nodes."""
_UNBARRED, _GATED = 0.1, 0.6
"""The chances that a candidate leaves a border open, and that it gives an edge a further gate."""
_NO_WALK = Tour(1, 0, (), (), 0, 0)


class Role(NamedTuple):
    """The part that a new stretch plays in the quest."""

    keys: tuple[str, ...] = ()
    """The locks whose keys it may hold, the best first."""
    behind: str | None = None
    """The lock that the player came back to, to get there."""


def _layout(pack: Pack) -> LayoutSpec:
    return pack.layout or LayoutSpec()


def guards(pack: Pack) -> list[str]:
    """The items that may stand guard over a key."""
    wanted = _layout(pack).weights.get("guarded_key", 1) > 0
    return [item for kind in _layout(pack).guards for item in pack.concrete[kind] if wanted]


@lru_cache(maxsize=4)
def _evaluators(pack: Pack) -> Mapping[str, Evaluator]:
    tuned = evaluators.tuned(_layout(pack).weights, _layout(pack).aims)
    return {
        name: it for name, it in tuned.items() if it.weight > 0 and (guards(pack) or name != "guarded_key")
    }


def _to_win(quest: Quest) -> list[str]:
    """The locks whose keys come next: the abilities, and after them those that use their keys up."""
    it = quest.traveller
    lacking = [name for name in quest.locks if name not in (*it.keys, *it.waiting.values())]
    return [name for name in lacking if name not in it.spent] or lacking


def _sightings(it: Traveller) -> tuple[tuple[str, int], ...]:
    """A door that has been opened is no reason for another key."""
    bars = ((it.bar(pair), pair, at) for pair, at in it.met.items())
    return tuple(
        (bar.lock, at) for bar, pair, at in bars if bar and (bar.lock not in it.spent or it.lock_at(pair))
    )


def _forecast(it: Traveller, rng: Random, sightings: Sequence[tuple[str, int]], *keys: KeyFind) -> Tour:
    it = it.copy()
    for key in keys:
        it.win(key.lock)
    it.walk_on(_HORIZON, rng)
    return Tour(max(1, it.walked), it.retraced, tuple(sightings), keys, 0, 0)


def choose_bars(quest: Quest, at: Cell) -> Work[dict[Cell, Bar]]:
    """What closes each side of a new tile."""
    pairs = {side: pair_of(at, next_to(at, side)) for side in SIDES}
    rng, count = stream(quest.seed, "bars", *at), _layout(quest.pack).candidates or _CANDIDATES
    drawn = (_draw_bars(quest, list(pairs.values()), rng) for _ in range(count))
    candidates = list({tuple(each.values()): each for each in drawn}.values())
    tours, seen = [], _sightings(quest.traveller)
    for bars in candidates if candidates[1:] else ():
        tours.append(_tour_with(quest, at, bars, seen))
        yield _COST
    best = candidates[evaluators.best(tours, _evaluators(quest.pack)) if tours else 0]
    return {side: bar for side, pair in pairs.items() if (bar := best[pair])}


def _draw_bars(quest: Quest, pairs: Sequence[TilePair], rng: Random) -> dict[TilePair, Bar | None]:
    """One candidate. All of a border is of one lock, and its middle edge always has a gate."""
    it, bars = quest.traveller, dict[TilePair, Bar | None]()
    kinds = [*_to_win(quest) * 2, *(name for name in quest.locks if name in it.keys and name not in it.spent)]
    for pair in pairs:
        edges = border(quest.seed, pair)
        if quest.is_settled(pair) or not edges:
            bars[pair] = quest.bar(pair)
            continue
        known = [
            bars.get(edge) or quest.bar(edge) for edge in edges if edge in bars or quest.is_settled(edge)
        ]
        if known:
            lock = next((bar.lock for bar in known if bar), None)
        else:
            lock = rng.choice(kinds or list(quest.locks)) if rng.random() >= _UNBARRED else None
        gated = pair == edges[len(edges) // 2] or rng.random() < _GATED
        bars[pair] = Bar(lock, gated) if lock else None
    return {pair: bar if bar and bar.lock in quest.locks else None for pair, bar in bars.items()}


def _tour_with(
    quest: Quest, at: Cell, bars: Mapping[TilePair, Bar | None], seen: Sequence[tuple[str, int]]
) -> Tour:
    """The walk with a candidate tile in the world, up to the key that would come next.

    Of the gates round about that the player has yet to see, they are taken to come on every second.
    """
    it = replace(quest.traveller, bar=lambda pair: bars[pair] if pair in bars else quest.bar(pair))
    around = {pair for tile in (it.here, at) for pair in outline(it.seed, tile) if pair not in it.met}
    unseen = Counter(filter(None, map(it.lock_at, sorted(around))))
    sightings = [*seen, *((lock, it.walked) for lock, count in unseen.items() for _ in range(count // 2))]
    met = Counter(lock for lock, _ in sightings)
    nexts = sorted(_to_win(quest), key=lambda lock: -met[lock])[:1]
    keys = tuple(KeyFind(lock, it.walked + 1, ACROSS, True) for lock in nexts)
    return _forecast(it, stream(it.seed, "forecast", *at), sightings)._replace(keys=keys)


def thicknesses(pack: Pack) -> tuple[int, ...]:
    """How much thicker than usual each candidate for a tile's growth is."""
    return (0, -FULL // 2, FULL // 2, FULL) if "arc_fit" in _evaluators(pack) else (0,)


def land_tour(grid: Grid) -> Tour:
    """A tile as seen from its roads."""
    roads = [cell for cell in sorted(grid.ground()) if grid.tile(*cell) in (Tile.PATH, Tile.PLANKS)]
    return _NO_WALK._replace(closeness=closeness(grid, roads), tension=tension_of(grid.mood) / FULL)


def choose_land(pack: Pack, grids: Sequence[Grid]) -> Grid:
    return grids[evaluators.best([land_tour(grid) for grid in grids], _evaluators(pack))]


def choose_role(quest: Quest, to: Cell) -> Role:
    """Whether the stretch that the player is about to enter holds a key, and whose."""
    if not quest.locks:
        return Role()
    it = quest.traveller.copy()
    behind = _came_back_to(quest, pair_of(it.here, to))
    it.opened.add(pair_of(it.here, to))
    it.step(to)
    last_chance = not it.has_new_land(*it.waiting.values())
    if not last_chance and (behind or it.errand()):
        return Role((), behind)
    judges, since = _evaluators(quest.pack), quest.won[-1][1] if quest.won else 0
    # The walk is counted from the last key, so that each is delayed as the first is.
    sightings = [(lock, at - since) for lock, at in _sightings(it)]
    of_keys = [each for each in judges.values() if not each.measure(_NO_WALK)]
    tours = {}
    for lock in filter(it.has_new_land, quest.locks) if last_chance else _to_win(quest):
        route = it.back_to(lock)
        to_lock = (2 * len(route) - 3) * ACROSS // 2 if route else 0
        key = KeyFind(lock, it.walked - since, to_lock, bool(guards(quest.pack)))
        so_far = _NO_WALK._replace(sightings=tuple(sightings), keys=(key,))
        if last_chance or (route and not any(each.shortfall(so_far) for each in of_keys)):
            tours[lock] = _forecast(it, stream(it.seed, "forecast", *to), sightings, key)
    if tours and not last_chance:
        tours[""] = _forecast(it, stream(it.seed, "forecast", *to), sightings)
    ranked = []
    while tours:
        ranked.append(list(tours)[evaluators.best(list(tours.values()), judges)])
        del tours[ranked[-1]]
    return Role(tuple(ranked[: ranked.index("")] if "" in ranked else ranked), behind)


def _came_back_to(quest: Quest, pair: TilePair) -> str | None:
    """The lock of a gate to a new region, if the player met it before they had its key."""
    it, bar = quest.traveller, quest.bar(pair)
    if bar is None or pair not in it.met or not it.leads_to_new_region(pair):
        return None
    return bar.lock if it.met[pair] <= dict(quest.won).get(bar.lock, -1) else None
