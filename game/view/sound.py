"""All that is heard: the music, and sounds for steps and actions. With no sound card there is silence."""

import io
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from pathlib import Path

import pygame

from game.affect.plane import NEUTRAL, Point
from game.files import BadInputError
from game.pack import contents
from game.pack.model import Pack
from game.pack.music import Score
from game.pack.resources import LIBRARY, Resources, without_suffix
from game.pack.theme import default_theme
from game.pack.tiles import Tile
from game.pack.tracks import TITLE
from game.view.music.arranger import Arranger, Note
from game.view.music.player import Player, in_stereo
from game.view.music.synth import RATE, mixed
from game.view.music.tracks import Tracks

_Notes = tuple[Note, ...]
_MOST_BYTES = 10_000_000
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
    return cue_notes(score, _cue_for(change), affect, 1 + round(max(-0.4, min(0.6, change.floats()[1])), 1))


def _cue_for(change: Point) -> str:
    valence = change.floats()[0]
    return "glad" if valence > 0.02 else "sad" if valence < -0.02 else "plain"


def load_sound(path: Path) -> pygame.mixer.Sound:
    """Raises BadInputError."""
    try:
        return pygame.mixer.Sound(file=io.BytesIO(contents.read(path, _MOST_BYTES)))
    except pygame.error as error:
        raise BadInputError(f"{path}: cannot be played ({error}); save it as OGG Vorbis or WAV") from None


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
        self._resources, self._place = LIBRARY, TITLE
        self._recorded: dict[str, Iterator[pygame.mixer.Sound]] = {}
        self.tracks: Tracks | None = None
        self._feet = cycle(_FOOTFALLS)
        self._music = Player(pygame.mixer.Channel(0), self._score) if not silent and open_mixer() else None

    def set_volumes(self, *, music: float, effects: float, steps: float) -> None:
        """Each from 0 to 1. They are squared, which makes equal steps sound about equal."""
        self._loudness, self._effects, self._steps = music**2, effects**2, steps**2

    def hush(self, hushed: bool) -> None:
        """Stop the music, or let it come back."""
        self._hushed = hushed

    def update(self, dt: float) -> None:
        if self._music:
            volume = 0 if self._hushed else self._loudness
            if self.tracks:
                self.tracks.update(dt, self._place, self._affect, volume)
            replaced = self.tracks and self.tracks.choice(self._place, self._affect)
            self._music.volume = 0 if replaced or self._score.silent else volume

    def use(self, pack: Pack, resources: Resources) -> None:
        """Take up a pack's files and its score, which plays on if it is playing already."""
        score = resources.theme.music
        if self._music:
            if score != self._score:
                self._music.arranger = Arranger(score)
            if self.tracks:
                self.tracks.stop()
            self.tracks = Tracks(pack, resources)
        self._score, self._resources, self._recorded = score, resources, {}

    def feel(self, affect: Point, area: str = TITLE) -> None:
        """The music follows, from its next bar."""
        self._affect, self._place = affect, area
        if self._music:
            self._music.affect = affect

    def play(self, name: str) -> None:
        """A file of the pack's, or else one of the score's cues. `check` warns of a name that is neither."""
        if not self._play_file(name, self._effects) and name in self._score.cues:
            self._ring(cue_notes(self._score, name, self._affect), self._effects)

    def play_change(self, change: Point) -> None:
        if not self._play_file(_cue_for(change), self._effects):
            self._ring(change_notes(self._score, change, self._affect), self._effects)

    def step(self, ground: Tile = Tile.PATH) -> None:
        if not any(self._play_file(name, self._steps) for name in (f"step_{ground.name.lower()}", "step")):
            self._ring(step_notes(self._score, ground, next(self._feet)), self._steps)

    def _play_file(self, name: str, volume: float) -> bool:
        """Whether the pack has one. Several, as in `step.1.wav` and `step.2.wav`, take turns."""
        if self._music and name not in self._recorded:
            self._recorded[name] = cycle(list(self._loaded(name)))
        if (sound := next(self._recorded.get(name, iter(())), None)) and volume:
            sound.set_volume(volume)
            sound.play()
        return sound is not None

    def _loaded(self, name: str) -> Iterator[pygame.mixer.Sound]:
        for path in self._resources.own("sounds", without_suffix(name)):
            try:
                yield load_sound(path)
            except BadInputError as error:
                self._resources.report(error)

    def close(self) -> None:
        if self._music:
            self._music.close()
            self._music = None
            pygame.mixer.quit()

    def _ring(self, notes: _Notes, volume: float) -> None:
        if self._music and volume:
            if notes not in self._made:
                self._made[notes] = in_stereo(mixed(notes))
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


def open_mixer() -> bool:
    try:
        with _hushed():
            pygame.mixer.init(RATE, -16, 2, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)
    pygame.mixer.set_reserved(1)  # for the music
    return True
