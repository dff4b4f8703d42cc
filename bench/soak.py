"""The long checks of the simulation: `python -m bench.soak [--pack PATH] [--seeds N]`.

For each seed the bot must finish; finish from a random area with a random bag; replay to the same hash twice
here and once in a new process; and end on that hash too when saved and continued halfway.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from tqdm import tqdm

from game.cli.options import add_pack, positive
from game.pack.load import load_pack
from game.pack.model import Pack
from game.pack.terms import Term
from game.playtest.bots import DirectBot, play_out
from game.puzzle.puzzle import NoPuzzleError
from game.sim.clock import TICKS_PER_SECOND
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.streams import stream


def _replayed(path: Path) -> str | None:
    replay = Replay(read_recording(path))
    replay.seek(replay.length)
    return replay.run.state_hash() if replay.exact and replay.failure is None else None


def _played(run: Run, last_tick: int | None = None) -> Run:
    play_out(run, DirectBot(), last_tick)
    run.close()
    return run


def _finishes_with_any_bag(pack: Pack, seed: int) -> bool:
    rng = stream(seed, "soak")
    owned = {term.kind for term in pack.bag}
    spare = [i.id for i in pack.items.values() if i.carryable and not i.abstract and i.id not in owned]
    bag = (*pack.bag, *map(Term, rng.sample(spare, rng.randint(0, min(12, len(spare))))))
    try:
        return _played(Run(replace(pack, bag=bag), seed=seed, area=rng.choice(list(pack.areas)))).finished
    except NoPuzzleError:
        return False


def _continued(pack: Pack, seed: int, tick: int, folder: Path) -> tuple[str, str | None]:
    _played(Session(pack, bot=True).start(seed=seed), tick)
    run, _ = Session(pack, folder / "continued.jsonl", bot=True).resume()
    return _played(run).state_hash(), _replayed(folder / "continued.jsonl")


def _soak(pack: Pack, seeds: range, folder: Path) -> int:
    failed: dict[str, list[int]] = {}
    hashes, ticks, seconds = {}, 0, 0.0

    def check(name: str, seed: int, passed: bool) -> None:
        failed.setdefault(name, []).extend([] if passed else [seed])

    for seed in tqdm(seeds, disable=None):
        path, began = folder / f"{seed}.jsonl", time.process_time()
        run = _played(Session(pack, path, bot=True).start(seed=seed))
        ticks, seconds = ticks + run.ticks, seconds + time.process_time() - began
        state = hashes[path] = run.state_hash()
        check("finished", seed, run.finished)
        check("finished with a random bag", seed, _finishes_with_any_bag(pack, seed))
        check("replayed twice", seed, _replayed(path) == _replayed(path) == state)
        check("saved and continued", seed, _continued(pack, seed, run.ticks // 2, folder) == (state, state))
    with ProcessPoolExecutor(1, get_context("spawn")) as other:
        for seed, state, again in zip(seeds, hashes.values(), other.map(_replayed, hashes), strict=True):
            check("replayed in a new process", seed, state == again)
    for name, bad in failed.items():
        print(f"{name}: {len(seeds) - len(bad)} of {len(seeds)}", *(["failed:", *bad] if bad else []))
    print(f"{ticks / TICKS_PER_SECOND / seconds:.0f} times real time, with search, recording and autosave")
    return int(any(failed.values()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_pack(parser)
    parser.add_argument("--seeds", type=positive, default=200, metavar="N")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["MOODWRIGHT_HOME"] = folder
        return _soak(load_pack(args.pack), range(1, args.seeds + 1), Path(folder))


if __name__ == "__main__":
    sys.exit(main())
