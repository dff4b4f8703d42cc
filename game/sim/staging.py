"""Setting an area up as the player enters it: its puzzle, its map, and where things stand."""

from __future__ import annotations

from dataclasses import replace

from game.affect.plane import Point
from game.pack.model import PLAYER, Area, Pack
from game.puzzle import situation as situations
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.search import planning
from game.puzzle.situation import Situation
from game.puzzle.things import holds
from game.puzzle.work import Job
from game.sim import memory, siting, ways
from game.sim.deeds import on_ground, want
from game.sim.director import plans
from game.sim.story import Beat, Chapter, Occasion, Retold, Snapshot, Story
from game.streams import stream
from game.world.drawn import read_map
from game.world.grid import Grid, Position, centre
from game.world.land import lay_out
from game.world.placement import place
from game.world.walker import Motion

Arrival = tuple[Situation, tuple[str, ...]]
"""What comes into an area, and which of it is in the bag."""


def area_after(pack: Pack, area_id: str) -> Area | None:
    return next(iter(pack.areas_from(area_id)[1:]), None)


def arrival(pack: Pack, story: Story) -> Arrival:
    """What the story so far brings to the next area."""
    if story:
        now = story[-1].now
        return replace(situations.leave(now.situation, now.bag), affect=story[-1].reached), now.bag
    start = situations.opening(pack)
    things = start.things.values()
    return start, tuple(
        t.id for t in things if t.id != PLAYER and (pack.items[t.item].carryable or not t.follows)
    )


def entered(pack: Pack, area: Area, before: Story) -> Arrival:
    """The same, with the area's scene."""
    arriving, bag = arrival(pack, before)
    return memory.with_dearest(pack, before, situations.enter(pack, area, arriving)), bag


def begin(pack: Pack, seed: int, first: str | None, occasion: Occasion) -> Snapshot:
    area = pack.areas_from(first)[0]
    arriving = entered(pack, area, ())
    puzzle = Job(planning(plans.brief_for(pack, occasion, (), area, *arriving), seed)).outcome()
    chapter = _staged(pack, area, arriving, plans.as_set(pack, occasion.arc, puzzle), seed, 0)
    return Snapshot(seed, (chapter,), Motion(chapter.now.at), **occasion._asdict())


def onward(pack: Pack, run: Snapshot) -> Retold:
    area = area_after(pack, run.story[-1].area)
    assert area is not None
    return opened(pack, run, run.story, area, run.seed)


def again(pack: Pack, run: Snapshot, seed: int | None) -> Retold:
    last = run.story[-1]
    return opened(pack, run, run.story[:-1], pack.areas[last.area], last.seed if seed is None else seed)


def opened(pack: Pack, run: Snapshot, before: Story, area: Area, seed: int) -> Retold:
    """Enter an area after those chapters. With no legal puzzle it is entered all the same, and is stuck."""
    arriving = entered(pack, area, before)
    brief = plans.brief_for(pack, run, before, area, *arriving)
    brief, note = plans.fitted(pack, run, before, brief, seed)
    try:
        puzzle = Job(planning(brief, seed, lenient=True)).outcome()
    except NoPuzzleError:
        target, start = pack.target(area, run.arc), arriving[0].affect
        puzzle = Puzzle(area.id, target, area.tolerance, (), (), (), (start,), "out_of_reach")
    chapter = _staged(pack, area, arriving, plans.as_set(pack, run.arc, puzzle), seed, run.ticks)
    return Retold(len(before), (replace(chapter, notes=(note,) if note else ()),), chapter.now.at)


def map_for(pack: Pack, area: Area, seed: int, things: int, mood: Point | None) -> Grid:
    return read_map(area) if area.map else lay_out(pack, area, seed, things, mood)


def _staged(pack: Pack, area: Area, arriving: Arrival, puzzle: Puzzle, seed: int, tick: int) -> Chapter:
    situation = arriving[0].with_things(puzzle.spawned)
    beat = Beat(situation, arriving[1], {}, (0, 0), tick, holds(pack, situation.things, area.goals))
    lay = siting.laid_out if area.ward else _laid_out
    grid, places = lay(pack, beat, puzzle, seed)
    beat = replace(beat, places=places, at=centre(grid.start))
    chapter = Chapter(area.id, seed, grid, puzzle, (beat,))
    return replace(chapter, beats=(replace(beat, way=ways.first_way(pack, chapter)),))


def _laid_out(pack: Pack, beat: Beat, puzzle: Puzzle, seed: int) -> tuple[Grid, dict[str, Position]]:
    area = pack.areas[puzzle.area]
    things = on_ground(beat)
    grid = map_for(pack, area, seed, len(things), puzzle.target)
    start = centre(grid.start)
    wants = [want(pack, thing, near=start if thing.follows else None) for thing in things]
    return place(grid, wants, start, stream(seed, "placement", area.id))
