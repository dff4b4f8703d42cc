"""The endless world on the stage. It is drawn in the world's own cells, so no edge of a tile ever shows."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.pack.model import Pack
from game.pack.resources import Resources
from game.pack.tiles import Tile
from game.rules.apply import Thing
from game.sim.endless.chunk_map import ChunkMap
from game.sim.endless.gates import gates_on
from game.sim.endless.quest import Quest
from game.sim.state import RunState
from game.view.stage.bands import BANDS
from game.view.stage.barriers import Barriers
from game.view.stage.biome_style import BiomeStyle, style_of
from game.view.stage.camera import Spot
from game.view.stage.land import CHUNK, Land, gate_ground
from game.view.stage.land_layers import LandLayers
from game.world.endless import ORIGIN, Tiles, locate, shifted, tiles_near
from game.world.grid import TILE, Cell, PlacedGate, Position, centre
from game.world.land.chunks import HEIGHT, WIDTH

_IN_VIEW = 18, 14
"""Things on other tiles are drawn within this many cells of the player."""
_KEPT = 28, 24
"""What was planted farther off than this is forgotten."""


class Mosaic(Land):
    """Several tiles of the endless world as one land."""

    def __init__(self, pack: Pack, tiles: Tiles) -> None:
        themes = {name: style_of(biome) for name, biome in pack.biomes.items()}
        super().__init__(next(iter(tiles.values())), next(iter(themes.values())), "")
        self._biomes.update(themes)
        self.themes = tuple(dict.fromkeys(themes.values()))
        self.tiles: Tiles = {}
        self.lay(tiles)

    def lay(self, tiles: Tiles) -> None:
        self.tiles, self._floors = tiles, {}
        self.landmarks = {
            world_cell(at, cell): picture for at, grid in tiles.items() for picture, cell in grid.landmarks
        }
        self.gates = {
            pair: _moved(gate, at) for at, grid in tiles.items() for pair, gate in gates_on(at, grid).items()
        }
        self.bands = {
            world_cell(at, cell): edge.barrier
            for at, grid in tiles.items()
            for edge in grid.edges
            if edge.barrier in BANDS
            for cell in edge.cells
        }
        self._tiles = dict.fromkeys(self.bands, Tile.ROCK) | gate_ground(self.gates.values())

    def theme_at(self, x: int, y: int) -> BiomeStyle:
        at, cell = locate(ORIGIN, (x, y))
        return self._biomes.get(self.tiles[at].biome(*cell), self.theme) if at in self.tiles else self.theme

    def inside(self, x: int, y: int) -> bool:
        return locate(ORIGIN, (x, y))[0] in self.tiles

    def walkable(self, x: int, y: int) -> bool:
        return not self.tile(x, y).solid

    def _extended(self, x: int, y: int) -> Tile:
        """Land that has not grown yet is seen only in a very wide window, as a wood."""
        at, cell = locate(ORIGIN, (x, y))
        return self.tiles[at].tile(*cell) if at in self.tiles else Tile.TREE


class EndlessLayers(LandLayers):
    """The ground and scenery of the tiles around the player."""

    def __init__(self, resources: Resources, pack: Pack, atlas: ChunkMap, tile: int) -> None:
        self.resources, self.tile, self._pack = resources, tile, pack
        self.land = self._mosaic = Mosaic(pack, {atlas.here: atlas.tiles[atlas.here]})
        self._prepare()
        self.area, self.gates, self.bounds = "", [], None
        self.barriers = Barriers(resources, self.land.grid, ())
        self._quest: Quest | None = None
        self.opened: set[int] = set()
        """The indexes of the open gates, among those of `barriers`."""

    def goes_on(self, pack: Pack, tile: int) -> bool:
        same = tile == self.tile and (pack is self._pack or pack.biomes == self._pack.biomes)
        self._pack = pack
        return same

    def follow(self, quest: Quest, position: Position) -> None:
        """Take in new tiles, and what has become of the gates."""
        if quest is self._quest:
            return
        self._quest, land = quest, self._mosaic
        self._lay(quest.atlas, position)
        self.opened = {index for index, pair in enumerate(land.gates) if not quest.traveller.lock_at(pair)}
        self.barriers.lay(tuple(land.gates.values()), self.opened, land.tile, land.bands)

    def _lay(self, atlas: ChunkMap, position: Position) -> None:
        """The chunks that touch new tiles are painted again, and those far away are dropped."""
        was = self._mosaic.tiles
        near = {at: atlas.tiles[at] for at in tiles_near(atlas.here, position, (64, 48)) if at in atlas.tiles}
        changed = {at for at in (*was, *near) if was.get(at) is not near.get(at)}
        if not changed:
            return
        self._mosaic.lay(near)
        kept = set(tiles_near(atlas.here, position, _KEPT))

        def stale(chunk: Cell) -> bool:
            middle = centre((chunk[0] * CHUNK + CHUNK // 2, chunk[1] * CHUNK + CHUNK // 2))
            touched = set(tiles_near(ORIGIN, middle, (CHUNK, CHUNK)))
            return not touched.isdisjoint(changed) or touched.isdisjoint(kept)

        self.scenery.forget(stale)
        self.ground.forget(stale)


def world_cell(at: Cell, cell: Cell) -> Cell:
    """A cell that is counted from a tile, as the world counts it."""
    return cell[0] + at[0] * WIDTH, cell[1] + at[1] * HEIGHT


def cells_of_tile(at: Cell) -> pygame.Rect:
    return pygame.Rect(world_cell(at, (0, 0)), (WIDTH, HEIGHT))


def _moved(gate: PlacedGate, at: Cell) -> PlacedGate:
    return replace(gate, cells=tuple(world_cell(at, it) for it in gate.cells), post=world_cell(at, gate.post))


def in_world(run: RunState, spot: Spot) -> Spot:
    """Where a spot of the run's map is drawn."""
    x, y = run.progression.origin(run.chapter)
    return spot[0] + x // TILE, spot[1] + y // TILE


def things_nearby(run: RunState) -> Iterator[tuple[Thing, Position]]:
    """What was left on the tiles nearby and what stands in their gates, counted from the player's tile."""
    if quest := run.quest:
        atlas = quest.atlas
        for at in filter(atlas.tiles.__contains__, tiles_near(atlas.here, run.position, _IN_VIEW)):
            for thing, place in (*atlas.left_on(at), *quest.things_on(at)):
                if thing.id not in run.positions:
                    yield thing, shifted(place, at, atlas.here)
