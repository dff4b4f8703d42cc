"""Where the bundled and the user's files are, and how to write a file without risking the old one."""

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
_MOST_BYTES = 200_000_000


class BadInputError(Exception):
    """Something the user gave is wrong. The message names the place and the cause; commands exit with 2."""


def user_folder() -> Path:
    """The home of saves, recordings and settings. `MOODWRIGHT_HOME` moves it."""
    return Path(os.environ.get("MOODWRIGHT_HOME") or platformdirs.user_data_dir("moodwright", False))


def read_limited(path: Path, what: str) -> bytes:
    """A file's bytes. Raises BadInputError, calling the file `what`, if it is unreadable or huge."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1) if path.stat().st_size <= _MOST_BYTES else None
    except OSError as error:
        raise BadInputError(f"{path}: cannot read the {what}: {error.strerror or error}") from None
    if data is None or len(data) > _MOST_BYTES:
        raise BadInputError(f"{path}: not a Moodwright {what}: it is over {_MOST_BYTES // 1_000_000} MB")
    return data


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
