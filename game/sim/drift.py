"""The affect between turns. It is worked out from the last turn when asked for, so a tick costs nothing."""

from dataclasses import replace
from decimal import Context
from functools import cache, lru_cache

from game.affect.drift import Drift
from game.affect.plane import UNIT, Point
from game.pack.model import Pack
from game.sim.clock import to_ticks
from game.sim.history import AreaVisit, Departure, History, Turn

_BITS = 48


@cache
def _table(half_life: int) -> tuple[int, ...]:
    """What is kept over 1, 2, 4, ... ticks, in fixed point. Decimals give the same digits on any machine."""
    exact = Context(prec=40)
    table = [int(exact.power(2, exact.subtract(_BITS, exact.divide(1, half_life))))]
    while table[-1]:
        table.append(table[-1] ** 2 >> _BITS)
    return tuple(table)


@lru_cache(maxsize=256)
def _keep(half_life: int, ticks: int) -> int:
    table, keep = _table(half_life), 1 << _BITS
    if ticks.bit_length() >= len(table):
        return 0
    for bit in range(ticks.bit_length()):
        if ticks >> bit & 1:
            keep = keep * table[bit] >> _BITS
    return (keep * UNIT + (1 << _BITS - 1)) >> _BITS


def over(pack: Pack, ticks: int) -> Drift | None:
    """The drift over that long, if the pack has any."""
    if pack.drift is None:
        return None
    return Drift(pack.drift.rest, _keep(to_ticks(pack.drift.half_life), max(0, ticks)))


def per_step(pack: Pack, ticks: int) -> Drift | None:
    """What happens between two of the player's rules: the drift over that long, and the fade."""
    drift, fade = over(pack, ticks), pack.fade
    return drift._replace(keep=drift.keep * fade.keep // UNIT) if drift and fade else drift


def drifted(pack: Pack, affect: Point, ticks: int) -> Point:
    drift = over(pack, ticks)
    return affect if drift is None else drift.settled(affect)


def since(pack: Pack, turn: Turn, tick: int) -> Point:
    return drifted(pack, turn.situation.affect, 0 if turn.held else tick - turn.tick)


def affect_at(pack: Pack, history: History, tick: int) -> Point:
    """The affect at any tick of a history."""
    past = (turn for visit in reversed(history) for turn in reversed(visit.beats) if turn.tick <= tick)
    return since(pack, next(past, history[0].beats[0]), tick)


def departed(pack: Pack, visit: AreaVisit, tick: int) -> AreaVisit:
    """The visit as it stands if the player leaves at that tick."""
    return replace(visit, left=Departure(tick, since(pack, visit.now, tick))) if pack.drift else visit
