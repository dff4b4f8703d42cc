"""A head file, taken apart into the layers that move on their own, and drawn in a pose."""

import copy
import math
import re
from collections.abc import Collection
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame

from game.files import BadInputError
from game.pack.svg import NAMESPACE
from game.view.faces.expressions import Pose
from game.view.faces.features import Anchors, features
from game.view.pictures import Picture
from game.view.svg import draw_svg

_SIDE = 100
_OUTER = 116
"""The side of what is drawn, which leaves room for a hat or an ear to swing."""
_VIEW = f"{(_SIDE - _OUTER) // 2} {(_SIDE - _OUTER) // 2} {_OUTER} {_OUTER}"
_NECK = "50 78"
_EAR_DEGREES = 26
_SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "use", "text", "image")
_DEFINITIONS = ("defs", "mask", "clipPath", "pattern", "symbol")
_MOST_ELEMENTS = 200
_FRAME = (
    f'<svg viewBox="{_VIEW}" width="{_OUTER}" height="{_OUTER}">'
    '<circle cx="50" cy="52" r="46.5" fill="#fff"/></svg>'
)


def is_rigged(picture: Picture) -> bool:
    """Whether a file leaves its features for the game to draw. Any other is a plain picture."""
    face = ElementTree.fromstring(picture.data).find(".//{*}g[@id='face']") if picture.is_svg else None
    return face is not None and (not len(face) or any(key.startswith("data-") for key in face.attrib))


class Head:
    """The layers of a head's SVG file. Raises BadInputError if the file is not a valid head."""

    def __init__(self, picture: Picture) -> None:
        self._path, self.plain = picture.path, picture.plain
        root = self._read(picture)
        head, face = self._part(root, "head"), self._part(root, "face")
        if face not in head.iter() or len(face):
            raise self._error('<g id="face"> must be empty, and inside <g id="head">')
        self.anchors = self._anchors(face)
        self._rig(root, head, face)
        order = list(root.iter())
        turning = list(head.iter())
        front = [element for element in order[order.index(face) :] if element in turning]
        self.body = _only(root, [element for element in order if element not in turning])
        self.skull = _only(root, [element for element in turning if element not in front])
        self.face = _only(root, [face])
        self.front = _only(root, front[1:])
        """Each layer is an SVG document, with an `@name@` placeholder for each value that a pose sets."""

    def _error(self, cause: str) -> BadInputError:
        return BadInputError(f"{self._path}: {cause}")

    def _read(self, picture: Picture) -> Element:
        picture.fitted(16)  # refuses what cannot be drawn
        root = ElementTree.fromstring(picture.data)
        if len(elements := list(root.iter())) > _MOST_ELEMENTS:
            raise self._error(f"a head can have at most {_MOST_ELEMENTS} elements")
        if root.get("viewBox", "").replace(",", " ").split() != ["0", "0", str(_SIDE), str(_SIDE)]:
            raise self._error(f'a head needs viewBox="0 0 {_SIDE} {_SIDE}"')
        for element in elements:
            element.tag = element.tag.rpartition("}")[2]
        root.attrib.update(xmlns=NAMESPACE, viewBox=_VIEW, width=str(_OUTER), height=str(_OUTER))
        return root

    def _part(self, root: Element, name: str) -> Element:
        found = root.find(f".//g[@id='{name}']")
        if found is None:
            raise self._error(f'a head needs a <g id="{name}">')
        return found

    def _number(self, element: Element, name: str, default: float) -> float:
        text = element.get(f"data-{name}", default)
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not 0 <= number <= _SIDE:
            raise self._error(f"data-{name} must be a number from 0 to {_SIDE}, not {text!r}")
        return number

    def _anchors(self, face: Element) -> Anchors:
        usual = Anchors()
        brows = face.get("data-brows", usual.brows)
        if not re.fullmatch("#[0-9a-fA-F]{6}", brows):
            raise self._error(f"data-brows must be a colour such as #5c3b3e, not {brows!r}")
        eyes, mouth, lips = (self._number(face, name, getattr(usual, name)) for name in usual._fields[:3])
        return Anchors(eyes, mouth, lips, brows)

    def _rig(self, root: Element, head: Element, face: Element) -> None:
        face.text = "@features@"
        _rotate(head, f"@tilt@ {_NECK}")
        for side in ("left", "right"):
            if (ear := root.find(f".//g[@id='{side}-ear']")) is not None:
                _rotate(ear, f"@{side}@ {self._number(ear, 'x', 50)} {self._number(ear, 'y', 50)}")


def _rotate(element: Element, rotation: str) -> None:
    element.set("transform", f"rotate({rotation}) {element.get('transform', '')}")


def _only(root: Element, kept: Collection[Element]) -> str:
    """The document without its other shapes. Groups stay, as shapes inherit from them."""
    twin = copy.deepcopy(root)
    defined = {inner for outer in root.iter() if outer.tag in _DEFINITIONS for inner in outer.iter()}
    dropped = {
        double
        for element, double in zip(root.iter(), twin.iter(), strict=True)
        if element not in kept
        and element not in defined
        and (element.tag in _SHAPES or element.get("id") == "face")
    }
    for parent in list(twin.iter()):
        parent[:] = [child for child in parent if child not in dropped]
    return ElementTree.tostring(twin, encoding="unicode")


@lru_cache(maxsize=96)
def _drawn(
    layer: str, plain: bool, size: int, tilt: float = 0, ears: float = 0, shapes: str = ""
) -> pygame.Surface:
    turn = _EAR_DEGREES * ears
    for name, value in (("tilt", tilt), ("left", turn), ("right", -turn), ("features", shapes)):
        layer = layer.replace(f"@{name}@", str(value))
    return draw_svg(layer.encode(), (size, size), plain=plain).convert_alpha()


@lru_cache(maxsize=32)
def posed(head: Head, pose: Pose, size: int) -> pygame.Surface:
    """A square picture of this size, with a margin around it. Quantise the pose of a face that moves."""
    unit, size = size / _SIDE, 2 * round(size / 2 * _OUTER / _SIDE)
    image = _drawn(head.body, head.plain, size).copy()
    # Only the body is cut to the round frame, so hats and ears stand out of it.
    image.blit(_drawn(_FRAME, True, size), (0, 0), None, pygame.BLEND_RGBA_MIN)
    image.blit(
        _drawn(head.skull, head.plain, size, pose.tilt, pose.ears), (0, round(-1.2 * pose.chin * unit))
    )
    # The features slide further than the skull, which reads as the head turning.
    slide = round(2.5 * pose.turn * unit), round(-2.8 * pose.chin * unit)
    for shapes in features(head.anchors, pose):
        image.blit(_drawn(head.face, True, size, pose.tilt, 0, shapes), slide)
    image.blit(_drawn(head.front, head.plain, size, pose.tilt), slide)
    return image
