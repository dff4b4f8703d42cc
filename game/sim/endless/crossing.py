"""Stepping onto a tile: setting out a new stretch's puzzle, or finding an old one as it was left."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from functools import reduce

from game.pack.locks.world import world_locks
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.pack.tiles import Tile
from game.puzzle.jobs import Job
from game.sim import actions, area_setup, solution
from game.sim.actions import placement_request
from game.sim.commands import Grow
from game.sim.decision_records import HistoryRewrite
from game.sim.director.visibility import Viewport
from game.sim.endless import gates, streaming
from game.sim.endless.chunk_map import ChunkMap, site_of
from game.sim.endless.chunk_visit import ChunkVisit
from game.sim.endless.guarding import with_guard
from game.sim.endless.quest import Quest
from game.sim.endless.select_puzzle import Selection, carried_over, select
from game.sim.endless.select_role import Role
from game.sim.history import AreaVisit, History, RunOptions, Snapshot, Solution, Turn
from game.streams import stream
from game.world.endless import ORIGIN, shifted, tile_of
from game.world.grid import TILE, Cell, Grid, Position, around, cell_of, centre, squared_gap
from game.world.placement import PlacementRequest, place
from game.world.terrain import nearest_fit
from game.world.walker import Motion

_SPACING, _MIDDLE, _FARTHEST = 3, 5, 11
"""In cells. A player who is already in the middle, as at the start, has things put in sight."""
_NO_LAND = Grid(("..",), (0, 0), (1, 0))
"""Stands in for the first tile while that is made."""


def begin(pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
    """A new endless run, with the land in sight. Raises NoPuzzleError if no area has a legal puzzle."""
    keys = tuple(name for name, lock in world_locks(pack).items() if first in lock.won_in)
    selection = Job(select(pack, options, seed, (), first, Role(keys))).outcome()
    if not selection.puzzle.steps:
        area_setup.begin(pack, seed, selection.area, options)  # the ordinary way in says what is lacking
    turn = Turn(selection.situation, selection.bag, {}, (0, 0), 0)
    history = (
        AreaVisit(selection.area, seed, _NO_LAND, selection.puzzle, (turn,), site=ChunkVisit(ORIGIN, 1)),
    )

    def grown(history: History, at: Cell) -> History:
        quest = Quest(pack, history, seed)
        return (
            history
            if at in quest.atlas.tiles
            else streaming.with_tile(history, Grow(at, Job(streaming.tile(quest, at)).outcome()))
        )

    atlas = ChunkMap(with_first := grown(history, ORIGIN))
    grid = atlas.tiles[ORIGIN]
    at = centre(min((grid.tile(*it) is not Tile.PATH, _from_middle(grid, it), it) for it in grid.ground())[2])
    site = site_of(reduce(grown, streaming.in_sight(ORIGIN, at), with_first)[0])
    visit = with_gates(pack, seed, (), _first_visit(pack, selection, grid, site, at, 0, {}))
    return Snapshot(seed, (visit,), Motion(at), **options._asdict())


def cross(
    quest: Quest, run: Snapshot, places: Mapping[str, Position], job: Callable[[Cell], Job[Selection]]
) -> HistoryRewrite:
    """The player has stepped off the last visit's tile. `places` is where things stand there."""
    pack, atlas, last, came = quest.pack, quest.atlas, run.story[-1], run.motion.position
    to = tile_of(atlas.here, came)
    at = shifted(came, atlas.here, to)
    trailing = {key: shifted(position, atlas.here, to) for key, position in places.items()}
    if to in atlas.visited:
        visit = _revisited(quest, run, to, at, trailing)
    else:
        selection = job(to).outcome()
        selection = selection._replace(situation=replace(selection.situation, affect=last.reached))
        site = ChunkVisit(to, len(atlas.visited) + 1)
        visit = _first_visit(pack, selection, atlas.tiles[to], site, at, run.ticks, trailing)
    behind = _left_behind(
        pack, last, places, came, {*visit.now.situation.things, *gates.thing_ids(pack, last)}
    )
    leg = gates.leg_of(pack, last, came) if quest.locks else None
    visit = replace(visit, site=replace(site_of(visit), came=came, behind=behind, before=leg))
    visit = with_gates(pack, run.seed, run.story, visit)
    return HistoryRewrite(len(run.story), (visit,), _clear_of_things(pack, visit, at))


