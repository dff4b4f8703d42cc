"""Which places in the world get a marker: what a hint means, what has just come, the exits and errands."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from pygame import FRect

from game.sim.director.visibility import Viewport
from game.sim.endless.quest import Quest
from game.sim.events import Hinted
from game.sim.exits import exits_of, signpost
from game.sim.state import RunState
from game.sim.text import heading
from game.view.hud.pointer import draw_pointer
from game.view.palette import CREAM, GOLD, LEAF, MIST, Colour
from game.view.quest_notes import lock_heading
from game.view.stage.stage import Stage
from game.view.ui.canvas import Canvas
from game.world.endless_regions import pair_of
from game.world.grid import TILE, Position, centre

_Marker = tuple[str | Position, str, Colour]
"""A thing or a position, and the words and colour of its label."""


class Markers:
    """Draws them clear of the panels, of people and of each other."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.walk_to: Callable[[str | Position], object] | None = None
        """What a click on a label does."""

    def box(self, canvas: Canvas, thing: str) -> FRect:
        box = self._stage.box_of(thing) or FRect()
        return FRect(canvas.from_pixel(box.topleft), canvas.from_pixel(box.size))

    def people(self, canvas: Canvas) -> list[FRect]:
        return [
            FRect(canvas.from_pixel(it.topleft), canvas.from_pixel(it.size)) for it in self._stage.people()
        ]

    def draw(
        self,
        canvas: Canvas,
        run: RunState,
        hint: Hinted | None,
        news: Sequence[str],
        avoid: Sequence[FRect],
        seconds: float,
    ) -> None:
        """While the stage is `unmarked`, only a hint is obeyed."""
        markers = list(_hinted(run, hint))
        if not self._stage.unmarked or (hint and hint.position and not hint.thing):
            markers += (
                *_of_things(run, () if hint else news, taking=not hint),
                *_of_exits(run),
                *_of_errand(run),
            )
        taken = [*avoid, *self.people(canvas)] if markers else []
        for place, words, colour in markers:
            if isinstance(place, str):
                spot = self.box(canvas, place).midtop
            else:
                spot = canvas.from_pixel(self._stage.to_screen((place[0], place[1] - TILE // 3)))
            label = draw_pointer(canvas, spot, words, colour, seconds, taken)
            taken.append(label.inflate(16, 16))
            if self.walk_to:
                canvas.hotspot(label.inflate(12, 12), partial(self.walk_to, place))


def _hinted(run: RunState, hint: Hinted | None) -> Iterator[_Marker]:
    if hint and hint.thing and hint.thing in run.positions and hint.thing != run.focus:
        yield hint.thing, heading(run.pack, hint.thing), GOLD
    elif run.progression.seamless and not run.is_on_the_road and not run.chapter.deeds and run.way.steps:
        heart = run.positions.get(run.way.steps[-1].inputs[0], run.position)
        if not Viewport(run.position).shows(heart, margin=-TILE):
            yield heart, run.area.name, GOLD


def _of_things(run: RunState, news: Sequence[str], *, taking: bool) -> Iterator[_Marker]:
    to_take = (
        run.to_take if taking and run.exit_open and not (run.finished or run.progression.seamless) else ()
    )
    for things, colour in ((news, CREAM), (to_take, GOLD)):
        yield from (
            (it, heading(run.pack, it), colour) for it in things if it in run.positions and it != run.focus
        )


def _of_exits(run: RunState) -> Iterator[_Marker]:
    """The open exits are always named. At a fork, the others are named as the player comes near."""
    exits = {} if run.finished or run.progression.seamless else exits_of(run.pack, run.chapter)
    opened = [position for position, _ in run.exits]
    for cell, way in exits.items():
        position, words = centre(cell), signpost(run.pack, run.chapter, way)
        away = math.dist(run.position, position) / TILE
        if position in opened:
            yield position, words, LEAF
        elif position not in opened and len(exits) > 1 and away < 4:
            yield position, f"{words} (shut)", MIST


def _of_errand(run: RunState) -> Iterator[_Marker]:
    """On the endless journey, the road that the quest sends the player along."""
    if run.quest and run.is_on_the_road and (marker := _errand(run.quest)) and marker[0] != run.focus:
        yield marker


@lru_cache(maxsize=1)
def _errand(quest: Quest) -> _Marker | None:
    route = quest.errand
    if not route or len(route) == 1:
        return None
    if route[-1] in quest.traveller.waiting:
        words = quest.pack.areas[quest.atlas.chapter(route[-1]).area].name
    else:
        lock = quest.traveller.lock_at(pair_of(*route[-2:]))
        words = (
            "The way on"
            if not lock
            else lock_heading(quest, lock)
            if lock in quest.traveller.keys
            else "A barred road"
        )
    return quest.gate_ahead or quest.way_out, words, GOLD
