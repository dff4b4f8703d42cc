"""The region of the plane that an area's puzzles can end in."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.model import Area, Pack
from game.puzzle.backtracking import ANYWHERE, DepthFirstSearch, SearchSpace
from game.puzzle.bounds import DIRECTIONS
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Candidate, Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.restarts import rank_by_gap, rank_randomly
from game.rules.state import RuleState
from game.streams import stream

LIMIT = 60_000
"""Nodes for one survey: enough to list a few thousand puzzles."""

_FAR = 8  # aiming this far off the plane asks for the furthest end in that direction


class ExpressiveRange(NamedTuple):
    """The puzzles that a survey of an area found, and the outline of where they end."""

    puzzles: tuple[Puzzle, ...]
    """One for each set of rules and end: all if `complete`, otherwise a sample and the extremes found."""
    complete: bool
    outline: tuple[Point, ...]
    """The convex hull of their ends."""


def survey(pack: Pack, area: Area, situation: RuleState, limit: int = LIMIT) -> ExpressiveRange:
    """List an area's puzzles whatever their target, within `limit` nodes."""
    return Job(survey_job(Problem(pack, area, situation, frozenset()), limit)).outcome()


def survey_job(problem: Problem, limit: int = LIMIT) -> Work[ExpressiveRange]:
    """The same as `survey`, but resumable."""
    found: dict[tuple[tuple[str, ...], Point], Candidate] = {}
    rng, complete = stream(0, "reach"), True

    def keep(candidate: Candidate) -> None:
        found.setdefault((tuple(sorted(candidate.rules)), candidate.trace[-1]), candidate)

    if empty := problem.empty_solution():
        keep(empty)
    else:
        space = SearchSpace(problem).aimed(None)
        rank = rank_randomly(problem, rng)
        dfs = DepthFirstSearch(space, rank, rng, ANYWHERE, admissible=True)
        complete = yield from dfs.search(limit * 3 // 4, keep)
    if not complete:  # one long search stays in one corner: spread out, and push toward each side
        length = 20 + 6 * space.most
        for _ in range(limit // 8 // length):
            dfs = DepthFirstSearch(space, rank, rng, ANYWHERE, admissible=rng.random() < 0.2)
            yield from dfs.search(length, keep)
        for across, up in DIRECTIONS.tolist():
            yield space.cost
            outward = space.aimed(Point.of(_FAR * across, _FAR * up))
            dfs = DepthFirstSearch(outward, rank_by_gap(problem, rng), rng, ANYWHERE, admissible=False)
            yield from dfs.search(max(length, limit // 8 // len(DIRECTIONS)), keep)
    puzzles = tuple(problem.puzzle(candidate) for candidate in found.values())
    return ExpressiveRange(puzzles, complete, hull(puzzle.predicted for puzzle in puzzles))


def hull(points: Iterable[Point]) -> tuple[Point, ...]:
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


def furthest(problem: Problem, axis: int, sign: int, known: Point) -> int:
    """The furthest that any puzzle was found to end along an axis."""
    far = Point.of(_FAR * sign, 0) if axis == 0 else Point.of(0, _FAR * sign)
    rng, space, ends = stream(0, "reach"), SearchSpace(problem).aimed(far), [known]
    for admissible in (False, True):
        dfs = DepthFirstSearch(space, rank_by_gap(problem, rng), rng, ANYWHERE, admissible=admissible)
        Job(dfs.search(500, lambda candidate: ends.append(candidate.trace[-1]))).outcome()
    return sign * max(sign * end[axis] for end in ends)
