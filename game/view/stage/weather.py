"""What drifts through the air and over the water. How much, and how fast, follows the mood and weather."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.pack.theme import Effect
from game.pack.tiles import Tile
from game.streams import stream
from game.view.pictures import COLOURS, mix
from game.view.soft_shapes import blit_centred, faded, glow, haze, rgb, ring, star
from game.view.stage.camera import Camera, Spot
from game.view.stage.land import Land, spans
from game.world.grid import Cell

Felt = Mapping[Effect, float]
"""What the feeling puts in the air."""

_CHANCE = stream(0, "weather")
_MOTES = tuple((_CHANCE.random(), _CHANCE.random(), _CHANCE.random()) for _ in range(150))
"""Each particle's place in a box that repeats across the world, and a random number to vary it by."""
_FOG = (196, 204, 220)
_RAIN = (104, 114, 140)
_LIGHTNING_EVERY = 13
_RIPPLE_STEPS = 8


class Air(NamedTuple):
    """What the story's weather adds to the mood's, each from 0 to 1."""

    wind: float = 0
    rain: float = 0
    fog: float = 0


AIRS = {"clear": Air(), "wind": Air(wind=0.7), "rain": Air(rain=0.6), "fog": Air(fog=1), "storm": Air(1, 1)}


def draw_ripples(surface: pygame.Surface, camera: Camera, land: Land, clock: float) -> None:
    tile, (left, top) = camera.tile, camera.corner
    frames = []
    for step in range(_RIPPLE_STEPS):
        age = (clock * 0.2 + step / _RIPPLE_STEPS) % 1
        image = _ripple(tile, round(math.sin(age * math.pi) * 8))
        frames.append((image, round(0.3 * age * tile) - left - image.width // 2))
    ripples = [ripple for chunk in camera.chunks() for ripple in _open_water(land, chunk, tile)]
    surface.fblits([(frames[step][0], (x + frames[step][1], y - top)) for x, y, step in ripples])


@lru_cache(maxsize=128)
def _open_water(land: Land, chunk: Cell, tile: int) -> list[tuple[int, int, int]]:
    """A chunk's ripples, one in every other cell of open water: the world pixel and starting step of each."""
    xs, ys = spans(chunk)
    above = range(3 if land.theme.drop else 2)  # a bank's face covers the water below it
    wet = [(x, y) for x in xs for y in ys if all(land.tile(x, y - up) is Tile.WATER for up in above)]
    owned = [(x, y, land.chance(x, y)) for x, y in wet if (x + y) % 2 == 0]
    return [
        (round((x + 0.35) * tile), round((y - 0.3 + 0.6 * own) * tile), int(own * 97) % _RIPPLE_STEPS)
        for x, y, own in owned
    ]


def draw_leaves(surface: pygame.Surface, camera: Camera, felt: Felt, air: Air, clock: float) -> None:
    """Draw dead leaves on a gale. Call it before the night is drawn, which darkens them."""
    count = 30 * max(felt["leaves"], 0.6 * air.wind)
    for x, y, own, share in _drifting(camera, count, clock * 2.6, clock * 0.5):
        leaf = _leaf(camera.tile, ("ember", "tan", "lime")[int(own * 3)], _rotation(clock, own))
        surface.blit(faded(leaf, share), (x, y + math.sin(clock * 2 + own * 40) * camera.tile * 0.25))


def draw_air(
    surface: pygame.Surface, camera: Camera, felt: Felt, air: Air, mist: float, day: float, clock: float
) -> None:
    """Draw the weather that night does not darken. What good moods bring thins the story's rain."""
    foul = 1 - 0.7 * min(1.0, felt["petals"] + felt["fireflies"])
    _draw_mist(surface, camera, mist * foul + air.fog + 0.8 * felt["mist"], air.fog, clock)
    _draw_fireflies(surface, camera, 46 * felt["fireflies"] * (1 - day), clock)
    _draw_petals(surface, camera, 54 * felt["petals"] * (1 - air.wind), clock)
    _draw_gusts(surface, camera, 12 * felt["gusts"] + 4 * air.wind * foul, clock)
    _draw_specks(surface, camera, 140 * felt["snow"], "cream", (0.5 * clock, 1.4 * clock))
    _draw_specks(surface, camera, 90 * felt["dust"], "sand", (2.2 * clock, 0.1 * clock))
    wet = max(1.25 * felt["rain"] - 0.25, 0.7 * air.rain * foul)
    _draw_rain(surface, camera, wet, min(1.0, felt["gusts"] + 0.4 * air.wind * (1 - felt["mist"])), clock)


def draw_fog(surface: pygame.Surface, camera: Camera, middle: Spot, fog: float) -> None:
    """Hide all but what is near a spot. Call it before the night is drawn, so that lamps light it up."""
    if not (tenths := round(10 * fog)):
        return
    clearing, wall = _fog(camera.tile, tenths)
    box = clearing.get_rect(center=camera.pixel(*middle))
    surface.blit(clearing, box)
    across, down = (
        range(at % side - side, whole, side)
        for at, side, whole in zip(box.topleft, box.size, surface.size, strict=True)
    )
    surface.fblits([(wall, (x, y)) for x in across for y in down if (x, y) != box.topleft])


@lru_cache(maxsize=2)
def _fog(tile: int, tenths: int) -> tuple[pygame.Surface, pygame.Surface]:
    """Fog with a clearing in it, and as much again without."""
    size, thickest = (15 * tile, 12 * tile), 0.088 * tenths
    wall = pygame.Surface(size, pygame.SRCALPHA)
    wall.fill((*_FOG, int(255 * thickest)))
    return haze(_FOG, size, thickest), wall


def lightning(felt: Felt, air: Air, seconds: float) -> float:
    """From 0 to 1: one soft flash every so often, in fear or in a storm. It never flickers."""
    age = seconds % _LIGHTNING_EVERY - _LIGHTNING_EVERY / 2
    storm = max(2 * felt["lightning"] - 1, air.wind * air.rain * (1 - felt["petals"] - felt["fireflies"]))
    return storm * max(0.0, min(age / 0.12, 1 - (age - 0.12) / 0.7))


def _rotation(clock: float, own: float) -> int:
    return round((clock * (2 + own * 3) + own * 9) / math.tau * 16) % 16


def _draw_mist(surface: pygame.Surface, camera: Camera, mist: float, fog: float, clock: float) -> None:
    if thickness := round(min(1.0, mist) * 12):
        colour = 4 * thickness, 9 * thickness // 2, 5 * thickness
        bank = glow(colour, camera.tile * 10, camera.tile * 2)
        for x, y, _, _ in _drifting(camera, 7 + 7 * fog, clock * 0.3, 0, margin=5):
            blit_centred(surface, bank, (x, y), pygame.BLEND_RGB_ADD)


def _draw_fireflies(surface: pygame.Surface, camera: Camera, count: float, clock: float) -> None:
    tile, flies = camera.tile, []
    for x, y, own, share in _drifting(camera, count, clock * 0.05, -clock * 0.06):
        if level := round(8 * share * (0.55 + 0.45 * math.sin(clock * (0.8 + own) + own * 50))):
            x += math.sin(clock * 0.7 + own * 30) * tile * 0.6
            flies.append((_firefly(tile, level), (x, y + math.cos(clock * 0.9 + own * 70) * tile * 0.35)))
    surface.fblits(flies, pygame.BLEND_RGB_ADD)


def _draw_petals(surface: pygame.Surface, camera: Camera, count: float, clock: float) -> None:
    """Blossom whirled upward, with sparks among it."""
    tile, petals = camera.tile, []
    for x, y, own, share in _drifting(camera, count, clock * 0.7, -clock * 0.45):
        swirl = clock * (0.9 + own) + own * 40
        if own < 0.3:
            image = star(rgb("cream"), round(tile * (0.22 + 0.14 * math.sin(2 * swirl))))
        else:
            image = _petal(tile, ("rose", "gold", "rose", "cream")[int(own * 97) % 4], _rotation(clock, own))
        x += math.cos(swirl) * tile * 0.5 - image.width / 2
        petals.append((faded(image, share), (x, y + math.sin(swirl) * tile * 0.4 - image.height / 2)))
    surface.fblits(petals)


def _draw_specks(surface: pygame.Surface, camera: Camera, count: float, colour: str, blown: Spot) -> None:
    for x, y, own, _ in _drifting(camera, count, *blown):
        sway = 0.3 * camera.tile * math.sin(blown[1] + own * 40)
        pygame.draw.aacircle(surface, COLOURS[colour], (x + sway, y), camera.tile * (0.02 + 0.035 * own))


def _draw_gusts(surface: pygame.Surface, camera: Camera, count: float, clock: float) -> None:
    for x, y, own, share in _drifting(camera, count, clock * 6, clock * 0.9, margin=4):
        if level := round(6 * share * max(0.0, math.sin(clock * 1.3 + own * 60))):
            surface.blit(_gust(camera.tile, level), (x, y), None, pygame.BLEND_RGB_ADD)


def _draw_rain(surface: pygame.Surface, camera: Camera, wet: float, driven: float, clock: float) -> None:
    """Draw rain, which falls straight and splashes, or is `driven` aslant by the wind."""
    tile, eighths = camera.tile, round(8 * driven)
    near, far = _drop(tile, eighths), _drop(tile * 2 // 3, eighths)
    # Each drop slides along its own slant, so a change of wind does not sweep the whole shower sideways.
    lean, middle = _slant(eighths), camera.size[1] / 2
    drops = [
        (near if own > 0.5 else far, ((x + lean * (y - middle)) % (camera.size[0] + tile) - tile, y))
        for x, y, own, _ in _drifting(camera, len(_MOTES) * min(1.0, wet), 0, clock * 10, margin=0.5)
    ]
    surface.fblits(drops, pygame.BLEND_RGB_ADD)
    for x, y, own, _ in _drifting(camera, 30 * wet * (1 - driven), 0, 0):
        count, age = divmod(clock * 1.1 + own * 9, 1)
        at = (x + count * 5.3 * tile) % camera.size[0], y
        blit_centred(surface, _splash(tile, int(age * 8)), at)


def _drifting(
    camera: Camera, count: float, east: float, south: float, margin: float = 1
) -> Iterator[tuple[float, float, float, float]]:
    """Each particle's x, y, random number and opacity, once blown so many tiles east and south."""
    tile, (left, top) = camera.tile, camera.corner
    pad = margin * tile
    width, height = camera.size[0] + 2 * pad, camera.size[1] + 2 * tile
    for index, (x, y, own) in enumerate(_MOTES[: max(0, math.ceil(count))]):
        pace = (0.7 + 0.6 * own) * tile
        yield (
            (x * width + east * pace - left) % width - pad,
            (y * height + south * pace - top) % height - tile,
            own,
            1 if index + 1 < count else count - index,
        )


def _slant(eighths: int) -> float:
    return 0.05 + 0.11 * eighths


@lru_cache(maxsize=32)
def _drop(tile: int, eighths: int) -> pygame.Surface:
    """A streak that brightens towards its foot."""
    height = 2 * (tile * 5 // 8)
    lean = _slant(eighths)
    image = pygame.Surface((2 * math.ceil(lean * height / 2) + 6, height), depth=32)
    for y in range(height):
        image.fill(pygame.Color("black").lerp(_RAIN, y / height), (1 + lean * y, y, max(2, tile // 18), 1))
    return pygame.transform.smoothscale_by(image, 0.5)


@lru_cache(maxsize=16)
def _splash(tile: int, eighths: int) -> pygame.Surface:
    return faded(ring(rgb("mist"), tile * (3 + eighths) // 20 + 2), 0.8 - eighths / 10)


@lru_cache(maxsize=12)
def _gust(tile: int, sixths: int) -> pygame.Surface:
    image = pygame.Surface((400, 70), depth=32)
    for x in range(400):
        swell = math.sin(x / 400 * math.pi)
        colour = [round(channel * sixths * swell) for channel in (15, 12, 17)]
        pygame.draw.circle(image, colour, (x, 12 + 0.12 * x + 8 * math.sin(x / 55)), 1 + 2 * swell)
    return pygame.transform.smoothscale(image, (tile * 7 // 2, tile * 5 // 8))


@lru_cache(maxsize=96)
def _petal(tile: int, colour: str, sixteenths: int) -> pygame.Surface:
    image = pygame.Surface((40, 40), pygame.SRCALPHA)
    image.fill((*rgb(colour), 0))
    across = 15 + 7 * math.cos(sixteenths / 8 * math.tau)  # it tumbles as it turns
    pygame.draw.ellipse(image, COLOURS[colour], (3, 20 - across / 2, 34, across))
    pygame.draw.ellipse(image, mix(colour, "cream", 0.55), (5, 20 - across / 4, 16, across / 2))
    return pygame.transform.rotozoom(image, sixteenths * 22.5, tile / 150)


@lru_cache(maxsize=32)
def _firefly(tile: int, eighths: int) -> pygame.Surface:
    image = glow((16 * eighths, 17 * eighths, 4 * eighths), tile * 5 // 8, tile * 5 // 8).copy()
    core = glow((31 * eighths, 31 * eighths, 22 * eighths), tile // 5, tile // 5)
    blit_centred(image, core, image.get_rect().center, pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=96)
def _leaf(tile: int, colour: str, sixteenths: int) -> pygame.Surface:
    image = pygame.Surface((36, 36), pygame.SRCALPHA)
    image.fill((*rgb(colour), 0))
    pygame.draw.polygon(image, COLOURS[colour], ((1, 18), (10, 10), (23, 10), (35, 18), (23, 25), (10, 25)))
    return pygame.transform.rotozoom(image, sixteenths * 22.5, tile / 190)


@lru_cache(maxsize=32)
def _ripple(tile: int, eighths: int) -> pygame.Surface:
    image = pygame.Surface((128, 32), pygame.SRCALPHA)
    image.fill((*rgb("foam"), 0))
    for x in range(8, 120):
        y = 22 - 12 * abs(math.sin((x - 8) / 112 * math.tau + math.pi / 2)) ** 2
        pygame.draw.circle(image, (*rgb("foam"), 13 * eighths), (x, y), 2 + 3 * math.sin(x / 128 * math.pi))
    return pygame.transform.smoothscale(image, (tile * (8 + eighths) // 32, tile // 8))
