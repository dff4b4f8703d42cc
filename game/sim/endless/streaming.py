"""When the world grows, and the work that is done ahead so that no tick has much of it."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from game.pack.model import Pack
from game.puzzle.jobs import Job, Work
from game.sim.commands import Grow
from game.sim.endless.bias import biome_bias
from game.sim.endless.chunk_map import site_of
from game.sim.endless.select_puzzle import Selection, select
from game.sim.history import History, Turn
from game.world.endless import Tiles, within
from game.world.grid import Cell, Grid, Position, beside
from game.world.land import tiles

if TYPE_CHECKING:
    from game.sim.state import RunState

_SIGHT = 14, 10
"""A tile comes to be when the player is this many cells from it, which is before it is on screen."""
_AHEAD = 18, 14
"""And its making begins here."""
_NEAR_EDGE = 9, 6
_TURN = 12
"""Tiles come only at every twelfth tick, and not so soon after a beat, which leaves time to make each."""
_LAND_PER_TICK, _SEARCH_PER_TICK = 1, 45
"""In nodes. Land comes in passes that each count for more than this, so it is one pass a tick."""


def in_sight(at: Cell, position: Position) -> Iterator[Cell]:
    return within(at, position, _SIGHT)


def tile(pack: Pack, seed: int, at: Cell, now: Turn | None, world: Tiles) -> Work[Grid]:
    """New land, as the story so far would have it."""
    bias, mood = (biome_bias(pack, now), now.situation.affect) if now else ({}, pack.start)
    near_by = {
        side: world[near] for side in tiles.SIDES if (near := (at[0] + side[0], at[1] + side[1])) in world
    }
    return tiles.tile(pack, seed, at, bias, mood, neighbours=near_by)


def with_tile(history: History, new: Grow) -> History:
    site = site_of(history[-1])
    return *history[:-1], replace(history[-1], site=replace(site, grown=(*site.grown, (new.at, new.grid))))


class ChunkStreamer:
    """It holds only work that can be done over with the same result, so it is never saved."""

    def __init__(self, run: RunState) -> None:
        self._run = run
        self._since: tuple[Pack, tuple[Turn, ...]] | None = None
        self._lands: dict[tuple[Cell, ...], Job[Grid]] = {}
        self._selection: Job[Selection] | None = None
        gc.unfreeze()

    def _keep_up(self) -> None:
        """What the player does next changes what grows."""
        pack, turns = self._run.pack, self._run.chapter.beats
        if self._since is None or self._since[0] is not pack or self._since[1] is not turns:
            self._since, self._lands, self._selection = (pack, turns), {}, None
            # The story only grows. A full collection that walked through all of it would drop frames.
            gc.collect(1)
            gc.freeze()

    def _land(self, at: Cell, world: Tiles) -> Job[Grid]:
        """It is begun again if a neighbour comes to be first."""
        run, key = self._run, (at, *(near for near in beside(at) if near in world))
        if key not in self._lands:
            self._lands[key] = Job(tile(run.pack, run.seed, at, run.now, world))
        return self._lands[key]

    def selection(self) -> Job[Selection]:
        """The next new stretch, whichever way the player goes."""
        self._keep_up()
        run = self._run
        self._selection = self._selection or Job(
            select(run.pack, run.snapshot(), run.seed, run.history, None)
        )
        return self._selection

    def tend(self) -> Grow | None:
        """One tick's work. Returns a tile that is due."""
        self._keep_up()
        run, atlas = self._run, self._run.atlas
        assert atlas is not None
        position, world = run.position, atlas.tiles
        near = list(within(atlas.here, position, _NEAR_EDGE))
        in_turn = run.ticks % _TURN == 0 and run.ticks >= run.now.tick + _TURN
        seen = list(in_sight(atlas.here, position))
        for at in (*near, *seen) if in_turn else near:
            if at not in world:
                return Grow(at, self._land(at, world).outcome())
        for at in (*seen, *within(atlas.here, position, _AHEAD)):
            if at not in world and not (job := self._land(at, world)).advance(0):
                job.advance(_LAND_PER_TICK)
                return None
        if (run.exit_open or any(at not in atlas.visited for at in near)) and not run.attention.thinking:
            self.selection().advance(_SEARCH_PER_TICK)
        return None
