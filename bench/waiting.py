"""What players and designers wait for, beside the first release: `python -m bench.waiting [PART...]`.

The release is taken from git. Each measurement has a process of its own, and the two versions take turns.
"""

from __future__ import annotations

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from bench import large_packs
from bench.minds import crowd_text
from bench.probes import Figures

RELEASE = "23ddc56"
_ROOT = Path(__file__).parents[1]

Row = tuple[str, float, float]
"""What was measured, in the release and now."""


class Versions:
    """The release, unpacked in a folder, and this version."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.trees = folder, (folder / "release", _ROOT)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=_ROOT, check=True, stdout=subprocess.PIPE)
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
            tar.extractall(self.trees[0], filter="data")
        self.demo = self.trees[0] / "content"
        for tree in self.trees:
            self.output(tree, "-m", "compileall", "-q", "game")

    def repeated(self, areas: int) -> Path:
        path = self.folder / f"{areas}_areas"
        return path if path.exists() else large_packs.write_repeated(self.demo, areas, path)

    def output(self, tree: Path, *arguments: object) -> str:
        env = os.environ | {
            "PYTHONPATH": str(tree),
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode"),
            "MOODWRIGHT_HOME": tempfile.mkdtemp(dir=self.folder),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        done = subprocess.run(
            [sys.executable, *map(str, arguments)], cwd=tree, env=env, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(done.stderr)
        return done.stdout

    def probe(self, tree: Path, *arguments: object) -> Figures:
        return dict(json.loads(self.output(tree, _ROOT / "bench" / "probes.py", *arguments).splitlines()[-1]))

    def both(self, *arguments: object) -> tuple[Figures, Figures]:
        return self.probe(self.trees[0], *arguments), self.probe(self.trees[1], *arguments)


def _rows(what: str, old: Figures, new: Figures, **labels: str) -> Iterator[Row]:
    return ((f"{what}: {label}", old[key], new[key]) for key, label in labels.items())


def frames(versions: Versions) -> Iterator[Row]:
    run = "plain", "--autoplay", "--arc", "tragedy"
    labels = {"median": "median, ms", "p99": "99th percentile, ms", "worst": "worst, ms"}
    old, new = versions.both("frames", "1280x720", *run, "--pack", versions.demo)
    staged = versions.probe(_ROOT, "frames", "1280x720", *run)
    for what, now in (("720p, the released demo", new), ("720p, each version's demo", staged)):
        yield from _rows(what, old, now, **labels)
        yield f"{what}: worst over median", *(it["worst"] / it["median"] for it in (old, now))


def large_window(versions: Versions) -> Iterator[Row]:
    run = "plain", "--autoplay", "--arc", "tragedy", "--ticks", 1500, "--pack", versions.demo
    small, large = (versions.both("frames", size, *run) for size in ("1280x720", "3840x2160"))
    yield from _rows("3840x2160", *large, median="median, ms", megabytes="peak memory, MB")
    yield (
        "3840x2160: median over that at 720p",
        *(a["median"] / b["median"] for a, b in zip(large, small, strict=True)),
    )


def crowd(versions: Versions) -> Iterator[Row]:
    (pack := versions.folder / "crowd.yaml").write_text(crowd_text(True, 300))
    both = versions.both("frames", "1280x720", "overlay", "--pack", pack, "--ticks", 900)
    yield from _rows("300 characters and the overlay", *both, median="median, ms", p99="99th percentile, ms")


def check(versions: Versions) -> Iterator[Row]:
    def timed(tree: Path, pack: Path) -> tuple[float, object]:
        began = time.perf_counter()
        report = json.loads(versions.output(tree, "main.py", "check", "--json", "--pack", pack))
        return time.perf_counter() - began, (report["errors"], report["warnings"])

    turns = [[timed(tree, versions.demo) for tree in versions.trees] for _ in range(3)]
    assert turns[0][0][1] == turns[0][1][1], "the findings differ"
    yield "`check`, the released demo, s", *(median(turn[at][0] for turn in turns) for at in (0, 1))
    for areas in (15, 60):
        yield (
            f"`check`, {areas} areas, s",
            *(timed(tree, versions.repeated(areas))[0] for tree in versions.trees),
        )


def bots(versions: Versions) -> Iterator[Row]:
    turns = [versions.both("bots", versions.demo, 3) for _ in range(3)]
    yield "Bots, times real time", *(median(turn[at]["speed"] for turn in turns) for at in (0, 1))


def reload(versions: Versions) -> Iterator[Row]:
    both = versions.both("reload", versions.repeated(60), versions.folder / "reloaded.jsonl")
    yield from _rows("A reload of 60 areas", *both, ms="ms", kilobytes="added to the recording, kB")


def saving(versions: Versions) -> Iterator[Row]:
    pack = large_packs.write_long_game(versions.folder / "long_game")
    for actions in (10, 1200):
        both = versions.both("saving", pack, actions)
        yield from _rows(
            f"After {actions:,} actions", *both, action="an action and its autosave, ms", undo="undo, ms"
        )


_PARTS: dict[str, Callable[[Versions], Iterator[Row]]] = {
    part.__name__: part for part in (frames, large_window, crowd, check, bots, reload, saving)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(_PARTS)} (default: all)")
    parts = parser.parse_args().parts or _PARTS
    if unknown := set(parts) - set(_PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        versions = Versions(Path(folder))
        print(f"| What | {RELEASE} | Now | Now over then |\n|---|---|---|---|")
        for part in parts:
            for what, old, new in _PARTS[part](versions):
                print(f"| {what} | {old:,.1f} | {new:,.1f} | {new / old:.2g} |", flush=True)


if __name__ == "__main__":
    main()
