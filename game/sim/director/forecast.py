"""Where the area will end if the player takes the known way from here, at their own pace."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from game.affect import plane
from game.affect.plane import NEUTRAL, UNIT, Point
from game.pack.model import Pack
from game.puzzle.telling import Tellings
from game.rules.apply import Step
from game.sim import drift
from game.sim.clock import TICKS_PER_SECOND
from game.sim.director import plans
from game.sim.history import Snapshot
from game.sim.memory import Memory

_RETOLD_EVERY = 5 * TICKS_PER_SECOND


def size(delta: Point) -> int:
    """The length of a change of affect, in millionths."""
    return round(plane.miss(delta, NEUTRAL) * UNIT)


class Forecast:
    """Predicts the miss at the area's end. It holds for one history, at any tick until its next turn."""

    def __init__(self, pack: Pack, run: Snapshot) -> None:
        self.pack, self.story, self.chapter = pack, run.story, run.story[-1]
        self._run, self._step = run, plans.step_ticks(pack, run, run.story)
        self._ahead: tuple[int, list[Point]] | None = None

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.pack, self.story, self.chapter.now.situation)

    @cached_property
    def _tellings(self) -> Tellings | None:
        steps = self.chapter.now.way.steps
        if not any(step.outcome for step in steps):
            return None
        return Tellings(replace(plans.problem_now(self.pack, self._run), arc=None), steps, self.memory.delta)

    def ahead(self, tick: int) -> list[Point]:
        """What each step of the known way will do, with the outcomes that the director would now choose."""
        now = self.chapter.now
        tick -= (tick - now.tick) % _RETOLD_EVERY
        if self._ahead is None or self._ahead[0] != tick:
            steps, visit = now.way.steps, self.chapter
            if self._tellings:
                start = self._trace(tick, NEUTRAL, [NEUTRAL])[-1]
                best = self._tellings.best(start, visit.lived, visit.last_valence)
                steps = best[0].steps if best else steps
            self._ahead = tick, [self.memory.delta(step) for step in steps]
        return self._ahead[1]

    def miss(self, tick: int, *, first: Point = NEUTRAL, steps: Sequence[Step] | None = None) -> int:
        """The miss in millionths. `first` happens at once, and `steps` replace the way."""
        if self.chapter.target is None:
            return 0
        deltas = self.ahead(tick) if steps is None else [self.memory.delta(step) for step in steps]
        return size(self._trace(tick, first, deltas)[-1].minus(self.chapter.target))

    def _trace(self, tick: int, first: Point, deltas: Sequence[Point]) -> tuple[Point, ...]:
        now = drift.since(self.pack, self.chapter.now, tick).moved(first)
        return plans.predict_trace(self.pack, now, deltas, self._step)
