"""The work per frame over whole runs at 1280x720, and the time to the title: `python -m bench.frames`.

A bot plays the demo in the game's own loop, offscreen, with the music playing to no device. CPU time is that
of all threads, and is the figure to trust on a busy machine.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import numpy as np
from numpy.typing import NDArray

from game.cli import window
from game.files import DEMO
from game.pack.load import load_pack
from game.playtest.bots import DirectBot
from game.storage.session import Session
from game.view.desktop import GameWindow
from game.view.options import Options

_TO_THE_TITLE = """
import os, sys, time
from game.cli import main
from game.view.desktop import GameWindow
GameWindow.flip = lambda _: (print(time.process_time(), flush=True), os._exit(0))
main(sys.argv[1:])
"""


def frame_ms(pack: Path, seed: int, arc: str | None) -> NDArray[np.float64]:
    """The wall and CPU time of each frame, from the end of the one before."""
    stamps: list[tuple[float, float]] = []
    session = Session(load_pack(pack), bot=True)
    with mock.patch.object(
        GameWindow, "flip", lambda _: stamps.append((time.perf_counter(), time.process_time()))
    ):
        window.show(session, Options(seed=seed, arc=arc, bot=DirectBot(), timing=True))
    session.close()
    assert session.run and session.run.finished, "the bot did not finish"
    return 1000 * np.diff(stamps, axis=0)


def title_seconds(pack: Path, cache: Path) -> tuple[float, float]:
    """Wall and CPU time from starting Python to the first frame, with its bytecode kept in `cache`."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(cache)}
    began = time.perf_counter()
    command = [sys.executable, "-c", _TO_THE_TITLE, "--pack", str(pack)]
    cpu = float(subprocess.run(command, check=True, stdout=subprocess.PIPE, env=env).stdout)
    return time.perf_counter() - began, cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", type=Path, default=DEMO)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--arcs", nargs="*", default=["tragedy", "rags_to_riches"])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MOODWRIGHT_HOME=home)
        starts = [title_seconds(args.pack, Path(home) / "bytecode") for _ in range(6)]
        wall, cpu = np.median(starts[1:], axis=0)  # the first compiles, as an install does
        print(f"To the title, median of 5: {wall:.2f} s, CPU {cpu:.2f} s (aim: under 1.5 s)\n")
        print("| Arc | Frames | Clock | p50 ms (aim 6) | p99 ms (aim 16) | max ms | Over 16 ms |")
        print("|---" * 7 + "|")
        for arc in args.arcs:
            for clock, times in zip(("wall", "CPU"), frame_ms(args.pack, args.seed, arc).T, strict=True):
                figures = " | ".join(f"{ms:.1f}" for ms in np.percentile(times, (50, 99, 100)))
                print(f"| {arc} | {len(times)} | {clock} | {figures} | {(times > 16).sum()} |")


if __name__ == "__main__":
    main()
