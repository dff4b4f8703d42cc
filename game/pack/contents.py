"""Listing and reading a pack's files, alike in a folder and in a zip."""

import os
import posixpath
from pathlib import Path

from game.encoding import folded
from game.files import DEMO, BadInputError, start_of
from game.pack.archive import archive_of
from game.pack.diagnostics import shown


def entries(folder: Path) -> list[Path]:
    """The files and folders in a folder, which need not exist. Raises OSError."""
    if archive := archive_of(folder):
        return sorted(archive.entries(folder))
    return sorted(folder.iterdir()) if os.path.isdir(folder) else []


def is_file(path: Path) -> bool:
    return archive.entry(path) is not None if (archive := archive_of(path)) else os.path.isfile(path)


def head(file: Path, size: int) -> bytes:
    """The first bytes of a file. Raises OSError."""
    return archive.read(file, size) if (archive := archive_of(file)) else start_of(file, size)


def read(file: Path, most: int) -> bytes:
    """Raises BadInputError."""
    try:
        data = head(file, most + 1)
    except OSError as error:
        raise BadInputError(f"{file}: cannot be read: {error.strerror}") from error
    if len(data) > most:
        raise BadInputError(f"{file}: the file is larger than {most // 1_000_000} MB")
    return data


def stays_in(home: Path, path: Path) -> bool:
    """A pack's files may not link out of its folder. The game's own may, as an installer links them in."""
    return home == DEMO or Path(os.path.realpath(path)).is_relative_to(os.path.realpath(home))


def named(home: Path, folder: Path, written: str) -> Path:
    """The file that a path written in `folder` leads to, in any case. Raises BadInputError.

    It is found by comparing names with listings, so nothing outside `home` is ever touched.
    """
    path = posixpath.normpath(posixpath.join(*folder.relative_to(home).parts, written.replace("\\", "/")))
    outside = f"'{shown(written)}' is outside the pack's folder; move it in, and name it from there"
    if path.startswith("/") or path.split("/")[0] == ".." or ":" in path:
        raise BadInputError(outside)
    found = home
    for part in path.split("/"):
        try:
            alike = [entry for entry in entries(found) if folded(entry.name) == folded(part)]
        except OSError as error:
            raise BadInputError(f"{found}: cannot be read: {error.strerror}") from error
        found = found / part if found / part in alike or not alike else alike[0]
        if alike and not stays_in(home, found):
            raise BadInputError(outside)
    if "\0" in path or not is_file(found):
        raise BadInputError(f"there is no file '{shown(path)}' in the pack's folder")
    return found
