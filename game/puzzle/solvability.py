"""Whether the goal can still be reached from a state of play, by actions on offer that may be forced.

This searches forward, breadth first, as a player is not bound to trees: they may use by-products and repeat
rules. From each state it tries only a *stubborn set* of rules: those that the goal cannot do without, what
enables them, and what they interfere with. That skips the orders of independent steps, and loses no
shortest solution. What a rule's `unless` objects to in the bag is taken to be put down.
"""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple

from game.pack.conditions import has
from game.pack.model import Area, Pack, Rule
from game.pack.terms import PLAYER, Add, Comparison, Goal, Prop, Props, Term, Value, Written
from game.puzzle.jobs import Job, Work
from game.rules.apply import Step, Things, is_new, makeable, meets, shortfall
from game.rules.relaxed_state import RelaxedState
from game.rules.state import RuleState, offered_rules, steps_of

BUDGET = 5_000
_ALWAYS_COUNTED = 2

_Fact = tuple[str, str, Written | None]  # an item, a property and its value; None stands for every value
_Key = tuple[str, str | _Fact]  # what a rule does, and to what


class Solvability(NamedTuple):
    """Whether the goal can be reached, and how."""

    answer: Literal["yes", "no", "unknown"]
    steps: tuple[Step, ...] = ()
    """A shortest solution, if the answer is yes."""


def solvability(
    pack: Pack, area: Area, situation: RuleState, planned: Collection[str], budget: int = BUDGET
) -> Solvability:
    """Search for a solution. "no" is a proof; "unknown" means that the budget ran out.

    `planned` names the puzzle's rules.
    """
    return Job(find_solution(pack, area, situation, planned, budget=budget)).outcome()


def find_solution(
    pack: Pack,
    area: Area,
    situation: RuleState,
    planned: Collection[str],
    *,
    most: int | None = None,
    budget: int = BUDGET,
) -> Work[Solvability]:
    """The same as `solvability`, but resumable, and optionally within `most` steps."""
    if meets(pack, situation.things, area.aims):
        return Solvability("yes")
    offered = [rule for rule in offered_rules(pack, area, situation, planned) if pack.may_force(rule)]
    rules = _ever_applicable(pack, offered, situation.things)
    interference = _Interference(pack, rules, area.aims)
    yield 1 + len(rules) // 4
    queue: deque[tuple[RuleState, tuple[Step, ...], frozenset[str]]] = deque([(situation, (), frozenset())])
    seen, exact = set(), True
    while queue:
        now, steps, barred = queue.popleft()
        if len(steps) == most:
            break
        for rule in interference.stubborn(now.things, barred):
            spent = barred.union(rule.excludes, () if rule.repeatable else (rule.id,))
            for step, after in steps_of(pack, rule, now):
                if meets(pack, after.things, area.aims):
                    return Solvability("yes", (*steps, step))
                cost = 1 + len(after.things) // 16
                yield cost
                budget -= cost
                if budget <= 0:
                    return Solvability("unknown")
                key, lossless = interference.state_key(after.things)
                if (spent, key) not in seen:
                    seen.add((spent, key))
                    queue.append((after, (*steps, step), spent))
                else:
                    exact = exact and lossless
    return Solvability("no" if exact else "unknown")


def _ever_applicable(pack: Pack, rules: Sequence[Rule], things: Things) -> list[Rule]:
    """The rules that could come to apply if nothing were ever used up or undone."""
    present = (Term(thing.item, tuple(thing.props.items())) for thing in things.values())
    return RelaxedState(pack).add(present).grow(rules)


class _Footprint(NamedTuple):
    """What a rule touches, by concrete item."""

    uses: frozenset[str]
    consumes: frozenset[str]
    makes: frozenset[str]
    tests: frozenset[_Fact]
    sets: frozenset[_Fact]
    avoids: frozenset[str]


def _footprint(pack: Pack, rule: Rule, blurred: Collection[str]) -> _Footprint:
    def items(terms: Iterable[Term]) -> frozenset[str]:
        return frozenset(item for term in terms for item in pack.concrete[term.kind])

    made = [term for output, term in enumerate(rule.outputs) if is_new(rule, output)]
    changed = [term for output, term in enumerate(rule.outputs) if not is_new(rule, output)]
    return _Footprint(
        items(rule.conditions + rule.unless),
        items(term for slot, term in enumerate(rule.inputs) if slot not in rule.pairs) - {PLAYER},
        frozenset(item for term in made for item in makeable(pack, term.kind)),
        _facts(pack, rule.conditions + rule.unless, blurred),
        _facts(pack, changed, blurred),
        items(rule.unless),
    )


def _facts(pack: Pack, terms: Iterable[Term], blurred: Collection[str]) -> frozenset[_Fact]:
    return frozenset(
        (item, name, None if name in blurred else value)
        for term in terms
        for name, value in term.props
        for item in pack.concrete[term.kind]
    )


def _ceilings(tests: Iterable[Prop], effects: Iterable[Prop]) -> dict[str, float]:
    """For each tested property, a number from which up all pass the same tests, now and after any effect."""
    ceilings: dict[str, float] = {}
    for name, test in tests:
        values = (test.at_least, test.at_most, *test.other_than) if isinstance(test, Comparison) else (test,)
        ceilings[name] = max(
            [ceilings.get(name, 1), *(it + 1 for it in values if isinstance(it, int | float))]
        )
    spent = {name for name, effect in effects if isinstance(effect, Add) and effect.amount < 0}
    return {name: math.inf if name in spent else ceiling for name, ceiling in ceilings.items()}


