"""When the world grows, and the work that is done ahead so that no tick has much of it."""

import gc
from collections.abc import Iterator
from dataclasses import replace

from game.pack.model import Pack
from game.puzzle.jobs import Job, Work
from game.sim.commands import Grow
from game.sim.endless.bias import biome_bias
from game.sim.endless.chunk_map import ChunkMap, site_of
from game.sim.endless.select_puzzle import Selection, select
from game.sim.history import History, Snapshot, Turn
from game.world.endless import Tiles, tiles_near
from game.world.grid import Cell, Grid, Position, beside
from game.world.land import chunks as land

_SIGHT = 14, 10
"""A tile is added when the player is this many cells from it, which is before it is on screen."""
_AHEAD = 18, 14
"""Work on a tile begins when the player is this many cells from it."""
_NEAR_EDGE = 9, 6
_GROW_EVERY = 12
"""Tiles come only at every twelfth tick, and not so soon after a turn, which leaves time to make each."""
_LAND_PER_TICK, _SEARCH_PER_TICK = 1, 45
"""In nodes. Land comes in passes that each count for more than this, so it is one pass a tick."""


def in_sight(at: Cell, position: Position) -> Iterator[Cell]:
    return tiles_near(at, position, _SIGHT)


def tile(pack: Pack, seed: int, at: Cell, now: Turn | None, world: Tiles) -> Work[Grid]:
    """New land, as the history so far would have it."""
    bias, mood = (biome_bias(pack, now), now.situation.affect) if now else ({}, pack.start)
    near_by = {
        side: world[near] for side in land.SIDES if (near := (at[0] + side[0], at[1] + side[1])) in world
    }
    return land.tile(pack, seed, at, bias, mood, neighbours=near_by)


def with_tile(history: History, new: Grow) -> History:
    site = site_of(history[-1])
    return *history[:-1], replace(history[-1], site=replace(site, grown=(*site.grown, (new.at, new.grid))))


class ChunkStreamer:
    """Makes land and the next puzzle ahead of need. Its work can be done over, so it is never saved."""

    def __init__(self) -> None:
        self._since: tuple[Pack, tuple[Turn, ...]] | None = None
        self._lands: dict[tuple[Cell, ...], Job[Grid]] = {}
        self._selection: Job[Selection] | None = None

    def _drop_stale(self, pack: Pack, run: Snapshot) -> None:
        """Drop the work begun before the last turn, as what grows depends on what the player has done."""
        turns = run.story[-1].beats
        if self._since is None or self._since[0] is not pack or self._since[1] is not turns:
            self._since, self._lands, self._selection = (pack, turns), {}, None
            # The history only grows. A full collection that walked through all of it would drop frames.
            gc.collect(1)
            gc.freeze()

    def _land(self, pack: Pack, run: Snapshot, at: Cell, world: Tiles) -> Job[Grid]:
        """The job that makes a tile. It is begun again if a neighbour is added first."""
        key = at, *(near for near in beside(at) if near in world)
        if key not in self._lands:
            self._lands[key] = Job(tile(pack, run.seed, at, run.story[-1].now, world))
        return self._lands[key]

    def selection(self, pack: Pack, run: Snapshot) -> Job[Selection]:
        """The job that chooses the next new stretch, whichever way the player goes."""
        self._drop_stale(pack, run)
        self._selection = self._selection or Job(select(pack, run, run.seed, run.story, None))
        return self._selection

    def advance(self, pack: Pack, run: Snapshot, chunks: ChunkMap) -> Grow | None:
        """Do one tick's work. Returns a tile that is due."""
        self._drop_stale(pack, run)
        position, world, now = run.motion.position, chunks.tiles, run.story[-1].now
        near = list(tiles_near(chunks.here, position, _NEAR_EDGE))
        due = run.ticks % _GROW_EVERY == 0 and run.ticks >= now.tick + _GROW_EVERY
        seen = list(in_sight(chunks.here, position))
        for at in (*near, *seen) if due else near:
            if at not in world:
                return Grow(at, self._land(pack, run, at, world).outcome())
        for at in (*seen, *tiles_near(chunks.here, position, _AHEAD)):
            if at not in world and not (job := self._land(pack, run, at, world)).advance(0):
                job.advance(_LAND_PER_TICK)
                return None
        if (now.exit_open or any(at not in chunks.visited for at in near)) and not run.attention.thinking:
            self.selection(pack, run).advance(_SEARCH_PER_TICK)
        return None
