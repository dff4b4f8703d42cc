"""The last passes: landmarks, ponds, plants, and places for things to stand."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from game.pack.biomes import GROWTH, Landmark, landmarks
from game.pack.tiles import Tile
from game.world.grid import TILE_SIGNS, Cell, around, flood, squared_gap
from game.world.land.buffer import LandBuffer
from game.world.land.noise import FULL, Mask, cells_of, grown

_IN_WATER = "O"
_SITES = ((0, -2), (-4, -2), (4, -2), (-5, 1), (5, 1), (0, 5), (-4, 4), (4, 4))
"""Offsets from a hub for the middle of a landmark's last row. North hides least, so it is first."""
_SPAWNS = 6


def add_landmarks(land: LandBuffer, hubs: Sequence[Cell], room: Mask) -> None:
    """Put a landmark of the local biome beside each hub, as far as the biome's limits allow."""
    used: Counter[str] = Counter()
    for x, y in hubs:
        limits = land.biomes[land.biome[y, x]].landmarks
        if not (names := [name for name, most in limits.items() if used[name] < most]):
            continue
        name = land.rng.choice([name for name in names if not used[name]] or names)
        free = room & ~land.fixed & ~land.clear & ~land.where(Tile.WATER, Tile.CLIFF)
        sites = [*land.rng.sample(_SITES[:3], 3), *_SITES[3:]]
        used[name] += any(_stamp(land, landmarks()[name], (x + dx, y + dy), free) for dx, dy in sites)


def _stamp(land: LandBuffer, landmark: Landmark, foot: Cell, free: Mask) -> bool:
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
        land.tiles[y, x] = TILE_SIGNS.get(sign, Tile.WATER if sign == _IN_WATER else Tile.ROCK).value
        if sign in landmark.pictures:
            land.landmarks.append((landmark.pictures[sign], (x, y)))
    drawn = land.mask(signs)
    land.fixed |= drawn
    land.clear |= grown(drawn)
    return True


def dig_ponds(land: LandBuffer, room: Mask) -> None:
    wet = room & ~land.clear & (land.noise(4) < land.amount(lambda biome: biome.ponds) // 2)
    # Only where two by two cells are wet: a lone wet cell is a puddle that blocks the way.
    pools = wet & np.roll(wet, 1, 0) & np.roll(wet, 1, 1) & np.roll(wet, (1, 1), (0, 1))
    land.paint(wet & grown(pools) & land.where(Tile.GRASS), Tile.WATER)


def plant(land: LandBuffer, wild: Mask, tension: int) -> None:
    """Overgrow the wild cells. Elsewhere add groves, thicker with tension, and beds of flowers and sand."""
    grass = land.where(Tile.GRASS)
    cover = land.amount(lambda biome: biome.cover) * (FULL // 4 + tension // 2) // FULL
    groves = land.noise(3) + land.noise(1) // 8 < cover + FULL // 16
    overgrow(land, grass & (wild | groves & (cover > 0)) & ~land.clear)
    grass = land.where(Tile.GRASS)
    land.paint(grass & (land.noise(3) < land.amount(lambda biome: biome.bloom) * 2 // 3), Tile.FLOWERS)
    land.paint(grass & (land.noise(5) < land.amount(lambda biome: biome.bare)), Tile.SAND)


def overgrow(land: LandBuffer, mask: Mask) -> None:
    """Cover the cells with their biome's solid growth, in patches of one kind with a few strays."""
    luck = np.where(land.noise(1) < FULL // 3, land.noise(1), land.noise(4))
    for index, biome in enumerate(land.biomes):
        left, total, below = mask & (land.biome == index), sum(biome.growth.values()), 0
        for name, weight in biome.growth.items():
            below += weight
            here = left & (luck * total < below * FULL)
            land.paint(here, GROWTH[name])
            left &= ~here


def reached(land: LandBuffer, origin: Cell, shut: Mask) -> Mask:
    return land.mask(flood(origin, set(cells_of(~land.solid() & ~shut))))


def spawn_points(land: LandBuffer, hubs: Sequence[Cell], ground: Mask, avoided: Sequence[Cell]) -> list[Cell]:
    """Choose spawn points near each hub: off the road, in open ground, and not behind anything tall."""
    pictures = land.mask(cell for _, cell in land.landmarks)
    hidden = np.roll(land.where(Tile.TREE) | grown(pictures), -2, 0) | np.roll(pictures, -3, 0)
    cells = cells_of(~grown(~ground) & ~hidden & ~land.where(Tile.PATH, Tile.PLANKS))
    land.rng.shuffle(cells)
    points: list[Cell] = []
    crowded = {near for cell in avoided for near in around(cell)}
    for hub in hubs:
        enough = len(points) + _SPAWNS
        for cell in sorted(
            (it for it in cells if squared_gap(it, hub) < 64), key=lambda it: squared_gap(it, hub) // 20
        ):
            if len(points) < enough and crowded.isdisjoint(around(cell)):
                points.append(cell)
                crowded.update(around(cell))
    return points
