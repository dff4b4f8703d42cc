"""Parts of a loaded pack as the plain values that would be written for them."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from game.affect.plane import Point
from game.pack.terms import Add, Comparison, Term, Written


def point_to_yaml(point: Point) -> list[float]:
    """A point as a YAML list, with whole numbers as integers, as people write them."""
    return [int(part) if part.is_integer() else part for part in point.floats()]


def terms_to_yaml(terms: Iterable[Term], *, counts: bool = True) -> list[Any]:
    written: list[Any] = []
    for (kind, props), run in groupby(terms):
        count, values = len(list(run)) if counts else 1, {name: _value(it) for name, it in props}
        if values:
            written.append({kind: values, **({"count": count} if count > 1 else {})})
        else:
            written.append({kind: count} if count > 1 else kind)
    return written


def _value(value: Written) -> Any:
    if not isinstance(value, Comparison):
        return {"add": value.amount} if isinstance(value, Add) else value
    others = value.other_than[0] if len(value.other_than) == 1 else list(value.other_than) or None
    parts = {"at_least": value.at_least, "at_most": value.at_most, "not": others}
    return {key: it for key, it in parts.items() if it is not None}


def free_name(stem: str, taken: Iterable[str]) -> str:
    used = set(taken)
    names = (stem, *(f"{stem}_{number}" for number in range(2, len(used) + 3)))
    return next(name for name in names if name not in used)
