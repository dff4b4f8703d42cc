"""The face and bearing at a point of pleasure, arousal and dominance: the nearest expressions, blended."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import yaml

from game.files import ASSETS

Feeling = tuple[float, float, float]
"""Pleasure, arousal and dominance, each from -1 to 1."""

_TABLE = yaml.load(
    (ASSETS / "faces/expressions.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)
)
_NEAREST = 3
_SIGN_SHARE = 0.5
_EASING = 7


class Pose(NamedTuple):
    """The numbers that shape a face. docs/faces.md says what each does."""

    lids: float = 0.9
    wide: float = 0
    glare: float = 0
    squint: float = 0
    pupils: float = 1
    glance: float = 0
    peer: float = 0
    tears: float = 0
    brows: float = 0
    worry: float = 0
    arch: float = 0.5
    skew: float = 0
    smile: float = 0
    smirk: float = 0
    jaw: float = 0
    width: float = 0.9
    teeth: float = 0
    blush: float = 0.5
    flush: float = 0
    pallor: float = 0
    tilt: float = 0
    chin: float = 0
    turn: float = 0
    ears: float = 0

    def quantised(self) -> Pose:
        """The pose in steps too small to see, so frames can share a picture. Tilt is in whole degrees."""
        return Pose(*(round(value * 16) / 16 for value in self))._replace(tilt=round(self.tilt))


class Bearing(NamedTuple):
    """The numbers that shape a body's posture and motion."""

    stoop: float = 0
    lean: float = 0
    hop: float = 0
    shiver: float = 0


_Numbers = TypeVar("_Numbers", Pose, Bearing)


class Expression(NamedTuple):
    """The face, bearing and emote (`sign`) for one point of feeling."""

    at: Feeling
    pose: Pose
    body: Bearing
    sign: str | None


EXPRESSIONS: Mapping[str, Expression] = {
    name: Expression(
        tuple(entry["at"]), Pose(**entry["pose"]), Bearing(**entry.get("body", {})), entry.get("sign")
    )
    for name, entry in _TABLE["expressions"].items()
}


@lru_cache(maxsize=256)
def weights(feeling: Feeling) -> Mapping[str, float]:
    """The share of each of the nearest expressions, largest first.

    These are Franke and Little's inverse-distance weights. They fall to zero at the distance of the first
    expression left out, so the face does not jump when that one takes another's place.
    """
    ranked = sorted((math.dist(feeling, each.at), name) for name, each in EXPRESSIONS.items())
    reach = ranked[_NEAREST][0] + 1e-6
    pulls = {name: ((reach - far) / max(far, 1e-6)) ** 2 for far, name in ranked[:_NEAREST]}
    total = sum(pulls.values())
    return {name: pull / total for name, pull in pulls.items()}


@lru_cache(maxsize=256)
def pose_at(feeling: Feeling) -> Pose:
    return _mixed([(EXPRESSIONS[name].pose, share) for name, share in weights(feeling).items()])


@lru_cache(maxsize=256)
def bearing_at(feeling: Feeling) -> Bearing:
    return _mixed([(EXPRESSIONS[name].body, share) for name, share in weights(feeling).items()])


def _mixed(shares: Sequence[tuple[_Numbers, float]]) -> _Numbers:
    scaled = ([value * share for value in numbers] for numbers, share in shares)
    return type(shares[0][0])(*map(sum, zip(*scaled, strict=True)))


def towards(now: _Numbers, goal: _Numbers, dt: float) -> _Numbers:
    """Ease a pose or bearing towards `goal` for `dt` seconds."""
    if math.dist(now, goal) < 0.02:
        return goal
    left = math.exp(-_EASING * dt)
    return _mixed([(now, left), (goal, 1 - left)])


def by_arousal(lowest: float, highest: float, feeling: Feeling) -> float:
    """Interpolate geometrically, from `lowest` at arousal -1 to `highest` at 1."""
    return float(lowest * (highest / lowest) ** ((feeling[1] + 1) / 2))


@lru_cache(maxsize=256)
def sign_at(feeling: Feeling) -> str | None:
    """The sign of the nearest expressions, if those that have it make up most of the face."""
    shares = weights(feeling)
    sign = EXPRESSIONS[next(iter(shares))].sign
    agreed = sum(share for name, share in shares.items() if EXPRESSIONS[name].sign == sign)
    return sign if agreed > _SIGN_SHARE else None
