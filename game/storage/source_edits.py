"""A pack's text as its differences from the text before, for a recording."""

from collections.abc import Mapping
from os.path import commonprefix

Edits = Mapping[str, tuple[int, int, str] | None]
"""By file: how many characters stay at its start and its end, and what goes between. None removes it."""


def edits_between(old: Mapping[str, str], new: Mapping[str, str]) -> Edits:
    edits: dict[str, tuple[int, int, str] | None] = {name: None for name in old if name not in new}
    for name, text in new.items():
        if text != old.get(name):
            was = old.get(name, "")
            start = _shared(was, text)
            end = _shared(was[start:][::-1], text[start:][::-1])
            edits[name] = start, end, text[start : len(text) - end]
    return edits


def _shared(old: str, new: str) -> int:
    return len(commonprefix([old, new]))  # noqa: RUF071 - these are texts, not paths


def edited(old: Mapping[str, str], edits: Edits) -> dict[str, str]:
    new = {name: text for name, text in old.items() if name not in edits}
    for name, edit in edits.items():
        if edit is not None:
            (start, end, between), was = edit, old.get(name, "")
            new[name] = was[:start] + between + was[len(was) - end :]
    return new
