"""Playing a pack's own music files, each named for a feeling."""

import io
import math
from pathlib import Path

import pygame

from game.affect.plane import UNIT, Point
from game.files import BadInputError
from game.pack import contents
from game.pack.model import Pack
from game.pack.resources import Resources
from game.pack.tracks import track_of

_MOST_BYTES = 100_000_000
_FADE_SECONDS = 1.2
_LOYALTY = 0.08 * UNIT
"""How much nearer another track must be to take over, so that a wavering affect does not switch them."""


class Tracks:
    """Loops the track that is nearest to the affect, and fades from one to the next."""

    def __init__(self, pack: Pack, resources: Resources) -> None:
        self._resources = resources
        self._tracks = {path: track_of(pack, path) for path in resources.own("music")}
        self.playing: Path | None = None
        self._level = 0.0

    def choice(self, place: str, affect: Point) -> Path | None:
        """One of the place's own, or else of those for anywhere. With none, the score plays."""
        own, general = ([it for it, (at, _) in self._tracks.items() if at == kept] for kept in (place, None))
        return min(
            own or general,
            key=lambda it: math.dist(self._tracks[it].feeling, affect) - _LOYALTY * (it == self.playing),
            default=None,
        )

    def update(self, dt: float, place: str, affect: Point, volume: float) -> None:
        wanted = self.choice(place, affect)
        if wanted != self.playing and not self._level:
            self._start(wanted)
        goal = volume if wanted and wanted == self.playing else 0
        self._level += max(-dt / _FADE_SECONDS, min(dt / _FADE_SECONDS, goal - self._level))
        pygame.mixer.music.set_volume(self._level)

    def stop(self) -> None:
        self._start(None)

    def _start(self, path: Path | None) -> None:
        pygame.mixer.music.unload()
        self.playing = None
        if path:
            try:
                load_track(path)
                pygame.mixer.music.play(-1)
                self.playing = path
            except BadInputError as error:
                self._resources.report(error)
                del self._tracks[path]


def load_track(path: Path) -> None:
    """From memory, so that the file stays free to be replaced. Raises BadInputError."""
    try:
        pygame.mixer.music.load(io.BytesIO(contents.read(path, _MOST_BYTES)))
    except pygame.error as error:
        raise BadInputError(f"{path}: cannot be played ({error}); save it as OGG Vorbis or WAV") from None
