"""Painting the ground, a chunk at a time as it comes into view.

Each kind of ground is a blurred mask of its tiles plus noise. A ramp of colours turns that field into a layer
with a crisp, wandering edge at one half, so that no grid shows.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pygame

from game.pack.tiles import Tile
from game.puzzle.jobs import Job, Work
from game.view.stage import floors
from game.view.stage.camera import Camera
from game.view.stage.land import CHUNK, Field, Land, smoothed
from game.view.stage.ramps import Brush
from game.view.stage.scenery import Scenery
from game.world.grid import Cell

_ROUNDING = 0.4
_BANK = 0.17
_SEA_CLIFF = 1.4
_FACE = 0.85
"""The height of a cliff, in tiles."""
_WAVE_STEPS = 40
_WAVE_SECONDS = 2.6
_SPARE_CHUNKS = 40
_NEAR, _PANNED = 2.5, 6  # tiles beyond the screen
_COATS_PER_FRAME = 3
"""A chunk takes from six to twelve coats, of a millisecond or two each."""


@dataclass(slots=True)
class _Chunk:
    image: pygame.Surface
    surf: pygame.Surface | None
    """The shallows, each pixel a palette index for its depth. Waves are changes of the palette."""
    waves: Callable[[int], list[pygame.Color]]
    wave: int = -1
    """The step of the waves that is painted on the image."""


class Ground:
    """Paints chunks of ground ahead of the camera, caches them, and animates their waves."""

    def __init__(self, land: Land, scenery: Scenery, tile: int) -> None:
        self._land, self._scenery, self._tile = land, scenery, tile
        self._chunks: dict[Cell, _Chunk] = {}
        self._begun: dict[Cell, Job[_Chunk]] = {}
        self._stale: set[Cell] = set()
        self._painted_for: object = None
        """A view, to the tile, around which nothing is left to paint."""

    def draw(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        for at in camera.chunks():
            chunk = self._chunks.get(at) or self._finish(at)
            # Chunks take their steps at slightly different moments, which spreads the work over frames.
            wave = int(seconds * _WAVE_STEPS / _WAVE_SECONDS + (at[0] + 2 * at[1]) % 4 / 4) % _WAVE_STEPS
            if chunk.surf and chunk.wave != wave:
                chunk.wave = wave
                chunk.surf.set_palette(chunk.waves(wave))
                chunk.image.blit(chunk.surf, chunk.surf.get_offset())
            surface.blit(chunk.image, camera.pixel(at[0] * CHUNK, at[1] * CHUNK))
        self._look_ahead(camera)

    def preparing(self, camera: Camera) -> Work[None]:
        for at in camera.chunks():
            while at not in self._chunks and not self._job(at).advance(1):
                yield 1
            if at not in self._chunks:
                self._finish(at)

    def forget(self, stale: Callable[[Cell], bool]) -> None:
        """Mark chunks for repainting. They are shown as they are until that is done."""
        self._stale.update(filter(stale, self._chunks))
        self._begun = {at: job for at, job in self._begun.items() if not stale(at)}

    def _look_ahead(self, camera: Camera) -> None:
        """Paint a little of what is just out of view, so that walking never needs a chunk in one frame."""
        view = camera.corner[0] // self._tile, camera.corner[1] // self._tile, camera.size
        if view == self._painted_for and not self._stale:
            return
        near = camera.chunks(_NEAR)
        if wanted := [at for at in near if at not in self._chunks or at in self._stale]:
            nearest = camera.chunks(1)
            at = min(wanted, key=lambda at: (at not in nearest, at not in self._begun))
            if self._job(at).advance(_COATS_PER_FRAME):
                self._finish(at)
        elif (further := self._further(camera)) is None:
            self._painted_for = view
        elif self._job(further).advance(1):
            self._finish(further)
        if len(self._chunks) > len(near) + _SPARE_CHUNKS:
            self._chunks = {at: self._chunks[at] for at in near if at in self._chunks}
            self._begun, self._stale = {}, self._stale.intersection(near)

    def _further(self, camera: Camera) -> Cell | None:
        """A chunk that a scene may pan to, for as long as there is room to keep it."""
        if len(self._chunks) >= len(camera.chunks(_NEAR)) + _SPARE_CHUNKS:
            return None
        return next((at for at in camera.chunks(_PANNED) if at not in self._chunks), None)

    def _job(self, at: Cell) -> Job[_Chunk]:
        if at not in self._begun:
            self._begun[at] = Job(self._paint(at))
        return self._begun[at]

    def _finish(self, at: Cell) -> _Chunk:
        self._chunks[at] = self._job(at).outcome()
        del self._begun[at]
        self._stale.discard(at)
        return self._chunks[at]

    def _paint(self, at: Cell) -> Work[_Chunk]:
        land, tile = self._land, self._tile
        window = land.window(at)
        above = [[land.tile(*cell) for cell in column] for column in window]
        under = [[land.floor(*cell) for cell in column] for column in window]
        image = pygame.Surface((CHUNK * tile,) * 2)
        fine = land.noise(at, tile, 5) * 0.12
        broad = land.noise(at, tile, 1)
        wobble = land.noise(at, tile, 2) * 0.25 + broad * 0.35 + fine
        yield 2
        brush = Brush(image, land, at, tile, wobble)
        brush.lay("grass", 0.5 + broad * 0.6 + fine * 0.5)
        yield 1 if brush.mixture is None else 2
        water, paving = _mask(under, Tile.WATER), _mask(under, Tile.PAVING)
        for layer, cells, blur in (
            ("shade", _mask(above, Tile.TREE) + _mask(above, Tile.THICKET, Tile.ROCK, Tile.WALL) * 0.7, 0.8),
            ("sand", _run_under(_mask(under, Tile.SAND), water), 0.5),
            ("path", _run_under(_mask(under, Tile.PATH), paving + _mask(above, Tile.PLANKS)), 0.4),
            ("joints", paving, 0.4),
        ):
            if cells.any():
                brush.lay(layer, smoothed(cells, tile, blur) + wobble)
                yield 1
        if paving.any():
            floors.pave(image, land, at, tile)
        depth = self._paint_water(brush, at, water) if water.any() else None
        yield 0 if depth is None else 3
        if (cliffs := _mask(above, Tile.CLIFF)).any():
            rock = self._paint_cliffs(brush, at, cliffs, wobble)
            depth = None if depth is None else depth * (rock < 0.3)
            yield 3
        planks = floors.planks(land, at, tile)
        if planks:
            image.blit(planks, (0, 0))
        self._scenery.settle(image, at)
        if depth is not None and brush.mixture is not None:
            # A palette has room for the waves of one mixture only.
            depth = depth * (brush.mixture == brush.commonest_mixture())
        return _Chunk(image, None if depth is None else _surf(depth, planks), brush.waves(_WAVE_STEPS))

    def _paint_cliffs(self, brush: Brush, at: Cell, cliffs: Field, wobble: Field) -> Field:
        """Paint cliffs, and return their outline's field. The top is the outline, moved up."""
        land, tile = self._land, self._tile
        foot = smoothed(cliffs, tile, _ROUNDING) + wobble * 0.7
        lifted = smoothed(cliffs, tile, _ROUNDING, -_FACE) + land.noise(at, tile, 2, -_FACE) * 0.3
        brush.lay("foot", foot)
        rock = np.maximum(0.45 + land.streaks(at, tile) + lifted * 0.35, 0.1)
        brush.lay("face", np.clip((foot - 0.45) * 40, 0, rock))
        brush.lay("top", np.minimum(foot, lifted + 0.08))
        return foot

    def _paint_water(self, brush: Brush, at: Cell, water: Field) -> Field:
        """Paint banks and water, and return the depth: a quarter at the shore, and 1 far out."""
        land, tile = self._land, self._tile
        high = min(theme.drop for theme in land.themes)  # one height, or chunks would not meet
        hollow, lowered = (
            smoothed(water, tile, _ROUNDING, drop) + land.noise(at, tile, 1, drop) * 0.5
            for drop in (0, _BANK + high * _SEA_CLIFF)
        )
        brush.lay("bank", hollow + 0.03)
        if high:
            rock = np.maximum(0.56 + land.streaks(at, tile) - lowered * 0.5, 0.1)
            brush.lay("face", np.clip((hollow - 0.56) * 40, 0, rock))
        # Seen from the south, the far bank shows its face: the water is the hollow, moved down.
        # A high near bank hides its own shallows.
        shore = np.minimum(hollow + (hollow - 0.5) * 12 * high, lowered)
        offshore = smoothed(water, tile, 0.9, high * _SEA_CLIFF) * np.clip(shore * 2 - 1, 0, 1)
        depth: Field = shore * 0.5 + offshore * 0.5
        brush.lay("water", depth)
        return depth


def _mask(tiles: list[list[Tile]], *kinds: Tile) -> Field:
    return np.array([[kind in kinds for kind in column] for column in tiles], np.float32)


def _run_under(ground: Field, other: Field) -> Field:
    """Carry a ground one tile on under another, or a strip of grass would show between them."""
    beside = np.lib.stride_tricks.sliding_window_view(np.pad(ground, 1), (3, 3)).max(axis=(2, 3))
    carried: Field = np.maximum(ground, other * beside)
    return carried


def _surf(depth: Field, planks: pygame.Surface | None) -> pygame.Surface | None:
    shallows = (depth > 0.28) & (depth < 0.75)
    if planks:
        shallows &= pygame.surfarray.pixels_alpha(planks) == 0
    if not shallows.any():
        return None
    surf = pygame.Surface(depth.shape, depth=8)
    pygame.surfarray.blit_array(surf, (depth * 256 * shallows).astype(np.uint8))
    surf.set_colorkey(0)
    xs, ys = (np.flatnonzero(shallows.any(axis)).tolist() for axis in (1, 0))
    return surf.subsurface(xs[0], ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])
