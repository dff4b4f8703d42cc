"""Small sounds, synthesised as bells when first needed. With no sound card there is silence."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import numpy as np
import pygame

from game.affect.plane import Point

_RATE = 44100

# Semitones above middle C, seconds between notes, seconds that each rings, loudness.
_Tune = tuple[tuple[int, ...], float, float, float]
_TUNES: dict[str, _Tune] = {
    "move": ((19,), 0, 0.07, 0.07),
    "choose": ((12, 19), 0.035, 0.12, 0.09),
    "page": ((7,), 0, 0.12, 0.09),
    "take": ((12, 16, 24), 0.05, 0.25, 0.13),
    "drop": ((4, -3), 0.06, 0.2, 0.14),
    "hint": ((21, 26), 0.1, 0.5, 0.1),
    "open": ((0, 7, 12, 14, 19), 0.11, 1.1, 0.13),
    "undo": ((14, 9, 2), 0.05, 0.2, 0.11),
    "trouble": ((-2, -8), 0.13, 0.5, 0.15),
}


def tune_of(change: Point) -> _Tune:
    """An action sounds like its affect: major and rising if pleasant, high and quick if arousing."""
    valence, arousal = change.floats()
    lift = round(max(-1.0, min(1.0, arousal * 2)) * 5)
    notes = (0, 4, 7, 12) if valence > 0.02 else (10, 7, 3, 0) if valence < -0.02 else (0, 7)
    return tuple(note + lift + 2 for note in notes), 0.11 - lift * 0.012, 0.8 - lift * 0.06, 0.15


def synthesise(tune: _Tune) -> bytes:
    """Mono 16-bit samples. Each note starts and ends at zero, so nothing clicks."""
    notes, gap, ring, loudness = tune
    time = np.arange(int(ring * _RATE)) / _RATE
    envelope = np.minimum(1, time / 0.005) * np.exp(-4 * time / ring) * (1 - time / ring)
    step = int(gap * _RATE)
    samples = np.zeros(len(time) + step * len(notes))
    for index, note in enumerate(notes):
        phase = (2 * np.pi * 261.63 * 2 ** (note / 12) * time).astype(np.float32)
        samples[index * step :][: len(time)] += envelope * (
            np.sin(phase) + 0.3 * envelope * np.sin(3 * phase)
        )
    return (samples * loudness * 32767).astype(np.int16).tobytes()


class Sounds:
    def __init__(self, *, silent: bool) -> None:
        self.muted = False
        self._made: dict[_Tune, pygame.mixer.Sound] = {}
        self._working = not silent and _open_mixer()

    def play(self, name: str) -> None:
        self._ring(_TUNES[name])

    def play_change(self, change: Point) -> None:
        self._ring(tune_of(change))

    def _ring(self, tune: _Tune) -> None:
        if self._working and not self.muted:
            if tune not in self._made:
                self._made[tune] = pygame.mixer.Sound(buffer=synthesise(tune))
            self._made[tune].play()


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to standard error."""
    with ExitStack() as undo:
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            kept = os.dup(2)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, 2)
            os.dup2(nowhere.fileno(), 2)
        yield


def _open_mixer() -> bool:
    try:
        with _hushed():
            pygame.mixer.init(_RATE, -16, 1, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True
