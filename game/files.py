"""Where the bundled and the user's files are, and how to write a file without risking the old one."""

import contextlib
import os
import shutil
import uuid
from collections.abc import Callable
from functools import cache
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
    """Replace `path` whole or not at all, whatever happens to the process or the disk. Errors name `path`."""
    try:
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        while not _replace(target, data.encode() if isinstance(data, str) else data):
            pass
    except OSError as error:
        error.filename, error.filename2 = str(path), None
        raise


def _replace(path: Path, data: bytes) -> bool:
    """False if another process swept the temporary file away meanwhile."""
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            shutil.copymode(path, temporary)
        try:
            temporary.replace(path)
        except FileNotFoundError:
            return False
        return True
    finally:
        temporary.unlink(missing_ok=True)


@cache
def _sweep(folder: Path) -> None:
    """Remove the temporary files that a killed process left in a folder, the first time that it is used."""
    for path in folder.glob(f".{'[0-9a-f]' * 32}.tmp"):
        with contextlib.suppress(OSError):
            path.unlink()


def require_replaceable(path: Path, what: str, is_ours: Callable[[Path], bool]) -> None:
    """Refuse to write over anything but an earlier `what`, as a slip in a name could cost a user's file."""
    if os.path.isdir(path):
        raise BadInputError(f"{path}: this is a folder; name a file for the {what}")
    with contextlib.suppress(OSError):
        if path.is_file() and path.stat().st_size and not is_ours(path):
            raise BadInputError(f"{path}: this file exists and is not a {what}; choose another name")


def start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)
