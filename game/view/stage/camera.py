"""Which part of the world is on screen, and how large."""

import math

from game.view.stage.land import CHUNK
from game.world.grid import TILE, Cell, Grid, Position

Spot = tuple[float, float]
"""A place in tiles."""

FOOT = 0.25
"""How far below its position a thing's feet are drawn, so that it covers the middle of its cell."""

_OVERSHOOT = (5.5, 3.0)
"""How far past the map's edge the view may go, so that panels in the corners hide nothing for good."""
_EDGE = (5.0, 3.4)
"""How near the edge of the window the player may come before the view leaves the middle of a room."""
_JUMP = 9


def eased(now: float, goal: float, rate: float, dt: float) -> float:
    """A step towards the goal that is the same at any frame rate."""
    return goal + (now - goal) * math.exp(-rate * dt)


def feet(position: Position) -> Spot:
    return position[0] / TILE, position[1] / TILE + FOOT


def follow_params(valence: float, arousal: float, seconds: float) -> tuple[float, Spot]:
    """The camera's follow rate and its sway in tiles, for an affect. Neither needs the art drawn anew.

    It looks up when glad and down when low, trails behind when still, and is quick and unsteady when stirred.
    """
    unease = 0.07 * max(0.0, arousal - 0.25)
    sway = unease * math.sin(seconds * 0.8), unease * math.sin(seconds * 1.1) - 0.4 * valence
    return 4 + 1.5 * arousal, sway


class Camera:
    """Follows a spot smoothly, and converts between tiles and screen pixels."""

    def __init__(self) -> None:
        self.size = (1280, 720)
        self.tile = 64
        """Pixels to a tile."""
        self.corner = (0, 0)
        """The world's pixel at the top left of the screen."""
        self._middle: Spot | None = None

    def fit(self, size: tuple[int, int], pixel_art: int = 0) -> None:
        """Show about the same area in any window. Sizes come in steps, as each needs the art drawn anew.

        Pixel art with that many pixels to a tile is enlarged a whole number of times, if that comes near.
        """
        self.size = width, height = size
        wanted = max(math.sqrt(width * height) / 15, width / 30, height / 22)
        whole = round(wanted / pixel_art) * pixel_art if pixel_art else 0
        self.tile = whole if abs(whole - wanted) < wanted / 5 else 4 * max(4, round(wanted / 4))

    def cut(self) -> None:
        """Make the next `follow` jump."""
        self._middle = None

    def follow(
        self, spot: Spot, grid: Grid | None, rate: float, sway: Spot, dt: float, *, glide: bool = False
    ) -> None:
        """Ease towards a spot, keeping near any grid's edges. Without `glide`, a far one is cut to."""
        x, y = spot
        if grid:
            x, y = self._clamped(0, x, grid.width), self._clamped(1, y, grid.height)
        if self._middle and (glide or math.dist(self._middle, (x, y)) < _JUMP):
            x, y = eased(self._middle[0], x, rate, dt), eased(self._middle[1], y, rate, dt)
        self._middle = x, y
        self.corner = (
            round((x + sway[0]) * self.tile - self.size[0] / 2),
            round((y + sway[1]) * self.tile - self.size[1] / 2),
        )

    def framing(self, spot: Spot, room: Grid) -> Spot:
        """The middle of a map that fits in the window, moved enough to keep a spot clear of the panels."""

        def along(axis: int, length: int) -> float:
            half = self.size[axis] / self.tile / 2
            slack = max(0.0, half - _EDGE[axis]) if length <= 2 * half + 1 else 0
            return min(max(length / 2, spot[axis] - slack), spot[axis] + slack)

        return along(0, room.width), along(1, room.height)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.tile) - self.corner[0], round(y * self.tile) - self.corner[1]

    def spot(self, pixel: tuple[float, float]) -> Spot:
        return (pixel[0] + self.corner[0]) / self.tile, (pixel[1] + self.corner[1]) / self.tile

    def chunks(self, margin: float = 0) -> list[Cell]:
        """The chunks on screen, or within `margin` tiles of it."""
        xs, ys = (
            range(math.floor((first - margin) / CHUNK), math.floor((last + margin) / CHUNK) + 1)
            for first, last in zip(self.spot((0, 0)), self.spot(self.size), strict=True)
        )
        return [(x, y) for y in ys for x in xs]

    def _clamped(self, axis: int, wanted: float, length: int) -> float:
        reach = min(self.size[axis] / self.tile / 2 - _OVERSHOOT[axis], length / 2)
        return min(max(wanted, reach), length - reach)
