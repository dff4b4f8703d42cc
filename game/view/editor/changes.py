"""Creating, duplicating, renaming and deleting entries."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from game.files import BadInputError
from game.pack.draft import Draft
from game.view.editor import entries
from game.view.editor.ask import Ask, closing
from game.view.editor.entries import Ref
from game.view.editor.studio import Studio
from game.view.screens.dialog import Dialog
from game.view.ui.canvas import Click
from game.view.ui.menu import Entry

_MOST_USERS = 12


def _free(studio: Studio, section: str, name: str) -> Ref:
    ref = Ref(section, name.strip())
    if not ref.id:
        raise BadInputError("It needs an id.")
    if ref.id in studio.desk.ids(section):
        raise BadInputError(f"Another {ref.what} has that id.")
    return ref


def _add(
    studio: Studio, heading: str, suggested: Ref, value: Callable[[Ref], Any], beside: Ref | None
) -> None:
    """Ask for an id. It goes in the file that holds `beside`; an area goes last, to be played last."""

    def accept(name: str) -> Click:
        ref = _free(studio, suggested.section, name)
        new = value(ref)

        def add(draft: Draft) -> None:
            near = beside if ref.section != "areas" else None
            draft.add(ref.keys, new, file=near and entries.file_with(draft.sources, near))

        return partial(studio.desk.do, add, lambda _: studio.choose(ref))

    name = entries.free_name(suggested.id, studio.desk.ids(suggested.section))
    words = "Its id is how the rest of the pack refers to it. You can change it later."
    studio.app.push(Ask(studio.app, heading, words, name, "Create", accept))


def create(studio: Studio, section: str) -> None:
    area, what = studio.area.id if studio.area else None, Ref(section).what
    value = partial(entries.fresh, studio.desk, area=area, arc=studio.shown_arc)
    beside = Ref("areas", area) if area and section in ("rules", "items") else None
    _add(studio, f"New {what}", Ref(section, f"new_{what}"), value, beside)


def duplicate(studio: Studio) -> None:
    ref = studio.chosen
    _add(studio, f"Duplicate {ref.id}", ref, lambda _: studio.desk.get(ref.keys, {}), ref)


def rename(studio: Studio, ref: Ref, name: str) -> None:
    if name.strip() != ref.id:
        new = _free(studio, ref.section, name)
        studio.desk.do(lambda draft: draft.rename(*ref, new.id), lambda _: studio.choose(new))


def delete(studio: Studio) -> None:
    app, ref = studio.app, studio.chosen
    remove = partial(studio.desk.do, lambda draft: draft.delete(ref.keys))

    def unless_used(users: list[str]) -> None:
        if not users:
            app.notices.say(f"Deleted the {ref.what} {ref.id}. Ctrl+Z brings it back.", "bin")
            remove()
            return
        more = f", and {len(users) - _MOST_USERS} more" * (len(users) > _MOST_USERS)
        words = f"It is used by {', '.join(users[:_MOST_USERS])}{more}."
        choices = [
            Entry("Keep it", "left", app.pop),
            Entry("Delete it anyway", "bin", closing(app, remove), "those become errors to mend"),
        ]
        app.push(Dialog(app, f"Delete {ref.id}?", words, choices))

    studio.desk.do(lambda draft: entries.users(draft, ref), unless_used)
