"""Putting a whole draft's steps in order. Order matters: affect is clamped, and drifts, after each step."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random

from game.affect.paths import path_fit
from game.affect.plane import UNIT, Point
from game.pack.model import PLAYER
from game.puzzle import legality
from game.puzzle.brief import Brief, Candidate
from game.puzzle.draft import GOAL, NOBODY, Draft, precede
from game.puzzle.situation import next_id
from game.puzzle.things import Step, Thing, apply, matches, new_thing

Order = tuple[int, ...]
Choice = list[tuple[int, int]]

_SHUFFLES = 40  # tries at an order that follows the area's path better


def arrangements(
    brief: Brief, draft: Draft, wanted: Callable[[Point], bool], rng: Random
) -> Iterator[int | Candidate]:
    """Work, and among it a legal puzzle for each wanted end that an order of the draft can have."""
    deltas = [rule.affect for rule in draft.rules]
    todo = [draft.before]
    while todo:
        before = todo.pop()
        yield 1
        choice = next(draft.threats(before), None)
        choice = _clash(brief, draft, before) if choice is None else choice
        if choice is not None:
            todo += _branches(before, choice)
            continue
        for found in ends(brief, deltas, before, range(len(deltas) - 1, GOAL, -1)):
            yield 1
            if found is None or not wanted(found[1]):
                continue
            order = found[0]
            if brief.area.path is not None:
                yield _SHUFFLES // 4
                order = _shaped(brief, deltas, before, order, wanted, rng)
            spawned, steps = _ground(brief, draft, order)
            things = {**brief.situation.things, **{thing.id: thing for thing in spawned}}
            needs = _tree(brief, things, steps)
            if needs is None:
                break
            fewer = yield from legality.abridgement(brief.pack, things, steps, brief.area.goals)
            if fewer is not None:
                todo += _branches(before, _reversals(fewer, order))
                break
            yield Candidate(spawned, steps, needs, brief.trace(deltas[step] for step in order))


def ends(
    brief: Brief, deltas: Sequence[Point], before: Sequence[int], steps: Sequence[int]
) -> Iterator[tuple[Order, Point] | None]:
    """One order for each different end, and None for each node of work between them.

    The first order takes the earliest of `steps` that it can each time.
    """
    start = brief.situation.affect
    fixed = brief.drift is None and not _can_clamp(start, [deltas[step] for step in steps])
    seen = set()
    todo: list[tuple[int, Point, Order]] = [(0, start, ())]
    while todo:
        done, affect, order = todo.pop()
        if len(order) == len(steps):
            yield order, affect
            continue
        if not fixed:
            yield None
        ready = [step for step in steps if not done >> step & 1 and not before[step] & ~done]
        for step in reversed(ready[:1] if fixed else ready):
            state = (done | 1 << step, brief.moved(affect, deltas[step]))
            if state not in seen:
                seen.add(state)
                todo.append((*state, (*order, step)))


def _can_clamp(start: Point, deltas: Sequence[Point]) -> bool:
    return any(
        sign * start[axis] + sum(max(0, sign * delta[axis]) for delta in deltas) > UNIT
        for axis in (0, 1)
        for sign in (1, -1)
    )


def _branches(before: list[int], choice: Choice) -> list[list[int]]:
    """Split the orders that keep at least one of some orderings, so that none is counted twice."""
    branches, rest = [], before.copy()
    for first, second in choice:
        branch = rest.copy()
        if precede(branch, first, second):
            branches.append(branch)
        if not precede(rest, second, first):
            break
    return branches


def _clash(brief: Brief, draft: Draft, before: list[int]) -> Choice | None:
    """Two of a unique item that might meet: one must be gone by the time that the other is made."""
    items, tokens = brief.pack.items, draft.tokens
    made = {token.item for token in tokens if token.maker != NOBODY and items[token.item].unique}
    for pair in combinations((number for number, token in enumerate(tokens) if token.item in made), 2):
        if tokens[pair[0]].item != tokens[pair[1]].item:
            continue
        ways = [
            (draft.consumers[old], tokens[new].maker)
            for old, new in (pair, pair[::-1])
            if old in draft.consumers and tokens[new].maker != NOBODY
        ]
        if not any(first == second or before[second] >> first & 1 for first, second in ways):
            return ways
    return None


def _reversals(fewer: dict[int, Step], order: Order) -> Choice:
    """An abridgement works in every order that keeps those of its steps that share a thing as they are."""
    return [
        (order[second], order[first])
        for (first, a), (second, b) in combinations(fewer.items(), 2)
        if not {*a.inputs, *a.outputs}.isdisjoint((*b.inputs, *b.outputs))
    ]


def _shaped(
    brief: Brief,
    deltas: Sequence[Point],
    before: Sequence[int],
    order: Order,
    wanted: Callable[[Point], bool],
    rng: Random,
) -> Order:
    """Climb toward the area's path by moving one step at a time to another place where it may stand."""
    course = brief.area.path
    assert course is not None
    best = path_fit(course, brief.trace(deltas[step] for step in order))
    for _ in range(_SHUFFLES):
        others = list(order)
        step = others.pop(rng.randrange(len(order)))
        earliest = max((at + 1 for at, other in enumerate(others) if before[step] >> other & 1), default=0)
        latest = min(
            (at for at, other in enumerate(others) if before[other] >> step & 1), default=len(others)
        )
        others.insert(rng.randint(earliest, latest), step)
        trace = brief.trace(deltas[step] for step in others)
        if wanted(trace[-1]) and (fit := path_fit(course, trace)) >= best:
            best, order = fit, tuple(others)
    return order


def _ground(brief: Brief, draft: Draft, order: Order) -> tuple[tuple[Thing, ...], tuple[Step, ...]]:
    """Give the tokens ids."""
    serials = dict(brief.situation.serials)
    ids = [token.id or next_id(serials, token.item) for token in draft.tokens]
    spawned = tuple(
        new_thing(brief.pack, key, token.item)
        for key, token in zip(ids, draft.tokens, strict=True)
        if token.id is None and token.maker == NOBODY
    )
    steps = []
    for step in order:
        rule = draft.rules[step]
        inputs = tuple(ids[draft.slots[step, slot]] for slot in range(len(rule.inputs)))
        outputs = [PLAYER if pair is None else inputs[pair] for pair in rule.pairs]
        picked = []
        for key, token in zip(ids, draft.tokens, strict=True):
            if token.maker == step:
                outputs[token.output] = key
                if token.item != rule.outputs[token.output].kind:
                    picked.append((key, token.item))
        steps.append(Step(rule.id, inputs, tuple(outputs), tuple(picked)))
    return spawned, tuple(steps)


def _tree(
    brief: Brief, things: dict[str, Thing], steps: Sequence[Step]
) -> tuple[tuple[int, ...], ...] | None:
    """Play the steps by the game's own function. None if they are not a tree of an allowed depth."""
    pack, area = brief.pack, brief.area
    if any(len(set(step.outputs)) < len(step.outputs) for step in steps):
        return None  # the player came out twice, once as an input of a wider kind
    for step in steps:
        things = apply(pack, things, step)
    prize = things[steps[-1].outputs[0]]
    needs = legality.tree(pack, steps, next(goal for goal in area.goals if matches(pack, prize, goal)))
    if needs is None or (area.depth and not area.depth[0] <= legality.depth(needs) <= area.depth[1]):
        return None
    return needs
