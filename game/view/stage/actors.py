"""The player and the things on the ground: how they stand, move, arrive and go."""

import math
from functools import lru_cache

import pygame

from game.pack.terms import PLAYER
from game.puzzle.jobs import Work
from game.rules.apply import Thing
from game.sim.state import RunState
from game.streams import stream
from game.view import soft_shapes
from game.view.faces.body import Body
from game.view.faces.emotes import sign_image
from game.view.faces.subjects import LIFELESS, body_face, body_feeling
from game.view.player_sprite import STRIDE_FRAMES, held_light
from game.view.resolution import enlarged
from game.view.soft_shapes import blit_centred, faded, rgb, ring
from game.view.sprites import CRISP, Sprites
from game.view.stage.actor import UNTOUCHED, Actor
from game.view.stage.camera import Camera, Spot, eased
from game.view.stage.endless_map import in_world, things_nearby
from game.view.stage.light import Lamp
from game.view.stage.scenery import SEE_THROUGH, Cutout
from game.view.stage.standing import drawn_at
from game.view.staging import poses
from game.view.staging.tableau import Tableau, facing
from game.world.grid import cell_of

_POP_SECONDS = 0.32
_STRIDE_TILES = 1.7
_IN_HAND = 0.8
"""Things to carry are drawn large on the ground, so as to be seen."""
_TALLEST = 2.8
"""In tiles. What talks and is taller than this is taken for a building."""
_BROADEST = 3
_CLIMB = 0.45
"""How far up a rock face a figure goes, in tiles. It is then drawn in front of all that stands there."""
_NEAR_MISS = 0.2
_NOTICE_TILES = 3.5
_PLAYER_LIGHT_TILES = 9.5


