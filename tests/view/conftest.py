"""Two ways to play in a test: `offscreen`, a frame at a time, and `desktop`, a real window with real keys."""

import contextlib
import io
import os
import shutil
import struct
import subprocess
import sys
import time
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.cli.window import open_editor
from game.files import ASSETS
from game.pack.load import load_pack
from game.pack.resources import FOLDERS
from game.storage.file_watcher import FileWatcher
from game.storage.session import Session
from game.view import pictures
from game.view.app import App
from game.view.navigator import Navigator
from game.view.options import Options
from game.view.plane import Plane
from game.view.sound import Sounds
from game.view.stage.ground import Ground
from game.view.timestep import TICK
from game.view.ui import controls
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas
from tests.view.designer import STARTER, Designer

ROOT = Path(__file__).resolve().parents[2]

YARD = """\
title: The yard
opening: It is late.
ending: And so to bed.
items:
  bell: {props: {rung: false}, spawnable: false}
  stick: {carryable: true, spawnable: false, description: A good stick.}
  player: {props: {humming: false}}
bag: [stick]
rules:
  ring: {action: Ring, inputs: [bell: {rung: false}, stick], outputs: [bell: {rung: true}, stick],
         affect: [0.5, 0.5], text: It sings.}
  snap: {action: Snap, inputs: [stick], outputs: [player: {sorry: true}], affect: [-0.2, 0], text: Oh.}
  hum: {action: Hum, inputs: [player: {humming: false}], outputs: [player: {humming: true}], text: Hm.}
areas:
  yard:
    name: Yard
    goal: {bell: {rung: true}}
    target: [0.5, 0.5]
    scene: [bell]
    intro: A bell hangs here.
    outro: The note fades.
    legend: {a: bell}
    map: |
      TTTTTTTTTTT
      T.........T
      T.@..a....>
      T.........T
      TTTTTTTTTTT
  lane: {name: Lane, goal: {player: {humming: true}}, intro: The lane is dark.}
"""


@pytest.fixture(autouse=True, scope="session")
def render_each_svg_once():
    """The game keeps its pictures by pack, and nearly every test has a pack of its own."""
    render = pygame.image.load_sized_svg
    rendered = lru_cache(maxsize=2048)(lambda data, size: render(io.BytesIO(data), size))
    in_full = lru_cache(maxsize=1024)(pictures.draw_svg)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            pygame.image, "load_sized_svg", lambda file, size: rendered(file.read(), (*size,)).copy()
        )
        patch.setattr(pictures, "draw_svg", lambda data, size, plain: in_full(data, size, plain=plain).copy())
        yield


@pytest.fixture(autouse=True)
def leave_the_library_unwatched(monkeypatch):
    """No test changes its hundreds of files, and a game would look at each of them on every poll."""
    watch, library = FileWatcher.__init__, {ASSETS / folder for folder in FOLDERS}

    def watch_the_rest(watcher, pack, folders=()):
        watch(watcher, pack, [folder for folder in folders if folder not in library])

    monkeypatch.setattr(FileWatcher, "__init__", watch_the_rest)


@pytest.fixture
def yard(tmp_path):
    """A small pack on disk. Walking right from the start leads to a bell, and ringing it opens the exit."""
    path = tmp_path / "pack" / "yard.yaml"
    path.parent.mkdir()
    path.write_text(YARD)
    return path


class Offscreen:
    """The game on a hidden surface. `texts` holds each line of the last frame, and its place in pixels.

    Frames are laid out in full, but have no ground or pixels until `surface` is read or `paint` is called.
    """

    def __init__(self, texts, pack, size, options):
        pygame.display.init()
        self.painted = False
        self.resize(size)
        self.app = App(Sounds(silent=True))
        self.navigator = Navigator(self.app, Session(load_pack(pack)), options, open_editor)
        self.texts = texts

    @property
    def run(self):
        return self.navigator.session.run

    @property
    def surface(self):
        """The last frame, with all its pixels."""
        return self.paint().window

    def resize(self, size):
        self.window = pygame.display.set_mode(size)

    def paint(self):
        """Paint the last frame, and all that follow."""
        if not self.painted:
            self.painted = True
            self._draw()
        return self

    def _draw(self):
        self.texts.clear()
        self.window.set_clip(None if self.painted else (0, 0, 0, 0))
        self.app.draw(self.window)
        self.window.set_clip(None)

    def wait(self, seconds=0.0):
        for _ in range(max(1, round(seconds / TICK))):
            self.app.update(TICK)
        self._draw()

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, details))

    def press(self, *keys, seconds=0.0, mod=0):
        """Each of the actions or scancodes in turn."""
        for key in keys:
            scancode = controls.KEYS[key][0] if isinstance(key, controls.Action) else key
            self.send(pygame.KEYDOWN, scancode=scancode, mod=mod)
            self.wait(seconds)
            self.send(pygame.KEYUP, scancode=scancode)

    def click(self, where):
        """On a pixel, or on the text that starts with these words."""
        if isinstance(where, str):
            where = next(rect.center for line, rect in reversed(self.texts) if line.startswith(where))
        self.send(pygame.MOUSEBUTTONDOWN, pos=where, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEBUTTONUP, pos=where, button=pygame.BUTTON_LEFT)
        self.wait()

    def shows(self, words):
        return words.lower() in " ".join(line for line, _ in self.texts).lower()

    def begin(self):
        """From the title to the first moment of free play."""
        self.click("New story")
        self.press(controls.Action.BACK)
        while self.app.stack[-1].view.busy:
            self.press(controls.Action.CONFIRM)
        return self


