"""Small things for the player's hands to do in a scene. None can fail, and each ends if it is left alone."""

import math
from typing import NamedTuple

from pygame import FRect

from game.pack.cues import StageCue
from game.view.palette import CREAM, EDGE, GOLD, LEAF, MIST, NIGHT, faded
from game.view.staging.poses import BEAT, IMPACT
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action
from game.view.ui.shapes import Skin
from game.view.ui.text import LABEL
from game.view.ui.widgets import Tip

_PATIENCE = 10
"""After this many seconds it begins to finish by itself, which takes `_TAKING_OVER`."""
_TAKING_OVER = 5
_LEEWAY = 0.2
_STEADY_ENOUGH = 0.3


class Hands(NamedTuple):
    """What the player is doing with the keys, the mouse or the pad."""

    pressed: bool = False
    held: bool = False
    lean: float = 0


class Gesture:
    """What every kind has: a caption, a bar that fills, and a clock for the player's pose."""

    name: str
    tip: Tip

    def __init__(self, cue: StageCue, words: str) -> None:
        self._cue, self._words = cue, words
        self.progress = self.clock = self._age = 0.0

    def update(self, dt: float, hands: Hands) -> bool:
        """True if the player has just done well."""
        self._age += dt
        well = self._follow(dt, hands)
        self.progress += dt / _TAKING_OVER * (self._age > _PATIENCE)
        return well

    def _follow(self, dt: float, hands: Hands) -> bool:
        raise NotImplementedError

    def _draw_dial(self, canvas: Canvas, room: FRect) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, bottom: float) -> FRect:
        words = self._words or self.name
        lines = canvas.wrap(words, LABEL, 420, 3)
        rect = placed((470, 136 + len(lines) * LABEL.leading), midbottom=(canvas.rect.centerx, bottom))
        canvas.box(rect, widgets.PANEL._replace(edge=GOLD))
        y = canvas.lines(lines, (rect.centerx, rect.y + 12), LABEL, CREAM, "center")
        self._draw_dial(canvas, FRect(rect.x + 40, y + 4, rect.width - 80, 62))
        bar = FRect(rect.x + 40, y + 74, rect.width - 80, 8)
        canvas.box(bar, Skin(EDGE, None, 4))
        canvas.box(FRect(bar.topleft, (max(8, bar.width * min(1, self.progress)), 8)), Skin(GOLD, None, 4))
        widgets.tips(canvas, [self.tip], (rect.centerx, rect.bottom - 22), "center")
        return rect


class Hold(Gesture):
    """Keep a button down. Pressing it again and again will do, for those who cannot."""

    name = "Hold on"
    tip = Tip((Action.CONFIRM,), "Hold it down, or hold the mouse button", for_pad="Hold it down")
    _held = False

    def _follow(self, dt: float, hands: Hands) -> bool:
        self._held = hands.held or hands.pressed
        self.clock += dt * self._held
        self.progress += dt * hands.held / max(0.1, self._cue.seconds or 2) + 0.08 * hands.pressed
        return False

    def _draw_dial(self, canvas: Canvas, room: FRect) -> None:
        canvas.circle(room.center, 27, NIGHT, MIST, 2)
        canvas.circle(room.center, 7 + round(20 * min(1, self.progress)), GOLD if self._held else EDGE)


class Rhythm(Gesture):
    """Press on the beat. A press off the beat counts for half."""

    name = "Keep time"
    tip = Tip((Action.CONFIRM,), "Press or click as the rings meet", for_pad="Press as the rings meet")
    _struck = -1
    _flash = 0.0

    def _follow(self, dt: float, hands: Hands) -> bool:
        self.clock += dt
        self._flash -= dt
        beats = self.clock / BEAT - IMPACT
        if not hands.pressed or round(beats) == self._struck:
            return False
        self._struck, well = round(beats), abs(beats - round(beats)) * BEAT < _LEEWAY
        self.progress += (1.001 if well else 0.501) / self._cue.times
        self._flash = 0.25 * well
        return well

    def _draw_dial(self, canvas: Canvas, room: FRect) -> None:
        to_come = (IMPACT - self.clock / BEAT) % 1
        canvas.circle(room.center, 13, GOLD if self._flash > 0 else NIGHT, GOLD, 3)
        for side in (-1, 1):
            at = room.centerx + side * to_come * room.width * 0.4, room.centery
            canvas.circle(at, 13, None, CREAM, 2.5)


class Steady(Gesture):
    """Lean against a drift, to keep a mark in the middle."""

    name = "Keep steady"
    tip = Tip(
        (Action.LEFT, Action.RIGHT),
        "Keep it in the middle, or hold the mouse to one side",
        None,
        "Keep it in the middle",
    )
    _off = 0.55

    def _follow(self, dt: float, hands: Hands) -> bool:
        gust = 0.5 * math.sin(self._age * 0.9) + 0.25 * math.sin(self._age * 2.3)
        self._off = max(-1, min(1, self._off + dt * (gust + 1.25 * hands.lean)))
        self.clock += dt
        self.progress += (
            dt / max(0.1, self._cue.seconds or 3) * (1 if abs(self._off) < _STEADY_ENOUGH else 0.1)
        )
        return False

    def _draw_dial(self, canvas: Canvas, room: FRect) -> None:
        canvas.box(placed((room.width, 26), center=room.center), Skin(NIGHT, EDGE, 13))
        canvas.box(
            placed((room.width * _STEADY_ENOUGH, 26), center=room.center), Skin(faded(LEAF, 0.4), LEAF, 13)
        )
        at = room.centerx + self._off * room.width / 2, room.centery
        canvas.circle(at, 11, GOLD if abs(self._off) < _STEADY_ENOUGH else CREAM, NIGHT, 2)


GESTURES: dict[str, type[Gesture]] = {"hold": Hold, "rhythm": Rhythm, "steady": Steady}
