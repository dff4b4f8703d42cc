"""Eyes, brows, cheeks and mouth as SVG, around the point between the eyes.

The SVG that pygame draws has no clipping, so a shape that another cuts (a pupil under a lid, a tongue in a
mouth) is worked out as the band between a top and a bottom curve.
"""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.view.faces.expressions import Pose
from game.view.pictures import code

_Curve = Callable[[float], float]
_Spots = Sequence[tuple[float, float]]

_INK, _WHITE = code("ink"), "#fffdf5"
_STYLE = 'stroke="none" stroke-linecap="round" stroke-linejoin="round"'
_SHUT = 0.13
_ACROSS = tuple(-math.cos(math.pi * step / 12) for step in range(13))
"""From -1 to 1, closer together at the ends, where round shapes are steep."""


class Anchors(NamedTuple):
    """Where a head's features go, and the colour of its brows."""

    eyes: float = 11.5
    """How far each eye is from the middle."""
    mouth: float = 17
    """How far below the eyes the mouth is."""
    lips: float = 1
    """The size of the mouth."""
    brows: str = _INK


def features(anchors: Anchors, pose: Pose) -> tuple[str, str, str]:
    """The cheeks and brows, the eyes, and the mouth. Each changes at its own pace, so is drawn apart."""
    brows, eyes = _complexion(anchors.eyes, pose), ""
    for side in (-1, 1):
        place = f"translate({side * anchors.eyes} 0)"
        eye = _eye(side, pose.lids, pose.wide, pose.glare, pose.squint, pose.pupils, pose.glance, pose.peer)
        brows += _group(place, _brow(side, pose, anchors.brows))
        eyes += _group(place, eye + _tear(side, pose.tears))
    mouth = _mouth(pose.smile, pose.smirk, pose.jaw, pose.width, pose.teeth)
    return brows, eyes, _group(f"translate(0 {anchors.mouth}) scale({anchors.lips})", mouth)


def _group(transform: str, shapes: str) -> str:
    return f'<g transform="{transform}" {_STYLE}>{shapes}</g>'


def _path(spots: _Spots) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in spots)


