"""Notes into samples. Every note begins and ends at zero and has nothing shrill in it, so nothing clicks."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.pack.music import Instrument
from game.view.music.arranger import Bar, Note

RATE = 44100
Samples = NDArray[np.float32]

_HIGHEST = 8000
_VIBRATO_HERTZ = 5
_ECHO_SECONDS = 1.3
_ECHO = 0.3


def pcm(samples: Samples) -> bytes:
    """Mono, in 16 bits."""
    return (np.clip(samples, -1, 1) * 32767).round().astype(np.int16).tobytes()


def mixed(notes: Iterable[Note]) -> Samples:
    """As long as the last of them rings."""
    placed = [
        (round(note.start * RATE), note.loudness * _tone(note.instrument, note.pitch, round(note.length, 2)))
        for note in notes
    ]
    samples = np.zeros(max((start + len(tone) for start, tone in placed), default=0), np.float32)
    for start, tone in placed:
        samples[start : start + len(tone)] += tone
    return samples


class Hall:
    """Bars in a room. What rings on past the end of a bar is carried into the next, so they join exactly."""

    def __init__(self) -> None:
        self._ringing = np.zeros(0, np.float32)

    def play(self, bar: Bar) -> Samples:
        length, sound = round(bar.seconds * RATE), _echoed(mixed(bar.notes))
        samples = np.zeros(max(length, len(sound), len(self._ringing)), np.float32)
        samples[: len(sound)] = sound
        samples[: len(self._ringing)] += self._ringing
        self._ringing = samples[length:]
        return samples[:length]


@lru_cache(maxsize=96)
def _tone(instrument: Instrument, pitch: int, length: float) -> Samples:
    seconds = length + instrument.release
    time = (np.arange(round(seconds * RATE)) / RATE).astype(np.float32)
    rise = np.minimum(np.minimum(time / instrument.attack, (time[-1] - time) / instrument.release), 1)
    wave = _partials(instrument, 440 * 2 ** ((pitch - 69) / 12), time)
    if instrument.noise:
        strength, middle, decay = instrument.noise
        wave += strength * np.exp(-decay * time) * np.resize(np.roll(_noise(middle), 97 * pitch), len(time))
    tone: Samples = wave * (instrument.loudness * rise * rise * (3 - 2 * rise))
    return tone


def _partials(instrument: Instrument, hertz: float, time: Samples) -> Samples:
    audible = [partial for partial in instrument.partials if partial[0] * hertz < _HIGHEST]
    ratios, strengths, decays = np.array(audible, np.float32).reshape(-1, 3).T[..., None]
    turn = math.tau * _VIBRATO_HERTZ
    wavering = time + instrument.vibrato / turn * np.minimum(2 * time, 1) * np.sin(turn * time)
    wave: Samples = (strengths * np.exp(-decays * time) * np.sin(math.tau * hertz * ratios * wavering)).sum(0)
    return wave


@cache
def _noise(middle: float, count: int = 8192) -> Samples:
    """A band of noise about two octaves wide, with the power of a full sine. It loops without a seam."""
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = np.exp(-(np.log2(np.maximum(hertz, 1) / middle) ** 2)) * (hertz < _HIGHEST)
    noise = np.fft.irfft(band * np.exp(1j * np.random.default_rng(0).uniform(0, math.tau, len(hertz))))
    return np.asarray(noise / noise.std() / math.sqrt(2), np.float32)


def _echoed(dry: Samples) -> Samples:
    length = len(dry) + round(_ECHO_SECONDS * RATE)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(dry, size) * _room(size))[:length].astype(np.float32)


@cache
def _room(size: int) -> NDArray[np.complex64]:
    """The spectrum of a clap in the room: the clap itself, then noise that dies away."""
    time = np.arange(round(_ECHO_SECONDS * RATE)) / RATE
    echo = _noise(700, len(time) + 1)[: len(time)] * np.minimum(time / 0.04, 1) * np.exp(-5 * time)
    spectrum = np.fft.rfft(echo, size)
    return np.asarray(1 + _ECHO * spectrum / np.percentile(np.abs(spectrum), 98), np.complex64)
