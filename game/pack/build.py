"""From checked specs to a `Pack`, with the checks that need the whole pack."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.affect.names import SHAPES
from game.pack import biomes
from game.pack.build_areas import build_areas, check_areas
from game.pack.build_rules import build_rules, check_former_names
from game.pack.diagnostics import Diagnostic, PackError, shown
from game.pack.inheritance import inherit
from game.pack.minds.build import tables_of, with_minds
from game.pack.model import Item, Pack, Rule
from game.pack.routes import Routes
from game.pack.schema import ItemSpec
from game.pack.spec import from_spec, in_words
from game.pack.terms import NOWHERE, PLAYER, Add, SourceLocation, Term
from game.pack.validate import ValidatedPack

_THE_PLAYER = {"abstract": False, "carryable": False, "spawnable": False, "unique": True}


def build(checked: ValidatedPack, first_file: str) -> Pack:
    """Build the pack, or raise `PackError` with every problem found so far and here."""
    problems = checked.merged.problems
    minds = tables_of(checked)
    items = with_minds(checked, minds, _items(checked))
    concrete = _concrete(items)
    rules = build_rules(checked, items, concrete)
    check_former_names(checked, rules)
    _check_things(checked, ("", "", "bag"), checked.settings.bag, items)
    for name, spec in checked.areas.items():
        _check_things(checked, ("areas", name, "scene"), spec.scene, items)
        _check_things(checked, ("areas", name, "finds"), spec.finds, items)
    if not checked.areas and checked.merged.complete:
        message = "the pack has no areas; add one, as in areas: {glade: {goal: axe}}"
        problems.append(Diagnostic(SourceLocation(first_file), message))
    check_areas(checked)
    if problems:
        raise PackError(problems)
    areas = build_areas(checked)
    routes = Routes({name: area.exits for name, area in areas.items()})
    arcs = checked.arcs | {name: shape for name, shape in SHAPES.items() if name not in checked.arcs}
    shapes = {name: arc for name, arc in arcs.items() if not isinstance(arc, dict)}
    offers_choices = checked.settings.never_forced or any(rule.outcomes for rule in rules.values())
    return from_spec(
        Pack,
        checked.settings,
        title=checked.settings.title or next(iter(areas.values())).name,
        items=_with_counters(items, concrete, rules),
        rules=rules,
        areas=areas,
        concrete=concrete,
        arcs=arcs | {name: routes.fitted(shape) for name, shape in shapes.items()},
        in_order=not checked.settings.first_area and all(it.exits is None for it in checked.areas.values()),
        shapes=shapes if routes.forks else {},
        all_routes=routes,
        worded_arcs=tuple(name for name in arcs if ("arc", name) in checked.referred_to),
        emotions=checked.emotions,
        minds=minds,
        ways=checked.settings.ways or (2 if offers_choices else 1),
        biomes=biomes.resolved(checked.biomes),
    )


def _items(checked: ValidatedPack) -> dict[str, Item]:
    specs = {PLAYER: ItemSpec(), **checked.items}  # the player exists whether declared or not
    inherited = inherit(checked, specs)
    return {
        name: from_spec(
            Item,
            spec,
            id=name,
            name=spec.name or in_words(name),
            kinds=inherited[name].kinds,
            props=inherited[name].props,
            place=checked.node("items", name).place if name in checked.items else NOWHERE,
            **(_THE_PLAYER if name == PLAYER else _flags(inherited[name].flags)),
        )
        for name, spec in specs.items()
    }


def _flags(written: Mapping[str, bool]) -> Mapping[str, bool]:
    return {**written, "unique": True, "spawnable": False} if written.get("remembers") else written


def _with_counters(
    items: Mapping[str, Item], concrete: Mapping[str, Sequence[str]], rules: Mapping[str, Rule]
) -> dict[str, Item]:
    """The items with 0 for each counter that has no first value, so that prose shows a number."""
    outputs = (term for rule in rules.values() for each in rule.variants for term in each.outputs)
    counters = ((term.kind, name) for term in outputs for name, it in term.props if isinstance(it, Add))
    counted = dict(items)
    for kind, name in dict.fromkeys(counters):
        for item in concrete[kind]:
            counted[item] = replace(counted[item], props={name: 0, **counted[item].props})
    return counted


def _concrete(items: Mapping[str, Item]) -> dict[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {name: [] for name in items}
    for name, item in items.items():
        for kind in () if item.abstract else item.kinds:
            found[kind].append(name)
    return {kind: tuple(names) for kind, names in found.items()}


def _check_things(
    checked: ValidatedPack, where: tuple[str, str, str], terms: Sequence[Term], items: Mapping[str, Item]
) -> None:
    """Check that a scene or a bag lists real things, not kinds to match."""
    section, name, key = where
    seen = set()
    for index, term in enumerate(terms):
        item, kind = items.get(term.kind), shown(term.kind)
        if term.kind == PLAYER:
            message = "the player is always there; remove it, and set first flags in the item `player`"
        elif item and item.abstract:
            message = f"'{kind}' is abstract, so it is never a thing; name an item that descends from it"
        elif item and item.unique and term.kind in seen:
            message = f"'{kind}' is unique but is listed twice; remove one"
        else:
            seen.add(term.kind)
            continue
        checked.report(section, name, [key, index], message)
