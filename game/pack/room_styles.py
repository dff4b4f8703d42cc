"""The built-in styles of room."""

from collections.abc import Mapping
from typing import NamedTuple

import yaml

from game.files import ASSETS


class RoomStyle(NamedTuple):
    """assets/rooms.yaml explains each key."""

    top: str
    outside: str
    lamplight: str
    furniture: list[str]
    hangings: list[str]


ROOM_STYLES: Mapping[str, RoomStyle] = {
    name: RoomStyle(**about) for name, about in yaml.safe_load((ASSETS / "rooms.yaml").read_bytes()).items()
}
