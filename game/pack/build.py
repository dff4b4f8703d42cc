"""From checked specs to a `Pack`, with the checks that need the whole pack."""

import string
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from game.affect.arcs import fit
from game.affect.names import SHAPES
from game.affect.plane import Point, to_units
from game.pack import biomes, maps
from game.pack.diagnostics import Diagnostic, PackError, shown
from game.pack.inheritance import inherit
from game.pack.minds.build import tables_of, with_minds
from game.pack.model import Area, Item, Pack, Rule, pair_up
from game.pack.schema import AreaSpec, ItemSpec, Spec
from game.pack.terms import NOWHERE, PLAYER, SourceLocation, Term
from game.pack.tiles import DECOR, Tile
from game.pack.validate import ValidatedPack

_M = TypeVar("_M", Item, Rule, Area, Pack)
_THE_PLAYER = {"abstract": False, "carryable": False, "spawnable": False, "unique": True}


def build(checked: ValidatedPack, first_file: str) -> Pack:
    """Build the pack, or raise `PackError` with every problem found so far and here."""
    problems = checked.merged.problems
    minds = tables_of(checked)
    items = with_minds(checked, minds, _items(checked))
    concrete = _concrete(items)
    rules = _rules(checked)
    _check_outputs(checked, rules, items, concrete)
    _check_events(checked)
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
    return _from_spec(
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
        biomes=biomes.resolved(checked.biomes),
    )


def _from_spec(model: type[_M], spec: Spec, **worked_out: Any) -> _M:
    """A model with the spec's values wherever the names agree, so that a new key needs no code here."""
    shared = ((name, value) for name, value in vars(spec).items() if name in model.__dataclass_fields__)
    frozen: dict[str, Any] = {name: tuple(value) if type(value) is list else value for name, value in shared}
    return model(**frozen | worked_out)


def _words(name: str) -> str:
    return name.replace("_", " ").strip() or name


def _heading(name: str) -> str:
    words = _words(name)
    return words[0].upper() + words[1:] if words else words


def _items(checked: ValidatedPack) -> dict[str, Item]:
    specs = {PLAYER: ItemSpec(), **checked.items}  # the player exists whether declared or not
    inherited = inherit(checked, specs)
    return {
        name: _from_spec(
            Item,
            spec,
            id=name,
            name=spec.name or _words(name),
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


def _rules(checked: ValidatedPack) -> dict[str, Rule]:
    excludes: dict[str, dict[str, None]] = {name: {} for name in checked.rules}
    for name, spec in checked.rules.items():
        for other in spec.excludes:
            if other == name:
                message = "a rule cannot exclude itself; remove its own id from the list"
                checked.report("rules", name, ["excludes"], message)
            elif other in excludes:
                excludes[name][other] = excludes[other][name] = None
    return {
        name: _from_spec(
            Rule,
            spec,
            id=name,
            action=spec.action or _heading(name),
            pairs=pair_up(tuple(spec.inputs), tuple(spec.outputs)),
            excludes=tuple(excludes[name]),
            place=checked.node("rules", name).place,
        )
        for name, spec in checked.rules.items()
    }


def _area(checked: ValidatedPack, name: str, spec: AreaSpec) -> Area:
    drawn, piece = maps.squared(spec.map), maps.squared(spec.set_piece, Tile.GRASS)
    return _from_spec(
        Area,
        spec,
        id=name,
        name=spec.name or _heading(name),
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


def _check_outputs(
    checked: ValidatedPack,
    rules: Mapping[str, Rule],
    items: Mapping[str, Item],
    concrete: Mapping[str, Sequence[str]],
) -> None:
    if not checked.merged.complete or any(section == "items" for section, _ in checked.damaged):
        return  # the missing descendant may be among what could not be read
    for name, rule in rules.items():
        for index, (term, pair) in enumerate(zip(rule.outputs, rule.pairs, strict=True)):
            new_kind = rule.inputs and pair is None and items[term.kind].abstract
            if new_kind and concrete[term.kind] in ((), (PLAYER,)):
                kind = shown(term.kind)
                message = (
                    f"'{kind}' is abstract and has no concrete descendant to make; give an item `isa: {kind}`"
                )
                checked.report("rules", name, ["outputs", index], message)


def _check_events(checked: ValidatedPack) -> None:
    for name, spec in checked.rules.items():
        if ("rules", name) in checked.damaged:
            continue
        for key, example in (("hour", "22"), ("weather", "rain")):
            if spec.trigger == key and getattr(spec, key) is None:
                checked.report("rules", name, ["trigger"], f"say which {key}, as in `{key}: {example}`")
            elif spec.trigger is None and getattr(spec, key) is not None:
                checked.report("rules", name, [key], f"only an event can wait for this; add `trigger: {key}`")
        if spec.hour is not None and "clock" not in checked.merged.settings:
            checked.report("rules", name, ["hour"], "the pack has no clock; add `clock: {start: 20}`")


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
