"""A face's idle motion: blinking, swaying and looking about, at a pace set by its arousal."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.streams import stream
from game.view.faces.expressions import Feeling, Pose, by_arousal, pose_at, towards

_FRAME_SECONDS = 0.04
"""A new pose twenty times a second is smooth enough for a drawing, and a third of the work."""
_DART_SECONDS = 0.07
_SYLLABLES = (0.2, 0.4, 0.1, 0.3, 0, 0.4, 0.2, 0)


class Sight(NamedTuple):
    """Something to look at. `right` and `down` give its direction, from -1 to 1."""

    right: float
    down: float
    interest: float
    eyes: bool = False
    """Whether looking there means meeting someone's eyes."""


LISTENER = Sight(0, 0, 1, eyes=True)
_FLOOR = Sight(-0.35, 0.9, 1)


def still(feeling: Feeling) -> Pose:
    """The pose for reduced motion. A submissive face looks down, unless it is too aroused to."""
    submissive = max(0.0, -feeling[2]) * (1 - max(0.0, feeling[1])) ** 2
    return pose_at(feeling)._replace(peer=min(1.0, 1.5 * submissive)).quantised()


class IdleMotion:
    """The motion of one face. It is only cosmetic, so it runs on frames and not on the run's ticks."""

    def __init__(self, name: str, feeling: Feeling) -> None:
        self.sight = LISTENER
        self._rng = stream(0, "life", name)
        self._pose = pose_at(feeling)
        self._shown = self._pose.quantised()
        self._gaze = (0.0, 0.0)
        self._next_look = self._seconds = self._restless = self._unshown = 0.0
        self._blink = -self._rng.uniform(0.5, 1.5)
        """Seconds into a blink; negative while waiting for the next."""

    def advance(self, feeling: Feeling, sights: Sequence[Sight], dt: float, speaking: bool = False) -> Pose:
        self._unshown += dt
        if self._unshown >= _FRAME_SECONDS:
            self._shown, self._unshown = self._next(feeling, sights, self._unshown, speaking), 0
        return self._shown

    def _next(self, feeling: Feeling, sights: Sequence[Sight], dt: float, speaking: bool) -> Pose:
        self._seconds += dt
        self._restless += dt * by_arousal(0.5, 3.2, feeling)
        self._pose = towards(self._pose, pose_at(feeling), dt)
        pose, (right, down) = self._pose, self._look(feeling, sights, dt)
        sway = math.sin(self._restless) + 0.5 * math.sin(2.3 * self._restless)
        syllable = _SYLLABLES[int(self._seconds * 11) % len(_SYLLABLES)] * speaking
        return pose._replace(
            lids=pose.lids * self._openness(feeling, dt),
            glance=right or pose.glance,
            peer=down,
            tilt=pose.tilt + sway * by_arousal(0.6, 2.4, feeling),
            jaw=pose.jaw + syllable * (1 if pose.jaw < 0.5 else -1),
        ).quantised()

    def _openness(self, feeling: Feeling, dt: float) -> float:
        self._blink += dt
        part = self._blink / by_arousal(0.5, 0.11, feeling)
        if part >= 1:
            self._blink = -by_arousal(6.5, 1.3, feeling) * self._rng.uniform(0.6, 1.4)
        return round(2 * abs(2 * part - 1)) / 2 if 0 < part < 1 else 1

    def _look(self, feeling: Feeling, sights: Sequence[Sight], dt: float) -> tuple[float, float]:
        if self._seconds >= self._next_look:
            self.sight = self._choose(feeling, sights)
            dwell = by_arousal(4.5, 0.55, feeling) * (0.5 + min(1.5, self.sight.interest) / 2)
            self._next_look = self._seconds + dwell * self._rng.uniform(0.7, 1.3)
        step = dt / _DART_SECONDS
        right, down = (
            goal if abs(goal - now) <= step else now + math.copysign(step, goal - now)
            for now, goal in zip(self._gaze, self.sight[:2], strict=True)
        )
        self._gaze = right, down
        return self._gaze

    def _choose(self, feeling: Feeling, sights: Sequence[Sight]) -> Sight:
        """Pick a sight by interest. The unaroused favour empty space; the submissive avoid eyes."""
        space = Sight(self._rng.choice((-0.6, 0.6)), -0.2, by_arousal(0.7, 0.15, feeling))
        among = [*sights, space]
        sight = self._rng.choices(among, [max(0.0, each.interest) for each in among])[0]
        return _FLOOR if sight.eyes and self._rng.random() > 0.8 + 1.1 * feeling[2] else sight
