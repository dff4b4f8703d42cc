"""Painting any part of a Tiled map, pixel for pixel as Tiled does."""

import io
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame

from game.files import BadInputError
from game.pack.resources import Resources
from game.pack.tiled.map import MARKERS, MapLayer, MapObject, TiledMap
from game.pack.tiled.tilesets import FLIP_ACROSS, FLIP_DIAGONALLY, FLIP_DOWN, FLIPS, Cutting, MapTile
from game.view.pictures import FINEST_PIXEL_ART, Picture, with_alpha

_PIECE = 8


class Stamp(NamedTuple):
    """One tile where it is drawn, in the map's pixels from its corner."""

    layer: MapLayer
    tile: MapTile
    flips: int
    box: pygame.Rect
    size: tuple[int, int]
    """Before it is turned."""
    turn: float = 0


class TiledPainter:
    """Raises BadInputError if a picture cannot be drawn."""

    def __init__(self, drawn: TiledMap, resources: Resources) -> None:
        self.map, self._resources = drawn, resources
        self.crisp = drawn.cell <= FINEST_PIXEL_ART
        self._sheets: dict[tuple[Path, str], pygame.Surface] = {}
        self._images: dict[object, pygame.Surface] = {}
        self._reach: dict[MapLayer, int] = {}
        """How many cells beyond its own a tile of each layer may cover."""
        self._placed: dict[MapLayer, list[Stamp]] = {}
        for layer in (it for it in drawn.layers if it.visible and it.opacity):
            pictured = (it for it in layer.objects if it.node.visible and it.kind not in MARKERS[:-1])
            self._placed[layer] = [self._free(layer, it, it.tile) for it in pictured if it.tile]
            tiles = {tile for tile, _ in layer.cells.values()} | {it.tile for it in self._placed[layer]}
            lengths = (max(it.size) + max(map(abs, it.offset)) for it in tiles)
            self._reach[layer] = math.ceil(min(max(lengths, default=0), 2048) / drawn.cell)
            for cutting, _ in (frame for tile in tiles for frame in tile.frames):
                self._sheet(cutting)

    def stamps(self, window: pygame.Rect, *, above: bool) -> list[Stamp]:
        """All that touches a window, from the back."""
        found: list[Stamp] = []
        for layer, placed in self._placed.items():
            if layer.above == above:
                found += self._tiles(layer, window) if layer.cells else ()
                found += (each for stamp in placed for each in _repeated(stamp, window))
        return [stamp for stamp in found if stamp.box.colliderect(window)]

    def paint(self, stamps: list[Stamp], window: pygame.Rect, milliseconds: int = 0) -> pygame.Surface:
        image = pygame.Surface(window.size, pygame.SRCALPHA)
        for stamp in stamps:
            image.blit(self._image(stamp, milliseconds), (stamp.box.x - window.x, stamp.box.y - window.y))
        return image

    def picture(self, cells: pygame.Rect, side: int) -> pygame.Surface:
        """All the layers of some cells, at `side` pixels each. It is painted in pieces, to spare memory."""
        whole, cell = (
            pygame.Surface((cells.width * side, cells.height * side), pygame.SRCALPHA),
            self.map.cell,
        )
        for x, y in product(range(0, cells.width, _PIECE), range(0, cells.height, _PIECE)):
            window = pygame.Rect([length * cell for length in (cells.x + x, cells.y + y, _PIECE, _PIECE)])
            stamps = [it for above in (False, True) for it in self.stamps(window, above=above)]
            whole.blit(self.scaled(self.paint(stamps, window), (_PIECE * side,) * 2), (x * side, y * side))
        return whole

    def scaled(self, image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
        enlarged = self.crisp and size[0] >= image.width
        return (pygame.transform.scale if enlarged else pygame.transform.smoothscale)(image, size)

    def _origin(self, layer: MapLayer) -> tuple[float, float]:
        drawn = self.map
        return layer.offset[0] - drawn.corner[0] * drawn.cell, layer.offset[1] - drawn.corner[1] * drawn.cell

    def _tiles(self, layer: MapLayer, window: pygame.Rect) -> Iterator[Stamp]:
        side, reach, (left, top) = self.map.cell, self._reach[layer], self._origin(layer)
        xs = range(int((window.left - left) // side) - reach, int((window.right - left) // side) + reach + 1)
        ys = range(int((window.top - top) // side) - reach, int((window.bottom - top) // side) + reach + 1)
        order = self.map.order
        for y, x in product(ys[:: -1 if "up" in order else 1], xs[:: -1 if "left" in order else 1]):
            if found := layer.cells.get((x, y)):
                tile, flips = found
                width, height = tile.size[:: -1 if flips & FLIP_DIAGONALLY else 1]
                corner = left + x * side + tile.offset[0], top + (y + 1) * side - height + tile.offset[1]
                box = pygame.Rect(_rounded(corner[0]), _rounded(corner[1]), width, height)
                yield Stamp(layer, tile, flips, box, box.size)

    def _free(self, layer: MapLayer, placed: MapObject, tile: MapTile) -> Stamp:
        width, height = placed.box[2:]
        turn, size = placed.node.rotation, (max(1, round(width)), max(1, round(height)))
        shift = pygame.Vector2(tile.offset[0] * width / tile.size[0], tile.offset[1] * height / tile.size[1])
        middle = shift.rotate(turn) + placed.middle + self._origin(layer)
        cos, sin = (abs(part(math.radians(turn))) for part in (math.cos, math.sin))
        wide, high = round(size[0] * cos + size[1] * sin), round(size[0] * sin + size[1] * cos)
        box = pygame.Rect(_rounded(middle.x - wide / 2), _rounded(middle.y - high / 2), wide, high)
        return Stamp(layer, tile, placed.node.gid & FLIPS, box, size, turn)

    def _image(self, stamp: Stamp, milliseconds: int) -> pygame.Surface:
        cutting, layer = stamp.tile.frame_at(milliseconds), stamp.layer
        key = cutting, stamp.flips, stamp.size, stamp.turn, layer.opacity, layer.tints
        if key not in self._images:
            image = pygame.Surface(cutting.box[2:], pygame.SRCALPHA)
            image.blit(self._sheet(cutting), (0, 0), cutting.box)
            if stamp.flips & FLIP_DIAGONALLY:
                image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
            image = pygame.transform.flip(image, stamp.flips & FLIP_ACROSS > 0, stamp.flips & FLIP_DOWN > 0)
            image = pygame.transform.rotate(self.scaled(image, stamp.size), -stamp.turn)
            for tint in (
                *map(colour_of, layer.tints),
                pygame.Color(255, 255, 255, round(255 * layer.opacity)),
            ):
                image.fill(tint, None, pygame.BLEND_RGBA_MULT)
            self._images[key] = image
        return self._images[key]

    def _sheet(self, cutting: Cutting) -> pygame.Surface:
        if (key := (cutting.file, cutting.clear)) not in self._sheets:
            picture = Picture(cutting.file, self._resources)
            try:
                sheet = picture.fitted(max(picture.size)) if picture.is_svg else _loaded(picture.data)
            except pygame.error as error:
                raise BadInputError(f"{cutting.file}: cannot be drawn: {error}") from None
            if cutting.clear:
                keyed = (pygame.surfarray.pixels3d(sheet) == colour_of(cutting.clear)[:3]).all(axis=2)
                pygame.surfarray.pixels_alpha(sheet)[keyed] = 0
            self._sheets[key] = sheet
        return self._sheets[key]


@lru_cache(maxsize=8)
def painter_of(resources: Resources, name: str | None) -> TiledPainter | None:
    """None if there is no such map to draw. What is wrong with one is reported."""
    try:
        return TiledPainter(TiledMap(resources.home, name), resources) if resources.home and name else None
    except BadInputError as error:
        resources.report(error)
        return None


def colour_of(written: str) -> pygame.Color:
    """Tiled puts the alpha first, and may leave out the #."""
    digits = written.lstrip("#")
    return pygame.Color(f"#{digits[-6:]}{digits[:-6]}")


def _loaded(data: bytes) -> pygame.Surface:
    return with_alpha(pygame.image.load(io.BytesIO(data)))


def _rounded(pixels: float) -> int:
    return math.floor(pixels + 0.5)


def _repeated(stamp: Stamp, window: pygame.Rect) -> Iterator[Stamp]:
    box, (across, down) = stamp.box, stamp.layer.repeats
    xs = range(window.x - (window.x - box.x) % box.w, window.right, box.w) if across else [box.x]
    ys = range(window.y - (window.y - box.y) % box.h, window.bottom, box.h) if down else [box.y]
    return (stamp._replace(box=pygame.Rect(corner, box.size)) for corner in product(xs, ys))
