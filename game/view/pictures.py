"""Reading SVG and PNG files into surfaces, and the palette that they share."""

from __future__ import annotations

import copy
import io
import re
import struct
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import pygame
import yaml

from game.files import ASSETS, BadInputError
from game.pack.resources import Resources

UNITS = 64
"""SVG units to a tile."""

COLOURS: Mapping[str, pygame.Color] = {
    name: pygame.Color(written)
    for name, written in yaml.safe_load((ASSETS / "palette.yaml").read_bytes())["colours"].items()
}

_MOST_TILES = 6
_MOST_BYTES = {".svg": 500_000, ".png": 8_000_000}
_MOST_PIXELS = 2048
_PNG_START = b"\x89PNG\r\n\x1a\n"


class Picture:
    """A picture file, checked and ready to draw at any size. Raises BadInputError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._svg = path.suffix.lower() == ".svg"
        most = _MOST_BYTES[path.suffix.lower()]
        try:
            with path.open("rb") as file:
                self.data = file.read(most + 1)
        except OSError as error:
            raise BadInputError(f"{path}: cannot be read: {error.strerror}") from error
        if len(self.data) > most:
            raise BadInputError(f"{path}: the file is larger than {most // 1000} kB")
        self.classes: frozenset[str] = frozenset()
        """The `class` of an SVG's root, which says how the sprite behaves."""
        self._drawable = False
        self._size = self._read_svg() if self._svg else self._read_png()

    def recoloured(self, swaps: Mapping[str, pygame.Color]) -> Picture:
        """An SVG with some of the palette's colours, by name, replaced."""
        codes = {code(name).encode(): code(colour).encode() for name, colour in swaps.items()}
        changed = copy.copy(self)
        changed.data = re.sub(rb"#[0-9a-f]{6}", lambda found: codes.get(found[0], found[0]), self.data)
        return changed

    def leaning(self, units: float) -> Picture:
        """Bent by the wind, if it is an SVG: its top moves so far to the right, and its foot stays put."""
        height = self._size[1]
        bend = f'<g transform="matrix(1 0 {-units / height:f} 1 {units:f} 0)">'.encode()
        changed = copy.copy(self)
        if self._svg:
            changed.data = re.sub(rb"(?s)(<svg[^>]*>)(.*)(</svg)", rb"\1%b\2</g>\3" % bend, self.data)
        return changed

    def scaled(self, tile: float) -> pygame.Surface:
        """At its size in the world, where a tile is `tile` pixels."""
        longest = max(self._size)
        # Art made for another scale (an icon of 24 or of 512 units) still has to be a usable thing.
        units = longest if UNITS / 4 <= longest <= UNITS * _MOST_TILES else UNITS
        return self.fitted(units * tile / UNITS)

    def fitted(self, pixels: float) -> pygame.Surface:
        """With its longer side this long."""
        size = [max(1, round(side * pixels / max(self._size))) for side in self._size]
        try:
            if self._svg:
                image = pygame.image.load_sized_svg(io.BytesIO(self.data), size)
            else:
                image = pygame.transform.smoothscale(
                    with_alpha(pygame.image.load(io.BytesIO(self.data))), size
                )
        except pygame.error as error:
            raise BadInputError(f"{self.path}: cannot be drawn: {error}") from error
        self._drawable = self._drawable or bool(image.get_bounding_rect())
        if not self._drawable:
            raise BadInputError(f"{self.path}: nothing in it can be drawn; use plain shapes and paths")
        return with_alpha(image)

    def _read_svg(self) -> tuple[float, float]:
        try:
            root = ElementTree.fromstring(self.data)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise BadInputError(f"{self.path}: not a valid SVG file: {error}") from error
        self.classes = frozenset(root.get("class", "").split())
        sides = root.get("viewBox", "").replace(",", " ").split()[2:]
        sides = sides or [re.sub(r"[a-z]+$", "", root.get(side, "")) for side in ("width", "height")]
        try:
            width, height = map(float, sides)
        except ValueError:
            width = height = 0
        if not (0 < width < 1e6 and 0 < height < 1e6):
            raise BadInputError(f'{self.path}: it needs a size, such as viewBox="0 0 64 64"')
        return width, height

    def _read_png(self) -> tuple[float, float]:
        if not self.data.startswith(_PNG_START) or len(self.data) < 24:
            raise BadInputError(f"{self.path}: not a PNG file")
        width, height = struct.unpack(">II", self.data[16:24])
        if not (0 < width <= _MOST_PIXELS and 0 < height <= _MOST_PIXELS):
            raise BadInputError(
                f"{self.path}: it is {width}x{height}; a side can be 1 to {_MOST_PIXELS} pixels"
            )
        return width, height


def code(colour: pygame.Color | str) -> str:
    """A colour, or one of the palette's by name, as SVG writes it."""
    return "#" + bytes((COLOURS[colour] if isinstance(colour, str) else colour)[:3]).hex()


def mix(first: str, second: str, share: float) -> pygame.Color:
    """A colour that far from one of the palette's towards another."""
    return COLOURS[first].lerp(COLOURS[second], share)


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """In the pixel format that blends fastest. Unlike `convert_alpha`, this needs no window."""
    plain = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    plain.blit(image, (0, 0))
    return plain


@lru_cache(maxsize=256)
def find_picture(resources: Resources, name: str) -> Picture | None:
    """A picture such as `scenery/oak`: the pack's if it has one that can be drawn, else the library's."""
    for path in resources.find(name):
        try:
            picture = Picture(path)
            picture.fitted(UNITS)
            return picture
        except BadInputError as error:
            resources.report(error)
    return None


def picture_of(resources: Resources, name: str) -> Picture:
    """The same, for a name that the library has."""
    picture = find_picture(resources, name)
    assert picture is not None, name
    return picture


@lru_cache(maxsize=256)
def image_of(resources: Resources, name: str, tile: float) -> pygame.Surface:
    """That picture at its size in the world. Copy it before changing it."""
    return picture_of(resources, name).scaled(tile)
