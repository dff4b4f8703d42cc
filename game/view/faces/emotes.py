"""The small pictures beside a head. Each has a shape of its own, so none depends on colour."""

from functools import lru_cache

import pygame

from game.pack.resources import LIBRARY, Resources
from game.view.pictures import picture_of

SIGNS = frozenset(path.stem for path in LIBRARY.files("faces/signs"))
"""The library's: those of expressions, and one for each built-in goal that has any."""


@lru_cache(maxsize=128)
def sign_image(resources: Resources, name: str, pixels: int) -> pygame.Surface:
    return picture_of(resources, f"faces/signs/{name}").fitted(max(4, pixels))
