"""Drawing Russell's plane: a background labelled with emotions, and the marks that go on it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect

from game.affect.plane import NEUTRAL, UNIT, Point
from game.view.palette import CREAM, GOLD, LILAC, MIST, NIGHT, SKY, Colour, faded, themed
from game.view.ui import look, shapes
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.text import WHISPER, Style


class Stroke(NamedTuple):
    """A kind of line. Each has its own dashes, so that colour is never the only difference."""

    colour: Colour
    dash: float = 0
    width: float = 2

    def faded(self, alpha: float) -> Stroke:
        return self._replace(colour=faded(self.colour, alpha))

    def draw(self, canvas: Canvas, spots: Sequence[Spot], weight: float = 1) -> None:
        canvas.path(spots, self.colour, self.width * weight, self.dash)


LIVED = Stroke(GOLD)
PLANNED = Stroke(SKY, 4, 1.6)
GHOST = Stroke(LILAC, 0.4, 2.4)

# Dark enough for the words. By x, then y: tense, low, glad, at ease.
_CORNERS = np.array([[(112, 40, 72), (26, 38, 92)], [(100, 66, 30), (24, 88, 84)]], float)
_LANDMARKS = ("happy", "sad", "calm", "fearful", "excited", "sleepy", "bored", "tense", "curious")
_AXIS = Style(12, bold=True)
_WASH = 96  # pixels across, before it is enlarged
_RIM = 9


class Plane:
    """The plane in a square of a canvas."""

    def __init__(self, canvas: Canvas, rect: FRect) -> None:
        self.canvas = canvas
        self.rect = rect
        self._half = rect.width / 2 - _RIM
        self._weight = min(1.4, max(1.0, rect.width / 280))

    def to_spot(self, point: Point) -> Spot:
        valence, arousal = point.floats()
        return self.rect.centerx + valence * self._half, self.rect.centery - arousal * self._half

    def ground(self, emotions: Mapping[str, Point]) -> None:
        image = _ground(
            self.canvas.px(self.rect.width), self.canvas.scale, tuple(emotions.items()), look.current()
        )
        self.canvas.image(image, self.rect.center)

    def target(self, point: Point, tolerance: int, colour: Colour = SKY) -> None:
        """Draw a target's ring, true to scale and clipped to the plane."""
        canvas, spot = self.canvas, self.to_spot(point)
        before = canvas.surface.get_clip()
        canvas.surface.set_clip([canvas.px(length) for length in self.rect])
        canvas.circle(spot, max(3, min(3, tolerance / UNIT) * self._half), faded(colour, 0.2), colour, 1.6)
        canvas.surface.set_clip(before)
        canvas.circle(spot, 1.8, colour)

    def trail(self, points: Sequence[Point], stroke: Stroke, *, beads: bool = True) -> None:
        spots = [self.to_spot(point) for point in points]
        stroke.draw(self.canvas, spots, self._weight)
        for spot in spots if beads else ():
            self.canvas.circle(spot, 2.3 * self._weight, stroke.colour)

    def arrow(self, start: Point, end: Point, colour: Colour = CREAM, short: float = 0) -> None:
        """An arrow that stops `short` units before its end, to leave room for a dot."""
        (x, y), (to_x, to_y) = self.to_spot(start), self.to_spot(end)
        length, angle = math.hypot(to_x - x, to_y - y) - short, math.atan2(to_y - y, to_x - x)
        if length < 3:
            return
        tip = (x + length * math.cos(angle), y + length * math.sin(angle))
        self.canvas.path([(x, y), tip], colour, 2.2 * self._weight)
        self.canvas.arrowhead(tip, angle, min(length, 6.5 * self._weight), colour)

    def dot(self, point: Point) -> None:
        spot = self.to_spot(point)
        self.canvas.glow(spot, 22 * self._weight, faded(GOLD, 0.8))
        self.canvas.circle(spot, 5.5 * self._weight, (255, 255, 255), GOLD, 2.2)

    def badge(self, point: Point, label: str, colour: Colour) -> None:
        spot = self.to_spot(point)
        self.canvas.circle(spot, 10, colour, NIGHT)
        self.canvas.text(label, spot, _AXIS, NIGHT, "center")


