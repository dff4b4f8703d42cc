"""How well calibration recovers deltas from simulated raters.

    python -m bench.calibration [--players N] [--worlds N]

Bots play the demo. In each simulated world the true deltas differ from the pack's at random, and each rater
marks the grid with their own baseline and with noise. Exits with 1 unless a rating after each action at least
halves the error in every world. No person is involved: this tests the fitting, not the demo's values.
"""

from __future__ import annotations

import argparse
import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.affect.plane import NEUTRAL, UNIT, Point
from game.cli.options import positive
from game.files import DEMO
from game.pack.load import load_pack
from game.parallel import on_all_cores
from game.playtest.bots import play_out
from game.playtest.calibration.fit import MIN_USES, calibrate
from game.playtest.personas import PERSONAS
from game.playtest.ratings.rated_run import Moment, RatedRun, Rating, RuleApplied
from game.playtest.ratings.store import CELLS, point_of
from game.sim.clock import TICKS_PER_SECOND
from game.sim.run import Run

_PACK = load_pack(DEMO)
_OFF_BY, _NOISE, _BASELINE = 0.2, 0.15, 0.15


class _Figures(NamedTuple):
    rules: float
    before: float
    after: float
    """Root mean square errors of the deltas met often enough, as `--write` would leave them."""
    covered: float
    """The share of true deltas within the 95% margin."""
    held_out_before: float
    held_out_after: float


def _played(player: tuple[int, str]) -> dict[str, RatedRun]:
    """A bot's run, with a blank rating wherever each way of asking would ask."""
    seed, persona = player
    run = Run(_PACK, seed=seed)
    play_out(run, PERSONAS[persona](seed))
    asked: dict[str, list[Moment]] = {each: [Rating(0, "", NEUTRAL, NEUTRAL)] for each in ("action", "area")}
    ends = [visit.beats[0].tick for visit in run.history[1:]] + [run.ticks]
    for visit, end in zip(run.history, ends, strict=True):
        for felt in visit.moves:
            for moments in asked.values():
                moments.append(RuleApplied(felt.tick, felt.rule, felt.scale / UNIT))
            if not felt.event:
                asked["action"].append(Rating(felt.tick, visit.area, NEUTRAL, felt.after))
        asked["area"].append(Rating(end, visit.area, NEUTRAL, visit.reached))
    deltas = {felt.rule: run.pack.rules[felt.rule].affect for each in run.history for felt in each.moves}
    blank = RatedRun(str(seed), str(seed), (), deltas, _PACK.start)
    if drift := _PACK.drift:
        blank = replace(blank, rest=drift.rest, half_life=drift.half_life * TICKS_PER_SECOND)
    return {each: replace(blank, moments=tuple(moments)) for each, moments in asked.items()}


def _rated(rated: RatedRun, truth: Mapping[str, Point], rng: Random) -> RatedRun:
    baseline, felt = (rng.gauss(0, _BASELINE), rng.gauss(0, _BASELINE)), iter(rated.modelled(truth))

    def mark() -> Point:
        said = (
            level + own + rng.gauss(0, _NOISE)
            for level, own in zip(next(felt).floats(), baseline, strict=True)
        )
        x, y = (max(1, min(CELLS, 1 + round((value + 1) * (CELLS - 1) / 2))) for value in said)
        return point_of((x, y))

    return replace(
        rated,
        moments=tuple(m._replace(felt=mark()) if isinstance(m, Rating) else m for m in rated.moments),
    )


def _trial(job: tuple[int, Sequence[RatedRun]]) -> _Figures:
    world, rated_runs = job
    rng, designed = Random(world), {rule.id: rule.affect for rule in _PACK.rules.values()}
    truth = {
        rule: Point.of(*(value + rng.gauss(0, _OFF_BY) for value in delta.floats()))
        for rule, delta in designed.items()
    }
    fitted = calibrate(designed, [_rated(rated, truth, rng) for rated in rated_runs])
    assert fitted, "too few players"
    often = [estimate for estimate in fitted.estimates if estimate.met >= MIN_USES]

    def error(deltas: Mapping[str, Point]) -> float:
        return math.sqrt(fmean(gap**2 for rule in deltas for gap in deltas[rule].minus(truth[rule]).floats()))

    return _Figures(
        len(often),
        error({each.rule: each.old for each in often}),
        error({each.rule: each.new if each.proposed and fitted.helps else each.old for each in often}),
        fmean(abs(each.new[i] - truth[each.rule][i]) <= each.margin[i] for each in often for i in (0, 1)),
        fitted.before.adjusted,
        fitted.after.adjusted,
    )


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Calibration against simulated raters.")
    parser.add_argument("--players", type=positive, default=60)
    parser.add_argument("--worlds", type=positive, default=3)
    args = parser.parse_args(argv)
    played = on_all_cores(_played, list(zip(range(1, args.players + 1), cycle(PERSONAS))), "run")
    print(f"Simulated: {args.players} players, deltas off by {_OFF_BY}, noise {_NOISE}, {args.worlds} worlds")
    worst = {}
    for each in ("action", "area"):
        rated_runs = [ways[each] for ways in played]
        worlds = on_all_cores(_trial, [(world, rated_runs) for world in range(args.worlds)], "world")
        mean = _Figures(*map(fmean, zip(*worlds, strict=True)))
        worst[each] = max(world.after / world.before for world in worlds)
        print(
            f"A rating after each {each}: {mean.rules:.0f} rules met {MIN_USES} times or more; "
            f"error {mean.before:.3f} to {mean.after:.3f} ({mean.after / mean.before:.0%} left, "
            f"{worst[each]:.0%} at worst); {mean.covered:.0%} within their margins; "
            f"held-out ratings {mean.held_out_before:.2f} to {mean.held_out_after:.2f}"
        )
    return int(worst["action"] > 0.5)


if __name__ == "__main__":
    sys.exit(main())
