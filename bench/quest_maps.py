"""Maps of whole endless worlds as a bot leaves them, to judge whether each has somewhere to go.

python -m bench.quest_maps [--pack PATH] [--seeds 6] [--stretches 30] FOLDER writes quest-SEED.png for each.
"""

import argparse
from pathlib import Path

import pygame

from game.files import ENDLESS
from game.pack.load import load_pack
from game.pack.model import Pack
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.sim.run import Run
from game.view.maps.world_map import WorldMap
from game.view.offscreen.studio import Studio
from game.view.sprites import Sprites

SIZE, WRITING = (1200, 860), 16


def explored(pack: Pack, seed: int, stretches: int) -> Run:
    run = Run(pack, seed=seed, endless=True)
    play_out(run, Wayfarer(DirectBot(), stretches))
    return run


def whole_world(run: Run, size: tuple[int, int] = SIZE) -> pygame.Surface:
    """The player's own map, from far enough to hold all of it."""
    assert run.quest
    chart = WorldMap(run, run.quest, Sprites(run.pack))
    return chart.picture(size, WRITING, chart.farthest)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pack", type=Path, default=ENDLESS)
    parser.add_argument("--seeds", type=int, default=6, help="how many, counted from 1")
    parser.add_argument("--stretches", type=int, default=30)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    pack = load_pack(args.pack)
    Studio(pack)  # a hidden window, and the pack's colours
    for seed in range(1, args.seeds + 1):
        run, path = explored(pack, seed, args.stretches), args.folder / f"quest-{seed}.png"
        pygame.image.save(whole_world(run), path)
        print(path, run.summary().get("locks"), flush=True)


if __name__ == "__main__":
    main()