@lru_cache(maxsize=8)
def _ground(
    side: int, scale: float, emotions: tuple[tuple[str, Point], ...], _look: object
) -> pygame.Surface:
    part = np.linspace(0, 1, _WASH)
    weights = np.stack([1 - part, part], axis=1)
    wash = np.einsum("xi,yj,ijc->xyc", weights, weights, _CORNERS, optimize=True)
    strength = np.clip(np.hypot(part[:, None] - 0.5, part[None, :] - 0.5) * 1.3 + 0.25, 0, 1)[..., None]
    if sum(themed(NIGHT)) > sum(themed(CREAM)):  # dark words need a pale wash
        strength *= 0.3
    colours = wash * strength + np.array(themed(NIGHT)) * (1 - strength)
    surface = pygame.transform.smoothscale(shapes.from_fields(colours, np.ones((_WASH, _WASH))), (side, side))
    corner, alpha = min(side // 2, math.ceil(11 * scale) + 1), pygame.surfarray.pixels_alpha(surface)
    ends = np.r_[:corner, side - corner : side]
    alpha[np.ix_(ends, ends)] = (255 * np.clip(0.5 - shapes.outside(2 * corner, 0, 11 * scale), 0, 1)).round()
    del alpha  # it keeps the surface locked
    canvas = Canvas(surface, scale=scale)
    plane = Plane(canvas, canvas.rect)
    _draw_words(plane, dict(emotions), _draw_axes(plane))
    return surface


def _draw_axes(plane: Plane) -> list[FRect]:
    canvas, inner = plane.canvas, plane.rect.inflate(-12, -6)
    for part in (0.5, 1):
        canvas.circle(inner.center, part * (plane.rect.width / 2 - _RIM), None, faded(MIST, 0.12), 1)
    top = canvas.text("aroused", inner.midtop, _AXIS, CREAM, "midtop")
    bottom = canvas.text("still", inner.midbottom, _AXIS, CREAM, "midbottom")
    left = canvas.text("unpleasant", (inner.left, inner.centery + 1), _AXIS, CREAM, "topleft")
    right = canvas.text("pleasant", (inner.right, inner.centery + 1), _AXIS, CREAM, "topright")
    canvas.path([inner.midleft, inner.midright], faded(MIST, 0.35), 1)
    canvas.path([(inner.centerx, top.bottom + 2), (inner.centerx, bottom.top - 2)], faded(MIST, 0.35), 1)
    return [top, bottom, left, right]


def _draw_words(plane: Plane, emotions: Mapping[str, Point], taken: list[FRect]) -> None:
    """As many emotion words as fit without crowding, the best known first."""
    canvas = plane.canvas
    style = WHISPER._replace(size=15) if plane.rect.width > 360 else WHISPER
    for name in sorted(emotions, key=lambda word: word not in _LANDMARKS):
        word = name.replace("_", " ")
        width = min(canvas.measure(word, style), plane.rect.width / 3)
        rect = placed((width, style.size), center=plane.to_spot(emotions[name]))
        rect.clamp_ip(plane.rect.inflate(-10, -6))
        if emotions[name] != NEUTRAL and rect.inflate(14, 2).collidelist(taken) < 0:
            taken.append(canvas.text(word, rect.center, style, MIST, "center", width).inflate(0, 4))


def legend(canvas: Canvas, marks: Sequence[tuple[str, Stroke]], midleft: Spot) -> None:
    """A row that says what each line is."""
    x, y = midleft
    for words, stroke in marks:
        stroke.draw(canvas, [(x, y), (x + 22, y)])
        x = canvas.text(words, (x + 29, y), Style(14), MIST).right + 18
