"""Puzzles as text and as JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.affect.names import feeling
from game.affect.paths import path_fit
from game.affect.plane import UNIT
from game.pack.terms import PLAYER, goal_text
from game.puzzle.advice import Fix, Miss, advice
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle, Strategy
from game.rules.apply import Step, rule_of

VERDICTS = {"hit": "on target", "out_of_reach": "proved out of reach", "best_found": "best found"}


class Branch(NamedTuple):
    """One line of a puzzle's tree."""

    step: int
    parent: int | None
    level: int
    last: bool
    """Whether it is the last child of its parent."""


def branches(puzzle: Puzzle) -> Iterator[Branch]:
    """The tree's lines, from the last step down. A step that several others use is under the first.

    A step that only the goal or a later area needs has a tree of its own.
    """
    parents = {step: user for user, needs in reversed(list(enumerate(puzzle.needs))) for step in needs}

    def under(branch: Branch) -> Iterator[Branch]:
        yield branch
        children = [step for step in range(branch.step) if parents.get(step) == branch.step]
        for step in children:
            yield from under(Branch(step, branch.step, branch.level + 1, step == children[-1]))

    for step in reversed(range(len(puzzle.steps))):
        if step not in parents:
            yield from under(Branch(step, None, 0, True))


def as_json(problem: Problem, puzzle: Puzzle, fix: Fix | None = None) -> dict[str, Any]:
    things = [
        {"id": thing.id, "item": thing.item, "source": "carried" if thing.id in problem.bag else "scene"}
        for thing in problem.situation.things.values()
        if thing.id != PLAYER
    ]
    things += [{"id": thing.id, "item": thing.item, "source": "spawned"} for thing in puzzle.spawned]
    course = problem.area.path
    return {
        "id": puzzle.area,
        "start": puzzle.trace[0].floats(),
        "target": None if puzzle.target is None else puzzle.target.floats(),
        "predicted": puzzle.predicted.floats(),
        "miss": round(puzzle.miss, 6),
        "hit": puzzle.hit,
        "verdict": puzzle.verdict,
        **({} if course is None else {"path_fit": round(path_fit(course, puzzle.trace), 4)}),
        "things": things,
        "steps": [_step_json(step) for step in puzzle.steps],
        **({"take": taken} if (taken := _taken(problem, puzzle)) else {}),
        **({"fix": fix.as_json()} if fix else {}),
    }


def _taken(problem: Problem, puzzle: Puzzle) -> list[str]:
    """The things that no step touches, and that the player picks up for an exit or a later area."""
    anyway = problem.leaving(puzzle, "").things
    going = (key for area in problem.areas_after(puzzle) for key in problem.leaving(puzzle, area.id).things)
    return [key for key in dict.fromkeys(going) if key not in anyway]


def _step_json(step: Step) -> dict[str, Any]:
    picked = {"picked": dict(step.picked)} if step.picked else {}
    outcome = {} if step.outcome is None else {"outcome": step.outcome}
    return {"rule": step.rule, **outcome, "inputs": step.inputs, "outputs": step.outputs, **picked}


def headline(problem: Problem, puzzle: Puzzle) -> str:
    ends = f"{puzzle.trace[0]} -> {puzzle.predicted} {feeling(puzzle.predicted, problem.pack.words)}"
    if puzzle.target is None:
        return f"{ends}; no target"
    return f"{ends}; target {puzzle.target}, miss {puzzle.miss:.2f}: {VERDICTS[puzzle.verdict]}"


def path_note(problem: Problem, puzzle: Puzzle) -> str | None:
    course = problem.area.path
    if course is None:
        return None
    asked = course if isinstance(course, str) else "through " + ", ".join(map(str, course))
    return f"path {asked}: fit {path_fit(course, puzzle.trace):.0%}"


def as_text(problem: Problem, puzzle: Puzzle) -> str:
    rows, stems = [], [""]
    for branch in branches(puzzle):
        step = puzzle.steps[branch.step]
        rule, stem = rule_of(problem.pack, step), stems[branch.level]
        twig, below = ("", "") if branch.parent is None else ("`- ", "   ") if branch.last else ("|- ", "|  ")
        stems[branch.level + 1 :] = [stem + below]
        change = "{:+.2f} {:+.2f}".format(*rule.affect.floats())
        detail = f"{change}   {', '.join(step.inputs)} -> {rule.outputs[0]}"
        rows.append((f"{stem}{twig}{branch.step + 1}. {rule.key}", detail))
    width = max((len(label) for label, _ in rows), default=0)
    lines = [f"{label:<{width}}   {detail}" for label, detail in rows] or ["The goal holds on arrival."]
    if puzzle.spawned:
        lines.append("spawned: " + ", ".join(thing.id for thing in puzzle.spawned))
    lines += [f"for {to} and beyond: {goal_text(wanted)}" for to, wanted in puzzle.wants]
    if note := path_note(problem, puzzle):
        lines.append(note)
    return "\n  ".join((f"{puzzle.area}: {headline(problem, puzzle)}", *lines))


def miss_report(miss: Miss, fix: Fix | None, seed: int, strategy: Strategy = "search") -> str:
    problem, puzzle = miss
    remedy = advice(miss, fix) if strategy == "search" else f"--strategy {strategy} does not look for a hit"
    return (
        f"{problem.area.place}: seed {seed}: area '{puzzle.area}' misses its target {puzzle.target} by "
        f"{puzzle.miss:.2f} with tolerance {puzzle.tolerance / UNIT:g} ({VERDICTS[puzzle.verdict]}): {remedy}"
    )
