"""Where things are drawn when no cue has moved them."""

import math

from game.pack.terms import PLAYER
from game.pack.tiles import Tile
from game.rules.apply import Thing
from game.sim.state import RunState
from game.view.pictures import UNITS
from game.view.sprites import Sprite, Sprites
from game.view.stage.camera import Spot, feet
from game.world.grid import Cell, Grid, Position, beside, cell_of, centre


def drawn_at(grid: Grid, thing: Thing, sprite: Sprite, position: Position) -> Spot:
    """Things are always placed on dry ground, so what floats is drawn on the water beside its place."""
    x, y = feet(position)
    if "afloat" not in sprite.classes or thing.id == PLAYER or thing.follows:
        return x, y
    here = cell_of(position)
    water = [cell for cell in beside(here) if grid.tile(*cell) is Tile.WATER]
    column, row = max(water, key=lambda cell: (cell[0] == here[0], cell[1]), default=here)
    return x + 0.9 * (column - here[0]), y + 0.9 * (row - here[1])


def resting_spot(run: RunState, sprites: Sprites, key: str) -> Spot | None:
    if (position := run.position if key == PLAYER else run.positions.get(key)) is None:
        return None
    thing = run.situation.things[key]
    return drawn_at(run.grid, thing, sprites.sprite(thing, UNITS), position)


def exit_taken(run: RunState) -> tuple[Spot, Cell]:
    """The exit that is nearest the player, and the way out by it: from the ground beside it, onward."""
    grid = run.grid
    x, y = min(grid.exits, key=lambda cell: math.dist(centre(cell), run.position), default=grid.start)
    inside = (cell for cell in beside((x, y)) if not grid.tile(*cell).solid)
    before = min(inside, key=lambda cell: math.dist(cell, grid.start), default=(x - 1, y))
    return feet(centre((x, y))), (x - before[0], y - before[1])
