"""Poses that suit any sprite, as they only lean, squash, lift and turn it."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

BEAT = 0.9
"""The seconds that one stroke of a repeated pose takes."""
IMPACT = 0.62
"""How far through the beat a stroke lands."""


class Posture(NamedTuple):
    """A pose at one moment, for a figure that faces right."""

    tilt: float = 0
    """Degrees clockwise, about a point that is `pivot` of the way from its foot to its top."""
    pivot: float = 0
    stretch: float = 0
    lift: float = 0
    lunge: float = 0
    sunk: float = 0
    """The share of it that is under the surface."""
    swing: float = 0
    """Degrees clockwise, of what it carries."""


def _wave(seconds: float, beats: float = 1) -> float:
    return math.sin(seconds / BEAT / beats * math.tau)


def _stroke(seconds: float) -> float:
    """Draws back to -1, snaps to 1 at the impact, and recovers."""
    part = seconds / BEAT % 1
    if part < IMPACT - 0.12:
        return -math.sin(part / (IMPACT - 0.12) * math.pi / 2)
    return 1 - 2 * (IMPACT - part) / 0.12 if part < IMPACT else (1 - part) / (1 - IMPACT)


POSES: dict[str, Callable[[float], Posture]] = {
    "stand": lambda t: Posture(),
    "crouch": lambda t: Posture(tilt=6, stretch=-0.26),
    "bow": lambda t: Posture(tilt=24, stretch=-0.1),
    "slump": lambda t: Posture(tilt=15, stretch=-0.16),
    "lie": lambda t: Posture(tilt=88, pivot=0.5, lift=-0.28),
    "sink": lambda t: Posture(tilt=3 * _wave(t, 1.5), sunk=0.42),
    "capsize": lambda t: Posture(tilt=168 + 4 * _wave(t, 3), pivot=0.5, sunk=0.5),
    "reach": lambda t: Posture(tilt=15, lunge=0.2, stretch=0.03, swing=25),
    "strike": lambda t: Posture(tilt=17 * _stroke(t), lunge=0.14 * _stroke(t), swing=75 * _stroke(t)),
    "pull": lambda t: Posture(tilt=-9 - 13 * (s := _stroke(t)), stretch=-0.08 - 0.1 * s, swing=-18 * s),
    "push": lambda t: Posture(tilt=22 + 7 * _stroke(t), lunge=0.15 + 0.1 * _stroke(t), swing=20 * _stroke(t)),
    "crawl": lambda t: Posture(tilt=68 + 7 * _wave(t, 0.7), pivot=0.5, lift=-0.2),
    "jump": lambda t: Posture(lift=0.42 * abs(_wave(t)), stretch=0.12 * abs(_wave(t)) - 0.07),
    "dance": lambda t: Posture(tilt=15 * _wave(t), lift=0.2 * abs(_wave(t)), lunge=0.15 * _wave(t, 2)),
    "tremble": lambda t: Posture(lunge=0.05 * _wave(t, 0.13), stretch=-0.08),
    "swing": lambda t: Posture(tilt=24 * _wave(t, 2), pivot=1),
    "rock": lambda t: Posture(tilt=11 * _wave(t, 2.2), lift=0.07 * _wave(t, 1.3)),
    "spin": lambda t: Posture(tilt=360 * t / BEAT, pivot=0.5),
}  # fmt: skip


def towards(now: Posture, goal: Posture, dt: float) -> Posture:
    """One pose flows into the next."""
    if now == goal:
        return goal
    now = now._replace(tilt=goal.tilt + (now.tilt - goal.tilt + 180) % 360 - 180)
    kept = math.exp(-22 * dt)
    near = Posture(*(to + (was - to) * kept for was, to in zip(now, goal, strict=True)))
    return goal if all(abs(a - b) < 0.004 for a, b in zip(near, goal, strict=True)) else near


def turned(
    image: pygame.Surface, foot: tuple[float, float], tilt: float, pivot: float
) -> tuple[pygame.Surface, pygame.Rect]:
    """A picture that stood on that pixel, and its box, once it has been tilted."""
    if not (degrees := round(tilt / 2) * 2 % 360):
        return image, image.get_rect(midbottom=foot)
    middle = pygame.Vector2(0, (pivot - 0.5) * image.height).rotate(degrees)
    middle.y -= pivot * image.height
    image = _rotated(image, degrees)
    return image, image.get_rect(center=middle + foot)


@lru_cache(maxsize=128)
def _rotated(image: pygame.Surface, degrees: int) -> pygame.Surface:
    return pygame.transform.rotozoom(image, -degrees, 1)
