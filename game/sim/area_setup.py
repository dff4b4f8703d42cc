"""Setting an area up as the player enters it: its puzzle, its map, and where things stand."""

from dataclasses import replace

from game.affect.plane import Point
from game.pack.model import Area, Pack
from game.pack.terms import PLAYER
from game.puzzle.jobs import Job
from game.puzzle.other_ways import with_other_ways
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.search import planning
from game.rules import state as situations
from game.rules.apply import holds
from game.rules.state import RuleState
from game.sim import lock_layout, memory, solution
from game.sim.actions import on_ground, placement_request
from game.sim.director import plans
from game.sim.history import AreaVisit, History, HistoryRewrite, RunOptions, Snapshot, Turn
from game.streams import stream
from game.world.grid import Grid, Position, centre
from game.world.land import lay_out
from game.world.placement import place
from game.world.text_map import read_map
from game.world.walker import Motion

Arrival = tuple[RuleState, tuple[str, ...]]
"""What comes into an area, and which of it is in the bag."""


def arrival(pack: Pack, history: History) -> Arrival:
    """What the player brings to the area that follows a history."""
    if history:
        now = history[-1].now
        return replace(situations.leave(now.situation, now.bag), affect=history[-1].reached), now.bag
    return setting_out(pack, situations.opening(pack))


def setting_out(pack: Pack, start: RuleState) -> Arrival:
    """With all but the player and their followers in the bag."""
    things = (thing for thing in start.things.values() if thing.id != PLAYER)
    return start, tuple(t.id for t in things if pack.items[t.item].carryable or not t.follows)


def entered(pack: Pack, area: Area, before: History) -> Arrival:
    """What the player brings to an area, together with its scene."""
    arriving, bag = arrival(pack, before)
    return memory.with_dearest(pack, before, situations.enter(pack, area, arriving)), bag


def begin(pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
    area = pack.areas_from(first)[0]
    arriving = entered(pack, area, ())
    problem = plans.problem_for(pack, options, (), area, *arriving)
    puzzle = with_other_ways(problem, Job(planning(problem, seed)).outcome(), seed)
    visit = first_visit(pack, area, arriving, puzzle, seed, 0)
    return Snapshot(seed, (visit,), Motion(visit.now.at), **options._asdict())


def enter_area(pack: Pack, run: Snapshot, before: History, area: Area, seed: int) -> HistoryRewrite:
    """Plan and lay out the area after those visits. With no legal puzzle it is entered, and is stuck."""
    arriving = entered(pack, area, before)
    problem = plans.problem_for(pack, run, before, area, *arriving)
    problem, note = plans.fit_length(pack, run, before, problem, seed)
    try:
        puzzle = with_other_ways(problem, Job(planning(problem, seed, lenient=True)).outcome(), seed)
    except NoPuzzleError:
        target, start = pack.target(area, run.arc), arriving[0].affect
        puzzle = Puzzle(area.id, target, area.tolerance, (), (), (), (start,), "out_of_reach")
    visit = first_visit(pack, area, arriving, puzzle, seed, run.ticks)
    return HistoryRewrite(len(before), (replace(visit, notes=(note,) if note else ()),), visit.now.at)


def map_for(pack: Pack, area: Area, seed: int, things: int, mood: Point | None) -> Grid:
    return read_map(area) if area.map else lay_out(pack, area, seed, things, mood)


def first_visit(pack: Pack, area: Area, arriving: Arrival, puzzle: Puzzle, seed: int, tick: int) -> AreaVisit:
    situation = arriving[0].with_things(puzzle.spawned)
    turn = Turn(situation, arriving[1], {}, (0, 0), tick, holds(pack, situation.things, area.goals))
    lay = lock_layout.lay_out_with_locks if area.ward else _laid_out
    grid, places = lay(pack, turn, puzzle, seed)
    turn = replace(turn, places=places, at=centre(grid.start))
    visit = AreaVisit(area.id, seed, grid, puzzle, (turn,), flat=pack.flat)
    return visit.with_way(solution.first_solution(pack, visit))


def _laid_out(pack: Pack, turn: Turn, puzzle: Puzzle, seed: int) -> tuple[Grid, dict[str, Position]]:
    area = pack.areas[puzzle.area]
    things = on_ground(turn)
    grid = map_for(pack, area, seed, len(things), puzzle.target)
    start = centre(grid.start)
    requests = [placement_request(pack, thing, near=start if thing.follows else None) for thing in things]
    return place(grid, requests, start, stream(seed, "placement", area.id))
