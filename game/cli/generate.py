"""`generate`: plan each area and print the puzzles."""

import argparse
import json
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import get_args

from game.cli import options
from game.files import BadInputError, require_replaceable, start_of, write_atomically
from game.pack.model import Pack
from game.puzzle import describe
from game.puzzle.advice import Miss, fixes_for
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle, Strategy
from game.puzzle.search import plan_run
from game.rules.apply import rule_of
from game.sim.director.plans import predict_trace
from game.sim.director.player_model import usual_step

_PLOT_TITLE = b": where each area's puzzles can end ("


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_run(parser)
    parser.add_argument(
        "--strategy",
        choices=get_args(Strategy),
        default="search",
        help="search whole trees (the default), take the rule that gets nearest now, or take any that fits",
    )
    parser.add_argument("--runs", type=options.positive, default=1, metavar="N", help="seeds, counting up")
    parser.add_argument("--strict", action="store_true", help="exit with 1 if any area misses its target")
    parser.add_argument("--timing", action="store_true", help="add the time that each area took")
    parser.add_argument("--json", action="store_true", help="print one line of JSON per run")
    parser.add_argument(
        "--plot",
        type=Path,
        metavar="FILE.svg",
        help="draw each area's reach, target and tree, for the first run",
    )
    parser.add_argument(
        "--map",
        type=Path,
        metavar="FILE.png",
        help="draw each area's land, regions, locks, keys and solution route, for the first seed",
    )


def run(args: argparse.Namespace) -> int:
    if args.plot and args.plot.suffix.lower() != ".svg":
        raise BadInputError(f"{args.plot}: a plot is an SVG picture; end its name with .svg")
    if args.plot:
        require_replaceable(args.plot, "plot", lambda path: _PLOT_TITLE in start_of(path, 4000))
    if args.map:
        from game.cli import map_export  # only a map pays for pygame

        map_export.require_writable(args.map)
    pack = options.chosen_pack(args)
    first = 1 if args.seed is None else args.seed
    missed = False
    for seed in range(first, first + args.runs):
        planned = list(_timed(pack, seed, args))
        run = [(problem, puzzle) for problem, puzzle, _ in planned]
        fixes = fixes_for(run) if args.strategy == "search" else {}
        if args.json:
            areas = [
                describe.as_json(problem, puzzle, fixes.get(puzzle.area))
                | ({"search_ms": round(ms, 4)} if args.timing else {})
                for problem, puzzle, ms in planned
            ]
            print(json.dumps({"seed": seed, "arc": args.arc, "areas": areas}))
        else:
            print(f"{pack.title}: seed {seed}" + (f", arc {args.arc}" if args.arc else ""), end="\n\n")
            for problem, puzzle, ms in planned:
                timing = f"\n  found in {ms:.1f} ms" if args.timing else ""
                print(describe.as_text(problem, puzzle) + timing, end="\n\n")
        for problem, puzzle, _ in planned:
            if not puzzle.hit:
                missed = True
                report = describe.miss_report(
                    Miss(problem, puzzle), fixes.get(puzzle.area), seed, args.strategy
                )
                print(report, file=sys.stderr)
        if seed == first and (note := _drift_note(pack, planned, brief=args.json)):
            print(note, file=sys.stderr if args.json else sys.stdout)
        if args.plot and seed == first:
            from game.playtest.plot import reach_plot  # only a plot pays for the templates

            write_atomically(args.plot, reach_plot(run, seed))
            _wrote(args, args.plot)
    if args.map:
        map_export.write_map(args.map, pack, first, args.arc, args.area)
        _wrote(args, args.map)
    return 1 if missed and args.strict else 0


def _drift_note(pack: Pack, planned: Sequence[tuple[Problem, Puzzle, float]], *, brief: bool) -> str | None:
    """Say that play will differ. If `brief`, only where a hit becomes a miss that no outcome can mend."""
    if pack.drift is None:
        return None
    misses = []
    for problem, puzzle, _ in planned:
        deltas = (rule_of(problem.pack, step).affect for step in puzzle.steps)
        end = predict_trace(pack, puzzle.trace[0], deltas, usual_step(pack))[-1]
        steered = pack.director and any(step.outcome for step in puzzle.steps)
        if puzzle.hit != problem.hits(end) and not steered:
            misses.append(f" '{puzzle.area}' would end at {end}, and {'miss' if puzzle.hit else 'hit'}.")
    if brief and not misses:
        return None
    return (
        "These plans leave out drift with time. `play` and `playtest` allow for it, at "
        f"{pack.drift.step:g} s a step, so their puzzles and results may differ.{''.join(misses)}"
    )


def _wrote(args: argparse.Namespace, path: Path) -> None:
    if not args.json:
        print(f"Wrote {path}")


def _timed(pack: Pack, seed: int, args: argparse.Namespace) -> Iterator[tuple[Problem, Puzzle, float]]:
    began = time.perf_counter()
    for problem, puzzle in plan_run(pack, seed=seed, arc=args.arc, area=args.area, strategy=args.strategy):
        yield problem, puzzle, (time.perf_counter() - began) * 1000
        began = time.perf_counter()
