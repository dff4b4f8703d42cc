"""An endless journey under changed content. Land and actions stay, and the feelings are scored again."""

from dataclasses import replace

from game.affect.plane import Point
from game.pack.model import Pack
from game.puzzle.puzzle import Puzzle
from game.sim import actions, drift, solution
from game.sim.decision_records import HistoryRewrite
from game.sim.endless.crossing import with_gates
from game.sim.history import AreaVisit, History, Snapshot, Solution, Turn
from game.sim.rescore import felt_after
from game.sim.revision import with_affect


def rescored(pack: Pack, old: Snapshot) -> HistoryRewrite:
    history: History = ()
    emptied = 0
    for visit in old.story:
        if not _fits(pack, visit):
            visit, emptied = _emptied(pack, visit), emptied + 1
        history += (_rescored(pack, visit, history[-1].reached if history else pack.start),)
    at = old.motion.position
    if not _fits(pack, old.story[-1]) and history[-1].grid.edges:
        history = (*history[:-1], with_gates(pack, old.seed, history[:-1], history[-1]))
        at = actions.standing_room(pack, history[-1], at)
    note = f"Stretches that used something which the pack no longer has are now empty: {emptied}."
    return HistoryRewrite(0, history, at, note if emptied else None)


def _fits(pack: Pack, visit: AreaVisit) -> bool:
    steps = [step for plan in visit.plans for step in plan.steps]
    steps += [step for turn in visit.beats for step in (*turn.way.steps, turn.step) if step]
    things = (thing for turn in visit.beats for thing in turn.situation.things.values())
    return (
        visit.area in pack.areas
        and all(step.rule in pack.rules for step in steps)
        and all(thing.item in pack.items for thing in things)
    )


def _emptied(pack: Pack, visit: AreaVisit) -> AreaVisit:
    """The visit with only its land, and the player with whatever of their bag still exists."""
    area, now = pack.areas.get(visit.area) or pack.areas_from(None)[0], visit.now
    lying = {thing.id for thing in actions.on_ground(now)}
    things = {k: t for k, t in now.situation.things.items() if t.item in pack.items and k not in lying}
    bag = tuple(key for key in now.bag if key in things)
    turn = Turn(replace(now.situation, things=things), bag, {}, now.at, now.tick, True, Solution())
    nothing = Puzzle(area.id, None, area.tolerance, (), (), (), (now.situation.affect,), "hit")
    return replace(visit, area=area.id, puzzle=nothing, beats=(turn,), notes=())


def _rescored(pack: Pack, visit: AreaVisit, affect: Point) -> AreaVisit:
    turns: list[Turn] = []
    for turn in visit.beats:
        turn = felt_after(pack, turns[-1], turn, turn.scale) if turns else with_affect(turn, affect)
        # Undo and Rewind lead to any turn, so each must know whether its way on still works.
        so_far = replace(visit, beats=(*turns, turn))
        turns.append(replace(turn, way=solution.solution_from(pack, so_far, turn, turn.way.steps, {})))
    redone = replace(visit, beats=tuple(turns), left=None)
    return drift.departed(pack, redone, visit.left.tick) if visit.left else redone
