"""The barriers that locks are set in, shut and opened. The river itself is part of the ground."""

import math
from collections.abc import Container, Iterator
from functools import lru_cache

import pygame

from game.pack.resources import Resources
from game.view.pictures import image_of
from game.view.soft_shapes import blit_centred, faded
from game.view.stage.camera import Camera, Spot, eased
from game.view.stage.light import Lamp
from game.view.stage.scenery import Cutout
from game.world.grid import Cell, Grid, PlacedGate

_IN_SIGHT = 6
"""How many tiles beyond the screen a barrier may be, and still show or shed light on it."""


class Barriers:
    """Draws each gate's barrier, and eases it open."""

    def __init__(
        self, resources: Resources, grid: Grid, opened: Container[int], *, arches: bool = True
    ) -> None:
        self._resources, self._gates = resources, grid.gates
        self._open = [float(index in opened) for index in range(len(grid.gates))]
        self._arches = {
            gate.post
            for gate in grid.gates
            if arches and gate.barrier == "door" and grid.tile(gate.post[0] - 1, gate.post[1]).solid
        }
        """An arch faces south, so only a door in a wall from west to east has one."""
        self._near: list[tuple[PlacedGate, float]] = []

    def update(self, opened: Container[int], camera: Camera, dt: float) -> None:
        self._open = [eased(now, index in opened, 4, dt) for index, now in enumerate(self._open)]
        sight = pygame.Rect((0, 0), camera.size).inflate((2 * _IN_SIGHT * camera.tile,) * 2)
        self._near = [
            (gate, gone)
            for gate, gone in zip(self._gates, self._open, strict=True)
            if sight.collidepoint(camera.pixel(*gate.post))
        ]

    def draw_ground(self, surface: pygame.Surface, camera: Camera, clock: float) -> None:
        for gate, gone in self._near:
            for name, (x, y), alpha in _lying(gate, gone, clock):
                if alpha > 0.04:
                    image = _faded(self._resources, name, camera.tile, round(alpha * 8))
                    blit_centred(surface, image, camera.pixel(x, y))

    def cutouts(self, camera: Camera, clock: float) -> list[Cutout]:
        cutouts = []
        for gate, gone in self._near:
            for name, (x, y), height in _standing(gate, gone, clock, gate.post in self._arches):
                if height > 0.06:
                    image = _squashed(self._resources, name, camera.tile, round(height * 16))
                    # Just behind the lock's own thing, which stands at 0.75.
                    cutouts.append((y - 0.2, image, image.get_rect(midbottom=camera.pixel(x, y)).topleft))
        return cutouts

    def lamps(self) -> list[Lamp]:
        lamps = []
        for gate, gone in self._near:
            if gate.barrier == "flame" and gone < 0.5:
                lamps.append(Lamp(_middle(gate), 8))
            elif gate.barrier == "dark" and gone > 0.5:
                lamps += [Lamp((x, y - 1), 4.5) for x, y in _flanks(gate)]
        return lamps

    def draw_dark(self, surface: pygame.Surface, camera: Camera, clock: float) -> None:
        """Draw barriers of darkness. This comes after the light, as no lamp lifts them."""
        for gate, gone in self._near:
            if gate.barrier != "dark" or gone > 0.95:
                continue
            for x, y in gate.cells:
                eighths = round((1 - gone) * (4 if (x, y) == gate.post else 8))
                murk = _faded(self._resources, "murk", camera.tile, eighths)
                blit_centred(surface, murk, camera.pixel(x + 0.5, y + 0.35))
            for x, y in gate.cells[1::2]:
                if gone < 0.2 and math.sin(clock * 0.9 + x * 2.3 + y * 4.1) > -0.6:
                    eyes = image_of(self._resources, "scenery/eyes", camera.tile)
                    blit_centred(surface, eyes, camera.pixel(x + 0.5, y + 0.2 + 0.3 * (x % 2)))


def _lying(gate: PlacedGate, gone: float, clock: float) -> Iterator[tuple[str, Spot, float]]:
    """Each flat picture, its middle, and how much it shows."""
    for x, y in gate.cells:
        if gate.barrier == "bridge" and (x, y) != gate.post:
            way = ".side" if _runs_east(gate) else ""
            yield f"span.broken{way}", (x + 0.5, y + 0.5), 1 - gone
            yield f"span{way}", (x + 0.5, y + 0.5), gone
        elif gate.barrier == "river":
            age = (clock * 0.5 + _phase((x, y))) % 1
            yield "rapids", (x + 0.35 + 0.3 * age, y + 0.55), math.sin(age * math.pi) * (1 - gone)
        elif gate.barrier == "flame":
            yield "scorch", (x + 0.5, y + 0.6), 1
        elif gate.barrier == "wall":
            yield "rubble", (x + 0.35 + 0.3 * _phase((x, y)), y + 0.6), gone
    if gate.barrier == "river":
        for east, south in _flanks(gate, 0.45):
            for step in (-0.55, 0, 0.55):
                dx, dy = (0, step) if _runs_east(gate) else (step, 0)
                yield "buoy", (east + dx, south + dy + 0.03 * math.sin(clock * 2 + step * 5)), gone


def _standing(gate: PlacedGate, gone: float, clock: float, arched: bool) -> Iterator[tuple[str, Spot, float]]:
    """Each upright picture, its foot, and its share of its full height."""
    for x, y in gate.cells:
        if gate.barrier == "wall":
            yield "wall.cracked", (x + 0.5, y + 0.92), 1 - gone
        elif gate.barrier == "flame":
            own = _phase((x, y))
            flicker = 0.9 + 0.13 * math.sin(clock * 6 + own * 40)
            yield "flame", (x + 0.4 + 0.2 * own, y + 0.9), flicker * (1 - gone)
    x, y = gate.post
    if arched:
        yield "arch", (x + 0.5, y + 0.94), 1
    elif gate.barrier == "dark":
        for spot in _flanks(gate):
            yield "post.lit" if gone > 0.5 else "post", spot, 1


def _phase(cell: Cell) -> float:
    return (cell[0] * 0.37 + cell[1] * 0.61) % 1


def _extent(gate: PlacedGate) -> tuple[int, int]:
    xs, ys = zip(*gate.cells, strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _runs_east(gate: PlacedGate) -> bool:
    width, height = _extent(gate)
    return width > height


def _middle(gate: PlacedGate) -> Spot:
    xs, ys = zip(*gate.cells, strict=True)
    return sum(xs) / len(xs) + 0.5, sum(ys) / len(ys) + 0.5


def _flanks(gate: PlacedGate, inset: float = 0) -> list[Spot]:
    """The two ends of the barrier."""
    (x, y), reach = _middle(gate), max(_extent(gate)) / 2 - inset
    return [(x + side, y) if _runs_east(gate) else (x, y + side) for side in (-reach, reach)]


@lru_cache(maxsize=64)
def _faded(resources: Resources, name: str, tile: int, eighths: int) -> pygame.Surface:
    return faded(image_of(resources, f"scenery/{name}", tile), eighths / 8)


@lru_cache(maxsize=64)
def _squashed(resources: Resources, name: str, tile: int, sixteenths: int) -> pygame.Surface:
    return pygame.transform.smoothscale_by(image_of(resources, f"scenery/{name}", tile), (1, sixteenths / 16))
