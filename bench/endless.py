"""A bot's endless journey through the real game, recorded and saved: does a stretch ever cost more?

    python bench/endless.py [--stretches 200] [--seed 1] [--every-frame]

Times are the main thread's CPU time, so other programs do not count, and nor does waiting for the disk.
Drawing every frame takes long, so unless asked it is done only in the five stretches up to the 20th and the
five up to the last. Elsewhere one frame a second is drawn, untimed, which still paints all the land.
"""

from __future__ import annotations

import argparse
import os
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from itertools import pairwise, product
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["SDL_VIDEODRIVER"] = "dummy"

import game.view  # noqa: F401  # isort: skip
import pygame

from game.affect import plane
from game.cli.window import open_editor
from game.files import ENDLESS
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, Wayfarer
from game.puzzle.jobs import Job
from game.sim.endless import streaming
from game.sim.endless.chunk_map import ChunkMap
from game.sim.endless.quest import Quest
from game.sim.history import by_place
from game.sim.run import Run
from game.storage.session import Session
from game.view.app import App
from game.view.navigator import Navigator
from game.view.options import Options
from game.view.sound import Sounds
from game.view.timestep import TICK
from game.world.endless_regions import next_to

_SETTLING = 30
"""Frames that are not timed after a gap in the drawing."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--stretches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--every-frame", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MOODWRIGHT_HOME"] = home
        session = Session(load_pack(ENDLESS), bot=True, endless=True)
        work, frames = _play(session, args)
        session.close()
        assert session.run is not None and session.recording is not None
        _report_story(session.run)
        _report_times(work, frames, args.stretches)
        _report_tiles(session.run)
        saved = sum(path.stat().st_size for path in Path(home, "saves").rglob("*.json"))
        print(f"save {saved / 1e6:.1f} MB, recording {session.recording.stat().st_size / 1e6:.1f} MB")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def _play(
    session: Session, args: argparse.Namespace
) -> tuple[dict[int, list[float]], dict[str, list[float]]]:
    """Milliseconds of each update by stretch, and of each timed frame by what happened in it."""
    pygame.display.init()
    surface, app = pygame.display.set_mode((1280, 720)), App(Sounds(silent=True))
    Navigator(
        app,
        session,
        Options(seed=args.seed, bot=Wayfarer(DirectBot(), args.stretches), timing=True),
        open_editor,
    ).start()
    run, work, frames, drawn = session.run, defaultdict(list), defaultdict(list), 0
    assert run is not None and run.atlas is not None
    while app.stack:
        was, began = run.atlas, time.thread_time()
        number = len(was.visited)
        app.update(TICK)
        work[number].append(1000 * (time.thread_time() - began))
        timed = args.every_frame or 15 < number <= 20 or number > args.stretches - 5
        drawn = drawn + 1 if timed else 0
        if app.stack and (timed or len(work[number]) % 60 == 0):
            app.draw(surface)
        if drawn > _SETTLING:
            grew, crossed = len(run.atlas.tiles) > len(was.tiles), run.atlas.here != was.here
            kind = "a tile appears" if grew else "crossing" if crossed else "all others"
            frames[kind].append(1000 * (time.thread_time() - began))
    return work, frames


def _report_story(run: Run) -> None:
    done = by_place(run.history)
    solved = [visit for visit in done if visit.now.exit_open and visit.rules]
    hits = sum(plane.hits(each.reached, each.target, each.tolerance) for each in done[:-1])
    gaps = [plane.miss(a.target, b.target) for a, b in pairwise(done) if a.target]
    assert run.atlas is not None
    print(f"{len(done)} stretches entered, {len(solved)} solved, {len(run.atlas.tiles)} tiles grown")
    print(f"left on target {hits} of {len(done) - 1}; least distance between targets {min(gaps):.2f}")
    print(f"{len({each.rules for each in done})} different puzzles; {dict(Counter(c.area for c in done))}")
    bag = max(len(turn.bag) for visit in run.history for turn in visit.beats)
    print(f"dead ends {len(run.dead_ends)}; fullest bag {bag}")


def _report_tiles(run: Run) -> None:
    """The time to read the quest from the history and make a tile, at points along the run."""
    firsts = [index for index, visit in enumerate(run.history, 1) if not visit.is_return]
    print("stretches   ms for a new tile")
    for end in range(20, len(firsts) + 1, 20):
        times = []
        for count in firsts[end - 10 : end]:
            history = run.history[:count]
            known = ChunkMap(history)
            near = sorted(product(range(-3, 4), repeat=2), key=lambda it: abs(it[0]) + abs(it[1]))
            for at in [at for it in near if (at := next_to(known.here, it)) not in known.tiles][:3]:
                began = time.thread_time()
                Job(streaming.tile(Quest(run.pack, history, run.seed), at)).outcome()
                times.append(1000 * (time.thread_time() - began))
        print(f"{end - 9:4}-{end:<4}   {median(times):17.1f}")


def _report_times(work: dict[int, list[float]], frames: dict[str, list[float]], last: int) -> None:
    print("stretches   ms of updates in each   slowest update")
    for end in range(20, last + 1, 20):
        each = [work[number] for number in range(end - 19, end + 1) if number in work]
        print(f"{end - 19:4}-{end:<4}   {mean(map(sum, each)):21.0f}   {max(map(max, each)):14.1f}")
    print("frames            count   median   max   over 33 ms")
    for kind, times in sorted(frames.items()):
        slow = sum(ms > 33 for ms in times)
        print(f"{kind:15} {len(times):7} {median(times):8.1f} {max(times):5.1f} {slow:12}")


if __name__ == "__main__":
    main()
