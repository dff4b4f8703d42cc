"""Depth-first search over partial plans, backward from the goal, pruned by the bounds."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from game.affect.plane import NEUTRAL, UNIT, Point
from game.pack.conditions import has_all
from game.puzzle import guards, refinements
from game.puzzle.bounds import IMPOSSIBLE, Bounds, GrammarArrays, Table
from game.puzzle.grammar import Grammar
from game.puzzle.guards import Guard
from game.puzzle.jobs import Work
from game.puzzle.linearize import linearizations
from game.puzzle.partial_plan import GOAL, NOBODY, PartialPlan, precede
from game.puzzle.problem import Candidate, Problem
from game.puzzle.refinements import OpenCondition
from game.rules.state import open_rules

Rank = Callable[[PartialPlan, Point, float], float]
"""Scores an option from the partial plan, the step's affect and its gap. The lowest is tried first."""

ANYWHERE = (100 * UNIT) ** 2
"""A squared miss so large that every puzzle is accepted."""

_ROUNDING = 1e-4  # the bounds are floats; the final test of a hit is exact


class SearchSpace:
    """The grammar, step limits and bounds that all searches of one problem share."""

    def __init__(
        self, problem: Problem, grammar: Grammar | None = None, arrays: GrammarArrays | None = None
    ) -> None:
        pack, area, situation = problem.pack, problem.area, problem.situation
        self.problem = problem
        if grammar is None:
            fair = filter(pack.may_force, open_rules(pack, area, situation))
            rules = [rule.for_planning if rule.when else rule for rule in fair]
            grammar = Grammar(pack, rules, situation.things, area, problem.held)
        self.grammar = grammar
        self._arrays = arrays or GrammarArrays(self.grammar)
        shallowest, self.deepest = area.depth or (1, area.steps[1])
        self.fewest = max(1, area.steps[0], shallowest)
        self.repeats = grammar.repeats
        self.most = area.steps[1] if self.repeats else min(area.steps[1], len(grammar.rules))

    def aimed(self, target: Point | None) -> SearchSpace:
        """The same space, with another target and no path."""
        area = replace(self.problem.area, target=target, path=None)
        return SearchSpace(replace(self.problem, arc=None, area=area), self.grammar, self._arrays)

    def shorter(self, found: Candidate) -> SearchSpace:
        """The space of shorter puzzles that can be played with this puzzle's things."""
        problem = self.problem
        area = replace(problem.area, target=None, path=None, steps=(1, len(found.steps) - 1), depth=None)
        situation = problem.situation.with_things(found.spawned)
        grammar = self.grammar.as_played(situation.things, found.rules)
        return SearchSpace(replace(problem, arc=None, area=area, situation=situation), grammar, self._arrays)

    @property
    def cost(self) -> int:
        """The cost, in nodes, of building the grammar or one set of bounds."""
        return 10 + len(self.grammar.rules) // 20

    @cached_property
    def heuristic(self) -> Bounds:
        return Bounds(self.grammar, self._arrays, self.problem, (self.fewest, self.most), admissible=False)

    @cached_property
    def admissible(self) -> Bounds:
        return Bounds(self.grammar, self._arrays, self.problem, (self.fewest, self.most), admissible=True)


@dataclass(slots=True, eq=False)
class _Agenda:
    """A linked list of open conditions. Partial plans share its tails, and each tail's table of bounds."""

    condition: OpenCondition
    rest: _Agenda | None
    table: Table | None = None


_Node = tuple[PartialPlan, _Agenda | None, Table]


