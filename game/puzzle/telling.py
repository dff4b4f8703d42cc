"""Choosing how given steps turn out. A *telling* is an outcome for each of them.

The steps are played once for each outcome and each state that a later rule could tell from the others. That
gives a small graph, whose paths are the tellings. They are then scored all at once, in integers.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.affect import tone
from game.affect.paths import FOLLOWS, path_fit, reverses
from game.affect.plane import NEUTRAL, UNIT, Point
from game.pack.memo import per_pack
from game.pack.model import Area, Pack
from game.pack.terms import PLAYER
from game.puzzle import legality
from game.puzzle.jobs import Work
from game.puzzle.linearize import checked_tree
from game.puzzle.problem import Candidate, Problem
from game.rules.apply import Step, Thing, meets, rule_of, shortfall
from game.rules.follow import Renamed, rebind
from game.rules.state import RuleState, open_rules, rules_in

_Numbers = NDArray[np.int64]

# What a telling costs. A hit with one jolt and a wrong last step is better than any miss.
_EDGE = 700  # for an end at the edge of the tolerance, and by the square for others
_MISS = 7500
_JOLT = 1800
_WRONG_END = 2000
_AWAY = 400  # for each step that leaves the affect a whole unit from the target, and by the square for less
# A step should feel like a part of the target, and the last step like a larger part. These are the costs of
# being a whole unit from that, by the square for less, and the most that is charged. On the way, arousal
# counts for a third.
_OFF_TONE, _MOST_OFF_TONE = 5000, 1000
_OFF_END, _MOST_OFF_END = 14000, 1500
_OFF_PATH = 2500  # for a fit of 0
WHIM = 300
"""The most that chance adds for an outcome, so that tellings which are about as good all come up."""
_NARROWEST = UNIT // 20  # a smaller tolerance is scored as this one
_BEAM = 1500
_MOST_STATES = 32
_PATHS_TRIED = 6  # of each group's best, to find one that follows the area's path
_NODES_EACH = 6  # the work of one step's outcomes, in search nodes


class Telling(NamedTuple):
    """Steps with their outcomes, and how well they tell the area."""

    cost: int
    steps: tuple[Step, ...]
    trace: tuple[Point, ...]
    """The affect just before the first step, and after each."""
    faults: int
    """Its jolts, and a last step against the target."""
    legacy: Hashable
    """Equal for tellings that leave later areas the same to work with."""


class _Edge(NamedTuple):
    source: int
    step: Step
    to: int


class Tellings:
    """All the ways that some steps can turn out and still reach the goal."""

    def __init__(
        self,
        problem: Problem,
        steps: Sequence[Step],
        delta_of: Callable[[Step], Point] | None = None,
        first: Iterable[Step] | None = None,
        to_goal: bool = True,
    ) -> None:
        """`delta_of` gives a step's effect, where that is not its rule's. `first` limits the first step."""
        self._problem, pack = problem, problem.pack
        self._tested = _tested_in(pack, pack.routes.onward(problem.area.id))
        self._layers: list[list[_Edge]] = []
        states: list[tuple[RuleState, Renamed]] = [(problem.situation, {})]
        for index, step in enumerate(steps):
            allowed = None if index or first is None else {each.outcome for each in first}
            states = self._add_layer(states, step, allowed)
        self._legacies = [legacy(pack, problem.area, state) for state, _ in states]
        alive = {
            at
            for at, (it, _) in enumerate(states)
            if not to_goal or meets(pack, it.things, problem.area.aims)
        }
        for layer in reversed(self._layers):
            layer[:] = [edge for edge in layer if edge.to in alive]
            alive = {edge.source for edge in layer}
        delta_of = delta_of or (lambda step: rule_of(pack, step).affect)
        self._rows = [
            np.array([(edge.source, edge.to, *delta_of(edge.step)) for edge in layer], np.int64).reshape(
                -1, 4
            )
            for layer in self._layers
        ]

    def _add_layer(
        self, states: Sequence[tuple[RuleState, Renamed]], step: Step, allowed: Collection[str | None] | None
    ) -> list[tuple[RuleState, Renamed]]:
        pack, edges = self._problem.pack, list[_Edge]()
        reached: dict[Hashable, int] = {}
        following: list[tuple[RuleState, Renamed]] = []
        for source, (state, renamed) in enumerate(states):
            for rule in open_rules(pack, self._problem.area, state, only=step.rule):
                names = dict(renamed)
                if allowed is not None and rule.outcome not in allowed:
                    continue
                if found := rebind(pack, [rule], state, step, names):
                    # Ids are part of a state, as the steps that follow are bound to them.
                    key = (
                        tuple(map(self._essence, found[1].things.values())),
                        found[1].outcomes,
                        *found[1].things,
                    )
                    if key not in reached:
                        reached[key] = len(following)
                        following.append((found[1], names))
                    edges.append(_Edge(source, found[0], reached[key]))
        self._layers.append(edges)
        return following[:_MOST_STATES]

    def _essence(self, thing: Thing) -> Hashable:
        tested = self._tested.get(thing.item, ())
        return thing.item, thing.follows, *[thing.props.get(name, False) for name in tested]

    def best(
        self, start: Point, lived: Sequence[Point], last: int = 0, bias: Callable[[Step], int] | None = None
    ) -> list[Telling]:
        """The best telling for each first outcome and legacy, best first.

        `start` is the affect that the first step adds to. `lived` is the area's trace before that, and `last`
        the valence of the step before. `bias` adds to the cost of an outcome.
        """
        problem = self._problem
        judged = not reverses(problem.area.path, lived[0], problem.target)
        cost, node = np.zeros(1, np.int64), np.zeros(1, np.int64)
        affect, valence = np.array([start], np.int64), np.array([last], np.int64)
        paths = np.zeros((1, 0), np.int64)
        for depth, (layer, rows) in enumerate(zip(self._layers, self._rows, strict=True)):
            kept, edge = np.nonzero(node[:, None] == rows[None, :, 0])
            affect = np.clip(self._settled(affect, depth)[kept] + rows[edge, 2:], -UNIT, UNIT)
            extra = np.array([bias(each.step) if bias else 0 for each in layer], np.int64)
            cost = cost[kept] + extra[edge]
            if judged:
                cost += self._tone_cost(valence[kept], rows[edge, 2:], affect)
            node, valence, paths = rows[edge, 1], rows[edge, 2], np.column_stack([paths[kept], edge])
            if len(cost) > _BEAM and depth < len(self._layers) - 1:
                kept = _spread(cost, paths[:, 0] * _BEAM + node)[:_BEAM]
                cost, node, affect, valence, paths = (it[kept] for it in (cost, node, affect, valence, paths))
        cost += self._end_cost(affect) + judged * self._last_step_cost(self._rows[-1][paths[:, -1], 2:])
        legacies = np.array([self._legacies.index(each) for each in self._legacies], np.int64)
        groups = paths[:, 0] * _BEAM + legacies[node]
        tried = len(set(groups.tolist())) * (_PATHS_TRIED if problem.area.path else 1)
        best: dict[int, Telling] = {}
        for at in _spread(cost, groups)[:tried].tolist():
            telling = self._telling(paths[at].tolist(), int(cost[at]), start, lived, last, judged)
            group = int(groups[at])
            if group not in best or telling.cost < best[group].cost:
                best[group] = telling
        return sorted(best.values(), key=lambda telling: telling.cost)

    def _settled(self, affect: _Numbers, depth: int) -> _Numbers:
        drift = self._problem.drift
        if drift is None or not depth:
            return affect
        rest = np.array(drift.rest, np.int64)
        settled: _Numbers = rest + ((affect - rest) * drift.keep + UNIT // 2) // UNIT
        return settled

    def _error(self, affect: _Numbers) -> _Numbers:
        target = self._problem.target
        error: _Numbers = ((affect - np.array(target or NEUTRAL, np.int64)) ** 2).sum(1) * (
            target is not None
        )
        return error

    def _tone_cost(self, before: _Numbers, step: _Numbers, affect: _Numbers) -> _Numbers:
        jolt = (np.minimum(before, step[:, 0]) <= -tone.JOLT) & (np.maximum(before, step[:, 0]) >= tone.JOLT)
        if (target := self._problem.target) is None:
            return _JOLT * jolt.astype(np.int64)
        across, up = ((step - np.array(target, np.int64) // 4) ** 2).T
        off_tone = np.minimum(_OFF_TONE * (across + up // 3) // UNIT**2, _MOST_OFF_TONE)
        cost: _Numbers = _JOLT * jolt + off_tone + _AWAY * self._error(affect) // UNIT**2
        return cost

    def _last_step_cost(self, step: _Numbers) -> _Numbers:
        if (target := self._problem.target) is None:
            return np.zeros(len(step), np.int64)
        off_end = _OFF_END * ((step - np.array(target, np.int64) // 2) ** 2).sum(1) // UNIT**2
        cost: _Numbers = np.minimum(off_end, _MOST_OFF_END) + _WRONG_END * (
            step[:, 0] * tone.leaning(target) < 0
        )
        return cost

    def _end_cost(self, affect: _Numbers) -> _Numbers:
        tolerance, error = self._problem.area.tolerance, self._error(affect)
        return _EDGE * error // max(tolerance, _NARROWEST) ** 2 + _MISS * (error > tolerance**2)

    def _telling(
        self, path: Sequence[int], cost: int, start: Point, lived: Sequence[Point], last: int, judged: bool
    ) -> Telling:
        problem = self._problem
        edges = [layer[edge] for layer, edge in zip(self._layers, path, strict=True)]
        deltas = [Point(*rows[edge, 2:].tolist()) for rows, edge in zip(self._rows, path, strict=True)]
        trace = [start, start.moved(deltas[0])]
        for delta in deltas[1:]:
            trace.append(problem.moved(trace[-1], delta))
        if problem.area.path is not None:
            fit = path_fit(problem.area.path, [*lived, *trace[1:]])
            cost += round(_OFF_PATH * max(0.0, 1 - fit / FOLLOWS))
        valences = [last, *(delta.valence for delta in deltas)]
        faults = judged * (tone.jolts(valences) + tone.ends_against(valences, problem.target))
        return Telling(
            cost, tuple(it.step for it in edges), tuple(trace), faults, self._legacies[edges[-1].to]
        )


def legacy(pack: Pack, area: Area, state: RuleState) -> Hashable:
    """What of a state may go on to later areas and matter there."""
    if not (later := pack.routes.onward(area.id)[1:]):
        return None
    tested, items = _tested_in(pack, later), pack.items
    going = Counter(
        (thing.item, *(thing.props.get(name, False) for name in tested.get(thing.item, ())))
        for thing in state.things.values()
        if thing.id == PLAYER
        or thing.follows
        or items[thing.item].carryable
        or items[thing.item].remembers
        or area.home in pack.revisited
    )
    exits = tuple(shortfall(pack, state.things, way.when) is None for way in area.exits)
    return frozenset(going.items()), frozenset(state.outcomes), exits


def _spread(cost: _Numbers, groups: _Numbers) -> NDArray[np.intp]:
    """Indexes with the cheapest of each group first, then each group's second, and so on."""
    order = np.lexsort((cost, groups))
    ranks = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
    return order[np.lexsort((cost[order], ranks))]


