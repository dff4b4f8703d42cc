"""Plain values as YAML text, the way that a designer would write them."""

import json
import re
from decimal import Decimal
from typing import Any

from game.authoring.values import Bare
from game.pack import scalars

_WIDTH = 90
_STEP = "  "
_SAFE_ANYWHERE = re.compile(r"[^\W\d][\w.'!;()/ -]*(?<! )")
_SAFE_IN_BLOCK = re.compile(r"[^\W\d](?:[^:#]|:(?=\S)|(?<=\S)#)*(?<! )")


def scalar(value: Any, *, flow: bool, quote: str = "") -> str:
    """A scalar as YAML. `flow` says that it stands inside brackets; `quote` is the old value's quote."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int | float):
        return format(Decimal(repr(value)), "f")  # older YAML readers take 1e-05 for text
    if isinstance(value, Bare):
        return str(value)
    return _text(value, flow, quote)


def _text(value: str, flow: bool, quote: str) -> str:
    if quote == "'" and value.isprintable():
        return "'" + value.replace("'", "''") + "'"
    safe = (_SAFE_ANYWHERE if flow else _SAFE_IN_BLOCK).fullmatch(value) and value.isprintable()
    if safe and quote != '"' and value.lower() not in (*scalars.FLAGS, "null"):
        return value
    escaped = json.dumps(value, ensure_ascii=False)
    return "".join(sign if sign.isprintable() else f"\\U{ord(sign):08X}" for sign in escaped)


def inline(value: Any, *, flow: bool = False) -> str:
    """A value as one line of YAML. `flow` says that it stands inside brackets."""
    if isinstance(value, dict):
        return "{" + ", ".join(pair(key, part) for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(listed, value)) + "]"
    return scalar(value, flow=flow)


def pair(key: str, value: Any) -> str:
    return f"{scalar(key, flow=True)}: {inline(value, flow=True)}"


def listed(value: Any) -> str:
    """An entry of a list in brackets, where a term needs no braces of its own."""
    if isinstance(value, dict) and len(value) == 1:
        return pair(*next(iter(value.items())))
    return inline(value, flow=True)


def has_lines(value: Any) -> bool:
    """Whether it holds text that is best written as a block, such as a map."""
    if isinstance(value, dict):
        return any(map(has_lines, value.values()))
    if not isinstance(value, str) or "\n" not in value or value[0] in " \n" or value.endswith("\n\n"):
        return False
    return value.replace("\n", "").isprintable()


def after_key(value: Any, indent: str, *, spread: int = 0, floor: int = 0) -> list[str]:
    """What follows a key's colon in a block mapping: the rest of that line, then further lines.

    The first `spread` levels of mappings go on lines of their own even if short. Blocks of text are indented
    by at least `floor`, so that they do not swallow an indented comment below them.
    """
    inner = indent + _STEP
    if isinstance(value, str) and has_lines(value):
        rows = value.removesuffix("\n").split("\n")
        return [" |" if value.endswith("\n") else " |-", *(row and inner.ljust(floor) + row for row in rows)]
    short = inline(value)
    long = len(indent) + len(short) > _WIDTH
    if isinstance(value, dict) and value and (spread > 0 or long or has_lines(value)):
        parts = (entry(key, part, inner, spread=spread - 1, floor=floor) for key, part in value.items())
        return ["", *(line for lines in parts for line in lines)]
    if isinstance(value, list) and long:
        return ["", *(f"{inner}- {inline(part)}" for part in value)]
    return [f" {short}"]


def entry(key: str, value: Any, indent: str, *, spread: int = 0, floor: int = 0) -> list[str]:
    head, *rest = after_key(value, indent, spread=spread, floor=floor)
    return [f"{indent}{scalar(key, flow=True)}:{head}", *rest]
