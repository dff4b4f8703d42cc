"""Make the pictures in docs/images by playing the demo offscreen: `python -m bench.pictures`."""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from game.cli.window import open_editor
from game.editor.entries import Ref
from game.files import ASSETS, DEMO
from game.pack.load import load_pack
from game.playtest.bots import DirectBot
from game.sim.commands import Act, AskHint, Look, Talk
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.view.app import App
from game.view.navigator import Navigator
from game.view.options import Options
from game.view.palette import GOLD, NIGHT
from game.view.screens.play import PlayScreen
from game.view.screens.replay import ReplayScreen
from game.view.settings.screen import SettingsScreen
from game.view.sound import Sounds
from game.view.timestep import TICK
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action
from game.view.ui.text import TITLE

_FILMED, _FILM_SIZE, _FILM_RATE = (50, 170, 800, 590), (560, 413), 10
_READING = 5
_TWO_ARCS = {"tragedy": "This place should end glad", "rags_to_riches": "This place should end sad"}


class _Photographer:
    def __init__(self, args: argparse.Namespace) -> None:
        pygame.display.init()
        self._surface = pygame.display.set_mode(args.size)
        self._folder = args.out
        self.app = App(Sounds(silent=True))
        self.navigator = Navigator(
            self.app, Session(load_pack(args.pack)), Options(seed=args.seed, arc=args.arc), open_editor
        )

    def begin(self) -> PlayScreen:
        """A new story, past its opening, with no tutorial or gestures."""
        self.navigator.begin()
        self.app.stack[-1].act(Action.BACK)
        play = self.app.stack[-1]
        assert isinstance(play, PlayScreen)
        play.tutorial.dismiss()
        self.app.change(gestures=False)
        return play

    def settle(self, seconds: float) -> None:
        for _ in range(round(seconds * 5)):
            self.app.update(0.2)
            self.app.draw(self._surface)

    def shoot(self, name: str, seconds: float = 4) -> None:
        self.settle(seconds)
        pygame.image.save(self._surface, self._folder / f"{name}.png")

    def film(self, play: PlayScreen, heading: str) -> list[Image.Image]:
        """The middle of the scene that has just begun, until its first text has been read."""
        frames, reading, view = [], 0, play.view
        while view.telling and reading < _READING * _FILM_RATE:
            view.update(1 / _FILM_RATE, telling=True)
            self.app.draw(self._surface)
            middle = Canvas(self._surface.subsurface(_FILMED), scale=1)
            middle.surface.fill(NIGHT, (0, 0, middle.rect.width, 64))
            middle.text(heading, (middle.rect.centerx, 32), TITLE, GOLD, "center")
            small = pygame.transform.smoothscale(middle.surface, _FILM_SIZE)
            frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))
            reading += view.narrator.busy
        return frames

    def play_until(self, play: PlayScreen, wanted: Callable[[], bool]) -> None:
        """The bot's commands, with every text skipped."""
        bot = DirectBot()
        while not wanted() and not bot.done(play.run):
            play.view.cut()
            play.view.react(play.run.tick(bot.commands(play.run)))
            play.view.update(TICK, telling=True)
            self.app.notices.update(TICK)


def _take_editor(camera: _Photographer) -> None:
    camera.navigator.edit()
    assert camera.navigator.editor
    context = camera.navigator.editor.context
    camera.app.update(0)
    while context.preview.busy:
        camera.app.update(0)
    assert context.puzzle
    context.choose(Ref("rules", context.puzzle.rules[-1]))
    camera.shoot("editor", 0.4)
    camera.app.pop()


