"""The pack's typeface or the game's, and the system's for scripts that those lack."""

import io
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from pathlib import Path

import pygame

from game.files import BadInputError
from game.pack import contents
from game.pack.resources import Resources

_STYLES = {
    (False, False): "Regular",
    (False, True): "It",
    (True, False): "Semibold",
    (True, True): "SemiboldIt",
}

_FALLBACKS = (
    "notosanscjksc",
    "microsoftyahei",
    "yugothic",
    "malgungothic",
    "pingfang",
    "pingfangsc",
    "hiraginosansgb",
    "applesdgothicneo",
    "arialunicode",
    "arialunicodems",
    "droidsansfallback",
    "segoeui",
    "nirmalaui",
    "dejavusans",
)
_UNASSIGNED = "\u0378"
_MOST_BYTES = 30_000_000
_SAMPLE = "The quick brown fox jumps over the lazy dog"
_own: dict[str, tuple[bytes, float]] = {}
"""The pack's fonts by their use, each with what its sizes are multiplied by."""


def read_font(path: Path) -> tuple[bytes, float]:
    """A font's file, and the scale at which its lines are no longer than the game's. Raises BadInputError."""
    data = contents.read(path, _MOST_BYTES)
    usual = _built_in(64).size(_SAMPLE)[0]
    try:
        face = pygame.font.Font(io.BytesIO(data), 64)
        return data, min(1.08 * usual / max(1, face.size(_SAMPLE)[0]), 1.15)
    except (pygame.error, OSError, ValueError):
        raise BadInputError(f"{path}: not a font that can be used; try a TTF or OTF file") from None


def use_typeface(resources: Resources) -> None:
    _own.clear()
    font.cache_clear()
    chosen = resources.theme.typeface
    for use in ("text", "bold", "italic", "title"):
        for path in resources.find(f"fonts/{getattr(chosen, use)}")[:1]:
            try:
                data, scale = read_font(path)
                _own[use] = data, chosen.size * (1 if use == "title" else scale)
            except BadInputError as error:
                resources.report(error)


@lru_cache(maxsize=128)
def font(size_px: int, bold: bool = False, italic: bool = False, title: bool = False) -> pygame.font.Font:
    """Fonts are cached for good, so nothing may call `pygame.quit` or `pygame.font.quit`."""
    uses = [use for use, wanted in (("title", title), ("bold", bold), ("italic", italic)) if wanted]
    if (use := next((it for it in (*uses, "text") if it in _own), None)) is None:
        return _built_in(size_px, bold, italic)
    data, scale = _own[use]
    face = pygame.font.Font(io.BytesIO(data), max(1, round(size_px * scale)))
    face.bold, face.italic = bold and use in ("text", "italic"), italic and use != "italic"
    return face


@lru_cache(maxsize=128)
def _built_in(size_px: int, bold: bool = False, italic: bool = False) -> pygame.font.Font:
    pygame.font.init()
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{_STYLES[bold, italic]}.ttf"
    return pygame.font.Font(str(path), max(1, size_px))


def font_for(
    line: str, size_px: int, bold: bool = False, italic: bool = False, title: bool = False
) -> pygame.font.Font:
    """`font`, unless the game's own or a system font has more of the line's letters."""
    own = font(size_px, bold, italic, title)
    if (line.isascii() and not _own) or not (lacked := _missing(font(64, bold, italic, title), line)):
        return own
    if (fewer := _missing(_built_in(64), line)) < lacked:
        own, lacked = _built_in(size_px, bold, italic), fewer
    if not lacked:
        return own
    paths = [path for name in _FALLBACKS if (path := pygame.font.match_font(name))]
    best = min(paths, key=lambda path: _missing(_system_font(path, 64), line), default=None)
    if best is None or _missing(_system_font(best, 64), line) >= lacked:
        return own
    return _system_font(best, size_px)


def stretches(
    line: str, size_px: int, bold: bool = False, italic: bool = False, title: bool = False
) -> list[tuple[str, pygame.font.Font]]:
    """A line with its font or, if no one font has all its letters, its parts with a font for each."""
    parts, style = [line], (bold, italic, title)
    if not line.isascii() and _missing(font_for(line, 64, *style), line):
        own = font(64, *style)
        parts = ["".join(letters) for _, letters in groupby(line, lambda letter: _missing(own, letter))]
    return [(part, font_for(part, size_px, *style)) for part in parts]


@lru_cache(maxsize=64)
def _system_font(path: str, size_px: int) -> pygame.font.Font:
    return pygame.font.Font(path, max(1, size_px))


def _missing(face: pygame.font.Font, line: str) -> int:
    """How many of the line's letters a font lacks. pygame cannot say, but they measure as its empty box."""
    return face.metrics(line).count(face.metrics(_UNASSIGNED)[0])
