from random import Random

import pytest

from game.pack.tiles import Tile
from game.world.grid import beside, cell_of, centre, flood
from game.world.placement import PlacementRequest, place
from game.world.text_map import grew_from
from tests.world.maps import drawn, laid_out


def things(count):
    return [PlacementRequest(f"thing#{n}", ("thing",), solid=n % 3 != 2) for n in range(count)]


def placed(grid, wants, seed=1):
    """Place the things, check every promise that placement makes, and give their cells."""
    grid, places = place(grid, wants, centre(grid.start), Random(seed))
    cells = {key: cell_of(position) for key, position in places.items()}
    assert len(set(cells.values())) == len(wants)
    reached = flood(grid.start, grid.ground() - {cells[want.id] for want in wants if want.solid})
    for cell in (*cells.values(), grid.exit):
        assert any(near in reached for near in beside(cell))
    for x, y in cells.values():
        assert (x, y) in grid.ground() - {grid.start}
        assert grid.tile(x, y + 1) is not Tile.TREE or (x, y) in grid.spawns
    return grid, cells


@pytest.mark.parametrize("scenery", ["wood", "marsh", "coast"])
def test_a_laid_out_map_has_a_path_and_room_for_its_things(scenery):
    for seed, count in enumerate([0, 3, 8, 12, 16, 30, 120] * 3):
        grid = laid_out(scenery, count, seed)
        trodden = {cell for cell in grid.ground() if grid.tile(*cell) in (Tile.PATH, Tile.PLANKS)}
        assert grid.exit in flood(grid.start, trodden | {grid.exit})
        assert set(grid.spawns) <= flood(grid.start, grid.ground()).keys()
        assert placed(grid, things(count), seed)[0] == grid


def test_markers_stand_on_their_neighbours_ground():
    grid = drawn("__~~.. _@==*. __~~.>")
    assert (grid.tile(1, 1), grid.tile(4, 1)) == (Tile.SAND, Tile.GRASS)


def test_legend_places_come_first_then_spawn_points_then_any_ground():
    grid = drawn("........ .a..b.*. ........ @......>", a="animal", b="fawn")
    fawn, owl = (
        PlacementRequest("fawn#1", ("fawn", "animal"), True),
        PlacementRequest("owl#1", ("owl", "animal"), True),
    )
    _, cells = placed(grid, [fawn, owl, *things(2)])
    assert (cells["fawn#1"], cells["owl#1"], cells["thing#0"]) == ((4, 1), (1, 1), (6, 1))


def test_a_legend_place_gives_way_only_if_it_would_block_something():
    troll = PlacementRequest("troll#1", ("troll",), True)
    assert placed(drawn("...##.. @..t... ..>##..", t="troll"), [troll])[1]["troll#1"] == (3, 1)
    assert placed(drawn("...##.. @..t..> ...##..", t="troll"), [troll])[1]["troll#1"] != (3, 1)


@pytest.mark.parametrize(
    "text", ["@>", "@ >", "> @", "#@*>#", "TTT T@T T>T TTT", "~~~~ ~@>~ ~~~~", "@**> TTTT"]
)
@pytest.mark.parametrize("count", [1, 7, 60])
def test_a_tiny_map_grows_to_hold_anything(text, count):
    small = drawn(text)
    grid, _ = placed(small, things(count))
    assert grid == small or grew_from(grid, small)


def test_random_maps_never_get_blocked():
    rng = Random(4)
    for seed in range(60):
        rows = ["".join(rng.choices(".T#*", (6, 1, 2, 1), k=7)) for _ in range(5)]
        rows[2] = "@.....>"
        placed(drawn(" ".join(rows)), things(rng.randint(1, 14)), seed)


def test_a_new_solid_thing_never_traps_the_player():
    grid = drawn("###... @....> ###...")
    _, cells = placed(grid, [PlacementRequest("boulder#1", ("boulder",), True, near=centre(grid.start))])
    assert cells["boulder#1"][0] >= 3
