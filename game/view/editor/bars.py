"""The editor's bars: the pack and its buttons on top, what is in view, and errors or advice below."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.files import BadInputError
from game.pack.draft import Draft
from game.sim.session import random_seed
from game.view.editor import parts
from game.view.editor.ask import Ask, Choose
from game.view.editor.column import Column
from game.view.editor.entries import Fault, Ref, whereabouts
from game.view.editor.keeping import Keeper
from game.view.editor.parts import NOTE, TEXT
from game.view.editor.studio import Studio
from game.view.palette import GOLD, MIST, ROSE, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Click
from game.view.ui.controls import Action, cap
from game.view.ui.shapes import Skin
from game.view.ui.text import HEADING, spoken

_MOST_FAULTS = 3
_LINE = 22


def draw_top(canvas: Canvas, rect: FRect, studio: Studio, keeper: Keeper, play: Click, replay: Click) -> None:
    desk, now = studio.desk, studio.desk.now
    playable = bool(studio.area)
    buttons: list[tuple[str, str, Click | None, float]] = [
        (f"Play  {cap(Action.EDIT)}", "play", play if playable else None, 104),
        (f"Play this area  {cap(Action.REGENERATE)}", "again", replay if playable else None, 164),
        ("Work on a copy", "book", keeper.copy, 150)
        if keeper.read_only
        else ("Save", "tick", keeper.save, 84),
        ("Redo", "redo", partial(desk.do, Draft.redo) if now.can_redo else None, 80),
        ("Undo", "undo", partial(desk.do, Draft.undo) if now.can_undo else None, 80),
    ]
    x = rect.right
    for label, icon, click, width in buttons:
        x -= width + 6
        lit = icon in ("tick", "book") and (now.dirty or keeper.read_only)
        parts.button(canvas, FRect(x + 6, rect.y, width, rect.height), label, click, icon, lit=lit)
    state = "Working…" if desk.busy else "Unsaved" if now.dirty else "Read-only" if keeper.read_only else ""
    title = canvas.text(desk.pack.title, (rect.x + 4, rect.centery), HEADING, width=x - rect.x - 110)
    left = title.right + 14
    if state:
        canvas.circle((left + 4, rect.centery + 2), 4, GOLD)
        left = canvas.text(state, (left + 14, rect.centery + 1), TEXT, GOLD).right + 14
    if x - left > 80:
        where = f"{desk.path.absolute().parent.name}/{desk.path.absolute().name}"
        canvas.text(where, (left, rect.centery + 2), NOTE, MIST, width=x - left)


def draw_choices(canvas: Canvas, rect: FRect, studio: Studio) -> float:
    """Which view, area, arc and seed, on two rows if need be. Returns where they end."""
    app, pack, area = studio.app, studio.pack, studio.area
    assert area

    def show_map() -> None:
        studio.choose(Ref("areas", area.id))
        studio.on_map = True

    def choose_area() -> None:
        choices = {
            f"{n}. {it.name}": partial(studio.look_at, it.id) for n, it in enumerate(pack.areas.values(), 1)
        }
        app.push(Choose(app, "Area", "flag", choices))

    def choose_arc() -> None:
        choices = {arc or "As written": partial(setattr, studio, "arc", arc) for arc in (None, *pack.arcs)}
        app.push(Choose(app, "Arc", "journey", choices))

    def accept_seed(text: str) -> Click:
        if text and not (text.isdecimal() and len(text) < 10):
            raise BadInputError("A seed is a whole number of up to nine digits.")
        return partial(setattr, studio, "seed", int(text or random_seed()))

    def choose_seed() -> None:
        words = "The seed picks among the puzzles that fit. Leave it empty to have one shuffled."
        app.push(Ask(app, "Seed", words, str(studio.seed), "Use it", accept_seed))

    views: dict[str, Click] = {"Plane": partial(setattr, studio, "on_map", False), "Map": show_map}
    parts.tabs(canvas, FRect(rect.topleft, (116, rect.height)), views, "Map" if studio.on_map else "Plane")
    seed = FRect(rect.right - 100, rect.y, 100, rect.height)
    between = FRect(rect.x + 126, rect.y, rect.width - 232, rect.height)
    left, right = parts.split(between if between.width > 300 else rect.move(0, rect.height + 6), 2)
    parts.picker(canvas, left, area.name, "flag", choose_area)
    parts.picker(canvas, right, spoken(studio.shown_arc or "as written"), "journey", choose_arc)
    parts.picker(canvas, seed, str(studio.seed), "dice", choose_seed)
    return left.bottom


def draw_bottom(canvas: Canvas, rect: FRect, studio: Studio, keeper: Keeper, form: Column) -> None:
    """A click on an error leads to its field."""

    def go_to(fault: Fault) -> None:
        studio.choose(fault.ref)
        studio.on_map, form.sought = fault.key == "map", fault.key

    faults = studio.faults
    rows: list[tuple[str, Click]] = [(" ".join(keeper.clash.split()), keeper.save)] * bool(keeper.clash)
    rows += [(f"{whereabouts(it)}: {it.words}", partial(go_to, it)) for it in faults[:_MOST_FAULTS]]
    if not rows:
        canvas.text(_advice(studio), (rect.x + 4, rect.centery), NOTE, MIST, width=rect.width)
        return
    widgets.panel(canvas, rect, Skin((58, 26, 52), faded(ROSE, 0.8), 10))
    right = rect.right - 12
    if faults:
        words = f"{len(faults):,} error{'s' * (len(faults) > 1)}" + " · showing the last good pack" * bool(
            studio.area
        )
        right = canvas.text(words, (right, rect.bottom - 15), NOTE, ROSE, "midright").x - 12
    for index, (words, click) in enumerate(rows):
        row = FRect(rect.x + 4, rect.y + 4 + index * _LINE, rect.width - 8, _LINE)
        if canvas.hotspot(row, click):
            canvas.box(row, Skin(faded(ROSE, 0.14), None, 7))
        canvas.icon("warning", (row.x + 14, row.centery), 15, ROSE)
        end = right if index == len(rows) - 1 else row.right
        canvas.text(words, (row.x + 30, row.centery), TEXT, width=end - row.x - 30)


def bottom_height(studio: Studio, keeper: Keeper) -> float:
    return 8 + _LINE * max(1, min(len(studio.faults), _MOST_FAULTS) + bool(keeper.clash))


def _advice(studio: Studio) -> str:
    if studio.keyboard.field:
        return "Enter keeps what you typed, Tab goes on to the next field, and Esc puts it back."
    if studio.on_map:
        return "Click or drag to paint. The wheel zooms, and dragging with the right button moves the map."
    return "Drag the ring to move the target, or an arrow's tip to change how a rule feels. Ctrl+S saves."
