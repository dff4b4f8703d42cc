"""The part of a run that the director watches: what the player notices, and when to take stock."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from game.pack.model import Pack
from game.sim.clock import TICKS_PER_SECOND
from game.sim.director import replan, visibility
from game.sim.director.director import Director, Proposal
from game.sim.history import AreaVisit, Attention, DeadEnd, Snapshot
from game.sim.state import RunState

REVIEW_EVERY = 5 * TICKS_PER_SECOND
GLANCE_EVERY = TICKS_PER_SECOND // 4


class Watched(RunState):
    def __init__(self, pack: Pack, snapshot: Snapshot) -> None:
        super().__init__(pack, snapshot)
        self._mind = Director(self)

    @property
    def _directing(self) -> bool:
        return self.director and self.pack.director is not None

    def _attend(self) -> Proposal | None:
        """The director's part of a tick."""
        if self._mind.forecast.story is not self.history or self._mind.forecast.pack is not self.pack:
            self._mind = Director(self)
        glancing = self.ticks % GLANCE_EVERY == 0
        if self.ticks >= self.attention.review and not self.attention.thinking:
            if replan.concern(self._mind.forecast, self.ticks, self._directing):
                self.attention = replace(self.attention, review=self.ticks, thinking=True)
            else:
                self._review_in(REVIEW_EVERY)
        if self._directing and (glancing or self.attention.review == self.ticks) and not self.exit_open:
            view, seen = visibility.Viewport.around(self.grid, self.position), self.attention.seen
            self._notice(
                visibility.newly_seen(self.pack, self.chapter, view, self.positions, self.focus, seen)
            )
        return self._propose(glancing)

    def _propose(self, glancing: bool) -> Proposal | None:
        if self.attention.thinking:
            return self._mind.think()
        return self._mind.glance() if glancing and self.director else None

    def _review_in(self, ticks: int) -> None:
        """Drop any thought under way, and take stock again that much later."""
        self._mind.forget()
        self.attention = replace(self.attention, review=self.ticks + ticks, thinking=False)

    def _turn_to(self, visit: AreaVisit) -> None:
        """In an area that the player comes back to, everything counts as seen."""
        if visit.beats[0] != self.chapter.beats[0]:
            known = visit.deeds or (visit.site and visit.site.again)
            self.attention = Attention((*visit.now.places, *visit.on_offer) if known else ())
        self._review_in(1)

    def _notice(self, names: Iterable[str]) -> None:
        if new := [name for name in names if name not in self.attention.seen]:
            self.attention = replace(self.attention, seen=(*self.attention.seen, *new))

    def _visit(self, thing_id: str) -> None:
        if thing_id not in self.attention.visited:
            self.attention = replace(self.attention, visited=(*self.attention.visited, thing_id))

    def _count(self, dead_end: DeadEnd) -> None:
        """Once, though changed content makes the director find it again."""
        if dead_end not in self.dead_ends:
            self.dead_ends += (dead_end,)
