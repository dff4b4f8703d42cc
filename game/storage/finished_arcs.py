"""Which arcs of each story the player has seen to the end, for the title screen."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from game.files import user_folder, write_atomically
from game.pack.model import Pack


class _FinishedFile(BaseModel):
    format: Literal[1] = 1
    arcs: dict[str, list[str | None]] = {}
    """By the pack's title. None is the story as written."""


def _file() -> Path:
    return user_folder() / "finished.json"


def _read() -> _FinishedFile | None:
    """None for a file that cannot be used, which is left as it is."""
    try:
        return _FinishedFile.model_validate_json(_file().read_bytes())
    except FileNotFoundError:
        return _FinishedFile()
    except (OSError, ValidationError):
        return None


def finished_arcs(pack: Pack) -> list[str | None]:
    return (_read() or _FinishedFile()).arcs.get(pack.title, [])


def note_finished(pack: Pack, arc: str | None) -> None:
    if (stored := _read()) and arc not in stored.arcs.setdefault(pack.title, []):
        stored.arcs[pack.title].append(arc)
        with contextlib.suppress(OSError, ValueError):
            write_atomically(_file(), stored.model_dump_json())
