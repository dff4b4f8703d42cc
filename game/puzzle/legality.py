"""The conditions on a puzzle's steps as a whole: they form a tree, and none can be left out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import reduce
from itertools import starmap
from operator import and_, or_

from game.pack.conditions import EffectIndex, has
from game.pack.model import Pack
from game.pack.terms import Add, Goal, Term
from game.puzzle.jobs import Work
from game.rules.apply import (
    NotApplicableError,
    Step,
    Thing,
    Things,
    apply,
    bindings,
    is_new,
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
    authors: dict[tuple[str, str | None], list[int]] = defaultdict(list)
    """Who made a thing; or who last set one of its properties, and all who have added to it since."""
    touches: list[tuple[int, str, Collection[str] | None]] = []  # an item, and what was set; None if used up
    needed: set[int] = set()

    def sources(thing: str, term: Term) -> set[int]:
        return {index for name in (None, *(name for name, _ in term.props)) for index in authors[thing, name]}

    def for_main_output(thing: str, term: Term) -> set[int]:
        return {index for index in sources(thing, term) if steps[index].outputs[0] == thing}

    def clearing(term: Term) -> set[int]:
        tested = {name for name, _ in term.props}
        of_kind = ((index, names) for index, item, names in touches if term.kind in pack.items[item].kinds)
        return {index for index, names in of_kind if names is None or not tested.isdisjoint(names)}

    needs = []
    for index, step in enumerate(steps):
        rule = rule_of(pack, step)
        try:
            after = apply(pack, things, step, bag)
        except NotApplicableError:
            return None
        witnesses = (next(key for key in things if matches(pack, things[key], term)) for term in rule.when)
        bound = list(zip((*step.inputs, *witnesses), rule.conditions, strict=True))
        cleared = set[int]().union(*map(clearing, rule.unless))
        needs.append(tuple(sorted(cleared.union(*starmap(sources, bound)))))
        needed.update(cleared, *starmap(for_main_output, bound))
        touches += [(index, things[key].item, None) for key in step.inputs if key not in after]
        for output, (thing, term) in enumerate(zip(step.outputs, rule.outputs, strict=True)):
            if is_new(rule, output):
                authors[thing, None] = [index]
            else:
                touches.append((index, after[thing].item, dict(term.props)))
            for name, effect in term.props:
                authors[thing, name] = [*(authors[thing, name] if isinstance(effect, Add) else ()), index]
        things, bag = after, _with_outputs(bag, step)

    def for_goal(term: Term, count: int) -> set[int]:
        """The things that came to match last are the ones that count."""
        matching = [key for key, thing in things.items() if matches(pack, thing, term)]
        matching.sort(key=lambda key: [max(it(key, term), default=-1) for it in (sources, for_main_output)])
        return set[int]().union(*(for_main_output(key, term) for key in matching[-count:]))

    met = (Counter(goal).items() for goal in goals if shortfall(pack, things, goal) is None)
    return (
        tuple(needs) if any(len(needed.union(*starmap(for_goal, it))) == len(steps) for it in met) else None
    )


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
    if len(essential) == len(steps):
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
        if index not in essential:
            todo.append((now, bag, index + 1, taken))
    return None


def _essential_steps(pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Goal]) -> set[int]:
    """The steps that cannot be left out: each is the only source of what the goal or such a step lacks."""
    present: dict[str, list[Thing]] = defaultdict(list)
    for thing in things.values():
        for kind in pack.items[thing.item].kinds:
            present[kind].append(thing)
    providers: dict[str, int] = defaultdict(int)  # as bits: who makes a kind
    setters: EffectIndex[int] = EffectIndex()
    for index, step in enumerate(steps):
        rule = rule_of(pack, step)
        for output, term in enumerate(rule.outputs):
            if is_new(rule, output):
                for kind in pack.items[dict(step.picked).get(step.outputs[output], term.kind)].kinds:
                    providers[kind] |= 1 << index
            elif term.props:
                for kind in {kind for item in pack.concrete[term.kind] for kind in pack.items[item].kinds}:
                    for prop in term.props:
                        setters.add(kind, prop, 1 << index)

    def only_sources(term: Term, until: int) -> int:
        there, makers = present[term.kind], providers[term.kind]
        lacking = [] if there else [makers]
        for prop in term.props:
            if not any(has(thing.props, prop) for thing in there):
                lacking.append(reduce(or_, setters.meeting(term.kind, prop), makers))
        earlier = {sources & (1 << until) - 1 for sources in lacking}
        if 0 in earlier:
            return -1  # it cannot be had at all, so this goal asks for nothing less than every step
        return sum(sources for sources in earlier if sources.bit_count() == 1)

    essential = reduce(and_, (reduce(or_, (only_sources(it, len(steps)) for it in goal)) for goal in goals))
    for index in reversed(range(len(steps))):
        if essential >> index & 1:
            for term in rule_of(pack, steps[index]).conditions:
                essential |= only_sources(term, index)
    return {index for index in range(len(steps)) if essential >> index & 1}
