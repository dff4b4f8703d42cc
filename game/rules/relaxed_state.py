"""The delete relaxation: all that could ever be in an area, if nothing were used up or undone.

It errs only toward "possible", so what it rules out is proved impossible, whatever the player did before.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from game.pack.conditions import has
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

    def add(self, terms: Iterable[Term]) -> RelaxedState:
        """A new thing for each term, as a scene makes them."""
        for term in terms:
            props = new_thing(self._pack, "", term.kind, term.props).props
            self.origins.setdefault(term.kind, {})[frozenset(props.items())] = props
        return self

    def can_become(self, item: str, props: Props, term: Term) -> bool:
        changes = self.changes.get(item, ())
        return all(has(props, prop) or prop in changes for prop in term.props)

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
        """The rules with an output that helps to meet the terms, or the inputs of other such rules."""
        found: set[str] = set()
        sources = Sources(self._pack, self, rules)
        todo = list(dict.fromkeys(wanted))
        seen = set(todo)
        while todo:
            for rule, output in sources.of(todo.pop()):
                if rule.key not in found and (by_products or output == 0):
                    found.add(rule.key)
                    todo += (term for term in rule.conditions if term not in seen)
                    seen.update(rule.conditions)
        return [rule for rule in rules if rule.key in found]


class Sources:
    """The outputs that help to meet a term: by making its thing, or by setting one of its properties."""

    def __init__(self, pack: Pack, relaxed: RelaxedState, rules: Iterable[Rule]) -> None:
        self._pack, self._relaxed = pack, relaxed
        self._makers: dict[str, list[tuple[Rule, int]]] = defaultdict(list)
        self._setters: dict[tuple[str, Prop], list[tuple[Rule, int]]] = defaultdict(list)
        for rule in rules:
            for output, term in enumerate(rule.outputs):
                if is_new(rule, output):
                    for item in makeable(pack, term.kind):
                        self._makers[item].append((rule, output))
                else:
                    for prop in term.props:
                        self._setters[term.kind, prop].append((rule, output))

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
                found += self._setters.get((kind, prop), ())
        return found


def opening_state(pack: Pack) -> RelaxedState:
    return RelaxedState(pack).add((Term(PLAYER), *pack.bag))
