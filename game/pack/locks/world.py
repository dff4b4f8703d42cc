"""A pack as the endless journey plays it: its locks part the world, and no area has any of its own."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from game.pack.endless import WorldLockSpec
from game.pack.locks.compile import compile_locks, opening_rule, with_inputs
from game.pack.locks.evaluators import Evaluator, tuned
from game.pack.locks.model import Lock
from game.pack.locks.specs import LayoutSpec
from game.pack.model import Pack, Rule, SeededPack
from game.pack.terms import PLAYER, Term

_FIRST, _AGAIN = "@the world", "@the world again"


@dataclass(frozen=True, eq=False, kw_only=True)
class EndlessPack(SeededPack):
    """A pack with rules that open the gates of the endless world. It is the same for every seed."""


def compile_for(pack: Pack, seed: int, *, endless: bool) -> Pack:
    """The pack as such a run plays it. A pack with no locks is returned as it is."""
    if endless:
        return pack if isinstance(pack, EndlessPack) or not pack.locks else _compiled(pack)
    return compile_locks(pack.written if isinstance(pack, EndlessPack) else pack, seed)


@lru_cache(maxsize=8)
def world_locks(pack: Pack) -> dict[str, WorldLockSpec]:
    if pack.endless and pack.endless.locks is not None:
        return {each.lock: each for each in pack.endless.locks}
    return {name: WorldLockSpec.model_construct(lock=name) for name, it in pack.locks.items() if not it.rule}


@lru_cache(maxsize=8)
def world_evaluators(pack: Pack) -> dict[str, Evaluator]:
    """Those that are turned on. A key cannot be guarded in a pack that names no guards."""
    layout = pack.layout or LayoutSpec()
    weights = {**layout.weights, **({} if layout.guards else {"guarded_key": 0})}
    return {name: each for name, each in tuned(weights, layout.aims).items() if each.weight > 0}


def guards(pack: Pack) -> list[str]:
    """The items that stand guard over keys."""
    kinds = pack.layout.guards if pack.layout and "guarded_key" in world_evaluators(pack) else ()
    return [item for kind in kinds for item in pack.concrete[kind]]


def was_used(lock: str, done: Collection[str]) -> bool:
    """Whether those rules put a new key to that lock to use."""
    return lock + _FIRST in done


def opens_a_gate(rule: str) -> bool:
    return rule.endswith((_FIRST, _AGAIN))


@lru_cache(maxsize=4)
def _compiled(pack: Pack) -> EndlessPack:
    written = pack.written if isinstance(pack, SeededPack) else pack
    locks = [written.locks[name] for name in world_locks(written)]
    keys = {item for lock in locks for term in lock.key for item in written.concrete[term.kind]}
    # A key that could be put down could be left on the wrong side of its lock.
    items = {
        key: replace(it, kept=True) if key in keys and it.carryable else it for key, it in pack.items.items()
    }
    areas = {name: replace(area, locks=(), nooks=(), finds=()) for name, area in written.areas.items()}
    rules = {**written.rules, **{rule.id: rule for lock in locks for rule in _openings(lock)}}
    bare = replace(written, items=items, areas=areas, rules=rules)
    return EndlessPack(**vars(bare), written=written, seed=0)


def _openings(lock: Lock) -> Iterator[Rule]:
    """An ability is felt the first time. A key that is used up is felt each time."""
    before, after = (Term(PLAYER, ((f"past {lock.id}", past),)) for past in (False, True))
    forms = [(_FIRST, [], [])] if lock.uses_up else [(_FIRST, [before], [after]), (_AGAIN, [after], [])]
    for suffix, needs, sets in forms:
        rule = opening_rule(lock, lock.id + suffix, Term(lock.thing), sets, first=suffix == _FIRST)
        yield replace(with_inputs(rule, needs), repeatable=True)
