"""The region of the plane that an area's puzzles can end in."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.affect.plane import UNIT, Point
from game.pack.model import Area, Pack
from game.puzzle.bounds import DIRECTIONS
from game.puzzle.brief import Brief, Candidate
from game.puzzle.hunt import anyhow, nearest
from game.puzzle.puzzle import Puzzle
from game.puzzle.situation import Situation
from game.puzzle.things import holds
from game.puzzle.walk import ANYWHERE, Space, Walk
from game.puzzle.work import Job, Work
from game.streams import stream

LIMIT = 60_000
"""Nodes for one survey: enough to list a few thousand puzzles."""


class Reach(NamedTuple):
    puzzles: tuple[Puzzle, ...]
    """One for each set of rules and end. All of them if `complete`; otherwise a sample, and the extremes found."""
    complete: bool
    outline: tuple[Point, ...]
    """The convex hull of their ends."""


def survey(pack: Pack, area: Area, situation: Situation, limit: int = LIMIT, arc: str | None = None) -> Reach:
    return Job(surveying(Brief(pack, area, situation, frozenset(), arc), limit)).outcome()


def surveying(brief: Brief, limit: int = LIMIT) -> Work[Reach]:
    """The same as `survey`, but resumable."""
    found: dict[tuple[frozenset[str], Point], Candidate] = {}
    rng = stream(0, "reach")

    def collect(walk: Walk, length: int) -> Work[bool]:
        for event in walk:
            if isinstance(event, Candidate):
                found.setdefault((frozenset(event.rules), event.trace[-1]), event)
                continue
            yield event
            length -= event
            if length <= 0:
                return False
        return True

    complete = True
    if holds(brief.pack, brief.situation.things, brief.area.goals):
        found[frozenset(), brief.situation.affect] = Candidate((), (), (), (brief.situation.affect,))
    else:
        space = Space(_aimed(brief, None))
        walk = Walk(space, anyhow(brief, rng), rng, ANYWHERE, sure=True)
        complete = yield from collect(walk, limit * 3 // 4)
    if not complete:  # one long walk stays in one corner: spread out, and push toward each side
        for _ in range(limit // 8 // 50):
            yield from collect(Walk(space, anyhow(brief, rng), rng, ANYWHERE, sure=rng.random() < 0.2), 50)
        for across, up in DIRECTIONS.tolist():
            far = Space(_aimed(brief, Point.of(8 * across, 8 * up)))
            yield 2 * far.cost
            walk = Walk(far, nearest(brief, rng), rng, ANYWHERE, sure=False)
            yield from collect(walk, max(50, limit // 8 // len(DIRECTIONS)))
    puzzles = tuple(brief.puzzle(candidate) for candidate in found.values())
    return Reach(puzzles, complete, _hull(puzzle.predicted for puzzle in puzzles))


def _aimed(brief: Brief, target: Point | None) -> Brief:
    return replace(brief, arc=None, area=replace(brief.area, target=target, path=None))


def _hull(points: Iterable[Point]) -> tuple[Point, ...]:
    ordered = sorted(set(points))

    def side(along: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in along:
            while len(kept) > 1:
                a, b = kept[-1].minus(kept[-2]), point.minus(kept[-2])
                if a.valence * b.arousal > a.arousal * b.valence:
                    break
                kept.pop()
            kept.append(point)
        return kept[:-1]

    return tuple(ordered if len(ordered) < 3 else side(ordered) + side(ordered[::-1]))


def advice(brief: Brief, puzzle: Puzzle) -> str:
    """What would mend a miss. It blames an axis only if no puzzle can get far enough along it."""
    assert puzzle.target is not None
    if not puzzle.steps:
        return "the goal holds on arrival, so nothing moves the player; change the goal or what leads here"
    wanted = puzzle.target.minus(puzzle.predicted)
    faults = []
    for axis, name in enumerate(Point._fields):
        sign = 1 if wanted[axis] > 0 else -1
        if abs(wanted[axis]) > puzzle.tolerance:
            furthest = _furthest(brief, axis, sign, puzzle.predicted)
            short = sign * (puzzle.target[axis] - furthest)
            if short > puzzle.tolerance:
                verb = "raises" if sign > 0 else "lowers"
                faults.append(f"no rule here {verb} {name} enough; {short / UNIT:.2f} short")
    if faults:
        return ", and ".join(faults)
    return f"no mix of rules ends there; a step that moved affect by a further {wanted} would"


def _furthest(brief: Brief, axis: int, sign: int, known: Point) -> int:
    """The furthest that any puzzle was found to end along an axis."""
    far = Point(8 * UNIT * sign, 0) if axis == 0 else Point(0, 8 * UNIT * sign)
    rng, space = stream(0, "reach"), Space(_aimed(brief, far))
    best = sign * known[axis]
    for sure in (False, True):
        spent = 0
        for event in Walk(space, nearest(brief, rng), rng, ANYWHERE, sure=sure):
            if isinstance(event, Candidate):
                best = max(best, sign * event.trace[-1][axis])
            elif (spent := spent + event) > 1_000:
                break
    return sign * best
