"""A feeling as a body shows it, on any sprite: in posture, breath, gait and a sign overhead."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.pack.resources import Resources
from game.view import soft_shapes
from game.view.faces.emotes import sign_image
from game.view.faces.expressions import Bearing, Feeling, bearing_at, by_arousal, sign_at, towards

_STRIDE_TILES = 1.5
_STRIDE_FRAMES = 6
_LEGS = 0.13
"""The share of a sprite's height that is taken for legs."""
_SIGN_CYCLE, _SIGN_STAY = 5.0, 4.2
_FEEL_EVERY = 0.15
"""Seconds between looks at the feeling."""


class Figure(NamedTuple):
    """A sprite as posed for one frame."""

    image: pygame.Surface
    lift: float
    """Off the ground, in tiles."""
    stretch: float
    """The share to add to its height."""


class Body:
    """Animates one character's sprite from its feeling."""

    def __init__(self, phase: float) -> None:
        """`phase` keeps a crowd out of step."""
        self._bearing = Bearing()
        self._seconds = self._breaths = phase
        self._strides = self._signed = 0.0
        self._sign: str | None = None
        self._vigour = 1.0
        self._still = False

    def advance(self, walked: float, dt: float, still: bool) -> bool:
        """Move on by `dt`, having `walked` so many tiles. True when it is time to call `feel` again."""
        before, self._still = self._seconds, still
        self._seconds += dt
        self._signed += dt
        self._breaths += dt * 2.3 * self._vigour
        self._strides += walked / _STRIDE_TILES * math.sqrt(self._vigour)
        return before // _FEEL_EVERY != self._seconds // _FEEL_EVERY

    def feel(self, feeling: Feeling) -> None:
        self._bearing = towards(self._bearing, bearing_at(feeling), _FEEL_EVERY)
        self._vigour = by_arousal(0.5, 2, feeling)
        if (sign := sign_at(feeling)) != self._sign:
            self._sign, self._signed = sign, 0

    def figure(self, image: pygame.Surface, leftward: bool, pace: float) -> Figure:
        """The sprite in its present pose. `pace` is near 1 while it walks."""
        stoop, lean, hop, shiver = self._bearing
        # In a few steps, as each posture is a picture to be made and kept.
        bend, stretch, lift = round(3 * lean) * 0.045, round(3 * stoop) * -0.024, 0.0
        if not self._still:
            stretch += 0.016 * math.sin(self._breaths) * (pace < 0.3)
            if shiver > 0.3 and self._seconds % 1 < shiver and pace < 0.3:
                bend += 0.0225 * (int(self._seconds * 14) % 2)
            if self._seconds % 2.4 < 0.6:
                lift = 0.13 * hop * abs(math.sin(self._seconds % 2.4 / 0.3 * math.pi)) * (1 - pace)
        if pace > 0.3:
            spring = 0.06 + 0.09 * hop - 0.045 * stoop
            lift += spring * abs(math.sin(self._strides * math.tau)) * pace
            image = _stepping(image, int(self._strides * _STRIDE_FRAMES) % _STRIDE_FRAMES)
        return Figure(_bent(image, -bend if leftward else bend) if bend else image, lift, stretch)

    def draw_sign(self, surface: pygame.Surface, resources: Resources, box: pygame.Rect, tile: int) -> None:
        """Draw the sign overhead, as soon as its feeling comes and then every few seconds."""
        age = 1 if self._still else self._signed % _SIGN_CYCLE
        if self._sign and age < _SIGN_STAY:
            grown = min(1.0, age / 0.15, (_SIGN_STAY - age) / 0.15)
            drift = (0.12 if self._sign in ("tear", "sweat") else -0.12) * age / _SIGN_STAY
            at = box.centerx + min(0.36 * box.width + 0.1 * tile, 0.6 * tile), box.top + (drift - 0.1) * tile
            soft_shapes.blit_centred(
                surface, sign_image(resources, self._sign, round(0.11 * tile * math.ceil(4 * grown))), at
            )


def _slid(image: pygame.Surface, shifts: NDArray[np.float64], margin: int) -> pygame.Surface:
    """Each row moved to the right by its own number of pixels, whole or not, with a margin at each side."""
    width, height = image.size
    pixels = np.frombuffer(pygame.image.tobytes(image, "BGRA"), np.uint8).reshape(height, width, 4)
    rows = np.zeros((height, width + 2 * margin + 1, 4), np.uint16)
    for row, shift in enumerate(shifts.tolist()):
        start = margin + math.floor(shift)
        rows[row, start + 1 : start + 1 + width] = pixels[row]
    part = (shifts % 1 * 256).astype(np.uint16)[:, None, None]
    blended = ((rows[:, 1:] * (256 - part) + rows[:, :-1] * part) >> 8).astype(np.uint8)
    return pygame.image.frombytes(blended.tobytes(), (width + 2 * margin, height), "BGRA")


@lru_cache(maxsize=512)
def _bent(image: pygame.Surface, bend: float) -> pygame.Surface:
    """The top moves by that share of the height, and the lower part hardly at all: a seat stays put."""
    reach = bend * image.height
    return _slid(image, reach * np.linspace(1, 0, image.height) ** 2, math.ceil(abs(reach)))


def _parting(legs: pygame.Surface) -> int:
    """The emptiest column near the middle of what touches the ground."""
    columns = pygame.surfarray.array_alpha(legs)[:, legs.height // 2 :].sum(axis=1, dtype=float)
    middle = int(np.searchsorted(columns.cumsum(), columns.sum() / 2))
    cost = columns / (255 * legs.height / 2) + 8 * np.abs(np.arange(legs.width) - middle) / legs.width
    return 1 + int(cost[1:].argmin())


@lru_cache(maxsize=384)
def _stepping(image: pygame.Surface, frame: int) -> pygame.Surface:
    """The two halves of the bottom of a sprite swing against each other, and are lifted in turn."""
    legs = round(image.height * _LEGS)
    hip, turn = image.height - legs, math.tau * (frame + 0.5) / _STRIDE_FRAMES
    if legs < 2 or image.width < 2:
        return image
    middle = _parting(image.subsurface(0, hip, image.width, legs))
    margin = math.ceil(0.5 * legs)
    figure = pygame.Surface((image.width + 2 * margin, image.height), pygame.SRCALPHA)
    for side, left, right in ((1, 0, middle), (-1, middle, image.width)):
        swing = np.linspace(0, 0.45 * legs * side * math.sin(turn), legs)
        leg = _slid(image.subsurface(left, hip, right - left, legs), swing, margin)
        figure.blit(leg, (left, hip - round(0.35 * legs * max(0.0, side * math.cos(turn)))))
    figure.blit(image, (margin, 0), (0, 0, image.width, hip))
    return figure
