"""The goal, an area's name on arrival, and the errors in content that was just saved."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.sim.state import RunState
from game.view.palette import CREAM, GOLD, LEAF, MIST, ROSE, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action, cap
from game.view.ui.motion import ease, visit
from game.view.ui.shapes import Skin
from game.view.ui.text import BODY, CAPTION, LABEL, SMALL, TITLE
from game.view.ui.widgets import MARGIN

BANNER_SECONDS = 3.2

_TROUBLE = Skin((62, 22, 40), ROSE, 16, 14)
_MOST_ERRORS = 4


def draw_goal(canvas: Canvas, run: RunState) -> FRect:
    icon, colour, note = "flag", GOLD, ""
    if run.stuck:
        icon, colour, note = "warning", ROSE, f"No way on from here. Press {cap(Action.HINT)}."
    elif run.exit_open:
        icon, colour = "tick", LEAF
    lines = canvas.wrap(run.objective, LABEL, 262, 4)
    widths = [canvas.measure(run.area.name.upper(), CAPTION), canvas.measure(note, SMALL)]
    width = min(262, max(*widths, *(canvas.measure(line, LABEL) for line in lines)))
    rect = FRect(MARGIN, MARGIN, width + 78, 42 + len(lines) * LABEL.leading + 20 * bool(note))
    widgets.panel(canvas, rect)
    canvas.circle((rect.x + 31, rect.y + 33), 18, faded(colour, 0.16))
    canvas.icon(icon, (rect.x + 31, rect.y + 33), 21, colour)
    widgets.caption(canvas, run.area.name, (rect.x + 60, rect.y + 21), width=width)
    bottom = canvas.lines(lines, (rect.x + 60, rect.y + 30), LABEL)
    canvas.text(note, (rect.x + 60, bottom + 9), SMALL, ROSE)
    return rect


def draw_banner(canvas: Canvas, run: RunState, age: float) -> None:
    if age >= BANNER_SECONDS:
        return
    areas = list(run.pack.areas)
    lines = canvas.wrap(run.area.name, TITLE, min(520, canvas.rect.width - 620), 2)
    width = max(160, *(canvas.measure(line, TITLE) for line in lines)) + 80
    top = (canvas.rect.centerx, canvas.rect.height * 0.12 + 70 - 12 * ease(age / 0.8))
    rect = placed((width, 54 + len(lines) * TITLE.leading), midtop=top)
    with canvas.fading(visit(age, BANNER_SECONDS, 0.6)):
        canvas.box(rect, widgets.PANEL)
        count = f"PLACE {areas.index(run.area.id) + 1} OF {len(areas)}"
        label = canvas.text(count, (rect.centerx, rect.y + 26), CAPTION, GOLD, "center")
        for x in (label.left - 16, label.right + 16):
            canvas.icon("spark", (x, label.centery), 12, GOLD)
        canvas.lines(lines, (rect.centerx, rect.y + 36), TITLE, CREAM, "center")


def draw_errors(canvas: Canvas, errors: Sequence[str]) -> None:
    if not errors:
        return
    width = min(760, canvas.rect.width - 330)
    lines = [line for error in errors[:_MOST_ERRORS] for line in canvas.wrap(error, BODY, width - 48, 3)]
    more = len(errors) - _MOST_ERRORS
    foot = f"And {more} more. " * (more > 0) + "The last good content keeps running. Mend the file and save."
    rect = placed((width, 88 + len(lines) * BODY.leading), midtop=(canvas.rect.centerx - 130, 140))
    widgets.panel(canvas, rect, _TROUBLE)
    canvas.icon("warning", (rect.x + 34, rect.y + 28), 20, ROSE)
    canvas.text("That change could not be loaded", (rect.x + 54, rect.y + 28), LABEL, ROSE)
    bottom = canvas.lines(lines, (rect.x + 24, rect.y + 48), BODY)
    canvas.text(foot, (rect.x + 24, bottom + 17), SMALL, MIST, width=width - 48)
