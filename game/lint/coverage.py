"""Where on the plane an area's puzzles can end, as `check` counts it and the plot draws it."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.affect.plane import UNIT, Point
from game.puzzle import expressive_range
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle

_ALL_AREAS = 120_000  # nodes, shared between a pack's areas
_LEAST = 3_000
_CELLS = 400  # along each side of the plane, for measuring cover


class Region(NamedTuple):
    """An area's puzzles, where they end, and how much of the plane they cover."""

    puzzles: tuple[Puzzle, ...]
    """One for each set of rules and outcomes."""
    complete: bool
    """If not, the puzzles are a sample and the cover is a lower bound."""
    ends: tuple[Point, ...]
    outline: tuple[Point, ...]
    cover: float
    """The share of the plane where a target would be hit."""


def region_of(problem: Problem, known: Iterable[Puzzle] = ()) -> Region:
    """Survey an area's puzzles. `known` ones are counted even if the bounded survey misses them."""
    limit = max(_LEAST, min(expressive_range.LIMIT, _ALL_AREAS // len(problem.pack.areas)))
    found = Job(expressive_range.survey_job(problem, limit)).outcome()
    puzzles = (*found.puzzles, *known)
    ends = tuple(sorted({puzzle.predicted for puzzle in puzzles}))
    distinct = {tuple(sorted(step.key for step in puzzle.steps)): puzzle for puzzle in puzzles}
    outline, cover = expressive_range.hull(ends), _cover(ends, problem.area.tolerance)
    return Region(tuple(distinct.values()), found.complete, ends, outline, cover)


def _cover(ends: Iterable[Point], tolerance: int) -> float:
    centres = (2 * np.arange(_CELLS, dtype=np.int64) + 1) * UNIT // _CELLS - UNIT
    covered = np.zeros((_CELLS, _CELLS), dtype=bool)
    for end in ends:
        columns, rows = (slice(*np.searchsorted(centres, (at - tolerance, at + tolerance + 1))) for at in end)
        across, up = centres[columns] - end.valence, centres[rows] - end.arousal
        covered[columns, rows] |= across[:, None] ** 2 + up**2 <= tolerance**2
    return float(covered.mean())


def percent(share: float) -> str:
    """A share as a percentage, which never rounds some to 0%, or nearly all to 100%."""
    if 0 < share < 0.01:
        return f"{max(share, 0.0001):.2%}"
    return "99%" if 0.99 < share < 1 else f"{share:.0%}"
