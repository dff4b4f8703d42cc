"""Where an arc is drawn with the mouse: the plane, and a strip through time for each axis."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.affect import strokes
from game.affect.plane import Point
from game.pack.model import Pack
from game.view.arc_chart import draw_strip
from game.view.drawing.places import Standing
from game.view.drawing.sketch import Sketch
from game.view.palette import CREAM, GOLD, NIGHT, ON_GOLD, ROSE, SKY, faded
from game.view.plane import LIVED, PLANNED, Plane, Stroke
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.text import Style

_AXES = ("Valence: how pleasant", "Arousal: how stirred")
_NUMBER = Style(12, bold=True)
_LEAST_STROKE = 14
"""A shorter line on the plane is a click."""
_MOST_NUMBERED = 16
_PIECE = 10
"""A long line is drawn in pieces of so many points, and only those that change are rendered again."""
_INK = Stroke(faded(CREAM, 0.6), 0, 2.5)
_PLANE = -1


class _Gesture(NamedTuple):
    surface: int
    """The plane, or the axis of a strip."""
    step: int | None
    """The target that is being dragged. None for a line."""
    grip: Spot
    """From the pointer to that target."""
    line: list[Spot]
    before: tuple[Point, ...]


class Board:
    """Draws the sketch beside the plan, and turns presses and drags into changes to it."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._gesture: _Gesture | None = None
        self._rects: dict[int, FRect] = {}
        """The room for each surface's points, as last drawn."""

    @property
    def active(self) -> bool:
        return self._gesture is not None

    @property
    def inking(self) -> bool:
        """Whether a line is being drawn on the plane, so that every target moves all the time."""
        return self._gesture is not None and self._gesture[:2] == (_PLANE, None)

    def _spot(self, surface: int, step: int, point: Point) -> Spot:
        rect, count = self._rects[surface], len(self._sketch.points)
        if surface == _PLANE:
            across, up = point.floats()
        else:
            across, up = (2 * step + 1) / count - 1, point.floats()[surface]
        return rect.centerx + across * rect.width / 2, rect.centery - up * rect.height / 2

    def _value(self, surface: int, spot: Spot) -> strokes.Pair:
        """Across and up, each from -1 to 1."""
        rect = self._rects[surface]
        across, up = 2 * (spot[0] - rect.centerx) / rect.width, 2 * (rect.centery - spot[1]) / rect.height
        return max(-1, min(1, across)), max(-1, min(1, up))

    def _step_at(self, surface: int, spot: Spot) -> int | None:
        """The target under the pointer. Of several in one place, the chosen one."""
        points, chosen = self._sketch.points, self._sketch.chosen
        gaps = [math.dist(spot, self._spot(surface, step, point)) for step, point in enumerate(points)]
        step = min(range(len(points)), key=lambda it: gaps[it] - 3 * (it == chosen))
        if len(points) > _MOST_NUMBERED:  # a line must still have somewhere to begin
            return step if gaps[step] < (12 if step == chosen else 5 if surface == _PLANE else 0) else None
        return step if gaps[step] < (14 if surface == _PLANE else 9) else None

    def press(self, spot: Spot) -> bool:
        """False if it is not on the board."""
        under = (key for key, rect in self._rects.items() if rect.inflate(24, 18).collidepoint(spot))
        if (surface := next(under, None)) is None:
            return False
        sketch, step, grip = self._sketch, self._step_at(surface, spot), (0.0, 0.0)
        sketch.remember()
        if step is not None:
            sketch.chosen, (x, y) = step, self._spot(surface, step, sketch.points[step])
            grip = x - spot[0], y - spot[1]
        self._gesture = _Gesture(surface, step, grip, [spot], sketch.points)
        return True

    def drag(self, spot: Spot) -> None:
        if (gesture := self._gesture) is None:
            return
        surface, step, grip, line, before = gesture
        if step is None and math.dist(spot, line[-1]) >= 2:
            line.append(spot)
        if step is not None:
            across, up = self._value(surface, (spot[0] + grip[0], spot[1] + grip[1]))
            to = strokes.rounded(across, up) if surface == _PLANE else _with_part(before[step], surface, up)
            self._sketch.move(step, to)
        elif surface != _PLANE:
            self._trace(gesture)
        elif _is_line(line):
            self._sketch.points = strokes.targets_along(
                [self._value(surface, it) for it in line], len(before)
            )

    def _trace(self, gesture: _Gesture) -> None:
        """Set one axis of each target that a line through time has passed."""
        sketch, count = self._sketch, len(gesture.before)
        values = (self._value(gesture.surface, spot) for spot in gesture.line)
        line = [(max(0, min(count - 1, (across + 1) * count / 2 - 0.5)), up) for across, up in values]
        for step, height in strokes.heights_along(line).items():
            sketch.move(step, _with_part(gesture.before[step], gesture.surface, height))
        sketch.chosen = round(line[-1][0])

    def release(self) -> None:
        """A click on the plane puts the chosen target there, and chooses the next."""
        gesture, sketch, self._gesture = self._gesture, self._sketch, None
        if gesture is None or gesture.step is not None:
            return
        if gesture.surface != _PLANE:
            self._trace(gesture)
        elif not _is_line(gesture.line):
            sketch.move(sketch.chosen, strokes.rounded(*self._value(_PLANE, gesture.line[-1])))
            sketch.chosen = (sketch.chosen + 1) % len(sketch.points)

    def cancel(self) -> None:
        if self._gesture:
            self._sketch.points, self._gesture = self._gesture.before, None

    def draw_plane(
        self, canvas: Canvas, rect: FRect, pack: Pack, plan: Mapping[int, Standing], tolerance: int
    ) -> None:
        plane, sketch = Plane(canvas, rect), self._sketch
        plane.ground(pack.words)
        (left, top), (right, bottom) = plane.to_spot(Point.of(-1, 1)), plane.to_spot(Point.of(1, -1))
        self._rects[_PLANE] = FRect(left, top, right - left, bottom - top)
        if not self.inking:
            plane.target(sketch.points[sketch.chosen], tolerance, GOLD)
        self._draw(canvas, _PLANE, plan)

    def draw_strips(self, canvas: Canvas, room: FRect, plan: Mapping[int, Standing]) -> None:
        for axis, name in enumerate(_AXES):
            top = room.y + axis * room.height / 2
            widgets.caption(canvas, name, (room.x, top + 7))
            strip = FRect(room.x, top + 18, room.width, room.height / 2 - 26)
            self._rects[axis] = draw_strip(canvas, strip).inflate(0, -4)
            self._draw(canvas, axis, plan)

    def _draw(self, canvas: Canvas, surface: int, plan: Mapping[int, Standing]) -> None:
        sketch, gesture = self._sketch, self._gesture
        spots = [self._spot(surface, step, point) for step, point in enumerate(sketch.points)]
        if gesture and gesture.surface == surface and gesture.step is None:
            rect = self._rects[surface]
            ink = [FRect(it, (0, 0)).clamp(rect).topleft for it in gesture.line]
            _draw_line(canvas, ink, _INK, _PIECE)
            canvas.glow(ink[-1], 26, faded(GOLD, 0.8))
        piece = len(spots) // _PIECE + 1
        dragged = gesture.step if gesture else None  # its last plan stays on show, or it would flicker
        shown = {step: it.end for step, it in plan.items() if it.current or step == dragged}
        ends = {step: self._spot(surface, step, end) for step, end in shown.items() if end}
        _draw_line(canvas, list(ends.values()), PLANNED, piece)
        _draw_line(canvas, spots, LIVED, piece)
        small = surface != _PLANE or len(spots) > _MOST_NUMBERED
        for step, end in ends.items():
            if plan[step].misses and surface == _PLANE:
                canvas.path([spots[step], end], faded(ROSE, 0.7), 1.3)
            canvas.circle(end, 2.5 if small else 4.5, ROSE if plan[step].misses else SKY)
        pointed = self._step_at(surface, canvas.pointer) if canvas.pointer and not gesture else None
        for step in sorted(range(len(spots)), key=lambda it: it == sketch.chosen):
            lit = step in (sketch.chosen, pointed) and not self.inking
            if surface == _PLANE and (not small or lit or step in (0, len(spots) - 1)):
                canvas.circle(
                    spots[step], 12 if lit else 10, GOLD, CREAM if lit else NIGHT, 2 if lit else 1.5
                )
                canvas.text(str(step + 1), spots[step], _NUMBER, ON_GOLD, "center")
            else:
                radius = 6 if lit else 3 if len(spots) > _MOST_NUMBERED else 4.5
                canvas.circle(spots[step], radius, GOLD, CREAM if lit else None)


def _with_part(point: Point, axis: int, value: float) -> Point:
    part = strokes.rounded(value, 0).valence
    return Point(point.valence, part) if axis else Point(part, point.arousal)


def _is_line(spots: Sequence[Spot]) -> bool:
    return any(math.dist(spots[0], it) >= _LEAST_STROKE for it in spots)


def _draw_line(canvas: Canvas, spots: Sequence[Spot], stroke: Stroke, piece: int) -> None:
    for start in range(0, len(spots) - 1, piece):
        stroke.draw(canvas, spots[start : start + piece + 1], 1.2)
