"""A map from Tiled on the stage: what lies under the figures, what lies over them, and its lamps."""

import math
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

import pygame

from game.pack.tiled.map import MapObject
from game.pack.tiles import Tile
from game.view.stage.camera import Camera, Spot
from game.view.stage.land import CHUNK, spans
from game.view.stage.layers import Layers
from game.view.stage.light import Lamp
from game.view.stage.tiled_painter import Stamp, colour_of, painter_of
from game.world.grid import Cell

_VOID = "#12101a"
_MOST_CHUNKS = 300


@dataclass(slots=True)
class _TileChunk:
    window: pygame.Rect
    stamps: list[Stamp]
    frames: object = None
    """Those of its animated tiles that `image` shows."""
    image: pygame.Surface | None = None


class TiledLayers(Layers):
    """Paints chunks at the map's own size, and scales them to the window's."""

    def _prepare(self) -> None:
        painter = painter_of(self.resources, self._area.tiled)
        assert painter is not None
        self._painter, self._side = painter, painter.map.cell
        self._chunks: dict[tuple[Cell, bool], _TileChunk] = {}
        self._lamps = [
            _lamp(each, spot, self._side) for each, spot in painter.map.markers() if each.kind == "lamp"
        ]

    def lamps(self) -> list[Lamp]:
        return self._lamps

    def draw_ground(self, surface: pygame.Surface, camera: Camera, wind: float, seconds: float) -> None:
        self._draw(surface, camera, seconds, above=False)

    def draw_above(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        self._draw(surface, camera, seconds, above=True)

    def _draw(self, surface: pygame.Surface, camera: Camera, seconds: float, *, above: bool) -> None:
        seen, milliseconds = camera.chunks(), int(1000 * seconds)
        if len(self._chunks) > 2 * len(seen) + _MOST_CHUNKS:
            self._chunks.clear()
        for at in seen:
            chunk = self._chunks.get((at, above)) or self._chunks.setdefault(
                (at, above), self._chunk(at, above)
            )
            frames = [it.tile.frame_at(milliseconds) for it in chunk.stamps if len(it.tile.frames) > 1]
            if chunk.frames != frames and (chunk.stamps or not above):
                chunk.frames, chunk.image = frames, self._painted(chunk, milliseconds, above)
            if chunk.image:
                surface.blit(chunk.image, camera.pixel(at[0] * CHUNK, at[1] * CHUNK))

    def _chunk(self, at: Cell, above: bool) -> _TileChunk:
        """It is a cell larger all round, so that scaling leaves no seam."""
        window = self._box(at[0] * CHUNK - 1, at[1] * CHUNK - 1, CHUNK + 2)
        stamps = self._painter.stamps(window, above=above)
        for cell in ((x, y) for x, y in product(*spans(at)) if self._was_added((x, y))):
            box, floor = self._box(*cell), self._box(*self.land.grid.start)
            stamps = [it for it in stamps if not box.contains(it.box)]
            for stamp in () if above else self._painter.stamps(floor, above=False):
                stamps += [stamp._replace(box=box)] * (stamp.box == floor)
        return _TileChunk(window, stamps)

    def _was_added(self, cell: Cell) -> bool:
        """Whether the game cut ground here, for one more exit or for room. It gets the start's floor."""
        rows, (x, y) = self._area.map, cell
        drawn_open = 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] != Tile.WALL.value
        return self.land.walkable(x, y) and not drawn_open

    def _box(self, x: int, y: int, cells: int = 1) -> pygame.Rect:
        return pygame.Rect(x * self._side, y * self._side, cells * self._side, cells * self._side)

    def _painted(self, chunk: _TileChunk, milliseconds: int, above: bool) -> pygame.Surface:
        painter, tile = self._painter, self.tile
        image = painter.paint(chunk.stamps, chunk.window, milliseconds)
        if not above:
            ground = pygame.Surface(image.size)
            ground.fill(colour_of(painter.map.background or _VOID))
            ground.blit(image)
            image = ground
        whole = painter.scaled(image, ((CHUNK + 2) * tile,) * 2)
        return whole.subsurface(tile, tile, CHUNK * tile, CHUNK * tile).copy()


def _lamp(marker: MapObject, spot: Spot, side: int) -> Lamp:
    """A shape lights as far as it reaches. A point or a picture gives a pool of the usual size."""
    colour, properties = pygame.Color("#fff0d2"), marker.node.properties
    with suppress(ValueError):
        colour = colour_of(properties.get("colour") or properties.get("color", ""))
    reach = 0 if marker.tile else min(24, math.ceil(max(marker.box[2:]) / side))
    return Lamp(spot, reach if reach > 1 else 7, flame=False, colour=(colour.r, colour.g, colour.b))
