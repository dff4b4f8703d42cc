"""An index of what a pack tests and what it gives, whether or not that can happen in play."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, cast

from game.lint.findings import lines
from game.lint.quest import quest_locks
from game.lint.reachability import can_follow
from game.minds.appraisal import MOOD
from game.pack.cues import StageCue
from game.pack.locks.world import guards
from game.pack.minds.tables import STANCES
from game.pack.model import Pack
from game.pack.rule import key_of
from game.pack.terms import Line, Prose, SourceLocation, Term, every_line
from game.rules.answers import property_names
from game.rules.relaxed_state import opening_state

_NAMES = {"mending": ("things",), "no_use": ("thing", "target")}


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
    names: tuple[str, ...] = ()
    """Its further placeholders, such as `things` where a dead end is mended."""


class CueUse(NamedTuple):
    """A cue, and the entry that it belongs to."""

    cue: StageCue
    owner: str
    place: SourceLocation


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
        locks = quest_locks(pack)
        self.requirements += [Requirement(term, it.id, it.place) for it in locks for term in it.key]
        self.cues = list(_cues(pack))
        texts = self.texts = [it._replace(prose=every_line(it.prose)) for it in _texts(pack)]
        texts += (ProseUse((_as_line(cue),), owner, place) for cue, owner, place in self.cues)
        lines = [line for it in texts for line in it.prose]
        self.pictured = {name for it in self.cues for name in it.cue.names}
        """The items that cues and pages show, whether or not they are ever in the world."""
        self.pictured.update(name for it in pack.items.values() if it.answer for name in it.answer.order)
        self.pictured.update(
            name for line in lines for name in (line.who, *(it.kind for it in line.show)) if name
        )
        self.pictured.update((lock.thing for lock in locks), guards(pack) if locks else ())
        conditions = [
            Requirement(term, it.owner, it.place) for it in texts for line in it.prose for term in line.when
        ]
        conditions += [Requirement(term, rule.id, rule.place) for rule in rules for term in rule.unless]
        conditions += [
            Requirement(term, rule.id, rule.place) for rule in rules if rule.actor for term in rule.actor.when
        ]
        self.tests = self.requirements + [
            test._replace(term=_without_answers(pack, _without_feelings(pack, test.term)))
            for test in conditions
        ]
        self._prose = "\n".join(line.say for line in lines if "{" in line.say)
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
        self.given.add(Term(it.thing, (("open", is_open),)) for it in locks for is_open in (False, True))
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


def _without_answers(pack: Pack, term: Term) -> Term:
    specs = (spec for item in pack.concrete[term.kind] if (spec := pack.items[item].answer))
    drawn = {name for spec in specs for name in property_names(spec)}
    return term._replace(props=tuple(prop for prop in term.props if prop[0] not in drawn))


def _without_feelings(pack: Pack, term: Term) -> Term:
    """The term without its valid tests of a character's feelings, since the game sets those."""
    if not any(pack.items[item].personality for item in pack.concrete[term.kind]):
        return term
    felt = {MOOD: pack.minds.moods, "emotion": (*pack.minds.emotions, False), "regard": STANCES}
    return term._replace(props=tuple(prop for prop in term.props if prop[1] not in felt.get(prop[0], ())))


def _texts(pack: Pack) -> Iterator[ProseUse]:
    for key in ("opening", "ending", "mending", "no_use", "epilogue"):
        if prose := sum(pack.epilogue, ()) if key == "epilogue" else getattr(pack, key):
            yield ProseUse(prose, key, top_level(pack, key), _NAMES.get(key, ()))
    for item in pack.items.values():
        asked = cast(Prose, (*item.answer.question, *item.answer.wrong) if item.answer else ())
        yield ProseUse(item.description + item.talk + item.for_later + asked, item.id, item.place)
        yield ProseUse(sum(item.guesses.values(), item.no_use), item.id, item.place, _NAMES["no_use"])
    for rule in pack.rules.values():
        reply = (Line(rule.reply),) if rule.reply else ()
        yield ProseUse(sum(rule.hints, rule.text + rule.hint + reply), rule.id, rule.place)
        yield ProseUse(rule.not_yet, rule.id, rule.place, _NAMES["no_use"])
        yield from (ProseUse(it.text, it.key, it.place) for it in rule.variants if it.text != rule.text)
    for area in pack.areas.values():
        yield ProseUse(
            area.objective + area.checklist + area.intro + area.outro + area.ending, area.id, area.place
        )
        yield ProseUse(area.mending, area.id, area.place, _NAMES["mending"])


def _cues(pack: Pack) -> Iterator[CueUse]:
    for key, cues in (("ending_cues", pack.ending_cues), ("dressing", pack.dressing)):
        yield from (CueUse(cue, key, top_level(pack, key)) for cue in cues)
    for rule in pack.rules.values():
        yield from (CueUse(cue, rule.id, rule.place) for cue in rule.cues)
        yield from (
            CueUse(cue, key_of(rule.id, it.name), it.place) for it in rule.outcomes for cue in it.cues
        )
    for area in pack.areas.values():
        cues = area.intro_cues + area.outro_cues + area.ending_cues + area.dressing
        yield from (CueUse(cue, area.id, area.place) for cue in cues)


def _as_line(cue: StageCue) -> Line:
    return Line(str(cue.subject) if cue.kind == "say" else cue.text, cue.when, cue.arc, cue.after, cue.before)


def top_level(pack: Pack, key: str) -> SourceLocation:
    """Where one of the pack's own keys is written."""
    first = SourceLocation(next(iter(pack.areas.values())).place.file)
    return next((place for place, line in lines(pack) if line.startswith(f"{key}:")), first)
