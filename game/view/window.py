"""The frame loop."""

import time
from collections.abc import Callable
from contextlib import closing

import numpy as np
import pygame

from game.files import BadInputError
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
        return _loop(navigator, window)


def _loop(navigator: Navigator, window: GameWindow) -> dict[str, float] | None:
    app, options = navigator.app, navigator.options
    work: list[float] = []
    began = deadline = time.perf_counter()
    try:
        while app.stack:
            before, began = began, time.perf_counter()
            dt = TICK if options.hurried else min(began - before, LONGEST_FRAME)
            for event in pygame.event.get():
                app.handle(with_pixels(event))
            window.fill_display(app.settings.fullscreen and not options.hurried)
            app.update(dt)
            navigator.shots.update(dt)
            if app.stack and (options.timing or not options.headless or navigator.shots.due):
                app.draw(surface := window.surface())
                window.flip()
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
