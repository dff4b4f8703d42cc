"""The tiles that a map's numbers stand for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.files import BadInputError
from game.pack.picture_file import PictureFile
from game.pack.tiled.files import TileNode, TilesetNode, parse

FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
FLIPS = 0xF << 28
Find = Callable[[Path, str], Path]
"""From a file and a path that is written in it, to the file that it names."""


class Cutting(NamedTuple):
    """A part of a picture's file."""

    file: Path
    box: tuple[int, int, int, int]
    clear: str = ""
    """A colour that counts as transparent."""


@dataclass(frozen=True, eq=False)
class MapTile:
    """A tile's look and its properties."""

    frames: tuple[tuple[Cutting, int], ...]
    """Each with its milliseconds."""
    size: tuple[int, int]
    node: TileNode
    offset: tuple[float, float] = 0, 0
    alignment: str = ""

    def frame_at(self, milliseconds: int) -> Cutting:
        left = milliseconds % (sum(length for _, length in self.frames) or 1)
        for cutting, length in self.frames:
            if (left := left - length) < 0:
                return cutting
        return self.frames[0][0]


def whole_picture(file: Path, clear: str) -> MapTile:
    width, height = map(round, PictureFile(file).size)
    return MapTile(((Cutting(file, (0, 0, width, height), clear), 0),), (width, height), TileNode(id=0))


class Tileset:
    """One tileset, from inside a map or from its own file. Raises BadInputError."""

    def __init__(self, node: TilesetNode, file: Path, find: Find, cell: int) -> None:
        self.first = node.firstgid
        if node.source:
            file = find(file, node.source)
            node = parse(file, TilesetNode)
        if node.fillmode != "stretch":
            raise BadInputError(f"{file}: the fill mode 'Preserve Aspect Ratio' is not supported")
        self._node, self._cell = node, cell
        self._described: Mapping[int, TileNode] = {tile.id: tile for tile in node.tiles}
        self._own_pictures = {tile.id: find(file, tile.image) for tile in node.tiles if tile.image}
        self._sheet = whole_picture(find(file, node.image), node.transparentcolor) if node.image else None
        self._tiles: dict[int, MapTile | None] = {}

    def tile(self, number: int) -> MapTile | None:
        if number not in self._tiles:
            self._tiles[number] = self._tile(number)
        return self._tiles[number]

    def _tile(self, number: int) -> MapTile | None:
        if (still := self._cutting(number)) is None:
            return None
        node, about = self._node, self._described.get(number) or TileNode(id=number)
        frames = [(cut, it.duration) for it in about.animation if (cut := self._cutting(it.tileid))]
        return MapTile(
            tuple(frames or [(still, 0)]),
            (self._cell, self._cell) if node.tilerendersize == "grid" else still.box[2:],
            about.model_copy(update={"properties": node.properties | about.properties}),
            (node.tileoffset.get("x", 0), node.tileoffset.get("y", 0)),
            node.objectalignment,
        )

    def _cutting(self, number: int) -> Cutting | None:
        node = self._node
        if number in self._own_pictures:
            about, whole = self._described[number], whole_picture(self._own_pictures[number], "")
            box = about.x, about.y, about.width or whole.size[0], about.height or whole.size[1]
            return whole.frames[0][0]._replace(box=box)
        if self._sheet is None or not (node.tilewidth and node.tileheight):
            return None
        across, down = node.tilewidth + node.spacing, node.tileheight + node.spacing
        columns, rows = (
            (side - node.margin + node.spacing) // step
            for side, step in zip(self._sheet.size, (across, down), strict=True)
        )
        if min(columns, rows) < 1 or not 0 <= number < columns * rows:
            return None
        row, column = divmod(number, columns)
        box = node.margin + column * across, node.margin + row * down, node.tilewidth, node.tileheight
        return self._sheet.frames[0][0]._replace(box=box)
