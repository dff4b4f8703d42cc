"""The endless world as tiles and gates alone: where a traveller goes next, and how their walk would go on."""

from collections import deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from game.world.endless_regions import Closure, TilePair, pair_of, region_of
from game.world.grid import Cell, beside

Route = tuple[Cell, ...]
"""Tiles in the order walked, beginning with the traveller's own."""

ACROSS = 30
"""The cells walked in crossing a tile."""
TO_A_GATE = 20
"""The cells walked in going to see a gate."""
_STRETCH = 40
"""The cells walked in doing a stretch."""
_FOR_A_NEW_KEY, _FOR_AN_OLD_KEY = 9, 6
"""The most tiles that anyone is sent back."""


@dataclass
class Traveller:
    """The player, as far as the quest goes. A forecast changes a copy."""

    seed: int
    here: Cell
    bar: Callable[[TilePair], Closure | None]
    spent: Collection[str]
    """The locks that use up their keys."""
    backtracking: float
    """The share of the walk that the pack wants to be over old ground."""
    entered: set[Cell]
    regions: set[Cell]
    """Those of the tiles entered."""
    met: dict[TilePair, int]
    """Each gate that has been seen, and how far they had walked."""
    opened: set[TilePair]
    keys: dict[str, int]
    """The locks that they can open, and how far they had walked when they won each key."""
    unused: set[str]
    """Those of `keys` that have opened nothing since they were won."""
    waiting: dict[Cell, str]
    """The stretches whose keys are still to be won."""
    walked: int = 0
    retraced: int = 0
    """The part of the walk that was on tiles entered before."""
    called_back: bool = False
    """Whether that was too little when they last entered a new stretch. They are not called off halfway."""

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

    def was_promised(self, pair: TilePair) -> bool:
        """Whether a gate to a new region was met before its key was had."""
        bar = self.bar(pair)
        if bar is None or pair not in self.met or not self.leads_to_new_region(pair):
            return False
        return self.met[pair] <= self.keys.get(bar.lock, self.walked)

    def back_to(self, *locks: str, reach: int = _FOR_A_NEW_KEY) -> Route | None:
        """The route through the nearest shut gate of those locks that `was_promised`."""
        for route in takewhile(lambda it: len(it) <= reach + 1, self.open_routes(*locks)) if locks else ():
            if route[1:] and route[-1] not in self.entered:
                pair = pair_of(*route[-2:])
                if self.lock_at(pair) in locks and self.was_promised(pair):
                    return route
        return None

    def for_a_key(self) -> Route | None:
        """The route to a key that waits, or else to a lock for a key that is new, and on through it."""
        pairs = ((near, pair_of(self.here, near)) for near in beside(self.here))
        through = (
            (self.here, near) for near, pair in pairs if pair in self.opened and self.was_promised(pair)
        )
        return self.to_waiting_key() or next(through, None) or self.back_to(*self.unused)

    def errand(self) -> Route | None:
        """Where the quest sends them. Older keys call them back too, as much as the pack asks."""
        return self.for_a_key() or (
            self.back_to(*self.keys, reach=_FOR_AN_OLD_KEY) if self.called_back else None
        )

    def onward(self, rng: Random) -> Route | None:
        """The errand, or else the nearest new land. A road is thought open until its gate is seen."""
        hopeful = self._routes(lambda pair, lock: lock in self.keys or pair not in self.met, rng)
        return self.errand() or next((route for route in hopeful if route[-1] not in self.entered), None)

    def win(self, lock: str) -> None:
        self.keys[lock] = self.walked
        self.unused.add(lock)

    def add_walk(self, cells: int, *, again: bool) -> None:
        if not again:
            self.called_back = self.retraced < self.backtracking * self.walked
        self.walked += cells
        self.retraced += cells * again

    def step(self, to: Cell) -> bool:
        """Walk to the next tile and do what is there. False if a gate turns them back."""
        if lock := self.lock_at(pair := pair_of(self.here, to)):
            self.met.setdefault(pair, self.walked)
            if lock not in self.keys:
                self.walked += TO_A_GATE
                return False
            self.opened.add(pair)
            self.unused.discard(lock)
            if lock in self.spent:
                del self.keys[lock]
        self.add_walk(ACROSS if to in self.entered else _STRETCH, again=to in self.entered)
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
