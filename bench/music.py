"""Render the music of the four quadrants to WAV, and measure it from the audio: `python -m bench.music`.

`--live` also plays through the real mixer into a file while the main thread stalls, and looks for gaps.
"""

from __future__ import annotations

import argparse
import os
import tempfile
import time
import wave
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.affect.plane import Point
from game.files import DEMO
from game.pack.music import Score
from game.pack.resources import Resources
from game.view.music.arranger import Arranger
from game.view.music.synth import RATE, Hall, Samples, pcm
from game.view.sound import Sounds

QUADRANTS = {
    "glad": Point.of(0.6, 0.6),
    "calm": Point.of(0.6, -0.6),
    "tense": Point.of(-0.7, 0.6),
    "sad": Point.of(-0.5, -0.6),
}
CLICK = 0.002
"""Of full scale: -54 dB."""

_HOP = 441
_NAMES = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"]
_MAJOR = (0, 2, 4, 5, 7, 9, 11)
SCORE = Resources(DEMO).theme.music
_MODES = ("ionian", "dorian", "phrygian", "lydian", "mixolydian", "aeolian", "locrian")


def render(affects: list[Point], score: Score = SCORE) -> Samples:
    """A bar for each affect, as the mixer would get it."""
    arranger, hall = Arranger(score), Hall()
    return _decoded(b"".join(pcm(hall.play(arranger.next_bar(affect))) for affect in affects))


def _decoded(data: bytes) -> Samples:
    return np.frombuffer(data, np.int16).astype(np.float32) / 32767


def _onsets(samples: Samples) -> Samples:
    """For each hundredth of a second, how far the spectrum rises above what was lately heard nearby."""
    frames = sliding_window_view(samples, 2048)[::_HOP] * np.hanning(2048).astype(np.float32)
    spectra = np.log1p(np.abs(np.fft.rfft(frames))[:, :200])
    lately = sliding_window_view(spectra[:-3], (6, 3)).max(axis=(2, 3))
    return np.maximum(spectra[8:, 1:-1] - lately, 0).sum(axis=1)


def tempo(samples: Samples) -> float:
    """The beat at which the onsets best repeat after one, two and three of it."""
    onsets = _onsets(samples)
    onsets = np.convolve(onsets - onsets.mean(), np.hanning(7), "same")
    alike = np.correlate(onsets, onsets, "full")[len(onsets) - 1 :]
    tempos = np.arange(50, 170, 0.25)
    lags = np.outer((1, 2, 3), 60 / tempos * RATE / _HOP)
    return float(tempos[np.interp(lags, np.arange(len(alike)), alike).sum(axis=0).argmax()])


def notes_a_second(samples: Samples) -> float:
    """Notes that begin together count once."""
    near = sliding_window_view(onsets := _onsets(samples), 17)
    peaks = (near.argmax(axis=1) == 8) & (near[:, 8] > 0.1 * onsets.max())
    return float(peaks.sum() / len(samples) * RATE)


def key(samples: Samples) -> tuple[str, str]:
    """The note that is strongest with its fifth, and the mode on it whose scale holds most energy."""
    power, hertz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    heard = (hertz > 60) & (hertz < 1000)
    pitches = np.round(69 + 12 * np.log2(hertz[heard] / 440)).astype(int)
    chroma = np.bincount(pitches % 12, power[heard], 12)
    tonic = int((chroma + 0.5 * np.roll(chroma, -7)).argmax())
    fits = [sum(chroma[(tonic + note - start) % 12] for note in _MAJOR) for start in _MAJOR]
    return _NAMES[tonic], _MODES[int(np.argmax(fits))]


def loudest_click(samples: Samples) -> float:
    """A jump has energy at every frequency and the instruments have none above 8 kHz, so listen above 14."""
    taps = np.arange(-32, 33)
    above = ((taps == 0) - 28000 / RATE * np.sinc(28000 / RATE * taps)) * np.blackman(len(taps))
    return float(np.abs(np.convolve(samples, above, "valid")).max())


def longest_gap(samples: Samples) -> float:
    """Seconds of dead silence, between the first sound and the last."""
    return float((np.diff(np.flatnonzero(samples)).max() - 1) / RATE)


def _write(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(pcm(samples))


def _live(folder: Path) -> Samples:
    """What the mixer puts out while every frame is three seconds of busy Python, and the affect jumps."""
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(raw := folder / "live.raw"))
    sounds = Sounds(silent=False)
    sounds.set_volumes(music=1, effects=0, steps=0)
    for affect in [*QUADRANTS.values()] * 2:
        sounds.feel(affect)
        until = time.monotonic() + 3
        while time.monotonic() < until:
            pass
    sounds.close()
    return _decoded(raw.read_bytes())[RATE:-RATE]  # without the fades


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()) / "moodwright-music")
    parser.add_argument("--bars", type=int, default=24)
    parser.add_argument("--live", action="store_true")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    print("| Quadrant | Tempo meant | heard | Mode meant | heard | Onsets/s | Peak | Click | CPU |")
    print("|---" * 9 + "|")
    for name, affect in QUADRANTS.items():
        began = time.process_time()
        samples = render([affect] * args.bars)
        share = (time.process_time() - began) / (len(samples) / RATE)
        _write(args.out / f"{name}.wav", samples)
        valence, arousal = affect.floats()
        print(
            f"| {name} {affect} | {SCORE.tempo_for(arousal):.1f} | {tempo(samples):.1f} "
            f"| {SCORE.mode_for(valence)} | {' '.join(key(samples))} | {notes_a_second(samples):.1f} "
            f"| {np.abs(samples).max():.2f} | {loudest_click(samples):.5f} | {share:.1%} |"
        )
    tour = render([affect for affect in QUADRANTS.values() for _ in range(7)])
    for name, samples in {"tour": tour, **({"live": _live(args.out)} if args.live else {})}.items():
        _write(args.out / f"{name}.wav", samples)
        print(f"{name}: click {loudest_click(samples):.5f}, longest gap {1000 * longest_gap(samples):.2f} ms")
    print(f"A click is anything over {CLICK}. The WAV files are in {args.out}")


if __name__ == "__main__":
    main()
