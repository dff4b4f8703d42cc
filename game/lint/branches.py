"""Warnings about deeds that no plan takes but a player may, after which a later area has no puzzle."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice

from game.lint.findings import Finding, quoted
from game.lint.runs import PlannedVisit
from game.pack.model import Rule
from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.jobs import Job
from game.puzzle.needs import wants_after
from game.puzzle.other_ways import with_other_ways
from game.puzzle.problem import Candidate, Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.restarts import RestartSearch, rank_randomly
from game.puzzle.solvability import solvability
from game.puzzle.telling import legacy
from game.rules.apply import Step, for_every_open_exit, meets
from game.rules.follow import steps_left
from game.rules.state import RuleState, offered_rules, steps_of
from game.streams import stream

_PUZZLES = 3
_DEVIATIONS = 150  # for each puzzle
_SEARCHES = 60
_NODES = 600


class Branches:
    """Leaves each plan by one deed, finishes the area, and plays on to the end of the story."""

    def __init__(self) -> None:
        self._stranded: dict[Hashable, str | None] = {}

    def warnings(self, visits: Sequence[PlannedVisit]) -> Iterator[Finding]:
        """`visits` are those of one area."""
        distinct = {frozenset(it.puzzle.rules): it for it in visits if it.puzzle}
        told = set()
        for problem, seed, planned, *_ in islice(distinct.values(), _PUZZLES):
            assert planned is not None
            problem = replace(problem, area=problem.area.wanting(planned.wants))
            if not problem.pack.after(problem.area) or self._after(problem, planned, planned.steps):
                continue  # a plan that strands has a warning of its own
            puzzle = with_other_ways(problem, planned, seed)
            for rule, tellings in islice(_deviations(problem, puzzle), _DEVIATIONS):
                if rule.id not in told and all(ends := [self._after(problem, puzzle, it) for it in tellings]):
                    told.add(rule.id)
                    message = (
                        f"whoever chooses {quoted(rule.id)} in {quoted(problem.area.id)} cannot finish, and "
                        f"must rewind: {quoted(str(ends[0]))} then has no puzzle. Give that area a way on "
                        "from there, or end this line with `# check: allow dead-end`"
                    )
                    yield Finding(rule.place, "dead-end", message)

    def _after(self, problem: Problem, puzzle: Puzzle | Candidate, steps: Sequence[Step]) -> str | None:
        """The first later area that is proved to have no puzzle, after these steps."""
        pack, played = problem.pack, Candidate(puzzle.spawned, tuple(steps), (), puzzle.trace)
        for area in problem.areas_after(played):
            going = problem.leaving(played, area.id)
            barring = frozenset(name for name in going.earlier if pack.rules[name].excludes)
            kept = repr((going.left_behind, going.remembered))
            key = problem.area.id, area.id, legacy(pack, problem.area, going), barring, kept
            if key not in self._stranded and len(self._stranded) < _SEARCHES:
                self._stranded[key] = None
                self._stranded[key] = self._from(
                    problem.following(played, replace(area, path=None)).unlimited()
                )
            if stranded := self._stranded.get(key):
                return stranded
        return None

    def _from(self, problem: Problem, stranded: str | None = None) -> str | None:
        """The same from an area's start. It takes several puzzles that all strand to count against it."""
        if empty := problem.empty_solution():
            return self._after(problem, empty, ())
        rng = stream(0, "branches")
        search = RestartSearch(SearchSpace(problem).aimed(None), rng, ANYWHERE, rank_randomly)
        for _ in range(2 * _PUZZLES):
            if (found := Job(search.draw(_NODES)).outcome()) is None:
                return problem.area.id if search.exhausted and not stranded else stranded
            if (stranded := self._after(problem, found, found.steps)) is None:
                break
            if not problem.area.wants and (wants := Job(wants_after(problem, found, rng)).outcome()):
                area = for_every_open_exit(
                    problem.pack, problem.played(found).things, problem.area.wanting(wants)
                )
                return self._from(replace(problem, area=area), stranded)
        return stranded


def _deviations(problem: Problem, puzzle: Puzzle) -> Iterator[tuple[Rule, list[tuple[Step, ...]]]]:
    """Each unplanned deed on offer along the plan, and the whole area played with it, for each outcome."""
    pack, area, offered = problem.pack, problem.area, (*puzzle.rules, *puzzle.other_ways)
    state = problem.situation.with_things(puzzle.spawned)
    for index in range(len(puzzle.steps) + 1):
        done, ahead = puzzle.steps[:index], puzzle.steps[index:]
        for name, variants in groupby(offered_rules(pack, area, state, offered), lambda rule: rule.id):
            options = [found for it in variants for found in islice(steps_of(pack, it, state), 1)]
            if name in puzzle.rules or all(_same_things(state, after) for _, after in options):
                continue
            ways = [
                (*done, step, *left)
                for step, after in (options if pack.director else options[:1])
                if (left := _way_on(problem, after, offered, ahead, step)) is not None
            ]
            if ways:
                yield pack.rules[name], ways
        state = state.after(pack, ahead[0]) if ahead else state


def _same_things(before: RuleState, after: RuleState) -> bool:
    return before.things == after.things


def _way_on(
    problem: Problem, state: RuleState, offered: Sequence[str], ahead: Sequence[Step], taken: Step
) -> Sequence[Step] | None:
    pack, area = problem.pack, for_every_open_exit(problem.pack, state.things, problem.area)
    if meets(pack, state.things, area.aims) or (not ahead and area.aims == area.alternatives):
        return ()
    left = steps_left(pack, area, state, offered, ahead, taken)
    if left is not None:
        return left
    found = solvability(pack, area, state, offered, _NODES // 6)
    if found.answer == "no" and area.wants:
        found = solvability(pack, area.wanting(()), state, offered, _NODES // 6)
    return found.steps if found.answer == "yes" else None
