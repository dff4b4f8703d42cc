"""An area's statistics, and the warnings that come from its puzzles."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.affect.plane import UNIT, Point
from game.lint.coverage import Region
from game.lint.findings import Finding, quoted
from game.lint.runs import PlannedVisit
from game.pack.terms import PLAYER
from game.pack.tiles import SPAWN
from game.puzzle.expressive_range import advice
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
    """The affect on arrival that the region was surveyed from."""
    region: Region
    shortcuts: Shortcuts
    hits: int
    runs: int


def figures(problem: Problem, region: Region, visits: Sequence[PlannedVisit]) -> AreaStats:
    hits = sum(visit.puzzle is not None and visit.puzzle.hit for visit in visits)
    return AreaStats(
        problem.area.id, problem.situation.affect, region, _shortcuts(problem, region), hits, len(visits)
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
        problem, seed, _, error = stuck[0]
        again = f"--seed {seed}" + (f" --arc {problem.arc}" if problem.arc else "")
        message = f"after some planned runs, such as `generate {again}`, {error}"
        yield Finding(problem.area.place, "dead-end", message)


def target_warnings(visits: Sequence[PlannedVisit], *, first: bool) -> Iterator[Finding]:
    """Warn once of all the arcs that no run could follow here. Only in the `first` area is it provable."""
    by_arc: dict[str | None, list[tuple[Problem, Puzzle]]] = defaultdict(list)
    for visit in visits:
        if visit.puzzle is not None:
            by_arc[visit.problem.arc].append((visit.problem, visit.puzzle))
    missed = {arc: tries for arc, tries in by_arc.items() if not any(puzzle.hit for _, puzzle in tries)}
    if not missed:
        return
    parts: dict[object, str] = {}
    for arc, tries in missed.items():
        problem, best = min(tries, key=lambda entry: entry[1].miss)
        if first:
            proof = "proved" if best.verdict == "out_of_reach" else "no hit found within the search's bound"
        else:
            proof = f"no hit found in {len(tries)} planned run{'s' * (len(tries) > 1)}"
        whose = "its own target" if arc is None else f"the target of the arc {quoted(arc)}"
        parts.setdefault(best.target, f"{whose} {best.target} by {best.miss:.2f} ({proof})")
    problem, best = min(next(iter(missed.values())), key=lambda entry: entry[1].miss)
    message = (
        f"a target is out of reach: the area {quoted(best.area)}, with tolerance {best.tolerance / UNIT:g}, "
        f"misses {', and '.join(parts.values())}; {'for the first, ' * (len(parts) > 1)}"
        f"{advice(problem, best)}, or move the target toward {best.predicted}"
    )
    yield Finding(problem.area.place, "out-of-reach", message)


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
            f"Add {len(things) - points} more `{SPAWN}`, or give things places in `legend`"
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
