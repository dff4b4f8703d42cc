"""Turning a pack's locks into ordinary things and rules, for one seed.

Opening a lock is a rule that sets a flag on the player, and each rule that acts on what stands beyond the
lock needs that flag. So the search, the dead-end check and the bots respect locks with no code of their own.
Every seed's pack has the same items and rule ids; what differs is the scenes, and which flags rules need.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from game.affect.plane import NEUTRAL
from game.pack.locks import graph
from game.pack.locks.model import Lock, LockEdge, Opening
from game.pack.locks.providers import Providers
from game.pack.model import Area, Pack, Rule, SeededPack
from game.pack.rule import key_of, pair_up
from game.pack.terms import PLAYER, Term
from game.streams import stream

GATE = "which gate"
"""The property that tells one lock's things apart. The player is not shown it."""


def compile_locks(pack: Pack, seed: int) -> Pack:
    """The pack as a run with this seed plays it. A pack with no locks is returned as it is."""
    locked = [area for area in pack.areas.values() if area.locks or area.nooks]
    if not isinstance(pack, SeededPack):
        return _compiled(pack, seed) if locked else pack
    return pack if seed == pack.seed or all(area.map for area in locked) else _recompiled(pack, seed)


@lru_cache(maxsize=8)
def _recompiled(pack: SeededPack, seed: int) -> SeededPack:
    """The pack for another seed. Only what depends on the seed is replaced, so a tool's changes stay."""
    old, new = _compiled(pack.written, pack.seed), _compiled(pack.written, seed)
    rules, areas = dict(pack.rules), dict(pack.areas)
    for name, rule in new.rules.items():
        if written_as(new, name) is None:
            rules[name] = rule
        elif name in rules and rule != old.rules[name]:
            rules[name] = _regated(rules[name], rule)
    for name, area in new.areas.items():
        if area.ward and name in areas:
            areas[name] = replace(areas[name], scene=area.scene, ward=area.ward)
    return replace(pack, rules=rules, areas=areas, seed=seed)


def _regated(rule: Rule, like: Rule) -> Rule:
    outputs = {each.name: each.outputs for each in like.outcomes}
    outcomes = tuple(replace(each, outputs=outputs.get(each.name, each.outputs)) for each in rule.outcomes)
    return replace(rule, inputs=like.inputs, outputs=like.outputs, pairs=like.pairs, outcomes=outcomes)


def entry_of(pack: Pack, key: str) -> tuple[str, ...] | None:
    """The keys under which a rule's or an outcome's affect is written. None for an opening that has none."""
    if (rule := pack.rule(key)) is None:
        return None
    if (name := written_as(pack, rule.id)) is not None:
        return ("rules", name) if rule.outcome is None else ("rules", name, "outcomes", rule.outcome)
    lock = pack.locks.get(rule.id.rpartition("@")[0])
    return ("locks", lock.id) if lock and rule.affect == lock.affect else None


def written_as(pack: Pack, rule: str) -> str | None:
    """The id that a rule has in the pack's files: its own, or that of its original. None for an opening."""
    written = (pack.written if isinstance(pack, SeededPack) else pack).rules
    return next((name for name in (rule, rule.rpartition("@")[0]) if name in written), None)


@lru_cache(maxsize=8)
def _compiled(written: Pack, seed: int) -> SeededPack:
    rules, areas = dict(written.rules), dict(written.areas)
    copies: dict[str, list[str]] = defaultdict(list)
    for area in written.areas.values():
        if not (area.locks or area.nooks):
            continue
        locks = _AreaLocks(written, area, seed)
        for rule in locks.bound_rules():
            left = rules[rule.id].areas  # earlier areas may have taken copies
            others = tuple(name for name in left or written.areas if name != area.id)
            if locks.is_local(rule) or not others:
                rules[rule.id] = replace(locks.gated(rule), areas=left)
                continue
            name = f"{rule.id}@{area.id}"
            for each in {it.outcome: it for it in (rule, *rule.variants)}.values():
                copies[each.key].append(key_of(name, each.outcome))
            rules[rule.id] = replace(rules[rule.id], areas=others)
            rules[name] = replace(locks.gated(rule), id=name, areas=(area.id,))
        rules.update((rule.id, rule) for rule in locks.opening_rules())
        areas[area.id] = locks.area(rules)
    for name, rule in rules.items() if copies else ():
        if any(variant.excludes for variant in rule.variants):
            outcomes = tuple(replace(it, excludes=_with_copies(it.excludes, copies)) for it in rule.outcomes)
            rules[name] = replace(rule, excludes=_with_copies(rule.excludes, copies), outcomes=outcomes)
    return SeededPack(**vars(replace(written, rules=rules, areas=areas)), written=written, seed=seed)


def _with_copies(keys: tuple[str, ...], copies: Mapping[str, list[str]]) -> tuple[str, ...]:
    return (*keys, *(copy for key in keys for copy in copies.get(key, ())))


