"""Draw portraits from points of pleasure, arousal and dominance alone, and time them.

    python -m bench.portraits blind sheet.png key.txt    eight expressions, shuffled and numbered
    python -m bench.portraits heads sheet.png [FILE...]  head files, each in the eight expressions
    python -m bench.portraits time                       the CPU time of a moving portrait

A reader who is given the blind sheet and the eight words, but not the key, should match at least seven.
"""

from __future__ import annotations

import argparse
import os
import statistics
import sys
import time
from pathlib import Path

import pygame
from pygame import FRect

from game.files import ASSETS, BadInputError
from game.streams import stream
from game.view.faces.expressions import Feeling
from game.view.faces.head import Head
from game.view.faces.idle_motion import LISTENER, Sight
from game.view.faces.portrait import Portrait, PortraitSubject
from game.view.palette import INK, PARCHMENT
from game.view.pictures import Picture
from game.view.ui.canvas import Canvas
from game.view.ui.text import HEADING

# Russell and Mehrabian's points (fearful, astonished), and for disdain the middle of its octant.
_POINTS: dict[str, Feeling] = {
    "happy": (0.81, 0.51, 0.46),
    "sad": (-0.63, -0.27, -0.33),
    "angry": (-0.51, 0.59, 0.25),
    "afraid": (-0.64, 0.60, -0.43),
    "surprised": (0.16, 0.88, -0.15),
    "bored": (-0.65, -0.62, -0.33),
    "relaxed": (0.68, -0.46, 0.06),
    "disdainful": (-0.5, -0.5, 0.5),
}
_SIDE = 136
"""As in conversation, in a 1280x720 window."""
_CELL = 156


def _paper(columns: int, rows: int, height: int, scale: float) -> Canvas:
    surface = pygame.Surface((columns * _CELL * scale, rows * height * scale))
    surface.fill(PARCHMENT)
    canvas = Canvas(surface, scale)
    canvas.still = True
    return canvas


def _blind(arguments: argparse.Namespace) -> None:
    words = stream(arguments.seed, "blind").sample(list(_POINTS), len(_POINTS))
    head, canvas = Head(Picture(arguments.head)), _paper(4, 2, 184, 2)
    for index, word in enumerate(words):
        rect = FRect(index % 4 * _CELL + 8, index // 4 * 184 + 8, _SIDE, _SIDE)
        Portrait().draw(canvas, rect, PortraitSubject("", head, _POINTS[word]), 0)
        canvas.text(str(index + 1), (rect.centerx, rect.bottom + 20), HEADING, INK, "center")
    pygame.image.save(canvas.surface, arguments.out)
    arguments.key.write_text("".join(f"{index} {word}\n" for index, word in enumerate(words, 1)))


def _heads(arguments: argparse.Namespace) -> None:
    paths = arguments.files or sorted((ASSETS / "faces").glob("*.svg"))
    feelings = [(0.0, 0.0, 0.0), *_POINTS.values()]
    canvas = _paper(len(feelings), len(paths), 146, 1)
    for row, path in enumerate(paths):
        head = Head(Picture(path))
        for column, feeling in enumerate(feelings):
            rect = FRect(column * _CELL + 8, row * 146 + 5, _SIDE, _SIDE)
            Portrait().draw(canvas, rect, PortraitSubject("", head, feeling), 0)
    pygame.image.save(canvas.surface, arguments.out)


def _time(_: argparse.Namespace) -> None:
    """Five seconds in each expression, speaking for the first two, from empty caches."""
    canvas, portrait, times = _paper(1, 1, _CELL, 1), Portrait(), []
    canvas.still = False
    head, sights = Head(Picture(ASSETS / "faces/odo.svg")), (LISTENER, Sight(0.8, 0.2, 0.6))
    for feeling in _POINTS.values():
        for frame in range(300):
            start = time.thread_time()
            sitter = PortraitSubject("odo", head, feeling, sights)
            portrait.draw(canvas, FRect(0, 0, _SIDE, _SIDE), sitter, 1 / 60, frame < 120)
            times.append(1000 * (time.thread_time() - start))
    cuts = statistics.quantiles(times, n=100)
    print(f"ms a frame: mean {statistics.mean(times):.2f}, median {cuts[49]:.2f}, p95 {cuts[94]:.2f}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Draw and time portraits.")
    jobs = parser.add_subparsers(required=True)
    blind, heads = jobs.add_parser("blind"), jobs.add_parser("heads")
    for job, run in ((blind, _blind), (heads, _heads)):
        job.add_argument("out", type=Path, help="the PNG file to write")
        job.set_defaults(run=run)
    blind.add_argument("key", type=Path, help="the text file for the answers")
    blind.add_argument("--seed", type=int, default=1)
    blind.add_argument("--head", type=Path, default=ASSETS / "faces/mam.svg")
    heads.add_argument("files", type=Path, nargs="*")
    jobs.add_parser("time").set_defaults(run=_time)
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    try:
        arguments.run(arguments)
    except BadInputError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
