"""A marker over a place in the world, which becomes an arrow at the edge when the place is out of view."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.view.palette import INK, NIGHT, Colour
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.motion import bob
from game.view.ui.shapes import Skin
from game.view.ui.text import CAPTION


def draw_pointer(
    canvas: Canvas, goal: Spot, words: str, colour: Colour, seconds: float, avoid: Sequence[FRect]
) -> None:
    size = (min(220, canvas.measure(words, CAPTION)) + 26, 28)
    rect = placed(size, midbottom=(goal[0], goal[1] - 22)).clamp(canvas.rect.inflate(-64, -64))
    inward = (canvas.rect.centerx - rect.centerx) / 40, (canvas.rect.centery - rect.centery) / 40
    for _ in range(40):
        if rect.inflate(44, 44).collidelist(avoid) < 0:
            break
        rect.move_ip(inward)
    angle = round(math.atan2(goal[1] - rect.centery, goal[0] - rect.centerx), 1)
    x, y = math.cos(angle), math.sin(angle)
    if not canvas.still:
        rect.move_ip(x * bob(seconds), y * bob(seconds))
    reach = min(rect.width / 2 / max(abs(x), 0.01), rect.height / 2 / max(abs(y), 0.01)) + 16
    tip = (rect.centerx + x * reach, rect.centery + y * reach)
    canvas.arrowhead((tip[0] + 3 * x, tip[1] + 3 * y), angle, 16, NIGHT)
    canvas.arrowhead(tip, angle, 11, colour)
    canvas.box(rect, Skin(colour, NIGHT, 14))
    canvas.text(words, rect.center, CAPTION, INK, "center", rect.width - 26)
