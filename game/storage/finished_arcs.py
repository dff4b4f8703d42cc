"""Which arcs of each story the player has seen to the end, for the title screen."""

import contextlib
import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from game.files import BadInputError, user_folder
from game.pack.model import Pack
from game.storage.format import Format


class _FinishedFile(BaseModel):
    format: Literal[1] = 1
    arcs: dict[str, list[str | None]] = {}
    """By the pack's title. None is the story as written."""


FORMAT = Format("finished", _FinishedFile, tagged=False)


def _file() -> Path:
    return user_folder() / "finished.json"


def _read() -> _FinishedFile | None:
    """None for a file that cannot be used, which is left as it is."""
    try:
        return FORMAT.load(_file())[0] if os.path.lexists(_file()) else _FinishedFile()
    except BadInputError:
        return None


def finished_arcs(pack: Pack) -> list[str | None]:
    return (_read() or _FinishedFile()).arcs.get(pack.title, [])


def note_finished(pack: Pack, arc: str | None) -> None:
    if pack.drawn_shape(arc):
        return
    if (stored := _read()) and arc not in stored.arcs.setdefault(pack.title, []):
        stored.arcs[pack.title].append(arc)
        with contextlib.suppress(OSError, ValueError):
            FORMAT.write(_file(), stored)
