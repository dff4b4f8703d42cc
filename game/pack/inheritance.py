"""Inheritance among items, worked out parents first and without recursion."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from game.pack.diagnostics import pack_error, shown
from game.pack.limits import MAX_INHERITED
from game.pack.schema import ItemSpec
from game.pack.terms import Props
from game.pack.validate import ValidatedPack

_INHERITED_FLAGS = ("carryable", "spawnable", "unique", "remembers", "kept")
_LONGEST_LOOP_SHOWN = 8


class Inherited(NamedTuple):
    """An item's kinds, properties and flags, with those of its ancestors included."""

    kinds: tuple[str, ...]
    props: Props
    flags: Mapping[str, bool]
    """The inherited flags that the item or an ancestor sets."""


def inherit(checked: ValidatedPack, specs: Mapping[str, ItemSpec]) -> dict[str, Inherited]:
    done: dict[str, Inherited] = {}
    size = 0
    for item in _parents_first(checked, specs):
        spec = specs[item]
        parents = [done[parent] for parent in dict.fromkeys(spec.isa) if parent in done]
        size += sum(len(parent.kinds) + len(parent.props) for parent in parents)
        if size > MAX_INHERITED:
            message = (
                f"this is over the limit of {MAX_INHERITED:,} inherited values; shorten the `isa` chains"
            )
            raise pack_error(checked.node("items", item).place, message)
        done[item] = _combine(item, spec, parents)
    return done


def _combine(item: str, spec: ItemSpec, parents: list[Inherited]) -> Inherited:
    """Combine an item with its parents. Each includes its own ancestors, so the order is depth first."""
    own = {flag: getattr(spec, flag) for flag in _INHERITED_FLAGS if flag in spec.model_fields_set}
    props, flags = dict(spec.props), own
    for parent in parents:
        props, flags = {**parent.props, **props}, {**parent.flags, **flags}
    if len(parents) == 1:
        return Inherited((item, *parents[0].kinds), props, flags)
    ancestors = dict.fromkeys(chain.from_iterable(parent.kinds for parent in parents))
    return Inherited((item, *ancestors), props, flags)


def _parents_first(checked: ValidatedPack, specs: Mapping[str, ItemSpec]) -> Iterator[str]:
    """Each item after its parents. A link that closes a loop is reported and passed over."""
    seen: set[str] = set()
    for first in specs:
        if first in seen:
            continue
        seen.add(first)
        trail, depths = [(first, iter(specs[first].isa))], {first: 0}
        while trail:
            item, parents = trail[-1]
            parent = next(parents, None)
            if parent is None:
                del depths[trail.pop()[0]]
                yield item
            elif parent in depths:
                start = depths[parent]
                loop = [shown(name) for name, _ in trail[start : start + _LONGEST_LOOP_SHOWN]]
                loop += ["..."] * (len(trail) - start > _LONGEST_LOOP_SHOWN) + [shown(parent)]
                checked.report(
                    "items", item, ["isa"], f"a loop of `isa` ({' -> '.join(loop)}); remove one link"
                )
                checked.damaged.add(("items", item))
            elif parent in specs and parent not in seen:
                seen.add(parent)
                depths[parent] = len(trail)
                trail.append((parent, iter(specs[parent].isa)))
