"""The map of the endless world: the stretches round the player, and which of them are still to be done."""

from itertools import product

import pygame

from game.pack.terms import PLAYER
from game.sim.endless.chunk_map import ChunkMap
from game.sim.state import RunState
from game.view.maps.marks import Pen
from game.view.maps.parchment import Parchment
from game.view.palette import GOLD, INK
from game.view.sprites import Sprites
from game.view.stage.endless_map import Mosaic
from game.world.endless import ORIGIN, shifted, tiles_near
from game.world.grid import Cell, Position, cell_of
from game.world.land.chunks import HEIGHT, WIDTH

_REACH = 56, 30
"""In cells, from the player."""
_GLIMPSE = 6
"""How far into a tile is seen from its neighbour."""


def world_map(
    run: RunState, atlas: ChunkMap, sprites: Sprites, size: tuple[int, int], writing: int
) -> pygame.Surface:
    """The player's map of the endless world, no larger than `size`, with `writing` in pixels."""

    def cell(at: Cell, position: Position) -> Cell:
        return cell_of(shifted(position, at, ORIGIN))

    near = {at: atlas.tiles[at] for at in tiles_near(atlas.here, run.position, _REACH) if at in atlas.tiles}
    entered = {
        at: pygame.Rect(at[0] * WIDTH, at[1] * HEIGHT, WIDTH, HEIGHT) for at in near if at in atlas.visited
    }
    sights = [rect.inflate(2 * _GLIMPSE, 2 * _GLIMPSE) for rect in entered.values()]
    player = cell(atlas.here, run.position)
    reach = pygame.Rect(player, (0, 0)).inflate(2 * _REACH[0], 2 * _REACH[1])
    window = sights[0].unionall(sights).clip(reach)
    land = Mosaic(run.pack, near)
    side = max(2, min(size[0] // window.width, size[1] // window.height))
    paper = Parchment(sprites.resources, land, window, side)
    cells = (product(range(rect.left, rect.right), range(rect.top, rect.bottom)) for rect in sights)
    paper.veil({each for sight in cells for each in sight if land.inside(*each)})
    pen = Pen(sprites.resources, paper.image, writing)
    here = pen.badge(paper.pixel(player), INK, GOLD, 1.2)
    pen.picture(sprites.icon(run.situation.things[PLAYER], 64), here.center, 1.8)
    for at in entered:
        visit = atlas.chapter(at)
        for key, position in list(visit.beats[0].places.items())[:1]:
            if window.collidepoint(cell(at, position)):
                spot = paper.pixel(cell(at, position))
                pen.picture(sprites.icon(visit.beats[0].situation.things[key], 64), spot, 2)
                name = run.pack.areas[visit.area].name
                box = pygame.FRect(spot, (0, 0)).inflate(2 * writing, 2 * writing)
                pen.label(f"{name} (done)" if visit.now.exit_open else name, box)
    pen.finish()
    return paper.image
