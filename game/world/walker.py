"""The player's walking, the followers' trailing, and which thing is in front."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import isqrt

from game.world.grid import TILE, Position, beside, cell_of, centre, squared_gap
from game.world.terrain import Terrain, along

SPEED = 19
"""The distance walked in a tick: about 4.5 tiles a second."""
_REACH = 380
"""How far the player can reach: to a diagonal neighbour, but not through a wall."""
_FIRST_GAP, _NEXT_GAP = 280, 190
_STILL = (0, 0)


@dataclass(frozen=True, slots=True)
class Motion:
    """The state of a `Walker`, as it is saved."""

    position: Position
    facing: tuple[int, int] = (0, 1)
    steering: tuple[int, int] = _STILL
    moving: bool = False
    route: tuple[Position, ...] = ()
    """The waypoint last passed, then those ahead."""
    walked: int = 0
    """The distance walked past that waypoint."""
    aim: str | None = None
    """The thing last walked up to."""
    followers: Mapping[str, Position] = field(default_factory=dict)


def _heading(dx: int, dy: int) -> tuple[int, int]:
    """The nearest of the eight directions."""
    across, down = 5 * abs(dx) > 2 * abs(dy), 5 * abs(dy) > 2 * abs(dx)
    return ((dx > 0) - (dx < 0)) * across, ((dy > 0) - (dy < 0)) * down


def _stride(dx: int, dy: int) -> tuple[int, int]:
    """One tick's move in a direction, rounded toward zero so that no direction is faster."""
    squared = dx * dx + dy * dy
    x, y = (isqrt(SPEED * SPEED * part * part // squared) for part in (dx, dy))
    return x if dx > 0 else -x, y if dy > 0 else -y


class Walker:
    """Moves the player, by steering or along a route, and the followers behind."""

    def __init__(
        self, terrain: Terrain, places: Mapping[str, Position], followers: Sequence[str], motion: Motion
    ) -> None:
        self._terrain, self._followers = terrain, followers
        self.positions = {
            key: motion.followers.get(key, place) if key in followers else place
            for key, place in places.items()
        }
        self.position, self.facing, self.steering = motion.position, motion.facing, motion.steering
        self.moving, self.route, self._walked = motion.moving, motion.route, motion.walked
        self._aim = motion.aim if motion.aim in places else None

    def motion(self) -> Motion:
        followers = {key: self.positions[key] for key in self._followers}
        walked = self._walked if self.route else 0
        return Motion(
            self.position, self.facing, self.steering, self.moving, self.route, walked, self._aim, followers
        )

    def steer(self, dx: int, dy: int) -> None:
        self.steering = dx, dy
        if self.steering != _STILL:
            self.route, self._aim = (), None

    def walk_to(self, goal: Position) -> None:
        self._set_out(self._terrain.route_to(self.position, goal), None)

    def approach(self, thing: str) -> None:
        if self.reaches(thing):
            self._set_out((self.position,), thing)
        else:
            self._set_out(self._terrain.route_beside(self.position, cell_of(self.positions[thing])), thing)

    def _set_out(self, corners: tuple[Position, ...], aim: str | None) -> None:
        self.route = (self.position, *corners) if corners else ()
        self._walked, self._aim, self.steering = 0, aim, _STILL

    def advance(self) -> str | None:
        """Let one tick pass. Returns the thing that was being approached, on arriving at it."""
        before, arrived = self.position, None
        if self.route:
            self._follow_route()
            if not self.route and self._aim is not None and self.reaches(self._aim):
                arrived = self._aim
                self._face(self.positions[arrived])
        elif self.steering != _STILL:
            self.facing = _heading(*self.steering)
            self.position = self._terrain.slide(before, *_stride(*self.steering))
        self.moving = self.position != before
        for rank, follower in enumerate(self._followers):
            if not (self.route and follower == self._aim):
                self._trail(follower, _FIRST_GAP + rank * _NEXT_GAP)
        return arrived

    def _follow_route(self) -> None:
        """Advance along the route, measuring from the last waypoint so that rounding never drifts."""
        self._walked += SPEED
        while len(self.route) > 1:
            length = isqrt(squared_gap(self.route[0], self.route[1]))
            if self._walked < length:
                self._face(self.route[1])
                self.position = along(self.route[0], self.route[1], self._walked, length)
                return
            self._walked -= length
            self.route = self.route[1:]
        self.position, self.route = self.route[0], ()

    def _face(self, place: Position) -> None:
        if place != self.position:
            self.facing = _heading(place[0] - self.position[0], place[1] - self.position[1])

    def _trail(self, follower: str, gap: int) -> None:
        """Move a follower toward the player. Within `gap` it stands still, so that it can be approached."""
        x, y = place = self.positions[follower]
        if squared_gap(place, self.position) <= gap * gap:
            return
        goal = self._terrain.toward(place, self.position)
        if goal != place:
            dx, dy = _stride(goal[0] - x, goal[1] - y)
            self.positions[follower] = x + dx, y + dy

    def reaches(self, thing: str) -> bool:
        """Whether it is near, or the player is where an approach ends: its tile's far edge is not near."""
        place = self.positions[thing]
        near = squared_gap(place, self.position) <= _REACH * _REACH
        return near or self.position in map(centre, beside(cell_of(place)))

    def focus(self) -> str | None:
        """The thing to act on: the one approached, else the nearest (best ahead), else a follower ahead."""
        if self._aim is not None and not self.route and self.reaches(self._aim):
            return self._aim
        ranked = []
        for key, (x, y) in self.positions.items():
            if abs(x - self.position[0]) > 2 * TILE or not self.reaches(key):
                continue
            ahead = (x - self.position[0]) * self.facing[0] + (y - self.position[1]) * self.facing[1]
            follows = key in self._followers
            if ahead > 0 or not follows:
                ranked.append((follows, 2 * isqrt(squared_gap((x, y), self.position)) - ahead, key))
        return min(ranked)[2] if ranked else None
