"""An area's statistics, and the warnings that come from its puzzles."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from game.affect.plane import UNIT, Point
from game.lint.coverage import Region
from game.lint.findings import Finding, quoted
from game.lint.runs import PlannedVisit, Runs
from game.pack.diagnostics import shown
from game.pack.model import Pack
from game.pack.terms import PLAYER, goal_text
from game.pack.tiles import SPAWN
from game.puzzle.advice import Fix, Miss, advice, find_fix
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.solvability import find_solution
from game.streams import stream

_SAMPLE = 100
_LEAST_SAMPLE = 10
_SAMPLE_NODES = 6_000  # nodes for an area's whole sample
_PUZZLE_NODES = 600  # nodes for one puzzle


class Shortcuts(NamedTuple):
    """Of the puzzles tried, how many have a shorter solution through the rules on offer."""

    found: int
    undecided: int
    tried: int


class AreaStats(NamedTuple):
    """One area's statistics in the report."""

    area: str
    start: Point
    """The affect on arrival that its puzzles were surveyed from."""
    puzzles: int
    complete: bool
    """If not, the puzzles are a sample and the cover is a lower bound."""
    cover: float
    rules: frozenset[str]
    """Those that its puzzles have."""
    shortcuts: Shortcuts
    hits: int
    runs: int
    fix: Fix | None = None
    """The addition that mends the most of its misses."""


def figures(problem: Problem, region: Region, visits: Sequence[PlannedVisit], fix: Fix | None) -> AreaStats:
    hits = sum(visit.puzzle is not None and visit.puzzle.hit for visit in visits)
    return AreaStats(
        problem.area.id,
        problem.situation.affect,
        len(region.puzzles),
        region.complete,
        region.cover,
        frozenset(step.rule for puzzle in region.puzzles for step in puzzle.steps),
        _shortcuts(problem, region),
        hits,
        len(visits),
        fix,
    )


def _shortcuts(problem: Problem, region: Region) -> Shortcuts:
    answers: Counter[str] = Counter()
    spent = 0
    for puzzle in stream(0, "shortcuts").sample(region.puzzles, min(_SAMPLE, len(region.puzzles))):
        if spent > _SAMPLE_NODES and answers.total() >= _LEAST_SAMPLE:
            break
        situation, most = problem.situation.with_things(puzzle.spawned), len(puzzle.steps) - 1
        job = Job(
            find_solution(
                problem.pack, problem.area, situation, puzzle.rules, most=most, budget=_PUZZLE_NODES
            )
        )
        answers[job.outcome().answer if puzzle.steps else "no"] += 1
        spent += job.spent + len(problem.pack.rules) // 50
    return Shortcuts(answers["yes"], answers["unknown"], answers.total())


def dead_end_warnings(visits: Sequence[PlannedVisit]) -> Iterator[Finding]:
    """Warn if some planned runs leave the area without a puzzle, though others do not."""
    if stuck := [visit for visit in visits if visit.puzzle is None]:
        visit = min(stuck, key=lambda it: it.route is not None)
        again = f"--seed {visit.seed}" + (
            f" --arc {shlex.quote(visit.problem.arc)}" if visit.problem.arc else ""
        )
        such = f"one by way of {quoted(visit.route)}" if visit.route else f"`generate {again}`"
        message = f"after some planned runs, such as {such}, {visit.error}"
        yield Finding(visit.problem.area.place, "dead-end", message)


def misses_of(visits: Sequence[PlannedVisit]) -> list[list[PlannedVisit]]:
    """For each target that no run could hit here, the visits that have a puzzle, the closest first."""
    by_arc: dict[object, list[tuple[float, PlannedVisit]]] = defaultdict(list)
    for visit in visits:
        if visit.puzzle is not None:
            by_arc[visit.problem.arc, visit.puzzle.target].append((visit.puzzle.miss, visit))
    groups = ([visit for _, visit in sorted(tries, key=itemgetter(0))] for tries in by_arc.values())
    return [tries for tries in groups if not any(visit.puzzle and visit.puzzle.hit for visit in tries)]


def best_fix(missed: Sequence[Sequence[PlannedVisit]]) -> Fix | None:
    closest = (tries[0] for tries in missed)
    misses = [Miss(it.problem, it.puzzle).after(it.earlier) for it in closest if it.puzzle]
    return Job(find_fix(misses)).outcome()


