"""A replay's frames, for a video that a rater can follow."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from game.storage.replay import Replay
from game.view.offscreen.studio import Studio
from game.view.playback import Playback
from game.view.screenshots import Screenshots
from game.view.ui.canvas import Canvas

SIZE = 960, 540
FRAMES_A_SECOND = 15
_LAST_SECONDS = 2
"""For which the last picture stays, so that a rater's hand can catch up."""


def frames(replay: Replay, *, blind: bool) -> Iterator[bytes]:
    """Each as BGRA bytes. When one is yielded, the replay is at the tick that it shows."""
    app, dt = Studio(replay.run.pack), 1 / FRAMES_A_SECOND
    playback = Playback(app, replay, Screenshots(None), blind=blind, in_full=True)
    surface = pygame.Surface(SIZE, depth=32, masks=(0xFF0000, 0xFF00, 0xFF, 0))
    left = _LAST_SECONDS * FRAMES_A_SECOND
    while left:
        canvas = Canvas(surface)
        playback.view.draw_world(canvas)
        playback.draw_over_world(canvas, FRect(0, canvas.rect.bottom - 6, 0, 0), lambda: None)
        app.notices.draw(canvas)
        yield surface.get_buffer().raw
        left -= playback.over
        app.update(dt)
        playback.update(dt)
