"""Who stands guard over a stretch's key."""

from typing import NamedTuple

from game.pack.locks.world import guards
from game.pack.model import Pack
from game.pack.terms import PLAYER, Term
from game.rules.apply import matches, shortfall
from game.rules.state import RuleState, spawn
from game.sim.endless.select_puzzle import Selection
from game.streams import stream


class Guarded(NamedTuple):
    """A stretch's things, the guard among them, and the thing that it stands by. The ids may be empty."""

    situation: RuleState
    guard: str = ""
    giver: str = ""


def key_giver(pack: Pack, selection: Selection, situation: RuleState) -> str | None:
    """The thing on the ground at which the plan comes by its key."""
    if selection.key is None:
        return None
    key, state = pack.locks[selection.key].key, situation
    lying = [it for it in situation.things.values() if it.id not in (PLAYER, *selection.bag)]
    giver = next((it.id for it in lying if any(matches(pack, it, term) for term in key)), None)
    for step in selection.puzzle.steps:
        if not shortfall(pack, state.things, key):
            break
        giver = next((it.id for used in step.inputs for it in lying if it.id == used), giver)
        state = state.after(pack, step)
    return giver


def with_guard(pack: Pack, selection: Selection, situation: RuleState) -> Guarded:
    """One of the pack's guards is brought in if the stretch has none."""
    giver, kinds = key_giver(pack, selection, situation), guards(pack)
    if giver is None or not kinds:
        return Guarded(situation)
    there = [it for it in situation.things.values() if it.item in kinds]
    if own := [it.id for it in there if it.id not in (giver, *selection.bag) and not it.follows]:
        return Guarded(situation, own[0], giver)
    if free := [item for item in kinds if all(it.item != item for it in there)]:
        situation = spawn(pack, situation, [Term(stream(selection.seed, "guard").choice(free))])
        return Guarded(situation, list(situation.things)[-1], giver)
    return Guarded(situation)
