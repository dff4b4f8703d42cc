"""The endless world as tiles and gates alone: where a traveller goes next, and how their walk would go on."""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from random import Random

from game.world.endless_regions import Bar, TilePair, pair_of, region_of
from game.world.grid import Cell, beside

Route = tuple[Cell, ...]
"""Tiles in the order walked, beginning with the traveller's own."""

ACROSS = 30
"""The cells walked in crossing a tile. Going to a gate and back is as far."""
_STRETCH = 90
"""The cells walked in doing a stretch."""


@dataclass
class Traveller:
    """The player, as far as the quest goes. A forecast changes a copy."""

    seed: int
    here: Cell
    bar: Callable[[TilePair], Bar | None]
    spent: Collection[str]
    """The locks that use up their keys."""
    entered: set[Cell]
    regions: set[Cell]
    """Those of the tiles entered."""
    met: dict[TilePair, int]
    """Each gate that has been seen, and how far they had walked."""
    opened: set[TilePair]
    keys: set[str]
    """The locks that they can open."""
    unused: set[str]
    """Those of `keys` that have opened nothing since they were won."""
    waiting: dict[Cell, str]
    """The stretches whose keys are still to be won."""
    walked: int = 0
    retraced: int = 0
    """The part of the walk that was on tiles entered before."""

    def copy(self) -> "Traveller":
        names = "entered", "regions", "met", "opened", "keys", "unused", "waiting"
        return replace(self, **{name: getattr(self, name).copy() for name in names})

    def lock_at(self, pair: TilePair) -> str | None:
        """The lock of a gate that is shut. A door is unbarred from within, so a way back costs no key."""
        bar = self.bar(pair)
        if bar is None or not bar.gated or pair in self.opened:
            return None
        unbarred = bar.lock in self.spent and not self.leads_to_new_region(pair)
        return None if unbarred else bar.lock

    def leads_to_new_region(self, pair: TilePair) -> bool:
        return any(region_of(self.seed, tile) not in self.regions for tile in pair)

    def _routes(self, passes: Callable[[TilePair, str], bool], rng: Random | None = None) -> Iterator[Route]:
        """The shortest route to each tile, nearest first. None goes on from a tile that was never entered."""
        queue, seen = deque[Route]([(self.here,)]), {self.here}
        while queue:
            yield (route := queue.popleft())
            nexts = list(beside(route[-1])) if route[-1] in self.entered else []
            for near in rng.sample(nexts, len(nexts)) if rng and len(route) == 1 else nexts:
                pair = pair_of(route[-1], near)
                if near in seen or ((bar := self.bar(pair)) and not bar.gated):
                    continue
                if not (bar and (lock := self.lock_at(pair))) or passes(pair, lock):
                    seen.add(near)
                    queue.append((*route, near))

    def open_routes(self, *keys: str) -> Iterator[Route]:
        """The routes that can be taken with the keys that they have, and with these."""
        return self._routes(lambda _, lock: lock in self.keys or lock in keys)

    def has_new_land(self, *keys: str) -> bool:
        return any(route[-1] not in self.entered for route in self.open_routes(*keys))

    def to_waiting_key(self) -> Route | None:
        return (
            next((it for it in self.open_routes() if it[-1] in self.waiting), None) if self.waiting else None
        )

    def back_to(self, *locks: str) -> Route | None:
        """The route through the nearest gate of those locks that has been met, and leads to a new region."""
        gates = {it for it in self.met if self.lock_at(it) in locks and self.leads_to_new_region(it)}
        routes = self.open_routes(*locks) if gates else ()
        return next((route for route in routes if route[1:] and pair_of(*route[-2:]) in gates), None)

    def errand(self) -> Route | None:
        """The route to a key that waits, or else to a lock for a key that is new."""
        return self.to_waiting_key() or (self.back_to(*self.unused) if self.unused else None)

    def onward(self, rng: Random) -> Route | None:
        """The errand, or else the nearest new land. A road is thought open until its gate is seen."""
        hopeful = self._routes(lambda pair, lock: lock in self.keys or pair not in self.met, rng)
        return self.errand() or next((route for route in hopeful if route[-1] not in self.entered), None)

    def win(self, lock: str) -> None:
        self.keys.add(lock)
        self.unused.add(lock)

    def step(self, to: Cell) -> bool:
        """Walk to the next tile and do what is there. False if a gate turns them back."""
        if lock := self.lock_at(pair := pair_of(self.here, to)):
            self.met.setdefault(pair, self.walked)
            if lock not in self.keys:
                self.walked += ACROSS
                return False
            self.opened.add(pair)
            self.unused.discard(lock)
            self.keys -= {lock} if lock in self.spent else set()
        self.walked += ACROSS if to in self.entered else _STRETCH
        self.retraced += ACROSS * (to in self.entered)
        self.here = to
        self.entered.add(to)
        self.regions.add(region_of(self.seed, to))
        return True

    def walk_on(self, stretches: int, rng: Random) -> None:
        """Do so many new stretches, or as many as are open."""
        enough = len(self.entered) + stretches
        while len(self.entered) < enough and (route := self.onward(rng)):
            if all(map(self.step, route[1:])) and self.here in self.waiting:
                self.win(self.waiting.pop(self.here))
