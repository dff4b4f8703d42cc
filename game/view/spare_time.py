"""Using what is left of each frame on what the player will need next."""

import time

import pygame

from game.puzzle.jobs import Job
from game.sim.run import Run
from game.view.backdrop import drawing_backdrop
from game.view.sprites import Sprites
from game.view.timestep import advance_for

_SECONDS, _NODES = 0.003, 10


class SpareTime:
    """Plans the areas beyond the open exits or, once the story is over, draws the ending's picture."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._backdrop: Job[None] | None = None
        self.holds_ending = False
        """Whether that picture has been begun, and is not yet done."""

    def use(self, sprites: Sprites, size: tuple[int, int]) -> None:
        """`size` is that of the world's picture."""
        if self._run.finished:
            self._backdrop = self._backdrop or Job(
                drawing_backdrop(pygame.Surface(size), sprites, 0, self._run)
            )
            self.holds_ending = not advance_for(self._backdrop, _SECONDS)
        until = time.perf_counter() + _SECONDS
        while not self._run.plan_ahead(_NODES) and time.perf_counter() < until:
            pass
