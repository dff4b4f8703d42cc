"""Stepping onto a tile: setting out a new stretch's puzzle, or finding an old one as it was left."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from game.pack.model import PLAYER, Pack
from game.pack.signs import Tile
from game.puzzle.work import Job
from game.sim import deeds, staging, ways
from game.sim.director.sight import View
from game.sim.endless import growing
from game.sim.endless.atlas import Atlas, site_of
from game.sim.endless.casting import Casting, cast, travelling
from game.sim.endless.site import Site
from game.sim.story import Beat, Chapter, Occasion, Retold, Snapshot, Way
from game.streams import stream
from game.world.endless import ORIGIN, shifted, tile_of
from game.world.grid import Cell, Grid, Position, apart, around, cell_of, centre
from game.world.placement import Want, place
from game.world.terrain import footing
from game.world.walker import Motion

_SPACING, _MIDDLE, _FARTHEST = 3, 5, 11
"""In cells. A player who is already in the middle, as at the start, has things put in sight."""


def begin(pack: Pack, seed: int, first: str | None, occasion: Occasion) -> Snapshot:
    """Raises NoPuzzleError if no area has a legal puzzle."""
    casting = Job(cast(pack, occasion, seed, (), first)).outcome()
    if not casting.puzzle.steps:
        staging.begin(pack, seed, casting.area, occasion)  # the ordinary way in says what is lacking
    grid = Job(growing.tile(pack, seed, ORIGIN, None, {})).outcome()
    at = centre(
        min(grid.ground(), key=lambda cell: (grid.tile(*cell) is not Tile.PATH, _off(grid, cell), cell))
    )
    world = {ORIGIN: grid}
    for near in growing.in_sight(ORIGIN, at):
        world[near] = world.get(near) or Job(growing.tile(pack, seed, near, None, world)).outcome()
    chapter = _set_out(pack, casting, grid, Site(ORIGIN, 1, grown=tuple(world.items())), at, 0, {})
    return Snapshot(seed, (chapter,), Motion(at), **occasion._asdict())


def cross(pack: Pack, run: Snapshot, places: Mapping[str, Position], job: Job[Casting]) -> Retold:
    """The player has stepped off the last chapter's tile. `places` is where things stand there."""
    last, came, atlas = run.story[-1], run.motion.position, Atlas(run.story)
    to = tile_of(atlas.here, came)
    at = shifted(came, atlas.here, to)
    trailing = {key: shifted(position, atlas.here, to) for key, position in places.items()}
    if to in atlas.visited:
        chapter = _revisited(pack, run, atlas, to, at, trailing)
    else:
        casting = job.outcome()
        casting = casting._replace(situation=replace(casting.situation, affect=last.reached))
        site = Site(to, len(atlas.visited) + 1)
        chapter = _set_out(pack, casting, atlas.tiles[to], site, at, run.ticks, trailing)
    behind = _behind(pack, last, places, came, chapter.now.situation.things)
    chapter = replace(chapter, site=replace(site_of(chapter), came=came, behind=behind))
    return Retold(len(run.story), (chapter,), _clear_of_things(pack, chapter, at))


def again(pack: Pack, run: Snapshot, seed: int | None) -> Retold:
    """The present stay from its beginning. On a first stay the stretch gets a fresh puzzle."""
    last, before = run.story[-1], run.story[:-1]
    site, at = site_of(last), last.beats[0].at
    if site.again and last.beats[0].way.answer == "yes":
        return Retold(len(before), (last.until(1),), at)
    casting = Job(cast(pack, run, run.seed if seed is None else seed, before, last.area)).outcome()
    affect = last.beats[0].situation.affect
    casting = casting._replace(situation=replace(casting.situation, affect=affect))
    return Retold(len(before), (_set_out(pack, casting, last.grid, site, at, run.ticks, {}),), at)


def _clear_of_things(pack: Pack, chapter: Chapter, at: Position) -> Position:
    """The body may still be partly on the tile that it comes from."""
    solids = deeds.solids_of(pack, chapter)
    ground = chapter.grid.ground() | {chapter.grid.exit}
    outside = [cell for cell in around(cell_of(at)) if tile_of(ORIGIN, centre(cell)) != ORIGIN]
    clear = footing(at, ground.union(outside).difference(solids))
    return clear if clear == at else footing(at, ground.difference(solids))


