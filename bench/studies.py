"""How often the analysis of a study finds a difference that is there, and one that is not.

    python -m bench.studies [--studies N] [--null N] [--people N] [--pool N] [--jobs N] [--keep DIR]

Bots play a pool of runs of the demo, which are read as people's recordings are. Each simulated participant
draws a run from their condition's pool, with replacement, and rates each area. So the pool is the population:
two conditions with one pool do not differ, and the true means are known. Exits with 1 if a real difference is
found in under 90% of studies, or a false one in clearly over 5%. No person is involved: this tests the
statistics, and says nothing of what people feel.
"""

import argparse
import math
import sys
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from game.affect.plane import Point
from game.cli.options import positive
from game.files import DEMO
from game.pack.load import load_pack
from game.parallel import on_all_cores
from game.playtest.analysis.intervals import CELL, Interval
from game.playtest.analysis.whole import Analysis
from game.playtest.personas import PERSONAS
from game.playtest.ratings.people import read_people
from game.playtest.ratings.played import Person
from game.playtest.ratings.rated_run import Rating
from game.playtest.ratings.store import Answer, RatingStore, ratings_path
from game.sim.events import AreaLeft
from game.storage.session import Session

_ARCS = ("tragedy", "rags_to_riches", "icarus", "oedipus")
_BASELINE, _NOISE, _CARRIED = 0.2, 0.25, 0.5
"""Standard deviations of a rater's baseline and noise, and the noise's correlation from area to area."""
_GAIN, _GAIN_SPREAD = 0.6, 0.25
"""People are taken to feel well under all of what the model does, and some nearly none of it."""
_SKIPS, _STOPS = 0.08, 0.07
"""The shares of ratings that are skipped, and of participants who stop early."""

Pools = Mapping[str, Sequence[Person]]


class Group(NamedTuple):
    """How a simulated condition's participants come to their ratings."""

    arc: str
    gain: float = 1
    """Multiplies each rater's own. At 0 they ignore the story."""
    moved: str | None = None
    """An area, or `all`, in which they feel `by` more pleasant."""
    by: float = 0


def _record(job: tuple[Path, str, int, str]) -> None:
    """A bot's recording, with a rating wherever `play --ask` takes one."""
    path, arc, seed, persona = job
    if path.exists():
        return
    ratings_path(path).unlink(missing_ok=True)
    session, bot, book = Session(load_pack(DEMO), path), PERSONAS[persona](seed), RatingStore(path, None)
    run = session.start(seed=seed, arc=arc)
    book.note(Answer(run.ticks, "baseline", run.area.id, run.affect, (5, 5)))

    def hear(event: object) -> None:
        if isinstance(event, AreaLeft):
            left = run.history[-1 if run.finished else -2]
            book.note(Answer(run.ticks, "area", left.area, left.reached, (5, 5)))

    run.listeners.append(hear)
    while not bot.done(run):
        run.tick(bot.commands(run))
    session.close()


def _pools(folder: Path, size: int, cores: int | None) -> Pools:
    players = list(zip(range(1, size + 1), cycle(("direct", "kind", "explorer", "reckless"))))
    jobs = [
        (folder / f"{arc}-{seed}.jsonl", arc, seed, persona) for arc in _ARCS for seed, persona in players
    ]
    on_all_cores(_record, jobs, "run", cores)
    people, _ = read_people(load_pack(DEMO), [job[0] for job in jobs], cores=cores)
    return {arc: [it for it in people if it.played.arc == arc] for arc in _ARCS}


def participant(run: Person, group: Group, code: str, condition: str, rng: Random, traits: Random) -> Person:
    """The run as a simulated rater marks it on the grid."""
    gain = group.gain * max(0, traits.gauss(_GAIN, _GAIN_SPREAD))
    own, noise = [traits.gauss(0, _BASELINE) for _ in range(2)], [rng.gauss(0, _NOISE) for _ in range(2)]
    last = rng.uniform(0, run.played.stays[-1].until) if rng.random() < _STOPS else math.inf
    moments = []
    for it in (moment for moment in run.rated.moments if moment.tick <= last):
        if isinstance(it, Rating):
            noise = [_CARRIED * was + rng.gauss(0, _NOISE * math.sqrt(1 - _CARRIED**2)) for was in noise]
            felt = [
                gain * level + a + b for level, a, b in zip(it.modelled.floats(), own, noise, strict=True)
            ]
            felt[0] += group.by * (group.moved in (it.area, "all"))
            if rng.random() >= _SKIPS:
                moments.append(
                    it._replace(felt=Point.of(*(max(-1, min(1, CELL * round(v / CELL))) for v in felt)))
                )
        else:
            moments.append(it)
    rated = replace(run.rated, rater=code, moments=tuple(moments))
    return Person(rated, run.outcome, replace(run.played, name=f"{code}-{condition}", condition=condition))


def _study(pools: Pools, groups: Sequence[Group], people: int, seed: str, shared: int = 0) -> Analysis:
    """The first `shared` participants are in every condition."""
    rng, found = Random(seed), []
    for name, group in zip("abcdef", groups, strict=False):
        for number in range(people):
            code = f"{'' if number < shared else name}{number}"
            found.append(
                participant(rng.choice(pools[group.arc]), group, code, name, rng, Random(seed + code))
            )
    return Analysis(found)


