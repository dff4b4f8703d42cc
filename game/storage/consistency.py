"""Checking that a stored history agrees with itself and its pack. Each check returns the flaw, or None."""

from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.puzzle.puzzle import Puzzle
from game.rules.apply import item_of
from game.sim.actions import on_ground
from game.sim.decision_records import DirectorDecision
from game.sim.history import AreaVisit, History, Replan, Snapshot
from game.world.grid import Position, cell_of


def history_flaw(history: History, at: Position, pack: Pack | None) -> str | None:
    """How a stored story contradicts itself, or the pack that it was played with, if it does."""
    for visit in history:
        if (visit.site is None) != (history[0].site is None):
            return "only some of its places are stretches"
        if found := _inner_flaw(visit) or (pack and _outer_flaw(visit, pack)):
            return f"in '{visit.area}', {found}"
    return "the player is off the map" if history[-1].grid.tile(*cell_of(at)).solid else None


def snapshot_flaw(run: Snapshot, pack: Pack | None) -> str | None:
    if pack and run.arc is not None and not pack.has_arc(run.arc):
        return f"the arc '{run.arc}' is not in its pack"
    sites = [visit.site for visit in run.story if visit.site]
    if {site.at for site in sites} - {at for site in sites for at, _ in site.grown}:
        return "a stretch has no land"
    return history_flaw(run.story, run.motion.position, pack)


def decision_flaw(decision: DirectorDecision, pack: Pack) -> str | None:
    ways = [way for way in (decision.way, decision.settled and decision.settled.way) if way]
    plans = [decision.deed.puzzle] if isinstance(decision.deed, Replan) else []
    steps = [*(step for way in ways for step in way.steps), *(step for plan in plans for step in plan.steps)]
    unknown = [step.rule for step in steps if step.rule not in pack.rules]
    unknown += [thing.item for plan in plans for thing in plan.spawned if thing.item not in pack.items]
    if unknown:
        return f"'{unknown[0]}' is not in its pack"
    return _puzzle_flaw(plans[0], plans[0].area) if plans else None


def _puzzle_flaw(puzzle: Puzzle, area: str) -> str | None:
    count = len(puzzle.steps)
    if puzzle.area != area or len(puzzle.needs) != count or len(puzzle.trace) != count + 1:
        return "the puzzle's parts do not agree"
    if any(not 0 <= need < index for index, needs in enumerate(puzzle.needs) for need in needs):
        return "the puzzle is not a tree"
    if not all(thing.id.rpartition("#")[2].isdecimal() for thing in puzzle.spawned):
        return "a spawned thing has no number"
    return None


def _inner_flaw(visit: AreaVisit) -> str | None:
    ground = visit.grid.ground().union(visit.grid.exits)
    for puzzle in visit.plans:
        if found := _puzzle_flaw(puzzle, visit.area):
            return found
    for index, turn in enumerate(visit.beats):
        things = turn.situation.things
        if PLAYER not in things or any(key != t.id or item_of(key) != t.item for key, t in things.items()):
            return "things and their ids do not agree"
        if (
            not things.keys() >= set(turn.bag)
            or {thing.id for thing in on_ground(turn)} != turn.places.keys()
        ):
            return "a thing is neither in the bag nor on the ground"
        if (turn.deed is None) != (index == 0):
            return "an action is missing"
        if cell_of(turn.at) not in ground:
            return "the player is off the map"
    return None


def _outer_flaw(visit: AreaVisit, pack: Pack) -> str | None:
    steps = [step for plan in visit.plans for step in plan.steps]
    steps += [step for turn in visit.beats for step in turn.way.steps]
    unknown = [
        *({visit.area} - pack.areas.keys()),
        *(step.rule for step in steps if step.rule not in pack.rules),
        *(t.item for turn in visit.beats for t in turn.situation.things.values() if t.item not in pack.items),
    ]
    unknown += [
        term.kind
        for it in visit.plans
        for _, goal in it.wants
        for term in goal
        if term.kind not in pack.items
    ]
    return f"'{unknown[0]}' is not in its pack" if unknown else None
