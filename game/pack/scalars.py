"""Reading single values as people type them. Each reader raises ValueError with the cause in plain words."""

import math
import re

from game.pack.diagnostics import shown
from game.pack.syntax import NEEDS_QUOTES
from game.pack.terms import Value
from game.pack.yaml_nodes import Quoted

NUMBER = r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?"
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
DECIMAL_COMMA = "a decimal comma splits a number in two; write a point, as in 0.4"

_NUMBER = re.compile(NUMBER)
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_WITH_COMMA = re.compile(r"[-+]?[0-9]*,[0-9]+")
_NOT_FINITE = re.compile(r"[-+]?\.?(nan|inf|infinity)", re.IGNORECASE)


def described(raw: object) -> str:
    if isinstance(raw, list):
        return "a list"
    if isinstance(raw, dict):
        return "keys with values"
    return "nothing" if raw is None else f"'{shown(raw)}'"


def expected(what: str, raw: object) -> ValueError:
    return ValueError(f"expected {what}, but found {described(raw)}")


def as_number(raw: object) -> float | None:
    """The number that a scalar spells, if it spells one."""
    if not isinstance(raw, str):
        return None
    digits = raw.strip().replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    return float(digits) if _NUMBER.fullmatch(digits) else None


def number(raw: object, low: float, high: float) -> float:
    value = as_number(raw)
    if value is None:
        if isinstance(raw, str) and _WITH_COMMA.fullmatch(raw):
            raise ValueError(f"'{shown(raw)}' has a decimal comma; write {shown(raw.replace(',', '.'))}")
        if isinstance(raw, str) and _NOT_FINITE.fullmatch(raw):
            raise ValueError(
                f"'{raw}' is not a number (NaN and infinity are refused); use {low:g} to {high:g}"
            )
        raise expected(f"a number from {low:g} to {high:g}", raw)
    if not low <= value <= high:
        raise ValueError(f"{shown(raw)} is outside the range {low:g} to {high:g}; use a number within it")
    return value


def whole(raw: object) -> int:
    value = as_number(raw)
    if value is None or value < 0 or not value.is_integer():
        raise expected("a whole number, 0 or more", raw)
    return int(value)


def flag(raw: object) -> bool:
    if not isinstance(raw, str) or raw.lower() not in FLAGS:
        raise expected("true or false", raw)
    return FLAGS[raw.lower()]


def text(raw: object) -> str:
    if isinstance(raw, dict):
        raise ValueError(f"expected text; {NEEDS_QUOTES}")
    if isinstance(raw, list):
        raise ValueError("expected text, but found a list; text that starts with a bracket needs quotes")
    if not isinstance(raw, str):
        raise expected("text", raw)
    if "\0" in raw:
        raise ValueError("text cannot hold the character \\0; delete it")
    return str(raw).strip()


def name(raw: object) -> str:
    if not isinstance(raw, str) or not raw.strip() or "\0" in raw:
        raise expected("a name", raw)
    return str(raw)


def guessed(raw: str) -> Value:
    """Read a scalar as a flag, a number or a word, whichever it spells. Quotes make it a word."""
    if isinstance(raw, Quoted):
        return str(raw)
    if raw.lower() in FLAGS:
        return FLAGS[raw.lower()]
    if _WHOLE.fullmatch(raw):
        return int(raw)
    value = as_number(raw)
    return raw if value is None else value


def property_value(raw: object) -> Value:
    if raw is None:
        raise ValueError(
            "a property needs a value after a colon and a space, as in {lit: true}; "
            "and a number needs a point, not a decimal comma"
        )
    if not isinstance(raw, str):
        raise expected("true, false, a number or a word", raw)
    value = guessed(raw)
    if isinstance(raw, Quoted):
        return value
    if _WITH_COMMA.fullmatch(raw):
        raise ValueError(DECIMAL_COMMA)
    if (_NOT_FINITE.fullmatch(raw) and "." in raw) or (isinstance(value, float) and not math.isfinite(value)):
        raise ValueError(f"'{shown(raw)}' is not a number (NaN and infinity are refused); use a finite one")
    return value
