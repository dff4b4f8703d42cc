"""The one rule or outcome to add that turns the most misses into hits.

An added step would be in no plan, so the addition takes the place of a step: it is like a rule that puzzles
already use, but for its affect. For each step of each known puzzle there is one affect that ends on the
target. Those of one rule are compared, to find an affect that is near enough for the most arcs.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from game.affect.plane import NEUTRAL, UNIT, Point
from game.authoring import yaml_emit
from game.authoring.plain import free_name, point_to_yaml, terms_to_yaml
from game.pack.locks.compile import written_as
from game.pack.model import Pack, Rule, SeededPack
from game.pack.terms import Term
from game.puzzle.expressive_range import furthest, survey_job
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.rules.apply import rule_of

_SURVEY_NODES = 2_000
_MOST_PUZZLES = 120  # for each miss
_MOST_COMPARED = 400  # affects for one rule
_MARGIN = 0.8  # the share of the tolerance that is relied on
_NOTABLE = UNIT // 5  # affects nearer than this in size are equally easy to write for


class Miss(NamedTuple):
    """An area under one arc, and the closest puzzle that was found."""

    problem: Problem
    puzzle: Puzzle

    def after(self, earlier: Puzzle | None) -> "Miss":
        """The miss as it will be once the area before it hits."""
        if earlier is None or earlier.hit or earlier.target is None or not earlier.steps:
            return self
        problem = replace(self.problem, situation=replace(self.problem.situation, affect=earlier.target))
        trace = problem.trace(rule_of(problem.pack, step).affect for step in self.puzzle.steps)
        return Miss(problem, replace(self.puzzle, trace=trace))


class Fix(NamedTuple):
    """A rule or an outcome to add, with all but its words."""

    keys: tuple[str, ...]
    """Where it goes: ("rules", id), or ("rules", id, "outcomes", name)."""
    value: dict[str, Any]
    like: Rule
    """The rule, or the variant, whose place it takes."""
    arcs: tuple[str | None, ...]
    """Those that it mends. None stands for the areas' own targets."""

    @property
    def need(self) -> Term:
        return self.like.outputs[0]

    @property
    def summary(self) -> str:
        like, affect = self.like, yaml_emit.inline(self.value["affect"])
        if like.outcome:
            what = f"an outcome to '{like.id}' that is like '{like.outcome}'"
        else:
            what = f"another way to {self.need}: a rule like '{like.id}'"
        return f"Add {what}, but with an affect near {affect}"

    def __str__(self) -> str:
        where = "its `outcomes`" if self.like.outcome else "`rules`"
        return f"{self.summary}. Under {where}, write `{yaml_emit.pair(self.keys[-1], self.value)}`"

    def as_json(self) -> dict[str, Any]:
        return {"keys": list(self.keys), "value": self.value, "need": str(self.need), "arcs": list(self.arcs)}


class _Place(NamedTuple):
    """A step of a known puzzle, and the affect with which that puzzle would end on its target."""

    miss: int
    deltas: tuple[Point, ...]
    step: int
    affect: Point
    leeway: float


def find_fix(misses: Sequence[Miss], *, first: bool = False) -> Work[Fix | None]:
    """The best addition for some misses of one area. With `first`, it must mend the first of them."""
    places: dict[str, list[_Place]] = defaultdict(list)
    for number, (problem, puzzle) in enumerate(misses):
        problem = replace(problem, area=problem.area.wanting(puzzle.wants))
        known = (yield from survey_job(problem, _SURVEY_NODES)).puzzles if puzzle.steps else ()
        for each in (puzzle, *sorted(known, key=lambda it: it.miss)[:_MOST_PUZZLES]):
            for key, place in _places(number, problem, each):
                places[key].append(place)
    options = []
    for key, alike in places.items():
        yield 1 + len(alike) // 20
        options += [
            (*_merit(mended, affect, first), key, affect, mended)
            for affect, mended in _options(misses, alike, first)
        ]
    if not options:
        return None
    *_, key, affect, mended = min(options)
    return _fix(misses[0].problem, key, affect, tuple(dict.fromkeys(misses[it].problem.arc for it in mended)))


def _merit(mended: Sequence[int], affect: Point, first: bool) -> tuple[bool, int, int]:
    """Lower is better."""
    return first and 0 not in mended, -len(mended), max(map(abs, affect)) // _NOTABLE


def _places(number: int, problem: Problem, puzzle: Puzzle) -> Iterator[tuple[str, _Place]]:
    assert puzzle.target is not None
    rules = [rule_of(problem.pack, step) for step in puzzle.steps]
    deltas, keep = tuple(rule.affect for rule in rules), problem.drift.keep / UNIT if problem.drift else 1
    for step, rule in enumerate(rules):
        weight = keep ** (len(rules) - 1 - step)
        if weight and written_as(problem.pack, rule.id):
            gap = puzzle.target.minus(problem.trace(_with(deltas, step, NEUTRAL))[-1])
            affect = Point(*(max(-2 * UNIT, min(2 * UNIT, round(part / weight))) for part in gap))
            if problem.hits(problem.trace(_with(deltas, step, affect))[-1]):
                yield rule.key, _Place(number, deltas, step, affect, _MARGIN * puzzle.tolerance / weight)


