"""The steps left to the goal: the rest of the plan while that works, else what a search finds."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from game.pack.model import Area, Pack, Rule
from game.puzzle.solvability import solvability
from game.rules.apply import NotApplicableError, Step, holds
from game.rules.state import RuleState, bind, offered_rules, steps_of
from game.sim.history import AreaVisit, Replan, Solution, Turn
from game.sim.text import item_of

_AT_ONCE = 100
"""Nodes spent in the tick of an action. The director works on at whatever they leave unknown."""


def rebind(pack: Pack, rule: Rule, situation: RuleState, step: Step, renamed: dict[str, str]) -> Step | None:
    """The nearest thing to `step` that applies now. What it makes may get other ids, noted in `renamed`."""
    inputs = tuple(renamed.get(key, key) for key in step.inputs)
    made = [key for key in step.outputs if key not in step.inputs]
    items = [item_of(key) for key in made]
    options = _exactly(pack, rule, situation, inputs) or [each for each, _ in steps_of(pack, rule, situation)]
    if not options:
        return None

    def likeness(option: Step) -> tuple[int, int]:
        return sum(key in inputs for key in option.inputs), sum(item in items for _, item in option.picked)

    found = max(options, key=likeness)
    renamed.update(pair_by_item(made, [key for key in found.outputs if key not in found.inputs]))
    return found


def _exactly(pack: Pack, rule: Rule, situation: RuleState, inputs: tuple[str, ...]) -> list[Step]:
    if len(inputs) != len(rule.inputs):
        return []
    steps = []
    for step in bind(pack, rule, inputs, situation.serials):
        try:
            situation.after(pack, step)
        except NotApplicableError:
            continue
        steps.append(step)
    return steps


def pair_by_item(old: Iterable[str], new: Iterable[str]) -> Mapping[str, str]:
    """Which new id stands for which old one: things of the same item, in order."""
    free, pairs = list(new), {}
    for key in old:
        if twin := next((other for other in free if item_of(other) == item_of(key)), None):
            free.remove(twin)
            pairs[key] = twin
    return pairs


def follow_steps(
    pack: Pack,
    area: Area,
    situation: RuleState,
    planned: Collection[str],
    steps: Iterable[Step],
    renamed: dict[str, str],
) -> tuple[Step, ...] | None:
    """The steps bound to the things as they are, up to the goal. None if they do not get there."""
    done = []
    for step in steps:
        rule = next((r for r in offered_rules(pack, area, situation, planned) if r.id == step.rule), None)
        if rule is None or (found := rebind(pack, rule, situation, step, renamed)) is None:
            return None
        done.append(found)
        situation = situation.after(pack, found)
        if holds(pack, situation.things, area.goals):
            return tuple(done)
    return None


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
    ahead, renamed, done = list(visit.now.way.steps), {}, turn.step
    if done and (twin := next((step for step in ahead if step.rule == done.rule), None)):
        ahead.remove(twin)
        renamed = dict(zip(twin.outputs, done.outputs, strict=False))
    if visit.now.way.answer == "no" and not turn.exit_open:
        return visit.now.way
    return solution_from(pack, visit, turn, ahead, renamed)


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