def restart(pack: Pack, run: Snapshot, seed: int | None) -> HistoryRewrite:
    """The present stay from its beginning. On a first stay the stretch gets a fresh puzzle."""
    last, before = run.story[-1], run.story[:-1]
    site, at = site_of(last), last.beats[0].at
    if site.again and last.beats[0].way.answer == "yes":
        return HistoryRewrite(len(before), (last.until(1),), at)
    role = Role(tuple(name for name in world_locks(pack) if name == site.key))
    selection = Job(select(pack, run, run.seed if seed is None else seed, before, last.area, role)).outcome()
    affect = last.beats[0].situation.affect
    selection = selection._replace(situation=replace(selection.situation, affect=affect))
    visit = _first_visit(pack, selection, last.grid, site, at, run.ticks, {})
    return HistoryRewrite(len(before), (with_gates(pack, run.seed, before, visit),), at)


def with_gates(pack: Pack, seed: int, before: History, visit: AreaVisit) -> AreaVisit:
    """The visit with what stands in its tile's gates. Those things are made anew for each stay."""
    if not visit.grid.edges:
        return visit
    return gates.with_things(visit, Quest(pack, (*before, visit), seed).things_on(site_of(visit).at))


def _clear_of_things(pack: Pack, visit: AreaVisit, at: Position) -> Position:
    """The body may still be partly on the tile that it comes from."""
    solids = actions.solids_of(pack, visit)
    ground = visit.grid.ground() | {visit.grid.exit}
    outside = [cell for cell in around(cell_of(at)) if tile_of(ORIGIN, centre(cell)) != ORIGIN]
    clear = nearest_fit(at, ground.union(outside).difference(solids))
    return clear if clear == at else nearest_fit(at, ground.difference(solids))


