"""Tracking what the player has noticed."""

from dataclasses import replace

from game.rules.apply import item_of
from game.sim.director.visibility import Viewport
from game.sim.history import AreaVisit, Attention
from game.sim.state import RunState


def examine(run: RunState, thing_id: str) -> None:
    """Count a thing as looked at or talked to."""
    if (item := item_of(thing_id)) not in run.attention.examined:
        run.attention = replace(run.attention, examined=(*run.attention.examined, item))
    if thing_id not in run.attention.visited:
        run.attention = replace(run.attention, visited=(*run.attention.visited, thing_id))


def look_around(run: RunState) -> None:
    view, seen = Viewport.around(run.grid, run.position), run.attention.seen
    if new := [key for key, at in run.positions.items() if key not in seen and view.shows(at)]:
        run.attention = replace(run.attention, seen=(*seen, *new))


def turn_to(run: RunState, visit: AreaVisit) -> None:
    """Before the run moves to a visit. In an area that the player comes back to, all counts as seen."""
    if visit.beats[0] != run.chapter.beats[0]:
        known = visit.deeds or visit.is_return
        seen, was = tuple(visit.now.places) if known else (), run.attention
        run.attention = Attention(seen, examined=was.examined, given_away=was.given_away)
