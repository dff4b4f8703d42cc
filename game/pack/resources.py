"""Which picture file serves an item in a state. No pygame here, so that `check` can ask too."""

from __future__ import annotations

from pathlib import Path

from game.files import ASSETS
from game.pack.model import Pack
from game.pack.terms import Props, Value

_SUFFIXES = (".svg", ".png")

_Variant = tuple[frozenset[str], Path]
"""The states that a file's name asks for, and the file."""


class Art:
    """The picture files of a pack in one folder (`sprites` or `faces`), as they were when this was made.

    Names from the pack are only compared with the folders' listings and never joined to a path, so a pack
    cannot name a file elsewhere.
    """

    def __init__(self, pack: Pack, folder: str = "sprites") -> None:
        self._pack = pack
        self.problems: list[str] = []
        """Why some files cannot be used."""
        home = None if pack.path is None else pack.path if pack.path.is_dir() else pack.path.parent
        homes = [ASSETS] if home is None else [home, ASSETS]
        self.folders = tuple(home / folder for home in homes)
        """Where files are looked for, in order. They need not exist."""
        self._listings = [self._listing(each) for each in self.folders]

    def file(self, item: str, props: Props | None = None) -> Path | None:
        """The best file for an item with these properties (by default, its own); None means a stand-in."""
        found = self._pack.items[item]
        states = {_state(*prop) for prop in (found.props if props is None else props).items()}
        names = []
        for kind in found.kinds:
            sprite = self._pack.items[kind].sprite
            names += [kind] if sprite is None else [_without_suffix(sprite), kind]
        for name in names:
            for listing in self._listings:
                fitting = [variant for variant in listing.get(name, ()) if variant[0] <= states]
                if fitting:
                    return max(fitting, key=lambda variant: len(variant[0]))[1]
        return None

    def _listing(self, folder: Path) -> dict[str, list[_Variant]]:
        listing: dict[str, list[_Variant]] = {}
        try:
            paths = sorted(folder.iterdir()) if folder.is_dir() else []
            for path in paths:
                if path.suffix.lower() not in _SUFFIXES or not path.is_file():
                    continue
                # Bundled art may be linked into place by an installer; a pack's may not lead out of the pack.
                if folder.parent != ASSETS and not path.resolve().is_relative_to(folder.parent.resolve()):
                    self.problems.append(f"{path}: not used, as it links to a file outside the pack's folder")
                    continue
                name, *states = path.stem.split(".")
                listing.setdefault(name, []).append((frozenset(states), path))
        except OSError as error:
            self.problems.append(f"{folder}: cannot be read: {error.strerror}")
        return listing


def _without_suffix(sprite: str) -> str:
    return sprite[:-4] if sprite.lower().endswith(_SUFFIXES) else sprite


def _state(name: str, value: Value) -> str:
    """A property as it is written in a file's name."""
    if isinstance(value, bool):
        return name if value else f"{name}-false"
    return f"{name}-{value}"
