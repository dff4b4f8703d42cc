"""Contact sheets of generated land, and the time that it takes to make.

python bench/worlds.py [FOLDER] writes worlds.png, of twelve seeds. With a folder it adds tiles.png,
of twelve tiles of one world.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path
from statistics import median
from typing import get_args

import pygame

from game.affect.names import EMOTIONS
from game.pack.load import load_sources
from game.pack.tiles import Barrier
from game.puzzle.jobs import Job
from game.streams import stream
from game.view.fonts import font
from game.view.pictures import COLOURS
from game.view.stage.area_layers import whole_map
from game.world.grid import Grid
from game.world.land import chunks, generate
from game.world.regions import Gate, RegionGraph

PACK = load_sources(
    {
        "pack.yaml": "items: {key: {}}\n"
        "areas: {land: {goal: key, biomes: [wood, marsh, coast, meadow, autumn, heath, snow, ash]}}"
    }
)
AREA = PACK.areas["land"]
MOODS = ("calm", "fearful", "happy", "sad")
PANEL = 460, 370


def world(seed: int) -> tuple[str, Grid]:
    """One to four regions in a row, with the barriers and the moods taken in turn."""
    regions, barriers, mood = 1 + seed % 3 + seed // 9, get_args(Barrier), MOODS[seed % len(MOODS)]
    gates = tuple(Gate(n, n + 1, "lock", barriers[(seed + n) % len(barriers)]) for n in range(regions - 1))
    graph = RegionGraph(regions, regions - 1, gates)
    return mood, Job(generate(PACK, AREA, graph, stream(seed, "sheet"), EMOTIONS[mood], 24)).outcome()


def contact_sheet() -> pygame.Surface:
    sheet = pygame.Surface((4 * PANEL[0], 3 * PANEL[1]))
    sheet.fill(COLOURS["night"])
    for seed in range(12):
        mood, grid = world(seed + 1)
        panel = pygame.Rect((seed % 4 * PANEL[0], seed // 4 * PANEL[1]), PANEL)
        picture = whole_map(PACK, AREA, grid, 24)
        box = picture.get_rect().fit(panel.inflate(-12, -36).move(0, -12))
        sheet.blit(pygame.transform.smoothscale(picture, box.size), box)
        label = font(18).render(f"{seed + 1}. {mood}: {', '.join(grid.biomes)}", True, COLOURS["cream"])
        sheet.blit(label, label.get_rect(midtop=(panel.centerx, box.bottom + 2)))
    return sheet


def tile_sheet() -> pygame.Surface:
    side = 16
    width, height = chunks.WIDTH * side, chunks.HEIGHT * side
    sheet = pygame.Surface((4 * width, 3 * height))
    for y in range(3):
        for x in range(4):
            grid = Job(chunks.tile(PACK, 1, (x, y))).outcome()
            sheet.blit(whole_map(PACK, AREA, grid, side), (x * width, y * height))
    return sheet


def timings() -> None:
    for name, make in (
        ("area", lambda n: world(n % 12)),
        ("tile", lambda n: Job(chunks.tile(PACK, 1, (n, 0))).outcome()),
    ):
        times = []
        for number in range(48):
            began = time.thread_time()
            make(number)
            times.append(1000 * (time.thread_time() - began))
        print(f"{name}: median {median(times):.0f} ms of CPU, worst {max(times):.0f}")


if __name__ == "__main__":
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images")
    pygame.font.init()
    pygame.image.save(contact_sheet(), folder / "worlds.png")
    if len(sys.argv) > 1:
        pygame.image.save(tile_sheet(), folder / "tiles.png")
    timings()
