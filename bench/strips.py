"""Film strips of staged scenes, each with its words beneath, to see whether the picture tells the story.

python -m bench.strips OUT ferry                    every scene of an area
python -m bench.strips OUT drift_over ferry:outro   a rule's outcomes, and a moment (intro or outro)
python -m bench.strips OUT peal_bell/wild --given "fawn: {follows: true}" --blind

A last step's strip goes on into the outro that it leads to, and into the ending's cues.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "MOODWRIGHT_HOME": tempfile.mkdtemp()}

import pygame
from pydantic import TypeAdapter

from game.files import DEMO, BadInputError
from game.pack.load import load_pack
from game.pack.model import Pack
from game.pack.symbols import Symbols
from game.pack.term_types import Things
from game.pack.terms import Term
from game.pack.yaml_nodes import parse
from game.sim import rehearsal
from game.sim.rehearsal import Rehearsal
from game.sim.run import Run
from game.view.app import App
from game.view.faces.speech_bubbles import draw_lines
from game.view.palette import CREAM, GOLD, NIGHT
from game.view.run_view import RunView
from game.view.screenshots import Screenshots
from game.view.sound import Sounds
from game.view.ui.canvas import Canvas
from game.view.ui.text import BODY, LABEL

_WINDOW, _FRAME = (960, 540), (516, 300)
_MIDDLE = pygame.Rect(93, 20, 774, 450)
_ACROSS = 3
_STEP = 0.1
_HELD = 5
"""The frames for which a page stays."""


def film(app: App, moment: Rehearsal) -> tuple[list[pygame.Surface], list[str]]:
    """Every frame of a moment without its text, and that text."""
    run, events = moment
    view, frames = RunView(app, run, Screenshots(None), patience=_HELD * _STEP), []
    surface = pygame.Surface(_WINDOW)
    view.react(events)
    while not frames or view.busy:
        view.draw_world(canvas := Canvas(surface))
        draw_lines(canvas, view.stage, [])
        frames.append(pygame.transform.smoothscale(surface.subsurface(_MIDDLE), _FRAME))
        view.update(_STEP, telling=True)
    return frames, [getattr(event, "text", "") for event in events[:1]]


def strip(
    name: str, films: list[tuple[list[pygame.Surface], list[str]]], count: int, blind: bool
) -> pygame.Surface:
    """So many evenly spaced frames of each film, then the words."""
    sheet = pygame.Surface((_ACROSS * (_FRAME[0] + 4), 4000))
    sheet.fill(NIGHT)
    canvas, y = Canvas(sheet, 1), 0.0
    for frames, words in films:
        for index in range(count):
            at = round((index + 0.6) / (count - 0.4) * (len(frames) - 1))
            corner = index % _ACROSS * (_FRAME[0] + 4), y + index // _ACROSS * (_FRAME[1] + 4)
            sheet.blit(frames[at], corner)
            canvas.text(f"{at * _STEP:.1f} s", (corner[0] + 6, corner[1] + 12), BODY)
        y += -(-count // _ACROSS) * (_FRAME[1] + 4)
        if not blind:
            y = canvas.lines([name], (8, y), LABEL, GOLD)
            y = canvas.lines(canvas.wrap(" ".join(words), BODY, sheet.width - 16), (8, y), BODY, CREAM) + 10
    return sheet.subsurface(0, 0, sheet.width, min(sheet.height, y))


def scenes(
    pack: Pack, start: Callable[[str], Run], given: list[Term]
) -> Iterator[tuple[set[str], str, Callable[[], list[Rehearsal]]]]:
    """Each staged scene: the names that select it, its own name, and how to set it up."""

    def with_outro(area: str, key: str) -> list[Rehearsal]:
        rule = start(area).pack.rule(key)
        assert rule is not None
        moment = rehearsal.deed(start(area), rule, given)
        leaves = moment[0].exit_open and pack.areas[area].outro_cues
        return [moment, *([rehearsal.departure(start(area), rule, given)] if leaves else [])]

    for name, area in pack.areas.items():
        if area.intro_cues or area.dressing:
            yield {name}, f"{name}:intro", partial(lambda it: [rehearsal.arrival(start(it), given)], name)
        for way in range(len(area.exits)) if area.outro_cues else ():
            leave = partial(lambda it, way: [rehearsal.departure(start(it), None, given, way)], name, way)
            yield {name, f"{name}:outro"}, f"{name}:outro{way or ''}", leave
    for rule in (rule for rule in pack.variants() if rule.cues):
        where = next(iter(rule.areas or pack.areas))
        yield {where, rule.id}, rule.key, partial(with_outro, where, rule.key)


def _terms(pack: Pack, written: str) -> list[Term]:
    node = parse("--given", f"given: [{written}]", [])
    symbols = Symbols({"item": pack.items}, {})
    terms: list[Term] = TypeAdapter(Things).validate_python(node and node.data["given"], context=symbols)
    return terms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*", help="areas, rules, rule/outcome, area:intro or area:outro")
    parser.add_argument("--pack", type=Path, default=DEMO)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--arc")
    parser.add_argument("--given", default="", help="terms that are made to hold, with commas between")
    parser.add_argument("--after", nargs="+", default=(), help="rules and items that count as done or seen")
    parser.add_argument("--frames", type=int, default=6)
    parser.add_argument("--blind", action="store_true", help="leave out the words")
    args = parser.parse_intermixed_args()
    pygame.display.init()
    pygame.display.set_mode(_WINDOW)
    pack, app = load_pack(args.pack), App(Sounds(silent=True))

    @cache
    def start(area: str) -> Run:
        run = Run(pack, seed=args.seed, arc=args.arc, area=area, director=False)
        run.attention = replace(run.attention, examined=tuple(args.after))
        return run

    args.out.mkdir(parents=True, exist_ok=True)
    for groups, name, set_up in scenes(pack, start, _terms(pack, args.given)):
        if not args.names or {name, *groups} & {*args.names}:
            path = args.out / f"{name.replace('/', '.').replace(':', '.')}.png"
            try:
                films = [film(app, moment) for moment in set_up()]
            except BadInputError as error:
                print(f"{name}: {error}")
                continue
            pygame.image.save(strip(name, films, args.frames, args.blind), path)
            print(path, *(f"{(len(frames) - _HELD) * _STEP:.1f} s" for frames, _ in films))


if __name__ == "__main__":
    main()
