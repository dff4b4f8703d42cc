"""Counting the needs for which the player had a real choice."""

from collections.abc import Sequence
from itertools import islice, pairwise

from game.pack.model import Pack
from game.rules.apply import Step
from game.rules.follow import steps_left
from game.rules.state import RuleState, offered_rules, steps_of
from game.sim.commands import Act
from game.sim.exits import aim_of
from game.sim.history import AreaVisit


def choices_taken(pack: Pack, visit: AreaVisit) -> int:
    """How many of the player's steps toward the goal had another way open, which would have done as well."""
    count = 0
    for index, (before, turn) in enumerate(pairwise(visit.beats)):
        if (
            isinstance(turn.deed, Act)
            and turn.way.answer == "yes"
            and len(turn.way.steps) < len(before.way.steps)
        ):
            then = visit.until(index + 1)
            count += _has_rival(pack, then, before.situation, turn.deed.step, turn.way.steps)
    return count


def _has_rival(pack: Pack, visit: AreaVisit, state: RuleState, taken: Step, left: Sequence[Step]) -> bool:
    area, offered = aim_of(pack, visit), visit.on_offer
    for rule in offered_rules(pack, area, state, offered):
        if rule.id != taken.rule and rule.changes_things and all(rule.id != step.rule for step in left):
            for step, after in islice(steps_of(pack, rule, state), 1):
                rest = steps_left(pack, area, after, offered, (taken, *left), step)
                if rest is not None and all(it.rule != taken.rule for it in rest):
                    return True
    return False
