"""The signs of a map drawn as text."""

from __future__ import annotations

from enum import Enum

START = "@"
EXIT = ">"
SPAWN = "*"


class Tile(Enum):
    GRASS = "."
    FLOWERS = ","
    PATH = ":"
    SAND = "_"
    PLANKS = "="
    PAVING = "+"
    WATER = "~"
    TREE = "T"
    ROCK = "#"
    THICKET = "%"

    @property
    def solid(self) -> bool:
        return self in _SOLID


_SOLID = frozenset({Tile.WATER, Tile.TREE, Tile.ROCK, Tile.THICKET})
