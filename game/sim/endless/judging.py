"""The choices that shape the quest. Each candidate's walk is forecast, and the pack's evaluators pick one."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.locks import evaluators
from game.pack.locks.evaluators import KeyFind, Tour
from game.pack.locks.world import guards, world_evaluators
from game.pack.model import Pack
from game.pack.tiles import Tile
from game.puzzle.jobs import Work
from game.sim.endless.quest import Quest
from game.sim.endless.traveller import ACROSS, Traveller
from game.streams import stream
from game.world.endless_regions import Closure, TilePair, border, next_to, outline, pair_of, way_outward
from game.world.grid import Cell, Grid
from game.world.land.buffer import PASS
from game.world.land.chunks import SIDES
from game.world.land.climate import tension_of
from game.world.land.noise import FULL
from game.world.walkthrough import closeness

_CANDIDATES = 12
_HORIZON, _LATER = 8, 2
"""How many stretches a forecast goes on for, and by how many a key is put off if it does not come now."""
_OVERDUE = 20 * ACROSS
"""After a walk this long, a key that is ready is not put off."""
_COST = 10
"""Of one forecast, in search nodes."""
_EASY = 0.3
"""The share of candidates that may use any lock, or none."""
_GATED = 0, 0.7, 1
"""The shares of a candidate's barred edges that may have gates."""
_PLANTINGS, _NEAR_ENOUGH, _PER_CLOSENESS = 4, 0.03, 7 * FULL
_UNKNOWN = Closure("", gated=False)
_NO_WALK = Tour(1, 0, (), (), 0, 0)


class Role(NamedTuple):
    """The part that a new stretch plays in the quest."""

    keys: tuple[str, ...] = ()
    """The locks whose keys it may hold, the best first."""
    behind: str | None = None
    """The lock that the player came back to, to get there."""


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


def _known_world(quest: Quest, it: Traveller, bars: Mapping[TilePair, Closure | None]) -> Traveller:
    """The traveller in the world so far, with those edges added. A border yet to be chosen stops them."""

    def bar(pair: TilePair) -> Closure | None:
        if pair in bars:
            return bars[pair]
        return quest.bar(pair) if quest.is_settled(pair) or not border(quest.seed, pair) else _UNKNOWN

    return replace(it, bar=bar)


def _forecast(
    it: Traveller, rng: Random, sightings: Sequence[tuple[str, int]], key: KeyFind | None, delay: int
) -> Tour:
    """The walk as it would go on, if the key came after so many stretches, or when no others are left."""
    it = it.copy()
    it.walk_on(delay, rng)
    if key:
        it.win(key.lock)
    it.walk_on(_HORIZON - delay, rng)
    return Tour(max(1, it.walked), it.retraced, tuple(sightings), (key,) if key else (), 0, 0)


def choose_bars(quest: Quest, at: Cell) -> Work[dict[Cell, Closure]]:
    """What closes each side of a new tile."""
    pairs = {side: pair_of(at, next_to(at, side)) for side in SIDES}
    rng, count = (
        stream(quest.seed, "bars", *at),
        (quest.pack.layout and quest.pack.layout.candidates) or _CANDIDATES,
    )
    drawn = (_draw_bars(quest, list(pairs.values()), rng) for _ in range(count))
    candidates = list({tuple(each.values()): each for each in drawn}.values())
    tours, seen = [], _sightings(quest.traveller)
    for bars in candidates if candidates[1:] else ():
        tours.append(_tour_with(quest, at, bars, seen))
        yield _COST
    best = candidates[evaluators.best(tours, world_evaluators(quest.pack)) if tours else 0]
    return {side: bar for side, pair in pairs.items() if (bar := best[pair])}


def _kinds_to_draw(quest: Quest, rng: Random) -> Sequence[str | None]:
    """Most candidates bar the way with locks whose keys are to come. Doors are seen before their turn too."""
    it, coming = quest.traveller, _to_win(quest)
    coming += [name for name in quest.locks if name in it.spent and len(coming) < 3]
    return coming if coming and rng.random() >= _EASY else [*coming, *quest.locks, None]


