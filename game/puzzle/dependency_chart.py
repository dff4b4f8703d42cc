"""An area's rules as adventure designers chart them: each need, the ways to it, and what those need first."""

from typing import NamedTuple

from game.pack.terms import goal_text
from game.puzzle.backtracking import SearchSpace
from game.puzzle.problem import Problem

THE_GOAL = -1
_MOST_NEEDS = 60


class ChartRow(NamedTuple):
    """One way to a need, and the needs that it has in turn."""

    words: str
    """A rule's id, or one of the goal's alternatives."""
    needs: tuple[int, ...]


class ChartNeed(NamedTuple):
    """Something that a step must bring about. With no ways, nothing can."""

    title: str
    ways: tuple[ChartRow, ...]
    height: int
    """The longest chain of needs from it to the goal, which has 0."""


def dependency_chart(problem: Problem) -> tuple[dict[int, ChartNeed], bool]:
    """The needs by number, and whether that is all: a large grammar is cut off, furthest from the goal first.

    What is there from the start, and that no rule has to bring about, is left out.
    """
    grammar = SearchSpace(problem).grammar

    def needs(parts: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(it for it in dict.fromkeys(parts) if not grammar.given[it] or is_made(it))

    def is_made(number: int) -> bool:
        subgoal = grammar.subgoals[number]
        return subgoal.prop is None and not subgoal.guard and bool(grammar.achievers[number])

    def ways(number: int) -> tuple[ChartRow, ...]:
        by_rule: dict[str, list[int]] = {}
        for achiever in grammar.achievers[number]:
            by_rule.setdefault(achiever.rule.id, []).extend(achiever.parts)
        return tuple(ChartRow(name, needs(tuple(parts))) for name, parts in by_rule.items())

    rows = {THE_GOAL: tuple(ChartRow(goal_text(it), needs(grammar.parts(it, None))) for it in grammar.goals)}
    order = [THE_GOAL]
    for number in order:  # grows as it is read
        for need in (need for row in rows[number] for need in row.needs):
            if need not in rows and len(rows) < _MOST_NEEDS:
                rows[need] = ways(need)
                order.append(need)
    finished = _last_first(rows)
    if [len(row.needs) for row in rows[THE_GOAL]] == [1] and len(grammar.goals[0]) == 1:
        del rows[finished.pop(0)]  # that one need is the goal
    heights = dict.fromkeys(rows, 0)
    for at, number in enumerate(finished):
        for need in (need for row in rows[number] for need in row.needs if need in finished[at + 1 :]):
            heights[need] = max(heights[need], heights[number] + 1)

    def title(number: int) -> str:
        term, prop, guard = grammar.subgoals[number]
        return f"no {term}" if guard and prop is None else str(term) if prop else term.kind

    chart = {it: ChartNeed("Goal" if it == THE_GOAL else title(it), rows[it], heights[it]) for it in rows}
    return chart, all(need in rows for ways in rows.values() for row in ways for need in row.needs)


def _last_first(rows: dict[int, tuple[ChartRow, ...]]) -> list[int]:
    """Each need before those that it depends on, as far as cycles allow."""
    seen, finished = set[int](), list[int]()

    def visit(number: int) -> None:
        seen.add(number)
        for need in (need for row in rows[number] for need in row.needs):
            if need in rows and need not in seen:
                visit(need)
        finished.append(number)

    visit(THE_GOAL)
    return finished[::-1]
