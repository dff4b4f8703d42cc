"""Panels, key caps and buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.view import palette
from game.view.palette import CREAM, GOLD, MIST, Colour, faded
from game.view.ui.canvas import Canvas, Click, Spot, placed
from game.view.ui.controls import WALKING, Action, cap, on_gamepad
from game.view.ui.shapes import Skin
from game.view.ui.text import CAPTION, SMALL

MARGIN = 16

PANEL = Skin(faded(palette.PANEL, 0.97), faded(palette.EDGE, 0.9), 16, 12)
SHEET = Skin(palette.PANEL, palette.EDGE, 22, 20)
PAGE = Skin(palette.PARCHMENT, palette.PARCHMENT_EDGE, 18, 16)
PILL = Skin(faded(palette.PANEL, 0.92), faded(palette.EDGE, 0.8), 18)
WELL = Skin(palette.RAISED, None, 10)
LIT = Skin(GOLD, None, 10)
POINTED = Skin(palette.RAISED, GOLD, 10)
_CAP = Skin(CREAM, None, 5)
_CAP_SIDE = Skin(faded(CREAM, 0.55), None, 5)
_SIGNS = {"Cross": "close"} | {name.title(): name for name in ("circle", "square", "triangle")}
_SIGNS |= {action.name.title(): action.name.lower() for action in WALKING}
"""The icons for keys and buttons that have a sign on them instead of a word."""


def panel(canvas: Canvas, rect: FRect, skin: Skin = PANEL) -> None:
    """A box that clicks do not pass through."""
    canvas.box(rect, skin)
    canvas.hotspot(rect)


def caption(canvas: Canvas, words: str, at: Spot, colour: Colour = MIST, width: float | None = None) -> FRect:
    return canvas.text(words.upper(), at, CAPTION, colour, width=width)


def _cap_width(canvas: Canvas, label: str) -> float:
    return 22 if label in _SIGNS else max(22, canvas.measure(label, CAPTION) + 12)


def key_cap(canvas: Canvas, label: str, midleft: Spot) -> float:
    """Draw a key, and return where it ends."""
    rect = placed((_cap_width(canvas, label), 20), midleft=(midleft[0], midleft[1] - 1))
    canvas.box(rect.move(0, 2.5), _CAP_SIDE)
    canvas.box(rect, _CAP)
    if label in _SIGNS:
        canvas.icon(_SIGNS[label], rect.center, 16, palette.PANEL)
    else:
        canvas.text(label, rect.center, CAPTION, palette.PANEL, "center")
    return rect.right


class Tip(NamedTuple):
    """Keys and what they do."""

    actions: tuple[Action, ...]
    words: str
    click: Click | None = None
    for_pad: str = ""
    """What to say instead to someone with a gamepad."""

    @property
    def said(self) -> str:
        return self.for_pad if self.for_pad and on_gamepad() else self.words

    def width(self, canvas: Canvas) -> float:
        caps = sum(_cap_width(canvas, cap(action)) + 3 for action in self.actions)
        return caps + 4 + canvas.measure(self.said, SMALL)


def tips_width(canvas: Canvas, row: Sequence[Tip]) -> float:
    return sum(tip.width(canvas) + 16 for tip in row) - 16


def tips(
    canvas: Canvas, row: Sequence[Tip], at: Spot, anchor: str = "midleft", colour: Colour = MIST
) -> None:
    rect = placed((tips_width(canvas, row), 28), **{anchor: at})
    x = rect.x
    for tip in row:
        area = FRect(x - 6, rect.y, tip.width(canvas) + 12, rect.height)
        if tip.click and canvas.hotspot(area, tip.click):
            canvas.box(area, Skin(faded(colour, 0.14), None, 8))
        for action in tip.actions:
            x = key_cap(canvas, cap(action), (x, rect.centery)) + 3
        canvas.text(tip.said, (x + 4, rect.centery), SMALL, colour)
        x = area.right + 10


def tip_bar(canvas: Canvas, row: Sequence[Tip], at: Spot, anchor: str, *, bright: bool = False) -> FRect:
    rect = placed((tips_width(canvas, row) + 28, 38), **{anchor: at})
    panel(canvas, rect, PILL._replace(edge=GOLD) if bright else PILL)
    tips(canvas, row, rect.center, "center", CREAM if bright else MIST)
    return rect


def icon_button(
    canvas: Canvas, name: str, at: Spot, click: Click, colour: Colour = MIST, *, small: bool = False
) -> None:
    side, radius, size = (22, 7, 14) if small else (32, 10, 20)
    rect = placed((side, side), center=at)
    if canvas.hotspot(rect, click):
        canvas.box(rect, Skin(faded(colour, 0.2), None, radius))
    canvas.icon(name, at, size, colour)
