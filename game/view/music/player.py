"""Keeping the mixer supplied with bars, from a thread, so that a slow frame leaves no gap."""

import sys
import threading
import time

import pygame

from game.affect.plane import NEUTRAL, Point
from game.pack.music import Score
from game.view.music.arranger import Arranger
from game.view.music.synth import Hall, Samples, pcm

_AHEAD = 1.3
"""Seconds before a bar is due that it is made: late enough to answer the affect, early enough to be safe."""
_WAKE = 0.025
_FADE = 0.05
"""The most that the volume moves on waking, as a jump would click."""


def in_stereo(samples: Samples) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=pcm(samples.repeat(2)))


class Player:
    """Plays the music. Set `affect`, `volume` and `arranger` at any time: the next bar takes them up."""

    def __init__(self, channel: pygame.mixer.Channel, score: Score) -> None:
        self.affect: Point = NEUTRAL
        self.volume = 0.0
        self._channel = channel
        self.arranger, self._hall = Arranger(score), Hall()
        self._level = 0.0
        self._queued = self._due = 0.0
        self._closing = threading.Event()
        # The mixer needs the interpreter's lock to go on to the next bar, and cannot wait long for it.
        sys.setswitchinterval(0.001)
        self._thread = threading.Thread(target=self._keep_playing, name="music", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _keep_playing(self) -> None:
        while not self._closing.wait(_WAKE):
            self._fade(self.volume, _FADE)
            if self._level and self._wants_bar():
                self._queue_bar()
        while self._level:
            self._fade(0, 4 * _FADE)
            time.sleep(_WAKE)
        self._channel.stop()

    def _fade(self, volume: float, most: float) -> None:
        self._level = min(max(volume, self._level - most), self._level + most)
        self._channel.set_volume(self._level)

    def _wants_bar(self) -> bool:
        if self._channel.get_queue():
            self._due = time.monotonic() + self._queued - _AHEAD  # it has not begun yet
            return False
        return time.monotonic() >= self._due or not self._channel.get_busy()

    def _queue_bar(self) -> None:
        bar = self.arranger.next_bar(self.affect)
        self._channel.queue(in_stereo(self._hall.play(bar)))
        self._queued = bar.seconds
        self._due = time.monotonic() + bar.seconds - _AHEAD
