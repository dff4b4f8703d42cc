"""The templates behind plots and reports, and the filters that put affect on a drawn plane."""

import re
from collections.abc import Iterable

from jinja2 import Environment, PackageLoader, StrictUndefined

from game.affect.plane import UNIT, Point

SIDE = 480
"""The side of a drawn plane, in SVG units."""

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _span(distance: int) -> float:
    return round(distance * SIDE / (2 * UNIT), 1)


def _x(point: Point) -> float:
    return _span(UNIT + point.valence)


def _y(point: Point) -> float:
    return _span(UNIT - point.arousal)


def _spots(points: Iterable[Point]) -> str:
    return " ".join(f"{_x(point):g},{_y(point):g}" for point in points)


def _dots(points: Iterable[Point]) -> str:
    """A path of separate dots. With round caps and a wide stroke, it paints the union of discs."""
    return "".join(dict.fromkeys(f"M{_x(point):g} {_y(point):g}h.01" for point in points))


_TEMPLATES = Environment(
    loader=PackageLoader("game.playtest"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters.update(x=_x, y=_y, span=_span, spots=_spots, dots=_dots)
_TEMPLATES.globals.update(SIDE=SIDE)


def render(template: str, **values: object) -> str:
    """Render a template. Values are escaped, and characters that XML forbids are left out."""
    return _NOT_XML.sub("", _TEMPLATES.get_template(template).render(values))
