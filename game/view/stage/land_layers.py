"""Open land: painted ground, and scenery that is planted on it."""

import pygame

from game.puzzle.jobs import Work
from game.view.stage.camera import Camera, Spot
from game.view.stage.ground import Ground
from game.view.stage.layers import Behind, Layers
from game.view.stage.scenery import Cutout, Scenery
from game.view.stage.weather import draw_ripples


class LandLayers(Layers):
    """The layers of an area outdoors."""

    def _prepare(self) -> None:
        self.scenery = Scenery(self.resources, self.land, self.tile)
        self.ground = Ground(self.land, self.scenery, self.tile)

    def preparing(self, camera: Camera) -> Work[None]:
        yield from self.scenery.preparing(camera)
        yield from self.ground.preparing(camera)

    def draw_ground(self, surface: pygame.Surface, camera: Camera, wind: float, seconds: float) -> None:
        self.ground.draw(surface, camera, wind)
        draw_ripples(surface, camera, self.land, wind)

    def cutouts(self, camera: Camera, wind: float, gust: float, behind: Behind, dt: float) -> list[Cutout]:
        return self.scenery.cutouts(camera, wind, gust, behind, dt)

    def mist_at(self, spot: Spot) -> float:
        return self.land.theme_at(int(spot[0]), int(spot[1])).mist
