"""Keeping a saved history as it was played, when changed content no longer lets it be done again."""

from dataclasses import replace

from game.pack.model import Pack
from game.rules.apply import meets
from game.sim import actions, rescore, solution
from game.sim.area_setup import with_all_exits
from game.sim.decision_records import HistoryRewrite
from game.sim.history import AreaVisit, Replan, Snapshot, Turn
from game.streams import stream
from game.world.placement import place


def salvaged(pack: Pack, run: Snapshot, cut_short: HistoryRewrite) -> HistoryRewrite:
    """Every visit whose area remains. Stopping at an action that no longer applies would lose the rest."""
    history = tuple(_visit(pack, run, visit) for visit in run.story if visit.area in pack.areas)
    if not history:
        return cut_short
    at = run.motion.position if run.story[-1].area in pack.areas else history[-1].now.at
    at = actions.standing_room(pack, history[-1], at)
    return HistoryRewrite(0, history, at, cut_short.note)


def _visit(pack: Pack, run: Snapshot, old: AreaVisit) -> AreaVisit:
    """The visit as it was played, less the things whose items are gone."""
    arc = run.arc if pack.has_arc(run.arc) else None
    spawned = tuple(thing for thing in old.puzzle.spawned if thing.item in pack.items)
    puzzle = rescore.retargeted(
        pack, arc, replace(old.puzzle, spawned=spawned), old.planned[0], old.now.situation.passed
    )
    visit = replace(old, puzzle=puzzle, beats=(), take=(), shed=(), flat=pack.flat)
    for turn in old.beats:
        if isinstance(turn.deed, Replan):
            plan = rescore.retargeted(
                pack, arc, turn.deed.puzzle, turn.situation.affect, turn.situation.passed
            )
            turn = replace(turn, deed=replace(turn.deed, puzzle=plan))
        visit = _with_turn(pack, visit, turn)
    return visit


def _with_turn(pack: Pack, visit: AreaVisit, old: Turn) -> AreaVisit:
    things = {key: thing for key, thing in old.situation.things.items() if thing.item in pack.items}
    bag = tuple(key for key in old.bag if key in things)
    turn = replace(old, situation=replace(old.situation, things=things), bag=bag)
    requests = [
        actions.placement_request(pack, thing, old.places[thing.id]) for thing in actions.on_ground(turn)
    ]
    grid, places = place(visit.grid, requests, turn.at, stream(visit.seed, "settle"))
    opened = turn.exit_open or meets(pack, things, pack.areas[visit.area].alternatives)
    turn = replace(turn, places=places, exit_open=opened)
    grid = with_all_exits(pack.areas[visit.area], grid, turn)
    turn = replace(turn, way=solution.solution_from(pack, visit, turn, old.way.steps, {}))
    return replace(visit, grid=grid, beats=(*visit.beats, turn))
