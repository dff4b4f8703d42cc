"""Caching the picture of a panel between frames."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import FRect

from game.view.ui import look
from game.view.ui.canvas import Canvas

_SHADOW = 20
_STABLE_FRAMES = 8
"""How long a panel must stay the same to be cached, as a copy of something in motion would be wasted."""


class CachedPanel:
    """A panel that is drawn once and then copied for as long as it stays the same."""

    def __init__(self) -> None:
        self._key: object = None
        self._same = 0
        self._rect = FRect()
        self._picture: tuple[Canvas, FRect] | None = None

    def draw(self, canvas: Canvas, key: object, paint: Callable[[Canvas], FRect]) -> FRect:
        """Copy the panel, or `paint` it if `key` changed or it is pointed at. `paint` returns its rect."""
        key = key, canvas.scale, canvas.surface.size, canvas.still, look.current()
        self._same = self._same + 1 if key == self._key else 0
        self._key = key
        if self._same < _STABLE_FRAMES:
            self._picture = None
            self._rect = paint(canvas)
            return self._rect.copy()
        if self._picture is None:
            layer = _scratch(canvas.surface.size)
            layer.fill(0, _pixels(canvas, self._rect))
            sheet = Canvas(layer, canvas.scale)
            sheet.still = canvas.still
            rect = paint(sheet)
            sheet.surface = layer.subsurface(_pixels(canvas, rect)).copy()
            self._picture = sheet, rect
        sheet, rect = self._picture
        if canvas.pointer and rect.collidepoint(canvas.pointer):
            return paint(canvas)
        canvas.surface.blit(sheet.surface, _pixels(canvas, rect))
        canvas.take_hotspots(sheet)
        return rect.copy()


@lru_cache(maxsize=1)
def _scratch(size: tuple[int, int]) -> pygame.Surface:
    """One for all panels, as a new one would cost a large window several frames."""
    return pygame.Surface(size, pygame.SRCALPHA)


def _pixels(canvas: Canvas, rect: FRect) -> pygame.Rect:
    whole = pygame.Rect([canvas.px(length) for length in rect.inflate(2 * _SHADOW, 2 * _SHADOW)])
    return whole.clip(canvas.surface.get_rect())
