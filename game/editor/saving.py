"""Keeping work safe: saving, edits made outside, copies, and the question before leaving."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from game.authoring.document import ConflictError, PackDocument
from game.authoring.plain import free_name
from game.editor.context import EditorContext
from game.editor.dialogs import TextDialog, closing
from game.editor.worker import DocumentWorker
from game.files import PACKAGE, BadInputError
from game.pack import contents
from game.pack.archive import MAX_BYTES, is_archive
from game.pack.export import write_folder
from game.pack.folder import folder_of, pack_files
from game.pack.home import other_files
from game.pack.model import Pack
from game.storage.drafts import discard_draft, drafts_of
from game.view.screens.dialog import Dialog
from game.view.ui.canvas import Click
from game.view.ui.menu import Entry


def _read_only(path: Path) -> bool:
    """Whether a pack must be copied to be saved. An installed one must, as an update would wipe it out."""
    installed = path.resolve().is_relative_to(PACKAGE)
    places = [place for file in pack_files(path) for place in (file, file.parent)]
    return installed or is_archive(path) or not all(os.access(place, os.W_OK) for place in places)


class SaveManager:
    """Saves the document, merges outside edits, and asks before anything could be lost."""

    def __init__(self, context: EditorContext) -> None:
        self._context, self._app = context, context.app
        self.read_only = _read_only(context.worker.path)
        self.clash = ""
        """Why the files' latest changes have not been taken in."""
        self._question: Dialog | None = None

    def _ask(self, heading: str, words: str, *choices: Entry) -> None:
        """One question at a time. Each choice closes it."""
        app = self._app
        if self._question not in app.stack:
            entries = [choice._replace(choose=closing(app, choice.choose)) for choice in choices]
            self._question = Dialog(app, heading, words, [*entries, Entry("Back", "left", app.pop)])
            app.push(self._question)

    def files_changed(self) -> None:
        self._context.worker.stale = True
        self._context.worker.do(
            PackDocument.refresh, self._merged, lambda error: setattr(self, "clash", str(error))
        )

    def _merged(self, changed: bool) -> None:
        self.clash = ""
        if changed:
            self._app.notices.say("Took in a change that was made outside.", "again")

    def save(self, then: Click | None = None) -> None:
        def saved(files: list[Path]) -> None:
            self.clash = ""
            words = f"Saved {', '.join(file.name for file in files)}" if files else "Nothing to save"
            self._app.notices.say(
                words + ". It still has errors." * bool(self._context.worker.now.problems), "tick"
            )
            if then:
                then()

        if self.read_only:
            self.copy(then)
        else:
            self._context.worker.do(PackDocument.save, saved, partial(self._not_saved, then))

    def _not_saved(self, then: Click | None, error: BadInputError) -> None:
        copy = Entry("Save mine as a copy", "book", partial(self.copy, then))
        if not isinstance(error, ConflictError):
            self._ask("Not saved", str(error), copy)
            return
        self.clash = str(error)
        self._ask(
            "Changed here and outside",
            self.clash,
            copy,
            Entry("Keep my values", "person", partial(self._settle, "mine", then), "where both changed"),
            Entry(
                "Take the file's values", "again", partial(self._settle, "theirs", then), "where both changed"
            ),
        )

    def _settle(self, prefer: Literal["mine", "theirs"], then: Click | None) -> None:
        self._context.worker.do(lambda document: document.refresh(prefer), lambda _: self.save(then))

    def offer_draft(self) -> None:
        """Offer the changes of an editor that was never closed, one draft at a time."""
        worker = self._context.worker
        left = drafts_of(replace(worker.pack, path=worker.path, sources=worker.now.sources))
        if (path := next((path for path in left if path != worker.draft), None)) is None:
            return
        draft, done = left[path], partial(_discard, path, self.offer_draft)
        restore = partial(worker.do, lambda it: it.restore(draft.saved, draft.edited), lambda _: done())
        self._ask(
            "Bring back unsaved changes?",
            f"The editor was not closed, and had changes to {', '.join(draft.edited)} that were not saved.",
            Entry("Bring them back", "undo", restore),
            Entry("Throw them away", "bin", done),
        )

    def before_leaving(self, then: Click) -> None:
        def ask(dirty: bool) -> None:
            if not dirty:
                then()
                return
            self._ask(
                "Save your changes?",
                "The pack has changes that are not in its files yet.",
                Entry("Save", "tick", partial(self.save, then)),
                Entry("Throw them away", "bin", partial(_discard, self._context.worker.draft, then)),
            )

        keyboard = self._context.keyboard
        unfinished = not keyboard.finish()
        self._context.worker.do(lambda document: document.dirty or unfinished, ask)

    def copy(self, then: Click | None = None) -> None:
        words = "The pack and your changes go into a new folder, and you go on editing there."
        if self.read_only:
            words = f"This pack cannot be changed where it is. {words}"
        home = Path.home()
        taken = [path.name for path in home.glob("my_pack*")]
        folder = str(home / free_name("my_pack", taken))
        self._app.push(
            TextDialog(self._app, "Work on a copy", words, folder, "Copy", partial(self._accept, then))
        )

    def _accept(self, then: Click | None, typed: str) -> Click:
        folder = Path(os.path.expanduser(typed)).absolute()
        if not typed or os.path.lexists(folder):
            raise BadInputError("Name a folder that does not exist yet.")
        if folder.is_relative_to(self._context.worker.path.absolute()):
            raise BadInputError("Name a folder outside the pack's own.")
        return partial(
            self._context.worker.do,
            partial(_write_copy, folder, self._context.worker.pack),
            lambda _: self._move(folder, then),
        )

    def _move(self, folder: Path, then: Click | None) -> None:
        context = self._context
        discard_draft(context.worker.draft)
        context.worker = DocumentWorker(folder, replace(context.worker.pack, path=folder), context.show_error)
        self.read_only, self.clash = False, ""
        self._app.notices.say(f"You are editing {folder} now.", "tick")
        if then:
            then()


def _discard(draft: Path, then: Click) -> None:
    discard_draft(draft)
    then()


def _write_copy(folder: Path, pack: Pack, document: PackDocument) -> None:
    home = folder_of(document.path)
    files = {name: text.encode() for name, text in document.sources.items()}
    files |= {it.relative_to(home).as_posix(): contents.read(it, MAX_BYTES) for it in other_files(pack)}
    try:
        write_folder(folder, files)
    except OSError as error:
        raise BadInputError(f"{folder}: not copied: {error.strerror}; the changes are still here") from None
