"""The two conditions on a puzzle that depend on its steps as a whole: it is a tree, and none can be left out."""

from __future__ import annotations

from collections.abc import Sequence

from game.pack.model import Pack, Term
from game.puzzle.things import (
    NotApplicableError,
    Step,
    Things,
    apply,
    bindings,
    holds,
    is_new,
    makeable,
    matches,
)
from game.puzzle.work import Work


def tree(pack: Pack, steps: Sequence[Step], goal: Term) -> tuple[tuple[int, ...], ...] | None:
    """For each step, the earlier ones that it draws on. None if nothing needs some step's main output."""
    authors: dict[tuple[str, str | None], int] = {}  # who made a thing, or last set one of its properties
    needed = {len(steps) - 1}

    def draw_on(thing: str, term: Term) -> set[int]:
        keys = [(thing, None), *((thing, name) for name, _ in term.props)]
        sources = {authors[key] for key in keys if key in authors}
        needed.update(source for source in sources if steps[source].outputs[0] == thing)
        return sources

    needs = []
    for index, step in enumerate(steps):
        rule = pack.rules[step.rule]
        needs.append(tuple(sorted(set().union(*map(draw_on, step.inputs, rule.inputs)))))
        for output, (thing, term) in enumerate(zip(step.outputs, rule.outputs, strict=True)):
            if is_new(rule, output):
                authors[thing, None] = index
            for name, _ in term.props:
                authors[thing, name] = index
    draw_on(steps[-1].outputs[0], goal)
    return tuple(needs) if len(needed) == len(steps) else None


def depth(needs: Sequence[Sequence[int]]) -> int:
    """The longest chain of dependent steps."""
    depths: list[int] = []
    for earlier in needs:
        depths.append(1 + max((depths[index] for index in earlier), default=0))
    return max(depths, default=0)


def abridgement(
    pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Term]
) -> Work[dict[int, Step] | None]:
    """Fewer of the steps, in the same order but on any things, that reach the goal; by their index."""
    vital = _vital(pack, things, steps, goals)
    if len(vital) == len(steps):
        return None
    seen = set()
    todo: list[tuple[Things, int, dict[int, Step]]] = [(things, 0, {})]
    while todo:
        now, index, taken = todo.pop()
        yield 1
        if len(taken) < len(steps) and holds(pack, now, goals):
            return taken
        state = (
            index,
            len(taken) < index,
            frozenset((t.id, frozenset(t.props.items())) for t in now.values()),
        )
        if index == len(steps) or state in seen:
            continue
        seen.add(state)
        step = steps[index]
        for inputs in bindings(pack, pack.rules[step.rule], now):
            swap = dict(zip(step.inputs, inputs, strict=True))
            rebound = step._replace(inputs=inputs, outputs=tuple(swap.get(key, key) for key in step.outputs))
            try:
                todo.append(
                    (apply(pack, now, rebound, keep_unique=False), index + 1, {**taken, index: rebound})
                )
            except NotApplicableError:
                continue
        if index not in vital:
            todo.append((now, index + 1, taken))
    return None


def _vital(pack: Pack, things: Things, steps: Sequence[Step], goals: Sequence[Term]) -> set[int]:
    """Steps that no abridgement can do without: the only source of what the goal or a vital step lacks."""

    def sources(term: Term, until: int) -> list[set[int]]:
        """For each part of the term that no thing has at the start, the steps that could provide it."""
        items = pack.concrete[term.kind]
        there = [thing for thing in things.values() if thing.item in items]
        if any(matches(pack, thing, term) for thing in there):
            return []
        makers: set[int] = set()
        setters: dict[object, set[int]] = {prop: set() for prop in term.props}
        for index in range(until):
            rule = pack.rules[steps[index].rule]
            for output, made in enumerate(rule.outputs):
                if is_new(rule, output):
                    if any(item in items for item in makeable(pack, made.kind)):
                        makers.add(index)
                elif made.props and any(item in items for item in pack.concrete[made.kind]):
                    for prop in made.props:
                        setters.get(prop, set()).add(index)
        lacking = [p for p in term.props if not any(t.props.get(p[0], False) == p[1] for t in there)]
        return [makers | setters[prop] for prop in lacking] + ([] if there else [makers])

    def only(term: Term, until: int) -> set[int]:
        return {index for found in sources(term, until) if len(found) == 1 for index in found}

    open_goals = [goal for goal in goals if all(sources(goal, len(steps)))]
    vital = set.intersection(*(only(goal, len(steps)) for goal in open_goals))
    for index in reversed(range(len(steps))):
        if index in vital:
            for term in pack.rules[steps[index].rule].inputs:
                vital |= only(term, index)
    return vital
