"""One frame of the world, layer by layer."""

import gc
import math
import time
from collections.abc import Iterable
from operator import itemgetter

import pygame

from game.pack.cues import BARRIER
from game.pack.terms import PLAYER
from game.puzzle.jobs import Job, Work
from game.sim import events as ev
from game.sim.endless.quest import Quest
from game.sim.state import RunState
from game.view.pictures import COLOURS, FINEST_PIXEL_ART
from game.view.resolution import Resolution, enlarged
from game.view.soft_shapes import blit_centred, rgb, ring, star
from game.view.sprites import Sprites
from game.view.stage import particles, weather
from game.view.stage.actors import ActorLayer
from game.view.stage.ambience import Ambience, daylight, effects
from game.view.stage.area_layers import layers_of
from game.view.stage.beams import draw_beam
from game.view.stage.camera import Camera, Spot, eased, feet, follow_params
from game.view.stage.cue_lights import anchored, cue_lights
from game.view.stage.endless_map import EndlessLayers, in_world
from game.view.stage.layers import Layers
from game.view.stage.light import Sky, shine
from game.view.stage.tiled_painter import painter_of
from game.view.staging.tableau import Puppet, Tableau
from game.view.timestep import advance_for
from game.view.ui.shapes import veil
from game.world.grid import TILE, Cell, Position, cell_of

_FADE_SECONDS = 0.7
_GLANCE = 2.4
_PAN = 2.6
_PAINTING_SECONDS = 0.010
_DIMMING = 14  # of 255, in each frame of that


