"""The steps left to an open exit: the rest of the plan while that works, else what a search finds."""

from collections.abc import Iterable
from dataclasses import replace

from game.pack.model import Pack
from game.puzzle.solvability import solvability
from game.rules.apply import Step, meets
from game.rules.follow import follow_steps, steps_left
from game.sim.exits import aim_of
from game.sim.history import AreaVisit, Replan, Solution, Turn

_AT_ONCE = 100
"""Nodes spent in the tick of an action. The director works on at whatever they leave unknown."""


def first_solution(pack: Pack, visit: AreaVisit) -> Solution:
    """The way on from a visit's first turn. With no puzzle, only a way that is known will do."""
    area = aim_of(pack, visit)
    if visit.puzzle.steps:
        return solution_from(pack, visit, visit.beats[0], visit.puzzle.steps, {})
    found = solvability(pack, area, visit.now.situation, visit.on_offer)
    if found.answer != "yes" and area.wants:
        found = solvability(pack, area.wanting(()), visit.now.situation, visit.on_offer)
    return Solution("yes", found.steps) if found.answer == "yes" else Solution("no")


def solution_after(pack: Pack, visit: AreaVisit, turn: Turn) -> Solution:
    """The solution from a turn that comes after the visit's last."""
    if isinstance(turn.deed, Replan):
        return solution_from(
            pack, replace(visit, beats=(*visit.beats, turn)), turn, turn.deed.puzzle.steps, {}
        )
    area, done, was = aim_of(pack, visit, turn), turn.step, visit.now.way
    assert done is not None
    if meets(pack, turn.situation.things, area.aims):
        return Solution()
    if was.answer == "no" and pack.may_force(pack.rules[done.rule]):
        return was
    if left := steps_left(pack, area, turn.situation, visit.on_offer, was.steps, done):
        return Solution("yes", left)
    return solution_from(pack, visit, turn, (), {})


def solution_from(
    pack: Pack, visit: AreaVisit, turn: Turn, ahead: Iterable[Step], renamed: dict[str, str]
) -> Solution:
    """What later areas need is given up once it cannot be had: they may yet do without."""
    area, planned = aim_of(pack, visit, turn), visit.on_offer
    if meets(pack, turn.situation.things, area.aims):
        return Solution()
    if steps := follow_steps(pack, area, turn.situation, planned, ahead, renamed):
        return Solution("yes", steps)
    found = solvability(pack, area, turn.situation, planned, _AT_ONCE)
    if found.answer == "no" and area.wants:
        found = solvability(pack, area.wanting(()), turn.situation, planned, _AT_ONCE)
    return Solution("lost" if found.answer == "no" else found.answer, found.steps)
