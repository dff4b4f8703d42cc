"""Soft shapes, drawn once for each size: shadows, glows, rings and stars."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.pictures import COLOURS

Rgb = tuple[int, int, int]

_DETAIL = 96


def rgb(name: str) -> Rgb:
    colour = COLOURS[name]
    return colour.r, colour.g, colour.b


def blit_centred(
    surface: pygame.Surface, image: pygame.Surface, pixel: tuple[float, float], flags: int = 0
) -> None:
    surface.blit(image, (round(pixel[0] - image.width / 2), round(pixel[1] - image.height / 2)), None, flags)


def faded(image: pygame.Surface, alpha: float) -> pygame.Surface:
    if alpha >= 1:
        return image
    ghost = image.copy()
    ghost.fill((255, 255, 255, round(255 * max(0.0, alpha))), None, pygame.BLEND_RGBA_MULT)
    return ghost


@lru_cache(maxsize=128)
def shadow(width: int) -> pygame.Surface:
    return _tinted(rgb("night"), 0.34 * np.clip((1 - _radii()) * 4, 0, 1), (width, round(width * 0.42)))


@lru_cache(maxsize=32)
def pool(colour: Rgb, width: int, height: int, strength: float) -> pygame.Surface:
    """Light on the ground, to blend into a light map."""
    inward = np.clip((1 - _radii()) * 1.25, 0, 1)
    return _tinted(colour, strength * inward**2 * (3 - 2 * inward), (width, height))


def haze(colour: Rgb, size: tuple[int, int], strength: float) -> pygame.Surface:
    """Clear in the middle, and of that strength all round its edge."""
    outward = np.clip((_radii() - 0.3) / 0.65, 0, 1)
    return _tinted(colour, strength * outward**2 * (3 - 2 * outward), size)


@lru_cache(maxsize=64)
def glow(colour: Rgb, width: int, height: int) -> pygame.Surface:
    """Light in the air, to blit additively."""
    falloff = np.clip(1 - _radii(), 0, 1) ** 2
    image = pygame.Surface((_DETAIL, _DETAIL))
    pygame.surfarray.blit_array(image, (falloff[..., None] * colour).round().astype(np.uint8))
    return pygame.transform.smoothscale(image, (max(1, width), max(1, height)))


@lru_cache(maxsize=256)
def ring(colour: Rgb, width: int) -> pygame.Surface:
    """A circle lying on the ground."""
    radii = _radii()
    line = np.clip(1.5 - np.abs(radii - 0.88) / 0.045, 0, 1)
    return _tinted(colour, np.maximum(line, 0.3 * radii**2 * (radii < 0.88)), (width, width // 2))


@lru_cache(maxsize=256)
def blob(colour: Rgb, width: int) -> pygame.Surface:
    return _tinted(colour, 0.8 * np.clip((1 - _radii()) * 3, 0, 1), (width, width))


@lru_cache(maxsize=256)
def star(colour: Rgb, width: int) -> pygame.Surface:
    image = pygame.Surface((64, 64), pygame.SRCALPHA)
    image.fill((*colour, 0))
    reaches = [(9 if point % 2 else 32, point * math.tau / 8) for point in range(8)]
    corners = [(32 + far * math.cos(angle), 32 + far * math.sin(angle)) for far, angle in reaches]
    pygame.draw.polygon(image, colour, corners)
    return pygame.transform.smoothscale(image, (max(1, width),) * 2)


@lru_cache(maxsize=1)
def _radii() -> NDArray[np.float64]:
    across = np.linspace(-1, 1, _DETAIL)
    return np.hypot(across[:, None], across)


def _tinted(colour: Rgb, alpha: NDArray[np.float64], size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface((_DETAIL, _DETAIL), pygame.SRCALPHA)
    image.fill(colour)
    pygame.surfarray.pixels_alpha(image)[:] = (alpha * 255).astype(np.uint8)
    return pygame.transform.smoothscale(image, (max(1, size[0]), max(1, size[1])))
