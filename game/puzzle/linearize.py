"""Ordering a finished plan's steps. Order matters: affect is clamped, and drifts, after each step."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from random import Random

from game.affect.paths import FOLLOWS, path_fit
from game.affect.plane import UNIT, Point
from game.pack.terms import PLAYER
from game.puzzle import legality
from game.puzzle.partial_plan import GOAL, NOBODY, PartialPlan, precede
from game.puzzle.problem import Candidate, Problem
from game.rules.apply import Step, Thing, Things, new_thing
from game.rules.state import next_id

Order = tuple[int, ...]
Choice = list[tuple[int, int]]

_SHUFFLES = 40  # tries at an order that follows the area's path better; fewer for one with a better tone


def linearizations(
    problem: Problem, partial: PartialPlan, accepts: Callable[[Point], bool], rng: Random
) -> Iterator[int | Candidate]:
    """Yield costs in nodes, and a legal puzzle for each accepted end that an order of the plan can have."""
    deltas = [rule.affect for rule in partial.rules]
    todo = [partial.before]
    while todo:
        before = todo.pop()
        yield 1
        choice = next(partial.threats(before), None)
        choice = _unique_clash(problem, partial, before) if choice is None else choice
        if choice is not None:
            todo += _branches(before, choice)
            continue
        for found in ends(problem, deltas, before, range(len(deltas) - 1, GOAL, -1)):
            yield 1
            if found is None or not accepts(found[1]):
                continue
            order = found[0]
            if problem.area.path is not None or _tone_faults(problem, deltas, order):
                tries = _SHUFFLES if problem.area.path else _SHUFFLES // 4
                yield tries // 4
                order = _better_order(problem, deltas, before, order, accepts, rng, tries)
            spawned, steps = _ground(problem, partial, order)
            things = {**problem.situation.things, **{thing.id: thing for thing in spawned}}
            needs = checked_tree(problem, things, steps)
            if needs is None:
                break
            fewer = yield from legality.shorter_subsequence(
                problem.pack, things, steps, problem.area.aims, problem.held
            )
            if fewer is not None:
                todo += _branches(before, _reversals(problem, fewer, order))
                break
            yield Candidate(spawned, steps, needs, problem.trace(deltas[step] for step in order))


def ends(
    problem: Problem, deltas: Sequence[Point], before: Sequence[int], steps: Sequence[int]
) -> Iterator[tuple[Order, Point] | None]:
    """Yield an order and its final affect for each different end, and None for each node of work between.

    The first order takes the earliest of `steps` that it can each time.
    """
    start = problem.situation.affect
    fixed = problem.drift is None and not _can_clamp(start, [deltas[step] for step in steps])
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
            state = (done | 1 << step, problem.moved(affect, deltas[step]))
            if state not in seen:
                seen.add(state)
                todo.append((*state, (*order, step)))


def _can_clamp(start: Point, deltas: Sequence[Point]) -> bool:
    for at, *moves in zip(start, *deltas, strict=True):
        if abs(2 * at + sum(moves)) + sum(map(abs, moves)) > 2 * UNIT:  # by all the rises, or all the falls
            return True
    return False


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


def _unique_clash(problem: Problem, partial: PartialPlan, before: list[int]) -> Choice | None:
    """If two things of a unique item might coexist, the orderings that keep them apart."""
    items, objects = problem.pack.items, partial.objects
    made = {obj.item for obj in objects if obj.maker != NOBODY and items[obj.item].unique}
    for pair in combinations((number for number, obj in enumerate(objects) if obj.item in made), 2):
        if objects[pair[0]].item != objects[pair[1]].item:
            continue
        orderings = [
            (partial.consumers[old], objects[new].maker)
            for old, new in (pair, pair[::-1])
            if old in partial.consumers and objects[new].maker != NOBODY
        ]
        if not any(first == second or before[second] >> first & 1 for first, second in orderings):
            return orderings
    return None


def _reversals(problem: Problem, fewer: dict[int, Step], order: Order) -> Choice:
    """The orderings of which one is needed to stop `fewer` steps from reaching the goal.

    Those steps work in every order in which the ones that share a thing keep their relative places.
    An `unless` may be about any thing.
    """
    return [
        (order[second], order[first])
        for (first, a), (second, b) in combinations(fewer.items(), 2)
        if not {*a.inputs, *a.outputs}.isdisjoint((*b.inputs, *b.outputs))
        or any(problem.pack.rules[step.rule].unless for step in (a, b))
    ]


def _tone_faults(problem: Problem, deltas: Sequence[Point], order: Order) -> int:
    return 0 if problem.target is None else problem.tone_faults([deltas[step] for step in order])


def _better_order(
    problem: Problem,
    deltas: Sequence[Point],
    before: Sequence[int],
    order: Order,
    accepts: Callable[[Point], bool],
    rng: Random,
    tries: int,
) -> Order:
    """Hill-climb toward the area's path and a good tone, moving one step at a time to another legal place."""
    course = problem.area.path

    def merit(order: Sequence[int], trace: Sequence[Point]) -> tuple[float, int, float]:
        fit = 1.0 if course is None else path_fit(course, trace)
        return min(fit, FOLLOWS), -_tone_faults(problem, deltas, tuple(order)), fit

    best = merit(order, problem.trace(deltas[step] for step in order))
    for _ in range(tries):
        others = list(order)
        step = others.pop(rng.randrange(len(order)))
        earliest = max((at + 1 for at, other in enumerate(others) if before[step] >> other & 1), default=0)
        latest = min(
            (at for at, other in enumerate(others) if before[other] >> step & 1), default=len(others)
        )
        others.insert(rng.randint(earliest, latest), step)
        if tuple(others) == order:
            continue
        trace = problem.trace(deltas[step] for step in others)
        if accepts(trace[-1]) and (score := merit(others, trace)) >= best:
            best, order = score, tuple(others)
    return order