def opened_by(lock: Lock, rule: Rule) -> Term | None:
    """The term that shows a lock's own `rule` has run: the first property it sets on the thing or player."""
    outputs = (term for variant in rule.variants for term in variant.outputs)
    changed = (term for term in outputs if term.props and term.kind in (lock.thing, PLAYER))
    return next((Term(term.kind, term.props[:1]) for term in changed), None)


def with_inputs(rule: Rule, terms: Iterable[Term]) -> Rule:
    """The rule with these terms as further inputs, which it leaves as they are."""
    inputs, kept = list(rule.inputs), []
    for term in terms:
        slot = next((slot for slot, had in enumerate(inputs) if had.kind == term.kind), None)
        if slot is not None:
            inputs[slot] = Term(term.kind, tuple(dict((*inputs[slot].props, *term.props)).items()))
            continue
        inputs.append(term)
        if term.kind != PLAYER:
            kept.append(Term(term.kind))
    ins, outs = tuple(inputs), (*rule.outputs, *kept)
    outcomes = tuple(replace(each, outputs=(*each.outputs, *kept)) for each in rule.outcomes)
    return replace(rule, inputs=ins, outputs=outs, pairs=pair_up(ins, outs), outcomes=outcomes)


def opening_rule(lock: Lock, name: str, thing: Term, flags: Iterable[Term], *, first: bool) -> Rule:
    """The rule that opens such a thing and sets those flags. `with_inputs` pairs its terms up."""
    kept = [] if lock.uses_up else [Term(term.kind) for term in lock.key if term.kind != PLAYER]
    return Rule(
        name,
        lock.action,
        (Term(lock.thing, (*thing.props, ("open", False))), *lock.key),
        (*flags, Term(lock.thing, (("open", True),)), *kept),
        (),
        affect=lock.affect if first else NEUTRAL,
        text=lock.text if first else lock.again or lock.text,
        hint=lock.hint,
        place=lock.place,
    )


