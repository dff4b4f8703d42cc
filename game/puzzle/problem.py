"""What a search is asked for, and what it finds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.affect import paths, tone
from game.affect.drift import Drift
from game.affect.plane import Point, squared_distance
from game.pack.limits import MAX_STEPS
from game.pack.model import Area, Pack
from game.pack.routes import AreaExit
from game.pack.terms import joined
from game.puzzle.puzzle import Puzzle, Verdict
from game.rules.apply import Step, Thing, meets, shortfall, to_fetch
from game.rules.state import RuleState, enter, go_on, opening


class Candidate(NamedTuple):
    """A legal puzzle, not yet judged against the target."""

    spawned: tuple[Thing, ...]
    steps: tuple[Step, ...]
    needs: tuple[tuple[int, ...], ...]
    trace: tuple[Point, ...]

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(step.rule for step in self.steps)


@dataclass(frozen=True)
class Problem:
    """A planning problem: an area, the state that it is planned from, and what sets the target."""

    pack: Pack
    area: Area
    situation: RuleState
    bag: frozenset[str]
    """What the player has with them. Later areas are judged by what they would arrive with."""
    arc: str | None = None
    drift: Drift | None = None
    """What happens to the affect before each step: the pack's fade, and in play the drift over its time."""
    avoid: frozenset[str] = frozenset()
    """Rules that the player has met lately."""
    may_drop: bool = False
    """Whether a plan may leave it to the player to put down what an `unless` objects to."""

    def __post_init__(self) -> None:
        if self.drift is None:
            object.__setattr__(self, "drift", self.pack.fade)

    @classmethod
    def first(
        cls, pack: Pack, area: Area, arc: str | None = None, brought: RuleState | None = None
    ) -> Problem:
        """The problem for a run that begins in this area."""
        arriving = brought or opening(pack)
        return cls(pack, area, enter(pack, area, arriving), frozenset(arriving.things), arc)

    @cached_property
    def target(self) -> Point | None:
        return self.pack.target(self.area, self.arc, self.situation.passed)

    @property
    def held(self) -> frozenset[str] | None:
        """The bag, as an `unless` is to see it."""
        return None if self.may_drop else self.bag

    def moved(self, affect: Point, delta: Point) -> Point:
        return (affect if self.drift is None else self.drift.settled(affect)).moved(delta)

    def trace(self, deltas: Iterable[Point]) -> tuple[Point, ...]:
        return tuple(accumulate(deltas, self.moved, initial=self.situation.affect))

    def error(self, end: Point) -> int:
        """The squared miss, exactly."""
        target = self.target
        return 0 if target is None else squared_distance(end, target)

    def hits(self, end: Point) -> bool:
        return self.error(end) <= self.area.tolerance**2

    @cached_property
    def wants_reversal(self) -> bool:
        return paths.reverses(self.area.path, self.situation.affect, self.target)

    def tone_faults(self, deltas: Sequence[Point]) -> int:
        """How many jolts the steps have, and whether the last goes against the target."""
        valences = [delta.valence for delta in deltas]
        if self.wants_reversal:
            return 0
        return tone.jolts(valences) + tone.ends_against(valences, self.target)

    def empty_solution(self) -> Candidate | None:
        """The puzzle with no steps, if the goal holds already."""
        solved = meets(self.pack, self.situation.things, self.area.aims)
        return Candidate((), (), (), self.trace(())) if solved else None

    def unlimited(self) -> Problem:
        """The same, without the area's `steps` and `depth`."""
        return replace(self, area=replace(self.area, steps=(1, MAX_STEPS), depth=None))

    def played(self, puzzle: Candidate | Puzzle) -> RuleState:
        now = self.situation.with_things(puzzle.spawned)
        for step in puzzle.steps:
            now = now.after(self.pack, step)
        return replace(now, affect=puzzle.trace[-1])

    def exits_after(self, puzzle: Candidate | Puzzle) -> list[AreaExit]:
        """The exits that the puzzle opens, once the player has picked up what they ask for."""
        if not any(way.when for way in self.area.exits):
            return list(self.area.exits)
        things = self.played(puzzle).things
        return [way for way in self.area.exits if shortfall(self.pack, things, way.when) is None]

    def areas_after(self, puzzle: Candidate | Puzzle) -> list[Area]:
        names = dict.fromkeys(way.to for way in self.exits_after(puzzle))
        return [self.pack.areas[name] for name in names if name is not None and name in self.pack.areas]

    def leaving(self, puzzle: Candidate | Puzzle, to: str | None = None) -> RuleState:
        """What goes on, if the player takes just these steps, and what the way to that area asks for."""
        pack, now = self.pack, self.played(puzzle)
        handled = self.bag.union(*(step.inputs + step.outputs for step in puzzle.steps))
        bag = [key for key, it in now.things.items() if key in handled and pack.items[it.item].carryable]
        area = self.area.wanting(puzzle.wants) if isinstance(puzzle, Puzzle) else self.area
        for way in [way for way in area.exits if way.to == to and not shortfall(pack, now.things, way.when)][
            :1
        ]:
            bag += to_fetch(pack, now.things, bag, joined(way.when, way.wants))
        return go_on(pack, self.area, now, bag)

    def following(self, puzzle: Candidate | Puzzle, area: Area) -> Problem:
        """The problem for a next area, if the puzzle is played just as planned."""
        arriving = self.leaving(puzzle, area.id)
        situation = enter(self.pack, area, arriving)
        return replace(self, area=area, situation=situation, bag=frozenset(arriving.things))

    def puzzle(self, found: Candidate, on_a_miss: Verdict = "best_found") -> Puzzle:
        verdict = "hit" if self.hits(found.trace[-1]) else on_a_miss
        return Puzzle(self.area.id, self.target, self.area.tolerance, *found, verdict, wants=self.area.wants)
