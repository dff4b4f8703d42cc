"""Tiles of an unbounded world.

Height, moisture and rivers are noise in the world's own coordinates, and each road crosses an edge at a place
that depends only on that edge. So tiles meet, in whatever order and with whatever bias they are made.
"""

from collections.abc import Callable, Mapping

import numpy as np

from game.affect.plane import NEUTRAL, Point
from game.pack.model import Pack
from game.pack.tiles import Tile
from game.puzzle.jobs import Work
from game.streams import stream
from game.world.endless_regions import Closure
from game.world.grid import NO_REGION, Cell, Grid, coded
from game.world.land import climate, decorate
from game.world.land.buffer import PASS, LandBuffer
from game.world.land.edges import bar_edge
from game.world.land.noise import FULL, Numbers, grown, noise

WIDTH, HEIGHT = 32, 24
_EAST, _WEST = (1, 0), (-1, 0)
SIDES = (_EAST, (0, 1), _WEST, (0, -1))

_SEA, _BEACH, _PEAK = FULL // 7, FULL // 5, FULL * 3 // 4
_INLAND = 6
"""How many cells in from its edge a tile stops blending with its neighbours."""


def port(seed: int, at: Cell, side: Cell) -> Cell:
    """The cell of a tile's edge where the road to that neighbour leaves."""
    edge = stream(seed, "port", 2 * at[0] + side[0], 2 * at[1] + side[1])
    if side[0]:
        return (WIDTH - 1 if side[0] > 0 else 0), edge.randrange(5, HEIGHT - 5)
    return edge.randrange(6, WIDTH - 6), (HEIGHT - 1 if side[1] > 0 else 0)


