"""Beams of light, such as a lighthouse's."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.view.soft_shapes import Rgb
from game.view.stage.camera import Camera, Spot

_COARSE = 8
"""A beam is so soft that it is turned at this fraction of its size."""
_LENGTH, _WIDTH = 160, 48
_LAMPLIGHT = (255, 226, 150)


class Beam(NamedTuple):
    """A cone of light, so many tiles long."""

    spot: Spot
    length: float
    colour: Rgb | None
    aim: Spot | None


def draw_beam(surface: pygame.Surface, camera: Camera, beam: Beam, seconds: float) -> None:
    """One that is not aimed goes round, foreshortened as it points into the picture."""
    (x, y), aim, turn = beam.spot, beam.aim, seconds * 0.8
    dx, dy = (aim[0] - x, aim[1] - y) if aim else (math.cos(turn), 0.55 * math.sin(turn))
    length = beam.length * camera.tile * (1 if aim else math.hypot(dx, dy))
    pixel, angle, colour = camera.pixel(x, y), math.atan2(dy, dx), beam.colour or _LAMPLIGHT
    if length < 2 * _COARSE:
        return
    small = pygame.transform.rotozoom(_cone(colour), -math.degrees(angle), length / _COARSE / _LENGTH)
    box = pygame.Rect((0, 0), (small.width * _COARSE, small.height * _COARSE))
    box.center = (
        round(pixel[0] + math.cos(angle) * length / 2),
        round(pixel[1] + math.sin(angle) * length / 2),
    )
    if box.colliderect(surface.get_rect()):
        half = pygame.transform.smoothscale_by(small, _COARSE // 2)
        surface.blit(pygame.transform.scale(half, box.size), box, None, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=4)
def _cone(colour: Rgb) -> pygame.Surface:
    along, across = np.linspace(0, 1, _LENGTH)[:, None], np.linspace(-1, 1, _WIDTH)
    strength = np.clip(1.6 * (1 - np.abs(across) / (0.07 + 0.9 * along)), 0, 1) * (1 - along) ** 0.8 * 0.7
    image = pygame.Surface((_LENGTH, _WIDTH), depth=32)
    pygame.surfarray.blit_array(image, (strength[..., None] * colour).astype(np.uint8))
    return image
