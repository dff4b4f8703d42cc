"""Setting out more than one way to each of a puzzle's needs, so that the player has a choice."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from game.affect.plane import NEUTRAL
from game.pack.model import Rule
from game.pack.routes import AreaExit
from game.pack.terms import Term
from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.restarts import RestartSearch, rank_randomly
from game.puzzle.telling import WHIM, Tellings
from game.rules.apply import Step, Thing, holds, is_new, makeable, matches, new_thing, rule_of
from game.rules.follow import follow_steps, steps_left
from game.rules.state import RuleState, next_id, open_rules, steps_of
from game.streams import stream

_LEAST_CHOICES = 2
"""If fewer needs than this have a choice of single steps, longer and shorter ways are looked for."""
_ROUTE_NODES = 300
_MOST_COMPARED = 8
_PIECE = 40  # about the work of trying one way, in nodes


class _Way(NamedTuple):
    """A rule that can take a step's place, what must be spawned for it, and the puzzle played that way."""

    rule: Rule
    spawned: tuple[Thing, ...]
    steps: tuple[Step, ...]


def with_other_ways(problem: Problem, puzzle: Puzzle, seed: int) -> Puzzle:
    return Job(adding_other_ways(problem, puzzle, seed)).outcome()


def adding_other_ways(problem: Problem, puzzle: Puzzle, seed: int) -> Work[Puzzle]:
    """The puzzle with as many ways to each need as the pack asks for, and a way to open each exit."""
    problem = replace(problem, area=problem.area.wanting(puzzle.wants))
    setter = _WaySetter(problem, puzzle, stream(seed, "ways", puzzle.area))
    opened = problem.exits_after(puzzle)
    for way in (way for way in problem.area.exits if way not in opened):
        setter.add_route_to(way)
        yield _PIECE
    if problem.pack.ways < 2 or not puzzle.steps:
        return setter.puzzle
    plain = []
    for index in range(len(puzzle.steps)):
        plain += [] if (yield from setter.add_steps_for(index)) else [index]
    wanted = _LEAST_CHOICES - len(puzzle.steps) + len(plain)
    for index in plain:
        wanted -= wanted > 0 and setter.add_route_round(index)
        yield _PIECE
    return setter.puzzle


