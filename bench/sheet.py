"""Draw a labelled contact sheet of sprites, through the game's loader and on the colours of its ground.

    python bench/sheet.py sheet.png assets/sprites/fawn*.svg

Each sprite is shown enlarged on grass, then at its size in a 1280x720 window: on a path beside the child,
and on grass away from any light.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

import pygame

from game.files import BadInputError
from game.pack.resources import LIBRARY
from game.view.pictures import COLOURS, Picture, image_of

_TILE = 64
_ZOOM = 2
_WIDTH = 1500
_NIGHT = (135, 145, 205)


def _card(path: Path) -> pygame.Surface:
    picture = Picture(path)
    large, small = picture.scaled(_TILE * _ZOOM), picture.scaled(_TILE)
    child = image_of(LIBRARY, "player/down", _TILE)
    label = pygame.font.Font(None, 20).render(path.stem, True, COLOURS["cream"])
    lit = child.width + small.width + 8
    width = max(large.width + 16, lit + small.width + 8, label.width + 8)
    upper, lower = large.height + 16, max(small.height, child.height) + 12
    card = pygame.Surface((width, upper + lower + 22))
    card.fill(COLOURS["moss"].lerp(COLOURS["fern"], 0.4))
    card.fill(COLOURS["tan"].lerp(COLOURS["stone"], 0.3), (0, upper, lit, lower))
    card.fill(COLOURS["ink"], (0, upper + lower, width, 22))
    floor = upper + lower - 6
    card.blit(large, large.get_rect(midbottom=(width // 2, upper - 8)))
    card.blit(child, child.get_rect(bottomleft=(2, floor)))
    card.blit(small, small.get_rect(bottomleft=(child.width + 4, floor)))
    card.blit(small, small.get_rect(bottomleft=(lit + 4, floor)))
    card.fill(_NIGHT, (lit, upper, width, lower), pygame.BLEND_RGB_MULT)
    card.blit(label, label.get_rect(center=(width // 2, upper + lower + 11)))
    return card


def _sheet(cards: list[pygame.Surface]) -> pygame.Surface:
    rows: list[list[pygame.Surface]] = [[]]
    for card in cards:
        if rows[-1] and sum(other.width + 6 for other in rows[-1]) + card.width > _WIDTH:
            rows.append([])
        rows[-1].append(card)
    heights = [max((card.height for card in row), default=0) + 6 for row in rows]
    sheet = pygame.Surface((_WIDTH, sum(heights)))
    sheet.fill(COLOURS["night"])
    for index, row in enumerate(rows):
        left = 0
        for card in row:
            sheet.blit(card, (left, sum(heights[: index + 1]) - card.height))
            left += card.width + 6
    return sheet


def main() -> int:
    parser = argparse.ArgumentParser(description="Draw a contact sheet of sprites.")
    parser.add_argument("out", type=Path, help="the PNG file to write")
    parser.add_argument("sprites", type=Path, nargs="+", help="SVG or PNG files")
    arguments = parser.parse_args()
    pygame.font.init()
    cards = []
    for path in arguments.sprites:
        try:
            cards.append(_card(path))
        except BadInputError as error:
            print(error, file=sys.stderr)
    pygame.image.save(_sheet(cards), arguments.out)
    return 0 if len(cards) == len(arguments.sprites) else 2


if __name__ == "__main__":
    sys.exit(main())
