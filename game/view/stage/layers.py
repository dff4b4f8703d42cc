"""What every kind of map offers the stage: open land, rooms, or a map from Tiled."""

from collections.abc import Container, Sequence
from copy import copy

import pygame

from game.pack.model import Area, Pack
from game.pack.resources import Resources
from game.puzzle.jobs import Work
from game.view.stage.barriers import Barriers
from game.view.stage.camera import Camera, Spot
from game.view.stage.exit_gate import ExitGate
from game.view.stage.land import CHUNK, Land
from game.view.stage.light import Lamp
from game.view.stage.scenery import Cutout
from game.world.grid import Cell, Grid

Behind = Sequence[tuple[float, pygame.Rect]]
"""The depth and the box of each thing that scenery must not hide."""


class Layers:
    """An area's map at one zoom: everything on the stage but the actors and the weather."""

    def __init__(
        self,
        resources: Resources,
        pack: Pack,
        area: Area,
        land: Land,
        tile: int,
        open_exits: Container[Cell] = (),
        opened: Container[int] = (),
    ) -> None:
        self.resources, self.tile, self.land, self.area = resources, tile, land, area.id
        self._pack, self._area = pack, area
        self.gates = [ExitGate(resources, land, cell, cell in open_exits, area) for cell in land.grid.exits]
        self.barriers = Barriers(resources, land.grid, opened, arches=not area.indoors)
        self.bounds: Grid | None = land.grid
        """The map that the camera keeps to, if any."""
        self._prepare()

    def _prepare(self) -> None:
        """Make whatever this kind of map is drawn with."""

    def suits(self, pack: Pack, area: Area, grid: Grid, tile: int) -> bool:
        """Whether these layers can go on being used, with nothing painted again."""
        if (self.tile, self.area, self.land.grid) != (tile, area.id, grid):
            return False
        if pack is not self._pack and _look(pack, area) != _look(self._pack, self._area):
            return False
        self._pack = pack
        return True

    def preparing(self, camera: Camera) -> Work[None]:
        """Paint what the camera sees, a little at a time."""
        surface, glimpse = pygame.Surface((1, 1)), copy(camera)
        glimpse.size = surface.size
        for x, y in camera.chunks():
            glimpse.corner = x * CHUNK * camera.tile, y * CHUNK * camera.tile
            self.draw_ground(surface, glimpse, 0, 0)
            yield 1

    def draw_ground(self, surface: pygame.Surface, camera: Camera, wind: float, seconds: float) -> None:
        """`wind` is a clock that runs faster with arousal."""

    def cutouts(self, camera: Camera, wind: float, gust: float, behind: Behind, dt: float) -> list[Cutout]:
        return []

    def draw_above(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        """Draw what lies over the figures."""

    def lamps(self) -> list[Lamp]:
        return []

    def mist_at(self, spot: Spot) -> float:
        return 0


def _look(pack: Pack, area: Area) -> object:
    of_rooms = area.indoors, area.style, area.floor, area.walls, area.sky
    return pack.biomes, area.scenery, area.exit_barrier, area.tiled, of_rooms
