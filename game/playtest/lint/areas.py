"""An area's figures, and the warnings that come from its puzzles."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.affect.plane import UNIT, Point
from game.pack.model import PLAYER
from game.pack.signs import SPAWN
from game.playtest.lint.findings import Finding, quoted
from game.playtest.lint.runs import Visit
from game.playtest.region import Region
from game.puzzle.brief import Brief
from game.puzzle.outlook import way_to_goal
from game.puzzle.puzzle import Puzzle
from game.puzzle.reach import advice
from game.puzzle.work import Job
from game.streams import stream

_SAMPLE = 100
_LEAST_SAMPLE = 10
_SHORTCUT_WORK = 6_000  # nodes for an area's whole sample
_GLANCE = 600  # nodes for one puzzle


class Shortcuts(NamedTuple):
    """Of the puzzles tried, how many have a shorter way through the rules on offer."""

    found: int
    undecided: int
    tried: int


class Figures(NamedTuple):
    area: str
    start: Point
    """The arrival that the region was surveyed from."""
    region: Region
    shortcuts: Shortcuts
    hits: int
    runs: int


def figures(brief: Brief, region: Region, visits: Sequence[Visit]) -> Figures:
    hits = sum(visit.puzzle is not None and visit.puzzle.hit for visit in visits)
    return Figures(
        brief.area.id, brief.situation.affect, region, _shortcuts(brief, region), hits, len(visits)
    )


def _shortcuts(brief: Brief, region: Region) -> Shortcuts:
    answers: Counter[str] = Counter()
    spent = 0
    for puzzle in stream(0, "shortcuts").sample(region.puzzles, min(_SAMPLE, len(region.puzzles))):
        if spent > _SHORTCUT_WORK and answers.total() >= _LEAST_SAMPLE:
            break
        situation, most = brief.situation.with_things(puzzle.spawned), len(puzzle.steps) - 1
        job = Job(way_to_goal(brief.pack, brief.area, situation, puzzle.rules, most=most, budget=_GLANCE))
        answers[job.outcome().answer if puzzle.steps else "no"] += 1
        spent += job.spent + len(brief.pack.rules) // 50
    return Shortcuts(answers["yes"], answers["unknown"], answers.total())


def dead_end_warnings(visits: Sequence[Visit]) -> Iterator[Finding]:
    """For an area that has a puzzle after some runs."""
    if stuck := [visit for visit in visits if visit.puzzle is None]:
        brief, seed, _, error = stuck[0]
        again = f"--seed {seed}" + (f" --arc {brief.arc}" if brief.arc else "")
        message = f"after some planned runs, such as `generate {again}`, {error}"
        yield Finding(brief.area.place, "dead-end", message)


def target_warnings(visits: Sequence[Visit], *, first: bool) -> Iterator[Finding]:
    """One line for all the arcs that no run could follow here. Only the `first` area has just one arrival."""
    by_arc: dict[str | None, list[tuple[Brief, Puzzle]]] = defaultdict(list)
    for visit in visits:
        if visit.puzzle is not None:
            by_arc[visit.brief.arc].append((visit.brief, visit.puzzle))
    missed = {arc: tries for arc, tries in by_arc.items() if not any(puzzle.hit for _, puzzle in tries)}
    if not missed:
        return
    parts: dict[object, str] = {}
    for arc, tries in missed.items():
        brief, best = min(tries, key=lambda entry: entry[1].miss)
        if first:
            proof = "proved" if best.verdict == "out_of_reach" else "no hit found within the search's bound"
        else:
            proof = f"no hit found in {len(tries)} planned run{'s' * (len(tries) > 1)}"
        whose = "its own target" if arc is None else f"the target of the arc {quoted(arc)}"
        parts.setdefault(best.target, f"{whose} {best.target} by {best.miss:.2f} ({proof})")
    brief, best = min(next(iter(missed.values())), key=lambda entry: entry[1].miss)
    message = (
        f"a target is out of reach: the area {quoted(best.area)}, with tolerance {best.tolerance / UNIT:g}, "
        f"misses {', and '.join(parts.values())}; {'for the first, ' * (len(parts) > 1)}"
        f"{advice(brief, best)}. Add such a rule, or move the target toward {best.predicted}"
    )
    yield Finding(brief.area.place, "out-of-reach", message)


def spawn_warnings(puzzles: Iterable[tuple[Brief, Puzzle]]) -> Iterator[Finding]:
    """For an area with a drawn map."""
    brief, things = max(
        ((brief, _homeless(brief, puzzle)) for brief, puzzle in puzzles), key=lambda e: len(e[1])
    )
    points = "".join(brief.area.map).count(SPAWN)
    if len(things) > points:
        message = (
            f"too few spawn points: the map of {quoted(brief.area.id)} has {points}, and one puzzle needs "
            f"{len(things)}, for {quoted(*things)}; the rest will stand on any free ground. "
            f"Add {len(things) - points} more `{SPAWN}`, or give things places in `legend`"
        )
        yield Finding(brief.area.place, "spawn-points", message)


def _homeless(brief: Brief, puzzle: Puzzle) -> list[str]:
    """The items of the things that start on the ground and get no letter of the map."""
    signs = "".join(brief.area.map)
    places: Counter[str] = Counter()
    for letter, kind in brief.area.legend.items():
        places[kind] += signs.count(letter)
    things = (*brief.situation.things.values(), *puzzle.spawned)
    left = [t.item for t in things if t.id != PLAYER and t.id not in brief.bag and not t.follows]
    fits = sorted(
        (rank, index, kind)
        for index, item in enumerate(left)
        for rank, kind in enumerate(brief.pack.items[item].kinds)
        if kind in places
    )
    placed = set()
    for _, index, kind in fits:  # as in play, a letter for the item itself comes before one for its kind
        if index not in placed and places[kind]:
            places[kind] -= 1
            placed.add(index)
    return [item for index, item in enumerate(left) if index not in placed]
