"""How the four personas fare on the demo, with the director and without. These are simulations.

Run as `python -m bench.personas [--seeds N] [--arc NAME]`. It exits with 1 if a figure falls short.
"""

from __future__ import annotations

import argparse
import sys
import time
from functools import cache
from statistics import fmean
from typing import Any, NamedTuple

from game.files import DEMO
from game.pack.load import load_pack
from game.pack.model import Pack
from game.playtest.bots import play_out
from game.playtest.parallel import on_all_cores
from game.playtest.personas import PERSONAS
from game.sim.clock import TICKS_PER_SECOND
from game.sim.run import Run

_ON_TARGET = {"direct": 0.99, "explorer": 0.9, "idle": 0.9, "reckless": 0.8}


class _Figures(NamedTuple):
    finished: float
    rewound: float
    mended: float
    hit: float
    miss: float
    event_share: float
    actions: float
    speed: float


@cache
def _demo() -> Pack:
    return load_pack(DEMO)


def _play(job: tuple[str, int, str | None, bool]) -> dict[str, Any]:
    persona, seed, arc, director = job
    pack, began = _demo(), time.process_time()
    run = Run(pack, seed=seed, arc=arc, director=director)
    play_out(run, PERSONAS[persona](seed))
    return {**run.summary(), "seconds": time.process_time() - began}


def _measure(persona: str, seeds: int, arc: str | None, director: bool) -> _Figures:
    runs = on_all_cores(_play, [(persona, seed, arc, director) for seed in range(1, seeds + 1)], "run")
    areas = [area for run in runs for area in run["areas"]]
    return _Figures(
        fmean(run["finished"] for run in runs),
        *(fmean(area[key] > 0 for area in areas) for key in ("rewinds", "repairs")),
        *(fmean(area[key] for area in areas) for key in ("hit", "miss", "event_share")),
        actions=fmean(len(area["rules"]) for area in areas),
        speed=sum(run["ticks"] for run in runs) / TICKS_PER_SECOND / sum(run["seconds"] for run in runs),
    )


def _shortfalls(persona: str, on: _Figures, off: _Figures) -> list[str]:
    met = {
        "every run finishes": on.finished == 1,
        "rewinds in at most 5% of areas": on.rewound <= 0.05,
        f"{_ON_TARGET[persona]:.0%} on target": on.hit >= _ON_TARGET[persona],
        "half the miss of no director": persona == "direct" or 2 * on.miss <= off.miss,
        "events at most a quarter of the movement": on.event_share <= 0.25,
        "300 times real time": on.speed >= 300,
    }
    return [f"{persona}: {aim}" for aim, reached in met.items() if not reached]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--arc")
    args, short = parser.parse_args(), []
    print("| Persona | Director | Finished | Rewound | Mended | Hit | Mean miss | Events | Actions | Speed |")
    print("|---" * 10 + "|")
    for persona in PERSONAS:
        on, off = (_measure(persona, args.seeds, args.arc, director) for director in (True, False))
        for name, it in (("on", on), ("off", off)):
            print(
                f"| {persona} | {name} | {it.finished:.1%} | {it.rewound:.1%} | {it.mended:.1%} "
                f"| {it.hit:.1%} | {it.miss:.3f} | {it.event_share:.1%} | {it.actions:.1f} "
                f"| {it.speed:.0f}x |",
                flush=True,
            )
        short += _shortfalls(persona, on, off)
    print("Falls short: " + "; ".join(short) if short else "Every figure is met.")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
