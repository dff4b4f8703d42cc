from collections import Counter
from itertools import product
from random import Random
from typing import get_args

import pytest

from game.affect.plane import NEUTRAL, Point
from game.pack.biomes import built_in, landmarks
from game.pack.load import PackError
from game.pack.tiles import Barrier, Tile
from game.puzzle.jobs import Job
from game.world.grid import NO_REGION, around, beside, flood
from game.world.land import chunks, generate
from game.world.regions import Gate, RegionGraph
from tests.world.maps import land_pack

ANY = land_pack()
PIECE = "set_piece: ['WWWWW', 'W+a+W', 'W*++W', 'WW+WW'], legend: {a: well}"


def made(pack=ANY, seed=1, graph=None, mood=NEUTRAL, things=8):
    return Job(generate(pack, pack.areas["a"], graph, Random(seed), mood, things)).outcome()


def some_graph(rng):
    """A chain, with nooks off it and shortcuts back along it."""
    chain, nooks = rng.randint(2, 5), rng.randint(0, 6)
    ends = [(n, n + 1) for n in range(chain - 1)] + [(rng.randrange(chain), chain + n) for n in range(nooks)]
    ends += [(n, max(0, n - rng.randint(1, 2))) for n in rng.choices(range(1, chain), k=rng.randint(0, 2))]
    gates = tuple(Gate(near, far, "lock", rng.choice(get_args(Barrier))) for near, far in ends)
    return RegionGraph(chain + nooks, chain - 1, gates, tuple(range(chain, chain + nooks)))


@pytest.mark.parametrize("seed", range(20))
def test_only_its_gates_lead_out_of_a_region(seed):
    rng = Random(seed)
    graph = some_graph(rng)
    grid = made(seed=seed, graph=graph, mood=Point.of(rng.uniform(-1, 1), rng.uniform(-1, 1)))
    assert [Gate(it.near, it.far, it.lock, it.barrier) for it in grid.gates] == list(graph.gates)
    shut = grid.ground().difference(*(gate.cells for gate in grid.gates))
    for region in range(graph.regions):
        own = {cell for cell in shut if grid.region(*cell) == region}
        assert flood(min(own), shut).keys() == own
        assert own.intersection(grid.spawns)
        # Nothing can be reached across a corner either.
        assert {grid.region(*near) for cell in own for near in around(cell)} <= {region, NO_REGION}
    for gate in grid.gates:
        touched = {grid.region(*near) for cell in gate.cells for near in beside(cell)}
        assert touched - {NO_REGION} == {gate.near, gate.far}
        assert gate.near in {grid.region(*near) for near in beside(gate.post)}
    assert grid.region(*grid.start) == 0
    assert {grid.region(*near) for near in beside(grid.exit)} == {graph.exit, NO_REGION}


def test_land_follows_the_seed_however_it_is_sliced_and_grows_with_the_things():
    job = Job(generate(ANY, ANY.areas["a"], None, Random(1), NEUTRAL))
    assert not job.advance(1)
    assert job.outcome() == made() != made(seed=2)
    assert len(made(things=60).ground()) > 2 * len(made().ground())


def test_tension_makes_land_tight_and_dark():
    wood = land_pack("scenery: wood")
    for seed in range(5):
        tense, calm = (made(wood, seed, mood=mood) for mood in (Point.of(-0.6, 0.8), Point.of(0.6, -0.4)))
        assert len(tense.ground()) < 0.7 * len(calm.ground())
        assert tense.gloom > 50 > calm.gloom


def test_an_area_says_which_biomes_it_has():
    def biomes(area, top=""):
        pack = land_pack(area, top)
        return {name for seed in range(8) for name in made(pack, seed, things=30).biomes}

    assert biomes("scenery: snow") == {"snow"}
    assert biomes("biomes: [ash, marsh]") == {"ash", "marsh"}
    assert len(mixed := biomes("")) >= 4
    assert "heath" in mixed - biomes("", "biomes: {heath: {frequency: 0}}")


