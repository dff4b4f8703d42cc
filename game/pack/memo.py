"""Keeping what has been worked out from a pack, for as long as that pack lives."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import wraps
from operator import itemgetter
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary

from game.pack.model import Pack, Rule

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


def rules_of(pack: Pack, area: str) -> Sequence[Rule]:
    """The rules that an area allows, of any sort, in the pack's order."""
    by_area = _rules_by_area(pack)
    return [rule for _, rule in sorted(by_area.get(None, []) + by_area.get(area, []), key=itemgetter(0))]


@per_pack
def _rules_by_area(pack: Pack) -> Mapping[str | None, list[tuple[int, Rule]]]:
    found: dict[str | None, list[tuple[int, Rule]]] = defaultdict(list)
    for entry in enumerate(pack.rules.values()):
        for area in (None,) if entry[1].areas is None else set(entry[1].areas):
            found[area].append(entry)
    return found
