"""Noticing that a pack's files have changed. The caller decides how often to look."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files import BadInputError
from game.pack.diagnostics import Diagnostic
from game.pack.digest import digest_of
from game.pack.folder import YAML_SUFFIXES, folder_of, read_sources
from game.pack.home import other_files, tiled_maps
from game.pack.load import load_pack
from game.pack.model import Pack
from game.pack.resources import ANY_SUFFIX
from game.puzzle.jobs import Job, Work

_Stamps = dict[str, tuple[int, int, int, int]]
_WATCHED = (*ANY_SUFFIX, ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".xml", ".bmp")


@dataclass(frozen=True, slots=True)
class FileChange:
    """What a poll found."""

    pack: Pack | None
    """The new content, if it changed and is good."""
    errors: tuple[str, ...]
    """What is wrong with the files as they stand. Empty once they are mended."""
    sprites: bool
    """Whether any of its other files changed: pictures, sounds, fonts, maps or the theme."""


def _stamping(paths: Iterable[str]) -> Work[_Stamps]:
    """The inode tells a file that was saved by renaming, even with its size and time unchanged."""
    stamps = {}
    for path in paths:
        with suppress(OSError):
            found = os.stat(path)
            stamps[path] = found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino
        yield 1
    return stamps


class FileWatcher:
    """Polls a pack's files, and loads them when they have changed."""

    def __init__(self, pack: Pack, folders: Iterable[Path] = ()) -> None:
        """`folders` are those of pictures, and the theme's file; they need not exist."""
        self._pack, self._folders = pack, tuple(folders)
        self._errors: tuple[str, ...] = ()
        self._used: list[str] = []
        self._note_files()
        self._seen = Job(self._looking()).outcome()
        self._sprites = self._seen[1]
        # Or else the first poll takes up what has changed since the pack was read.
        self._loaded = self._seen[0] if pack.path and self._is_current(pack.path) else None

    def poll(self) -> FileChange | None:
        return Job(self.polling()).outcome()

    def polling(self) -> Work[FileChange | None]:
        """Files are read once two polls find them the same, so that a save in progress is not taken up."""
        content, others = yield from self._looking()
        settled, self._seen = self._seen == (content, others), (content, others)
        pack, errors, sprites = self._pack, self._errors, settled and others != self._sprites
        if sprites or (settled and content != self._loaded):
            self._loaded, self._sprites = content, others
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
        self._note_files()

    def _note_files(self) -> None:
        if self._pack.path and folder_of(self._pack.path) != self._pack.path:
            with suppress(BadInputError):
                self._used = list(map(str, other_files(self._pack)))

    def _is_current(self, path: Path) -> bool:
        """Reading the files takes a small part of a frame, and loading them takes several frames."""
        problems: list[Diagnostic] = []
        texts = {name: source.text for name, source in read_sources(path, problems).items()}
        with suppress(BadInputError):  # loading says where
            texts |= digest_of(folder_of(path), tiled_maps(self._pack)).as_sources()
        return not problems and texts == self._pack.sources

    def _looking(self) -> Work[tuple[_Stamps, _Stamps]]:
        """The stamps of the pack's text and of its other files. Hundreds of `Path`s would slow play."""
        folders, files, texts = {*map(str, self._folders)}, list[str](), list[str]()
        if (path := self._pack.path) and folder_of(path) == path:
            folders.add(str(path))
        else:  # a pack of one file may lie among anything
            files += self._used
        for parent, inside, names in (each for folder in folders for each in os.walk(folder)):
            inside[:] = [it for it in inside if it[0] != "." and f"{parent}{os.sep}{it}" not in folders]
            files += [f"{parent}{os.sep}{name}" for name in names if name.lower().endswith(_WATCHED)]
            texts += [f"{parent}{os.sep}{name}" for name in names if name.lower().endswith(YAML_SUFFIXES)]
            yield len(names)
        texts += [str(path)] if path and not os.path.isdir(path) else []
        others = yield from _stamping([*filter(os.path.isfile, folders), *files])
        return (yield from _stamping(texts)), others
