"""The picture behind the title and the ending: the coast. Its left half is kept quiet for a menu."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.affect.plane import UNIT
from game.files import ASSETS
from game.rules.apply import Thing
from game.sim.state import RunState
from game.streams import stream
from game.view import soft_shapes
from game.view.pictures import Picture, bundled, mix
from game.view.player_sprite import child
from game.view.sprites import Sprites

# Places are in the units of the pictures in assets/scenery/title.
_WIDTH, _HEIGHT = 1280, 720
_HORIZON = 450
_LAMP = (1022, 148)
_MOON = (770, 150)
_CHILD = (930, 652)
_BOATS = ((596, 474, 0.34), (846, 482, 0.4), (690, 536, 0.72))
_CLOUDS = ((0.1, 210, 1.3), (0.45, 96, 0.9), (0.62, 300, 1.6), (0.85, 360, 1.0))
_BLEAK = -UNIT // 5
_SUNRISE = ((20, 40, 50), (110, 56, 30), (190, 120, 10), (100, 66, 20), (14, 28, 24))
_GREY = ((34, 38, 22), (44, 50, 16), (50, 58, 20), (40, 36, 14), (20, 20, 8))
"""What morning adds to the night, from the top of the sky to the foot of the sea."""

_CHANCE = stream(0, "backdrop")
_SPECKS = tuple((_CHANCE.random(), _CHANCE.random(), _CHANCE.random()) for _ in range(110))


class _Frame:
    """The picture scaled to cover a surface, keeping the lighthouse in view."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.scale = max(surface.width / _WIDTH, surface.height / _HEIGHT)
        self._left = (surface.width - _WIDTH * self.scale) * 0.8
        self._top = max((surface.height - _HEIGHT * self.scale) * 0.5, -70 * self.scale)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(self._left + x * self.scale), round(self._top + y * self.scale)

    def layer(self, name: str) -> None:
        self.surface.blit(_layer(name, math.ceil(_WIDTH * self.scale) + 2), self.pixel(0, 0))

    def glow(self, colour: soft_shapes.Rgb, x: float, y: float, width: float) -> None:
        glow = soft_shapes.glow(colour, round(width * self.scale), round(width * self.scale))
        soft_shapes.blit_centred(self.surface, glow, self.pixel(x, y), pygame.BLEND_RGB_ADD)


class Ending(NamedTuple):
    """How a story ended."""

    bleak: bool = False
    company: tuple[Thing, ...] = ()
    sprites: Sprites | None = None


def ending_of(run: RunState) -> Ending:
    company = tuple(thing for thing in run.situation.things.values() if thing.follows)
    return Ending(run.affect.valence < _BLEAK, company[:2], Sprites(run.pack))


def draw_backdrop(surface: pygame.Surface, seconds: float, outcome: Ending | None = None) -> None:
    """Night before a story. After it the lamp is lit: at sunrise, or in grey rain over an empty sea."""
    frame, bleak = _Frame(surface), bool(outcome and outcome.bleak)
    frame.layer("sea")
    _sky(frame, seconds, starry=outcome is None)
    if outcome:
        _morning(frame, _GREY if bleak else _SUNRISE)
    _waves(frame, seconds)
    if not bleak:
        _boats(frame, seconds, lit=outcome is not None)
    frame.layer("headland")
    if outcome:
        surface.fill((14, 16, 16) if bleak else (34, 24, 6), None, pygame.BLEND_RGB_ADD)
        _light(frame, seconds)
        _companions(frame, outcome)
    _walker(frame, seconds, bleak)
    if bleak:
        _rain(frame, seconds)


def _morning(frame: _Frame, colours: tuple[soft_shapes.Rgb, ...]) -> None:
    wash = _wash(colours, frame.surface.width, math.ceil(_HEIGHT * frame.scale) + 2)
    frame.surface.blit(wash, (0, frame.pixel(0, 0)[1]), None, pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=1)
def _wash(colours: tuple[soft_shapes.Rgb, ...], width: int, height: int) -> pygame.Surface:
    rows = np.linspace(0, _HEIGHT, height)
    column = [
        np.interp(rows, (0, 300, _HORIZON, 520, _HEIGHT), channel) for channel in zip(*colours, strict=True)
    ]
    return pygame.transform.scale(pygame.surfarray.make_surface(np.dstack(column)), (width, height))


def _rain(frame: _Frame, seconds: float) -> None:
    for across, down, own in _SPECKS:
        x, y = across * _WIDTH, (down + seconds * (0.5 + 0.4 * own)) % 1 * _HEIGHT
        pygame.draw.aaline(
            frame.surface, mix("slate", "mist", own), frame.pixel(x, y), frame.pixel(x - 3, y + 26)
        )


def _companions(frame: _Frame, outcome: Ending) -> None:
    for index, thing in enumerate(outcome.company, 1):
        if outcome.sprites and (image := outcome.sprites.sprite(thing, 80 * frame.scale).mirrored):
            x, y = _CHILD[0] + 78 * index, _CHILD[1] + 4
            soft_shapes.blit_centred(
                frame.surface, soft_shapes.shadow(image.width), frame.pixel(x + 6, y - 4)
            )
            frame.surface.blit(image, image.get_rect(midbottom=frame.pixel(x, y)))


