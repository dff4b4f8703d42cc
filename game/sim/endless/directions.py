"""What the player is told of the quest."""

from game.pack.model import Area
from game.rules.text import TextContext
from game.sim import text
from game.sim.commands import MarkGate
from game.sim.endless.chunk_map import site_of
from game.sim.endless.quest import Quest
from game.world.endless_regions import pair_of
from game.world.grid import Cell


def bearing(here: Cell, to: Cell) -> str:
    """Such as "north-east". Empty for the same tile."""
    across, down = to[0] - here[0], to[1] - here[1]
    words = ["north" if down < 0 else "south"] * (2 * abs(down) > abs(across))
    words += ["west" if across < 0 else "east"] * (2 * abs(across) > abs(down))
    return "-".join(words)


def lock_name(quest: Quest, lock: str) -> str:
    return text.name_of(quest.pack, quest.pack.locks[lock].thing)


def objective(quest: Quest) -> str:
    """What there is to do once a stretch's own goal is met."""
    it, route = quest.traveller, quest.errand
    if route is None and quest.lacking:
        first, *others = quest.lacking  # any of them may have the next key
        name = "what bars the road" if others else f"the {lock_name(quest, first)}"
        return f"All is done here. Somewhere new, there is a way past {name}"
    if route is None:
        return "All is done here. Walk on, any way you like"
    way = bearing(it.here, route[-1])
    if not way:
        return f"Something here would get you past the {lock_name(quest, it.waiting[it.here])}"
    if route[-1] in it.waiting:
        area: Area = quest.pack.areas[quest.atlas.chapter(route[-1]).area]
        return f"There is more to do to the {way}: {area.name}"
    if (lock := it.lock_at(pair_of(*route[-2:]))) is None:
        return f"The way is open. Go on to the {way}"
    if lock not in it.keys:
        return f"Something bars the road to the {way}. Go and see"
    return f"You can get past the {lock_name(quest, lock)} now. Go back to the {way}"


def news_of(quest: Quest, context: TextContext, mark: MarkGate) -> str:
    """The words for a gate as it is marked. The first of a kind has the lock's hint."""
    it, here = quest.traveller, site_of(quest.atlas.history[-1]).at
    if (lock := it.lock_at(mark.pair)) is None:
        return ""
    name = lock_name(quest, lock)
    if mark.state == "open":
        way = bearing(here, next(tile for tile in mark.pair[::-1] if tile != here))
        return f"To the {way}, the {name} no longer bars the way."
    if lock in it.keys or mark.state == "mapped":
        return ""
    first = all(it.lock_at(pair) != lock for pair in it.met)
    hint = text.narrate(context, quest.pack.locks[lock].hint, quest.atlas.history[-1].now) if first else ""
    return f"Marked on your map: {name}. {hint}".strip()
