"""Where the area will end if the player takes the known way from here, at their own pace."""

from collections.abc import Sequence
from functools import cached_property

from game.affect import plane
from game.affect.plane import NEUTRAL, UNIT, Point
from game.pack.model import Pack
from game.rules.apply import Step
from game.sim import drift
from game.sim.director import plans
from game.sim.history import Snapshot
from game.sim.memory import Memory


def size(delta: Point) -> int:
    """The length of a change of affect, in millionths."""
    return round(plane.miss(delta, NEUTRAL) * UNIT)


class Forecast:
    """Predicts the miss at the area's end. It holds for one history, at any tick until its next turn."""

    def __init__(self, pack: Pack, run: Snapshot) -> None:
        self.pack, self.story, self.chapter = pack, run.story, run.story[-1]
        self._step = plans.step_ticks(pack, run, run.story)

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.pack, self.story, self.chapter.now.situation)

    @cached_property
    def ahead(self) -> list[Point]:
        """What each step of the known way will do."""
        return [self.memory.delta(step) for step in self.chapter.now.way.steps]

    def miss(
        self, tick: int, *, first: Point = NEUTRAL, steps: Sequence[Step] | None = None, leaving: bool = False
    ) -> int:
        """The miss in millionths. `first` happens at once, `steps` replace the way, `leaving` ends it."""
        deltas = self.ahead if steps is None else [self.memory.delta(step) for step in steps]
        now = drift.since(self.pack, self.chapter.now, tick).moved(first)
        end = now if leaving else plans.predict_trace(self.pack, now, [*deltas, NEUTRAL], self._step)[-1]
        return 0 if self.chapter.target is None else size(end.minus(self.chapter.target))
