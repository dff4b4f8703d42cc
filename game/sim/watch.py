"""Noticing that a pack's files or its sprites have changed. The caller decides how often to look."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.files import BadInputError
from game.pack.load import load_pack, pack_files
from game.pack.model import Pack

_Stamps = dict[Path, tuple[int, int, int, int]]


@dataclass(frozen=True, slots=True)
class Change:
    pack: Pack | None
    """The new content, if it changed and is good."""
    errors: tuple[str, ...]
    """What is wrong with the files as they stand. Empty once they are mended."""
    sprites: bool


def _stamps(paths: Iterable[Path]) -> _Stamps:
    """The inode tells a file that was saved by renaming, even with its size and time unchanged."""
    stamps = {}
    for path in paths:
        with contextlib.suppress(OSError):
            found = path.stat()
            stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
    return stamps


class Watcher:
    def __init__(self, pack: Pack, folders: Iterable[Path] = ()) -> None:
        """`folders` hold sprites, and need not exist yet. A pack out of a recording has no files to watch."""
        self._pack, self._folders = pack, tuple(folders)
        self._errors: tuple[str, ...] = ()
        self._loaded: _Stamps | None = None  # the first poll catches what changed since the pack was read
        self._seen = self._content()
        self._sprites = self._pictures()

    def poll(self) -> Change | None:
        """Files are read once two polls find them the same, so that a save in progress is not taken up."""
        pictures, content = self._pictures(), self._content()
        sprites, self._sprites = pictures != self._sprites, pictures
        settled, self._seen = content == self._seen, content
        pack, errors = self._pack, self._errors
        if settled and content != self._loaded:
            self._loaded = content
            self._load()
        if self._pack is pack and self._errors == errors and not sprites:
            return None
        return Change(None if self._pack is pack else self._pack, self._errors, sprites)

    def _load(self) -> None:
        if self._pack.path is None:
            return
        try:
            pack = load_pack(self._pack.path)
        except (BadInputError, OSError) as error:
            self._errors = tuple(str(error).splitlines())
            return
        self._errors = ()
        if pack.sources != self._pack.sources:
            self._pack = pack

    def _content(self) -> _Stamps:
        try:
            return _stamps(pack_files(self._pack.path) if self._pack.path else ())
        except (BadInputError, OSError):
            return {}

    def _pictures(self) -> _Stamps:
        try:
            found = [path for folder in self._folders for path in folder.rglob("*")]
        except OSError:
            return {}
        return _stamps(path for path in found if path.suffix.lower() in (".svg", ".png"))
