"""The same problem for OR-Tools' CP-SAT, as a yardstick.

The model picks a set of rules: each want is met, each main output is wanted, consumed things balance, and
the affects add up to the target. For a context-free pack that is nearly the whole problem. Order, state and
steps that could be left out are then checked by the engine, off the clock, and a set that fails is cut off.
The model does not use the border.
"""

from __future__ import annotations

import time
from collections import defaultdict
from dataclasses import replace

from ortools.sat.python import cp_model

from game.affect.plane import UNIT
from game.pack.model import Rule
from game.puzzle.backtracking import SearchSpace
from game.puzzle.grammar import Grammar
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.restarts import RestartSearch
from game.rules.apply import is_new
from game.streams import stream

_GRAIN = UNIT // 100  # the synthetic packs have two decimals


def solve(problem: Problem, seed: int, limit: float) -> tuple[bool, float]:
    """Whether it found a legal puzzle on target within `limit` seconds, and the seconds that it took."""
    began = time.perf_counter()
    model, chosen = _model(problem)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.random_seed = 2, seed
    spent = time.perf_counter() - began
    while spent < limit:
        began = time.perf_counter()
        solver.parameters.max_time_in_seconds = limit - spent
        status = solver.solve(model)
        spent += time.perf_counter() - began
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            break
        names = [name for name, flag in chosen.items() if solver.value(flag)]
        if _holds_a_hit(problem, [problem.pack.rules[name] for name in names]):
            return True, spent
        model.add_bool_or(~flag if name in names else flag for name, flag in chosen.items())
    return False, spent


def _holds_a_hit(problem: Problem, rules: list[Rule]) -> bool:
    space = SearchSpace(replace(problem, pack=replace(problem.pack, rules={rule.id: rule for rule in rules})))
    return Job(RestartSearch(space, stream(0), problem.area.tolerance**2).draw(2000)).outcome() is not None


def _model(problem: Problem) -> tuple[cp_model.CpModel, dict[str, cp_model.IntVar]]:
    pack, area, model = problem.pack, problem.area, cp_model.CpModel()
    grammar = Grammar(pack, list(pack.rules.values()), problem.situation.things, area)
    rules = {achiever.rule.id: achiever.rule for achievers in grammar.achievers for achiever in achievers}
    chosen = {name: model.new_bool_var(name) for name in rules}
    always = model.new_constant(1)
    needed_by = defaultdict(list)
    brought = [
        (chosen[achiever.rule.id], achiever.parts)
        for achievers in grammar.achievers
        for achiever in achievers
    ]
    for flag, parts in [(always, grammar.parts(area.goals[:1], None)), *brought]:
        for subgoal in parts:
            needed_by[subgoal].append(flag)
            if not grammar.given[subgoal]:
                model.add_bool_or(
                    chosen[achiever.rule.id] for achiever in grammar.achievers[subgoal]
                ).only_enforce_if(flag)
    users = defaultdict(list)
    for subgoal, achievers in enumerate(grammar.achievers):
        for achiever in achievers:
            if achiever.output == 0:
                users[achiever.rule.id] += needed_by[subgoal]
    for name, flag in chosen.items():
        model.add_bool_or(users[name]).only_enforce_if(flag)

    made, spare, consumed, kept = defaultdict(list), defaultdict(list), defaultdict(list), set()
    consumed[area.goals[0].kind].append(always)
    for name, rule in rules.items():
        for output, term in enumerate(rule.outputs):
            if is_new(rule, output):
                (spare if output else made)[term.kind].append(chosen[name])
        for slot, term in enumerate(rule.inputs):
            if slot in rule.pairs:
                kept.add(term.kind)
            else:
                consumed[term.kind].append(chosen[name])
    for kind in (kind for kind in consumed if kind not in kept):
        item = pack.items[kind]
        model.add(sum(made[kind]) <= sum(consumed[kind]))
        if item.unique or not item.spawnable:
            model.add(sum(consumed[kind]) <= sum(made[kind] + spare[kind]) + item.spawnable)

    model.add_linear_constraint(sum(chosen.values()), *area.steps)
    assert problem.target is not None
    radius = area.tolerance // _GRAIN
    errors = [model.new_int_var(-radius, radius, axis) for axis in ("valence", "arousal")]
    for axis, error in enumerate(errors):
        move = sum(rule.affect[axis] // _GRAIN * chosen[name] for name, rule in rules.items())
        model.add(move - error == (problem.target[axis] - problem.situation.affect[axis]) // _GRAIN)
    span = range(-radius, radius + 1)
    model.add_allowed_assignments(errors, [(x, y) for x in span for y in span if x * x + y * y <= radius**2])
    return model, chosen
