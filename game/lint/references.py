"""An index of what a pack tests and what it gives, whether or not that can happen in play."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.lint.findings import lines
from game.lint.reachability import can_follow
from game.minds.appraisal import MOOD
from game.pack.minds.tables import STANCES
from game.pack.model import Pack
from game.pack.terms import Prose, SourceLocation, Term
from game.rules.relaxed_state import opening_state


class Requirement(NamedTuple):
    """A term that is tested: by a rule's input, a goal, or the `when` of a line of prose."""

    term: Term
    owner: str
    place: SourceLocation


class ProseUse(NamedTuple):
    """A text, and the entry that it belongs to."""

    prose: Prose
    owner: str
    place: SourceLocation
    mends: bool = False
    """Whether it is shown when a dead end is mended, and so may say `{things}`."""


class References:
    """Every term that a pack tests, every text, and every thing and value that the pack can give."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        areas, rules = pack.areas.values(), pack.variants()
        self.requirements = [
            Requirement(term, rule.id, rule.place) for rule in rules for term in rule.conditions
        ]
        self.requirements += [
            Requirement(term, area.id, area.place) for area in areas for term in area.tested
        ]
        texts = self.texts = list(_texts(pack))
        conditions = [
            Requirement(term, it.owner, it.place) for it in texts for line in it.prose for term in line.when
        ]
        conditions += [Requirement(term, rule.id, rule.place) for rule in rules for term in rule.unless]
        conditions += [
            Requirement(term, rule.id, rule.place) for rule in rules if rule.actor for term in rule.actor.when
        ]
        self.tests = self.requirements + [
            test._replace(term=_without_feelings(pack, test.term)) for test in conditions
        ]
        self._prose = "\n".join(line.say for prose, *_ in texts for line in prose if "{" in line.say)
        self._tested_kinds = {test.term.kind for test in self.tests}
        self._tested_props = {(test.term.kind, name) for test in self.tests for name, _ in test.term.props}
        self._tested_props.update(
            (item.id, name)
            for item in pack.items.values()
            if item.personality
            for name in (MOOD, *item.feels)
        )

        self.given = opening_state(pack).add(term for area in areas for term in area.scene)
        """Everything that a scene, the bag, the generator or any rule's outputs could give."""
        self.given.add(Term(item.id) for item in pack.items.values() if item.spawnable and not item.abstract)
        for rule in rules:
            self.given.add_outputs(rule)

        self.values: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
        """For each item and property, the values that are written somewhere."""
        for item in pack.items.values():
            firsts = (
                prop for props in self.given.origins.get(item.id, {}).values() for prop in props.items()
            )
            for name, value in (*item.props.items(), *firsts, *self.given.changes.get(item.id, ())):
                self.values[item.id][name].append(value)

    def is_tested(self, item: str) -> bool:
        return not self._tested_kinds.isdisjoint(self.pack.items[item].kinds)

    def reads(self, kind: str, name: str) -> bool:
        """Whether a rule, a goal or prose depends on that property of such a thing."""
        kinds = {other for item in self.pack.concrete[kind] for other in self.pack.items[item].kinds}
        return any(
            (other, name) in self._tested_props or f"{{{other}.{name}}}" in self._prose for other in kinds
        )

    def is_character(self, item: str) -> bool:
        lineage = (self.pack.items[kind] for kind in self.pack.items[item].kinds)
        return any(kind.talk or kind.personality for kind in lineage) or can_follow(self.given, item)


def _without_feelings(pack: Pack, term: Term) -> Term:
    """The term without its valid tests of a character's feelings, since the game sets those."""
    if not any(pack.items[item].personality for item in pack.concrete[term.kind]):
        return term
    felt = {MOOD: pack.minds.moods, "emotion": (*pack.minds.emotions, False), "regard": STANCES}
    return term._replace(props=tuple(prop for prop in term.props if prop[1] not in felt.get(prop[0], ())))


def _texts(pack: Pack) -> Iterator[ProseUse]:
    for key, prose in (("opening", pack.opening), ("ending", pack.ending), ("mending", pack.mending)):
        if prose:
            yield ProseUse(prose, key, top_level(pack, key), mends=key == "mending")
    for item in pack.items.values():
        yield ProseUse(item.description + item.talk + item.for_later, item.id, item.place)
    for rule in pack.rules.values():
        yield ProseUse(rule.text + rule.hint, rule.id, rule.place)
        yield from (ProseUse(it.text, it.key, it.place) for it in rule.variants if it.text != rule.text)
    for area in pack.areas.values():
        yield ProseUse(
            area.objective + area.checklist + area.intro + area.outro + area.ending, area.id, area.place
        )
        yield ProseUse(area.mending, area.id, area.place, mends=True)


def top_level(pack: Pack, key: str) -> SourceLocation:
    """Where one of the pack's own keys is written."""
    first = SourceLocation(next(iter(pack.areas.values())).place.file)
    return next((place for place, line in lines(pack) if line.startswith(f"{key}:")), first)
