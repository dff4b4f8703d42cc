"""Tests that shuffle whole participants, and so assume nothing of how one person's ratings hang together.

Each begins from the same seed, so the same ratings always give the same result.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.playtest.analysis.intervals import Floats, mean_over

SHUFFLES = 9999
_PRIOR = 2
"""A variance is steadied with this many people's worth of the variance over both conditions."""


def chance() -> np.random.Generator:
    return np.random.default_rng(17)


def _share_as_large(shuffled: Floats, seen: float, least: float) -> float:
    return max(least, float(1 + np.sum(shuffled >= seen - 1e-9)) / (len(shuffled) + 1))


def sign_flip_test(scores: Floats) -> float:
    """The two-sided p that each participant's score was as likely to be negative as positive."""
    signs = np.where(chance().random((SHUFFLES, len(scores))) < 0.5, -1.0, 1.0)
    return _share_as_large(np.abs(signs @ scores), abs(float(np.sum(scores))), 2 * 0.5 ** len(scores))


def _rated(lines: Floats) -> NDArray[np.bool_]:
    return np.asarray(~np.isnan(lines).all(1))


def least_p(first: Floats, second: Floats) -> float:
    """The smallest p that so many participants could give, whatever they felt."""
    a, b = _rated(first), _rated(second)
    only_a, only_b, both = int(np.sum(a & ~b)), int(np.sum(b & ~a)), int(np.sum(a & b))
    return min(1.0, (1 + (only_a == only_b)) / (math.comb(only_a + only_b, only_a) << both))


def level_and_shape(lines: Floats, axes: NDArray[np.intp]) -> tuple[Floats, Floats]:
    """Each line as its level on each axis and then its shape about that, and a weight for each column.

    Left together, people's baselines would drown a difference in one area. The weights give the level and the
    shape an equal say. Nothing here knows of conditions, so a test of the result is still exact.
    """
    gaps = lines - mean_over(lines)
    rated, column = np.unique(axes, return_inverse=True)
    levels = np.stack([mean_over(gaps[:, axes == axis], 1) for axis in rated], 1)
    shape = (gaps - levels[:, column])[:, np.bincount(column)[column] > 1]
    parts = levels, shape
    return np.hstack(parts), np.array([it.shape[1] ** -0.5 for it in parts for _ in it.T])


def lines_test(first: Floats, second: Floats, weights: Floats) -> float:
    """The p that two conditions' lines are the same. A row is a participant.

    The statistic is the weighted mean of the columns' squared t, so a rise and a fall do not cancel.
    Participants are dealt to the conditions afresh; someone in both has their two lines swapped or not.
    """
    a, b = _rated(first), _rated(second)
    lines = np.vstack([first[a & ~b], second[b & ~a], first[a & b], second[a & b]])
    only_a, single, both = int(np.sum(a & ~b)), int(np.sum(a ^ b)), int(np.sum(a & b))
    rng = chance()
    dealt = np.argsort(rng.random((SHUFFLES + 1, single)), 1) < only_a
    kept = rng.random((SHUFFLES + 1, both)) < 0.5
    dealt[0], kept[0] = np.arange(single) < only_a, True  # as it really was
    in_first = np.hstack([dealt, kept, ~kept]).astype(float)

    present, centred = (~np.isnan(lines)).astype(float), np.nan_to_num(lines - mean_over(lines))
    count, squares = present.sum(0), np.sum(centred**2, 0) + 1e-9
    count_a = in_first @ present
    balance = count_a * (count - count_a)
    between = (in_first @ centred) ** 2 * count / np.maximum(balance, 1)
    variance = (squares - between + _PRIOR * squares / count) / (count - 2 + _PRIOR)
    statistic = (between / variance * (balance > 0)) @ weights / np.maximum((balance > 0) @ weights, 1e-9)
    return _share_as_large(statistic[1:], statistic[0], least_p(first, second))


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's correction: the chance of any false alarm among them all stays as low as that of one."""
    corrected, most = list(ps), 0.0
    for rank, index in enumerate(np.argsort(ps, kind="stable")):
        corrected[index] = most = min(1.0, max(most, ps[index] * (len(ps) - rank)))
    return corrected
