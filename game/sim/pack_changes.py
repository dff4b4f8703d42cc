"""Which visits an edit of the pack can change in more than their feelings."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from typing import Any, TypeVar

from game.pack.model import Pack, Rule
from game.sim.history import AreaVisit

_Entry = TypeVar("_Entry")

_WORDS = {"place", "text", "hint", "hints", "cues", "sound", "feeling", "stirs", "influences"}
_OF_RULES = {*_WORDS, "affect", "outcomes"}
_OF_ITEMS = {"place", "description", "talk", "for_later", "guesses", "no_use"}
_OF_AREAS = {"place", "target", "tolerance", "objective", "checklist", "intro", "outro", "ending", "dressing"}
_OF_THE_PACK = {"items", "rules", "areas", "concrete", "flat", "locks", "written", "all_routes", "sources"}
_OF_THE_PACK |= {"arcs", "shapes", "title", "opening", "ending", "epilogue"}
"""The fields that no visit depends on but for its feelings. Any other, such as a new one, counts."""


class PackChanges:
    """The areas and items that work differently in one pack than in another."""

    def __init__(self, before: Pack, pack: Pack) -> None:
        self._pack, self._everywhere = pack, _differ(before, pack, _OF_THE_PACK)
        self._items = {
            name for name, old, new in _changed(before.items, pack.items) if _differ(old, new, _OF_ITEMS)
        }
        self._items.update(set(before.flat) ^ set(pack.flat))
        self._areas = {
            name for name, old, new in _changed(before.areas, pack.areas) if _differ(old, new, _OF_AREAS)
        }
        for _, old, new in _changed(before.rules, pack.rules):
            if _works_differently(old, new):
                for rule in filter(None, (old, new)):
                    self._areas.update(pack.areas if rule.areas is None else rule.areas)
        self._areas.update(area.id for area in pack.areas.values() if self._locks_differ(before, area.locks))

    def _locks_differ(self, before: Pack, names: Collection[str]) -> bool:
        return any(_differ(before.locks.get(it), self._pack.locks[it], _WORDS | {"affect"}) for it in names)

    def spares(self, visit: AreaVisit) -> bool:
        """Whether it would go just as it did, from the same arrival."""
        area = self._pack.areas[visit.area]
        if self._everywhere or area.id in self._areas or area.home in self._areas:
            return False
        items = (thing.item for turn in visit.beats for thing in turn.situation.things.values())
        sure = all(turn.way.answer == "yes" for turn in visit.beats)  # a change elsewhere may open a way
        return sure and (not self._items or self._items.isdisjoint(items))


def _changed(
    before: Mapping[str, _Entry], after: Mapping[str, _Entry]
) -> Iterator[tuple[str, _Entry | None, _Entry | None]]:
    for name in before.keys() | after.keys():
        if (old := before.get(name)) is not (new := after.get(name)) and old != new:
            yield name, old, new


def _works_differently(old: Rule | None, new: Rule | None) -> bool:
    if old is None or new is None or len(old.variants) != len(new.variants):
        return True
    return any(_differ(*pair, _OF_RULES) for pair in zip(old.variants, new.variants, strict=True))


def _differ(old: Any, new: Any, ignored: Collection[str]) -> bool:
    names = (each.name for each in fields(old) if each.name not in ignored) if old else ()
    return type(old) is not type(new) or any(getattr(old, name) != getattr(new, name) for name in names)
