"""Choosing a new stretch's area, target and puzzle.

It depends on what the player has done and not on where or when they cross, so it can be worked out while
they walk to the edge.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.affect.plane import UNIT, Point, squared_distance, to_units
from game.pack.model import PLAYER, Area, Pack
from game.puzzle import search
from game.puzzle import situation as situations
from game.puzzle.puzzle import Puzzle
from game.puzzle.situation import Situation
from game.puzzle.things import holds
from game.puzzle.work import Work
from game.sim import drifting, memory, staging
from game.sim.director import plans
from game.sim.endless.leanings import areas_to_try, lately, settings
from game.sim.endless.site import aimed
from game.sim.staging import Arrival
from game.sim.story import Beat, Occasion, Snapshot, Story
from game.streams import stream

_NOTES = tuple(
    Point(valence * UNIT // 100, arousal * UNIT // 100)
    for valence, arousal in ((55, 0), (40, 40), (0, 55), (-40, 40), (-55, 0), (-40, -40), (0, -50), (40, -40))
)
_STRIDE = UNIT * 17 // 20
"""A note farther than this from the player's affect is tried only after the nearer ones."""
_RECALLED = 24
"""How many earlier rules go on to the next stretch, for dulling, variety and `excludes`."""
_TRIES, _NODES = 3, 900
_AREAS_TRIED = 6


class Casting(NamedTuple):
    area: str
    seed: int
    situation: Situation
    """With the scene, and without what the puzzle spawns."""
    bag: tuple[str, ...]
    puzzle: Puzzle
    """It has no steps if the pack could give none, and the stretch is then only land."""


def travelling(pack: Pack, now: Beat) -> Arrival:
    """What crosses an edge: the player, what they set out with and the newest of the rest, and followers."""
    going, most = situations.leave(now.situation, now.bag), settings(pack).carry
    kit = situations.opening(pack).things
    found = [key for key in now.bag if key not in kit]
    following = [key for key in going.things if key != PLAYER and key not in now.bag]
    staying = {key for keys in (found, following) for key in keys[: max(0, len(keys) - most)]}
    things = {key: thing for key, thing in going.things.items() if key not in staying}
    bag = tuple(key for key in now.bag if key in things)
    return replace(going, things=things, earlier=going.earlier[-_RECALLED:]), bag


def _afresh(pack: Pack, arriving: Situation) -> Arrival:
    """The player as they set out, for a pack whose goals stay met or whose puzzles use things up."""
    player = {PLAYER: situations.opening(pack).things[PLAYER]}
    fresh = situations.conjure(pack, replace(arriving, things=player, earlier=()), pack.bag)
    things = fresh.things.values()
    return fresh, tuple(
        t.id for t in things if t.id != PLAYER and (pack.items[t.item].carryable or not t.follows)
    )


def cast(pack: Pack, run: Occasion | Snapshot, seed: int, story: Story, first: str | None) -> Work[Casting]:
    """The stretch after a story. `first` names an area to try before the others."""
    caster = _Caster(pack, run, story, stream(seed, "stretch", len(story)))
    areas = sorted(areas_to_try(pack, story, caster.rng), key=lambda area: area.id != first)
    arrival = staging.arrival(pack, ())
    if story:
        going, bag = travelling(pack, story[-1].now)
        arrival = replace(going, affect=drifting.mellowed(pack, going.affect, caster.step)), bag
    fresh = _afresh(pack, arrival[0]) if story else arrival
    for bringing, nodes in ((arrival, _NODES), (fresh, _NODES), (fresh, search.BUDGET // 8)):
        for area in areas[:_AREAS_TRIED]:
            if casting := (yield from caster.try_area(area, bringing, nodes)):
                return casting
    area, (going, bag) = areas[0], arrival
    nothing = Puzzle(area.id, None, area.tolerance, (), (), (), (going.affect,), "hit")
    return Casting(area.id, seed, going, bag, nothing)


class _Caster:
    def __init__(self, pack: Pack, run: Occasion | Snapshot, story: Story, rng: Random) -> None:
        self._pack, self._run, self._story, self.rng = pack, run, story, rng
        self.step = plans.step_ticks(pack, run, story)
        self._seed = rng.getrandbits(32)
        spec = settings(pack).notes
        self._notes = spec if isinstance(spec, tuple) and spec else _NOTES
        self._lately = lately(story, max(1, len(self._notes) // 2))
        self._struck = [chapter.target for chapter in self._lately if chapter.target is not None]

    def try_area(self, area: Area, arrival: Arrival, nodes: int) -> Work[Casting | None]:
        pack, run = self._pack, self._run
        situation = memory.with_dearest(pack, self._story, situations.enter(pack, area, arrival[0]))
        if holds(pack, situation.things, area.goals):
            return None
        misses: list[Puzzle] = []
        for note, _ in zip(self._candidates(situation.affect), range(_TRIES), strict=False):
            local = aimed(pack, area.id, note)
            brief = plans.brief_for(local, run, self._story, local.areas[area.id], situation, arrival[1])
            brief = replace(brief, avoid=frozenset(situation.earlier))
            puzzle = yield from plans.attempt(brief, self._seed, nodes, lenient=True)
            if puzzle is None:
                break
            if puzzle.hit:
                return Casting(area.id, self._seed, situation, arrival[1], replace(puzzle, target=note))
            misses.append(puzzle)
        return (
            Casting(area.id, self._seed, situation, arrival[1], self._reachable(misses)) if misses else None
        )

    def _is_new(self, note: Point) -> bool:
        apart = to_units(settings(self._pack).apart)
        return all(squared_distance(note, last) >= apart**2 for last in self._struck[:1])

    def _candidates(self, affect: Point) -> Iterator[Point]:
        """An arc's next target; then notes unlike the last, by preference near and not struck lately."""
        if self._run.arc is not None and (arc := list(self._pack.arcs[self._run.arc].values())):
            number = next((chapter.site.number for chapter in self._lately if chapter.site), 0)
            yield arc[number % len(arc)]
        notes = [note for note in self._notes if self._is_new(note)] or list(self._notes)
        self.rng.shuffle(notes)
        yield from sorted(
            notes, key=lambda at: (squared_distance(at, affect) > _STRIDE**2, at in self._struck)
        )

    def _reachable(self, misses: list[Puzzle]) -> Puzzle:
        """No note can be hit from here, so the target is where one of the nearest puzzles ends."""
        ends = [(drifting.mellowed(self._pack, each.predicted, self.step), each) for each in misses]
        end, puzzle = min(ends, key=lambda pair: (not self._is_new(pair[0]), pair[1].miss))
        return replace(puzzle, target=end, verdict="hit")
