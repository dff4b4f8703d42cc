"""The lamplighter's child, posed like a paper puppet: a body, two boots and a swinging lantern."""

from __future__ import annotations

import math
from functools import lru_cache

import pygame

from game.view.pictures import UNITS, bundled

STRIDE_FRAMES = 8

_WIDTH, _HEIGHT = 76, 80
_HANDS = {"down": (18, 50), "up": (-18, 49), "side": (18, 48)}
"""Where the lantern hangs from in each drawing: right of its middle, and down from its top."""


@lru_cache(maxsize=128)
def child(facing: str, tile: float, stride: int | None = None) -> pygame.Surface:
    """Facing up, down, left or right; at that frame of a walk, or standing."""
    if facing == "left":
        return pygame.transform.flip(child("right", tile, stride), True, False)
    view = "side" if facing == "right" else facing
    unit = tile / UNITS
    swing = 0.0 if stride is None else math.sin(math.tau * stride / STRIDE_FRAMES)
    top = 4 - 3 * abs(swing)
    image = pygame.Surface((round(_WIDTH * unit), round(_HEIGHT * unit)), pygame.SRCALPHA)

    def hang(part: pygame.Surface, x: float, y: float) -> None:
        image.blit(part, part.get_rect(midtop=(round((_WIDTH / 2 + x) * unit), round(y * unit))))

    for side in (-1, 1):
        x = side * (2 + 8 * swing) - 1 if view == "side" else side * 6
        hang(bundled("player/boot", tile), x, 67 - 4 * max(0.0, side * swing))
    hang(bundled(f"player/{view}", tile), 0, top)
    hand_x, hand_y = _HANDS[view]
    lantern = pygame.transform.rotozoom(bundled("player/lantern", tile), 12 * swing, 1)
    hang(lantern, hand_x + math.copysign(2, hand_x) + 2 * swing, top + hand_y - 2)
    return image


def flame(facing: str) -> tuple[float, float]:
    """Where the lantern's flame is, in tiles from the child's feet."""
    return (-20 if facing in ("left", "up") else 20) / UNITS, -12 / UNITS
