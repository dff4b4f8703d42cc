"""The whole arc, planned against lived: on the plane, through time, and as a word for each area."""

from collections.abc import Sequence

from pygame import FRect

from game.affect.plane import Point
from game.pack.model import Pack
from game.sim.feeling import word_at
from game.sim.history import History, by_place, recent
from game.sim.state import RunState
from game.view.palette import CREAM, GOLD, MIST, NIGHT, SKY, faded
from game.view.plane import GHOST, LIVED, PLANNED, Plane, legend
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.menu import Scroll
from game.view.ui.shapes import Skin
from game.view.ui.text import BODY, SMALL, humanise

Timed = Sequence[tuple[float, Point]]
"""Affects, each with how far through the story it comes, in 0..1."""

_STRIP = Skin(faded(NIGHT, 0.7), None, 10)


def arc_label(pack: Pack, arc: str | None) -> str:
    return "Your own arc" if pack.drawn_shape(arc) else humanise(arc or "as written")


def curve(rect: FRect, points: Timed, axis: int) -> list[Spot]:
    """Valence (axis 0) or arousal (axis 1) through time."""
    return [(rect.x + at * rect.width, rect.centery - p.floats()[axis] * rect.height / 2) for at, p in points]


def draw_strip(canvas: Canvas, rect: FRect) -> FRect:
    """The ground for curves. Returns the room for them."""
    canvas.box(rect, _STRIP)
    inner = rect.inflate(-24, -10)
    canvas.path([inner.midleft, inner.midright], faded(MIST, 0.25), 1)
    return inner


def _shown(run: RunState) -> History:
    return recent(by_place(run.history))


def _number(run: RunState, index: int) -> str:
    """The number in the whole run of one of the places shown."""
    return str(len(by_place(run.history)) - len(_shown(run)) + index + 1)


def draw_journey(canvas: Canvas, run: RunState, room: FRect, scroll: Scroll) -> None:
    history, ahead = _shown(run), run.progression.upcoming(run.pack, run.chapter)
    areas = [*(visit.area for visit in history), *(area.id for area in ahead)]
    targets = [*(visit.target for visit in history), *(run.pack.target(area, run.arc) for area in ahead)]
    planned = [(0.0, history[0].lived[0])]
    planned += [((index + 1) / len(areas), target) for index, target in enumerate(targets) if target]
    lived = _lived(history, len(areas))

    side = min(room.height - 30, room.width * 0.48)
    _draw_plane(Plane(canvas, FRect(room.x, room.y, side, side)), run, planned, lived)
    marks = [("as you lived it", LIVED), ("as planned", PLANNED)]
    legend(canvas, marks + [("before", GHOST)] * bool(run.ghost), (room.x + 4, room.y + side + 20))

    column = FRect(room.x + side + 28, room.y, room.width - side - 28, room.height)
    strip = max(56, min(96, (room.height - 86 - 30 * len(areas)) / 2))
    for axis, name in enumerate(("Valence: how pleasant", "Arousal: how stirred")):
        top = column.y + axis * (strip + 30)
        widgets.caption(canvas, name, (column.x, top + 7))
        inner = draw_strip(canvas, FRect(column.x, top + 20, column.width, strip))
        PLANNED.draw(canvas, curve(inner, planned, axis))
        LIVED.draw(canvas, curve(inner, lived, axis), 1.2)
        for spot in curve(inner, planned[1:], axis):
            canvas.circle(spot, 3, NIGHT, SKY)
        canvas.circle(curve(inner, lived, axis)[-1], 4, CREAM)
    top = column.y + 2 * (strip + 30)
    _draw_table(canvas, run, FRect(column.x, top, column.width, column.bottom - top), areas, targets, scroll)


def _lived(history: History, count: int) -> Timed:
    points = [(0.0, history[0].lived[0])]
    for index, visit in enumerate(history):
        lived = visit.lived[1:]
        steps = len(lived) if visit.now.exit_open else max(len(lived) + 1, len(visit.puzzle.steps))
        points += [((index + (step + 1) / steps) / count, point) for step, point in enumerate(lived)]
    return points


def _draw_plane(plane: Plane, run: RunState, planned: Timed, lived: Timed) -> None:
    history = _shown(run)
    plane.ground(run.pack.words)
    plane.trail([point for _, point in planned], PLANNED.faded(0.8))
    plane.trail([point for each in history for point in run.ghost.get(each.id, ())], GHOST, beads=False)
    for visit in history:
        if visit.target is not None:
            plane.target(visit.target, visit.tolerance)
    # Every step is faint, so that the line through the areas' ends shows the shape of the story.
    plane.trail([point for _, point in lived], LIVED.faded(0.22), beads=False)
    plane.trail([lived[0][1], *(visit.reached for visit in history)], LIVED)
    plane.dot(run.affect)
    for index, visit in enumerate(history if run.finished else history[:-1]):
        plane.badge(visit.reached, _number(run, index), GOLD)


def _draw_table(
    canvas: Canvas, run: RunState, rect: FRect, areas: list[str], targets: list[Point | None], scroll: Scroll
) -> None:
    columns = (rect.x + rect.width * 0.42, rect.x + rect.width * 0.7)
    width = rect.width * 0.265
    widgets.caption(canvas, "Place", (rect.x, rect.y + 12))
    widgets.caption(canvas, "Planned", (columns[0], rect.y + 12), SKY)
    widgets.caption(canvas, "Lived", (columns[1], rect.y + 12), GOLD)
    body = FRect(rect.x, rect.y + 26, rect.width, rect.height - 26)
    history = _shown(run)
    follow = 0 if run.finished else len(history) - 1
    for index, row in scroll.rows(canvas, body, len(areas), 30, follow):
        y, visited, target = row.centery, index < len(history), targets[index]
        canvas.circle((row.x + 11, y), 11, GOLD if visited else None, None if visited else MIST, 1.2)
        canvas.text(_number(run, index), (row.x + 11, y), SMALL, NIGHT if visited else MIST, "center")
        name = run.pack.areas[areas[index]].name
        canvas.text(name, (row.x + 31, y), BODY, CREAM if visited else MIST, width=columns[0] - row.x - 41)
        canvas.text(word_at(run.pack, target) if target else "–", (columns[0], y), BODY, SKY, width=width)
        if visited:
            canvas.text(
                word_at(run.pack, history[index].reached),
                (columns[1], y),
                BODY._replace(bold=True),
                GOLD,
                width=width,
            )
