"""Choosing an area's regions and locks, and the region of each thing that stays where it is put."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random

from game.pack.locks.map_regions import find_regions, link_name
from game.pack.locks.model import LockEdge, LockGraph
from game.pack.locks.providers import Providers
from game.pack.model import Area, Pack
from game.pack.terms import Term


def numbered(area: Area, locks: Sequence[str]) -> list[tuple[str, str]]:
    """Each lock with the name of its link."""
    return [(lock, link_name(lock, area.id, locks[:at].count(lock))) for at, lock in enumerate(locks)]


def choose_lock_graph(pack: Pack, area: Area, rng: Random) -> LockGraph:
    if area.map:
        drawn = find_regions(area, pack.locks)
        return LockGraph(drawn.links, drawn.exit)
    named = numbered(area, (*area.locks, *area.nooks))
    route, side_locks = named[: len(area.locks)], named[len(area.locks) :]
    if area.choose_locks is not None:
        route = rng.sample(route, area.choose_locks)
    last = len(route)
    links = [LockEdge(near, near + 1, *lock) for near, lock in enumerate(route)]
    links += [LockEdge(0, far, *lock) for far, lock in enumerate(side_locks, last + 1)]
    # A shortcut takes the key that is found where it starts, so it leads back as soon as it can be opened.
    links += [
        LockEdge(
            last - count, max(0, last - count - 2), route[last - count][0], f"shortcut@{area.id}.{count}"
        )
        for count in range(1, area.shortcuts + 1)
    ]
    return LockGraph(tuple(links), last, tuple(range(last + 1, last + 1 + len(side_locks))))


def fixed_groups(providers: Providers, keys: Iterable[Term] = ()) -> list[list[str]]:
    """The items that stay put, with those that one input can stand for kept together."""
    group_of: dict[str, list[str]] = {}
    for term in dict.fromkeys(chain(*(rule.inputs for rule in providers.rules), keys)):
        merged = list(
            dict.fromkeys(i for item in providers.items([term]) for i in group_of.get(item, [item]))
        )
        group_of.update(dict.fromkeys(merged, merged))
    groups = {group[0]: group for group in group_of.values()}
    return [group for group in groups.values() if all(map(providers.stays_put, group))]


def pin_as_drawn(pack: Pack, area: Area, lock_graph: LockGraph, providers: Providers) -> dict[str, int]:
    """The region of each fixed item: where its group's letters are, or the last on the route to them all."""
    spots: dict[str, list[int]] = {}
    for (x, y), region in find_regions(area, pack.locks).regions.items():
        if kind := area.legend.get(area.map[y][x]):
            for item in pack.concrete[kind]:
                spots.setdefault(item, []).append(region)

    def pinned(groups: Iterable[list[str]]) -> dict[str, int]:
        pins: dict[str, int] = {}
        for group in groups:
            if routes := [lock_graph.way_to(region) for item in group for region in spots.get(item, ())]:
                shared = [region for region in routes[0] if all(region in route for route in routes)]
                pins.update(dict.fromkeys(group, shared[-1] if shared else 0))
        return pins

    # A key stays on its letter too, unless no order of opening the locks would lead to it.
    keys = {link: pack.locks[link.lock].key for link in lock_graph.links}
    of_rules = pinned(fixed_groups(providers))
    of_keys = pinned(fixed_groups(providers, chain(*keys.values())))
    needs = {
        link: {of_keys.get(it, 0) for it in providers.contributors(key)[1]} for link, key in keys.items()
    }
    reached = {0}
    while more := {link.far for link in keys if {link.near, *needs[link]} <= reached} - reached:
        reached |= more
    return {item: region for item, region in of_keys.items() if region in reached} | of_rules


def pin_randomly(
    area: Area, lock_graph: LockGraph, providers: Providers, keys: Mapping[int, Sequence[Term]], rng: Random
) -> dict[str, int]:
    """Spread the fixed groups along the route, each before every lock that it could help to open.

    `keys` is what opens the next lock from each region. What gives a key, or ends the area, goes as deep as
    it can, so that the player meets the lock first; what only leads up to that may be a region earlier.
    """
    deepest: dict[str, int] = {}
    givers: set[str] = set()
    for region, wanted in sorted({**keys, lock_graph.exit: area.goals}.items(), reverse=True):
        deepest.update(dict.fromkeys(providers.contributors(wanted)[1], region))
        acted_on = [rule.inputs[0] for rule in providers.providers(wanted)]
        givers.update(providers.items([*wanted, *acted_on]))
    pins: dict[str, int] = {}
    for group in fixed_groups(providers):
        if limits := [deepest[item] for item in group if item in deepest]:
            earlier = givers.isdisjoint(group) and rng.random() < 0.4
            pins.update(dict.fromkeys(group, max(0, min(limits) - earlier)))
    return pins