class _Interference:
    """An index of how rules enable and interfere with one another."""

    def __init__(self, pack: Pack, rules: Sequence[Rule], goals: Sequence[Goal]) -> None:
        self._pack, self._rules, self._goals = pack, rules, goals
        unless = [prop for rule in rules for term in rule.unless for prop in term.props]
        terms = chain(*goals, *(rule.conditions for rule in rules))
        tests = [*unless, *(prop for term in terms for prop in term.props)]
        effects = [prop for rule in rules for term in rule.outputs for prop in term.props]
        self._blurred = {name for name, it in (*tests, *effects) if isinstance(it, Add | Comparison)}
        self._blurred.update(name for name, _ in unless)
        """The properties for which any change may matter to any test."""
        self._ceilings = _ceilings(tests, effects)
        self._footprints = [_footprint(pack, rule, self._blurred) for rule in rules]
        self._index: dict[_Key, list[int]] = defaultdict(list)
        self._values: dict[tuple[str, str], set[Written | None]] = defaultdict(set)
        for number, (rule, touched) in enumerate(zip(rules, self._footprints, strict=True)):
            for name in {rule.id, rule.key}:
                self._index["is", name].append(number)
            for verb, subjects in touched._asdict().items():
                for subject in subjects:
                    self._index[verb, subject].append(number)
            for item, name, value in touched.tests | touched.sets:
                self._values[item, name].add(value)
        self._providers = cache(self._find_providers)
        self._rivals = cache(self._find_rivals)
        self._tested = cache(self._find_tested)

    def stubborn(self, things: Things, barred: Collection[str]) -> list[Rule]:
        """The stubborn set: the rules worth trying now, of those whose inputs each match something."""
        kinds: dict[str, list[Props]] = defaultdict(list)
        for thing in things.values():
            for kind in self._pack.items[thing.item].kinds:
                kinds[kind].append(thing.props)

        def enablers(term: Term) -> list[int] | None:
            """None if something matches. Otherwise rules of which one must come first."""
            lacks = [[p for p in term.props if not has(props, p)] for props in kinds[term.kind]]
            if not all(lacks):
                return None
            return self._providers(Term(term.kind, tuple(dict.fromkeys(lacking[0] for lacking in lacks))))

        todo: list[int] = []
        for term in filter(None, (shortfall(self._pack, things, goal) for goal in self._goals)):
            first = enablers(term)  # None if some match, but too few
            todo += self._providers(term) if first is None else first
        seen, live = set(), []
        while todo:
            number = todo.pop()
            rule = self._rules[number]
            if number in seen or rule.id in barred or rule.key in barred:
                continue
            seen.add(number)
            first = next((found for found in map(enablers, rule.conditions) if found is not None), None)
            if first is None:
                live.append(number)
            todo += self._rivals(number) if first is None else first
        return [self._rules[number] for number in sorted(live)]

    def state_key(self, things: Things) -> tuple[object, bool]:
        """A key for the things that ignores their ids, and whether it keeps all that matters about them.

        Identical things are counted only as far as the rules have inputs for them, or a rule that makes
        things without end would never let the search finish. That loses nothing unless a repeatable rule
        takes them.
        """
        counts = Counter([(item, self._tested(*props.items())) for _, item, props in things.values()])
        lossless = True
        for key, count in counts.items():
            if count > _ALWAYS_COUNTED:
                takers = [self._rules[number] for number in self._index.get(("uses", key[0]), ())]
                counts[key] = min(
                    count, _ALWAYS_COUNTED + sum(map(len, (*self._goals, *(it.inputs for it in takers))))
                )
                lossless = lossless and (counts[key] == count or not any(rule.repeatable for rule in takers))
        return frozenset(counts.items()), lossless

    def _find_tested(self, *props: tuple[str, Value]) -> frozenset[tuple[str, Value]]:
        """The properties that anything tests, with each counter stopped at its ceiling."""
        tested = ((name, value) for name, value in props if name in self._ceilings)
        return frozenset(
            (name, it if isinstance(it, str) else min(it, self._ceilings[name])) for name, it in tested
        )

    def _find_providers(self, term: Term) -> list[int]:
        keys: list[_Key] = [("makes", item) for item in self._pack.concrete[term.kind]]
        return self._rules_with(keys + [("sets", fact) for fact in _facts(self._pack, [term], self._blurred)])

    def _find_rivals(self, number: int) -> list[int]:
        """The rules that interfere with this one either way, and those that could give it other inputs."""
        rule, mine = self._rules[number], self._footprints[number]
        unique = [item for item in mine.makes if self._pack.items[item].unique]
        keys: list[_Key] = [("is", name) for name in (rule.id, *rule.excludes)]
        keys += [("uses", item) for item in mine.consumes] + [("makes", item) for item in unique]
        keys += [("avoids", item) for item in mine.makes] + [("makes", item) for item in mine.avoids]
        keys += [("consumes", item) for item in (*mine.uses, *unique)]
        keys += [
            (verb, other)
            for fact in mine.sets
            for other in self._contradicting(fact)
            for verb in ("tests", "sets")
        ]
        keys += [("sets", other) for fact in mine.tests for other in self._contradicting(fact)]
        return self._rules_with(keys) + [index for term in rule.conditions for index in self._providers(term)]

    def _contradicting(self, fact: _Fact) -> list[_Fact]:
        return [(*fact[:2], value) for value in self._values[fact[:2]] if value is None or value != fact[2]]

    def _rules_with(self, keys: Iterable[_Key]) -> list[int]:
        return sorted({number for key in keys for number in self._index.get(key, ())})
