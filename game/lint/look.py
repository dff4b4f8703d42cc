"""Warnings about a pack's theme, and the sizes of its pictures."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.files import BadInputError
from game.lint.findings import Finding, quoted
from game.lint.pack_files import about_file
from game.pack.model import Pack
from game.pack.picture_file import PictureFile
from game.pack.resources import Resources
from game.pack.terms import SourceLocation
from game.pack.theme import THEME_FILE, Colours

_READ_ON = {
    "panel": ("text", "soft_text", "accent", "plan", "good", "bad", "event"),
    "raised": ("text",),
    "accent": ("on_accent",),
}
_READ_ON |= {"page": ("ink", "soft_ink", "heading")}
_LEAST_CONTRAST = 4.5
_TINY = 24
_MOST_TILES, _MOST_CARRIED = 6, 2.5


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
        yield about_file(figures[0], message)


def oversized_sprites(pack: Pack, resources: Resources) -> Iterator[Finding]:
    for item in (it for it in pack.items.values() if it.size is None) if resources.own("sprites") else ():
        path = resources.for_item(pack, item.id)
        if path and resources.is_own(path) and path.suffix.lower() != ".svg" and not item.abstract:
            with suppress(BadInputError):
                tiles = max(PictureFile(path).size) / resources.theme.tile_pixels
                if tiles > (_MOST_CARRIED if item.carryable else _MOST_TILES):
                    fate = "so it is fitted to one" if tiles > _MOST_TILES else "which is a lot to carry"
                    message = f"this is {tiles:.0f} tiles long, {fate}"
                    yield about_file(
                        path, f"{message}; give {quoted(item.id)} a `size` in tiles, such as 1.5"
                    )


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
