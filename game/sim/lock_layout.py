"""The map of an area that has locks, and where its things stand on arrival."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from game.affect.plane import NEUTRAL
from game.pack.model import Pack
from game.puzzle.jobs import Job
from game.puzzle.puzzle import Puzzle
from game.sim.actions import on_ground, placement_request
from game.sim.history import AreaVisit, Turn
from game.streams import stream
from game.world import locks
from game.world.grid import Grid, Position, cell_of, centre
from game.world.layout_search import LayoutRequest, best_layout
from game.world.placement import place


def order_for(pack: Pack, turn: Turn, puzzle: Puzzle) -> LayoutRequest:
    wants = [placement_request(pack, thing) for thing in on_ground(turn)]
    mood = puzzle.target or NEUTRAL
    return LayoutRequest(pack, pack.areas[puzzle.area], turn.situation, turn.bag, puzzle.steps, wants, mood)


def laid_out(pack: Pack, turn: Turn, puzzle: Puzzle, seed: int) -> tuple[Grid, dict[str, Position]]:
    layout = Job(best_layout(order_for(pack, turn, puzzle), stream(seed, "layout", puzzle.area))).outcome()
    return layout.grid, layout.places


def relaid(
    pack: Pack, turn: Turn, old: AreaVisit, places: Mapping[str, Position]
) -> tuple[Grid, dict[str, Position]]:
    """Under changed content. The land stays while it has the same gates, and things while they are safe."""
    area, things = pack.areas[old.area], on_ground(turn)
    grid, ward = locks.drawn_grid(pack, area) if area.map else old.grid, area.ward
    if ward is None or not locks.built_for(grid, ward):
        return laid_out(pack, turn, replace(old.puzzle, steps=()), old.seed)
    moved = {kind for kind, _ in set(grid.legend) ^ set(old.grid.legend)}
    posts = {gate.post for gate in (*grid.gates, *old.grid.gates)}
    wants = []
    for thing in things:
        at, homes = places.get(thing.id), ward.homes.get(thing.item, ward.regions)
        safe = at and cell_of(at) not in posts and (thing.follows or grid.region(*cell_of(at)) in homes)
        wants.append(
            placement_request(
                pack, thing, at if safe and moved.isdisjoint(pack.items[thing.item].kinds) else None
            )
        )
    rng = stream(old.seed, "placement", area.id)
    return place(grid, locks.assign_regions(pack, area, grid, things, wants, rng), centre(grid.start), rng)
