"""Cues as they are written in a pack."""

from functools import partial
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, ValidationInfo, model_validator

from game.pack import cues, field_types, json_schema, scalars
from game.pack.cues import StageCue
from game.pack.diagnostics import Speller
from game.pack.field_types import form, number_between, one_of
from game.pack.prose_spec import ConditionSpec
from game.pack.terms import PLAYER

_FARTHEST = 300
_LONGEST = 600
_TAKES = {
    "move": ("to", "by", "height", "hop", "scale"),
    "face": ("to",),
    "pose": ("how", "props"),
    "carry": ("who", "by"),
    "ride": ("who", "by"),
    "appear": ("at", "by", "props", "height", "scale"),
    "vanish": (),
    "fall": ("to", "by"),
    "camera": ("by",),
    "fade": ("colour",),
    "shake": (),
    "light": ("how", "to", "by", "height", "size", "colour"),
    "burst": ("at", "by", "height"),
    "weather": (),
    "sound": (),
    "say": ("who",),
    "gesture": ("text", "times"),
    "wait": (),
    "reveal": (),
}
"""Each kind of cue, and its own keys."""
_ANY_TAKES = ("seconds", "meanwhile", *ConditionSpec.model_fields)
_HOWS = {"pose": cues.POSES, "light": cues.LIGHTS}


def _pair(raw: object) -> tuple[float, float]:
    if not isinstance(raw, list) or len(raw) != 2:
        raise scalars.expected("[x, y] in tiles, as in [2, -0.5]", raw)
    return scalars.number(raw[0], -_FARTHEST, _FARTHEST), scalars.number(raw[1], -_FARTHEST, _FARTHEST)


def _figure(raw: object, info: ValidationInfo, words: tuple[str, ...] = ()) -> str:
    name = scalars.name(raw)
    if name not in (cues.BARRIER, *words):
        field_types.symbols_of(info).reference("item", cues.item_named(name))
    return name


def _place(raw: object, info: ValidationInfo) -> cues.Place:
    return _pair(raw) if isinstance(raw, list) else _figure(raw, info, (*cues.MARKS, *cues.DIRECTIONS))


def _pause(raw: object) -> str | float:
    if raw != cues.TEXT and scalars.as_number(raw) is None:
        raise scalars.expected("a number of seconds, or `text`", raw)
    return cues.TEXT if raw == cues.TEXT else scalars.number(raw, 0, _LONGEST)


_WORD = form("text", json_schema.TEXT)
_Figure = Annotated[str, PlainValidator(lambda raw, info: _figure(raw, info)), _WORD]
_Shaken = Annotated[str, PlainValidator(partial(_figure, words=(cues.SCREEN,))), _WORD]
_Place = Annotated[cues.Place, PlainValidator(_place), form("point", json_schema.PLACE)]
_Tiles = Annotated[float, *number_between(-30, 30)]


