"""The last passes: landmarks, ponds, plants, and places for things to stand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from game.pack.biomes import GROWTH, Landmark, landmarks
from game.pack.tiles import Tile
from game.world.grid import Cell, apart, around, flood
from game.world.land.buffer import LandBuffer
from game.world.land.noise import FULL, Mask, cells_of, grown

_SIGNS = {tile.value for tile in Tile}
_IN_WATER = "O"
_SITES = ((0, -2), (-4, -2), (4, -2), (-5, 1), (5, 1), (0, 5), (-4, 4), (4, 4))
"""Where the middle of a landmark's last row may be, from a clearing's. North hides least, so it is first."""
_SPAWNS = 6


def raise_landmarks(canvas: LandBuffer, hubs: Sequence[Cell], room: Mask) -> None:
    """One of its biome's beside each hub, while their limits last."""
    used: Counter[str] = Counter()
    for x, y in hubs:
        limits = canvas.biomes[canvas.biome[y, x]].landmarks
        if not (names := [name for name, most in limits.items() if used[name] < most]):
            continue
        name = canvas.rng.choice([name for name in names if not used[name]] or names)
        free = room & ~canvas.fixed & ~canvas.clear & ~canvas.where(Tile.WATER, Tile.CLIFF)
        sites = [*canvas.rng.sample(_SITES[:3], 3), *_SITES[3:]]
        used[name] += any(_stamp(canvas, landmarks()[name], (x + dx, y + dy), free) for dx, dy in sites)


def _stamp(canvas: LandBuffer, landmark: Landmark, foot: Cell, free: Mask) -> bool:
    left, top = foot[0] - len(landmark.rows[0]) // 2, foot[1] - len(landmark.rows) + 1
    signs = {
        (left + x, top + y): sign
        for y, row in enumerate(landmark.rows)
        for x, sign in enumerate(row)
        if sign != " "
    }
    height, width = free.shape
    if not all(0 <= x < width and 0 <= y < height and free[y, x] for x, y in signs):
        return False
    for (x, y), sign in signs.items():
        canvas.tiles[y, x] = (
            sign if sign in _SIGNS else (Tile.WATER if sign == _IN_WATER else Tile.ROCK).value
        )
        if sign in landmark.pictures:
            canvas.landmarks.append((landmark.pictures[sign], (x, y)))
    drawn = canvas.mask(signs)
    canvas.fixed |= drawn
    canvas.clear |= grown(drawn)
    return True


def dig_ponds(canvas: LandBuffer, room: Mask) -> None:
    wet = room & ~canvas.clear & (canvas.noise(4) < canvas.amount(lambda biome: biome.ponds) // 2)
    # Only where two by two cells are wet: a lone wet cell is a puddle that blocks the way.
    pools = wet & np.roll(wet, 1, 0) & np.roll(wet, 1, 1) & np.roll(wet, (1, 1), (0, 1))
    canvas.paint(wet & grown(pools) & canvas.where(Tile.GRASS), Tile.WATER)


def plant(canvas: LandBuffer, wild: Mask, tension: int) -> None:
    """Overgrow what is wild; elsewhere, groves that thicken with tension, and beds of flowers and sand."""
    grass = canvas.where(Tile.GRASS)
    cover = canvas.amount(lambda biome: biome.cover) * (FULL // 4 + tension // 2) // FULL
    groves = canvas.noise(3) + canvas.noise(1) // 8 < cover + FULL // 16
    overgrow(canvas, grass & (wild | groves & (cover > 0)) & ~canvas.clear)
    grass = canvas.where(Tile.GRASS)
    canvas.paint(grass & (canvas.noise(3) < canvas.amount(lambda biome: biome.bloom) * 2 // 3), Tile.FLOWERS)
    canvas.paint(grass & (canvas.noise(5) < canvas.amount(lambda biome: biome.bare)), Tile.SAND)


def overgrow(canvas: LandBuffer, mask: Mask) -> None:
    """In stands of one kind, with strays."""
    luck = np.where(canvas.noise(1) < FULL // 3, canvas.noise(1), canvas.noise(4))
    for index, biome in enumerate(canvas.biomes):
        left, total, below = mask & (canvas.biome == index), sum(biome.growth.values()), 0
        for name, weight in biome.growth.items():
            below += weight
            here = left & (luck * total < below * FULL)
            canvas.paint(here, GROWTH[name])
            left &= ~here


def reached(canvas: LandBuffer, origin: Cell, shut: Mask) -> Mask:
    return canvas.mask(flood(origin, set(cells_of(~canvas.solid() & ~shut))))


def spawn_points(
    canvas: LandBuffer, hubs: Sequence[Cell], ground: Mask, avoided: Sequence[Cell]
) -> list[Cell]:
    """Round each hub: off the road, with open ground all round, and not behind anything tall."""
    tall = canvas.where(Tile.TREE) | grown(canvas.mask(cell for _, cell in canvas.landmarks))
    hidden = np.roll(tall, -2, 0) | np.roll(canvas.mask(cell for _, cell in canvas.landmarks), -3, 0)
    cells = cells_of(~grown(~ground) & ~hidden & ~canvas.where(Tile.PATH, Tile.PLANKS))
    canvas.rng.shuffle(cells)
    points: list[Cell] = []
    crowded = {near for cell in avoided for near in around(cell)}
    for hub in hubs:
        enough = len(points) + _SPAWNS
        for cell in sorted((it for it in cells if apart(it, hub) < 64), key=lambda it: apart(it, hub) // 20):
            if len(points) < enough and crowded.isdisjoint(around(cell)):
                points.append(cell)
                crowded.update(around(cell))
    return points
