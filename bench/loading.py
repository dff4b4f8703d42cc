"""Loading and live reload: `python -m bench.loading`."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import yaml

from bench import grammars
from game.files import DEMO
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, play_out
from game.sim.run import Run


def _median_ms(work: Callable[[], object]) -> float:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        work()
        times.append((time.perf_counter() - began) * 1000)
    return median(times)


def main() -> None:
    run = Run(load_pack(DEMO), seed=1)
    play_out(run, DirectBot())
    reload = _median_ms(lambda: run.reload(load_pack(DEMO)))
    print(f"Reloading the demo ({len(run.pack.rules)} rules) and scoring a whole run again: {reload:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        for size in (200, 1_000, 10_000):
            path, data = Path(folder, "pack.yaml"), grammars.crafting(size, False, 0)
            path.write_text(yaml.safe_dump(data, default_flow_style=None))
            ms, rules = _median_ms(partial(load_pack, path)), len(data["rules"])
            print(f"Loading {rules:,} rules: {ms:,.0f} ms, {1000 * ms / rules:.0f} microseconds a rule")


if __name__ == "__main__":
    main()
