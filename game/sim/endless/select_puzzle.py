"""Choosing a new stretch's area, target and puzzle.

It depends on what the player has done and on its part in the quest, and not on when they cross, so it can be
worked out while they walk to the edge.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from game.affect.plane import UNIT, Point, squared_distance, to_units
from game.pack.locks.world import world_locks
from game.pack.model import Area, Pack
from game.pack.terms import PLAYER
from game.puzzle import search
from game.puzzle.jobs import Work
from game.puzzle.other_ways import with_other_ways
from game.puzzle.puzzle import Puzzle
from game.rules import state as situations
from game.rules.apply import matches, meets
from game.rules.state import RuleState
from game.sim import area_setup, memory
from game.sim.area_setup import Arrival
from game.sim.director import plans
from game.sim.endless.bias import areas_to_try, latest_stretches, settings, was_lately
from game.sim.endless.chunk_visit import with_only_area
from game.sim.endless.select_role import Role
from game.sim.history import History, RunOptions, Snapshot, Turn
from game.streams import stream

_TARGETS = tuple(
    Point(valence * UNIT // 100, arousal * UNIT // 100)
    for valence, arousal in ((55, 0), (40, 40), (0, 55), (-40, 40), (-55, 0), (-40, -40), (0, -50), (40, -40))
)
_STRIDE = UNIT * 17 // 20
"""A target farther than this from the player's affect is tried only after the nearer ones."""
_RECALLED = 24
"""How many earlier rules go on to the next stretch, for dulling, variety and `excludes`."""
_TRIES, _NODES = 3, 900
_AREAS_TRIED = 6


class Selection(NamedTuple):
    """The area and puzzle chosen for a new stretch."""

    area: str
    seed: int
    situation: RuleState
    """With the scene, and without what the puzzle spawns."""
    bag: tuple[str, ...]
    puzzle: Puzzle
    key: str | None = None
    """The lock whose key it wins."""
    """It has no steps if the pack could give none, and the stretch is then only land."""


def carried_over(pack: Pack, now: Turn) -> Arrival:
    """What crosses an edge: the player, their kit, what is `kept`, the newest of the rest, and followers."""
    going, most = situations.leave(now.situation, now.bag), settings(pack).carry
    kit = situations.opening(pack).things
    found = [key for key in now.bag if key not in kit and not pack.items[going.things[key].item].kept]
    following = [key for key in going.things if key != PLAYER and key not in now.bag]
    staying = {key for keys in (found, following) for key in keys[: max(0, len(keys) - most)]}
    things = {key: thing for key, thing in going.things.items() if key not in staying}
    bag = tuple(key for key in now.bag if key in things)
    earlier = going.earlier[-_RECALLED:]
    outcomes = tuple(key for key in going.outcomes if key.rpartition("/")[0] in earlier)
    return replace(going, things=things, earlier=earlier, outcomes=outcomes), bag


def _afresh(pack: Pack, arriving: RuleState) -> Arrival:
    """The player as they set out, for a pack whose goals stay met or whose puzzles use things up.

    They keep their keys and abilities.
    """
    terms = [term for name in world_locks(pack) for term in pack.locks[name].key]
    names = {name for term in terms if term.kind == PLAYER for name, _ in term.props}
    player, learnt = situations.opening(pack).things[PLAYER], arriving.things[PLAYER].props
    player = player._replace(props={**player.props, **{it: learnt[it] for it in learnt if it in names}})
    keys = {key: it for key, it in arriving.things.items() if any(matches(pack, it, term) for term in terms)}
    kit = [term for term in pack.bag if all(it.item != term.kind for it in keys.values())]
    fresh = replace(arriving, things={PLAYER: player} | keys | {PLAYER: player}, earlier=(), outcomes=())
    return area_setup.setting_out(pack, situations.spawn(pack, fresh, kit))


