"""Where each tree, rock and flower stands. It depends only on the map, so a place is the same every night."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.pack.signs import Tile
from game.streams import stream
from game.view.stage.land import CHUNK, Land
from game.world.grid import Cell, around, beside


class Plant(NamedTuple):
    y: float
    x: float
    name: str
    size: float = 1
    solid: bool = False


def plants(land: Land, chunk: Cell) -> list[Plant]:
    chance = stream(0, "plants", land.name, *chunk)
    xs, ys = (range(at * CHUNK, (at + 1) * CHUNK) for at in chunk)
    return [
        plant
        for y in ys
        for x in xs
        for plant in (_solid if land.tile(x, y).solid else _small)(land, x, y, chance)
    ]


def _solid(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    theme, tile = land.theme, land.tile(x, y)
    near = [land.tile(*cell) for cell in around((x, y))]
    if tile is Tile.WATER:
        shallows = Tile.PLANKS not in near and near.count(Tile.WATER) < len(near)
        if shallows and theme.in_shallows and near.count(Tile.WATER) >= 5 and chance.random() < 0.3:
            yield Plant(
                y + chance.uniform(0.6, 0.8), x + chance.uniform(0.35, 0.65), chance.choice(theme.in_shallows)
            )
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
    stray = 0.38 if hidden else 0.17
    spot = y + 0.85 + chance.uniform(-stray, stray), x + 0.5 + chance.uniform(-stray, stray)
    yield Plant(*spot, chance.choice(names), chance.choice(sizes), solid=True)


def _small(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    theme, tile = land.theme, land.tile(x, y)
    sides = [land.tile(*cell) for cell in beside((x, y))]
    names: tuple[str, ...] = ()
    count = 0
    if tile is Tile.FLOWERS:
        names, count = theme.flowers, chance.choice((2, 3))
    elif tile is Tile.GRASS:
        names, count = theme.on_grass, chance.random() < (0.6 if any(side.solid for side in sides) else 0.3)
    elif tile is Tile.SAND:
        names, count = theme.on_sand, chance.random() < 0.13
    elif tile is Tile.PATH:
        names, count = ("pebbles",), chance.random() < 0.12
    yield from _grain(land, x, y, chance)
    edge = 0.35 if Tile.WATER in sides else 0.1
    for _ in range(count):
        spot = y + chance.uniform(edge, 1 - edge), x + chance.uniform(edge, 1 - edge)
        yield Plant(*spot, chance.choice(names), 0.85)


def _grain(land: Land, x: int, y: int, chance: Random) -> Iterator[Plant]:
    """Faint marks that give bare ground a texture."""
    near = [land.tile(*cell) for cell in around((x, y))]
    grassy = ("blades", "dew", "dew", "litter" if Tile.TREE in near else "clover")
    names = {Tile.GRASS: grassy, Tile.PATH: ("grit",), Tile.SAND: ("ridges", "grit")}.get(land.tile(x, y))
    if names and Tile.WATER not in near[::2] and chance.random() < 0.7:
        yield Plant(y + chance.uniform(0.4, 0.9), x + chance.uniform(0.3, 0.7), chance.choice(names))
