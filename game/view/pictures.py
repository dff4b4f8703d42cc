"""Reading SVG files and bitmaps into surfaces, and the palette that they share."""

from __future__ import annotations

import copy
import io
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import imagesize
import pygame
import yaml

from game.files import ASSETS, BadInputError
from game.pack.picture_file import PictureFile
from game.pack.resources import LIBRARY, Resources
from game.pack.svg import self_contained
from game.view.svg import draw_svg

UNITS = 64
"""SVG units to a tile."""
FINEST_PIXEL_ART = 48
"""Bitmaps with up to so many pixels to a tile are taken for pixel art."""

COLOURS: Mapping[str, pygame.Color] = {
    name: pygame.Color(written)
    for name, written in yaml.safe_load((ASSETS / "palette.yaml").read_bytes())["colours"].items()
}

_MOST_TILES = 6
_MISSING = "scenery/crates"


class Picture(PictureFile):
    """A picture that is ready to draw at any size. Raises BadInputError."""

    def __init__(self, path: Path, resources: Resources = LIBRARY) -> None:
        super().__init__(path)
        self._drawable = False
        self._bitmap: pygame.Surface | None = None
        self.plain = "plain" in self.classes or not resources.is_own(path)
        if self.is_svg and not self.plain:
            document = self_contained(self, resources.home or path.parent, resources.report)
            self.data = ElementTree.tostring(document, encoding="unicode").encode()
        self.units_a_pixel = 1 if self.is_svg else UNITS / resources.theme.tile_pixels
        self.crisp = not self.is_svg and resources.theme.tile_pixels <= FINEST_PIXEL_ART
        """It is pixel art, which is enlarged without blurring."""

    def recoloured(self, swaps: Mapping[str, pygame.Color]) -> Picture:
        """An SVG with some of the palette's colours, by name, replaced."""
        codes = {code(name).encode(): code(colour).encode() for name, colour in swaps.items()}
        changed = copy.copy(self)
        changed.data = re.sub(rb"#[0-9a-f]{6}", lambda found: codes.get(found[0], found[0]), self.data)
        return changed

    def leaning(self, units: float) -> Picture:
        """Bent by the wind, if it is an SVG: its top moves so far to the right, and its foot stays put."""
        height = self.size[1]
        bend = f'<g transform="matrix(1 0 {-units / height:f} 1 {units:f} 0)">'.encode()
        changed = copy.copy(self)
        if self.is_svg and units:
            changed.data = re.sub(rb"(?s)(<svg[^>]*>)(.*)(</svg)", rb"\1%b\2</g>\3" % bend, self.data)
        return changed

    def scaled(self, tile: float) -> pygame.Surface:
        """At its size in the world, where a tile is `tile` pixels."""
        sides = max(self.size) * self.units_a_pixel, self.box_side
        # Art made for another scale (an icon of 24 or of 512 units) still has to be a usable thing.
        units = next((side for side in sides if UNITS / 4 <= side <= UNITS * _MOST_TILES), UNITS)
        return self.fitted(units * tile / UNITS)

    def fitted(self, pixels: float) -> pygame.Surface:
        """With its longer side this long."""
        width, height = (max(1, round(side * pixels / max(self.size))) for side in self.size)
        try:
            if self.is_svg:
                image = draw_svg(self.data, (width, height), plain=self.plain)
                image.set_alpha(None)  # so that it is copied below, which is quicker than blending
            else:
                blocky = pixels > max(self.size) and (self.crisp or pixels >= 3 * max(self.size))
                scale = pygame.transform.scale if blocky else pygame.transform.smoothscale
                image = scale(self._decoded(), (width, height))
        except (pygame.error, ValueError) as error:
            raise BadInputError(f"{self.path}: cannot be drawn: {error}") from error
        self._drawable = self._drawable or bool(image.get_bounding_rect())
        if not self._drawable:
            raise BadInputError(f"{self.path}: nothing in it can be seen")
        return with_alpha(image)

    def _decoded(self) -> pygame.Surface:
        """Upright, though a camera may have stored it on its side."""
        if self._bitmap is None:
            turn = {3: 180, 6: -90, 8: 90}.get(imagesize.get_info(io.BytesIO(self.data)).rotation, 0)
            self._bitmap = pygame.transform.rotate(with_alpha(pygame.image.load(io.BytesIO(self.data))), turn)
        return self._bitmap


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
            picture = Picture(path, resources)
            picture.fitted(UNITS)
            return picture
        except BadInputError as error:
            resources.report(error)
    return None


def picture_of(resources: Resources, name: str) -> Picture:
    """The same, or a stand-in where the pack's own scenery is broken or has not come with a recording."""
    picture = find_picture(resources, name) or find_picture(resources, _MISSING)
    assert picture is not None, name
    return picture


@lru_cache(maxsize=256)
def image_of(resources: Resources, name: str, tile: float) -> pygame.Surface:
    """That picture at its size in the world. Copy it before changing it."""
    return picture_of(resources, name).scaled(tile)
