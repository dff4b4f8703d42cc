"""An endless journey under changed content. Land and deeds stay, and the feelings are scored again."""

from __future__ import annotations

from dataclasses import replace

from game.affect.plane import Point
from game.pack.model import Pack
from game.puzzle.puzzle import Puzzle
from game.sim import deeds, drifting, memory, ways
from game.sim.story import Beat, Chapter, Retold, Snapshot, Story, Way


def reloaded(pack: Pack, old: Snapshot) -> Retold:
    story: Story = ()
    emptied = 0
    for chapter in old.story:
        if not _fits(pack, chapter):
            chapter, emptied = _emptied(pack, chapter), emptied + 1
        story += (_rescored(pack, chapter, story[-1].reached if story else pack.start),)
    last = story[-1]
    now = replace(last.now, way=ways.way_from(pack, last, last.now, last.now.way.steps, {}))
    story = (*story[:-1], replace(last, beats=(*last.beats[:-1], now)))
    note = f"Stretches that used something which the pack no longer has are now empty: {emptied}."
    return Retold(0, story, old.motion.position, note if emptied else None)


def _fits(pack: Pack, chapter: Chapter) -> bool:
    steps = [step for plan in chapter.plans for step in plan.steps]
    steps += [step for beat in chapter.beats for step in (*beat.way.steps, beat.step) if step]
    things = (thing for beat in chapter.beats for thing in beat.situation.things.values())
    return (
        chapter.area in pack.areas
        and all(step.rule in pack.rules for step in steps)
        and all(thing.item in pack.items for thing in things)
    )


def _emptied(pack: Pack, chapter: Chapter) -> Chapter:
    """Only the land, and the player with whatever of their bag still exists."""
    area, now = pack.areas.get(chapter.area) or pack.areas_from(None)[0], chapter.now
    lying = {thing.id for thing in deeds.on_ground(now)}
    things = {k: t for k, t in now.situation.things.items() if t.item in pack.items and k not in lying}
    bag = tuple(key for key in now.bag if key in things)
    beat = Beat(replace(now.situation, things=things), bag, {}, now.at, now.tick, True, Way())
    nothing = Puzzle(area.id, None, area.tolerance, (), (), (), (now.situation.affect,), "hit")
    return replace(chapter, area=area.id, puzzle=nothing, beats=(beat,), notes=())


def _rescored(pack: Pack, chapter: Chapter, affect: Point) -> Chapter:
    beats: list[Beat] = []
    for beat in chapter.beats:
        drifted = None
        if beats:
            affect = drifting.since(pack, beats[-1], beat.tick)
        if beat.step:
            drifted = None if affect == beats[-1].situation.affect else affect
            affect = affect.moved(memory.scaled(pack.rules[beat.step.rule].affect, beat.scale))
        beats.append(replace(beat, situation=replace(beat.situation, affect=affect), drifted=drifted))
    redone = replace(chapter, beats=tuple(beats), left=None)
    return drifting.departed(pack, redone, chapter.left.tick) if chapter.left else redone
