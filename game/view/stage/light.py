"""Day, night, lamplight and dawn, and how the player's affect colours them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from operator import mul
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.view import soft_shapes
from game.view.soft_shapes import Rgb, blit_centred
from game.view.stage.ambience import Ambience, Shares
from game.view.stage.camera import Camera, Spot


class Lamp(NamedTuple):
    """A pool of light on the ground."""

    spot: Spot
    reach: float
    """The width of its pool, in tiles."""
    flame: bool = True
    """If not, it only lifts a thing out of the dark."""
    colour: Rgb | None = None
    """Where that is not the usual one."""


class Sky(NamedTuple):
    """All that sets the light away from the lamps."""

    mood: Ambience
    day: float = 0
    dawn: float = 0
    gloom: float = 0
    """The land's own darkness, from 0 to 1."""
    flash: float = 0
    """Of lightning, from 0 to 1."""
    indoors: bool = False
    tints: tuple[str | None, ...] = ()
    """The theme's own colour of light for the plain look and each quadrant's, where it has one."""


class _Look(NamedTuple):
    """The daylight picture is multiplied by the first three, and the rest are added to it."""

    middle: Rgb
    corners: Rgb
    lamplight: Rgb
    haze: Rgb
    rim: Rgb
    """The haze in the corners."""
    shafts: Rgb
    sunrise: Rgb


_BLACK = (0, 0, 0)
_PLAIN = _Look((142, 164, 218), (80, 102, 166), (255, 226, 178), _BLACK, _BLACK, _BLACK, (104, 44, 52))
_GLAD = _Look(
    (226, 190, 184), (150, 108, 170), (255, 240, 190), (16, 6, 2), (34, 8, 20), (50, 32, 6), (70, 34, 22)
)
_CALM = _Look(
    (150, 188, 236), (92, 122, 206), (255, 236, 200), (2, 10, 20), (12, 12, 44), (30, 40, 42), (104, 46, 50)
)
_SAD = _Look((108, 100, 134), (56, 52, 84), (216, 190, 170), (22, 28, 44), (22, 27, 44), _BLACK, (48, 42, 40))
_TENSE = _Look((142, 116, 174), (60, 38, 82), (255, 200, 160), (14, 2, 12), (30, 4, 18), _BLACK, (90, 22, 12))
_LOOKS = np.array([_PLAIN, _GLAD, _CALM, _SAD, _TENSE])
"""The quadrants are in the order of `Shares`. The haze of the dark ones is the floor of brightness."""
_BY_DAY = np.array(
    [
        ((252, 250, 244), (226, 226, 232)),
        ((255, 246, 214), (240, 210, 196)),
        ((216, 234, 244), (184, 204, 230)),
        ((178, 136, 146), (126, 98, 114)),
        ((214, 170, 186), (128, 80, 116)),
    ]
)
"""What replaces the middle and the corners of each look."""
_INDOORS = np.array(
    [
        ((226, 222, 220), (170, 166, 178), (255, 252, 246)),
        ((255, 224, 192), (240, 180, 160), (255, 236, 206)),
        ((200, 222, 232), (156, 180, 214), (236, 248, 255)),
        ((122, 132, 168), (66, 72, 108), (146, 170, 232)),
        ((176, 116, 122), (78, 44, 70), (255, 172, 150)),
    ]
)
"""The middle and the corners of a room in each look, and what the light of its lamps is multiplied by."""
_LIGHTS_DOWN = 0.6
_DAWN = np.array((255, 222, 236))
_CORE = (70, 48, 14)
_MOONLIGHT = (250, 244, 240)
_LIGHTNING = np.array((30, 34, 46))
_ROWS = 3
"""The maps of the light are so smooth that each of their rows can serve for this many of the picture's."""
_BAND = 24
"""So many rows of each map are laid together, while that part of the picture is in the CPU's cache."""
_STEPS = 40
"""The sky changes in this many steps for each unit, as each step is painted anew."""
_COARSE = (96, 54)
_BGRA = (0xFF0000, 0xFF00, 0xFF)

_Pool = tuple[pygame.Surface, tuple[int, int]]
"""A picture, and its top left corner in the map of the light."""


