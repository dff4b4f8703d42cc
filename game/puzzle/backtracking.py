"""One depth-first walk over all drafts, backward from the goal, cut short by the bounds."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

from game.affect.plane import NEUTRAL, UNIT, Point
from game.puzzle import refinements
from game.puzzle.bounds import IMPOSSIBLE, Bounds, GrammarArrays, Table
from game.puzzle.grammar import Grammar
from game.puzzle.jobs import Work
from game.puzzle.linearize import linearizations
from game.puzzle.partial_plan import GOAL, PartialPlan
from game.puzzle.problem import Candidate, Problem
from game.puzzle.refinements import OpenCondition
from game.rules.state import open_rules

Rank = Callable[[PartialPlan, Point, float], float]
"""Given a draft, a step's affect and the gap that it leaves: a number. The lowest is tried first."""

ANYWHERE = (100 * UNIT) ** 2
"""A squared miss that every end is within."""

_ROUNDING = 1e-4  # the bounds are floats; the verdict on an end is exact


class SearchSpace:
    """What all walks for one brief share."""

    def __init__(
        self, problem: Problem, grammar: Grammar | None = None, layout: GrammarArrays | None = None
    ) -> None:
        pack, area, situation = problem.pack, problem.area, problem.situation
        self.problem = problem
        self.grammar = grammar or Grammar(
            pack, open_rules(pack, area, situation), situation.things, area.goals
        )
        self._layout = layout or GrammarArrays(self.grammar)
        shallowest, self.deepest = area.depth or (1, area.steps[1])
        self.fewest = max(1, area.steps[0], shallowest)
        self.most = min(area.steps[1], len(self.grammar.rules))

    def aimed(self, target: Point | None) -> SearchSpace:
        """The same puzzles, with another target and no path."""
        area = replace(self.problem.area, target=target, path=None)
        return SearchSpace(replace(self.problem, arc=None, area=area), self.grammar, self._layout)

    def shorter(self, found: Candidate) -> SearchSpace:
        """The shorter trees that a player could play with the things of a puzzle."""
        problem = self.problem
        area = replace(problem.area, target=None, path=None, steps=(1, len(found.steps) - 1), depth=None)
        situation = problem.situation.with_things(found.spawned)
        grammar = self.grammar.as_played(situation.things, found.rules)
        return SearchSpace(replace(problem, arc=None, area=area, situation=situation), grammar, self._layout)

    @property
    def cost(self) -> int:
        """What building the grammar, or one set of bounds, counts for in nodes."""
        return 10 + len(self.grammar.rules) // 20

    @cached_property
    def heuristic(self) -> Bounds:
        return Bounds(self.grammar, self._layout, self.problem, (self.fewest, self.most), admissible=False)

    @cached_property
    def admissible(self) -> Bounds:
        return Bounds(self.grammar, self._layout, self.problem, (self.fewest, self.most), admissible=True)


class _Agenda:
    """The open needs, as a list whose tails are shared between drafts, along with their tables."""

    __slots__ = ("condition", "rest", "table")

    def __init__(self, condition: OpenCondition, rest: _Agenda | None) -> None:
        self.condition, self.rest = condition, rest
        self.table: Table | None = None


_Node = tuple[PartialPlan, _Agenda | None, Table]


