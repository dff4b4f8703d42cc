"""The map of what has been seen of this place."""

from collections.abc import Collection
from functools import partial

import pygame
from pygame import FRect

from game.sim.state import RunState
from game.view.app import App
from game.view.maps.area_map import seen_map
from game.view.maps.world_map import WorldMap
from game.view.palette import PARCHMENT, PARCHMENT_EDGE, SEPIA
from game.view.screens.dialog import Sheet
from game.view.sprites import Sprites
from game.view.ui import widgets
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action
from game.view.ui.shapes import Skin
from game.view.ui.text import CAPTION
from game.view.ui.widgets import Tip
from game.world.grid import Cell

_PAGE = Skin(PARCHMENT, PARCHMENT_EDGE)
_STEPS_BACK = {Action.UP: -1, Action.PAGE_UP: -1, Action.DOWN: 1, Action.PAGE_DOWN: 1}


class MapScreen(Sheet):
    """The map, over the paused game."""

    def __init__(self, app: App, run: RunState, sprites: Sprites, seen: Collection[Cell]) -> None:
        super().__init__(app)
        self._run, self._sprites, self._seen = run, sprites, seen
        self._drawn: tuple[object, dict[int, pygame.Surface]] = None, {}
        """What the pictures were drawn for, and the one for each number of steps back."""
        self._world: WorldMap | None = None
        self._steps_back = 0

    def act(self, action: Action) -> None:
        if action in (Action.MAP, Action.CONFIRM, Action.BACK):
            self.app.pop()
        elif self._world and action in _STEPS_BACK:
            self._steps_back = min(max(0, self._steps_back + _STEPS_BACK[action]), self._world.farthest)

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        heading = "The way so far" if run.quest else run.area.name
        room = self.draw_sheet(canvas, heading, (min(1100, canvas.rect.width - 32), canvas.rect.height - 32))
        canvas.box(room, _PAGE)
        canvas.image(
            self._chart((canvas.px(room.width - 20), canvas.px(room.height - 20)), canvas.px(15)), room.center
        )
        _compass(canvas, room)
        if self._world and self._world.farthest:
            zooms = (Action.UP, "Zoom in"), (Action.DOWN, "Zoom out")
            tips = [Tip((action,), words, partial(self.act, action)) for action, words in zooms]
            widgets.tips(canvas, tips, (room.right - 44, room.y - 36), "midright")

    def _chart(self, size: tuple[int, int], writing: int) -> pygame.Surface:
        run = self._run
        if self._drawn[0] != (size, run.pack):
            self._drawn = (size, run.pack), {}
            self._world = WorldMap(run, run.quest, self._sprites) if run.quest else None
        pictures, steps = self._drawn[1], self._steps_back
        if steps not in pictures:
            pictures[steps] = (
                self._world.picture(size, writing, steps)
                if self._world
                else seen_map(run, self._sprites, self._seen, size, writing)
            )
        return pictures[steps]


def _compass(canvas: Canvas, room: FRect) -> None:
    x, y = room.right - 44, room.bottom - 44
    canvas.circle((x, y), 15, None, SEPIA, 1)
    for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        canvas.path(
            [(x, y), (x + 24 * dx, y + 24 * dy), (x + 4 * (dx - dy), y + 4 * (dy + dx))], SEPIA, 1, fill=True
        )
    canvas.text("N", (x, y - 34), CAPTION, SEPIA, "center")
