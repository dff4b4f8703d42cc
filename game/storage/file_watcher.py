"""Noticing that a pack's files or its sprites have changed. The caller decides how often to look."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.files import BadInputError
from game.pack.diagnostics import Diagnostic
from game.pack.folder import read_sources
from game.pack.load import load_pack, pack_files
from game.pack.model import Pack

_Stamps = dict[str, tuple[int, int, int, int]]


@dataclass(frozen=True, slots=True)
class FileChange:
    """What a poll found."""

    pack: Pack | None
    """The new content, if it changed and is good."""
    errors: tuple[str, ...]
    """What is wrong with the files as they stand. Empty once they are mended."""
    sprites: bool


def _stamps(paths: Iterable[str]) -> _Stamps:
    """The inode tells a file that was saved by renaming, even with its size and time unchanged."""
    stamps = {}
    for path in paths:
        try:
            found = os.stat(path)
        except OSError:
            continue
        stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
    return stamps


class FileWatcher:
    """Polls a pack's files, and loads them when they have changed."""

    def __init__(self, pack: Pack, folders: Iterable[Path] = ()) -> None:
        """`folders` are those of pictures, and the theme's file; they need not exist."""
        self._pack, self._folders = pack, tuple(folders)
        self._errors: tuple[str, ...] = ()
        self._loaded: _Stamps | None = None  # the first poll catches what changed since the pack was read
        self._seen = self._content()
        self._sprites = self._pictures()

    def poll(self) -> FileChange | None:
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
        return FileChange(None if self._pack is pack else self._pack, self._errors, sprites)

    def _load(self) -> None:
        if self._pack.path is None:
            return
        try:
            pack = self._pack if self._is_current(self._pack.path) else load_pack(self._pack.path)
        except (BadInputError, OSError) as error:
            self._errors = tuple(str(error).splitlines())
            return
        self._errors = ()
        if pack.sources != self._pack.sources:
            self._pack = pack

    def _is_current(self, path: Path) -> bool:
        """Reading the files takes a small part of a frame, and loading them takes several frames."""
        problems: list[Diagnostic] = []
        texts = {name: source.text for name, source in read_sources(path, problems).items()}
        return not problems and texts == self._pack.sources

    def _content(self) -> _Stamps:
        try:
            return _stamps(map(str, pack_files(self._pack.path)) if self._pack.path else ())
        except (BadInputError, OSError):
            return {}

    def _pictures(self) -> _Stamps:
        """The pictures' and the theme's stamps. It uses strings, as hundreds of `Path`s would slow play."""
        pictures = (
            f"{parent}{os.sep}{name}"
            for folder in self._folders
            for parent, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith((".svg", ".png"))
        )
        return _stamps([*filter(os.path.isfile, map(str, self._folders)), *pictures])
