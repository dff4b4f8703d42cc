"""The signs of a map drawn as text."""

from __future__ import annotations

from enum import Enum
from typing import Literal

START = "@"
EXIT = ">"
SPAWN = "*"

Barrier = Literal["river", "wall", "flame", "dark", "door"]
"""How a lock is part of the land."""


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
    CLIFF = "^"
    WALL = "W"

    @property
    def solid(self) -> bool:
        return self in _SOLID


_SOLID = frozenset({Tile.WATER, Tile.TREE, Tile.ROCK, Tile.THICKET, Tile.CLIFF, Tile.WALL})
