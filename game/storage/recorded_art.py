"""Finding again the pictures, sounds and maps of a recording's pack, of which it holds only the text."""

import os
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from game.files import ASSETS, DEMO
from game.pack.home import find_home, home_of, tiled_maps
from game.pack.model import Pack
from game.pack.resources import Resources
from game.storage.recent_packs import recent_packs

_MOST_NEIGHBOURS = 200


def art_note(pack: Pack) -> str:
    """Where a pack with files of its own is, for a recording to keep. A bundled one is found anyway."""
    home = home_of(pack)
    if home is None or home == DEMO or home.is_relative_to(ASSETS):
        return ""
    has_art = tiled_maps(pack) or Resources(home).own_files()
    return os.fsencode((pack.path or home).resolve()).decode(errors="replace") if has_art else ""


def find_art(pack: Pack, note: str, recording: Path) -> Path | None:
    return home_of(pack) or find_home(pack, _places(note, recording))


def _places(note: str, recording: Path) -> Iterator[Path]:
    """Where it was, under that name nearby, among the packs played lately, or any pack beside the file."""
    if note and not note.replace("\\", "/").startswith("//"):  # a file must not send us to another computer
        name = PureWindowsPath(note).name
        yield from (Path(note), recording.parent / name, Path(name))
    yield from recent_packs()
    if note:
        yield recording.parent
        yield from sorted(recording.parent.glob("*"))[:_MOST_NEIGHBOURS]
