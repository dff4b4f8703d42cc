"""From checked specs to a `Pack`, with the checks that need the whole pack."""

import string
from collections.abc import Mapping, Sequence

from game.affect.arcs import fit
from game.affect.names import SHAPES
from game.affect.plane import Point, to_units
from game.pack import biomes, maps
from game.pack.build_rules import build_rules, check_former_names
from game.pack.diagnostics import Diagnostic, PackError, shown
from game.pack.inheritance import inherit
from game.pack.minds.build import tables_of, with_minds
from game.pack.model import Area, Item, Pack
from game.pack.schema import AreaSpec, ItemSpec
from game.pack.spec import as_heading, from_spec, in_words
from game.pack.terms import NOWHERE, PLAYER, SourceLocation, Term
from game.pack.tiles import DECOR, Tile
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
        _check_map(checked, name, spec)
    if not checked.areas and checked.merged.complete:
        message = "the pack has no areas; add one, as in areas: {glade: {goal: axe}}"
        problems.append(Diagnostic(SourceLocation(first_file), message))
    if problems:
        raise PackError(problems)
    areas = {name: _area(checked, name, spec) for name, spec in checked.areas.items()}
    offers_choices = checked.settings.never_forced or any(rule.outcomes for rule in rules.values())
    return from_spec(
        Pack,
        checked.settings,
        title=checked.settings.title or next(iter(areas.values())).name,
        items=items,
        rules=rules,
        areas=areas,
        concrete=concrete,
        arcs=_arcs(checked),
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
            **(_THE_PLAYER if name == PLAYER else inherited[name].flags),
        )
        for name, spec in specs.items()
    }


def _concrete(items: Mapping[str, Item]) -> dict[str, tuple[str, ...]]:
    found: dict[str, list[str]] = {name: [] for name in items}
    for name, item in items.items():
        for kind in () if item.abstract else item.kinds:
            found[kind].append(name)
    return {kind: tuple(names) for kind, names in found.items()}


def _area(checked: ValidatedPack, name: str, spec: AreaSpec) -> Area:
    drawn, piece = maps.squared(spec.map), maps.squared(spec.set_piece, Tile.GRASS)
    return from_spec(
        Area,
        spec,
        id=name,
        name=spec.name or as_heading(name),
        goals=tuple(spec.goal),
        tolerance=to_units(spec.tolerance),
        map=maps.undecorated(drawn),
        set_piece=maps.undecorated(piece),
        decor=tuple((spec.decor[sign], cell) for cell, sign in maps.decorated(drawn or piece)),
        mixed="scenery" not in spec.model_fields_set,
        place=checked.node("areas", name).place,
    )


def _arcs(checked: ValidatedPack) -> dict[str, Mapping[str, Point]]:
    arcs = checked.arcs | {name: shape for name, shape in SHAPES.items() if name not in checked.arcs}
    areas = checked.areas
    return {
        name: arc if isinstance(arc, dict) else dict(zip(areas, fit(arc, len(areas)), strict=True))
        for name, arc in arcs.items()
    }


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


def _check_map(checked: ValidatedPack, name: str, spec: AreaSpec) -> None:
    area = checked.node("areas", name)
    damaged = ("areas", name) in checked.damaged
    letters = {
        *(spec.legend or string.ascii_lowercase * damaged),
        *(spec.decor or (DECOR if damaged else ())),
    }
    found = {"map": maps.faults(spec.map, letters), "set_piece": maps.piece_faults(spec.set_piece, letters)}
    if any(spec.map) and any(spec.set_piece):
        found["set_piece"] = [(None, "land is generated around it, but this area has a `map`; remove one")]
    for key, faults in found.items():
        for row, message in faults:
            drawn = area.nearest([key]).original
            line = drawn.line + 1 + row if drawn.style == "|" and row is not None else None
            checked.report("areas", name, [key] if row is None else [key, row], message, line)
