"""Warnings about a drawn map's letters and spawn points that the game has to pass over."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.lint.findings import Finding, quoted
from game.lint.runs import PlannedVisit
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.sim.area_setup import first_visit
from game.sim.history import AreaVisit
from game.world.grid import Cell, beside, cell_of

_PUZZLES = 4


def place_warnings(visits: Sequence[PlannedVisit]) -> Iterator[Finding]:
    """Sets a few of an area's puzzles out as the game would, and looks where things stand."""
    found: dict[Cell, Finding] = {}
    for problem, seed, puzzle, *_ in islice((visit for visit in visits if visit.puzzle), _PUZZLES):
        assert puzzle is not None
        pack, things = problem.pack, problem.situation.things
        bag = tuple(
            key for key, it in things.items() if key in problem.bag and key != PLAYER and not it.follows
        )
        visit = first_visit(pack, problem.area, (problem.situation, bag), puzzle, seed, 0)
        for cell, message in _passed_over(pack, visit):
            found.setdefault(cell, Finding(problem.area.place, "ignored-place", message))
    return iter(found.values())


def _passed_over(pack: Pack, visit: AreaVisit) -> Iterator[tuple[Cell, str]]:
    grid, things, area = visit.grid, visit.now.situation.things, pack.areas[visit.area]
    standing = {cell_of(at): things[key] for key, at in visit.now.places.items() if not things[key].follows}
    meant = {cell for _, cell in grid.legend} | {gate.post for gate in grid.gates}
    strays = {cell: thing.item for cell, thing in standing.items() if cell not in meant}

    def said(sign: str, cell: Cell, item: str) -> str:
        where = f"the {sign} in row {cell[1] + 1}, column {cell[0] + 1} of {quoted(area.id)}"
        if area.ward and grid.region(*cell) not in area.ward.homes.get(item, area.ward.regions):
            why = (
                "may be needed before the lock that it would lie behind is open; move the letter or the lock"
            )
        else:
            boxed = quoted(*(standing[near].item for near in beside(cell) if near in standing))
            why = (
                f"would {f'box in {boxed}' if boxed else 'block the way'} there; leave room to walk round it"
            )
        return f"{where} is passed over, as {quoted(item)} {why}"

    for kind, cell in grid.legend:
        stray = next((at for at, item in strays.items() if kind in pack.items[item].kinds), None)
        if cell not in standing and stray:
            yield cell, said("letter", cell, strays.pop(stray))
    lost = [item for cell, item in strays.items() if cell not in grid.spawns and not grid.gates]
    for cell, item in zip((cell for cell in grid.spawns if cell not in standing), lost, strict=False):
        yield cell, said("spawn point", cell, item)
