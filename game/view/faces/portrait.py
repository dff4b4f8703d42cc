"""A living head in a round frame."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.pack.resources import LIBRARY, Resources
from game.view.faces import idle_motion
from game.view.faces.emotes import sign_image
from game.view.faces.expressions import Feeling, Pose, sign_at
from game.view.faces.head import Head, posed
from game.view.faces.idle_motion import LISTENER, IdleMotion, Sight
from game.view.faces.likeness import Likeness
from game.view.palette import PARCHMENT, PARCHMENT_EDGE
from game.view.ui.canvas import Canvas

_BACKDROP = (206, 214, 226)


class PortraitSubject(NamedTuple):
    """Who a portrait shows, as they are at this moment."""

    name: str
    head: Head | Likeness
    feeling: Feeling
    sights: Sequence[Sight] = (LISTENER,)
    asleep: bool = False
    resources: Resources = LIBRARY


class Portrait:
    """Draws and animates one portrait."""

    def __init__(self) -> None:
        self._name: str | None = None
        self._idle = IdleMotion("", (0, 0, 0))

    def draw(
        self, canvas: Canvas, rect: FRect, subject: PortraitSubject, dt: float, speaking: bool = False
    ) -> None:
        """`dt` is the seconds since it was last drawn."""
        pose, unit = self._pose(subject, None if canvas.still else dt, speaking), rect.width / 100
        centre = rect.centerx, rect.y + 52 * unit
        canvas.circle(centre, 49 * unit, PARCHMENT, PARCHMENT_EDGE)
        canvas.circle(centre, 46.5 * unit, _BACKDROP)
        if isinstance(subject.head, Head):
            canvas.image(posed(subject.head, pose, canvas.px(rect.width)), rect.center)
        else:
            canvas.image(subject.head.image(subject.feeling, canvas.px(rect.width)), centre)
        sign = "zzz" if subject.asleep else sign_at(subject.feeling)
        if sign and sign != "tear":  # the face itself weeps
            image = sign_image(subject.resources, sign, canvas.px(25 * unit))
            canvas.image(image, (rect.x + 92 * unit, rect.y + 14 * unit))

    def _pose(self, subject: PortraitSubject, dt: float | None, speaking: bool) -> Pose:
        if subject.asleep:
            return idle_motion.still(subject.feeling)._replace(lids=0, squint=0, tilt=8)
        if dt is None:
            return idle_motion.still(subject.feeling)
        if subject.name != self._name:
            self._name, self._idle = subject.name, IdleMotion(subject.name, subject.feeling)
        return self._idle.advance(subject.feeling, subject.sights, dt, speaking)