def _draw_bars(quest: Quest, pairs: Sequence[TilePair], rng: Random) -> dict[TilePair, Closure | None]:
    """One candidate. All of a border is of one lock, and each region's way outward has a gate."""
    bars, kinds = dict[TilePair, Closure | None](), _kinds_to_draw(quest, rng)
    gate_share = rng.choice(_GATED)
    for pair in pairs:
        edges = border(quest.seed, pair)
        if quest.is_settled(pair) or not edges:
            bars[pair] = quest.bar(pair)
            continue
        known = [
            bars.get(edge) or quest.bar(edge) for edge in edges if edge in bars or quest.is_settled(edge)
        ]
        lock = next((bar.lock for bar in known if bar), None) if known else rng.choice(kinds)
        gated = any(way_outward(quest.seed, tile) == pair for tile in pair) or rng.random() < gate_share
        bars[pair] = Closure(lock, gated) if lock else None
    return {pair: bar if bar and bar.lock in quest.locks else None for pair, bar in bars.items()}


def _tour_with(
    quest: Quest, at: Cell, bars: Mapping[TilePair, Closure | None], seen: Sequence[tuple[str, int]]
) -> Tour:
    """The walk with a candidate tile in the world, up to the key that would come next.

    Of the gates round about that the player has yet to see, they are taken to come on every second.
    """
    it = _known_world(quest, quest.traveller, bars)
    around = {pair for tile in (it.here, at) for pair in outline(it.seed, tile) if pair not in it.met}
    unseen = Counter(filter(None, map(it.lock_at, sorted(around))))
    sightings = [*seen, *((lock, it.walked) for lock, count in unseen.items() for _ in range(count // 2))]
    met = Counter(lock for lock, _ in sightings)
    lock = max(_to_win(quest), key=met.__getitem__, default=None)
    key = KeyFind(lock, it.walked + 1, ACROSS, guarded=True) if lock else None
    return _forecast(it, stream(it.seed, "forecast", *at), sightings, key, _HORIZON - 1)


def land_tour(grid: Grid) -> Tour:
    """A tile as seen from its roads."""
    roads = [cell for cell in sorted(grid.ground()) if grid.tile(*cell) in (Tile.PATH, Tile.PLANKS)]
    return _NO_WALK._replace(closeness=closeness(grid, roads), tension=tension_of(grid.mood) / FULL)


def choose_land(pack: Pack, planted: Callable[[int], Grid], mood: Point) -> Work[Grid]:
    """The growth that fits the mood best. Each candidate corrects the one before."""
    if (fit := world_evaluators(pack).get("arc_fit")) is None:
        return planted(0)
    thickness, grids, tours = 3 * tension_of(mood) - FULL, [], []
    for _ in range(_PLANTINGS):
        grids.append(planted(thickness))
        tours.append(land_tour(grids[-1]))
        yield PASS
        if abs(gap := fit.aim - fit.measure(tours[-1])[0]) < _NEAR_ENOUGH:
            break
        thickness += round(gap * _PER_CLOSENESS)
    return grids[evaluators.best(tours, world_evaluators(pack))]


def choose_role(quest: Quest, to: Cell) -> Role:
    """Whether the stretch that the player is about to enter holds a key, and whose."""
    if not quest.locks:
        return Role()
    it = quest.traveller.copy()
    bar = quest.bar(pair := pair_of(it.here, to))
    behind = bar.lock if bar and it.was_promised(pair) else None
    it.step(to)
    last_chance = not it.has_new_land(*it.waiting.values())
    if not last_chance and (behind or it.for_a_key()):
        return Role((), behind)
    judges, since = world_evaluators(quest.pack), quest.won[-1][1] if quest.won else 0
    # The walk is counted from the last key, so that each is delayed as the first is.
    sightings = [(lock, at - since) for lock, at in _sightings(it)]
    of_keys = [each for each in judges.values() if not each.measure(_NO_WALK)]
    keys = []
    for lock in filter(it.has_new_land, quest.locks) if last_chance else _to_win(quest):
        route = it.back_to(lock)
        to_lock = (2 * len(route) - 3) * ACROSS // 2 if route else 0
        key = KeyFind(lock, it.walked - since, to_lock, bool(guards(quest.pack)))
        so_far = _NO_WALK._replace(sightings=tuple(sightings), keys=(key,))
        if last_chance or (route and not any(each.shortfall(so_far) for each in of_keys)):
            keys.append(key)
    it = _known_world(quest, it, {})
    tours = {
        (key.lock, delay): _forecast(it, stream(it.seed, "forecast", *to), sightings, key, delay)
        for delay in ((0,) if last_chance or it.walked - since > _OVERDUE else (0, _LATER))
        for key in keys
    }
    ranked: list[str] = []
    while tours and not (best := list(tours)[evaluators.best(list(tours.values()), judges)])[1]:
        ranked.append(best[0])
        del tours[best]
    return Role(tuple(ranked), behind)
