"""Starting up and loading: `python -m bench.loading`."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import yaml

from bench import grammars
from game.pack.load import load_pack

_TO_THE_TITLE = """
import os
from game.cli import main
from game.view.desktop import GameWindow
GameWindow.flip = lambda _: os._exit(0)
main([])
"""


def _title_seconds(home: Path) -> float:
    """From starting Python to the first frame."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "bytecode")}
    env |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "MOODWRIGHT_HOME": str(home)}
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", _TO_THE_TITLE], check=True, env=env)
    return time.perf_counter() - began


def _load_ms(path: Path, text: str) -> float:
    """Of a new text, so that nothing is left from the load before."""
    path.write_text(f"{text}# {time.time_ns()}\n")
    began = time.perf_counter()
    load_pack(path)
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        starts = [_title_seconds(Path(folder)) for _ in range(6)]  # the first compiles, as an install does
        print(f"To the title, median of 5: {median(starts[1:]):.2f} s")
        for size in (200, 1_000, 10_000):
            data = grammars.crafting(size, False, 0)
            text, rules = yaml.safe_dump(data, default_flow_style=None), len(data["rules"])
            ms = median(_load_ms(Path(folder, "pack.yaml"), text) for _ in range(5))
            print(f"Loading {rules:,} rules: {ms:,.0f} ms, {1000 * ms / rules:.0f} microseconds a rule")


if __name__ == "__main__":
    main()
