"""The search beside random, greedy and CP-SAT: `python -m bench.search`."""

from __future__ import annotations

import argparse
import gc
import time
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from statistics import mean, median

from bench import cpsat, grammars
from game.pack.model import Pack
from game.puzzle import bounds
from game.puzzle.backtracking import SearchSpace
from game.puzzle.jobs import Job
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Strategy
from game.puzzle.restarts import RestartSearch
from game.puzzle.search import BUDGET, plan_run
from game.streams import stream

_FAMILIES: dict[str, Callable[[int, bool, int], grammars.Data]] = {
    "crafting": grammars.crafting,
    "stateful": grammars.stateful,
    "counting": grammars.counting,
}
_FOR_CP_SAT = ("crafting", "stateful")  # its model has each rule once at most
_SIZES = (100, 1_000, 10_000)
_STRATEGIES: tuple[Strategy, ...] = ("random", "greedy", "search")
_COLOURS = {
    "random": "#9aa3b2",
    "greedy": "#5d6b85",
    "CP-SAT": "#3d8fb8",
    "first hit": "#e8b48a",
    "search": "#e07b39",
}

Results = dict[tuple[str, str, int], list[tuple[bool, float]]]
"""By family, method and size: whether each pack was hit, and the milliseconds that it took."""


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packs", type=int, default=20, help="per family and size; half have edge targets")
    parser.add_argument("--limit", type=float, default=10, help="seconds for CP-SAT on each pack")
    parser.add_argument(
        "--slow-packs", type=int, default=4, help="how many of the packs that take it seconds CP-SAT gets"
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the results")
    args = parser.parse_args(argv)
    results: Results = defaultdict(list)
    for family, make in _FAMILIES.items():
        for size in _SIZES:
            for seed in range(args.packs):
                pack = grammars.load(make(size, seed % 2 == 1, seed))
                for strategy in _STRATEGIES:
                    results[family, strategy, size].append(_timed(pack, seed, strategy))
                results[family, "first hit", size].append(_first_hit(pack, seed))
                quick = size == _SIZES[0] or (family == "crafting" and size < _SIZES[-1])
                if family in _FOR_CP_SAT and (seed < args.slow_packs or quick):
                    hit, seconds = cpsat.solve(Problem.first(pack, pack.areas["workshop"]), seed, args.limit)
                    results[family, "CP-SAT", size].append((hit, seconds * 1000))
        _print_table(family, results)
    print(f"Rules shared by two seeds' puzzles, typical 1,000-rule packs: {_overlap():.1%}")
    print(f"Peak memory of a search over 10,000 rules, beyond the pack: {_peak_megabytes():.0f} MB")
    if args.plot:
        _plot(results, args.plot)


def _afresh(pack: Pack) -> Pack:
    """With nothing left from an earlier search of it."""
    bounds._filled_once.cache_clear()
    gc.collect()
    return replace(pack)


def _first_hit(pack: Pack, seed: int) -> tuple[bool, float]:
    """The search without its choice among hits, which is what CP-SAT is asked for."""
    pack = _afresh(pack)
    began, problem = time.perf_counter(), Problem.first(pack, pack.areas["workshop"])
    hits = RestartSearch(SearchSpace(problem), stream(seed, "puzzle", "workshop"), problem.area.tolerance**2)
    return Job(hits.draw(BUDGET)).outcome() is not None, (time.perf_counter() - began) * 1000


def _timed(pack: Pack, seed: int, strategy: Strategy) -> tuple[bool, float]:
    pack = _afresh(pack)
    began = time.perf_counter()
    ((_, puzzle),) = plan_run(pack, seed=seed, strategy=strategy)
    return puzzle.hit, (time.perf_counter() - began) * 1000


def _methods(family: str) -> list[str]:
    return [method for method in _COLOURS if method != "CP-SAT" or family in _FOR_CP_SAT]


def _median_ms(runs: list[tuple[bool, float]]) -> float:
    return median(ms for _, ms in runs)


def _print_table(family: str, results: Results) -> None:
    print(f"\n| {family.capitalize()} packs | " + " | ".join(f"{size:,} rules" for size in _SIZES) + " |")
    print("|---" * (len(_SIZES) + 1) + "|")
    for method in _methods(family):
        rows = (results[family, method, size] for size in _SIZES)
        cells = (f"{sum(hit for hit, _ in runs)}/{len(runs)}, {_median_ms(runs):,.0f} ms" for runs in rows)
        print(f"| {method} | {' | '.join(cells)} |")
    ours = _median_ms(results[family, "search", 1_000])
    for method, size in product(("search", "first hit"), _SIZES[:2]) if family in _FOR_CP_SAT else ():
        ratio = _median_ms(results[family, "CP-SAT", size]) / _median_ms(results[family, method, size])
        print(f"\nAt {size:,} rules, {method} is {ratio:.1f} times as fast as CP-SAT.", end="")
    growth = _median_ms(results[family, "search", 10_000]) / ours
    slowest = max(ms for size in _SIZES for _, ms in results[family, "search", size])
    print(
        f"\nTen times the rules cost {growth:.1f} times the time. The slowest pack took {slowest:,.0f} ms.",
        flush=True,
    )


def _overlap() -> float:
    shares = []
    for number in range(10):
        pack = grammars.load(grammars.crafting(1_000, False, number))
        sets = [set(puzzle.rules) for seed in range(12) for _, puzzle in plan_run(pack, seed=seed)]
        shares += [2 * len(a & b) / (len(a) + len(b)) for a, b in combinations(sets, 2)]
    return mean(shares)


def _peak_megabytes() -> float:
    pack = grammars.load(grammars.stateful(10_000, False, 0))
    tracemalloc.start()
    list(plan_run(pack, seed=0))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _plot(results: Results, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(12, 3.8), layout="constrained")
    for axes, family in zip(figure.subplots(1, len(_FAMILIES), sharey=True), _FAMILIES, strict=True):
        for method in _methods(family):
            colour = _COLOURS[method]
            rows = [results[family, method, size] for size in _SIZES]
            axes.loglog(_SIZES, [_median_ms(runs) for runs in rows], "o-", color=colour, label=method)
            for size, runs in zip(_SIZES, rows, strict=True):
                if method == "CP-SAT" and not all(hit for hit, _ in runs):
                    label, at = f"{mean(hit for hit, _ in runs):.0%}", (size, _median_ms(runs))
                    axes.annotate(label, at, (0, 7), textcoords="offset points", ha="center", color=colour)
        axes.set(title=f"{family.capitalize()} packs", xlabel="rules", xmargin=0.1, ymargin=0.12)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].set_ylabel("median ms (labels: CP-SAT on target)")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    main()
