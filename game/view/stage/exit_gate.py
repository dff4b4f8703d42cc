"""The exit: a door, or a gate or other barrier between two lamps that light when it opens."""

import math

import pygame

from game.pack.biomes import NO_BARRIER
from game.pack.model import Area
from game.pack.resources import Resources
from game.view.pictures import find_picture, image_of
from game.view.soft_shapes import blit_centred, faded, shadow
from game.view.stage.camera import Camera, Spot, eased
from game.view.stage.land import Land
from game.view.stage.light import Lamp
from game.view.stage.scenery import Cutout
from game.view.staging.poses import turned
from game.view.staging.tableau import Puppet
from game.world.grid import Cell

_LAMP_HEIGHT = 1.02
_AT_HAND = 2.2


class ExitGate:
    """Draws one of an area's exits, and opens it."""

    def __init__(self, resources: Resources, land: Land, cell: Cell, is_open: bool, area: Area) -> None:
        self._resources = resources
        self.barrier = area.exit_barrier or (f"{area.style}_door" if area.indoors else None)
        self.cell, self._way = cell, land.ways_out[cell]
        self.spot: Spot = cell[0] + 0.5, cell[1] + 0.5
        x, y = self.spot
        # Across an east-west way the gate stands at a slant, or only its edge would show.
        sideways = self._way[0] != 0
        self._posts: tuple[Spot, ...] = (
            ((x - 0.4, y - 0.42), (x + 0.4, y + 0.8))
            if sideways
            else ((x - 0.76, y + 0.35), (x + 0.76, y + 0.35))
        )
        if area.indoors or (area.exit_barrier and (area.tiled or area.exit_barrier == NO_BARRIER)):
            self._posts = ()
        if sideways and find_picture(resources, f"scenery/{self.barrier}.side"):
            self.barrier = f"{self.barrier}.side"
        self._opens = find_picture(resources, f"scenery/{self.barrier}.open") is not None
        """Whether the barrier has a picture for being open. One without fades as the player comes."""
        self._sill = 0.5 if area.indoors or area.tiled else 0.85
        self._leaf, self._foot = ("gate.side", y + 0.72) if sideways else ("gate", y + 0.3)
        self._open = float(is_open)
        self._parted = 0.0
        self._puppet: Puppet | None = None
        self._marked = True

    def update(
        self, is_open: bool, player: Spot, dt: float, puppet: Puppet | None = None, marked: bool = True
    ) -> None:
        """A gate swings at once. Another barrier gives way as the player comes, unless cues see to it."""
        self._puppet, self._marked = puppet, marked
        self._open = eased(self._open, is_open, 6, dt)
        self._parted = eased(
            self._parted, is_open and not puppet and math.dist(player, self.spot) < _AT_HAND, 8, dt
        )

    def _image(self, name: str, camera: Camera) -> pygame.Surface:
        return image_of(self._resources, f"scenery/{name}", camera.tile)

    @property
    def _lit(self) -> bool:
        return self._open >= 0.5 and self._resources.theme.exit_lamps

    def lamps(self) -> list[Lamp]:
        if not (self._lit and self._posts):
            return [Lamp(self.spot, 4, flame=False)]
        return [Lamp((x, y - _LAMP_HEIGHT), 4.5) for x, y in self._posts]

    def draw_ground(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        for x, y in self._posts:
            blit_centred(surface, shadow(camera.tile * 3 // 4), camera.pixel(x + 0.08, y - 0.06))
        if self._open < 0.5 or not self._marked:
            return
        dx, dy = self._way
        arrow = pygame.transform.rotate(
            self._image("arrow", camera), round(math.degrees(math.atan2(-dy, dx)))
        )
        for index in range(3):
            age = (seconds * 0.45 + index / 3) % 1
            pixel = camera.pixel(self.spot[0] + dx * (age * 2 - 1.3), self.spot[1] + dy * (age * 2 - 1.3))
            blit_centred(surface, faded(arrow, math.sin(age * math.pi)), pixel)

    def cutouts(self, camera: Camera) -> list[Cutout]:
        post = self._image("post.lit" if self._lit else "post", camera)
        cutouts = [(y, post, post.get_rect(midbottom=camera.pixel(x, y)).topleft) for x, y in self._posts]
        if self.barrier == NO_BARRIER:
            return cutouts
        if self.barrier:
            puppet = self._puppet or Puppet()
            x, y = (
                (puppet.spot[0], puppet.spot[1] + 0.6)
                if puppet.spot
                else (self.spot[0], self.spot[1] + self._sill)
            )
            foot = camera.pixel(x + 0.1 * puppet.shake * math.sin(puppet.shake * 30), y - puppet.height)
            name = f"{self.barrier}.open" if self._opens and self._open >= 0.5 else self.barrier
            image, box = turned(self._image(name, camera), foot, puppet.tilt, 0)
            shown = puppet.alpha * (1 if self._opens else 1 - self._parted)
            cutouts.append((y, faded(image, shown), box.topleft))
        elif self._open < 0.95:
            leaf = self._image(self._leaf, camera)
            corner = leaf.get_rect(midbottom=camera.pixel(self.spot[0], self._foot)).topleft
            swung = pygame.transform.smoothscale_by(leaf, (1 - self._open, 1)) if self._open > 0.01 else leaf
            cutouts.append((self.spot[1], swung, corner))
        return cutouts
