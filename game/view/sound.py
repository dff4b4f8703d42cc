"""All that is heard: the music, and sounds for steps and actions. With no sound card there is silence."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle

import pygame

from game.affect.plane import NEUTRAL, Point
from game.pack.music import Score
from game.pack.theme import default_theme
from game.pack.tiles import Tile
from game.view.music.arranger import Arranger, Note
from game.view.music.player import Player
from game.view.music.synth import RATE, mixed, pcm

_Notes = tuple[Note, ...]
_FOOTFALLS = (45, 42, 44, 41, 46, 43)
"""Pitches for left and right in turn, so that no two steps in a row sound the same."""


def cue_notes(score: Score, name: str, affect: Point, haste: float = 1) -> _Notes:
    """A cue's notes, in the mode of the music so that the two never clash."""
    cue, mode = score.cues[name], score.modes[score.mode_for(affect.floats()[0])]
    gap = cue.gap / haste
    instrument = score.instruments[cue.instrument]
    return tuple(
        Note(
            instrument,
            score.tonic + mode.semitones(degree),
            index * gap,
            cue.gap,
            cue.loudness,
        )
        for index, degree in enumerate(cue.degrees)
    )


def change_notes(score: Score, change: Point, affect: Point) -> _Notes:
    """An action sounds like its affect: rising if pleasant, falling if not, and quick if arousing."""
    valence, arousal = change.floats()
    name = "glad" if valence > 0.02 else "sad" if valence < -0.02 else "plain"
    return cue_notes(score, name, affect, 1 + round(max(-0.4, min(0.6, arousal)), 1))


def step_notes(score: Score, ground: Tile, pitch: int) -> _Notes:
    name = score.steps.get(ground.name.lower(), score.steps["path"])
    return (Note(score.instruments[name], pitch, 0, 0.08, 1),)


class Sounds:
    """Plays the music and the effects at the volumes set."""

    def __init__(self, *, silent: bool) -> None:
        self._affect, self._score = NEUTRAL, default_theme().music
        self._effects = self._steps = self._loudness = 0.0
        self._hushed = False
        self._made: dict[_Notes, pygame.mixer.Sound] = {}
        self._feet = cycle(_FOOTFALLS)
        self._music = Player(pygame.mixer.Channel(0), self._score) if not silent and _open_mixer() else None

    def set_volumes(self, *, music: float, effects: float, steps: float) -> None:
        """Each from 0 to 1. They are squared, which makes equal steps sound about equal."""
        self._loudness, self._effects, self._steps = music**2, effects**2, steps**2
        self.hush(self._hushed)

    def hush(self, hushed: bool) -> None:
        """Stop the music, or let it come back."""
        self._hushed = hushed
        if self._music:
            self._music.volume = 0 if hushed else self._loudness

    def use(self, score: Score) -> None:
        """Play a pack's score, from its beginning unless it is playing already."""
        if self._music and score != self._score:
            self._music.arranger = Arranger(score)
        self._score = score

    def feel(self, affect: Point) -> None:
        """The music follows, from its next bar."""
        self._affect = affect
        if self._music:
            self._music.affect = affect

    def play(self, name: str) -> None:
        if name in self._score.cues:  # `check` warns of a pack's cue that names another
            self._ring(cue_notes(self._score, name, self._affect), self._effects)

    def play_change(self, change: Point) -> None:
        self._ring(change_notes(self._score, change, self._affect), self._effects)

    def step(self, ground: Tile = Tile.PATH) -> None:
        self._ring(step_notes(self._score, ground, next(self._feet)), self._steps)

    def close(self) -> None:
        if self._music:
            self._music.close()
            self._music = None
            pygame.mixer.quit()

    def _ring(self, notes: _Notes, volume: float) -> None:
        if self._music and volume:
            if notes not in self._made:
                self._made[notes] = pygame.mixer.Sound(buffer=pcm(mixed(notes)))
            self._made[notes].set_volume(volume)
            self._made[notes].play()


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
            pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)
    pygame.mixer.set_reserved(1)  # for the music
    return True
