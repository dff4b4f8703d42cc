"""A run as it is seen and heard, in play and in a replay: the world, the feeling, the goal and the texts."""

import math
from collections.abc import Mapping, Sequence

from pygame import FRect

from game.affect.plane import NEUTRAL
from game.pack.terms import PLAYER
from game.pack.tiles import Tile
from game.view.faces.inspector import Inspector
from game.view.faces.speech_bubbles import draw_lines
from game.view.hud import cards
from game.view.hud.affect_panel import AffectPanel
from game.view.hud.markers import Markers
from game.view.hud.overlay import Overlay
from game.view.palette import NIGHT, themed
from game.view.staging.gestures import Hands
from game.view.storyteller import Storyteller
from game.view.ui import widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, Click, Spot, placed
from game.view.ui.controls import Action
from game.view.ui.widgets import MARGIN, Tip
from game.world.grid import TILE, Position, cell_of

_BARS_SECONDS, _BAR = 0.35, 46
_IDLE = Hands()
_STEP = 0.85 * TILE
_FLOORS = {Tile.GRASS: Tile.PAVING, Tile.FLOWERS: Tile.SAND, Tile.PATH: Tile.SAND}
"""How these sound indoors, where they are bare floor and rugs."""


class RunView(Storyteller):
    """Draws a run, with whatever is being told of it."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.overlay = Overlay()
        self._mood = AffectPanel(self.run.affect)
        self._goal = CachedPanel()
        self._bad_art: list[str] = []
        self._inspector, self.markers = Inspector(self.sprites), Markers(self.stage)
        self._footprint = self.run.position
        self._undrawn = self._bars = 0.0

    def update(self, dt: float, *, telling: bool, hands: Hands = _IDLE) -> None:
        self._undrawn += dt
        self._mood.update(dt, self.shown.affect)
        self._inspector.update(dt)
        self._tell_on(dt * self.stage.ready, hands, telling=telling)
        self._bars = max(0.0, min(1.0, self._bars + dt / _BARS_SECONDS * (1 if self.manager.scene else -1)))
        self.app.sounds.feel(NEUTRAL if self.blind else self.shown.affect, self.shown.area.id)
        self._tread()

    def linger(self, dt: float) -> None:
        """Only the picture moves."""
        self._undrawn += dt

    def _tread(self) -> None:
        run = self.shown
        if (walked := math.dist(run.position, self._footprint)) >= _STEP:
            self._footprint = run.position
            if walked < 2 * _STEP:  # else the run has jumped
                ground = run.grid.tile(*cell_of(run.position))
                self.app.sounds.step(_FLOORS.get(ground, ground) if run.area.indoors else ground)

    def spot(self, canvas: Canvas, position: Position, above: float = 0) -> Spot:
        """Where a position of the world is drawn, or the point some tiles above it."""
        return canvas.from_pixel(self.stage.to_screen((position[0], position[1] - round(above * TILE))))

    def figure(self, canvas: Canvas, thing: str) -> FRect:
        """About the room that a thing takes up. Only its picture's width counts, as the height bobs."""
        position = self.run.position if thing == PLAYER else self.run.positions[thing]
        x, y = self.spot(canvas, position)
        tile = y - self.spot(canvas, position, 1)[1]
        left, right = x - 0.8 * tile, x + 0.8 * tile
        if box := self.stage.box_of(thing):
            left = min(left, canvas.from_pixel(box.midleft)[0])
            right = max(right, canvas.from_pixel(box.midright)[0])
        return FRect(left, y - 1.3 * tile, right - left, 1.9 * tile)

    def draw_world(self, canvas: Canvas, *, framed: bool = False) -> None:
        """If it is `framed`, `draw_panels` follows, and what a scene's bars will cover is not drawn."""
        self.stage.hidden_rows = self._bar_height(canvas) * (framed and not self.shown.exit_open)
        self.stage.live, self.stage.resolution = self.app.live and not self.shots.pending, self.app.resolution
        self.stage.reduced_motion = self.app.settings.reduced_motion
        self.stage.fixed_camera = self.app.settings.fixed_camera
        if self.shown.pack is not self.sprites.pack:
            self.sprites.use(self.shown.pack)
        self.stage.tableau, self.stage.unmarked = self.manager.tableau(self.shown), self._quiet
        self.stage.draw(canvas.surface, self.shown, self._undrawn)
        self._undrawn = 0
        if self._bad_art != self.sprites.resources.problems:
            self._bad_art = list(self.sprites.resources.problems)
            if self._bad_art:
                self.app.notices.say(self._bad_art[-1], "warning")

    def draw_panels(
        self,
        canvas: Canvas,
        bottom: float,
        journey: Click,
        tips: Sequence[Tip] = (),
        errors: Sequence[str] = (),
    ) -> list[FRect]:
        """The goal or the overlay, the feeling and any text, all above `bottom`. Returns what they cover."""
        run = self.shown
        self._draw_scene(canvas, bottom)
        page = self.narrator.draw(
            canvas, run, self.sprites, FRect(MARGIN, 0, canvas.rect.width - 2 * MARGIN, bottom)
        )
        floor = min(bottom - 82, page.top - 10)
        if not ((self.app.settings.hud and not self._quiet) or errors or self.overlay.shown):
            return [page]
        if errors:
            left = cards.draw_errors(canvas, errors, FRect(MARGIN, MARGIN, 400, floor - MARGIN))
        elif self.overlay.shown:
            left = self.overlay.draw(canvas, run, floor, tips)
        else:
            sky = cards.sky_words(
                run.time_of_day if self.sprites.resources.theme.show_clock else None, self.stage.weather(run)
            )
            left = cards.draw_goal(canvas, run, self._goal, sky, whole=self.app.settings.plain_prompts)
        if (
            self.blind
            or Action.JOURNEY in self.app.hidden
            or not (self.app.settings.plane or self.overlay.shown)
        ):
            right = FRect(canvas.rect.right - left.right, MARGIN, 0, 0)
        else:
            right = self._mood.draw(canvas, run, detailed=self.overlay.shown, click=journey)
        between = FRect(left.right + 10, MARGIN, right.left - left.right - 20, floor - MARGIN)
        covered = [left, right, page]
        if self.overlay.shown and (card := self._inspector.draw(canvas, run, self.stage, between)):
            covered.append(card)
            between.update(between.x, card.bottom + 10, between.width, between.bottom - card.bottom - 10)
        self.app.notices.room = cards.draw_banner(canvas, run, self._seconds - self._arrived, between)
        return covered

    def _bar_height(self, canvas: Canvas) -> int:
        return canvas.px(_BAR - canvas.slide(_BAR, self._bars)) * (self._bars > 0)

    def draw_bars(self, canvas: Canvas) -> None:
        if height := self._bar_height(canvas):
            width, whole = canvas.surface.size
            for top in (0, whole - height):
                canvas.surface.fill(themed(NIGHT), (0, top, width, height))

    def _draw_scene(self, canvas: Canvas, bottom: float) -> None:
        """The bars that frame a scene, the way to skip it, and any gesture."""
        self.draw_bars(canvas)
        if self.playing and self._attended:
            skip = Tip((Action.BACK,), "Skip", self.skip)
            widgets.tips(canvas, [skip], (canvas.rect.right - 24, canvas.rect.bottom - _BAR / 2), "midright")
        if gesture := self.manager.gesture:
            gesture.draw(canvas, bottom)

    def people(self, canvas: Canvas) -> list[FRect]:
        return self.markers.people(canvas)

    def things(self, canvas: Canvas) -> dict[str, FRect]:
        """Where each thing in view is drawn, less its edges, which are mostly empty."""
        boxes = {key: self.markers.box(canvas, key) for key in self.shown.positions}
        return {key: box.scale_by(0.85) for key, box in boxes.items() if box.colliderect(canvas.rect)}

    def draw_pointers(self, canvas: Canvas, avoid: Sequence[FRect], slots: Mapping[str, FRect]) -> None:
        """All that hangs over the world: bubbles, markers, and things on their way to the bag's `slots`."""
        things = [*self.things(canvas).values()]
        staged = [self.markers.box(canvas, key) for key in (PLAYER, *self.stage.tableau.own_puppets)]
        draw_lines(canvas, self.stage, [*avoid, *things, *staged])
        if not self.telling:
            things += (placed((70, 70), center=self.spot(canvas, at, 0.3)) for at, _ in self.shown.exits)
            avoid = [*avoid, *self._remarks.draw(canvas, self.stage, avoid, things)]
        if not self.manager.scene and self.shown is self.run:
            self.markers.draw(canvas, self.run, self.hint, self._news, avoid, self._seconds)
        self._flights.draw(canvas, self.sprites, self.markers.box(canvas, PLAYER), slots)
