"""The styles of type, and measuring, breaking and rendering text in pixels."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.view.fonts import stretches
from game.view.palette import Colour

_LONGEST_LINE = 400
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")


class Style(NamedTuple):
    """A font's size, weight and slant."""

    size: float
    bold: bool = False
    italic: bool = False
    title: bool = False
    """It is drawn in the pack's font for titles."""

    @property
    def leading(self) -> float:
        return self.size * 1.36


DISPLAY = Style(64, bold=True, title=True)
TITLE = Style(34, bold=True, title=True)
HEADING = Style(23, bold=True)
STORY = Style(21)
LABEL = Style(18, bold=True)
BODY = Style(17)
ASIDE = Style(16, italic=True)
SMALL = Style(14)
CAPTION = Style(13, bold=True)
WHISPER = Style(13, italic=True)


def humanise(name: str) -> str:
    """An id as words: `man_in_a_hole` is "Man in a hole"."""
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=128)
def scaled(style: Style, scale: float) -> Style:
    return style._replace(size=max(1, round(style.size * scale)))


def _stretches(line: str, style: Style) -> list[tuple[str, pygame.font.Font]]:
    return stretches(_printable(line), int(style.size), style.bold, style.italic, style.title)


@lru_cache(maxsize=4096)
def measure(line: str, style: Style) -> int:
    return sum(face.size(part)[0] for part, face in _stretches(line, style))


def _printable(line: str) -> str:
    return _UNPRINTABLE.sub(" ", line[:_LONGEST_LINE])


@lru_cache(maxsize=512)
def render(line: str, style: Style, colour: Colour) -> pygame.Surface:
    every = _stretches(line, style)
    seen = [(part, face) for part, face in every if face.size(part)[0]]  # SDL refuses text that has no width
    if not seen:
        return pygame.Surface((0, every[0][1].get_height()), pygame.SRCALPHA)
    images = [(face.render(part, True, colour).convert_alpha(), face.get_ascent()) for part, face in seen]
    return images[0][0] if len(images) == 1 else _joined(images)


def _joined(images: Sequence[tuple[pygame.Surface, int]]) -> pygame.Surface:
    """Side by side on one baseline. Each comes with its height above that."""
    baseline, x = max(ascent for _, ascent in images), 0
    height = baseline + max(image.height - ascent for image, ascent in images)
    whole = pygame.Surface((sum(image.width for image, _ in images), height), pygame.SRCALPHA)
    for image, ascent in images:
        whole.blit(image, (x, baseline - ascent))
        x += image.width
    return whole


def _fitting_length(line: str, style: Style, width: int) -> int:
    """How many of the first characters fit, and at least one."""
    low, high = 1, min(len(line), _LONGEST_LINE - 1)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if measure(line[:middle], style) <= width else (low, middle - 1)
    return low


@lru_cache(maxsize=1024)
def shorten(line: str, style: Style, width: int) -> str:
    if measure(line, style) <= width:
        return line
    return line[: _fitting_length(line, style, width - measure("…", style))].rstrip() + "…"


@lru_cache(maxsize=256)
def wrap(text: str, style: Style, width: int) -> tuple[str, ...]:
    return tuple(line for block in text.strip().splitlines() for line in _wrap_block(block, style, width))


def _wrap_block(block: str, style: Style, width: int) -> Iterator[str]:
    """Break at spaces, or inside a word that is wider than a line."""
    while (count := _fitting_length(block, style, width)) < len(block):
        space = block.rfind(" ", 1, count + 1)
        cut = space if space > 0 else count
        yield block[:cut]
        block = block[cut:].lstrip()
    yield block
