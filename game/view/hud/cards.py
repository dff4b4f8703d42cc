"""The goal, an area's name on arrival, and the errors in content that was just saved."""

from collections.abc import Sequence

from pygame import FRect

from game.sim.state import RunState
from game.sim.text import checklist
from game.view.palette import CREAM, GOLD, LEAF, MIST, NIGHT, ROSE
from game.view.ui import widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action, cap
from game.view.ui.motion import fade_in_out
from game.view.ui.shapes import Skin
from game.view.ui.text import BODY, CAPTION, LABEL, SMALL, TITLE
from game.view.ui.widgets import MARGIN

_BANNER_SECONDS = 3.2
_PART = 20
_MOST_PARTS = 6

_TROUBLE = Skin((62, 22, 40), ROSE, 16, 14)


def draw_goal(canvas: Canvas, run: RunState, kept: CachedPanel, sky: str, *, whole: bool) -> FRect:
    key = run.pack, run.history, run.attention.examined, whole, sky, cap(Action.HINT)
    return kept.draw(canvas, key, lambda sheet: _paint_goal(sheet, run, sky, whole))


def _paint_goal(canvas: Canvas, run: RunState, sky: str, whole: bool) -> FRect:
    parts = () if run.is_on_the_road else checklist(run.context, run.area, run.now, whole=whole)
    if len(parts) > _MOST_PARTS:  # what is done makes room
        spare = [part for part in parts if part[1]][: len(parts) - _MOST_PARTS]
        parts = tuple(part for part in parts if part not in spare)[:_MOST_PARTS]
    parts += run.for_later[: _MOST_PARTS // 2]
    icon, colour, note = "flag", GOLD, ""
    if run.stuck:
        icon, colour, note = "warning", ROSE, f"No way on from here. Press {cap(Action.HINT)}."
    elif run.exit_open and not run.way.steps and not run.to_take:
        icon, colour = "tick", LEAF
    lines = canvas.wrap(run.objective, LABEL, 262, 4 if canvas.rect.height < 720 else 7)
    beside = canvas.measure(sky, SMALL) + 14 if sky else 0
    widths = [canvas.measure(line, LABEL) for line in lines] + [
        canvas.measure(say, SMALL) for say, _ in parts
    ]
    width = min(262, max(*widths, canvas.measure(run.area.name.upper(), CAPTION) + beside - 28))
    width = max(width, min(262, canvas.measure(note, SMALL) - 28))
    height = 40 + len(lines) * LABEL.leading + _PART * (len(parts) + bool(note))
    rect = FRect(MARGIN, MARGIN, width + 58, height)
    canvas.box(rect, widgets.PANEL)  # a click goes through it
    left = rect.x + 15
    widgets.caption(canvas, run.area.name, (left, rect.y + 20), width=width + 28 - beside)
    canvas.text(sky, (rect.right - 15, rect.y + 20), SMALL, MIST, "midright")
    canvas.icon(icon, (left + 9, rect.y + 42), 19, colour)
    y = canvas.lines(lines, (left + 28, rect.y + 30), LABEL) + _PART / 2
    for say, done in parts:
        canvas.circle((left + 9, y), 6.5, LEAF if done else None, LEAF if done else MIST, 1.3)
        if done:
            canvas.icon("tick", (left + 9, y), 11, NIGHT)
        canvas.text(say, (left + 28, y), SMALL, MIST if done else CREAM, width=width)
        y += _PART
    canvas.text(note, (left, y), SMALL, ROSE)
    return rect


def sky_words(time: tuple[int, int] | None, weather: str) -> str:
    """The time and the weather, as far as the pack has them."""
    parts = ["{:02}:{:02}".format(*time)] if time else []
    return "  ·  ".join(parts + [weather] * (weather != "clear"))


def draw_banner(canvas: Canvas, run: RunState, age: float, room: FRect) -> FRect:
    """At the top of `room`. Returns the room that is left."""
    if age >= _BANNER_SECONDS or room.width < 280:
        return room
    lines = canvas.wrap(run.area.name, TITLE, min(520, room.width - 48), 2)
    width = min(room.width, max(160, *(canvas.measure(line, TITLE) for line in lines)) + 80)
    top = (canvas.rect.centerx, room.y + 14 - canvas.slide(14, age / 0.8))
    rect = placed((width, 50 + len(lines) * TITLE.leading), midtop=top).clamp(room)
    with canvas.fading(fade_in_out(age, _BANNER_SECONDS, 0.6)):
        canvas.box(rect, widgets.PANEL)
        count = run.progression.caption(run.pack, run.chapter).upper()
        label = canvas.text(count, (rect.centerx, rect.y + 24), CAPTION, GOLD, "center")
        for x in (label.left - 16, label.right + 16):
            canvas.icon("spark", (x, label.centery), 12, GOLD)
        canvas.lines(lines, (rect.centerx, rect.y + 34), TITLE, CREAM, "center")
    return FRect(room.x, rect.bottom + 8, room.width, room.bottom - rect.bottom - 8)


def draw_errors(canvas: Canvas, errors: Sequence[str], room: FRect) -> FRect:
    """As many as fit, in the top left of `room`."""
    free = max(2, int((room.height - 104) / (BODY.leading + 3)))
    shown: list[tuple[str, ...]] = []
    for error in errors:
        lines = canvas.wrap(error, BODY, room.width - 40, min(8, free) if not shown else 8)
        if (free := free - len(lines)) < 0:
            break
        shown.append(lines)
    height = 82 + sum(len(lines) * BODY.leading + 8 for lines in shown)
    rect = FRect(room.topleft, (room.width, height))
    widgets.panel(canvas, rect, _TROUBLE)
    canvas.icon("warning", (rect.x + 30, rect.y + 28), 20, ROSE)
    canvas.text("That change could not be loaded", (rect.x + 50, rect.y + 28), LABEL, ROSE)
    y = rect.y + 48
    for lines in shown:
        y = canvas.lines(lines, (rect.x + 20, y), BODY) + 8
    more = len(errors) - len(shown)
    foot = f"And {more} more. " * (more > 0) + "The last good content keeps running."
    canvas.text(foot, (rect.x + 20, y + 10), SMALL, MIST)
    return rect


def draw_errors_aside(canvas: Canvas, errors: Sequence[str]) -> None:
    if errors:
        draw_errors(canvas, errors, FRect(canvas.rect.right - 456, MARGIN, 440, canvas.rect.height - 140))
