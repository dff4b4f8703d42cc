"""The notes of each bar. Valence picks the mode; arousal sets tempo, density, articulation and dynamics."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from game.affect.plane import Point
from game.pack.music import Instrument, Mode, Part, Score, Tune

_MOST_CHANGE = 1.15
"""The tempo moves by at most this ratio from bar to bar, as players would speed up."""


class Note(NamedTuple):
    """One note to be synthesised. Times are in seconds from the start of its bar or sound."""

    instrument: Instrument
    pitch: int
    """As a MIDI number."""
    start: float
    length: float
    loudness: float


class Bar(NamedTuple):
    """One bar of the music as arranged."""

    seconds: float
    notes: tuple[Note, ...]


class Arranger:
    """Arranges a score bar by bar. It keeps its place in the tune whatever the affect does."""

    def __init__(self, score: Score) -> None:
        self._score = score
        self._tempo: float | None = None
        self._bars = cycle(
            (role, tune, lead, (index + 0.5) / len(score.phrases[phrase]))
            for phrase, lead in score.form
            for index, (role, tune) in enumerate(score.phrases[phrase])
        )

    def next_bar(self, affect: Point) -> Bar:
        score, (valence, arousal) = self._score, affect.floats()
        role, tune, lead, through = next(self._bars)
        mode, beat = score.modes[score.mode_for(valence)], 60 / self._next_tempo(arousal)
        notes = list(_melody(score.instruments[lead], tune, mode)) if lead else []
        for part in score.texture_for(arousal).parts:
            notes += _accompaniment(score.instruments[part.instrument], part, mode, mode.chords[role])
        held = min(1.0, 0.85 - 0.5 * arousal)
        # A phrase swells towards its middle and dies away.
        loudness = (0.85 + 0.15 * arousal) * (1 - 0.5 * abs(through - 0.45))
        return Bar(
            score.beats * beat,
            tuple(
                Note(
                    note.instrument,
                    score.tonic + note.pitch,
                    note.start * beat,
                    note.length * beat * held,
                    note.loudness * loudness,
                )
                for note in notes
            ),
        )

    def _next_tempo(self, arousal: float) -> float:
        wanted = self._score.tempo_for(arousal)
        last = self._tempo or wanted
        self._tempo = min(max(wanted, last / _MOST_CHANGE), last * _MOST_CHANGE)
        return self._tempo


def _stress(beat: float) -> float:
    return 1 if beat == 0 else 0.85 if beat % 1 == 0 else 0.62


def _melody(instrument: Instrument, tune: Tune, mode: Mode) -> Iterator[Note]:
    """Like the accompaniment, in beats and in semitones from the tonic."""
    beat = 0.0
    for degree, length in tune:
        yield Note(instrument, mode.semitones(degree), beat, length, _stress(beat) ** 0.5)
        beat += length


def _accompaniment(instrument: Instrument, part: Part, mode: Mode, root: int) -> Iterator[Note]:
    """Upper parts take whichever inversion lies in their range, so they move by step. A bass has the root."""
    chord = [part.lowest + (mode.semitones(root + third) - part.lowest) % 12 for third in (0, 2, 4)]
    if part.lowest > -24:
        chord.sort()
    for beat, which, length in part.notes:
        yield Note(instrument, chord[which % 3] + 12 * (which // 3), beat, length, _stress(beat))
