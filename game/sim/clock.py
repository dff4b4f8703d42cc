"""Time in the story: the hour and the weather. Both follow from the tick, so neither is stored."""

from functools import lru_cache

from game.pack.model import Area, Pack
from game.pack.terms import Weather
from game.sim.history import AreaVisit
from game.streams import stream

TICKS_PER_SECOND = 60
_DAY = 24 * 60
_SPELL = 25 * TICKS_PER_SECOND


def to_ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def _minutes_until(start: float, hour: float) -> int:
    return round((hour - start) * 60) % _DAY


def _minutes_passed(pack: Pack, tick: int) -> int:
    assert pack.clock is not None
    passed = tick * 60 // to_ticks(pack.clock.seconds_per_hour)
    stop = pack.clock.stop
    return passed if stop is None else min(passed, _minutes_until(pack.clock.start, stop))


def time_of_day(pack: Pack, tick: int) -> tuple[int, int] | None:
    """Hour and minute, if the pack has a clock."""
    if pack.clock is None:
        return None
    return divmod((round(pack.clock.start * 60) + _minutes_passed(pack, tick)) % _DAY, 60)


def has_struck(pack: Pack, hour: float, tick: int) -> bool:
    """Whether the clock has come to that hour since the story began."""
    return pack.clock is not None and _minutes_passed(pack, tick) >= _minutes_until(pack.clock.start, hour)


def weather(area: Area, visit: AreaVisit, tick: int) -> Weather:
    spell = (tick - visit.beats[0].tick) // _SPELL
    return "clear" if area.weather == "clear" or _is_clear(visit.seed, area.id, spell) else area.weather


@lru_cache(maxsize=8)
def _is_clear(seed: int, area: str, spell: int) -> bool:
    return spell > 0 and stream(seed, "weather", area, spell).randrange(3) == 0
