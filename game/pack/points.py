"""Reading points, emotion names, routes and ranges as people type them."""

import re
from collections.abc import Callable
from typing import Any

from game.affect.plane import Point
from game.pack import scalars
from game.pack.diagnostics import Speller, shown
from game.pack.limits import MAX_STEPS, MAX_WAYPOINTS

AXES = ("valence", "arousal")
_UNBRACKETED = re.compile(r"[-+.(\d][-+.,;\d ()]*")
_POINT = "[valence, arousal], such as [0.5, 0.3]"


def point(raw: object, reach: float = 1) -> Point:
    if isinstance(raw, dict):
        raw = _by_axis(raw)
    if not isinstance(raw, list):
        raise scalars.expected(_POINT, raw)
    if len(raw) != len(AXES):
        if len(raw) > len(AXES) and any(
            str(part).strip().split(" ")[0].rstrip(";").isdigit() for part in raw[1:]
        ):
            raise ValueError(f"expected two numbers but found {len(raw)}: {scalars.DECIMAL_COMMA}")
        raise ValueError(f"expected two numbers with a comma between them: {_POINT}")
    return Point.of(scalars.number(raw[0], -reach, reach), scalars.number(raw[1], -reach, reach))


def _by_axis(raw: dict[str, Any]) -> list[Any]:
    for key, value in raw.items():
        if key.isdigit() and value is None:
            raise ValueError(scalars.DECIMAL_COMMA)
        if key not in AXES:
            raise ValueError(Speller().unknown("key", key, AXES))
    if not raw:
        raise scalars.expected(_POINT, None)
    return [raw.get(axis, "0") for axis in AXES]


def feeling(raw: object, emotion: Callable[[str], Point]) -> Point:
    """A point, or the name of an emotion."""
    if isinstance(raw, list) and len(raw) == 1:
        raw = raw[0]
    if isinstance(raw, str) and not _UNBRACKETED.fullmatch(raw):
        return emotion(raw)
    return point(raw)


def waypoints(raw: object) -> list[Any]:
    """A list of points or emotions still to be read, given such a list or just one of them."""
    if not isinstance(raw, list) or (raw and scalars.as_number(raw[0]) is not None):
        return [raw]
    if not raw:
        raise ValueError("this list is empty; give at least one point or emotion")
    if len(raw) > MAX_WAYPOINTS:
        raise ValueError(f"this is over the limit of {MAX_WAYPOINTS} points; remove some")
    return raw


def span(raw: object) -> tuple[int, int]:
    """Read a range, [fewest, most]. One number means exactly that many."""
    ends = raw if isinstance(raw, list) else [raw]
    if len(ends) not in (1, 2) or (not isinstance(raw, list) and scalars.as_number(raw) is None):
        raise scalars.expected("a whole number, or [fewest, most] such as [2, 5]", raw)
    low, high = scalars.whole(ends[0]), scalars.whole(ends[-1])
    if low > high:
        raise ValueError(f"the smaller number goes first; write [{shown(high)}, {shown(low)}]")
    if high == 0:
        raise ValueError("0 leaves no room for a puzzle; allow at least 1")
    return low, high


def steps(raw: object) -> tuple[int, int]:
    low, high = span(raw)
    if high > MAX_STEPS:
        raise ValueError(f"{shown(high)} is over the limit of {MAX_STEPS} steps; use {MAX_STEPS} or fewer")
    return low, high
