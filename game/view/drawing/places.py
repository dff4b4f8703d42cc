"""How each place stands against the drawn arc, in plain words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.affect.plane import UNIT, Point
from game.pack.model import Area, Pack
from game.puzzle.puzzle import Puzzle
from game.sim.arc_forecast import ArcForecast
from game.sim.feeling import word_at
from game.view.palette import CREAM, GOLD, LEAF, MIST, ON_GOLD, ROSE, Colour
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.menu import Scroll
from game.view.ui.text import BODY, LABEL, SMALL, Style

_CLOSE = 0.1
"""A miss that is no further than this outside the tolerance."""
_ROW = 26
_DIRECTIONS = (("less pleasant", "more pleasant"), ("less stirred", "more stirred"))


class Standing(NamedTuple):
    """One place, and what is known of its plan."""

    area: Area
    step: int
    """The drawn target that it has, or that is nearest to it in the story."""
    aside: bool
    """It is not on the longest route."""
    target: Point
    puzzle: Puzzle | None
    current: bool
    """The plan is for the target as it is now, though an earlier place may have changed."""
    settled: bool
    """No better plan is being looked for."""

    @property
    def end(self) -> Point | None:
        return self.puzzle.predicted if self.puzzle else None

    @property
    def misses(self) -> bool:
        return self.current and not (self.puzzle and self.puzzle.hit)


def standings(pack: Pack, forecast: ArcForecast, arc: str, steps: int) -> list[Standing]:
    found, targets = [], pack.targets(arc)
    for name in forecast.order:
        depth, known = pack.routes.depth[name], forecast.areas.get(name)
        step = round((steps - 1) * depth / (depth + pack.routes.left[name] or 1))
        target = targets[name]
        if known:
            target = pack.target(pack.areas[name], arc, known.arrival.situation.passed) or target
        puzzle, current = known and known.puzzle, bool(known and known.target == target)
        settled = bool(known and name in forecast.current and not known.rough)
        found.append(
            Standing(pack.areas[name], step, name not in forecast.route, target, puzzle, current, settled)
        )
    return sorted(found, key=lambda it: (it.step, it.aside))


def summary(places: Sequence[Standing]) -> tuple[str, Colour]:
    count, reached = len(places), sum(it.current and not it.misses for it in places)
    if not all(it.settled for it in places):
        return "Planning…" + f" {reached} of {count} within reach so far" * bool(reached), MIST
    if reached == count:
        return "It is within reach" if count == 1 else f"All {count} places are within reach", LEAF
    if count == 1:
        return "It is not within reach", GOLD
    return f"{reached or 'None'} of {count} places {'is' if reached < 2 else 'are'} within reach", GOLD


def _verdict(place: Standing) -> tuple[str, str, Colour]:
    """An icon, a few words and their colour."""
    puzzle = place.puzzle
    if not place.current or not (puzzle or place.settled):
        return "", "…", MIST
    if puzzle is None:
        return "warning", "No puzzle", ROSE
    if puzzle.hit:
        return "tick", "Within reach", LEAF
    if not place.settled:
        return "search", f"{puzzle.miss:.2f} away so far", MIST
    if puzzle.miss <= puzzle.tolerance / UNIT + _CLOSE:
        return "target", f"Close: {puzzle.miss:.2f} away", GOLD
    return "close", f"Too far: {puzzle.miss:.2f} away", ROSE


def explained(pack: Pack, place: Standing) -> str:
    puzzle, drawn = place.puzzle, f"You ask for {word_at(pack, place.target)} {place.target}."
    if not place.current or not (puzzle or place.settled):
        return drawn
    if puzzle is None:
        return f"{drawn} No puzzle can be made here from what the player brings."
    if puzzle.hit:
        steps = len(puzzle.steps)
        return f"{drawn} A plan of {steps} step{'s' * (steps != 1)} ends there, {puzzle.miss:.2f} away."
    parts = zip(_DIRECTIONS, puzzle.predicted.minus(place.target).floats(), strict=True)
    how = " and ".join(words[part > 0] for words, part in parts if abs(part) > puzzle.miss * 0.4)
    return f"{drawn} The nearest plan found ends {puzzle.miss:.2f} away, and is {how}."


def draw_places(
    canvas: Canvas,
    room: FRect,
    pack: Pack,
    places: Sequence[Standing],
    chosen: int,
    lit: bool,
    scroll: Scroll,
    choose: Callable[[int], object],
) -> None:
    """A line that sums them up, a row for each, and the chosen one in full."""
    words, colour = summary(places)
    canvas.text(words, (room.x, room.y + 12), LABEL, colour, width=room.width)
    body = FRect(room.x, room.y + 30, room.width, room.height - 74)
    for index, row in scroll.rows(canvas, body, len(places), _ROW, chosen):
        pointed = canvas.hotspot(row, partial(choose, index))
        if index == chosen or pointed:
            canvas.box(row, widgets.POINTED if lit and index == chosen else widgets.WELL)
        _draw_row(canvas, row, pack, places[index])
    lines = canvas.wrap(
        f"{places[chosen].area.name}. {explained(pack, places[chosen])}", SMALL, room.width, 2
    )
    canvas.lines(lines, (room.x, min(body.bottom, body.y + len(places) * _ROW) + 6), SMALL, CREAM)


def _draw_row(canvas: Canvas, row: FRect, pack: Pack, place: Standing) -> None:
    y, verdict, felt = row.centery, row.right - 160, row.x + (row.width - 130) * 0.62
    if place.aside:
        canvas.text("or", (row.x + 16, y), SMALL, MIST, "center")
    else:
        canvas.circle((row.x + 16, y), 9.5, GOLD)
        canvas.text(str(place.step + 1), (row.x + 16, y), Style(12, bold=True), ON_GOLD, "center")
    canvas.text(place.area.name, (row.x + 34, y), BODY._replace(size=16), width=felt - row.x - 42)
    canvas.text(word_at(pack, place.target), (felt, y), SMALL, GOLD, width=verdict - felt - 4)
    icon, words, colour = _verdict(place)
    if icon:
        canvas.icon(icon, (verdict + 10, y), 15, colour)
    canvas.text(words, (verdict + 24, y), SMALL, colour, width=134)
