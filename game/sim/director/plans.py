"""Plans for real play, which allow for drift, for memory and for the player's habits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from game.affect.plane import UNIT, Point
from game.pack.model import Area, Pack
from game.puzzle import search
from game.puzzle.brief import Brief
from game.puzzle.hunt import Hunt
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.situation import Situation
from game.puzzle.walk import Space
from game.puzzle.work import Job, Work
from game.sim import drifting
from game.sim.director import habits
from game.sim.memory import Memory
from game.sim.story import Note, Occasion, Snapshot, Story
from game.streams import stream

_GLANCE = 250


def directs(pack: Pack, run: Occasion | Snapshot) -> bool:
    return run.director and pack.director is not None


def step_ticks(pack: Pack, run: Occasion | Snapshot, story: Story) -> int:
    """What a plan allows for each step. Only a director knows this player's pace."""
    return habits.pace(pack, story) if directs(pack, run) else habits.usual_step(pack)


def course(pack: Pack, start: Point, deltas: Iterable[Point], step: int) -> tuple[Point, ...]:
    """The affect now and after each change, if each takes `step` ticks."""
    points = [start]
    for delta in deltas:
        points.append(drifting.mellowed(pack, points[-1], step).moved(delta))
    return tuple(points)


def brief_for(
    pack: Pack, run: Occasion | Snapshot, story: Story, area: Area, situation: Situation, bag: Iterable[str]
) -> Brief:
    """It aims past the target by as much as will drift away on the walk to the exit."""
    felt, target = Memory(pack, story, situation).as_felt(area.id), pack.target(area, run.arc)
    drift = drifting.over(pack, step_ticks(pack, run, story))
    if drift is not None and target is not None:
        keep = max(drift.keep, UNIT // 4)
        aim = drift.rest.moved(Point(*(part * UNIT // keep for part in target.minus(drift.rest))))
        area = replace(area, target=aim)
        if run.arc is not None:
            felt = replace(felt, arcs={run.arc: {**pack.arcs[run.arc], area.id: aim}})
    avoid = frozenset(run.avoid + situation.earlier if pack.memory else ())
    return Brief(felt, area, situation, frozenset(bag), run.arc, drift, avoid)


def attempt(brief: Brief, seed: int, budget: int, *, lenient: bool = False) -> Work[Puzzle | None]:
    try:
        return (yield from search.planning(brief, seed, lenient=lenient, budget=budget))
    except NoPuzzleError:
        return None


def as_set(pack: Pack, arc: str | None, puzzle: Puzzle) -> Puzzle:
    """With the designer's target and tolerance, whatever the search was told to aim at."""
    area = pack.areas[puzzle.area]
    return replace(puzzle, target=pack.target(area, arc), tolerance=area.tolerance)


def fitted(pack: Pack, run: Snapshot, before: Story, brief: Brief, seed: int) -> tuple[Brief, Note | None]:
    """Shorter than usual for a player who struggles, and longer for one who races, if that can hit."""
    form = habits.form(pack, run, before)
    if not directs(pack, run) or form == "steady" or not (typical := _some_hit(brief, seed)):
        return brief, None
    (fewest, most), shorter = brief.area.steps, form == "struggling"

    def limited(count: int) -> Brief:
        return replace(brief, area=replace(brief.area, steps=(fewest, count) if shorter else (count, most)))

    count = typical - 1 if shorter else typical + 1
    if not fewest <= count <= most or not _some_hit(limited(count), seed):
        count = typical
    reason = f"The player is {form}, so the puzzle has at {'most' if shorter else 'least'} {count} steps."
    return limited(count), Note(run.ticks, "resized", reason)


def _some_hit(brief: Brief, seed: int) -> int:
    """The length of the first puzzle that a glance finds on target, or 0."""
    hunt = Hunt(Space(brief), stream(seed, "length", brief.area.id), brief.area.tolerance**2)
    found = Job(hunt.draw(_GLANCE)).outcome()
    return len(found.steps) if found else 0
