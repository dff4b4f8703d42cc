"""Drawing what is planted: swaying in the wind, and thinning to show whoever is behind."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.pack.biomes import pictures
from game.pack.resources import Resources
from game.puzzle.jobs import Work
from game.view import soft_shapes
from game.view.pictures import image_of, picture_of
from game.view.stage.camera import Camera, eased
from game.view.stage.land import CHUNK, Land
from game.view.stage.planting import Plant, plants
from game.world.grid import Cell

Cutout = tuple[float, pygame.Surface, tuple[int, int]]
"""Something that stands: the y of its feet to sort by, its picture, and its top left pixel."""

SEE_THROUGH = 0.35

_FLAT = {"pebbles", "shell", "starfish", "blades", "dew", "clover", "litter", "grit", "ridges", "cinders"}
_FLAT |= {"scorch"}
_RIGID = {"rock", "boulders", "chalk", "crag", "snag", "mushrooms", "glowcaps", "lily"}
_RIGID |= {"basalt", "snow_rock", "snow_bush", "thorns", "burnt_tree", "menhir", "pillar", "stump", "logs"}
_LEANS = 3
"""Pictures on each side of upright."""
_PHASES = 24
_NEAR = 3.5  # tiles beyond the screen from which a plant may show


@dataclass(slots=True)
class _Standing:
    plant: Plant
    box: pygame.Rect
    """In the world's pixels."""
    leans: dict[int, pygame.Surface]
    phase: int
    """Its place in a gust; the last phase is for what never moves."""
    alpha: float = 1


class Scenery:
    """The trees, rocks and flowers near the camera, planted a chunk at a time."""

    def __init__(
        self,
        resources: Resources,
        land: Land,
        tile: int,
        planter: Callable[[Land, Cell], list[Plant]] = plants,
    ) -> None:
        self._planter = planter
        self._resources, self._land, self._tile = resources, land, tile
        self._chunks: dict[Cell, list[_Standing]] = {}
        self._near_chunks: list[Cell] = []
        self._near: list[_Standing] = []
        self._boxes: list[pygame.Rect] = []
        self._in_view: tuple[object, list[tuple[int, _Standing, tuple[int, int]]]] = None, []
        """A view, and the index and pixel of each plant in it."""

    def settle(self, image: pygame.Surface, chunk: Cell) -> None:
        """Paint into a chunk of ground the shadows that fall on it and the things that lie flat."""
        left, top = (at * CHUNK * self._tile for at in chunk)
        for near in ((chunk[0] + dx, chunk[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            for standing in self._in(near):
                box = standing.box.move(-left, -top)
                if standing.plant.name in _FLAT:
                    image.blit(standing.leans[0], box)
                elif standing.plant.solid:
                    centre = box.centerx + box.width * 0.08, box.bottom - self._tile * 0.12
                    soft_shapes.blit_centred(image, soft_shapes.shadow(round(box.width * 1.05)), centre)

    def cutouts(
        self, camera: Camera, wind: float, gust: float, behind: Sequence[tuple[float, pygame.Rect]], dt: float
    ) -> list[Cutout]:
        """What stands in view. `wind` is a clock, `gust` is up to 1, and `behind` is what must show."""
        self._gather(camera.chunks(_NEAR))
        left, top = camera.corner
        hiding = {index for y, box in behind for index in self._hiding(y, box.move(left, top))}
        leans = [
            round(math.sin(wind + math.tau * phase / _PHASES) * _LEANS * gust) for phase in range(_PHASES)
        ]
        leans.append(0)
        may_draw = True  # one new picture a frame; until then a plant stays upright
        cutouts = []
        if self._in_view[0] != (view := (camera.corner, camera.size)):
            boxes = ((at, self._boxes[at]) for at in pygame.Rect(*view).collidelistall(self._boxes))
            self._in_view = view, [(at, self._near[at], (box.x - left, box.y - top)) for at, box in boxes]
        for index, standing, corner in self._in_view[1]:
            plant, lean = standing.plant, leans[standing.phase]
            if (image := standing.leans.get(lean)) is None:
                image = standing.leans[0]
                if may_draw:
                    size, may_draw = plant.size * self._tile, False
                    image = standing.leans[lean] = _leaning(self._resources, plant.name, size, lean)
            if index in hiding or standing.alpha < 0.97:
                standing.alpha = eased(standing.alpha, SEE_THROUGH if index in hiding else 1, 9, dt)
                image = _thinned(
                    self._resources, plant.name, plant.size * self._tile, round(standing.alpha * 12)
                )
            cutouts.append((plant.y, image, corner))
        return cutouts

    def preparing(self, camera: Camera) -> Work[None]:
        for chunk in camera.chunks(_NEAR):
            self._in(chunk)
            yield 1

    def forget(self, stale: Callable[[Cell], bool]) -> None:
        self._chunks = {at: chunk for at, chunk in self._chunks.items() if not stale(at)}
        self._near_chunks = []

    def _gather(self, chunks: list[Cell]) -> None:
        if chunks != self._near_chunks:
            self._near_chunks, self._in_view = chunks, (None, [])
            self._near = [
                each for chunk in chunks for each in self._in(chunk) if each.plant.name not in _FLAT
            ]
            self._boxes = [each.box for each in self._near]

    def _hiding(self, y: float, box: pygame.Rect) -> Iterator[int]:
        for index in box.collidelistall(self._boxes):
            standing = self._near[index]
            tall = standing.box.height > self._tile * 1.2
            if tall and standing.plant.y > y and standing.box.scale_by(0.75, 0.85).colliderect(box):
                yield index

    def _in(self, chunk: Cell) -> list[_Standing]:
        if chunk not in self._chunks:
            self._chunks[chunk] = [self._stood(plant) for plant in self._planter(self._land, chunk)]
        return self._chunks[chunk]

    def _stood(self, plant: Plant) -> _Standing:
        leans = _leans(self._resources, plant.name, plant.size * self._tile)
        box = leans[0].get_rect(midbottom=(round(plant.x * self._tile), round(plant.y * self._tile)))
        # The phase falls towards the east, so that gusts are seen to cross the land.
        rigid = plant.rigid or plant.name in _RIGID or not _sways(self._resources, plant.name)
        phase = _PHASES if rigid else round(plant.y * 7 % 5 - plant.x * 1.7) % _PHASES
        return _Standing(plant, box, leans, phase)


def _sways(resources: Resources, name: str) -> bool:
    picture = picture_of(resources, f"scenery/{name}")
    return not resources.is_own(picture.path) or "sways" in picture.classes or name in pictures()


@lru_cache(maxsize=256)
def _leans(resources: Resources, name: str, tile: float) -> dict[int, pygame.Surface]:
    """The pictures of a plant so far, shared by all of its kind and size."""
    return {0: _leaning(resources, name, tile, 0)}


def _leaning(resources: Resources, name: str, tile: float, lean: int) -> pygame.Surface:
    image = picture_of(resources, f"scenery/{name}").leaning(lean * 0.8).scaled(tile)
    image.set_alpha(255, pygame.RLEACCEL)
    return image


@lru_cache(maxsize=96)
def _thinned(resources: Resources, name: str, tile: float, twelfths: int) -> pygame.Surface:
    return soft_shapes.faded(image_of(resources, f"scenery/{name}", tile), twelfths / 12)
