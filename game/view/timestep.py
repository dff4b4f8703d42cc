"""Turning seconds into whole ticks, and into slices of work."""

import time
from typing import Any

from game.puzzle.jobs import Job
from game.sim.clock import TICKS_PER_SECOND

TICK = 1 / TICKS_PER_SECOND
LONGEST_FRAME = 6 * TICK
"""A longer frame counts as this long, so that a stall is not followed by a rush."""


def format_ticks(ticks: int) -> str:
    return "{}:{:02}".format(*divmod(ticks // TICKS_PER_SECOND, 60))


class Timestep:
    """A fixed timestep, which carries the fraction of a tick over to the next frame."""

    def __init__(self) -> None:
        # Starting halfway keeps a little jitter in the frames from giving no tick and then two.
        self._remainder = 0.5

    def ticks(self, dt: float, speed: float = 1) -> int:
        elapsed = min(dt, LONGEST_FRAME) * speed * TICKS_PER_SECOND
        count, self._remainder = divmod(self._remainder + elapsed, 1)
        return int(count)


def advance_for(job: Job[Any], seconds: float) -> bool:
    """Work at a job for about that long. True once it is done."""
    until = time.perf_counter() + seconds
    while not job.advance(1):
        if time.perf_counter() >= until:
            return False
    return True
