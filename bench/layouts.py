"""Locks in generated land: whether the evaluators reach their aims, and whether the bot can finish on foot.

python bench/layouts.py evaluators [--seeds 40]    each measure beside its aim, on a pack that gives the means
python bench/layouts.py walk [--seeds 500]         whole runs of The Dry Well, with every layout inspected
"""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from game.files import ASSETS
from game.pack.load import load_pack
from game.pack.locks.compile import GATE, compile_locks
from game.pack.locks.evaluators import EVALUATORS, Evaluator, Tour
from game.pack.locks.specs import LayoutSpec
from game.pack.model import Pack
from game.playtest.bots import DirectBot, play_out
from game.puzzle.jobs import Job
from game.puzzle.search import plan_run
from game.sim import lock_layout
from game.sim.history import AreaVisit, Turn
from game.sim.run import Run
from game.streams import stream
from game.world.grid import beside, cell_of, flood
from game.world.layout_score import gap
from game.world.layout_search import best_layout, evaluators_for

MEANS = Path(__file__).parents[1] / "tests" / "locks" / "means.yaml"
_ENOUGH = 0.85
"""The share of areas that must reach an aim."""


class _Laid(NamedTuple):
    area: str
    tour: Tour
    evaluators: Mapping[str, Evaluator]
    ms: float

    def reaches(self, name: str) -> bool:
        return not gap(self.evaluators[name], self.tour)


def _laid_out(pack: Pack, seeds: range) -> Iterator[_Laid]:
    """Each area that has locks, as a run with each seed lays it out."""
    for seed in seeds:
        for problem, puzzle in plan_run(compile_locks(pack, seed), seed=seed):
            if problem.area.ward:
                turn = Turn(problem.situation.with_things(puzzle.spawned), tuple(problem.bag), {}, (0, 0), 0)
                order = lock_layout.layout_request(problem.pack, turn, puzzle)
                began = time.process_time()
                layout = Job(best_layout(order, stream(seed, "layout", puzzle.area))).outcome()
                ms = 1000 * (time.process_time() - began)
                yield _Laid(puzzle.area, layout.tour, evaluators_for(order.pack, order.area), ms)


def evaluators(pack: Pack, seeds: range) -> int:
    """An aim is missed if too few areas reach it. An area reaches it only if each of its keys does."""
    laid, missed = list(_laid_out(pack, seeds)), []
    names = list(dict.fromkeys(each.area for each in laid))
    print(f"| evaluator | aim | mean | areas that reach it | {' | '.join(names)} |")
    print("|---" * (4 + len(names)) + "|")
    for name in EVALUATORS:
        if not (asked := [each for each in laid if each.evaluators[name].weight > 0]):
            continue
        aims = ", ".join(dict.fromkeys(f"{each.evaluators[name].aim:g}" for each in asked))
        aims = f"{'at least' if EVALUATORS[name].at_least else 'near'} {aims}"
        mean = fmean([fmean(it) for each in asked if (it := EVALUATORS[name].measure(each.tour))] or [0])
        share = fmean(each.reaches(name) for each in asked)
        by_area = ([each.reaches(name) for each in asked if each.area == area] for area in names)
        shares = " | ".join(f"{fmean(reached):.0%}" if reached else "off" for reached in by_area)
        print(f"| {name} | {aims} | {mean:.2f} | {share:.0%} | {shares} |")
        missed += [name] * (share < _ENOUGH)
    whole = [
        all(each.reaches(name) for name, it in each.evaluators.items() if it.weight > 0) for each in laid
    ]
    print(f"\n{sum(whole)} of {len(laid)} areas reach every aim at once")
    print(f"a layout: mean {fmean([each.ms for each in laid] or [0]):.0f} ms of CPU")
    print(f"reached by under {_ENOUGH:.0%} of areas: {', '.join(missed) or 'none'}")
    return 1 if missed else 0


def _flaws(pack: Pack, visit: AreaVisit) -> Iterator[str]:
    """Worked out from the tiles alone, beat by beat, with only the gates opened by then."""
    grid, ward = visit.grid, pack.areas[visit.area].ward
    if ward and len(grid.gates) != len(ward.links):
        yield "gates given up"
    gates = list(zip(grid.gates, ward.openings if ward else (), strict=False))
    barred = {cell for gate in grid.gates for cell in gate.cells}
    for before, turn in zip(visit.beats, visit.beats[1:], strict=False):
        things = before.situation.things
        cells = {key: cell_of(at) for key, at in before.places.items() if not things[key].follows}
        if len(set(cells.values())) < len(cells):
            yield "stacked"
        loose = {key: cell for key, cell in cells.items() if GATE not in things[key].props}
        if grid.exit in cells.values() or barred.intersection(loose.values()):
            yield "on a door"
        solid = {cell for key, cell in loose.items() if not pack.items[things[key].item].carryable}
        shut = {c for gate, it in gates if not {*it.rules} & {*before.situation.done} for c in gate.cells}
        reached = flood(grid.start, grid.ground() - solid - shut)
        needed = [cells[key] for key in turn.step.inputs if key in cells] if turn.step else []
        if any(reached.keys().isdisjoint(beside(cell)) for cell in needed):
            yield "walled in"
        if not before.situation.done and grid.gates and not reached.keys().isdisjoint(beside(grid.exit)):
            yield "a way round the locks"


def walk(pack: Pack, seeds: range) -> int:
    faults: Counter[str] = Counter()
    finished, hits, areas, first_ms = 0, 0, 0, []
    for seed in seeds:
        began = time.process_time()
        run = Run(pack, seed=seed)
        first_ms.append(1000 * (time.process_time() - began))
        play_out(run, DirectBot())
        found = {flaw for visit in run.history for flaw in _flaws(run.pack, visit)}
        found |= {"dead end"} if run.dead_ends or run.rewinds else set()
        found |= set() if run.finished else {"unfinished"}
        if found:
            print(f"seed {seed}: {', '.join(sorted(found))}", flush=True)
        faults.update(found)
        finished += run.finished
        if seed % 50 == 0:
            print(f"up to seed {seed}: {finished} finished", file=sys.stderr, flush=True)
        areas += len(run.history)
        hits += sum(visit.puzzle.hit for visit in run.history)
    print(f"seeds {seeds[0]} to {seeds[-1]}: {finished} finished; {hits} of {areas} areas on target")
    print(f"faults: {dict(faults) or 'none'}")
    print(
        f"first area, planned and laid out: median {median(first_ms):.0f} ms of CPU, most {max(first_ms):.0f}"
    )
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("evaluators", "walk"))
    parser.add_argument("--pack", type=Path)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--candidates", type=int, help="in place of the pack's number; fewer is quicker")
    args = parser.parse_args()
    pack = load_pack(args.pack or (ASSETS / "examples" / "dry_well" if args.what == "walk" else MEANS))
    if args.candidates:
        layout = (pack.layout or LayoutSpec()).model_copy(update={"candidates": args.candidates})
        pack = replace(pack.written or pack, layout=layout)
    job, usual = (walk, 500) if args.what == "walk" else (evaluators, 40)
    return job(pack, range(args.first, args.first + (args.seeds or usual)))


if __name__ == "__main__":
    sys.exit(main())