def tile(
    pack: Pack,
    seed: int,
    at: Cell,
    bias: Mapping[str, int] | None = None,
    mood: Point = NEUTRAL,
    neighbours: Mapping[Cell, Grid] | None = None,
    bars: Mapping[Cell, Closure] | None = None,
    choose_growth: Callable[[Callable[[int], Grid]], Work[Grid]] | None = None,
) -> Work[Grid]:
    """Generate one tile. `bars` closes some sides, and a side with no gate has no road.

    `choose_growth` is given a function that plants the tile, with so much added to the mood's tension.

    `bias` adds so many percent to the frequency of biomes. It fades toward the edges, unless `neighbours`
    gives the existing tiles by side. It then holds throughout and their biomes run on into the tile, so that
    no strip of another biome marks an edge.
    """
    rng, tension = stream(seed, "tile", *at), climate.tension_of(mood)
    names, land = list(pack.biomes), LandBuffer(WIDTH, HEIGHT, rng, list(pack.biomes.values()))
    inland, bars = _inland(land), bars or {}
    height = _terrain(land, seed, at, inland)
    yield PASS
    fits = climate.fits(land.biomes, height, _field(seed, "moisture", at, 56), None)
    extra = np.array([max(-100, (bias or {}).get(name, 0)) for name in pack.biomes])[:, None, None]
    extra = extra * inland // _INLAND if neighbours is None else extra
    land.biome = (fits // FULL * (100 + extra)).argmax(axis=0)
    for side, grid in (neighbours or {}).items():
        _blend_biomes(land, names, side, grid)
    yield PASS
    hubs = [(x + rng.randint(-2, 2), HEIGHT // 2 + rng.randint(-2, 3)) for x in (WIDTH // 3, 2 * WIDTH // 3)]
    yards = grown(land.mask(hubs), 2) | (land.oval((WIDTH // 2, HEIGHT // 2), 8, 5) < 100)
    land.paint(yards & land.where(Tile.CLIFF), Tile.GRASS)
    land.clear |= grown(land.mask(hubs))
    ports = {side: port(seed, at, side) for side in SIDES if side not in bars or bars[side].gated}
    edges = tuple(
        bar_edge(land, seed, at, side, pack.locks[it.lock], ports.get(side)) for side, it in bars.items()
    )
    decorate.add_landmarks(land, [rng.choice(hubs)], inland > 3)
    land.road(hubs[0], hubs[1], inland > 1)
    for side, (x, y) in ports.items():
        stub = [(x - side[0] * step, y - side[1] * step) for step in range(3)]
        land.pave(stub)
        land.road(stub[-1], hubs[2 * x > WIDTH], inland > 1)
        yield PASS // 2
    by_roads = land.clear.copy()
    land.clear |= yards
    decorate.dig_ponds(land, inland > 2)
    start = hubs[0] if _WEST in bars else (2, ports[_WEST][1])
    end = hubs[1] if _EAST in bars else ports[_EAST]
    used, indexes = np.unique(land.biome.ravel(), return_inverse=True)
    bare, woods = land.tiles, _field(seed, "woods", at, 7)
    yield PASS

    def planted(thickness: int) -> Grid:
        land.tiles = bare.copy()
        small_yards = grown(land.mask(hubs), 2) | (land.oval((WIDTH // 2, HEIGHT // 2), 6, 3) < 100)
        land.clear = by_roads | (small_yards if thickness > 2 * FULL else yards)
        wild = woods < land.amount(lambda biome: biome.cover) // 2 + (tension + thickness) // 4
        decorate.plant(land, wild, tension + thickness)
        ground = decorate.reached(land, start, land.blank())
        decorate.overgrow(land, ~land.solid() & ~ground)
        return Grid(
            land.rows(),
            start,
            end,
            tuple(decorate.spawn_points(land, hubs, ground & (inland > 0), [start, end])),
            region_rows=coded(np.where(ground, 0, NO_REGION).tolist()),
            biomes=tuple(names[index] for index in used),
            biome_rows=coded(indexes.reshape(HEIGHT, WIDTH).tolist()),
            landmarks=tuple(land.landmarks),
            gloom=climate.gloom_of(tension),
            mood=mood,
            edges=edges,
        )

    return (yield from choose_growth(planted)) if choose_growth else planted(0)


def _blend_biomes(land: LandBuffer, names: list[str], side: Cell, neighbour: Grid) -> None:
    """Carry the biomes at a neighbour's edge inward, in ragged tongues."""
    across, along = (land.xs, land.ys) if side[0] else (land.ys, land.xs)
    depth = across if sum(side) < 0 else across.max() - across
    far = 0 if sum(side) > 0 else int(across.max())
    edge = [neighbour.biome(*((far, step) if side[0] else (step, far))) for step in range(along.max() + 1)]
    codes = np.array([names.index(name) if name in names else -1 for name in edge])
    carried = codes[np.clip(along + (land.noise(5) - FULL // 2) * depth * 2 // FULL, 0, along.max())]
    reach = 1 + land.noise(6) * 2 * _INLAND // FULL
    land.biome = np.where((depth < reach) & (carried >= 0), carried, land.biome)


def _inland(land: LandBuffer) -> Numbers:
    across, down = np.minimum(land.xs, WIDTH - 1 - land.xs), np.minimum(land.ys, HEIGHT - 1 - land.ys)
    return np.minimum(np.minimum(across, down), _INLAND)


def _field(seed: int, name: str, at: Cell, scale: int, rim: int = 0) -> Numbers:
    """The world's noise over a tile and a rim round it, roughened so that its contours wander."""
    ys, xs = np.indices((HEIGHT + 2 * rim, WIDTH + 2 * rim), np.int64) - rim
    xs, ys, own = xs + at[0] * WIDTH, ys + at[1] * HEIGHT, stream(seed, name).getrandbits(31)
    return noise(own, xs, ys, scale) + (noise(own + 1, xs, ys, 6) - FULL // 2) * 4 // scale


def _terrain(land: LandBuffer, seed: int, at: Cell, inland: Numbers) -> Numbers:
    """Paint sea, cliffs and rivers, and return the height. The middle of a tile is dry and level."""
    height = _field(seed, "height", at, 40)
    middle = np.maximum(130 - land.oval((WIDTH // 2, HEIGHT // 2), WIDTH // 2 - 3, HEIGHT // 2 - 3), 0)
    pull = middle * inland * FULL // (130 * _INLAND)
    levelled = height + (np.clip(height, FULL * 2 // 5, FULL * 3 // 5) - height) * pull // FULL
    land.paint(levelled < _BEACH, Tile.SAND)
    land.paint((levelled > _PEAK) & (_field(seed, "crags", at, 9) > FULL * 3 // 5), Tile.CLIFF)
    # A river runs where this field changes sign, so pushing its middle from zero bends the river round it.
    lean = _field(seed, "rivers", at, 44, rim=1) - FULL // 2
    side = lean + np.pad(pull, 1) * (1 if lean[HEIGHT // 2, WIDTH // 2] > 0 else -1) // 2 > 0
    land.paint((levelled < _SEA) | (grown(side) & grown(~side))[1:-1, 1:-1], Tile.WATER)
    return height