class _AreaLocks:
    """Compiles one area's locks for one seed."""

    def __init__(self, pack: Pack, area: Area, seed: int) -> None:
        self._pack, self._area, self._providers = pack, area, Providers(pack, area)
        rng, providers = stream(seed, "locks", area.id), self._providers
        self._graph = lock_graph = graph.choose_lock_graph(pack, area, rng)
        self._openings = tuple(map(self._opening, lock_graph.links))
        if area.map:
            self._pins = graph.pin_as_drawn(pack, area, lock_graph, providers)
        else:
            keys = {link.near: self._key(link) for link in lock_graph.links[: lock_graph.exit]}
            self._pins = graph.pin_randomly(area, lock_graph, providers, keys, rng)
        self._pins |= {
            pack.locks[link.lock].thing: link.near for link in lock_graph.links if self._own_rule(link)
        }
        self._finishes = {rule.id for rule in providers.providers(area.goals)}
        self._waiting = {
            link.far: (providers.only_after(opening.rules), opening.rules)
            for link, opening in zip(lock_graph.links, self._openings, strict=True)
            if self._own_rule(link) and not lock_graph.is_shortcut(link)
        }
        self._needed, self._useful = self._relevant()

    def area(self, rules: Collection[str]) -> Area:
        area, links = self._area, zip(self._graph.links, self._openings, strict=True)
        things = [opening.thing for link, opening in links if not self._own_rule(link)]

        def here(name: str) -> str:
            return copy if (copy := f"{name}@{area.id}") in rules else name

        openings = tuple(it._replace(rules=tuple(map(here, it.rules))) for it in self._openings)
        lock_graph = replace(self._graph, openings=openings, homes=self._homes())
        return replace(area, scene=(*area.scene, *area.finds, *things), ward=lock_graph)

    def bound_rules(self) -> list[Rule]:
        """The rules that some seed might hold back until a region is reached."""
        providers = self._providers
        if self._area.map:  # the same for every seed
            return [rule for rule in providers.rules if self.gated(rule) != rule]
        fixed = {item for group in graph.fixed_groups(providers) for item in group} | self._pins.keys()
        return [
            rule
            for rule in providers.rules
            if rule.id in self._finishes or not fixed.isdisjoint(providers.items(rule.inputs))
        ]

    def is_local(self, rule: Rule) -> bool:
        """Whether the rule takes something found only here, so that no other area needs it as written."""
        return any(all(map(self._providers.is_native, self._providers.items([term]))) for term in rule.inputs)

    def gated(self, rule: Rule) -> Rule:
        """The rule, made to wait until the regions that it acts in are open."""
        wanted = self._regions_of(rule) - self._implied(rule)
        return with_inputs(rule, self._flags(wanted))

    def opening_rules(self) -> Iterator[Rule]:
        """A rule for each lock that has none written, even those this seed left out, which never apply."""
        area, links = self._area, {link.name: link for link in self._graph.links}
        for lock, name in () if area.map else graph.numbered(area, area.locks):
            links.setdefault(name, LockEdge(0, 0, lock, name))
        return (self._opening_rule(link) for link in links.values() if not self._own_rule(link))

    def _own_rule(self, link: LockEdge) -> Rule | None:
        name = self._pack.locks[link.lock].rule
        return None if name is None else self._pack.rules[name]

    def _key(self, link: LockEdge) -> tuple[Term, ...]:
        if self._own_rule(link):
            return tuple(term for name in self._opening(link).rules for term in self._pack.rules[name].inputs)
        return self._pack.locks[link.lock].key

    def _opening(self, link: LockEdge) -> Opening:
        lock = self._pack.locks[link.lock]
        if (rule := self._own_rule(link)) and (opened := opened_by(lock, rule)):
            setters = self._providers.providers([opened])
            return Opening(Term(lock.thing), tuple(each.id for each in setters), opened)
        thing = Term(lock.thing, ((GATE, link.name),))
        return Opening(thing, (link.name,), Term(lock.thing, (*thing.props, ("open", True))))

    def _reached(self, region: int) -> Term:
        index = self._graph.way_in(region)
        if self._own_rule(self._graph.links[index]):
            return self._openings[index].opened
        return Term(PLAYER, ((f"past {self._graph.links[index].name}", True),))

    def _flags(self, regions: Collection[int]) -> list[Term]:
        """The terms that show these regions are reached. Only the deepest, as they imply the others."""
        passed = {earlier for region in regions for earlier in self._graph.way_to(region)[:-1]}
        return [self._reached(region) for region in sorted(regions) if region and region not in passed]

    def _with_routes(self, regions: Iterable[int]) -> set[int]:
        return {0, *(step for region in regions for step in self._graph.way_to(region))}

    def _regions_of(self, rule: Rule) -> set[int]:
        """The regions that must be open before a written rule can happen."""
        regions = [self._pins.get(item, 0) for item in self._providers.items(rule.inputs)]
        opens = {region for region, (_, openers) in self._waiting.items() if rule.id in openers}
        return self._with_routes([*regions, *([self._graph.exit] * (rule.id in self._finishes))]) - opens

    def _implied(self, rule: Rule) -> set[int]:
        """The regions that the rule already waits for, as written."""
        return self._with_routes(region for region, (late, _) in self._waiting.items() if rule.id in late)

    def _relevant(self) -> tuple[set[int], set[str]]:
        """The regions and rules that the goal could need: the route to the exit, and to whatever may help."""
        regions = self._with_routes([self._graph.exit])
        while True:
            keys = [term for link in self._entrances(regions) for term in self._key(link)]
            rules, items = self._providers.contributors([*self._area.goals, *keys])
            wider = self._with_routes([*regions, *(self._pins.get(item, 0) for item in items)])
            if wider == regions:
                return regions, rules
            regions = wider

    def _entrances(self, regions: Collection[int]) -> list[LockEdge]:
        return [
            link for link in self._graph.links if link.far in regions and not self._graph.is_shortcut(link)
        ]

    def _opening_rule(self, link: LockEdge) -> Rule:
        lock, nooks = self._pack.locks[link.lock], self._graph.nooks
        enters = not self._graph.is_shortcut(link) and link.far not in nooks
        firsts = (other.far for other in self._entrances(self._needed) if other.lock == link.lock)
        first = enters and link.far == next(firsts, None)
        flag = [self._reached(link.far)] if enters else []
        rule = opening_rule(lock, link.name, self._opening(link).thing, flag, first=first)
        rule = replace(rule, areas=(self._area.id,))
        # A shortcut joins places that have been seen: it never opens a region before its main entrance does.
        sides = [] if link.far in nooks else [link.near] if enters else [link.near, link.far]
        if self._area.map:
            sides += [self._pins.get(item, 0) for item in self._providers.items(lock.key)]
        return with_inputs(rule, self._flags(set(sides) - {link.far} if enters else sides))

    def _homes(self) -> dict[str, tuple[int, ...]]:
        """The regions where each item may lie: those open before every relevant rule that could take it."""
        providers, items = self._providers, self._pack.items
        takers = [(self._key(link), self._with_routes([link.near])) for link in self._entrances(self._needed)]
        for rule in providers.rules:
            # What is not carried is used from afar unless it is acted on, so idle rules bind it too.
            afar = [t for t in rule.inputs[1:] if not all(items[i].carryable for i in providers.items([t]))]
            terms = rule.inputs if rule.id in self._useful else tuple(afar)
            takers.append((terms, self._regions_of(rule) | self._implied(rule)))
        homes: dict[str, set[int]] = {}
        for terms, regions in takers:
            for item in providers.items(terms):
                homes[item] = homes.get(item, regions) & regions
        homes |= {item: {region} for item, region in self._pins.items()}
        return {item: tuple(sorted(regions)) for item, regions in homes.items()}
