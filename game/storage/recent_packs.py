"""The packs that were played lately, for the title screen."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path

from game.files import user_folder, write_atomically
from game.pack.model import Pack

_FORMAT = 1
_MOST = 8


def _file() -> Path:
    return user_folder() / "recent.json"


def recent_packs() -> dict[Path, str]:
    """Each pack's title, the latest first. It is only a convenience, so an unreadable list is empty."""
    try:
        stored = json.loads(_file().read_bytes())
        packs = {Path(entry["path"]): str(entry["title"]) for entry in stored["packs"]}
        return {path: title for path, title in packs.items() if stored["format"] == _FORMAT and path.exists()}
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return {}


def remember(pack: Pack) -> None:
    if pack.path is None:
        return
    path = pack.path.resolve()
    latest = [(path, pack.title), *(pair for pair in recent_packs().items() if pair[0] != path)]
    packs = [{"path": str(path), "title": title} for path, title in latest[:_MOST]]
    with contextlib.suppress(OSError):
        write_atomically(_file(), json.dumps({"format": _FORMAT, "packs": packs}))
