"""Pictures of one moment of a run: its scene is played unseen, and drawn where most is happening."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.pack.cues import BARRIER
from game.pack.terms import PLAYER
from game.playtest.transcript import Moment
from game.rules.apply import item_of
from game.sim import events as ev
from game.sim.run import Run
from game.view.app import App
from game.view.run_view import RunView
from game.view.screenshots import Screenshots
from game.view.staging.film_set import FilmSet
from game.view.staging.tableau import Puppet, Spot
from game.view.ui.canvas import Canvas

SIZE = 960, 540
_WHOLE = 1920, 1080
"""The view is drawn at this size, and a picture is cut from it."""
_STEP = 0.1
_RUN_UP = 5
"""The steps that are drawn before a picture, in which poses and sparks get going."""
_SECONDS_A_PICTURE, _MOST_PICTURES, _LONGEST = 11, 3, 300
_IN_VIEW = 6
"""In tiles."""
_SETTLED = 30
"""Seconds after which the light, the weather and the camera have caught up."""


class Photograph(NamedTuple):
    """A picture, the line of the script that it goes before, and the items that are in it."""

    image: pygame.Surface
    line: int
    items: list[str]


class _Instant(NamedTuple):
    step: int
    line: int
    life: float
    """How much is happening."""


class _BareView(RunView):
    """It has no markers."""

    @property
    def _quiet(self) -> bool:
        return True


class Photographer:
    """Follows a run, and is asked for pictures as soon as a moment has happened."""

    def __init__(self, app: App, run: Run, *, blind: bool) -> None:
        self.view = _BareView(app, run, Screenshots(None), _STEP, blind=blind)
        self._surface = pygame.Surface(_WHOLE)

    def pictures(self, moment: Moment, earlier: Sequence[ev.Event] = ()) -> Iterator[Photograph]:
        """One, or a few of a long scene. It goes on from the last picture of the `earlier` events."""
        if moment.event is None:
            return
        instants = self._rehearse(moment, moment.event, earlier)
        count = 1 if moment.kind == "intro" else 1 + int(len(instants) * _STEP / _SECONDS_A_PICTURE)
        wanted = {it.step: it.line for it in _liveliest(instants, min(count, _MOST_PICTURES))}
        for step in self._play(moment.event, earlier):
            if not step or step + _RUN_UP in wanted:
                self._draw(_SETTLED)
                self._draw(_SETTLED)
            if any(0 <= it - step <= _RUN_UP for it in wanted):
                self._draw(seen=step in wanted)
            if step in wanted:
                yield self._framed(moment, wanted[step])

    def _play(self, event: ev.Event, earlier: Sequence[ev.Event]) -> Iterator[int]:
        """Each step of the event's scene, or of the usual gesture. An arrival ends in a look at the place."""
        view = self.view
        view.cut()
        view.react(earlier)
        for _ in range(round(_LONGEST / _STEP) if earlier else 0):
            view.update(_STEP, telling=True)
            if not view.busy:
                break
        view.react([event])
        unstaged = 3 * _RUN_UP if isinstance(event, ev.AreaEntered) else 0 if view.manager.scene else _RUN_UP
        for step in range(round(_LONGEST / _STEP)):
            if (unstaged := unstaged - (view.manager.scene is None)) < 0:
                return
            yield step
            view.update(_STEP, telling=True)

    def _rehearse(self, moment: Moment, event: ev.Event, earlier: Sequence[ev.Event]) -> list[_Instant]:
        view, instants, line, was = self.view, [], 0, dict[str, Spot | None]()
        for step in self._play(event, earlier):
            tableau = view.manager.tableau(view.shown)
            figures = {key: it for key, it in tableau.own_puppets.items() if it.alpha > 0.9}
            said = {view.narrator.words, *(it.words for it in figures.values())}
            ahead = (n for n, it in enumerate(moment.script) if n >= line and it.words in said)
            scene = view.manager.scene
            line = next(ahead, line) if scene else 0
            stirring = sum(_life(it, was.get(key, it.spot)) for key, it in figures.items())
            clear = not tableau.veil and not any(0 < it.alpha < 0.9 for it in tableau.own_puppets.values())
            life = (1 + math.sqrt(stirring)) * (1 if clear else 0.5 * (1 - tableau.veil) ** 4)
            instants.append(_Instant(step, line, life * (0.3 if scene and _looks_away(scene.film) else 1)))
            was = {key: it.spot for key, it in figures.items()}
        return instants

    def _draw(self, seconds: float = 0, *, seen: bool = False) -> None:
        self._surface.set_clip(None if seen else (0, 0, 0, 0))
        if seconds:
            self.view.stage.draw(self._surface, self.view.shown, seconds)
        self.view.draw_world(Canvas(self._surface))

    def _framed(self, moment: Moment, line: int) -> Photograph:
        """An arrival shows the whole view, and anything else those who take part in it."""
        view, whole = self.view, self._surface.get_rect()
        tableau, step = view.stage.tableau, getattr(moment.event, "step", None)
        cast = [PLAYER, *(step.inputs[:1] if step else ()), *tableau.own_puppets]
        boxes = {
            key: box
            for key in (*cast, *view.shown.positions, *tableau.puppets)
            if key != BARRIER and (tableau.puppets.get(key) or Puppet()).alpha > 0.5
            if (box := view.stage.box_of(key)) and whole.collidepoint(box.center)
        }
        acting = [boxes[key] for key in cast if key in boxes]
        frame = whole if moment.kind == "intro" or not acting else _around(acting, whole)
        items = [
            thing.item if (thing := (tableau.puppets.get(key) or Puppet()).thing) else item_of(key)
            for key, box in boxes.items()
            if frame.collidepoint(box.center)
        ]
        return Photograph(pygame.transform.smoothscale(self._surface.subsurface(frame), SIZE), line, items)


def _life(figure: Puppet, was: Spot | None) -> float:
    posed = figure.pose != "stand" or figure.mount is not None or bool(figure.tilt)
    return posed + bool(figure.words) + 0.5 * (figure.spot != was) + 0.3


def _looks_away(film: FilmSet) -> bool:
    """Whether the camera has left the player."""
    aim = film.tableau.camera and film.tableau.resolved(film.tableau.camera, film.home)
    return aim is not None and math.dist(aim, film.spot(PLAYER)) > _IN_VIEW


def _liveliest(instants: list[_Instant], count: int) -> list[_Instant]:
    """The best of each part of a scene, which is a little after its middle if all else is equal."""
    length, taken = len(instants) / count, list[_Instant]()
    for part in range(count):
        among = [
            it
            for it in instants[round(part * length) : round((part + 1) * length)]
            if all(it.line != other.line and it.step - other.step > 0.6 * length for other in taken)
        ]
        middle = (part + 0.62) * length
        taken += sorted(among, key=lambda it: it.life * (1 - 2 * ((it.step - middle) / length) ** 2))[-1:]
    return taken


def _around(boxes: list[pygame.Rect], whole: pygame.Rect) -> pygame.Rect:
    """The least frame of the picture's shape that holds them with room to spare."""
    action = boxes[0].unionall(boxes[1:]).inflate(360, 260)
    zoom = min(max(1, action.width / SIZE[0], action.height / SIZE[1]), whole.width / SIZE[0])
    frame = pygame.Rect(0, 0, int(SIZE[0] * zoom), int(SIZE[1] * zoom))
    frame.center = action.center
    return frame.clamp(whole)
