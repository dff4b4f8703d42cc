"""Testing and changing a thing's properties. The search, play and `check` all ask here."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from game.pack.terms import Add, Comparison, Prop, Props, Value, Written

_T = TypeVar("_T")


def satisfies(value: Written, wanted: Written) -> bool:
    """Whether a property's value passes a term's test of it."""
    if not isinstance(wanted, Comparison):
        return value == wanted
    if not isinstance(value, int | float):
        return wanted.at_least is wanted.at_most is None and value not in wanted.other_than
    return (
        (wanted.at_least is None or value >= wanted.at_least)
        and (wanted.at_most is None or value <= wanted.at_most)
        and value not in wanted.other_than
    )


def has(props: Props, test: Prop) -> bool:
    """Whether the properties pass one test. An unset property reads as false, which is 0."""
    return satisfies(props.get(test[0], False), test[1])


def has_all(props: Props, tests: Iterable[Prop]) -> bool:
    for name, wanted in tests:  # noqa: SIM110 - a generator would double the cost, and all play comes here
        if not satisfies(props.get(name, False), wanted):
            return False
    return True


def after_effect(value: Value, effect: Written) -> Value:
    """A property's value after an output. To `add`, a word counts as 0."""
    assert not isinstance(effect, Comparison)
    return (0 if isinstance(value, str) else value) + effect.amount if isinstance(effect, Add) else effect


def changed(props: Props, effects: Iterable[Prop]) -> dict[str, Value]:
    after = dict(props)
    for name, effect in effects:
        after[name] = after_effect(after.get(name, 0), effect)
    return after


def may_meet(effect: Written, wanted: Written) -> bool:
    """Whether an effect can bring a value nearer to passing a test."""
    if not isinstance(effect, Add):
        return satisfies(effect, wanted)
    if not isinstance(wanted, Comparison):
        return not isinstance(wanted, str)
    return bool(wanted.other_than) or (wanted.at_least if effect.amount > 0 else wanted.at_most) is not None


class EffectIndex(Generic[_T]):
    """Whatever has an effect on a subject's property, found by the tests that it may meet."""

    def __init__(self) -> None:
        self._effects: dict[tuple[Hashable, str], dict[Written, list[_T]]] = defaultdict(dict)
        self.counters: set[tuple[Hashable, str]] = set()
        """The subjects and properties that something adds to."""

    def add(self, subject: Hashable, effect: Prop, source: _T) -> None:
        self._effects[subject, effect[0]].setdefault(effect[1], []).append(source)
        if isinstance(effect[1], Add):
            self.counters.add((subject, effect[0]))

    def on(self, subject: Hashable, name: str) -> dict[Written, list[_T]]:
        return self._effects.get((subject, name), {})

    def meeting(self, subject: Hashable, test: Prop) -> list[_T]:
        effects = self.on(subject, test[0])
        if not isinstance(test[1], Comparison) and (subject, test[0]) not in self.counters:
            return effects.get(test[1], [])
        return [it for effect, sources in effects.items() if may_meet(effect, test[1]) for it in sources]
