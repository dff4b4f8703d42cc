"""Choosing a new tile's barriers and its growth, each from several candidates, by the evaluators."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from random import Random

from game.affect.plane import Point
from game.pack.locks import evaluators
from game.pack.locks.evaluators import KeyFind, Tour
from game.pack.locks.world import world_evaluators
from game.pack.model import Pack
from game.pack.tiles import Tile
from game.puzzle.jobs import Work
from game.sim.endless.quest import Quest
from game.sim.endless.tours import HORIZON, NO_WALK, forecast, known_world, sightings_of, to_win
from game.sim.endless.traveller import ACROSS
from game.streams import stream
from game.world.endless_regions import Closure, TilePair, border, next_to, outline, pair_of, way_outward
from game.world.grid import Cell, Grid
from game.world.land.buffer import PASS
from game.world.land.chunks import SIDES
from game.world.land.climate import tension_of
from game.world.land.noise import FULL
from game.world.walkthrough import closeness

_CANDIDATES = 12
_COST = 10
"""Of one forecast, in search nodes."""
_EASY = 0.3
"""The share of candidates that may use any lock, or none."""
_GATED = 0, 0.7, 1
"""The shares of a candidate's barred edges that may have gates."""
_PLANTINGS, _NEAR_ENOUGH, _PER_CLOSENESS = 4, 0.03, 7 * FULL
"""The most candidates for growth, the miss that ends the search, and the thickness for a whole miss."""


def choose_bars(quest: Quest, at: Cell) -> Work[dict[Cell, Closure]]:
    """What closes each side of a new tile."""
    pairs = {side: pair_of(at, next_to(at, side)) for side in SIDES}
    rng, layout = stream(quest.seed, "bars", *at), quest.pack.layout
    count = (layout and layout.candidates) or _CANDIDATES
    drawn = (_draw_bars(quest, list(pairs.values()), rng) for _ in range(count))
    candidates = list({tuple(each.values()): each for each in drawn}.values())
    tours, seen = [], sightings_of(quest.traveller)
    for bars in candidates if candidates[1:] else ():
        tours.append(_tour_with(quest, at, bars, seen))
        yield _COST
    best = candidates[evaluators.best(tours, world_evaluators(quest.pack)) if tours else 0]
    return {side: bar for side, pair in pairs.items() if (bar := best[pair])}


def _kinds_to_draw(quest: Quest, rng: Random) -> Sequence[str | None]:
    """Most candidates bar the way with locks whose keys are to come. Doors are seen before their turn too."""
    it, coming = quest.traveller, to_win(quest)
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
    it = known_world(quest, quest.traveller, bars)
    around = {pair for tile in (it.here, at) for pair in outline(it.seed, tile) if pair not in it.met}
    unseen = Counter(filter(None, map(it.lock_at, sorted(around))))
    sightings = [*seen, *((lock, it.walked) for lock, count in unseen.items() for _ in range(count // 2))]
    met = Counter(lock for lock, _ in sightings)
    lock = max(to_win(quest), key=met.__getitem__, default=None)
    key = KeyFind(lock, it.walked + 1, ACROSS, guarded=True) if lock else None
    return forecast(it, stream(it.seed, "forecast", *at), sightings, key, HORIZON - 1)


def land_tour(grid: Grid) -> Tour:
    """A tile as seen from its roads."""
    roads = [cell for cell in sorted(grid.ground()) if grid.tile(*cell) in (Tile.PATH, Tile.PLANKS)]
    return NO_WALK._replace(closeness=closeness(grid, roads), tension=tension_of(grid.mood) / FULL)


def choose_growth(pack: Pack, mood: Point, planted: Callable[[int], Grid]) -> Work[Grid]:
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
