"""A pack in one zip file. It is read in memory and never unpacked, so no name in it reaches the disk."""

import contextlib
import errno
import io
import os
import posixpath
import re
import stat
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path, PurePosixPath

from game.encoding import normal
from game.pack.diagnostics import PackError, pack_error, shown
from game.pack.terms import SourceLocation

FORMAT = 1
MAX_FILES = 5000
MAX_BYTES = 300_000_000
"""Of the zip, and of what it holds."""
_LABEL = b"Moodwright pack, format "
_ENTRY = b"PK\x01\x02"
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)
_LIMITS = f"{MAX_FILES:,} files or {MAX_BYTES // 1_000_000} MB"


class Archive:
    """The files of a zip, by their names within the pack. Raises PackError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        data = path.read_bytes() if path.stat().st_size <= MAX_BYTES else None
        if data is None or data.count(_ENTRY) > MAX_FILES:  # counted first, as listing millions is slow
            raise self._error(f"this zip is over the limit of {_LIMITS}; make it smaller")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise self._error(f"this is not a whole zip file ({error}); copy it again") from None
        if (label := re.match(_LABEL + rb"(\d{1,9})", self._zip.comment)) and int(label[1]) > FORMAT:
            raise self._error(f"it is of format {int(label[1])}, and this reads {FORMAT}; update Moodwright")
        if sum(entry.file_size for entry in self._zip.filelist) > MAX_BYTES:
            raise self._error(f"what this zip holds is over the limit of {_LIMITS}; make it smaller")
        named = ((self._name(entry), entry) for entry in self._zip.filelist)
        self.files = _without_outer_folders({name: it for name, it in named if name and not _is_litter(name)})

    def _error(self, cause: str) -> PackError:
        return pack_error(SourceLocation(str(self.path)), cause)

    def _name(self, entry: zipfile.ZipInfo) -> str:
        """Empty for a folder."""
        name = entry.filename.replace("\\", "/")
        if not entry.flag_bits & _UTF8_NAME:  # macOS writes UTF-8 without saying so
            with contextlib.suppress(UnicodeError):
                name = name.encode("cp437").decode()
        parts = [part for part in normal(name).split("/") if part not in ("", ".")]
        if name.startswith("/") or ".." in parts or ":" in name or stat.S_ISLNK(entry.external_attr >> 16):
            raise self._error(f"'{shown(name)}' leads outside the zip; zip the pack's own files, not links")
        if entry.flag_bits & _ENCRYPTED:
            raise self._error("this zip has a password; make it again without one")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._error(f"'{shown(name)}' has an unusual compression; zip it with Deflate")
        return "" if name.endswith("/") else "/".join(parts)

    def entries(self, folder: Path) -> list[Path]:
        prefix = "".join(f"{part}/" for part in folder.relative_to(self.path).parts)
        inside = (name.removeprefix(prefix) for name in self.files if name.startswith(prefix))
        return [folder / name for name in {name.partition("/")[0] for name in inside}]

    def entry(self, file: Path) -> zipfile.ZipInfo | None:
        return self.files.get(file.relative_to(self.path).as_posix())

    def read(self, file: Path, size: int) -> bytes:
        """Raises OSError."""
        if (entry := self.entry(file)) is None:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), str(file))
        try:
            with self._zip.open(entry) as stream:
                return stream.read(size)
        except _DAMAGE:
            raise OSError(errno.EIO, "the zip is damaged here", str(file)) from None


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)


def archive_of(path: Path) -> Archive | None:
    """The zip that a path such as `game.zip/sprites/key.svg` leads into. Raises OSError and PackError."""
    holders = (path, *path.parents) if ".zip" in str(path).lower() else ()
    if (file := next(filter(is_archive, holders), None)) is None:
        return None
    found = file.stat()
    return _opened(file, (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino))


@lru_cache(maxsize=2)
def _opened(path: Path, _stamp: object) -> Archive:
    return Archive(path)


def zipped(files: Mapping[str, bytes], place: Path) -> bytes:
    """The same files always give the same zip. Raises PackError if it could not be opened again."""
    if len(files) > MAX_FILES or sum(map(len, files.values())) > MAX_BYTES:
        raise pack_error(SourceLocation(str(place)), f"this is over a zip's limit of {_LIMITS}")
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.comment = _LABEL + b"%d" % FORMAT
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(normal(name))
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def is_exported(path: Path) -> bool:
    with contextlib.suppress(*_DAMAGE), zipfile.ZipFile(path) as archive:
        return archive.comment.startswith(_LABEL)
    return False


def _is_litter(name: str) -> bool:
    """What file managers add."""
    parts = name.lower().split("/")
    return any(part.startswith(".") or part in ("__macosx", "thumbs.db", "desktop.ini") for part in parts)


def _without_outer_folders(files: dict[str, zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """A zip that was made of the pack's folder has that folder around everything."""
    depth = len(PurePosixPath(posixpath.commonpath([*map(posixpath.dirname, files)] or [""])).parts)
    return {name.split("/", depth)[-1]: entry for name, entry in files.items()}
