"""Choosing whether a new stretch holds a key, or what lies behind a lock."""

from typing import NamedTuple

from game.pack.locks import evaluators
from game.pack.locks.evaluators import KeyFind
from game.pack.locks.world import guards, world_evaluators
from game.sim.endless.quest import Quest
from game.sim.endless.tours import NO_WALK, forecast, known_world, sightings_of, to_win
from game.sim.endless.traveller import ACROSS
from game.streams import stream
from game.world.endless_regions import pair_of
from game.world.grid import Cell

_LATER = 2
"""By how many stretches a key is taken to be put off, if it does not come now."""
_PATIENCE = 12
"""After so many stretches with no key, one of its locks is enough to have seen."""
_OVERDUE = 10 * ACROSS
"""After a walk this long, a key that is ready is not put off."""


class Role(NamedTuple):
    """The part that a new stretch plays in the quest."""

    keys: tuple[str, ...] = ()
    """The locks whose keys it may hold, the best first."""
    behind: str | None = None
    """The lock that the player came back to, or passed for the first time, to get there."""


def choose_role(quest: Quest, to: Cell) -> Role:
    """Whether the stretch that the player is about to enter holds a key, and whose."""
    if not quest.locks:
        return Role()
    it = quest.traveller.copy()
    bar = quest.bar(pair := pair_of(it.here, to))
    opened = [each for each in map(quest.bar, quest.opened) if each and bar and each.lock == bar.lock]
    first_of_its_kind = len(opened) <= 1 and it.leads_to_new_region(pair)
    behind = bar.lock if bar and (it.was_promised(pair) or first_of_its_kind) else None
    it.step(to)
    last_chance = not it.has_new_land(*it.waiting.values())
    if not last_chance and (behind or it.for_a_key()):
        return Role((), behind)
    judges, since = world_evaluators(quest.pack), quest.won[-1][1] if quest.won else 0
    # The walk is counted from the last key, so that each is delayed as the first is.
    sightings = [(lock, at - since) for lock, at in sightings_of(it)]
    waived = "seen_first" if len(it.entered) - quest.last_key > _PATIENCE else None
    of_keys = [each for name, each in judges.items() if name != waived and not each.measure(NO_WALK)]
    keys = []
    for lock in filter(it.has_new_land, quest.locks) if last_chance else to_win(quest):
        route = it.back_to(lock)
        to_lock = (2 * len(route) - 3) * ACROSS // 2 if route else 0
        key = KeyFind(lock, it.walked - since, to_lock, bool(guards(quest.pack)))
        so_far = NO_WALK._replace(sightings=tuple(sightings), keys=(key,))
        if last_chance or (route and not any(each.shortfall(so_far) for each in of_keys)):
            keys.append(key)
    it = known_world(quest, it, {})
    tours = {
        (key.lock, delay): forecast(it, stream(it.seed, "forecast", *to), sightings, key, delay)
        for delay in ((0,) if last_chance or it.walked - since > _OVERDUE else (0, _LATER))
        for key in keys
    }
    ranked: list[str] = []
    while tours and not (best := list(tours)[evaluators.best(list(tours.values()), judges)])[1]:
        ranked.append(best[0])
        del tours[best]
    return Role(tuple(ranked), behind)
