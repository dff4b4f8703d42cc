"""The endless world on the stage. It is drawn in the world's own cells, so no edge of a tile ever shows."""

from collections.abc import Iterator

from game.pack.model import Pack
from game.pack.resources import Resources
from game.pack.tiles import Tile
from game.rules.apply import Thing
from game.sim.endless.chunk_map import ChunkMap
from game.sim.state import RunState
from game.view.stage.barriers import Barriers
from game.view.stage.biome_style import BiomeStyle, style_of
from game.view.stage.camera import Spot
from game.view.stage.land import CHUNK, Land
from game.view.stage.land_layers import LandLayers
from game.world.endless import ORIGIN, Tiles, locate, shifted, tiles_near
from game.world.grid import TILE, Cell, Position, centre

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
        self.tiles, self._tiles, self._floors = tiles, {}, {}
        self.landmarks = {
            (x + at[0] * grid.width, y + at[1] * grid.height): picture
            for at, grid in tiles.items()
            for picture, (x, y) in grid.landmarks
        }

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
        self._atlas: ChunkMap | None = None

    def goes_on(self, pack: Pack, tile: int) -> bool:
        same = tile == self.tile and (pack is self._pack or pack.biomes == self._pack.biomes)
        self._pack = pack
        return same

    def follow(self, atlas: ChunkMap, position: Position) -> None:
        """Take in new tiles. The chunks that touch them are painted again, and those far away are dropped."""
        if atlas is self._atlas:
            return
        self._atlas, was = atlas, self._mosaic.tiles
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


def in_world(run: RunState, spot: Spot) -> Spot:
    """Where a spot of the run's map is drawn."""
    x, y = run.progression.origin(run.chapter)
    return spot[0] + x // TILE, spot[1] + y // TILE


def things_nearby(run: RunState) -> Iterator[tuple[Thing, Position]]:
    """What was left on the tiles nearby, counted from the player's tile."""
    if atlas := run.atlas:
        for at in tiles_near(atlas.here, run.position, _IN_VIEW):
            yield from ((thing, shifted(place, at, atlas.here)) for thing, place in atlas.left_on(at))
