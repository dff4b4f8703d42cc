from math import dist
from random import Random

import pytest

from game.world.grid import TILE, cell_of, centre
from game.world.terrain import Terrain, covered
from game.world.walker import SPEED, Motion, Walker
from tests.world.maps import drawn, laid_out

FIELD = drawn("@........ " + "......... " * 7 + "........>")


def walker(grid, solids=None, loose=None, followers=None, at=None):
    solids, followers = solids or {}, followers or {}
    places = {key: centre(cell) for key, cell in {**solids, **(loose or {}), **followers}.items()}
    return Walker(
        Terrain(grid, solids.values(), grid.exits), places, list(followers), Motion(at or centre(grid.start))
    )


def steered(who, dx, dy, ticks):
    who.steer(dx, dy)
    for _ in range(ticks):
        who.advance()
    return who.position


def walked(who):
    """Each position of a click-walk, and what it arrived at."""
    positions, arrived = [who.position], None
    while who.route:
        arrived = who.advance()
        positions.append(who.position)
    return positions, arrived


@pytest.mark.parametrize("direction", [(1, 0), (0, 1), (1, 1), (700, 300)])
def test_no_direction_is_faster(direction):
    start = centre(FIELD.start)
    assert 4.2 < dist(start, steered(walker(FIELD), *direction, 60)) / TILE <= 60 * SPEED / TILE


def test_walking_slides_along_a_wall():
    assert cell_of(steered(walker(drawn("@..... ###### >.....")), 1, 1, 60)) == (3, 0)


def test_walking_eases_round_a_corner_but_not_along_a_flat_wall():
    grid = drawn(".#... @.... .#..>")
    x, y = centre(grid.start)
    assert cell_of(steered(walker(grid, at=(x, y + 110)), 1, 0, 60))[0] >= 3
    assert steered(walker(grid, at=(x, y + TILE)), 1, 0, 60)[1] == y + TILE


def test_nobody_squeezes_between_two_corners():
    assert cell_of(steered(walker(drawn("@# #>")), 1, 1, 60)) == (0, 0)


def test_a_shut_exit_is_solid():
    grid = drawn("@.>.")
    who = Walker(Terrain(grid, ()), {}, (), Motion(centre(grid.start)))
    assert cell_of(steered(who, 1, 0, 60)) == (1, 0)


@pytest.mark.parametrize("scenery", ["wood", "marsh"])
def test_no_mix_of_keys_and_clicks_goes_through_a_wall_or_loses_a_follower(scenery):
    rng = Random(3)
    grid = laid_out(scenery, 8, 3)
    free = (grid.ground() | {grid.exit}) - set(grid.spawns)
    who = walker(grid, {str(cell): cell for cell in grid.spawns}, followers={"dog": grid.start})
    for _ in range(120):
        if rng.random() < 0.5:
            who.steer(rng.randint(-1, 1), rng.randint(-1, 1))
        else:
            who.walk_to((rng.randint(-500, 30 * TILE), rng.randint(-500, 20 * TILE)))
        for _ in range(rng.randint(5, 120)):
            before = who.position
            who.advance()
            assert covered(who.position) <= free
            assert dist(before, who.position) <= SPEED + 2
            assert cell_of(who.positions["dog"]) in free
            assert dist(who.positions["dog"], who.position) < 4 * TILE


def test_a_click_walk_is_straight_in_the_open_and_ends_on_the_point():
    who, goal = walker(FIELD), (7 * TILE + 30, 3 * TILE + 200)
    who.walk_to(goal)
    positions, _ = walked(who)
    assert positions[-1] == goal
    assert len(positions) <= dist(positions[0], goal) / SPEED + 2


def test_a_click_walk_goes_round_walls_and_the_open_exit():
    grid = drawn("@.>.. .###. .....")
    who = walker(grid)
    who.walk_to(centre((4, 0)))
    cells = [cell_of(position) for position in walked(who)[0]]
    assert cells[-1] == (4, 0)
    assert grid.exit not in cells


def test_the_thing_walked_to_is_the_focus_though_another_is_nearer():
    who = walker(drawn("@....# >#####"), {"well": (4, 0)}, {"cup": (3, 0)})
    who.approach("well")
    assert walked(who)[1] == who.focus() == "well"


def test_nothing_is_in_reach_through_a_wall():
    who = walker(drawn("@#. ..>"), loose={"cup": (2, 0)})
    steered(who, 1, 0, 20)
    assert who.focus() is None


def test_a_follower_can_be_faced_but_never_takes_the_focus_from_a_thing():
    who = walker(FIELD, {"well": (6, 0)}, followers={"dog": (0, 1)})
    steered(who, 1, 0, 40)
    assert who.focus() is None
    steered(who, -1, 0, 2)
    assert who.focus() == "dog"
    steered(who, 1, 0, 60)
    steered(who, -1, 0, 1)
    assert who.focus() == "well"
    who.approach("dog")
    assert walked(who)[1] == who.focus() == "dog"


@pytest.mark.parametrize(
    "offset", [(x, y) for x in (0, TILE // 2, TILE - 1) for y in (0, TILE // 2, TILE - 1)]
)
@pytest.mark.parametrize("start", [(0, 4), (8, 4), (4, 0), (4, 8), (5, 4)])
def test_a_click_reaches_someone_who_has_stopped_anywhere_in_a_tile(start, offset):
    places = {"pip": (4 * TILE + offset[0], 4 * TILE + offset[1])}
    who = Walker(Terrain(FIELD, (), FIELD.exits), places, [], Motion(centre(start)))
    who.approach("pip")
    assert walked(who)[1] == "pip"
    assert who.focus() == "pip"
