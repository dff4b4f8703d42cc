"""An area's exits in play: which are open, which a hint leads to, and what to take through it."""

from dataclasses import replace

from game.pack.locks.world import was_used
from game.pack.model import Area, Pack
from game.pack.routes import AreaExit
from game.pack.terms import PLAYER, Goal, Term, joined
from game.puzzle.search import chosen_exit
from game.rules.apply import at_hand, for_every_open_exit, shortfall, to_fetch
from game.sim.endless.chunk_visit import exits_for
from game.sim.history import AreaVisit, Turn
from game.world.grid import Cell


def aim_of(pack: Pack, visit: AreaVisit, turn: Turn | None = None) -> Area:
    """The area with what is left to do as of a turn, by default the last. A goal once met stays met."""
    area, turn = pack.areas[visit.area], turn or visit.now
    if site := visit.site:
        exits = exits_for(pack, None if site.key and was_used(site.key, turn.situation.done) else site.key)
    else:
        exits = tuple(way for way in area.exits if way.to not in visit.shunned)
    if exits and exits != area.exits:
        area = replace(area, exits=exits)
    area = for_every_open_exit(pack, turn.situation.things, area.wanting(visit.plan.wants))
    return replace(area, goals=(Term(PLAYER),), parts=()) if turn.exit_open else area


def exits_of(pack: Pack, visit: AreaVisit) -> dict[Cell, AreaExit]:
    return dict(zip(visit.grid.exits, pack.areas[visit.area].exits, strict=False))


def open_exits(pack: Pack, visit: AreaVisit) -> dict[Cell, AreaExit]:
    now = visit.now
    if not now.exit_open:
        return {}
    near = at_hand(pack, now.situation.things, now.bag)
    return {cell: way for cell, way in exits_of(pack, visit).items() if not shortfall(pack, near, way.when)}


def _within_reach(pack: Pack, visit: AreaVisit) -> list[AreaExit]:
    """The exits whose `when` holds, or will once something is picked up."""
    things = visit.now.situation.things
    return [way for way in aim_of(pack, visit).exits if not shortfall(pack, things, way.when)]


def way_on(pack: Pack, visit: AreaVisit, seed: int) -> AreaExit | None:
    """The exit that a hint or a bot heads for."""
    wants, things = dict(visit.plan.wants), visit.now.situation.things
    ways = [way._replace(wants=wants.get(way.to or "", ())) for way in _within_reach(pack, visit)]
    return chosen_exit(pack, things, ways, seed, visit.area) if ways else None


def for_later(pack: Pack, visit: AreaVisit) -> Goal:
    """What later areas need, beyond the exits that the player may be about to take."""
    if not visit.plan.wants:
        return ()
    ways = aim_of(pack, visit).exits
    return joined(*(way.wants for way in (_within_reach(pack, visit) if ways[1:] else ways)))


def to_take(pack: Pack, visit: AreaVisit, seed: int) -> list[str]:
    """What to pick up before leaving: for the exit, for a later area, or as a rewind found."""
    now, way = visit.now, way_on(pack, visit, seed)
    wanted = joined(way.when if way else (), for_later(pack, visit))
    fetched = to_fetch(pack, now.situation.things, now.bag, wanted)
    return [key for key in dict.fromkeys((*visit.take, *fetched)) if key in now.places]


def signpost(pack: Pack, visit: AreaVisit, way: AreaExit) -> str:
    if len(pack.areas[visit.area].exits) == 1 and not way.name:
        return "The way on"
    return way.name or (pack.areas[way.to].name if way.to else "The end")
