"""What the player gains: it rises over their head, stays there while a text is read, and flies to the bag."""

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.rules.apply import Thing
from game.view.palette import GOLD, faded
from game.view.sprites import Sprites
from game.view.ui.canvas import Canvas, Spot
from game.view.ui.motion import bob, ease

_RISE, _FLY = 0.35, 0.5
_SIZE = 46


@dataclass
class _Flight:
    thing: Thing
    age: float = 0
    flown: float = 0


class Flights:
    """The things that are on their way to the bag."""

    def __init__(self) -> None:
        self._flights: list[_Flight] = []

    def add(self, thing: Thing) -> None:
        self._flights.append(_Flight(thing))

    def clear(self) -> None:
        self._flights.clear()

    def update(self, dt: float, *, held: bool) -> None:
        for flight in self._flights:
            flight.age += dt
            flight.flown += dt / _FLY * (flight.age > _RISE and not held)
        self._flights = [flight for flight in self._flights if flight.flown < 1]

    def draw(self, canvas: Canvas, sprites: Sprites, player: FRect, slots: Mapping[str, FRect]) -> None:
        corner: Spot = 100, canvas.rect.bottom - 50
        for index, flight in enumerate(() if canvas.still else self._flights):
            x = player.centerx + (index - (len(self._flights) - 1) / 2) * _SIZE
            overhead = Vector2(player.center).lerp(
                (x, player.top - 26 + bob(flight.age)), ease(flight.age / _RISE)
            )
            slot = slots.get(flight.thing.id)
            at = overhead.lerp(slot.center if slot else corner, flight.flown**2)
            if flight.thing.item in sprites.pack.items:  # a reload may have taken it away
                canvas.glow((at.x, at.y), 42, faded(GOLD, 0.6))
                canvas.image(sprites.icon(flight.thing, canvas.px(_SIZE)), (at.x, at.y))