def _ground(
    problem: Problem, partial: PartialPlan, order: Order
) -> tuple[tuple[Thing, ...], tuple[Step, ...]]:
    """Give the plan's objects ids, and return the things to spawn and the steps in order."""
    serials = dict(problem.situation.serials)
    ids = [obj.id or next_id(serials, obj.item) for obj in partial.objects]
    spawned = tuple(
        new_thing(problem.pack, key, obj.item)
        for key, obj in zip(ids, partial.objects, strict=True)
        if obj.id is None and obj.maker == NOBODY
    )
    steps = []
    for step in order:
        rule = partial.rules[step]
        inputs = tuple(ids[partial.slots[step, slot]] for slot in range(len(rule.inputs)))
        outputs = [PLAYER if pair is None else inputs[pair] for pair in rule.pairs]
        picked = []
        for key, obj in zip(ids, partial.objects, strict=True):
            if obj.maker == step:
                outputs[obj.output] = key
                if obj.item != rule.outputs[obj.output].kind:
                    picked.append((key, obj.item))
        played = problem.pack.rules[rule.id].variant(rule.outcome)  # without what stood in for its `when`
        del outputs[len(played.outputs) :]
        steps.append(Step(rule.id, inputs[: len(played.inputs)], tuple(outputs), tuple(picked), rule.outcome))
    return spawned, tuple(steps)


def checked_tree(
    problem: Problem, things: Things, steps: Sequence[Step]
) -> tuple[tuple[int, ...], ...] | None:
    """The steps' dependencies, found by playing them. None if they are not a tree of an allowed depth."""
    pack, area = problem.pack, problem.area
    if any(len(set(step.outputs)) < len(step.outputs) for step in steps):
        return None  # the player came out twice, once as an input of a wider kind
    needs = legality.dependencies(pack, things, steps, area.aims, problem.held)
    if needs is None or (area.depth and not area.depth[0] <= legality.depth(needs) <= area.depth[1]):
        return None
    return needs
