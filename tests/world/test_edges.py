"""The barriers between the endless world's tiles: sealed but for their gates, and never across a road."""

from itertools import product
from typing import get_args

import pytest

from game.pack.load import load_sources
from game.pack.tiles import Barrier
from game.puzzle.jobs import Job
from game.streams import stream
from game.world.endless_regions import Closure, next_to, pair_of
from game.world.grid import beside, flood
from game.world.land.chunks import HEIGHT, SIDES, WIDTH, port, tile
from game.world.land.edges import line_of

BARRIERS = get_args(Barrier)
PACK = load_sources(
    {
        "pack.yaml": "items: {key: {carryable: true}, " + ", ".join(f"{it}: {{}}" for it in BARRIERS) + "}\n"
        "locks: {" + ", ".join(f"{it}: {{barrier: {it}, key: key}}" for it in BARRIERS) + "}\n"
        "areas: {land: {goal: key}}"
    }
)
BLOCK = list(product((0, 1), repeat=2))


def block(seed, barrier):
    """Four tiles with that barrier between them, and any or none round them."""

    def bar(pair):
        luck = stream(seed, barrier, *pair[0], *pair[1])
        lock = barrier if set(pair) <= set(BLOCK) else luck.choice((*BARRIERS, None))
        return lock and Closure(lock, luck.random() < 0.6)

    def bars(at):
        return {side: it for side in SIDES if (it := bar(pair_of(at, next_to(at, side))))}

    return {at: Job(tile(PACK, seed, at, bars=bars(at))).outcome() for at in BLOCK}


def moved(at, cells):
    return {(x + at[0] * WIDTH, y + at[1] * HEIGHT) for x, y in cells}


@pytest.mark.parametrize("barrier", BARRIERS)
def test_the_gate_is_the_only_way_over_and_every_road_and_gate_is_reached(barrier):
    for seed in range(BARRIERS.index(barrier), 28, len(BARRIERS)):
        world = block(seed, barrier)
        ground = {cell for at, grid in world.items() for cell in moved(at, {*grid.ground(), grid.exit})}
        gates = {at: [moved(at, it.cells) for it in grid.edge_gates.values()] for at, grid in world.items()}
        shut = ground.difference(*(cells for each in gates.values() for cells in each))
        for at, grid in world.items():
            own = moved(at, product(range(WIDTH), range(HEIGHT)))
            middle = moved(at, product(range(8, WIDTH - 8), range(8, HEIGHT - 8)))
            reached = set(flood(*moved(at, [grid.start]), shut))
            assert reached <= own and len(reached & middle) > 40, (seed, at)
            roads = [side for side in SIDES if all(edge.side != side for edge in grid.edges)]
            assert moved(at, (port(seed, at, side) for side in roads)) <= reached, (seed, at)
            for gate in grid.edge_gates.values():
                assert not reached.isdisjoint(moved(at, beside(gate.post))), (seed, at)
                assert moved(at, gate.cells) <= ground or not moved(at, gate.cells) & own, (seed, at)


@pytest.mark.parametrize("barrier", BARRIERS)
def test_both_tiles_agree_on_one_unbroken_barrier(barrier):
    world = block(5, barrier)
    lines, cells = [], set()
    for at, side in (((0, 0), (1, 0)), ((1, 0), (-1, 0))):
        edge = next(it for it in world[at].edges if it.side == side)
        lines.append(moved(at, line_of(5, at, world[at], edge)))
        cells |= moved(at, (*edge.cells, *(edge.gate.cells if edge.gate else ())))
    assert lines[0] == lines[1]
    inner = {(x, y) for x, y in cells if 3 <= y < HEIGHT - 3}
    assert {cell for cell in lines[0] if 3 <= cell[1] < HEIGHT - 3} <= inner == set(flood(min(inner), inner))
