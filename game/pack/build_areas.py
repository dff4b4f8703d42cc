"""From checked specs to a pack's areas, with the checks of their maps, exits and returns."""

import string
from dataclasses import replace
from itertools import zip_longest

from game.affect.plane import to_units
from game.pack import maps
from game.pack.build_tiled import exit_cells
from game.pack.diagnostics import shown
from game.pack.limits import MAX_EXITS
from game.pack.model import Area
from game.pack.routes import THE_END, AreaExit, Routes
from game.pack.schema import AreaSpec
from game.pack.spec import as_heading, from_spec
from game.pack.tiles import DECOR, Tile
from game.pack.validate import ValidatedPack

_OF_THE_MAP = ("map", "legend", "decor", "set_piece", "scenery", "biomes", "tiled")
_OF_ROOMS = ("style", "floor", "walls")
_OF_LOCKS = ("locks", "choose_locks", "nooks", "finds", "shortcuts", "layout")
_LONGEST_LOOP_SHOWN = 8


def build_areas(checked: ValidatedPack) -> dict[str, Area]:
    exits = _exits(checked)
    routes = Routes(exits)
    areas = {name: _area(checked, name, exits[name], routes.left[name]) for name in checked.areas}
    for name in routes.order:
        if (spec := checked.areas[name]).place is not None:
            earlier = areas[spec.place]
            plan, looks = (
                checked.floor_plans.get(earlier.home),
                {"indoors", *_OF_ROOMS} - spec.model_fields_set,
            )
            areas[name] = replace(
                areas[name],
                returns_to=earlier.home,
                name=spec.name or earlier.name,
                exit_barrier=spec.exit_barrier or earlier.exit_barrier,
                exit_cells=exit_cells(plan, exits[name]) if plan else (),
                **{key: getattr(earlier, key) for key in (*_OF_THE_MAP, "mixed", *looks)},
            )
    first = checked.settings.first_area
    return {first: areas[first], **areas} if first else areas


def _exits(checked: ValidatedPack) -> dict[str, tuple[AreaExit, ...]]:
    following = zip_longest(checked.areas.items(), list(checked.areas)[1:])
    return {
        name: (AreaExit(to),) if spec.exits is None else spec.exits or THE_END
        for (name, spec), to in following
    }


def _area(checked: ValidatedPack, name: str, exits: tuple[AreaExit, ...], areas_left: int) -> Area:
    spec = checked.areas[name]
    drawn, piece = maps.squared(spec.map), maps.squared(spec.set_piece, Tile.GRASS)
    sizes = tuple(map(len, spec.goal))
    return from_spec(
        Area,
        spec,
        id=name,
        name=spec.name or as_heading(name),
        goals=tuple(term for goal in spec.goal for term in goal),
        parts=sizes if max(sizes) > 1 else (),
        exits=exits,
        areas_left=areas_left,
        tolerance=to_units(spec.tolerance),
        map=maps.undecorated(drawn),
        set_piece=maps.undecorated(piece),
        decor=tuple((spec.decor[sign], cell) for cell, sign in maps.decorated(drawn or piece)),
        exit_cells=exit_cells(plan, exits) if (plan := checked.floor_plans.get(name)) else (),
        mixed="scenery" not in spec.model_fields_set,
        place=checked.node("areas", name).place,
    )


def check_areas(checked: ValidatedPack) -> None:
    exits = _exits(checked)
    routes = Routes(exits)
    most = {name: len(ways) for name, ways in exits.items()}
    for name in reversed(routes.order):
        if (place := checked.areas[name].place) in most:
            most[place] = max(most[place], most[name])
    for name, spec in checked.areas.items():
        _check_map(checked, name, spec, most[name])
        if not (spec.indoors or spec.place or ("areas", name) in checked.damaged):
            for key in (key for key in _OF_ROOMS if key in spec.model_fields_set):
                checked.report("areas", name, [key], "this is for rooms; add `indoors: true`")
    if any(section == "areas" for section, _ in checked.damaged) or not checked.merged.complete:
        return  # an exit may be among what could not be read
    if loop := routes.loop():
        _report_loop(checked, loop)
        return
    for name, spec in checked.areas.items():
        if spec.place is not None:
            _check_return(checked, name, spec, routes)


def _report_loop(checked: ValidatedPack, loop: list[str]) -> None:
    written = list(checked.areas)
    last = max(loop, key=written.index)  # its exit leads back, so it is written out
    loop = loop[loop.index(last) + 1 :] + loop[: loop.index(last) + 1]
    names = [*map(shown, loop[:_LONGEST_LOOP_SHOWN]), *["..."] * (len(loop) > _LONGEST_LOOP_SHOWN)]
    message = (
        f"a loop ({' -> '.join(names)} -> {shown(loop[0])}), but an area is played once. To go back, lead "
        f"to a new area that has `place: {shown(loop[0])}` and a goal of its own"
    )
    checked.report("areas", last, ["exits"], message)


def _check_return(checked: ValidatedPack, name: str, spec: AreaSpec, routes: Routes) -> None:
    assert spec.place is not None
    if name not in routes.onward(spec.place)[1:]:
        message = f"no route leads from '{shown(spec.place)}' to this area; name one that comes before it"
        checked.report("areas", name, ["place"], message)
    for key in (key for key in (*_OF_THE_MAP, *_OF_LOCKS) if key in spec.model_fields_set):
        message = f"an area with a `place` is played on the map of '{shown(spec.place)}'; remove one key"
        checked.report("areas", name, [key], message)


def _check_map(checked: ValidatedPack, name: str, spec: AreaSpec, exits: int) -> None:
    area = checked.node("areas", name)
    damaged = ("areas", name) in checked.damaged
    if (plan := checked.floor_plans.get(name)) and len(plan.exits) > exits and not damaged:
        message = f"its map has {len(plan.exits)} exits; keep {exits}, or list where each leads in `exits`"
        checked.report("areas", name, ["tiled"], message)
        return
    letters = {
        *(spec.legend or string.ascii_lowercase * damaged),
        *(spec.decor or (DECOR if damaged else ())),
    }
    drawn_as = tuple(spec.map), frozenset(letters), MAX_EXITS if damaged else exits
    found = {
        "map": checked.merged.reuse.get(("map", *drawn_as), lambda: list(maps.faults(*drawn_as))),
        "set_piece": maps.piece_faults(spec.set_piece, letters),
    }
    if any(spec.map) and any(spec.set_piece):
        found["set_piece"] = [(None, "land is generated around it, but this area has a `map`; remove one")]
    for key, faults in found.items():
        for row, message in faults:
            drawn = area.nearest([key]).original
            line = drawn.line + 1 + row if drawn.style == "|" and row is not None else None
            checked.report("areas", name, [key] if row is None else [key, row], message, line)
