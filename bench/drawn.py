"""What the drawing screen says of random arcs, against what bots then get. These are simulations.

Run as `python -m bench.drawn [--pack PATH] [--arcs N] [--persona NAME]`.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

from game.affect.plane import hits
from game.affect.strokes import targets_along
from game.files import DEMO
from game.pack.drawn_arcs import spelled
from game.pack.load import load_pack
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.sim.arc_forecast import ArcForecast
from game.sim.run import Run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", type=Path, default=DEMO)
    parser.add_argument("--arcs", type=int, default=30)
    parser.add_argument("--persona", choices=list(PERSONAS), default="direct")
    args = parser.parse_args()
    pack = load_pack(args.pack)
    steps = len(pack.routes.longest_from(next(iter(pack.areas))))
    found: dict[str, list[tuple[bool, float]]] = defaultdict(list)
    first, whole, longest = [], [], 0.0
    for seed in range(1, args.arcs + 1):
        rng = Random(seed)
        arc = spelled(targets_along([(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in range(4)], steps))
        forecast, began = ArcForecast(pack, seed, arc), time.process_time()
        while forecast.busy:
            before = time.process_time()
            forecast.advance(1)
            longest = max(longest, time.process_time() - before)
            if len(first) < seed and len(forecast.areas) == len(forecast.order):
                first.append(time.process_time() - began)
        whole.append(time.process_time() - began)
        play_out(run := Run(pack, seed=seed, arc=arc), PERSONAS[args.persona](seed))
        for visit in run.history:
            if puzzle := forecast.areas[visit.area].puzzle:
                hit = hits(visit.reached, visit.target, visit.tolerance)
                found["within reach" if puzzle.hit else "missed"].append((hit, abs(visit.miss - puzzle.miss)))
    print("| The screen said | Places | On target in play | Median error of the miss |\n|---|---|---|---|")
    for verdict, rows in found.items():
        share, error = sum(hit for hit, _ in rows) / len(rows), median(gap for _, gap in rows)
        print(f"| {verdict} | {len(rows)} | {share:.0%} | {error:.2f} |")
    print(
        f"Median seconds of work: {median(first):.2f} to a plan for every place, {median(whole):.2f} in all."
    )
    print(f"Longest piece of work: {longest * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
