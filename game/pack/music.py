"""The `music` table of a theme: the tune, its accompaniments, the small sounds and the instruments."""

from collections.abc import Collection
from typing import Annotated, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from game.pack.diagnostics import Speller

_T = TypeVar("_T")
_Some = Annotated[tuple[_T, ...], Field(min_length=1, max_length=64)]
_Amount = Annotated[float, Field(ge=0, le=10_000)]
_Length = Annotated[float, Field(ge=0.001, le=12)]
"""In beats or seconds. The limits keep a slip from making a sound that takes minutes to synthesise."""
_Step = Annotated[int, Field(ge=-48, le=48)]
_Tempo = Annotated[float, Field(ge=30, le=300)]


class ThemeTable(BaseModel):
    """A table of a theme file."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Instrument(ThemeTable):
    """A sound made of sine waves and a band of noise."""

    partials: _Some[tuple[_Amount, _Amount, _Amount]]
    """Each one's multiple of the pitch, its strength, and its rate of decay per second."""
    noise: tuple[_Amount, Annotated[float, Field(ge=20, le=8000)], _Amount] | None = None
    """Its strength, its middle in hertz, and its rate of decay."""
    attack: _Length
    release: _Length
    vibrato: _Amount = 0
    loudness: Annotated[float, Field(ge=0, le=1)]


class Mode(ThemeTable):
    """A scale, used from a valence up, and the root of the chord for each role in the harmony."""

    valence: float
    scale: _Some[_Step]
    chords: dict[str, _Step]

    def semitones(self, degree: int) -> int:
        """Above the tonic, which is degree 1. Degree 8 is its octave, and 0 the note below it."""
        octave, step = divmod(degree - 1, len(self.scale))
        return 12 * octave + self.scale[step]


class Part(NamedTuple):
    """One instrument's accompaniment. A note is its beat, which note of the chord it is, and its length."""

    instrument: str
    lowest: _Step
    notes: _Some[tuple[Annotated[float, Field(ge=0, le=12)], _Step, _Length]]


class Texture(ThemeTable):
    """The accompaniment that is used from an arousal up."""

    arousal: float
    parts: _Some[Part]


class Cue(NamedTuple):
    """A short run of notes that answers something in the game."""

    instrument: str
    degrees: _Some[_Step]
    gap: _Length
    loudness: _Amount


Tune = tuple[tuple[_Step, _Length], ...]


class Score(ThemeTable):
    """All that is heard. assets/theme.toml explains each key."""

    silent: bool
    tonic: Annotated[int, Field(ge=24, le=96)]
    beats: Annotated[int, Field(ge=1, le=12)]
    tempo: tuple[_Tempo, _Tempo]
    modes: dict[str, Mode]
    phrases: dict[str, _Some[tuple[str, Tune]]]
    form: _Some[tuple[str, str]]
    textures: _Some[Texture]
    cues: dict[str, Cue]
    steps: dict[str, str]
    instruments: dict[str, Instrument]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        named = [lead for _, lead in self.form if lead] + list(self.steps.values())
        named += [part.instrument for texture in self.textures for part in texture.parts]
        roles = [role for phrase in self.phrases.values() for role, _ in phrase]
        uses: list[tuple[str, list[str], Collection[str]]] = [
            ("instrument", [*named, *(cue.instrument for cue in self.cues.values())], self.instruments),
            ("phrase", [phrase for phrase, _ in self.form], self.phrases),
            *(("role", roles, mode.chords) for mode in self.modes.values()),
        ]
        for what, names, known in uses:
            for name in (name for name in names if name not in known):
                raise ValueError(Speller().unknown(what, name, known))
        if all(mode.valence > -1 for mode in self.modes.values()) or self.textures[0].arousal > -1:
            raise ValueError("the first mode and the first texture must hold from -1")
        return self

    def mode_for(self, valence: float) -> str:
        return [name for name, mode in self.modes.items() if mode.valence <= valence][-1]

    def texture_for(self, arousal: float) -> Texture:
        return [texture for texture in self.textures if texture.arousal <= arousal][-1]

    def tempo_for(self, arousal: float) -> float:
        """Beats a minute. Equal steps of arousal are equal ratios, which is how tempo is heard."""
        slow, fast = self.tempo
        return float(slow * (fast / slow) ** ((arousal + 1) / 2))