class _WaySetter:
    def __init__(self, problem: Problem, puzzle: Puzzle, rng: Random) -> None:
        self._problem, self._pack, self._rng, self.puzzle = problem, problem.pack, rng, puzzle

    def _start(self, more: Sequence[Thing] = ()) -> RuleState:
        return self._problem.situation.with_things((*self.puzzle.spawned, *more))

    def _after(self, steps: Sequence[Step]) -> RuleState:
        return reduce(lambda state, step: state.after(self._pack, step), steps, self._start())

    def add_steps_for(self, index: int) -> Work[bool]:
        """Set out other rules that do one step's work. True if there is then a choice."""
        ways = yield from self._substitutes(index)
        open_ways = [way for way in ways if self._is_set_out(way)]
        fair = [way for way in ways if self._pack.may_force(way.rule) and way not in open_ways]
        lacking = self._pack.ways - 1 - sum(self._pack.may_force(way.rule) for way in open_ways)
        costs = []
        for way in fair[:_MOST_COMPARED] if lacking > 0 else ():
            costs.append((self._cost(way), way))
            yield _PIECE
        chosen = [way for _, way in sorted(costs, key=itemgetter(0))[:lacking]]
        if all(self._pack.may_force(way.rule) for way in open_ways):
            chosen += [way for way in ways if not self._pack.may_force(way.rule)][:1]
        for way in chosen:  # worked out again, as the last may have spawned something
            if again := self._way(way.rule, index):
                self._set_out([way.rule.id], again.spawned)
        return bool(open_ways or chosen)

    def add_route_round(self, index: int) -> bool:
        """Set out any puzzle that does without one step's rule. True if there is one."""
        problem, banned = self._problem, self.puzzle.steps[index].rule
        rules = {name: rule for name, rule in self._pack.rules.items() if name != banned}
        return self._add_route(replace(problem, pack=replace(self._pack, rules=rules)))

    def add_route_to(self, way: AreaExit) -> None:
        self._add_route(replace(self._problem, area=replace(self._problem.area, exits=(way,))).unlimited())

    def _add_route(self, problem: Problem) -> bool:
        start = replace(self._start(), serials=self._after(self.puzzle.steps).serials)
        space = SearchSpace(replace(problem, situation=start))
        route = Job(RestartSearch(space, self._rng, ANYWHERE, rank_randomly).draw(_ROUTE_NODES)).outcome()
        return route is not None and self._set_out(route.rules, route.spawned)

    def _set_out(self, rules: Sequence[str], spawned: Sequence[Thing]) -> bool:
        """Add rules and things, unless they would spoil the plan."""
        puzzle = self.puzzle
        steps = follow_steps(
            self._pack, self._problem.area, self._start(spawned), puzzle.rules, puzzle.steps, {}
        )
        if [step.key for step in steps or ()] != [step.key for step in puzzle.steps]:
            return False
        others = dict.fromkeys(name for name in (*puzzle.other_ways, *rules) if name not in puzzle.rules)
        self.puzzle = replace(puzzle, spawned=(*puzzle.spawned, *spawned), other_ways=tuple(others))
        return True

    def _is_set_out(self, way: _Way) -> bool:
        return not way.spawned and (way.rule.offer == "always" or way.rule.id in self.puzzle.other_ways)

    def _substitutes(self, index: int) -> Work[list[_Way]]:
        """The rules that can take one step's place and save no other, in random order."""
        gifts = self._gifts(rule_of(self._pack, self.puzzle.steps[index]))
        alike = {
            rule.id: rule
            for rule in open_rules(self._pack, self._problem.area, self._problem.situation)
            if rule.id not in self.puzzle.rules and not gifts.isdisjoint(self._gifts(rule))
        }
        rules = self._rng.sample(list(alike.values()), min(len(alike), 2 * _MOST_COMPARED))
        ways: list[_Way] = []
        for rule in rules:
            ways += filter(None, [self._way(rule, index)])
            yield _PIECE
        return ways

    def _gifts(self, rule: Rule) -> set[object]:
        """The kinds that a rule's main output makes, or the properties that it sets."""
        main, pack = rule.outputs[0], self._pack
        if is_new(rule, 0):
            return {*makeable(pack, main.kind)} | self._wanted_kinds(main.kind)
        return {name for name, _ in main.props}

    def _wanted_kinds(self, item: str) -> set[object]:
        rules = (rule_of(self._pack, step) for step in self.puzzle.steps)
        wanted = [*self._problem.area.tested, *(term for rule in rules for term in rule.conditions)]
        return {term.kind for term in wanted if term.kind in self._pack.items[item].kinds}

    def _way(self, rule: Rule, index: int) -> _Way | None:
        pack, area, steps = self._pack, self._problem.area, self.puzzle.steps
        state = self._after(steps[:index])
        if (spawned := self._spawns_for(rule, state)) is None:
            return None
        state, offered = state.with_things(spawned), (*self.puzzle.rules, rule.id)
        for variant in open_rules(pack, area, state, only=rule.id):
            for step, after in islice(steps_of(pack, variant, state), 1):
                left = steps_left(pack, area, after, offered, steps[index:], step)
                if left is not None and len(left) == len(steps) - index - 1:
                    way = _Way(rule, spawned, (*steps[:index], step, *left))
                    return way if not pack.may_force(rule) or self._needs_all(way, index) else None
        return None

    def _needs_all(self, way: _Way, index: int) -> bool:
        """Whether the way still needs each of the steps before it, or is a shortcut."""
        start, rules = self._start(way.spawned), [step.rule for step in way.steps]
        return self._is_set_out(way) or not any(
            follow_steps(
                self._pack, self._problem.area, start, rules, way.steps[:at] + way.steps[at + 1 :], {}
            )
            for at in range(index)
        )

    def _spawns_for(self, rule: Rule, state: RuleState) -> tuple[Thing, ...] | None:
        """A new thing for each input that nothing there matches. None if one cannot be spawned."""
        serials = dict(self._after(self.puzzle.steps).serials)  # so that no step makes a thing of the same id
        spawned = []
        for term in rule.inputs:
            if holds(self._pack, state.things, [term]):
                continue
            item = next(self._spawnable(term, serials), None)
            if item is None:
                return None
            spawned.append(new_thing(self._pack, next_id(serials, item), item))
        return tuple(spawned)

    def _spawnable(self, term: Term, used: Collection[str]) -> Iterator[str]:
        pack = self._pack
        for item in pack.concrete[term.kind]:
            about, thing = pack.items[item], new_thing(pack, "", item)
            free = about.spawnable and not (about.unique and item in used)
            if free and matches(pack, thing, term) and not holds(pack, {"": thing}, self._problem.area.goals):
                yield item

    def _cost(self, way: _Way) -> int:
        """How well the area can be told by that way."""
        problem = replace(self._problem, situation=self._start(way.spawned))
        arrival = problem.situation.affect
        best = Tellings(problem, way.steps).best(problem.moved(arrival, NEUTRAL), [arrival])
        return best[0].cost + self._rng.randrange(4 * WHIM) if best else ANYWHERE