def test_frequencies_and_limits_hold():
    def share(keys):
        pack = land_pack("biomes: [wood, bog]", f"biomes: {{bog: {{like: marsh, {keys}}}}}")
        grids = [made(pack, seed, things=36) for seed in range(4)]
        cells = Counter(grid.biome(*cell) for grid in grids for cell in grid.ground())
        return cells["bog"] / cells.total()

    assert share("frequency: 100") > 0.9
    assert 0.05 < share("frequency: 100, limit: 1") < 0.3
    pack = land_pack("scenery: wood", "biomes: {wood: {landmarks: {great_tree: 2}}}")
    assert [name for name, _ in made(pack, things=60).landmarks] == ["great_oak"] * 2


def test_a_packs_biome_keeps_the_keys_that_it_leaves_out():
    pack = land_pack(top="biomes: {wood: {cover: 0.9}, ice: {like: snow, trees: [pine]}}")
    assert (pack.biomes["wood"].cover, pack.biomes["wood"].grass) == (0.9, built_in()["wood"].grass)
    assert (pack.biomes["ice"].trees, pack.biomes["ice"].grass) == ({"pine": 1}, built_in()["snow"].grass)
    assert {name for biome in built_in().values() for name in biome.landmarks} == landmarks().keys()


@pytest.mark.parametrize("seed", range(6))
def test_a_set_piece_stands_as_drawn_in_the_first_region(seed):
    grid = made(land_pack(PIECE), seed, some_graph(Random(seed)) if seed % 2 else None)
    ((kind, (x, y)),) = grid.legend
    assert [row[x - 2 : x + 3] for row in grid.rows[y - 1 : y + 3]] == ["WWWWW", "W+++W", "W+++W", "WW+WW"]
    assert (kind, grid.region(x, y), grid.spawns[0]) == ("well", 0, (x - 1, y + 1))


@pytest.mark.parametrize(
    ("area", "top", "words"),
    [
        ("scenery: snwo", "", "did you mean 'snow'"),
        ("biomes: [wood, lava]", "", "unknown biome 'lava'"),
        ("", "biomes: {x: {grass: green}}", "a colour in quotes"),
        ("", "biomes: {x: {trees: {oka: 1}}}", "did you mean 'oak'"),
        ("", "biomes: {x: {trees: {oak: 0}}}", "a weight above 0"),
        ("", "biomes: {x: {like: x}}", "built-in biome"),
        ("set_piece: ['.@.']", "", "the game places the start"),
        ("set_piece: ['WWW', 'W*W', 'WWW']", "", "cannot be walked to"),
        (f"set_piece: {'_' * 25}", "", "make it smaller"),
        ("set_piece: ['_'], map: ['@>']", "", "remove one"),
    ],
)
def test_mistakes_are_explained(area, top, words):
    with pytest.raises(PackError, match=words):
        land_pack(area, top)


def test_tiles_meet_whatever_their_bias():
    def tile(at, bias=None):
        return Job(chunks.tile(ANY, 3, at, bias)).outcome()

    world = {at: tile(at, {"ash": 900 * (sum(at) % 2)}) for at in product(range(-2, 2), repeat=2)}
    wet = Counter()
    for (x, y), grid in world.items():
        roads = {cell for cell in grid.ground() | {grid.exit} if grid.tile(*cell) in (Tile.PATH, Tile.PLANKS)}
        assert {chunks.port(3, (x, y), side) for side in chunks.SIDES} <= flood(grid.start, roads).keys()
        assert chunks.port(3, (x, y), (1, 0))[1] == chunks.port(3, (x + 1, y), (-1, 0))[1]
        assert chunks.port(3, (x, y), (0, 1))[0] == chunks.port(3, (x, y + 1), (0, -1))[0]
        for row in range(1, chunks.HEIGHT - 1) if (x + 1, y) in world else ():
            if grid.rows[row][-1] == Tile.WATER.value:
                beyond = {line[0] for line in world[x + 1, y].rows[row - 1 : row + 2]}
                wet[not beyond.isdisjoint("~=")] += 1
    assert wet[True] > 10 * max(1, wet[False])
    assert world[0, 0] == tile((0, 0))
    assert tile((0, 0), {"ash": 100_000}).biome(16, 12) == "ash" != world[0, 0].biome(16, 12)
