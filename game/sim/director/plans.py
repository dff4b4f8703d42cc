"""Plans for real play, which allow for drift, for memory and for the player's habits."""

from collections.abc import Iterable
from dataclasses import replace

from game.affect.plane import Point
from game.pack.model import Area, Pack
from game.puzzle import search
from game.puzzle.backtracking import SearchSpace
from game.puzzle.jobs import Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.restarts import RestartSearch
from game.rules.state import RuleState
from game.sim.director import player_model
from game.sim.drift import per_step
from game.sim.exits import aim_of
from game.sim.history import DirectorNote, History, RunOptions, Snapshot
from game.sim.memory import Memory
from game.streams import stream

_QUICK_NODES = 250


def directs(pack: Pack, run: RunOptions | Snapshot) -> bool:
    return run.director and pack.director is not None


def step_ticks(pack: Pack, run: RunOptions | Snapshot, history: History) -> int:
    """The ticks that a plan allows for each step. Only a director knows this player's pace."""
    return player_model.pace(pack, history) if directs(pack, run) else player_model.usual_step(pack)


def predict_trace(pack: Pack, start: Point, deltas: Iterable[Point], step: int) -> tuple[Point, ...]:
    """The affect now and after each change, if each takes `step` ticks."""
    points, drift = [start], per_step(pack, step)
    for delta in deltas:
        points.append((drift.settled(points[-1]) if drift else points[-1]).moved(delta))
    return tuple(points)


def problem_for(
    pack: Pack,
    run: RunOptions | Snapshot,
    history: History,
    area: Area,
    situation: RuleState,
    bag: Iterable[str],
) -> Problem:
    """What to ask the search."""
    felt = Memory(pack, history, situation).as_felt(area.id)
    drift = per_step(pack, step_ticks(pack, run, history))
    avoid = frozenset(run.avoid + situation.earlier if pack.memory else ())
    return Problem(felt, area, situation, frozenset(bag), run.arc, drift, avoid)


def attempt(problem: Problem, seed: int, budget: int, *, lenient: bool = False) -> Work[Puzzle | None]:
    try:
        return (yield from search.planning(problem, seed, lenient=lenient, budget=budget))
    except NoPuzzleError:
        return None


def problem_now(pack: Pack, run: Snapshot) -> Problem:
    """The rest of the present area as a problem, with its rules' effects as written."""
    visit = run.story[-1]
    area = replace(aim_of(pack, visit), target=visit.target, tolerance=visit.tolerance)
    drift = per_step(pack, step_ticks(pack, run, run.story))
    return Problem(pack, area, visit.now.situation, frozenset(visit.now.bag), run.arc, drift)


def fit_length(
    pack: Pack, run: Snapshot, before: History, problem: Problem, seed: int
) -> Work[tuple[Problem, DirectorNote | None]]:
    """The problem, made shorter for a player who struggles or longer for one who races, if that can hit."""
    form = player_model.skill(pack, run, before)
    if not directs(pack, run) or form == "steady":
        return problem, None
    if not (typical := (yield from _length_of_a_hit(problem, seed))):
        return problem, None
    (fewest, most), shorter = problem.area.steps, form == "struggling"

    def limited(count: int) -> Problem:
        steps = (fewest, count) if shorter else (count, most)
        return replace(problem, area=replace(problem.area, steps=steps))

    count = typical - 1 if shorter else typical + 1
    if not fewest <= count <= most or not (yield from _length_of_a_hit(limited(count), seed)):
        count = typical
    reason = f"The player is {form}, so the puzzle has at {'most' if shorter else 'least'} {count} steps."
    return limited(count), DirectorNote(run.ticks, "resized", reason)


def _length_of_a_hit(problem: Problem, seed: int) -> Work[int]:
    """The length of the first puzzle that a quick search finds on target, or 0."""
    area = problem.area
    hits = RestartSearch(SearchSpace(problem), stream(seed, "length", area.id), area.tolerance**2)
    found = yield from hits.draw(_QUICK_NODES)
    return len(found.steps) if found else 0
