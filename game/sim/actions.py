"""Doing one action: whether it is allowed, what it changes, and where things stand afterwards."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import repeat

from game.affect.plane import UNIT, Point
from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER
from game.rules.apply import NotApplicableError, Step, Thing, blocking, meets, rule_of
from game.rules.state import after_fade, offered_rules, open_rules
from game.rules.text import TextContext
from game.sim import drift, memory, solution
from game.sim.commands import Act, PickUp
from game.sim.decision_records import PlacementDecision
from game.sim.endless.gates import blocked_cells
from game.sim.events import Acted
from game.sim.history import Action, AreaVisit, History, Replan, TriggeredEvent, Turn
from game.sim.text import listing, name_of, of_step, title
from game.streams import stream
from game.world import locks
from game.world.grid import Cell, Position, cell_of, centre, flood, squared_gap
from game.world.placement import PlacementRequest, place
from game.world.terrain import nearest_fit


class RefusalError(Exception):
    """A command cannot be obeyed. The message says why, in the player's words."""


def wanders(pack: Pack, thing: Thing) -> bool:
    """Whether a thing walks about by itself. Like a follower it is not solid, so it blocks no way."""
    return pack.items[thing.item].walks and not thing.follows


def _roams(pack: Pack, thing: Thing) -> bool:
    return thing.follows or pack.items[thing.item].walks


def _is_solid(pack: Pack, thing: Thing, flat: Collection[str]) -> bool:
    return not (pack.items[thing.item].carryable or _roams(pack, thing) or thing.item in flat)


def open_gates(pack: Pack, visit: AreaVisit) -> frozenset[int]:
    now, area = visit.now, pack.areas[visit.area]
    return locks.open_gates(pack, area, visit.grid, now.situation, now.exit_open)


def solids_of(pack: Pack, visit: AreaVisit) -> set[Cell]:
    """The blocked cells as of the last turn. A lock's thing blocks only while its gate is shut."""
    now, grid = visit.now, visit.grid
    things = now.situation.things
    solids = {
        cell_of(position) for key, position in now.places.items() if _is_solid(pack, things[key], visit.flat)
    }
    solids.difference_update(gate.post for gate in (*grid.gates, *grid.edge_gates.values()))
    return solids.union(locks.shut_cells(grid, open_gates(pack, visit)), blocked_cells(pack, visit))


def walkable(pack: Pack, visit: AreaVisit) -> Collection[Cell]:
    """Where the player could have walked to by the visit's last turn."""
    return flood(cell_of(visit.now.at), visit.grid.ground() - solids_of(pack, visit))


def standing_room(pack: Pack, visit: AreaVisit, at: Position) -> Position:
    """That position, or the nearest one that the player could have walked to by the visit's last turn."""
    return nearest_fit(at, walkable(pack, visit))


def followers_of(turn: Turn) -> list[str]:
    return [key for key in turn.places if turn.situation.things[key].follows]


def roamers_of(pack: Pack, turn: Turn) -> list[str]:
    """All who may have moved since that turn."""
    return [key for key in turn.places if _roams(pack, turn.situation.things[key])]


def on_ground(turn: Turn) -> list[Thing]:
    return [thing for key, thing in turn.situation.things.items() if key != PLAYER and key not in turn.bag]


def carryable(pack: Pack, turn: Turn, key: str) -> bool:
    return key != PLAYER and pack.items[turn.situation.things[key].item].carryable


def not_in_bag(pack: Pack, turn: Turn, step: Step) -> tuple[str, ...]:
    """What has to be picked up before a step."""
    return tuple(key for key in step.inputs[1:] if key not in turn.bag and carryable(pack, turn, key))


def in_the_way(pack: Pack, turn: Turn, step: Step) -> list[str]:
    """What has to be put down before a step, by its rule's `unless`."""
    return [key for key in blocking(pack, turn.situation.things, step, turn.bag) if key in turn.bag]