class DepthFirstSearch:
    """One backtracking search. Iterating over it yields costs in nodes, and the puzzles found."""

    def __init__(self, space: SearchSpace, rank: Rank, rng: Random, within: int, *, admissible: bool) -> None:
        self._space, self._grammar, self._admissible = space, space.grammar, admissible
        self._rank, self._rng = rank, rng
        self._aimed = space.problem.target is not None
        self.spent = 0
        self.last_found: Candidate | None = None
        self.accept_within(within)
        self.blocked: tuple[PartialPlan, OpenCondition] | None = None
        """The fullest partial plan that failed, and the open condition that it could not meet."""
        self.failed_guard: tuple[PartialPlan, Guard] | None = None
        """Likewise, for a plan that had no open condition left."""

    def __iter__(self) -> Iterator[int | Candidate]:
        space = self._space
        if space.fewest > space.most:
            return
        self._bounds = space.admissible if self._admissible else space.heuristic
        stack = [self._roots()]
        while stack:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
                continue
            partial, agenda, moved = node
            yield 1
            if partial.owed and not self._can_use_main_outputs(partial, agenda):
                continue
            if agenda is not None:
                stack.append(self._children(partial, agenda, moved))
            elif len(partial.rules) > space.fewest:
                yield from linearizations(space.problem, partial, self._accepts, self._rng)

    def search(self, length: int, should_stop: Callable[[Candidate], object] = bool) -> Work[bool]:
        """Search for `length` nodes, or until `should_stop` is true of a puzzle: by default, the first.

        Returns True if the whole space was searched.
        """
        for event in self:
            if isinstance(event, Candidate):
                self.last_found = event
                if should_stop(event):
                    return False
                continue
            yield event
            self.spent += event
            if self.spent >= length:
                return False
        return True

    def accept_within(self, within: int) -> None:
        """Set the largest squared miss to accept. It may be lowered during the search."""
        self._within, self._radius = within, IMPOSSIBLE
        if self._aimed and within < ANYWHERE:
            self._radius = math.sqrt(within) / UNIT + _ROUNDING if within >= 0 else -IMPOSSIBLE

    def _accepts(self, end: Point) -> bool:
        return self._space.problem.error(end) <= self._within

    def _roots(self) -> Iterator[_Node]:
        goals = list(self._grammar.goals)
        self._rng.shuffle(goals)
        for goal in goals:
            partial = self._grammar.start(goal)
            conditions = refinements.open_conditions(partial, GOAL, self._grammar.parts(goal, None), None)
            if self._grammar.repair is not None:
                conditions.append(OpenCondition(GOAL, NOBODY, self._grammar.repair))
            yield partial, _pushed(conditions, None), self._bounds.nothing[0]

    def _children(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> Iterator[_Node]:
        grammar, condition, rest = self._grammar, agenda.condition, agenda.rest
        if condition.subgoal == grammar.repair:
            yield from self._repairs(partial, agenda, moved)
            return
        if grammar.subgoals[condition.subgoal].guard:
            yield from self._toward_guard(partial, agenda, moved)
            return
        childless = True
        for gap, row in self._options(partial, agenda, moved):
            if gap > self._radius:
                continue
            if row == 0:
                for child in refinements.without_a_step(grammar, partial, condition, self._rng):
                    childless = False
                    yield child, rest, moved
                continue
            achiever = grammar.achievers[condition.subgoal][row - 1]
            for child in refinements.with_a_step(grammar, partial, condition, achiever, self._rng):
                childless = False
                yield self._node(child, agenda, row, moved)
        if childless and (self.blocked is None or len(partial.slots) >= len(self.blocked[0].slots)):
            self.blocked = partial, condition

    def _node(self, child: PartialPlan, agenda: _Agenda, row: int, moved: Table) -> _Node:
        """The node for a plan whose last step is that row's achiever of the agenda's first condition."""
        condition = agenda.condition
        achiever = self._grammar.achievers[condition.subgoal][row - 1]
        conditions = refinements.open_conditions(child, len(child.rules) - 1, achiever.parts, achiever.slot)
        if condition.subgoal == self._grammar.repair:
            conditions.append(condition)
        elif achiever.remainder is not None:
            conditions.insert(0, condition._replace(subgoal=achiever.remainder))
        delta = self._bounds.deltas[self._bounds.first[condition.subgoal] + row]
        return child, _pushed(conditions, agenda.rest), moved + delta if self._aimed else moved

    def _toward_guard(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> Iterator[_Node]:
        """Add the steps that a guard seems to need. An admissible search leaves that to `_repairs`."""
        grammar, (step, slot, number) = self._grammar, agenda.condition
        term, prop, _ = grammar.subgoals[number]
        failing = None
        if not self._admissible and prop is not None:
            guard = guards.counter_guard(partial, step, slot, prop[0])
            likely = {prop[0]: guards.likely_value(partial, guard, prop[0])}
            failing = None if has_all(likely, guard.term.props) else guard
        elif not self._admissible:
            each = guards.unless_guards(grammar, partial, step, term)
            failing = next((it for it in each if guards.prospect(grammar, partial, it).may_fail), None)
        if failing is not None:
            yield from self._with_repairs(partial, agenda, moved, failing, self._rows(partial, agenda, moved))
        if failing is None or guards.prospect(grammar, partial, failing).may_pass:
            yield partial, agenda.rest, moved

    def _repairs(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> Iterator[_Node]:
        if not (rows := self._rows(partial, agenda, moved)):
            return
        if (flaw := guards.first_flaw(self._grammar, partial)) is None:
            yield partial, None, moved
        elif flaw[1].may_pass and (pair := flaw[1].unordered):
            for first, second in self._rng.sample([pair, pair[::-1]], 2):
                child = partial.copy()
                precede(child.before, first, second)
                yield child, agenda, moved
        else:
            self.failed_guard = self.failed_guard or (partial, flaw[0])
            yield from self._with_repairs(partial, agenda, moved, flaw[0], rows)

    def _rows(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> Mapping[int, float]:
        """The gap of each row that keeps the target within reach."""
        rest, used = self._table(agenda.rest), len(partial.rules) - 1
        return self._bounds.gaps(agenda.condition.subgoal, rest, used, moved, self._radius)

    def _with_repairs(
        self, partial: PartialPlan, agenda: _Agenda, moved: Table, guard: Guard, rows: Mapping[int, float]
    ) -> Iterator[_Node]:
        achievers = self._grammar.achievers[agenda.condition.subgoal]
        useful = [row for row in rows if row and guards.may_mend(partial, guard, achievers[row - 1])]
        for row in sorted(
            useful, key=lambda it: self._rank(partial, achievers[it - 1].rule.affect, rows[it])
        ):
            for child in refinements.with_a_repair(
                self._grammar, partial, guard, achievers[row - 1], self._rng
            ):
                yield self._node(child, agenda, row, moved)

    def _options(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> list[tuple[float, int]]:
        """The gap and row of each option worth trying, in the order to try them."""
        grammar, condition = self._grammar, agenda.condition
        achievers = grammar.achievers[condition.subgoal]
        bound_already = (
            grammar.subgoals[condition.subgoal].prop is None
            and (condition.step, condition.slot) in partial.slots
        )
        if not achievers or bound_already or partial.levels[condition.step] >= self._space.deepest:
            return [(-IMPOSSIBLE, 0)]
        gaps = self._rows(partial, agenda, moved)
        rows = list(gaps)
        ready = refinements.ready_object(grammar, partial, condition) if rows and rows[-1] else None
        if ready is not None:
            others = self._pending_subgoals(agenda.rest) if self._admissible else 0
            rows = [
                row
                for row in rows
                if row == 0
                or (
                    self._admissible
                    and not refinements.is_needless(
                        grammar, partial, condition, achievers[row - 1], ready, others
                    )
                )
            ]
        if len(rows) > 1:
            # Steps that will probably be left out, or are added for a by-product, seldom lead anywhere.
            rows.sort(
                key=lambda row: (
                    row > 0 and (ready is not None or achievers[row - 1].output > 0),
                    self._rank(partial, achievers[row - 1].rule.affect if row else NEUTRAL, gaps[row]),
                )
            )
        return [(gaps[row], row) for row in rows]

    def _table(self, agenda: _Agenda | None) -> Table:
        if agenda is not None and agenda.table is not None:
            return agenda.table
        unknown = []
        while agenda is not None and agenda.table is None:
            unknown.append(agenda)
            agenda = agenda.rest
        table = self._bounds.nothing if agenda is None else agenda.table
        assert table is not None
        for cell in reversed(unknown):
            subgoal = cell.condition.subgoal
            if self._grammar.achievers[subgoal] or not self._grammar.given[subgoal]:
                # Plans with fewer steps share this cell, so the table must be long enough for them too.
                table = self._bounds.joined(subgoal, table, cell.condition.step)
            cell.table = table
        return table

    def _pending_subgoals(self, agenda: _Agenda | None) -> int:
        subgoals = 0
        while agenda is not None:
            subgoals |= self._grammar.below(agenda.condition.subgoal)
            agenda = agenda.rest
        return subgoals

    def _can_use_main_outputs(self, partial: PartialPlan, agenda: _Agenda | None) -> bool:
        """Whether the main output of each step added for a by-product can still come to be needed."""
        pending, served = self._pending_subgoals(agenda), self._grammar.main_output_subgoals
        return all(
            served[rule.id] & pending for step, rule in enumerate(partial.rules) if partial.owed >> step & 1
        )


def _pushed(conditions: list[OpenCondition], agenda: _Agenda | None) -> _Agenda | None:
    for condition in reversed(conditions):
        agenda = _Agenda(condition, agenda)
    return agenda
