"""Aligning ratings with the events of a replayed run."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from game.affect.plane import NEUTRAL, UNIT, Point
from game.pack.model import Pack
from game.playtest.ratings.rated_run import Felt, Jump, Moment, RatedRun, Rating, RuleApplied, Sample
from game.playtest.ratings.sheet import Reading
from game.playtest.ratings.store import Answer, point_of
from game.sim.clock import TICKS_PER_SECOND
from game.sim.drift import affect_at
from game.sim.events import AreaLeft, Event, Reloaded, WentBack
from game.sim.history import Snapshot
from game.sim.state import RunState


class RatingAligner:
    """Watches a replay and builds its `RatedRun`. What was undone is kept: the player lived through it."""

    def __init__(self, pack: Pack, start: Snapshot) -> None:
        self.unmatched = 0
        """How many answers matched no moment of the run."""
        self._pack, self._first_tick, self._history = pack, start.ticks, start.story
        self._start = affect_at(pack, start.story, start.ticks)
        self._moves = [move for visit in start.story for move in visit.moves]
        self._moments: list[Moment] = []
        self._deltas: dict[str, Point] = {}
        self._answers: deque[Rating] = deque()
        self._readings: deque[tuple[float, Reading]] = deque()
        self._samples: list[Sample] = []
        self._by_area: dict[str, Felt] = {}
        self._held: dict[int, int] = {}
        """For each tick at which the drift stopped, the tick at which it went on."""
        self._holding: int | None = None

    def expect_answers(self, answers: Iterable[Answer]) -> None:
        self._answers = deque(
            Rating(it.tick, it.area, point_of(it.cell), it.modelled) for it in answers if it.cell
        )

    def expect_readings(self, readings: Iterable[tuple[float, Reading]]) -> None:
        """Each comes with its tick since the recording's start."""
        self._readings = deque(readings)

    def expect_areas(self, felt: Mapping[str, Felt], baseline: Felt | None, first_area: str) -> None:
        """One rating for each area, which is taken to be given on first leaving it."""
        self._by_area = dict(felt)
        if baseline:
            self._moments.append(Rating(self._first_tick, first_area, baseline, self._start))

    @property
    def areas_missed(self) -> list[str]:
        """The areas that were rated, but never entered."""
        return list(self._by_area)

    def see(self, run: RunState, events: Sequence[Event]) -> None:
        """Record what has happened and the ratings now due. Call it before the first tick and after each."""
        if self._holding is not None:
            self._held[self._holding] = run.ticks
        self._holding = (run.ticks if self._holding is None else self._holding) if run.now.held else None
        for area in (event.area for event in events if isinstance(event, AreaLeft)):
            if felt := self._by_area.pop(area, None):
                left = run.history[-1 if run.finished else -2]
                self._answers.append(Rating(run.ticks, area, felt, left.reached))
        if run.history is not self._history:
            self._place_answers(run.ticks, affect_at(run.pack, self._history, run.ticks))
            self._see_change(run, any(isinstance(event, WentBack | Reloaded) for event in events))
        while self._answers and self._answers[0].tick <= run.ticks:
            self._place_answers(run.ticks, run.affect)
            if self._answers and self._answers[0].tick <= run.ticks:
                self._answers.popleft()
                self.unmatched += 1
        self._place_readings(run, run.ticks - self._first_tick + 0.5)

    def _see_change(self, run: RunState, went_back: bool) -> None:
        known, self._history = self._moves, run.history
        self._moves = [move for visit in run.history for move in visit.moves]
        fresh = self._moves[len(known) :]
        if went_back or self._moves[: len(known)] != known:
            fresh = [move for move in self._moves if move.tick == run.ticks and move not in known]
            self._moments.append(Jump(run.ticks, fresh[0].before if fresh else run.affect))
        for move in fresh:
            self._place_answers(run.ticks, move.before)  # time stands still, so several may share a tick
            fade = run.pack.drift.fade if run.pack.drift and not move.event else 0
            self._moments.append(RuleApplied(run.ticks, move.key, move.scale / UNIT, fade))
            self._deltas[move.key] = run.pack.rules[move.rule].variant(move.outcome).affect
            self._place_answers(run.ticks, move.after)

    def _place_answers(self, tick: int, affect: Point) -> None:
        while self._answers and (self._answers[0].tick, self._answers[0].modelled) == (tick, affect):
            self._moments.append(self._answers.popleft())

    def _place_readings(self, run: RunState, until: float) -> None:
        while self._readings and self._readings[0][0] <= until:
            _, reading = self._readings.popleft()
            self._moments.append(rating := Rating(run.ticks, run.area.id, reading.felt, run.affect))
            self._samples.append(Sample(rating, reading.seconds))

    def rated(self, run: RunState, name: str, rater: str, unbounded: bool = False) -> RatedRun:
        """The result. Call it once the run is over."""
        self._place_readings(run, float("inf"))
        if felt := self._by_area.pop(run.area.id, None):
            self._moments.append(Rating(run.ticks, run.area.id, felt, run.affect))
        self.unmatched += len(self._answers)
        drift = self._pack.drift
        return RatedRun(
            name,
            rater,
            tuple(_thinned(self._moments) if self._samples else self._moments),
            self._deltas,
            self._start,
            self._first_tick,
            drift.rest if drift else NEUTRAL,
            drift.half_life * TICKS_PER_SECOND if drift else None,
            tuple(self._held.items()) if drift else (),
            tuple(self._samples),
            unbounded,
        )


def _thinned(moments: Sequence[Moment]) -> list[Moment]:
    """Keep only the last of consecutive ratings that have nothing done in between.

    Samples of a slider share their errors, and would agree with the model just by standing still.
    """
    kept: list[Moment] = []
    for rated, row in groupby(moments, lambda moment: isinstance(moment, Rating)):
        kept += list(row)[-1 if rated else 0 :]
    return kept
