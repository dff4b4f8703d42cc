"""The locks of the endless world, as `check` sees them. It looks only at a pack that has an `endless` key."""

from collections.abc import Iterator

from game.lint.findings import Finding, quoted
from game.pack.locks.model import Lock
from game.pack.locks.world import compile_for, world_locks
from game.pack.model import Pack
from game.pack.terms import Term
from game.puzzle.jobs import Job
from game.sim.endless.select_puzzle import select
from game.sim.endless.select_role import Role
from game.sim.history import RunOptions


def quest_locks(pack: Pack) -> list[Lock]:
    return [pack.locks[name] for name in world_locks(pack)] if pack.endless else []


def keys_won_in(pack: Pack, area: str) -> list[Term]:
    """The terms of the keys that a stretch of that area may be asked for."""
    locks = (it for it in quest_locks(pack) if area in (world_locks(pack)[it.id].won_in or pack.areas))
    return [term for lock in locks for term in lock.key]


def quest_warnings(pack: Pack, seed: int) -> Iterator[Finding]:
    for lock in quest_locks(pack):
        work = select(
            compile_for(pack, seed, endless=True),
            RunOptions(None, False, ()),
            seed,
            (),
            None,
            Role((lock.id,)),
        )
        if Job(work).outcome().key is None:
            areas = world_locks(pack)[lock.id].won_in
            where = f" in {quoted(*areas)}" if areas else ""
            message = (
                f"on the endless journey, no puzzle{where} wins the key to {quoted(lock.id)}; "
                "add a rule whose first output is the key, or give it in an area's last step"
            )
            yield Finding(lock.place, "unwinnable-key", message)