class ActorLayer:
    """Animates and draws the player and every thing on the ground."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._actors: dict[str, Actor] = {}
        self._facing = "down"
        self._beyond: dict[str, Thing] = {}
        """What is seen on other tiles of the endless world."""
        self._pictured: set[str] = set()
        """Figures that only a cue has put there."""
        self._still = self._dark = False
        self._tile = 0
        self._view = pygame.Rect()
        """The pixels in which an actor is animated: the screen, and room for its light."""
        self._faces_for: object = None

    def update(self, run: RunState, tableau: Tableau, tile: int, dt: float, still: bool) -> None:
        opening, puppets, new_moods = not self._actors, tableau.puppets, run.minds is not self._faces_for
        self._faces_for = run.minds
        self._still, self._tile = still, tile
        dark, self._dark = self._dark, tableau.veil >= 1
        beyond = list(things_nearby(run))
        self._beyond = {thing.id: thing for thing, _ in beyond}
        places = {PLAYER: run.position, **run.positions, **{thing.id: at for thing, at in beyond}}
        self._pictured = {key for key, it in puppets.items() if it.spot or it.mount} - places.keys()
        gates = *run.grid.gates, *run.grid.edge_gates.values()
        crossings = {cell: gate.barrier for gate in gates for cell in gate.cells}
        present, homes = {}, {}
        for key in (*places, *sorted(self._pictured)):
            puppet = puppets.get(key, UNTOUCHED)
            if thing := puppet.thing or self._beyond.get(key) or run.situation.things.get(key):
                thing = thing._replace(props={**thing.props, **puppet.props}) if puppet.props else thing
                was = self._actors.get(key)
                face = was.face if was and not (new_moods and self._in_view(was)) else body_face(run, key)
                sprite = self._sprites.sprite(self._sprites.wearing(thing, face), tile)
                present[key] = thing, sprite, puppet, face
                if key in places:
                    homes[key] = drawn_at(run.grid, thing, sprite, places[key])
        for key, (thing, sprite, puppet, face) in present.items():
            spot = in_world(
                run, homes[key] if puppet is UNTOUCHED else tableau.spot_of(key, homes.get) or homes[PLAYER]
            )
            if key not in self._actors:
                phase, grown = stream(0, key).uniform(0, 60), float(opening or key in self._pictured)
                self._actors[key] = Actor(thing, spot, sprite, phase, Body(phase), grown)
            actor = self._actors[key]
            if (
                sprite.image is not actor.sprite.image
                and thing.props != actor.thing.props
                and puppet is UNTOUCHED
            ):
                actor.grown = 0.45
            actor.thing, actor.sprite, actor.face = thing, sprite, face
            if puppet is UNTOUCHED and not self._in_view(actor):
                actor.spot = spot
                continue
            spot = actor.arrange(
                puppet, spot, 0 if puppet is UNTOUCHED else tableau.height_of(key), dt, still, dark=dark
            )
            if actor.body.advance(math.dist(actor.spot, spot), dt, still):
                actor.body.feel(body_feeling(run, key, sprite.classes))
            self._move(actor, spot, dt)
            walks = key in places and (key == PLAYER or thing.follows) and not puppet.spot
            crossing = crossings.get(cell_of(places[key])) if walks else None
            actor.sunk = eased(actor.sunk, crossing == "river", 12, dt)
            actor.climbed = eased(actor.climbed, crossing == "cliff", 16, dt)
        for key, actor in list(self._actors.items()):
            actor.present = key in present
            actor.grown = min(1.0, actor.grown + (dt if actor.present else -dt) / _POP_SECONDS)
            if actor.grown <= 0 and not actor.present:
                del self._actors[key]
        player = self._actors[PLAYER]
        way = (
            facing(player.spot, player.home) if player.adrift and player.home else facing((0, 0), run.facing)
        )
        self._facing = player.puppet.facing or way
        if "puppet" in self._actors[PLAYER].sprite.classes:
            self._actors[PLAYER].leftward = self._facing == "left"

    def preparing(self, run: RunState, tableau: Tableau, tile: int) -> Work[None]:
        """Load the figures' pictures, one at a time."""
        staged = (it.thing for it in tableau.puppets.values() if it.thing)
        for thing in [*run.situation.things.values(), *staged]:
            self._sprites.sprite(self._sprites.wearing(thing, body_face(run, thing.id)), tile)
            yield 1

    def _in_view(self, actor: Actor) -> bool:
        """As of the last frame. One that a scene has a hand in always counts."""
        staged = actor.puppet is not UNTOUCHED or actor.adrift or actor.seen < 1
        return staged or not actor.box or self._view.colliderect(actor.box) or actor.thing.id == PLAYER

    def draw_ground(self, surface: pygame.Surface, camera: Camera, focus: str | None, seconds: float) -> None:
        """Shadows, and the ring around the focus."""
        self._view = pygame.Rect((0, 0), camera.size).inflate(4 * camera.tile, 4 * camera.tile)
        for key, actor in self._actors.items():
            if actor.box and actor.puppet is UNTOUCHED and not self._view.colliderect(actor.box):
                actor.box.midbottom = camera.pixel(*actor.spot)
            if actor.puppet.mount or actor.puppet.alpha * actor.seen < 0.5 or not self._in_view(actor):
                continue
            width = min(actor.sprite.image.width, camera.tile * 0.72 if key == PLAYER else math.inf)
            width *= actor.puppet.scale
            x, y = camera.pixel(actor.spot[0], actor.spot[1] - 0.06)
            if actor.sunk > 0.5 or actor.posture.sunk > 0.2:
                wake = max(camera.tile, width) * (0.95 + 0.12 * math.sin(seconds * 5))
                blit_centred(surface, ring(rgb("foam"), 2 * round(wake / 2)), (x, y))
            elif not actor.flat and "afloat" not in actor.sprite.classes:
                shadow = soft_shapes.shadow(2 * round(width * 0.55 * actor.grown))
                blit_centred(surface, shadow, (x + width * 0.05, y - max(0, width - camera.tile) * 0.12))
            if key == focus:
                across = width + camera.tile * (0.55 + 0.05 * math.sin(seconds * 4))
                blit_centred(surface, ring(rgb("cream"), 2 * round(across / 2)), (x, y))

    def cutouts(self, camera: Camera, seconds: float, dt: float) -> list[Cutout]:
        cutouts, view = [], pygame.Rect((0, 0), camera.size).inflate(camera.tile, camera.tile)
        for actor in filter(self._in_view, self._actors.values()):
            seen = not actor.box or view.colliderect(actor.box) or actor.puppet is not UNTOUCHED
            image, lift = self._posed(actor, camera.tile, seconds) if seen else (actor.sprite.image, 0)
            posture, depth = actor.bearing(self._actors, camera.tile, 0 if self._still else seconds)
            lift, depth = lift + _CLIMB * actor.climbed, depth + round(actor.climbed + 0.4)
            x, y = actor.spot[0] + posture.lunge, actor.spot[1] - actor.height - lift - posture.lift
            image, actor.box = poses.turned(image, camera.pixel(x, y), posture.tilt, posture.pivot)
            if (sunk := max(posture.sunk, actor.sunk * (0.36 + 0.03 * math.sin(seconds * 5)))) > 0.01:
                image = image.subsurface(0, 0, image.width, round(image.height * (1 - sunk)))
                actor.box = image.get_rect(midbottom=camera.pixel(x, y + lift))
            if actor.flat:
                actor.box.center = camera.pixel(x, y - 0.1)
            actor.image = image
            opacity = SEE_THROUGH + 0.15 if self._hides(actor, camera.tile) else 1
            actor.alpha = eased(actor.alpha, opacity, 9, dt)
            alpha = actor.alpha * actor.puppet.alpha * actor.seen
            shown = image if alpha > 0.97 else faded(image, alpha)
            cutouts.append(
                (-math.inf if actor.flat and not actor.height else depth, shown, actor.box.topleft)
            )
        return cutouts

    def keep_visible_rects(self) -> list[tuple[float, pygame.Rect]]:
        """Each actor's depth and the middle of its picture, which scenery must not hide."""
        return [(it.spot[1], it.box.scale_by(0.3)) for it in filter(self._in_view, self._actors.values())]

    def lamps(self, tile: int) -> dict[str, Lamp]:
        """Each figure's own light, or the little that lifts it out of the dark."""
        lamps = {}
        for key, actor in self._actors.items():
            if not self._in_view(actor) and actor.thing.props.get("lit") is not True:
                continue
            x, y = actor.spot[0], actor.spot[1] - actor.height
            width, height = (side / tile * actor.puppet.scale for side in actor.sprite.image.size)
            if not actor.present or actor.puppet.alpha < 0.5:
                continue
            if key == PLAYER:
                held = held_light(self._sprites.resources, self._facing, tuple(actor.thing.props.items()))
                dx, dy = held or (0, -height / 2)
                lamps[key] = Lamp((x + dx, y + dy), _PLAYER_LIGHT_TILES, flame=held is not None)
            elif actor.thing.props.get("lit") is True:
                lamps[key] = Lamp((x, y - 0.7 * height), (6 + int(height / 2)) * min(1, actor.puppet.scale))
            else:
                reach = 0.4 + max(2, round(1.6 * max(width, height)))
                lamps[key] = Lamp((x, y - height / 2), reach, flame=False)
        return lamps

    def spot_of(self, key: str) -> Spot | None:
        """Where a figure's foot is drawn."""
        actor = self._actors.get(key)
        return (actor.spot[0], actor.spot[1] - actor.height) if actor else None

    def people(self) -> list[pygame.Rect]:
        """The boxes of all who are alive."""
        return [
            it.box for key, it in self._actors.items() if key == PLAYER or (it.present and self._is_alive(it))
        ]

    def draw_marks(self, surface: pygame.Surface, camera: Camera, seconds: float) -> None:
        """Draw what the dark must not dim: glints on what can be picked up, and signs."""
        player = self._actors[PLAYER]
        face = player.box.scale_by(0.6)
        if player.puppet.sign and player.puppet.alpha > 0.5:
            sign = sign_image(self._sprites.resources, player.puppet.sign, round(0.44 * camera.tile))
            blit_centred(surface, sign, player.box.topright)
        for actor in filter(self._in_view, self._things()):
            if self._sprites.pack.items[actor.thing.item].carryable and not actor.puppet.mount:
                twinkle = max(0.0, math.sin(seconds * 2.1 + actor.phase)) ** 4
                star = soft_shapes.star(rgb("cream"), round(camera.tile * (0.14 + 0.26 * twinkle)))
                blit_centred(surface, star, actor.box.scale_by(0.75).topright)
            if not face.colliderect(actor.box.move(0, -camera.tile // 2)):
                actor.body.draw_sign(surface, self._sprites.resources, actor.box, camera.tile)

    def draw_tags(self, surface: pygame.Surface, camera: Camera, zoom: int) -> None:
        """Draw stand-ins' tags, on a surface that is so many times as large as the camera's."""
        taken = [enlarged(self._actors[PLAYER].box.scale_by(0.6), zoom)]
        for actor in filter(self._in_view, self._things()):
            if tag := actor.sprite.tag and self._sprites.sprite(actor.thing, camera.tile * zoom).tag:
                x, y = camera.pixel(actor.spot[0], actor.spot[1] + 0.06)
                box = tag.get_rect(midtop=(x * zoom, y * zoom))
                if box.collidelist(taken) >= 0:
                    box.bottom = actor.box.top * zoom
                taken.append(box)
                surface.blit(faded(tag, 0.45 if box.colliderect(taken[0]) else 1), box)

    def thing_at(self, pixel: tuple[float, float]) -> str | None:
        """The thing seen at a pixel, or that the dressing there belongs to, else one that is close."""
        things = {actor.thing.id: actor for actor in self._things()}
        seen = [
            actor
            for key, actor in self._actors.items()
            if key in things or key == PLAYER or (key in self._pictured and actor.puppet.part_of in things)
            if actor.puppet.alpha > 0.5 and actor.covers(pixel)
        ]
        if front := max(seen, key=lambda it: (it.alpha > 0.9, not it.flat, it.spot[1]), default=None):
            key = front.thing.id
            return None if key == PLAYER else key if key in things else front.puppet.part_of
        near = [actor for actor in things.values() if actor.gap_to(pixel) <= _NEAR_MISS * self._tile]
        return min(near, key=lambda actor: math.dist(actor.box.center, pixel)).thing.id if near else None

    def box_of(self, key: str) -> pygame.Rect | None:
        actor = self._actors.get(key)
        return actor.box if actor and actor.present else None

    def _things(self) -> list[Actor]:
        return [
            actor
            for key, actor in self._actors.items()
            if key != PLAYER and actor.present and key not in self._beyond
            if key not in self._pictured and actor.puppet.alpha > 0.5
        ]

    def _is_alive(self, actor: Actor) -> bool:
        item, classes = self._sprites.pack.items.get(actor.thing.item), actor.sprite.classes
        lively = "alive" in classes or actor.thing.follows or bool(item and (item.talk or item.personality))
        return lively and LIFELESS not in classes

    def _move(self, actor: Actor, spot: Spot, dt: float) -> None:
        step, dx = math.dist(actor.spot, spot), spot[0] - actor.spot[0]
        actor.walked += step
        actor.pace = eased(actor.pace, step > 0 and not actor.puppet.mount, 22, dt)
        actor.spot = spot
        player = self._actors[PLAYER].spot
        if (mount := actor.puppet.mount) and mount.held and mount.base in self._actors:
            actor.leftward = self._actors[mount.base].leftward
        elif actor.puppet.facing in ("left", "right"):
            actor.leftward = actor.puppet.facing == "left"
        elif abs(dx) > 0.01:
            actor.leftward = dx < 0
        elif not step and abs(player[0] - spot[0]) > 0.4 and math.dist(player, spot) < _NOTICE_TILES:
            actor.leftward = player[0] < spot[0]

    def _posed(self, actor: Actor, tile: int, seconds: float) -> tuple[pygame.Surface, float]:
        """Its picture now, and how far off the ground that is."""
        sprite, strides = actor.sprite, actor.walked / _STRIDE_TILES
        image, lift, stretch = sprite.image, 0.0, 0.0
        breath = math.sin(seconds * 2.3 + actor.phase)
        stride = int(strides * STRIDE_FRAMES) % STRIDE_FRAMES if actor.pace > 0.3 else None
        if stride is not None and "puppet" not in sprite.classes:
            image = (sprite := self._sprites.walking(actor.thing, tile, stride, actor.face)).image
        if "puppet" in sprite.classes:
            image = self._sprites.hero(self._facing, tile, stride, actor.thing.props)
            stretch = 0.016 * breath * (stride is None)
        elif "afloat" in sprite.classes:
            image, lift = sprite.mirrored if actor.puppet.facing == "left" else image, 0.035 * breath
        elif actor.thing.id == PLAYER or self._is_alive(actor):
            turns = actor.thing.id == PLAYER or actor.thing.follows or "alive" in sprite.classes
            turns = turns or actor.walked > 0 or actor.puppet.facing is not None
            image = sprite.mirrored if actor.leftward and turns else image
            bent, lift, stretch = actor.body.figure(image, actor.leftward, actor.pace)
            image = image if CRISP in sprite.classes else bent
            lift *= turns  # whoever is drawn with their bench does not hop
        elif actor.leftward and actor.puppet.mount:
            image = sprite.mirrored
        scale = _overshooting(max(0.0, actor.grown)) * actor.puppet.scale
        if actor.present and actor.puppet.mount and self._sprites.pack.items[actor.thing.item].carryable:
            scale *= _IN_HAND
        stretch *= CRISP not in sprite.classes
        size = round(image.width * scale), round(image.height * scale * (1 + stretch + actor.posture.stretch))
        return image if size == image.size else _stretched(image, size), lift

    def _hides(self, actor: Actor, tile: int) -> bool:
        tall, broad = actor.box.height >= tile * 1.6, actor.box.width >= tile * _BROADEST
        if actor.flat or not (tall or broad) or actor.thing.id in (PLAYER, *self._pictured):
            return False
        upright = "alive" in actor.sprite.classes or actor.box.height < tile * _TALLEST
        if self._is_alive(actor) and upright and not broad:
            return False  # a building or a whale may be seen through, but a person would look like a ghost
        body = actor.box.scale_by(0.8)
        return any(
            other.spot[1] <= actor.spot[1]
            and other.thing.id not in self._pictured
            and not other.puppet.mount
            and other.puppet.alpha > 0
            and other.box.height < actor.box.height
            and body.collidepoint(other.box.center)
            for other in self._actors.values()
        )


@lru_cache(maxsize=256)
def _stretched(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(image, size)


def _overshooting(share: float) -> float:
    """From 0 to 1 by way of 1.1."""
    return max(0.0, 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2)