class Stage:
    """Draws a run and never changes it. Pixels and positions convert as they did in the last frame drawn."""

    def __init__(self, sprites: Sprites) -> None:
        self.reduced_motion = False
        """Stills the wind, the waves, the weather and the camera's sway."""
        self.fixed_camera = False
        """It follows the player in the same way whatever the affect."""
        self.moodless = False
        """The light, the air and the camera do not follow the affect."""
        self.live = False
        """Frames are being watched as they are drawn, so a new map is painted behind a fade, over several."""
        self.hidden_rows = 0
        """So many of the window's rows, at the top and at the bottom, will be covered."""
        self.resolution = Resolution()
        self.tableau = Tableau()
        self.unmarked = False
        """Nothing draws the eye to the exits or to the thing in front of the player."""
        self.sprites = sprites
        self._looked_at: Spot = 0, 0
        self._veil = self._panned = 0.0
        self._camera = Camera()
        self._actors = ActorLayer(sprites)
        self._bursts = particles.Bursts()
        self._layers: Layers | None = None
        self._ambience = Ambience(0, 0)
        self._air = weather.Air()
        self._mist = self._gloom = self._day = self._dawn = 0.0
        self._origin: Spot = 0, 0
        """Where the corner of the run's map is drawn. It moves only in the endless world."""
        self._seconds = 0.0
        self._wind = 0.0
        """A clock that runs faster with arousal."""
        self._parting: pygame.Surface | None = None
        """The last frame at an open exit, from which the next area fades in."""
        self._fade = 0.0
        self._watched: str | None = None
        self._zoom = 1
        self._painting: Job[None] | None = None
        self._dims = True

    @property
    def ready(self) -> bool:
        """False while a new map is being painted."""
        return self._painting is None

    def draw(self, surface: pygame.Surface, run: RunState, dt: float) -> None:
        """Fill the surface. `dt` is the seconds since the last frame; with 0, nothing moves."""
        if run.pack is not self.sprites.pack:
            self.sprites.use(run.pack)
        began = time.perf_counter()
        with self.resolution.reduced(surface) as world:
            self._zoom = self.resolution.zoom
            self._camera.fit(world.size, self._pixel_art(run))
            before, layers = self._layers, self._layers_for(run)
            if self.live and layers is not before:
                self._painting = Job(self._paint(layers, run))
                self._dims = not (before and before.area == layers.area)
                if not self._dims:  # the same place is painted anew, and its picture stays meanwhile
                    self._parting = pygame.transform.scale(surface, world.size)
            if self._painting and not advance_for(self._painting, _PAINTING_SECONDS):
                self._draw_parting(world)
                return
            self._painting = None
            clip = world.get_clip()
            world.set_clip(clip.clip(world.get_rect().inflate(0, -2 * (self.hidden_rows // self._zoom))))
            self._draw_world(world, layers, run, dt)
            world.set_clip(clip)
        if not self._fade:
            self.resolution.took(time.perf_counter() - began)
        if max(self._fade, self._veil) < 0.5:
            self._actors.draw_tags(surface, self._camera, self._zoom)

    def _draw_world(self, surface: pygame.Surface, layers: Layers, run: RunState, dt: float) -> None:
        self._advance(layers, run, dt)
        self._draw_ground(surface, layers, run)
        self._draw_standing(surface, layers, dt)
        self._draw_air(surface, layers, run, dt)
        self._draw_fade(surface, layers, run, dt)

    def _paint(self, layers: Layers, run: RunState) -> Work[None]:
        """Do all that would make the first frame of a map slow."""
        gc.collect()  # the last map's pictures
        yield 1
        yield from self._actors.preparing(run, self.tableau, self._camera.tile)
        self._advance(layers, run, 0)
        yield 1
        yield from layers.preparing(self._camera)
        unseen = pygame.Surface(self._camera.size)
        self._draw_ground(unseen, layers, run)
        yield 1
        self._draw_standing(unseen, layers, 0)
        yield 1
        self._draw_air(unseen, layers, run, 0)
        yield 1

    def _draw_parting(self, surface: pygame.Surface) -> None:
        """The last picture of the area before sinks into the dark. With none, there is only the dark."""
        if self._parting is None or self._parting.size != surface.size:
            self._parting = pygame.Surface(surface.size)
            self._parting.fill(COLOURS["night"])
        if self._dims:
            self._parting.blit(veil(surface.size, (*COLOURS["night"][:3], _DIMMING)))
        self._parting.set_alpha(None)
        surface.blit(self._parting, (0, 0))
        self._fade = 1

    def react(self, run: RunState, events: Iterable[ev.Event]) -> None:
        def burst_at(position: Position, burst: particles.Burst) -> None:
            self._bursts.add(in_world(run, feet(position)), burst)

        for event in events:
            match event:
                case ev.Acted() | ev.Happened():
                    change = event.after.minus(event.before).valence
                    burst = particles.GLAD if change > 0 else particles.SAD if change < 0 else particles.PLAIN
                    if not self.unmarked:
                        burst_at(event.position, burst)
                    self._watched = (
                        next(iter(event.step.outputs), None) if isinstance(event, ev.Acted) else None
                    )
                case ev.Mended():
                    for key in event.things:
                        burst_at(run.positions.get(key, run.position), particles.PLAIN)
                case ev.PickedUp():
                    burst_at(event.position, particles.PLAIN)
                case ev.Dropped():
                    burst_at(event.position, particles.DUST)
                case ev.Looked(thing) | ev.Talked(thing) | ev.Tried(thing):
                    burst_at(run.positions.get(thing, run.position), particles.SLIGHT)
                case ev.ExitOpened() if not self.unmarked:
                    for position in [way_out for way_out, _ in run.exits] or [run.position]:
                        burst_at(position, particles.GLAD)
                case ev.WentBack():
                    burst_at(run.position, particles.DUST)
                case ev.AreaEntered():
                    self._bursts.clear()

    def to_world(self, pixel: tuple[float, float]) -> Position:
        x, y = self._camera.spot(self._reduced(pixel))
        return round((x - self._origin[0]) * TILE), round((y - self._origin[1]) * TILE)

    def _reduced(self, pixel: tuple[float, float]) -> tuple[float, float]:
        return pixel[0] / self._zoom, pixel[1] / self._zoom

    def to_screen(self, position: Position) -> tuple[int, int]:
        x, y = self._pixel(position)
        return x * self._zoom, y * self._zoom

    def _pixel(self, position: Position) -> tuple[int, int]:
        return self._camera.pixel(position[0] / TILE + self._origin[0], position[1] / TILE + self._origin[1])

    def thing_at(self, pixel: tuple[float, float]) -> str | None:
        return self._actors.thing_at(self._reduced(pixel))

    def box_of(self, thing: str) -> pygame.Rect | None:
        box = self._actors.box_of(thing)
        return box and enlarged(box, self._zoom)

    @property
    def size(self) -> tuple[int, int]:
        return self._camera.size[0] * self._zoom, self._camera.size[1] * self._zoom

    def people(self) -> list[pygame.Rect]:
        return [enlarged(box, self._zoom) for box in self._actors.people()]

    def weather(self, run: RunState) -> str:
        """The story's, as far as it can be seen."""
        return self.tableau.weather or run.weather if self._has_air(run) else "clear"

    def _has_air(self, run: RunState) -> bool:
        return self.sprites.resources.theme.weather and not _is_indoors(run)

    def _pixel_art(self, run: RunState) -> int:
        """The pixels to a tile of the map's art, or else of the pack's bitmaps, if they are few."""
        painter = painter_of(self.sprites.resources, run.area.tiled)
        side = painter.map.cell if painter else self.sprites.resources.theme.tile_pixels
        return side if side <= FINEST_PIXEL_ART else 0

    def _layers_for(self, run: RunState) -> Layers:
        resources = self.sprites.resources
        if self._layers and self._layers.resources is not resources:
            self._layers = None
        if self._layers is None:
            self._ambience = Ambience(*self._felt(run))
            self._day, self._dawn = daylight(run, resources.theme)
        if run.quest:
            return self._endless_layers(run, run.quest)
        if self._layers and self._layers.suits(run.pack, run.area, run.grid, self._camera.tile):
            return self._layers
        if self._layers and self._layers.area != run.area.id:
            self._actors = ActorLayer(self.sprites)
            self._camera.cut()
            self._fade = 1
            self._day, self._dawn = (
                daylight(run, resources.theme) if run.area.sky else (self._day, self._dawn)
            )
        self._gloom = run.grid.gloom
        self._layers = layers_of(
            resources, run.pack, run.area, run.grid, self._camera.tile, _open_cells(run), run.opened
        )
        return self._layers

    def _felt(self, run: RunState) -> tuple[float, float]:
        return (0, 0) if self.moodless else run.affect.floats()

    def _endless_layers(self, run: RunState, quest: Quest) -> EndlessLayers:
        if not isinstance(self._layers, EndlessLayers) or not self._layers.goes_on(
            run.pack, self._camera.tile
        ):
            self._layers = EndlessLayers(self.sprites.resources, run.pack, quest.atlas, self._camera.tile)
        self._layers.follow(quest, run.position)
        self._origin = in_world(run, (0, 0))
        return self._layers

    def _advance(self, layers: Layers, run: RunState, dt: float) -> None:
        self._ambience = Ambience(*_all_eased(self._ambience, self._felt(run), 1.2, dt))
        self._air = weather.Air(*_all_eased(self._air, weather.AIRS[self.weather(run)], 0.8, dt))
        arousal = self._ambience.arousal
        self._gloom = eased(self._gloom, run.grid.gloom, 0.8, dt)
        day, dawn = daylight(run, self.sprites.resources.theme)
        self._day, self._dawn = eased(self._day, day, 0.4, dt), eased(self._dawn, dawn, 0.4, dt)
        self._seconds += dt
        if not self.reduced_motion:
            self._wind += dt * (1.1 + 0.7 * arousal + 0.8 * self._air.wind)
        self._actors.update(run, self.tableau, self._camera.tile, dt, self.reduced_motion)
        self._aim_camera(layers, run, dt)
        x, y = in_world(run, feet(run.position))
        staged = any(cue.subject == BARRIER for cue in run.area.outro_cues)
        barrier = self.tableau.puppets.get(BARRIER) or (Puppet() if staged else None)
        nearest = min(layers.gates, key=lambda gate: math.dist(gate.spot, (x, y)), default=None)
        for gate in layers.gates:
            puppet = barrier if gate is nearest else barrier and Puppet()
            gate.update(gate.cell in _open_cells(run), (x, y), dt, puppet, not self.unmarked)
        while self.tableau.bursts:
            name, spot = self.tableau.bursts.pop()
            self._bursts.add(in_world(run, spot), particles.BY_NAME[name])
        layers.barriers.update(
            layers.opened if isinstance(layers, EndlessLayers) else run.opened, self._camera, dt
        )
        self._mist = eased(self._mist, layers.mist_at((x, y)), 0.8, dt)

    def _aim_camera(self, layers: Layers, run: RunState, dt: float) -> None:
        felt = Ambience(0, 0) if self.fixed_camera or self.reduced_motion else self._ambience
        rate, (right, down) = follow_params(felt.valence, felt.arousal, self._wind)
        aimed = anchored(run, self._actors, self.tableau.camera)
        self._looked_at = x, y = aimed or self._actors.spot_of(PLAYER) or (0, 0)
        east, south = (0, 0) if self.tableau.base else self._glance(run)
        jolt = 0.22 * self.tableau.shake * (not self.reduced_motion)
        sway = right + jolt * math.sin(self._seconds * 47), down + jolt * math.sin(self._seconds * 61)
        staged = aimed or (self.tableau.puppets.get(PLAYER) or Puppet()).spot
        if aimed and self.reduced_motion:
            self._camera.cut()
        spot, bounds = (x + east, y + south - 0.2), None if staged else layers.bounds
        if layers.bounds and (run.area.indoors or run.area.tiled):
            spot = self._camera.framing(spot, layers.bounds)
        self._camera.follow(
            spot, bounds, _PAN if aimed else rate, sway, dt, glide=bool(staged or self._panned)
        )
        self._panned = 1.0 if staged and not self.reduced_motion else max(0.0, self._panned - dt)

    def _glance(self, run: RunState) -> Spot:
        """How far the view leans toward what the player has just changed, until they walk on."""
        self._watched = None if run.moving else self._watched
        box = self._actors.box_of(self._watched) if self._watched else None
        if box is None or self.fixed_camera or self.reduced_motion:
            return 0, 0
        away = pygame.Vector2(self._camera.spot(box.center)) - in_world(run, feet(run.position))
        lean = min(_GLANCE, away.length() - _GLANCE)
        x, y = away.normalize() * lean if lean > 0 else (0.0, 0.0)
        return x, y

    def _draw_ground(self, surface: pygame.Surface, layers: Layers, run: RunState) -> None:
        camera = self._camera
        layers.draw_ground(surface, camera, self._wind, self._seconds * (not self.reduced_motion))
        layers.barriers.draw_ground(surface, camera, self._wind)
        for gate in layers.gates:
            gate.draw_ground(surface, camera, self._seconds)
        self._actors.draw_ground(surface, camera, None if self.unmarked else run.focus, self._seconds)
        if run.destination:
            pixel = self._pixel(run.destination)
            width = 2 * round(camera.tile * (0.3 + 0.04 * math.sin(self._seconds * 7)))
            blit_centred(surface, ring(rgb("gold"), width), pixel)
            blit_centred(surface, star(rgb("cream"), camera.tile // 4), pixel)

    def _draw_standing(self, surface: pygame.Surface, layers: Layers, dt: float) -> None:
        camera = self._camera
        cutouts = self._actors.cutouts(camera, self._seconds, dt)
        cutouts += layers.barriers.cutouts(camera, self._wind)
        behind = self._actors.keep_visible_rects()
        for gate in layers.gates:
            cutouts += gate.cutouts(camera)
            heart = pygame.Rect(camera.pixel(*gate.spot), (0, 0)).inflate(camera.tile // 2, camera.tile // 2)
            behind.append((gate.spot[1], heart))
        gust = 0.7 + 0.3 * self._ambience.arousal
        cutouts += layers.cutouts(camera, self._wind * 1.4, gust, behind, dt)
        cutouts.sort(key=itemgetter(0))
        surface.fblits([(image, corner) for _, image, corner in cutouts])
        layers.draw_above(surface, camera, self._seconds * (not self.reduced_motion))

    def _draw_air(self, surface: pygame.Surface, layers: Layers, run: RunState, dt: float) -> None:
        camera, shares, flash = self._camera, self._ambience.shares(), 0.0
        theme, indoors = self.sprites.resources.theme, _is_indoors(run)
        felt = effects(shares, theme)
        if airy := self._has_air(run) and not self.reduced_motion:
            weather.draw_leaves(surface, camera, felt, self._air, self._wind)
            flash = weather.lightning(felt, self._air, self._seconds)
        flicker = (math.sin(self._wind * 7) + math.sin(self._wind * 11.3)) / 2
        at_exit = [lamp for gate in layers.gates for lamp in gate.lamps()]
        lamps, beams = cue_lights(run, self._actors, self.tableau, camera.tile)
        lamps += at_exit + layers.barriers.lamps() + layers.lamps()
        weather.draw_fog(surface, camera, self._looked_at, self._air.fog * (not indoors))
        tints = tuple(look.light for _, look in theme.feelings)
        sky = Sky(
            self._ambience, self._day, self._dawn * (not indoors), self._gloom / 100, flash, indoors, tints
        )
        shine(surface, camera, sky, lamps, flicker)
        layers.barriers.draw_dark(surface, camera, self._wind)
        for beam in beams:
            draw_beam(surface, camera, beam, 0 if self.reduced_motion else self._seconds)
        if airy:
            felt = {**felt, "petals": felt["petals"] * (1 - self._panned)}  # they are about the player
            weather.draw_air(surface, camera, felt, self._air, self._mist, self._day, self._wind)
        self._actors.draw_marks(surface, camera, self._seconds)
        self._bursts.draw(surface, camera, dt)
        self._veil = self.tableau.veil or max(0.0, self._veil - dt / _FADE_SECONDS)
        if self._veil > 0:
            surface.blit(veil(surface.size, (*self.tableau.veil_colour, round(255 * self._veil))))

    def _draw_fade(self, surface: pygame.Surface, layers: Layers, run: RunState, dt: float) -> None:
        self._fade = max(0.0, self._fade - dt / _FADE_SECONDS)
        if self._fade:
            if self._parting is None or self._parting.size != surface.size:
                self._parting = pygame.Surface(surface.size)
                self._parting.fill(COLOURS["night"])
            self._parting.set_alpha(round(255 * self._fade**2 * (3 - 2 * self._fade)))
            surface.blit(self._parting, (0, 0))
        else:
            leaving = run.exit_open and any(
                math.dist(feet(run.position), it.spot) < 1.2 for it in layers.gates
            )
            self._parting = surface.copy() if leaving else None


def _is_indoors(run: RunState) -> bool:
    """The endless world is all open land."""
    return run.area.indoors and not run.atlas


def _open_cells(run: RunState) -> list[Cell]:
    return [cell_of(position) for position, _ in run.exits]


def _all_eased(values: Iterable[float], goals: Iterable[float], rate: float, dt: float) -> list[float]:
    return [eased(value, goal, rate, dt) for value, goal in zip(values, goals, strict=True)]
