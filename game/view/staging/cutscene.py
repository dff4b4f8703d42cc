"""Playing a list of cues, one after another."""

import math
from collections import deque
from collections.abc import Iterable
from contextlib import suppress

from game.pack.cues import StageCue
from game.view.staging.cue_kinds import KINDS, Playing
from game.view.staging.film_set import AbsentError, FilmSet

_ENDED = 1
"""What a cue that keeps time yields in its last frame."""


class Cutscene:
    """The cues whose conditions hold, in turn. One that is `meanwhile` lets the next begin at once."""

    def __init__(self, film: FilmSet, cues: Iterable[StageCue]) -> None:
        self.film = film
        self._waiting = deque(filter(film.wordings.applies, cues))
        self._running: list[Playing] = []
        self._awaited: Playing | None = None

    @property
    def over(self) -> bool:
        return not (self._waiting or self._running)

    def advance(self, dt: float) -> None:
        self.film.dt = dt
        self._running = [playing for playing in self._running if _goes_on(playing)]
        while self._waiting and self._awaited not in self._running:
            cue = self._waiting.popleft()
            playing = self._play(cue)
            if _goes_on(playing):
                self._running.append(playing)
                self._awaited = None if cue.meanwhile else playing

    def skip(self) -> None:
        """To the end, or to the next page of text."""
        while not self.over and not self.film.audience.reading():
            self.advance(math.inf)

    def _play(self, cue: StageCue) -> Playing:
        with suppress(AbsentError):
            yield from KINDS[cue.kind](self.film, cue)


def _goes_on(playing: Playing) -> bool:
    return next(playing, _ENDED) != _ENDED
