"""The barriers that locks are set in, shut and opened. Rivers and cliffs are part of the ground."""

import math
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.pack.resources import Resources
from game.pack.tiles import Tile
from game.view.pictures import image_of
from game.view.soft_shapes import blit_centred, faded
from game.view.stage.bands import Bands, eyes_at, flame_at, phase
from game.view.stage.camera import Camera, Spot, eased
from game.view.stage.land import spanned
from game.view.stage.light import Lamp
from game.view.stage.scenery import Cutout
from game.world.grid import Cell, Grid, PlacedGate

_IN_SIGHT = 6
"""How many tiles beyond the screen a barrier may be, and still show or shed light on it."""

_POSTS_IN = 0.35
"""How far inside a way through darkness its lamps stand, clear of the murk."""


class _Shown(NamedTuple):
    gate: PlacedGate
    gone: float
    """From 0 to 1 as it opens."""
    eastward: bool
    """Whether the barrier runs from west to east, and so is crossed from north to south."""


class Barriers:
    """Draws each gate's barrier and eases it open, and draws the flame and darkness that run on from it."""

    def __init__(
        self, resources: Resources, grid: Grid, opened: Container[int], *, arches: bool = True
    ) -> None:
        self._resources, self._arches = resources, arches
        self._gates: list[_Shown] = []
        self._near: list[_Shown] = []
        self.lay(grid.gates, opened, grid.tile, {})

    def lay(
        self,
        gates: Sequence[PlacedGate],
        opened: Container[int],
        tile: Callable[[int, int], Tile],
        bands: Mapping[Cell, str],
    ) -> None:
        """Draw these from now on. A gate that was here before goes on opening."""
        was = {it.gate: it.gone for it in self._gates}
        self._gates = [
            _Shown(gate, was.get(gate, index in opened), _runs_east(gate, tile))
            for index, gate in enumerate(gates)
        ]
        self._bands = Bands(bands)

    def update(self, opened: Container[int], camera: Camera, dt: float) -> None:
        self._gates = [
            it._replace(gone=eased(it.gone, index in opened, 4, dt)) for index, it in enumerate(self._gates)
        ]
        sight = pygame.Rect((0, 0), camera.size).inflate((2 * _IN_SIGHT * camera.tile,) * 2)
        self._near = [it for it in self._gates if sight.collidepoint(camera.pixel(*it.gate.post))]
        self._bands.update(camera)

    def draw_ground(self, surface: pygame.Surface, camera: Camera, clock: float) -> None:
        for shown in self._near:
            for name, (x, y), alpha in _lying(shown, clock):
                if alpha > 0.04:
                    image = _faded(self._resources, name, camera.tile, round(alpha * 8))
                    blit_centred(surface, image, camera.pixel(x, y))

    def cutouts(self, camera: Camera, clock: float) -> list[Cutout]:
        pictures = [it for shown in self._near for it in _standing(shown, clock, self._arches)]
        pictures += [("flame", *flame_at(cell, clock)) for cell in self._bands.near["flame"]]
        cutouts = []
        for name, (x, y), height in pictures:
            if height > 0.06:
                image = _squashed(self._resources, name, camera.tile, round(height * 16))
                # Just behind the lock's own thing, which stands at 0.75.
                cutouts.append((y - 0.2, image, image.get_rect(midbottom=camera.pixel(x, y)).topleft))
        return cutouts

    def lamps(self) -> list[Lamp]:
        lamps = self._bands.lamps()
        for gate, gone, eastward in self._near:
            if gate.barrier == "flame" and gone < 0.5:
                lamps.append(Lamp(_middle(gate), 8))
            elif gate.barrier == "dark" and gone > 0.5:
                lamps += [Lamp((x, y - 1), 4.5) for x, y in _flanks(gate, eastward, _POSTS_IN)]
        return lamps

    def draw_dark(self, surface: pygame.Surface, camera: Camera, clock: float) -> None:
        """Draw barriers of darkness. This comes after the light, as no lamp lifts them."""
        murks, watching = dict.fromkeys(self._bands.near["dark"], 7), self._bands.watching()
        for gate, gone, _ in self._near:
            if gate.barrier == "dark":
                murks |= {cell: round((1 - gone) * (3 if cell == gate.post else 6)) for cell in gate.cells}
                watching += gate.cells[1::2] if gone < 0.2 else ()
        for (x, y), eighths in murks.items():
            if eighths:
                murk = _faded(self._resources, "murk", camera.tile, eighths)
                blit_centred(surface, murk, camera.pixel(x + 0.5, y + 0.35))
        for cell in watching:
            if spot := eyes_at(cell, clock):
                eyes = image_of(self._resources, "scenery/eyes", camera.tile)
                blit_centred(surface, eyes, camera.pixel(*spot))


