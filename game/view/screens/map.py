"""The map of what has been seen of this place."""

from collections.abc import Collection

import pygame
from pygame import FRect

from game.sim.state import RunState
from game.view.app import App
from game.view.maps.area_map import seen_map
from game.view.maps.world_map import world_map
from game.view.palette import PARCHMENT, PARCHMENT_EDGE, SEPIA
from game.view.screens.dialog import Sheet
from game.view.sprites import Sprites
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action
from game.view.ui.shapes import Skin
from game.view.ui.text import CAPTION
from game.world.grid import Cell

_PAGE = Skin(PARCHMENT, PARCHMENT_EDGE)


class MapScreen(Sheet):
    """The map, over the paused game."""

    def __init__(self, app: App, run: RunState, sprites: Sprites, seen: Collection[Cell]) -> None:
        super().__init__(app)
        self._run, self._sprites, self._seen = run, sprites, seen
        self._drawn: tuple[object, pygame.Surface] | None = None

    def act(self, action: Action) -> None:
        if action in (Action.MAP, Action.CONFIRM, Action.BACK):
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        room = self.draw_sheet(
            canvas, run.area.name, (min(1100, canvas.rect.width - 32), canvas.rect.height - 32)
        )
        canvas.box(room, _PAGE)
        size = canvas.px(room.width - 20), canvas.px(room.height - 20)
        if self._drawn is None or self._drawn[0] != (size, run.pack):
            self._drawn = (size, run.pack), self._chart(size, canvas.px(15))
        canvas.image(self._drawn[1], room.center)
        _compass(canvas, room)

    def _chart(self, size: tuple[int, int], writing: int) -> pygame.Surface:
        if self._run.atlas:
            return world_map(self._run, self._run.atlas, self._sprites, size, writing)
        return seen_map(self._run, self._sprites, self._seen, size, writing)


def _compass(canvas: Canvas, room: FRect) -> None:
    x, y = room.right - 44, room.bottom - 44
    canvas.circle((x, y), 15, None, SEPIA, 1)
    for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        canvas.path(
            [(x, y), (x + 24 * dx, y + 24 * dy), (x + 4 * (dx - dy), y + 4 * (dy + dx))], SEPIA, 1, fill=True
        )
    canvas.text("N", (x, y - 34), CAPTION, SEPIA, "center")
