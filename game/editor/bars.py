"""The editor's bars: the pack and its buttons on top, what is in view, and errors or advice below."""

from functools import partial

from pygame import FRect

from game.authoring.document import PackDocument
from game.editor import form_widgets
from game.editor.context import EditorContext
from game.editor.dialogs import ChoiceDialog, TextDialog
from game.editor.entries import Fault, Ref, location_of
from game.editor.form_widgets import NOTE, TEXT
from game.editor.saving import SaveManager
from game.files import BadInputError
from game.storage.session import random_seed
from game.view.arc_chart import arc_label
from game.view.palette import GOLD, MIST, ROSE, faded
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Click
from game.view.ui.controls import Action, cap
from game.view.ui.shapes import Skin
from game.view.ui.text import HEADING

_MOST_FAULTS = 3
_LINE = 22


def draw_top(
    canvas: Canvas, rect: FRect, context: EditorContext, saver: SaveManager, play: Click, replay: Click
) -> None:
    worker, now = context.worker, context.worker.now
    playable = bool(context.area)
    buttons: list[tuple[str, str, Click | None, float]] = [
        (f"Play  {cap(Action.EDIT)}", "play", play if playable else None, 104),
        (f"Play this area  {cap(Action.REGENERATE)}", "again", replay if playable else None, 164),
        ("Work on a copy", "book", saver.copy, 150) if saver.read_only else ("Save", "tick", saver.save, 84),
        ("Redo", "redo", partial(worker.do, PackDocument.redo) if now.can_redo else None, 80),
        ("Undo", "undo", partial(worker.do, PackDocument.undo) if now.can_undo else None, 80),
    ]
    x = rect.right
    for label, icon, click, width in buttons:
        x -= width + 6
        lit = icon in ("tick", "book") and (now.dirty or saver.read_only)
        form_widgets.button(canvas, FRect(x + 6, rect.y, width, rect.height), label, click, icon, lit=lit)
    state = "Working…" if worker.busy else "Unsaved" if now.dirty else "Read-only" if saver.read_only else ""
    title = canvas.text(worker.pack.title, (rect.x + 4, rect.centery), HEADING, width=x - rect.x - 110)
    left = title.right + 14
    if state:
        canvas.circle((left + 4, rect.centery + 2), 4, GOLD)
        left = canvas.text(state, (left + 14, rect.centery + 1), TEXT, GOLD).right + 14
    if x - left > 80:
        where = f"{worker.path.absolute().parent.name}/{worker.path.absolute().name}"
        canvas.text(where, (left, rect.centery + 2), NOTE, MIST, width=x - left)


def draw_choices(canvas: Canvas, rect: FRect, context: EditorContext, draw_arc: Click) -> float:
    """Draw the pickers of view, area, arc and seed, on two rows if need be. Returns their bottom edge."""
    app, pack, area = context.app, context.pack, context.area
    assert area

    def show_map() -> None:
        context.choose(Ref("areas", area.id))
        context.on_map = True

    def choose_area() -> None:
        numbered = enumerate(pack.areas.values(), 1)
        choices = {f"{n}. {it.name}": partial(context.look_at, it.id) for n, it in numbered}
        app.push(ChoiceDialog(app, "Area", "flag", choices))

    def choose_arc() -> None:
        choices = {arc or "As written": partial(setattr, context, "arc", arc) for arc in (None, *pack.arcs)}
        app.push(ChoiceDialog(app, "Arc", "journey", {"Draw your own…": draw_arc} | choices))

    def accept_seed(text: str) -> Click:
        if text and not (text.isdecimal() and len(text) < 10):
            raise BadInputError("A seed is a whole number of up to nine digits.")
        return partial(setattr, context, "seed", int(text or random_seed()))

    def choose_seed() -> None:
        words = "The seed picks among the puzzles that fit. Leave it empty to have one shuffled."
        app.push(TextDialog(app, "Seed", words, str(context.seed), "Use it", accept_seed))

    def show(view: str) -> None:
        context.view, context.on_map = view, False

    views: dict[str, Click] = {it: partial(show, it) for it in ("Plane", "Story", "Chart")} | {
        "Map": show_map
    }
    shown = "Map" if context.on_map else context.view
    form_widgets.tabs(canvas, FRect(rect.topleft, (min(226, rect.width - 106), rect.height)), views, shown)
    seed = FRect(rect.right - 100, rect.y, 100, rect.height)
    between = FRect(rect.x + 236, rect.y, rect.width - 342, rect.height)
    row = between if between.width > 270 else rect.move(0, rect.height + 6)
    draw = FRect(row.right - 34, row.y, 34, row.height)
    left, right = form_widgets.split(FRect(row.topleft, (row.width - 40, row.height)), 2)
    form_widgets.picker(canvas, left, area.name, "flag", choose_area)
    form_widgets.picker(canvas, right, arc_label(pack, context.shown_arc), "journey", choose_arc)
    form_widgets.button(canvas, draw, "", draw_arc, "brush")
    form_widgets.picker(canvas, seed, str(context.seed), "dice", choose_seed)
    return left.bottom


def draw_bottom(canvas: Canvas, rect: FRect, context: EditorContext, saver: SaveManager) -> None:
    """Draw the errors, or advice if there are none. A click on an error leads to its field."""

    def go_to(fault: Fault) -> None:
        context.choose(fault.ref)
        context.on_map, context.sought = fault.key == "map", fault.key

    faults = context.faults
    rows: list[tuple[str, Click]] = [(" ".join(saver.clash.split()), saver.save)] * bool(saver.clash)
    rows += [(f"{location_of(it)}: {it.words}", partial(go_to, it)) for it in faults[:_MOST_FAULTS]]
    if not rows:
        canvas.text(_advice(context), (rect.x + 4, rect.centery), NOTE, MIST, width=rect.width)
        return
    widgets.panel(canvas, rect, Skin((58, 26, 52), faded(ROSE, 0.8), 10))
    right = rect.right - 12
    if faults:
        words = f"{len(faults):,} error{'s' * (len(faults) > 1)}"
        words += " · showing the last good pack" * bool(context.area)
        right = canvas.text(words, (right, rect.bottom - 15), NOTE, ROSE, "midright").x - 12
    for index, (words, click) in enumerate(rows):
        row = FRect(rect.x + 4, rect.y + 4 + index * _LINE, rect.width - 8, _LINE)
        if canvas.hotspot(row, click):
            canvas.box(row, Skin(faded(ROSE, 0.14), None, 7))
        canvas.icon("warning", (row.x + 14, row.centery), 15, ROSE)
        end = right if index == len(rows) - 1 else row.right
        canvas.text(words, (row.x + 30, row.centery), TEXT, width=end - row.x - 30)


def bottom_height(context: EditorContext, saver: SaveManager) -> float:
    return 8 + _LINE * max(1, min(len(context.faults), _MOST_FAULTS) + bool(saver.clash))


def _advice(context: EditorContext) -> str:
    if context.keyboard.field:
        return "Enter keeps what you typed, Tab goes on to the next field, and Esc puts it back."
    if context.on_map and context.area and context.area.tiled:
        return f"This map is {context.area.tiled}. Change it in Tiled and save, and the game follows."
    if context.on_map:
        return "Click or drag to paint. The wheel zooms, and dragging with the right button moves the map."
    if context.view == "Story":
        return "Drag an area onto a line to move it there, or its dot onto another area to add an exit."
    if context.view == "Chart":
        return "Each card is a need, with the rules that meet it. Lines show what a rule needs first."
    return "Drag the ring to move the target, or an arrow's tip to change how a rule feels. Ctrl+S saves."
