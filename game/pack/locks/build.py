"""From checked specs to a pack's locks, with the checks that need the whole pack."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.pack.diagnostics import Diagnostic, PackError, shown
from game.pack.locks.compile import opened_by
from game.pack.locks.map_regions import MapRegionsError, find_regions
from game.pack.locks.model import Lock
from game.pack.locks.specs import MOST_LOCKS, LockSpec
from game.pack.model import Area, Pack
from game.pack.terms import PLAYER
from game.pack.validate import ValidatedPack

_Fault = tuple[str, str]
"""The key at fault, and the message."""


def with_locks(pack: Pack, checked: ValidatedPack) -> Pack:
    """The pack with its locks checked and added. Raises `PackError`."""
    pack = replace(pack, locks={name: _lock(checked, name, spec) for name, spec in checked.locks.items()})
    for name, lock in pack.locks.items():
        for key, message in _lock_faults(pack, lock, checked.locks[name]):
            checked.report("locks", name, [key], message)
    for name, area in () if checked.merged.problems else pack.areas.items():
        for key, message in _area_faults(pack, area):
            checked.report("areas", name, [key], message)
    for index, each in enumerate(pack.endless.locks or () if pack.endless else ()):
        if pack.locks[each.lock].rule:
            place = checked.merged.settings["endless"].nearest(["locks", index]).place
            message = f"'{shown(each.lock)}' has a `rule`, which opens one gate only; give it a `key` instead"
            checked.merged.problems.append(Diagnostic(place, f"endless.locks: {message}"))
    if checked.merged.problems:
        raise PackError(checked.merged.problems)
    return pack


def _lock(checked: ValidatedPack, name: str, spec: LockSpec) -> Lock:
    written: dict[str, Any] = {key: tuple(it) if isinstance(it, list) else it for key, it in spec}
    written["thing"] = spec.thing or name
    return Lock(id=name, place=checked.node("locks", name).place, **written)


def _lock_faults(pack: Pack, lock: Lock, spec: LockSpec) -> Iterator[_Fault]:
    item, thing = pack.items.get(lock.thing), shown(lock.thing)
    if item is None:
        yield "thing", f"there is no item '{thing}' to stand in the barrier; add it, or name another"
    elif item.abstract or item.carryable or item.id == PLAYER or item.props.get("follows"):
        yield "thing", f"'{thing}' cannot stand in a barrier; name an item that is real and stays put"
    elif any(other.thing == lock.thing and other.id < lock.id for other in pack.locks.values()):
        yield "thing", f"'{thing}' is the thing of another lock; give each lock its own item"
    elif lock.rule is not None:
        for key in sorted(spec.model_fields_set - {"barrier", "thing", "rule"}):
            yield key, "a lock with a `rule` takes this from the rule; remove one or the other"
        if opened_by(lock, pack.rules[lock.rule]) is None:
            yield "rule", f"it must set a property that shows the way is open, as in {thing}: {{open: true}}"
    elif lock.id in pack.rules:
        yield (
            "rule",
            f"a rule has this id too; rename one, or write `rule: {shown(lock.id)}` if it opens this",
        )
    elif not lock.key:
        yield "key", "say what opens it, as in `key: lantern`, or name the `rule` that does"
    elif item.unique or item.props.get("open"):
        yield "thing", f"'{thing}' stands shut in every such barrier; remove its `unique` or `open`"
    else:
        uses = [(f"the rule '{shown(r.id)}'", (*r.conditions, *r.outputs)) for r in pack.variants()]
        uses += [(f"the area '{shown(a.id)}'", (*a.goals, *a.scene, *a.finds)) for a in pack.areas.values()]
        for user in (name for name, terms in uses if any(term.kind in item.kinds for term in terms)):
            yield "thing", f"{user} names '{thing}' too; only a lock with a `rule` can share its thing"


def _area_faults(pack: Pack, area: Area) -> Iterator[_Fault]:
    used = (*area.locks, *area.nooks)
    for key in ("locks", "nooks"):
        if len(getattr(area, key)) > MOST_LOCKS:
            yield key, f"this is over the limit of {MOST_LOCKS}; remove some"
    for lock in (pack.locks[name] for name in dict.fromkeys(used) if pack.locks[name].rule):
        placed = sum(term.kind == lock.thing for term in area.scene)
        if placed != 1 or used.count(lock.id) > 1 or lock.id in area.nooks:
            once = f"list it once, in `locks`, and '{shown(lock.thing)}' once in `scene`"
            yield "locks", f"'{shown(lock.id)}' has a `rule`, so {once}"
        if area.choose_locks is not None or area.shortcuts:
            yield "locks", f"'{shown(lock.id)}' has a `rule`, so remove `choose_locks` and `shortcuts`"
    if area.finds and not area.nooks:
        yield "finds", "they lie in nooks; add `nooks`, or move them to `scene`"
    if area.map:
        yield from _map_faults(pack, area)
    elif (count := len(area.locks) if area.choose_locks is None else area.choose_locks) > len(area.locks):
        yield "choose_locks", f"there are only {len(area.locks)} in `locks` to choose from"
    elif area.shortcuts > max(0, count - 1):
        yield "shortcuts", f"{area.shortcuts} would need {area.shortcuts + 1} locks on the way; ask for fewer"


def _map_faults(pack: Pack, area: Area) -> Iterator[_Fault]:
    for key in ("choose_locks", "nooks", "shortcuts"):
        if getattr(area, key):
            yield key, "this is for generated land; on a map, draw each lock where it stands"
    if not area.locks:
        return
    try:
        drawn = [link.lock for link in find_regions(area, pack.locks).links]
    except MapRegionsError as error:
        yield "map", str(error)
        return
    for lock in (pack.locks[name] for name in area.locks):
        if lock.id not in drawn:
            yield "locks", f"'{shown(lock.id)}' is not on the map; draw a letter for '{shown(lock.thing)}'"
        elif lock.rule and drawn.count(lock.id) > 1:
            yield "map", f"'{shown(lock.id)}' has a `rule`, so it can be drawn in only one place"
