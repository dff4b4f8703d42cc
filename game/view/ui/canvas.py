"""Drawing in layout units, which scale with the window, and noting what can be clicked as it is drawn."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import FRect

from game.view.palette import CREAM, NIGHT, Colour, faded, themed
from game.view.ui import icons, shapes, text
from game.view.ui.motion import ease
from game.view.ui.shapes import Skin
from game.view.ui.text import Style

Spot = tuple[float, float]
Click = Callable[[], object]

SMALLEST = (480, 300)
"""The least that is drawn, in pixels. A smaller window shows a part of it."""


class Canvas:
    """One frame's drawing surface. A unit is a pixel at 1280x720; `rect` is at least 960x620 units."""

    def __init__(self, surface: pygame.Surface, scale: float | None = None, text_size: float = 1) -> None:
        width, height = surface.get_size()
        self.surface = surface
        most = min(width / 960, height / 620)
        wanted = text_size * max(min(width / 1280, height / 720), min(1, most))
        self.scale = scale or min(wanted, most)
        self._shortfall = max(1, wanted / most)
        self.still = False
        """Whether the player has asked for reduced motion."""
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        self.pointer: Spot | None = None
        self.pointer_moved = False
        """Whether the player has moved it since the last frame. One that rests must not fight the keys."""
        self._hotspots: list[tuple[FRect, Click | None]] = []
        self._opacity = 1.0

    def reading(self, style: Style) -> Style:
        """The style at the player's full text size, for prose, which can reflow where panels cannot grow."""
        return style._replace(size=style.size * self._shortfall)

    def slide(self, distance: float, part: float) -> float:
        """The remaining offset of something that slides in by `distance`, `part` of the way through."""
        return 0 if self.still else distance * (1 - ease(part))

    def from_pixel(self, pixel: Spot) -> Spot:
        return pixel[0] / self.scale, pixel[1] / self.scale

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def hotspot(self, rect: FRect, click: Click | None = None) -> bool:
        """Make `rect` clickable, or with no `click` just cover what is under it. True if it is pointed at."""
        self._hotspots.append((rect.copy(), click))
        return self.pointer is not None and rect.collidepoint(self.pointer)

    def forget_hotspots(self) -> None:
        self._hotspots.clear()

    def take_hotspots(self, other: Canvas) -> None:
        self._hotspots += other._hotspots

    def hotspot_at(self, pixel: Spot) -> tuple[FRect, Click | None] | None:
        spot = self.from_pixel(pixel)
        return next((found for found in reversed(self._hotspots) if found[0].collidepoint(spot)), None)

    @contextmanager
    def fading(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= opacity
        try:
            yield
        finally:
            self._opacity = before

    def image(self, image: pygame.Surface, at: Spot, anchor: str = "center") -> FRect:
        """Draw a surface that is already in pixels. `anchor` names the point of a rect that goes `at`."""
        place = image.get_rect(**{anchor: (self.px(at[0]), self.px(at[1]))})
        self._blit(image, place.topleft)
        return FRect(self.from_pixel(place.topleft), self.from_pixel(place.size))

    def _blit(self, image: pygame.Surface, pixel: tuple[int, int]) -> None:
        if self._opacity > 0.99:
            self.surface.blit(image, pixel)
        elif self._opacity > 0.01:
            image.set_alpha(round(255 * self._opacity))
            self.surface.blit(image, pixel)
            image.set_alpha(255)

    def dim(self, strength: float) -> None:
        if (strength := strength * self._opacity) > 0.01:
            self.surface.blit(shapes.veil(self.surface.get_size(), faded(themed(NIGHT), strength)))

    def box(self, rect: FRect, skin: Skin) -> None:
        skin = Skin(themed(skin.fill), skin.edge and themed(skin.edge), skin.radius, skin.shadow)
        image = shapes.box(max(1, self.px(rect.width)), max(1, self.px(rect.height)), skin, self.scale)
        margin = self.px(skin.shadow)
        self._blit(image, (self.px(rect.x) - margin, self.px(rect.y) - margin))

    def icon(self, name: str, at: Spot, size: float, colour: Colour) -> None:
        self.image(icons.icon(name, max(1, self.px(size)), themed(colour)), at)

    def glow(self, at: Spot, radius: float, colour: Colour) -> None:
        self.image(shapes.glow(self.px(radius), themed(colour)), at)

    def circle(
        self,
        at: Spot,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 1.5,
        dash: float = 0,
    ) -> None:
        half = self.px(radius + width) + 1
        body = (
            f'<circle cx="{half}" cy="{half}" r="{radius * self.scale:.1f}" '
            f"{shapes.paint('fill', fill and themed(fill))} {self._stroke(edge, width, dash)}/>"
        )
        self.image(shapes.vector(body, 2 * half, 2 * half), at)

    def path(
        self, spots: Sequence[Spot], colour: Colour, width: float = 2, dash: float = 0, fill: bool = False
    ) -> None:
        if len(spots) < 2:
            return
        xs, ys = [self.px(x) for x, _ in spots], [self.px(y) for _, y in spots]
        pad = self.px(width) + 1
        left, top = min(xs) - pad, min(ys) - pad
        points = " ".join(f"{x - left},{y - top}" for x, y in zip(xs, ys, strict=True))
        body = (
            f'<{"polygon" if fill else "polyline"} points="{points}" '
            f"{shapes.paint('fill', themed(colour) if fill else None)} {self._stroke(colour, width, dash)}/>"
        )
        self._blit(shapes.vector(body, max(xs) + pad - left, max(ys) + pad - top), (left, top))

    def arrowhead(self, tip: Spot, angle: float, size: float, colour: Colour) -> None:
        sides = angle - 0.5, angle + 0.5
        back = [(tip[0] - size * math.cos(side), tip[1] - size * math.sin(side)) for side in sides]
        self.path([tip, *back], colour, 1.5, fill=True)

    def _stroke(self, colour: Colour | None, width: float, dash: float) -> str:
        gap = 2 + width * 1.2
        dashes = f' stroke-dasharray="{dash * self.scale:.1f} {gap * self.scale:.1f}"' if dash > 0 else ""
        paint = shapes.paint("stroke", colour and themed(colour))
        return f'{paint} stroke-width="{width * self.scale:.2f}"{dashes}'

    def measure(self, line: str, style: Style) -> float:
        return text.measure(line, text.scaled(style, self.scale)) / self.scale

    def text(
        self,
        line: str,
        at: Spot,
        style: Style,
        colour: Colour = CREAM,
        anchor: str = "midleft",
        width: float | None = None,
    ) -> FRect:
        """One line, which ends in an ellipsis if it is wider than `width`."""
        style = text.scaled(style, self.scale)
        if width is not None:
            line = text.shorten(line, style, self.px(width) + 1)
        return self.image(text.render(line, style, themed(colour)), at, anchor)

    def wrap(self, prose: str, style: Style, width: float, most: int | None = None) -> tuple[str, ...]:
        """The lines of a paragraph. If there are more than `most`, the last ends in an ellipsis."""
        style = text.scaled(style, self.scale)
        lines = text.wrap(prose, style, self.px(width))
        if most is None or len(lines) <= most:
            return lines
        last = text.shorten(f"{lines[most - 1]} {lines[most]}…", style, self.px(width))
        return (*lines[: most - 1], last)

    def lines(
        self, lines: Sequence[str], at: Spot, style: Style, colour: Colour = CREAM, anchor: str = "midleft"
    ) -> float:
        """Draw lines downward from `at`, and return where they end."""
        for index, line in enumerate(lines):
            self.text(line, (at[0], at[1] + (index + 0.5) * style.leading), style, colour, anchor)
        return at[1] + len(lines) * style.leading


def placed(size: Spot, **anchor: Spot) -> FRect:
    """A rect of this size, placed like `placed(size, midbottom=spot)`."""
    rect = FRect((0, 0), size)
    for name, spot in anchor.items():
        setattr(rect, name, spot)
    return rect
