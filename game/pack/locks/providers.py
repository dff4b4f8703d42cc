"""Where things can come from, and so which rules can depend on which, in any order of play."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain

from game.pack.conditions import EffectIndex, changed, has
from game.pack.model import Area, Pack, Rule
from game.pack.terms import PLAYER, Prop, Term


class Providers:
    """An index of the rules and scenes that can provide each thing and property, for one area."""

    def __init__(self, pack: Pack, area: Area) -> None:
        self._pack = pack
        self._makers: dict[str, list[tuple[Rule, Term]]] = defaultdict(list)
        self._setters: EffectIndex[Rule] = EffectIndex()
        for rule in pack.variants():
            for term, pair in zip(rule.outputs, rule.pairs, strict=True):
                for item in pack.concrete[term.kind]:
                    if pair is None and term.kind != PLAYER:
                        self._makers[item].append((rule, term))
                    else:
                        for prop in term.props:
                            self._setters.add(item, prop, rule)
        scenes = [(*pack.areas[name].scene, *pack.areas[name].finds) for name in pack.routes.order]
        at = pack.routes.order.index(area.id)
        self._scene, earlier = scenes[at], [*pack.bag, *chain(*scenes[:at])]
        self._elsewhere = [*earlier, *chain(*scenes[at + 1 :])]
        arriving = (term for term in earlier if self._travels(term.kind) or self._follows_at_first(term.kind))
        given = {PLAYER, *self._makers, *(term.kind for term in (*self._scene, *arriving, *pack.bag))}
        kinds = {kind for it in pack.items.values() if it.spawnable or it.id in given for kind in it.kinds}
        self.rules = [
            rule
            for rule in pack.rules.values()
            if (rule.areas is None or area.id in rule.areas) and all(t.kind in kinds for t in rule.inputs)
        ]
        """The rules that might apply in the area."""
        self._here = {rule.id for rule in self.rules}

    def items(self, terms: Iterable[Term]) -> list[str]:
        return list(dict.fromkeys(item for term in terms for item in self._pack.concrete[term.kind]))

    def providers(self, terms: Iterable[Term]) -> list[Rule]:
        """The area's rules that make a thing for one of the terms, or set a property that it lists."""
        found: dict[str, Rule] = {}
        for term in terms:
            for item in self._pack.concrete[term.kind]:
                found.update((rule.id, rule) for rule, _ in self._makers.get(item, ()))
                found.update((r.id, r) for prop in term.props for r in self._setters.meeting(item, prop))
        return [rule for rule in found.values() if rule.id in self._here]

    def contributors(self, terms: Iterable[Term]) -> tuple[set[str], set[str]]:
        """All the rules, and all the items, that could play a part in meeting the terms."""
        rules: set[str] = set()
        seen = set(terms)
        todo = list(seen)
        while todo:
            for rule in self.providers([todo.pop()]):
                rules.add(rule.id)
                todo += set(rule.inputs) - seen
                seen.update(rule.inputs)
        return rules, set(self.items(seen))

    def stays_put(self, item: str) -> bool:
        """Whether each thing of the item in this area is where it was put, until the player gets to it."""
        if item == PLAYER or item in self._makers or self._follows_at_first(item):
            return False
        return not self._travels(item) or self.is_native(item)

    def is_native(self, item: str) -> bool:
        """Whether the item comes only from this area's scene."""
        if item == PLAYER or self._pack.items[item].spawnable or item in self._makers:
            return False
        return all(term.kind != item for term in self._elsewhere)

    def only_after(self, openers: Collection[str]) -> set[str]:
        """The area's rules that cannot happen until one of `openers` has."""
        late = set(openers)
        waiting: set[str] = set()
        while fresh := {
            rule.id
            for rule in self.rules
            if rule.id not in waiting and any(self._awaits(term, late) for term in rule.inputs)
        }:
            waiting |= fresh
            late |= fresh
        return waiting

    def _awaits(self, term: Term, late: Collection[str]) -> bool:
        items = self._pack.concrete[term.kind]
        props: tuple[Prop | None, ...] = (None, *term.props)
        return any(all(self._comes_late(item, prop, late) for item in items) for prop in props)

    def _comes_late(self, item: str, prop: Prop | None, late: Collection[str]) -> bool:
        """Whether such a thing, with that property, can come only from the `late` rules."""
        about = self._pack.items[item]
        given = [*self._scene, *self._elsewhere, *([Term(item)] * (about.spawnable or item == PLAYER))]
        origins = [term for term in given if term.kind == item]
        origins += [term for rule, term in self._makers.get(item, ()) if rule.id not in late]
        if prop is None:
            return not origins
        if any(has(changed(about.props, term.props), prop) for term in origins):
            return False
        return all(rule.id in late for rule in self._setters.meeting(item, prop))

    def _follows_at_first(self, item: str) -> bool:
        placed = (dict(term.props) for term in (*self._scene, *self._elsewhere) if term.kind == item)
        return any(props.get("follows") for props in (self._pack.items[item].props, *placed))

    def _travels(self, item: str) -> bool:
        return self._pack.items[item].carryable or bool(self._setters.meeting(item, ("follows", True)))
