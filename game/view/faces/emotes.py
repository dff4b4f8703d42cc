"""The small pictures beside a head. Each has a shape of its own, so none depends on colour."""

from __future__ import annotations

from functools import lru_cache

import pygame

from game.files import ASSETS
from game.view.pictures import Picture

SIGNS = {path.stem: path for path in sorted((ASSETS / "faces/signs").glob("*.svg"))}
"""Those of expressions, and one for each built-in goal that has any."""


@lru_cache(maxsize=128)
def sign_image(name: str, pixels: int) -> pygame.Surface:
    return Picture(SIGNS[name]).fitted(max(4, pixels))
