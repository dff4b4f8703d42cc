"""A pack's `theme.toml`: its sky, the backdrop of its title and ending, and its music."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from game.encoding import decode
from game.files import ASSETS, BadInputError, read_limited
from game.pack.score import Score, ThemeTable

THEME_FILE = "theme.toml"
BACKDROP_SIZE = 1280, 720
_MERGED = ("instruments", "cues", "steps", "phrases")
"""Tables of `music` that a pack adds to. Any other key replaces the default's."""

Scene = Literal["title", "glad", "bleak"]
"""Before the story, and after one that ends well or badly."""
_Spot = tuple[Annotated[float, Field(ge=-4000, le=4000)], Annotated[float, Field(ge=-4000, le=4000)]]


class BackdropLayer(ThemeTable):
    """A picture from `backdrop/`, or `player` or `companions`. docs/art.md explains the keys."""

    picture: str
    at: _Spot = 640, 360
    size: Annotated[float, Field(ge=1, le=2560)] = 1280
    when: tuple[Scene, ...] = "title", "glad", "bleak"
    light: bool = False
    motion: Literal["still", "drift", "fall", "bob", "twinkle", "sweep"] = "still"
    speed: Annotated[float, Field(ge=-2000, le=2000)] = 1
    copies: Annotated[int, Field(ge=1, le=200)] = 1
    spread: _Spot = 0, 0


class Theme(ThemeTable):
    """How a pack looks and sounds, with the default's value for each key that it leaves out."""

    format: Literal[1]
    sky: Literal["day", "night", "dawn"]
    backdrop: Annotated[tuple[BackdropLayer, ...], Field(max_length=64)]
    music: Score


@cache
def default_theme() -> Theme:
    return Theme.model_validate(_table(ASSETS / THEME_FILE))


def read_theme(path: Path) -> Theme:
    """Raises BadInputError."""
    default, own = default_theme().model_dump(), _table(path)
    if isinstance(music := own.get("music"), dict):
        merged = {
            key: default["music"][key] | music[key] for key in _MERGED if isinstance(music.get(key), dict)
        }
        own["music"] = default["music"] | music | merged
    try:
        return Theme.model_validate(default | own)
    except ValidationError as error:
        first = error.errors()[0]
        raise BadInputError(f"{path}: {'.'.join(map(str, first['loc']))}: {first['msg']}") from None


def _table(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(read_limited(path, "theme"), path).text)
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"{path}: this is not valid TOML: {error}") from None
