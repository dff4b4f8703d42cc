"""The editor's unsaved changes, kept on disk so that they outlive a crash."""

import contextlib
import uuid
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.files import BadInputError, user_folder
from game.pack.model import Pack
from game.storage.format import Format
from game.storage.slots import pack_name


@dataclass(frozen=True, slots=True)
class Draft:
    """The files that have unsaved changes, by name: as they were saved, and as they are in the editor."""

    moodwright: str
    format: int
    saved: Mapping[str, str]
    edited: Mapping[str, str]


FORMAT = Format("draft", Draft)


def _folder(pack: Pack) -> Path:
    return user_folder() / "drafts" / pack_name(pack)


def new_draft_path(pack: Pack) -> Path:
    """Each open editor has a file of its own."""
    return _folder(pack) / f"{uuid.uuid4().hex}.json"


def keep_draft(path: Path, saved: Mapping[str, str], edited: Mapping[str, str]) -> None:
    """Write the draft, or remove it if nothing is unsaved. Raises OSError."""
    if changed := {name: text for name, text in edited.items() if text != saved[name]}:
        FORMAT.write(path, Draft(FORMAT.kind, FORMAT.version, {it: saved[it] for it in changed}, changed))
    else:
        discard_draft(path)


def discard_draft(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def drafts_of(pack: Pack) -> dict[Path, Draft]:
    """The drafts that editors have left behind, but for any whose changes are in the pack by now."""
    found = {}
    for path in sorted(_folder(pack).glob("*.json")):
        with contextlib.suppress(BadInputError):  # it stays where it is
            draft = FORMAT.load(path)[0]
            if not draft.edited.items() <= pack.sources.items():
                found[path] = draft
    return found
