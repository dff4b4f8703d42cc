"""Testing a thing's properties. The search, play and `check` all ask here."""

from collections.abc import Iterable

from game.pack.terms import Prop, Props, Value


def satisfies(value: Value, wanted: Value) -> bool:
    """Whether a property's value passes a term's test of it."""
    return value == wanted


def has(props: Props, test: Prop) -> bool:
    """Whether the properties pass one test. An unset property reads as false."""
    return satisfies(props.get(test[0], False), test[1])


def has_all(props: Props, tests: Iterable[Prop]) -> bool:
    return all(has(props, test) for test in tests)
