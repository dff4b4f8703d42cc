"""What cues work with: the figures and places that they name, the clock, and the audience."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.pack import cues
from game.pack.cues import Place
from game.pack.terms import PLAYER
from game.rules.apply import Thing, new_thing
from game.rules.text import Wordings
from game.sim.state import RunState
from game.view.pictures import UNITS
from game.view.sprites import Sprites
from game.view.stage.camera import FOOT
from game.view.stage.standing import exit_taken, resting_spot
from game.view.staging.gestures import Gesture, Hands
from game.view.staging.tableau import Anchor, Spot, Tableau

_BEYOND = 4


class AbsentError(Exception):
    """A cue names a figure that is not there, and is passed over."""


@dataclass
class Audience:
    """What a scene asks of whoever shows it. Left as it is, nothing is heard or told."""

    sound: Callable[[str], object] = lambda name: None
    hush: Callable[[float], object] = lambda seconds: None
    reveal: Callable[[], object] = lambda: None
    next_page: Callable[[], object] = lambda: None
    reading: Callable[[], bool] = lambda: False
    gestures: bool = False


class FilmSet:
    """The state that a scene's cues share. `before` is where things stand, and `after` how they will look."""

    def __init__(
        self,
        tableau: Tableau,
        sprites: Sprites,
        wordings: Wordings,
        before: RunState,
        after: RunState,
        audience: Audience | None = None,
    ) -> None:
        self.tableau, self.wordings, self.audience = tableau, wordings, audience or Audience()
        self._sprites, self._before, self._after = sprites, before, after
        self.dt = 0.0
        """Of the present frame. It is infinite while the scene is being skipped."""
        self.hands = Hands()
        self.gesture: Gesture | None = None

    @property
    def skipping(self) -> bool:
        return self.dt == math.inf

    def over(self, seconds: float) -> Iterator[float]:
        """How far through that time each frame is, ending on 1."""
        passed = 0.0
        while not self.skipping and passed < seconds:
            yield passed / seconds
            passed += self.dt
        yield 1

    def figure(self, name: object, *, conjure: bool = False) -> str:
        """The key of the figure that a name means. With `conjure`, one is made if there is none."""
        assert isinstance(name, str)
        pack, item = self._after.pack, cues.item_named(name)
        if name in pack.items and (things := self.wordings.referents(name)):
            return things[0].id
        if item not in pack.items:
            if name != cues.BARRIER:
                raise AbsentError
            return name
        if conjure and f"+{name}" not in self.tableau.puppets:
            self.tableau.puppet(f"+{name}").thing = new_thing(pack, f"+{name}", item)
        if f"+{name}" not in self.tableau.puppets:
            raise AbsentError
        return f"+{name}"

    def is_carryable(self, name: object) -> bool:
        item = self._after.pack.items.get(cues.item_named(str(name)))
        return item is not None and item.carryable

    def changed(self, key: str) -> Thing | None:
        """A thing as the deed leaves it."""
        return self._after.situation.things.get(key)

    def is_new(self, key: str) -> bool:
        return key not in self._before.situation.things

    def home(self, key: str) -> Spot | None:
        if key == cues.BARRIER:
            return exit_taken(self._before)[0]
        return resting_spot(self._before, self._sprites, key) or resting_spot(self._after, self._sprites, key)

    def in_view(self, key: str) -> bool:
        puppet = self.tableau.puppets.get(key)
        return (
            puppet.alpha > 0
            if puppet and (puppet.spot or puppet.mount)
            else key in (PLAYER, *self._before.positions)
        )

    def spot(self, key: str) -> Spot:
        """What is in the bag is where the player is."""
        return self.tableau.spot_of(key, self.home) or self.spot(PLAYER)

    def size(self, key: str) -> Spot:
        puppet = self.tableau.puppets.get(key)
        thing = (puppet and puppet.thing) or self._before.situation.things.get(key) or self.changed(key)
        width, height = self._sprites.sprite(thing, UNITS).image.size if thing else (UNITS, UNITS)
        scale = (puppet.scale if puppet else 1) / UNITS
        return width * scale, height * scale

    def anchor(self, place: Place | float, by: Spot | None = None, who: str = PLAYER) -> Anchor:
        """Directions, `home` and `here` are those of `who`."""
        if isinstance(place, tuple):
            return Anchor((place[0] + 0.5, place[1] + 0.5 + FOOT), by or (0, 0))
        if place in self._after.pack.items or place not in (*cues.MARKS, *cues.DIRECTIONS):
            key = self.figure(place)
            return Anchor(key if self.tableau.spot_of(key, self.home) else PLAYER, by or (0, 0))
        (x, y), start, (out, (dx, dy)) = self.spot(who), self._before.grid.start, exit_taken(self._before)
        marks = {
            "start": (start[0] + 0.5, start[1] + 0.5 + FOOT),
            "exit": out,
            "beyond": (out[0] + _BEYOND * dx, out[1] + _BEYOND * dy),
            "home": self.home(who) or (x, y),
            "here": (x, y),
            **{name: (x + east, y + south) for name, (east, south) in cues.DIRECTIONS.items()},
        }
        return Anchor(marks[str(place)], by or (0, 0))

    def place(self, place: Place | float, by: Spot | None = None, who: str = PLAYER) -> Spot:
        return self.tableau.resolved(self.anchor(place, by, who), self.home) or self.spot(who)
