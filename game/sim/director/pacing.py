"""Build-up, peak and rest: when an event is welcome."""

from typing import Literal

from game.affect.plane import UNIT, Point
from game.pack.model import Pack
from game.sim.clock import TICKS_PER_SECOND, to_ticks
from game.sim.history import AreaVisit, History

Phase = Literal["build-up", "peak", "rest"]

_ROUSING = UNIT * 15 // 100
"""A rise in arousal of this much is a peak, whether the player or an event brought it."""
_PEAK = 4 * TICKS_PER_SECOND
_STRONG = UNIT // 5
"""A change of valence this large is a strong moment."""


def phase(pack: Pack, visit: AreaVisit, tick: int) -> Phase:
    peaks = [move.tick for move in visit.moves if move.after.arousal - move.before.arousal >= _ROUSING]
    if not peaks or pack.director is None or tick - peaks[-1] >= _PEAK + to_ticks(pack.director.rest):
        return "build-up"
    return "peak" if tick - peaks[-1] < _PEAK else "rest"


def against_the_grain(pack: Pack, history: History, tick: int, delta: Point) -> bool:
    """Whether a change goes the other way from a strong moment that has not had time to land."""
    since = tick - to_ticks(pack.director.rest) if pack.director else tick
    lately = (move.delta.valence for visit in history[-2:] for move in visit.moves if move.tick > since)
    return any(abs(valence) >= _STRONG and valence * delta.valence < 0 for valence in lately)


def allows(now: Phase, arousal: int) -> bool:
    """Whether an event may come: none cuts into a peak, and none raises arousal in a rest."""
    return now == "build-up" or (now == "rest" and arousal <= 0)
