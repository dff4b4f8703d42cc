"""The packs that were played lately, for the title screen."""

import contextlib
import os
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from game.files import BadInputError, user_folder
from game.pack.model import Pack
from game.storage.format import Format

_MOST = 8


class _RecentFile(BaseModel):
    format: Literal[1] = 1
    packs: list[dict[Literal["path", "title"], str]]


FORMAT = Format("recent", _RecentFile, tagged=False)


def recent_packs() -> dict[Path, str]:
    """Each pack's title, the latest first. It is only a convenience, so an unreadable list is empty."""
    try:
        packs = FORMAT.load(user_folder() / "recent.json")[0].packs
        return {Path(pack["path"]): pack["title"] for pack in packs if os.path.exists(pack["path"])}
    except (BadInputError, KeyError):
        return {}


def remember(pack: Pack) -> None:
    if pack.path is None:
        return
    path = pack.path.resolve()
    latest = [(path, pack.title), *(pair for pair in recent_packs().items() if pair[0] != path)]
    stored = _RecentFile(packs=[{"path": str(path), "title": title} for path, title in latest[:_MOST]])
    with contextlib.suppress(OSError, ValueError):
        FORMAT.write(user_folder() / "recent.json", stored)