def target_warnings(
    missed: Sequence[Sequence[PlannedVisit]], fix: Fix | None, *, first: bool
) -> Iterator[Finding]:
    """Warn once of all the arcs that no run could follow here. Only in the `first` area is it provable."""
    parts: dict[object, str] = {}
    misses = [Miss(tries[0].problem, tries[0].puzzle) for tries in missed if tries[0].puzzle]
    for (problem, best), tries in zip(misses, missed, strict=True):
        if first:
            proof = "proved" if best.verdict == "out_of_reach" else "no hit found within the search's bound"
        else:
            proof = f"no hit found in {len(tries)} planned run{'s' * (len(tries) > 1)}"
        parts.setdefault(best.target, f"{_whose(problem.arc)} {best.target} by {best.miss:.2f} ({proof})")
    if not misses:
        return
    problem, best = miss = next((it for it in misses if fix and it.problem.arc in fix.arcs), misses[0])
    mended = f"to mend {' and '.join(map(_whose, fix.arcs))}: " if fix and len(parts) > 1 else ""
    message = (
        f"a target is out of reach: the area {quoted(best.area)}, with tolerance {best.tolerance / UNIT:g}, "
        f"misses {', and '.join(parts.values())}; {mended}{advice(miss, fix)}, or move the target toward "
        f"{best.predicted}"
    )
    yield Finding(problem.area.place, "out-of-reach", message)


def _whose(arc: str | None) -> str:
    return "its own target" if arc is None else f"the target of the arc {quoted(arc)}"


def route_warnings(pack: Pack, runs: Runs) -> Iterator[Finding]:
    """Warn of an area that nothing leads to, and of an exit that no plan opens."""
    reached = {area.id for area in pack.areas_from(None)}
    for area in pack.areas.values():
        if area.id not in reached and not pack.routes.previous[area.id]:
            message = (
                f"no exit leads to the area {quoted(area.id)}; add one, as in `exits: [to: {shown(area.id)}]`"
            )
            yield Finding(area.place, "unused-area", message)
        for way in area.exits if any(visit.puzzle for visit in runs.visits.get(area.id, ())) else ():
            if (area.id, way.to) not in runs.taken:
                to = quoted(way.to) if way.to else "the end"
                message = (
                    f"no plan opens the exit from {quoted(area.id)} to {to}, which wants "
                    f"{shown(goal_text(way.when))}; add a rule that gives that, or change its `when`"
                )
                yield Finding(area.place, "unusable-exit", message)


def spawn_warnings(puzzles: Iterable[tuple[Problem, Puzzle]]) -> Iterator[Finding]:
    """Warn if an area's drawn map has too few spawn points for one of its puzzles."""
    problem, things = max(
        ((problem, _unplaced_items(problem, puzzle)) for problem, puzzle in puzzles), key=lambda e: len(e[1])
    )
    points = "".join(problem.area.map).count(SPAWN)
    if len(things) > points:
        message = (
            f"too few spawn points: the map of {quoted(problem.area.id)} has {points}, and one puzzle needs "
            f"{len(things)}, for {quoted(*things)}; the rest will stand on any free ground. "
            f"Add {len(things) - points} more "
        )
        message += (
            "`spawn` or `place` objects"
            if problem.area.tiled
            else f"`{SPAWN}`, or give things places in `legend`"
        )
        yield Finding(problem.area.place, "spawn-points", message)


def _unplaced_items(problem: Problem, puzzle: Puzzle) -> list[str]:
    """The items of the things that start on the ground and get no letter of the map."""
    signs = "".join(problem.area.map)
    places: Counter[str] = Counter()
    for letter, kind in problem.area.legend.items():
        places[kind] += signs.count(letter)
    things = (*problem.situation.things.values(), *puzzle.spawned)
    left = [t.item for t in things if t.id != PLAYER and t.id not in problem.bag and not t.follows]
    fits = sorted(
        (rank, index, kind)
        for index, item in enumerate(left)
        for rank, kind in enumerate(problem.pack.items[item].kinds)
        if kind in places
    )
    placed = set()
    for _, index, kind in fits:  # as in play, a letter for the item itself comes before one for its kind
        if index not in placed and places[kind]:
            places[kind] -= 1
            placed.add(index)
    return [item for index, item in enumerate(left) if index not in placed]
