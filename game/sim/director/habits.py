"""How this player plays: how long a step takes them, and whether they struggle or race."""

from __future__ import annotations

from typing import Literal

from game.pack.model import Pack
from game.sim.clock import to_ticks
from game.sim.commands import Act
from game.sim.story import Snapshot, Story

Form = Literal["struggling", "steady", "racing"]

_USUAL_SECONDS = 10
_CHAPTERS = 2
"""How far back habits are read."""


def usual_step(pack: Pack) -> int:
    return to_ticks(pack.drift.step if pack.drift else _USUAL_SECONDS)


def pace(pack: Pack, story: Story) -> int:
    """Ticks for each action lately. The pack's figure counts as one more action, to start from."""
    ticks, count = usual_step(pack), 1
    for chapter in story[-_CHAPTERS:]:
        ticks += chapter.last_action - chapter.beats[0].tick
        count += len(chapter.rules)
    return ticks // count


def form(pack: Pack, run: Snapshot, story: Story) -> Form:
    lately = story[-_CHAPTERS:]
    acts = [beat for chapter in lately for beat in chapter.beats if isinstance(beat.deed, Act)]
    hints = sum(beat.hints for chapter in lately for beat in chapter.beats)
    stranded = any(run.rewinds.get(chapter.id) for chapter in lately)
    step, usual = pace(pack, story), usual_step(pack)
    if stranded or step > 2 * usual or 2 * hints > max(2, len(acts)):
        return "struggling"
    return "racing" if 2 * step < usual and not hints else "steady"
