"""The delete relaxation: all that could ever be in an area, if nothing were used up or undone.

It errs only toward "possible", so what it rules out is proved impossible, whatever the player did before.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from game.pack.conditions import EffectIndex, has, may_meet
from game.pack.model import Pack, Rule
from game.pack.terms import PLAYER, Prop, Props, Term
from game.rules.apply import is_new, makeable, new_thing


class RelaxedState:
    """The things that can appear, and the properties that they can be given. It only ever grows."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.origins: dict[str, dict[frozenset[Prop], Props]] = {}
        """For each item, the properties that one can first appear with."""
        self._effects: set[tuple[Term, bool]] = set()
        self.changes: dict[str, set[Prop]] = defaultdict(set)
        """For each item, what rules can then set on it."""

    def copy(self, items: Collection[str] | None = None) -> RelaxedState:
        twin = RelaxedState(self._pack)
        for item in self.origins if items is None else items:
            twin.origins[item] = dict(self.origins[item])
            twin.changes[item] = set(self.changes.get(item, ()))
        return twin

    def merge(self, others: Iterable[RelaxedState]) -> RelaxedState:
        for other in others:
            for item, origins in other.origins.items():
                self.origins.setdefault(item, {}).update(origins)
                self.changes[item].update(other.changes.get(item, ()))
        return self

    def add(self, terms: Iterable[Term]) -> RelaxedState:
        """A new thing for each term, as a scene makes them."""
        for term in terms:
            props = new_thing(self._pack, "", term.kind, term.props).props
            self.origins.setdefault(term.kind, {})[frozenset(props.items())] = props
        return self

    def can_become(self, item: str, props: Props, term: Term) -> bool:
        changes = self.changes.get(item, ())
        return all(
            has(props, test)
            or test in changes
            or any(it[0] == test[0] and may_meet(it[1], test[1]) for it in changes)
            for test in term.props
        )

    def can_be(self, item: str, term: Term) -> bool:
        return any(self.can_become(item, props, term) for props in self.origins.get(item, {}).values())

    def has(self, term: Term) -> bool:
        return any(self.can_be(item, term) for item in self._pack.concrete[term.kind])

    def lacking(self, rule: Rule) -> Term | None:
        return next((term for term in rule.conditions if not self.has(term)), None)

    def grow(self, rules: Sequence[Rule]) -> list[Rule]:
        """Add all that the rules can bring about. Returns those that can come to apply."""
        waiting: dict[str, list[Rule]] = defaultdict(list)
        ready, applied = list(rules), set()
        while ready:
            rule = ready.pop()
            if (term := self.lacking(rule)) is not None:
                waiting[term.kind].append(rule)
                continue
            applied.add(rule.key)
            for item in self.add_outputs(rule):
                for kind in self._pack.items[item].kinds:
                    ready += waiting.pop(kind, ())
        return [rule for rule in rules if rule.key in applied]

    def add_outputs(self, rule: Rule) -> list[str]:
        """Add a rule's outputs. Returns the items that they touch, leaving out outputs added before."""
        touched: list[str] = []
        for output, term in enumerate(rule.outputs):
            new = is_new(rule, output)
            if (term, new) in self._effects:
                continue
            self._effects.add((term, new))
            if new:
                touched += makeable(self._pack, term.kind)
                self.add(Term(item, term.props) for item in makeable(self._pack, term.kind))
            elif term.props:
                touched += self._pack.concrete[term.kind]
                for item in self._pack.concrete[term.kind]:
                    self.changes[item].update(term.props)
        return touched

    def leading_to(self, wanted: Iterable[Term], rules: Sequence[Rule], *, by_products: bool) -> list[Rule]:
        """The rules that help to meet the terms, or the inputs and `unless` of other such rules."""
        found: set[str] = set()
        sources = Sources(self._pack, self, rules)
        seen = set(wanted)
        todo = [source for term in seen for source in sources.of(term)]
        while todo:
            rule, output = todo.pop()
            if rule.key not in found and (by_products or output == 0):
                found.add(rule.key)
                todo += (source for term in set(rule.conditions) - seen for source in sources.of(term))
                todo += (
                    (other, 0) for term in rule.unless for other in rules if touching(self._pack, other, term)
                )
                seen.update(rule.conditions)
        return [rule for rule in rules if rule.key in found]


class Sources:
    """The outputs that help to meet a term: by making its thing, or by setting one of its properties."""

    def __init__(self, pack: Pack, relaxed: RelaxedState, rules: Iterable[Rule]) -> None:
        self._pack, self._relaxed = pack, relaxed
        self._makers: dict[str, list[tuple[Rule, int]]] = defaultdict(list)
        self._setters: EffectIndex[tuple[Rule, int]] = EffectIndex()
        for rule in rules:
            for output, term in enumerate(rule.outputs):
                if is_new(rule, output):
                    for item in makeable(pack, term.kind):
                        self._makers[item].append((rule, output))
                else:
                    for prop in term.props:
                        self._setters.add(term.kind, prop, (rule, output))

    def of(self, term: Term) -> list[tuple[Rule, int]]:
        pack, found = self._pack, []
        items = pack.concrete[term.kind]
        for item in items:
            for rule, output in self._makers.get(item, ()):
                props = new_thing(pack, "", item, rule.outputs[output].props).props if term.props else {}
                if self._relaxed.can_become(item, props, term):
                    found.append((rule, output))
        for prop in term.props:
            for kind in dict.fromkeys(kind for item in items for kind in pack.items[item].kinds):
                found += self._setters.meeting(kind, prop)
        return found


def touching(pack: Pack, rule: Rule, term: Term) -> list[int | None]:
    """The inputs by which a rule may use up a thing of the term's kind, or change a property that it tests.

    None stands for the player as an output alone.
    """
    items, names = set(pack.concrete[term.kind]), {name for name, _ in term.props}
    touched: list[tuple[int | None, Term]] = [
        (slot, it) for slot, it in enumerate(rule.inputs) if slot not in rule.pairs and it.kind != PLAYER
    ]
    for output, (slot, it) in enumerate(zip(rule.pairs, rule.outputs, strict=True)):
        if not is_new(rule, output) and any(name in names for name, _ in it.props):
            touched.append((slot, it))
    return [slot for slot, it in touched if not items.isdisjoint(pack.concrete[it.kind])]


def opening_state(pack: Pack) -> RelaxedState:
    return RelaxedState(pack).add((Term(PLAYER), *pack.bag))
