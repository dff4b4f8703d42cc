"""The conditions on a puzzle's steps as a whole: they form a tree, and none can be left out."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import and_

from game.pack.conditions import has
from game.pack.model import Pack
from game.pack.terms import Term
from game.puzzle.jobs import Work
from game.rules.apply import (
    NotApplicableError,
    Step,
    Thing,
    Things,
    apply,
    bindings,
    holds,
    is_new,
    matches,
    rule_of,
)


def dependencies(
    pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Term]
) -> tuple[tuple[int, ...], ...] | None:
    """For each step, the earlier steps that it depends on. None if some step's main output is unused."""
    authors: dict[tuple[str, str | None], int] = {}  # who made a thing, or last set one of its properties
    needed = {len(steps) - 1}

    def depend_on(thing: str, term: Term) -> set[int]:
        keys = [(thing, None), *((thing, name) for name, _ in term.props)]
        sources = {authors[key] for key in keys if key in authors}
        needed.update(source for source in sources if steps[source].outputs[0] == thing)
        return sources

    needs = []
    for index, step in enumerate(steps):
        rule, after = rule_of(pack, step), apply(pack, things, step)
        witnesses = (next(key for key in things if matches(pack, things[key], term)) for term in rule.when)
        needs.append(tuple(sorted(set().union(*map(depend_on, (*step.inputs, *witnesses), rule.conditions)))))
        things = after
        for output, (thing, term) in enumerate(zip(step.outputs, rule.outputs, strict=True)):
            if is_new(rule, output):
                authors[thing, None] = index
            for name, _ in term.props:
                authors[thing, name] = index
    main = things[steps[-1].outputs[0]]
    if (goal := next((goal for goal in goals if matches(pack, main, goal)), None)) is None:
        return None
    depend_on(main.id, goal)
    return tuple(needs) if len(needed) == len(steps) else None


def depth(needs: Sequence[Sequence[int]]) -> int:
    """The longest chain of dependent steps."""
    depths: list[int] = []
    for earlier in needs:
        depths.append(1 + max((depths[index] for index in earlier), default=0))
    return max(depths, default=0)


def shorter_subsequence(
    pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Term]
) -> Work[dict[int, Step] | None]:
    """Find fewer of the steps, by index, that reach the goal in the same order but on any things."""
    essential = _essential_steps(pack, things, steps, goals)
    if len(essential) == len(steps):
        return None
    seen = set()
    todo: list[tuple[Things, int, dict[int, Step]]] = [(things, 0, {})]
    while todo:
        now, index, taken = todo.pop()
        yield 1
        if len(taken) < len(steps) and holds(pack, now, goals):
            return taken
        frozen = frozenset((thing.id, frozenset(thing.props.items())) for thing in now.values())
        state = index, len(taken) < index, frozen
        if index == len(steps) or state in seen:
            continue
        seen.add(state)
        step = steps[index]
        for inputs in bindings(pack, rule_of(pack, step), now):
            swap = dict(zip(step.inputs, inputs, strict=True))
            rebound = step._replace(inputs=inputs, outputs=tuple(swap.get(key, key) for key in step.outputs))
            try:
                after = apply(pack, now, rebound, keep_unique=False)
            except NotApplicableError:
                continue
            todo.append((after, index + 1, {**taken, index: rebound}))
        if index not in essential:
            todo.append((now, index + 1, taken))
    return None


def _essential_steps(pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Term]) -> set[int]:
    """The steps that cannot be left out: each is the only source of what the goal or such a step lacks."""
    present: dict[str, list[Thing]] = defaultdict(list)
    for thing in things.values():
        for kind in pack.items[thing.item].kinds:
            present[kind].append(thing)
    providers: dict[object, int] = defaultdict(int)  # as bits: who makes a kind, or sets a property on one
    for index, step in enumerate(steps):
        rule = rule_of(pack, step)
        for output, term in enumerate(rule.outputs):
            if is_new(rule, output):
                for kind in pack.items[dict(step.picked).get(step.outputs[output], term.kind)].kinds:
                    providers[kind] |= 1 << index
            elif term.props:
                for kind in {kind for item in pack.concrete[term.kind] for kind in pack.items[item].kinds}:
                    for prop in term.props:
                        providers[kind, prop] |= 1 << index

    def only_sources(term: Term, until: int) -> int:
        there, makers = present[term.kind], providers[term.kind]
        lacking = [] if there else [makers]
        for prop in term.props:
            if not any(has(thing.props, prop) for thing in there):
                lacking.append(makers | providers[term.kind, prop])
        earlier = {sources & (1 << until) - 1 for sources in lacking}
        if 0 in earlier:
            return -1  # it cannot be had at all, so this goal asks for nothing less than every step
        return sum(sources for sources in earlier if sources.bit_count() == 1)

    essential = reduce(and_, (only_sources(goal, len(steps)) for goal in goals))
    for index in reversed(range(len(steps))):
        if essential >> index & 1:
            for term in rule_of(pack, steps[index]).conditions:
                essential |= only_sources(term, index)
    return {index for index in range(len(steps)) if essential >> index & 1}
