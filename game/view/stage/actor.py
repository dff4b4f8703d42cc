"""One figure on the stage, and how it takes up what cues say of it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame

from game.rules.apply import Thing
from game.view.faces.body import Body
from game.view.sprites import Sprite
from game.view.stage.camera import Spot, eased
from game.view.staging import poses
from game.view.staging.poses import Posture
from game.view.staging.tableau import WALK_BACK, Puppet

_BACK_TILES_A_SECOND = 2.8
_GAINING = 1.15
"""How much faster it goes than a place that is itself on the move."""
_FADE_SECONDS = 0.3
UNTOUCHED, _UPRIGHT = Puppet(), Posture()


@dataclass(slots=True)
class Actor:
    """A thing as it is being drawn."""

    thing: Thing
    spot: Spot
    sprite: Sprite
    phase: float
    body: Body
    grown: float = 1
    """From 0 to 1 as it pops in, and back as it goes."""
    present: bool = True
    face: str | None = None
    """The state of its sprite that its feeling asks for."""
    walked: float = 0
    pace: float = 0
    """Near 1 while it walks."""
    leftward: bool = False
    alpha: float = 1
    sunk: float = 0
    """Near 1 while it swims."""
    climbed: float = 0
    """Near 1 while it is on a rock face."""
    box: pygame.Rect = field(default_factory=pygame.Rect)
    """Where it was last drawn."""
    puppet: Puppet = field(default_factory=Puppet)
    posture: Posture = _UPRIGHT
    pose: str = "stand"
    posed_for: float = 0
    height: float = 0
    adrift: bool = False
    """A scene has left it away from its place, to which it is on its way back."""
    home: Spot | None = None
    """Where it was last meant to be."""
    fading: bool = False
    """Its way back is too long to walk, so it fades out, and in again at its place."""
    seen: float = 1
    """Below 1 during that fade."""
    lean: float = 0
    """What is left of the tilt that a scene gave it."""
    image: pygame.Surface | None = None
    """What was last drawn in its `box`."""

    @property
    def flat(self) -> bool:
        return "flat" in self.sprite.classes

    @property
    def side(self) -> int:
        """1 if it faces right, and -1 if left."""
        return -1 if self.leftward else 1

    def covers(self, pixel: tuple[float, float]) -> bool:
        """Whether its picture is solid at a pixel."""
        x, y = int(pixel[0]) - self.box.x, int(pixel[1]) - self.box.y
        image = self.image
        return image is not None and image.get_rect().collidepoint(x, y) and image.get_at((x, y)).a > 100

    def gap_to(self, pixel: tuple[float, float]) -> float:
        """How far outside its box a pixel is."""
        box, (x, y) = self.box, pixel
        return math.hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))

    def arrange(
        self, puppet: Puppet, spot: Spot, height: float, dt: float, still: bool, *, dark: bool
    ) -> Spot:
        """Take on what the cues say. Returns where it is now. In the `dark` it can be moved unseen."""
        was, self.puppet = self.puppet, puppet
        self.posed_for = 0 if puppet.pose != self.pose else self.posed_for + dt
        self.pose = puppet.pose
        if puppet is not UNTOUCHED or self.posture != _UPRIGHT:
            clock = self.posed_for if puppet.clock is None else puppet.clock
            posture = poses.POSES[puppet.pose](0 if still else clock)
            self.posture = poses.towards(self.posture, posture, dt)
        if puppet is not was and not dark:
            self.home = spot
            self.lean += was.tilt - puppet.tilt
            if was.alpha == 0 < puppet.alpha:
                self.adrift, self.seen = False, 0
            elif was.spot or was.mount:
                self.adrift = not puppet.mount
                self.fading = math.hypot(math.dist(self.spot, spot), self.height - height) > WALK_BACK
        self.lean = eased(self.lean, 0, 10, dt) if abs(self.lean) > 0.5 else 0
        self.adrift &= not dark
        return self._go_back(spot, height, dt)

    def _go_back(self, spot: Spot, height: float, dt: float) -> Spot:
        moved = math.dist(self.home or spot, spot)
        step = max(dt * _BACK_TILES_A_SECOND, _GAINING * moved)
        arrived = math.dist(self.spot, spot) <= step and abs(self.height - height) <= step
        self.home = spot
        self.adrift &= not arrived and not (self.fading and self.seen == 0)
        self.fading &= self.adrift
        self.seen = max(0.0, min(1.0, self.seen + (-dt if self.fading else dt) / _FADE_SECONDS))
        if not self.adrift:
            self.height = height
            return spot
        if self.fading:
            return self.spot
        self.height = eased(self.height, height, 10, dt)
        x, y = pygame.Vector2(self.spot).move_towards(spot, step)
        return x, y

    def bearing(self, cast: Mapping[str, Actor], tile: int, seconds: float) -> tuple[Posture, float]:
        """Its own pose, turned the way that it faces and moved with whatever it is on; and its depth."""
        puppet, own = self.puppet, self.posture
        if puppet is UNTOUCHED and own == _UPRIGHT and not self.lean:
            return own, self.spot[1]
        side = self.side
        shiver = 0.1 * puppet.shake * math.sin(seconds * 55)
        own = own._replace(tilt=side * own.tilt + puppet.tilt + self.lean, lunge=side * own.lunge + shiver)
        if puppet.mount is None or (base := cast.get(puppet.mount.base)) is None:
            return own, self.spot[1]
        (under, depth), side = base.bearing(cast, tile, seconds), base.side
        arm = pygame.Vector2(puppet.mount.across, -puppet.mount.height)
        hand = pygame.Vector2(0.36 * side * base.puppet.scale * puppet.mount.held, 0)
        hinge = pygame.Vector2(0, -under.pivot * base.sprite.image.height / tile * base.puppet.scale)
        moved = (arm + hand - hinge).rotate(under.tilt) + hinge - arm
        return own._replace(
            tilt=own.tilt + under.tilt + side * under.swing * puppet.mount.held,
            lunge=own.lunge + under.lunge + moved.x,
            lift=own.lift + under.lift - moved.y,
            sunk=max(own.sunk, 0.14 * (not puppet.mount.held and "afloat" in base.sprite.classes)),
        ), depth + 0.01
