"""Drawing what is planted: swaying in the wind, and thinning to show whoever is behind."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.files import ASSETS
from game.view import soft
from game.view.pictures import Picture, bundled
from game.view.stage.camera import Camera, eased
from game.view.stage.land import CHUNK, Land
from game.view.stage.planting import Plant, plants
from game.world.grid import Cell

Cutout = tuple[float, pygame.Surface, tuple[int, int]]
"""Something that stands: the y of its feet to sort by, its picture, and its top left pixel."""

SEE_THROUGH = 0.35

_FLAT = frozenset({"pebbles", "shell", "starfish"})
_RIGID = _FLAT | {"rock", "boulders", "chalk", "crag", "snag", "mushrooms", "glowcaps", "lily"}
_LEANS = 3
"""Pictures on each side of upright."""
_NEW_LEANS_A_FRAME = 1


@dataclass(slots=True)
class _Standing:
    plant: Plant
    box: pygame.Rect
    """In the world's pixels."""
    leans: dict[int, pygame.Surface]
    sways: bool
    phase: float
    alpha: float = 1


class Scenery:
    def __init__(self, land: Land, tile: int) -> None:
        self._land, self._tile = land, tile
        self._chunks: dict[Cell, list[_Standing]] = {}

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
                    soft.blit_centred(image, soft.shadow(round(box.width * 1.05)), centre)

    def cutouts(
        self, camera: Camera, wind: float, gust: float, behind: Sequence[tuple[float, pygame.Rect]], dt: float
    ) -> list[Cutout]:
        """`wind` is a clock, `gust` a strength up to 1, and `behind` the y and pixels of what must show."""
        view = pygame.Rect(camera.corner, camera.size)
        left, top = camera.corner
        depths = [y for y, _ in behind]
        boxes = [box.move(left, top) for _, box in behind]
        budget = _NEW_LEANS_A_FRAME
        cutouts = []
        for standing in (each for chunk in camera.chunks(2.5) for each in self._in(chunk)):
            plant, box = standing.plant, standing.box
            if not view.colliderect(box) or plant.name in _FLAT:
                continue
            lean = round(math.sin(wind + standing.phase) * _LEANS * gust) if standing.sways else 0
            if lean not in standing.leans and budget:
                budget -= 1
                standing.leans[lean] = _leaning(plant.name, plant.size * self._tile, lean)
            image = standing.leans.get(lean) or standing.leans[0]
            if box.height > self._tile * 1.2:
                crown = box.inflate(-box.width // 4, -box.height // 6)
                hides = any(depths[index] < plant.y for index in crown.collidelistall(boxes))
                standing.alpha = eased(standing.alpha, SEE_THROUGH if hides else 1, 9, dt)
                if standing.alpha < 0.97:
                    image = _thinned(plant.name, plant.size * self._tile, round(standing.alpha * 12))
            cutouts.append((plant.y, image, (box.x - left, box.y - top)))
        return cutouts

    def _in(self, chunk: Cell) -> list[_Standing]:
        if chunk not in self._chunks:
            self._chunks[chunk] = [self._stood(plant) for plant in plants(self._land, chunk)]
        return self._chunks[chunk]

    def _stood(self, plant: Plant) -> _Standing:
        leans = _leans(plant.name, plant.size * self._tile)
        box = leans[0].get_rect(midbottom=(round(plant.x * self._tile), round(plant.y * self._tile)))
        # The phase falls towards the east, so that gusts are seen to cross the land.
        return _Standing(plant, box, leans, plant.name not in _RIGID, plant.y * 0.9 % 1.3 - plant.x * 0.45)


@lru_cache(maxsize=64)
def _leans(name: str, tile: float) -> dict[int, pygame.Surface]:
    """The pictures of a plant so far, shared by all of its kind and size."""
    return {0: _leaning(name, tile, 0)}


def _leaning(name: str, tile: float, lean: int) -> pygame.Surface:
    height = bundled(f"scenery/{name}", tile).height / tile
    # Each step moves the tip by most of a pixel, whatever the height.
    image = Picture(ASSETS / "scenery" / f"{name}.svg").leaning(lean * 0.7 / height).scaled(tile)
    image.set_alpha(255, pygame.RLEACCEL)
    return image


@lru_cache(maxsize=96)
def _thinned(name: str, tile: float, twelfths: int) -> pygame.Surface:
    return soft.faded(bundled(f"scenery/{name}", tile), twelfths / 12)
