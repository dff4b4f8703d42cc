"""The map of an area that has locks, and where its things stand on arrival."""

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


def layout_request(pack: Pack, turn: Turn, puzzle: Puzzle) -> LayoutRequest:
    requests = [placement_request(pack, thing) for thing in on_ground(turn)]
    mood = puzzle.target or NEUTRAL
    return LayoutRequest(
        pack, pack.areas[puzzle.area], turn.situation, turn.bag, puzzle.steps, requests, mood
    )


def lay_out_with_locks(pack: Pack, turn: Turn, puzzle: Puzzle, seed: int) -> tuple[Grid, dict[str, Position]]:
    request = layout_request(pack, turn, puzzle)
    layout = Job(best_layout(request, stream(seed, "layout", puzzle.area))).outcome()
    return layout.grid, layout.places


def lay_out_again(
    pack: Pack, turn: Turn, old: AreaVisit, places: Mapping[str, Position]
) -> tuple[Grid, dict[str, Position]]:
    """The layout under changed content. The land stays if its gates do, and things if they are safe."""
    area, things = pack.areas[old.area], on_ground(turn)
    grid, graph = locks.drawn_grid(pack, area) if area.map else old.grid, area.ward
    if graph is None or not locks.gates_match(grid, graph):
        return lay_out_with_locks(pack, turn, replace(old.puzzle, steps=()), old.seed)
    moved = {kind for kind, _ in set(grid.legend) ^ set(old.grid.legend)}
    posts = {gate.post for gate in (*grid.gates, *old.grid.gates)}
    requests = []
    for thing in things:
        at, homes = places.get(thing.id), graph.homes.get(thing.item, graph.regions)
        safe = at and cell_of(at) not in posts and (thing.follows or grid.region(*cell_of(at)) in homes)
        stays = safe and moved.isdisjoint(pack.items[thing.item].kinds)
        requests.append(placement_request(pack, thing, at if stays else None))
    rng = stream(old.seed, "placement", area.id)
    return place(grid, locks.assign_regions(pack, area, grid, things, requests, rng), centre(grid.start), rng)
