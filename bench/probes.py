"""One measurement of whichever `game` is first on the path: `python bench/probes.py NAME ARGUMENT...`.

It prints its figures as JSON. It keeps to what this version and the first release have in common.
"""

from __future__ import annotations

import json
import resource
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from game.pack.load import load_pack
from game.playtest.bots import DirectBot, play_out
from game.playtest.personas import PERSONAS
from game.sim import commands as cmd
from game.sim.run import Run
from game.sim.session import Session

Figures = dict[str, float]


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def frames(size: str, overlay: str, *arguments: str) -> Figures:
    """The game's own loop, offscreen, with a bot playing and the music going to no device."""
    import numpy as np
    import pygame

    from game.cli import main
    from game.view import window
    from game.view.app import App

    pixels = tuple(map(int, size.split("x")))
    window._SIZE = sys.modules.get("game.view.desktop", window).SIZE = pixels
    stamps, draw = [], App.draw

    def timed(app: App, surface: pygame.Surface) -> None:
        assert surface.size == pixels
        draw(app, surface)
        stamps.append(time.perf_counter())
        if overlay == "overlay" and len(stamps) == 1:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F1, scancode=pygame.KSCAN_F1, mod=0))

    App.draw = timed
    assert main(["play", "--timing", "--seed", "1", *arguments]) == 0
    figures = np.percentile(1000 * np.diff(stamps), (50, 99, 100))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return dict(zip(("median", "p99", "worst"), figures.tolist(), strict=True)) | {"megabytes": peak}


def bots(pack: str, seeds: str) -> Figures:
    """Seconds of play for each second of work, with every persona of the first release."""
    loaded, ticks, began = load_pack(Path(pack)), 0, time.perf_counter()
    for seed in range(1, int(seeds) + 1):
        for name in ("direct", "explorer", "idle", "reckless"):
            run = Run(loaded, seed=seed)
            play_out(run, PERSONAS[name](seed))
            ticks += run.ticks
    return {"speed": ticks / 60 / (time.perf_counter() - began)}


def reload(pack: str, recording: str) -> Figures:
    """A bot plays to the last area, and then the affect of one rule of the first is changed, five times."""
    session = Session(load_pack(Path(pack)), record=Path(recording))
    run, bot = session.start(seed=1), DirectBot()
    while len(run.summary()["areas"]) < len(run.pack.areas):
        area = run.area.id
        while run.area.id == area:
            assert not bot.done(run)
            run.tick(bot.commands(run))
    rule = run.pack.rules[run.summary()["areas"][0]["rules"][0]]
    file, times, added = Path(rule.place.file), [], []
    original = file.read_text()
    before, entry, after = original.partition(f"\n  {rule.id}:")
    lead, _, rest = after.partition("affect: [")
    for number in range(5):
        file.write_text(f"{before}{entry}{lead}affect: [0.0{number},{rest.partition(',')[2]}")
        size = Path(recording).stat().st_size
        times.append(_ms(lambda: run.reload(load_pack(Path(pack)))))
        added.append(Path(recording).stat().st_size - size)
        assert run.area.id == list(run.pack.areas)[-1]
    file.write_text(original)
    session.close()
    return {"ms": median(times), "kilobytes": median(added) / 1000}


def saving(pack: str, actions: str) -> Figures:
    """An action with its autosave, and an undo, after so many actions in one area."""
    session = Session(load_pack(Path(pack)))
    run = session.start(seed=1)
    run.tick([cmd.Approach("bell#1")])
    while run.destination:
        run.tick()
    ring = next(it.command for it in run.offers("bell#1") if isinstance(it.command, cmd.Act))

    def act() -> None:
        run.tick([ring])
        run.offers("bell#1")

    for _ in range(int(actions)):
        act()
    acts = [_ms(act) for _ in range(40)]
    undos = [_ms(lambda: run.tick([cmd.Undo()])) for _ in range(40)]
    assert len(run.summary()["areas"][0]["rules"]) == int(actions)
    session.close()
    return {"action": median(acts), "undo": median(undos)}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
