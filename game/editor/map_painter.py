"""Painting an area's map."""

import math
import string
from functools import lru_cache, partial

import pygame
from pygame import FRect

from game.editor import form_widgets, map_edits
from game.editor.context import Drag, EditorContext
from game.editor.dialogs import ChoiceDialog
from game.editor.form_widgets import NOTE, TEXT
from game.editor.map_edits import TILES, Rows
from game.editor.tiles import marker_picture, room_picture, scenery_picture, tile_picture, tiled_picture
from game.pack.biomes import pictures as scenery
from game.pack.maps import squared
from game.pack.model import Area, Pack
from game.pack.tiles import DECOR, EXIT, SPAWN, START, Tile
from game.view.palette import CREAM, GOLD, MIST, NIGHT, ON_GOLD, faded
from game.view.stage.biome_style import style_of
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, Spot, placed
from game.view.ui.menu import Scroll
from game.view.ui.shapes import Skin
from game.world.exits import with_exits
from game.world.grid import Cell
from game.world.land import lay_out

_BRUSHES = {
    **{tile.value: tile.name.capitalize() for tile in Tile},
    START: "Start",
    EXIT: "Exit",
    SPAWN: "Spawn point",
}
_PALETTE = 170
_ROW = 28
_LARGEST_TILE = 56

_INDOORS = {".": "Floor", ":": "Rug", "=": "Boards", "_": "Carpet", "~": "Pool", "W": "Wall"}


def _brushes(area: Area) -> dict[str, str]:
    return _INDOORS | {sign: _BRUSHES[sign] for sign in (START, EXIT, SPAWN)} if area.indoors else _BRUSHES


@lru_cache(maxsize=4)
def _generated(pack: Pack, area: str, things: int, seed: int, arc: str | None) -> Rows:
    place = pack.areas[area]
    grid = lay_out(pack, place, seed, things, pack.target(place, arc))
    return map_edits.rows_of(with_exits(grid, len(place.exits), ()))