@pytest.fixture
def offscreen(monkeypatch):
    """Call it with a pack's path, and options, to get the game at its title."""
    texts, games, draw, draw_ground = [], [], Canvas.text, Ground.draw

    def noting(canvas, line, *args, **kwargs):
        rect = draw(canvas, line, *args, **kwargs)
        if line and canvas.surface is games[-1].window:
            texts.append((line, pygame.Rect([canvas.px(length) for length in rect])))
        return rect

    def where_it_shows(ground, surface, *args):
        if surface.get_clip():
            draw_ground(ground, surface, *args)

    def start(pack, size=(800, 500), **options):
        games.append(game := Offscreen(texts, pack, size, Options(**{"seed": 1, **options})))
        game.navigator.start()
        game.wait()
        return game

    monkeypatch.setattr(Canvas, "text", noting)
    monkeypatch.setattr(Ground, "draw", where_it_shows)
    monkeypatch.setattr(
        CachedPanel, "draw", lambda _, canvas, key, paint: paint(canvas)
    )  # so that `texts` is whole
    yield start
    for game in games:
        game.navigator.session.close()


@pytest.fixture
def edit(offscreen, tmp_path, monkeypatch):
    """Call it with a pack's text to get a designer, with the editor open."""
    designers, ground = [], Plane.ground

    def noting(plane, emotions):
        for designer in designers:
            designer.plane = plane
        ground(plane, emotions)

    def start(text=STARTER, **options):
        file = tmp_path / "garden" / "pack.yaml"
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)
        designers.append(Designer(offscreen(file, **{"size": (1280, 720), "edit": True, **options}), file))
        return designers[-1].settle() if designers[-1].game.navigator.editor else designers[-1]

    monkeypatch.setattr(Plane, "ground", noting)
    return start


class Desktop:
    """An X server with the game's window in its corner."""

    def __init__(self, folder, stack):
        self._folder, self._stack, self._game = folder, stack, None
        arguments = ["-displayfd", "1", "-screen", "0", "1400x900x24", "-fbdir", folder]
        server = self._spawn(["Xvfb", *arguments, "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE)
        self._env = {
            **os.environ,
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "none",  # no sound card
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_VIDEO_WINDOW_POS": "0,0",
        }

    def _spawn(self, command, **details):
        process = self._stack.enter_context(subprocess.Popen(command, **details))
        self._stack.callback(process.terminate)
        return process

    def tool(self, *command):
        subprocess.run(list(map(str, command)), env=self._env, check=True, timeout=60)

    def launch(self, *arguments):
        """Start the game away from its own folder, and wait for its first frame."""
        command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
        self._game = self._spawn(command, env=self._env, cwd=self._folder, stdout=subprocess.PIPE)
        self._stack.callback(self._game.kill)
        self.until(lambda: self.pixels().any(axis=2).mean() > 0.9, "a first frame")
        self.tool("xdotool", "mousemove", 1270, 500)
        return self._game

    def keys(self, *names):
        self.tool("xdotool", "key", *names)

    @contextlib.contextmanager
    def holding(self, name):
        self.tool("xdotool", "keydown", name)
        try:
            yield
        finally:
            self.tool("xdotool", "keyup", name)

    def pixels(self):
        """Red, green and blue, by y and then x. Xvfb keeps its screen in a file in XWD format."""
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack_from(">25I", dump)
        return np.frombuffer(dump, np.uint8, 1400 * 900 * 4, header[0] + 12 * header[19]).reshape(
            900, 1400, 4
        )[:720, :1280, 2::-1]

    def until(self, condition, what):
        deadline = time.monotonic() + 90
        while not condition():
            assert self._game.poll() is None, f"the game ended before {what}"
            assert time.monotonic() < deadline, f"never saw {what}"
            time.sleep(0.05)


@pytest.fixture
def desktop(tmp_path):
    if missing := [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]:
        pytest.skip(f"a real window needs {', '.join(missing)}")
    (tmp_path / "screen").mkdir()
    with contextlib.ExitStack() as stack:
        yield Desktop(tmp_path / "screen", stack)
