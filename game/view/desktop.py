"""The game's window on the desktop: its first size, its pixels and fullscreen."""

import os
import re
from contextlib import suppress

import pygame

from game.files import BadInputError
from game.view.ui import pointer
from game.view.ui.canvas import SMALLEST

SIZE = (1280, 720)
_FRAME = (16, 96)
"""The room that a window's border and title bar and the taskbar take."""
_USUAL_HEIGHT = 1080
_BLIND_DRIVERS = ("offscreen", "dummy")
_HINTS = {
    "SDL_VIDEO_X11_WMCLASS": "moodwright",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows would stretch a small picture
    "SDL_IME_SHOW_UI": "1",  # an input method's list of candidates
}


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The usual size, larger on a desktop of many pixels, and smaller if that would not fit."""
    grown = max(1, desktop[1] / _USUAL_HEIGHT)
    scale = min(
        grown,
        *((room - grown * frame) / side for room, frame, side in zip(desktop, _FRAME, SIZE, strict=True)),
    )
    return max(SMALLEST[0], round(SIZE[0] * scale)), max(SMALLEST[1], round(SIZE[1] * scale))


class GameWindow:
    """Opens the window. Raises BadInputError if there is no display."""

    def __init__(self, title: str, *, headless: bool) -> None:
        seen = _start_display(headless)
        asked = re.fullmatch(r"(-?\d+),(-?\d+)", os.environ.get("SDL_VIDEO_WINDOW_POS", ""))
        self._window = pygame.Window(
            title,
            first_size(pygame.display.get_desktop_sizes()[0]) if seen else SIZE,
            (int(asked[1]), int(asked[2])) if asked else pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
        )
        self._window.minimum_size = SMALLEST
        self._full = False
        self.surface()
        pygame.key.stop_text_input()  # or an input method would swallow the walking keys

    def surface(self) -> pygame.Surface:
        """What to draw on now. On a Retina display it has more pixels than the window has points."""
        surface = self._window.get_surface()
        pointer.set_density(surface.width / max(1, self._window.size[0]))
        return surface

    def set_icon(self, image: pygame.Surface) -> None:
        self._window.set_icon(image)

    def flip(self) -> None:
        self._window.flip()

    def fill_display(self, wanted: bool) -> None:
        """Go to or from fullscreen, on the monitor that the window is on."""
        if wanted != self._full:
            self._full = wanted
            with suppress(pygame.error):  # the window stays as it is
                self._window.set_fullscreen(desktop=True) if wanted else self._window.set_windowed()

    def close(self) -> None:
        self._window.hide()


def _start_display(headless: bool) -> bool:
    """Returns whether a window will be seen."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    try:
        pygame.display.init()
        # With no display SDL may fall back on a driver that shows nothing, and the game would seem to hang.
        blind = pygame.display.get_driver() in _BLIND_DRIVERS
        if blind and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
    except pygame.error as error:
        raise BadInputError(
            f"Cannot open a window: {error}. To run without one, add --headless (and --autoplay for a bot)."
        ) from None
    return not blind
