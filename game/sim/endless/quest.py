"""The quest as a history leaves it: the locks that were met, the gates opened and the keys won."""

from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from game.pack.locks.world import world_evaluators, world_locks
from game.pack.model import Pack
from game.rules.apply import Thing
from game.sim.commands import MarkGate
from game.sim.director.visibility import Viewport
from game.sim.endless import gates
from game.sim.endless.chunk_map import ChunkMap, site_of
from game.sim.endless.chunk_visit import Leg
from game.sim.endless.traveller import Route, Traveller
from game.sim.history import AreaVisit, History
from game.streams import stream
from game.world.endless import Tiles, shifted
from game.world.endless_regions import Closure, TilePair, next_to, pair_of, region_of, side_of
from game.world.grid import Cell, PlacedGate, Position, around, beside, cell_of, centre
from game.world.land.chunks import SIDES, port


class MetLock(NamedTuple):
    """A gate that the player has seen, for the map and the journal."""

    pair: TilePair
    gate: PlacedGate
    at: Cell
    """The tile that the gate's cells are counted from."""
    is_open: bool
    can_pass: bool
    """Whether it is shut and the player has its key."""


class Atlas(ChunkMap):
    """The tiles as scripts have them, which includes the way on."""

    def __init__(self, pack: Pack, history: History) -> None:
        super().__init__(history)
        self._pack = pack

    def onward(self, seed: int) -> Position:
        return Quest(self._pack, self.history, seed).way_out


