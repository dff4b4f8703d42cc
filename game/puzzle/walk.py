"""One depth-first walk over all drafts, backward from the goal, cut short by the bounds."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from random import Random

from game.affect.plane import NEUTRAL, UNIT, Point
from game.puzzle import moves
from game.puzzle.bounds import IMPOSSIBLE, Bounds, Layout, Table
from game.puzzle.brief import Brief, Candidate
from game.puzzle.draft import GOAL, Draft
from game.puzzle.grammar import Grammar
from game.puzzle.moves import Need
from game.puzzle.orders import arrangements
from game.puzzle.situation import open_rules
from game.puzzle.work import Work

Rank = Callable[[Draft, Point, float], float]
"""Given a draft, a step's affect and the gap that it leaves: a number. The lowest is tried first."""

ANYWHERE = (100 * UNIT) ** 2
"""A squared miss that every end is within."""

_ROUNDING = 1e-4  # the bounds are floats; the verdict on an end is exact


class Space:
    """What all walks for one brief share."""

    def __init__(self, brief: Brief, grammar: Grammar | None = None, layout: Layout | None = None) -> None:
        pack, area, situation = brief.pack, brief.area, brief.situation
        self.brief = brief
        self.grammar = grammar or Grammar(
            pack, open_rules(pack, area, situation), situation.things, area.goals
        )
        self._layout = layout or Layout(self.grammar)
        shallowest, self.deepest = area.depth or (1, area.steps[1])
        self.fewest = max(1, area.steps[0], shallowest)
        self.most = min(area.steps[1], len(self.grammar.rules))

    def aimed(self, target: Point | None) -> Space:
        """The same puzzles, with another target and no path."""
        area = replace(self.brief.area, target=target, path=None)
        return Space(replace(self.brief, arc=None, area=area), self.grammar, self._layout)

    def shorter(self, found: Candidate) -> Space:
        """The shorter trees that a player could play with the things of a puzzle."""
        brief = self.brief
        area = replace(brief.area, target=None, path=None, steps=(1, len(found.steps) - 1), depth=None)
        situation = brief.situation.with_things(found.spawned)
        grammar = self.grammar.as_played(situation.things, found.rules)
        return Space(replace(brief, arc=None, area=area, situation=situation), grammar, self._layout)

    @property
    def cost(self) -> int:
        """What building the grammar, or one set of bounds, counts for in nodes."""
        return 10 + len(self.grammar.rules) // 20

    @cached_property
    def plain(self) -> Bounds:
        return Bounds(self.grammar, self._layout, self.brief, (self.fewest, self.most), sure=False)

    @cached_property
    def sure(self) -> Bounds:
        return Bounds(self.grammar, self._layout, self.brief, (self.fewest, self.most), sure=True)


class _Agenda:
    """The open needs, as a list whose tails are shared between drafts, along with their tables."""

    __slots__ = ("need", "rest", "table")

    def __init__(self, need: Need, rest: _Agenda | None) -> None:
        self.need, self.rest = need, rest
        self.table: Table | None = None


_Node = tuple[Draft, _Agenda | None, Table]


