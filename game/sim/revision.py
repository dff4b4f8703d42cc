"""A rewritten history as its differences from the old one, so that a reload records only what it changed."""

from dataclasses import replace

from game.affect.plane import UNIT, Point
from game.sim.actions import RefusalError
from game.sim.decision_records import HistoryRevision, HistoryRewrite, Rescored
from game.sim.history import AreaVisit, History, Replan, Turn


def with_affect(turn: Turn, affect: Point, drifted: Point | None = None, scale: int = UNIT) -> Turn:
    if (affect, drifted, scale) == (turn.situation.affect, turn.drifted, turn.scale):
        return turn
    return replace(turn, situation=replace(turn.situation, affect=affect), drifted=drifted, scale=scale)


def revision_of(old: History, rewrite: HistoryRewrite) -> HistoryRevision:
    new, redone, rescored = rewrite.chapters, {}, {}
    flat = new[-1].flat if any(visit.flat != new[-1].flat for visit in old) else None
    for index, visit in enumerate(new):
        was = _with_flat(old[index], flat) if index < len(old) else None
        if visit == was:
            continue
        scores = _scores(visit)
        if was and _fits(was, scores) and _with_scores(was, scores) == visit:
            rescored[index] = scores
        else:
            redone[index] = visit
    return HistoryRevision(len(new), redone, rescored, rewrite.at, rewrite.note, rewrite.arc, flat)


def revised(old: History, revision: HistoryRevision) -> HistoryRewrite:
    """Raises RefusalError if it was made for another history."""

    def visit(index: int) -> AreaVisit:
        scores = revision.rescored.get(index)
        if index in revision.redone:
            return revision.redone[index]
        if index >= len(old) or (scores and not _fits(old[index], scores)):
            raise RefusalError("The recording has other turns before it.")
        kept = _with_flat(old[index], revision.flat)
        return _with_scores(kept, scores) if scores else kept

    visits = tuple(map(visit, range(revision.length)))
    return HistoryRewrite(0, visits, revision.at, revision.note, arc=revision.arc)


def _with_flat(visit: AreaVisit, flat: tuple[str, ...] | None) -> AreaVisit:
    return visit if flat is None else replace(visit, flat=flat)


def _scores(visit: AreaVisit) -> Rescored:
    return Rescored(
        tuple((turn.situation.affect, turn.drifted, turn.scale) for turn in visit.beats),
        tuple((plan.target, plan.tolerance, plan.trace, plan.verdict) for plan in visit.plans),
        visit.left,
    )


def _fits(visit: AreaVisit, scores: Rescored) -> bool:
    return (len(visit.beats), len(visit.plans)) == (len(scores.turns), len(scores.plans))


def _with_scores(visit: AreaVisit, scores: Rescored) -> AreaVisit:
    puzzle, *replans = (
        replace(plan, target=target, tolerance=tolerance, trace=trace, verdict=verdict)
        for plan, (target, tolerance, trace, verdict) in zip(visit.plans, scores.plans, strict=True)
    )
    turns = [with_affect(turn, *score) for turn, score in zip(visit.beats, scores.turns, strict=True)]
    for index, turn in enumerate(turns):
        if isinstance(turn.deed, Replan):
            turns[index] = replace(turn, deed=replace(turn.deed, puzzle=replans.pop(0)))
    return replace(visit, puzzle=puzzle, beats=tuple(turns), left=scores.left)