class Quest:
    """Read from the history, and never stored."""

    def __init__(self, pack: Pack, history: History, seed: int) -> None:
        self.pack, self.locks = pack, world_locks(pack)
        self.atlas = atlas = Atlas(pack, history)
        self.seed = seed
        # Not a method, which would make a cycle with the traveller: `ChunkStreamer` freezes the collector.
        self.bar = partial(_closure, atlas.tiles, self.locks)
        self.opened: list[TilePair] = []
        """The gates that the player opened, in order."""
        self.last_key = 0
        """The number of the latest stretch in which a key was won."""
        self.won: list[tuple[str, int]] = []
        """Each key, and how far the player had walked by the end of its stretch."""
        self.traveller = it = Traveller(
            self.seed,
            atlas.here,
            self.bar,
            {name for name in self.locks if pack.locks[name].uses_up},
            world_evaluators(pack)["backtracking"].aim if "backtracking" in world_evaluators(pack) else 0,
            entered=set(atlas.visited),
            regions={region_of(self.seed, at) for at in atlas.visited} if self.locks else set(),
            met={},
            opened=set(),
            keys={},
            unused=set(),
            waiting={},
        )
        legs = [site_of(visit).before or Leg() for visit in history[1:]]
        for visit, leg in zip(
            history, (*legs, gates.leg_of(pack, history[-1], history[-1].now.at)), strict=True
        ):
            self._take_in(visit, leg)
        it.keys = {lock: it.keys.get(lock, -1) for lock in gates.keys_held(pack, history[-1].now)}
        it.unused.intersection_update(it.keys)
        it.waiting = {
            at: lock
            for at, lock in it.waiting.items()
            if lock in self.locks and lock not in it.keys and _may_yet_give(atlas.chapter(at))
        }

    def _take_in(self, visit: AreaVisit, leg: Leg) -> None:
        it, site = self.traveller, site_of(visit)
        if site.key and not site.again:
            it.waiting[site.at] = site.key
        it.add_walk(leg.walked, again=site.again)
        for lock in leg.won:
            self.last_key = max(self.last_key, site.number)
            self.won.append((lock, it.walked))
            it.win(lock)
            it.waiting = {at: key for at, key in it.waiting.items() if key != lock}
        for pair in leg.opened:
            self.opened.append(pair)
            it.unused.discard(gates.gates_of(visit)[pair].lock)
        if site.met or leg.opened or site.gave_way:
            it.met.update((pair, it.walked) for pair in (*site.met, *leg.opened) if pair not in it.met)
            it.opened.update(leg.opened, site.gave_way)

    def is_settled(self, pair: TilePair) -> bool:
        """Whether an edge is as it will stay, which it is once either of its tiles exists."""
        return pair[0] in self.atlas.tiles or pair[1] in self.atlas.tiles

    def has_gate(self, pair: TilePair) -> bool:
        tiles = self.atlas.tiles
        return any(pair in gates.gates_on(at, tiles[at]) for at in pair if at in tiles)

    def may_enter_anew(self, at: Cell) -> bool:
        """Whether a tile beside the player's has never been entered, and could be now."""
        pair, it = pair_of(self.atlas.here, at), self.traveller
        bar = self.bar(pair)
        return at not in it.entered and (bar is None or bar.gated) and it.lock_at(pair) in (None, *it.keys)

    @cached_property
    def lacking(self) -> Counter[str]:
        """For each lock that the player cannot open, how many of its gates they have seen shut."""
        it = self.traveller
        return Counter(lock for lock in map(it.lock_at, it.met) if lock and lock not in it.keys)

    @cached_property
    def sent_back(self) -> Route | None:
        return self.traveller.errand()

    @cached_property
    def errand(self) -> Route | None:
        """Where the goal sends the player: back for a key or a lock, or else to see a gate of this tile.

        They are sent to see one only while too few of its kind have been seen for its key to come.
        """
        it, enough = self.traveller, world_evaluators(self.pack).get("seen_first")
        locks = {
            near: it.lock_at(pair)
            for near in beside(it.here)
            if (pair := pair_of(it.here, near)) not in it.met
        }
        wanted = {near: lock for near, lock in locks.items() if lock and lock not in it.keys}
        to_see = [near for near, lock in wanted.items() if enough and self.lacking[lock] < enough.aim]
        to_see.sort(key=lambda near: -self.lacking[wanted[near]])
        return self.sent_back or next(((it.here, near) for near in to_see), None)

    @cached_property
    def onward(self) -> Route | None:
        """Where a hint or a bot heads."""
        return self.errand or self.traveller.onward(stream(self.seed, "onward", *self.atlas.here))

    def on_the_map(self) -> list[MarkGate]:
        """A mark for each gate that the map shows and that has not been met."""
        pairs = (pair for at in self.atlas.visited for pair in gates.gates_on(at, self.atlas.tiles[at]))
        return [MarkGate(pair, "mapped") for pair in dict.fromkeys(pairs) if pair not in self.traveller.met]

    @cached_property
    def _giving_way(self) -> TilePair | None:
        """The nearest gate to new land, if a lost key or changed content has shut the player in."""
        it = self.traveller
        if it.has_new_land() or it.to_waiting_key():
            return None
        route = next((route for route in it.open_routes(*self.locks) if route[-1] not in it.entered), ())
        pairs = map(pair_of, route, route[1:])
        return next((pair for pair in pairs if it.lock_at(pair) not in (None, *it.keys)), None)

    def mark_due(self, position: Position) -> MarkGate | None:
        """A gate that has come into view, or one that must open."""
        for pair, gate in gates.gates_of(self.atlas.history[-1]).items():
            if pair not in self.traveller.met and Viewport(position).shows(centre(gate.post), 0):
                return MarkGate(pair, "met")
        return MarkGate(self._giving_way, "open") if self._giving_way else None

    def with_mark(self, mark: MarkGate) -> History:
        *earlier, visit = self.atlas.history
        site = site_of(visit)
        if mark.state != "open":
            return *earlier, replace(visit, site=replace(site, met=(*site.met, mark.pair)))
        visit = replace(visit, site=replace(site, gave_way=(*site.gave_way, mark.pair)))
        if gate := gates.gates_of(visit).get(mark.pair):
            visit = gates.with_things(visit, gates.things_in(self.pack, {mark.pair: gate}, lambda _: False))
        return *earlier, visit

    @property
    def way_out(self) -> Position:
        """A position just past the edge, on the road `onward`."""
        here = self.atlas.here
        to = self.onward[1] if self.onward and self.onward[1:] else next_to(here, SIDES[0])
        return shifted(centre(port(self.seed, to, side_of(to, here))), to, here)

    @property
    def gate_ahead(self) -> str | None:
        """The thing to open on that road, if the player has the key."""
        if self.onward and self.onward[1:]:
            pair = pair_of(*self.onward[:2])
            if self.traveller.lock_at(pair) in self.traveller.keys:
                return gates.thing_id(self.pack, pair, gates.gates_of(self.atlas.history[-1])[pair])
        return None

    def shut_nearby(self) -> Iterator[Cell]:
        """The cells of the shut gates on the tiles around, counted from the player's."""
        here, tiles = self.atlas.here, self.atlas.tiles
        for at in filter(tiles.__contains__, around(here)):
            for pair, gate in gates.gates_on(at, tiles[at]).items():
                if here not in pair and self.traveller.lock_at(pair):
                    yield from (cell_of(shifted(centre(cell), at, here)) for cell in gate.cells)

    def things_on(self, at: Cell) -> Iterator[tuple[Thing, Position]]:
        """What stands in the gates of a tile."""
        return gates.things_in(self.pack, gates.gates_on(at, self.atlas.tiles[at]), self.traveller.lock_at)

    def met(self) -> list[MetLock]:
        """In the order met."""
        found = []
        for pair in self.traveller.met:
            at = next(tile for tile in pair if tile in self.atlas.tiles)
            gate, lock = gates.gates_on(at, self.atlas.tiles[at])[pair], self.traveller.lock_at(pair)
            found.append(MetLock(pair, gate, at, lock is None, lock in self.traveller.keys))
        return found

    def counts(self) -> dict[str, int]:
        return {"met": len(self.traveller.met), "opened": len(self.opened), "keys": len(self.won)}


def _closure(tiles: Tiles, locks: Container[str], pair: TilePair) -> Closure | None:
    """What closes an edge. The gate of a lock that the pack no longer has closes nothing."""
    at, other = pair if pair[0] in tiles else (pair[1], pair[0])
    for edge in tiles[at].edges if at in tiles else ():
        if edge.side == side_of(at, other) and (edge.lock in locks or not edge.gate):
            return Closure(edge.lock, bool(edge.gate))
    return None


def _may_yet_give(visit: AreaVisit) -> bool:
    """Whether a stretch's puzzle stands. The key may also have been made, and be lying there."""
    return bool(visit.puzzle.steps) and visit.now.way.answer != "no"
