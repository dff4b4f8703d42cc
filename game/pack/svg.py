"""Making a pack's SVG file self-contained, so that drawing it reads no other file."""

import base64
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.files import BadInputError
from game.pack import contents
from game.pack.picture_file import MOST_BYTES, PictureFile

NAMESPACE = "http://www.w3.org/2000/svg"
_MOST_LINKS = 16
_MOST_DEPTH = 64
_REFERENCE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")
_INSIDE = re.compile(r"data:[^,#]*,|#[\w.-]+$")


def self_contained(picture: PictureFile, home: Path, report: Callable[[str], object]) -> Element:
    """The document, with the pictures that it links to inside it. One that cannot be had is left out.

    Raises BadInputError if it is nested so deeply that the renderer would crash.
    """
    root = ElementTree.fromstring(picture.data)
    if _is_too_deep(root):
        message = f"its groups, masks and links can be at most {_MOST_DEPTH} deep, and cannot form a loop"
        raise BadInputError(f"{picture.path}: {message}")
    for count, (element, key) in enumerate(_links(root)):
        try:
            if count >= _MOST_LINKS:
                raise BadInputError(f"it links to over {_MOST_LINKS} pictures; embed them")
            linked = PictureFile(contents.named(home, picture.path.parent, unquote(element.attrib[key])))
        except BadInputError as error:
            report(f"{picture.path}: a picture in it is left out: {error}")
            del element.attrib[key]
            continue
        kind = "svg+xml" if linked.is_svg else linked.path.suffix[1:].lower()
        element.set(key, f"data:image/{kind};base64,{base64.b64encode(linked.data).decode()}")
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    root.set("xmlns", NAMESPACE)
    return root


def linked_files(home: Path, file: Path) -> Iterator[Path]:
    """As far as they can be found. Drawing the file says what is wrong."""
    with suppress(BadInputError, ElementTree.ParseError, LookupError, ValueError):
        for element, key in _links(ElementTree.fromstring(contents.read(file, MOST_BYTES))):
            yield contents.named(home, file.parent, unquote(element.attrib[key]))


def _is_too_deep(root: Element) -> bool:
    """Walks down a level at a time, into children and into what attributes and style sheets refer to."""
    by_id = {element.get("id"): element for element in root.iter()}
    styled: dict[str, list[str]] = {}
    for rule in (it for style in root.iterfind(".//{*}style") for it in (style.text or "").split("}")):
        selector, _, body = rule.rpartition("{")
        for name in re.findall(r"[\w-]+", selector):
            styled.setdefault(name, []).extend(_REFERENCE.findall(body))

    def below(element: Element) -> Iterator[Element]:
        names = *element.get("class", "").split(), element.get("id", ""), element.tag.rpartition("}")[2]
        ids = [it for name in names for it in styled.get(name, ())]
        for key, value in element.attrib.items():
            ids += [value[1:]] if key.endswith("href") and value[:1] == "#" else _REFERENCE.findall(value)
        yield from (*element, *(by_id[it] for it in ids if it in by_id))

    level = {root}
    for _ in range(_MOST_DEPTH):
        level = {inner for element in level for inner in below(element)}
    return bool(level)


def _links(root: Element) -> list[tuple[Element, str]]:
    """Each element that names a picture's file, and the attribute that does."""
    return [
        (element, key)
        for element in root.iter()
        if element.tag.rpartition("}")[2] in ("image", "feImage")
        for key, value in element.attrib.items()
        if key.rpartition("}")[2] == "href" and not _INSIDE.match(value)
    ]
