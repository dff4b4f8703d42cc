"""Where things can come from, and so which rules can depend on which, in any order of play."""

from collections.abc import Collection, Iterable
from itertools import product

from game.pack.conditions import EffectIndex, changed, has
from game.pack.memo import per_pack, rules_of
from game.pack.model import Area, Pack, Rule
from game.pack.terms import PLAYER, Prop, Term


class _Sources:
    """What the whole pack makes, sets and places."""

    def __init__(self, pack: Pack) -> None:
        self.makers: dict[str, list[tuple[Rule, Term]]] = {}
        self.setters: EffectIndex[Rule] = EffectIndex()
        for rule in pack.variants():
            for term, pair in zip(rule.outputs, rule.pairs, strict=True):
                if pair is None and term.kind != PLAYER:
                    for item in pack.concrete[term.kind]:
                        self.makers.setdefault(item, []).append((rule, term))
                elif term.props:
                    for item, prop in product(pack.concrete[term.kind], term.props):
                        self.setters.add(item, prop, rule)
        self.placed: dict[str, list[tuple[int, Term]]] = {}
        """For each item, its terms in the bag and in scenes, after the area's place in the story or -1."""
        scenes = ((*pack.areas[name].scene, *pack.areas[name].finds) for name in pack.routes.order)
        for at, scene in enumerate((pack.bag, *scenes), -1):
            for term in scene:
                self.placed.setdefault(term.kind, []).append((at, term))
        given = {PLAYER, *self.makers, *(term.kind for term in pack.bag)}
        self.kinds = {
            kind for it in pack.items.values() if it.spawnable or it.id in given for kind in it.kinds
        }
        """Those that can be had in any area."""


_sources = per_pack(_Sources)


class Providers:
    """An index of the rules and scenes that can provide each thing and property, for one area."""

    def __init__(self, pack: Pack, area: Area) -> None:
        sources, self._pack, self._at = _sources(pack), pack, pack.routes.order.index(area.id)
        self._makers, self._setters, self._placed = sources.makers, sources.setters, sources.placed
        self.rules = [
            rule
            for rule in rules_of(pack, area.id)
            if all(term.kind in sources.kinds or self._is_there(term.kind) for term in rule.inputs)
        ]
        """The rules that might apply in the area."""
        self._here = {rule.id for rule in self.rules}

    def _is_there(self, kind: str) -> bool:
        """Whether one is in the area's scene, or can come along from an earlier one."""
        return any(
            at == self._at or (at < self._at and (self._travels(item) or self._follows_at_first(item)))
            for item in self._pack.concrete[kind]
            for at, _ in self._placed.get(item, ())
        )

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
        return all(at == self._at for at, _ in self._placed.get(item, ()))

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
        origins = [term for _, term in self._placed.get(item, ())]
        origins += [Term(item)] * (about.spawnable or item == PLAYER)
        origins += [term for rule, term in self._makers.get(item, ()) if rule.id not in late]
        if prop is None:
            return not origins
        if any(has(changed(about.props, term.props), prop) for term in origins):
            return False
        return all(rule.id in late for rule in self._setters.meeting(item, prop))

    def _follows_at_first(self, item: str) -> bool:
        placed = (dict(term.props) for _, term in self._placed.get(item, ()))
        return any(props.get("follows") for props in (self._pack.items[item].props, *placed))

    def _travels(self, item: str) -> bool:
        return self._pack.items[item].carryable or bool(self._setters.meeting(item, ("follows", True)))
