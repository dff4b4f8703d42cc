"""Locks in generated land: what each evaluator does, and whether the bot can finish on foot.

python bench/layouts.py evaluators [--seeds 40]    each evaluator's measure, on against off
python bench/layouts.py walk [--seeds 500]         whole runs, with every layout inspected
"""

from __future__ import annotations

import argparse
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median, stdev

sys.path.insert(0, str(Path(__file__).parents[1]))

from game.files import ASSETS
from game.pack.load import load_pack
from game.pack.locks.compile import GATE, compile_locks
from game.pack.locks.evaluators import EVALUATORS, Evaluator, Tour, best, tuned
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
from game.world.layout_search import candidates


def _fields(pack: Pack, seeds: range) -> Iterator[list[Tour]]:
    """The candidates of each area that has locks."""
    for seed in seeds:
        for problem, puzzle in plan_run(compile_locks(pack, seed), seed=seed):
            if problem.area.ward:
                turn = Turn(problem.situation.with_things(puzzle.spawned), tuple(problem.bag), {}, (0, 0), 0)
                order = lock_layout.layout_request(problem.pack, turn, puzzle)
                made = Job(candidates(order, stream(seed, "layout", puzzle.area))).outcome()
                yield [each.tour for each in made]


def _measured(fields: list[list[Tour]], name: str, evaluators: Mapping[str, Evaluator]) -> list[float]:
    """For each area, the measure of the layout that those evaluators choose."""
    chosen = (tours[best(tours, evaluators)] for tours in fields)
    return [fmean([abs(value) for value in EVALUATORS[name].measure(tour)] or [0]) for tour in chosen]


def evaluators(pack: Pack, seeds: range) -> int:
    fields = list(_fields(pack, seeds))
    print(f"{len(fields)} areas. Off and on are with the other evaluators at their defaults.\n")
    print("| evaluator | aim | off | on | on - off (95%) | alone |\n|---|---|---|---|---|---|")
    trials = [(name, each.aim) for name, each in EVALUATORS.items() if name != "backtracking"]
    for name, aim in (*trials, ("backtracking", 0), ("backtracking", 1)):
        off = _measured(fields, name, tuned({name: 0}, {}))
        on = _measured(fields, name, tuned({}, {name: aim}))
        alone = _measured(fields, name, {name: tuned({}, {name: aim})[name]})
        gains = [a - b for a, b in zip(on, off, strict=True)]
        moved = f"{fmean(gains):+.3f} ± {1.96 * stdev(gains) / len(gains) ** 0.5:.3f}"
        print(f"| {name} | {aim} | {fmean(off):.3f} | {fmean(on):.3f} | {moved} | {fmean(alone):.3f} |")
    return 0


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
    parser.add_argument("--pack", type=Path, default=ASSETS / "examples" / "dry_well")
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--seeds", type=int)
    parser.add_argument("--candidates", type=int, help="in place of the pack's number; fewer is quicker")
    args = parser.parse_args()
    pack = load_pack(args.pack)
    if args.candidates:
        layout = (pack.layout or LayoutSpec()).model_copy(update={"candidates": args.candidates})
        pack = replace(pack.written or pack, layout=layout)
    job, usual = (walk, 500) if args.what == "walk" else (evaluators, 40)
    return job(pack, range(args.first, args.first + (args.seeds or usual)))


if __name__ == "__main__":
    sys.exit(main())