class MapPainter:
    """The panel in which an area's map is painted."""

    def __init__(self, context: EditorContext) -> None:
        self._context = context
        self._scroll = Scroll()
        self._brush = Tile.PATH.value
        self._stroke: Rows = ()
        """The map with the stroke under way."""
        self._zoom, self._middle = 1.0, pygame.Vector2(0.5, 0.5)
        self._view, self._map, self._side = FRect(), FRect(), 1.0

    def _written(self, area: Area) -> Rows:
        """From the draft, so that a map with faults can be seen and mended."""
        value = self._context.worker.get(("areas", area.id, "map"), "")
        rows = value if isinstance(value, list) else str(value).split("\n")
        return squared([str(row).rstrip() for row in rows])

    def _rows(self, area: Area) -> Rows:
        if self._context.drag and self._stroke:
            return self._stroke
        context, puzzle = self._context, self._context.puzzle
        things = len(area.scene) + (len(puzzle.spawned) if puzzle else 0)
        return self._written(area) or _generated(
            context.pack, area.id, things, context.seed, context.shown_arc
        )

    def _legend(self, area: Area) -> dict[str, str]:
        legend = self._context.worker.get(("areas", area.id, "legend"))
        return {sign: str(item) for sign, item in legend.items()} if isinstance(legend, dict) else {}

    def _decor(self, area: Area) -> dict[str, str]:
        decor = self._context.worker.get(("areas", area.id, "decor"))
        pairs = decor.items() if isinstance(decor, dict) else ()
        return {sign: str(name) for sign, name in pairs if sign in DECOR and str(name) in scenery()}

    def _write(self, area: Area, rows: Rows) -> None:
        worker, keys = self._context.worker, ("areas", area.id, "map")
        if rows != self._rows(area) and area.id in worker.ids("areas"):
            worker.set(keys, list(rows) if isinstance(worker.get(keys), list) else "\n".join(rows) + "\n")

    def _cell(self, spot: Spot) -> Cell:
        x, y = spot[0] - self._map.x, spot[1] - self._map.y
        return math.floor(x / self._side), math.floor(y / self._side)

    def _press(self, area: Area) -> None:
        """Tiles are laid along the pointer's way; a marker follows it, and stays where it is dropped."""
        context, before = self._context, self._rows(area)
        exits = max(len(it.exits) for it in context.pack.areas.values() if it.home == area.home)
        last, self._stroke = self._cell(context.pointer), before

        def move(spot: Spot) -> None:
            nonlocal last
            cell = self._cell(spot)
            if self._brush in TILES or self._brush in DECOR:
                self._stroke = map_edits.painted(self._stroke, map_edits.line(last, cell), self._brush)
            else:
                self._stroke = map_edits.painted(before, [cell], self._brush, exits)
            last = cell

        context.drag = Drag(move, lambda: self._write(area, self._stroke))
        move(context.pointer)

    def _new_place(self, area: Area) -> None:
        context, legend = self._context, self._legend(area)

        def add(item: str) -> None:
            letters = [it for it in item.lower() + string.ascii_lowercase if it in string.ascii_lowercase]
            if letter := next((it for it in letters if it not in legend), None):
                self._brush = letter
                context.worker.set(("areas", area.id, "legend", letter), item)
            else:
                context.app.notices.say("All 26 letters of the legend are in use.", "warning")

        choices = {item: partial(add, item) for item in context.worker.ids("items")}
        context.app.push(ChoiceDialog(context.app, "A place for", "bag", choices))

    def wheel(self, notches: int) -> None:
        """Over the map it zooms about the pointer."""
        if not self._view.collidepoint(self._context.pointer):
            self._scroll.move(-2 * notches)
        elif notches < 0 or self._side < _LARGEST_TILE:
            before, self._zoom = self._zoom, max(1.0, self._zoom * 1.25**notches)
            self.pan((self._view.center - pygame.Vector2(self._context.pointer)) * (1 - before / self._zoom))

    def pan(self, by: pygame.Vector2) -> None:
        if self._map:
            self._middle -= by.elementwise() / pygame.Vector2(self._map.size)

    def draw(self, canvas: Canvas, rect: FRect, area: Area) -> None:
        if area.tiled:
            size = canvas.px(rect.width), canvas.px(rect.height)
            if picture := tiled_picture(self._context.sprites.resources, area.tiled, size):
                canvas.image(picture, rect.center)
            return
        legend, rows = self._legend(area) | self._decor(area), self._rows(area)
        if self._brush not in _brushes(area) | legend:
            self._brush = Tile.PATH.value
        self._draw_palette(canvas, FRect(rect.topleft, (_PALETTE, rect.height)), area, legend)
        self._view = FRect(rect.x + _PALETTE + 12, rect.y, rect.width - _PALETTE - 12, rect.height - 42)
        self._fit(canvas, rows)
        canvas.box(self._view, Skin(NIGHT, None, 10))
        with form_widgets.clipped(canvas, self._view):
            self._draw_map(canvas, rows, area, legend)
            if canvas.hotspot(self._map.clip(self._view), partial(self._press, area)):
                x, y = self._cell(self._context.pointer)
                square = FRect(self._map.x + x * self._side, self._map.y + y * self._side, *[self._side] * 2)
                canvas.box(square.inflate(2, 2), Skin(faded(CREAM, 0.2), GOLD, 3))
        self._draw_size(canvas, FRect(self._view.x, rect.bottom - 32, self._view.width, 32), area, rows)

    def _fit(self, canvas: Canvas, rows: Rows) -> None:
        view, counts = self._view, (len(rows[0]), len(rows))
        whole = min(_LARGEST_TILE, view.width / counts[0], view.height / counts[1])
        self._side = max(1, int(min(whole * self._zoom, 1.25 * _LARGEST_TILE) * canvas.scale)) / canvas.scale
        self._map = placed((counts[0] * self._side, counts[1] * self._side))
        for axis in (0, 1):
            margin = min(0.5, view.size[axis] / self._map.size[axis] / 2)
            self._middle[axis] = max(margin, min(1 - margin, self._middle[axis]))
            self._map[axis] = view.center[axis] - self._middle[axis] * self._map.size[axis]

    def _draw_map(self, canvas: Canvas, rows: Rows, area: Area, legend: dict[str, str]) -> None:
        side, left, top = canvas.px(self._side), canvas.px(self._map.x), canvas.px(self._map.y)
        (x0, y0), (x1, y1) = self._cell(self._view.topleft), self._cell(self._view.bottomright)
        drawn = lru_cache(None)(partial(self._pictures, area, legend, side))
        canvas.surface.fblits(
            [
                (picture, (left + x * side, top + y * side))
                for y in range(max(0, y0), min(len(rows), y1 + 1))
                for x in range(max(0, x0), min(len(rows[0]), x1 + 1))
                for picture in drawn(
                    rows[y][x], map_edits.ground(rows, (x, y)), (x * x + 3 * y * y + x * y) % 7
                )
            ]
        )

    def _pictures(
        self, area: Area, legend: dict[str, str], side: int, sign: str, ground: str, variant: int
    ) -> list[pygame.Surface]:
        sprites = self._context.sprites
        style = style_of(self._context.pack.biomes[area.scenery])
        tile = Tile.PAVING if area.indoors and sign in DECOR else TILES[ground]
        pictures = [
            room_picture(sprites.resources, tile, area.style, area.floor, side)
            if area.indoors and tile is not Tile.WATER
            else tile_picture(sprites.resources, tile, style, side, variant)
        ]
        if picture := self._decor(area).get(sign):
            pictures.append(scenery_picture(sprites.resources, picture, side))
        elif legend.get(sign) in sprites.pack.items:
            pictures.append(sprites.icon(legend[sign], side))
        return pictures if sign in TILES else [*pictures, marker_picture(sign, side)]

    def _draw_palette(self, canvas: Canvas, rect: FRect, area: Area, legend: dict[str, str]) -> None:
        brushes = list(
            (_brushes(area) | {sign: item for sign, item in legend.items() if sign not in _BRUSHES}).items()
        )
        body = FRect(rect.topleft, (rect.width, rect.height - 38))
        follow = [sign for sign, _ in brushes].index(self._brush)
        for index, row in self._scroll.rows(canvas, body, len(brushes), _ROW, follow):
            sign, name = brushes[index]
            lit = sign == self._brush
            if canvas.hotspot(row, partial(setattr, self, "_brush", sign)) or lit:
                canvas.box(row, (widgets.LIT if lit else widgets.WELL)._replace(radius=7))
            for picture in self._pictures(
                area, legend, canvas.px(24), sign, sign if sign in TILES else ".", 0
            ):
                canvas.image(picture, (row.x + 16, row.centery))
            canvas.text(
                name, (row.x + 36, row.centery), TEXT, ON_GOLD if lit else CREAM, width=row.width - 40
            )
        add = FRect(rect.x, rect.bottom - 32, rect.width, 32)
        form_widgets.button(canvas, add, "A place for an item", partial(self._new_place, area), "plus")

    def _resize(self, area: Area, axis: int, step: int) -> None:
        self._write(area, map_edits.resized(self._rows(area), axis, step))

    def _draw_size(self, canvas: Canvas, rect: FRect, area: Area, rows: Rows) -> None:
        for axis, words in enumerate((f"{len(rows[0])} wide", f"{len(rows)} high")):
            x = rect.x + axis * 146
            form_widgets.button(
                canvas, FRect(x, rect.y, 32, 32), "", partial(self._resize, area, axis, -1), "minus"
            )
            canvas.text(words, (x + 66, rect.centery), TEXT, CREAM, "center")
            form_widgets.button(
                canvas, FRect(x + 100, rect.y, 32, 32), "", partial(self._resize, area, axis, 1), "plus"
            )
        words = "Laid out by the game, until you paint on it"
        if self._written(area):
            words = f"{sum(row.count(SPAWN) for row in rows)} spawn points"
        canvas.text(words, rect.midright, NOTE, MIST, "midright", rect.width - 290)