def _sky(frame: _Frame, seconds: float, starry: bool) -> None:
    for x, y, own in _SPECKS * starry:
        if math.dist((x * _WIDTH, y * _HORIZON * 0.8), _MOON) < 70:
            continue
        size = (3 + 8 * own**4) * (1 - y / 2) * (1 + 0.3 * math.sin(seconds * (1 + own) + x * 90))
        star = soft_shapes.star(
            soft_shapes.rgb("cream" if x > 0.5 else "mist"), round(size * frame.scale) + 1
        )
        soft_shapes.blit_centred(frame.surface, star, frame.pixel(x * _WIDTH, y * _HORIZON * 0.8))
    for start, y, size in _CLOUDS:
        x = (start * 1800 + seconds * 4 * size) % 1800 - 520
        frame.surface.blit(bundled("scenery/title/cloud", 64 * size * frame.scale), frame.pixel(x, y))


def _waves(frame: _Frame, seconds: float) -> None:
    """Glints that swell and shrink: half of them anywhere, and half in the moon's path."""
    for index, (across, near, own) in enumerate(_SPECKS):
        moonlit = index % 2
        x = _MOON[0] + (across - 0.5) * (40 + 130 * near) if moonlit else across * _WIDTH
        x += 6 * math.sin(seconds * 0.5 + own * 20)
        y = _HORIZON + 4 + near**1.7 * 250
        half = (6 + 22 * near) * max(0.0, math.sin(seconds * (0.5 + own) + own * 60))
        colour = mix("mist", "cream", 0.6 * own) if moonlit else mix("deep", "mist", 0.2)
        if half > 1:
            thick = max(1, round((1 + 1.6 * near) * frame.scale))
            pygame.draw.line(frame.surface, colour, frame.pixel(x - half, y), frame.pixel(x + half, y), thick)


def _boats(frame: _Frame, seconds: float, lit: bool) -> None:
    for x, y, size in _BOATS:
        roll = seconds * 0.9 + x
        boat = pygame.transform.rotozoom(
            bundled("scenery/title/boat", 128 * size * frame.scale), 3 * math.sin(roll), 0.5
        )
        middle = y - 46 * size + 3 * size * math.cos(roll)
        soft_shapes.blit_centred(frame.surface, boat, frame.pixel(x, middle))
        if lit:
            frame.glow((230, 150, 50), x + 40 * size, middle + 18 * size, 60 * size)


def _light(frame: _Frame, seconds: float) -> None:
    # The lamp turns, so that each of its two beams is seen to lengthen and shorten.
    reach = abs(math.cos(seconds * 0.35)) ** 0.6
    beam = _beam(round(frame.scale * 900), round(frame.scale * 230))
    seaward = pygame.transform.scale(beam, (round(beam.width * (0.2 + 0.8 * reach)), beam.height))
    lamp = frame.pixel(*_LAMP)
    frame.surface.blit(seaward, seaward.get_rect(midright=lamp), None, pygame.BLEND_RGB_ADD)
    landward = pygame.transform.flip(seaward, True, False)
    frame.surface.blit(landward, landward.get_rect(midleft=lamp), None, pygame.BLEND_RGB_ADD)
    frame.glow((150, 96, 30), *_LAMP, 420)
    frame.glow((255, 240, 170), *_LAMP, 110)
    for x, y in ((1099, 341), (1021, 272), (1021, 198)):
        frame.glow((255, 190, 60), x, y, 40)


def _walker(frame: _Frame, seconds: float, bleak: bool) -> None:
    x, y = _CHILD
    frame.glow((120, 70, 10), x - 26, y - 20, 140 if bleak else 330)
    soft_shapes.blit_centred(
        frame.surface, soft_shapes.shadow(round(76 * frame.scale)), frame.pixel(x + 6, y - 4)
    )
    image = child("left", 88 * frame.scale)
    frame.surface.blit(image, image.get_rect(midbottom=frame.pixel(x, y)))
    frame.glow((130, 90, 24), x - 27, y - 22, 96 + 3 * round(2 * math.sin(seconds * 6)))
    for across, up, own in _SPECKS[: 0 if bleak else 12]:
        level = round(4 + 4 * math.sin(seconds * (0.7 + own) + own * 40))
        at = (
            760 + 480 * across + 24 * math.sin(seconds * 0.4 + up * 30),
            560 + 130 * up + 14 * math.cos(seconds * 0.5 + own * 9),
        )
        frame.glow((31 * level, 28 * level, 10 * level), *at, 18)


@lru_cache(maxsize=2)
def _layer(name: str, width: int) -> pygame.Surface:
    image = Picture(ASSETS / "scenery" / "title" / f"{name}.svg").fitted(width)
    image.set_alpha(255, pygame.RLEACCEL)
    return image


@lru_cache(maxsize=1)
def _beam(width: int, height: int) -> pygame.Surface:
    """A wedge of light that spreads to the left."""
    out = np.linspace(1, 0, 240)[:, None]
    inside = np.clip((1 - np.abs(np.linspace(-1, 1, 120)) / (0.1 + 0.9 * out)) * 3, 0, 1)
    image = pygame.Surface((240, 120))
    pygame.surfarray.blit_array(
        image, ((inside * (1 - out) ** 1.3)[..., None] * (170, 136, 60)).astype(np.uint8)
    )
    return pygame.transform.smoothscale(image, (max(1, width), max(1, height)))