def _covered(found: Sequence[tuple[Interval, float]]) -> str:
    inside = [abs(it.mean - truth) <= it.margin for it, truth in found if it.margin is not None]
    return f"{fmean(inside):.1%} of {len(inside):,}"


def _coverage(pools: Pools, groups: Sequence[Group], args: argparse.Namespace) -> None:
    whole = _study(pools, groups, 20_000, "truth").conditions
    truth = [{(it.area, it.axis): it.felt.mean for it in condition.line} for condition in whole]
    means, differences = [], []
    for number in range(args.null):
        study = _study(pools, groups, args.people, f"coverage {number}")
        for known, condition in zip(truth, study.conditions, strict=True):
            means += [(it.felt, known[it.area, it.axis]) for it in condition.line]
        for area, axis, interval in study.comparisons[0].differences:
            differences.append((interval, truth[0][area or "", axis] - truth[1][area or "", axis]))
    print(f"95% intervals that hold the truth: means {_covered(means)}, differences {_covered(differences)}")


def _settling(pools: Pools, args: argparse.Namespace) -> None:
    """Follow the advice on more people in a new study, which has the difference that the advice is about."""
    same, asked, found = [Group("tragedy")] * 2, [], []
    for number in range(3 * args.studies):
        advice = _study(pools, same, args.people, f"pilot {number}").comparisons[0].more_people
        if advice and advice.more:
            area = Random(number).choice([it.area for run in pools["tragedy"] for it in run.played.stays])
            groups = [same[0], Group("tragedy", 1, area, advice.size)]
            asked.append(advice.more)
            found.append(_differs(_study(pools, groups, args.people + advice.more, f"more {number}")))
    print(
        f"With the further people advised (a median of {median(asked):g} in each), the difference named "
        f"is found in {fmean(found):.0%} of {len(found)} studies"
    )


def _differs(study: Analysis) -> bool:
    return any(pair.verdict == "differ" for pair in study.comparisons)


def _measure(pools: Pools, args: argparse.Namespace) -> bool:
    def rate(label: str, groups: Sequence[Group], count: int, shared: int = 0) -> float:
        found = fmean(
            _differs(_study(pools, groups, args.people, f"{label} {n}", shared)) for n in range(count)
        )
        print(f"{label}: a difference is found in {found:.1%} of {count:,} studies", flush=True)
        return found

    tragedy, rise, icarus, oedipus = map(Group, _ARCS)
    power = rate("tragedy and rags_to_riches", [tragedy, rise], args.studies)
    rate("tragedy and icarus", [tragedy, icarus], args.studies)
    rate("tragedy and oedipus", [tragedy, oedipus], args.studies)
    rate(
        "tragedy and icarus, felt half as strongly",
        [Group(it.arc, 0.5) for it in (tragedy, icarus)],
        args.studies,
    )
    rate(
        "tragedy, and the same with one area a square higher",
        [tragedy, Group("tragedy", 1, "market", CELL)],
        args.studies,
    )
    rate(
        "tragedy, and the same a square higher throughout",
        [tragedy, Group("tragedy", 1, "all", CELL)],
        args.studies,
    )
    alarms = [
        rate("tragedy twice", [tragedy] * 2, 2 * args.null),
        rate("tragedy twice, half of the people in both", [tragedy] * 2, args.null, args.people // 2),
        rate("icarus three times, any pair", [icarus] * 3, args.null),
        rate(
            "two arcs, raters who ignore the story", [Group(it.arc, 0) for it in (tragedy, rise)], args.null
        ),
    ]
    for label, gain, count in (("follow", 1, args.studies), ("ignore", 0, 2 * args.null)):
        each = [
            _study(pools, [Group("tragedy", gain)], args.people, f"chance {n}").conditions[0]
            for n in range(count)
        ]
        target, model = np.mean([(it.target.beats_chance, it.model.beats_chance) for it in each], 0)
        print(
            f"Raters who {label} the story beat chance: target {target:.1%}, model {model:.1%} of {count:,}"
        )
    _coverage(pools, [tragedy, rise], args)
    _settling(pools, args)
    return power >= 0.9 and max(alarms) <= 0.05 + 3 * math.sqrt(0.05 * 0.95 / args.null)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="The analysis of studies, against simulated raters.")
    add = parser.add_argument
    add("--studies", type=positive, default=100, help="with a real difference")
    add("--null", type=positive, default=1000, help="with none")
    add("--people", type=positive, default=15, help="in a condition")
    add("--pool", type=positive, default=12, help="runs of each arc")
    add("--jobs", type=positive)
    add("--keep", type=Path, metavar="DIR", help="keep the pool's recordings there, and use any that are")
    args = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder:
        pools = _pools(args.keep or Path(folder), args.pool, args.jobs)
    print(f"Simulated: {args.people} raters to a condition, on {args.pool} bot runs of each arc")
    return int(not _measure(pools, args))


if __name__ == "__main__":
    sys.exit(main())
