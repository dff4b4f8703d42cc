"""Much of the endless world in plain watercolour, which is quick however many tiles there are."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Color

from game.pack.model import Pack
from game.pack.tiles import Tile
from game.view.maps.parchment import ROAD, ROCK, SAND, WATER
from game.view.palette import PARCHMENT, themed
from game.view.stage.biome_style import BiomeStyle, style_of
from game.view.stage.endless_map import cells_of_tile
from game.world.endless import Tiles
from game.world.grid import Grid

_WASHES = {Tile.WATER: WATER, Tile.SAND: SAND, Tile.PATH: ROAD, Tile.PLANKS: ROAD}
_WASHES |= dict.fromkeys((Tile.CLIFF, Tile.PAVING, Tile.WALL), ROCK)
_SOFTNESS = 4
"""In cells: how gradually the land fades to bare parchment."""


def overview(
    pack: Pack, tiles: Tiles, sights: Iterable[pygame.Rect], window: pygame.Rect, side: float
) -> pygame.Surface:
    """The cells of `window`, each `side` pixels wide. Only those in `sights` show."""
    land, seen = (pygame.Surface(window.size, pygame.SRCALPHA) for _ in range(2))
    land.fill((*themed(PARCHMENT)[:3], 0))
    for at, grid in tiles.items():
        if (cells := cells_of_tile(at)).colliderect(window):
            land.blit(_washed(pack, grid), cells.move(-window.x, -window.y))
    seen.fill((255, 255, 255, 0))
    for sight in sights:
        clear = sight.inflate(-_SOFTNESS, -_SOFTNESS).clip(window.inflate(-2 * _SOFTNESS, -2 * _SOFTNESS))
        seen.fill("white", clear.move(-window.x, -window.y))
    land.blit(pygame.transform.box_blur(seen, _SOFTNESS // 2), special_flags=pygame.BLEND_RGBA_MULT)
    crisp = pygame.transform.scale2x(land) if side > 2 else land
    return pygame.transform.smoothscale(crisp, (round(window.width * side), round(window.height * side)))


def _washed(pack: Pack, grid: Grid) -> pygame.Surface:
    """A tile, with a pixel to each cell."""
    signs, biomes = (
        np.frombuffer("".join(rows).encode(), np.uint8).reshape(grid.height, -1).T
        for rows in (grid.rows, grid.biome_rows)
    )
    specs = (pack.biomes.get(name) or next(iter(pack.biomes.values())) for name in grid.biomes)
    paints = np.array([_paints(style_of(spec), themed(PARCHMENT)[:3]) for spec in specs])
    return pygame.surfarray.make_surface(paints[biomes - ord("A"), signs])


@lru_cache(maxsize=32)
def _paints(theme: BiomeStyle, paper: tuple[int, int, int]) -> NDArray[np.uint8]:
    """A colour for the code of each tile's sign."""
    paints = np.zeros((128, 3), np.uint8)
    for tile in Tile:
        growth = Color(paper).lerp(theme.grass[1], 0.6 if tile.solid else 0.32)
        paints[ord(tile.value)] = _WASHES.get(tile, growth)[:3]
    return paints