def _line(path: str, width: float, colour: str = _INK) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def _filled(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path fill="{colour}" opacity="{opacity:.2f}" d="{path}"/>' if path else ""


def _band(middle: float, reach: float, top: _Curve, bottom: _Curve) -> str:
    """The outline of what lies between two curves, within `reach` of `middle`. Empty if nothing does."""
    columns = [(x, top(x), bottom(x)) for x in (middle + reach * across for across in _ACROSS)]
    columns = [column for column in columns if column[1] <= column[2] + 1e-6]
    spots = [(x, y) for x, y, _ in columns] + [(x, y) for x, _, y in reversed(columns)]
    return _path(spots) + "Z" if len(columns) > 1 else ""


def _dome(across: float) -> float:
    return math.sqrt(max(0.0, 1 - across * across))


def _disc(x: float, y: float, radius: float, top: _Curve, bottom: _Curve) -> str:
    """As much of a circle as lies between two curves."""
    return _band(
        x,
        radius,
        lambda at: max(top(at), y - radius * _dome((at - x) / radius)),
        lambda at: min(bottom(at), y + radius * _dome((at - x) / radius)),
    )


@lru_cache(maxsize=512)
def _eye(
    side: int, lids: float, wide: float, glare: float, squint: float, pupils: float, right: float, down: float
) -> str:
    across, tall = 6.2 + wide, 6.8 + 1.7 * wide
    if lids < _SHUT:
        return _line(f"M-5.8 1Q0 {-5 if squint > 0.4 else 7} 5.8 1", 2)

    def lid(x: float) -> float:
        return tall * (0.5 - 1.5 * lids - 0.5 * glare * side * x / across - 0.12 * _dome(x / across))

    def top(x: float) -> float:
        return max(lid(x), -tall * _dome(x / across))

    def bottom(x: float) -> float:
        return tall * min(_dome(x / across), 1 - squint * (1.15 - 0.6 * (x / across) ** 2))

    white = _band(0, across, top, bottom)
    radius = 4.7 * pupils
    x = max(-1.0, min(1.0, right)) * (across - 0.8 * radius)
    y = max(-1.0, min(1.0, down)) * (tall - radius) + max(0.0, 0.7 - lids) * 5
    lashes = [(at, top(at)) for at in (across * each for each in _ACROSS) if top(at) <= bottom(at) + 1e-6]
    hood = _band(0, across, lambda at: -tall * _dome(at / across), lambda at: min(top(at), bottom(at)))
    return (
        _filled(hood, _INK, 0.2 * max(0.0, min(1 - abs(glare) * 1.5, 3 - 4 * lids)))
        + _filled(white, _WHITE)
        + _filled(_disc(x, y, radius, top, bottom), _INK)
        + _filled(_disc(x - 0.35 * radius, y - 0.35 * radius, 0.32 * radius, top, bottom), _WHITE)
        + (_line(white, 1.1) + _line(_path(lashes), 1.9) if white else "")
    )


def _brow(side: int, pose: Pose, colour: str) -> str:
    raised = pose.skew if side > 0 else -0.5 * pose.skew
    y = -10.5 - 4 * (pose.brows + raised)
    inner, outer = y - 3.6 * pose.worry, y + 2.6 * pose.worry + 0.8
    bend = (inner + outer) / 2 - 4 * (pose.arch + 0.7 * raised)
    path = f"M{-side * 6.4} {inner:.2f}Q0 {bend:.2f} {side * 6.6} {outer:.2f}"
    return _line(path, 2.1) if colour == _INK else _line(path, 3.6) + _line(path, 1.7, colour)


def _tear(side: int, tears: float) -> str:
    if tears < 0.45:
        return ""
    return (
        f'<path transform="translate({side * 4} 5.5) scale({tears * (1 if side > 0 else 0.75):.2f})" '
        f'fill="{code("foam")}" stroke="{code("sea")}" stroke-width="1.1" '
        'd="M0 0Q4 6.5 3 9A3.2 3.2 0 0 1 -3 9Q-4 6.5 0 0Z"/>'
    )


def _complexion(eyes: float, pose: Pose) -> str:
    """Rosy cheeks, the red of anger across the nose, and the cold lines of fright."""
    spot = '<ellipse stroke="none" fill="{}" opacity="{:.2f}" cx="{}" cy="{}" rx="{}" ry="{}"/>'.format
    parts = [spot(code("rose"), 0.9 * pose.blush, side * (eyes + 5), 10, 4.8, 3.1) for side in (-1, 1)]
    if pose.flush > 0.1:
        parts += [spot(code("red"), 0.17 * pose.flush, 0, 4, eyes + 11 - n, 12 - n) for n in (0, 2, 4)]
    if pose.pallor > 0.1:
        parts += [spot(code("mist"), 0.3 * pose.pallor, 0, -2, eyes + 11 - n, 14 - n) for n in (0, 2, 4)]
    return "".join(parts)


@lru_cache(maxsize=512)
def _mouth(smile: float, smirk: float, jaw: float, width: float, teeth: float) -> str:
    half = 9 * width
    above = min(1.1, 0.85 - 0.75 * smile)  # a grin opens downward, a wail both ways

    def lips(x: float) -> float:
        return -5 * smile * ((x / half) ** 2 - 0.4) - 2.6 * smirk * x / half - 3 * jaw * max(0.0, smile)

    def gap(x: float) -> float:
        return 6.2 * jaw * _dome(x / half) * max(0.0, 1 + 1.8 * smirk * x / half)

    def top(x: float) -> float:
        return lips(x) - above * gap(x)

    def bottom(x: float) -> float:
        return lips(x) + (2 - above) * gap(x)

    if jaw < 0.1:
        return _line(_path([(half * each, lips(half * each)) for each in _ACROSS]), 2)
    outline = _band(0, half, top, bottom)
    inside = _filled(outline, code("wine"))
    if teeth > 0.5:
        gaps = [half * each for each in (-0.5, 0, 0.5)]
        bars = "".join(_path([(x, top(x)), (x, bottom(x))]) for x in gaps)
        inside = _filled(outline, _WHITE) + _line(bars, 0.8)
    else:
        inside += _filled(_disc(0, bottom(0) + 2, min(6.0, 2 + 5 * jaw), top, bottom), code("rose"))
        if smile > 0.4:
            upper = _band(0, half, top, lambda x: min(bottom(x), top(x) + 2.8))
            inside += _filled(upper, _WHITE)
    return inside + _line(outline, 1.6)
