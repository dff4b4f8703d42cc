"""Warnings about a pack's files that cannot be used, and about its sounds, fonts and colours."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from game.files import BadInputError
from game.lint.findings import Finding, quoted
from game.lint.references import References
from game.pack import contents
from game.pack.cues import SILENCE
from game.pack.diagnostics import nearest
from game.pack.home import home_of, other_files
from game.pack.model import Pack
from game.pack.picture_file import SUFFIXES, PictureFile
from game.pack.resources import ANY_SUFFIX, FOLDERS, Resources, without_suffix
from game.pack.terms import SourceLocation
from game.pack.theme import THEME_FILE, Colours
from game.pack.tracks import track_of, track_words, words_in

OpenFile = Callable[[Path, Resources], object]
"""Raises BadInputError for a picture, a sound or a font that cannot be used."""
_OTHER_MEDIA = {".m4a", ".aac", ".wma", ".aiff", ".mid", ".bmp", ".tif", ".tiff", ".heic", ".woff", ".woff2"}
_READ_ON = {
    "panel": ("text", "soft_text", "accent", "plan", "good", "bad", "event"),
    "raised": ("text",),
    "accent": ("on_accent",),
}
_READ_ON |= {"page": ("ink", "soft_ink", "heading")}
_ALSO_CALLED = {"player": "hero", "faces": "portraits", "sounds": "sfx audio", "backdrop": "backgrounds"}
_LEAST_CONTRAST = 4.5
_TINY = 24
_MOST_TILES, _MOST_CARRIED = 6, 2.5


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
            yield _about(path, str(error).removeprefix(f"{path}: "))
    for problem in (it for it in resources.problems if "is left out" in it):
        yield _about(Path(file := problem.partition(": ")[0]), problem.removeprefix(f"{file}: "))
    for folder, suffixes in FOLDERS.items() if resources.home else ():
        assert resources.home is not None
        for path in contents.entries(resources.home / folder):
            if path.suffix.lower() in {*ANY_SUFFIX, *_OTHER_MEDIA} - {*suffixes} and path.name[0] != ".":
                yield _about(path, f"this is not used, as {folder}/ takes only {', '.join(suffixes)}")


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
                yield _about(path, f"this is not used where it is; move it into {meant}/")
        elif home and path.name not in FOLDERS and (close := nearest(name, folders)):
            inside = [it for it in contents.entries(path) if it.suffix.lower() in FOLDERS[folders[close]]]
            if inside and used.isdisjoint(inside):
                yield _about(path, f"the files in this folder are not used; did you mean {folders[close]}/?")


def _about(path: Path, message: str) -> Finding:
    return Finding(
        SourceLocation(str(path)), "bad-picture" if path.suffix.lower() in SUFFIXES else "bad-file", message
    )


def sound_warnings(refs: References, resources: Resources) -> Iterator[Finding]:
    pack = refs.pack
    known = [SILENCE, *resources.theme.music.cues, *(words_in(it)[0] for it in resources.own("sounds"))]
    asked = [(str(cue.subject), owner, place) for cue, owner, place in refs.cues if cue.kind == "sound"]
    asked += [(rule.sound, rule.id, rule.place) for rule in pack.variants() if rule.sound]
    for name, owner, place in asked:
        if name not in known and not resources.own("sounds", without_suffix(name)):
            message = f"{quoted(owner)} has the sound {quoted(name)}, which the theme lacks"
            advice = f"put its file in sounds/, add it to [music.cues], or use one of: {', '.join(known)}"
            yield Finding(place, "theme", f"{message}; {advice}")
    words, tracks = track_words(pack), resources.own("music")
    for path in tracks:
        twins = [it for it in tracks if track_of(pack, it) == track_of(pack, path)]
        unknown = [word for word in words_in(path) if word not in words]
        guess = nearest(unknown[0], words) if unknown else None
        if guess and len(tracks) > 1 and unknown[0] != "theme":
            yield _about(
                path, f"no feeling or area is called {quoted(unknown[0])}; did you mean {quoted(guess)}?"
            )
        elif twins[0] != path:
            yield _about(
                path, f"this is never played, as {twins[0].name} is; name it for a feeling or an area"
            )


def theme_warnings(resources: Resources) -> Iterator[Finding]:
    theme, place = resources.theme, SourceLocation(f"{resources.home}/{THEME_FILE}")
    for use, name in theme.typeface:
        if isinstance(name, str) and name and not resources.find(f"fonts/{name}"):
            yield Finding(
                place, "theme", f"typeface.{use}: fonts/ has no TTF or OTF file called {quoted(name)}"
            )
    for ground, inks in _READ_ON.items():
        for ink in (it for it in inks if _contrast(theme.colours, it, ground) < _LEAST_CONTRAST):
            ratio = f"{_contrast(theme.colours, ink, ground):.1f}"
            message = f"colours.{ink} is hard to read on colours.{ground}: the contrast is {ratio}"
            yield Finding(place, "theme", f"{message}, and {_LEAST_CONTRAST} is the least for text")
    figures = [it for folder in ("sprites", "player") for it in resources.own(folder) if it.suffix != ".svg"]
    if figures and theme.tile_pixels == 64 and all(map(_is_tiny, figures)):
        message = f"this is drawn very small; for pixel art, set tile_pixels = 16 or so in {THEME_FILE}"
        yield _about(figures[0], message)


def oversized_sprites(pack: Pack, resources: Resources) -> Iterator[Finding]:
    for item in (it for it in pack.items.values() if it.size is None) if resources.own("sprites") else ():
        path = resources.for_item(pack, item.id)
        if path and resources.is_own(path) and path.suffix.lower() != ".svg" and not item.abstract:
            with suppress(BadInputError):
                tiles = max(PictureFile(path).size) / resources.theme.tile_pixels
                if tiles > (_MOST_CARRIED if item.carryable else _MOST_TILES):
                    fate = "so it is fitted to one" if tiles > _MOST_TILES else "which is a lot to carry"
                    message = f"this is {tiles:.0f} tiles long, {fate}"
                    yield _about(path, f"{message}; give {quoted(item.id)} a `size` in tiles, such as 1.5")


def _is_tiny(path: Path) -> bool:
    try:
        return min(PictureFile(path).size) <= _TINY
    except BadInputError:
        return False


def _contrast(colours: Colours, one: str, other: str) -> float:
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(code: str) -> float:
        parts = (int(code[at : at + 2], 16) / 255 for at in (1, 3, 5))
        red, green, blue = (it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    dark, light = sorted(luminance(getattr(colours, use)) for use in (one, other))
    return (light + 0.05) / (dark + 0.05)
