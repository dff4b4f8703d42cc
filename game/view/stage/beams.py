"""Beams of light, such as a lighthouse's."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from game.view.soft_shapes import Rgb
from game.view.stage.camera import Camera, Spot

_COARSE = 6
"""A beam is so soft that it is worked out at this fraction of its size."""
_ROOT, _SPREAD = 0.014, 0.15
"""Its half width at the lamp, and what that grows by, as shares of its length."""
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
    way = pygame.Vector2(length, 0).rotate_rad(angle)
    side = way.rotate(90) * (_ROOT + _SPREAD)
    xs, ys = zip(*(pixel + corner for corner in (pygame.Vector2(), way + side, way - side)), strict=True)
    box = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    box = box.inflate(4 * _ROOT * length, 4 * _ROOT * length).clip(surface.get_rect())
    if min(box.size) >= 2 * _COARSE:
        cone = _cone(box.move(-pixel[0], -pixel[1]), way, colour)
        surface.blit(pygame.transform.smoothscale(cone, box.size), box, None, pygame.BLEND_RGB_ADD)


def _cone(box: pygame.Rect, way: pygame.Vector2, colour: Rgb) -> pygame.Surface:
    """A coarse picture of a box, for a lamp at (0, 0) whose light reaches to `way`."""
    x = np.linspace(box.left, box.right, box.width // _COARSE, dtype=np.float32)[:, None]
    y = np.linspace(box.top, box.bottom, box.height // _COARSE, dtype=np.float32)
    dx, dy = way / way.length_squared()
    along, across = x * dx + y * dy, np.abs(y * dx - x * dy)
    ahead = np.clip(along, 0, 1)
    inside = np.clip(1.3 * (1 - np.hypot(across, along - ahead) / (_ROOT + _SPREAD * ahead)), 0, 1)
    strength = inside * inside * (3 - 2 * inside) * (1 - ahead) * 0.75
    image = pygame.Surface(strength.shape, depth=32)
    pygame.surfarray.blit_array(image, (strength[..., None] * np.array(colour, np.float32)).astype(np.uint8))
    return image
