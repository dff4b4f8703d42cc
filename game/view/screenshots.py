"""Screenshots of a run, for `--shots`."""

import io
import re
from pathlib import Path

import pygame

from game.files import write_atomically

_SETTLE = 0.95
"""Seconds for the text to appear and the dot to arrive."""


class Screenshots:
    """Saves a numbered picture shortly after each request. With no folder it does nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._names: list[str] = []
        self._wait = 0.0
        self._count = 0

    @property
    def pending(self) -> bool:
        return bool(self._names)

    @property
    def due(self) -> bool:
        return self.pending and self._wait <= 0

    def ask(self, area: str, moment: str) -> None:
        if self._folder:
            self._count += 1
            name = re.sub(r"[^\w-]", "_", f"{area[:24]}-{moment[:24]}")
            self._names.append(f"{self._count:03}-{name}.png")
            self._wait = _SETTLE

    def update(self, dt: float) -> None:
        self._wait -= dt

    def take(self, surface: pygame.Surface) -> None:
        if self._folder and self.due:
            picture = io.BytesIO()
            pygame.image.save(surface, picture, "shot.png")
            while self._names:
                write_atomically(self._folder / self._names.pop(), picture.getvalue())