class Walk:
    """Iterate for work (a count of nodes) and the puzzles found. `within` may be lowered on the way."""

    def __init__(self, space: Space, rank: Rank, rng: Random, within: int, *, sure: bool) -> None:
        self._space, self._grammar, self._rank, self._rng, self._sure = space, space.grammar, rank, rng, sure
        self._aimed = space.brief.target is not None
        self.spent = 0
        self.within = within
        """The largest squared miss of interest."""
        self.blocked: tuple[Draft, Need] | None = None
        """The need that could not be met in the draft that got furthest."""

    def __iter__(self) -> Iterator[int | Candidate]:
        space = self._space
        if space.fewest > space.most:
            return
        self._bounds = space.sure if self._sure else space.plain
        stack = [self._roots()]
        while stack:
            node = next(stack[-1], None)
            if node is None:
                stack.pop()
                continue
            draft, agenda, moved = node
            yield 1
            if draft.owed and not self._can_repay(draft, agenda):
                continue
            if agenda is not None:
                stack.append(self._children(draft, agenda, moved))
            elif len(draft.rules) > space.fewest:
                yield from arrangements(space.brief, draft, self._wanted, self._rng)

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
        return self._space.brief.error(end) <= self.within

    def _radius(self) -> float:
        if not self._aimed or self.within >= ANYWHERE:
            return IMPOSSIBLE
        return math.sqrt(self.within) / UNIT + _ROUNDING if self.within >= 0 else -IMPOSSIBLE

    def _roots(self) -> Iterator[_Node]:
        goals = list(self._grammar.goals)
        self._rng.shuffle(goals)
        for goal in goals:
            draft = Draft.start(self._grammar.things, goal)
            needs = moves.needs_of(draft, GOAL, self._grammar.parts((goal,), None), None)
            yield draft, _pushed(needs, None), self._bounds.nothing[0]

    def _children(self, draft: Draft, agenda: _Agenda, moved: Table) -> Iterator[_Node]:
        grammar, need, rest = self._grammar, agenda.need, agenda.rest
        childless = True
        for gap, row in self._options(draft, agenda, moved):
            if gap > self._radius():
                continue
            if row == 0:
                for child in moves.without_a_step(grammar, draft, need, self._rng):
                    childless = False
                    yield child, rest, moved
                continue
            way = grammar.ways[need.want][row - 1]
            for child in moves.with_a_step(grammar, draft, need, way, self._rng):
                childless = False
                needs = moves.needs_of(child, len(draft.rules), way.parts, way.rule.pairs[way.output])
                yield (
                    child,
                    _pushed(needs, rest),
                    moved + self._bounds.deltas[self._bounds.first[need.want] + row],
                )
        if childless and (self.blocked is None or len(draft.slots) >= len(self.blocked[0].slots)):
            self.blocked = draft, need

    def _options(self, draft: Draft, agenda: _Agenda, moved: Table) -> list[tuple[float, int]]:
        """The gap and row of each option worth trying, in the order to try them."""
        grammar, need, used = self._grammar, agenda.need, len(draft.rules) - 1
        ways = grammar.ways[need.want]
        settled = grammar.wants[need.want].prop is None and (need.step, need.slot) in draft.slots
        if not ways or settled or draft.levels[need.step] >= self._space.deepest:
            return [(-IMPOSSIBLE, 0)]
        radius = self._radius()
        gaps = self._bounds.gaps(need.want, self._table(agenda.rest), used, moved, radius)
        rows = [row for row, gap in enumerate(gaps) if gap <= radius]
        ready = moves.ready_token(grammar, draft, need) if rows and rows[-1] else None
        if ready is not None:
            others = self._to_come(agenda.rest) if self._sure else 0
            rows = [
                row
                for row in rows
                if row == 0
                or (self._sure and not moves.is_needless(grammar, draft, need, ways[row - 1], ready, others))
            ]
        if len(rows) > 1:
            # Steps that will probably be left out, or are taken for a by-product, seldom lead anywhere.
            rows.sort(
                key=lambda row: (
                    row > 0 and (ready is not None or ways[row - 1].output > 0),
                    self._rank(draft, ways[row - 1].rule.affect if row else NEUTRAL, gaps[row]),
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
            want = cell.need.want
            if self._grammar.ways[want] or not self._grammar.given[want]:
                # Drafts with fewer steps share this cell, so the table must be long enough for them too.
                table = self._bounds.joined(want, table, cell.need.step)
            cell.table = table
        return table

    def _to_come(self, agenda: _Agenda | None) -> int:
        wants = 0
        while agenda is not None:
            wants |= self._grammar.below(agenda.need.want)
            agenda = agenda.rest
        return wants

    def _can_repay(self, draft: Draft, agenda: _Agenda | None) -> bool:
        """Whether the main output of each step taken for a by-product can still come to be needed."""
        to_come, served = self._to_come(agenda), self._grammar.served
        return all(
            served[rule.id] & to_come for step, rule in enumerate(draft.rules) if draft.owed >> step & 1
        )


def _pushed(needs: list[Need], agenda: _Agenda | None) -> _Agenda | None:
    for need in reversed(needs):
        agenda = _Agenda(need, agenda)
    return agenda
