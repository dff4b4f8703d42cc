"""The score and the instruments in `assets/music`."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from game.files import ASSETS, BadInputError

_FOLDER = ASSETS / "music"


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Instrument(_Data):
    partials: tuple[tuple[float, float, float], ...]
    """Each one's multiple of the pitch, its strength, and its rate of decay per second."""
    noise: tuple[float, float, float] | None = None
    """Its strength, its middle in hertz, and its rate of decay."""
    attack: float
    release: float
    vibrato: float = 0
    loudness: float


class Mode(_Data):
    valence: float
    scale: tuple[int, ...]
    chords: dict[str, int]

    def semitones(self, degree: int) -> int:
        """Above the tonic, which is degree 1. Degree 8 is its octave, and 0 the note below it."""
        octave, step = divmod(degree - 1, len(self.scale))
        return 12 * octave + self.scale[step]


class Part(NamedTuple):
    instrument: str
    lowest: int
    notes: tuple[tuple[float, int, float], ...]


class Texture(_Data):
    arousal: float
    parts: tuple[Part, ...]


class Cue(NamedTuple):
    instrument: str
    degrees: tuple[int, ...]
    gap: float
    loudness: float


Tune = tuple[tuple[int, float], ...]


class Score(_Data):
    version: Literal[1]
    tonic: int
    beats: int
    tempo: tuple[float, float]
    modes: dict[str, Mode]
    phrases: dict[str, tuple[tuple[str, Tune], ...]]
    form: tuple[tuple[str, str | None], ...]
    textures: tuple[Texture, ...]
    cues: dict[str, Cue]
    steps: dict[str, str]

    def mode_for(self, valence: float) -> str:
        return [name for name, mode in self.modes.items() if mode.valence <= valence][-1]

    def texture_for(self, arousal: float) -> Texture:
        return [texture for texture in self.textures if texture.arousal <= arousal][-1]

    def tempo_for(self, arousal: float) -> float:
        """Beats a minute. Equal steps of arousal are equal ratios, which is how tempo is heard."""
        slow, fast = self.tempo
        return float(slow * (fast / slow) ** ((arousal + 1) / 2))


class _Band(_Data):
    version: Literal[1]
    instruments: dict[str, Instrument]


_Model = TypeVar("_Model", bound=_Data)


def _read(model: type[_Model], name: str) -> _Model:
    path = _FOLDER / name
    try:
        return model.model_validate(
            yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        )
    except (yaml.YAMLError, ValidationError) as error:
        raise BadInputError(f"{path}: {error}") from None


@cache
def score() -> Score:
    read = _read(Score, "score.yaml")
    named = [lead for _, lead in read.form if lead] + list(read.steps.values())
    named += [part.instrument for texture in read.textures for part in texture.parts]
    roles = {role for phrase in read.phrases.values() for role, _ in phrase}
    unknown = {*named, *(cue.instrument for cue in read.cues.values())} - set(instruments())
    unknown |= {phrase for phrase, _ in read.form} - set(read.phrases)
    unknown |= {role for mode in read.modes.values() for role in roles - set(mode.chords)}
    if unknown:
        raise BadInputError(f"{_FOLDER / 'score.yaml'}: not defined: {', '.join(sorted(unknown))}")
    return read


@cache
def instruments() -> dict[str, Instrument]:
    return _read(_Band, "instruments.yaml").instruments
