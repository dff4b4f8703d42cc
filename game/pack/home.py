"""The folder or zip in which a pack keeps its other files, and what those are."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.files import ASSETS, DEMO, BadInputError
from game.pack import contents
from game.pack.folder import folder_of
from game.pack.load import load_pack
from game.pack.model import Pack
from game.pack.resources import Resources
from game.pack.svg import linked_files
from game.pack.tiled.map import TiledMap


def home_of(pack: Pack) -> Path | None:
    """None for a pack from a recording, unless it was found again or is one of the bundled packs."""
    if pack.path is not None:
        return folder_of(pack.path)
    return pack.art or find_home(pack, (DEMO, *filter(Path.is_dir, ASSETS.glob("examples/*"))))


def find_home(pack: Pack, candidates: Iterable[Path]) -> Path | None:
    """The home of the first of these that is the same story, though it may have been edited since."""
    for path in filter(os.path.exists, candidates):
        with suppress(BadInputError, OSError):
            alike = any(contents.is_file(folder_of(path) / name) for name in pack.sources)
            if alike and _title(path, os.stat(path).st_mtime_ns) == pack.title:
                return folder_of(path)
    return None


@lru_cache(maxsize=16)
def _title(path: Path, _changed: int) -> str:
    return load_pack(path).title


def tiled_maps(pack: Pack) -> list[str]:
    return list(dict.fromkeys(area.tiled for area in pack.areas.values() if area.tiled))


def other_files(pack: Pack) -> list[Path]:
    """All that a pack uses besides its YAML and the library. Raises BadInputError."""
    if (home := home_of(pack)) is None:
        return []
    files = Resources(home).own_files()
    files += [file for name in tiled_maps(pack) for file in TiledMap(home, name).files]
    files += [
        linked for file in files if file.suffix.lower() == ".svg" for linked in linked_files(home, file)
    ]
    return list(dict.fromkeys(files))
