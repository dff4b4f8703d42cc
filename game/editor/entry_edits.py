"""Creating, duplicating, renaming and deleting entries."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.affect.plane import Point, miss
from game.authoring.document import PackDocument
from game.authoring.plain import free_name, point_to_yaml
from game.editor import entries
from game.editor.context import EditorContext
from game.editor.dialogs import TextDialog, closing
from game.editor.entries import Ref
from game.files import BadInputError
from game.puzzle.advice import Fix
from game.view.screens.dialog import Dialog
from game.view.ui.canvas import Click
from game.view.ui.menu import Entry

_MOST_USERS = 12
_FAN = [Point.of(valence, arousal) for valence in (0.2, -0.2, 0) for arousal in (0.2, -0.2, 0)][:-1]


def _unused_ref(context: EditorContext, section: str, name: str) -> Ref:
    ref = Ref(section, name.strip())
    if not ref.id:
        raise BadInputError("It needs an id.")
    if ref.id in context.worker.ids(section):
        raise BadInputError(f"Another {ref.what} has that id.")
    return ref


def _add(
    context: EditorContext, heading: str, suggested: Ref, value: Callable[[Ref], Any], beside: Ref | None
) -> None:
    """Ask for an id, and add the entry to the file of `beside`. An area goes last."""

    def accept(name: str) -> Click:
        ref = _unused_ref(context, suggested.section, name)
        new = value(ref)

        def add(document: PackDocument) -> None:
            near = beside if ref.section != "areas" else None
            if near and (ref.section, near.section) == ("rules", "areas"):
                document.add(ref.keys, new, file=entries.file_for_rules(document.sources, near.id))
            else:
                document.add(ref.keys, new, file=near and entries.file_with(document.sources, near))

        return partial(context.worker.do, add, lambda _: context.choose(ref))

    name = free_name(suggested.id, context.worker.ids(suggested.section))
    words = "Its id is how the rest of the pack refers to it. You can change it later."
    context.app.push(TextDialog(context.app, heading, words, name, "Create", accept))


def create(context: EditorContext, section: str) -> None:
    area, what = context.area.id if context.area else None, Ref(section).what
    value = partial(entries.new_entry, context.worker, area=area, arc=context.shown_arc)
    beside = Ref("areas", area) if area and section in ("rules", "items") else None
    _add(context, f"New {what}", Ref(section, f"new_{what}"), value, beside)


def duplicate(context: EditorContext) -> None:
    ref = context.chosen
    _add(context, f"Duplicate {ref.id}", ref, lambda _: context.worker.get(ref.keys, {}), ref)


def rename(context: EditorContext, ref: Ref, name: str) -> None:
    if name.strip() != ref.id:
        new = _unused_ref(context, ref.section, name)
        context.worker.do(lambda document: document.rename(*ref, new.id), lambda _: context.choose(new))


def add_outcome(context: EditorContext, rule: str) -> None:
    """Add an outcome whose arrow points away from the others. The rule as it was becomes the first."""
    keys, loaded = ("rules", rule, "outcomes"), context.worker.pack.rules.get(rule)
    outcomes = context.worker.get(keys, {})
    name = context.outcome = free_name("otherwise", outcomes)
    taken = [variant.affect for variant in loaded.variants] if loaded else []
    affect = max(_FAN, key=lambda point: min((miss(point, other) for other in taken), default=0))
    new = {"affect": point_to_yaml(affect)}
    if outcomes:
        context.worker.set((*keys, name), new)
    else:
        context.worker.set(keys, {"as_written": {}, name: new})


def make_fix(context: EditorContext, fix: Fix, area: str) -> None:
    """Add the rule or outcome that mends a miss, and open it where its words go."""

    def add(document: PackDocument) -> None:
        document.add(fix.keys, fix.value, file=entries.file_for_rules(document.sources, area))

    def show(_: object) -> None:
        context.choose(Ref(*fix.keys[:2]))
        context.outcome, context.sought = (fix.keys[3], "outcomes") if fix.like.outcome else (None, None)
        context.app.notices.say(f"Added {fix.keys[-1]}. Only its words are left to write.", "brush")

    context.preview.fix = None
    context.worker.do(add, show)


def rename_outcome(context: EditorContext, rule: str, old: str, name: str) -> None:
    if (new := name.strip()) != old:
        show = partial(setattr, context, "outcome", new)
        context.worker.do(lambda document: document.rename_outcome(rule, old, new), lambda _: show())


def delete(context: EditorContext) -> None:
    app, ref = context.app, context.chosen
    remove = partial(context.worker.do, lambda document: document.delete(ref.keys))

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

    context.worker.do(lambda document: entries.references(document, ref), unless_used)
