"""Merging a document's unsaved changes into files that were edited outside: a three-way merge of values."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from game.authoring import values
from game.authoring.sources import Texts, dotted, joined, renamed, with_value
from game.authoring.values import ABSENT
from game.authoring.yaml_rewrite import EditError
from game.files import BadInputError
from game.pack import scalars
from game.pack.diagnostics import PackError
from game.pack.schema import SECTIONS
from game.pack.yaml_nodes import Keys

_Prefer = Literal["mine", "theirs"] | None
_SAFE = "nothing was saved, and both versions are intact"


class ConflictError(BadInputError):
    """The unsaved changes conflict with the files on disk. Neither has been changed."""


class Rename(NamedTuple):
    """A change of one id in a section of the pack."""

    section: str
    old: str
    new: str


def rebased(base: Texts, mine: Texts, theirs: Texts, renames: Sequence[Rename], prefer: _Prefer) -> Texts:
    """`theirs`, with the changes from `base` to `mine` applied. Raises `ConflictError`."""
    edited = {name: text for name, text in mine.items() if text != base[name]}
    try:
        joined(theirs)
    except PackError as error:
        raise ConflictError(f"{error}\nThat file was changed outside; mend it first: {_SAFE}") from None
    merged, clashes = theirs, []
    for rename in renames:
        try:
            base, merged = renamed(base, *rename), renamed(merged, *rename)
        except EditError:
            clashes.append(dotted(rename[:2]))
    outside = joined(merged)
    for keys, value, clash in _changes(joined(base), joined(mine), outside, ()):
        if clash:
            clashes.append(dotted(keys))
        if not clash or prefer == "mine":
            merged = with_value(merged, keys, values.typed(value), _file_for(edited, merged, keys))
    if clashes and prefer is None:
        files = ", ".join(name for name in base if name in edited)
        raise ConflictError(f"{files}: {', '.join(clashes)} was also changed outside the editor; {_SAFE}")
    return merged


def _file_for(edited: Texts, merged: Texts, keys: Keys) -> str | None:
    """The file that the document put the entry in."""
    holders = (
        name for name, text in edited.items() if values.at(joined({name: text}), keys[:2]) is not ABSENT
    )
    return next((name for name in holders if name in merged), None)


def _changes(
    base: Any, mine: Any, theirs: Any, keys: tuple[str | int, ...]
) -> Iterator[tuple[Keys, Any, bool]]:
    """Each place that the document changed, its new value, and whether it was changed outside too."""
    if _agree(base, mine) or _agree(theirs, mine):
        return
    sides = [base, mine, theirs]
    if len(keys) == 1 and keys[0] in SECTIONS:
        sides = [side if isinstance(side, dict) else {} for side in sides]
    if all(isinstance(side, dict) for side in sides):
        steps: Sequence[str | int] = list(sides[1] | sides[0])
    elif all(map(_is_pair_of_numbers, sides)):  # other lists have no fixed places, so each is one value
        steps = (0, 1)
    else:
        yield keys, mine, not _agree(base, theirs)
        return
    for step in steps:
        base, mine, theirs = (values.at(side, [step]) for side in sides)
        yield from _changes(base, mine, theirs, (*keys, step))


def _agree(one: Any, other: Any) -> bool:
    return values.same(one, values.typed(other))


def _is_pair_of_numbers(data: Any) -> bool:
    return isinstance(data, list) and len(data) == 2 and None not in map(scalars.as_number, data)
