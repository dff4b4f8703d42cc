"""Among puzzles that hit, good ones come up most, and the others still do."""

from collections import Counter

import pytest
from oracle import pack_of

from game.affect.paths import path_fit
from game.puzzle.search import plan_run

SEEDS = 100


def two_routes(good, bad, *, start=(0, 0), **area):
    """Each route has its own props, and a step for each affect; the last step joins the others."""
    items, rules = {"prize": {"spawnable": False}}, {}
    for name, affects in (("good", good), ("bad", bad)):
        parts = [f"{name}_part{n}" for n in range(len(affects) - 1)]
        for part, affect in zip(parts, affects, strict=False):
            items |= {part: {"spawnable": False}, f"{part}_source": {}}
            rules[f"get_{part}"] = {"inputs": [f"{part}_source"], "outputs": [part], "affect": affect}
        rules[name] = {"inputs": parts, "outputs": ["prize"], "affect": affects[-1]}
    areas = {"first": {"goal": "prize", "target": [0.4, 0], "tolerance": 0.05, **area}}
    return {"start": start, "items": items, "rules": rules, "areas": areas}


PLAIN = [[0.2, 0], [0.2, 0]]


def flawed_times(data):
    pack = pack_of(data)
    puzzles = [next(plan_run(pack, seed=seed))[1] for seed in range(SEEDS)]
    assert all(puzzle.hit for puzzle in puzzles)
    return Counter(puzzle.rules[-1] for puzzle in puzzles)["bad"]


def spoiling_the_next_area(*, stranding=False):
    data = two_routes(PLAIN, PLAIN)
    data["items"] |= {"door": {"spawnable": False}}
    opened = {"inputs": ["door"], "outputs": [{"door": {"open": True}}]}
    data["rules"]["knock"] = {**opened, "affect": [0, 0.3], "excludes": ["bad"]}
    if not stranding:
        data["rules"]["kick"] = {**opened, "affect": [-0.5, 0]}
    data["areas"]["second"] = {"goal": {"door": {"open": True}}, "target": [0.4, 0.3], "scene": ["door"]}
    return data


def add_shortcut(data, route, **keys):
    data["rules"]["cheat"] = {"inputs": [f"{route}_part0_source"], "outputs": ["prize"], **keys}
    return data


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(spoiling_the_next_area(), id="next area"),
        pytest.param(add_shortcut(two_routes(PLAIN, PLAIN), "bad"), id="shortcut"),
        pytest.param(
            two_routes(
                [[-0.1, 0], [-0.1, 0], [-0.2, 0]],
                [[0.4, 0], [-0.2, 0], [-0.2, 0]],
                start=(0.9, 0),
                target=[0.5, 0],
                tolerance=0.11,
            ),
            id="order",
        ),
        pytest.param(
            two_routes(
                [[-0.2, 0.6], [0.2, -0.3], [0.2, -0.3]],
                [[0.1, 0], [0.1, 0]],
                target=[0.2, 0],
                path=[[-0.2, 0.6]],
            ),
            id="path",
        ),
        pytest.param(two_routes(PLAIN, [[0.8, 0], [-0.4, 0]]), id="kind and cruel"),
    ],
)
def test_a_flawed_puzzle_is_rare_but_comes_up(data):
    assert 0 < flawed_times(data) < SEEDS / 4


def test_equal_puzzles_come_up_alike():
    assert 0.35 < flawed_times(two_routes(PLAIN, PLAIN)) / SEEDS < 0.65


def test_a_planned_only_rule_is_no_shortcut():
    assert flawed_times(add_shortcut(two_routes(PLAIN, PLAIN), "bad", offer="planned")) > 0.35 * SEEDS


def test_the_next_area_outweighs_a_shortcut():
    assert flawed_times(add_shortcut(spoiling_the_next_area(), "good")) < SEEDS / 4


def test_a_puzzle_that_leaves_the_next_area_with_none_is_not_chosen():
    assert flawed_times(spoiling_the_next_area(stranding=True)) <= SEEDS // 50


def test_steps_are_put_in_the_order_that_follows_the_path():
    steps = [[0.2, 0.2], [0.2, 0.2], [0.2, -0.2], [0.2, -0.2], [0.1, 0.2]]
    pack = pack_of(two_routes(steps, PLAIN, target=[0.9, 0.2], path="zigzag"))
    fits = [path_fit("zigzag", next(plan_run(pack, seed=seed))[1].trace) for seed in range(10)]
    assert min(fits) > 0.8


def test_puzzles_near_the_edge_of_what_a_branch_allows_come_up_as_often():
    data = two_routes(PLAIN, PLAIN)
    data["items"]["spare"] = {}
    for name, affect in (("far", [0.6, 0.5]), ("near", [-0.3, 0.5]), ("low", [0.2, -0.6])):
        data["rules"][name] = {"inputs": ["spare"], "outputs": ["good_part0"], "affect": affect}
    assert 0.35 < flawed_times(data) / SEEDS < 0.65
