"""Land in ink and watercolour on parchment. Needs no display."""

import io
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from numpy.typing import ArrayLike
from pygame import Color

from game.pack.resources import Resources
from game.pack.tiles import Tile
from game.view.palette import PARCHMENT, PARCHMENT_EDGE, SEPIA, Colour, themed
from game.view.pictures import image_of
from game.view.stage.floor_plan import Indoors
from game.view.stage.land import Field, Land
from game.view.stage.tiled_painter import painter_of
from game.world.grid import Cell, around

_INK = "#704e32"
WATER = (140, 190, 204)
SAND = (238, 212, 150)
ROAD = (216, 178, 122)
ROCK = (176, 160, 146)
_GLYPHS = {
    "tree": "M0 5V-1M-5 0C-12-2-8-10-4-10C-3-16 5-15 5-10C11-9 11-1 5 0Z",
    "fir": "M0 5V1M-7 1L-3-5H-5L0-15L5-5H3L7 1Z",
    "bush": "M-5 3C-8-1-4-4-2-2C-1-6 4-5 4-1C7-1 7 3 5 3Z",
    "rock": "M-5 3L-3-3L1-5L5-1L5 3Z",
    "peak": "M-12 5L-2-13L3-6L6-9L13 5M-2-13L0-3L-3 1",
    "wave": "M-7 0q2-3 4 0t4 0t4 0",
    "tuft": "M-2 1L-3-2M0 1V-3M2 1L3-2",
    "wall": "M-5-4H5V5H-5ZM-5 0H5M0-4V0M-2 0V5",
    "planks": "M-5-5H5V5H-5ZM-2-5V5M2-5V5",
}
"""Ten units to a cell, about the cell's middle."""
_CONIFERS = ("fir", "pine", "snow_fir")


