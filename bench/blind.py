"""Whether the demo's stories leave a reader where their arcs meant to, judged from the words alone.

    python -m bench.blind write DIR    writes 01.txt to 18.txt, as `story --blind` prints them
    python -m bench.blind score DIR    reads the reader's ratings.txt

There are two runs of each arc, in a shuffled order. A rating is `story place valence arousal`, with places
counted from 1, on any scale. Give both tasks the same `--seed`.
"""

import argparse
from itertools import count, product
from pathlib import Path
from statistics import correlation

from game.affect.names import SHAPES
from game.files import DEMO
from game.pack.load import load_pack
from game.pack.model import Pack
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.playtest.transcript import Transcript
from game.sim.run import Run
from game.streams import stream


def _runs(first: int) -> list[tuple[int, tuple[str, str]]]:
    """The seed, the arc and the persona of each story."""
    runs = list(zip(count(first), product(SHAPES, ("kind", "explorer")), strict=False))
    stream(first, "blind").shuffle(runs)
    return runs


def _write(pack: Pack, folder: Path, first: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number, (seed, (arc, persona)) in enumerate(_runs(first), 1):
        run, transcript = Run(pack, seed=seed, arc=arc), Transcript()
        transcript.follow(run)
        play_out(run, PERSONAS[persona](seed))
        (folder / f"{number:02}.txt").write_text(transcript.as_text(blind=True), encoding="utf-8")


def _places(pack: Pack) -> list[list[str]]:
    """The areas that can come first, second and so on. Those of one place have the same targets."""
    depths = pack.routes.depth
    return [[area for area in depths if depths[area] == depth] for depth in sorted(set(depths.values()))]


def _score(pack: Pack, folder: Path, first: int) -> None:
    arcs = [arc for _, (arc, _) in _runs(first)]
    rows = [line.split() for line in (folder / "ratings.txt").read_text().splitlines() if line.strip()]
    print("| Area | Stories | Valence, r | Arousal, r |\n|---|---|---|---|")
    for place, areas in enumerate(_places(pack), 1):
        rated = [row for row in rows if int(row[1]) == place]
        targets = [pack.arcs[arcs[int(row[0]) - 1]][areas[0]] for row in rated]
        fits = (
            correlation([float(row[2 + axis]) for row in rated], [target[axis] for target in targets])
            for axis in (0, 1)
        )
        print(f"| {' or '.join(areas)} | {len(rated)} | {' | '.join(f'{fit:.2f}' for fit in fits)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("write", "score"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="the first of the 18 seeds")
    args = parser.parse_args()
    (_write if args.task == "write" else _score)(load_pack(DEMO), args.folder, args.seed)


if __name__ == "__main__":
    main()
