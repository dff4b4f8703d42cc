"""Drawing SVG documents."""

import io
from importlib.resources import files

import pygame
import resvg_py

_FACE = "Source Sans Pro"
_FAMILIES = "font_family", "serif_family", "sans_serif_family", "cursive_family", "fantasy_family"


def draw_svg(document: bytes, size: tuple[int, int], *, plain: bool) -> pygame.Surface:
    """As a browser would. A `plain` one keeps to what SDL can draw, which is six times as quick.

    It must name no other file. Raises ValueError or pygame.error.
    """
    if plain:
        return pygame.image.load_sized_svg(io.BytesIO(document), size)
    has_text = b"<text" in document
    png = resvg_py.svg_to_bytes(
        document.decode(),
        width=size[0],
        height=size[1],
        dpi=96,
        skip_system_fonts=not has_text,
        font_dirs=[str(files("font_source_sans_pro") / "files")] * has_text,
        **dict.fromkeys((*_FAMILIES, "monospace_family"), _FACE),  # type: ignore[arg-type]
    )
    return pygame.image.load(io.BytesIO(png))
