"""How this player plays: how long a step takes them, and whether they struggle or race."""

from typing import Literal

from game.pack.model import Pack
from game.sim.clock import to_ticks
from game.sim.commands import Act
from game.sim.history import History, Snapshot

Skill = Literal["struggling", "steady", "racing"]

_USUAL_SECONDS = 10
_VISITS_READ = 2
"""How many visits back the player's habits are read."""


def usual_step(pack: Pack) -> int:
    return to_ticks(pack.drift.step if pack.drift else _USUAL_SECONDS)


def pace(pack: Pack, history: History) -> int:
    """Ticks for each action lately. The pack's figure counts as one more action, to start from."""
    ticks, count = usual_step(pack), 1
    for visit in history[-_VISITS_READ:]:
        ticks += visit.last_action - visit.beats[0].tick
        count += len(visit.rules)
    return ticks // count


def skill(pack: Pack, run: Snapshot, history: History) -> Skill:
    lately = history[-_VISITS_READ:]
    acts = [turn for visit in lately for turn in visit.beats if isinstance(turn.deed, Act)]
    hints = sum(turn.hints for visit in lately for turn in visit.beats)
    stranded = any(run.rewinds.get(visit.id) for visit in lately)
    step, usual = pace(pack, history), usual_step(pack)
    if stranded or step > 2 * usual or 2 * hints > max(2, len(acts)):
        return "struggling"
    return "racing" if 2 * step < usual and not hints else "steady"
