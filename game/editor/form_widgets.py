"""The editor's small controls, in the game's look."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pygame import FRect

from game.view import palette
from game.view.palette import CREAM, EDGE, GOLD, MIST, NIGHT, ON_GOLD, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Click, Spot, placed
from game.view.ui.shapes import Skin
from game.view.ui.text import Style

TEXT = Style(15)
STRONG = Style(15, bold=True)
NOTE = Style(13)

GAP = 10
CARD = Skin(palette.PANEL, faded(EDGE, 0.6), 14)
SLOT = Skin(NIGHT, faded(EDGE, 0.7), 7)


def button(
    canvas: Canvas, rect: FRect, label: str, click: Click | None, icon: str = "", *, lit: bool = False
) -> None:
    """Draw a button, greyed out if there is no `click`."""
    pointed = canvas.hotspot(rect, click) and click is not None
    canvas.box(
        rect, (widgets.LIT if lit else widgets.POINTED if pointed else widgets.WELL)._replace(radius=8)
    )
    colour = ON_GOLD if lit else CREAM if click else EDGE
    room = 0 if not icon else 22 if label else 16
    width = min(canvas.measure(label, STRONG), rect.width - room - 8)
    x = rect.centerx - (width + room) / 2
    if icon:
        canvas.icon(icon, (x + 8, rect.centery), 17, GOLD if colour == CREAM else colour)
    canvas.text(label, (x + room, rect.centery), STRONG, colour, width=width)


def tabs(canvas: Canvas, rect: FRect, clicks: Mapping[str, Click], chosen: str) -> None:
    for (label, click), cell in zip(clicks.items(), split(rect, len(clicks), 4), strict=True):
        button(canvas, cell, label, click, lit=label == chosen)


def split(rect: FRect, count: int, gap: float = 6) -> list[FRect]:
    width = (rect.width + gap) / count
    return [FRect(rect.x + index * width, rect.y, width - gap, rect.height) for index in range(count)]


def picker(canvas: Canvas, rect: FRect, label: str, icon: str, click: Click) -> None:
    """Draw the current choice as a drop-down box. `click` should open the list of the others."""
    canvas.box(rect, SLOT._replace(edge=GOLD) if canvas.hotspot(rect, click) else SLOT)
    canvas.icon(icon, (rect.x + 16, rect.centery), 16, GOLD)
    canvas.text(label, (rect.x + 30, rect.centery), TEXT, width=rect.width - 52)
    canvas.icon("down", (rect.right - 13, rect.centery), 14, MIST)


@contextmanager
def clipped(canvas: Canvas, rect: FRect) -> Iterator[None]:
    before = canvas.surface.get_clip()
    canvas.surface.set_clip([canvas.px(length) for length in rect])
    try:
        yield
    finally:
        canvas.surface.set_clip(before)


def tick_box(canvas: Canvas, midleft: Spot, ticked: bool) -> None:
    rect = placed((18, 18), midleft=midleft)
    canvas.box(rect, (widgets.LIT if ticked else SLOT._replace(edge=MIST))._replace(radius=5))
    if ticked:
        canvas.icon("tick", rect.center, 15, ON_GOLD)


def number(canvas: Canvas, at: Spot, count: int, colour: palette.Colour) -> None:
    canvas.circle(at, 8.5, colour, NIGHT, 1)
    canvas.text(str(count), at, Style(12, bold=True), NIGHT, "center")
