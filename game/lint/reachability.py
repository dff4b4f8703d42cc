"""What each area can do with the pack's rules, worked out from `RelaxedState` and so without any search."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.pack.memo import rules_of
from game.pack.model import Area, Pack, Rule
from game.pack.terms import PLAYER, Term
from game.rules.apply import matches, new_thing
from game.rules.relaxed_state import RelaxedState, opening_state

_ROUNDS = 8  # stopping early only leaves a rule wrongly thought plannable


class Reachability(NamedTuple):
    """Which things and rules are possible in one area."""

    area: Area
    most: RelaxedState
    """What there could be if everything spawnable were placed."""
    applicable: list[Rule]
    helpful: list[Rule]
    """The applicable rules with some output that leads toward the goal."""
    plannable: list[Rule]
    """The helpful rules that might be in a puzzle, where no step is taken for a by-product."""
    in_play: RelaxedState
    """What there can be in play, where only what puzzles use is placed."""
    offered: list[Rule]
    fixed: bool
    """Whether its puzzles are the same however the player arrives, and wherever they go next."""


def find_reachable(pack: Pack, wanted: Mapping[str, Sequence[Term]]) -> list[Reachability]:
    """For each area, after those that lead to it. `wanted` has what later areas need of each."""
    from_the_start = set(opening_state(pack).origins)
    found: dict[str, Reachability] = {}
    leaving: dict[str, RelaxedState] = {}
    for area in (pack.areas[name] for name in pack.routes.order):
        before = pack.routes.previous[area.id]
        arriving = opening_state(pack).merge(leaving[name] for name in before)
        aims = [*area.tested, *wanted.get(area.id, ())]
        found[area.id] = _reachable_in(pack, area, arriving, aims, first=not before)
        relaxed = found[area.id].in_play
        kept = relaxed.origins if area.home in pack.revisited else from_the_start.union(arriving.origins)
        leaving[area.id] = relaxed.copy(
            [it for it in relaxed.origins if it in kept or _travels(pack, relaxed, it)]
        )
    return list(found.values())


def can_follow(relaxed: RelaxedState, item: str) -> bool:
    firsts = (prop for props in relaxed.origins.get(item, ()) for prop in props)
    return any(name == "follows" and value for name, value in (*firsts, *relaxed.changes.get(item, ())))


def _travels(pack: Pack, relaxed: RelaxedState, item: str) -> bool:
    return pack.items[item].carryable or pack.items[item].remembers or can_follow(relaxed, item)


def _reachable_in(
    pack: Pack, area: Area, arriving: RelaxedState, aims: Sequence[Term], *, first: bool
) -> Reachability:
    rules = [variant for rule in rules_of(pack, area.id) for variant in rule.variants]
    given = arriving.copy().add(area.scene)

    def with_spawns(users: Sequence[Rule]) -> RelaxedState:
        return given.copy().add(_spawns(pack, area, users))

    most = with_spawns(rules)
    applicable = most.grow(rules)
    plannable = helpful = most.leading_to(aims, applicable, by_products=True)
    for _ in range(_ROUNDS):  # a rule that is never planned takes its by-products with it
        relaxed, before = with_spawns(plannable), len(plannable)
        plannable = relaxed.leading_to(aims, relaxed.grow(plannable), by_products=False)
        if len(plannable) == before:
            break
    planned = {rule.id for rule in plannable}
    in_play = with_spawns(plannable)
    offered = in_play.grow([rule for rule in applicable if rule.offer == "always" or rule.id in planned])
    fixed = (first or not _arrival_matters(pack, area, arriving, helpful)) and aims == list(area.goals)
    return Reachability(area, most, applicable, helpful, plannable, in_play, offered, fixed)


def _spawns(pack: Pack, area: Area, users: Sequence[Rule]) -> list[Term]:
    """What the generator may place for these rules. It never places a thing that meets the goal."""
    kinds = {term.kind for rule in users for term in rule.conditions}
    kinds.update(term.kind for way in area.exits for term in way.when)
    return [
        Term(item.id)
        for item in pack.items.values()
        if item.spawnable
        and not item.abstract
        and not kinds.isdisjoint(item.kinds)
        and not any(matches(pack, new_thing(pack, "", item.id), goal) for goal in area.goals)
    ]


def _arrival_matters(pack: Pack, area: Area, arriving: RelaxedState, rules: Collection[Rule]) -> bool:
    terms = (
        *area.tested,
        *(term for rule in rules for term in (*rule.conditions, *rule.unless, *rule.outputs)),
    )
    touched = {item for kind in {term.kind for term in terms} for item in pack.concrete[kind]}
    varying = {item for item in arriving.origins if item != PLAYER or arriving.changes[item]}
    return not varying.isdisjoint(touched) or any(rule.excludes for rule in rules)
