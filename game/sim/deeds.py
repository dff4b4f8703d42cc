"""Doing one deed: whether it is allowed, what it changes, and where things stand afterwards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import repeat

from game.affect.plane import UNIT
from game.pack.model import PLAYER, Pack
from game.puzzle.situation import offered_rules, open_rules
from game.puzzle.things import NotApplicableError, Step, Thing, holds
from game.sim import drifting, memory, ways, words
from game.sim.commands import Act, PickUp
from game.sim.events import Acted
from game.sim.story import Beat, Change, Chapter, Happen, Recast, Settled, Story
from game.streams import stream
from game.world import locks
from game.world.grid import Cell, Position, apart, cell_of, centre, flood
from game.world.placement import Want, place
from game.world.terrain import footing


class RefusalError(Exception):
    """A command cannot be obeyed. The message says why, in the player's words."""


def wanders(pack: Pack, thing: Thing) -> bool:
    """Someone who walks about by themselves. Like a follower they are not solid, so they block no way."""
    return pack.items[thing.item].walks and not thing.follows


def _roams(pack: Pack, thing: Thing) -> bool:
    return thing.follows or pack.items[thing.item].walks


def _is_solid(pack: Pack, thing: Thing) -> bool:
    return not pack.items[thing.item].carryable and not _roams(pack, thing)


def open_gates(pack: Pack, chapter: Chapter) -> frozenset[int]:
    now, area = chapter.now, pack.areas[chapter.area]
    return locks.open_gates(pack, area, chapter.grid, now.situation, now.exit_open)


def solids_of(pack: Pack, chapter: Chapter) -> set[Cell]:
    """What is in the way by the chapter's last beat. A lock's thing blocks only while its gate is shut."""
    now, grid = chapter.now, chapter.grid
    things = now.situation.things
    solids = {cell_of(position) for key, position in now.places.items() if _is_solid(pack, things[key])}
    solids.difference_update(gate.post for gate in grid.gates)
    return solids.union(locks.shut_cells(grid, open_gates(pack, chapter)))


def walkable(pack: Pack, chapter: Chapter) -> Collection[Cell]:
    """Where the player could have walked to by the chapter's last beat."""
    return flood(cell_of(chapter.now.at), chapter.grid.ground() - solids_of(pack, chapter))


def standing_room(pack: Pack, chapter: Chapter, at: Position) -> Position:
    """That position, or the nearest one that the player could have walked to by the chapter's last beat."""
    return footing(at, walkable(pack, chapter))


def followers_of(beat: Beat) -> list[str]:
    return [key for key in beat.places if beat.situation.things[key].follows]


def roamers_of(pack: Pack, beat: Beat) -> list[str]:
    """All who may have moved since that beat."""
    return [key for key in beat.places if _roams(pack, beat.situation.things[key])]


def on_ground(beat: Beat) -> list[Thing]:
    return [thing for key, thing in beat.situation.things.items() if key != PLAYER and key not in beat.bag]


def carryable(pack: Pack, beat: Beat, key: str) -> bool:
    return key != PLAYER and pack.items[beat.situation.things[key].item].carryable


def not_in_bag(pack: Pack, beat: Beat, step: Step) -> tuple[str, ...]:
    """What has to be picked up before a step."""
    return tuple(key for key in step.inputs[1:] if key not in beat.bag and carryable(pack, beat, key))


def want(pack: Pack, thing: Thing, at: Position | None = None, near: Position | None = None) -> Want:
    return Want(thing.id, pack.items[thing.item].kinds, _is_solid(pack, thing), at, near, _roams(pack, thing))


def perform(pack: Pack, story: Story, deed: Change, tick: int) -> Beat:
    """The next beat, but for its places and its way, which `settle` decides."""
    last = story[-1].now
    situation = replace(last.situation, affect=drifting.since(pack, last, tick))
    now = Beat(situation, last.bag, last.places, last.at, tick, last.exit_open, last.way, deed)
    if isinstance(deed, Act | Happen):
        return _apply(pack, story, now, deed.step)
    if isinstance(deed, Recast):
        return _recast(pack, now, deed)
    name = words.name_of(pack, deed.thing)
    if isinstance(deed, PickUp):
        if deed.thing not in now.places or not carryable(pack, now, deed.thing):
            raise RefusalError(f"{name} cannot be picked up.")
        return replace(now, bag=(*now.bag, deed.thing), label=f"Pick up {name}")
    if deed.thing not in now.bag:
        raise RefusalError(f"{name} is not in the bag.")
    bag = tuple(key for key in now.bag if key != deed.thing)
    return replace(now, bag=bag, label=f"Drop {name}")


