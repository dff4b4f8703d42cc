"""Thinking that takes many ticks: whether there is a way on, mending a dead end, and re-planning a miss."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from game.affect.plane import UNIT
from game.pack.model import Pack
from game.puzzle import search
from game.puzzle.brief import Brief
from game.puzzle.outlook import way_to_goal
from game.puzzle.puzzle import Puzzle
from game.puzzle.work import Work
from game.sim import drifting, words
from game.sim.commands import Act
from game.sim.director import plans
from game.sim.director.forecast import Forecast
from game.sim.endless.site import aimed
from game.sim.story import Chapter, Note, Recast, Snapshot, Way
from game.streams import stream

_REPLANNING_NODES = 1_200
_MENDING_NODES = 3_000
"""For the first try. The full budget is spent only if that finds nothing at all."""


@dataclass(frozen=True, slots=True)
class Thought:
    about: Literal["way", "mend", "miss"]
    puzzle: Puzzle | None = None
    way: Way | None = None


def concern(forecast: Forecast, tick: int, directing: bool) -> bool:
    """Whether there is anything to think about. It runs no search, so a replay can keep in step."""
    chapter = forecast.chapter
    if chapter.now.way.in_doubt:
        return True
    if not directing or not chapter.now.way.steps:
        return False
    tried = [note.miss for note in chapter.notes if note.miss and note.tick >= chapter.last_action]
    bearable = chapter.tolerance // 2 if _strayed(chapter) else chapter.tolerance
    return forecast.miss(tick) > (max(bearable, tried[-1] + chapter.tolerance // 2) if tried else bearable)


def _strayed(chapter: Chapter) -> str | None:
    """The last action, if it was no part of the plan at the time."""
    for index in range(len(chapter.beats) - 1, 0, -1):
        beat = chapter.beats[index]
        if isinstance(beat.deed, Act):
            planned = [step.rule for step in chapter.beats[index - 1].way.steps]
            return None if beat.deed.step.rule in planned else beat.deed.step.rule
    return None


def think(pack: Pack, run: Snapshot, tick: int) -> Work[Thought]:
    """It depends only on the story and the tick that it began at, so a continued save can do it over."""
    chapter = run.story[-1]
    area, now = pack.areas[chapter.area], chapter.now
    if now.way.answer == "unknown":
        found = yield from way_to_goal(pack, area, now.situation, chapter.on_offer)
        if found.answer == "yes":
            return Thought("way", way=Way("yes", found.steps))
    brief = _brief(pack, run, tick)
    seed = stream(chapter.seed, "director", len(chapter.beats)).getrandbits(32)
    if not now.way.in_doubt:
        return Thought("miss", (yield from plans.attempt(brief, seed, _REPLANNING_NODES)))
    puzzle = yield from plans.attempt(brief, seed, _MENDING_NODES, lenient=True)
    return Thought("mend", puzzle or (yield from plans.attempt(brief.unlimited(), seed, search.BUDGET // 3)))


def _for(pack: Pack, chapter: Chapter) -> Pack:
    """A stretch of the endless journey has a target of its own."""
    return aimed(pack, chapter.area, chapter.target) if chapter.site else pack


def _brief(pack: Pack, run: Snapshot, tick: int) -> Brief:
    chapter = run.story[-1]
    pack = _for(pack, chapter)
    area, now = pack.areas[chapter.area], chapter.now
    most = max(area.steps[1] - len(chapter.rules), len(now.way.steps) + 1, 2)
    # Aiming at the middle of the ring leaves room for whatever the player does next.
    area = replace(
        area, steps=(1, min(most, area.steps[1])), depth=None, path=None, tolerance=area.tolerance // 3
    )
    situation = replace(now.situation, affect=drifting.since(pack, now, tick))
    brief = plans.brief_for(pack, run, run.story, area, situation, now.bag)
    # The one ladder that was burnt must not turn up again.
    used = [words.item_of(key) for beat in chapter.beats if beat.step for key in beat.step.inputs]
    spent = {
        item: replace(pack.items[item], spawnable=False)
        for item in used
        if item in pack.items and pack.items[item].unique
    }
    # Looking one area ahead is enough to see whether the plan would strand the player.
    areas = {each.id: each for each in pack.areas_from(area.id)[:2]}
    return replace(brief, pack=replace(brief.pack, items={**pack.items, **spent}, areas=areas))


def recast(pack: Pack, run: Snapshot, puzzle: Puzzle, mend: bool) -> Recast:
    """Put a new plan in place. Of the old one, whatever the player has seen stays."""
    chapter, seen, directing = run.story[-1], run.attention.seen, plans.directs(pack, run)
    kept = tuple(
        rule for rule in chapter.on_offer if rule not in puzzle.rules and (rule in seen or not directing)
    )
    withdrawn = _needless(chapter, puzzle, seen) if directing else ()
    return Recast(plans.as_set(_for(pack, chapter), run.arc, puzzle), withdrawn, kept, mend)


def _needless(chapter: Chapter, puzzle: Puzzle, seen: Collection[str]) -> tuple[str, ...]:
    wanted = {key for step in puzzle.steps for key in step.inputs}
    wanted.update(key for beat in chapter.beats if beat.step for key in beat.step.inputs)
    wanted.update(key for beat in chapter.beats for key in beat.bag)
    spawned = [thing.id for plan in chapter.plans for thing in plan.spawned]
    return tuple(
        key for key in spawned if key in chapter.now.places and key not in seen and key not in wanted
    )


def weigh(pack: Pack, run: Snapshot, forecast: Forecast, puzzle: Puzzle | None) -> tuple[Recast | None, Note]:
    """Take the new plan only if it is clearly nearer the target than the old."""
    chapter, tick = forecast.chapter, run.ticks
    old = forecast.miss(tick)
    new = old if puzzle is None else forecast.miss(tick, steps=puzzle.steps)
    strayed = _strayed(chapter)
    why = f"{f'After {strayed}, heading' if strayed else 'Heading'} for a miss of {old / UNIT:.2f}"
    if puzzle is None or new > old - chapter.tolerance // 8:
        return None, Note(tick, "kept", f"{why}, but no plan does better.", old)
    reason = f"{why}; a new plan makes it {new / UNIT:.2f}."
    return recast(pack, run, puzzle, mend=False), Note(tick, "replanned", reason, new)
