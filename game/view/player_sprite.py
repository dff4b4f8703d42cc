"""The player's figure, posed like a paper puppet: a body, two boots, and whatever the pack has it hold."""

import math
from functools import lru_cache

import pygame

from game.pack.resources import Resources
from game.pack.terms import Value
from game.view.pictures import UNITS, find_picture, image_of

STRIDE_FRAMES = 8

_WIDTH, _HEIGHT = 76, 80
_HELD = 26
"""The longer side of a held picture: what fits between the hand and the ground."""
_HANDS = {"down": (18, 50), "up": (-18, 49), "side": (18, 48)}
"""Where a held thing hangs from in each drawing: right of its middle, and down from its top."""


States = tuple[tuple[str, Value], ...]
"""The player's properties, which pick among the states of each picture."""


@lru_cache(maxsize=64)
def _part(resources: Resources, name: str, props: States) -> str:
    path = resources.in_state("player", [name], dict(props))
    found = f"player/{path.stem if path else name}"
    return found if find_picture(resources, found) else f"player/{name}"


@lru_cache(maxsize=128)
def player_image(
    resources: Resources, facing: str, tile: float, stride: int | None = None, props: States = ()
) -> pygame.Surface:
    """The figure facing up, down, left or right, at that frame of a walk or standing."""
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
