"""Whether the goal can still be reached from a state of play, by any actions on offer.

This searches forward, breadth first, as a player is not bound to trees: they may use by-products and repeat
rules. From each state it tries only a *stubborn set* of rules: those that the goal cannot do without, what
enables them, and what they interfere with. That skips the orders of independent steps, and loses no shortest way.
"""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from game.pack.model import PLAYER, Area, Pack, Props, Rule, Term, Value
from game.puzzle.situation import Situation, offered_rules, steps_of
from game.puzzle.things import Step, Things, holds, is_new, makeable, new_thing
from game.puzzle.work import Job, Work

BUDGET = 5_000


class Outlook(NamedTuple):
    answer: Literal["yes", "no", "unknown"]
    steps: tuple[Step, ...] = ()
    """A shortest way, if the answer is yes."""


def outlook(
    pack: Pack, area: Area, situation: Situation, planned: Collection[str], budget: int = BUDGET
) -> Outlook:
    """`planned` names the puzzle's rules. "no" is a proof; "unknown" means that the budget ran out."""
    return Job(way_to_goal(pack, area, situation, planned, budget=budget)).outcome()


def way_to_goal(
    pack: Pack,
    area: Area,
    situation: Situation,
    planned: Collection[str],
    *,
    most: int | None = None,
    budget: int = BUDGET,
) -> Work[Outlook]:
    """The same as `outlook`, but resumable, and optionally within `most` steps."""
    if holds(pack, situation.things, area.goals):
        return Outlook("yes")
    rules = _ever_applicable(pack, offered_rules(pack, area, situation, planned), situation.things)
    bearing = _Bearing(pack, rules)
    queue: deque[tuple[Situation, tuple[Step, ...], frozenset[str]]] = deque([(situation, (), frozenset())])
    seen = set()
    while queue:
        now, steps, barred = queue.popleft()
        if len(steps) == most:
            break
        for rule in bearing.stubborn(area.goals, now.things, barred):
            spent = barred.union(rule.excludes, () if rule.repeatable else (rule.id,))
            for step, after in steps_of(pack, rule, now):
                if holds(pack, after.things, area.goals):
                    return Outlook("yes", (*steps, step))
                yield 1
                budget -= 1
                if budget <= 0:
                    return Outlook("unknown")
                census = Counter(
                    (thing.item, frozenset(thing.props.items())) for thing in after.things.values()
                )
                state = (spent, frozenset(census.items()))
                if state not in seen:
                    seen.add(state)
                    queue.append((after, (*steps, step), spent))
    return Outlook("no")


def _ever_applicable(pack: Pack, rules: Sequence[Rule], things: Things) -> list[Rule]:
    """The rules that could come to apply if nothing were ever used up or undone."""
    origins: dict[str, list[tuple[str, Props]]] = defaultdict(list)
    settable: set[tuple[str, tuple[str, Value]]] = set()
    waiting: dict[str, list[Rule]] = defaultdict(list)
    ready: list[Rule] = []
    found = set()

    def appear(item: str, props: Props) -> None:
        for kind in pack.items[item].kinds:
            origins[kind].append((item, props))
            ready.extend(waiting.pop(kind, ()))

    def possible(term: Term) -> bool:
        return any(
            all(props.get(prop[0], False) == prop[1] or (item, prop) in settable for prop in term.props)
            for item, props in origins.get(term.kind, ())
        )

    for rule in rules:
        waiting[rule.inputs[0].kind].append(rule)
    for thing in things.values():
        appear(thing.item, thing.props)
    while ready:
        rule = ready.pop()
        lacking = next((term for term in rule.inputs if not possible(term)), None)
        if lacking is not None:
            waiting[lacking.kind].append(rule)
            continue
        found.add(rule.id)
        for output, term in enumerate(rule.outputs):
            if is_new(rule, output):
                for item in makeable(pack, term.kind):
                    appear(item, new_thing(pack, "", item, term.props).props)
            elif term.props:
                for item in pack.concrete[term.kind]:
                    settable.update((item, prop) for prop in term.props)
                    for kind in pack.items[item].kinds:
                        ready.extend(waiting.pop(kind, ()))
    return [rule for rule in rules if rule.id in found]


