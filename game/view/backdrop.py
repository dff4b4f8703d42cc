"""The picture behind the title and the ending, made of the layers that the pack's theme lists."""

import math
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.affect.plane import UNIT
from game.pack.resources import Resources
from game.pack.terms import PLAYER
from game.pack.theme import BACKDROP_SIZE, BackdropLayer, Scene, default_theme
from game.puzzle.jobs import Job, Work
from game.sim.state import RunState
from game.streams import stream
from game.view import soft_shapes
from game.view.palette import NIGHT, themed
from game.view.pictures import find_picture
from game.view.player_sprite import States, player_image
from game.view.sprites import Sprites

_WIDTH, _HEIGHT = BACKDROP_SIZE
_BLEAK = -UNIT // 5
_MOST_COMPANIONS = 2
_WHOLE = {"title": ["title"], "glad": ["glad", "ending", "title"], "bleak": ["bleak", "ending", "title"]}
"""The pictures that cover the window, each with those of the pack's own that will do for it."""


def draw_backdrop(
    surface: pygame.Surface, sprites: Sprites, seconds: float, ended: RunState | None = None
) -> None:
    """Cover the surface, keeping the right of the picture in view. `ended` is a run that has finished."""
    Job(drawing_backdrop(surface, sprites, seconds, ended)).outcome()


def drawing_backdrop(
    surface: pygame.Surface, sprites: Sprites, seconds: float, ended: RunState | None = None
) -> Work[None]:
    """The same, a layer at a time."""
    scale = max(surface.width / _WIDTH, surface.height / _HEIGHT)
    left, top = (
        (surface.width - _WIDTH * scale) * 0.8,
        max((surface.height - _HEIGHT * scale) / 2, -70 * scale),
    )
    scene: Scene = "title" if ended is None else "bleak" if ended.affect.valence < _BLEAK else "glad"
    surface.fill(themed(NIGHT))
    states = (*ended.situation.things[PLAYER].props.items(), (ended.area.id, True)) if ended else ()
    layers = sprites.resources.theme.backdrop
    if layers == default_theme().backdrop and sprites.resources.own("backdrop", "title"):
        layers = tuple(it for it in layers if it.picture in _WHOLE)  # the rest belongs to the plain pictures
    for layer in (each for each in layers if scene in each.when):
        yield 1
        x, y = left + layer.at[0] * scale, top + layer.at[1] * scale
        if layer.picture in ("player", "companions"):
            for index, image in enumerate(_figures(sprites, layer.picture, layer.size * scale, ended)):
                feet = x + index * layer.size * scale, y
                soft_shapes.blit_centred(surface, soft_shapes.shadow(image.width), (feet[0] + 6, y - 4))
                surface.blit(image, image.get_rect(midbottom=feet))
            continue
        name = _named(sprites.resources, layer.picture, states)
        for x, y, size, phase in _copies(layer):
            covers = layer.picture in _WHOLE and layer.size == _WIDTH
            if still := _image(sprites.resources, name, math.ceil(size * scale) + 2, layer.light, covers):
                image, x, y = _moved(layer, still, x, y, seconds * layer.speed, phase)
                blend = pygame.BLEND_RGB_ADD if layer.light else 0
                soft_shapes.blit_centred(surface, image, (left + x * scale, top + y * scale), blend)


def _figures(sprites: Sprites, who: str, tile: float, ended: RunState | None) -> Iterator[pygame.Surface]:
    if who == "player":
        props = ended.situation.things[PLAYER].props if ended else {}
        yield player_image(sprites.resources, "left", tile, None, tuple(props.items()))
    elif ended:
        followers = [thing for thing in ended.situation.things.values() if thing.follows]
        yield from (sprites.sprite(thing, tile).mirrored for thing in followers[:_MOST_COMPANIONS])


@lru_cache(maxsize=64)
def _copies(layer: BackdropLayer) -> list[tuple[float, float, float, float]]:
    """The middle, size and phase of each copy. Several are scattered, and differ in size."""
    chance, ((x, y), (width, height)) = stream(0, "backdrop", repr(layer.at)), (layer.at, layer.spread)
    sizes = (0.5, 0.5, 0.75, 1) if layer.copies > 1 else (1,)
    return [
        (
            x + width * (chance.random() - 0.5),
            y + height * (chance.random() - 0.5),
            layer.size * chance.choice(sizes),
            chance.random(),
        )
        for _ in range(layer.copies)
    ]


def _moved(
    layer: BackdropLayer, image: pygame.Surface, x: float, y: float, time: float, phase: float
) -> tuple[pygame.Surface, float, float]:
    """One copy's picture and middle, after `time` seconds at a speed of 1."""
    edge, wave = layer.size / 2, math.sin(time * (0.7 + 0.6 * phase) + phase * 40)
    match layer.motion:
        case "drift":
            return image, (x + edge + time) % (_WIDTH + 2 * edge) - edge, y
        case "fall":
            return image, x, (y + edge + time * (0.7 + 0.6 * phase)) % (_HEIGHT + 2 * edge) - edge
        case "bob":
            return pygame.transform.rotozoom(image, 3 * wave, 1), x, y + 2 * math.cos(time + phase * 9)
        case "twinkle":
            return pygame.transform.smoothscale_by(image, 0.7 + 0.3 * wave), x + 2 * wave, y
        case "sweep":
            return pygame.transform.scale_by(image, (0.2 + 0.8 * abs(math.cos(time)) ** 0.6, 1)), x, y
    return image, x, y


@lru_cache(maxsize=128)
def _named(resources: Resources, name: str, states: States) -> str:
    found = (resources.in_state("backdrop", [each], dict(states)) for each in _WHOLE.get(name, [name]))
    return next((path.stem for path in found if path and resources.is_own(path)), name)


@lru_cache(maxsize=48)
def _image(
    resources: Resources, name: str, pixels: float, light: bool, covers: bool
) -> pygame.Surface | None:
    """None if there is no such picture, which `check` reports."""
    picture = find_picture(resources, f"backdrop/{name}")
    if picture and covers:
        width, height = picture.size
        pixels *= max(width, height) * max(1 / width, _HEIGHT / _WIDTH / height)
    image = picture.fitted(pixels) if picture else None
    return image.premul_alpha() if image and light else image
