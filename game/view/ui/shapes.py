"""Antialiased shapes, in pixels, each drawn once and cached."""

import io
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view.palette import Colour

Field = NDArray[np.float64]


class Skin(NamedTuple):
    """How a rounded box looks."""

    fill: Colour
    edge: Colour | None = None
    radius: float = 14
    shadow: float = 0


@lru_cache(maxsize=128)
def paint(attribute: str, colour: Colour | None) -> str:
    """An SVG `fill` or `stroke` attribute."""
    if colour is None:
        return f'{attribute}="none"'
    red, green, blue, alpha = pygame.Color(colour)
    return f'{attribute}="#{red:02x}{green:02x}{blue:02x}" {attribute}-opacity="{alpha / 255:.2f}"'


@lru_cache(maxsize=512)
def vector(body: str, width: int, height: int) -> pygame.Surface:
    """SVG elements, with round ends and corners, on a clear surface."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "shape.svg").convert_alpha()


def from_fields(colour: Field, alpha: Field) -> pygame.Surface:
    """A surface from colours in 0..255 and coverage in 0..1, both indexed by x, then y."""
    surface = pygame.Surface(alpha.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[...] = colour.round()
    pygame.surfarray.pixels_alpha(surface)[...] = (alpha * 255).round()
    return surface


def outside(side: int, margin: int, radius: float, drop: float = 0) -> Field:
    """How far each pixel of a square lies outside a rounded square set `margin` in from its border."""
    line = np.arange(side) - (side - 1) / 2
    core = side / 2 - margin - radius
    x, y = np.abs(line)[:, None] - core, np.abs(line - drop)[None, :] - core
    distance: Field = np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0) - radius
    return distance


@lru_cache(maxsize=64)
def _smallest_box(skin: Skin, radius: int, margin: int, line: float) -> pygame.Surface:
    side = 2 * (radius + margin + margin // 3) + 1
    distance = outside(side, margin, radius)
    cover = np.clip(0.5 - distance, 0, 1)
    rim = np.clip(distance + line + 0.5, 0, 1)[..., None]
    fill, edge = (np.array(pygame.Color(colour), float) for colour in (skin.fill, skin.edge or skin.fill))
    body = fill * (1 - rim) + edge * rim
    alpha = cover * body[..., 3] / 255
    shade = np.zeros_like(alpha)
    if margin:
        shade = 0.4 * np.clip(1 - outside(side, margin, radius, margin / 4) / (margin * 0.75), 0, 1) ** 2
    total = alpha + shade * (1 - cover)
    return from_fields(body[..., :3] * (alpha / np.maximum(total, 1e-6))[..., None], total)


@lru_cache(maxsize=96)
def box(width: int, height: int, skin: Skin, scale: float) -> pygame.Surface:
    """A rounded box, centred in room for its shadow: the smallest such box with its middle stretched."""
    margin = round(skin.shadow * scale)
    radius = max(0, min(round(skin.radius * scale), min(width, height) // 2 - margin // 3))
    small = _smallest_box(skin, radius, margin, max(1.0, 1.3 * scale))
    corner = small.get_width() // 2
    whole = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)

    def slices(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(0, length - 2 * corner)
        return [
            (0, corner, 0, corner),
            (corner, 1, corner, middle),
            (corner + 1, corner, corner + middle, corner),
        ]

    for x, across, to_x, to_across in slices(whole.get_width()):
        for y, down, to_y, to_down in slices(whole.get_height()):
            piece = pygame.transform.scale(small.subsurface(x, y, across, down), (to_across, to_down))
            whole.blit(piece, (to_x, to_y), special_flags=pygame.BLEND_RGBA_MAX)
    return whole


@lru_cache(maxsize=32)
def glow(radius: int, colour: Colour) -> pygame.Surface:
    line = np.linspace(-1, 1, 2 * radius + 1)
    strength = np.clip(1 - np.hypot(line[:, None], line[None, :]), 0, 1) ** 2
    return from_fields(np.array(colour[:3], float), strength * pygame.Color(colour).a / 255)


@lru_cache(maxsize=4)
def veil(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour)
    return surface
