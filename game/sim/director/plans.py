"""Plans for real play, which allow for drift, for memory and for the player's habits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from game.affect import plane
from game.affect.plane import UNIT, Point
from game.pack.model import Area, Pack
from game.puzzle import search
from game.puzzle.brief import Brief
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.situation import Situation
from game.puzzle.work import Job, Work
from game.sim import drifting
from game.sim.director import habits
from game.sim.memory import Memory
from game.sim.story import Note, Occasion, Snapshot, Story

_RESIZING_NODES = 900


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


def resized(
    pack: Pack, run: Snapshot, before: Story, brief: Brief, puzzle: Puzzle
) -> tuple[Puzzle, Note | None]:
    """A shorter puzzle for a player who struggles and a longer one for one who races, if such a one hits."""
    form, (fewest, most), count = habits.form(pack, run, before), brief.area.steps, len(puzzle.steps)
    steps = (fewest, count - 1) if form == "struggling" else (count + 1, most)
    if not directs(pack, run) or form == "steady" or not count or steps[0] > steps[1]:
        return puzzle, None
    other = Job(
        attempt(replace(brief, area=replace(brief.area, steps=steps)), run.seed, _RESIZING_NODES)
    ).outcome()
    if other is None or not plane.hits(other.predicted, other.target, other.tolerance):
        return puzzle, None
    return other, Note(
        run.ticks, "resized", f"The player is {form}: {len(other.steps)} steps in place of {count}."
    )