@per_pack
def _tested_in(pack: Pack, names: tuple[str, ...]) -> Mapping[str, Collection[str]]:
    """For each item that has any, the properties that goals, exits or the player's rules test there."""
    tested: dict[str, dict[str, None]] = defaultdict(dict)
    for name in names:
        for item, prop in _tests(pack, name):
            tested[item][prop] = None
    return dict(tested)


@per_pack
def _tests(pack: Pack, area: str) -> Collection[tuple[str, str]]:
    rules = (rule for variants in rules_in(pack, area, False).values() for rule in variants)
    terms = [*pack.areas[area].tested, *(term for rule in rules for term in rule.conditions + rule.unless)]
    tests = {(kind, name) for kind, props in terms for name, _ in props}
    return sorted({(item, name) for kind, name in tests for item in pack.concrete[kind]})


def retold(problem: Problem, found: Candidate, rng: Random) -> Work[Candidate]:
    """The puzzle with the outcomes that tell it best, of those that leave later areas as they would be."""
    if not any(step.outcome for step in found.steps):
        return found
    pack, state = problem.pack, problem.situation.with_things(found.spawned)
    tellings = Tellings(replace(problem, situation=state), found.steps)
    yield _NODES_EACH * len(found.steps)
    end = state
    for step in found.steps:
        end = end.after(pack, step)
    start, left = problem.moved(state.affect, NEUTRAL), legacy(pack, problem.area, end)
    options = tellings.best(start, [state.affect], bias=lambda _: rng.randrange(WHIM))
    steps = next((telling.steps for telling in options if telling.legacy == left), found.steps)
    trace = problem.trace(rule_of(pack, step).affect for step in steps)
    worse = problem.error(trace[-1]) > max(problem.area.tolerance**2, problem.error(found.trace[-1]))
    if worse or not _keeps_witnesses(pack, found, steps):
        return found
    needs = checked_tree(problem, state.things, steps)
    if needs is None or (
        yield from legality.shorter_subsequence(pack, state.things, steps, problem.area.aims, problem.held)
    ):
        return found
    return Candidate(found.spawned, steps, needs, trace)


def _keeps_witnesses(pack: Pack, found: Candidate, steps: Sequence[Step]) -> bool:
    """Whether each spawned thing is still of use, as an input or to an outcome's `when`."""
    inputs = {key for step in steps for key in step.inputs}
    when = [term for step in steps for term in rule_of(pack, step).when]
    idle = (pack.items[thing.item].kinds for thing in found.spawned if thing.id not in inputs)
    return all(any(term.kind in kinds for term in when) for kinds in idle)
