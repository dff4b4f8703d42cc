"""A pack's `theme.toml`: its sky, the backdrop of its title and ending, and its music."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from game.encoding import decode
from game.files import ASSETS, BadInputError, read_limited
from game.pack.diagnostics import Diagnostic, PackError, pack_error, shown
from game.pack.music import Score, ThemeTable
from game.pack.terms import SourceLocation

THEME_FILE = "theme.toml"
BACKDROP_SIZE = 1280, 720
_MERGED = ("instruments", "cues", "steps", "phrases")
"""Tables of `music` that a pack adds to. Any other key replaces the default's."""
_PLAINLY = {
    "extra_forbidden": "there is no such key here; check its spelling, and the [table] that it is under",
    "tuple_type": "write a list, in square brackets",
    "model_type": "write a table, as in { key = value }",
}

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
    exit_lamps: bool
    backdrop: Annotated[tuple[BackdropLayer, ...], Field(max_length=64)]
    music: Score


@cache
def default_theme() -> Theme:
    return Theme.model_validate(tomllib.loads((ASSETS / THEME_FILE).read_text("utf-8")))


def read_theme(path: Path) -> Theme:
    """Raises PackError with all that is wrong."""
    try:
        text = decode(read_limited(path, "theme"), path).text
        default, own = default_theme().model_dump(), tomllib.loads(text)
    except (BadInputError, ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        place = SourceLocation(str(path), int(line[1]) if line else 1)
        raise pack_error(place, f"this cannot be read as TOML: {error}") from None
    if isinstance(music := own.get("music"), dict):
        merged = {
            key: default["music"][key] | music[key] for key in _MERGED if isinstance(music.get(key), dict)
        }
        own["music"] = default["music"] | music | merged
    try:
        return Theme.model_validate(default | own)
    except ValidationError as error:
        raise PackError(_diagnostic(path, text, each) for each in error.errors()) from None


def _diagnostic(path: Path, text: str, error: ErrorDetails) -> Diagnostic:
    """tomllib keeps no positions, so the line is the first that names the innermost key."""
    keys = [key for key in error["loc"] if isinstance(key, str)]
    found = next(filter(None, (re.search(rf"\b{re.escape(key)} *[=\]]", text) for key in keys[::-1])), None)
    place = SourceLocation(str(path), text.count("\n", 0, found.start()) + 1 if found else 1)
    cause = _PLAINLY.get(error["type"], error["msg"].removeprefix("Value error, "))
    return Diagnostic(place, f"{shown('.'.join(keys))}: {cause}")
