"""The player's figure: the pack's own pictures and walking frames, or a paper puppet with two boots."""

import math
import re
from functools import lru_cache

import pygame

from game.pack.resources import Resources
from game.pack.terms import Props, Value
from game.view.pictures import UNITS, Picture, find_picture, image_of

STRIDE_FRAMES = 12

_WIDTH, _HEIGHT = 76, 80
_TALLEST = 2 * UNITS
_BODY = 56, 72
"""A `down` picture of this size, without walking frames, is the puppet's body."""
_HELD = 26
"""The longer side of a held picture: what fits between the hand and the ground."""
_HANDS = {"down": (18, 50), "up": (-18, 49), "side": (18, 48)}
"""Where a held thing hangs from in each drawing: right of its middle, and down from its top."""


States = tuple[tuple[str, Value], ...]
"""The player's properties, which pick among the states of each picture."""


@lru_cache(maxsize=1024)
def walk_frame(resources: Resources, folder: str, name: str, stride: int | None) -> Props:
    """The state that picks a frame, as in `down.walk-2`. It is empty for one who stands, or has no frames."""
    found = (re.search(r"\.walk-(\d+)\.", path.name.lower()) for path in resources.files(folder, name))
    numbers = sorted({each[1] for each in found if each}, key=int)
    return {"walk": numbers[stride * len(numbers) // STRIDE_FRAMES]} if numbers and stride is not None else {}


def _own(resources: Resources, view: str, props: Props) -> Picture | None:
    path = resources.in_state("player", [view], props)
    picture = find_picture(resources, f"player/{path.stem}") if path else None
    return picture if picture and resources.is_own(picture.path) else None


def own_hero(resources: Resources) -> Picture | None:
    """The pack's picture of the player from the front, if it has one."""
    return _own(resources, "down", {}) or _own(resources, "down", walk_frame(resources, "player", "down", 0))


def is_crisp(resources: Resources) -> bool:
    hero = own_hero(resources)
    return hero is not None and hero.crisp


def _life_size(picture: Picture, tile: float) -> pygame.Surface:
    """A picture that would make a giant was drawn large for its detail."""
    if picture.size[1] * picture.units_a_pixel <= _TALLEST:
        return picture.scaled(tile)
    return picture.fitted(max(picture.size) / picture.size[1] * _HEIGHT * tile / UNITS)


def _whole_figure(
    resources: Resources, facing: str, tile: float, stride: int | None, props: Props
) -> pygame.Surface | None:
    """The nearest view that the pack has. A side view faces right, and is mirrored to face left."""
    opposite = {"left": "right", "right": "left"}.get(facing)
    for view in (facing, *(("side", opposite) if opposite else ()), "down"):
        frame, first = (walk_frame(resources, "player", view, it) for it in (stride, 0))
        if picture := _own(resources, view, {**props, **frame}) or _own(resources, view, {**props, **first}):
            mirrored = view == opposite or (facing == "left" and view != facing)
            image = pygame.transform.flip(_life_size(picture, tile), mirrored, False)
            hop = 0 if frame or stride is None else abs(math.sin(math.tau * stride / STRIDE_FRAMES))
            lifted = pygame.Surface((image.width, image.height + round(hop * tile / 14)), pygame.SRCALPHA)
            lifted.blit(image)
            return lifted
    return None


@lru_cache(maxsize=64)
def _part(resources: Resources, name: str, props: States) -> str:
    path = resources.in_state("player", [name], dict(props))
    found = f"player/{path.stem if path else name}"
    if name in _HANDS and own_hero(resources) and not _own(resources, name, dict(props)):
        return "player/down"  # the library's would be of somebody else
    return found if find_picture(resources, found) else f"player/{name}"


@lru_cache(maxsize=128)
def player_image(
    resources: Resources, facing: str, tile: float, stride: int | None = None, props: States = ()
) -> pygame.Surface:
    """The figure facing up, down, left or right, at that frame of a walk or standing."""
    hero = own_hero(resources)
    is_whole = hero and (hero.size != _BODY or walk_frame(resources, "player", "down", 0))
    if (
        is_whole
        and not resources.own("player", "boot")
        and (figure := _whole_figure(resources, facing, tile, stride, dict(props)))
    ):
        return figure
    if facing == "left":
        return pygame.transform.flip(player_image(resources, "right", tile, stride, props), True, False)
    view = "side" if facing == "right" else facing
    unit = tile / UNITS
    swing = 0.0 if stride is None else math.sin(math.tau * stride / STRIDE_FRAMES)
    top = 4 - 3 * abs(swing)
    image = pygame.Surface((round(_WIDTH * unit), round(_HEIGHT * unit)), pygame.SRCALPHA)

    def hang(part: pygame.Surface, x: float, y: float) -> None:
        image.blit(part, part.get_rect(midtop=(round((_WIDTH / 2 + x) * unit), round(y * unit))))

    for side in (-1, 1):
        x = side * (2 + 8 * swing) - 1 if view == "side" else side * 6
        hang(image_of(resources, "player/boot", tile), x, 67 - 4 * max(0.0, side * swing))
    hang(image_of(resources, _part(resources, view, props), tile), 0, top)
    if held := find_picture(resources, _part(resources, "held", props)):
        hand_x, hand_y = _HANDS[view]
        swung = pygame.transform.rotozoom(held.fitted(_HELD * unit), 12 * swing, 1)
        hang(swung, hand_x + math.copysign(2, hand_x) + 2 * swing, top + hand_y - 2)
    return image


def held_light(resources: Resources, facing: str, props: States = ()) -> tuple[float, float] | None:
    """Where the light in the player's hand is, in tiles from their feet. None if they hold no light."""
    held = find_picture(resources, _part(resources, "held", props))
    x = -20 if facing in ("left", "up") else 20
    return (x / UNITS, -12 / UNITS) if held and "lit" in held.classes else None
