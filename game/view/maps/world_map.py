"""The map of the endless world: its stretches, the barriers between them, and where there is more to do."""

from collections.abc import Callable
from itertools import product

import pygame

from game.pack.terms import PLAYER
from game.sim.endless.quest import Quest
from game.sim.state import RunState
from game.view.maps.barrier_lines import draw_barriers
from game.view.maps.marks import Pen, Pixel
from game.view.maps.overview import overview
from game.view.maps.parchment import Parchment
from game.view.maps.quest_marks import QuestMarks, legend
from game.view.palette import GOLD, INK, PARCHMENT, themed
from game.view.sprites import Sprites
from game.view.stage.endless_map import Mosaic, cells_of_tile, world_cell
from game.world.grid import Cell, cell_of, squared_gap
from game.world.land.chunks import WIDTH

_NEAREST = 112, 56
"""The cells on the sheet at first. Each step back doubles them."""
_GLIMPSE = 6
"""How far into a tile is seen from its neighbour."""
_ROOMY = 7
"""A tile that is so many heights of the writing wide has room for marks of full size, and for its name."""


class WorldMap:
    """The player's map of the endless world, from near by or from far enough to hold all of it."""

    def __init__(self, run: RunState, quest: Quest, sprites: Sprites) -> None:
        self._run, self._quest, self._sprites = run, quest, sprites
        self._player = world_cell(quest.atlas.here, cell_of(run.position))
        self._sights = {
            at: cells_of_tile(at).inflate(2 * _GLIMPSE, 2 * _GLIMPSE) for at in quest.atlas.visited
        }
        self._explored = self._sights[quest.atlas.here].unionall([*self._sights.values()])
        self.farthest = 0
        """The steps back at which all that has been explored is on the sheet."""
        while self._window(self.farthest) != self._explored:
            self.farthest += 1

    def picture(self, size: tuple[int, int], writing: int, steps_back: int = 0) -> pygame.Surface:
        """With its legend, and with `writing` in pixels."""
        sheet = pygame.Surface(size)
        sheet.fill(themed(PARCHMENT))
        key = legend(self._quest, self._sprites, size[0] - 5 * writing, writing)
        height = max(size[1] // 2, size[1] - key.height)
        sheet.blit(key, (0, height))
        self._draw(sheet.subsurface(0, 0, size[0], height), writing, steps_back)
        return sheet

    def _window(self, steps_back: int) -> pygame.Rect:
        window = pygame.Rect(0, 0, *(length << steps_back for length in _NEAREST))
        window.center = self._player
        window = window.clamp(self._explored) if steps_back else window
        first, *others = (sight.clip(window) for sight in self._sights.values() if sight.colliderect(window))
        return first.unionall(others)

    def _draw(self, sheet: pygame.Surface, writing: int, steps_back: int) -> None:
        window, quest = self._window(steps_back), self._quest
        margin = 2 * writing * bool(steps_back)  # the marks are then large beside the land
        side = min((sheet.width - margin) / window.width, (sheet.height - margin) / window.height)
        land = self._land(window, side, inked=not steps_back)
        frame, side = land.get_rect(center=sheet.get_rect().center), land.width / window.width
        sheet.blit(land, frame)

        def pixel(cell: Pixel) -> Pixel:
            return frame.x + (cell[0] - window.x + 0.5) * side, frame.y + (cell[1] - window.y + 0.5) * side

        shown = {at: quest.atlas.tiles[at] for at, sight in self._sights.items() if sight.colliderect(window)}
        sheet.set_clip(frame.inflate(-2 * side, -2 * side))
        draw_barriers(sheet, quest.seed, shown, pixel, side)
        sheet.set_clip(None)
        marks, player = QuestMarks(quest, self._sprites, sheet, writing, frame), pixel(self._player)
        room = WIDTH * side / (_ROOMY * writing)
        marks.locks(pixel, player, min(1, max(0.5, room)))
        here = marks.pen.badge(player, INK, GOLD, 1.2)
        marks.pen.picture(self._sprites.icon(self._run.situation.things[PLAYER], 64), player, 1.8)
        marks.pen.label("You", here)
        marks.keys(pixel, player)
        for at in sorted(shown, key=lambda at: squared_gap(at, quest.atlas.here)) if room >= 1 else ():
            self._name(marks.pen, at, pixel, frame, always=not steps_back)
        marks.pen.finish()

    def _land(self, window: pygame.Rect, side: float, *, inked: bool) -> pygame.Surface:
        pack, tiles = self._run.pack, self._quest.atlas.tiles
        if not inked or side < 2:
            return overview(pack, tiles, self._sights.values(), window, side)
        near = {at: grid for at, grid in tiles.items() if cells_of_tile(at).colliderect(window.inflate(4, 4))}
        land = Mosaic(pack, near)
        paper = Parchment(self._sprites.resources, land, window, int(side))
        sights = (sight.clip(window) for sight in self._sights.values())
        cells = (cell for it in sights for cell in product(range(it.x, it.right), range(it.y, it.bottom)))
        paper.veil({cell for cell in cells if land.inside(*cell)})
        return paper.image

    def _name(
        self, pen: Pen, at: Cell, pixel: Callable[[Pixel], Pixel], frame: pygame.Rect, *, always: bool
    ) -> None:
        """Picture a stretch by its first thing. From afar only those that are not done are named."""
        visit = self._quest.atlas.chapter(at)
        first, done = visit.beats[0], visit.now.exit_open
        for key, position in list(first.places.items())[:1]:
            if frame.collidepoint(spot := pixel(world_cell(at, cell_of(position)))) and pen.is_clear(spot, 2):
                box = pen.picture(self._sprites.icon(first.situation.things[key], 64), spot, 2)
                name = self._run.pack.areas[visit.area].name
                if always or not done:
                    pen.label(f"{name} (done)" if done else name, box, needed=False)