class _Footprint(NamedTuple):
    """What a rule touches, by concrete item."""

    uses: frozenset[str]
    consumes: frozenset[str]
    makes: frozenset[str]
    tests: frozenset[tuple[str, str, Value]]
    sets: frozenset[tuple[str, str, Value]]


def _footprint(pack: Pack, rule: Rule) -> _Footprint:
    def items(terms: Iterable[Term]) -> frozenset[str]:
        return frozenset(item for term in terms for item in pack.concrete[term.kind])

    made = [term for output, term in enumerate(rule.outputs) if is_new(rule, output)]
    changed = [term for output, term in enumerate(rule.outputs) if not is_new(rule, output)]
    return _Footprint(
        items(rule.inputs),
        items(term for slot, term in enumerate(rule.inputs) if slot not in rule.pairs) - {PLAYER},
        frozenset(item for term in made for item in makeable(pack, term.kind)),
        _facts(pack, rule.inputs),
        _facts(pack, changed),
    )


def _facts(pack: Pack, terms: Iterable[Term]) -> frozenset[tuple[str, str, Value]]:
    return frozenset(
        (item, *prop) for term in terms for prop in term.props for item in pack.concrete[term.kind]
    )


class _Bearing:
    """How rules bear on one another."""

    def __init__(self, pack: Pack, rules: Sequence[Rule]) -> None:
        self._pack, self._rules = pack, rules
        self._prints = [_footprint(pack, rule) for rule in rules]
        self._providers = cache(self._find_providers)
        self._rivals = cache(self._find_rivals)

    def stubborn(self, goals: Sequence[Term], things: Things, barred: Collection[str]) -> list[Rule]:
        """The rules worth trying now, of those whose inputs each match something."""
        kinds: dict[str, list[Props]] = defaultdict(list)
        for thing in things.values():
            for kind in self._pack.items[thing.item].kinds:
                kinds[kind].append(thing.props)

        def enablers(term: Term) -> list[int] | None:
            """None if something matches. Otherwise rules of which one must come first."""
            lacks = [[p for p in term.props if props.get(p[0], False) != p[1]] for props in kinds[term.kind]]
            if not all(lacks):
                return None
            return self._providers(Term(term.kind, tuple(dict.fromkeys(lacking[0] for lacking in lacks))))

        todo = [number for goal in goals for number in enablers(goal) or ()]
        seen, live = set(), []
        while todo:
            number = todo.pop()
            rule = self._rules[number]
            if number in seen or rule.id in barred:
                continue
            seen.add(number)
            first = next((found for found in map(enablers, rule.inputs) if found is not None), None)
            if first is None:
                live.append(number)
            todo += self._rivals(number) if first is None else first
        return [self._rules[number] for number in sorted(live)]

    def _find_providers(self, term: Term) -> list[int]:
        items, facts = self._pack.concrete[term.kind], _facts(self._pack, [term])
        return [
            number
            for number, other in enumerate(self._prints)
            if not other.makes.isdisjoint(items) or not other.sets.isdisjoint(facts)
        ]

    def _find_rivals(self, number: int) -> list[int]:
        """The rules that it hinders or is hindered by, and those that could give it other things to act on."""
        rule, mine = self._rules[number], self._prints[number]
        unique = {item for item in mine.makes if self._pack.items[item].unique}
        hindering = [
            index
            for index, other in enumerate(self._prints)
            if self._rules[index].id in rule.excludes
            or not unique.isdisjoint(other.makes | other.consumes)
            or _hinders(mine, other)
            or _hinders(other, mine)
        ]
        return hindering + [index for term in rule.inputs for index in self._providers(term)]


def _hinders(one: _Footprint, other: _Footprint) -> bool:
    return not one.consumes.isdisjoint(other.uses) or any(
        mine[:2] == theirs[:2] and mine[2] != theirs[2]
        for mine in one.sets
        for theirs in other.tests | other.sets
    )
