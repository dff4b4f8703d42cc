"""What the player can see. The view is a fixed number of tiles, so that the window's size never matters."""

from __future__ import annotations

from typing import NamedTuple

from game.world.grid import TILE, Grid, Position

_HALF_VIEW = 10 * TILE, 11 * TILE // 2
_MARGIN = 3 * TILE // 2
"""For tall things, and for the way walked between two glances."""


class Viewport(NamedTuple):
    """The part of a map that counts as on screen."""

    centre: Position

    @classmethod
    def around(cls, grid: Grid, player: Position) -> Viewport:
        """The view around the player. Like a camera, it stops at the map's edges."""
        across, down = _HALF_VIEW
        x = max(across, min(player[0], grid.width * TILE - across))
        y = max(down, min(player[1], grid.height * TILE - down))
        return cls((x, y))

    def shows(self, position: Position, margin: int = _MARGIN) -> bool:
        return (
            abs(position[0] - self.centre[0]) <= _HALF_VIEW[0] + margin
            and abs(position[1] - self.centre[1]) <= _HALF_VIEW[1] + margin
        )
