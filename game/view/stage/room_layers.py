"""Rooms: floors, walls, doorways, lamps and furniture."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, product

import pygame

from game.pack.resources import Resources
from game.pack.room_styles import ROOM_STYLES
from game.pack.tiles import Tile
from game.view.pictures import COLOURS, UNITS, image_of, picture_of
from game.view.soft_shapes import blit_centred
from game.view.stage.camera import Camera
from game.view.stage.floor_plan import Indoors
from game.view.stage.land import CHUNK, Land, spans
from game.view.stage.layers import Behind, Layers
from game.view.stage.light import Lamp
from game.view.stage.planting import Plant
from game.view.stage.scenery import Cutout, Scenery
from game.world.grid import Cell, beside

_TALL, _LOW = 1.625, 0.69
"""The heights of a wall's face, in tiles."""
_TOP = 0.5, 0.32
"""How much of a wall's top is seen beside a room, and behind or in front of it."""
_LAMP_EVERY = 5
_LARGEST_PATTERN = 4
_RUGS = Tile.FLOWERS, Tile.PATH
_OTHER_FLOORS = {Tile.PLANKS: "home_floor", Tile.SAND: "office_floor", Tile.WATER: "#3884a6"}
_MOST_CHUNKS = 200


class RoomLayers(Layers):
    """The layers of an area indoors."""

    def _prepare(self) -> None:
        assert isinstance(self.land, Indoors)
        self._plan = plan = self.land
        self._style = ROOM_STYLES[self._area.style]
        self._hangings = {
            cell: self._at_this_hour(it) for cell, it in plan.take_hangings(self.resources).items()
        }
        if not any("lit" in self._classes(name) for name in self._hangings.values()):
            self._hangings |= dict.fromkeys(self._lamp_cells(), f"{self._area.style}_lamp")
        self._scenery = Scenery(self.resources, plan, self.tile, self._furniture)
        self._chunks: dict[Cell, pygame.Surface] = {}
        self._lamps = list(self._lights())

    def _at_this_hour(self, name: str) -> str:
        dark = (self._area.sky or self.resources.theme.sky) in ("night", "dawn")
        return f"{name}.night" if dark and self.resources.find(f"scenery/{name}.night") else name

    def _classes(self, name: str) -> frozenset[str]:
        return picture_of(self.resources, f"scenery/{name}").classes

    def _lamp_cells(self) -> Iterator[Cell]:
        """Evenly along each stretch of wall that faces the viewer."""
        plan, grid = self._plan, self._plan.grid
        for y in range(-1, grid.height):
            for faces, run in groupby(range(grid.width), lambda x, y=y: plan.has_face(x, y)):  # type: ignore[misc]
                xs = list(run)
                free = [x for x in xs if (x, y) not in self._hangings and (x, y) not in plan.ways_out]
                count = round(len(xs) / _LAMP_EVERY) if faces and free else 0
                for index in range(count):
                    even = xs[0] + (index + 0.5) * len(xs) / count - 0.5
                    yield min((abs(x - even) + 2 * ((x, y + 1) in plan.landmarks), x) for x in free)[1], y

    def _lift(self, cell: Cell, name: str) -> float:
        """How far above the floor the middle of a hanging is."""
        return (1.05 if "lit" in self._classes(name) else 0.92) if self._plan.is_tall(*cell) else 0.42

    def _lights(self) -> Iterator[Lamp]:
        red, green, blue, _ = pygame.Color(self._style.lamplight)
        for (x, y), name in (*self._hangings.items(), *self._plan.landmarks.items()):
            if "lit" in self._classes(name):
                lift = self._lift((x, y), name) if (x, y) in self._hangings else 1.1
                yield Lamp((x + 0.5, y + 1 - lift), 2.5, colour=(red, green, blue))
                yield Lamp((x + 0.5, y + 1.8), 8, flame=False, colour=(red, green, blue))

    def lamps(self) -> list[Lamp]:
        return self._lamps

    def _furniture(self, land: Land, chunk: Cell) -> list[Plant]:
        standing, barred = [], {cell for gate in land.grid.gates for cell in gate.cells}
        for x, y in product(*spans(chunk)):
            if (x, y) in land.landmarks and (middle := land.landmark_x(x, y)) is not None:
                standing.append(Plant(y + 0.95, middle, land.landmarks[x, y], solid=True, rigid=True))
            elif (x, y) not in barred and self._plan.is_doorway(x, y):
                standing.append(Plant(y + 1, x + 0.5, f"{self._area.style}_door.open", rigid=True))
        return standing

    def cutouts(self, camera: Camera, wind: float, gust: float, behind: Behind, dt: float) -> list[Cutout]:
        return self._scenery.cutouts(camera, 0, 0, behind, dt)

    def draw_ground(self, surface: pygame.Surface, camera: Camera, wind: float, seconds: float) -> None:
        seen = camera.chunks()
        if len(self._chunks) > len(seen) + _MOST_CHUNKS:
            self._chunks.clear()
        for at in seen:
            if at not in self._chunks:
                self._chunks[at] = self._paint(at)
            surface.blit(self._chunks[at], camera.pixel(at[0] * CHUNK, at[1] * CHUNK))

    def _paint(self, chunk: Cell) -> pygame.Surface:
        plan, tile = self._plan, self.tile
        image, top = pygame.Surface((CHUNK * tile,) * 2), pygame.Color(self._style.top)
        image.fill(self._style.outside)
        left, north = (at * CHUNK * tile for at in chunk)
        floors, faces = {}, {}
        for x, y in product(*spans(chunk, margin=2)):
            box = pygame.Rect(x * tile - left, y * tile - north, tile, tile)
            if not plan.is_wall(x, y):
                floors[x, y] = box
            elif plan.has_face(x, y):
                height = round(tile * (_TALL if plan.is_tall(x, y) else _LOW))
                faces[x, y] = pygame.Rect(box.x, box.bottom - height, tile, height)
        across, down, line = *(2 * round(tile * part) for part in _TOP), max(1, tile // 24)
        for colour, wide, high in (
            (top.lerp("black", 0.45), across + 2 * line, down + 2 * line),
            (top, across, down),
            (top.lerp("white", 0.25), 4 * line, 4 * line),
            (top.lerp("black", 0.5), 2 * line, 2 * line),
        ):
            for box in (*floors.values(), *faces.values()):
                pygame.draw.rect(image, colour, box.inflate(wide, high))
        for cell, box in floors.items():
            self._lay_floor(image, cell, box)
        for cell, box in faces.items():
            self._raise_face(image, cell, box)
        for cell, name in ((cell, self._hangings[cell]) for cell in faces if cell in self._hangings):
            picture = image_of(
                self.resources, f"scenery/{name}", tile if plan.is_tall(*cell) else tile * 0.66
            )
            middle = faces[cell].centerx, faces[cell].bottom - tile * self._lift(cell, name)
            blit_centred(image, picture, middle)
        self._scenery.settle(image, chunk)
        return image

    def _lay_floor(self, image: pygame.Surface, cell: Cell, box: pygame.Rect) -> None:
        plan, area, tile = self._plan, self._area, self.tile
        ground = plan.floor(*cell)
        name = floor_of(ground, area.style)
        pattern = pattern_of(self.resources, name or area.floor or f"{area.style}_floor", tile)
        _cover(image, box, pattern, (cell[0] * tile, cell[1] * tile))
        hem = max(1, tile // 16)
        edges = (0, tile - hem, tile, hem), (0, 0, hem, tile), (tile - hem, 0, hem, tile), (0, 0, tile, hem)
        for near, edge in zip(beside(cell), edges, strict=True):
            if name and plan.floor(*near) is not ground and not {ground, plan.floor(*near)} <= {*_RUGS}:
                _darken(image, pygame.Rect(edge).move(box.topleft), 190)
        if plan.has_face(cell[0], cell[1] - 1):
            for depth in (0.1, 0.22):
                _darken(image, pygame.Rect(box.topleft, (tile, tile * depth)), 228)
        if plan.is_wall(cell[0] - 1, cell[1]):
            _darken(image, pygame.Rect(box.topleft, (tile * 0.12, tile)), 228)

    def _raise_face(self, image: pygame.Surface, cell: Cell, box: pygame.Rect) -> None:
        tile, walls = self.tile, self._area.walls or f"{self._area.style}_wall"
        pattern = pattern_of(self.resources, walls, tile)
        _cover(image, box, pattern, (cell[0] * tile, -box.height))
        if walls.startswith("#"):
            _darken(image, pygame.Rect(box.x, box.bottom - tile // 6, tile, tile // 6), 170)
        if self._plan.is_north_door(cell):
            opening = pygame.Rect(0, 0, tile * 0.86, tile * 1.36)
            opening.midbottom = box.midbottom
            pygame.draw.rect(image, COLOURS["ink"], opening)


def floor_of(ground: Tile, style: str) -> str | None:
    """The picture or the colour for ground that is not the plain floor."""
    return f"{style}_rug" if ground in _RUGS else _OTHER_FLOORS.get(ground)


def _darken(image: pygame.Surface, box: pygame.Rect, level: int) -> None:
    image.fill((level,) * 3, box.clip(image.get_rect()), pygame.BLEND_RGB_MULT)


def _cover(image: pygame.Surface, box: pygame.Rect, pattern: pygame.Surface, first: tuple[int, int]) -> None:
    """Fill a box with a repeating picture. `first` is the picture's pixel at the box's top left."""
    image.set_clip(box)
    xs = range(box.x - first[0] % pattern.width, box.right, pattern.width)
    ys = range(box.y - first[1] % pattern.height, box.bottom, pattern.height)
    image.fblits([(pattern, corner) for corner in product(xs, ys)])
    image.set_clip(None)


@lru_cache(maxsize=32)
def pattern_of(resources: Resources, name: str, tile: int) -> pygame.Surface:
    """A picture of the scenery's, or a colour, with no gap at its edges."""
    source = None if name.startswith("#") else picture_of(resources, f"scenery/{name}")
    tiles = min(max(source.size) * source.units_a_pixel / UNITS, _LARGEST_PATTERN) if source else 1
    picture = source.fitted(max(8, tiles * tile)) if source else None
    pattern = pygame.Surface(picture.size if picture else (tile, tile))
    pattern.fill(pygame.transform.average_color(picture, consider_alpha=True) if picture else name)
    if picture:
        pattern.blit(picture)
    return pattern
