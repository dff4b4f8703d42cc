"""Finding every picture, sound and font: first in the pack's folder, then in the bundled library.

There is no pygame here, so that `check` can ask too.
"""

import contextlib
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

from game.encoding import folded, normal
from game.files import ASSETS, BadInputError
from game.pack import contents
from game.pack.diagnostics import Diagnostic, PackError
from game.pack.model import Pack
from game.pack.picture_file import MOST_BYTES, SUFFIXES, PictureFile
from game.pack.terms import Props, Value
from game.pack.theme import THEME_FILE, Theme, default_theme, read_theme

_OF_PICTURES = "sprites", "faces", "faces/default", "faces/signs", "player", "scenery", "standins", "backdrop"
_AUDIO = ".ogg", ".wav", ".mp3", ".flac"
FOLDERS = dict.fromkeys(_OF_PICTURES, SUFFIXES) | {
    "music": _AUDIO,
    "sounds": _AUDIO,
    "fonts": (".ttf", ".otf"),
}
"""Each with the suffixes of its files."""
ANY_SUFFIX = tuple({suffix for suffixes in FOLDERS.values() for suffix in suffixes})

_LIBRARY_FOLDERS = frozenset(ASSETS / folder for folder in FOLDERS)

_Listing = dict[str, list[tuple[frozenset[str], Path]]]
"""For each name in a folder, its files and the states that their names ask for. A pack's own are folded."""


class Resources:
    """The files of one pack and of the library, as they were when each folder was first looked in.

    Names from the pack are only compared with the folders' listings and never joined to a path, so a pack
    cannot name a file elsewhere.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.home = home
        self.problems: list[str] = []
        """A message for each file that could not be used. It grows as files are first needed."""
        self.theme_errors: tuple[Diagnostic, ...] = ()
        self._homes = [ASSETS] if home is None else [home, ASSETS]
        self._listings: dict[str, list[_Listing]] = {}

    def report(self, problem: object) -> None:
        if str(problem) not in self.problems:
            self.problems.append(str(problem))

    def watched(self) -> list[Path]:
        """Every folder and file that may hold a resource, whether it exists or not."""
        return [home / name for home in self._homes for name in (*FOLDERS, THEME_FILE) if "/" not in name]

    @cached_property
    def theme(self) -> Theme:
        """The pack's, or the default if it has none that can be used."""
        try:
            return next(map(read_theme, self._own_theme()), None) or default_theme()
        except PackError as error:
            self.theme_errors = error.problems
            self.report(f"{error.problems[0]}. The default theme is in use")
            return default_theme()

    def find(self, name: str) -> list[Path]:
        """The files for a picture such as `scenery/post.lit`: the pack's before the library's."""
        folder, _, stem = name.rpartition("/")
        found = self.files(folder, stem.partition(".")[0])
        return [path for path in found if folded(without_suffix(path.stem)) == folded(without_suffix(stem))]

    def files(self, folder: str, name: str | None = None) -> list[Path]:
        """The files in one of `FOLDERS`, or those of one name in any state."""
        listings = self._listed(folder) if folder in FOLDERS else []
        found = (
            path for it in listings for key in ([folded(name)] if name else it) for _, path in it.get(key, ())
        )
        return list(dict.fromkeys(found))

    def own_files(self) -> list[Path]:
        """All that the pack brings, for copying it."""
        return [*self._own_theme(), *(path for folder in FOLDERS for path in self.own(folder))]

    def own(self, folder: str, name: str | None = None) -> list[Path]:
        return list(filter(self.is_own, self.files(folder, name)))

    def is_own(self, path: Path) -> bool:
        """Whether a picture is the pack's. The example packs lie inside the library's folder."""
        return path.parent not in _LIBRARY_FOLDERS

    def for_item(
        self, pack: Pack, item: str, props: Props | None = None, folder: str = "sprites"
    ) -> Path | None:
        """The best file for an item with these properties (by default, its own); None means a stand-in."""
        found = pack.items[item]
        names = []
        for kind in found.kinds:
            sprite = pack.items[kind].sprite
            names += [kind] if sprite is None else [without_suffix(sprite), kind]
        return self.in_state(folder, names, found.props if props is None else props)

    def in_state(self, folder: str, names: list[str], props: Props) -> Path | None:
        """Of the first name that has any, the file that says most about these properties."""
        states = {folded(_state(*prop)) for prop in props.items()}
        for name in names:
            for home, listing in zip(self._homes, self._listed(folder), strict=True):
                variants = listing.get(name if home == ASSETS else folded(name), ())
                if fitting := [(len(wanted), path) for wanted, path in variants if wanted <= states]:
                    return max(fitting, key=lambda it: (it[0], normal(it[1].stem).startswith(name)))[1]
        return None

    def flat_items(self, pack: Pack) -> tuple[str, ...]:
        """The items that would stand in the way, but whose sprites lie flat in every state."""

        @cache
        def lies_flat(usual: Path | None) -> bool:
            states = self.files("sprites", usual.stem.partition(".")[0]) if usual else ()
            return usual is not None and all(_is_flat(it) for it in states if it.parent == usual.parent)

        fixed = (name for name, item in pack.items.items() if not item.carryable)
        return tuple(name for name in fixed if lies_flat(self.for_item(pack, name)))

    def _own_theme(self) -> Iterator[Path]:
        if self.home and contents.is_file(path := self.home / THEME_FILE) and self._stays_in(self.home, path):
            yield path

    def _listed(self, folder: str) -> list[_Listing]:
        if folder not in self._listings:
            self._listings[folder] = [self._listing(home, folder) for home in self._homes]
        return self._listings[folder]

    def _listing(self, home: Path, folder: str) -> _Listing:
        listing: _Listing = {}
        try:
            for path in contents.entries(home / folder):
                suits = path.suffix.lower() in FOLDERS[folder] and not path.name.startswith(".")
                if suits and contents.is_file(path) and self._stays_in(home, path):
                    # A doubled suffix or dot is a slip of a file dialog. An id may have dots in it, too.
                    parts = list(filter(None, folded(without_suffix(path.stem)).split(".")))
                    for count in range(1, len(parts) + 1):
                        listing.setdefault(".".join(parts[:count]), []).append(
                            (frozenset(parts[count:]), path)
                        )
        except OSError as error:
            self.report(f"{home / folder}: cannot be read: {error.strerror}")
        except PackError as error:  # a zip that has been replaced by a bad one
            self.report(error)
        return listing

    def _stays_in(self, home: Path, path: Path) -> bool:
        if home == ASSETS or contents.stays_in(home, path):
            return True
        self.report(f"{path}: not used, as it links to a file outside the pack's folder")
        return False


LIBRARY = Resources()
"""The bundled library alone."""


def _is_flat(path: Path) -> bool:
    with contextlib.suppress(BadInputError, OSError):
        return b"flat" in (data := contents.read(path, MOST_BYTES)) and _has_flat_class(path, hash(data))
    return False


@lru_cache(maxsize=512)
def _has_flat_class(path: Path, _version: int) -> bool:
    return "flat" in PictureFile(path).classes


def without_suffix(sprite: str) -> str:
    return sprite.rpartition(".")[0] if sprite.lower().endswith(ANY_SUFFIX) else sprite


def _state(name: str, value: Value) -> str:
    """A property as it is written in a file's name."""
    if isinstance(value, bool):
        return name if value else f"{name}-false"
    return f"{name}-{value}"
