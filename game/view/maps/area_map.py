"""The player's map of an area, and the designer's."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from pathlib import Path

import pygame

from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.sim.exits import exits_of, signpost
from game.sim.history import AreaVisit
from game.sim.state import RunState
from game.view.fonts import font_for
from game.view.maps.marks import Pen
from game.view.maps.parchment import Parchment
from game.view.palette import GOLD, INK, PARCHMENT, RUST, SEPIA
from game.view.pictures import with_alpha
from game.view.sprites import Sprites
from game.view.stage.area_layers import land_of
from game.view.ui.text import humanise
from game.world.grid import NO_REGION, TILE, Cell, Grid, Position, cell_of, squared_gap
from game.world.walkthrough import itinerary

_LARGEST_CELL = 28
_PLAN_WIDTH = 1200
_REGIONS = ((220, 80, 64), (56, 132, 166), (243, 141, 59), (117, 97, 168), (85, 154, 96), (239, 148, 162))


def seen_map(
    run: RunState, sprites: Sprites, seen: Collection[Cell], size: tuple[int, int], writing: int
) -> pygame.Surface:
    """The player's map: zoomed to what has been seen, no larger than `size`, with `writing` in pixels."""
    grid = run.grid
    (left, right), (top, bottom) = ((min(line), max(line)) for line in zip(*seen, strict=True))
    window = pygame.Rect(left, top, right - left + 1, bottom - top + 1).inflate(4, 4)
    if run.area.indoors or run.area.tiled:  # there is nothing to see beyond it
        window = window.clip(-2, -2, grid.width + 4, grid.height + 4)
    largest = writing * (4 if run.area.indoors else 2)
    side = max(2, min(size[0] // window.width, size[1] // window.height, largest))
    paper = Parchment(sprites.resources, land_of(run.pack, run.area, grid), window, side, run.area.tiled)
    paper.veil(seen)
    pen, posts = Pen(sprites.resources, paper.image, writing), {gate.post for gate in grid.gates}
    for key, at in run.positions.items():
        if cell_of(at) in seen and cell_of(at) not in posts:
            pen.picture(sprites.icon(run.situation.things[key], 64), _pixel(paper, at), 1.7)
    for index, gate in enumerate(grid.gates):
        if any(cell in seen for cell in gate.cells):
            pen.lock(gate, paper.pixel(gate.post), index in run.opened)
    for cell, way in exits_of(run.pack, run.chapter).items():
        if cell in seen:
            pen.way_out(paper.pixel(cell), signpost(run.pack, run.chapter, way), run.area)
    here = pen.badge(_pixel(paper, run.position), INK, GOLD, 1.2)
    pen.picture(sprites.icon(run.situation.things[PLAYER], 64), here.center, 1.8)
    pen.label("You", here)
    pen.finish()
    return paper.image


_MARGIN = 20


def plans(pack: Pack, walks: Sequence[tuple[AreaVisit, Sequence[Position]]]) -> pygame.Surface:
    """Each area as it began, with the walk that solved it, one under another."""
    sprites = Sprites(pack)
    pages = [part for visit, walk in walks for part in _plan(pack, sprites, visit, walk)]
    sheet = pygame.Surface(
        (max(page.width for page in pages) + 2 * _MARGIN, sum(page.height for page in pages) + 2 * _MARGIN)
    )
    sheet.fill(PARCHMENT)
    top = _MARGIN
    for page in pages:
        top = sheet.blit(page, ((sheet.width - page.width) // 2, top)).bottom
    return sheet


def is_map(path: Path) -> bool:
    """Whether a picture is one that `plans` drew, which is told by its margin."""
    try:
        picture = pygame.image.load(path)
    except pygame.error:
        return False
    plain = pygame.mask.from_threshold(with_alpha(picture), PARCHMENT, (1, 1, 1, 255))
    margin = pygame.Mask(picture.size, fill=True)
    margin.erase(
        pygame.Mask([max(0, side - 2 * _MARGIN) for side in picture.size], fill=True), (_MARGIN, _MARGIN)
    )
    return min(picture.size) > 4 * _MARGIN and plain.overlap_area(margin, (0, 0)) == margin.count()


def _plan(pack: Pack, sprites: Sprites, visit: AreaVisit, walk: Sequence[Position]) -> list[pygame.Surface]:
    grid, area, first = visit.grid, pack.areas[visit.area], visit.beats[0]
    side = max(6, min(_LARGEST_CELL, _PLAN_WIDTH // grid.width))
    whole = pygame.Rect(0, 0, grid.width, grid.height)
    paper = Parchment(sprites.resources, land_of(pack, area, grid), whole, side, area.tiled)
    paper.veil(None)
    pen = Pen(sprites.resources, paper.image, 15)
    regions = _outline_regions(paper, grid)
    for start, end in pairwise(_pixel(paper, at) for at in walk[::7]):
        pygame.draw.aacircle(paper.image, RUST, pygame.Vector2(start).lerp(end, 0.5), 2)
    for number, cell in regions.items():
        pen.label(f"Region {number}", pygame.FRect(paper.pixel(cell), (0, 0)), SEPIA)
    keys, posts = _keys(pack, visit), {gate.post for gate in grid.gates}
    for key, at in first.places.items():
        if key in keys:
            pen.label(f"Key: {keys[key]}", pen.badge(_pixel(paper, at), INK, GOLD, 1.3))
        if cell_of(at) not in posts:
            pen.picture(sprites.icon(first.situation.things[key], 64), _pixel(paper, at), 2)
    for gate in grid.gates:
        pen.lock(gate, paper.pixel(gate.post), False)
    pen.label("Start", pen.picture(sprites.icon(PLAYER, 64), paper.pixel(grid.start), 2.2))
    for cell, way in exits_of(pack, visit).items():
        pen.way_out(paper.pixel(cell), signpost(pack, visit, way), area)
    steps = _number_steps(pack, visit, paper, pen)
    pen.finish()
    return [_written(area.name, 30, bold=True), paper.image, _written("     ".join(steps) + "\n ", 17)]


def _number_steps(pack: Pack, visit: AreaVisit, paper: Parchment, pen: Pen) -> list[str]:
    """Mark where each was taken, and return the list of them."""
    steps: list[str] = []
    before: list[Cell] = []
    for turn in visit.deeds:
        if step := getattr(turn.deed, "step", None):
            x, y = _pixel(paper, turn.at)
            steps.append(
                f"{len(steps) + 1}. {pack.rules[step.rule].action}".replace(" ", "\N{NO-BREAK SPACE}")
            )
            pen.number(str(len(steps)), (x - 18 - 22 * before.count(cell_of(turn.at)), y - 22))
            before.append(cell_of(turn.at))
    return steps


def _outline_regions(paper: Parchment, grid: Grid) -> dict[int, Cell]:
    """Returns a cell at the top of each. One region alone needs no outline."""
    cells: dict[int, list[Cell]] = {}
    for cell in sorted(grid.ground()) if grid.gates else ():
        if (region := grid.region(*cell)) != NO_REGION:
            cells.setdefault(region, []).append(cell)
    tops = {}
    for region, own in cells.items():
        field = paper.field(lambda x, y, region=region: grid.region(x, y) == region, 0.6)  # type: ignore[misc]
        paper.tint(
            _REGIONS[region % len(_REGIONS)], ((field - 0.45) * 12).clip(0, 1) * (1.0 - 0.86 * field**2) * 0.8
        )
        xs, ys = zip(*own, strict=True)
        corner = min(xs) + 2, min(ys)
        tops[region] = min(own, key=lambda cell: squared_gap(cell, corner))
    return tops


def _keys(pack: Pack, visit: AreaVisit) -> dict[str, str]:
    """The things at which the plan comes by a key, and the locks that it opens."""
    ward, first = pack.areas[visit.area].ward, visit.beats[0]
    stops = itinerary(pack, ward, first.situation, first.bag, visit.puzzle.steps) if ward else ()
    return {
        stop.thing: ", ".join(humanise(ward.links[gate].lock) for gate in stop.keys)
        for stop in stops
        if ward and stop.keys
    }


def _written(words: str, size: int, bold: bool = False) -> pygame.Surface:
    return font_for(words, size, bold).render(words, True, INK, PARCHMENT, _PLAN_WIDTH - 100)


def _pixel(paper: Parchment, at: Position) -> tuple[float, float]:
    return paper.pixel((at[0] / TILE - 0.5, at[1] / TILE - 0.5))
