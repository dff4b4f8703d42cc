"""Warnings about a pack's files that cannot be used, or that lie where they are not read."""

from collections.abc import Callable, Iterator
from pathlib import Path

from game.files import BadInputError
from game.lint.findings import Finding
from game.pack import contents
from game.pack.diagnostics import nearest
from game.pack.home import home_of, other_files
from game.pack.model import Pack
from game.pack.picture_file import SUFFIXES, PictureFile
from game.pack.resources import ANY_SUFFIX, FOLDERS, Resources
from game.pack.terms import SourceLocation

OpenFile = Callable[[Path, Resources], object]
"""Raises BadInputError for a picture, a sound or a font that cannot be used."""
_OTHER_MEDIA = {".m4a", ".aac", ".wma", ".aiff", ".mid", ".bmp", ".tif", ".tiff", ".heic", ".woff", ".woff2"}
_ALSO_CALLED = {"player": "hero", "faces": "portraits", "sounds": "sfx audio", "backdrop": "backgrounds"}


def read_picture(path: Path, _: Resources) -> None:
    """As much as can be tried without pygame."""
    if path.suffix.lower() in SUFFIXES:
        PictureFile(path)


def unusable_files(pack: Pack, open_file: OpenFile) -> Iterator[Finding]:
    resources = Resources(home_of(pack))
    for path in (it for it in other_files(pack) if it.suffix.lower() in ANY_SUFFIX):
        try:
            open_file(path, resources)
        except BadInputError as error:
            yield about_file(path, str(error).removeprefix(f"{path}: "))
    for problem in (it for it in resources.problems if "is left out" in it):
        yield about_file(Path(file := problem.partition(": ")[0]), problem.removeprefix(f"{file}: "))
    for folder, suffixes in FOLDERS.items() if resources.home else ():
        assert resources.home is not None
        for path in contents.entries(resources.home / folder):
            if path.suffix.lower() in {*ANY_SUFFIX, *_OTHER_MEDIA} - {*suffixes} and path.name[0] != ".":
                yield about_file(path, f"this is not used, as {folder}/ takes only {', '.join(suffixes)}")


def misplaced_files(pack: Pack) -> Iterator[Finding]:
    """Pictures and sounds that lie where the game does not look, under a name that shows what was meant."""
    if pack.path is None or (home := home_of(pack)) != pack.path:
        return
    used = set(other_files(pack))
    folders = {name: name for name in FOLDERS} | {
        it: name for name, words in _ALSO_CALLED.items() for it in words.split()
    }
    for path in contents.entries(pack.path):
        name = path.stem.lower()
        if path.suffix.lower() in ANY_SUFFIX and path not in used:
            meant = (
                "backdrop"
                if name in ("title", "ending", "glad", "bleak", "icon")
                else "sprites" * (name in pack.items)
            )
            if meant := meant if path.suffix.lower() in SUFFIXES else "music/ or sounds":
                yield about_file(path, f"this is not used where it is; move it into {meant}/")
        elif home and path.name not in FOLDERS and (close := nearest(name, folders)):
            inside = [it for it in contents.entries(path) if it.suffix.lower() in FOLDERS[folders[close]]]
            if inside and used.isdisjoint(inside):
                yield about_file(
                    path, f"the files in this folder are not used; did you mean {folders[close]}/?"
                )


def about_file(path: Path, message: str) -> Finding:
    return Finding(
        SourceLocation(str(path)), "bad-picture" if path.suffix.lower() in SUFFIXES else "bad-file", message
    )
