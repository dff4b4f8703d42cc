"""A Tiled map with its groups flattened, its templates filled in and its tiles looked up."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from game.files import BadInputError
from game.pack import contents
from game.pack.diagnostics import shown
from game.pack.limits import MAX_MAP_SIDE
from game.pack.maps import Cell
from game.pack.tiled.files import LayerNode, MapNode, ObjectNode, TemplateNode, parse
from game.pack.tiled.tilesets import FLIPS, MapTile, Tileset, whole_picture

MARKERS = ("start", "exit", "spawn", "place", "lamp")
_MOST_TILES = 16 * MAX_MAP_SIDE**2
_ABOVE = ("above", "foreground", "overhead")
Box = tuple[float, float, float, float]


class MapObject(NamedTuple):
    """A shape, a point or a picture that is placed freely. Its `node` has what it inherits filled in."""

    node: ObjectNode
    box: Box
    """In the map's pixels, before it is rotated about the node's x and y."""
    tile: MapTile | None = None

    @property
    def kind(self) -> str:
        """A shape that has no class goes by its name."""
        return (self.node.kind or ("" if self.tile else self.node.name)).strip().lower()

    @property
    def middle(self) -> tuple[float, float]:
        x, y, width, height = self.box
        pivot, turn = complex(self.node.x, self.node.y), math.radians(self.node.rotation)
        middle = pivot + (complex(x + width / 2, y + height / 2) - pivot) * 1j ** (turn * 2 / math.pi)
        return middle.real, middle.imag


@dataclass(frozen=True, eq=False)
class MapLayer:
    """A layer, with what the groups around it add."""

    visible: bool = True
    opacity: float = 1
    tints: tuple[str, ...] = ()
    offset: tuple[float, float] = 0, 0
    solid: bool = False
    above: bool | None = None
    """Whether it is drawn over the player."""
    cells: dict[Cell, tuple[MapTile, int]] = field(default_factory=dict)
    """Each tile, and how it is flipped."""
    objects: tuple[MapObject, ...] = ()
    repeats: tuple[bool, bool] = False, False
    """Of an image layer, whose picture is its one object."""


class TiledMap:
    """Reads a map that a pack names. Raises BadInputError."""

    def __init__(self, home: Path, name: str) -> None:
        self._home, self._room = home, _MOST_TILES
        self.path = contents.named(home, home, name)
        self.files = [self.path]
        """All that it is made of."""
        node = parse(self.path, MapNode)
        if node.orientation != "orthogonal":
            raise self.error(f"{shown(node.orientation)} maps are not supported; make it orthogonal")
        if node.tilewidth != node.tileheight:
            raise self.error(
                f"tiles of {node.tilewidth}x{node.tileheight} are not supported; make them square"
            )
        self.cell = node.tilewidth
        """The side of a cell, in pixels."""
        self.background, self.order = node.backgroundcolor, node.renderorder
        self._tilesets = [Tileset(each, self.path, self._find, self.cell) for each in node.tilesets]
        self._templates: dict[str, tuple[ObjectNode, list[Tileset]]] = {}
        self.layers = _stacked(list(self._flattened(node.layers, MapLayer())))
        self.corner, self.size = self._extent() if node.infinite else ((0, 0), (node.width, node.height))
        """In cells. An infinite map is as large as what is drawn on it."""
        if max(self.size) > MAX_MAP_SIDE:
            raise self.error(f"it is over the limit of {MAX_MAP_SIDE} by {MAX_MAP_SIDE} tiles")

    def error(self, cause: str) -> BadInputError:
        return BadInputError(f"{self.path}: {cause}")

    def markers(self) -> Iterator[tuple[MapObject, tuple[float, float]]]:
        """The objects that mean something to the game, each with its middle in cells from the corner."""
        for layer in self.layers:
            for each in (it for it in layer.objects if it.kind in MARKERS):
                parts = zip(each.middle, layer.offset, self.corner, strict=True)
                x, y = ((at + by) / self.cell - corner for at, by, corner in parts)
                yield each, (x, y)

    def _find(self, within: Path, written: str) -> Path:
        try:
            self.files.append(found := contents.named(self._home, within.parent, written))
        except BadInputError as error:
            raise BadInputError(f"{within}: {error}") from None
        return found

    def _flattened(self, nodes: Sequence[LayerNode], group: MapLayer) -> Iterator[MapLayer]:
        for node in nodes:
            if (node.parallaxx, node.parallaxy) != (1, 1) or node.mode != "normal":
                feature = "parallax" if node.mode == "normal" else f"the blend mode '{shown(node.mode)}'"
                raise self.error(f"the layer '{shown(node.name)}' uses {feature}, which is not supported")
            called_above = True if {node.name.strip().lower(), node.kind.lower()} & {*_ABOVE} else group.above
            layer = MapLayer(
                group.visible and node.visible,
                group.opacity * node.opacity,
                (*group.tints, *filter(None, [node.tintcolor])),
                (group.offset[0] + node.offsetx, group.offset[1] + node.offsety),
                group.solid or bool(node.flag("solid")),
                called_above if node.flag("above") is None else node.flag("above"),
            )
            if node.type == "group":
                yield from self._flattened(node.layers, layer)
            elif node.type == "tilelayer":
                yield replace(layer, cells=dict(self._cells(node)))
            elif node.type == "objectgroup":
                in_order = sorted(node.objects, key=lambda it: it.y * (node.draworder == "topdown"))
                yield replace(layer, objects=tuple(map(self._object, in_order)))
            elif node.image:
                tile = whole_picture(self._find(self.path, node.image), node.transparentcolor)
                picture = MapObject(ObjectNode(), (0, 0, *tile.size), tile)
                yield replace(layer, objects=(picture,), repeats=(node.repeatx, node.repeaty))

    def _cells(self, node: LayerNode) -> Iterator[tuple[Cell, tuple[MapTile, int]]]:
        for block in node.chunks or [node]:
            try:
                gids = block.gids(node.compression)
            except ValueError as error:
                raise self.error(f"the layer '{shown(node.name)}': {error}") from None
            self._room -= len(gids)
            if self._room < 0:
                raise self.error(f"its layers are over the limit of {_MOST_TILES:,} tiles")
            tiles = {gid: (self._tile(gid, self._tilesets), gid & FLIPS) for gid in set(gids) if gid & ~FLIPS}
            for index, gid in enumerate(gids):
                if gid in tiles:
                    yield (block.x + index % block.width, block.y + index // block.width), tiles[gid]

    def _tile(self, gid: int, tilesets: Sequence[Tileset]) -> MapTile:
        gid &= ~FLIPS
        owner = max((it for it in tilesets if it.first <= gid), key=lambda it: it.first, default=None)
        if owner is None or (tile := owner.tile(gid - owner.first)) is None:
            raise self.error(f"it uses tile {gid}, which no tileset has; Tiled marks it with a red cross")
        return tile

    def _object(self, node: ObjectNode) -> MapObject:
        tilesets = self._tilesets
        if node.template:
            base, own_tilesets = self._template(node.template)
            tilesets = tilesets if node.gid else own_tilesets
            written = {key: getattr(node, key) for key in node.model_fields_set}
            node = base.model_copy(update=written | {"properties": base.properties | node.properties})
        if not node.gid:
            return MapObject(node, (node.x, node.y, node.width, node.height))
        tile = self._tile(node.gid, tilesets)
        inherited = {
            "kind": node.kind or tile.node.kind,
            "properties": tile.node.properties | node.properties,
        }
        width, height = node.width or tile.size[0], node.height or tile.size[1]
        side = tile.alignment.replace("unspecified", "") or "bottomleft"
        x = node.x - width * (0 if "left" in side else 1 if "right" in side else 0.5)
        y = node.y - height * (0 if "top" in side else 1 if "bottom" in side else 0.5)
        return MapObject(node.model_copy(update=inherited), (x, y, width, height), tile)

    def _template(self, written: str) -> tuple[ObjectNode, list[Tileset]]:
        if written not in self._templates:
            node = parse(file := self._find(self.path, written), TemplateNode)
            tilesets = [Tileset(node.tileset, file, self._find, self.cell)] if node.tileset else []
            self._templates[written] = node.object, tilesets
        return self._templates[written]

    def _extent(self) -> tuple[Cell, Cell]:
        if not (cells := [cell for layer in self.layers for cell in layer.cells]):
            raise self.error("it has no tiles; draw its floor")
        xs, ys = zip(*cells, strict=True)
        return (min(xs), min(ys)), (max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def _stacked(layers: list[MapLayer]) -> list[MapLayer]:
    """Unless a layer says otherwise, the player walks in the start's layer, if that lies on some tiles."""
    start = next((at for at, it in enumerate(layers) if any(o.kind == "start" for o in it.objects)), 0)
    walked = start if any(layer.cells and layer.visible for layer in layers[:start]) else len(layers)
    return [
        replace(layer, above=index > walked and not layer.objects) if layer.above is None else layer
        for index, layer in enumerate(layers)
    ]
