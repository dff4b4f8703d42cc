"""A portrait that does not move: a plain picture, or the head and shoulders of a character's sprite."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import itemgetter

import pygame

from game.view.faces.expressions import EXPRESSIONS, Feeling
from game.view.pictures import UNITS, Picture
from game.view.ui import shapes

_FAINTEST = 0.15
Draw = Callable[[int], pygame.Surface]
"""Gives a picture that is to be centred in a square of that side."""


class Likeness:
    """One picture, and any others for expressions, by their names."""

    def __init__(self, usual: Draw, expressions: Mapping[str, Draw] | None = None) -> None:
        self._usual = usual
        self._others = [
            (pygame.Vector3(EXPRESSIONS[it].at), draw) for it, draw in (expressions or {}).items()
        ]

    def image(self, feeling: Feeling, size: int) -> pygame.Surface:
        """Cut to the round frame of a portrait of that size. An expression fits by its direction alone."""
        felt = pygame.Vector3(feeling)
        fits = [(at.normalize().dot(felt), draw) for at, draw in self._others if at]
        best, draw = max(fits, key=itemgetter(0), default=(0, self._usual))
        return _framed(draw if best > max(_FAINTEST, felt.length() / 2) else self._usual, size)


def filling(picture: Picture) -> Draw:
    """Raises BadInputError if it cannot be drawn."""
    picture.fitted(UNITS)
    return lambda side: picture.fitted(side * max(picture.size) / min(picture.size))


def bust(sprite: Callable[[float], pygame.Surface]) -> Draw:
    """The top of an upright figure, or the whole of any other. `sprite` draws it for a size of tile."""

    def draw(side: int) -> pygame.Surface:
        width, height = sprite(UNITS).get_bounding_rect().size
        upright = height > 1.2 * width
        shown = max(0.9 * width, 0.6 * height) if upright else 1.2 * max(width, height)
        image = sprite(UNITS * side / max(1, shown))
        image = image.subsurface(image.get_bounding_rect())
        square = pygame.Surface((side, side), pygame.SRCALPHA)
        square.blit(image, ((side - image.width) / 2, 0.1 * side if upright else (side - image.height) / 2))
        return square

    return draw


@lru_cache(maxsize=32)
def _framed(draw: Draw, size: int) -> pygame.Surface:
    side = max(2, round(0.93 * size))
    framed = pygame.Surface((side, side), pygame.SRCALPHA)
    image = draw(side)
    framed.blit(image, image.get_rect(center=framed.get_rect().center))
    disc = shapes.vector(f'<circle cx="{side / 2}" cy="{side / 2}" r="{side / 2}" fill="#fff"/>', side, side)
    framed.blit(disc, (0, 0), None, pygame.BLEND_RGBA_MIN)
    return framed
