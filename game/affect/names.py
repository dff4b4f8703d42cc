"""The built-in emotion names and arc shapes."""

from collections.abc import Mapping
from pathlib import Path

import yaml

from game.affect.plane import Point, squared_distance

_TABLES = yaml.load(
    Path(__file__).with_name("names.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
)

EMOTIONS: Mapping[str, Point] = {name: Point.of(*pair) for name, pair in _TABLES["emotions"].items()}
FEELINGS: Mapping[str, Point] = {name: Point.of(*pair) for name, pair in _TABLES["feelings"].items()}
"""What a rule's `feeling` may name besides the emotions, and where each lies."""
SHAPES: Mapping[str, tuple[Point, ...]] = {
    name: tuple(Point.of(*pair) for pair in pairs) for name, pairs in _TABLES["arcs"].items()
}
GISTS: Mapping[str, str] = _TABLES["gists"]
"""A line about each shape."""


def feeling(affect: Point, emotions: Mapping[str, Point] = EMOTIONS) -> str:
    """The nearest emotion's name."""
    return min(emotions, key=lambda name: squared_distance(affect, emotions[name]))
