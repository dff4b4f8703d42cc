"""Parsing numbers, times and scales as people type them. Each parser raises ValueError with the cause."""

import math
import re
from typing import NamedTuple

from game.pack.diagnostics import shown
from game.pack.scalars import as_number

_BOUND = r"[-+−–]?\d+(?:[.,]\d+)?"
_TO = r"\s*(?:\.{2,3}|to|[-–—])\s*"
_ALONE = r"(?<![\w./+−–-]){}(?![\w/:–-])"  # so that a date is not a range
RANGE = _ALONE.format(_BOUND + _TO + _BOUND)
_BOUNDS = re.compile(_ALONE.format(f"({_BOUND}){_TO}({_BOUND})"), re.IGNORECASE)
_CLOCK = re.compile(r"(?:(\d{1,4}):(?=[0-5]?\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)")
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_UNITS = {
    0.001: ("ms", "msec", "millis", "millisecond", "milliseconds"),
    1.0: ("s", "sec", "secs", "second", "seconds"),
    60.0: ("m", "min", "mins", "minute", "minutes"),
    1 / 60: ("tick", "ticks"),
}


class Scale(NamedTuple):
    """A rating scale, from most unpleasant or still to most pleasant or aroused."""

    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.low:g}..{self.high:g}"

    def on_plane(self, value: float) -> float:
        if not self.low <= value <= self.high:
            raise ValueError(f"{value:g} is outside the scale {self}")
        return 2 * (value - self.low) / (self.high - self.low) - 1


PLANE = Scale(-1, 1)


def number(cell: str) -> float:
    value = as_number(cell.replace(",", "."))
    if value is None or not math.isfinite(value):
        raise ValueError(f"expected a number, but found '{shown(cell)}'" if cell else "the cell is empty")
    return value


def decimal_mark(cell: str) -> str | None:
    return next((mark for mark in ",." if mark in cell), None)


def may_be_thousands(cell: str) -> bool:
    return _GROUPED.fullmatch(cell) is not None


def scales_in(text: str) -> list[Scale]:
    """Each range in the text, written like 1-9, 1..9 or -4 to 4."""
    scales = [Scale(number(low), number(high)) for low, high in _BOUNDS.findall(text)]
    for scale in scales:
        if scale.low >= scale.high:
            raise ValueError(f"the scale {scale} must run from low to high")
    return scales


def words(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", cell.casefold())


def time_unit(heading: str) -> float | None:
    """The length in seconds of the time unit that a heading names, if it names one."""
    said = words(heading)
    return next((unit for unit, names in _UNITS.items() if any(name in said for name in names)), None)


def seconds(cell: str, unit: float) -> float:
    """Parse a time, written as a count of units, mm:ss or h:mm:ss."""
    if clock := _CLOCK.fullmatch(cell):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + number(clock[3])
    try:
        value = number(cell)
    except ValueError:
        raise ValueError(f"expected seconds or mm:ss, but found '{shown(cell)}'") from None
    if value < 0:
        raise ValueError(f"{shown(cell)} is before the recording begins")
    return value * unit
