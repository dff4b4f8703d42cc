"""What drifts through the air and over the water. How much, and how fast, follows the mood and weather."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.pack.signs import Tile
from game.streams import stream
from game.view import soft
from game.view.pictures import COLOURS, mix
from game.view.stage.camera import Camera
from game.view.stage.land import CHUNK, Land
from game.view.stage.light import Mood
from game.world.grid import Cell

_CHANCE = stream(0, "weather")
_MOTES = tuple((_CHANCE.random(), _CHANCE.random(), _CHANCE.random()) for _ in range(150))
"""Each particle's place in a box that repeats across the world, and a number that makes it its own."""
_RAIN = mix("mist", "dusk", 0.25)


class Air(NamedTuple):
    """What the story's weather adds to the mood's, each from 0 to 1."""

    wind: float = 0
    rain: float = 0
    fog: float = 0


AIRS = {"clear": Air(), "wind": Air(wind=0.7), "rain": Air(rain=0.6), "fog": Air(fog=1), "storm": Air(1, 1)}


def draw_ripples(surface: pygame.Surface, camera: Camera, land: Land, clock: float) -> None:
    for x, y, own in (cell for chunk in camera.chunks() for cell in _open_water(land, chunk)):
        age = (clock * 0.2 + own * 7) % 1
        ripple = _ripple(camera.tile, round(math.sin(age * math.pi) * 8))
        soft.blit_centred(surface, ripple, camera.pixel(x + 0.35 + 0.3 * age, y - 0.2 + 0.6 * own))


@lru_cache(maxsize=128)
def _open_water(land: Land, chunk: Cell) -> list[tuple[int, int, float]]:
    """Every other cell of it, each with its own number."""
    xs, ys = (range(at * CHUNK, (at + 1) * CHUNK) for at in chunk)
    wet = [(x, y) for x in xs for y in ys if land.tile(x, y) is land.tile(x, y - 1) is Tile.WATER]
    return [(x, y, land.chance(x, y)) for x, y in wet if (x + y) % 2 == 0]


def draw_leaves(surface: pygame.Surface, camera: Camera, mood: Mood, air: Air, clock: float) -> None:
    for x, y, own, share in _drifting(
        camera, 26 * max(mood.arousal + 0.1, air.wind), clock * 1.7, clock * 0.45
    ):
        turn = round((clock * (2 + own * 3) + own * 9) / math.tau * 16) % 16
        leaf = _leaf(camera.tile, ("ember", "gold", "lime")[int(own * 3)], turn)
        surface.blit(soft.faded(leaf, share), (x, y + math.sin(clock * 2 + own * 40) * camera.tile * 0.25))


def draw_air(
    surface: pygame.Surface, camera: Camera, mood: Mood, air: Air, mist: float, clock: float
) -> None:
    """Mist, fireflies and rain, which the night does not darken."""
    tile = camera.tile
    thickness = round(min(1.0, mist + air.fog + max(0.0, -mood.arousal)) * 12)
    if thickness:
        bank = soft.glow((4 * thickness, 5 * thickness, 6 * thickness), tile * 10, tile * 2)
        for x, y, _, _ in _drifting(camera, 7 + 7 * air.fog, clock * 0.3, 0, margin=5):
            soft.blit_centred(surface, bank, (x, y), pygame.BLEND_RGB_ADD)
    for x, y, own, share in _drifting(camera, 18 + 30 * mood.valence, clock * 0.05, -clock * 0.06):
        level = round(8 * share * max(0.0, 0.4 + 0.6 * math.sin(clock * (0.8 + own) + own * 50)))
        if not level:
            continue
        at = (
            x + math.sin(clock * 0.7 + own * 30) * tile * 0.6,
            y + math.cos(clock * 0.9 + own * 70) * tile * 0.35,
        )
        soft.blit_centred(surface, _firefly(tile, level), at, pygame.BLEND_RGB_ADD)
    drops = max((-mood.valence - 0.25) * (220 + 130 * mood.arousal), 150 * air.rain)
    slant = 0.2 + 0.15 * mood.arousal + 0.3 * air.wind
    for x, y, own, _ in _drifting(camera, drops, clock * 2, clock * 10):
        length = tile * (0.2 + 0.2 * own)
        pygame.draw.aaline(surface, _RAIN, (x, y), (x + length * slant, y + length))


def _drifting(
    camera: Camera, count: float, east: float, south: float, margin: float = 1
) -> Iterator[tuple[float, float, float, float]]:
    """Pixels of particles blown so many tiles, their own numbers, and how far each has faded in."""
    pad = margin * camera.tile
    width, height = camera.size[0] + 2 * pad, camera.size[1] + 2 * camera.tile
    for index, (x, y, own) in enumerate(_MOTES[: max(0, math.ceil(count))]):
        pace = (0.7 + 0.6 * own) * camera.tile
        yield (
            (x * width + east * pace - camera.corner[0]) % width - pad,
            (y * height + south * pace - camera.corner[1]) % height - camera.tile,
            own,
            min(1.0, count - index),
        )


@lru_cache(maxsize=32)
def _firefly(tile: int, eighths: int) -> pygame.Surface:
    image = soft.glow((17 * eighths, 15 * eighths, 3 * eighths), tile // 2, tile // 2).copy()
    core = soft.glow((31 * eighths, 31 * eighths, 22 * eighths), tile // 5, tile // 5)
    soft.blit_centred(image, core, image.get_rect().center, pygame.BLEND_RGB_ADD)
    return image


@lru_cache(maxsize=96)
def _leaf(tile: int, colour: str, sixteenths: int) -> pygame.Surface:
    image = pygame.Surface((36, 36), pygame.SRCALPHA)
    image.fill((*soft.rgb(colour), 0))
    pygame.draw.polygon(image, COLOURS[colour], ((1, 18), (10, 10), (23, 10), (35, 18), (23, 25), (10, 25)))
    return pygame.transform.rotozoom(image, sixteenths * 22.5, tile / 190)


@lru_cache(maxsize=32)
def _ripple(tile: int, eighths: int) -> pygame.Surface:
    image = pygame.Surface((128, 32), pygame.SRCALPHA)
    image.fill((*soft.rgb("foam"), 0))
    for x in range(8, 120):
        y = 22 - 12 * abs(math.sin((x - 8) / 112 * math.tau + math.pi / 2)) ** 2
        pygame.draw.circle(
            image, (*soft.rgb("foam"), 13 * eighths), (x, y), 2 + 3 * math.sin(x / 128 * math.pi)
        )
    return pygame.transform.smoothscale(image, (tile * (8 + eighths) // 32, tile // 8))
