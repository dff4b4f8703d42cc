"""The frame loop."""

import gc
import time
from collections.abc import Callable
from contextlib import closing

import numpy as np
import pygame

from game.files import BadInputError
from game.puzzle.jobs import meanwhile
from game.storage.replay import Replay
from game.storage.session import Session
from game.view.app import App
from game.view.desktop import GameWindow
from game.view.emblem import emblem
from game.view.navigator import Navigator, OpenEditor
from game.view.options import Options
from game.view.screens.replay import ReplayScreen
from game.view.sound import Sounds
from game.view.timestep import LONGEST_FRAME, TICK
from game.view.ui.gamepad import Gamepads
from game.view.ui.pointer import with_pixels

Navigate = Callable[[App, Session, Options, OpenEditor], Navigator]
_LONGEST_WAIT = 0.012
"""The seconds of searching after which a frame is drawn."""


def run(
    session: Session,
    options: Options,
    editor: OpenEditor,
    replay: Replay | None = None,
    navigate: Navigate = Navigator,
) -> dict[str, float] | None:
    if not getattr(pygame, "IS_CE", False):
        raise BadInputError(
            "Moodwright needs pygame-ce, but pygame is installed in its place. "
            "Run: pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    title = session.pack.title.replace("\0", "") + " - Moodwright" * (not options.for_players)
    window = GameWindow(title, headless=options.headless)
    if not options.headless:
        Gamepads.listen()
    with closing(window), closing(sounds := Sounds(silent=options.headless)):
        navigator = navigate(App(sounds), session, options, editor)
        window.set_icon(emblem(navigator.sprites, 64))
        if replay:
            navigator.app.push(ReplayScreen(navigator, replay))
        else:
            navigator.start()
        loop = _FrameLoop(navigator, window)
        loop.run()
    return _frame_ms(loop.work) if options.timing else None


class _FrameLoop:
    """Takes input, updates and draws, until the last screen has closed."""

    def __init__(self, navigator: Navigator, window: GameWindow) -> None:
        self._navigator, self._window, self._app = navigator, window, navigator.app
        self._options = navigator.options
        self._app.live = self._options.timing or not self._options.headless
        self._began = time.perf_counter()
        self._frozen_for: tuple[object, object] = None, None
        self.work: list[float] = []
        """The seconds that each frame took, if timing was asked for."""

    def run(self) -> None:
        self._freeze()
        self._began = deadline = time.perf_counter()
        try:
            while self._app.stack:
                self._frame()
                if not self._options.hurried and not self._options.timing:
                    deadline = max(deadline + TICK, time.perf_counter())
                    time.sleep(max(0, deadline - time.perf_counter()))
        finally:
            self._app.quit()
            gc.unfreeze()

    def _frame(self) -> None:
        app, shots, hurried = self._app, self._navigator.shots, self._options.hurried
        before, self._began = self._began, time.perf_counter()
        dt = TICK if hurried else min(self._began - before, LONGEST_FRAME)
        with meanwhile(self._linger if app.live else None):
            for event in pygame.event.get():
                app.handle(with_pixels(event))
            self._window.fill_display(app.settings.fullscreen and not hurried)
            app.update(dt)
        self._freeze()
        shots.update(dt)
        if app.stack and (app.live or shots.due):
            shots.take(self._draw())

    def _draw(self) -> pygame.Surface:
        self._app.draw(surface := self._window.surface())
        self._window.flip()
        if self._options.timing:
            self.work.append(time.perf_counter() - self._began)
        return surface

    def _linger(self) -> None:
        """Keep the picture moving while a search holds the frame up."""
        waited = time.perf_counter() - self._began
        if waited >= _LONGEST_WAIT and self._app.stack and self._app.stack[-1].linger(TICK):
            with meanwhile(None):
                self._draw()
            self._began = time.perf_counter()

    def _freeze(self) -> None:
        """Hide what lasts from the garbage collector, which would drop frames to walk through it."""
        session, (run, pack) = self._navigator.session, self._frozen_for
        if session.run is not run:
            gc.unfreeze()
            gc.collect()
        if session.run is not run or session.pack is not pack:
            gc.freeze()
            self._frozen_for = session.run, session.pack


def _frame_ms(work: list[float]) -> dict[str, float]:
    figures = np.percentile(work or [0], (50, 99, 100)) * 1000
    return {name: round(float(ms), 3) for name, ms in zip(("p50", "p99", "max"), figures, strict=True)}
