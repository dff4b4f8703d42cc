"""Keeping what has been worked out from a pack, for as long as that pack lives."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from game.pack.model import Pack

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


def per_pack(work_out: Callable[[Pack, *_Arguments], _Result]) -> Callable[[Pack, *_Arguments], _Result]:
    """Cache a function of a pack and hashable arguments. Its result must not refer to the pack."""
    packs: WeakKeyDictionary[Pack, dict[Hashable, _Result]] = WeakKeyDictionary()

    @wraps(work_out)
    def cached(pack: Pack, *arguments: *_Arguments) -> _Result:
        try:
            return packs[pack][arguments]
        except KeyError:
            pass
        result = packs.setdefault(pack, {})[arguments] = work_out(pack, *arguments)
        return result

    return cached
