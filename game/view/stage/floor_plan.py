"""A map read as rooms: where its walls, their faces and its doorways are."""

from game.pack.resources import Resources
from game.pack.tiles import Tile
from game.view.pictures import picture_of
from game.view.stage.land import Land
from game.world.grid import Cell, beside


class Indoors(Land):
    """Every solid sign but water is a wall, unless it has a picture. So is all beyond the map."""

    def _extended(self, x: int, y: int) -> Tile:
        tile = self.grid.tile(x, y)
        if (x, y) in self.landmarks:
            return Tile.ROCK
        return Tile.WALL if tile.solid and tile is not Tile.WATER else tile

    def _under(self, x: int, y: int) -> Tile:
        if (x, y) not in self.landmarks:
            return self.tile(x, y)
        near = [tile for tile in (self.tile(*cell) for cell in beside((x, y))) if not tile.solid]
        return max(near, key=near.count, default=Tile.PAVING)

    def take_hangings(self, resources: Resources) -> dict[Cell, str]:
        """Remove the pictures that hang on a wall from the landmarks, and make their cells walls."""
        named = self.landmarks.items()
        cells = [
            cell for cell, name in named if "mounted" in picture_of(resources, f"scenery/{name}").classes
        ]
        self._tiles |= dict.fromkeys(cells, Tile.WALL)
        return {cell: self.landmarks.pop(cell) for cell in cells}

    def is_wall(self, x: int, y: int) -> bool:
        """An exit to the north is a door in a wall's face."""
        return self.tile(x, y) is Tile.WALL or self.is_north_door((x, y))

    def is_north_door(self, cell: Cell) -> bool:
        walled = all(self.tile(cell[0] + side, cell[1]) is Tile.WALL for side in (-1, 1))
        return self.ways_out.get(cell) == (0, -1) and walled

    def has_face(self, x: int, y: int) -> bool:
        """The wall behind a door to the east or the west has none, as the door stands in front of it."""
        return (
            self.is_wall(x, y) and not self.is_wall(x, y + 1) and not self.ways_out.get((x, y + 1), (0,))[0]
        )

    def is_tall(self, x: int, y: int) -> bool:
        """Whether a face has its whole height: there is no floor behind it, and it is not a wall's end."""
        return self.is_wall(x, y - 1) and (self.is_wall(x - 1, y) or self.is_wall(x + 1, y))

    def is_doorway(self, x: int, y: int) -> bool:
        """Whether a cell is a gap in a wall that faces the viewer."""
        gap, below = (self.is_wall(x - 1, row) and self.is_wall(x + 1, row) for row in (y, y + 1))
        return (
            gap
            and not below
            and self.walkable(x, y)
            and self.walkable(x, y + 1)
            and self.ways_out.keys().isdisjoint([(x, y), *beside((x, y))])
        )