def _from_middle(grid: Grid, cell: Cell) -> int:
    """The squared distance from the tile's middle."""
    return squared_gap(cell, (grid.width // 2, grid.height // 2))


def _sites(grid: Grid, player: Position, seed: int, scene: int) -> Iterator[Position]:
    """Open places off the road, from the middle outward, so that nothing appears in plain sight.

    The first `scene` of them stand together, and the others well apart.
    """
    ground, chance, taken = grid.ground(), stream(seed, "sites"), [cell_of(player)]
    view = None if _from_middle(grid, taken[0]) <= _MIDDLE**2 else Viewport(player)
    free = [
        cell
        for cell in sorted(ground)
        if _from_middle(grid, cell) <= _FARTHEST**2
        and grid.tile(*cell) not in (Tile.PATH, Tile.PLANKS)
        and grid.tile(cell[0], cell[1] + 2) is not Tile.TREE
        and ground.issuperset(around(cell))
    ]
    shown = {cell for cell in free if view and view.shows(centre(cell))}
    free.sort(key=lambda cell: (cell in shown, _from_middle(grid, cell) + chance.randrange(24)))
    while True:
        together = 1 < len(taken) <= scene
        ranked = (
            sorted(free, key=lambda cell: squared_gap(cell, taken[1]) + abs(cell[1] - taken[1][1]))
            if together
            else free
        )
        gap = _SPACING - together
        if (
            found := next(
                (c for c in ranked if all(squared_gap(c, other) >= gap**2 for other in taken)), None
            )
        ) is None:
            return
        taken.append(found)
        yield centre(found)


def _watching(grid: Grid, spot: Position, taken: Collection[Position]) -> Position:
    """A place a little way from a spot, with as much room as there is."""
    x, y = cell_of(spot)
    ground = grid.ground()
    ring = [(x + dx, y + dy) for dy in (0, 1, -1, 2, -2) for dx in (2, -2, 0) if dx * dx + dy * dy >= 4]
    free = [cell for cell in ring if cell in ground and grid.tile(cell[0], cell[1] + 1) is not Tile.TREE]
    return max(
        map(centre, free),
        key=lambda at: min(4 * TILE**2, *(squared_gap(at, it) for it in taken)),
        default=spot,
    )


def _placed(
    grid: Grid, requests: list[PlacementRequest], turn: Turn, seed: int, trailing: Mapping[str, Position]
) -> Turn:
    """The turn with its things placed. Followers walk on from where they are, even on the tile before."""
    places = place(grid, requests, turn.at, stream(seed, "placement"))[1]
    return replace(turn, places=places | {key: trailing[key] for key in places if key in trailing})


def _first_visit(
    pack: Pack,
    selection: Selection,
    grid: Grid,
    site: ChunkVisit,
    at: Position,
    tick: int,
    trailing: Mapping[str, Position],
) -> AreaVisit:
    situation = selection.situation.with_things(selection.puzzle.spawned)
    situation, guard, guarded = with_guard(pack, selection, situation)
    turn = Turn(situation, selection.bag, {}, at, tick, exit_open=not selection.puzzle.steps)
    sites = _sites(grid, at, selection.seed, len(pack.areas[selection.area].scene))
    lying = actions.on_ground(turn)
    spots = {thing.id: at if thing.follows else next(sites, None) for thing in lying}
    if spot := spots.get(guarded):
        spots[guard] = _watching(grid, spot, [it for key, it in spots.items() if it and key != guard])
    requests = [placement_request(pack, thing, near=spots[thing.id]) for thing in lying]
    site = replace(site, key=selection.key)
    turn = _placed(grid, requests, turn, selection.seed, trailing)
    visit = AreaVisit(
        selection.area, selection.seed, grid, selection.puzzle, (turn,), site=site, flat=pack.flat
    )
    return visit.with_way(solution.first_solution(pack, visit))


def _revisited(
    quest: Quest, run: Snapshot, to: Cell, at: Position, trailing: Mapping[str, Position]
) -> AreaVisit:
    pack, atlas = quest.pack, quest.atlas
    old, last, left = atlas.chapter(to), run.story[-1], list(atlas.left_on(to))
    going, bag = carried_over(pack, last.now)
    situation = replace(going, affect=last.reached, done=old.now.situation.done)
    situation = situation.with_things(thing for thing, _ in left)
    turn = Turn(situation, bag, {}, at, run.ticks, old.now.exit_open, Solution())
    places = {thing.id: position for thing, position in left}
    lying = actions.on_ground(turn)
    requests = [placement_request(pack, t, places.get(t.id), None if t.id in places else at) for t in lying]
    turn = _placed(old.grid, requests, turn, old.seed, trailing)
    site = ChunkVisit(to, site_of(old).number, again=True, key=quest.traveller.waiting.get(to))
    plan = replace(old.plan, other_ways=tuple(name for name in old.on_offer if name not in old.plan.rules))
    visit = AreaVisit(old.area, old.seed, old.grid, plan, (turn,), site=site, flat=pack.flat)
    return visit.with_way(solution.solution_from(pack, visit, turn, old.now.way.steps, {}))


def _left_behind(
    pack: Pack, last: AreaVisit, places: Mapping[str, Position], came: Position, gone: Collection[str | None]
) -> dict[str, Position]:
    """What does not cross. Whatever of it was in the bag is set down by the edge."""
    staying = [thing for key, thing in last.now.situation.things.items() if key != PLAYER and key not in gone]
    if all(thing.id in places for thing in staying):
        return {thing.id: places[thing.id] for thing in staying}
    edge = actions.standing_room(pack, last, came)
    requests = [
        placement_request(pack, t, places.get(t.id), None if t.id in places else edge) for t in staying
    ]
    return place(last.grid, requests, edge, stream(last.seed, "settle"))[1]
