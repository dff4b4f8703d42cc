"""A marker over a place in the world, which becomes an arrow at the edge when the place is out of view."""

import math
from collections.abc import Sequence
from itertools import product

from pygame import FRect

from game.view.palette import NIGHT, ON_GOLD, Colour
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.motion import bob
from game.view.ui.shapes import Skin
from game.view.ui.text import CAPTION

_ASIDE = sorted(product(range(-8, 9), repeat=2), key=lambda step: math.hypot(*step))
"""The places to try, the nearest first, in steps of `_STEP`."""
_STEP = 44


def draw_pointer(
    canvas: Canvas, goal: Spot, words: str, colour: Colour, seconds: float, avoid: Sequence[FRect]
) -> FRect:
    size, room = (min(220, canvas.measure(words, CAPTION)) + 26, 28), canvas.rect.inflate(-64, -64)
    rect = placed(size, midbottom=(goal[0], goal[1] - 22)).clamp(room)
    tried = (rect.move(x * _STEP, y * _STEP).clamp(room) for x, y in _ASIDE)
    rect = next((it for it in tried if it.inflate(24, 36).collidelist(avoid) < 0), rect)
    angle = round(math.atan2(goal[1] - rect.centery, goal[0] - rect.centerx), 1)
    x, y = math.cos(angle), math.sin(angle)
    if not canvas.still:
        rect.move_ip(x * bob(seconds), y * bob(seconds))
    reach = min(rect.width / 2 / max(abs(x), 0.01), rect.height / 2 / max(abs(y), 0.01)) + 16
    tip = (rect.centerx + x * reach, rect.centery + y * reach)
    canvas.arrowhead((tip[0] + 3 * x, tip[1] + 3 * y), angle, 16, NIGHT)
    canvas.arrowhead(tip, angle, 11, colour)
    canvas.box(rect, Skin(colour, NIGHT, 14))
    canvas.text(words, rect.center, CAPTION, ON_GOLD, "center", rect.width - 26)
    return rect
