"""Drawing the world with fewer pixels than a large window has. Text and panels keep all of theirs."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import numpy as np
import pygame

_FINEST = 1920 * 1080
_COARSEST = 1280 * 720
_BUDGET = 0.011
"""The seconds that the world may take, for a frame to be done in a sixtieth."""
_FRAMES_JUDGED = 90
_STRIP = 16  # rows, which stay in the processor's cache


class Resolution:
    """Chooses how many of the window's pixels, across, make one of the world's."""

    def __init__(self) -> None:
        self.adapts, self.zoom = False, 1
        self._size = (0, 0)
        self._times: list[float] = []
        self._small = pygame.Surface((1, 1))

    @contextmanager
    def reduced(self, window: pygame.Surface) -> Iterator[pygame.Surface]:
        """A surface to draw on, which then fills the window."""
        surface = self._surface_for(window)
        yield surface
        if surface is not window:
            _enlarge(surface, window, self.zoom)

    def _surface_for(self, window: pygame.Surface) -> pygame.Surface:
        if not self.adapts:
            self.zoom, self._size = 1, (0, 0)
            return window
        if window.size != self._size:
            self._size, self._times = window.size, []
            self.zoom = max(1, round(math.sqrt(window.width * window.height / _FINEST) - 0.1))
        size = -(-window.width // self.zoom), -(-window.height // self.zoom)
        if self.zoom > 1 and self._small.size != size:
            self._small = pygame.Surface(size, 0, window)
        return self._small if self.zoom > 1 else window

    def took(self, seconds: float) -> None:
        """Note how long a frame's world took. If that is mostly too long, it gets fewer pixels."""
        if math.prod(self._size) < _COARSEST * (self.zoom + 1) ** 2:
            return
        self._times.append(seconds)
        if len(self._times) == _FRAMES_JUDGED:
            self.zoom += median(self._times) > _BUDGET
            self._times = []


def enlarged(rect: pygame.Rect, zoom: int) -> pygame.Rect:
    return rect if zoom == 1 else pygame.Rect([side * zoom for side in rect])


def _enlarge(small: pygame.Surface, window: pygame.Surface, zoom: int) -> None:
    """Fill the window. It takes half as long as `pygame.transform.scale`."""
    source, target = pygame.surfarray.pixels2d(small).T, pygame.surfarray.pixels2d(window).T
    wide = np.empty((_STRIP, small.width * zoom), source.dtype)
    for top in range(0, small.height, _STRIP):
        rows = source[top : top + _STRIP]
        for offset in range(zoom):
            wide[: len(rows), offset::zoom] = rows
        for offset in range(zoom):
            into = target[top * zoom + offset : (top + _STRIP) * zoom : zoom]
            into[:] = wide[: len(into), : window.width]
