"""A pack with all that it needs, to be zipped, copied or built into an app."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from game.files import write_atomically
from game.pack import archive, contents
from game.pack.digest import DIGEST
from game.pack.folder import folder_of
from game.pack.home import other_files
from game.pack.model import Pack

_LICENCES = "LICENSE", "LICENCE", "COPYING"


def files_of(pack: Pack) -> dict[str, bytes]:
    """Each file by its name within the pack. The YAML is in UTF-8. Raises BadInputError."""
    assert pack.path is not None
    home, others = folder_of(pack.path), other_files(pack)
    shared = set() if home == pack.path else {home}  # a pack of one file may lie among anything
    others += _notes(home, {home, *(file.parent for file in others)} - shared)
    texts = {_as_yaml(name): text.encode() for name, text in pack.sources.items() if name != DIGEST}
    return texts | {it.relative_to(home).as_posix(): contents.read(it, archive.MAX_BYTES) for it in others}


def _notes(home: Path, folders: Collection[Path]) -> Iterator[Path]:
    """Credits, licences and the like."""
    for path in (path for folder in sorted(folders) for path in contents.entries(folder)):
        is_note = path.suffix.lower() in (".txt", ".md") or path.name.upper() in _LICENCES
        if (
            is_note
            and not path.name.startswith(".")
            and contents.is_file(path)
            and contents.stays_in(home, path)
        ):
            yield path


def _as_yaml(name: str) -> str:
    """A pack of one file may have any name, but in a folder it is known by its suffix."""
    return name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml"


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        write_atomically(folder / name, data)
