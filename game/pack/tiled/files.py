"""Tiled's maps, tilesets and templates, as XML or JSON, in the shape of its JSON format.

pytiled-parser is not used: it cannot read from a zip, opens any path that a map names, and puts no limit on
what a layer unpacks to.
"""

from __future__ import annotations

import base64
import io
import json
import zlib
from pathlib import Path
from typing import Annotated, Any, TypeVar
from xml.etree import ElementTree

import numpy as np
import zstandard
from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from game.files import BadInputError
from game.pack import contents
from game.pack.diagnostics import shown
from game.pack.limits import MAX_BYTES, MAX_MAP_SIDE

_M = TypeVar("_M", bound=BaseModel)
_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_Side = Annotated[int, Field(ge=0, le=16_384)]
_Pixels = Annotated[float, Field(ge=-1e7, le=1e7)]
_Colour = Annotated[str, Field(pattern=r"^(#?([0-9a-fA-F]{2}){3,4})?$")]


def _by_name(listed: Any) -> Any:
    pairs = listed.items() if isinstance(listed, dict) else ((it["name"], it.get("value")) for it in listed)
    return {str(name).strip().lower(): str(value).strip().lower() for name, value in pairs}


def _has_objects(layer: Any) -> bool:
    return isinstance(layer, dict) and bool(layer.get("objects"))


class Node(BaseModel):
    """Anything that has a name, a class and custom properties."""

    model_config = ConfigDict(allow_inf_nan=False)

    name: str = ""
    kind: str = Field(default="", validation_alias=AliasChoices("class", "type"))
    properties: Annotated[dict[str, str], BeforeValidator(_by_name)] = {}

    def flag(self, name: str) -> bool | None:
        return self.properties[name] in ("true", "1", "yes") if name in self.properties else None


class Frame(BaseModel):
    """A step of a tile's animation, in milliseconds."""

    tileid: int
    duration: Annotated[int, Field(ge=0)]


class TileNode(Node):
    """A tile that has properties, an animation or a picture of its own."""

    id: int
    image: str = ""
    x: _Side = 0
    y: _Side = 0
    width: _Side = 0
    height: _Side = 0
    animation: list[Frame] = []
    shapes: Annotated[bool, BeforeValidator(_has_objects)] = Field(
        default=False, validation_alias=AliasChoices("objectgroup", AliasPath("layers", 0))
    )
    """Whether it has collision shapes."""

    @property
    def solid(self) -> bool:
        return self.shapes if (flag := self.flag("solid")) is None else flag


class TilesetNode(Node):
    """A tileset, or with a `source` a reference to its file."""

    firstgid: int = 1
    source: str = ""
    image: str = ""
    transparentcolor: _Colour = ""
    tilewidth: _Side = 0
    tileheight: _Side = 0
    margin: _Side = 0
    spacing: _Side = 0
    tileoffset: dict[str, _Pixels] = {}
    objectalignment: str = ""
    tilerendersize: str = "tile"
    fillmode: str = "stretch"
    tiles: list[TileNode] = []


class ObjectNode(Node):
    """A shape, or with a `gid` a tile, that is placed freely."""

    id: int = 0
    template: str = ""
    gid: int = 0
    x: _Pixels = 0
    y: _Pixels = 0
    width: Annotated[float, Field(ge=0, le=4096)] = 0
    height: Annotated[float, Field(ge=0, le=4096)] = 0
    rotation: _Pixels = 0
    visible: bool = True


class Block(BaseModel):
    """A rectangle of tiles: a finite layer, or a chunk of an infinite one."""

    x: int = 0
    y: int = 0
    width: Annotated[int, Field(ge=0)] = 0
    height: Annotated[int, Field(ge=0)] = 0
    data: list[int] | str = []

    def gids(self, compression: str) -> list[int]:
        """Raises ValueError."""
        if (count := self.width * self.height) > MAX_MAP_SIDE**2:
            raise ValueError(f"it is over the limit of {MAX_MAP_SIDE} by {MAX_MAP_SIDE} tiles")
        gids = _unpacked(self.data, compression, count) if isinstance(self.data, str) else self.data
        if gids and len(gids) != count:
            raise ValueError(f"it does not hold its {self.width} by {self.height} tiles")
        return gids


