"""A panel that is drawn once and then copied for as long as it stays the same."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame import FRect

from game.view.ui.canvas import Canvas

_SHADOW = 20
_SETTLING = 8
"""Frames for which it must stay the same, as a copy of something in motion would be wasted."""


class Kept:
    def __init__(self) -> None:
        self._key: object = None
        self._same = 0
        self._picture: tuple[pygame.Surface, FRect] | None = None

    def draw(self, canvas: Canvas, key: object, paint: Callable[[Canvas], FRect]) -> FRect:
        """`key` holds all that the panel shows. `paint` returns its rect, and its hotspots are not kept."""
        key = key, canvas.scale, canvas.surface.size
        self._same = self._same + 1 if key == self._key else 0
        self._key = key
        if self._same < _SETTLING:
            self._picture = None
            return paint(canvas)
        if self._picture is None:
            layer = pygame.Surface(canvas.surface.size, pygame.SRCALPHA)
            rect = paint(Canvas(layer, canvas.scale))
            self._picture = layer.subsurface(_pixels(canvas, rect)).copy(), rect
        image, rect = self._picture
        canvas.surface.blit(image, _pixels(canvas, rect))
        return rect.copy()


def _pixels(canvas: Canvas, rect: FRect) -> pygame.Rect:
    whole = pygame.Rect([canvas.px(length) for length in rect.inflate(2 * _SHADOW, 2 * _SHADOW)])
    return whole.clip(canvas.surface.get_rect())
