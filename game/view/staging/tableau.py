"""How cues have arranged the picture: all that differs from what the run alone would show."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.pack.terms import Props
from game.rules.apply import Thing

Spot = tuple[float, float]
Rgb = tuple[int, int, int]
Home = Callable[[str], Spot | None]
"""Where the run has a thing, if it is on the ground."""

WALK_BACK = 2.5
"""The most tiles that a figure walks to its place after a scene. A longer way is hidden by a fade."""


def facing(start: Spot, end: Spot) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return ("left" if dx < 0 else "right") if 2 * abs(dx) >= abs(dy) else "up" if dy < 0 else "down"


class Mount(NamedTuple):
    """What a figure rides on or is carried by, and where on it."""

    base: str
    across: float
    height: float
    held: bool


@dataclass
class Puppet:
    """A figure that cues have touched. Whatever is None is as the run has it."""

    thing: Thing | None = None
    props: Props = field(default_factory=dict)
    spot: Spot | None = None
    mount: Mount | None = None
    part_of: str | None = None
    """The figure that it appeared at, which a click on it means."""
    height: float = 0
    scale: float = 1
    alpha: float = 1
    tilt: float = 0
    """Degrees clockwise, about its foot."""
    shake: float = 0
    facing: str | None = None
    pose: str = "stand"
    clock: float | None = None
    """How far into its pose it is, while a gesture decides that."""
    words: str = ""
    words_side: int | None = None
    """Which of the places around it their bubble last took."""
    sign: str | None = None


class Anchor(NamedTuple):
    """A figure, which it then follows, or a spot; and an offset from that."""

    place: str | Spot
    by: Spot = (0, 0)


@dataclass
class StageLight:
    """A pool of light, or a beam that sweeps or is aimed."""

    at: Anchor
    size: float
    colour: Rgb | None = None
    height: float | None = None
    beam: bool = False
    aim: Anchor | None = None


@dataclass
class Tableau:
    """A scene's arrangement lies over that of the dressing, which is its `base`."""

    base: Tableau | None = None
    own_puppets: dict[str, Puppet] = field(default_factory=dict)
    own_lights: dict[object, StageLight] = field(default_factory=dict)
    own_weather: str | None = None
    camera: Anchor | None = None
    veil: float = 0
    veil_colour: Rgb = (6, 8, 20)
    shake: float = 0
    bursts: list[tuple[str, Spot]] = field(default_factory=list)
    """The stage takes these as it sets them off."""

    @property
    def puppets(self) -> dict[str, Puppet]:
        return self.base.puppets | self.own_puppets if self.base else self.own_puppets

    @property
    def lights(self) -> dict[object, StageLight]:
        return self.base.lights | self.own_lights if self.base else self.own_lights

    @property
    def weather(self) -> str | None:
        return self.own_weather or (self.base.weather if self.base else None)

    def puppet(self, key: str) -> Puppet:
        """That figure's, to be changed."""
        if key not in self.own_puppets:
            self.own_puppets[key] = replace(self.puppets.get(key) or Puppet())
        return self.own_puppets[key]

    def spot_of(self, key: str, home: Home) -> Spot | None:
        puppet = self.puppets.get(key)
        if puppet and puppet.mount and (base := self.spot_of(puppet.mount.base, home)):
            return base[0] + puppet.mount.across, base[1]
        return (puppet and puppet.spot) or home(key)

    def height_of(self, key: str) -> float:
        puppet = self.puppets.get(key) or Puppet()
        return puppet.mount.height + self.height_of(puppet.mount.base) if puppet.mount else puppet.height

    def bears(self, key: str, other: str) -> bool:
        """Whether the other is that figure, or is on it."""
        mount = (self.puppets.get(other) or Puppet()).mount
        return key == other or (mount is not None and self.bears(key, mount.base))

    def resolved(self, anchor: Anchor, home: Home) -> Spot | None:
        spot = self.spot_of(anchor.place, home) if isinstance(anchor.place, str) else anchor.place
        return spot and (spot[0] + anchor.by[0], spot[1] + anchor.by[1])
