"""Integer noise and masks over a rectangle of cells, indexed [y, x]. Every machine agrees on them."""

import numpy as np
from numpy.typing import NDArray

from game.world.grid import Cell

FULL = 1024
"""Noise is from 0 to just under this."""

Numbers = NDArray[np.int64]
Mask = NDArray[np.bool_]

_BITS = 0x7FFFFFFF


def white_noise(seed: int, xs: Numbers, ys: Numbers) -> Numbers:
    """White noise: an independent number for each place."""
    mixed = (xs * 374761393 + ys * 668265263 + (seed & _BITS) * 1442695041) & _BITS
    for factor in (1274126177, 1911520717):
        mixed = ((mixed ^ (mixed >> 13)) * factor) & _BITS
    return (mixed >> 11) % FULL


def noise(seed: int, xs: Numbers, ys: Numbers, scale: int) -> Numbers:
    """Smooth blobs `scale` cells wide, stretched so that all values are about as likely."""
    (column, across), (row, down) = (_eased(line, scale) for line in (xs, ys))
    upper, lower = (
        white_noise(seed, column, knot) * (FULL - across) + white_noise(seed, column + 1, knot) * across
        for knot in (row, row + 1)
    )
    smooth = (upper * (FULL - down) + lower * down) // FULL**2
    return np.clip((smooth - FULL // 2) * 4 // 3 + FULL // 2, 0, FULL - 1)


def _eased(line: Numbers, scale: int) -> tuple[Numbers, Numbers]:
    knot, part = np.divmod(line, scale)
    return knot, part * part * (3 * scale - 2 * part) * FULL // scale**3


def grown(mask: Mask, steps: int = 1) -> Mask:
    """Dilate a mask: add every cell that is within so many steps, diagonal ones included."""
    for _ in range(steps):
        wide = mask.copy()
        wide[:, 1:] |= mask[:, :-1]
        wide[:, :-1] |= mask[:, 1:]
        mask = wide.copy()
        mask[1:] |= wide[:-1]
        mask[:-1] |= wide[1:]
    return mask


def cells_of(mask: Mask) -> list[Cell]:
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))
