"""What the name of a file in `music/` says of when it is played."""

from pathlib import Path
from typing import NamedTuple

from game.affect.names import FEELINGS
from game.affect.plane import NEUTRAL, Point
from game.encoding import folded
from game.pack.model import Pack
from game.pack.resources import without_suffix

TITLE = "title"
_QUADRANTS = {"glad": (0.5, 0.4), "calm": (0.5, -0.4), "sad": (-0.5, -0.3), "tense": (-0.4, 0.5)}


class Track(NamedTuple):
    """The area or `TITLE` that it is kept for, if any, and its feeling."""

    place: str | None
    feeling: Point


def track_words(pack: Pack) -> dict[str, str | Point]:
    quadrants = {name: Point.of(*at) for name, at in _QUADRANTS.items()}
    return {**quadrants, **FEELINGS, **pack.emotions, **{folded(name): name for name in (*pack.areas, TITLE)}}


def words_in(path: Path) -> list[str]:
    return folded(without_suffix(path.stem)).split(".")


def track_of(pack: Pack, path: Path) -> Track:
    meanings = list(map(track_words(pack).get, words_in(path)))
    return Track(
        next((it for it in meanings if isinstance(it, str)), None),
        next((it for it in meanings if isinstance(it, Point)), NEUTRAL),
    )