def _off(grid: Grid, cell: Cell) -> int:
    """The squared distance from the tile's middle."""
    return apart(cell, (grid.width // 2, grid.height // 2))


def _sites(grid: Grid, player: Position, seed: int, scene: int) -> Iterator[Position]:
    """Open places off the road, from the middle outward, so that nothing appears in plain sight.

    The first `scene` of them stand together, and the others well apart.
    """
    ground, chance, taken = grid.ground(), stream(seed, "sites"), [cell_of(player)]
    view = None if _off(grid, taken[0]) <= _MIDDLE**2 else View(player)
    free = [
        cell
        for cell in sorted(ground)
        if _off(grid, cell) <= _FARTHEST**2
        and grid.tile(*cell) not in (Tile.PATH, Tile.PLANKS)
        and grid.tile(cell[0], cell[1] + 2) is not Tile.TREE
        and ground.issuperset(around(cell))
    ]
    free.sort(
        key=lambda cell: (bool(view and view.shows(centre(cell))), _off(grid, cell) + chance.randrange(24))
    )
    while True:
        together = 1 < len(taken) <= scene
        ranked = (
            sorted(free, key=lambda cell: apart(cell, taken[1]) + abs(cell[1] - taken[1][1]))
            if together
            else free
        )
        gap = _SPACING - together
        if (
            found := next((c for c in ranked if all(apart(c, other) >= gap**2 for other in taken)), None)
        ) is None:
            return
        taken.append(found)
        yield centre(found)


def _placed(grid: Grid, wants: list[Want], beat: Beat, seed: int, trailing: Mapping[str, Position]) -> Beat:
    """Followers walk on from where they are, which may be on the tile before."""
    places = place(grid, wants, beat.at, stream(seed, "placement"))[1]
    return replace(beat, places=places | {key: trailing[key] for key in places if key in trailing})


def _set_out(
    pack: Pack,
    casting: Casting,
    grid: Grid,
    site: Site,
    at: Position,
    tick: int,
    trailing: Mapping[str, Position],
) -> Chapter:
    situation = casting.situation.with_things(casting.puzzle.spawned)
    beat = Beat(situation, casting.bag, {}, at, tick, exit_open=not casting.puzzle.steps)
    sites = _sites(grid, at, casting.seed, len(pack.areas[casting.area].scene))
    wants = [deeds.want(pack, t, near=at if t.follows else next(sites, None)) for t in deeds.on_ground(beat)]
    beat = _placed(grid, wants, beat, casting.seed, trailing)
    chapter = Chapter(casting.area, casting.seed, grid, casting.puzzle, (beat,), site=site)
    return replace(chapter, beats=(replace(beat, way=ways.first_way(pack, chapter)),))


def _revisited(
    pack: Pack, run: Snapshot, atlas: Atlas, to: Cell, at: Position, trailing: Mapping[str, Position]
) -> Chapter:
    old, last, left = atlas.chapter(to), run.story[-1], list(atlas.left_on(to))
    going, bag = travelling(pack, last.now)
    situation = replace(going, affect=last.reached, done=old.now.situation.done)
    situation = situation.with_things(thing for thing, _ in left)
    beat = Beat(situation, bag, {}, at, run.ticks, old.now.exit_open, Way())
    places = {thing.id: position for thing, position in left}
    wants = [
        deeds.want(pack, thing, places.get(thing.id), None if thing.id in places else at)
        for thing in deeds.on_ground(beat)
    ]
    beat = _placed(old.grid, wants, beat, old.seed, trailing)
    site = Site(to, site_of(old).number, again=True)
    chapter = Chapter(old.area, old.seed, old.grid, old.plan, (beat,), site=site)
    return replace(
        chapter, beats=(replace(beat, way=ways.way_from(pack, chapter, beat, old.now.way.steps, {})),)
    )


def _behind(
    pack: Pack, last: Chapter, places: Mapping[str, Position], came: Position, gone: Collection[str]
) -> dict[str, Position]:
    """What does not cross. Whatever of it was in the bag is set down by the edge."""
    staying = [thing for key, thing in last.now.situation.things.items() if key != PLAYER and key not in gone]
    if all(thing.id in places for thing in staying):
        return {thing.id: places[thing.id] for thing in staying}
    edge = deeds.standing_room(pack, last, came)
    wants = [deeds.want(pack, t, places.get(t.id), None if t.id in places else edge) for t in staying]
    return place(last.grid, wants, edge, stream(last.seed, "settle"))[1]