def _apply(pack: Pack, story: Story, now: Beat, step: Step) -> Beat:
    """What the player makes goes in the bag. What an event makes is left lying."""
    chapter, was, by_player = story[-1], now.situation, isinstance(now.deed, Act)
    area = pack.areas[chapter.area]
    allowed = (
        offered_rules(pack, area, was, chapter.on_offer)
        if by_player
        else open_rules(pack, area, was, events=True)
    )
    if all(rule.id != step.rule for rule in allowed):
        raise RefusalError(f"The rule '{step.rule}' is not on offer.")
    try:
        situation = was.after(pack, step)
    except NotApplicableError as error:
        raise RefusalError(f"That cannot be done: {error}.") from None
    if by_player and (missing := not_in_bag(pack, now, step)):
        raise RefusalError(f"That needs {words.listing(pack, missing)} in the bag.")
    rule = pack.rules[step.rule]
    scale = memory.Memory(pack, story, was).scale(rule, step) if pack.memory else UNIT
    situation = replace(situation, affect=was.affect.moved(memory.scaled(rule.affect, scale)))
    beat = replace(
        now,
        situation=memory.with_dearest(pack, story, situation),
        exit_open=now.exit_open or holds(pack, situation.things, area.goals),
        label=words.title(pack, step),
        drifted=None if was.affect == chapter.now.situation.affect else was.affect,
        scale=scale,
    )
    kept = [key for key in now.bag if key in situation.things]
    made = [key for key in step.outputs if by_player and key not in kept and carryable(pack, beat, key)]
    return replace(beat, bag=(*kept, *made))


def _recast(pack: Pack, now: Beat, deed: Recast) -> Beat:
    gone = now.places.keys() & deed.withdrawn
    things = {key: thing for key, thing in now.situation.things.items() if key not in gone}
    situation = replace(now.situation, things=things).with_things(deed.puzzle.spawned)
    return replace(now, situation=situation, label="Another way on")


def settle(
    pack: Pack,
    chapter: Chapter,
    before: Beat,
    beat: Beat,
    formerly: Mapping[str, Position] | None = None,
    shunned: Callable[[Position], bool] | None = None,
) -> Settled:
    """`formerly` is where things were put when the deed was first done, if it is being done again.

    What a new plan brings avoids the `shunned` positions where it can.
    """
    way = ways.way_after(pack, chapter, beat) if beat.step or isinstance(beat.deed, Recast) else before.way
    was, now = before.situation.things, beat.situation.things
    lying = [thing.id for thing in on_ground(beat)]
    if formerly is None and all(
        key in before.places and was[key].follows == now[key].follows for key in lying
    ):
        return Settled({key: before.places[key] for key in lying}, way)
    sites = (
        _far_sites(pack, chapter, before, shunned)
        if isinstance(beat.deed, Recast)
        else repeat(_site(before, beat))
    )
    wants = []
    for thing in on_ground(beat):
        at = before.places.get(thing.id)
        if at is None:
            at = (formerly or {}).get(thing.id)
            wants.append(
                want(
                    pack,
                    thing,
                    at,
                    None if at or _has_a_place(pack, chapter, beat, thing) else next(sites, None),
                )
            )
        elif before.situation.things[thing.id].follows and not thing.follows:
            wants.append(want(pack, thing, near=at))
        else:
            wants.append(want(pack, thing, at))
    rng = stream(chapter.seed, "settle")
    wants = locks.sited(pack, pack.areas[chapter.area], chapter.grid, on_ground(beat), wants, rng)
    grid, places = place(chapter.grid, wants, beat.at, rng)
    return Settled(places, way, None if grid is chapter.grid else grid)


def _has_a_place(pack: Pack, chapter: Chapter, beat: Beat, thing: Thing) -> bool:
    """What a new plan brings goes where the map's legend wants it, even in sight, or to its own region."""
    kinds, ward = pack.items[thing.item].kinds, pack.areas[chapter.area].ward
    beyond = ward is not None and 0 not in ward.homes.get(thing.item, (0,))
    return isinstance(beat.deed, Recast) and (beyond or any(kind in kinds for kind, _ in chapter.grid.legend))


def _far_sites(
    pack: Pack, chapter: Chapter, before: Beat, shunned: Callable[[Position], bool] | None
) -> Iterator[Position]:
    """Free spawn points out of sight, nearest first. None is behind a gate that is shut."""
    grid = chapter.grid
    reached = walkable(pack, chapter) if grid.gates else grid.spawns
    spots = [centre(cell) for cell in grid.spawns if cell in reached]
    free = [at for at in spots if at not in before.places.values() and not (shunned and shunned(at))]
    return iter(sorted(free, key=lambda at: apart(at, before.at)))


def _site(before: Beat, beat: Beat) -> Position:
    """Where new things appear: in place of what was used up, else by what was acted on or the player."""
    inputs = beat.step.inputs if beat.step else ()
    consumed = [key for key in inputs if key not in beat.situation.things]
    return next((before.places[key] for key in (*consumed, *inputs[:1]) if key in before.places), beat.at)


def extended(chapter: Chapter, beat: Beat, settled: Settled) -> Chapter:
    if {thing.id for thing in on_ground(beat)} != settled.places.keys():
        raise RefusalError("It no longer leaves the same things behind.")
    beat = replace(beat, places=settled.places, way=settled.way)
    return replace(chapter, grid=settled.grid or chapter.grid, beats=(*chapter.beats, beat))


def acted(pack: Pack, before: Beat, beat: Beat) -> Acted:
    """The event for a beat whose deed is a rule."""
    assert beat.step is not None
    step, was, now = beat.step, before.situation, beat.situation
    rule = pack.rules[step.rule]
    text = words.rule_prose(pack, rule.text, step, was, now)
    gained = tuple(key for key in beat.bag if key not in before.bag)
    position = before.places.get(step.inputs[0], beat.at)
    return Acted(step, rule.action, text, beat.drifted or was.affect, now.affect, position, gained)
