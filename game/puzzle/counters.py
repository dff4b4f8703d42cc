"""Reasoning backward from a test of a counter."""

from game.pack.conditions import satisfies
from game.pack.terms import Add, Comparison, Value, Written


def brings_nearer(value: Value, effect: Add, test: Written) -> bool:
    """Whether a value fails the test, and adding moves it the right way."""
    if satisfies(value, test) or isinstance(test, str | Add):
        return False
    low, high = (test.at_least, test.at_most) if isinstance(test, Comparison) else (test, test)
    if isinstance(value, str):
        return True
    if low is not None and value < low:
        return effect.amount > 0
    return effect.amount < 0 if high is not None and value > high else effect.amount != 0


def before_adding(test: Written, effect: Add) -> Written:
    """The test that a value must pass before the effect, to pass this one after it."""
    if not isinstance(test, Comparison):
        return test - effect.amount if isinstance(test, int | float) else test
    low, high = (None if it is None else it - effect.amount for it in (test.at_least, test.at_most))
    return Comparison(
        low, high, tuple(it if isinstance(it, str) else it - effect.amount for it in test.other_than)
    )
