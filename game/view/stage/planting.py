"""Where each tree, rock and flower stands. It depends only on the map, so a place always looks the same."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.pack.tiles import Tile
from game.streams import stream
from game.view.stage.land import Land, spans
from game.world.grid import Cell, around, beside


class Plant(NamedTuple):
    """A piece of scenery: where its foot is, in tiles, and the name of its picture."""

    y: float
    x: float
    name: str
    size: float = 1
    solid: bool = False
    rigid: bool = False


def plants(land: Land, chunk: Cell) -> list[Plant]:
    chance = stream(0, "plants", land.name, *chunk)
    xs, ys = spans(chunk)
    return [plant for y in ys for x in xs for plant in _planter(land, x, y)(land, x, y, chance)]


def _planter(land: Land, x: int, y: int) -> Callable[[Land, int, int, Random], Iterator[Plant]]:
    tile = land.tile(x, y)
    if (x, y) in land.landmarks:
        return _landmark
    if (x, y) in land.bands:
        return _blighted
    return {Tile.WALL: _wall, Tile.CLIFF: _cliff_top}.get(tile, _solid if tile.solid else _small)


def _landmark(land: Land, x: int, y: int, _: Random) -> Iterator[Plant]:
    if (middle := land.landmark_x(x, y)) is not None:
        on_land = land.floor(x, y) is not Tile.WATER
        yield Plant(y + 0.95, middle, land.landmarks[x, y], solid=on_land, rigid=True)


def _blighted(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    """What is left of the land under flame or darkness."""
    burns = land.bands[x, y] == "flame"
    if burns:
        yield Plant(y + 1.2, x + 0.5, "scorch", 1.35)
    if chance.random() < (0.06 if burns else 0.3):
        spot = y + chance.uniform(0.5, 0.9), x + chance.uniform(0.3, 0.7)
        yield Plant(*spot, "burnt_tree" if burns else chance.choice(("snag", "thorns")), 0.92, rigid=True)


def _wall(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    """The pieces of a wall. One that runs south is narrow, and reaches up to the one behind it."""
    south, west, east, north = (land.tile(*cell) is Tile.WALL for cell in beside((x, y)))
    if north:
        yield Plant(y + 0.7, x + 0.5, "wall.side", solid=True, rigid=True)
    if west or east or not (north and south):
        name = "wall.mossy" if chance.random() < 0.25 else "wall"
        yield Plant(y + 0.9, x + 0.5, name, solid=True, rigid=True)


def _cliff_top(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    theme, luck = land.theme_at(x, y), chance.random()
    if luck < 0.45 and all(land.tile(*cell) is Tile.CLIFF for cell in around((x, y))):
        inland = land.tile(x, y - 2).solid
        names = theme.trees if luck < 0.06 and inland else theme.rocks if luck < 0.16 else theme.on_grass
        if names:
            spot = y + chance.uniform(0.2, 0.7), x + chance.random()
            yield Plant(*spot, chance.choice(names), 0.92, solid=luck < 0.16)


def _solid(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    theme, tile = land.theme_at(x, y), land.tile(x, y)
    near = [land.tile(*cell) for cell in around((x, y))]
    if tile is Tile.WATER:
        shallows = not theme.drop and Tile.PLANKS not in near and near.count(Tile.WATER) < len(near)
        if shallows and theme.in_shallows and near.count(Tile.WATER) >= 5 and chance.random() < 0.3:
            spot = y + chance.uniform(0.6, 0.8), x + chance.uniform(0.35, 0.65)
            yield Plant(*spot, chance.choice(theme.in_shallows))
        return
    hidden = not any(land.walkable(*cell) for cell in around((x, y)))
    names = {Tile.TREE: theme.trees, Tile.ROCK: theme.rocks, Tile.THICKET: theme.thickets}[tile]
    sizes: tuple[float, ...] = (0.92, 1.1)
    if tile is Tile.TREE:
        in_wood = near.count(Tile.TREE) >= 3
        if in_wood and not land.tile(x, y - 1).solid:
            names = theme.thickets  # a tree here would hide the ground behind it
        elif in_wood and (x + y) % 2:
            # Crowns are two tiles wide, so every other tree will do; undergrowth marks the rest as solid.
            if hidden and chance.random() < 0.9:
                return
            names = theme.thickets
        elif not land.tile(x, y - 2).solid:
            sizes = (0.92, 0.92)
    elif tile is Tile.ROCK and sum(other.solid for other in near) >= 4:
        # Rocks of one size on every tile would draw the grid.
        if hidden and chance.random() < 0.35:
            return
        sizes = (0.92, 1.1, 1.35) if land.walkable(x, y - 1) else (0.92, 1.35, 1.35, 1.7)
    elif hidden and (land.grid.biomes or not land.inside(x, y)) and chance.random() < 0.45:
        return  # the wilds are wide, and a bush on every tile would draw the grid
    stray = 0.38 if hidden else 0.17
    spot = y + 0.85 + chance.uniform(-stray, stray), x + 0.5 + chance.uniform(-stray, stray)
    yield Plant(*spot, chance.choice(names), chance.choice(sizes), solid=True)


def _small(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    theme, tile = land.theme_at(x, y), land.tile(x, y)
    sides = [land.tile(*cell) for cell in beside((x, y))]
    names: tuple[str, ...] = ()
    count = 0
    if tile is Tile.FLOWERS:
        names, count = theme.flowers, chance.choice((2, 3))
    elif tile is Tile.GRASS:
        names, count = theme.on_grass, chance.random() < theme.props * (1 + any(side.solid for side in sides))
    elif tile is Tile.SAND:
        names, count = theme.on_sand, chance.random() < 0.13
    elif tile is Tile.PATH:
        names, count = ("pebbles",), chance.random() < 0.12
    yield from _grain(land, x, y, chance)
    edge = 0.35 if Tile.WATER in sides else 0.1
    for _ in range(count if names else 0):
        spot = y + chance.uniform(edge, 1 - edge), x + chance.uniform(edge, 1 - edge)
        yield Plant(*spot, chance.choice(names), 0.85)


def _grain(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    """Faint marks that give bare ground a texture."""
    near = [land.tile(*cell) for cell in around((x, y))]
    grassy: tuple[str, ...] = ("blades", "dew", "dew", "litter" if Tile.TREE in near else "clover")
    if "tuft" not in land.theme_at(x, y).on_grass:
        grassy = ("grit", "dew")  # nothing green grows there
    names = {Tile.GRASS: grassy, Tile.PATH: ("grit",), Tile.SAND: ("ridges", "grit")}.get(land.tile(x, y))
    if names and Tile.WATER not in near[::2] and chance.random() < 0.7:
        yield Plant(y + chance.uniform(0.4, 0.9), x + chance.uniform(0.3, 0.7), chance.choice(names))