def select(
    pack: Pack, run: RunOptions | Snapshot, seed: int, history: History, first: str | None, role: Role
) -> Work[Selection]:
    """The stretch after a history. `first` names an area to try before the others."""
    selector = _Selector(pack, run, history, stream(seed, "stretch", len(history)))
    locks, drawn = world_locks(pack), partial(areas_to_try, pack, history, selector.rng)
    ordinary = drawn()
    rewards = (
        [it for it in drawn(locks[role.behind].behind) if not was_lately(history, it)] if role.behind else []
    )
    arrival = carried_over(pack, history[-1].now) if history else area_setup.arrival(pack, ())
    fresh = _afresh(pack, arrival[0]) if history else arrival
    for key in (*role.keys, None):
        areas = [*rewards, *ordinary] if key is None else drawn(locks[key].won_in) or ordinary
        areas = [pack.areas[first], *(it for it in areas if it.id != first)] if first else areas
        for bringing, nodes in ((arrival, _NODES), (fresh, _NODES), (fresh, search.BUDGET // 8)):
            for area in areas[:_AREAS_TRIED]:
                if selection := (yield from selector.try_area(area, bringing, nodes, key)):
                    return selection
    area, (going, bag) = areas[0], arrival
    nothing = Puzzle(area.id, None, area.tolerance, (), (), (), (going.affect,), "hit")
    return Selection(area.id, seed, going, bag, nothing)


class _Selector:
    def __init__(self, pack: Pack, run: RunOptions | Snapshot, history: History, rng: Random) -> None:
        self._pack, self._run, self._story, self.rng = pack, run, history, rng
        self._seed = rng.getrandbits(32)
        spec = settings(pack).notes
        self._notes = spec if isinstance(spec, tuple) and spec else _TARGETS
        self._lately = latest_stretches(history, max(1, len(self._notes) // 2))
        self._struck = [visit.target for visit in self._lately if visit.target is not None]

    def try_area(self, area: Area, arrival: Arrival, nodes: int, key: str | None) -> Work[Selection | None]:
        pack, run = self._pack, self._run
        situation = memory.with_dearest(pack, self._story, situations.enter(pack, area, arrival[0]))
        if meets(pack, situation.things, area.alternatives):
            return None
        misses: list[Puzzle] = []
        for note, _ in zip(self._candidates(situation.affect), range(_TRIES), strict=False):
            local = with_only_area(pack, area.id, note, key)
            problem = plans.problem_for(local, run, self._story, local.areas[area.id], situation, arrival[1])
            problem = replace(problem, avoid=frozenset(situation.earlier))
            puzzle = yield from plans.attempt(problem, self._seed, nodes, lenient=True)
            if puzzle is None:
                break
            puzzle = with_other_ways(problem, puzzle, self._seed)
            if puzzle.hit:
                return Selection(
                    area.id, self._seed, situation, arrival[1], replace(puzzle, target=note), key
                )
            misses.append(puzzle)
        return (
            Selection(area.id, self._seed, situation, arrival[1], self._reachable(misses), key)
            if misses
            else None
        )

    def _is_new(self, note: Point) -> bool:
        apart = to_units(settings(self._pack).apart)
        return all(squared_distance(note, last) >= apart**2 for last in self._struck[:1])

    def _candidates(self, affect: Point) -> Iterator[Point]:
        """Targets to try: an arc's next, then those unlike the last, the near and little used first."""
        if self._run.arc is not None and (arc := list(self._pack.targets(self._run.arc).values())):
            number = next((visit.site.number for visit in self._lately if visit.site), 0)
            yield arc[number % len(arc)]
        notes = [note for note in self._notes if self._is_new(note)] or list(self._notes)
        self.rng.shuffle(notes)
        yield from sorted(
            notes, key=lambda at: (squared_distance(at, affect) > _STRIDE**2, at in self._struck)
        )

    def _reachable(self, misses: list[Puzzle]) -> Puzzle:
        """The nearest puzzle, with its own end as the target, for when no target can be hit from here."""
        puzzle = min(misses, key=lambda each: (not self._is_new(each.predicted), each.miss))
        return replace(puzzle, target=puzzle.predicted, verdict="hit")
