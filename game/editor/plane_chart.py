"""The editor's chart of the affect plane."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.affect.plane import NEUTRAL, UNIT, Point
from game.authoring.plain import point_to_yaml
from game.editor import form_widgets
from game.editor.context import Drag, EditorContext
from game.editor.entries import Ref
from game.pack.model import Area, Pack, Rule
from game.puzzle.expressive_range import ExpressiveRange
from game.rules.state import after_fade
from game.view.hud.affect_panel import numbers
from game.view.palette import CREAM, GOLD, LEAF, LILAC, MIST, NIGHT, SKY, faded
from game.view.plane import GHOST, Plane
from game.view.ui.canvas import Canvas, Click, Spot, placed
from game.view.ui.shapes import Skin

_GRAIN = UNIT // 100
_DRAG_THRESHOLD = 3
"""A pointer that moves less than this has clicked, not dragged."""


def _with_target(pack: Pack, area: Area, arc: str | None, point: Point) -> Pack:
    if arc is None:
        return replace(pack, areas={**pack.areas, area.id: replace(area, target=point)})
    return replace(pack, arcs={**pack.arcs, arc: {**pack.targets(arc), area.id: point}})


def _with_affect(pack: Pack, dragged: Rule, change: Point) -> Pack:
    rule = pack.rules[dragged.id].with_affects(lambda it: change if it.key == dragged.key else it.affect)
    return replace(pack, rules={**pack.rules, rule.id: rule})


class PlaneChart:
    """Draws the reachable region, the puzzle's arrows and the targets. Arrows and targets can be dragged."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self._unit = 1.0
        """The length of 1.0 on the screen."""
        self._tail: Point | None = None
        """Where the arrow being dragged starts, even if the puzzle changes under it."""
        self._value = NEUTRAL
        self._dots: tuple[ExpressiveRange, int, pygame.Surface] | None = None

    def _drag(
        self, value: Point, most: int, trial: Callable[[Point], Pack], write: Callable[[Point], object]
    ) -> None:
        """Start a drag, in which the value follows the pointer in hundredths, within `most` of zero."""
        context, grabbed, moved = self._context, self._context.pointer, False
        self._value = value

        def move(spot: Spot) -> None:
            nonlocal moved
            moved |= math.dist(spot, grabbed) >= _DRAG_THRESHOLD
            shift = Point.of((spot[0] - grabbed[0]) / self._unit, (grabbed[1] - spot[1]) / self._unit)
            exact = (part + by for part, by in zip(value, shift, strict=True))
            point = Point(*(max(-most, min(most, round(part / _GRAIN) * _GRAIN)) for part in exact))
            if moved and point != self._value:
                self._value, context.trial = point, trial(point)

        def drop() -> None:
            if self._value != value:
                write(self._value)

        context.drag = Drag(move, drop)

    def _grab_target(self, area: Area, at: Point) -> None:
        context = self._context
        context.look_at(area.id)
        self._tail, arc = None, context.shown_arc
        write = partial(context.set_target, area.id)
        self._drag(at, UNIT, partial(_with_target, context.pack, area, arc), write)

    def _grab_arrow(self, rule: Rule, tail: Point) -> None:
        context = self._context
        context.choose(Ref("rules", rule.id))
        context.outcome = rule.outcome
        keys = ("rules", rule.id, *(("outcomes", rule.outcome) if rule.outcome else ()), "affect")
        self._tail = tail

        def write(change: Point) -> None:
            if rule.id in context.worker.ids("rules"):
                context.worker.set(keys, point_to_yaml(change))

        trial = partial(_with_affect, context.pack, rule)
        self._drag(rule.affect, 2 * UNIT, trial, write)

    def draw(self, canvas: Canvas, rect: FRect, area: Area) -> None:
        context, plane = self._context, Plane(canvas, rect)
        self._unit = plane.to_spot(Point(UNIT, 0))[0] - rect.centerx
        plane.ground(context.pack.words)
        if context.preview.reach:
            self._draw_reach(plane, context.preview.reach)
        if target := context.pack.target(area, context.shown_arc):
            # The whole ring can be grabbed, under the smaller handles.
            ring = placed((2.2 * self._unit * area.tolerance / UNIT,) * 2, center=plane.to_spot(target))
            canvas.hotspot(ring.clip(rect), partial(self._grab_target, area, target))
        self._draw_arc(plane, area)
        self._draw_puzzle(plane)
        self._draw_target(plane, area)
        self._draw_chosen_rule(plane)
        if context.drag and context.trial:
            words = numbers(self._value)
            at = context.pointer[0], context.pointer[1] - 20
            tag = placed((canvas.measure(words, form_widgets.STRONG) + 18, 24), midbottom=at).clamp(rect)
            canvas.box(tag, Skin(NIGHT, GOLD, 12))
            canvas.text(words, tag.center, form_widgets.STRONG, CREAM, "center")

    def _handle(self, plane: Plane, at: Point, grab: Click, radius: float = 10) -> None:
        spot = plane.to_spot(at)
        pointed = plane.canvas.hotspot(placed((2 * radius, 2 * radius), center=spot), grab)
        if pointed and not self._context.drag:
            plane.canvas.circle(spot, radius + 2, faded(CREAM, 0.15), CREAM)

    def _draw_reach(self, plane: Plane, reach: ExpressiveRange) -> None:
        canvas = plane.canvas
        side = canvas.px(plane.rect.width)
        if self._dots is None or self._dots[0] is not reach or self._dots[1] != side:
            sheet = Canvas(pygame.Surface((side, side), pygame.SRCALPHA), canvas.scale)
            spot = Plane(sheet, sheet.rect).to_spot
            outline = [spot(point) for point in reach.outline]
            sheet.path(outline, faded(LEAF, 0.1), 0, fill=True)
            sheet.path(outline + outline[:1], faded(LEAF, 0.55), 1.2)
            for end in {puzzle.predicted for puzzle in reach.puzzles}:
                few = len(reach.puzzles) < 60
                sheet.circle(spot(end), 3 if few else 1.2, faded(LEAF, 0.9 if few else 0.45))
            self._dots = reach, side, sheet.surface
        canvas.image(self._dots[2], plane.rect.center)

    def _draw_arc(self, plane: Plane, shown: Area) -> None:
        pack, arc = self._context.pack, self._context.shown_arc
        targets = [(area, pack.target(area, arc)) for area in pack.areas.values()]
        plane.trail([target for _, target in targets if target], GHOST.faded(0.7), beads=False)
        for index, (area, target) in enumerate(targets):
            if target and area is not shown:
                form_widgets.number(plane.canvas, plane.to_spot(target), index + 1, LILAC)
                self._handle(plane, target, partial(self._grab_target, area, target))

    def _draw_puzzle(self, plane: Plane) -> None:
        if not (puzzle := self._context.puzzle):
            return
        plane.canvas.circle(plane.to_spot(puzzle.trace[0]), 4.5, NIGHT, CREAM, 2)
        pack = self._context.pack
        for step, last, tip in zip(puzzle.steps, puzzle.trace, puzzle.trace[1:], strict=False):
            if (rule := pack.rule(step.key)) is None:
                continue
            tail = after_fade(pack, rule, last)
            plane.trail([last, tail], GHOST.faded(0.7), beads=False)
            if Ref("rules", rule.id) != self._context.chosen:
                plane.arrow(tail, tip, SKY)
                self._handle(plane, tip, partial(self._grab_arrow, rule, tail), 8)

    def _draw_target(self, plane: Plane, area: Area) -> None:
        context, canvas = self._context, plane.canvas
        if target := context.pack.target(area, context.shown_arc):
            plane.target(target, area.tolerance, CREAM)
            canvas.icon("target", plane.to_spot(target), 20, CREAM)
            self._handle(plane, target, partial(self._grab_target, area, target), 13)
        else:
            rect = placed((130, 28), midbottom=(plane.rect.centerx, plane.rect.bottom - 26))
            end = context.puzzle.predicted if context.puzzle else NEUTRAL
            give = partial(context.set_target, area.id, end)
            form_widgets.button(canvas, rect, "Set a target", give, "target")

    def _draw_chosen_rule(self, plane: Plane) -> None:
        """Draw an arrow for each of the chosen rule's outcomes, at its step or else from the area's start."""
        context, puzzle = self._context, self._context.puzzle
        rule = context.pack.rules.get(context.chosen.id) if context.chosen.section == "rules" else None
        if rule is None:
            return
        tail = NEUTRAL
        if context.drag and self._tail:
            tail = self._tail
        elif puzzle:
            last = puzzle.trace[puzzle.rules.index(rule.id) if rule.id in puzzle.rules else 0]
            tail = after_fade(context.pack, rule, last)
        canvas, planned = plane.canvas, [step.key for step in puzzle.steps] if puzzle else []
        canvas.circle(plane.to_spot(tail), 2.5, MIST)
        for variant in sorted(rule.variants, key=lambda it: it.key in planned):
            tip = tail.moved(variant.affect)
            colour = GOLD if variant.outcome is None or variant.key in planned else CREAM
            plane.arrow(tail, tip, colour, short=6)
            canvas.circle(plane.to_spot(tip), 5.5, colour, NIGHT)
            self._handle(plane, tip, partial(self._grab_arrow, variant, tail))
        order = sorted(rule.variants, key=lambda it: (it.outcome != context.outcome, it.key not in planned))
        tips = {it.outcome: plane.to_spot(tail.moved(it.affect)) for it in order if it.outcome}
        _name_tips(plane, tips, plane.to_spot(tail)[0], context.outcome)


def _name_tips(plane: Plane, tips: dict[str, tuple[float, float]], middle: float, chosen: str | None) -> None:
    """Write each outcome's name by its arrow's tip, in order, where it covers no tip and no other name."""
    canvas, taken = plane.canvas, [placed((10, 10), center=tip) for tip in tips.values()]
    for name, (x, y) in tips.items():
        width = min(canvas.measure(name, form_widgets.NOTE), plane.rect.width / 3) + 10
        beside = x + math.copysign(width / 2 + 8, x - middle)
        spots = (beside, y), (x, y + 16), (x, y - 16), (beside, y + 16), (beside, y - 16)
        tags = (placed((width, 18), center=spot).clamp(plane.rect) for spot in spots)
        if tag := next((tag for tag in tags if tag.collidelist(taken) < 0), None):
            taken.append(tag)
            canvas.box(tag, Skin(faded(NIGHT, 0.8), GOLD if name == chosen else None, 8))
            canvas.text(name, tag.center, form_widgets.NOTE, CREAM, "center", width - 8)