def shine(surface: pygame.Surface, camera: Camera, sky: Sky, lamps: Sequence[Lamp], flicker: float) -> None:
    """Multiply the daylight picture by a map of the light, then add what hangs in the air."""
    size = surface.width, -(-surface.height // _ROWS)
    day, dawn, gloom, flash = map(_stepped, (sky.day, sky.dawn, sky.gloom, sky.flash))
    sky = Sky(Ambience(*map(_stepped, sky.mood)), day, dawn, gloom, flash, sky.indoors, sky.tints)
    night, haze = _maps(size, sky)
    # Flames change in fewer steps, as each step is a new picture of every pool.
    shares = Shares(*(round(8 * share) / 8 for share in sky.mood.shares()))
    lamplight, spread, warmth = _flames(shares)
    view = pygame.FRect(camera.spot((0, 0)), (surface.width / camera.tile, surface.height / camera.tile))
    lamps = [lamp for lamp in lamps if view.inflate(lamp.reach, lamp.reach).collidepoint(lamp.spot)]
    lamps.sort(key=lambda lamp: lamp.flame)
    tint = _lamp_tint(shares, sky.tints) if sky.indoors else (1.0, 1.0, 1.0)
    light = _lit(night, tuple(_pool(lamp, camera, lamplight, spread, tint) for lamp in lamps))
    _lay(surface, [(light, pygame.BLEND_RGB_MULT), (haze, pygame.BLEND_RGB_ADD)][: 2 - sky.indoors])
    for lamp in lamps:
        if lamp.flame:
            wide = round(lamp.reach * camera.tile * 0.75 * spread)
            core = round(camera.tile * min(1, lamp.reach / 4.5) * (1.2 + 0.04 * round(flicker * 3)))
            outer, inner = (
                (_dimmed(lamp.colour, 0.2), _dimmed(lamp.colour, 0.3)) if lamp.colour else (warmth, _CORE)
            )
            for glow in (soft_shapes.glow(outer, wide, wide * 5 // 6), soft_shapes.glow(inner, core, core)):
                blit_centred(surface, glow, camera.pixel(*lamp.spot), pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=8)
def _lamp_tint(shares: Shares, tints: tuple[str | None, ...]) -> tuple[float, ...]:
    return tuple((_blended(shares, _tinted(_INDOORS, tints))[2] / 255).tolist())


def _dimmed(colour: Rgb, share: float) -> Rgb:
    return round(colour[0] * share), round(colour[1] * share), round(colour[2] * share)


def _stepped(value: float) -> float:
    return round(value * _STEPS) / _STEPS


def _blended(shares: Shares, looks: NDArray[Any]) -> NDArray[np.float64]:
    return np.tensordot((1 - sum(shares), *shares), looks, 1)


def _tinted(looks: NDArray[Any], tints: Sequence[str | None], level: float = 1) -> NDArray[np.float64]:
    """The looks, with the theme's own colours for their middle, corners and lamps."""
    looks = looks.astype(float)
    for look, tint in zip(looks, tints, strict=False):
        if tint:
            colour = np.array(pygame.Color(tint)[:3])
            look[:] = [colour * level, colour * level * 0.72, (colour + 255) / 2, *look[3:] * 0.5][
                : len(look)
            ]
    return looks


@lru_cache(maxsize=8)
def _flames(shares: Shares) -> tuple[Rgb, float, Rgb]:
    """The colour of their light, how far it spreads, and their glow in the air. In dark moods they sink."""
    red, green, blue = (int(channel) for channel in np.minimum(_blended(shares, _LOOKS)[2], 255))
    warmth = 1 - 0.45 * shares.sad - 0.4 * shares.glad
    spread = 1 - 0.4 * shares.sad - 0.25 * shares.tense
    return (red, green, blue), spread, (round(58 * warmth), round(22 * warmth), 2)


def _lay(surface: pygame.Surface, maps: Sequence[tuple[pygame.Surface, int]]) -> None:
    """Blend maps of the light over the picture, each in its own way."""
    width, height = surface.size
    if surface.get_pitch() != 4 * width or surface.get_masks()[:3] != _BGRA or height < _ROWS:
        for rows, blend in maps:
            surface.blit(pygame.transform.scale(rows, surface.size), (0, 0), None, blend)
        return
    # Read as a picture _ROWS times as wide, the rows that share a row of the map lie side by side,
    # and so the map need not be stretched.
    whole = height // _ROWS
    pixels = pygame.surfarray.pixels2d(surface).T[: whole * _ROWS].data
    folded = pygame.image.frombuffer(pixels, (width * _ROWS, whole), "BGRA")
    seen = surface.get_clip()
    first = seen.top // _ROWS
    folded.set_clip((0, first, folded.width, -(-seen.bottom // _ROWS) - first))
    parts = product(range(first, whole, _BAND), maps, range(0, width * _ROWS, width))
    folded.blits([(rows, (x, y), (0, y, width, _BAND), blend) for y, (rows, blend), x in parts], False)
    del folded, pixels  # they keep the surface locked
    for y, (rows, blend) in product(range(whole * _ROWS, height), maps):
        surface.blit(rows, (0, y), (0, whole, width, 1), blend)


def _pool(lamp: Lamp, camera: Camera, lamplight: Rgb, spread: float, tint: Sequence[float]) -> _Pool:
    red, green, blue = map(int, map(mul, tint, lamp.colour or (lamplight if lamp.flame else _MOONLIGHT)))
    strength, spread = (1.0, spread) if lamp.flame else (0.9 if lamp.colour else 0.62, 1)
    width, (x, y) = round(lamp.reach * spread * camera.tile), camera.pixel(*lamp.spot)
    pool = soft_shapes.pool((red, green, blue), width, round(width * 0.84 / _ROWS), strength)
    return pool, pool.get_rect(center=(x, y // _ROWS)).topleft


@lru_cache(maxsize=1)
def _lit(night: pygame.Surface, pools: tuple[_Pool, ...]) -> pygame.Surface:
    """The map of the light. It is kept for as long as the view and the lamps stand still."""
    light = _blank(night.size)
    light.blit(night, (0, 0))
    light.fblits(pools)
    return light


@lru_cache(maxsize=1)
def _blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, depth=32)


@lru_cache(maxsize=1)
def _maps(size: tuple[int, int], sky: Sky) -> tuple[pygame.Surface, pygame.Surface]:
    """The light away from any lamp, and the haze."""
    shares = sky.mood.shares()
    middle, corners, _, haze, rim, shafts, sunrise = _blended(
        shares, _tinted(_LOOKS, sky.tints, _LIGHTS_DOWN)
    )
    outward, slanting, eastward = _shapes()
    by_day = _blended(shares, _tinted(_INDOORS if sky.indoors else _BY_DAY, sky.tints))[:2]
    if sky.indoors:
        middle, corners = by_day * _LIGHTS_DOWN
    middle, corners = (1 - sky.day) * np.array([middle, corners]) + sky.day * by_day
    night = middle + outward * (corners - middle)
    night += (_DAWN - night) * (sky.dawn * (1 - 0.65 * (shares.sad + shares.tense)) * (0.3 + 0.4 * eastward))
    air = (
        haze
        + outward * (rim - haze)
        + slanting * shafts * max(sky.day, sky.dawn)
        + eastward * sky.dawn * sunrise
    )
    return _map(night * (1 - 0.3 * sky.gloom), size), _map(air + sky.flash * _LIGHTNING, size)


def _map(colours: NDArray[np.float64], size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(_COARSE, depth=32)
    pygame.surfarray.blit_array(image, colours.clip(0, 255).astype(np.uint8))
    return pygame.transform.smoothscale(image, size)


@lru_cache(maxsize=1)
def _shapes() -> tuple[NDArray[np.float64], ...]:
    """From 0 to 1 over the picture: its corners, shafts of light from the upper left, and the east."""
    x, y = np.linspace(-1, 1, _COARSE[0])[:, None], np.linspace(-1, 1, _COARSE[1])
    outward = np.clip((np.hypot(x, y) - 0.4) / 0.95, 0, 1) ** 1.4
    angle = np.arctan2(y + 2.6, 1.8 * x + 2.6)
    rays = np.clip(0.25 + 0.6 * np.sin(angle * 34) + 0.4 * np.sin(angle * 59 + 1), 0, 1)
    slanting = rays * np.clip(0.55 - 0.5 * y - 0.15 * x, 0, 1)
    eastward = np.clip(1 - np.hypot(x - 1.1, 0.6 * (y + 0.8)) / 2.1, 0, 1) ** 1.5
    return outward[..., None], slanting[..., None], eastward[..., None]
