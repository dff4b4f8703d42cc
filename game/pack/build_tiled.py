"""Giving each area that names a Tiled map the signs and the legend of one drawn as text."""

from collections.abc import Sequence
from pathlib import Path

from game.files import BadInputError
from game.pack.diagnostics import Speller
from game.pack.digest import Digest
from game.pack.maps import Cell
from game.pack.routes import AreaExit
from game.pack.tiled.floor_plan import FloorPlan
from game.pack.validate import ValidatedPack

_DRAWN_HERE = ("map", "legend", "decor", "set_piece")


def add_floor_plans(checked: ValidatedPack, digest: Digest, home: Path | None) -> None:
    for name, spec in checked.areas.items():
        if spec.tiled is None or spec.place is not None:
            continue
        for key in (key for key in _DRAWN_HERE if getattr(spec, key)):
            checked.report("areas", name, [key], "this area's map is drawn in Tiled; remove this key")
        try:
            plan = digest.add_map(home, spec.tiled)
            legend = {sign: _item(checked, spec.tiled, called) for sign, called in plan.legend.items()}
        except BadInputError as error:
            checked.report("areas", name, ["tiled"], str(error))
            continue
        checked.floor_plans[name] = plan
        checked.areas[name] = spec.model_copy(update={"map": list(plan.rows), "legend": legend})


def _item(checked: ValidatedPack, file: str, called: str) -> str:
    """A place may be named as the player reads it: `Fuse box` for fuse_box."""
    for name in (called, called.lower().replace(" ", "_")):
        if name in checked.items or name in checked.merged.excused:
            return name
    raise BadInputError(f"{file}: a place is named for an {Speller().unknown('item', called, checked.items)}")


def exit_cells(plan: FloorPlan, exits: Sequence[AreaExit]) -> tuple[Cell, ...]:
    """In the order of the area's exits. An object that is named after an area leads there."""
    left = dict(plan.exits)
    chosen: list[Cell | None] = []
    for way in exits:
        chosen.append(cell := next((cell for cell, name in left.items() if name == way.to), None))
        left.pop(cell or (-1, -1), None)
    spare = iter(left)
    return tuple(filter(None, [*(cell or next(spare, None) for cell in chosen), *spare]))
