"""An area's map at one zoom: everything on the stage but the actors and the weather."""

from collections.abc import Container
from operator import itemgetter

import pygame

from game.pack.home import home_of
from game.pack.model import Area, Pack
from game.pack.resources import Resources
from game.view.pictures import COLOURS
from game.view.stage.barriers import Barriers
from game.view.stage.biome_style import style_of
from game.view.stage.camera import Camera
from game.view.stage.exit_gate import ExitGate
from game.view.stage.ground import Ground
from game.view.stage.land import Land
from game.view.stage.scenery import Scenery
from game.world.grid import Cell, Grid


class AreaLayers:
    """The ground, scenery, exits and barriers of one area."""

    def __init__(
        self,
        resources: Resources,
        pack: Pack,
        area: Area,
        grid: Grid,
        tile: int,
        open_exits: Container[Cell] = (),
        opened: Container[int] = (),
    ) -> None:
        self.resources, self.tile, self._pack = resources, tile, pack
        self.land = land_of(pack, area, grid)
        self.scenery = Scenery(resources, self.land, tile)
        self.ground = Ground(self.land, self.scenery, tile)
        self.area = area.id
        self.gates = [
            ExitGate(resources, self.land, cell, cell in open_exits, area.exit_barrier) for cell in grid.exits
        ]
        self.barriers = Barriers(resources, grid, opened)
        self.bounds: Grid | None = grid
        """The map that the camera keeps to, if any."""

    def suits(self, pack: Pack, area: Area, grid: Grid, tile: int) -> bool:
        """Whether these layers can go on being used, with nothing painted again."""
        if (self.tile, self.area, self.land.grid) != (tile, area.id, grid):
            return False
        if pack is not self._pack:
            if any(gate.barrier != area.exit_barrier for gate in self.gates):
                return False
            if pack.biomes != self._pack.biomes or self.land.theme is not style_of(pack.biomes[area.scenery]):
                return False
            self._pack = pack
        return True


def land_of(pack: Pack, area: Area, grid: Grid) -> Land:
    themes = {name: style_of(pack.biomes[name]) for name in grid.biomes if name in pack.biomes}
    return Land(grid, style_of(pack.biomes[area.scenery]), area.home, themes)


def whole_map(pack: Pack, area: Area, grid: Grid, tile: int) -> pygame.Surface:
    """A whole map by daylight less its gloom, with its gates shut."""
    layers, camera = AreaLayers(Resources(home_of(pack)), pack, area, grid, tile), Camera()
    camera.size, camera.tile = (grid.width * tile, grid.height * tile), tile
    surface = pygame.Surface(camera.size)
    layers.barriers.update((), camera, 0)
    layers.ground.draw(surface, camera, 0)
    layers.barriers.draw_ground(surface, camera, 0)
    cutouts = layers.scenery.cutouts(camera, 0, 0, (), 0)
    cutouts += [cutout for gate in layers.gates for cutout in gate.cutouts(camera)]
    cutouts += layers.barriers.cutouts(camera, 0)
    surface.fblits([(image, corner) for _, image, corner in sorted(cutouts, key=itemgetter(0))])
    layers.barriers.draw_dark(surface, camera, 0)
    surface.fill(pygame.Color("white").lerp(COLOURS["mist"], grid.gloom / 100), None, pygame.BLEND_RGB_MULT)
    return surface
