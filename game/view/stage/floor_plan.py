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
        return self.is_wall(x, y) and not self.is_wall(x, y + 1)

    def is_tall(self, x: int, y: int) -> bool:
        """Whether a face can have its whole height, with no floor behind it to hide."""
        return all(self.is_wall(x + side, y - 1) for side in (-1, 0, 1))

    def doorway(self, x: int, y: int) -> str | None:
        """For a gap in a wall, the state of a door's picture that frames it."""

        def between(x: int, y: int, dx: int, dy: int) -> bool:
            return self.is_wall(x - dx, y - dy) and self.is_wall(x + dx, y + dy)

        if self.tile(x, y).solid or (x, y) in self.ways_out:
            return None
        if between(x, y, 1, 0) and not between(x, y + 1, 1, 0) and not self.tile(x, y + 1).solid:
            return "open"
        narrow = [between(x + side, y, 0, 1) for side in (-1, 0, 1)]
        return "side.open" if narrow == [False, True, False] else None
