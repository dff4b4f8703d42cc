"""Setting an area up as the player enters it: its puzzle, its map, and where things stand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.model import Area, Pack
from game.pack.terms import PLAYER
from game.puzzle.jobs import Job, Work
from game.puzzle.other_ways import adding_other_ways, with_other_ways
from game.puzzle.puzzle import NoPuzzleError, Puzzle
from game.puzzle.search import planned_arrival, planning
from game.rules import state as situations
from game.rules.apply import meets
from game.rules.state import RuleState
from game.sim import lock_layout, memory, solution
from game.sim.actions import on_ground, placement_request
from game.sim.decision_records import HistoryRewrite
from game.sim.director import plans
from game.sim.history import AreaVisit, DirectorNote, History, RunOptions, Snapshot, Turn
from game.streams import stream
from game.world.exits import with_exits
from game.world.grid import Grid, Position, cell_of, centre
from game.world.land import lay_out
from game.world.placement import place
from game.world.text_map import read_map
from game.world.walker import Motion

Arrival = tuple[RuleState, tuple[str, ...]]
"""What comes into an area, and which of it is in the bag."""


def arrival(pack: Pack, history: History, brought: RuleState | None = None) -> Arrival:
    """What the player brings to the area that follows a history. With none, that is `brought`, if given."""
    if history:
        last, now = history[-1], history[-1].now
        going = situations.go_on(pack, pack.areas[last.area], now.situation, now.bag)
        return replace(going, affect=last.reached), now.bag
    if brought is None:
        return setting_out(pack, situations.opening(pack))
    things = {key: thing for key, thing in brought.things.items() if thing.item in pack.items}
    return setting_out(pack, replace(brought, things=things))


def setting_out(pack: Pack, start: RuleState) -> Arrival:
    """With all but the player and their followers in the bag."""
    things = (thing for thing in start.things.values() if thing.id != PLAYER)
    return start, tuple(t.id for t in things if pack.items[t.item].carryable or not t.follows)


def entered(pack: Pack, area: Area, before: History, brought: RuleState | None = None) -> Arrival:
    """What the player brings to an area, together with its scene."""
    arriving, bag = arrival(pack, before, brought)
    return memory.with_dearest(pack, before, situations.enter(pack, area, arriving)), bag


def begin(pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
    area = pack.areas_from(first)[0]
    brought = Job(planned_arrival(pack, area, seed, options.arc)).outcome()
    arriving = entered(pack, area, (), brought)
    problem = plans.problem_for(pack, options, (), area, *arriving)
    puzzle = with_other_ways(problem, Job(planning(problem, seed)).outcome(), seed)
    visit = replace(first_visit(pack, area, arriving, puzzle, seed, 0), brought=brought)
    return Snapshot(seed, (visit,), Motion(visit.now.at), **options._asdict())


class PlannedArea(NamedTuple):
    """What the player brings to an area, its puzzle, and the director's note on the puzzle's length."""

    arriving: Arrival
    puzzle: Puzzle
    note: DirectorNote | None


def plan_area(
    pack: Pack, run: Snapshot, before: History, area: Area, seed: int, brought: RuleState | None = None
) -> Work[PlannedArea]:
    """Plan the area after those visits. With no legal puzzle, it has one with no steps."""
    arriving = entered(pack, area, before, brought)
    problem = plans.problem_for(pack, run, before, area, *arriving)
    problem, note = yield from plans.fit_length(pack, run, before, problem, seed)
    try:
        puzzle = yield from planning(problem, seed, lenient=True)
        puzzle = yield from adding_other_ways(problem, puzzle, seed)
    except NoPuzzleError:
        puzzle = Puzzle(
            area.id, problem.target, area.tolerance, (), (), (), problem.trace(()), "out_of_reach"
        )
    return PlannedArea(arriving, puzzle, note)


def enter_area(
    pack: Pack,
    run: Snapshot,
    before: History,
    area: Area,
    seed: int,
    brought: RuleState | None = None,
    begun: Job[PlannedArea] | None = None,
) -> HistoryRewrite:
    """Plan and lay out the area after those visits. With no legal puzzle it is entered, and is stuck."""
    arriving, puzzle, note = (begun or Job(plan_area(pack, run, before, area, seed, brought))).outcome()
    visit = first_visit(pack, area, arriving, puzzle, seed, run.ticks, before)
    visit = replace(visit, notes=(replace(note, tick=run.ticks),) if note else (), brought=brought)
    return HistoryRewrite(len(before), (visit,), visit.now.at)


def map_for(pack: Pack, area: Area, seed: int, things: int, mood: Point | None) -> Grid:
    return read_map(area) if area.map else lay_out(pack, area, seed, things, mood)


def first_visit(
    pack: Pack, area: Area, arriving: Arrival, puzzle: Puzzle, seed: int, tick: int, before: History = ()
) -> AreaVisit:
    situation = arriving[0].with_things(puzzle.spawned)
    turn = Turn(situation, arriving[1], {}, (0, 0), tick, meets(pack, situation.things, area.alternatives))
    if earlier := last_time_here(pack, area, before):
        grid, places = as_left(pack, turn, earlier, earlier.now.places, seed)
    else:
        grid, places = (lock_layout.lay_out_with_locks if area.ward else _laid_out)(pack, turn, puzzle, seed)
    turn = replace(turn, places=places, at=centre(grid.start))
    visit = AreaVisit(area.id, seed, with_all_exits(area, grid, turn), puzzle, (turn,), flat=pack.flat)
    return visit.with_way(solution.first_solution(pack, visit))


def with_all_exits(area: Area, grid: Grid, turn: Turn) -> Grid:
    return with_exits(grid, len(area.exits), {cell_of(at) for at in turn.places.values()})


def last_time_here(pack: Pack, area: Area, before: History) -> AreaVisit | None:
    """The latest visit to the place that an area goes back to."""
    same = (visit for visit in reversed(before) if pack.areas[visit.area].home == area.returns_to)
    return next(same, None)


def as_left(
    pack: Pack, turn: Turn, earlier: AreaVisit, places: Mapping[str, Position], seed: int
) -> tuple[Grid, dict[str, Position]]:
    """An earlier visit's map, with those of a turn's things that have `places` standing there."""
    start = centre(earlier.grid.start)
    requests = [
        placement_request(pack, thing, near=start)
        if thing.follows
        else placement_request(pack, thing, places.get(thing.id))
        for thing in on_ground(turn)
    ]
    return place(earlier.grid, requests, start, stream(seed, "placement", earlier.area))


def _laid_out(pack: Pack, turn: Turn, puzzle: Puzzle, seed: int) -> tuple[Grid, dict[str, Position]]:
    area = pack.areas[puzzle.area]
    things = on_ground(turn)
    grid = map_for(pack, area, seed, len(things), puzzle.target)
    start = centre(grid.start)
    requests = [placement_request(pack, thing, near=start if thing.follows else None) for thing in things]
    return place(grid, requests, start, stream(seed, "placement", area.id))
