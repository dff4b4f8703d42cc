"""The game's typeface, and the system's for scripts that it lacks."""

from functools import lru_cache
from importlib.resources import files

import pygame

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


@lru_cache(maxsize=128)
def font(size_px: int, bold: bool = False, italic: bool = False) -> pygame.font.Font:
    """The game's font. It is cached for good, so nothing may call `pygame.quit` or `pygame.font.quit`."""
    pygame.font.init()
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{_STYLES[bold, italic]}.ttf"
    return pygame.font.Font(str(path), max(1, size_px))


def font_for(line: str, size_px: int, bold: bool = False, italic: bool = False) -> pygame.font.Font:
    """`font`, unless a system font has more of the line's letters."""
    own = font(size_px, bold, italic)
    if line.isascii() or not _missing(font(64), line):
        return own
    paths = [path for name in _FALLBACKS if (path := pygame.font.match_font(name))]
    best = min(paths, key=lambda path: _missing(_system_font(path, 64), line), default=None)
    if best is None or _missing(_system_font(best, 64), line) >= _missing(font(64), line):
        return own
    return _system_font(best, size_px)


@lru_cache(maxsize=64)
def _system_font(path: str, size_px: int) -> pygame.font.Font:
    return pygame.font.Font(path, max(1, size_px))


def _missing(face: pygame.font.Font, line: str) -> int:
    """How many of the line's letters a font lacks. pygame cannot say, but they measure as its empty box."""
    return face.metrics(line).count(face.metrics(_UNASSIGNED)[0])
