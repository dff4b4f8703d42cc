"""Where an arc's runs go wrong, with a run that shows each fault, and the score that ranks arcs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Literal, NamedTuple

from game.affect.plane import UNIT
from game.affect.tone import jolts, leaning
from game.playtest.trials.playtest import Playtest
from game.playtest.trials.trial import AreaResult, TrialResult

Fault = Literal["gave up", "missed", "rewound", "jolt", "ends against"]
_Case = tuple[TrialResult, AreaResult]

_FLAWED = 0.5
"""What an area loses of its one point if it ends on target but has another fault."""
_TOO = (("unpleasant", "pleasant"), ("still", "stirred"))


class WeakSpot(NamedTuple):
    """One kind of fault in one area, and the run that shows it best."""

    area: str
    fault: Fault
    runs: int
    of: int
    """How many runs entered the area."""
    cost: float
    text: str
    example: TrialResult


def faults(run: TrialResult, visit: AreaResult) -> list[Fault]:
    stopped = not run.finished and visit is run.visits[-1]
    has: dict[Fault, bool] = {
        "gave up": stopped,
        "missed": not stopped and not visit.hit,
        "rewound": not stopped and visit.rewinds > 0,
        "jolt": visit.has_jolt,
        "ends against": not stopped and bool(visit.ends_against),
    }
    return [fault for fault, found in has.items() if found]


def earned(run: TrialResult, visit: AreaResult) -> float:
    """An area earns 1, or nothing if it is missed, or half if it has another fault."""
    return 1 - _FLAWED * bool(faults(run, visit)) if visit.hit else 0


def score(run: TrialResult) -> float:
    """From 0 to 1. An area that the run never reached earns nothing."""
    return sum(earned(run, visit) for visit in run.visits) / len(run.areas)


def weak_spots(playtest: Playtest) -> list[WeakSpot]:
    """Of one arc, the most costly first."""
    return sorted(_spots(playtest), key=lambda spot: -spot.cost)


def _spots(playtest: Playtest) -> Iterator[WeakSpot]:
    entered, found = Counter[str](), dict[tuple[str, Fault], list[_Case]]()
    for run in playtest.runs:
        for visit in run.visits:
            entered[visit.area] += 1
            for fault in faults(run, visit):
                found.setdefault((visit.area, fault), []).append((run, visit))
    for (area, fault), cases in found.items():
        often = f"in {len(cases)} of {entered[area]} run{'s' * (entered[area] != 1)}"
        cost, example = len(cases) * _FLAWED, cases[0][0]
        match fault:
            case "gave up":
                cost = sum(len(run.areas) - len(run.visits) + 1 for run, _ in cases)
                text = f"'{area}' is never finished {often}"
            case "missed":
                cost = len(cases) + fmean(visit.miss for _, visit in cases) / 3  # the wider miss breaks a tie
                example = max(cases, key=lambda case: case[1].miss)[0]
                text = f"'{area}' ends {_how_far(cases)} {often}{_why_missed(playtest, cases)}"
            case "rewound":
                text = f"'{area}' has to be rewound {often}"
            case "jolt":
                steps, example = _commonest([(_jolt(visit), run) for run, visit in cases])
                text = f"'{area}' has a jolt {often}, as from {steps}"
            case "ends against":
                step, example = _commonest([(visit.steps[-1], run) for run, visit in cases])
                wanted, got = ("glad", "sad") if leaning(cases[0][1].target) > 0 else ("sad", "glad")
                text = f"'{area}' should be {wanted} but ends on a {got} step {often}, such as {step}"
        yield WeakSpot(area, fault, len(cases), entered[area], cost, text, example)


def _commonest(cases: Sequence[tuple[str, TrialResult]]) -> tuple[str, TrialResult]:
    counts = Counter(name for name, _ in cases)
    return max(cases, key=lambda case: counts[case[0]])


def _jolt(visit: AreaResult) -> str:
    pairs = zip(pairwise(visit.steps), pairwise(visit.valences), strict=True)
    return next(" to ".join(steps) for steps, valences in pairs if jolts(valences))


def _how_far(cases: Sequence[_Case]) -> str:
    gaps = [visit.reached.minus(visit.target) for _, visit in cases if visit.target]
    leans = [fmean(gap[axis] for gap in gaps) / UNIT for axis in (0, 1)]
    distance = fmean(visit.miss for _, visit in cases)
    ways = [words[lean > 0] for words, lean in zip(_TOO, leans, strict=True) if abs(lean) > distance / 2]
    return f"{distance:.2f} off target" + f" (too {' and '.join(ways)})" * bool(ways)


def _why_missed(playtest: Playtest, cases: Sequence[_Case]) -> str:
    if 2 * sum(not visit.puzzle_hit for _, visit in cases) > len(cases):
        return ", as no puzzle was found that gets there"
    personas = {run.persona for run, _ in cases}
    if len(personas) == 1 < len(playtest.personas):
        return f", when the {personas.pop()} bot plays"
    return ", though its puzzle was on target"
