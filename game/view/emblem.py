"""The icon of a pack's window and of its app."""

from pathlib import Path

import pygame

from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.view.pictures import find_picture
from game.view.sprites import Sprites


def emblem(sprites: Sprites, size: int) -> pygame.Surface:
    """The pack's `backdrop/icon`, or else its hero. A pack that failed to load has neither."""
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    picture = find_picture(sprites.resources, "backdrop/icon")
    if picture or sprites.pack.items:
        image = picture.fitted(size) if picture else sprites.icon(PLAYER, size)
        square.blit(image, image.get_rect(center=square.get_rect().center))
    return square


def save_emblem(pack: Pack, path: Path) -> None:
    pygame.image.save(emblem(Sprites(pack), 256), path)
