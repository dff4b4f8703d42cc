"""Searches that take many ticks: finding a way on, mending a dead end, and re-planning a miss."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from game.affect.plane import UNIT
from game.pack.memo import per_pack
from game.pack.model import Item, Pack
from game.puzzle import search
from game.puzzle.jobs import Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.solvability import find_solution
from game.rules.apply import item_of
from game.sim import drift
from game.sim.commands import Act
from game.sim.director import plans
from game.sim.director.forecast import Forecast
from game.sim.exits import aim_of
from game.sim.history import AreaVisit, DirectorNote, Replan, Snapshot, Solution
from game.streams import stream

_REPLANNING_NODES = 1_200
_MENDING_NODES = 3_000
"""For the first try. The full budget is spent only if that finds nothing at all."""


@dataclass(frozen=True, slots=True)
class ReplanResult:
    """What a search found: a solution with the things as they are, or a puzzle that mends or aims better."""

    about: Literal["way", "mend", "miss"]
    puzzle: Puzzle | None = None
    way: Solution | None = None


def is_needed(forecast: Forecast, tick: int, directing: bool) -> bool:
    """Whether there is a dead end or a miss to plan for. It runs no search, so a replay keeps in step."""
    visit = forecast.chapter
    if visit.now.way.in_doubt:
        return True
    if not directing or not visit.now.way.steps:
        return False
    tried = [note.miss for note in visit.notes if note.miss and note.tick >= visit.last_action]
    bearable = visit.tolerance // 2 if _unplanned_action(visit) else visit.tolerance
    return forecast.miss(tick) > (max(bearable, tried[-1] + visit.tolerance // 2) if tried else bearable)


def _unplanned_action(visit: AreaVisit) -> str | None:
    """The last action, if it was no part of the plan at the time."""
    for index in range(len(visit.beats) - 1, 0, -1):
        turn = visit.beats[index]
        if isinstance(turn.deed, Act):
            planned = [step.rule for step in visit.beats[index - 1].way.steps]
            return None if turn.deed.step.rule in planned else turn.deed.step.rule
    return None


def find_plan(pack: Pack, run: Snapshot, tick: int) -> Work[ReplanResult]:
    """Search for a way on or a new puzzle. It depends only on the history and `tick`, so it can be redone."""
    visit = run.story[-1]
    area, now = aim_of(pack, visit), visit.now
    if now.way.answer == "unknown":
        way = yield from find_solution(pack, area, now.situation, visit.on_offer)
        if way.answer == "yes":
            return ReplanResult("way", way=Solution("yes", way.steps))
    problem = _problem(pack, run, tick)
    seed = stream(visit.seed, "director", len(visit.beats)).getrandbits(32)
    # Whatever is there already comes first: a plan that needs nothing new has nothing to explain.
    as_it_is = replace(problem, pack=replace(problem.pack, items=_unspawnable(pack)))
    if not now.way.in_doubt:
        found = [(yield from plans.attempt(as_it_is, seed, _REPLANNING_NODES // 2))]
        if found[0] is None or found[0].miss * UNIT > visit.tolerance:
            found.append((yield from plans.attempt(problem, seed, _REPLANNING_NODES)))
        fair = (puzzle for puzzle in found if puzzle and _keeps_work(visit, puzzle))
        return ReplanResult("miss", min(fair, key=lambda puzzle: puzzle.miss, default=None))
    puzzle = yield from plans.attempt(as_it_is, seed, _MENDING_NODES, lenient=True)
    puzzle = puzzle or (yield from plans.attempt(problem, seed, _MENDING_NODES, lenient=True))
    puzzle = puzzle or (yield from plans.attempt(problem.unlimited(), seed, search.BUDGET // 3))
    return ReplanResult("mend", puzzle)


@per_pack
def _unspawnable(pack: Pack) -> Mapping[str, Item]:
    return {name: replace(it, spawnable=False) if it.spawnable else it for name, it in pack.items.items()}


def _keeps_work(visit: AreaVisit, puzzle: Puzzle) -> bool:
    """Whether a new plan uses all that the player has made, changed or fetched for the old one."""
    was, now = visit.beats[0], visit.now
    worked = {key for key in now.bag if key not in was.bag}
    for before, turn in pairwise(visit.beats):
        if isinstance(turn.deed, Act):
            things = before.situation.things
            worked.update(
                key for key in turn.deed.step.outputs if things.get(key) != turn.situation.things.get(key)
            )
    wanted = {key for step in now.way.steps for key in step.inputs}
    return worked & wanted <= {key for step in puzzle.steps for key in step.inputs}


def _problem(pack: Pack, run: Snapshot, tick: int) -> Problem:
    visit = run.story[-1]
    area, now = aim_of(pack, visit), visit.now
    most = max(area.steps[1] - len(visit.rules), len(now.way.steps) + 1, 2)
    # Aiming at the middle of the ring leaves room for whatever the player does next.
    area = replace(
        area, steps=(1, min(most, area.steps[1])), depth=None, path=None, tolerance=area.tolerance // 3
    )
    situation = replace(now.situation, affect=drift.since(pack, now, tick))
    problem = plans.problem_for(pack, run, run.story, area, situation, now.bag)
    # The one ladder that was burnt must not turn up again.
    used = [item_of(key) for turn in visit.beats if turn.step for key in turn.step.inputs]
    spent = {
        item: replace(pack.items[item], spawnable=False)
        for item in used
        if item in pack.items and pack.items[item].unique
    }
    # Looking one area ahead is enough to see whether the plan would strand the player.
    areas = {each.id: each for each in (area, *pack.after(area))}
    return replace(
        problem, pack=replace(problem.pack, items={**pack.items, **spent}, areas=areas, made_from=pack)
    )


def adopt(visit: AreaVisit, puzzle: Puzzle, mend: bool) -> Replan:
    """Put a new plan in place. It only adds: the player may have been told of any part of the old one."""
    kept = tuple(rule for rule in visit.on_offer if rule not in puzzle.rules)
    return Replan(replace(puzzle, target=visit.target, tolerance=visit.tolerance), (), kept, mend)


def better_plan(forecast: Forecast, tick: int, puzzle: Puzzle | None) -> tuple[Replan | None, DirectorNote]:
    """Take the new plan only if it is clearly nearer the target than the old."""
    visit = forecast.chapter
    old = forecast.miss(tick)
    new = old if puzzle is None else forecast.miss(tick, steps=puzzle.steps)
    strayed = _unplanned_action(visit)
    why = f"{f'After {strayed}, heading' if strayed else 'Heading'} for a miss of {old / UNIT:.2f}"
    if puzzle is None or new > old - visit.tolerance // 8:
        return None, DirectorNote(tick, "kept", f"{why}, but no plan does better.", old)
    reason = f"{why}; a new plan makes it {new / UNIT:.2f}."
    return adopt(visit, puzzle, mend=False), DirectorNote(tick, "replanned", reason, new)
