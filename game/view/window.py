"""The window and its frame loop."""

import os
import time
import warnings
from contextlib import closing, suppress

import numpy as np
import pygame

from game.files import BadInputError
from game.storage.replay import Replay
from game.storage.session import Session
from game.view.app import App
from game.view.navigator import Navigator, OpenEditor
from game.view.options import Options
from game.view.palette import GOLD
from game.view.screens.replay import ReplayScreen
from game.view.sound import Sounds
from game.view.timestep import LONGEST_FRAME, TICK
from game.view.ui.gamepad import Gamepads
from game.view.ui.icons import icon

_SIZE = (1280, 720)
_BLIND_DRIVERS = ("offscreen", "dummy")


def run(
    session: Session, options: Options, editor: OpenEditor, replay: Replay | None = None
) -> dict[str, float] | None:
    navigator = _open(session, options, editor)
    with closing(navigator.app.sounds):
        if replay:
            navigator.app.push(ReplayScreen(navigator, replay))
        else:
            navigator.start()
        return _loop(navigator)


def _open(session: Session, options: Options, editor: OpenEditor) -> Navigator:
    if not getattr(pygame, "IS_CE", False):
        raise BadInputError(
            "Moodwright needs pygame-ce, but pygame is installed in its place. "
            "Run: pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    _start_display(options.headless)
    pygame.display.set_caption(f"{session.pack.title.replace(chr(0), '')} - Moodwright")
    pygame.display.set_mode(_SIZE, pygame.RESIZABLE)
    pygame.display.set_icon(icon("spark", 64, GOLD))
    pygame.key.stop_text_input()  # or an input method would swallow the walking keys
    if not options.headless:
        Gamepads.listen()
    return Navigator(App(Sounds(silent=options.headless)), session, options, editor)


def _start_display(headless: bool) -> None:
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "moodwright")
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
        # With no display SDL may fall back on a driver that shows nothing, and the game would seem to hang.
        if pygame.display.get_driver() in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
    except pygame.error as error:
        raise BadInputError(
            f"Cannot open a window: {error}. To run without one, add --headless (and --autoplay for a bot)."
        ) from None


class _Window:
    """Goes to and from fullscreen, and comes back at the size that it had."""

    def __init__(self) -> None:
        self._windowed: tuple[int, int] | None = None

    def fill_display(self, wanted: bool) -> None:
        if wanted and self._windowed is None:
            self._windowed = pygame.display.get_window_size()
            with suppress(pygame.error):  # the window stays as it is
                pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        elif not wanted and self._windowed:
            with warnings.catch_warnings(action="ignore"):  # of a size that the desktop would not give
                for _ in range(2):  # on X11 the first only leaves fullscreen, and the second sets the size
                    pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
            self._windowed = None


def _loop(navigator: Navigator) -> dict[str, float] | None:
    app, options, window = navigator.app, navigator.options, _Window()
    work: list[float] = []
    began = deadline = time.perf_counter()
    try:
        while app.stack:
            before, began = began, time.perf_counter()
            dt = TICK if options.hurried else min(began - before, LONGEST_FRAME)
            for event in pygame.event.get():
                app.handle(event)
            window.fill_display(app.settings.fullscreen and not options.hurried)
            app.update(dt)
            navigator.shots.update(dt)
            surface = pygame.display.get_surface()
            if surface and app.stack and (options.timing or not options.headless or navigator.shots.due):
                app.draw(surface)
                pygame.display.flip()
                if options.timing:
                    work.append(time.perf_counter() - began)
                navigator.shots.take(surface)
            if not options.hurried and not options.timing:
                deadline = max(deadline + TICK, time.perf_counter())
                time.sleep(max(0, deadline - time.perf_counter()))
    finally:
        app.quit()
    return _frame_ms(work) if options.timing else None


def _frame_ms(work: list[float]) -> dict[str, float]:
    figures = np.percentile(work or [0], (50, 99, 100)) * 1000
    return {name: round(float(ms), 3) for name, ms in zip(("p50", "p99", "max"), figures, strict=True)}
