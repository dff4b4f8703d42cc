"""Warnings about rules. One slip gives one warning: what it merely cuts off is not reported again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from game.lint.findings import Finding, quoted
from game.lint.pictures import Pictures
from game.lint.reachability import Reachability
from game.lint.references import References
from game.lint.relaxed_state import Sources
from game.pack.diagnostics import shown
from game.pack.model import Rule
from game.pack.terms import PLAYER, Term
from game.rules.apply import is_new, makeable


def consumption_warnings(refs: References) -> Iterator[Finding]:
    pack = refs.pack
    characters = {item for item in refs.given.origins if item != PLAYER and refs.is_character(item)}
    for rule in pack.rules.values():
        for term in _consumed(rule) if characters else ():
            if victims := [item for item in pack.concrete[term.kind] if item in characters]:
                message = (
                    f"the rule {quoted(rule.id)} consumes the character {quoted(*victims)}, who vanishes; "
                    f"add {quoted(term.kind)} to its outputs, or end this line with "
                    "`# check: allow consumes-character`"
                )
                yield Finding(rule.place, "consumes-character", message)


def _consumed(rule: Rule) -> list[Term]:
    return [term for slot, term in enumerate(rule.inputs) if slot not in rule.pairs and term.kind != PLAYER]


def _ids(rules: Iterable[Rule]) -> set[str]:
    return {rule.id for rule in rules}


class Usage:
    """Finds the rules that no puzzle can have and that are no side actions either."""

    def __init__(
        self,
        refs: References,
        pictures: Pictures,
        routes: Sequence[Reachability],
        listed: Mapping[str, Collection[str]],
        failed: Collection[str],
    ) -> None:
        """`listed` has the rules in use where all puzzles were listed. `failed` areas have no puzzle."""
        self._refs, self._pack, self._pictures, self._routes = refs, refs.pack, pictures, routes
        self._failed = failed
        self._applicable = _ids(rule for route in routes for rule in route.applicable)
        self._plannable = _ids(rule for route in routes for rule in route.plannable)
        self._offered = _ids(rule for route in routes for rule in route.offered)
        self._planned: set[str] = set()
        for route in routes:
            proved = route.fixed and route.area.id in listed
            self._planned.update(listed[route.area.id] if proved else _ids(route.plannable))
        self._needers: dict[str, str] = {
            ask.term.kind: ask.owner for ask in refs.needs if ask.owner in self._planned
        }

    def warnings(self) -> Iterator[Finding]:
        explained = self._cut_off()
        reported: dict[str, Finding] = {}
        for route in self._routes:
            lost = [rule for rule in route.helpful if rule.id not in self._plannable]
            if found := self._by_products(route, lost):
                reported |= found
                explained |= _ids(lost)
        yield from reported.values()
        for rule in self._pack.rules.values():
            if rule.id not in self._planned and rule.id not in explained and (fault := self._fault(rule)):
                yield Finding(
                    rule.place, "unusable-rule", f"no goal can use the rule {quoted(rule.id)}: {fault}"
                )

    def _cut_off(self) -> set[str]:
        """The rules that fail only for a slip that is reported elsewhere."""
        pack, given = self._pack, self._refs.given
        rules = list(pack.rules.values())
        dead = [rule for rule in rules if rule.id not in self._applicable]
        wanted = [term for rule in dead for term in rule.inputs]
        goals = [goal for area in self._failed for goal in pack.areas[area].goals]
        cut = _ids(given.leading_to(wanted, rules, by_products=True)) & self._applicable
        cut |= _ids(given.leading_to(goals, rules, by_products=True))
        sources = Sources(pack, given, dead)
        starved = [rule for rule in dead if not all(map(given.has, _singly(rule.inputs)))]
        for _ in range(3):  # and the next few steps of their routes
            cut |= _ids(starved)
            starved = [
                rule
                for rule in dead
                if rule.id not in cut
                and any(source.id in cut for term in rule.inputs for source, _ in sources.of(term))
            ]
        return cut

    def _by_products(self, route: Reachability, lost: Sequence[Rule]) -> dict[str, Finding]:
        """Of the rules that would help but are never planned, those that help only by a by-product."""
        sources = Sources(self._pack, route.most, lost)
        users: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        wanting = [(term, rule.id) for rule in route.helpful for term in rule.inputs]
        for term, user in (*wanting, *((goal, route.area.id) for goal in route.area.goals)):
            for rule, output in sources.of(term):
                if user != rule.id:
                    users[rule.id][output].append(user)
        found = {}
        for rule in (rule for rule in lost if users[rule.id] and 0 not in users[rule.id]):
            output = min(users[rule.id])
            gift = shown(rule.outputs[output])
            message = (
                f"the route through {quoted(rule.id)} is never planned: it gives {gift} to "
                f"{quoted(*users[rule.id][output])} only as a by-product, and nothing needs its main output, "
                f"{shown(rule.outputs[0])}; put {gift} first in its outputs"
            )
            found[rule.id] = Finding(rule.place, "by-product", message)
        return found

    def _fault(self, rule: Rule) -> str | None:
        homes = [route for route in self._routes if rule.areas is None or route.area.id in rule.areas]
        if not homes:
            return "its `areas` is empty; name an area, or remove the key"
        if rule.id not in self._applicable:
            return (
                f"it can never apply, as {shown(homes[-1].most.lacking(rule))} cannot be had in "
                f"{quoted(*(route.area.id for route in homes))}; put that in the scene, "
                "or add a rule that gives it"
            )
        flaw = self._not_a_side_action(rule, homes)
        if flaw and rule.id in self._plannable:
            return (
                "it is in no legal puzzle (proved): each way through it breaks `steps`, `depth`, `unique` or "
                "`excludes`, needs a thing that is used up, or has a step to spare; widen the limits, "
                "or change it"
            )
        return flaw

    def _not_a_side_action(self, rule: Rule, homes: Sequence[Reachability]) -> str | None:
        """A side action can come on offer, says what happened, leaves nothing idle, and spoils no puzzle."""
        idle = self._idle_output(rule)
        if idle:
            return f"{idle}; use that in a rule, a goal or a text's `when`, or remove it"
        if rule.offer == "planned":
            return "it is `offer: planned` but no puzzle needs it; remove `offer` to make it a side action"
        if rule.id not in self._offered:
            return (
                f"it never comes on offer, as {shown(homes[-1].in_play.lacking(rule))} appears only if "
                "a puzzle uses it, and none does; put that in the scene to make this a side action"
            )
        if rule.id in self._preparing:
            return None
        for term in _consumed(rule):
            kinds = (kind for item in self._pack.concrete[term.kind] for kind in self._pack.items[item].kinds)
            if needer := next((self._needers[kind] for kind in kinds if kind in self._needers), None):
                return (
                    f"it only uses up {shown(term)}, which {quoted(needer)} needs; add that to its outputs, "
                    "or end this line with `# check: allow unusable-rule`"
                )
        return None if rule.text else "no puzzle needs its outputs; give it a `text` if it is a side action"

    @cached_property
    def _preparing(self) -> set[str]:
        """The rules by which a player, unasked, gains something that a later area's puzzles can use."""
        found: set[str] = set()
        earlier: dict[str, Rule] = {}
        for route in self._routes:
            wanted = [*route.area.goals, *(term for rule in route.plannable for term in rule.inputs)]
            found |= _ids(route.most.leading_to(wanted, list(earlier.values()), by_products=True))
            earlier.update((rule.id, rule) for rule in route.offered if rule.id not in self._planned)
        return found

    def _idle_output(self, rule: Rule) -> str | None:
        """Its main output, if that is a thing or a property on which nothing depends."""
        refs, main = self._refs, rule.outputs[0]
        if is_new(rule, 0):
            if any(map(refs.asks_for, makeable(self._pack, main.kind))):
                return None
            return f"it makes {quoted(main.kind)}, which nothing wants"
        names = [name for name, _ in main.props]
        if not names or any(
            name == "follows" or refs.reads(main.kind, name) or self._pictures.show(name) for name in names
        ):
            return None
        return f"it sets {shown(main)}, which no rule, goal, text or sprite reads"


def _singly(terms: Iterable[Term]) -> Iterator[Term]:
    """Each kind alone, and with each of its properties alone."""
    for term in terms:
        yield Term(term.kind)
        yield from (Term(term.kind, (prop,)) for prop in term.props)
