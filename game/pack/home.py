"""The folder in which a pack keeps its pictures and its theme."""

import os
from functools import cache
from pathlib import Path

from game.files import ASSETS, DEMO
from game.pack.folder import folder_of
from game.pack.load import load_pack
from game.pack.model import Pack


def home_of(pack: Pack) -> Path | None:
    """The folder of a pack's resources. A recorded pack has none, unless it is one of the bundled packs."""
    if pack.path is not None:
        return folder_of(pack.path)
    bundled = (DEMO, *filter(Path.is_dir, (ASSETS / "examples").iterdir()))
    alike = (home for home in bundled if not pack.sources.keys().isdisjoint(os.listdir(home)))
    return next((home for home in alike if _title(home) == pack.title), None)


@cache
def _title(home: Path) -> str:
    return load_pack(home).title
