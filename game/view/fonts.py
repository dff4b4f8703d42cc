"""The game's one typeface."""

from __future__ import annotations

from functools import lru_cache
from importlib.resources import files

import pygame

_STYLES = {
    (False, False): "Regular",
    (False, True): "It",
    (True, False): "Semibold",
    (True, True): "SemiboldIt",
}


@lru_cache(maxsize=128)
def font(size_px: int, bold: bool = False, italic: bool = False) -> pygame.font.Font:
    """Cached for the life of the process, so nothing may call `pygame.quit` or `pygame.font.quit`."""
    pygame.font.init()
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{_STYLES[bold, italic]}.ttf"
    return pygame.font.Font(str(path), max(1, size_px))
