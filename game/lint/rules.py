"""Warnings about rules. One mistake gives one warning: what it merely cuts off is not reported again."""

import difflib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from game.lint.findings import Finding, quoted
from game.lint.pictures import Pictures
from game.lint.reachability import Reachability
from game.lint.references import References, top_level
from game.pack.diagnostics import shown
from game.pack.locks.compile import written_as
from game.pack.model import Pack, Rule, SeededPack
from game.pack.terms import PLAYER, Term
from game.rules.apply import is_new, makeable
from game.rules.relaxed_state import Sources


def consumption_warnings(refs: References) -> Iterator[Finding]:
    pack = refs.pack
    characters = {item for item in refs.given.origins if item != PLAYER and refs.is_character(item)}
    written = pack.written if isinstance(pack, SeededPack) else pack
    for variant in written.variants():
        whole = written.rules[variant.id]
        rule = whole if variant.outputs == whole.outputs else variant
        for term in _consumed(rule) if characters else ():
            if victims := [item for item in pack.concrete[term.kind] if item in characters]:
                message = (
                    f"the rule {quoted(rule.key)} consumes the character {quoted(*victims)}, who vanishes; "
                    f"add {quoted(term.kind)} to its outputs, or end this line with "
                    "`# check: allow consumes-character`"
                )
                yield Finding(rule.place, "consumes-character", message)


def tag_warnings(pack: Pack) -> Iterator[Finding]:
    """A misspelt tag would let the generator force the very deed that it was meant to guard."""
    tags = {tag: rule for rule in list(pack.rules.values())[::-1] for tag in rule.tags}
    for wanted in pack.never_forced:
        alike = difflib.get_close_matches(wanted.casefold(), tags.keys() - set(pack.never_forced), 3, 0.75)
        alike += [tag for tag in tags if tag != wanted and tag.casefold() == wanted.casefold()]
        for tag in sorted(set(alike)):
            message = f"the tag {quoted(tag)} is not in `never_forced`; did you mean {quoted(wanted)}?"
            yield Finding(tags[tag].place, "unknown-tag", message)
        if wanted not in tags and not alike:
            message = (
                f"no rule has the tag {quoted(wanted)}; add `tags: [{shown(wanted)}]` to one, or remove it"
            )
            yield Finding(top_level(pack, "never_forced"), "unknown-tag", message)


def _consumed(rule: Rule) -> list[Term]:
    return [term for slot, term in enumerate(rule.inputs) if slot not in rule.pairs and term.kind != PLAYER]


def _gives(rule: Rule, output: int, term: Term) -> bool:
    return rule.outputs[output].kind == term.kind and is_new(rule, output)


def _ids(rules: Iterable[Rule]) -> set[str]:
    return {rule.id for rule in rules}


