"""The keys that hold terms: those that test things, those that make them, a rule's outputs, and goals."""

from collections.abc import Callable
from functools import partial
from types import GenericAlias
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from game.pack import json_schema, scalars
from game.pack.diagnostics import Speller, shown
from game.pack.field_types import ItemId, Name, form, listed, read_as, symbols_of
from game.pack.limits import MAX_COUNT
from game.pack.symbols import negation_advice
from game.pack.terms import PLAYER, Add, Comparison, Goal, Term, Written

_TERM = "a term such as `key` or `door: {locked: true}`"
_COMPARISONS = ("at_least", "at_most", "not")
_COUNT = "count"
_LARGEST = 10**9


def _number(raw: object) -> int | float:
    value = scalars.number(raw, -_LARGEST, _LARGEST)
    return int(value) if value.is_integer() else value


def _operators(raw: dict[str, Any], allowed: tuple[str, ...]) -> dict[str, Any]:
    for key in raw:
        if key == "add" and key not in allowed:
            raise ValueError("`add` changes a number, so it goes in a rule's outputs; here, give the number")
        if key in _COMPARISONS and key not in allowed:
            raise ValueError(f"`{key}` tests a value, so it goes in inputs, a goal or a `when`")
        if key not in allowed:
            known = f" (one of: {', '.join(allowed)})" if allowed else "; give a plain value"
            raise ValueError(Speller().unknown("operator", key, allowed) + known)
    return raw


def _plain(raw: object) -> Written:
    return scalars.property_value(_operators(raw, ()) if isinstance(raw, dict) else raw)


def _test(raw: object) -> Written:
    if not isinstance(raw, dict) or not _operators(raw, _COMPARISONS):
        return scalars.property_value(raw)
    low, high = (_number(raw[key]) if key in raw else None for key in _COMPARISONS[:2])
    if low is not None and high is not None and low > high:
        raise ValueError(f"no number is at least {low} and at most {high}; swap them")
    others = (listed(raw["not"]) or [None]) if "not" in raw else []
    return Comparison(low, high, tuple(map(scalars.property_value, others)))


def _effect(raw: object) -> Written:
    if not isinstance(raw, dict) or not _operators(raw, ("add",)):
        return scalars.property_value(raw)
    if not isinstance(amount := _number(raw["add"]), int):
        raise scalars.expected("a whole number to add, such as 1 or -2", raw["add"])
    return Add(amount)


def _counted(raw: object, key: str | None) -> tuple[dict[str, Any], object]:
    """A term as {kind: properties}, and its count as written, if it has one."""
    if isinstance(raw, str):
        return {raw: {}}, None
    if not isinstance(raw, dict) or not raw:
        raise scalars.expected(_TERM, raw)
    count = raw.get(_COUNT) if len(raw) == 2 else None
    raw = {kind: props for kind, props in raw.items() if count is None or kind != _COUNT}
    if len(raw) > 1 and key == "goal":
        raise ValueError(
            f"{_TERM} names one item; indent its properties further. To ask for several terms, write "
            "`goal: {all: [...]}`; a plain list in [ ] means any one of them"
        )
    if len(raw) > 1:
        raise ValueError(f"{_TERM} names one item; indent its properties further, or list the terms in [ ]")
    ((kind, props),) = raw.items()
    if kind in ("not", "no", "without") and isinstance(props, str):
        raise ValueError(negation_advice(props))
    if count is None and scalars.as_number(props) is not None:
        return {kind: {}}, props
    if props is not None and not isinstance(props, dict):
        raise ValueError(f"properties go in braces with a value each, as in {shown(kind)}: {{locked: true}}")
    return {kind: props or {}}, count


def _read_term(
    raw: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo, *, counts: bool
) -> Goal:
    """A term, as many times as its count."""
    written, count = _counted(raw, info.field_name)
    ((kind, props),) = handler(written).items()
    if count is not None and (kind == PLAYER or not counts):
        raise ValueError(
            f"a count has no meaning here. Keep the number in a property, as in {PLAYER}: {{coins: 3}}, "
            "which a rule can `add` to and a term can test with `at_least`"
        )
    if count is not None and not 1 <= scalars.whole(count) <= MAX_COUNT:
        raise scalars.expected(f"a count from 1 to {MAX_COUNT} (for more, `add` to a property)", count)
    return (Term(kind, tuple(props.items())),) * (1 if count is None else scalars.whole(count))


def _term(value: Callable[[object], Written], *, counts: bool = True) -> Any:
    """It is checked in the shape that it is written in, so that errors have lines, and then converted."""
    shape = dict[ItemId, dict[Name, Annotated[Written, PlainValidator(value)]]]
    return Annotated[Goal, read_as(shape), WrapValidator(partial(_read_term, counts=counts))]


def _terms(term: Any) -> tuple[Any, ...]:
    flattened = AfterValidator(lambda groups: [each for group in groups for each in group])
    return read_as(list[term]), BeforeValidator(listed), flattened, form("terms", json_schema.TERMS)


def _not_empty(given: list[Any]) -> list[Any]:
    if not given:
        raise ValueError(f"this list is empty; give at least one: {_TERM}")
    return given


Tests = Annotated[list[Term], *_terms(_term(_test, counts=False))]
"""Terms that are each tested by themselves."""
Needs = Annotated[list[Term], *_terms(_term(_test))]
"""Terms that may ask for several of a thing."""
Things = Annotated[list[Term], *_terms(_term(_plain))]
Inputs = Annotated[Needs, AfterValidator(_not_empty)]
Outputs = Annotated[list[Term], *_terms(_term(_effect)), AfterValidator(_not_empty)]

_ALL: TypeAdapter[dict[str, list[Term]]] = TypeAdapter(dict[str, Inputs])


def _read_goal(raw: object, handler: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
    parts = raw.get("all") if isinstance(raw, dict) and len(raw) == 1 else None
    if isinstance(parts, list) or (parts and not symbols_of(info).defines("item", "all")):
        return tuple(_ALL.validate_python(raw, context=info.context)["all"])
    return handler(raw)


Goals = Annotated[
    list[Goal],
    read_as(GenericAlias(list, Annotated[_term(_test), WrapValidator(_read_goal)])),
    BeforeValidator(listed),
    AfterValidator(_not_empty),
    form("terms", json_schema.GOALS),
]
