"""Choosing the kind of layers that an area's map is drawn with."""

from collections.abc import Container
from operator import itemgetter

import pygame

from game.pack.home import home_of
from game.pack.model import Area, Pack
from game.pack.resources import Resources
from game.view.pictures import COLOURS
from game.view.stage.biome_style import style_of
from game.view.stage.camera import Camera
from game.view.stage.floor_plan import Indoors
from game.view.stage.land import Land
from game.view.stage.land_layers import LandLayers
from game.view.stage.layers import Layers
from game.view.stage.room_layers import RoomLayers
from game.view.stage.tiled_layers import TiledLayers
from game.view.stage.tiled_painter import painter_of
from game.world.grid import Cell, Grid


def layers_of(
    resources: Resources,
    pack: Pack,
    area: Area,
    grid: Grid,
    tile: int,
    open_exits: Container[Cell] = (),
    opened: Container[int] = (),
) -> Layers:
    """A Tiled map whose files cannot be had is drawn from its signs."""
    kind = TiledLayers if painter_of(resources, area.tiled) else RoomLayers if area.indoors else LandLayers
    return kind(resources, pack, area, land_of(pack, area, grid), tile, open_exits, opened)


def land_of(pack: Pack, area: Area, grid: Grid) -> Land:
    themes = {name: style_of(pack.biomes[name]) for name in grid.biomes if name in pack.biomes}
    return (Indoors if area.indoors else Land)(grid, style_of(pack.biomes[area.scenery]), area.home, themes)


def whole_map(pack: Pack, area: Area, grid: Grid, tile: int) -> pygame.Surface:
    """A whole map by daylight less its gloom, with its gates shut."""
    layers, camera = layers_of(Resources(home_of(pack)), pack, area, grid, tile), Camera()
    camera.size, camera.tile = (grid.width * tile, grid.height * tile), tile
    surface = pygame.Surface(camera.size)
    layers.barriers.update((), camera, 0)
    layers.draw_ground(surface, camera, 0, 0)
    layers.barriers.draw_ground(surface, camera, 0)
    cutouts = layers.cutouts(camera, 0, 0, (), 0)
    cutouts += [cutout for gate in layers.gates for cutout in gate.cutouts(camera)]
    cutouts += layers.barriers.cutouts(camera, 0)
    surface.fblits([(image, corner) for _, image, corner in sorted(cutouts, key=itemgetter(0))])
    layers.draw_above(surface, camera, 0)
    layers.barriers.draw_dark(surface, camera, 0)
    surface.fill(pygame.Color("white").lerp(COLOURS["mist"], grid.gloom / 100), None, pygame.BLEND_RGB_MULT)
    return surface
