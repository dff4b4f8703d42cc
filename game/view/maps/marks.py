"""What is written on a map: locks, things, the way out, and their labels."""

import pygame

from game.pack.biomes import NO_BARRIER
from game.pack.model import Area
from game.pack.resources import Resources
from game.view.fonts import font_for
from game.view.palette import INK, PARCHMENT, RUST, SEPIA, themed
from game.view.pictures import image_of
from game.view.ui.text import humanise
from game.world.grid import PlacedGate

Pixel = tuple[float, float]

_PICTURES = {"river": "rapids", "wall": "wall.cracked", "flame": "flame", "dark": "eyes", "door": "arch"}
_PICTURES |= {"bridge": "span", "cliff": "crag"}
_GROUNDS = {"river": (56, 132, 166), "bridge": (56, 132, 166), "dark": (29, 33, 71)}
_OPEN = (47, 115, 92)
_LONGEST = 28
_OPPOSITES = {"midtop": "midbottom", "midbottom": "midtop", "midleft": "midright", "midright": "midleft"}


class Pen:
    """Draws on one map, and keeps its labels from covering each other."""

    def __init__(self, resources: Resources, image: pygame.Surface, size: int) -> None:
        """`size` is the height of writing, in pixels."""
        self._resources, self._image, self._size = resources, image, size
        self._taken: list[pygame.FRect] = []
        self._labels: list[tuple[str, pygame.FRect, tuple[int, int, int]]] = []

    def badge(
        self, at: Pixel, ring: tuple[int, int, int], fill: tuple[int, int, int], scale: float = 1
    ) -> pygame.FRect:
        radius = round(self._size * scale)
        pygame.draw.aacircle(self._image, ring, at, radius)
        pygame.draw.aacircle(self._image, fill, at, radius - max(2, self._size // 7))
        self._taken.append(pygame.FRect(at, (0, 0)).inflate(2 * radius, 2 * radius))
        return self._taken[-1]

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
        box = self.badge(at, _OPEN if is_open else RUST, _GROUNDS.get(gate.barrier, PARCHMENT), 1.15)
        self.picture(image_of(self._resources, f"scenery/{_PICTURES[gate.barrier]}", 64), at, 1.5)
        self.label(humanise(gate.lock) + (" (open)" if is_open else ""), box, _OPEN if is_open else RUST)

    def way_out(self, at: Pixel, words: str, area: Area) -> None:
        own = area.exit_barrier if area.exit_barrier != NO_BARRIER else None
        name = own or (f"{area.style}_door" if area.indoors else "gate")
        self.label(words, self.picture(image_of(self._resources, f"scenery/{name}", 64), at, 2))

    def label(self, words: str, beside: pygame.FRect, colour: tuple[int, int, int] = INK) -> None:
        """Written by `finish`, once all that it should keep clear of is known."""
        self._labels.append(
            (words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…", beside, colour)
        )

    def finish(self) -> None:
        for words, beside, colour in self._labels:
            text = font_for(words, self._size, italic=True, bold=True).render(words, True, themed(colour))
            scroll = text.get_frect().inflate(self._size * 0.7, 0)
            places = [
                scroll.move_to(**{own: getattr(beside, other)}).clamp(self._image.get_rect())
                for own, other in _OPPOSITES.items()
            ]
            place = min(places, key=lambda it: sum(_area(it.clip(other)) for other in self._taken))
            self._taken.append(place)
            pygame.draw.rect(self._image, themed(PARCHMENT), place, 0, self._size // 3)
            pygame.draw.rect(self._image, themed(SEPIA), place, 1, self._size // 3)
            self._image.blit(text, text.get_rect(center=place.center))
        self._labels.clear()


def _area(rect: pygame.FRect) -> float:
    return rect.width * rect.height
