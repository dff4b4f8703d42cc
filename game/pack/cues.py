"""A cue: one direction in a staged scene. Cues are only seen and heard, and change nothing in the story."""

from typing import NamedTuple

from game.pack.terms import PLAYER, Term, Value

Place = str | tuple[float, float]
"""A figure, one of `MARKS` or `DIRECTIONS`, or a cell of the map."""

MARKS = ("start", "exit", "beyond", "home", "here")
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
BARRIER = "barrier"
"""What bars the exit, as a figure."""
SCREEN, TEXT, SILENCE = "screen", "text", "silence"
POSES = (
    *("stand", "crouch", "bow", "slump", "lie", "sink", "capsize"),
    *("reach", "strike", "pull", "push", "crawl", "jump", "dance", "tremble", "swing", "rock", "spin"),
)
BURSTS = ("sparks", "splash", "dust", "smoke", "tears", "ring")
GESTURES = ("hold", "rhythm", "steady")
LIGHTS = ("glow", "beam", "flash")


class StageCue(NamedTuple):
    """What to do (`kind`), to what (`subject`), and how. docs/staging.md says what each kind takes."""

    kind: str
    subject: Place | float
    who: str = PLAYER
    to: Place | None = None
    """Also where something appears or bursts."""
    by: tuple[float, float] | None = None
    how: str | None = None
    props: tuple[tuple[str, Value], ...] = ()
    seconds: float | None = None
    height: float | None = None
    hop: float = 0
    scale: float | None = None
    size: float | None = None
    colour: tuple[int, int, int] | None = None
    times: int = 3
    text: str = ""
    meanwhile: bool = False
    when: tuple[Term, ...] = ()
    arc: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        """The items that it may be about."""
        subject = (
            None
            if self.kind in ("say", "sound", "burst", "gesture", "fade", "wait", "weather")
            else self.subject
        )
        return [item_named(it) for it in (subject, self.who, self.to) if isinstance(it, str)]


Cues = tuple[StageCue, ...]


def item_named(figure: str) -> str:
    """The item of a figure, which may be numbered, as in `boat#2`."""
    item, _, number = figure.rpartition("#")
    return item if item and number.isdecimal() else figure
