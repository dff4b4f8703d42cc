"""Finding a pack's files and reading them."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.encoding import Source, decode, normal
from game.pack import contents
from game.pack.archive import archive_of, is_archive
from game.pack.diagnostics import Diagnostic, PackError, pack_error
from game.pack.limits import MAX_BYTES, TOO_BIG
from game.pack.terms import SourceLocation

YAML_SUFFIXES = (".yaml", ".yml")
_BACKUP_ENDS = ("~", ".bak", ".orig", ".tmp")


def in_order(name: str) -> list[str]:
    """The sort key of a file's name within the pack."""
    return normal(name).split("/")


def file_of(path: Path, name: str) -> Path:
    """Where the file of that name within the pack is."""
    return path / name if folder_of(path) == path else path


def folder_of(path: Path) -> Path:
    """The folder or zip that a pack is, or the folder that its one file is in."""
    return path if os.path.isdir(path) or is_archive(path) else path.parent


def _ignored(name: str) -> bool:
    return name.startswith((".", "#", "~")) or Path(name).stem.lower().endswith(_BACKUP_ENDS)


def _entries(folder: Path, problems: list[Diagnostic]) -> Iterator[Path]:
    """Everything under a folder but hidden files and backups. Links are listed and not followed."""
    waiting = [folder]
    while waiting:
        current = waiting.pop()
        try:
            entries = [entry for entry in current.iterdir() if not _ignored(entry.name)]
        except OSError as error:
            problems.append(_unreadable(current, error))
            continue
        waiting += [entry for entry in entries if os.path.isdir(entry) and not os.path.islink(entry)]
        yield from entries


def _unreadable(path: Path, error: OSError) -> Diagnostic:
    missing = isinstance(error, FileNotFoundError)
    cause = "no such file or folder; check the path" if missing else f"cannot be read: {error.strerror}"
    return Diagnostic(SourceLocation(str(path)), cause)


def _escapes(entry: Path, folder: Path) -> bool:
    return os.path.islink(entry) and not contents.stays_in(folder, entry)


def _zipped(path: Path, problems: list[Diagnostic]) -> dict[str, Path]:
    try:
        archive = archive_of(path)
    except PackError as error:
        problems += error.problems
    except OSError as error:
        problems.append(_unreadable(path, error))
    else:
        names = (name for name in (archive.files if archive else ()) if name.lower().endswith(YAML_SUFFIXES))
        return {it: path / it for it in sorted(names, key=in_order) if not any(map(_ignored, it.split("/")))}
    return {}


def _survey(path: Path, problems: list[Diagnostic]) -> dict[str, Path]:
    """The YAML files by name within the pack. Links out of the folder are reported and left out."""
    if is_archive(path):
        return _zipped(path, problems)
    whole_folder = os.path.isdir(path)
    folder = path if whole_folder else path.parent
    sprites = folder / "sprites"
    if whole_folder:
        entries = list(_entries(path, problems))
    elif os.path.isdir(sprites) and not _escapes(sprites, folder):
        entries = list(_entries(sprites, problems))
    else:
        entries = [sprites]
    files = {}
    for entry in entries:
        suffix = entry.suffix.lower()
        if _escapes(entry, folder):
            if suffix in (*YAML_SUFFIXES, ".svg", ".png") or os.path.isdir(entry):
                message = "this link leads outside the pack's folder; copy what it points to instead"
                problems.append(Diagnostic(SourceLocation(str(entry)), message))
        elif suffix in YAML_SUFFIXES and os.path.isfile(entry):
            files[entry.relative_to(folder).as_posix()] = entry
    return {name: files[name] for name in sorted(files, key=in_order)} if whole_folder else {path.name: path}


def pack_files(path: Path) -> list[Path]:
    """The YAML files that make the pack, in the order read. Never raises, so a watcher can poll it."""
    return list(_survey(path, []).values())


def read_sources(path: Path, problems: list[Diagnostic]) -> dict[str, Source]:
    """Each readable file by its name within the pack. The others add to `problems`."""
    files = _survey(path, problems)
    if not files and not problems:
        what = "zip" if is_archive(path) else "folder"
        message = f"this {what} has no .yaml or .yml files; `moodwright new DIR` starts a pack"
        problems.append(Diagnostic(SourceLocation(str(path)), message))
    sources = {}
    room = MAX_BYTES
    for name, file in files.items():
        try:
            data = contents.head(file, room + 1)
            room -= len(data)
            if room < 0:
                raise pack_error(SourceLocation(str(file)), TOO_BIG)
            sources[name] = decode(data, file)
        except OSError as error:
            problems.append(_unreadable(file, error))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            message = "this is not readable text; save it as UTF-8"
            problems.append(Diagnostic(SourceLocation(str(file), line), message))
    return sources