def placement_request(
    pack: Pack, thing: Thing, at: Position | None = None, near: Position | None = None
) -> PlacementRequest:
    return PlacementRequest(
        thing.id,
        pack.items[thing.item].kinds,
        _is_solid(pack, thing, pack.flat),
        at,
        near,
        _roams(pack, thing),
    )


def perform(pack: Pack, history: History, action: Action, tick: int) -> Turn:
    """The turn that an action leads to, less its places and solution, which `place_things` decides."""
    last = history[-1].now
    situation = replace(last.situation, affect=drift.since(pack, last, tick))
    now = Turn(
        situation, last.bag, last.places, last.at, tick, last.exit_open, last.way, action, lag=last.lag
    )
    if isinstance(action, Act | TriggeredEvent):
        return _apply(pack, history, now, action.step)
    if isinstance(action, Replan):
        return _recast(pack, now, action)
    name = name_of(pack, action.thing)
    if isinstance(action, PickUp):
        if action.thing not in now.places or not carryable(pack, now, action.thing):
            raise RefusalError(f"{name} cannot be picked up.")
        return replace(now, bag=(*now.bag, action.thing), label=f"Pick up {name}")
    if action.thing not in now.bag:
        raise RefusalError(f"{name} is not in the bag.")
    if pack.items[now.situation.things[action.thing].item].kept:
        raise RefusalError(f"{name} cannot be put down.")
    bag = tuple(key for key in now.bag if key != action.thing)
    return replace(now, bag=bag, label=f"Drop {name}")


def _apply(pack: Pack, history: History, now: Turn, step: Step) -> Turn:
    """Apply a rule. What the player makes goes in the bag, and what an event makes is left lying."""
    visit, was, by_player = history[-1], now.situation, isinstance(now.deed, Act)
    area = pack.areas[visit.area]
    allowed = (
        offered_rules(pack, area, was, visit.on_offer, step.rule)
        if by_player
        else open_rules(pack, area, was, events=True, only=step.rule)
    )
    if (rule := next((rule for rule in allowed if rule.outcome == step.outcome), None)) is None:
        raise RefusalError(f"The rule '{step.key}' is not on offer.")
    try:
        situation = was.after(pack, step, now.bag)
    except NotApplicableError as error:
        raise RefusalError(f"That cannot be done: {error}.") from None
    if by_player and (missing := not_in_bag(pack, now, step)):
        raise RefusalError(f"That needs {listing(pack, missing)} in the bag.")
    scale = memory.Memory(pack, history, was).scale(rule, step) if pack.memory else UNIT
    affect, drifted = felt(pack, rule, visit.now, was.affect, scale)
    situation = replace(situation, affect=affect)
    turn = replace(
        now,
        situation=memory.with_dearest(pack, history, situation),
        exit_open=now.exit_open or meets(pack, situation.things, area.alternatives),
        label=title(pack, step),
        drifted=drifted,
        scale=scale,
    )
    kept = [key for key in now.bag if key in situation.things]
    made = [key for key in step.outputs if by_player and key not in kept and carryable(pack, turn, key)]
    return replace(turn, bag=(*kept, *made))


def felt(pack: Pack, rule: Rule, last: Turn, affect: Point, scale: int) -> tuple[Point, Point | None]:
    """The affect after a rule, and `Turn.drifted`."""
    before = after_fade(pack, rule, affect)
    return before.moved(
        memory.scaled(rule.affect, scale)
    ), None if before == last.situation.affect else before


def _recast(pack: Pack, now: Turn, action: Replan) -> Turn:
    gone = now.places.keys() & action.withdrawn
    things = {key: thing for key, thing in now.situation.things.items() if key not in gone}
    situation = replace(now.situation, things=things).with_things(action.puzzle.spawned)
    return replace(now, situation=situation, label="Another way on")


