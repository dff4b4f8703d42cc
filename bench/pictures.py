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
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.view.app import App
from game.view.navigator import Navigator
from game.view.options import Options
from game.view.screens.play import PlayScreen
from game.view.screens.replay import ReplayScreen
from game.view.settings.screen import SettingsScreen
from game.view.sound import Sounds
from game.view.timestep import TICK
from game.view.ui.controls import Action

_FILM_SIZE, _FILM_RATE, _FILM_SECONDS = (768, 432), 10, 24
_READING = 1.8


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

    def shoot(self, name: str, seconds: float = 4) -> None:
        for _ in range(round(seconds * 5)):
            self.app.update(0.2)
            self.app.draw(self._surface)
        pygame.image.save(self._surface, self._folder / f"{name}.png")

    def film(self, name: str, play: PlayScreen) -> None:
        """An animation of the bot at play until it has left the area, with a moment to read each text."""
        bot, frames, reading, view, area = DirectBot(), [], 0, play.view, play.run.area
        while view.shown.area is area and len(frames) < _FILM_SECONDS * _FILM_RATE:
            for _ in range(round(1 / TICK / _FILM_RATE)):
                if not view.busy:
                    view.react(play.run.tick(bot.commands(play.run)))
            reading = (reading + 1) * view.narrator.busy
            if reading > _READING * _FILM_RATE:
                view.narrator.advance()
                reading = 0
            view.update(1 / _FILM_RATE, telling=True)
            self.app.notices.update(1 / _FILM_RATE)
            self.app.draw(self._surface)
            small = pygame.transform.smoothscale(self._surface, _FILM_SIZE)
            frames.append(Image.frombytes("RGB", _FILM_SIZE, pygame.image.tobytes(small, "RGB")))
        frames[0].save(
            self._folder / f"{name}.webp",
            save_all=True,
            append_images=frames[1:],
            duration=1000 // _FILM_RATE,
            loop=0,
            quality=55,
        )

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


def _take_film(camera: _Photographer) -> None:
    play = camera.begin()
    camera.play_until(play, lambda: len(play.run.history) == 2 and len(play.run.way.steps) == 1)
    play.view.cut()
    camera.film("demo", play)
    camera.navigator.session.close()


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
        _take_film(_Photographer(args))
        _take_both(args)


if __name__ == "__main__":
    main()
