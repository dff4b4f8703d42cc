"""A small picture for a page: some things, side by side on a patch of ground."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.pack.terms import Term
from game.rules.apply import new_thing
from game.view.palette import PARCHMENT_EDGE, faded
from game.view.pictures import UNITS
from game.view.sprites import Sprites
from game.view.ui.canvas import Canvas
from game.view.ui.shapes import Skin

_SKY = Skin(faded(PARCHMENT_EDGE, 0.22), PARCHMENT_EDGE, 14)
_GROUND = Skin(faded(PARCHMENT_EDGE, 0.4), None, 14)
_LARGEST, _GAP = 1.7, 14


def draw_vignette(
    canvas: Canvas, sprites: Sprites, show: Sequence[Term], frame: FRect, seconds: float
) -> None:
    """They keep their sizes against each other, and those on the right face those on the left."""
    things = [new_thing(sprites.pack, term.kind, term.kind, term.props) for term in show]
    widths, heights = zip(*(sprites.sprite(thing, UNITS).image.size for thing in things), strict=True)
    zoom = min(
        _LARGEST, (frame.height - 34) / max(heights), (frame.width - 30) / (sum(widths) + _GAP * len(show))
    )
    canvas.box(frame, _SKY)
    canvas.box(FRect(frame.x + 2, frame.bottom - 48, frame.width - 4, 46), _GROUND)
    x = frame.centerx - zoom * (sum(widths) + _GAP * (len(show) - 1)) / 2
    for index, (thing, width) in enumerate(zip(things, widths, strict=True)):
        sprite = sprites.sprite(thing, round(UNITS * zoom * canvas.scale))
        image = sprite.mirrored if 2 * index >= len(show) and "alive" in sprite.classes else sprite.image
        bob = 2 * math.sin(seconds * 2 + index) * ("afloat" in sprite.classes)
        canvas.image(image, (x, frame.bottom - 20 + bob), "bottomleft")
        x += zoom * (width + _GAP)