def place_things(
    pack: Pack,
    visit: AreaVisit,
    before: Turn,
    turn: Turn,
    formerly: Mapping[str, Position] | None = None,
    shunned: Callable[[Position], bool] | None = None,
) -> PlacementDecision:
    """Decide where things stand after an action, and the solution from there.

    `formerly` is where they stood when it was first done, if it is being done again. What a new plan brings
    avoids the `shunned` positions where it can.
    """
    replanned = isinstance(turn.deed, Replan)
    way = solution.solution_after(pack, visit, turn) if turn.step or replanned else before.way
    held = turn.exit_open and pack.drift is not None
    was, now = before.situation.things, turn.situation.things
    lying = [thing.id for thing in on_ground(turn)]
    if formerly is None and all(
        key in before.places and was[key].follows == now[key].follows for key in lying
    ):
        return PlacementDecision({key: before.places[key] for key in lying}, way, held=held)
    sites = _far_sites(pack, visit, before, shunned) if replanned else repeat(_site(before, turn))
    requests = []
    for thing in on_ground(turn):
        at = before.places.get(thing.id)
        if at is None:
            at = (formerly or {}).get(thing.id)
            near = None if at or _has_a_place(pack, visit, turn, thing) else next(sites, None)
            requests.append(placement_request(pack, thing, at, near))
        elif before.situation.things[thing.id].follows and not thing.follows:
            requests.append(placement_request(pack, thing, near=at))
        else:
            requests.append(placement_request(pack, thing, at))
    rng = stream(visit.seed, "settle")
    requests = locks.assign_regions(pack, pack.areas[visit.area], visit.grid, on_ground(turn), requests, rng)
    grid, places = place(visit.grid, requests, turn.at, rng)
    return PlacementDecision(places, way, None if grid is visit.grid else grid, held=held)


def _has_a_place(pack: Pack, visit: AreaVisit, turn: Turn, thing: Thing) -> bool:
    """Whether a new plan's thing belongs at a letter of the map or in a region, even if that is in sight."""
    kinds, graph = pack.items[thing.item].kinds, pack.areas[visit.area].ward
    beyond = graph is not None and 0 not in graph.homes.get(thing.item, (0,))
    return isinstance(turn.deed, Replan) and (beyond or any(kind in kinds for kind, _ in visit.grid.legend))


def _far_sites(
    pack: Pack, visit: AreaVisit, before: Turn, shunned: Callable[[Position], bool] | None
) -> Iterator[Position]:
    """Free spawn points out of sight, nearest first. None is behind a gate that is shut."""
    grid = visit.grid
    reached = walkable(pack, visit) if grid.gates else grid.spawns
    spots = [centre(cell) for cell in grid.spawns if cell in reached]
    free = [at for at in spots if at not in before.places.values() and not (shunned and shunned(at))]
    return iter(sorted(free, key=lambda at: squared_gap(at, before.at)))


def _site(before: Turn, turn: Turn) -> Position:
    """Where new things appear: in place of what was used up, else by what was acted on or the player."""
    inputs = turn.step.inputs if turn.step else ()
    consumed = [key for key in inputs if key not in turn.situation.things]
    return next((before.places[key] for key in (*consumed, *inputs[:1]) if key in before.places), turn.at)


def with_turn(visit: AreaVisit, turn: Turn, settled: PlacementDecision) -> AreaVisit:
    if {thing.id for thing in on_ground(turn)} != settled.places.keys():
        raise RefusalError("It no longer leaves the same things behind.")
    turn = replace(turn, places=settled.places, way=settled.way, held=settled.held)
    return replace(visit, grid=settled.grid or visit.grid, beats=(*visit.beats, turn))


def acted_event(context: TextContext, before: Turn, turn: Turn) -> Acted:
    """The event for a turn whose action is a rule."""
    assert turn.step is not None
    step, was, now = turn.step, before.situation, turn.situation
    rule = rule_of(context.pack, step)
    text = of_step(context, step, was, now).of(rule.text)
    gained = tuple(key for key in turn.bag if key not in before.bag)
    position = before.places.get(step.inputs[0], turn.at)
    return Acted(
        step, rule.action, text, turn.drifted or was.affect, now.affect, position, gained, rule.feeling
    )