def _with(deltas: tuple[Point, ...], step: int, affect: Point) -> tuple[Point, ...]:
    return (*deltas[:step], affect, *deltas[step + 1 :])


def _options(
    misses: Sequence[Miss], places: Sequence[_Place], first: bool
) -> Iterator[tuple[Point, tuple[int, ...]]]:
    """The most promising affects for one rule, each with the misses that it is tried and found to mend."""
    points = np.array([place.affect for place in places], np.int64)
    leeway, owners = np.array([it.leeway for it in places]), np.array([it.miss for it in places])
    few = sorted(places, key=lambda it: max(map(abs, it.affect)))[:_MOST_COMPARED]
    pairs = (it for it in combinations(few[:60], 2) if it[0].miss != it[1].miss)
    between = [np.add(a.affect, b.affect) // 2 for a, b in pairs]
    tried = np.array([*(it.affect for it in few), *between[:_MOST_COMPARED]], np.int64)
    near = ((tried[:, None] - points) ** 2).sum(2) <= leeway**2
    mended = [tuple(np.unique(owners[row]).tolist()) for row in near]
    for at in sorted(range(len(tried)), key=lambda at: _merit(mended[at], Point(*tried[at].tolist()), first))[
        :3
    ]:
        exact = Point(*tried[at].tolist())
        chosen = [places[index] for index in np.flatnonzero(near[at]).tolist()]
        results = []
        for affect in (Point(*(round(part, -4) for part in exact)), exact):
            ends = ((it.miss, misses[it.miss].problem, _with(it.deltas, it.step, affect)) for it in chosen)
            hit = {number for number, problem, deltas in ends if problem.hits(problem.trace(deltas)[-1])}
            results.append((affect, tuple(sorted(hit))))
        if (best := max(results, key=lambda it: len(it[1])))[1]:
            yield best


def _fix(problem: Problem, key: str, affect: Point, arcs: tuple[str | None, ...]) -> Fix:
    written: Pack = problem.pack.written if isinstance(problem.pack, SeededPack) else problem.pack
    used = problem.pack.rule(key)
    assert used is not None
    rule = written.rules[written_as(problem.pack, used.id) or used.id]
    like, value = rule.variant(used.outcome), dict[str, Any]()
    if outcome := next((it for it in rule.outcomes if it.name == used.outcome), None):
        keys: tuple[str, ...] = (
            "rules",
            rule.id,
            "outcomes",
            free_name(
                f"in_{problem.area.id}" if len(rule.areas or written.areas) > 1 else "otherwise",
                (it.name for it in rule.outcomes),
            ),
        )
        value["outputs"] = terms_to_yaml(like.outputs)
        value["when"] = terms_to_yaml((term for _, term in outcome.when), counts=False)
        value["excludes"] = list(outcome.excludes)
    else:
        stem = f"{rule.id}_in_{problem.area.id}" if len(rule.areas or written.areas) > 1 else rule.id
        keys = "rules", free_name(stem, written.rules)
        value |= {"inputs": terms_to_yaml(rule.inputs), "outputs": terms_to_yaml(rule.outputs)}
        value |= {"unless": terms_to_yaml(rule.unless, counts=False), "excludes": list(rule.excludes)}
        value["areas"] = [problem.area.id] * (len(written.areas) > 1)
        value["offer"] = rule.offer if rule.offer == "planned" else None
    return Fix(
        keys, {key: it for key, it in value.items() if it} | {"affect": point_to_yaml(affect)}, like, arcs
    )


def fix_for(miss: Miss) -> Fix | None:
    return Job(find_fix([miss])).outcome()


def fixes_for(run: Sequence[tuple[Problem, Puzzle]]) -> dict[str, Fix]:
    """A fix for each area of a planned run that misses, by its id. They can all be made together."""
    earlier = (None, *(puzzle for _, puzzle in run))
    misses = (
        Miss(*visit).after(before) for visit, before in zip(run, earlier, strict=False) if not visit[1].hit
    )
    return {miss.puzzle.area: fix for miss in misses if (fix := fix_for(miss))}


def advice(miss: Miss, fix: Fix | None, *, brief: bool = False) -> str:
    """Why an area misses, and what to add. An axis is blamed only if no puzzle gets far enough along it."""
    problem, puzzle = miss
    assert puzzle.target is not None
    if not puzzle.steps:
        return "the goal holds on arrival, so nothing moves the player; change the goal or what leads here"
    offset = puzzle.target.minus(puzzle.predicted)
    faults = []
    for axis, name in enumerate(Point._fields):
        sign = 1 if offset[axis] > 0 else -1
        if abs(offset[axis]) > puzzle.tolerance:
            short = sign * (puzzle.target[axis] - furthest(problem, axis, sign, puzzle.predicted))
            if short > puzzle.tolerance:
                verb = "raises" if sign > 0 else "lowers"
                faults.append(f"no rule here {verb} {name} enough; {short / UNIT:.2f} short")
    remedy = "Change the affect of a lock" if fix is None else fix.summary if brief else fix
    return f"{', and '.join(faults) or 'no mix of rules ends there'}. {remedy}"
