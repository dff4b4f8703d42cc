"""What the simulation needs of a Tiled map: the signs of a map drawn as text."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from game.encoding import normal
from game.pack.diagnostics import shown
from game.pack.maps import Cell, flood, neighbours
from game.pack.tiled.map import MARKERS, Box, MapLayer, TiledMap
from game.pack.tiles import EXIT, SPAWN, START, Tile

_SIGNS = {"start": START, "exit": EXIT, "spawn": SPAWN}
_GROUNDS = {tile.name.lower(): tile for tile in Tile if not tile.solid or tile is Tile.WATER}
_FIRST_LETTER = 0x4E00
"""Places get their letters from a long run of printable characters, as a to z might be too few."""


@dataclass(frozen=True, slots=True)
class FloorPlan:
    """Rows of signs, the item for each letter, and each exit with the name of its object."""

    rows: tuple[str, ...]
    legend: dict[str, str]
    exits: tuple[tuple[Cell, str], ...]


def floor_plan(drawn: TiledMap) -> FloorPlan:
    """Raises BadInputError if the map cannot be played."""
    width, height = drawn.size
    signs = dict.fromkeys(product(range(width), range(height)), Tile.PAVING)
    for layer in drawn.layers:
        for cell, tile in _grounds(drawn, layer):
            if cell in signs and signs[cell] is not Tile.WALL:
                signs[cell] = tile
    ground = {cell for cell, tile in signs.items() if not tile.solid}
    marks: dict[Cell, str] = {}
    called: dict[Cell, str] = {}
    letters: dict[str, str] = {}
    exits = []
    for marker, (x, y) in (each for each in drawn.markers() if each[0].kind != "lamp"):
        cell, name = (math.floor(x), math.floor(y)), normal(marker.node.name.strip())
        what = f"the {marker.kind}{f' {shown(name)!r}' * bool(name)} (object {marker.node.id})"
        if cell not in (signs if marker.kind == "exit" else ground):
            raise drawn.error(f"{what} is {'on a solid tile' if cell in signs else 'off the map'}; move it")
        if cell in marks:
            raise drawn.error(f"{what} is on the same tile as {called[cell]}; move one")
        if marker.kind == "place" and not name:
            raise drawn.error(f"{what} has no name; name it after the item that stands there")
        marks[cell] = _SIGNS.get(marker.kind) or letters.setdefault(name, chr(_FIRST_LETTER + len(letters)))
        called[cell] = what
        exits += [(cell, name)] * (marker.kind == "exit")
    _require_walkable(drawn, marks, called, ground)
    rows = ("".join(marks.get((x, y), signs[x, y].value) for x in range(width)) for y in range(height))
    in_reading_order = sorted(exits, key=lambda way: way[0][::-1])
    return FloorPlan(tuple(rows), {sign: name for name, sign in letters.items()}, tuple(in_reading_order))


def _grounds(drawn: TiledMap, layer: MapLayer) -> Iterator[tuple[Cell, Tile]]:
    """The cells that a layer blocks, or gives a kind of ground. A hidden layer does so too."""
    side = drawn.cell
    for (x, y), (tile, _) in layer.cells.items():
        ground = _GROUNDS.get(tile.node.properties.get("ground", ""))
        if (layer.solid or tile.node.solid) and ground is not Tile.WATER:
            ground = Tile.WALL
        if ground:
            box = x * side + tile.offset[0], (y + 1) * side - tile.size[1] + tile.offset[1], *tile.size
            yield from ((cell, ground) for cell in _covered(drawn, layer, box))
    for each in layer.objects:
        flag = each.node.flag("solid")
        blocks = each.kind == "solid" or (each.tile and each.tile.node.solid) if flag is None else flag
        if each.kind not in MARKERS and (layer.solid or blocks):
            yield from ((cell, Tile.WALL) for cell in _covered(drawn, layer, each.box))


def _covered(drawn: TiledMap, layer: MapLayer, box: Box) -> Iterator[Cell]:
    """The cells of the map whose middles are in a box, or else the one that holds the box's middle."""

    def span(axis: int) -> range:
        first = (box[axis] + layer.offset[axis]) / drawn.cell - drawn.corner[axis]
        last = first + box[axis + 2] / drawn.cell
        middle = math.floor((first + last) / 2)
        whole = range(math.ceil(first - 0.5), math.ceil(last - 0.5)) or range(middle, middle + 1)
        return range(max(0, whole.start), min(drawn.size[axis], whole.stop))

    return product(span(0), span(1))


def _require_walkable(
    drawn: TiledMap, marks: dict[Cell, str], called: dict[Cell, str], ground: set[Cell]
) -> None:
    starts, exits = ({cell for cell, sign in marks.items() if sign == it} for it in (START, EXIT))
    if not starts or not exits:
        kind = "exit" if starts else "start"
        raise drawn.error(f"it has no {kind}; add an object whose class (or type) is '{kind}'")
    if len(starts) > 1:
        raise drawn.error(f"it has several starts; remove {called[max(starts)]}")
    reached = flood(min(starts), ground - exits)
    for cell in sorted(marks.keys() - reached - (exits & neighbours(reached))):
        raise drawn.error(f"{called[cell]} cannot be walked to from the start (corners do not count)")