class RuleUsage:
    """Finds the rules that no puzzle can have and that are no side actions either."""

    def __init__(
        self,
        refs: References,
        pictures: Pictures,
        reachable: Sequence[Reachability],
        listed: Mapping[str, Collection[str]],
        failed: Collection[str],
    ) -> None:
        """`listed` has the rules in use where all puzzles were listed. `failed` areas have no puzzle."""
        self._refs, self._pack, self._pictures, self._reachable = refs, refs.pack, pictures, reachable
        self._failed = failed
        self._applicable = _ids(rule for reach in reachable for rule in reach.applicable)
        self._plannable = _ids(rule for reach in reachable for rule in reach.plannable)
        self._offered = _ids(rule for reach in reachable for rule in reach.offered)
        self._planned: set[str] = set()
        for reach in reachable:
            proved = reach.fixed and reach.area.id in listed
            self._planned.update(listed[reach.area.id] if proved else _ids(reach.plannable))
            self._planned.update(_ids(rule for rule in reach.plannable if not refs.pack.may_force(rule)))
        self._users: dict[str, str] = {
            test.term.kind: test.owner for test in refs.requirements if test.owner in self._planned
        }

    def warnings(self) -> Iterator[Finding]:
        explained = self._cut_off()
        reported: dict[str, Finding] = {}
        for reach in self._reachable:
            lost = [rule for rule in reach.helpful if rule.id not in self._plannable]
            if found := self._by_products(reach, lost):
                reported |= found
                explained |= _ids(lost)
        yield from reported.values()
        # An area with locks has copies of rules. The written rule is of use if any of them is.
        copies: dict[str | None, list[Rule]] = defaultdict(list)
        for rule in self._pack.rules.values():
            copies[written_as(self._pack, rule.id)].append(rule)
        for opening in copies.pop(None, ()):
            if opening.id not in self._planned and opening.id not in explained:
                yield from self._side_lock(opening)
        for name, rules in copies.items():
            idle = self._planned.isdisjoint(_ids(rules)) and explained.isdisjoint(_ids(rules))
            if idle and all(faults := [self._fault(rule.variants[0]) for rule in rules]):
                message = f"no goal can use the rule {quoted(str(name))}: {faults[0]}"
                yield Finding(rules[0].place, "unusable-rule", message)
            elif rules[0].outcomes and rules[0].id in self._applicable:
                yield from self._impossible_outcomes(rules[0])

    def _side_lock(self, opening: Rule) -> Iterator[Finding]:
        """A lock that no puzzle needs is welcome, if it can be opened and leaves the others their keys."""
        pack = self._pack
        reach = next(reach for reach in self._reachable if opening.areas == (reach.area.id,))
        graph = reach.area.ward
        assert graph is not None
        if (link := next((link for link in graph.links if link.name == opening.id), None)) is None:
            return  # another seed chooses it
        about = f"the {'nook' if link.far in graph.nooks else 'lock'} {quoted(link.lock)}"
        about += f" in {quoted(reach.area.id)}"
        if lacking := next((key for key in pack.locks[link.lock].key if not reach.in_play.has(key)), None):
            message = (
                f"{about} never opens, as its key, {shown(lacking)}, cannot be had; put that in the scene"
            )
            yield Finding(opening.place, "unusable-rule", message)
        for key in _consumed(opening) if not lacking else ():
            givers = [
                rule
                for rule in reach.offered
                if any(_gives(rule, at, key) for at in range(len(rule.outputs)))
            ]
            lying = sum(term.kind == key.kind for term in (*pack.bag, *reach.area.scene))
            takers = _ids(rule for rule in reach.offered if key.kind in (it.kind for it in _consumed(rule)))
            wanted = len(takers) + takers.isdisjoint([self._users.get(key.kind)])
            endless = any(rule.repeatable for rule in givers)
            if key.kind in self._users and not endless and lying + len(_ids(givers)) < wanted:
                more = (
                    f"make {quoted(str(written_as(pack, givers[0].id)))} `repeatable`"
                    if givers
                    else "list another in the scene"
                )
                message = (
                    f"{about} can use up the only {shown(key)} that the way on needs; add a key ({more}), "
                    "or drop `uses_up`"
                )
                yield Finding(opening.place, "unusable-rule", message)

    def _impossible_outcomes(self, rule: Rule) -> Iterator[Finding]:
        homes = [reach for reach in self._reachable if rule.areas is None or reach.area.id in rule.areas]
        for variant in rule.variants:
            if all(lacking := [reach.most.lacking(variant) for reach in homes]):
                message = (
                    f"the outcome {quoted(variant.key)} can never happen, as {shown(lacking[-1])} cannot be "
                    "had there; change its `when`, or add a rule that gives that"
                )
                yield Finding(variant.place, "unusable-outcome", message)

    def _cut_off(self) -> set[str]:
        """The rules that fail only because of a mistake that is reported elsewhere."""
        pack, given = self._pack, self._refs.given
        rules = pack.variants()
        dead = [rule for rule in rules if rule.id not in self._applicable]
        wanted = [term for rule in dead for term in rule.inputs]
        goals = [goal for area in self._failed for goal in pack.areas[area].tested]
        cut = _ids(given.leading_to(wanted, rules, by_products=True)) & self._applicable
        cut |= _ids(given.leading_to(goals, rules, by_products=True))
        sources = Sources(pack, given, dead)
        starved = [rule for rule in dead if not all(map(given.has, _singly(rule.inputs)))]
        for _ in range(3):  # and the next few steps that depend on them
            cut |= _ids(starved)
            starved = [
                rule
                for rule in dead
                if rule.id not in cut
                and any(source.id in cut for term in rule.inputs for source, _ in sources.of(term))
            ]
        return cut

    def _by_products(self, reach: Reachability, lost: Sequence[Rule]) -> dict[str, Finding]:
        """Of the rules that would help but are never planned, those that help only by a by-product."""
        sources = Sources(self._pack, reach.most, lost)
        users: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
        required = [(term, rule.id) for rule in reach.helpful for term in rule.inputs]
        for term, user in (*required, *((goal, reach.area.id) for goal in reach.area.tested)):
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
        homes = [reach for reach in self._reachable if rule.areas is None or reach.area.id in rule.areas]
        if not homes:
            return "its `areas` is empty; name an area, or remove the key"
        if rule.id not in self._applicable:
            return (
                f"it can never apply, as {shown(homes[-1].most.lacking(rule))} cannot be had in "
                f"{quoted(*(reach.area.id for reach in homes))}; put that in the scene, "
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
        """Why the rule is no side action, or None if it is one.

        A side action can come on offer, says what happened, has no unused output, and spoils no puzzle.
        """
        unused = self._unused_output(rule)
        if unused:
            return f"{unused}; use that in a rule, a goal or a text's `when`, or remove it"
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
            if user := next((self._users[kind] for kind in kinds if kind in self._users), None):
                return (
                    f"it only uses up {shown(term)}, which {quoted(user)} needs; add that to its outputs, "
                    "or end this line with `# check: allow unusable-rule`"
                )
        return None if rule.text else "no puzzle needs its outputs; give it a `text` if it is a side action"

    @cached_property
    def _preparing(self) -> set[str]:
        """The unplanned rules by which a player can gain something that a later area's puzzles use."""
        found: set[str] = set()
        earlier: dict[str, Rule] = {}
        for reach in self._reachable:
            wanted = [*reach.area.tested, *(term for rule in reach.plannable for term in rule.inputs)]
            found |= _ids(reach.most.leading_to(wanted, list(earlier.values()), by_products=True))
            earlier.update((rule.id, rule) for rule in reach.offered if rule.id not in self._planned)
        return found

    def _unused_output(self, rule: Rule) -> str | None:
        """Describe the rule's main output, if it is a thing or a property on which nothing depends."""
        refs, main = self._refs, rule.outputs[0]
        if is_new(rule, 0):
            if any(map(refs.is_tested, makeable(self._pack, main.kind))):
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
