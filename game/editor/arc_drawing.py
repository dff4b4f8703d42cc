"""Drawing an arc in the editor, and putting a drawn arc into the pack from there or from the title."""

from collections.abc import Callable
from functools import partial

from game.authoring.arcs import add_arc, arc_id
from game.authoring.document import PackDocument
from game.authoring.plain import free_name
from game.editor.context import EditorContext
from game.editor.dialogs import TextDialog, closing
from game.editor.entries import Ref
from game.editor.saving import SaveManager
from game.files import BadInputError
from game.pack.archive import is_archive
from game.view.drawing.screen import ArcHost, DrawScreen
from game.view.screens.dialog import Dialog
from game.view.ui.canvas import Click
from game.view.ui.menu import Entry

Named = Callable[[str], object]
"""Is given the arc's name in the pack."""


def draw_arc(context: EditorContext, play: Click) -> None:
    """Open the drawing screen. `play` starts the area and the arc in view."""
    keep = partial(setattr, context, "arc")

    def play_it(arc: str) -> None:
        keep(arc)
        context.look_at(next(iter(context.pack.areas)))
        play()

    def add(arc: str, close: Click) -> None:
        def added(name: str) -> None:
            close()
            context.choose(Ref("arcs", name))
            context.app.notices.say("Added. Ctrl+S saves the pack, and Ctrl+Z takes it out again.", "tick")

        _ask_name(context, arc, added, save=False)

    host = ArcHost(lambda: context.worker.pack, lambda: context.sprites, context.seed, keep, play_it, add)
    context.app.push(DrawScreen(context.app, host, context.shown_arc))


def save_arc(context: EditorContext, saver: SaveManager, arc: str, then: Named) -> None:
    """Write an arc to the pack's files at once, unless that would also save other edits."""
    app, worker = context.app, context.worker
    if saver.read_only:
        why = "is a zip, which cannot be changed" if is_archive(worker.path) else "is read-only"
        copy = partial(saver.copy, partial(save_arc, context, saver, arc, then))
        entries = [
            Entry("Save it in a copy of the pack", "book", closing(app, copy)),
            Entry("Back", "left", app.pop),
        ]
        app.push(Dialog(app, "It cannot be saved here", f"{worker.path.name} {why}.", entries))
        return
    waits = worker.now.dirty

    def saved(name: str) -> None:
        words = "Added to your unsaved edits. Save them in the editor." if waits else f"Saved as {name}."
        app.notices.say(words, "tick")
        then(name)

    _ask_name(context, arc, saved, save=not waits)


def _ask_name(context: EditorContext, arc: str, then: Named, *, save: bool) -> None:
    worker, verb = context.worker, "Save" if save else "Add"

    def write(name: str, document: PackDocument) -> None:
        if save:
            document.refresh()
        with document.together():  # if it cannot be written, it is not left behind as an edit
            add_arc(document, worker.pack, name, arc)
            if save:
                document.save()

    def begin(name: str) -> None:
        worker.do(partial(write, name), lambda _: then(name))
        if worker.busy:
            context.app.notices.say("Saving…" if save else "Adding…", "brush")

    def accept(typed: str) -> Click:
        if worker.now.problems:
            raise BadInputError(f"The pack has an error to mend first: {worker.now.problems[0]}")
        return partial(begin, arc_id(worker.pack, typed))

    words = "The title screen will offer it under this name, and --arc will take it."
    name = free_name("my_arc", worker.pack.arcs)
    context.app.push(TextDialog(context.app, "Name your arc", words, name, verb, accept))