def _lying(shown: _Shown, clock: float) -> Iterator[tuple[str, Spot, float]]:
    """Each flat picture, its middle, and how much it shows."""
    gate, gone, eastward = shown
    way = "" if eastward else ".side"
    for spot in _spans(gate, eastward) if gate.barrier == "bridge" else ():
        yield f"span.broken{way}", spot, 1 - gone
        yield f"span{way}", spot, gone
    for x, y in sorted(gate.cells):
        if gate.barrier == "river":
            for lag in (0, 0.5):
                age = (clock * 0.5 + phase((x, y)) + lag) % 1
                spot = x + 0.35 + 0.3 * age, y + 0.45 + 0.4 * lag
                yield "rapids", spot, math.sin(age * math.pi) * (1 - gone)
        elif gate.barrier == "flame":
            yield "scorch", (x + 0.5, y + 0.6), 1
        elif gate.barrier == "wall":
            yield "rubble", (x + 0.35 + 0.3 * phase((x, y)), y + 0.6), gone
        elif gate.barrier == "cliff":
            yield "rock_face", (x + 0.5, y + 0.3), 1
    for x, y in gate.cells if gate.barrier == "cliff" else ():
        if (x == gate.post[0]) if eastward else (y == gate.post[1]):
            yield f"rope_ladder{way}", (x + 0.5, y + 0.4), gone
    if gate.barrier == "river":
        for east, south in _flanks(gate, eastward, 0.45):
            for step in (-0.55, 0, 0.55):
                dx, dy = (0, step) if eastward else (step, 0)
                yield "buoy", (east + dx, south + dy + 0.03 * math.sin(clock * 2 + step * 5)), gone


def _spans(bridge: PlacedGate, eastward: bool) -> list[Spot]:
    """A bridge of one cell reaches onto both banks, or its thing would hide it."""
    if len(bridge.cells) == 1:
        return _flanks(bridge, not eastward)
    return [(x + 0.5, y + 0.5) for x, y in spanned(bridge)]


def _standing(shown: _Shown, clock: float, arches: bool) -> Iterator[tuple[str, Spot, float]]:
    """Each upright picture, its foot, and its share of its full height."""
    gate, gone, eastward = shown
    for x, y in gate.cells:
        if gate.barrier == "wall":
            yield "wall.cracked", (x + 0.5, y + 0.92), 1 - gone
        elif gate.barrier == "flame":
            foot, height = flame_at((x, y), clock)
            yield "flame", foot, height * (1 - gone)
    x, y = gate.post
    if gate.barrier == "door" and arches and eastward:  # an arch faces south
        yield "arch", (x + 0.5, y + 0.94), 1
    elif gate.barrier == "dark":
        for spot in _flanks(gate, eastward, _POSTS_IN):
            yield "post.lit" if gone > 0.5 else "post", spot, 1


def _extent(gate: PlacedGate) -> tuple[int, int]:
    xs, ys = zip(*gate.cells, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _runs_east(gate: PlacedGate, tile: Callable[[int, int], Tile]) -> bool:
    """A gate is long in the way that its barrier runs, but a bridge is long in the way that it is crossed."""
    width, height = _extent(gate)
    if gate.barrier == "door" or width == height == 1:
        return tile(gate.post[0] - 1, gate.post[1]).solid
    return (width > height) != (gate.barrier == "bridge")


def _middle(gate: PlacedGate) -> Spot:
    xs, ys = zip(*gate.cells, strict=True)
    return sum(xs) / len(xs) + 0.5, sum(ys) / len(ys) + 0.5


def _flanks(gate: PlacedGate, eastward: bool, inset: float = 0) -> list[Spot]:
    """The two ends of the barrier."""
    (x, y), reach = _middle(gate), max(_extent(gate)) / 2 - inset
    return [(x + side, y) if eastward else (x, y + side) for side in (-reach, reach)]


@lru_cache(maxsize=64)
def _faded(resources: Resources, name: str, tile: int, eighths: int) -> pygame.Surface:
    return faded(image_of(resources, f"scenery/{name}", tile), eighths / 8)


@lru_cache(maxsize=64)
def _squashed(resources: Resources, name: str, tile: int, sixteenths: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(image_of(resources, f"scenery/{name}", tile), (1, sixteenths / 16))