class DepthFirstSearch:
    """Iterate for work (a count of nodes) and the puzzles found. `within` may be lowered on the way."""

    def __init__(self, space: SearchSpace, rank: Rank, rng: Random, within: int, *, admissible: bool) -> None:
        self._space, self._grammar, self._rank, self._rng, self._admissible = (
            space,
            space.grammar,
            rank,
            rng,
            admissible,
        )
        self._aimed = space.problem.target is not None
        self.spent = 0
        self.within = within
        """The largest squared miss of interest."""
        self.blocked: tuple[PartialPlan, OpenCondition] | None = None
        """The need that could not be met in the draft that got furthest."""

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
            if partial.owed and not self._can_repay(partial, agenda):
                continue
            if agenda is not None:
                stack.append(self._children(partial, agenda, moved))
            elif len(partial.rules) > space.fewest:
                yield from linearizations(space.problem, partial, self._wanted, self._rng)

    def search(self, length: int, found: Callable[[Candidate], object]) -> Work[bool]:
        """Walk for this many nodes, or until `found` returns a true value. True if nothing is left to see."""
        for event in self:
            if isinstance(event, Candidate):
                if found(event):
                    return False
                continue
            yield event
            self.spent += event
            if self.spent >= length:
                return False
        return True

    def _wanted(self, end: Point) -> bool:
        return self._space.problem.error(end) <= self.within

    def _radius(self) -> float:
        if not self._aimed or self.within >= ANYWHERE:
            return IMPOSSIBLE
        return math.sqrt(self.within) / UNIT + _ROUNDING if self.within >= 0 else -IMPOSSIBLE

    def _roots(self) -> Iterator[_Node]:
        goals = list(self._grammar.goals)
        self._rng.shuffle(goals)
        for goal in goals:
            partial = PartialPlan.start(self._grammar.things, goal)
            needs = refinements.open_conditions(partial, GOAL, self._grammar.parts((goal,), None), None)
            yield partial, _pushed(needs, None), self._bounds.nothing[0]

    def _children(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> Iterator[_Node]:
        grammar, condition, rest = self._grammar, agenda.condition, agenda.rest
        childless = True
        for gap, row in self._options(partial, agenda, moved):
            if gap > self._radius():
                continue
            if row == 0:
                for child in refinements.without_a_step(grammar, partial, condition, self._rng):
                    childless = False
                    yield child, rest, moved
                continue
            achiever = grammar.achievers[condition.subgoal][row - 1]
            for child in refinements.with_a_step(grammar, partial, condition, achiever, self._rng):
                childless = False
                needs = refinements.open_conditions(
                    child, len(partial.rules), achiever.parts, achiever.rule.pairs[achiever.output]
                )
                yield (
                    child,
                    _pushed(needs, rest),
                    moved + self._bounds.deltas[self._bounds.first[condition.subgoal] + row],
                )
        if childless and (self.blocked is None or len(partial.slots) >= len(self.blocked[0].slots)):
            self.blocked = partial, condition

    def _options(self, partial: PartialPlan, agenda: _Agenda, moved: Table) -> list[tuple[float, int]]:
        """The gap and row of each option worth trying, in the order to try them."""
        grammar, condition, used = self._grammar, agenda.condition, len(partial.rules) - 1
        achievers = grammar.achievers[condition.subgoal]
        settled = (
            grammar.subgoals[condition.subgoal].prop is None
            and (condition.step, condition.slot) in partial.slots
        )
        if not achievers or settled or partial.levels[condition.step] >= self._space.deepest:
            return [(-IMPOSSIBLE, 0)]
        radius = self._radius()
        gaps = self._bounds.gaps(condition.subgoal, self._table(agenda.rest), used, moved, radius)
        rows = [row for row, gap in enumerate(gaps) if gap <= radius]
        ready = refinements.ready_object(grammar, partial, condition) if rows and rows[-1] else None
        if ready is not None:
            others = self._to_come(agenda.rest) if self._admissible else 0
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
            # Steps that will probably be left out, or are taken for a by-product, seldom lead anywhere.
            rows.sort(
                key=lambda row: (
                    row > 0 and (ready is not None or achievers[row - 1].output > 0),
                    self._rank(partial, achievers[row - 1].rule.affect if row else NEUTRAL, gaps[row]),
                )
            )
        return [(gaps[row], row) for row in rows]

    def _table(self, agenda: _Agenda | None) -> Table:
        unknown = []
        while agenda is not None and agenda.table is None:
            unknown.append(agenda)
            agenda = agenda.rest
        table = self._bounds.nothing if agenda is None else agenda.table
        assert table is not None
        for cell in reversed(unknown):
            subgoal = cell.condition.subgoal
            if self._grammar.achievers[subgoal] or not self._grammar.given[subgoal]:
                # Drafts with fewer steps share this cell, so the table must be long enough for them too.
                table = self._bounds.joined(subgoal, table, cell.condition.step)
            cell.table = table
        return table

    def _to_come(self, agenda: _Agenda | None) -> int:
        subgoals = 0
        while agenda is not None:
            subgoals |= self._grammar.below(agenda.condition.subgoal)
            agenda = agenda.rest
        return subgoals

    def _can_repay(self, partial: PartialPlan, agenda: _Agenda | None) -> bool:
        """Whether the main output of each step taken for a by-product can still come to be needed."""
        to_come, served = self._to_come(agenda), self._grammar.served
        return all(
            served[rule.id] & to_come for step, rule in enumerate(partial.rules) if partial.owed >> step & 1
        )


def _pushed(needs: list[OpenCondition], agenda: _Agenda | None) -> _Agenda | None:
    for condition in reversed(needs):
        agenda = _Agenda(condition, agenda)
    return agenda
