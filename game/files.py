"""Where the bundled and the user's files are, and how to write a file without risking the old one."""

from __future__ import annotations

import contextlib
import os
import shutil
import uuid
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parent
_ROOT = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent

DEMO = _ROOT / "content"
ASSETS = _ROOT / "assets"
ENDLESS = ASSETS / "examples" / "endless"


class BadInputError(Exception):
    """Something the user gave is wrong. The message names the place and the cause; commands exit with 2."""


def user_folder() -> Path:
    """The home of saves, recordings and settings. `MOODWRIGHT_HOME` moves it."""
    return Path(os.environ.get("MOODWRIGHT_HOME") or platformdirs.user_data_dir("moodwright", False))


def write_atomically(path: Path, data: str | bytes) -> None:
    """Replace `path` whole or not at all, whatever happens to the process or the disk."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