class CueSpec(ConditionSpec):
    """One direction in a staged scene. It has one of the keys from `move` to `reveal`."""

    move: _Figure | None = None
    """This figure goes `to` a place, or `by` so many tiles."""
    face: _Figure | None = None
    """This figure turns `to` a place, or up, down, left or right."""
    pose: _Figure | None = None
    """This figure takes the pose `how`, or the look that `props` give it."""
    carry: _Figure | None = None
    """`who` holds this."""
    ride: _Figure | None = None
    """`who` gets onto this, and goes where it goes."""
    appear: _Figure | None = None
    """This comes into view, as it is after the deed. An item that is not there is only pictured."""
    vanish: _Figure | None = None
    """This fades from view."""
    fall: _Figure | None = None
    """This topples, or tumbles `to` a place or `by` so many tiles."""
    camera: _Place | None = None
    """The view goes to this place, and stays with it."""
    fade: Annotated[str, *one_of("out", "in")] | None = None
    """The whole picture fades out, or in."""
    shake: _Shaken | None = None
    """This figure shakes, or with `screen` the whole picture."""
    light: _Place | None = None
    """A light at this place, instead of any that it has."""
    burst: Annotated[str, *one_of(*cues.BURSTS)] | None = None
    """This bursts `at` a place."""
    weather: field_types.Weather | None = None
    """The weather that is drawn, whatever it is in the story."""
    sound: field_types.Text | None = None
    """One of the theme's sounds, or `silence`, which stops the music and hides the markers."""
    say: field_types.Text | None = None
    """A few words in a bubble over `who`."""
    gesture: Annotated[str, *one_of(*cues.GESTURES)] | None = None
    """The player holds a button, keeps time or keeps steady. It cannot fail."""
    wait: Annotated[str | float, PlainValidator(_pause), _WORD] | None = None
    """So many seconds, or with `text` until the next page of the text has been read."""
    reveal: field_types.Flag = False
    """From here on, everything is shown as the deed has left it."""
    who: _Figure = PLAYER
    """Who carries, rides or speaks."""
    to: _Place | None = None
    """A figure, a cell as [x, y], or start, exit, beyond, home or here."""
    at: _Place | None = None
    """Where it appears or bursts."""
    by: Annotated[tuple[float, float], PlainValidator(_pair), form("point", json_schema.PAIR)] | None = None
    """[right, down] in tiles, added to the place."""
    how: Annotated[str, *one_of(*cues.POSES, *cues.LIGHTS)] | None = None
    """A pose, or for a light: glow, beam or flash."""
    props: field_types.Properties = Field(default_factory=dict)
    """Properties to draw it with."""
    seconds: Annotated[float, *number_between(0, _LONGEST)] | None = None
    """How long it takes."""
    height: _Tiles | None = None
    """Tiles above the ground."""
    hop: _Tiles = 0
    """How high it leaps on the way, in tiles."""
    scale: Annotated[float, *number_between(0.05, 4)] | None = None
    """How large it is drawn. Small things seem far off."""
    size: Annotated[float, *number_between(0, 30)] | None = None
    """How wide a light is, or how long a beam, in tiles."""
    colour: field_types.Colour | None = None
    """Of a light or a fade, in quotes, as in "#7dffb0"."""
    times: Annotated[float, *number_between(1, 12)] = 3
    """How many beats a rhythm has."""
    text: field_types.Text = ""
    """What a gesture asks of the player."""
    meanwhile: field_types.Flag = False
    """The next cue begins at once, without waiting for this one."""

    @property
    def kinds(self) -> list[str]:
        return sorted(_TAKES.keys() & self.model_fields_set)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if len(self.kinds) > 1:
            raise ValueError(f"a cue does one thing, not {' and '.join(self.kinds)}; write each as a cue")
        if not self.kinds:
            raise ValueError(f"a cue needs one of these keys: {', '.join(_TAKES)}")
        kind = self.kinds[0]
        for key in sorted(self.model_fields_set - {kind, *_TAKES[kind], *_ANY_TAKES}):
            takes = ", ".join((*_TAKES[kind], *_ANY_TAKES))
            raise ValueError(f"`{key}` means nothing to `{kind}`, which takes: {takes}")
        if self.how and self.how not in _HOWS[kind]:
            raise ValueError(f"{Speller().unknown(kind, self.how, ())} (one of: {', '.join(_HOWS[kind])})")
        if kind in ("move", "face", "pose") and self.model_fields_set.isdisjoint(_TAKES[kind]):
            raise ValueError(f"`{kind}` names who does it; add `{_TAKES[kind][0]}`")
        return self


def _as_cue(raw: object) -> object:
    if raw == "reveal":
        return {"reveal": "true"}
    if not isinstance(raw, dict):
        raise scalars.expected("a cue such as {move: player, to: boat}", raw)
    return raw


def _cue(spec: CueSpec) -> StageCue:
    (kind,) = spec.kinds
    given: dict[str, Any] = {key: getattr(spec, key) for key in spec.model_fields_set - {kind, "at"}}
    given |= {key: tuple(value) for key, value in given.items() if isinstance(value, list)}
    colour = tuple(bytes.fromhex(spec.colour[1:])) if spec.colour else None
    given.update(
        to=spec.to or spec.at, props=tuple(spec.props.items()), colour=colour, times=round(spec.times)
    )
    return StageCue(kind, getattr(spec, kind), **given)


CueList = Annotated[
    list[Annotated[CueSpec, BeforeValidator(_as_cue), AfterValidator(_cue)]],
    BeforeValidator(field_types.listed),
    form("cues", json_schema.CUES),
]
