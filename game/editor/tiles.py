"""A picture for each sign of a map. Unlike the game's ground they keep to their squares, to aim at."""

from functools import lru_cache

import pygame

from game.pack.resources import Resources
from game.pack.room_styles import ROOM_STYLES
from game.pack.tiles import EXIT, SPAWN, START, Tile
from game.view.palette import CREAM, GOLD, LEAF, NIGHT, ROSE, faded
from game.view.pictures import COLOURS, image_of
from game.view.stage.biome_style import BiomeStyle
from game.view.stage.room_layers import floor_of, pattern_of
from game.view.stage.tiled_painter import painter_of
from game.view.ui.canvas import Canvas
from game.view.ui.text import Style

_MARKERS = {START: ("person", GOLD), EXIT: ("door", LEAF), SPAWN: ("spark", CREAM)}


@lru_cache(maxsize=256)
def tile_picture(
    resources: Resources, tile: Tile, theme: BiomeStyle, side: int, variant: int = 0
) -> pygame.Surface:
    floors = {
        Tile.PATH: theme.path,
        Tile.SAND: theme.sand,
        Tile.PLANKS: COLOURS["wood"],
        Tile.PAVING: COLOURS["stone"],
        Tile.CLIFF: theme.cliff.lerp(NIGHT, 0.3),
        Tile.WATER: theme.water[0].lerp(theme.water[1], 0.4),
    }
    plants = {Tile.TREE: theme.trees, Tile.ROCK: theme.rocks, Tile.THICKET: theme.thickets}
    floor = floors.get(tile, theme.grass[0 if tile.solid else 1])
    surface = pygame.Surface((side, side))
    surface.fill(floor.lerp(NIGHT, 0.07))
    surface.fill(floor, (0, 0, side - 1, side - 1))
    for part in {Tile.PLANKS: (1 / 3, 2 / 3), Tile.PAVING: (1 / 2,)}.get(tile, ()):
        surface.fill(floor.lerp(NIGHT, 0.25), (0, round(part * side), side, 1))
    if names := (plants | {Tile.FLOWERS: theme.flowers, Tile.WALL: ("wall",)}).get(tile):
        surface.blit(scenery_picture(resources, names[variant % len(names)], side, 1 if tile.solid else 0.7))
    return surface


@lru_cache(maxsize=64)
def room_picture(
    resources: Resources, tile: Tile, style: str, floor: str | None, side: int
) -> pygame.Surface:
    surface, name = pygame.Surface((side, side)), floor_of(tile, style) or floor or f"{style}_floor"
    surface.fill(ROOM_STYLES[style].top)
    if not tile.solid:
        surface.blit(pattern_of(resources, name, side), (0, 0), (0, 0, side - 1, side - 1))
    return surface


@lru_cache(maxsize=2)
def tiled_picture(resources: Resources, name: str, most: tuple[int, int]) -> pygame.Surface | None:
    if (painter := painter_of(resources, name)) is None:
        return None
    (width, height) = painter.map.size
    return painter.picture(pygame.Rect(0, 0, width, height), max(1, min(most[0] // width, most[1] // height)))


@lru_cache(maxsize=256)
def scenery_picture(resources: Resources, name: str, side: int, share: float = 1) -> pygame.Surface:
    """In the middle of a square, and across that share of it."""
    surface, image = pygame.Surface((side, side), pygame.SRCALPHA), image_of(resources, f"scenery/{name}", 64)
    image = pygame.transform.smoothscale_by(image, side * share / max(image.size))
    surface.blit(image, image.get_rect(center=surface.get_rect().center))
    return surface


@lru_cache(maxsize=128)
def marker_picture(sign: str, side: int) -> pygame.Surface:
    """Any sign that is not a tile. A letter is small and in a corner, to leave room for its item."""
    canvas = Canvas(pygame.Surface((side, side), pygame.SRCALPHA), side / 32)
    if sign in _MARKERS:
        icon, colour = _MARKERS[sign]
        fill, ink = (faded(NIGHT, 0.55), colour) if sign == SPAWN else (colour, NIGHT)
        canvas.circle((16, 16), 11 if sign == SPAWN else 14, fill, ink)
        canvas.icon(icon, (16, 16), 16 if sign == SPAWN else 20, ink)
    else:
        canvas.circle((24, 24), 7, NIGHT)
        canvas.text(sign, (24, 23), Style(12, bold=True), CREAM if sign.isalpha() else ROSE, "center")
    return canvas.surface
