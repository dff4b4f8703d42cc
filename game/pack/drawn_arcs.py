"""A drawn arc has no name in the pack. It is one string that holds its points, as `calm, (0.5, 0.3), sad`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from game.affect.names import FEELINGS
from game.affect.plane import Point
from game.encoding import folded
from game.pack import points, scalars
from game.pack.diagnostics import Speller, shown
from game.pack.limits import MAX_WAYPOINTS

Waypoint = Point | str
"""A point, or the name of an emotion."""

_BETWEEN_POINTS = re.compile(r"[][(){};|\"'\n→；（）]|[-=]*>")
_COMMA = re.compile("[,，、]")
_JOINING = ("to", "then", "and", "-")


def spelled(waypoints: Sequence[Waypoint]) -> str:
    """The arc that passes through these. No point loses any precision."""
    return ", ".join(it if isinstance(it, str) else "({:g}, {:g})".format(*it.floats()) for it in waypoints)


def arc_from_list(raw: object) -> str:
    """The arc for a list of points and emotion names, as YAML gives it. Raises ValueError with the cause.

    The names are not checked here, as they depend on the pack: see `game.pack.load.require_known`.
    """
    listed = points.waypoints(_as_text(raw))
    arc = spelled([scalars.name(it).strip() if isinstance(it, str) else points.point(it) for it in listed])
    return arc if "," in arc else f"[{arc}]"  # one bare word might be the name of an arc


def _as_text(raw: object) -> object:
    if isinstance(raw, list | tuple):
        return [_as_text(it) for it in raw]
    if isinstance(raw, dict):
        return {str(key): _as_text(it) for key, it in raw.items()}
    return None if raw is None else str(raw)


def read(text: str, emotions: Mapping[str, Point]) -> list[Waypoint]:
    """The points and emotions in a text, however it is punctuated. Raises ValueError with the cause."""
    known = {folded(name): name for name in (*emotions, *FEELINGS, *emotions)}
    found: list[Waypoint] = []
    for part in _BETWEEN_POINTS.split(text):
        for numeric, group in groupby(_words(part, known), lambda it: scalars.as_number(it) is not None):
            words = list(group)
            found += _paired(words) if numeric else _named(words, known)
    if not found:
        raise ValueError("it has no point or emotion")
    if len(found) > MAX_WAYPOINTS:
        raise ValueError(f"it has {len(found)} points, and the limit is {MAX_WAYPOINTS}")
    return found


def shape_of(text: str, emotions: Mapping[str, Point]) -> tuple[Point, ...]:
    known = {**FEELINGS, **emotions}
    return tuple(known[it] if isinstance(it, str) else it for it in read(text, emotions))


def _words(part: str, known: Mapping[str, str]) -> Iterator[str]:
    for phrase in _COMMA.split(part):
        yield from [phrase.strip()] if folded(phrase.strip()) in known else phrase.split()


def _named(words: Sequence[str], known: Mapping[str, str]) -> list[Waypoint]:
    for word in words:
        if folded(word) not in known and word.lower() not in _JOINING:
            if re.match(r"[-+.]*\d", word):
                raise ValueError(f"'{shown(word)}' is not a number")
            raise ValueError(Speller().unknown("emotion", word, list(known.values())))
    return [known[folded(word)] for word in words if folded(word) in known]


def _paired(numbers: Sequence[str]) -> list[Waypoint]:
    if any(
        whole.lstrip("+-") == "0" and re.fullmatch(r"[2-9]|\d\d+", part) for whole, part in pairwise(numbers)
    ):
        raise ValueError(scalars.DECIMAL_COMMA)
    if len(numbers) % 2:
        raise ValueError(
            f"a point is two numbers, valence and arousal, but {shown(numbers[-1])} is left over"
        )
    return [points.point(list(pair)) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
