"""When the world grows, and the work that is done ahead so that no tick has much of it."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.puzzle.jobs import Job, Work
from game.sim.commands import Grow
from game.sim.endless import select_tile
from game.sim.endless.bias import biome_bias, with_regions_own
from game.sim.endless.chunk_map import site_of
from game.sim.endless.quest import Quest
from game.sim.endless.select_puzzle import Selection, select
from game.sim.endless.select_role import Role, choose_role
from game.sim.history import History, Snapshot
from game.world.endless import tiles_near
from game.world.endless_regions import next_to
from game.world.grid import Cell, Grid, Position, beside
from game.world.land import chunks as land

_SIGHT = 14, 10
"""A tile is added when the player is this many cells from it, which is before it is on screen."""
_AHEAD = 16, 12
"""Work on a tile begins when the player is this many cells from it."""
_NEAR_EDGE = 9, 6
_GROW_EVERY = 12
"""Tiles come only at every twelfth tick, and not so soon after a turn, which leaves time to make each."""
_LAND_PER_TICK, _SEARCH_PER_TICK = 45, 45
"""In nodes."""


def in_sight(at: Cell, position: Position) -> Iterator[Cell]:
    return tiles_near(at, position, _SIGHT)


def tile(quest: Quest, at: Cell) -> Work[Grid]:
    """New land, as the history so far would have it."""
    pack, now, world = quest.pack, quest.atlas.history[-1].now, quest.atlas.tiles
    bias, mood = biome_bias(pack, now), now.situation.affect
    near_by = {side: world[near] for side in land.SIDES if (near := next_to(at, side)) in world}
    if not quest.locks:
        return (yield from land.tile(pack, quest.seed, at, bias, mood, near_by))
    bars, bias = (yield from select_tile.choose_bars(quest, at)), with_regions_own(pack, quest.seed, at, bias)
    growth = partial(select_tile.choose_growth, pack, mood)
    return (yield from land.tile(pack, quest.seed, at, bias, mood, near_by, bars, growth))


def with_tile(history: History, new: Grow) -> History:
    site = site_of(history[-1])
    return *history[:-1], replace(history[-1], site=replace(site, grown=(*site.grown, (new.at, new.grid))))


class ChunkStreamer:
    """Makes land and the next puzzle ahead of need. Its work can be done over, so it is never saved."""

    def __init__(self) -> None:
        self._quest: Quest | None = None
        self._lands: dict[Cell, Job[Grid]] = {}
        self._roles: dict[Cell, Role] = {}
        self._selections: dict[Role, Job[Selection]] = {}

    def _drop_stale(self, quest: Quest) -> None:
        """What grows depends on all of the history, and a puzzle on what the player has done."""
        if (was := self._quest) is quest:
            return
        self._quest, self._lands, self._roles = quest, {}, {}
        if (
            not was
            or was.pack is not quest.pack
            or was.atlas.history[-1].beats is not quest.atlas.history[-1].beats
        ):
            self._selections = {}
            # The history only grows. A full collection that walked through all of it would drop frames.
            gc.collect(1)
            gc.freeze()

    def _land(self, quest: Quest, at: Cell) -> Job[Grid]:
        if at not in self._lands:
            self._lands[at] = Job(tile(quest, at))
        return self._lands[at]

    def selection(self, quest: Quest, run: Snapshot, to: Cell | None) -> Job[Selection]:
        """The job that chooses the stretch on a tile. With no tile, it is an ordinary stretch."""
        self._drop_stale(quest)
        if to is not None and to not in self._roles:
            self._roles[to] = choose_role(quest, to)
        role = Role() if to is None else self._roles[to]
        if role not in self._selections:
            self._selections[role] = Job(select(quest.pack, run, run.seed, run.story, None, role))
        return self._selections[role]

    def advance(self, quest: Quest, run: Snapshot) -> Grow | None:
        """Do one tick's work. Returns a tile that is due."""
        self._drop_stale(quest)
        chunks, position, now = quest.atlas, run.motion.position, run.story[-1].now
        near, world = list(tiles_near(chunks.here, position, _NEAR_EDGE)), chunks.tiles
        due = run.ticks % _GROW_EVERY == 0 and run.ticks >= now.tick + _GROW_EVERY
        seen = list(in_sight(chunks.here, position))
        for at in (*near, *seen) if due else near:
            if at not in world:
                return Grow(at, self._land(quest, at).outcome())
        ahead = tiles_near(chunks.here, position, _AHEAD) if run.motion.moving else ()
        # One at a time, as each tile bears on the next.
        for at in [at for at in (*seen, *ahead) if at not in world][:1]:
            if not (job := self._land(quest, at)).advance(0):
                job.advance(_LAND_PER_TICK)
                return None
        to = next((at for at in beside(chunks.here) if at in near and quest.may_enter_anew(at)), None)
        if (now.exit_open or to) and not run.attention.thinking:
            self.selection(quest, run, to).advance(_SEARCH_PER_TICK)
        return None