class LayerNode(Node, Block):
    """A layer of any `type`: tiles, objects, a picture or a group."""

    kind: str = Field(default="", validation_alias="class")
    type: str
    visible: bool = True
    opacity: Annotated[float, Field(ge=0, le=1)] = 1
    offsetx: _Pixels = 0
    offsety: _Pixels = 0
    parallaxx: float = 1
    parallaxy: float = 1
    mode: str = "normal"
    tintcolor: _Colour = ""
    compression: str = ""
    chunks: list[Block] = []
    objects: list[ObjectNode] = []
    draworder: str = "topdown"
    image: str = ""
    transparentcolor: _Colour = ""
    repeatx: bool = False
    repeaty: bool = False
    layers: list[LayerNode] = []


class MapNode(Node):
    """A map's file."""

    orientation: str
    renderorder: str = "right-down"
    infinite: bool = False
    width: int
    height: int
    tilewidth: Annotated[int, Field(ge=1, le=512)]
    tileheight: int
    backgroundcolor: _Colour = ""
    tilesets: list[TilesetNode] = []
    layers: list[LayerNode] = []


class TemplateNode(BaseModel):
    """The file of an object that others inherit from."""

    object: ObjectNode
    tileset: TilesetNode | None = None


def parse(path: Path, shape: type[_M]) -> _M:
    """Raises BadInputError."""
    data, what = contents.read(path, MAX_BYTES), shape.__name__.removesuffix("Node").lower()
    try:
        is_json = b"{" in data[:8]
        return shape.model_validate(json.loads(data) if is_json else _as_json(ElementTree.fromstring(data)))
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{shown('.'.join(map(str, first['loc'])))}: {first['msg']}"
    except (ElementTree.ParseError, ValueError, LookupError, TypeError, RecursionError) as error:
        cause = shown(error)
    raise BadInputError(f"{path}: this is not a Tiled {what}, or it is damaged: {cause}")


def _as_json(element: ElementTree.Element) -> dict[str, Any]:
    node: dict[str, Any] = dict(element.attrib)
    for child in element:
        match child.tag:
            case tag if tag in _LAYERS:
                node.setdefault("layers", []).append(_as_json(child) | {"type": _LAYERS[tag]})
            case "tileset" | "object" if element.tag == "template":
                node[child.tag] = _as_json(child)
            case "tileset" | "tile" | "object":
                node.setdefault(f"{child.tag}s", []).append(_as_json(child))
            case "properties" | "animation":
                node[child.tag] = [{"value": each.text} | each.attrib for each in child]
            case "image":
                node |= {"image": child.get("source", ""), "transparentcolor": child.get("trans", "")}
            case "tileoffset":
                node[child.tag] = child.attrib
            case "data":
                encoding = child.get("encoding")
                node["chunks"] = [it.attrib | {"data": _data(it, encoding)} for it in child.iter("chunk")]
                node |= child.attrib | {"data": _data(child, encoding)}
    return node


def _data(element: ElementTree.Element, encoding: str | None) -> list[str] | str:
    text = (element.text or "").strip()
    if encoding == "base64":
        return text
    return text.replace(",", " ").split() or [tile.get("gid", "0") for tile in element.findall("tile")]


def _unpacked(text: str, compression: str, count: int) -> list[int]:
    if compression not in ("", "zlib", "gzip", "zstd"):
        raise ValueError(f"{shown(compression)} compression is not supported")
    data, most = base64.b64decode(text), 4 * (count + 1)
    try:
        if data and compression == "zstd":
            data = zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data)).read(most)
        elif data and compression:
            data = zlib.decompressobj(wbits=47).decompress(data, most)  # 47 takes zlib's header or gzip's
    except (zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"its data is damaged ({error})") from None
    return list(np.frombuffer(data, "<u4").tolist())
