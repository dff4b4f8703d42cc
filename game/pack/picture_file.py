"""A picture's file: its size and its classes. Drawing it is left to the view."""

import re
import struct
from pathlib import Path
from xml.etree import ElementTree

from game.files import BadInputError

_MOST_BYTES = {".svg": 500_000, ".png": 8_000_000}
_MOST_PIXELS = 2048
_PNG_START, _PNG_END = b"\x89PNG\r\n\x1a\n", b"IEND\xaeB`\x82"


class PictureFile:
    """An SVG or PNG file, read and checked. Raises BadInputError."""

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
        self._size = self._read_svg() if self._svg else self._read_png()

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
        if _PNG_END not in self.data:
            raise BadInputError(f"{self.path}: the PNG file is cut short")
        return width, height