class Parchment:
    """A picture of part of a land, for a map."""

    def __init__(
        self, resources: Resources, land: Land, window: pygame.Rect, side: int, tiled: str | None = None
    ) -> None:
        """`window` is the cells to draw, and `side` a cell's in pixels. `tiled` names the area's map."""
        self.side, self._window, self._land = side, window, land
        self._cells = list(product(range(window.left, window.right), range(window.top, window.bottom)))
        self.image = pygame.Surface((window.width * side, window.height * side))
        self._blank = self._parchment()
        self.image.blit(self._blank)
        if painter := painter_of(resources, tiled):
            self.image.blit(painter.picture(window, side))
        elif isinstance(land, Indoors):
            land.take_hangings(resources)
            self._draft(land)
        else:
            self._wash()
            self.image.blit(_inked(land, window, side))
        for (x, y), name in land.landmarks.items():
            if (middle := land.landmark_x(x, y)) is not None:
                picture = image_of(
                    resources, f"scenery/{name}", side * (0.9 if isinstance(land, Indoors) else 1.25)
                )
                self.image.blit(picture, picture.get_rect(midbottom=self.pixel((middle - 0.5, y + 0.5))))

    def pixel(self, cell: tuple[float, float]) -> tuple[float, float]:
        return (cell[0] - self._window.x + 0.5) * self.side, (cell[1] - self._window.y + 0.5) * self.side

    def field(self, value: Callable[[int, int], float], blur: float) -> Field:
        """A value for each cell, as pixels under a blur."""
        return self._blurred([value(*cell) for cell in self._cells], blur)

    def _blurred(self, each: ArrayLike, blur: float) -> Field:
        values = np.array(each, np.float32).reshape(self._window.width, -1)
        across, down = (_blurring(cells, self.side, blur) for cells in values.shape)
        return across @ values @ down.T

    def tint(self, colour: Color | Colour, alpha: Field) -> None:
        layer = pygame.Surface(self.image.size, pygame.SRCALPHA)
        layer.fill(colour)
        self._lay(layer, alpha)

    def veil(self, seen: Collection[Cell] | None) -> None:
        """Fade to bare parchment at the edges, and wherever has not been seen."""
        inside = self._window.inflate(-2, -2)

        def hidden(x: int, y: int) -> float:
            return not inside.collidepoint(x, y) or (seen is not None and (x, y) not in seen)

        layer = pygame.Surface(self.image.size, pygame.SRCALPHA)
        layer.blit(self._blank)
        self._lay(layer, self.field(hidden, 0.7) * 2.4 - 0.6)

    def _lay(self, layer: pygame.Surface, alpha: Field) -> None:
        pygame.surfarray.pixels_alpha(layer)[:] = (alpha.clip(0, 1) * 255).astype(np.uint8)
        self.image.blit(layer)

    def _parchment(self) -> pygame.Surface:
        """Mottled, but plain at its edges, to lie unseen on a sheet of the plain colour."""
        inside = self._window.inflate(-6, -6)
        stains = self.field(lambda x, y: self._land.chance(x // 2, y // 2) * inside.collidepoint(x, y), 1.2)
        self.image.fill(themed(PARCHMENT))
        self.tint(themed(PARCHMENT_EDGE), stains * 0.3 - 0.04)
        return self.image.copy()

    def _draft(self, plan: Indoors) -> None:
        """Rooms as a floor plan: thick lines for walls, with gaps for the doorways."""
        paper, ink, side = Color(themed(PARCHMENT)), Color(themed(SEPIA)), self.side
        rooms = {
            (x, y): pygame.Rect(self.pixel((x - 0.5, y - 0.5)), (side, side))
            for x, y in self._cells
            if plan.tile(x, y) is not Tile.WALL
        }
        for box in rooms.values():
            pygame.draw.rect(self.image, ink, box.inflate(side + 1, side + 1))
        for cell, box in rooms.items():
            ground = plan.floor(*cell)
            shade = 0.3 if ground in (Tile.FLOWERS, Tile.PATH) else 0.1
            pygame.draw.rect(self.image, WATER if ground is Tile.WATER else paper.lerp(ink, shade), box)

    def _wash(self) -> None:
        land = self._land
        owners = [land.theme_at(*cell) for cell in self._cells]
        pigment = np.array([0.25 if land.walkable(*cell) else 0.55 for cell in self._cells])
        for theme in land.themes:
            if any(own := [owner is theme for owner in owners]):
                self.tint(theme.grass[1], self._blurred(pigment * own, 0.7))
        self.tint(SAND, (self._kinds(0.5, Tile.SAND) - 0.4) * 4)
        self._outlined(ROCK, self._kinds(0.45, Tile.CLIFF, Tile.PAVING), 0.75)
        self.tint(ROAD, (self._kinds(0.45, Tile.PATH, Tile.PLANKS) - 0.56) * self.side * 0.6)
        self._outlined(WATER, self.field(lambda x, y: land.floor(x, y) is Tile.WATER, 0.5), 0.9)

    def _kinds(self, blur: float, *tiles: Tile) -> Field:
        return self.field(lambda x, y: self._land.tile(x, y) in tiles, blur)

    def _outlined(self, colour: tuple[int, int, int], field: Field, strength: float) -> None:
        self.tint(colour, ((field - 0.5) * self.side).clip(0, strength))
        self.tint(SEPIA, 1.3 - abs(field - 0.5) * self.side * 0.9)


@lru_cache(maxsize=12)
def _blurring(cells: int, side: int, blur: float) -> Field:
    apart = (np.arange(cells * side)[:, None] + 0.5) / side - (np.arange(cells) + 0.5)
    weights = np.exp(-np.minimum((apart / blur) ** 2 / 2, 30))
    shares: Field = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
    return shares


def _inked(land: Land, window: pygame.Rect, side: int) -> pygame.Surface:
    width, height = window.size
    paths = "".join(
        f'<path transform="translate({x:.1f} {y:.1f})" fill="{fill}" d="{_GLYPHS[name]}"/>'
        for name, x, y, fill in _glyphs(land, window)
    )
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * side}" height="{height * side}" '
        f'viewBox="0 0 {width * 10} {height * 10}"><g stroke="{_INK}" stroke-width="0.8" '
        f'stroke-linecap="round" stroke-linejoin="round">{paths}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "map.svg")


def _glyphs(land: Land, window: pygame.Rect) -> Iterator[tuple[str, float, float, str]]:
    """From north to south, so that the nearer overlaps."""
    for y, x in product(range(window.top, window.bottom), range(window.left, window.right)):
        drawn = (x, y) in land.landmarks or (x, y) in land.bands
        if not drawn and (found := _glyph(land, x, y, land.chance(x, y))):
            stray = 0 if found[0] in ("wall", "planks") else 4
            across = 10 * (x - window.x) + 5 + stray * (land.chance(y, x) - 0.5)
            down = 10 * (y - window.y) + 5 + stray * (land.chance(y + 7, x) - 0.5)
            fill = found[1].lerp(PARCHMENT, 0.35) if found[1] else None
            yield found[0], across, down, f"#{fill.r:02x}{fill.g:02x}{fill.b:02x}" if fill else "none"


def _glyph(land: Land, x: int, y: int, luck: float) -> tuple[str, Color | None] | None:
    tile, theme = land.tile(x, y), land.theme_at(x, y)
    alike = sum(land.tile(*cell) is tile for cell in around((x, y)))
    fringe = any(land.walkable(*cell) for cell in around((x, y)))
    match tile:
        case Tile.TREE if ((x + y) % 2 == 0 and luck < 0.8) or alike < 2:
            conifer = theme.trees[int(luck * 997) % len(theme.trees)] in _CONIFERS
            return ("fir", theme.grass[0]) if conifer else ("tree", theme.grass[1].lerp(theme.grass[0], luck))
        case Tile.THICKET if luck < (0.9 if fringe else 0.3):
            return "bush", theme.grass[0]
        case Tile.ROCK if luck < (0.9 if fringe else 0.4):
            return "rock", theme.cliff
        case Tile.CLIFF if alike == 8 and (x + y) % 2 == 0 and luck < 0.45:
            return "peak", theme.cliff.lerp(PARCHMENT, 0.4)
        case Tile.WATER if alike == 8 and luck < 0.1:
            return "wave", None
        case Tile.GRASS | Tile.FLOWERS if luck < 0.07:
            return "tuft", None
        case Tile.WALL:
            return "wall", Color(ROCK)
        case Tile.PLANKS:
            return "planks", Color(ROAD)
    return None
