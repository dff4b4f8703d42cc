"""A picture's file: its size and its classes. Drawing it is left to the view."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import imagesize

from game.files import BadInputError
from game.pack import contents

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif")
MOST_BYTES = 16_000_000
_MOST_SVG_BYTES = 4_000_000
_MOST_PIXELS = 4096
_PNG_START, _PNG_END = b"\x89PNG", b"IEND\xaeB`\x82"
_PER_INCH = {"": 96, "px": 96, "in": 1, "cm": 2.54, "mm": 25.4, "pt": 72, "pc": 6, "em": 6}


class PictureFile:
    """An SVG file or a bitmap, read and checked. Raises BadInputError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_svg = path.suffix.lower() == ".svg"
        self.data = contents.read(path, _MOST_SVG_BYTES if self.is_svg else MOST_BYTES)
        self.classes: frozenset[str] = frozenset()
        """The `class` of an SVG's root, which says how the sprite behaves."""
        self.box_side = 0.0
        """The longer side of an SVG's `viewBox`, if it has one."""
        self.size = self._read_svg() if self.is_svg else self._read_bitmap()
        """In pixels, as a browser has it."""

    def _read_svg(self) -> tuple[float, float]:
        try:
            root = ElementTree.fromstring(self.data)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            raise BadInputError(f"{self.path}: not a valid SVG file: {error}") from error
        self.classes = frozenset(root.get("class", "").split())
        width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
        box = [_pixels(side) for side in root.get("viewBox", "").replace(",", " ").split()[2:]]
        self.box_side = max(box, default=0)
        if len(box) == 2 and all(box) and not (width and height):
            scale = width / box[0] or height / box[1] or 1
            width, height = box[0] * scale, box[1] * scale
        if not (0 < width < 1e6 and 0 < height < 1e6):
            raise BadInputError(f'{self.path}: it needs a size, such as viewBox="0 0 64 64"')
        return width, height

    def _read_bitmap(self) -> tuple[float, float]:
        width, height = imagesize.get(io.BytesIO(self.data))
        if min(width, height) < 1:
            raise BadInputError(f"{self.path}: not a {self.path.suffix[1:].upper()} file")
        if width * height > _MOST_PIXELS**2:
            most = f"{_MOST_PIXELS}x{_MOST_PIXELS}"
            raise BadInputError(f"{self.path}: it is {width}x{height}, which is more pixels than {most}")
        if self.data.startswith(_PNG_START) and _PNG_END not in self.data:
            raise BadInputError(f"{self.path}: the PNG file is cut short")
        return width, height


def _pixels(length: str) -> float:
    """0 for a length that is absent, or a share of the page."""
    found = re.fullmatch(r"\+?((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([a-z]*)", length.strip().lower())
    return float(found[1]) * 96 / _PER_INCH[found[2]] if found and found[2] in _PER_INCH else 0