def _take(camera: _Photographer) -> None:
    app, navigator = camera.app, camera.navigator
    navigator.title()
    camera.shoot("title")
    app.push(SettingsScreen(app))
    camera.shoot("settings")
    _take_editor(camera)
    navigator.begin()
    app.stack[-1].act(Action.BACK)
    play = app.stack[-1]
    assert isinstance(play, PlayScreen)
    run = play.run
    play.tutorial.dismiss()

    def about_to_act() -> bool:
        return bool(run.focus) and any(isinstance(command, Act) for command in DirectBot().commands(run))

    camera.play_until(play, lambda: len(run.chapter.rules) >= 2 and about_to_act())
    app.update(0)
    play.act(Action.CONFIRM)
    camera.shoot("play")
    play.act(Action.BACK)
    for command in (Look(run.focus), Talk(run.focus), AskHint()):
        play.view.react(run.do(command))
    play.view.cut()
    play.act(Action.JOURNAL)
    camera.shoot("journal")
    app.pop()
    done = len(run.chapter.rules)
    camera.play_until(play, lambda: len(run.chapter.rules) != done)
    play.act(Action.OVERLAY)
    camera.shoot("overlay")
    camera.play_until(play, lambda: False)
    play.view.cut()
    navigator.finish(run, "")
    camera.shoot("ending")

    navigator.session.close()
    assert navigator.session.recording
    replay = Replay(read_recording(navigator.session.recording))
    replay.seek(replay.length // 2)
    app.switch(screen := ReplayScreen(navigator, replay))
    screen.paused = True
    screen.act(Action.RIGHT)
    camera.shoot("replay")


def _take_two_arcs(args: argparse.Namespace) -> None:
    """One deed under two arcs, side by side. The shorter scene holds its last picture."""
    films = []
    for arc, heading in _TWO_ARCS.items():
        camera = _Photographer(argparse.Namespace(**vars(args) | {"seed": 3, "arc": arc, "size": (900, 760)}))
        play = camera.begin()
        bot = DirectBot()

        def about_to_heal(run: Run = play.run, bot: DirectBot = bot) -> bool:
            return any(isinstance(it, Act) and it.step.rule == "heal_fawn" for it in bot.commands(run))

        camera.play_until(play, about_to_heal)
        play.view.cut()
        camera.settle(2)
        play.view.react(play.run.tick(bot.commands(play.run)))
        films.append(camera.film(play, heading))
        camera.navigator.session.close()
    (width, height), frames = _FILM_SIZE, []
    for index in (-1, *range(max(map(len, films)))):  # where it is shown still, it is at its end
        frames.append(sheet := Image.new("RGB", (2 * width + 8, height), NIGHT))
        for column, film in enumerate(films):
            sheet.paste(film[min(index, len(film) - 1)], (column * (width + 8), 0))
    frames[0].save(
        args.out / "two_arcs.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // _FILM_RATE,
        loop=0,
        quality=55,
    )


def _take_both(args: argparse.Namespace) -> None:
    """The title and a moment of play of the demo, beside those of the second story."""
    width, height = (side // 2 for side in args.size)
    sheet = Image.new("RGB", (2 * width, 2 * height))
    for column, (pack, arc) in enumerate(((DEMO, args.arc), (ASSETS / "examples" / "sleepers", None))):
        with tempfile.TemporaryDirectory() as folder:
            camera = _Photographer(
                argparse.Namespace(**vars(args) | {"pack": pack, "arc": arc, "out": Path(folder)})
            )
            os.environ["MOODWRIGHT_HOME"] = folder
            _take_title_and_deed(camera)
            for row in (0, 1):
                shot = Image.open(Path(folder, f"{row}.png")).resize(
                    (width, height), Image.Resampling.LANCZOS
                )
                sheet.paste(shot, (column * width, row * height))
    sheet.save(args.out / "two_games.png", optimize=True)


def _take_title_and_deed(camera: _Photographer) -> None:
    camera.navigator.title()
    camera.shoot("0")
    play = camera.begin()
    camera.play_until(play, lambda: len(play.run.history) == 2 and len(play.run.chapter.rules) == 1)
    camera.shoot("1", 8)
    camera.navigator.session.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", type=Path, default=DEMO)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--arc", default="man_in_a_hole")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "docs" / "images")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", MOODWRIGHT_HOME=home)
        _take(_Photographer(args))
        _take_two_arcs(args)
        _take_both(args)


if __name__ == "__main__":
    main()
