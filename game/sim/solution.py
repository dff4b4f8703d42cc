"""The steps left to the goal: the rest of the plan while that works, else what a search finds."""

from collections.abc import Iterable
from dataclasses import replace

from game.pack.model import Pack
from game.puzzle.solvability import solvability
from game.rules.apply import Step
from game.rules.follow import follow_steps, steps_left
from game.sim.history import AreaVisit, Replan, Solution, Turn

_AT_ONCE = 100
"""Nodes spent in the tick of an action. The director works on at whatever they leave unknown."""


def first_solution(pack: Pack, visit: AreaVisit) -> Solution:
    """The way on from a visit's first turn. With no puzzle, only a way that is known will do."""
    if visit.puzzle.steps or visit.now.exit_open:
        return solution_from(pack, visit, visit.beats[0], visit.puzzle.steps, {})
    found = solvability(pack, pack.areas[visit.area], visit.now.situation, ())
    return Solution("yes", found.steps) if found.answer == "yes" else Solution("no")


def solution_after(pack: Pack, visit: AreaVisit, turn: Turn) -> Solution:
    """The solution from a turn that comes after the visit's last."""
    if isinstance(turn.deed, Replan):
        return solution_from(
            pack, replace(visit, beats=(*visit.beats, turn)), turn, turn.deed.puzzle.steps, {}
        )
    area, done, was = pack.areas[visit.area], turn.step, visit.now.way
    assert done is not None
    if turn.exit_open:
        return Solution()
    if was.answer == "no" and pack.may_force(pack.rules[done.rule]):
        return was
    if left := steps_left(pack, area, turn.situation, visit.on_offer, was.steps, done):
        return Solution("yes", left)
    return solution_from(pack, visit, turn, (), {})


def solution_from(
    pack: Pack, visit: AreaVisit, turn: Turn, ahead: Iterable[Step], renamed: dict[str, str]
) -> Solution:
    if turn.exit_open:
        return Solution()
    area, planned = pack.areas[visit.area], visit.on_offer
    if steps := follow_steps(pack, area, turn.situation, planned, ahead, renamed):
        return Solution("yes", steps)
    found = solvability(pack, area, turn.situation, planned, _AT_ONCE)
    return Solution("lost" if found.answer == "no" else found.answer, found.steps)
