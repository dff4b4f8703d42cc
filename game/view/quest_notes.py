"""What the map and the journal make of the endless journey's locks and keys."""

import math
from typing import NamedTuple

from game.pack.terms import PLAYER
from game.sim import text
from game.sim.endless.directions import bearing, lock_name
from game.sim.endless.quest import MetLock, Quest
from game.world.endless_regions import pair_of
from game.world.grid import Cell, squared_gap


class LockTally(NamedTuple):
    """The gates of one lock that the player has met."""

    lock: str
    met: int
    shut: int
    nearest: MetLock | None
    """The shut one to go back to."""

    @property
    def can_pass(self) -> bool:
        return self.nearest is not None and self.nearest.can_pass


def tallies(quest: Quest) -> list[LockTally]:
    """Those that can be passed come first, nearest first, and those that are all open last."""
    by_lock: dict[str, list[MetLock]] = {}
    for it in quest.met():
        by_lock.setdefault(it.gate.lock, []).append(it)
    found = []
    for lock, met in by_lock.items():
        shut = [it for it in met if not it.is_open]
        found.append(LockTally(lock, len(met), len(shut), _nearest(quest, shut) if shut else None))
    return sorted(
        found, key=lambda it: (not it.can_pass, _gap(quest, it.nearest) if it.nearest else math.inf)
    )


def _nearest(quest: Quest, shut: list[MetLock]) -> MetLock:
    """The one that the goal would name, which has new land behind it, or else the closest."""
    route = quest.traveller.back_to(shut[0].gate.lock)
    named = route and pair_of(*route[-2:])
    return min(shut, key=lambda it: (it.pair != named, _gap(quest, it)))


def _gap(quest: Quest, lock: MetLock) -> int:
    return squared_gap(quest.atlas.here, _beyond(quest, lock))


def _beyond(quest: Quest, lock: MetLock) -> Cell:
    atlas = quest.atlas
    return max(lock.pair, key=lambda at: (at not in atlas.visited, squared_gap(atlas.here, at)))


def lock_heading(quest: Quest, lock: str) -> str:
    return text.heading(quest.pack, quest.pack.locks[lock].thing)


def tally_words(quest: Quest, tally: LockTally) -> str:
    name = lock_heading(quest, tally.lock)
    if tally.nearest is None:
        return f"{name}: {'open' if tally.met == 1 else f'all {tally.met} open'}."
    count = "shut" if tally.met == 1 else f"{tally.shut} of {tally.met} shut"
    way = bearing(quest.atlas.here, _beyond(quest, tally.nearest))
    where = f"{'It' if tally.shut == 1 else 'The nearest'} lies {way}."
    return f"{name}: {count}. {'You can pass now. ' * tally.can_pass}{where}"


def waiting_words(quest: Quest, at: Cell) -> str:
    way, area = bearing(quest.atlas.here, at), quest.pack.areas[quest.atlas.chapter(at).area]
    where = f"to the {way}: {area.name}" if way else "here"
    return f"A way past the {lock_name(quest, quest.traveller.waiting[at])} waits {where}."


def keys_had(quest: Quest) -> dict[str, dict[str, str]]:
    """What the player can do and what they carry, each under its heading, with a name for each lock's key."""
    groups: dict[str, dict[str, str]] = {}
    for lock in (quest.pack.locks[name] for name in quest.locks if name in quest.traveller.keys):
        things = ", ".join(text.heading(quest.pack, term.kind) for term in lock.key if term.kind != PLAYER)
        groups.setdefault("You have:" if things else "You can:", {})[lock.id] = things or lock.action
    return groups
