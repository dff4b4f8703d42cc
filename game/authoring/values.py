"""Plain values (flags, numbers, text, lists, dicts, None) and how they compare with a tree's data."""

from typing import Any

from game.pack import scalars
from game.pack.yaml_nodes import NULLS, Keys, Quoted


class Bare(str):
    """Text such as `no` or `007` that was written without quotes, and means what the key makes of it."""

    __slots__ = ()


class _Absent:
    def __repr__(self) -> str:
        return "ABSENT"


ABSENT: Any = _Absent()
"""Stands for the value at a place where nothing is written."""


def typed(data: Any) -> Any:
    """A tree's data as a fresh plain value, which means the same as the original wherever it is written."""
    if isinstance(data, dict):
        return {key: typed(value) for key, value in data.items()}
    if isinstance(data, list):
        return [typed(value) for value in data]
    if not isinstance(data, str):
        return data
    value = scalars.guessed(data)
    if isinstance(value, str):
        return value if isinstance(data, Quoted) or value not in NULLS else Bare(value)
    return value if str(value).lower() == data else Bare(data)


def same(data: Any, value: Any) -> bool:
    """Whether a tree's data says this plain value, in whatever spelling."""
    if isinstance(value, dict):
        if not isinstance(data, dict) or data.keys() != value.keys():
            return False
        return all(same(data[key], part) for key, part in value.items())
    if isinstance(value, list):
        return isinstance(data, list) and len(data) == len(value) and all(map(same, data, value))
    if value is None and type(data) is str:
        return data in NULLS  # in a list, where the tree keeps it as text
    if not isinstance(data, str) or value is None or value is ABSENT:
        return data is value
    if isinstance(value, str):
        plain_enough = isinstance(value, Bare) or isinstance(scalars.guessed(data), str)
        return data == value and plain_enough
    meant = scalars.guessed(data)
    return isinstance(meant, bool) == isinstance(value, bool) and bool(meant == value)


def at(data: Any, keys: Keys) -> Any:
    """The value at `keys`, or ABSENT."""
    for step in keys:
        if isinstance(data, dict):
            data = data.get(step, ABSENT)
        elif isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            data = data[step]
        else:
            return ABSENT
    return data


def changed(whole: Any, keys: Keys, value: Any) -> Any:
    """A copy of `whole` with `value` at `keys`, or with nothing there if it is ABSENT."""
    if not keys:
        return value
    step = keys[0]
    part = changed(at(whole, [step]), keys[1:], value)
    empty = whole is None or whole is ABSENT
    if isinstance(step, str) and (empty or isinstance(whole, dict)):
        return {key: it for key, it in {**({} if empty else whole), step: part}.items() if it is not ABSENT}
    if isinstance(step, int) and isinstance(whole, list) and 0 <= step < len(whole):
        return [it for it in (*whole[:step], part, *whole[step + 1 :]) if it is not ABSENT]
    raise LookupError(step)
