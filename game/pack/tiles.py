"""The signs of a map drawn as text."""

import string
from enum import Enum
from typing import Literal

START = "@"
EXIT = ">"
SPAWN = "*"

Barrier = Literal["river", "wall", "flame", "dark", "door", "bridge", "cliff"]
"""The kinds of terrain that a lock can appear as."""


class Tile(Enum):
    """A kind of ground or obstacle. Its value is its sign on a map."""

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


DECOR = frozenset(string.ascii_uppercase) - {tile.value for tile in Tile}
"""The signs that an area may give pictures to."""

_SOLID = frozenset({Tile.WATER, Tile.TREE, Tile.ROCK, Tile.THICKET, Tile.CLIFF, Tile.WALL})
