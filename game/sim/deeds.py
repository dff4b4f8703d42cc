"""Doing one deed: whether it is allowed, what it changes, and where things stand afterwards."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from game.pack.model import PLAYER, Pack
from game.puzzle.situation import offered_rules
from game.puzzle.things import NotApplicableError, Step, Thing, holds
from game.sim import ways, words
from game.sim.commands import Act, Deed, PickUp
from game.sim.events import Acted
from game.sim.story import Beat, Chapter, Settled
from game.streams import stream
from game.world.grid import Cell, Position, cell_of, flood
from game.world.placement import Want, place
from game.world.terrain import footing


class RefusalError(Exception):
    """A command cannot be obeyed. The message says why, in the player's words."""


def _is_solid(pack: Pack, thing: Thing) -> bool:
    return not pack.items[thing.item].carryable and not thing.follows


def solids_of(pack: Pack, beat: Beat) -> list[Cell]:
    things = beat.situation.things
    return [cell_of(position) for key, position in beat.places.items() if _is_solid(pack, things[key])]


def standing_room(pack: Pack, chapter: Chapter, at: Position) -> Position:
    """That position, or the nearest one that the player could have walked to by the chapter's last beat."""
    ground = chapter.grid.ground().difference(solids_of(pack, chapter.now))
    return footing(at, flood(cell_of(chapter.now.at), ground))


def followers_of(beat: Beat) -> list[str]:
    return [key for key in beat.places if beat.situation.things[key].follows]


def on_ground(beat: Beat) -> list[Thing]:
    return [thing for key, thing in beat.situation.things.items() if key != PLAYER and key not in beat.bag]


def carryable(pack: Pack, beat: Beat, key: str) -> bool:
    return key != PLAYER and pack.items[beat.situation.things[key].item].carryable


def not_in_bag(pack: Pack, beat: Beat, step: Step) -> tuple[str, ...]:
    """What has to be picked up before a step."""
    return tuple(key for key in step.inputs[1:] if key not in beat.bag and carryable(pack, beat, key))


def want(pack: Pack, thing: Thing, at: Position | None = None, near: Position | None = None) -> Want:
    return Want(thing.id, pack.items[thing.item].kinds, _is_solid(pack, thing), at, near, thing.follows)


def perform(pack: Pack, chapter: Chapter, deed: Deed) -> Beat:
    """The next beat, but for its places and its way, which `settle` decides."""
    now = chapter.now
    if isinstance(deed, Act):
        return _act(pack, chapter, deed)
    name = words.name_of(pack, deed.thing)
    if isinstance(deed, PickUp):
        if deed.thing not in now.places or not carryable(pack, now, deed.thing):
            raise RefusalError(f"{name} cannot be picked up.")
        return replace(now, bag=(*now.bag, deed.thing), deed=deed, label=f"Pick up {name}")
    if deed.thing not in now.bag:
        raise RefusalError(f"{name} is not in the bag.")
    bag = tuple(key for key in now.bag if key != deed.thing)
    return replace(now, bag=bag, deed=deed, label=f"Drop {name}")


def _act(pack: Pack, chapter: Chapter, deed: Act) -> Beat:
    now, step, area = chapter.now, deed.step, pack.areas[chapter.area]
    if all(rule.id != step.rule for rule in offered_rules(pack, area, now.situation, chapter.puzzle.rules)):
        raise RefusalError(f"The rule '{step.rule}' is not on offer.")
    try:
        situation = now.situation.after(pack, step)
    except NotApplicableError as error:
        raise RefusalError(f"That cannot be done: {error}.") from None
    if missing := not_in_bag(pack, now, step):
        raise RefusalError(f"That needs {words.listing(pack, missing)} in the bag.")
    opened = now.exit_open or holds(pack, situation.things, area.goals)
    beat = replace(now, situation=situation, exit_open=opened, deed=deed, label=words.title(pack, step))
    kept = [key for key in now.bag if key in situation.things]
    made = [key for key in step.outputs if key not in kept and carryable(pack, beat, key)]
    return replace(beat, bag=(*kept, *made))


def settle(
    pack: Pack, chapter: Chapter, before: Beat, beat: Beat, formerly: Mapping[str, Position] | None = None
) -> Settled:
    """`formerly` is where things were put when the deed was first done, if it is being done again."""
    site = _site(before, beat)
    wants = []
    for thing in on_ground(beat):
        at = before.places.get(thing.id)
        if at is None:
            at = (formerly or {}).get(thing.id)
            wants.append(want(pack, thing, at, None if at else site))
        elif before.situation.things[thing.id].follows and not thing.follows:
            wants.append(want(pack, thing, near=at))
        else:
            wants.append(want(pack, thing, at))
    grid, places = place(chapter.grid, wants, beat.at, stream(chapter.seed, "settle"))
    way = ways.way_after(pack, chapter, beat) if isinstance(beat.deed, Act) else before.way
    return Settled(places, way, None if grid is chapter.grid else grid)


def _site(before: Beat, beat: Beat) -> Position:
    """Where new things appear: in place of what was used up, else by what was acted on or the player."""
    inputs = beat.deed.step.inputs if isinstance(beat.deed, Act) else ()
    consumed = [key for key in inputs if key not in beat.situation.things]
    return next((before.places[key] for key in (*consumed, *inputs[:1]) if key in before.places), beat.at)


def extended(chapter: Chapter, beat: Beat, settled: Settled) -> Chapter:
    if {thing.id for thing in on_ground(beat)} != settled.places.keys():
        raise RefusalError("It no longer leaves the same things behind.")
    beat = replace(beat, places=settled.places, way=settled.way)
    return replace(chapter, grid=settled.grid or chapter.grid, beats=(*chapter.beats, beat))


def acted(pack: Pack, before: Beat, beat: Beat) -> Acted:
    """The event for a beat whose deed is a rule."""
    assert isinstance(beat.deed, Act)
    step, was, now = beat.deed.step, before.situation, beat.situation
    text = words.rule_prose(pack, pack.rules[step.rule].text, step, was, now)
    gained = tuple(key for key in beat.bag if key not in before.bag)
    position = before.places.get(step.inputs[0], beat.at)
    return Acted(step, beat.label, text, was.affect, now.affect, position, gained)
