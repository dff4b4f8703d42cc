"""A pack's `theme.toml`: its sky, air, colours and typeface, its title and ending, and its music."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import ErrorDetails

from game.encoding import decode
from game.files import ASSETS, BadInputError
from game.pack import contents
from game.pack.diagnostics import Diagnostic, PackError, pack_error, shown
from game.pack.limits import MAX_BYTES
from game.pack.music import Score, ThemeTable
from game.pack.terms import Sky, SourceLocation

THEME_FILE = "theme.toml"
BACKDROP_SIZE = 1280, 720
_PLAINLY = {
    "extra_forbidden": "there is no such key here; check its spelling, and the [table] that it is under",
    "tuple_type": "write a list, in square brackets",
    "string_pattern_mismatch": 'write a colour such as "#51976a"',
    "model_type": "write a table, as in { key = value }",
}

Scene = Literal["title", "glad", "bleak"]
"""Before the story, and after one that ends well or badly."""
Effect = Literal["petals", "fireflies", "rain", "mist", "leaves", "gusts", "lightning", "snow", "dust"]
_Colour = Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]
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


class FeelingLook(ThemeTable):
    """What is in the air outdoors while a feeling lasts, and the colour of its light if not the usual."""

    air: tuple[Effect, ...]
    light: _Colour | None = None


class Feelings(ThemeTable):
    """The middle of the plane, and its quadrants."""

    plain: FeelingLook
    glad: FeelingLook
    calm: FeelingLook
    sad: FeelingLook
    tense: FeelingLook


class Colours(ThemeTable):
    """The interface's colours, by their use. assets/theme.toml explains each."""

    background: _Colour
    panel: _Colour
    raised: _Colour
    edge: _Colour
    text: _Colour
    soft_text: _Colour
    accent: _Colour
    on_accent: _Colour
    plan: _Colour
    good: _Colour
    bad: _Colour
    event: _Colour
    page: _Colour
    page_edge: _Colour
    ink: _Colour
    soft_ink: _Colour
    heading: _Colour


class Typeface(ThemeTable):
    """Files in `fonts/`. Any that is left out is made from `text`."""

    text: str = ""
    bold: str = ""
    italic: str = ""
    title: str = ""
    size: Annotated[float, Field(ge=0.6, le=1.5)] = 1


class AppKeys(ThemeTable):
    """What the players of an exported app see."""

    show_arc: bool
    show_seed: bool


class Theme(ThemeTable):
    """How a pack looks and sounds, with the default's value for each key that it leaves out."""

    format: Literal[1]
    subtitle: str
    sky: Sky
    show_clock: bool
    weather: bool
    tile_pixels: Annotated[int, Field(ge=4, le=1024)]
    feelings: Feelings
    colours: Colours
    typeface: Typeface
    app: AppKeys
    arcs: dict[str, str]
    exit_lamps: bool
    backdrop: Annotated[tuple[BackdropLayer, ...], Field(max_length=64)]
    music: Score


@cache
def default_theme() -> Theme:
    return Theme.model_validate(tomllib.loads((ASSETS / THEME_FILE).read_text("utf-8")))


def read_theme(path: Path) -> Theme:
    """Raises PackError with all that is wrong."""
    try:
        text = decode(contents.read(path, MAX_BYTES), path).text
        default, own = default_theme().model_dump(), tomllib.loads(text)
    except (BadInputError, ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        place = SourceLocation(str(path), int(line[1]) if line else 1)
        advice = '; words and colours need quotes, as in sky = "night"' * ("Invalid value" in str(error))
        raise pack_error(place, f"this cannot be read as TOML: {error}{advice}") from None
    try:
        return Theme.model_validate(_over(default, own))
    except ValidationError as error:
        raise PackError(_diagnostic(path, text, each) for each in error.errors()) from None


def _over(default: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A pack adds to the default's tables, but gives its modes, and each of its instruments, whole."""
    tables = (key for key, it in own.items() if isinstance(it, dict) and isinstance(default.get(key), dict))
    added = {
        key: default[key] | own[key] if key == "instruments" else _over(default[key], own[key])
        for key in tables
        if key != "modes"
    }
    return default | own | added


def _diagnostic(path: Path, text: str, error: ErrorDetails) -> Diagnostic:
    """tomllib keeps no positions, so the line is the first that names the innermost key."""
    keys = [key for key in error["loc"] if isinstance(key, str)]
    found = next(filter(None, (re.search(rf"\b{re.escape(key)} *[=\]]", text) for key in keys[::-1])), None)
    place = SourceLocation(str(path), text.count("\n", 0, found.start()) + 1 if found else 1)
    cause = _PLAINLY.get(error["type"], error["msg"].removeprefix("Value error, "))
    return Diagnostic(place, f"{shown('.'.join(keys))}: {cause}")
