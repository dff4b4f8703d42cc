"""The conditions on a puzzle's steps as a whole: they form a tree, and none can be left out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from game.pack.conditions import has, may_meet
from game.pack.model import Pack
from game.pack.terms import PLAYER, Add, Goal, Term, Written
from game.puzzle.jobs import Work
from game.rules.apply import (
    NotApplicableError,
    Step,
    Thing,
    Things,
    apply,
    bindings,
    matches,
    meets,
    rule_of,
    shortfall,
)

Bag = frozenset[str] | None
"""What the player has with them, or None if no `unless` is to look there."""


def dependencies(
    pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Goal], bag: Bag = None
) -> tuple[tuple[int, ...], ...] | None:
    """For each step, the earlier steps that it depends on. None if one does not apply, or is not needed."""
    authors: dict[tuple[str, str | None], int] = {}
    """As bits: who made a thing; or who last set one of its properties, and all who added to it since."""
    mains: dict[str, int] = {}  # as bits, the steps whose main output a thing is
    touches: list[tuple[int, str, Collection[str] | None]] = []  # an item, and what was set; None if used up
    needed, needs = 0, []
    any_unless = any(pack.rules[step.rule].unless for step in steps)

    def sources(thing: str, term: Term) -> int:
        found = authors.get((thing, None), 0)
        for name, _ in term.props:
            found |= authors.get((thing, name), 0)
        return found

    def clearing(term: Term) -> int:
        tested = {name for name, _ in term.props}
        of_kind = ((index, names) for index, item, names in touches if term.kind in pack.items[item].kinds)
        return sum({1 << index for index, names in of_kind if names is None or not tested.isdisjoint(names)})

    for index, step in enumerate(steps):
        rule, bit, bound = rule_of(pack, step), 1 << index, step.inputs
        try:
            after = apply(pack, things, step, bag)
        except NotApplicableError:
            return None
        for term in rule.when:
            bound += (next(key for key in things if matches(pack, things[key], term)),)
        earlier = reduce(or_, map(clearing, rule.unless), 0)
        needed |= earlier
        for thing, term in zip(bound, rule.conditions, strict=True):
            earlier |= (found := sources(thing, term))
            needed |= found & mains.get(thing, 0)
        needs.append(_indexes(earlier))
        mains[step.outputs[0]] = mains.get(step.outputs[0], 0) | bit
        for output, thing in enumerate(step.outputs):
            if output in rule.made:
                authors[thing, None] = bit
            elif any_unless:
                touches.append((index, after[thing].item, dict(rule.outputs[output].props)))
            for name, effect in rule.outputs[output].props:
                authors[thing, name] = bit | (authors.get((thing, name), 0) if isinstance(effect, Add) else 0)
        if any_unless:
            touches += [(index, things[key].item, None) for key in step.inputs if key not in after]
            bag = _with_outputs(bag, step)
        things = after

    def for_goal(term: Term, count: int) -> int:
        """The things that came to match last are the ones that count."""
        matching = [(sources(key, term), key) for key, thing in things.items() if matches(pack, thing, term)]
        pairs = [(found, found & mains.get(key, 0)) for found, key in matching]
        pairs.sort(key=lambda pair: (pair[0].bit_length(), pair[1].bit_length()))
        return reduce(or_, (main for _, main in pairs[-count:]), 0)

    for goal in goals:
        wanted = reduce(or_, [for_goal(term, goal.count(term)) for term in goal], needed)
        if wanted.bit_count() == len(steps) and shortfall(pack, things, goal) is None:
            return tuple(needs)
    return None


@lru_cache(maxsize=4096)
def _indexes(bits: int) -> tuple[int, ...]:
    return tuple(index for index in range(bits.bit_length()) if bits >> index & 1)


def _with_outputs(bag: Bag, step: Step) -> Bag:
    return None if bag is None else bag.union(step.outputs)


def depth(needs: Sequence[Sequence[int]]) -> int:
    """The longest chain of dependent steps."""
    depths: list[int] = []
    for earlier in needs:
        depths.append(1 + max((depths[index] for index in earlier), default=0))
    return max(depths, default=0)


def shorter_subsequence(
    pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Goal], bag: Bag = None
) -> Work[dict[int, Step] | None]:
    """Find fewer of the steps, by index, that reach the goal in the same order but on any things."""
    essential = _essential_steps(pack, things, steps, goals)
    if essential.bit_count() == len(steps):
        return None
    seen = set()
    bag = bag if any(pack.rules[step.rule].unless for step in steps) else None
    todo: list[tuple[Things, Bag, int, dict[int, Step]]] = [(things, bag, 0, {})]
    while todo:
        now, bag, index, taken = todo.pop()
        yield 1
        if len(taken) < len(steps) and meets(pack, now, goals):
            return taken
        alike = Counter((it.item, frozenset(it.props.items()), it.id in (bag or ())) for it in now.values())
        state = index, len(taken) < index, frozenset(alike.items())
        if index == len(steps) or state in seen:
            continue
        seen.add(state)
        step = steps[index]
        for inputs in bindings(pack, rule_of(pack, step), now):
            swap = dict(zip(step.inputs, inputs, strict=True))
            rebound = step._replace(inputs=inputs, outputs=tuple(swap.get(key, key) for key in step.outputs))
            try:
                after = apply(pack, now, rebound, bag, keep_unique=False)
            except NotApplicableError:
                continue
            todo.append((after, _with_outputs(bag, rebound), index + 1, {**taken, index: rebound}))
        if not essential >> index & 1:
            todo.append((now, bag, index + 1, taken))
    return None


def _essential_steps(pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Goal]) -> int:
    """As bits, steps that cannot be left out.

    Each is the only source of what the goal or such a step lacks, or makes a kind of which those steps use up
    all that there is.
    """
    items, rules = pack.items, [rule_of(pack, step) for step in steps]
    present: dict[str, list[Thing]] = defaultdict(list)
    for thing in things.values():
        for kind in items[thing.item].kinds:
            present[kind].append(thing)
    makers: dict[str, int] = defaultdict(int)  # as bits
    spare: dict[str, int] = defaultdict(int)  # how many are made, less those that essential steps use up
    setters: dict[str, list[tuple[str, Written, int]]] = defaultdict(list)  # by the property's name
    for index, (step, rule) in enumerate(zip(steps, rules, strict=True)):
        for output, (kind, props) in enumerate(rule.outputs):
            if output in rule.made:
                for each in items[dict(step.picked).get(step.outputs[output], kind)].kinds:
                    makers[each] |= 1 << index
                    spare[each] += 1
            else:
                for name, effect in props:
                    setters[name].append((kind, effect, 1 << index))

    def only_sources(term: Term, until: int) -> int:
        """All steps, if it cannot be had at all."""
        there, only, earlier = present[term.kind], 0, (1 << until) - 1
        lacking = [] if there else [makers[term.kind]]
        for prop in term.props:
            for thing in there:
                if has(thing.props, prop):
                    break
            else:
                lacking.append(makers[term.kind])
                for kind, effect, bit in setters[prop[0]]:
                    if may_meet(effect, prop[1]) and _overlap(pack, kind, term.kind):
                        lacking[-1] |= bit
        for sources in lacking:
            if (count := (sources & earlier).bit_count()) < 2:
                only |= sources & earlier if count else -1
        return only

    everything, seen = (1 << len(steps)) - 1, 0
    essential = reduce(and_, [reduce(or_, [only_sources(it, len(steps)) for it in goal]) for goal in goals])
    while (essential := essential & everything) not in (seen, everything):
        index = (essential & ~seen).bit_length() - 1
        seen |= 1 << index
        for slot, term in enumerate(rules[index].conditions):
            essential |= only_sources(term, index)
            if slot < len(rules[index].inputs) and slot not in rules[index].pairs and term.kind in spare:
                spare[term.kind] -= 1
                if spare[term.kind] + len(present[term.kind]) == 0 and PLAYER not in pack.concrete[term.kind]:
                    essential |= makers[term.kind]
    return essential


def _overlap(pack: Pack, kind: str, other: str) -> bool:
    """Whether one thing can be of both kinds."""
    return kind == other or not set(pack.concrete[kind]).isdisjoint(pack.concrete[other])
