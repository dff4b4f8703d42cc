"""What is written on a map: locks, things, the way out, and their labels."""

import math
from itertools import product

import pygame

from game.pack.biomes import NO_BARRIER
from game.pack.model import Area
from game.pack.resources import Resources
from game.view.fonts import font_for
from game.view.palette import GOLD, INK, PARCHMENT, RUST, SEPIA, themed
from game.view.pictures import image_of
from game.view.ui.icons import icon
from game.view.ui.text import humanise
from game.world.grid import PlacedGate

Pixel = tuple[float, float]

_PICTURES = {"river": "rapids", "wall": "wall.cracked", "flame": "flame", "dark": "eyes", "door": "arch"}
_PICTURES |= {"bridge": "span", "cliff": "rock_face"}
_GROUNDS = {"river": (56, 132, 166), "bridge": (56, 132, 166), "dark": (29, 33, 71)}
OPEN = (47, 115, 92)
_LONGEST = 32
_OPPOSITES = {"midtop": "midbottom", "midbottom": "midtop", "midleft": "midright", "midright": "midleft"}
_CORNERS = {"topleft": "bottomright", "topright": "bottomleft"}
_CORNERS |= {other: own for own, other in _CORNERS.items()}
_ASIDE = sorted(product(range(-4, 5), repeat=2), key=lambda step: math.hypot(*step))
_RAYS = 10


class Pen:
    """Draws on one map, and keeps its labels from covering each other."""

    def __init__(self, resources: Resources, image: pygame.Surface, size: int) -> None:
        """`size` is the height of writing, in pixels."""
        self._resources, self._image, self._size = resources, image, size
        self._taken: list[pygame.FRect] = []
        self._labels: list[tuple[str, pygame.FRect, tuple[int, int, int], bool]] = []

    def badge(
        self, at: Pixel, ring: tuple[int, int, int], fill: tuple[int, int, int], scale: float = 1
    ) -> pygame.FRect:
        radius = round(self._size * scale)
        pygame.draw.aacircle(self._image, ring, at, radius)
        pygame.draw.aacircle(self._image, fill, at, radius - max(2, self._size // 7))
        self._taken.append(_square(at, 2 * radius))
        return self._taken[-1]

    def sign(self, name: str, at: Pixel, fill: tuple[int, int, int], scale: float) -> pygame.FRect:
        """One of the interface's icons on a disc."""
        box = self.badge(at, fill, fill, scale)
        image = icon(name, max(1, round(box.width * 0.8)), PARCHMENT)
        self._image.blit(image, image.get_rect(center=box.center))
        return box

    def burst(self, at: Pixel, scale: float) -> pygame.FRect:
        """A golden star, to go behind what must stand out."""
        rays = (self._reach(at, math.pi * n / _RAYS, scale * (1, 0.72)[n % 2]) for n in range(2 * _RAYS))
        self._shape(list(rays), GOLD)
        self._taken.append(_square(at, 1.8 * scale * self._size))
        return self._taken[-1]

    def arrow(self, at: Pixel, angle: float, scale: float) -> None:
        """A point that stands out from behind a mark."""
        corners = ((0, scale), (0.9, scale / 2), (-0.9, scale / 2))
        self._shape([self._reach(at, angle + turn, far) for turn, far in corners], INK)
        self._taken.append(_square(self._reach(at, angle, scale - 0.5), self._size))

    def is_clear(self, at: Pixel, scale: float) -> bool:
        return _square(at, scale * self._size).collidelist(self._taken) < 0

    def room_near(self, at: Pixel, within: pygame.FRect, scale: float) -> Pixel:
        """The nearest place where a mark would cover nothing, if there is one close by."""
        tried = (
            _square((at[0] + x * self._size, at[1] + y * self._size), 0).clamp(within) for x, y in _ASIDE
        )
        return next((it.center for it in tried if self.is_clear(it.center, scale)), at)

    def _reach(self, at: Pixel, angle: float, scale: float) -> Pixel:
        return at[0] + math.cos(angle) * scale * self._size, at[1] + math.sin(angle) * scale * self._size

    def _shape(self, corners: list[Pixel], fill: tuple[int, int, int]) -> None:
        pygame.draw.polygon(self._image, fill, corners)
        pygame.draw.aalines(self._image, INK, True, corners)

    def picture(self, picture: pygame.Surface, at: Pixel, scale: float) -> pygame.FRect:
        fitted = pygame.transform.smoothscale_by(picture, self._size * scale / max(picture.size))
        self._taken.append(fitted.get_frect(center=at))
        self._image.blit(fitted, self._taken[-1])
        return self._taken[-1]

    def number(self, words: str, at: Pixel, fill: tuple[int, int, int] = RUST) -> None:
        self.badge(at, PARCHMENT, fill, 0.8)
        digits = font_for(words, self._size, bold=True).render(words, True, PARCHMENT)
        self._image.blit(digits, digits.get_rect(center=at))

    def lock(self, gate: PlacedGate, at: Pixel, is_open: bool) -> None:
        box = self.badge(at, OPEN if is_open else RUST, _GROUNDS.get(gate.barrier, PARCHMENT), 1.15)
        self.picture(image_of(self._resources, f"scenery/{_PICTURES[gate.barrier]}", 64), at, 1.5)
        self.label(humanise(gate.lock) + (" (open)" if is_open else ""), box, OPEN if is_open else RUST)

    def way_out(self, at: Pixel, words: str, area: Area) -> None:
        own = area.exit_barrier if area.exit_barrier != NO_BARRIER else None
        name = own or (f"{area.style}_door" if area.indoors else "gate")
        self.label(words, self.picture(image_of(self._resources, f"scenery/{name}", 64), at, 2))

    def label(
        self, words: str, beside: pygame.FRect, colour: tuple[int, int, int] = INK, *, needed: bool = True
    ) -> None:
        """Written by `finish`, once all is known. If it is not `needed`, only where it covers nothing."""
        self._labels.append(
            (words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…", beside, colour, needed)
        )

    def finish(self) -> None:
        written: list[pygame.FRect] = []
        for words, beside, colour, needed in sorted(self._labels, key=lambda it: not it[3]):
            text = font_for(words, self._size, italic=True, bold=True).render(words, True, themed(colour))
            scroll = text.get_frect().inflate(self._size * 0.7, 0)
            places = [
                scroll.move_to(**{own: getattr(beside, other)}).clamp(self._image.get_rect())
                for own, other in (_OPPOSITES | _CORNERS).items()
            ]
            place = min(places, key=lambda it: (_covered(it, written), _covered(it, self._taken)))
            if not needed and _covered(place, self._taken):
                continue
            written.append(place)
            self._taken.append(place)
            pygame.draw.rect(self._image, themed(PARCHMENT), place, 0, self._size // 3)
            pygame.draw.rect(self._image, themed(SEPIA), place, 1, self._size // 3)
            self._image.blit(text, text.get_rect(center=place.center))
        self._labels.clear()


def _square(middle: Pixel, side: float) -> pygame.FRect:
    return pygame.FRect(middle, (0, 0)).inflate(side, side)


def _covered(rect: pygame.FRect, others: list[pygame.FRect]) -> int:
    """In whole pixels, so that what only touches is not covered."""
    return int(sum(math.prod(rect.clip(other).size) for other in rect.collideobjectsall(others)))
