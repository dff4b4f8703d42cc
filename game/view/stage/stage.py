"""One frame of the world, layer by layer."""

from __future__ import annotations

import math
from collections.abc import Iterable
from operator import itemgetter
from typing import TYPE_CHECKING

import pygame

from game.sim import events as ev
from game.view import soft
from game.view.pictures import COLOURS
from game.view.sprites import Sprites
from game.view.stage import bursts, weather
from game.view.stage.camera import Camera, Spot, eased, feet, temper
from game.view.stage.cast import Cast
from game.view.stage.country import Country, in_world
from game.view.stage.light import Sky, shine
from game.view.stage.mood import Mood, dawn_of
from game.view.stage.setting import Setting
from game.world.grid import TILE, Position, centre

if TYPE_CHECKING:
    from game.sim.endless.atlas import Atlas
    from game.sim.state import RunState

_FADE_SECONDS = 0.7
_GLANCE = 2.4


class Stage:
    """Draws a run and never changes it. Pixels and positions convert as they did in the last frame drawn."""

    def __init__(self, sprites: Sprites) -> None:
        self.reduced_motion = False
        """Stills the wind, the waves, the weather and the camera's sway."""
        self.fixed_camera = False
        """It follows the player in the same way whatever the affect."""
        self.moodless = False
        """The light, the air and the camera do not follow the affect."""
        self._sprites = sprites
        self._camera = Camera()
        self._cast = Cast(sprites)
        self._bursts = bursts.Bursts()
        self._set: Setting | None = None
        self._mood = Mood(0, 0)
        self._air = weather.Air()
        self._mist = self._gloom = self._dawn = 0.0
        self._origin: Spot = 0, 0
        """Where the corner of the run's map is drawn. It moves only in the endless world."""
        self._seconds = 0.0
        self._wind = 0.0
        """A clock that runs faster with arousal."""
        self._parting: pygame.Surface | None = None
        """The last frame at an open exit, from which the next area fades in."""
        self._fade = 0.0
        self._watched: str | None = None

    def draw(self, surface: pygame.Surface, run: RunState, dt: float) -> None:
        """Fill the surface. `dt` is the seconds since the last frame; with 0, nothing moves."""
        self._camera.fit(surface.size)
        scene = self._set_for(run)
        self._advance(scene, run, dt)
        self._draw_ground(surface, scene, run)
        self._draw_standing(surface, scene, dt)
        self._draw_air(surface, scene, dt)
        self._draw_fade(surface, scene, run, dt)

    def react(self, run: RunState, events: Iterable[ev.Event]) -> None:
        def burst_at(position: Position, burst: bursts.Burst) -> None:
            self._bursts.add(in_world(run, feet(position)), burst)

        for event in events:
            match event:
                case ev.Acted() | ev.Happened():
                    change = event.after.minus(event.before).valence
                    burst = bursts.GLAD if change > 0 else bursts.SAD if change < 0 else bursts.PLAIN
                    burst_at(event.position, burst)
                    self._watched = (
                        next(iter(event.step.outputs), None) if isinstance(event, ev.Acted) else None
                    )
                case ev.Mended():
                    for key in event.things:
                        burst_at(run.positions.get(key, run.position), bursts.PLAIN)
                case ev.PickedUp():
                    burst_at(event.position, bursts.PLAIN)
                case ev.Dropped():
                    burst_at(event.position, bursts.DUST)
                case ev.Looked() | ev.Talked():
                    burst_at(run.positions.get(event.thing, run.position), bursts.SLIGHT)
                case ev.ExitOpened():
                    burst_at(run.position if run.atlas else centre(run.grid.exit), bursts.GLAD)
                case ev.WentBack():
                    burst_at(run.position, bursts.DUST)
                case ev.AreaEntered():
                    self._bursts.clear()

    def to_world(self, pixel: tuple[float, float]) -> Position:
        x, y = self._camera.spot(pixel)
        return round((x - self._origin[0]) * TILE), round((y - self._origin[1]) * TILE)

    def to_screen(self, position: Position) -> tuple[int, int]:
        return self._camera.pixel(position[0] / TILE + self._origin[0], position[1] / TILE + self._origin[1])

    def thing_at(self, pixel: tuple[float, float]) -> str | None:
        return self._cast.thing_at(pixel)

    def box_of(self, thing: str) -> pygame.Rect | None:
        return self._cast.box_of(thing)

    def _set_for(self, run: RunState) -> Setting:
        if run.pack is not self._sprites.pack:
            self._sprites.pack = run.pack
            self._sprites.clear()
        if self._set is None:
            self._mood, self._dawn = Mood(*self._felt(run)), dawn_of(run)
        if run.atlas:
            return self._country(run, run.atlas)
        if self._set and self._set.suits(run.pack, run.area, run.grid, self._camera.tile):
            return self._set
        if self._set and self._set.land.name != run.area.id:
            self._cast = Cast(self._sprites)
            self._camera.cut()
            self._fade = 1
        self._set = Setting(run.pack, run.area, run.grid, self._camera.tile, run.exit_open, run.opened)
        return self._set

    def _felt(self, run: RunState) -> tuple[float, float]:
        return (0, 0) if self.moodless else run.affect.floats()

    def _country(self, run: RunState, atlas: Atlas) -> Country:
        if not isinstance(self._set, Country) or not self._set.goes_on(run.pack, self._camera.tile):
            self._set = Country(run.pack, atlas, self._camera.tile)
        self._set.follow(atlas, run.position)
        self._origin = in_world(run, (0, 0))
        return self._set

    def _advance(self, scene: Setting, run: RunState, dt: float) -> None:
        self._mood = Mood(
            *(eased(now, goal, 1.2, dt) for now, goal in zip(self._mood, self._felt(run), strict=True))
        )
        self._air = weather.Air(
            *(
                eased(now, goal, 0.8, dt)
                for now, goal in zip(self._air, weather.AIRS[run.weather], strict=True)
            )
        )
        arousal = self._mood.arousal
        self._gloom = eased(self._gloom, run.grid.gloom, 0.8, dt) if run.atlas else run.grid.gloom
        self._dawn = eased(self._dawn, dawn_of(run), 0.4, dt)
        self._seconds += dt
        if not self.reduced_motion:
            self._wind += dt * (1.1 + 0.7 * arousal + 0.8 * self._air.wind)
        felt = Mood(0, 0) if self.fixed_camera or self.reduced_motion else self._mood
        x, y = in_world(run, feet(run.position))
        edges = None if run.atlas else run.grid
        east, south = self._glance(run)
        self._camera.follow(
            (x + east, y + south - 0.2), edges, *temper(felt.valence, felt.arousal, self._wind), dt
        )
        self._cast.update(run, self._camera.tile, dt, self.reduced_motion)
        if scene.gate:
            scene.gate.update(run.exit_open, (x, y), dt)
        scene.barriers.update(run.opened, self._camera, dt)
        self._mist = eased(self._mist, scene.land.theme_at(int(x), int(y)).mist, 0.8, dt)

    def _glance(self, run: RunState) -> Spot:
        """How far the view leans toward what the player has just changed, until they walk on."""
        self._watched = None if run.moving else self._watched
        box = self._cast.box_of(self._watched) if self._watched else None
        if box is None or self.fixed_camera or self.reduced_motion:
            return 0, 0
        away = pygame.Vector2(self._camera.spot(box.center)) - in_world(run, feet(run.position))
        lean = min(_GLANCE, away.length() - _GLANCE)
        x, y = away.normalize() * lean if lean > 0 else (0.0, 0.0)
        return x, y

    def _draw_ground(self, surface: pygame.Surface, scene: Setting, run: RunState) -> None:
        camera = self._camera
        scene.ground.draw(surface, camera, self._wind)
        weather.draw_ripples(surface, camera, scene.land, self._wind)
        scene.barriers.draw_ground(surface, camera, self._wind)
        if scene.gate:
            scene.gate.draw_ground(surface, camera, self._seconds)
        self._cast.draw_ground(surface, camera, run.focus, self._seconds)
        if run.destination:
            pixel = self.to_screen(run.destination)
            width = 2 * round(camera.tile * (0.3 + 0.04 * math.sin(self._seconds * 7)))
            soft.blit_centred(surface, soft.ring(soft.rgb("gold"), width), pixel)
            soft.blit_centred(surface, soft.star(soft.rgb("cream"), camera.tile // 4), pixel)

    def _draw_standing(self, surface: pygame.Surface, scene: Setting, dt: float) -> None:
        camera = self._camera
        cutouts = self._cast.cutouts(camera, self._seconds, dt) + scene.barriers.cutouts(camera, self._wind)
        behind = self._cast.hearts()
        if gate := scene.gate:
            cutouts += gate.cutouts(camera)
            heart = pygame.Rect(camera.pixel(*gate.spot), (0, 0)).inflate(camera.tile // 2, camera.tile // 2)
            behind.append((gate.spot[1], heart))
        cutouts += scene.scenery.cutouts(camera, self._wind * 1.4, 0.7 + 0.3 * self._mood.arousal, behind, dt)
        cutouts.sort(key=itemgetter(0))
        surface.fblits([(image, corner) for _, image, corner in cutouts])

    def _draw_air(self, surface: pygame.Surface, scene: Setting, dt: float) -> None:
        camera, shares, flash = self._camera, self._mood.shares(), 0.0
        if not self.reduced_motion:
            weather.draw_leaves(surface, camera, shares, self._air, self._wind)
            flash = weather.lightning(shares, self._air, self._seconds)
        flicker = (math.sin(self._wind * 7) + math.sin(self._wind * 11.3)) / 2
        lamps = (
            self._cast.lamps(camera.tile)
            + (scene.gate.lamps() if scene.gate else [])
            + scene.barriers.lamps()
        )
        shine(surface, camera, Sky(self._mood, self._dawn, self._gloom / 100, flash), lamps, flicker)
        scene.barriers.draw_dark(surface, camera, self._wind)
        if not self.reduced_motion:
            weather.draw_air(surface, camera, shares, self._air, self._mist, self._wind)
        self._cast.draw_marks(surface, camera, self._seconds)
        self._bursts.draw(surface, camera, dt)

    def _draw_fade(self, surface: pygame.Surface, scene: Setting, run: RunState, dt: float) -> None:
        self._fade = max(0.0, self._fade - dt / _FADE_SECONDS)
        if self._fade:
            if self._parting is None or self._parting.size != surface.size:
                self._parting = pygame.Surface(surface.size)
                self._parting.fill(COLOURS["night"])
            self._parting.set_alpha(round(255 * self._fade**2 * (3 - 2 * self._fade)))
            surface.blit(self._parting, (0, 0))
        else:
            leaving = scene.gate and run.exit_open and math.dist(feet(run.position), scene.gate.spot) < 1.2
            self._parting = surface.copy() if leaving else None
