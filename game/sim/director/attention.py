"""Tracking what the player has noticed, which a new plan must not take away."""

from collections.abc import Iterable
from dataclasses import replace

from game.pack.terms import PLAYER
from game.rules.apply import bindings
from game.sim.director.visibility import Viewport
from game.sim.history import AreaVisit, Attention
from game.sim.state import RunState


def notice(run: RunState, names: Iterable[str]) -> None:
    """Count these things and rules as seen."""
    if new := [name for name in names if name not in run.attention.seen]:
        run.attention = replace(run.attention, seen=(*run.attention.seen, *new))


def examine(run: RunState, thing_id: str) -> None:
    """Count a thing as looked at or talked to."""
    if thing_id not in run.attention.visited:
        run.attention = replace(run.attention, visited=(*run.attention.visited, thing_id))


def look_around(run: RunState) -> None:
    """Notice the things in view, and the planned rules that a prompt has shown or said it lacks for."""
    view, seen = Viewport.around(run.grid, run.position), run.attention.seen
    notice(run, [key for key, at in run.positions.items() if key not in seen and view.shows(at)])
    at_hand = (PLAYER, run.focus, *run.bag)
    for rule in (run.pack.rules[name] for name in run.puzzle.rules):
        hidden = rule.offer == "planned" and rule.id not in seen
        if hidden and any(bound[0] in at_hand for bound in bindings(run.pack, rule, run.situation.things)):
            notice(run, [rule.id])


def turn_to(run: RunState, visit: AreaVisit) -> None:
    """Before the run moves to a visit. In an area that the player comes back to, all counts as seen."""
    if visit.beats[0] != run.chapter.beats[0]:
        known = visit.deeds or visit.is_return
        run.attention = Attention((*visit.now.places, *visit.on_offer) if known else ())
