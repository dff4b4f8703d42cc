"""Pictures for items that have none: a coloured token with the item's initials, and a tag with its name."""

import re
from typing import NamedTuple

import pygame

from game.pack.locks.compile import GATE
from game.pack.model import Item, Pack
from game.pack.resources import Resources
from game.pack.terms import Props
from game.view.fonts import font_for
from game.view.pictures import COLOURS, UNITS, mix, picture_of

# Each shape, with how far down it its initials go. No count shares a factor with the number of colours,
# so items run through every pairing before one repeats.
_CARRIED = (("pouch", 0.66), ("jar", 0.64), ("casket", 0.72), ("parcel", 0.66))
_FIXED = (("sign", 0.4), ("stone", 0.48), ("booth", 0.56))
_TALKING = (("folk", 0.73),)
_FOLLOWING = (("critter", 0.72),)
_DYES = (
    COLOURS["ember"],
    mix("sea", "foam", 0.3),
    COLOURS["rose"],
    COLOURS["gold"],
    mix("violet", "mist", 0.35),
    COLOURS["lime"],
    COLOURS["foam"],
)
_TAG_TILES = 1.7
_TAG_LINES = 3


class Placeholder(NamedTuple):
    """A stand-in's picture, and the classes that say how it behaves."""

    image: pygame.Surface
    classes: frozenset[str]


class PlaceholderLook(NamedTuple):
    """The shape and colours of an item's stand-in."""

    shape: str
    middle: float
    dyes: dict[str, pygame.Color]
    """What replaces the palette's reds."""


def look_of(pack: Pack, item: Item) -> PlaceholderLook:
    shapes = _shapes(pack, item)
    peers = [
        other.id for other in pack.items.values() if not other.abstract and _shapes(pack, other) is shapes
    ]
    number = peers.index(item.id) if item.id in peers else 0
    dye = _DYES[(number + 2 * len(shapes)) % len(_DYES)]
    return PlaceholderLook(
        *shapes[number % len(shapes)], {"red": dye, "wine": dye.lerp(COLOURS["dusk"], 0.35)}
    )


def placeholder(resources: Resources, pack: Pack, item: Item, tile: float) -> Placeholder:
    shape, middle, dyes = look_of(pack, item)
    picture = picture_of(resources, f"standins/{shape}")
    image = picture.recoloured(dyes).scaled(tile)
    unit = tile / UNITS
    centre = (image.width / 2, image.height * middle)
    radius = (10 if item.carryable else 12) * unit
    pygame.draw.aacircle(image, COLOURS["cream"], centre, radius)
    words = _plain(item.name).split()
    initials = (words[0][0] + words[-1][0]).upper() if len(words) > 1 else words[0][:2].title()
    letters = font_for(initials, max(6, round(radius * 1.25)), bold=True).render(
        initials, True, COLOURS["ink"]
    )
    image.blit(letters, letters.get_rect(center=centre))
    return Placeholder(image, picture.classes)


def tag(item: Item, props: Props, tile: float) -> pygame.Surface:
    """The item's name, and the states that its token cannot show."""
    size = max(11, round(tile * 0.21))
    width = round(max(tile, UNITS * 0.8) * _TAG_TILES)
    states = [
        name if value is True else f"{name}: {value}"
        for name, value in props.items()
        if value is not False and name != GATE
    ]
    texts = [(name := _plain(item.name), font_for(name, size, bold=True), "cream", _TAG_LINES)]
    if states:
        texts.append((listed := _plain(", ".join(states)), font_for(listed, size, italic=True), "gold", 1))
    lines = [
        face.render(line, True, COLOURS[colour])
        for text, face, colour, most in texts
        for line in _wrapped(text, face, width, most)
    ]
    step = round(size * 1.1)
    image = pygame.Surface(
        (max(line.width for line in lines) + size, step * len(lines) + size // 2), pygame.SRCALPHA
    )
    pygame.draw.rect(image, (*COLOURS["ink"][:3], 205), image.get_rect(), border_radius=size // 2)
    for row, line in enumerate(lines):
        image.blit(line, line.get_rect(center=(image.width // 2, size // 4 + step * (row + 0.5))))
    return image


def _shapes(pack: Pack, item: Item) -> tuple[tuple[str, float], ...]:
    if item.carryable:
        return _CARRIED
    if item.talk:
        return _TALKING
    outputs = (term for rule in pack.variants() for term in rule.outputs if term.kind in item.kinds)
    follows = "follows" in item.props or any(("follows", True) in term.props for term in outputs)
    return _FOLLOWING if follows else _TALKING if item.personality else _FIXED


def _plain(text: str) -> str:
    """One line that a font can draw."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:200])
    words = re.sub(r"[\s_]+", " ", printable).strip()
    return words if any(letter.isalnum() for letter in words) else "?"


def _wrapped(text: str, face: pygame.font.Font, width: int, most: int) -> list[str]:
    """Broken at spaces where it can be, and cut short after `most` lines."""
    lines: list[str] = []
    while text and len(lines) < most:
        fits = 1
        while fits < len(text) and face.size(text[: fits + 1])[0] <= width:
            fits += 1
        if fits < len(text) and " " in text[: fits + 1]:
            fits = text.rindex(" ", 0, fits + 1)
        lines.append(text[:fits])
        text = text[fits:].lstrip()
    if text:
        lines[-1] += "…"
    return [line for line in lines if face.size(line)[0]] or ["?"]
