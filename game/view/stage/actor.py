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
from game.view.staging.tableau import Puppet

_BACK_TILES_A_SECOND = 6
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
    walked: float = 0
    pace: float = 0
    """Near 1 while it walks."""
    leftward: bool = False
    alpha: float = 1
    sunk: float = 0
    """Near 1 while it swims."""
    box: pygame.Rect = field(default_factory=pygame.Rect)
    """Where it was last drawn."""
    puppet: Puppet = field(default_factory=Puppet)
    posture: Posture = _UPRIGHT
    pose: str = "stand"
    posed_for: float = 0
    height: float = 0
    adrift: bool = False
    """A scene has left it away from its place, to which it is hurrying back."""

    @property
    def flat(self) -> bool:
        return "flat" in self.sprite.classes

    @property
    def side(self) -> int:
        """1 if it faces right, and -1 if left."""
        return -1 if self.leftward else 1

    def arrange(self, puppet: Puppet, spot: Spot, height: float, dt: float, still: bool) -> Spot:
        """Take on what the cues say. Returns where it is now."""
        was, self.puppet = self.puppet, puppet
        self.posed_for = 0 if puppet.pose != self.pose else self.posed_for + dt
        self.pose = puppet.pose
        if puppet is not UNTOUCHED or self.posture != _UPRIGHT:
            clock = self.posed_for if puppet.clock is None else puppet.clock
            posture = poses.POSES[puppet.pose](0 if still else clock)
            self.posture = poses.towards(self.posture, posture, dt)
        if puppet is not was and (was.spot or was.mount):
            self.adrift = not still and was.alpha > 0 and not puppet.mount
        gap = math.dist(self.spot, spot)
        step = dt * max(_BACK_TILES_A_SECOND, 2 * gap)
        self.adrift &= gap > step or abs(self.height - height) > step
        if not self.adrift:
            self.height = height
            return spot
        self.height = eased(self.height, height, 10, dt)
        x, y = pygame.Vector2(self.spot).move_towards(spot, step)
        return x, y

    def bearing(self, cast: Mapping[str, Actor], tile: int, seconds: float) -> tuple[Posture, float]:
        """Its own pose, turned the way that it faces and moved with whatever it is on; and its depth."""
        puppet, own = self.puppet, self.posture
        if puppet is UNTOUCHED and own == _UPRIGHT:
            return own, self.spot[1]
        side = self.side
        shiver = 0.1 * puppet.shake * math.sin(seconds * 55)
        own = own._replace(tilt=side * own.tilt + puppet.tilt, lunge=side * own.lunge + shiver)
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
